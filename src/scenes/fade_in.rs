//! The fade from black that hides the cut between the backdrop and a game's arena.

use super::resources::Background;
use crate::gui::{Eased, Ui};

/// More than opaque, so that the screen stays black for a moment before it clears.
const DARKNESS_AT_CUT: f32 = 2.0;

/// Darkens the whole window at each cut, and then fades away.
#[derive(Default)]
pub struct FadeIn {
    darkness: Eased,
    arena_was_shown: bool,
}

impl FadeIn {
    pub fn update(&mut self, background: Background, ui: &Ui) {
        if self.arena_was_shown != background.is_arena() {
            self.arena_was_shown = background.is_arena();
            self.darkness = Eased(DARKNESS_AT_CUT);
        }
        self.darkness.toward(0.0, ui);
    }

    pub fn draw(&self, ui: &mut Ui) {
        ui.dim(self.darkness.0);
    }
}
