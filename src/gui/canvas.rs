//! What a window, or a clip, keeps for drawing from one frame to the next.

use super::marks::{Label, Mark};
use super::{FULL_SIZE_POINTS, NativeFields, Ui, Viewport};
use crate::draw::{DrawList, Rect, Sprite, Textures};
use crate::input::Device;
use crate::sound::Sound;
use crate::text::TextCache;
use glam::Vec2;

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
    pub native_fields: NativeFields,
    pub keeps_labels: bool,
    viewport: Viewport,
    clock_seconds: f64,
    elapsed_seconds: f32,
    labels: Vec<Label>,
    marks: Vec<Mark>,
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
            native_fields: NativeFields::default(),
            keeps_labels: false,
            viewport: Viewport::of_picture(FULL_SIZE_POINTS.as_uvec2()),
            clock_seconds: 0.0,
            elapsed_seconds: 0.0,
            labels: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// Starts an empty frame.
    pub fn begin_frame(&mut self, viewport: Viewport, elapsed_seconds: f32) {
        self.viewport = viewport;
        self.elapsed_seconds = elapsed_seconds;
        self.clock_seconds += f64::from(elapsed_seconds * self.animation_speed);

        self.caret = None;
        self.native_fields.fields.clear();
        self.list.begin(viewport.pixels_per_point);
        self.text_cache.begin_frame(viewport.pixels_per_point);
        self.labels.clear();
        self.marks.clear();
    }

    /// A viewport onto the whole window.
    pub fn ui(&mut self) -> Ui<'_> {
        let window = Rect::at(Vec2::ZERO, self.viewport.size);
        Ui {
            list: &mut self.list,
            textures: &self.textures,
            text_cache: &mut self.text_cache,
            screen: window,
            window,
            logical_pixels_per_point: self.viewport.logical_pixels_per_point,
            device: Device::default(),
            clock_seconds: self.clock_seconds,
            animation_speed: self.animation_speed,
            elapsed_seconds: self.elapsed_seconds,
            reduced_motion: self.reduced_motion,
            icons: &self.icons,
            sounds: &mut self.sounds,
            copied: &mut self.copied,
            caret: &mut self.caret,
            native_fields: &mut self.native_fields,
            keeps_labels: self.keeps_labels,
            labels: &mut self.labels,
            marks: &mut self.marks,
        }
    }
}
