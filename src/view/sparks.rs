//! Particles: short-lived points of light that fly out from a hit or a death.

use super::animation::{decay, pseudo_random};
use super::camera::Camera;
use crate::assets::Art;
use crate::draw::Color;
use crate::gui::Ui;
use glam::Vec2;
use std::f32::consts::TAU;

const MAX_SPARKS: usize = 300;
const LIFETIME_SECONDS: f32 = 0.7;
const DRAG_PER_SECOND: f32 = 4.0;

/// A spark's first speed, in multiples of its burst's reach.
const MIN_REACHES_PER_SECOND: f32 = 1.5;
const SPREAD_REACHES_PER_SECOND: f32 = 3.5;

const MIN_SIZE_UNITS: f32 = 12.0;
const SIZE_SPREAD_UNITS: f32 = 18.0;

/// How large a burst of sparks is.
#[derive(Clone, Copy)]
pub struct SparkBurst {
    pub count: usize,
    /// About how far they fly.
    pub reach_units: f32,
}

/// One particle. Lengths are in units.
struct Spark {
    at: Vec2,
    velocity: Vec2,
    size: f32,
    color: Color,
    age_seconds: f32,
}

/// All the sparks in flight.
#[derive(Default)]
pub struct Sparks {
    flying: Vec<Spark>,
    /// Counts the sparks so far, to give each its own random numbers.
    seed: i32,
}

impl Sparks {
    /// Sends sparks in all directions from `at`. Those beyond [`MAX_SPARKS`] are left out.
    pub fn emit(&mut self, burst: SparkBurst, at: Vec2, color: Color) {
        let count = burst.count.min(MAX_SPARKS - self.flying.len());
        for _ in 0..count {
            self.seed = self.seed.wrapping_add(1);
            let random = |roll| pseudo_random([self.seed, roll, 0]);
            let direction = Vec2::from_angle(random(0) * TAU);
            let reaches_per_second = MIN_REACHES_PER_SECOND + SPREAD_REACHES_PER_SECOND * random(1);
            let size = MIN_SIZE_UNITS + SIZE_SPREAD_UNITS * random(2);

            self.flying.push(Spark {
                at,
                velocity: direction * burst.reach_units * reaches_per_second,
                size,
                color,
                age_seconds: 0.0,
            });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        let speed_kept = decay(DRAG_PER_SECOND, seconds);
        self.flying.retain_mut(|spark| {
            spark.at += spark.velocity * seconds;
            spark.velocity *= speed_kept;
            spark.age_seconds += seconds;
            spark.age_seconds < LIFETIME_SECONDS
        });
    }

    pub fn draw(&self, camera: &Camera, ui: &mut Ui) {
        if ui.reduced_motion {
            return;
        }
        for spark in &self.flying {
            let life_left = 1.0 - spark.age_seconds / LIFETIME_SECONDS;
            let size = spark.size * life_left.sqrt() * camera.scale();
            // It stays opaque for the first third of its life.
            let color = spark.color.faded(1.5 * life_left);
            ui.icon(Art::Pellet, camera.to_screen(spark.at), size, color);
        }
    }
}
