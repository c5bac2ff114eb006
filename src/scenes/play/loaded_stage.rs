//! The stage that is on the screen.

use crate::client::ActiveStage;
use crate::scenes::atlas_loader::AtlasLoader;
use crate::view::{DetailLevel, StageLook};
use std::sync::Arc;

/// A stage as the server sent it, with its art. It stays until `LoadLeaf` replaces it, even if the
/// server has moved on.
pub struct LoadedStage {
    pub active: Arc<ActiveStage>,
    pub art: AtlasLoader,
}

impl LoadedStage {
    pub fn new(active: Arc<ActiveStage>) -> LoadedStage {
        LoadedStage {
            art: AtlasLoader::of_stage(active.stage.palette),
            active,
        }
    }

    pub fn look(&self, detail: DetailLevel) -> StageLook<'_> {
        StageLook {
            palette: self.active.stage.palette,
            sprites: self.art.sprites(),
            detail,
        }
    }
}
