//! The render device as the screens know it, and the art that all of them share.

use super::presenter::Presenter;
use super::quality::{QualityGovernor, QualityStep};
use crate::scenes::atlas_loader::AtlasLoader;

/// What is known of the render device, and the icons and snakes uploaded to it.
pub struct Graphics {
    pub shared_art: AtlasLoader,
    pub quality: QualityGovernor,
    /// Counts the resets of the render device. Each loses every texture.
    pub device_generation: u32,
}

impl Graphics {
    pub fn new() -> Graphics {
        Graphics {
            shared_art: AtlasLoader::shared(),
            quality: QualityGovernor::starting_at(QualityStep::Rich),
            device_generation: 0,
        }
    }

    /// Goes on loading the shared art, a little in each frame.
    pub fn update(&mut self, presenter: &mut Presenter) {
        self.shared_art.update(presenter, self.device_generation);
    }
}
