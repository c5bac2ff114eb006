//! Marks on the ground that show a snake's effects: a magnet's reach, a ring around the player's
//! newborn snake, the warnings of where a boss is about to attack, and the life ring of bumpers.

use super::camera::Camera;
use super::context::ArenaContext;
use super::snake::MIN_PLAYER_RADIUS_POINTS;
use super::to_units;
use crate::arena::{Effect, Venom};
use crate::assets::{Art, FoodHue};
use crate::client::{PredictedSnake, radians, to_vec2};
use crate::draw::{Color, Vertex};
use crate::gui::{Ui, theme};
use glam::Vec2;

const PULSE_HERTZ: f32 = 2.0;

const MAGNET_COLOR: Color = FoodHue::Blue.color();

/// The gap between a newborn's head and its ring, and how much the pulse adds to it.
const NEWBORN_RING_GAP_POINTS: f32 = 22.0;
const NEWBORN_RING_PULSE_POINTS: f32 = 8.0;

/// The width of the life ring's drawing, in radii of the head.
const LIFE_RING_RADII: f32 = 4.4;

/// About as far as a charge goes.
const CHARGE_LANE_UNITS: f32 = 800.0;
const CHARGE_LANE_CHEVRONS: u32 = 5;

pub(super) fn draw(context: &ArenaContext, ui: &mut Ui) {
    let own_id = context.state.steered().map(|own| own.id);
    let pulse = 0.5 + 0.5 * context.clock.wave(PULSE_HERTZ, 0.0);

    for snake in &context.state.snakes {
        let effects = snake.head.effects;
        let markers = EffectMarkers {
            snake,
            camera: context.camera,
            pulse,
        };

        if snake.head.bumpers.is_on() {
            markers.draw_life_ring(ui);
        }
        if effects.has(Effect::Magnet) {
            markers.draw_magnet_reach(ui);
        }
        if effects.has(Effect::Newborn) && Some(snake.id) == own_id {
            markers.draw_newborn_ring(ui);
        }
        if effects.has(Effect::ChargeWarning) {
            markers.draw_charge_lane(ui);
        }
        if effects.has(Effect::VolleyWarning) {
            markers.draw_volley_paths(ui);
        }
    }
}

/// Draws the marks of one snake.
struct EffectMarkers<'a> {
    snake: &'a PredictedSnake,
    camera: &'a Camera,
    /// Swings between 0 and 1.
    pulse: f32,
}

impl EffectMarkers<'_> {
    fn draw_life_ring(&self, ui: &mut Ui) {
        let Some(sprite) = ui.sprite(Art::BumperRing) else {
            return;
        };
        let radius = self.to_points(self.snake.head.radius());
        let size = Vec2::splat(LIFE_RING_RADII * radius.max(MIN_PLAYER_RADIUS_POINTS));
        let facing = Vec2::from_angle(radians(self.snake.facing));
        ui.list
            .rotated_sprite(sprite, self.head_on_screen(), size, facing, Color::WHITE);
    }

    fn draw_magnet_reach(&self, ui: &mut Ui) {
        let radius = self.to_points(self.snake.head.food_reach());
        let color = self.pulsing(MAGNET_COLOR, 0.2);
        ui.list.arc(self.head_on_screen(), radius, 2.0, 1.0, color);
    }

    fn draw_newborn_ring(&self, ui: &mut Ui) {
        let radius = self.to_points(self.snake.head.radius())
            + NEWBORN_RING_GAP_POINTS
            + NEWBORN_RING_PULSE_POINTS * self.pulse;
        ui.list
            .arc(self.head_on_screen(), radius, 3.0, 1.0, theme::ACCENT);
    }

    /// A strip as wide as the head, which fades toward its far end, with chevrons along it.
    fn draw_charge_lane(&self, ui: &mut Ui) {
        let head = &self.snake.head;
        let forward = Vec2::from_angle(radians(head.steer.heading.into()));
        let start = self.head_on_screen();
        let end = start + forward * CHARGE_LANE_UNITS * self.camera.scale();
        let half_width = self.to_points(head.radius());
        let to_edge = forward.perp() * half_width;

        let start_color = self.pulsing(theme::DANGER, 0.3);
        let end_color = start_color.faded(0.2);
        ui.list.flat([
            [
                Vertex::plain(start - to_edge, start_color),
                Vertex::plain(start + to_edge, start_color),
            ],
            [
                Vertex::plain(end - to_edge, end_color),
                Vertex::plain(end + to_edge, end_color),
            ],
        ]);

        for chevron in 1..=CHARGE_LANE_CHEVRONS {
            let share = chevron as f32 / (CHARGE_LANE_CHEVRONS + 1) as f32;
            let centre = start.lerp(end, share);
            ui.list.chevron(centre, half_width, forward, theme::DANGER);
        }
    }

    /// A line along the path of each shot.
    fn draw_volley_paths(&self, ui: &mut Ui) {
        let length = self.to_points(Venom::RANGE);
        let width = self.to_points(Venom::RADIUS);
        let color = self.pulsing(theme::VENOM, 0.2);

        for shot in Venom::volley(self.snake.id, &self.snake.head) {
            let start = self.camera.to_screen(to_vec2(shot.at));
            let end = start + Vec2::from_angle(radians(shot.direction)) * length;
            ui.list.line(&[start, end], width, color);
        }
    }

    fn head_on_screen(&self) -> Vec2 {
        self.camera.to_screen(self.snake.at)
    }

    /// One of the rules' fixed-point lengths, in points.
    fn to_points(&self, subunits: i32) -> f32 {
        to_units(subunits) * self.camera.scale()
    }

    fn pulsing(&self, color: Color, min_opacity: f32) -> Color {
        color.faded(min_opacity + 0.2 * self.pulse)
    }
}
