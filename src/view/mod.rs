//! Turns the client's predicted state into a draw list and sounds.
//!
//! Each frame, a scene calls [`ArenaView::update`], which moves the camera and the animations, and
//! then [`ArenaView::draw`]. The [`hud`] goes over that. Nothing here changes the game.
//!
//! Three measures of length meet in this module:
//!
//! - *units* measure the arena. The rules count in fixed point, [`UNIT`](crate::arena::UNIT) subunits to a unit;
//! - *points* measure the screen. The camera turns units into points;
//! - *pixels* are the display's own. The draw list turns points into pixels.

mod animation;
mod camera;
#[cfg(test)]
mod color_tests;
mod context;
mod course;
mod darkness;
mod distance;
mod eating_streak;
#[cfg(not(web))]
mod editor_field;
mod effect_markers;
mod fireflies;
mod firewall_text;
mod food;
pub mod guide;
mod hint_bar;
pub mod hud;
mod invitation;
mod key_cap;
mod looks;
mod name_tags;
mod pond;
mod prey;
mod prize;
mod rule_card;
mod rules_text;
mod scenery;
mod snake;
mod sparks;
mod split;
mod stage_preview;
pub mod standings;
mod still;
mod teams;
mod thumb_stick;
mod venom;
mod visual_events;
mod vote_card;
mod worn_skin;

pub use camera::{Camera, Framing};
pub use context::{DetailLevel, StageLook};
pub use distance::{ViewingDistance, line_height};
#[cfg(not(web))]
pub use editor_field::EditorField;
pub use firewall_text::firewall_text;
pub use hint_bar::{Hint, HintBar, KeyHint};
pub use invitation::Invitation;
pub use key_cap::key_in_sentence;
pub use looks::{ItemMessages, SnakeLooks, item_messages};
pub use rule_card::RuleCard;
pub use rules_text::{
    cleared_with_stars, deciding_measure, format_race_time, playlist_names, race_text, round_label,
    rules_sentence, unusual_rules,
};
pub use snake::{BodyPaint, draw_skin_preview, draw_snake_preview};
pub use split::SplitScreen;
pub use stage_preview::draw_stage_preview;
pub use still::{STILL_WIDTH_UNITS, draw_still};
pub use teams::{draw_team_mark, team_color, team_name};
pub use thumb_stick::{draw_boost_chip, draw_thumb_stick};
pub use vote_card::VoteCardFace;
pub use worn_skin::{WornSkin, dye_color};

use crate::arena::to_units;
use crate::assets::Art;
use crate::client::PredictedState;
use crate::draw::Blend;
use crate::gui::Ui;
use crate::sound::{Cue, Sound};
use animation::AnimationClock;
use context::ArenaContext;
use darkness::Darkness;
use eating_streak::EatingStreak;
use food::FoodView;
use prey::PreyView;
use prize::PrizeView;
use snake::SnakeDrawing;
use sparks::Sparks;
use visual_events::VisualEvents;

/// How many pixels the light is drawn with. Every screen shows about as much of the arena, so this
/// does for any size.
const LIGHT_PIXELS: f32 = 256.0 * 144.0;

/// All that moves on the screen but is no part of the rules: the camera and the animations.
#[derive(Default)]
pub struct ArenaView {
    pub camera: Camera,
    food: FoodView,
    prey: PreyView,
    prize: PrizeView,
    events: VisualEvents,
    eating_streak: EatingStreak,
    sparks: Sparks,
    /// The arena that the animations belong to. `None` before the first update.
    arena_generation: Option<u8>,
}

impl ArenaView {
    /// Advances the camera and the animations, and returns the sounds of what has just happened.
    /// `seconds` is the game time since the last call, which is zero while the game is paused.
    pub fn update(
        &mut self,
        state: &PredictedState,
        looks: &SnakeLooks,
        seconds: f32,
        ui: &Ui,
    ) -> Vec<Sound> {
        let arena_generation = state.round_state.arena_generation;
        if self.arena_generation != Some(arena_generation) {
            self.reset_for(arena_generation);
        }

        self.camera.follow(state, ui);
        self.sparks.update(seconds);
        self.prize.update(state, seconds, &mut self.sparks);

        let visible = self.camera.visible(0.0);
        let mut sounds = self
            .events
            .update(state, looks, visible, seconds, &mut self.sparks);

        self.eating_streak.update(seconds);
        let subject_has_eaten = self.food.update(state, seconds);
        if subject_has_eaten {
            sounds.push(self.eating_streak.next_note());
        }
        let subject_has_caught = self.prey.update(state, seconds, &mut self.sparks);
        if subject_has_caught {
            sounds.push(Cue::Catch.into());
        }
        sounds
    }

    /// Forgets the last arena's animations, but keeps the player's zoom.
    fn reset_for(&mut self, arena_generation: u8) {
        *self = ArenaView {
            camera: self.camera,
            arena_generation: Some(arena_generation),
            ..ArenaView::default()
        };
        self.camera.jump_on_next_follow();
    }

    /// Draws the arena from the ground up. Things that share a texture and a blend mode are drawn
    /// together, so that the whole takes only a handful of batches.
    pub fn draw(&self, state: &PredictedState, looks: &SnakeLooks, stage: StageLook, ui: &mut Ui) {
        let camera = &self.camera;
        let detail = stage.detail;
        let context = ArenaContext {
            state,
            camera,
            stage,
            clock: AnimationClock::new(state, ui),
        };

        scenery::draw_ground(&context, ui);
        scenery::draw_boundary(&context, ui);
        course::draw(&context, ui);
        PrizeView::draw_on_ground(&context, looks, ui);
        effect_markers::draw(&context, ui);

        let shared_art_is_ready = ui.sprite(Art::Glow).is_some();
        if !shared_art_is_ready {
            return;
        }
        let snakes = self.events.snake_drawings(state, looks, camera, detail);

        self.draw_light(&context, &snakes, ui);
        scenery::with_vignette(&context, ui, |ui| {
            self.food.draw(&context, ui);
            for snake in &snakes {
                snake.draw(camera, ui);
            }
        });
        self.prey.draw(&context, ui);
        venom::draw(&context, ui);
        fireflies::draw_mists(&context, ui);
        fireflies::draw(&context, looks, ui);
        self.sparks.draw(camera, ui);
        if let Some(darkness) = Darkness::of(state) {
            darkness.draw(camera, ui);
        }
        // It shines through the dark.
        self.prize.draw(&context, ui);
    }

    /// Adds all that glows to the ground. At high detail the glows lie many deep, and they are so
    /// soft that a small picture of them looks the same.
    fn draw_light(&self, context: &ArenaContext, snakes: &[SnakeDrawing], ui: &mut Ui) {
        let camera = context.camera;
        let draw_glows = |ui: &mut Ui| {
            self.food.draw_glow(context, ui);
            self.prey.draw_glow(context, ui);
            for snake in snakes {
                snake.draw_glow(camera, ui);
            }
        };

        ui.list.blend = Blend::Add;
        if context.stage.detail == DetailLevel::High && camera.shows_scenery() {
            let scale = (LIGHT_PIXELS / ui.screen.size().element_product()).sqrt();
            ui.layer(scale.min(ui.list.scale), |ui| {
                ui.list.blend = Blend::Add;
                scenery::with_vignette(context, ui, |ui| {
                    scenery::draw_wisps(context, ui);
                    draw_glows(ui);
                });
            });
        } else {
            draw_glows(ui);
        }
        ui.list.blend = Blend::Over;
    }
}
