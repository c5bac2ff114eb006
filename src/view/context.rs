//! What the parts of the arena are drawn from.

use super::animation::AnimationClock;
use super::camera::Camera;
use crate::assets::{Palette, StageArt};
use crate::client::PredictedState;
use crate::draw::Sprite;

/// What a stage looks like, and how richly it may be drawn.
#[derive(Clone, Copy)]
pub struct StageLook<'a> {
    pub palette: Palette,
    /// Empty until the stage's art has been rendered.
    pub sprites: &'a [Sprite],
    pub detail: DetailLevel,
}

impl StageLook<'_> {
    pub fn sprite(&self, art: StageArt) -> Option<Sprite> {
        self.sprites.get(art as usize).copied()
    }
}

/// How richly the arena is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DetailLevel {
    /// Fills as few pixels as it can, since that is what a frame costs without a GPU.
    Low,
    High,
}

/// What each layer of the arena is drawn from, for one frame.
pub struct ArenaContext<'a> {
    pub state: &'a PredictedState,
    pub camera: &'a Camera,
    pub stage: StageLook<'a>,
    pub clock: AnimationClock,
}
