//! The dark of a round in which each snake sees by its own light.
//!
//! It is one mesh over the screen, whose corners are as opaque as they are far from every light.

use super::camera::Camera;
use super::to_units;
use crate::client::{PredictedSnake, PredictedState};
use crate::draw::{Color, Vertex};
use crate::gui::Ui;
use glam::{Vec2, vec2};
use std::array;

/// A light shows all within the first of these, and nothing beyond the second.
const BRIGHT_RADIUS_UNITS: f32 = 150.0;
const FAINT_RADIUS_UNITS: f32 = 340.0;
/// A wider snake has a larger light, by this many of its radii.
const EXTRA_LIGHT_RADII: f32 = 2.0;
/// A prize shows all within this.
const PRIZE_LIGHT_UNITS: f32 = 110.0;
const DARK_COLOR: Color = Color::hex(0x02030a);
const DARK_OPACITY: f32 = 0.975;
/// The mesh has this many corners along each side of the screen.
const MESH_CORNERS: usize = 41;

/// The lights that someone sees by.
pub struct Darkness {
    lights: Vec<CarriedLight>,
}

struct CarriedLight {
    at: Vec2,
    extra_radius: f32,
}

impl Darkness {
    /// `None` if the field is not dark. A player has their own light and their team's, and
    /// whoever watches has everyone's.
    pub fn of(state: &PredictedState) -> Option<Darkness> {
        if !state.field.is_dark {
            return None;
        }

        let gives_light = |snake: &&PredictedSnake| match state.own() {
            Some(own) => own.id == snake.id || (own.team.is_some() && own.team == snake.team),
            None => true,
        };
        let lights = state
            .snakes
            .iter()
            .filter(gives_light)
            .map(|snake| CarriedLight {
                at: snake.at,
                extra_radius: EXTRA_LIGHT_RADII * to_units(snake.head.radius()),
            });
        let prize_light = state.prize.map(|prize| CarriedLight {
            at: prize.at,
            extra_radius: PRIZE_LIGHT_UNITS - BRIGHT_RADIUS_UNITS,
        });
        Some(Darkness {
            lights: lights.chain(prize_light).collect(),
        })
    }

    /// How dark a place is, from 0 to 1.
    pub fn depth_at(&self, place: Vec2) -> f32 {
        let distances = self
            .lights
            .iter()
            .map(|light| light.at.distance(place) - light.extra_radius);
        let nearest = distances.fold(FAINT_RADIUS_UNITS, f32::min);
        let share =
            (nearest - BRIGHT_RADIUS_UNITS).max(0.0) / (FAINT_RADIUS_UNITS - BRIGHT_RADIUS_UNITS);
        share * share * (3.0 - 2.0 * share)
    }

    pub fn draw(mut self, camera: &Camera, ui: &mut Ui) {
        let visible = camera.visible(0.0);
        let lit = camera.visible(2.0 * FAINT_RADIUS_UNITS);
        self.lights.retain(|light| lit.contains(light.at));

        let corner = |column: usize, row: usize| {
            let share = vec2(column as f32, row as f32) / (MESH_CORNERS - 1) as f32;
            let place = visible.min + share * visible.size();
            let color = DARK_COLOR.faded(DARK_OPACITY * self.depth_at(place));
            Vertex::plain(camera.to_screen(place), color)
        };
        let rows = (0..MESH_CORNERS).map(|row| array::from_fn(|column| corner(column, row)));
        ui.list.flat::<MESH_CORNERS>(rows);
    }
}
