//! The layout that most screens share: a panel with a heading, above a row of key hints.
//!
//! All sizes are in points.

use super::presenter::{Audience, Presenter};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Form, Rows};
use crate::text::Text;
use crate::view::{Hint, KeyHint};
use glam::Vec2;

/// What a page's margins and heading add to the height of its contents.
pub const PAGE_FRAME_HEIGHT: f32 = 96.0;

/// The most that a password or address field holds. It is one limit, so that every password that
/// the host's window can set can also be typed by a guest.
pub const MAX_FIELD_LETTERS: usize = 120;
const HEADING_HEIGHT: f32 = 36.0;
/// In a seat's part, a page leaves the shared map free.
const MAX_COMPACT_WIDTH: f32 = 490.0;
const COMPACT_HEADING_HEIGHT: f32 = 28.0;
pub const HINTS_HEIGHT: f32 = 40.0;
/// How much darker a game's arena is behind a page. The backdrop is dark enough as it is.
pub const ARENA_DIMMING: f32 = 0.45;

const MENU_HINTS: &[Hint] = &[
    KeyHint::Navigate.labelled(Msg::HintMove),
    KeyHint::CONFIRM.labelled(Msg::HintChoose),
    KeyHint::CANCEL.labelled(Msg::Back),
];
const TYPING_HINTS: &[Hint] = &[
    KeyHint::Enter.labelled(Msg::HintConfirm),
    KeyHint::Escape.labelled(Msg::Back),
];

impl Presenter<'_> {
    /// The screen above the hints.
    pub fn content_area(&self) -> Rect {
        let mut area = self.ui.screen.inset_by(PAD, 0.0);
        area.cut_top(if self.ui.is_compact() { GAP } else { PAD });
        area.cut_bottom(HINTS_HEIGHT);
        area
    }

    /// Draws a centred panel of at most this size, and returns the area inside it.
    pub fn draw_panel(&mut self, size: Vec2) -> Rect {
        let width = if self.ui.is_compact() {
            size.x.min(MAX_COMPACT_WIDTH)
        } else {
            size.x
        };
        let panel = self.content_area().centred(width, size.y);
        self.ui.panel(panel)
    }

    /// Draws a panel with a heading, and returns the area under the heading.
    pub fn draw_page(&mut self, heading: String, size: Vec2) -> Rect {
        // A seat's part is darkened with its arena, under the map that everyone needs.
        if self.background.is_arena() && self.audience == Audience::Window {
            self.ui.dim(ARENA_DIMMING);
        }
        let mut area = self.draw_panel(size);

        let (style, height, gap) = if self.ui.is_compact() {
            (theme::BODY.bold(), COMPACT_HEADING_HEIGHT, GAP / 2.0)
        } else {
            (theme::LEAD, HEADING_HEIGHT, 1.5 * GAP)
        };
        self.ui
            .text(&Text::new(heading, style).elided(), area.cut_top(height));
        area.cut_top(gap);
        area
    }

    /// Draws a page that is one form, with a menu's hints.
    pub fn draw_form_page<M>(
        &mut self,
        heading: String,
        form: &mut Form,
        rows: &Rows<M>,
        size: Vec2,
    ) {
        let area = self.draw_page(heading, size);
        form.draw(rows, area, &mut self.ui);
        self.draw_menu_hints();
    }

    /// Draws hints at the bottom of the screen.
    pub fn draw_hints(&mut self, hints: &[Hint]) {
        let mut screen = self.ui.screen;
        self.draw_hints_in(hints, screen.cut_bottom(HINTS_HEIGHT));
    }

    /// Draws the hints of an ordinary menu, which differ while a field is being typed in.
    pub fn draw_menu_hints(&mut self) {
        if self.is_typing {
            self.draw_hints(TYPING_HINTS);
        } else {
            self.draw_hints(MENU_HINTS);
        }
    }
}
