//! The thread that gives a server its socket and its clock.

use super::game_site::{GameSite, SiteOffer};
use super::guest_links::GuestLinks;
use super::handover_control::HandoverControl;
use crate::net::{ServerSocket, Socket, SocketWaiter, WaitInterrupter};
use crate::protocol::{ConnectionlessPacket, SecretKey};
use crate::server::core::Server;
use crate::server::{GameSetup, ServerConfig, ServerReport};
use crate::site::{Downloads, PageFiles, WebSockets};
use cpu_time::ThreadTime;
use std::io;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use web_time::Instant;

/// How long a server that nobody is on sleeps, unless a datagram or a task wakes it.
const REST_PERIOD: Duration = Duration::from_millis(500);
/// The least time between two reads of the socket, and what each client adds to it. A thread that has
/// slept finds its caches cold, so a crowd's datagrams cost less when they are read in batches.
const MIN_READ_PERIOD: Duration = Duration::from_millis(1);
const READ_PERIOD_PER_CLIENT: Duration = Duration::from_micros(70);
/// After a longer stall the lost time is dropped, so the game never races to catch up.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);
/// How often the host is told whether its game could move, and the site's address is looked at.
const OUTLOOK_PERIOD: Duration = Duration::from_millis(150);
/// About four and a half minutes.
const MAX_TIMED_UPDATES: usize = 1 << 14;

/// Work for the server's thread, which gives it the server and the time.
pub type ServerTask = Box<dyn FnOnce(&mut Server, Instant) + Send>;

/// A running server. Dropping it hands the game over or ends it, as its [`HandoverControl`] says,
/// records the scores and frees the port.
pub struct ServerThread {
    address: SocketAddr,
    /// Dropping this is what tells the thread to stop.
    tasks: Option<Sender<ServerTask>>,
    /// Wakes the thread when its queue of tasks has changed.
    interrupter: WaitInterrupter,
    thread: Option<JoinHandle<CpuUsage>>,
    flags: Arc<ThreadFlags>,
    site: GameSite,
}

/// What a server's thread and its owner tell each other without waiting.
#[derive(Default)]
pub struct ThreadFlags {
    is_reached: AtomicBool,
    expects_knocks: AtomicBool,
    handover: HandoverControl,
    site: Mutex<Option<SiteOffer>>,
}

impl ThreadFlags {
    fn site(&self) -> MutexGuard<'_, Option<SiteOffer>> {
        self.site.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the server's thread cost, for `toguro bench server`.
#[derive(Default)]
pub struct CpuUsage {
    /// The thread's CPU time for each of its first updates, with the reading of packets before it.
    pub updates: Vec<Duration>,
}

impl ServerThread {
    /// With a `page`, guests can play in a browser. `on_report` is called on the server's thread, so it
    /// must not wait for a disk or a terminal.
    pub fn start(
        socket: Socket,
        config: ServerConfig,
        setup: GameSetup,
        page: Option<&'static PageFiles>,
        on_report: impl Fn(ServerReport) + Send + 'static,
    ) -> io::Result<ServerThread> {
        let server = Server::new(config, setup, SecretKey::random(), Instant::now());
        ServerThread::around(server, socket, page, on_report)
    }

    pub(in crate::server) fn around(
        server: Server,
        socket: Socket,
        page: Option<&'static PageFiles>,
        on_report: impl Fn(ServerReport) + Send + 'static,
    ) -> io::Result<ServerThread> {
        let address = socket.local_address();
        let mut socket = ServerSocket::new(socket);
        if !server.game().round_facts().is_solo {
            socket.listen_for_probes();
        }
        if server.has_taken_over() {
            socket.count_as_reach_only(is_discovery);
        }

        let (tasks, task_queue) = mpsc::channel();
        let waiter = SocketWaiter::new()?;
        let interrupter = waiter.interrupter();
        let mut links = GuestLinks {
            udp: socket,
            web: None,
        };
        let mut site = GameSite::without_page(address);
        if let Some(page) = page {
            let interrupter = waiter.interrupter();
            let sockets = WebSockets::new(server.game_id(), move || interrupter.interrupt());
            site = GameSite::with_page(address, page, sockets.gate());
            links.web = Some(sockets);
        }

        let flags = Arc::new(ThreadFlags::default());
        *flags.site() = site.offer();
        let server_loop = ServerLoop {
            server,
            links,
            task_queue,
            waiter,
            on_report: Box::new(on_report),
            flags: Arc::clone(&flags),
        };
        let thread = thread::Builder::new()
            .name("server".into())
            .spawn(move || server_loop.run())?;
        log::info!("listening={address}");

        Ok(ServerThread {
            address,
            tasks: Some(tasks),
            interrupter,
            thread: Some(thread),
            flags,
            site,
        })
    }

