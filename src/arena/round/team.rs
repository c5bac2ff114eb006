//! Teams. Team-mates pass through each other, and their venom does each other no harm.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// One of the teams, named by its colour. A game with fewer teams uses the first of these.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Enum,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Red,
    Blue,
    Yellow,
    Violet,
}

/// How many teams a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum TeamCount {
    Two = 2,
    Three = 3,
    Four = 4,
}

impl TeamCount {
    /// `None` unless a game can have this many teams.
    pub fn new(count: u8) -> Option<TeamCount> {
        let mut counts = TeamCount::VARIANTS.iter().copied();
        counts.find(|&known| known as u8 == count)
    }

    pub fn teams(self) -> &'static [Team] {
        &Team::VARIANTS[..self as usize]
    }
}
