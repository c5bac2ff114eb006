//! What a snake carries: a bag of items, its shields, and the timers of its effects.

use crate::arena::{Effect, Effects, Item, Tick};
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

/// The number of items that a bag holds.
pub const BAG_SLOTS: usize = 12;

/// A snake's items and effect timers. Only the snake's own player is sent them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    /// Filled from the front, without gaps.
    bag: [Option<Item>; BAG_SLOTS],
    effect_ends: EnumMap<Effect, Option<Tick>>,
    /// How many more crashes into other snakes it survives.
    pub shields: u8,
}

impl Inventory {
    /// The items in the bag, oldest first.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.bag.into_iter().flatten()
    }

    /// Puts an item in the bag. Returns false if the bag is full.
    pub fn add(&mut self, item: Item) -> bool {
        let Some(free_slot) = self.bag.iter_mut().find(|slot| slot.is_none()) else {
            return false;
        };
        *free_slot = Some(item);
        true
    }

    /// Takes one item of this kind out of the bag. Returns false if there is none.
    pub fn take(&mut self, item: Item) -> bool {
        let Some(index) = self.bag.iter().position(|&held| held == Some(item)) else {
            return false;
        };
        self.bag[index] = None;
        self.bag[index..].rotate_left(1);
        true
    }

    /// Sets an effect's timer to its full duration.
    pub fn start(&mut self, effect: Effect, now: Tick) {
        self.effect_ends[effect] = Some(now + effect.ticks());
    }

    /// How much longer an effect lasts, or `None` if it is not active.
    pub fn ticks_left(&self, effect: Effect, now: Tick) -> Option<i32> {
        let ticks_left = self.effect_ends[effect]?.since(now);
        (ticks_left > 0).then_some(ticks_left)
    }

    /// Clears the timers that have run out, and returns the effects that are still active.
    pub fn expire(&mut self, now: Tick) -> Effects {
        let mut active = Effects::default();
        for (effect, end) in &mut self.effect_ends {
            if end.is_some_and(|end| end.since(now) > 0) {
                active.insert(effect);
            } else {
                *end = None;
            }
        }
        active
    }

    /// Whether each timer is still running, and has no longer to go than its effect lasts.
    pub(in crate::arena) fn are_timers_possible(&self, now: Tick) -> bool {
        let mut timers = self.effect_ends.iter();
        timers.all(|(effect, end)| {
            end.is_none_or(|end| (1..=effect.ticks()).contains(&end.since(now)))
        })
    }

    /// The effects that will not have run out by `tick`.
    pub fn effects_at(mut self, tick: Tick) -> Effects {
        self.expire(tick)
    }
}
