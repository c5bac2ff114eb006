//! A small map of a stage, for the menus.

use super::animation::pseudo_random;
use super::course::{draw_finish_mark, draw_start_mark};
use super::scenery::draw_terrain_map;
use super::snake::{BodyPaint, draw_still_snake};
use super::{draw_team_mark, to_units};
use crate::arena::{Rules, Team, TeamCount, Terrain};
use crate::assets::{Skin, Stage};
use crate::client::to_vec2;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use strum::VariantArray;

const START_RADIUS_SHARE: f32 = 0.11;
/// The rings that stand for a shrinking field, in shares of its radius.
const SHRINK_RING_SHARES: [f32; 2] = [0.75, 0.5];

/// The crowd is drawn as this many snakes for each square root of the population, up to a limit.
const CROWD_FACTOR: f32 = 1.1;
const MAX_CROWD_SNAKES: f32 = 14.0;
/// The radius of a lone snake, as a share of the field's. The more there are, the thinner each is.
const LONE_RADIUS_SHARE: f32 = 0.105;
/// A thinner snake shows neither its skin nor its eyes.
const MIN_RADIUS_POINTS: f32 = 2.8;
const BOSS_RADIUS_SHARE: f32 = 0.125;
/// How many poses are tried, for all of the crowd together.
const MAX_ATTEMPTS: i32 = 160;

/// Draws a stage from above, in its own colours: its terrain, its crowd, and what else sets it apart.
pub fn draw_stage_preview(stage: &Stage, area: Rect, ui: &mut Ui) {
    let Stage { palette, rules, .. } = stage;
    let centre = area.centre();
    let radius = area.size().min_element() / 2.0;
    if radius < MIN_RADIUS_POINTS {
        return;
    }

    let ground = palette.ground.mix(palette.ink, 0.6);
    ui.list.disc(centre, radius, ground);
    ui.list.arc(centre, radius, 2.0, 1.0, palette.light);

    let scale = radius / rules.radius_units as f32;
    draw_terrain_map(&Terrain::new(rules), centre, scale, theme::MUTED, ui);
    if rules.shrink.is_some() {
        for share in SHRINK_RING_SHARES {
            // The inner ring is the stronger.
            let color = theme::DANGER.faded(1.3 - share);
            ui.list.arc(centre, radius * share, 1.5, 1.0, color);
        }
    }

    for snake in pose_snakes(rules, MIN_RADIUS_POINTS / radius) {
        let path = |radii| centre + snake.place_at(radii) * radius;
        let paint = BodyPaint::Drawn(snake.skin);
        let length = MiniatureSnake::LENGTH_RADII;
        draw_still_snake(paint, snake.radius * radius, length, path, ui);
    }
    if let Some(finish) = rules.finish() {
        let mark_radius = START_RADIUS_SHARE * radius;
        if let Some(start) = rules.places.start {
            draw_start_mark(centre + to_vec2(start) * scale, mark_radius, ui);
        }
        draw_finish_mark(centre + to_vec2(finish) * scale, mark_radius, ui);
    }
    for (team, start) in team_starts(rules) {
        let size = 2.0 * START_RADIUS_SHARE * radius;
        draw_team_mark(team, centre + start * radius, size, ui);
    }
}

/// The start points for the most teams that the stage has them for, in radii of the field.
fn team_starts(rules: &Rules) -> Vec<(Team, Vec2)> {
    let mut counts = TeamCount::VARIANTS.iter().copied();
    let Some(count) = counts.rfind(|&count| !rules.starts.for_count(count).is_empty()) else {
        return Vec::new();
    };
    let starts = rules.starts.for_count(count).iter();
    let places = starts.map(|&start| to_vec2(start) / rules.radius_units as f32);
    count.teams().iter().copied().zip(places).collect()
}

/// The boss, and as much of the crowd as finds room. The same rules always give the same snakes.
fn pose_snakes(rules: &Rules, min_radius: f32) -> Vec<MiniatureSnake> {
    let mut taken = obstacles(rules);
    let mut snakes = Vec::new();
    if rules.boss.is_some() {
        taken.extend(MiniatureSnake::BOSS.discs());
        snakes.push(MiniatureSnake::BOSS);
    }

    // Snakes of this size would hide a maze.
    if !rules.walls.is_empty() {
        return snakes;
    }

    let crowd = (CROWD_FACTOR * f32::from(rules.population).sqrt()).min(MAX_CROWD_SNAKES);
    let radius = (LONE_RADIUS_SHARE / crowd.max(1.0).powf(0.3)).max(min_radius);
    let wanted = snakes.len() + crowd as usize;
    let seed = rules.radius_units as i32 + i32::from(rules.population);
    for attempt in 0..MAX_ATTEMPTS {
        if snakes.len() == wanted {
            break;
        }
        let skin = Skin::numbered((seed as u8).wrapping_add(snakes.len() as u8));
        let snake = MiniatureSnake::random(skin, radius, [seed, attempt]);
        if snake.discs().all(|disc| disc.is_clear_of(&taken)) {
            taken.extend(snake.discs());
            snakes.push(snake);
        }
    }
    snakes
}

