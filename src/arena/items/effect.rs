//! Effects: states of a snake that last for a fixed time.

use crate::arena::seconds;
use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// A timed state of a snake, started by an item or by a rule.
///
/// A variant's index is its bit in [`Effects`], which is sent to clients, so add new ones last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, EnumCount)]
pub enum Effect {
    /// Eats food from further away.
    Magnet,
    /// Boosts at no cost.
    Haste,
    /// Passes through other snakes, and they through it.
    Ghost,
    /// Sees further.
    Scope,
    /// Spits three shots of venom in place of one.
    Fang,
    /// Moves slower, and loses no more length to venom.
    Slowed,
    /// Has just spawned, and passes through other snakes like a ghost.
    Newborn,
    /// Has just spat venom, and cannot do so again yet.
    Reloading,
    /// A boss shows that it is about to charge.
    ChargeWarning,
    /// A boss shows that it is about to spit a volley.
    VolleyWarning,
    /// Has just slid along another snake, and is faster for that.
    Grazing,
    /// Carries the crown, and is slower for that.
    Laden,
}

impl Effect {
    /// How long the effect lasts.
    pub const fn ticks(self) -> i32 {
        match self {
            Effect::Magnet | Effect::Fang => seconds(10),
            Effect::Haste => seconds(6),
            Effect::Ghost => seconds(3),
            Effect::Scope => seconds(15),
            Effect::Newborn => seconds(2),
            Effect::Slowed | Effect::ChargeWarning | Effect::VolleyWarning => seconds(3) / 2,
            Effect::Reloading | Effect::Grazing | Effect::Laden => seconds(1),
        }
    }

    fn bit(self) -> u16 {
        1 << self.into_usize()
    }
}

/// The set of effects that are active on a snake, one bit each. Every player can see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects(pub u16);

const _: () = assert!(
    Effect::COUNT <= u16::BITS as usize,
    "`Effects` needs a bit for each effect"
);

impl Effects {
    pub fn has(self, effect: Effect) -> bool {
        self.0 & effect.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn insert(&mut self, effect: Effect) {
        self.0 |= effect.bit();
    }
}
