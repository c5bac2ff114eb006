//! Short-lived points of light.

use super::camera::Camera;
use super::scatter;
use crate::assets::Art;
use crate::draw::Color;
use crate::gui::Ui;
use glam::Vec2;

const MOST: usize = 300;
const LIFE: f32 = 0.7;

struct Spark {
    at: Vec2,
    velocity: Vec2,
    size: f32,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Sparks {
    flying: Vec<Spark>,
    made: i32,
}

impl Sparks {
    /// `reach` is about how many units they fly.
    pub fn burst(&mut self, at: Vec2, count: usize, reach: f32, color: Color) {
        for _ in 0..count.min(MOST - self.flying.len()) {
            self.made = self.made.wrapping_add(1);
            let [turn, pace, size] = [0, 1, 2].map(|part| scatter([self.made, part, 0]));
            let velocity =
                Vec2::from_angle(turn * std::f32::consts::TAU) * reach * (1.5 + 3.5 * pace);
            self.flying.push(Spark {
                at,
                velocity,
                size: 12.0 + 18.0 * size,
                color,
                age: 0.0,
            });
        }
    }

    pub fn age(&mut self, seconds: f32) {
        self.flying.retain_mut(|spark| {
            spark.at += spark.velocity * seconds;
            spark.velocity *= (-4.0 * seconds).exp();
            spark.age += seconds;
            spark.age < LIFE
        });
    }

    pub fn draw(&self, camera: &Camera, ui: &mut Ui) {
        if ui.reduced_motion {
            return;
        }
        for spark in &self.flying {
            let left = 1.0 - spark.age / LIFE;
            ui.icon(
                Art::Pellet,
                camera.to_screen(spark.at),
                spark.size * left.sqrt() * camera.scale(),
                spark.color.faded(1.5 * left),
            );
        }
    }
}
