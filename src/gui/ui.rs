//! What components draw with and ask things of.

use super::theme::{self, CORNER};
use crate::draw::{Color, DrawList, Rect, Sprite, Textures};
use crate::input::Device;
use crate::sound::Sound;
use crate::text::{Align, Style, Text, TextCache};
use glam::{UVec2, Vec2, vec2};

pub struct Ui {
    pub list: DrawList,
    pub textures: Textures,
    pub text_cache: TextCache,
    /// The whole window, in points.
    pub screen: Rect,
    /// In seconds, for what moves only as ornament.
    pub clock: f64,
    /// How fast that clock runs, from 1 down to 0 in a window that has been left alone.
    pub animation_speed: f32,
    /// Seconds since the last frame.
    pub elapsed: f32,
    pub reduced_motion: bool,
    pub device: Device,
    /// Empty until the art has been rendered.
    pub icons: Vec<Sprite>,
    pub sounds: Vec<Sound>,
    pub copied: Option<String>,
    /// Where text is being typed, in points, for an input method's candidates.
    pub caret: Option<Rect>,
    /// Every text of this frame, for tests to find things by.
    #[cfg(test)]
    pub labels: Vec<Label>,
}

#[cfg(test)]
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub area: Rect,
    pub overflows: bool,
}

impl Ui {
    pub fn new() -> Ui {
        let textures = Textures::default();
        Ui {
            list: DrawList::default(),
            text_cache: TextCache::new(textures.clone()),
            textures,
            screen: Rect::at(Vec2::ZERO, theme::SCREEN),
            clock: 0.0,
            animation_speed: 1.0,
            elapsed: 0.0,
            reduced_motion: false,
            device: Device::default(),
            icons: Vec::new(),
            sounds: Vec::new(),
            copied: None,
            caret: None,
            #[cfg(test)]
            labels: Vec::new(),
        }
    }

    /// `zoom` is the player's own scale for the interface.
    pub fn begin_frame(&mut self, pixels: UVec2, zoom: f32, elapsed: f32) {
        let pixels = pixels.max(UVec2::splat(64)).as_vec2();
        let scale = (pixels / theme::SCREEN).min_element() * zoom;
        (self.screen, self.elapsed, self.caret) =
            (Rect::at(Vec2::ZERO, pixels / scale), elapsed, None);
        self.clock += f64::from(elapsed * self.animation_speed);
        self.list.begin(scale);
        self.text_cache.begin_frame(scale);
        #[cfg(test)]
        self.labels.clear();
    }

    pub fn play(&mut self, sound: impl Into<Sound>) {
        self.sounds.push(sound.into());
    }

    /// Swings between -1 and 1 this many times a second, or rests if motion is reduced.
    pub fn wave(&self, hertz: f32, phase: f32) -> f32 {
        if self.reduced_motion {
            0.0
        } else {
            (((self.clock * f64::from(hertz)).fract() as f32 + phase) * std::f32::consts::TAU).sin()
        }
    }

    pub fn measure(&mut self, text: &Text, room: f32) -> Vec2 {
        self.text_cache.measure(text, room).0
    }

    /// Draws a rich label in the middle of `area`'s height, and returns the part that it covers.
    pub fn text(&mut self, text: &Text, area: Rect) -> Rect {
        self.tinted_text(text, area, Color::WHITE)
    }

    /// Takes the height that a label needs off the top of `area`, and draws it there.
    pub fn paragraph(&mut self, text: &Text, area: &mut Rect) {
        let height = self.measure(text, area.width()).y;
        self.text(text, area.cut_top(height.min(area.height())));
    }

    pub fn tinted_text(&mut self, text: &Text, area: Rect, tint: Color) -> Rect {
        let (size, _is_cut) = self.text_cache.measure(text, area.width());
        let covered = Rect::at(
            area.min + (area.size() - size) * vec2(text.align().share(), 0.5),
            size,
        );
        self.stamp(text, area.width(), covered, tint);
        #[cfg(test)]
        self.note(
            text.plain(),
            covered,
            (_is_cut && text.flow() == crate::text::Flow::Line) || size.y > area.height() + 3.0,
        );
        covered
    }

