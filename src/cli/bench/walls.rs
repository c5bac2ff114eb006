//! `bench walls`: what a thousand walls add to a tick, when they are far from all snakes and when
//! they stand among them.
//!
//! The snakes are kept in by a ring. The far walls are outside it, so that arena plays as the bare one does.

use super::measuring::BenchProgress;
use super::sim;
use crate::arena::{Angle, Point, UNIT, Wall};
use crate::assets::stage_limits::MAX_WALLS;
use serde_json::{Value, json};

const SNAKES: u16 = 500;
const WALL_RADIUS: i32 = 20 * UNIT;
const WALL_LENGTH: i32 = 300 * UNIT;
/// The width of the band between the ring and the field's edge.
const BAND_UNITS: i32 = 3000;
/// The golden angle, which spreads a spiral's points evenly.
const SPIRAL_STEP: i32 = Angle::TURN * 382 / 1000;

pub fn run(timed_seconds: u16, progress: &BenchProgress) -> Value {
    let usual = sim::usual_rules(SNAKES);
    let ring_units = usual.radius_units as i32;
    let cost_with = |distance_of: Option<&dyn Fn(i32) -> i32>| {
        let mut rules = usual.clone();
        rules.radius_units += BAND_UNITS as u32;
        rules.walls = ring(ring_units * UNIT).into();
        rules.walls.extend(distance_of.into_iter().flat_map(spiral));
        sim::run(rules, timed_seconds, progress)["cpu_ms_per_game_second"].clone()
    };

    let in_band = |index: i32| ring_units + BAND_UNITS / 3 + index;
    let inside = |index: i32| ring_units * (index * 1000).isqrt() / 1030;
    json!({
        "cpu_ms_bare": cost_with(None),
        "cpu_ms_with_far_walls": cost_with(Some(&in_band)),
        "cpu_ms_with_near_walls": cost_with(Some(&inside)),
    })
}

fn ring(radius: i32) -> [Wall; 2] {
    [radius, -radius].map(|bend| Wall {
        from: Point { x: -radius, y: 0 },
        to: Point { x: radius, y: 0 },
        bend,
        radius: WALL_RADIUS,
    })
}

/// As many walls as a stage may have beside the ring, each as many units from the centre as `distance_of` says.
fn spiral(distance_of: &dyn Fn(i32) -> i32) -> impl Iterator<Item = Wall> {
    (2..MAX_WALLS as i32).map(move |index| {
        let direction = Angle(0).turned(SPIRAL_STEP * index);
        let from = direction.offset(distance_of(index) * UNIT);
        Wall {
            from,
            to: from + direction.turned(Angle::TURN / 4).offset(WALL_LENGTH),
            bend: 0,
            radius: WALL_RADIUS,
        }
    })
}