    pub fn handover(&self) -> &HandoverControl {
        &self.flags.handover
    }

    /// Whether the server has found that its game goes on elsewhere, and has stopped.
    pub fn has_moved(&self) -> bool {
        self.flags.handover.has_moved()
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn is_running(&self) -> bool {
        let thread = self.thread.as_ref();
        thread.is_some_and(|thread| !thread.is_finished())
    }

    /// See [`Server::expects_knocks`].
    pub fn expects_knocks(&self) -> bool {
        self.flags.expects_knocks.load(Ordering::Relaxed)
    }

    /// Whether anything has come to the game's ports from another machine.
    pub fn is_reached(&self) -> bool {
        self.flags.is_reached.load(Ordering::Relaxed) || self.site.is_reached()
    }

    /// `None` while there is neither a page nor a download.
    pub fn site(&self) -> Option<SiteOffer> {
        self.site.offer()
    }

    /// Offers these files for download, or none.
    pub fn share(&mut self, downloads: Option<Downloads>) -> io::Result<()> {
        let shares_game = downloads.is_some();
        match downloads {
            Some(downloads) => self.site.offer_downloads(downloads)?,
            None => self.site.withdraw_downloads(),
        }
        *self.flags.site() = self.site.offer();
        self.run(move |server, _| server.set_sharing(shares_game));
        Ok(())
    }

    /// Has the server's thread do something at once, and does not wait for it.
    pub fn run(&self, task: impl FnOnce(&mut Server, Instant) + Send + 'static) {
        if let Some(tasks) = &self.tasks {
            // If the thread is gone, the host's own client notices.
            let _ = tasks.send(Box::new(task));
            self.interrupter.interrupt();
        }
    }

    /// Like [`Self::run`], but waits for the task's value. `None` if the server has stopped.
    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Server, Instant) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.run(move |server, now| {
            let _ = sender.send(task(server, now));
        });
        answer.recv().ok()
    }

    /// Stops the server, and waits for its thread, which a handover keeps for up to 2 s.
    pub fn stop(&mut self) -> CpuUsage {
        self.tasks = None;
        self.interrupter.interrupt();
        let usage = self.thread.take().and_then(|thread| thread.join().ok());
        usage.unwrap_or_default()
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        self.stop();
    }
}

/// All that the thread owns.
pub struct ServerLoop {
    pub server: Server,
    pub links: GuestLinks,
    pub task_queue: Receiver<ServerTask>,
    pub waiter: SocketWaiter,
    pub on_report: Box<dyn Fn(ServerReport) + Send>,
    pub flags: Arc<ThreadFlags>,
}

