//! The thread that gives a successor its socket and its clock. When it takes over, it opens the
//! game's port and starts a server's thread.

use crate::net::{Bind, ListenError, ServerSocket, Socket};
use crate::protocol::{SecretKey, SuccessorDuties};
use crate::server::handover::{Standby, StandbySetup, Takeover};
use crate::server::setup::hosting::{best_runs_by_stage, save_report};
use crate::server::{ServerThread, StandbyOrder, StandbyReport};
use crate::store::Store;
use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;
use web_time::Instant;

const READ_PERIOD: Duration = Duration::from_millis(10);
const ANY_PORT: Option<u16> = Some(0);

/// A running successor. Dropping it stops the thread, and never waits for that.
pub struct StandbyThread {
    /// The only lasting handle, so that an open dialog does not keep the thread alive.
    orders: Arc<Sender<StandbyOrder>>,
    reports: Receiver<StandbyReport>,
    servers: Receiver<ServerThread>,
}

/// Lets a player who has lost the host carry the game on at their own machine.
#[derive(Clone)]
pub struct CarryOnOffer(Weak<Sender<StandbyOrder>>);

impl CarryOnOffer {
    /// Does nothing if the host has been heard meanwhile.
    pub fn accept(&self) {
        if let Some(orders) = self.0.upgrade() {
            let _ = orders.send(StandbyOrder::CarryOn);
        }
    }
}

impl StandbyThread {
    pub fn start(duties: SuccessorDuties, bind: Bind, store: Store) -> io::Result<StandbyThread> {
        let socket = Socket::listen(bind, ANY_PORT).map_err(io::Error::other)?;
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
                    socket: ServerSocket::new(socket),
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
    socket: ServerSocket,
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
        self.socket
            .receive(|from, datagram| self.standby.receive(from, datagram, now));
        if let Some(takeover) = self.standby.update(now, unix_time) {
            self.start_server(takeover, now)?;
        }

        for datagram in self.standby.take_datagrams() {
            self.socket.send(&datagram);
        }
        // A window that has gone has also told this thread to stop.
        for report in self.standby.take_reports() {
            let _ = self.reports.send(report);
        }
        Ok(())
    }

    fn start_server(&mut self, takeover: Takeover, now: Instant) -> io::Result<()> {
        let socket = self.open_game_port(&takeover).map_err(io::Error::other)?;
        let server = self
            .standby
            .host(takeover, socket.local_address().port(), now);
        let store = self.store.clone();
        let thread =
            ServerThread::around(server, socket, move |report| save_report(&report, &store))?;
        let _ = self.servers.send(thread);
        Ok(())
    }

    /// Guests are told the port, so the game goes on even if all the usual ones are taken.
    fn open_game_port(&self, takeover: &Takeover) -> Result<Socket, ListenError> {
        if takeover.wants_usual_port()
            && let Ok(socket) = Socket::listen(self.bind, None)
        {
            return Ok(socket);
        }
        Socket::listen(self.bind, ANY_PORT)
    }
}
