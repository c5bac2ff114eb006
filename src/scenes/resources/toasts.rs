//! The short messages that are for the whole machine, and where they are shown.
//!
//! In play the HUD keeps a place for them under the goal. On any other screen they have a strip at
//! the foot, over the hints, and a page gives way to it.

use super::presenter::Presenter;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::Newest;
use crate::gui::theme::{self, GAP};
use crate::text::{Align, Text};
use glam::{Vec2, vec2};
use std::path::{Path, PathBuf};

const TOAST_SECONDS: f32 = 5.0;
const MAX_WIDTH_POINTS: f32 = 760.0;
/// Older toasts are shown as far as they all fit in this share of the screen's height.
const MAX_HEIGHT_SHARE: f32 = 0.16;
/// From the strip's edge to the first toast. With it, a strip for one line hides a row of hints.
const STRIP_PADDING_POINTS: f32 = 5.0;

impl Presenter<'_> {
    /// Shows a short message, whichever screens come and go meanwhile.
    pub fn toast(&mut self, message: String) {
        self.toast_for(TOAST_SECONDS, message);
    }

    pub fn toast_for(&mut self, seconds: f32, message: String) {
        let text = Text::new(message, theme::SMALL.bold()).centred().wrapped();
        self.notices.toasts.push(text, seconds);
    }

    /// Whether a toast would hide no other, however small the screen is.
    pub fn has_room_for_toast(&self) -> bool {
        self.notices.toasts.is_empty()
    }

    /// Puts an address on the clipboard, and says so.
    pub fn copy_address(&mut self, address: &str) {
        *self.ui.copied = Some(address.into());
        let argument = [("address", address.into())];
        self.toast(self.translations.with(Msg::Copied, argument));
    }

    /// Has the system open a folder or a file, and says where that is in case it cannot.
    pub fn open_outside(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or(path.into());
        let argument = [("path", path.display().to_string().into())];
        self.toast(self.translations.with(Msg::OpeningOutside, argument));
        self.notices.path_to_open = Some(path);
    }

    pub fn take_path_to_open(&mut self) -> Option<PathBuf> {
        self.notices.path_to_open.take()
    }

    /// Call once a frame.
    pub fn age_toasts(&mut self) {
        self.notices.toasts.update(&self.ui);
        self.notices.strip_height = self.toast_strip().height();
    }

    /// The height that the toasts' strip takes at the foot of the window.
    pub fn toast_strip_height(&self) -> f32 {
        self.notices.strip_height
    }

    /// The height that the toasts take at present in a column of this width.
    pub fn toasts_height(&mut self, width: f32) -> f32 {
        let column = self.toast_column(width);
        self.notices.toasts.height_in(column, &mut self.ui)
    }

    /// Draws them from the top of `area` down.
    pub fn draw_toasts_in(&mut self, area: Rect) {
        let column = Rect::at(area.min, self.toast_column(area.width()));
        self.notices
            .toasts
            .draw(column, Align::Centre, Newest::AtTop, &mut self.ui);
    }

    /// Draws them in their strip, unless a HUD is there to do it.
    pub fn draw_toasts(&mut self, has_hud: bool) {
        if !has_hud || self.cover.is_some() {
            self.draw_toast_strip();
        }
    }

    pub fn draw_toast_strip(&mut self) {
        let strip = self.toast_strip();
        if strip.height() == 0.0 {
            return;
        }
        self.ui.part(strip, self.ui.device).dim(1.0);

        let size = self.toast_column(self.strip_column_width());
        let column = Rect::at(
            vec2(strip.centre().x - size.x / 2.0, strip.max.y - size.y),
            size,
        );
        self.notices
            .toasts
            .draw(column, Align::Centre, Newest::AtBottom, &mut self.ui);
    }

    fn toast_strip(&mut self) -> Rect {
        let height = self.toasts_height(self.strip_column_width());
        let padding = STRIP_PADDING_POINTS.min(height);
        self.ui.screen.bottom_part(height + padding)
    }

    fn strip_column_width(&self) -> f32 {
        MAX_WIDTH_POINTS.min(self.ui.screen.width() - 2.0 * GAP)
    }

    /// The most that they may take in this width. The newest always fits.
    fn toast_column(&mut self, width: f32) -> Vec2 {
        let newest = self.notices.toasts.newest_height(width, &mut self.ui);
        vec2(
            width,
            newest.max(MAX_HEIGHT_SHARE * self.ui.screen.height()),
        )
    }
}