impl ServerLoop {
    pub fn run(mut self) -> CpuUsage {
        let mut usage = CpuUsage::default();
        let mut cpu_timer = ThreadTime::now();
        let mut next_update = Instant::now();
        let mut last_read = next_update;
        let mut next_outlook = next_update;
        if let Err(error) = self.links.udp.watch_with(&mut self.waiter) {
            log::warn!("datagrams will wait for the next update: {error}");
        }

        loop {
            let is_resting = self.server.may_rest();
            let wake_time = if is_resting {
                last_read + REST_PERIOD
            } else {
                next_update
            };
            self.sleep(last_read, wake_time);
            let now = Instant::now();
            last_read = now;
            if is_resting {
                self.server.rest(now);
                next_update = now + Server::UPDATE_PERIOD;
            }
            if now >= next_outlook {
                next_outlook = now + OUTLOOK_PERIOD;
                self.exchange_with_owner();
            }
            self.read_sockets(now);
            if self.server.has_ended() {
                self.flags.handover.report_move();
                self.flush();
                return usage;
            }

            if self.run_tasks(now).is_break() {
                self.stop(now);
                return usage;
            }
            if now < next_update {
                self.flush();
                continue;
            }

            let lateness = now - next_update;
            if lateness > Server::UPDATE_PERIOD {
                log::debug!("late_tick_ms={}", lateness.as_millis());
            }
            if lateness > MAX_CATCH_UP {
                next_update = now;
            }
            next_update += Server::UPDATE_PERIOD;
            self.server.update(now, jiff::Timestamp::now().as_second());
            self.flush();

            if usage.updates.len() < MAX_TIMED_UPDATES {
                usage.updates.push(cpu_timer.elapsed());
                cpu_timer = ThreadTime::now();
            }
        }
    }

    /// Sleeps until there is a datagram or a task, or until `wake_time`.
    fn sleep(&mut self, last_read: Instant, wake_time: Instant) {
        let crowd_period = READ_PERIOD_PER_CLIENT * self.server.client_count() as u32;
        // In a crowd there is always a datagram, and waiting for one would only be one more waking.
        if crowd_period < MIN_READ_PERIOD {
            let time_left = wake_time.saturating_duration_since(Instant::now());
            self.waiter.wait(Some(time_left));
        }

        let earliest_read = wake_time.min(last_read + crowd_period.max(MIN_READ_PERIOD));
        thread::sleep(earliest_read.saturating_duration_since(Instant::now()));
    }

    fn exchange_with_owner(&mut self) {
        self.flags.handover.exchange_with(&mut self.server);
        let site = *self.flags.site();
        self.server.set_site(site.and_then(SiteOffer::for_clients));
    }

    /// Breaks once the thread's owner has told it to stop.
    fn run_tasks(&mut self, now: Instant) -> ControlFlow<()> {
        loop {
            match self.task_queue.try_recv() {
                Ok(task) => task(&mut self.server, now),
                Err(TryRecvError::Empty) => return ControlFlow::Continue(()),
                Err(TryRecvError::Disconnected) => return ControlFlow::Break(()),
            }
        }
    }

    /// Ends the game or hands it over. The server's own time-out bounds the wait for a successor.
    fn stop(&mut self, now: Instant) {
        if self.flags.handover.ends_for_all() {
            self.server.close(now);
        } else {
            self.flags.handover.exchange_with(&mut self.server);
            self.server.hand_over(now);
        }
        self.flush();

        while !self.server.has_ended() {
            thread::sleep(Server::UPDATE_PERIOD);
            let now = Instant::now();
            self.read_sockets(now);
            self.server.update(now, jiff::Timestamp::now().as_second());
            self.flush();
        }
    }

    fn read_sockets(&mut self, now: Instant) {
        // The discovery port is shared, so nothing else that comes to it is meant for this server.
        self.links.udp.receive_probes(|from, datagram| {
            if is_discovery(datagram) {
                self.server.receive(from, datagram, now);
            }
        });
        self.links.receive(|from, datagram, wait| {
            // The wait is by the time of day, which may have been set meanwhile.
            let arrival = now.checked_sub(wait.min(Server::UPDATE_PERIOD));
            self.server.receive(from, datagram, arrival.unwrap_or(now));
        });
        self.flags
            .is_reached
            .store(self.links.udp.is_reached(), Ordering::Relaxed);
        self.flags
            .expects_knocks
            .store(self.server.expects_knocks(), Ordering::Relaxed);
    }

    /// Sends the server's datagrams, and hands its reports over.
    fn flush(&mut self) {
        self.links.send(self.server.take_datagrams());
        for report in self.server.take_reports() {
            (self.on_report)(report);
        }
    }
}

fn is_discovery(datagram: &[u8]) -> bool {
    let packet = ConnectionlessPacket::parse(datagram).and_then(|parsed| parsed.packet);
    matches!(packet, Some(ConnectionlessPacket::Discover(_)))
}
