//! Turns the client's picture of the arena into a draw list and sounds.

mod camera;
mod food;
mod ground;
mod hint_bar;
pub mod hud;
mod looks;
mod markers;
mod snake;
mod sparks;
mod visual_events;

pub use ground::draw_stage_preview;
pub use hint_bar::{HintBar, KeyHint};
pub use looks::{SnakeLooks, item_messages};
pub use snake::draw_skin_preview;

use crate::arena::UNIT;
use crate::assets::{Art, Palette, StageArt};
use crate::client::PredictedState;
use crate::draw::{Blend, Sprite};
use crate::gui::Ui;
use crate::sound::Sound;
use camera::Camera;
use food::FoodView;
use glam::Vec2;
use sparks::Sparks;
use visual_events::VisualEvents;

/// What a stage looks like, and how richly it may be drawn.
#[derive(Clone, Copy)]
pub struct StageLook<'a> {
    pub palette: Palette,
    /// Empty until the stage's art has been rendered.
    pub sprites: &'a [Sprite],
    pub high_effects: bool,
}

impl StageLook<'_> {
    fn sprite(&self, art: StageArt) -> Option<Sprite> {
        self.sprites.get(art as usize).copied()
    }
}

/// All that moves on the screen but is no part of the rules.
#[derive(Default)]
pub struct ArenaView {
    camera: Camera,
    food: FoodView,
    happenings: VisualEvents,
    sparks: Sparks,
    round: Option<u8>,
}

impl ArenaView {
    /// Moves on by `seconds`, which is zero while the game stands still. Returns what there is to hear.
    pub fn update(
        &mut self,
        picture: &PredictedState,
        cast: &SnakeLooks,
        seconds: f32,
        ui: &Ui,
    ) -> Vec<Sound> {
        if self.round.replace(picture.round_state.arena_generation)
            != Some(picture.round_state.arena_generation)
        {
            *self = ArenaView {
                camera: self.camera.cut(),
                round: self.round,
                ..ArenaView::default()
            };
        }
        self.camera.follow(picture, ui);
        self.sparks.age(seconds);
        let eaten = self.food.follow(picture, seconds);
        self.happenings.follow(
            picture,
            cast,
            &self.camera,
            eaten,
            seconds,
            &mut self.sparks,
        )
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.camera.zoom_by(factor);
    }

    /// Puts the subject this many points off the middle of the screen.
    pub fn set_aside(&mut self, points: Vec2) {
        self.camera.aside = points;
    }

    pub fn to_screen(&self, place: Vec2) -> Vec2 {
        self.camera.to_screen(place)
    }

    /// In a handful of batches: ground, boundary, lights, everything solid, and sparks.
    pub fn draw(
        &self,
        picture: &PredictedState,
        cast: &SnakeLooks,
        scenery: StageLook,
        ui: &mut Ui,
    ) {
        let camera = &self.camera;
        ground::draw(picture, camera, scenery, ui);
        markers::draw_auras(picture, camera, ui);
        if ui.sprite(Art::Glow).is_none() {
            return;
        }
        let snakes = self.happenings.snakes(picture, cast, scenery.high_effects);
        ui.list.blend = Blend::Add;
        if scenery.high_effects {
            ground::draw_fireflies(picture, camera, scenery.palette, ui);
        }
        self.food
            .draw_glow(picture, camera, scenery.high_effects, ui);
        snakes.iter().for_each(|snake| snake.draw_glow(camera, ui));
        ui.list.blend = Blend::Over;
        self.food.draw(picture, camera, scenery.high_effects, ui);
        snakes.iter().for_each(|snake| snake.draw(camera, ui));
        markers::draw_venom(picture, camera, ui);
        self.sparks.draw(camera, ui);
        if scenery.high_effects {
            ground::draw_vignette(ui);
        }
    }

    /// Names over heads.
    pub fn draw_tags(&self, picture: &PredictedState, cast: &SnakeLooks, ui: &mut Ui) {
        markers::draw_tags(picture, cast, &self.camera, ui);
    }
}

/// A number from 0 to 1 that depends only on `seeds`, for scattering things without storing them.
fn scatter(seeds: [i32; 3]) -> f32 {
    let mix = |hash: u32, seed: i32| {
        let hash = (hash ^ seed as u32).wrapping_mul(0x9e37_79b1);
        (hash ^ hash >> 15)
            .wrapping_mul(0x85eb_ca6b)
            .rotate_right(13)
    };
    (seeds.into_iter().fold(0x2545_f491, mix) >> 8) as f32 / (1 << 24) as f32
}

/// Swings between -1 and 1 on game time, so that it stands still when the game does.
fn sway(picture: &PredictedState, hertz: f32, phase: f32, ui: &Ui) -> f32 {
    let seconds = ((picture.tick.0 % 216_000) as f32 + picture.fraction)
        / crate::arena::TICKS_PER_SECOND as f32;
    let turns = seconds * hertz + phase;
    // Two parabolas pass for a sine, which is too dear for every pellet.
    let swing = 1.0 - 2.0 * (turns - turns as u32 as f32);
    if ui.reduced_motion {
        0.0
    } else {
        4.0 * swing * (1.0 - swing.abs())
    }
}

/// One of the rules' fixed-point lengths, in units.
fn to_units(steps: i32) -> f32 {
    steps as f32 / UNIT as f32
}
