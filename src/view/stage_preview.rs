//! A small map of a stage, for the menus.

use super::animation::pseudo_random;
use super::scenery::draw_rock_discs;
use super::teams::team_color;
use crate::arena::{Rules, TeamCount};
use crate::assets::Stage;
use crate::client::to_vec2;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use strum::VariantArray;

const START_RADIUS_SHARE: f32 = 0.07;
/// With more rocks than this, their layout is the picture, and snakes would hide it.
const MAX_ROCKS_UNDER_CROWD: usize = 20;
/// The rings that stand for a shrinking field, in shares of its radius.
const SHRINK_RING_SHARES: [f32; 2] = [0.75, 0.5];

/// The crowd is drawn as this many snakes for each square root of the population, up to a limit.
const CROWD_FACTOR: f32 = 1.3;
const MAX_CROWD_SNAKES: f32 = 26.0;
/// The share of the field's radius that the crowd is spread over.
const CROWD_RADIUS_SHARE: f32 = 0.76;
/// Turning by this from one snake to the next spreads them evenly, like the seeds of a sunflower.
const GOLDEN_ANGLE_RADIANS: f32 = 2.4;

const BOSS_LENGTH_RADII: f32 = 1.4;
const BOSS_ANGLE_RADIANS: f32 = -0.5;

/// Draws a stage from above, in its own colours: its rocks, its crowd, and what else sets it apart.
pub fn draw_stage_preview(stage: &Stage, area: Rect, ui: &mut Ui) {
    let Stage { palette, rules, .. } = stage;
    let field = PreviewField {
        centre: area.centre(),
        radius: area.size().min_element() / 2.0,
    };

    let ground = palette.ground.mix(palette.ink, 0.6);
    ui.list.disc(field.centre, field.radius, ground);
    ui.list
        .arc(field.centre, field.radius, 2.0, 1.0, palette.light);

    let scale = field.radius / rules.radius_units as f32;
    draw_rock_discs(&rules.rocks, field.centre, scale, theme::MUTED, ui);
    if rules.shrink.is_some() {
        field.draw_shrink_rings(ui);
    }
    if rules.rocks.len() <= MAX_ROCKS_UNDER_CROWD {
        field.draw_crowd(rules, ui);
    }
    field.draw_starts(rules, scale, ui);
    if rules.boss.is_some() {
        field.draw_boss(ui);
    }
}

/// The circle on the screen that stands for the field, in points.
struct PreviewField {
    centre: Vec2,
    radius: f32,
}

impl PreviewField {
    /// Those for the most teams that the stage has points for.
    fn draw_starts(&self, rules: &Rules, points_per_unit: f32, ui: &mut Ui) {
        let mut counts = TeamCount::VARIANTS.iter().copied();
        let Some(count) = counts.rfind(|&count| !rules.starts.for_count(count).is_empty()) else {
            return;
        };
        for (&start, &team) in rules.starts.for_count(count).iter().zip(count.teams()) {
            let centre = self.centre + to_vec2(start) * points_per_unit;
            ui.list
                .disc(centre, START_RADIUS_SHARE * self.radius, team_color(team));
        }
    }

    fn draw_shrink_rings(&self, ui: &mut Ui) {
        for share in SHRINK_RING_SHARES {
            // The inner ring is the stronger.
            let color = theme::DANGER.faded(1.3 - share);
            ui.list
                .arc(self.centre, self.radius * share, 1.5, 1.0, color);
        }
    }

    fn draw_crowd(&self, rules: &Rules, ui: &mut Ui) {
        let count = CROWD_FACTOR * f32::from(rules.population).sqrt();
        let count = count.min(MAX_CROWD_SNAKES).floor();
        // The more there are, the shorter each is.
        let length = self.radius * 1.1 / count.sqrt().max(2.2);

        for index in 0..count as usize {
            let outward = Vec2::from_angle(index as f32 * GOLDEN_ANGLE_RADIANS);
            let distance_share = ((index as f32 + 0.5) / count).sqrt();
            let heading_turns = pseudo_random([index as i32, rules.radius_units as i32, 0]);
            let snake = MiniatureSnake {
                centre: self.centre + outward * self.radius * CROWD_RADIUS_SHARE * distance_share,
                facing: Vec2::from_angle(TAU * heading_turns),
                length,
                color: theme::FOOD_COLORS[index % theme::FOOD_COLORS.len()],
            };
            snake.draw(ui);
        }
    }

    fn draw_boss(&self, ui: &mut Ui) {
        let boss = MiniatureSnake {
            centre: self.centre,
            facing: Vec2::from_angle(BOSS_ANGLE_RADIANS),
            length: self.radius * BOSS_LENGTH_RADII,
            color: theme::DANGER,
        };
        boss.draw(ui);
    }
}

/// A wavy line with a dot for a head, in points.
struct MiniatureSnake {
    centre: Vec2,
    facing: Vec2,
    length: f32,
    color: Color,
}

impl MiniatureSnake {
    const PIECES: usize = 10;
    const WAVE_RADIANS_PER_PIECE: f32 = 0.75;
    const WAVE_AMPLITUDE_SHARE: f32 = 0.12;

    fn draw(&self, ui: &mut Ui) {
        let points: [Vec2; Self::PIECES + 1] = std::array::from_fn(|index| {
            let forward = index as f32 / Self::PIECES as f32 - 0.5;
            let wave = (index as f32 * Self::WAVE_RADIANS_PER_PIECE).sin();
            let offset = vec2(forward, Self::WAVE_AMPLITUDE_SHARE * wave);
            self.centre + self.facing.rotate(offset) * self.length
        });
        let body_width = self.length / 7.0;
        let head_radius = self.length / 9.0;

        ui.list.line(&points, body_width, self.color);
        ui.list.disc(points[Self::PIECES], head_radius, self.color);
    }
}
