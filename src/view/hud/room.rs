//! The room that the HUD leaves for a screen's own prompts and cards.

use super::layout::{HudLayout, column_near};
use crate::draw::Rect;
use crate::gui::theme::GAP;
use glam::Vec2;

/// What is still free in this frame, and what has been taken. The HUD's messages are drawn last,
/// and keep clear of the latter.
pub struct HudRoom {
    /// Just above the snake's head. `None` while the banner or the countdown has it.
    pub headline: Option<Rect>,
    /// Whether the HUD is the large one, beside which text may be large too.
    pub is_large: bool,
    middle: Rect,
    foot: Rect,
    taken: Vec<Rect>,
}

impl HudRoom {
    pub(super) fn new(layout: &HudLayout, is_large: bool, is_headline_free: bool) -> HudRoom {
        let mut room = HudRoom {
            headline: layout.headline,
            is_large,
            middle: layout.middle,
            foot: layout.foot,
            taken: Vec::new(),
        };
        if !is_headline_free && let Some(headline) = room.headline.take() {
            room.middle.min.y = headline.max.y + GAP;
            room.take(headline);
        }
        room
    }

    /// The widest that something in the foot can be.
    pub fn foot_width(&self) -> f32 {
        self.foot.width()
    }

    /// Takes an area at the bottom, above those that have been taken there before.
    pub fn take_foot(&mut self, size: Vec2) -> Rect {
        let row = self.foot.cut_bottom(size.y);
        self.foot.cut_bottom(GAP);
        self.middle.max.y = self.middle.max.y.min(self.foot.max.y);

        let area = column_near(self.middle.centre().x, size.x, row);
        self.take(area);
        area
    }

    /// The middle of the screen, from the goal down to what has been taken of the foot.
    pub fn middle(&self) -> Rect {
        self.middle
    }

    /// Notes that something is drawn in `area`.
    pub fn take(&mut self, area: Rect) {
        self.taken.push(area);
    }

    /// How far down the foot is still free.
    pub(super) fn foot_bottom(&self) -> f32 {
        self.foot.max.y
    }

    pub(super) fn is_free(&self, area: Rect) -> bool {
        !self.taken.iter().any(|taken| taken.overlaps(area))
    }

    /// The part of `area` that is above all that has been taken.
    pub(super) fn above_taken(&self, mut area: Rect) -> Rect {
        for taken in &self.taken {
            if taken.overlaps(area) {
                area.max.y = (taken.min.y - GAP).max(area.min.y);
            }
        }
        area
    }

    /// The part of `area` that is above what has been taken of the foot, and under all else.
    pub(super) fn between_taken(&self, mut area: Rect) -> Rect {
        for taken in &self.taken {
            if !taken.overlaps(area) {
                continue;
            }
            if taken.max.y > self.foot.max.y {
                area.max.y = taken.min.y - GAP;
            } else {
                area.min.y = taken.max.y + GAP;
            }
        }
        area
    }
}
