//! What a snake carries: a bag of items, and effects that run out.

use super::{Tick, seconds};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const BAG_SLOTS: usize = 12;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Feast,
    Magnet,
    Haste,
    Ghost,
    Scope,
    Fang,
}

impl Item {
    /// The lasting effect of using it. A feast has none: it acts at once.
    pub fn effect(self) -> Option<Effect> {
        match self {
            Item::Feast => None,
            Item::Magnet => Some(Effect::Magnet),
            Item::Haste => Some(Effect::Haste),
            Item::Ghost => Some(Effect::Ghost),
            Item::Scope => Some(Effect::Scope),
            Item::Fang => Some(Effect::Fang),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    Magnet,
    Haste,
    Ghost,
    Scope,
    Fang,
    Slowed,
    Newborn,
    Reloading,
    /// A boss shows that it is about to charge.
    ChargeWarning,
    /// A boss shows that it is about to spit a volley.
    VolleyWarning,
}

impl Effect {
    const ALL: [Effect; 10] = [
        Effect::Magnet,
        Effect::Haste,
        Effect::Ghost,
        Effect::Scope,
        Effect::Fang,
        Effect::Slowed,
        Effect::Newborn,
        Effect::Reloading,
        Effect::ChargeWarning,
        Effect::VolleyWarning,
    ];

    pub fn ticks(self) -> i32 {
        match self {
            Effect::Magnet | Effect::Fang => seconds(10),
            Effect::Haste => seconds(6),
            Effect::Ghost => seconds(3),
            Effect::Scope => seconds(15),
            Effect::Newborn => seconds(2),
            Effect::Slowed | Effect::ChargeWarning | Effect::VolleyWarning => seconds(3) / 2,
            Effect::Reloading => seconds(1),
        }
    }
}

/// The set of effects in force, which everyone can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects(pub u16);

impl Effects {
    pub fn has(self, effect: Effect) -> bool {
        self.0 & (1 << effect as u16) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The part of a snake that only its driver knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    /// Filled from the front, without gaps.
    bag: [Option<Item>; BAG_SLOTS],
    ends: [Option<Tick>; Effect::ALL.len()],
}

impl Inventory {
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.bag.into_iter().flatten()
    }

    /// False when the bag is full.
    pub fn add(&mut self, item: Item) -> bool {
        let free = self.bag.iter_mut().find(|place| place.is_none());
        free.map(|place| *place = Some(item)).is_some()
    }

    /// False when the bag holds no such item.
    pub fn take(&mut self, item: Item) -> bool {
        let Some(place) = self.bag.iter().position(|&held| held == Some(item)) else {
            return false;
        };
        self.bag[place] = None;
        self.bag[place..].rotate_left(1);
        true
    }

    pub fn start(&mut self, effect: Effect, now: Tick) {
        self.ends[effect as usize] = Some(now + effect.ticks());
    }

    pub fn ticks_left(&self, effect: Effect, now: Tick) -> Option<i32> {
        self.ends[effect as usize]
            .map(|end| end.since(now))
            .filter(|&left| left > 0)
    }

    /// Forgets the effects that have run out, and returns the others.
    pub fn expire(&mut self, now: Tick) -> Effects {
        let mut active = Effects::default();
        for effect in Effect::ALL {
            match self.ticks_left(effect, now) {
                Some(_) => active.0 |= 1 << effect as u16,
                None => self.ends[effect as usize] = None,
            }
        }
        active
    }
}
