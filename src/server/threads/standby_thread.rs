//! The thread that gives a successor its socket and its clock. When it takes over, it opens the
//! game's port and starts a server's thread.

use super::carry_on_offer::CarryOnOffer;
use super::guest_links::GuestLinks;
use crate::net::{Bind, ListenError, PORTS, ServerSocket, Socket, listen_on_tcp};
use crate::protocol::{Nonce, SecretKey, SuccessorDuties};
use crate::server::handover::{Standby, StandbySetup, Takeover};
use crate::server::setup::hosting::{best_runs_by_stage, save_report};
use crate::server::{ServerThread, StandbyOrder, StandbyReport};
use crate::site::{PageFiles, Site, WebSockets};
use crate::store::Store;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;
use std::{io, iter};
use web_time::Instant;

const READ_PERIOD: Duration = Duration::from_millis(10);
const ANY_PORT: u16 = 0;
/// How many ports the system may choose, until one is free for TCP too.
const MAX_CHOSEN_PORTS: usize = 8;

/// A running successor. Dropping it stops the thread, and never waits for that.
pub struct StandbyThread {
    /// The only lasting handle, so that an open dialog does not keep the thread alive.
    orders: Arc<Sender<StandbyOrder>>,
    reports: Receiver<StandbyReport>,
    servers: Receiver<ServerThread>,
}

impl StandbyThread {
    /// As a host it would serve `page`, if the old host has served one.
    pub fn start(
        duties: SuccessorDuties,
        bind: Bind,
        store: Store,
        page: Option<&'static PageFiles>,
    ) -> io::Result<StandbyThread> {
        let socket = Socket::listen(bind, Some(ANY_PORT)).map_err(io::Error::other)?;
        let address = SocketAddr::new(bind.own_address(), socket.local_address().port());
        let (orders, order_queue) = mpsc::channel();
        let (report_sender, reports) = mpsc::channel();
        let (server_sender, servers) = mpsc::channel();

        thread::Builder::new()
            .name("standby".into())
            .spawn(move || {
                let setup = StandbySetup {
                    address,
                    secret: SecretKey::random(),
                    rankings: best_runs_by_stage(&store.ranking()),
                };
                let standby_loop = StandbyLoop {
                    standby: Standby::new(setup, duties, Instant::now()),
                    links: GuestLinks {
                        udp: ServerSocket::new(socket),
                        web: None,
                    },
                    port: address.port(),
                    signpost_site: None,
                    page,
                    bind,
                    store,
                    reports: report_sender,
                    servers: server_sender,
                };
                standby_loop.run(&order_queue);
            })?;

        Ok(StandbyThread {
            orders: Arc::new(orders),
            reports,
            servers,
        })
    }

    pub fn order(&self, order: StandbyOrder) {
        // If the thread is gone, the host notices that nothing is acknowledged.
        let _ = self.orders.send(order);
    }

    pub fn next_report(&self) -> Option<StandbyReport> {
        self.reports.try_recv().ok()
    }

    /// The server that it has started. That is here before the report of the takeover is.
    pub fn take_server(&self) -> Option<ServerThread> {
        self.servers.try_recv().ok()
    }

    pub fn carry_on_offer(&self) -> CarryOnOffer {
        CarryOnOffer(Arc::downgrade(&self.orders))
    }
}

/// All that the thread owns.
struct StandbyLoop {
    standby: Standby,
    links: GuestLinks,
    port: u16,
    /// Once it hosts, pages probe it through this.
    signpost_site: Option<Site>,
    page: Option<&'static PageFiles>,
    bind: Bind,
    store: Store,
    reports: Sender<StandbyReport>,
    servers: Sender<ServerThread>,
}

impl StandbyLoop {
    fn run(mut self, order_queue: &Receiver<StandbyOrder>) {
        loop {
            if let Err(error) = self.update(Instant::now()) {
                log::warn!("this machine cannot take the game over: {error}");
                return;
            }
            match order_queue.recv_timeout(READ_PERIOD) {
                Ok(order) => self.standby.obey(order, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn update(&mut self, now: Instant) -> io::Result<()> {
        let unix_time = jiff::Timestamp::now().as_second();
        self.links
            .receive(|from, datagram, _| self.standby.receive(from, datagram, now));
        if let Some(takeover) = self.standby.update(now, unix_time) {
            self.start_server(takeover, now)?;
        }

        self.links.send(self.standby.take_datagrams());
        // A window that has gone has also told this thread to stop.
        for report in self.standby.take_reports() {
            let _ = self.reports.send(report);
        }
        Ok(())
    }

    fn start_server(&mut self, takeover: Takeover, now: Instant) -> io::Result<()> {
        self.page.take_if(|_| !takeover.offers_page());
        let socket = self.open_game_port(&takeover).map_err(io::Error::other)?;
        let server = self
            .standby
            .host(takeover, socket.local_address().port(), now);
        let game_id = server.game_id();
        let store = self.store.clone();
        let thread = ServerThread::around(server, socket, self.page, move |report| {
            save_report(&report, &store)
        })?;
        let _ = self.servers.send(thread);

        if self.page.is_some()
            && let Err(error) = self.let_pages_probe(game_id)
        {
            log::warn!("pages will not find this host by themselves: {error}");
        }
        Ok(())
    }

    /// Opens the TCP port with the number that the guests know this successor by.
    fn let_pages_probe(&mut self, game_id: Nonce) -> io::Result<()> {
        let sockets = WebSockets::new(game_id, || {});
        let listener = listen_on_tcp(self.bind, self.port)?;
        self.signpost_site = Some(Site::start(listener, Some(sockets.gate()), None)?);
        self.links.web = Some(sockets);
        Ok(())
    }

    /// Guests are told the port, so the game goes on even if all the usual ones are taken. Pages are
    /// told the same number, so it must be free for TCP too.
    fn open_game_port(&self, takeover: &Takeover) -> Result<Socket, ListenError> {
        let mut ports = Vec::new();
        if takeover.wants_usual_port() {
            ports.extend(PORTS);
        }
        ports.extend(iter::repeat_n(ANY_PORT, MAX_CHOSEN_PORTS));

        for port in ports {
            if let Ok(socket) = Socket::listen(self.bind, Some(port))
                && (self.page.is_none()
                    || listen_on_tcp(self.bind, socket.local_address().port()).is_ok())
            {
                return Ok(socket);
            }
        }
        Socket::listen(self.bind, Some(ANY_PORT))
    }
}