fn obstacles(rules: &Rules) -> Vec<PreviewDisc> {
    let field_radius = rules.radius_units as f32;
    let starts = team_starts(rules)
        .into_iter()
        .map(|(_, centre)| PreviewDisc {
            centre,
            radius: START_RADIUS_SHARE,
        });
    let rocks = rules.rocks.iter().map(|rock| PreviewDisc {
        centre: to_vec2(rock.at) / field_radius,
        radius: to_units(rock.radius) / field_radius,
    });
    starts.chain(rocks).collect()
}

/// Room that something takes on the map, in radii of the field.
#[derive(Clone, Copy)]
struct PreviewDisc {
    centre: Vec2,
    radius: f32,
}

impl PreviewDisc {
    /// Whether it is inside the field, and touches none of `others`.
    fn is_clear_of(self, others: &[PreviewDisc]) -> bool {
        let touches = |other: &PreviewDisc| {
            self.centre.distance_squared(other.centre) < (self.radius + other.radius).powi(2)
        };
        self.centre.length() + self.radius < 1.0 && !others.iter().any(touches)
    }
}

/// A snake that winds along an arc. Its place and its radius are in radii of the field.
struct MiniatureSnake {
    skin: Skin,
    centre: Vec2,
    facing: Vec2,
    radius: f32,
    /// How far its ends curl to one side, in its own radii.
    curl: f32,
    wave_phase: f32,
}

impl MiniatureSnake {
    const LENGTH_RADII: f32 = 11.0;
    const WAVE_AMPLITUDE_RADII: f32 = 0.95;
    const WAVE_RADII_PER_RADIAN: f32 = 1.55;
    const MAX_CURL_RADII: f32 = 2.4;
    /// The radius and the spacing of the discs that cover it, with a little room around.
    const DISC_RADII: f32 = 1.4;

    const BOSS: MiniatureSnake = MiniatureSnake {
        skin: Skin::BOSS,
        centre: vec2(-0.05, 0.05),
        facing: vec2(0.88, -0.48),
        radius: BOSS_RADIUS_SHARE,
        curl: 0.0,
        wave_phase: 1.2,
    };

    fn random(skin: Skin, radius: f32, [stage, attempt]: [i32; 2]) -> MiniatureSnake {
        let [angle, distance, heading, curl, phase] =
            [0, 1, 2, 3, 4].map(|roll| pseudo_random([stage, attempt, roll]));
        MiniatureSnake {
            skin,
            centre: Vec2::from_angle(TAU * angle) * 0.85 * distance.sqrt(),
            facing: Vec2::from_angle(TAU * heading),
            radius,
            curl: Self::MAX_CURL_RADII * (2.0 * curl - 1.0),
            wave_phase: TAU * phase,
        }
    }

    /// The place that is some of its own radii behind its head.
    fn place_at(&self, radii: f32) -> Vec2 {
        let half_length = Self::LENGTH_RADII / 2.0;
        let forward = half_length - radii;
        let wave = (radii / Self::WAVE_RADII_PER_RADIAN + self.wave_phase).sin();
        let curl = self.curl * (forward / half_length).powi(2);
        let offset = vec2(forward, Self::WAVE_AMPLITUDE_RADII * wave + curl);
        self.centre + self.facing.rotate(offset) * self.radius
    }

    /// Discs that cover it from its snout to its tail.
    fn discs(&self) -> impl Iterator<Item = PreviewDisc> {
        let count = (Self::LENGTH_RADII / Self::DISC_RADII).ceil() as u8;
        (0..=count).map(|index| PreviewDisc {
            centre: self.place_at(Self::DISC_RADII * (f32::from(index) - 0.4)),
            radius: Self::DISC_RADII * self.radius,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_size_an_open_stage_shows_a_crowd_and_no_crowd_lies_on_rocks() {
        for id in Stage::ids() {
            let rules = Stage::built_in(id).unwrap().rules;
            for radius_points in [30.0, 50.0, 200.0] {
                let mut snakes = pose_snakes(&rules, MIN_RADIUS_POINTS / radius_points);
                if rules.rocks.is_empty() && rules.walls.is_empty() && rules.population > 0 {
                    assert!(snakes.len() >= 2, "{id} at {radius_points}");
                }

                snakes.retain(|snake| snake.skin != Skin::BOSS);
                let mut discs = snakes.iter().flat_map(MiniatureSnake::discs);
                let obstacles = obstacles(&rules);
                assert!(discs.all(|disc| disc.is_clear_of(&obstacles)), "{id}");
            }
        }
    }
}
