//! The way from a run in a table to its replay.

use super::player::ReplayPlayer;
use super::request::{ReplayRequest, ReplayStart};
use crate::gui::Reply;
use crate::replay::library::ReplayShelf;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::Resources;
use crate::store::Folders;
use std::collections::HashMap;
use std::path::PathBuf;

/// The files of the runs that have a replay on this machine.
#[derive(Default)]
pub struct RunReplays(HashMap<u32, PathBuf>);

/// One run, and the replay that it is in.
#[derive(Clone)]
pub struct RunReplay {
    run: u32,
    path: PathBuf,
}

impl RunReplays {
    /// Waits for the disk, so call it off the main thread.
    pub fn read(folders: &Folders) -> RunReplays {
        RunReplays(ReplayShelf::read_or_empty(folders).files_of_runs())
    }

    /// A run need not have an id.
    pub fn get(&self, run: Option<u32>) -> Option<RunReplay> {
        let run = run?;
        Some(RunReplay {
            run,
            path: self.0.get(&run)?.clone(),
        })
    }
}

impl RunReplay {
    /// Opens a player that starts with the run.
    pub fn watch<E: LendsResources>(self, resources: &Resources) -> Reply<E> {
        let request = ReplayRequest::File(self.path, ReplayStart::Run(self.run));
        Reply::open(ReplayPlayer::new(request, resources))
    }
}
