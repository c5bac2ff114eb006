//! The field of a daily stage that is no maze: two rings of walls or rocks, each the same all round.

use super::writing::{pick, wall_line};
use crate::arena::{Angle, GameRng, UNIT};
use rand::RngExt;

const RADIUS_UNITS: i32 = 1900;
/// How far each ring is from the centre, and the numbers of pieces that it may have. A giant can turn
/// between any two pieces.
const RINGS: [(i32, [i32; 3]); 2] = [(560, [2, 3, 4]), (1280, [4, 5, 6])];
/// A wall that points outward reaches this far to either side of its ring.
const SPOKE_REACH_UNITS: i32 = 190;

/// What a ring is made of.
#[derive(Clone, Copy)]
enum RingPiece {
    /// A wall along the ring.
    Arc,
    /// The same, bent the other way.
    Cup,
    Spoke,
    /// A spoke that is swept to one side.
    Blade,
    Rock,
}

/// The table `[field]`.
pub(super) fn tables(rng: &mut GameRng) -> String {
    let (mut walls, mut rocks) = (String::new(), String::new());
    for (distance, counts) in RINGS {
        let count = pick(&counts, rng);
        let pieces = [
            RingPiece::Arc,
            RingPiece::Cup,
            RingPiece::Spoke,
            RingPiece::Blade,
            RingPiece::Rock,
        ];
        let piece = pick(&pieces, rng);
        let first = Angle(rng.random());
        let rock_radius = rng.random_range(80..150);
        let sweep = Angle::TURN / count * rng.random_range(30..45) / 100;

        for index in 0..count {
            let direction = first.turned(Angle::TURN / count * index);
            let at = |turn, outward| direction.turned(turn).offset((distance + outward) * UNIT);
            let arc_bend = distance - at(sweep / 2, 0).along(direction) / UNIT;
            let [inner, outer] = [-SPOKE_REACH_UNITS, SPOKE_REACH_UNITS];
            match piece {
                RingPiece::Arc => {
                    walls += &wall_line(at(-sweep / 2, 0), at(sweep / 2, 0), -arc_bend)
                }
                RingPiece::Cup => {
                    walls += &wall_line(at(-sweep / 2, 0), at(sweep / 2, 0), arc_bend)
                }
                RingPiece::Spoke => walls += &wall_line(at(0, inner), at(0, outer), 0),
                RingPiece::Blade => walls += &wall_line(at(0, inner), at(sweep / 2, outer), -60),
                RingPiece::Rock => {
                    let (x, y) = at(0, 0).to_units();
                    rocks += &format!("    {{ x = {x}, y = {y}, radius = {rock_radius} }},\n");
                }
            }
        }
    }
    format!("[field]\nradius = {RADIUS_UNITS}\nrocks = [\n{rocks}]\nwalls = [\n{walls}]\n")
}
