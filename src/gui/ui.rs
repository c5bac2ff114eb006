//! The context that all drawing goes through.
//!
//! A [`Ui`] is one viewport onto a [`Canvas`](super::Canvas): the whole window, or a part of it.

use super::NativeFields;
use super::marks::{Label, Mark, MarkKind};
use super::theme::{self, CORNER_RADIUS};
use super::viewport::{FULL_SIZE_POINTS, MIN_TARGET_LOGICAL_PIXELS, times_larger};
use crate::draw::{Color, DrawList, Rect, Sprite, Textures};
use crate::input::Device;
use crate::sound::Sound;
use crate::text::{Align, Style, Text, TextCache};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const NARROW_WIDTH_POINTS: f32 = 600.0;
const COMPACT_WIDTH_POINTS: f32 = 720.0;
const LOW_HEIGHT_POINTS: f32 = 560.0;

/// What components draw with, and ask for sounds through. Positions and sizes are in points.
pub struct Ui<'a> {
    /// This frame's triangles.
    pub list: &'a mut DrawList,
    pub textures: &'a Textures,
    pub text_cache: &'a mut TextCache,
    /// What is being laid out: the whole window, or a part of it.
    pub screen: Rect,
    pub window: Rect,
    /// See [`Viewport`](super::Viewport).
    pub logical_pixels_per_point: f32,
    /// The input device that whoever looks at the screen used last.
    pub device: Device,
    /// The time in seconds, for animation that is only decoration.
    pub clock_seconds: f64,
    /// How fast `clock_seconds` runs: 1, falling to 0 in a window that has been left alone.
    pub animation_speed: f32,
    /// The seconds since the last frame.
    pub elapsed_seconds: f32,
    /// Whether the player has asked for as little animation as possible.
    pub reduced_motion: bool,
    /// The icons, by number. It is empty until the art has been rendered.
    pub icons: &'a [Sprite],
    /// The sounds that have been asked for and not yet played.
    pub sounds: &'a mut Vec<Sound>,
    /// Text for the platform to put on the clipboard.
    pub copied: &'a mut Option<String>,
    /// Where text is being typed, so that an input method can show its candidates there.
    pub caret: &'a mut Option<Rect>,
    pub native_fields: &'a mut NativeFields,
    /// Whether `labels` and `marks` are filled. Only tests have a use for them.
    pub keeps_labels: bool,
    /// Every text of this frame.
    pub labels: &'a mut Vec<Label>,
    /// Everything in this frame's layout, in the order drawn.
    pub marks: &'a mut Vec<Mark>,
}

