//! The stages that a player keeps in their folder of stages.

use super::stage_search::stage_files;
use super::{Stage, StageError, StageIdentity};
use std::path::{Path, PathBuf};

/// A `.toml` file in the folder, which may not be a stage at all.
#[derive(Clone, PartialEq)]
pub struct OwnStage {
    pub path: PathBuf,
    pub stage: Result<Stage, StageError>,
}

impl OwnStage {
    /// It waits for the disk.
    pub fn read(path: PathBuf) -> OwnStage {
        OwnStage {
            stage: Stage::read(&path),
            path,
        }
    }

    /// `None` for a file that is no stage.
    pub fn identity(&self) -> Option<StageIdentity> {
        self.stage.as_ref().ok().map(Stage::identity)
    }
}

/// Reads every stage file in `folder`, in the order of their names. It waits for the disk.
pub fn read_own_stages(folder: &Path) -> Vec<OwnStage> {
    stage_files(folder)
        .into_iter()
        .map(OwnStage::read)
        .collect()
}
