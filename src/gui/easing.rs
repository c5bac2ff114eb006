//! Values that glide, on the interface's own clock, so they move while the game is paused.

use super::Ui;
use crate::draw::Rect;
use glam::vec2;

/// The share of the way that is left after one second is e to the minus this.
const BRISKNESS: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Eased(pub f32);

impl Eased {
    /// Moves one frame's worth toward `target`, and returns where it is.
    pub fn toward(&mut self, target: f32, ui: &Ui) -> f32 {
        let left = (self.0 - target) * (-BRISKNESS * ui.elapsed).exp();
        self.0 = if ui.reduced_motion || left.abs() < 0.004 {
            target
        } else {
            target + left
        };
        self.0
    }
}

/// How far a list that is taller than its box has been moved.
#[derive(Default)]
pub(super) struct Scroll {
    pub target: f32,
    shown: Eased,
}

impl Scroll {
    /// Brings the part from `top` to `bottom` into a box of this height.
    pub fn reveal(&mut self, top: f32, bottom: f32, height: f32) {
        self.target = self.target.max(bottom - height).min(top);
    }

    /// Draws the bar beside `area`, and returns the offset for this frame.
    pub fn draw(&mut self, area: Rect, content: f32, ui: &mut Ui) -> f32 {
        self.target = self.target.min(content - area.height()).max(0.0);
        let offset = self.shown.toward(self.target, ui);
        let share = area.height() / content;
        if share < 0.999 {
            let track = Rect::at(vec2(area.max.x + 6.0, area.min.y), vec2(4.0, area.height()));
            ui.list.rounded(track, 2.0, super::theme::RAISED);
            ui.list.rounded(
                Rect::at(
                    track.min + vec2(0.0, offset * share),
                    vec2(4.0, area.height() * share),
                ),
                2.0,
                super::theme::MIST,
            );
        }
        offset
    }
}
