//! What a window, or a clip, keeps for drawing from one frame to the next.

use super::theme;
use super::ui::Label;
use super::{Density, Ui};
use crate::draw::{DrawList, Rect, Sprite, Textures};
use crate::input::Device;
use crate::sound::Sound;
use crate::text::TextCache;
use glam::{UVec2, Vec2};

/// A smaller window is laid out as if it had this size, so that the scale is never zero.
const MIN_WINDOW_PIXELS: UVec2 = UVec2::splat(64);

/// Holds what a frame is drawn from (the window's size, the time, the caches), and collects what it
/// produces (triangles, sounds, copied text) for the platform to take afterwards.
///
/// All drawing goes through a [`Ui`], which says what each of these fields means.
pub struct Canvas {
    pub list: DrawList,
    pub textures: Textures,
    pub text_cache: TextCache,
    pub icons: Vec<Sprite>,
    pub animation_speed: f32,
    pub reduced_motion: bool,
    pub sounds: Vec<Sound>,
    pub copied: Option<String>,
    pub caret: Option<Rect>,
    pub keeps_labels: bool,
    window: Rect,
    clock_seconds: f64,
    elapsed_seconds: f32,
    labels: Vec<Label>,
}

impl Canvas {
    pub fn new() -> Canvas {
        let textures = Textures::default();
        Canvas {
            list: DrawList::default(),
            text_cache: TextCache::new(textures.clone()),
            textures,
            icons: Vec::new(),
            animation_speed: 1.0,
            reduced_motion: false,
            sounds: Vec::new(),
            copied: None,
            caret: None,
            keeps_labels: false,
            window: Rect::at(Vec2::ZERO, theme::MIN_SCREEN_SIZE),
            clock_seconds: 0.0,
            elapsed_seconds: 0.0,
            labels: Vec::new(),
        }
    }

    /// Starts a frame, at the scale that fits [`theme::MIN_SCREEN_SIZE`] in the window times the
    /// player's own.
    pub fn begin_frame(&mut self, window_pixels: UVec2, player_scale: f32, elapsed_seconds: f32) {
        let window_pixels = window_pixels.max(MIN_WINDOW_PIXELS).as_vec2();
        let scale = (window_pixels / theme::MIN_SCREEN_SIZE).min_element() * player_scale;
        self.window = Rect::at(Vec2::ZERO, window_pixels / scale);

        self.elapsed_seconds = elapsed_seconds;
        self.clock_seconds += f64::from(elapsed_seconds * self.animation_speed);

        self.caret = None;
        self.list.begin(scale);
        self.text_cache.begin_frame(scale);
        self.labels.clear();
    }

    /// A viewport onto the whole window.
    pub fn ui(&mut self) -> Ui<'_> {
        Ui {
            list: &mut self.list,
            textures: &self.textures,
            text_cache: &mut self.text_cache,
            screen: self.window,
            window: self.window,
            density: Density::Roomy,
            device: Device::default(),
            clock_seconds: self.clock_seconds,
            animation_speed: self.animation_speed,
            elapsed_seconds: self.elapsed_seconds,
            reduced_motion: self.reduced_motion,
            icons: &self.icons,
            sounds: &mut self.sounds,
            copied: &mut self.copied,
            caret: &mut self.caret,
            keeps_labels: self.keeps_labels,
            labels: &mut self.labels,
        }
    }
}
