//! Whether the host's window offers its executable for download.

use super::game_server::GameServer;
use crate::scenes::failure::Task;
use crate::scenes::resources::Presenter;
use crate::scenes::worker::Worker;
use crate::site::{Downloads, read_downloads};
use std::io;

/// The state of the downloads. They are offered until they are stopped, or the game ends.
pub enum Sharing {
    Off,
    /// The files are being read.
    Starting(Worker<io::Result<Downloads>>),
    On(Downloads),
}

impl Sharing {
    /// For a machine that hosts. Does nothing unless it is off.
    pub fn start(&mut self) {
        if self.is_off() {
            *self = Sharing::Starting(Worker::start(|_| read_downloads()));
        }
    }

    pub fn stop(&mut self, server: &mut GameServer) {
        // Only an offer can fail.
        let _ = server.share(None);
        *self = Sharing::Off;
    }

    pub fn is_off(&self) -> bool {
        matches!(self, Sharing::Off)
    }

    pub fn downloads(&self) -> Option<&Downloads> {
        match self {
            Sharing::On(downloads) => Some(downloads),
            Sharing::Off | Sharing::Starting(_) => None,
        }
    }

    /// Offers the files once they have been read, or reports why it cannot.
    pub fn update(&mut self, server: &mut GameServer, presenter: &mut Presenter) {
        let Sharing::Starting(worker) = self else {
            return;
        };
        let Some(outcome) = worker.poll() else {
            return;
        };
        match outcome.and_then(|read| Ok(offer(read, server)?)) {
            Ok(downloads) => *self = Sharing::On(downloads),
            Err(cause) => {
                presenter.report(Task::Sharing.failed(cause));
                self.stop(server);
            }
        }
    }
}

fn offer(read: io::Result<Downloads>, server: &mut GameServer) -> anyhow::Result<Downloads> {
    let downloads = read?;
    server.share(Some(downloads.clone()))?;
    Ok(downloads)
}
