//! Which replay to play, and the slow part of opening it.

use crate::replay::library::{ReplayShelf, Retention};
use crate::replay::{PendingRecording, Replay, ReplayCursor, ReplayError};
use crate::scenes::failure::Failure;
use crate::store::Folders;
use std::path::PathBuf;

/// A replay that is wanted.
pub enum ReplayRequest {
    File(PathBuf, ReplayStart),
    /// The one that a game has just made, or is still making.
    Latest(PendingRecording, ReplayStart),
}

/// Where in a replay the player starts.
#[derive(Clone, Copy)]
pub enum ReplayStart {
    Beginning,
    /// With the viewer's run that has this id.
    Run(u32),
}

/// A replay that is ready to play.
pub struct OpenedReplay {
    pub path: PathBuf,
    pub cursor: ReplayCursor,
    pub first_tick: u32,
    pub retention: Retention,
    /// Whether it is cut off or damaged. One that the game is still making is neither.
    pub has_lost_parts: bool,
}

impl ReplayRequest {
    /// Waits for the disk, so call it off the main thread.
    pub fn open(self, folders: &Folders) -> Result<OpenedReplay, Failure> {
        let may_go_on = matches!(self, ReplayRequest::Latest(..));
        let (path, start) = match self {
            ReplayRequest::File(path, start) => (path, start),
            ReplayRequest::Latest(pending, start) => {
                (pending.wait().ok_or(Failure::NotRecorded)?, start)
            }
        };
        let failed = |error: ReplayError| Failure::Replay(path.clone(), error);
        let cursor = Replay::open(&path)
            .and_then(ReplayCursor::new)
            .map_err(failed)?;

        let mut runs = cursor.summary().notes.runs.iter();
        let run = runs.find(|run| matches!(start, ReplayStart::Run(id) if id == run.id));
        Ok(OpenedReplay {
            first_tick: run.map_or(0, |run| run.first_tick),
            retention: ReplayShelf::read_or_empty(folders).retention(&path),
            has_lost_parts: !cursor.summary().is_complete && !may_go_on,
            path,
            cursor,
        })
    }
}