    /// Draws a number from cached digits, so one that changes all the time never churns the cache.
    pub fn number(
        &mut self,
        number: impl ToString,
        style: Style,
        area: Rect,
        align: Align,
    ) -> Rect {
        let (digits, white) = (number.to_string(), style.colored(Color::WHITE));
        let size = vec2(
            self.text_cache.advance(&digits, style),
            self.measure(&Text::new("0", white), f32::MAX).y,
        );
        let covered = Rect::at(
            area.min + (area.size() - size) * vec2(align.share(), 0.5),
            size,
        );
        let mut pen = covered.min;
        for digit in digits.split_inclusive(|_| true) {
            let text = Text::new(digit, white);
            let size = self.measure(&text, f32::MAX);
            self.stamp(&text, f32::MAX, Rect::at(pen, size), style.color);
            pen.x += self.text_cache.advance(digit, style);
        }
        #[cfg(test)]
        self.note(digits, covered, size.x > area.width() + 1.0);
        covered
    }

    /// On whole pixels, where text is sharp.
    pub fn stamp(&mut self, text: &Text, room: f32, area: Rect, tint: Color) {
        if let Some(sprite) = self.text_cache.sprite(text, room) {
            let corner = ((area.min + self.list.offset) * self.list.scale).round()
                / self.list.scale
                - self.list.offset;
            self.list
                .sprite(sprite, Rect::at(corner, area.size()), tint);
        }
    }

    pub fn sprite(&self, icon: impl Into<usize>) -> Option<Sprite> {
        self.icons.get(icon.into()).copied()
    }

    pub fn icon(&mut self, icon: impl Into<usize>, centre: Vec2, size: f32, tint: Color) {
        if let Some(sprite) = self.sprite(icon) {
            self.list
                .sprite(sprite, Rect::around(centre, Vec2::splat(size)), tint);
        }
    }

    /// A sheet that holds a menu. Returns the room inside.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.list
            .rounded(area, 1.5 * CORNER, theme::PANEL.faded(0.97));
        self.list.border(area, 1.5 * CORNER, 1.0, theme::LINE);
        let thread = Rect::around(vec2(area.centre().x, area.min.y + 0.5), vec2(72.0, 3.0));
        self.list.rounded(thread, 1.5, theme::LANTERN);
        area.inset(theme::MARGIN)
    }

    /// A dark patch that keeps something readable over the game.
    pub fn plate(&mut self, area: Rect) {
        self.list.rounded(area, CORNER, theme::NIGHT.faded(0.76));
    }

    pub fn dim(&mut self, share: f32) {
        if share > 0.0 {
            self.list.fill(
                self.screen.moved(-self.list.offset),
                theme::NIGHT.faded(share),
            );
        }
    }

    /// Draws with less opacity, and shifted.
    pub fn faded(&mut self, opacity: f32, shift: Vec2, draw: impl FnOnce(&mut Ui)) {
        let before = (self.list.opacity, self.list.offset);
        (self.list.opacity, self.list.offset) = (before.0 * opacity, before.1 + shift);
        if opacity > 0.0 {
            draw(self);
        }
        (self.list.opacity, self.list.offset) = before;
    }

    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Ui)) {
        let before = self.list.clip;
        self.list.clip = Some(before.map_or(area, |outer| outer.intersection(area)));
        draw(self);
        self.list.clip = before;
    }

    #[cfg(test)]
    fn note(&mut self, text: String, area: Rect, overflows: bool) {
        let visible = self.list.clip.map_or(area, |clip| clip.intersection(area));
        if visible.size().min_element() > 0.0 {
            let off_screen = self.screen.inset(-1.0).intersection(visible) != visible;
            self.labels.push(Label {
                text,
                area: visible,
                overflows: overflows || off_screen,
            });
        }
    }

    /// The last one drawn with exactly this text.
    #[cfg(test)]
    pub fn find(&self, text: &str) -> Option<Rect> {
        self.labels
            .iter()
            .rev()
            .find(|label| label.text == text)
            .map(|label| label.area)
    }
}