impl Ui<'_> {
    /// The same viewport, for a shorter time.
    pub fn reborrow(&mut self) -> Ui<'_> {
        Ui {
            list: self.list,
            text_cache: self.text_cache,
            sounds: self.sounds,
            copied: self.copied,
            caret: self.caret,
            native_fields: self.native_fields,
            labels: self.labels,
            marks: self.marks,
            ..*self
        }
    }

    /// A viewport onto a part of the window.
    pub fn part(&mut self, area: Rect, device: Device) -> Ui<'_> {
        Ui {
            screen: area,
            device,
            ..self.reborrow()
        }
    }

    /// Draws the whole screen as a [`DrawList::layer`] of `scale` pixels a point.
    pub fn layer(&mut self, scale: f32, draw: impl FnOnce(&mut Ui)) {
        let ui = self.reborrow();
        ui.list
            .layer(ui.screen, scale, |list| draw(&mut Ui { list, ..ui }));
    }

    /// Whether there is no room for two things side by side, as on a phone that is held upright.
    pub fn is_narrow(&self) -> bool {
        self.screen.width() < NARROW_WIDTH_POINTS
    }

    /// Whether there is room for only a few rows, as on a phone that is held sideways.
    pub fn is_low(&self) -> bool {
        self.screen.height() < LOW_HEIGHT_POINTS
    }

    /// Whether height is scarce and width is not, as on a phone that is held sideways.
    pub fn is_low_and_wide(&self) -> bool {
        self.is_low() && !self.is_narrow()
    }

    /// Whether room is short either way, so that margins, headings and ornaments give some up.
    pub fn is_compact(&self) -> bool {
        self.screen.width() < COMPACT_WIDTH_POINTS || self.is_low()
    }

    /// The shortest side that anything which can be pressed may have, in points.
    pub fn target_size(&self) -> f32 {
        (MIN_TARGET_LOGICAL_PIXELS / self.logical_pixels_per_point).max(theme::ROW_HEIGHT)
    }

    /// The player's own scale as far as the window allows it, where 1 is 100%.
    pub fn player_scale(&self) -> f32 {
        let logical_size = self.window.size() * self.logical_pixels_per_point;
        self.logical_pixels_per_point / times_larger(logical_size, FULL_SIZE_POINTS)
    }

    /// The space between a panel's edge and its content.
    pub fn panel_margin(&self) -> f32 {
        if self.is_compact() {
            theme::COMPACT_MARGIN
        } else {
            theme::MARGIN
        }
    }

    /// Asks for a sound, or for a plain [`Cue`](crate::sound::Cue).
    pub fn play(&mut self, sound: impl Into<Sound>) {
        self.sounds.push(sound.into());
    }

    /// A sine wave between -1 and 1, or 0 if motion is reduced. `phase` is in cycles.
    pub fn wave(&self, hertz: f32, phase: f32) -> f32 {
        if self.reduced_motion {
            return 0.0;
        }
        let cycle = (self.clock_seconds * f64::from(hertz)).fract() as f32;
        ((cycle + phase) * TAU).sin()
    }

    /// The size that `text` takes in a box of this width.
    pub fn measure(&mut self, text: &Text, max_width: f32) -> Vec2 {
        self.text_cache.measure(text, max_width)
    }

    /// The width of `text` on one line.
    pub fn width_of(&mut self, text: &Text) -> f32 {
        self.measure(text, f32::MAX).x
    }

    /// Draws `text` in `area`, centred vertically, and returns the part that it covers.
    pub fn text(&mut self, text: &Text, area: Rect) -> Rect {
        self.tinted_text(text, area, Color::WHITE)
    }

    /// Cuts the height that `text` needs off the top of `area`, and draws it there.
    pub fn paragraph(&mut self, text: &Text, area: &mut Rect) {
        let height = self.measure(text, area.width()).y;
        self.text(text, area.cut_top(height.min(area.height())));
    }

    /// As [`Ui::text`], with the colours multiplied by `tint`.
    ///
    /// White text can thus change colour every frame without being rasterised again.
    pub fn tinted_text(&mut self, text: &Text, area: Rect, tint: Color) -> Rect {
        let size = self.measure(text, area.width());
        let covered = align_in(area, size, text.align());
        self.text_at(text, area.width(), covered, tint);

        if self.keeps_labels {
            let is_too_wide = self.text_cache.overflows(text, area.width());
            let is_too_tall = size.y > area.height() + 3.0;
            let kind = MarkKind::Text {
                size: text.smallest_size(),
                overflows: is_too_wide || is_too_tall,
            };
            self.mark_text(kind, text.plain(), covered);
        }
        covered
    }

    /// Draws a number digit by digit, so that one that keeps changing does not churn the
    /// text cache.
    ///
    /// Returns the part of `area` that it covers.
    pub fn number(
        &mut self,
        number: impl ToString,
        style: Style,
        area: Rect,
        align: Align,
    ) -> Rect {
        let digits = number.to_string();
        let cache = &mut self.text_cache;
        let characters: Vec<_> = digits
            .chars()
            .filter_map(|digit| cache.character(digit, style))
            .collect();
        let width = characters.iter().map(|character| character.advance).sum();
        let height = cache.character('0', style).map_or(0.0, |zero| zero.size.y);
        let covered = align_in(area, vec2(width, height), align);

        let mut pen = covered.min;
        for character in characters {
            self.sharp_sprite(character.sprite, Rect::at(pen, character.size), style.color);
            pen.x += character.advance;
        }

        if self.keeps_labels {
            let kind = MarkKind::Text {
                size: style.size,
                overflows: width > area.width() + 1.0,
            };
            self.mark_text(kind, digits, covered);
        }
        covered
    }

    /// Draws `text`, laid out for `max_width`, in an area of the size that it was measured at.
    pub fn text_at(&mut self, text: &Text, max_width: f32, area: Rect, tint: Color) {
        if let Some(sprite) = self.text_cache.sprite(text, max_width) {
            let overhang = self.text_cache.overhang(text, max_width);
            self.sharp_sprite(sprite, area.inset(-overhang), tint);
        }
    }

    /// Moves the area to the nearest whole pixel, where text is sharp.
    fn sharp_sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        let corner_pixels = ((area.min + self.list.offset) * self.list.scale).round();
        let corner = corner_pixels / self.list.scale - self.list.offset;
        self.list
            .sprite(sprite, Rect::at(corner, area.size()), tint);
    }

    /// The sprite of an icon, once the art has been rendered.
    pub fn sprite(&self, icon: impl Into<usize>) -> Option<Sprite> {
        self.icons.get(icon.into()).copied()
    }

    /// Draws a square icon, or nothing if the art has not been rendered yet.
    pub fn icon(&mut self, icon: impl Into<usize>, centre: Vec2, size: f32, tint: Color) {
        if let Some(sprite) = self.sprite(icon) {
            let area = Rect::around(centre, Vec2::splat(size));
            self.list.sprite(sprite, area, tint);
        }
    }

    /// Draws the background of a menu, and returns the area inside its margin.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.mark(MarkKind::Panel, String::new(), area);
        let radius = 1.5 * CORNER_RADIUS;
        self.list.rounded(area, radius, theme::PANEL.faded(0.97));
        self.list.border(area, radius, 1.0, theme::LINE);

        let top_centre = vec2(area.centre().x, area.min.y + 0.5);
        let accent_bar = Rect::around(top_centre, vec2(72.0, 3.0));
        self.list.rounded(accent_bar, 1.5, theme::ACCENT);

        area.inset(self.panel_margin())
    }

    /// Draws a dark patch that keeps something readable over the game.
    pub fn backing(&mut self, area: Rect) {
        self.list
            .rounded(area, CORNER_RADIUS, theme::BACKGROUND.faded(0.76));
    }

    /// Draws a nearly opaque patch, for what the player has asked to see over any screen.
    pub fn cover(&mut self, area: Rect) {
        self.mark(MarkKind::Dimming, String::new(), area);
        self.list
            .rounded(area, CORNER_RADIUS, theme::BACKGROUND.faded(0.9));
    }

    /// Draws a darker area on a panel, behind a table, a plot or details.
    pub fn inset_background(&mut self, area: Rect) {
        self.list
            .rounded(area, CORNER_RADIUS, theme::BACKGROUND.faded(0.55));
    }

    /// Darkens everything that has been drawn so far, by an `opacity` from 0 to 1.
    pub fn dim(&mut self, opacity: f32) {
        if opacity > 0.0 {
            self.mark(MarkKind::Dimming, String::new(), self.screen);
            let whole_window = self.screen.moved(-self.list.offset);
            self.list
                .fill(whole_window, theme::BACKGROUND.faded(opacity));
        }
    }

    /// Calls `draw`, and makes what it draws less opaque and moves it by `offset`.
    pub fn faded(&mut self, opacity: f32, offset: Vec2, draw: impl FnOnce(&mut Ui)) {
        let outer_opacity = self.list.opacity;
        let outer_offset = self.list.offset;
        self.list.opacity *= opacity;
        self.list.offset += offset;
        if opacity > 0.0 {
            draw(self);
        }
        self.list.opacity = outer_opacity;
        self.list.offset = outer_offset;
    }

    /// Calls `draw`, and clips what it draws to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Ui)) {
        let outer_clip = self.list.clip;
        self.list.clip = Some(self.within_clip(area));
        draw(self);
        self.list.clip = outer_clip;
    }

    /// The part of `area` that is not clipped away.
    pub(super) fn within_clip(&self, area: Rect) -> Rect {
        self.list.clip.map_or(area, |clip| clip.intersection(area))
    }
}

/// A rectangle of `size` in `area`, aligned horizontally and centred vertically.
fn align_in(area: Rect, size: Vec2, align: Align) -> Rect {
    let spare = area.size() - size;
    Rect::at(area.min + spare * vec2(align.left_fraction(), 0.5), size)
}
