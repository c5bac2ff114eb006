//! The mirrorings and rotations that make an arena the same for every team.

use glam::{Mat2, Vec2, vec2};
use std::f32::consts::TAU;

/// How each thing that is drawn is repeated around the field's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symmetry {
    /// How many times it appears in one turn. One is no rotation.
    pub turns: u8,
    /// Whether each is also mirrored from left to right.
    pub mirrors: bool,
}

impl Symmetry {
    pub const NONE: Symmetry = Symmetry {
        turns: 1,
        mirrors: false,
    };
    /// Six with the mirror is fair for two, three and four teams at once.
    pub const TURN_CHOICES: [u8; 7] = [1, 2, 3, 4, 6, 8, 12];

    /// A place, and then each of its copies. The order is the same for every place.
    pub fn images(self, at: Vec2) -> Vec<Vec2> {
        self.transforms().map(|transform| transform * at).collect()
    }

    /// What makes each of those from the place.
    pub(super) fn transforms(self) -> impl Iterator<Item = Mat2> {
        let mirror = Mat2::from_diagonal(vec2(-1.0, 1.0));
        (0..self.turns).flat_map(move |turn| {
            let rotation = Mat2::from_angle(TAU * f32::from(turn) / f32::from(self.turns));
            [rotation]
                .into_iter()
                .chain(self.mirrors.then(|| rotation * mirror))
        })
    }
}
