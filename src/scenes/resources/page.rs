//! The layout that most screens share: a panel with a heading, above a row of key hints.
//!
//! All sizes are in points.

use super::presenter::{Audience, Presenter};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Form, Rows};
use crate::input::Control;
use crate::text::Text;
use crate::view::{Hint, KeyHint};
use glam::{Vec2, vec2};
use std::fmt::Debug;

/// The most that a password or address field holds. It is one limit, so that every password that
/// the host's window can set can also be typed by a guest.
pub const MAX_FIELD_LETTERS: usize = 120;
const HEADING_HEIGHT: f32 = 36.0;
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
    /// The room for the hints. A small window has none, but a seat's player has keys to be told.
    pub fn hints_height(&self) -> f32 {
        let is_small = self.ui.is_low() || self.ui.is_narrow();
        if is_small && self.audience == Audience::Window {
            return 0.0;
        }
        HINTS_HEIGHT
    }

    /// The screen above the hints and the toasts, without its margins.
    pub fn content_area(&self) -> Rect {
        let margin = if self.ui.is_compact() { GAP } else { PAD };
        let mut area = self.ui.screen.inset(margin);
        let foot = self.hints_height().max(self.toast_strip_height());
        area.cut_bottom((foot - margin).max(0.0));
        area
    }

    /// Draws a centred panel of at most this size, and returns the area inside it.
    pub fn draw_panel(&mut self, size: Vec2) -> Rect {
        let panel = self.content_area().centred(size.x, size.y);
        self.ui.panel(panel)
    }

    /// Draws a panel with a heading, and returns the area under the heading. It has at most this
    /// size, but all the height of a narrow screen.
    pub fn draw_page(&mut self, heading: String, size: Vec2) -> Rect {
        let height = if self.ui.is_narrow() {
            f32::MAX
        } else {
            size.y
        };
        self.draw_headed_panel(heading, size.with_y(height))
    }

    /// Draws a page that is one form, at most this wide and as tall as its rows, with a menu's hints.
    pub fn draw_fitted_page<M>(
        &mut self,
        heading: String,
        form: &mut Form,
        rows: &Rows<M>,
        width: f32,
    ) {
        let frame = vec2(0.0, self.heading_height()) + 2.0 * self.ui.panel_margin();
        let panel = rows.fitted_in(self.content_area(), width, frame, &mut self.ui);

        let area = self.draw_headed_panel(heading, panel.size());
        form.draw(rows, area, &mut self.ui);
        self.draw_menu_hints();
    }

    /// As [`Form::draw_in`], for something that is drawn with a presenter.
    pub fn draw_in(
        &mut self,
        form: &Form,
        key: impl Debug,
        draw: impl FnOnce(Rect, &mut Presenter),
    ) {
        let mut place = None;
        form.draw_in(key, &mut self.ui, |area, ui| {
            place = Some((area, ui.list.clip))
        });
        if let Some((area, clip)) = place {
            let outer_clip = std::mem::replace(&mut self.ui.list.clip, clip);
            draw(area, self);
            self.ui.list.clip = outer_clip;
        }
    }

    /// With the gap under it.
    fn heading_height(&self) -> f32 {
        if self.ui.is_compact() {
            return COMPACT_HEADING_HEIGHT + GAP / 2.0;
        }
        HEADING_HEIGHT + 1.5 * GAP
    }

    fn draw_headed_panel(&mut self, heading: String, size: Vec2) -> Rect {
        // A seat's part is darkened with its arena.
        if self.background.is_arena() && self.audience == Audience::Window {
            self.ui.dim(ARENA_DIMMING);
        }
        let mut area = self.draw_panel(size);

        let (style, height) = if self.ui.is_compact() {
            (theme::BODY.bold(), COMPACT_HEADING_HEIGHT)
        } else {
            (theme::LEAD, HEADING_HEIGHT)
        };
        let line = area.cut_top(self.heading_height()).cut_top(height);
        self.ui.text(&Text::new(heading, style).elided(), line);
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

    /// Draws hints at the bottom of the screen, if it has room for them.
    pub fn draw_hints(&mut self, hints: &[Hint]) {
        if self.hints_height() > 0.0 {
            self.draw_hints_in(hints, self.ui.screen.bottom_part(HINTS_HEIGHT));
        }
    }

    /// Draws the hints of a grid of cards, of which the selected one may have a menu.
    pub fn draw_card_hints(&mut self, has_menu: bool) {
        // A prompt over it has its own.
        if self.is_typing {
            return;
        }
        let mut hints = MENU_HINTS.to_vec();
        if has_menu {
            hints.push(KeyHint::Control(Control::Menu).labelled(Msg::HintCardMenu));
        }
        self.draw_hints(&hints);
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
