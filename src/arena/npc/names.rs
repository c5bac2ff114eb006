//! Hands out the numbers that name NPCs, so that no two living ones share a name while one is free.

use crate::arena::{GameRng, Owner};
use rand::RngExt;

const NAME_COUNT: usize = u8::MAX as usize + 1;

/// How many living NPCs, escorts included, bear each name.
pub struct NpcNames {
    bearers: Vec<u16>,
}

impl NpcNames {
    pub fn new() -> NpcNames {
        NpcNames {
            bearers: vec![0; NAME_COUNT],
        }
    }

    /// One of the names with the fewest bearers.
    pub fn pick(&self, rng: &mut GameRng) -> u8 {
        let first: u8 = rng.random();
        (0..=u8::MAX)
            .map(|offset| first.wrapping_add(offset))
            .min_by_key(|&name| self.bearers[usize::from(name)])
            .unwrap_or(first)
    }

    pub fn note_spawn(&mut self, owner: Owner) {
        if let Some(bearers) = self.bearers_mut(owner) {
            *bearers += 1;
        }
    }

    pub fn note_despawn(&mut self, owner: Owner) {
        if let Some(bearers) = self.bearers_mut(owner) {
            *bearers -= 1;
        }
    }

    fn bearers_mut(&mut self, owner: Owner) -> Option<&mut u16> {
        match owner {
            Owner::Npc(name, _) | Owner::Escort(name) | Owner::Challenger(name, _) => {
                self.bearers.get_mut(usize::from(name))
            }
            Owner::Player(_) | Owner::Boss => None,
        }
    }
}
