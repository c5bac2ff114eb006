//! Whether the host's window is serving the page that offers the game.

use super::game_server::GameServer;
use crate::net::Bind;
use crate::scenes::failure::Task;
use crate::scenes::resources::Presenter;
use crate::scenes::worker::{WorkError, Worker};
use crate::share::SharedGame;
use std::net::IpAddr;

/// The state of the page. It is served until it is stopped, or the game ends.
pub enum Sharing {
    Off,
    /// The files are being read.
    Starting(Worker<anyhow::Result<SharedGame>>),
    On(SharedGame),
}

impl Sharing {
    /// Does nothing unless it is off, and this machine hosts.
    pub fn start(&mut self, bind: Bind, server: &GameServer) {
        if self.is_off()
            && let GameServer::Local { thread, .. } = server
        {
            let game_port = thread.address().port();
            server.set_sharing(true);
            let worker = Worker::start(move |_| Ok(SharedGame::start(bind, game_port)?));
            *self = Sharing::Starting(worker);
        }
    }

    pub fn stop(&mut self, server: &GameServer) {
        server.set_sharing(false);
        *self = Sharing::Off;
    }

    /// Call when this computer's addresses have changed.
    pub fn show_at(&mut self, ips: &[IpAddr]) {
        if let Sharing::On(shared) = self
            && let Err(error) = shared.show_at(ips)
        {
            log::warn!("the page's new address cannot be shown: {error}");
        }
    }

    pub fn is_off(&self) -> bool {
        matches!(self, Sharing::Off)
    }

    pub fn shared(&self) -> Option<&SharedGame> {
        match self {
            Sharing::On(shared) => Some(shared),
            Sharing::Off | Sharing::Starting(_) => None,
        }
    }

    pub fn is_reached(&self) -> bool {
        self.shared().is_some_and(SharedGame::is_reached)
    }

    /// Takes the page once it has started, or reports why it has not.
    pub fn update(&mut self, server: &GameServer, presenter: &mut Presenter) {
        let Sharing::Starting(worker) = self else {
            return;
        };
        let Some(outcome) = worker.poll() else {
            return;
        };
        match outcome.and_then(|started| started.map_err(WorkError::from)) {
            Ok(shared) => *self = Sharing::On(shared),
            Err(cause) => {
                presenter.report(Task::Sharing.failed(cause));
                self.stop(server);
            }
        }
    }
}
