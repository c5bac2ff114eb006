//! Vertical scrolling, for forms and tables that are taller than their area.

use super::{Eased, Ui, theme};
use crate::draw::Rect;
use glam::vec2;
use std::ops::Range;

/// How far an arrow scrolls what has nothing to select.
pub(super) const ARROW_SCROLL_POINTS: f32 = 3.0 * theme::LINE_HEIGHT;

const BAR_WIDTH_POINTS: f32 = 4.0;
/// The space between the scrolled area and its bar.
const BAR_GAP_POINTS: f32 = 4.0;
/// There is no bar once this fraction of the content is visible. It is below 1 to allow for
/// rounding.
const ALL_VISIBLE_FRACTION: f32 = 0.999;

/// A scroll position, in points from the top of the content.
#[derive(Default)]
pub(super) struct Scroll {
    target: f32,
    offset: Eased,
    /// How much of the content was out of view when it was last drawn.
    hidden_height: f32,
}

impl Scroll {
    /// A position that is at rest at this offset.
    pub fn at(offset: f32) -> Scroll {
        Scroll {
            target: offset,
            offset: Eased(offset),
            hidden_height: 0.0,
        }
    }

    /// How far the content is scrolled as it was last drawn.
    pub fn offset(&self) -> f32 {
        self.offset.0
    }

    /// Returns whether there was any way to go.
    pub fn scroll_by(&mut self, points: f32) -> bool {
        let old_target = self.target;
        self.target = (self.target + points).min(self.hidden_height).max(0.0);
        (self.target - old_target).abs() > 0.01
    }

    /// Whether all of this `span` of the content is in view, to the nearest point, once it has come to rest.
    pub fn is_showing(&self, span: &Range<f32>, visible_height: f32) -> bool {
        self.target < span.start + 1.0 && span.end - 1.0 < self.target + visible_height
    }

    /// Scrolls as little as it takes to bring this `span` of the content into view.
    pub fn reveal(&mut self, span: Range<f32>, visible_height: f32) {
        self.target = self.target.max(span.end - visible_height).min(span.start);
    }

    /// Advances the offset by one frame, and draws the bar to the right of `area` if one is needed.
    pub fn update_and_draw(&mut self, area: Rect, content_height: f32, ui: &mut Ui) {
        self.hidden_height = (content_height - area.height()).max(0.0);
        self.target = self.target.min(self.hidden_height).max(0.0);
        self.offset.0 = self.offset.0.min(self.hidden_height);
        self.offset.toward(self.target, ui);

        let visible_fraction = area.height() / content_height;
        if visible_fraction < ALL_VISIBLE_FRACTION {
            self.draw_bar(area, visible_fraction, ui);
        }
    }

    fn draw_bar(&self, area: Rect, visible_fraction: f32, ui: &mut Ui) {
        let track = Rect::at(
            vec2(area.max.x + BAR_GAP_POINTS, area.min.y),
            vec2(BAR_WIDTH_POINTS, area.height()),
        );
        let thumb = Rect::at(
            track.min + vec2(0.0, self.offset() * visible_fraction),
            vec2(BAR_WIDTH_POINTS, area.height() * visible_fraction),
        );
        let radius = BAR_WIDTH_POINTS / 2.0;
        ui.list.rounded(track, radius, theme::RAISED);
        ui.list.rounded(thumb, radius, theme::MUTED);
    }
}
