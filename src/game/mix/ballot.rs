//! The vote on a mix's next round.

use crate::arena::{GameRng, PlayerId};
use crate::game::Card;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const CARDS_PER_BALLOT: usize = 3;

/// The cards on offer, and who wants which.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ballot {
    pub cards: [Card; CARDS_PER_BALLOT],
    /// The index of each voter's card.
    votes: BTreeMap<PlayerId, u8>,
}

impl Ballot {
    pub(super) fn new(cards: [Card; CARDS_PER_BALLOT]) -> Ballot {
        Ballot {
            cards,
            votes: BTreeMap::new(),
        }
    }

    pub fn vote_of(&self, player: PlayerId) -> Option<u8> {
        self.votes.get(&player).copied()
    }

    pub fn votes_for(&self, index: usize) -> usize {
        self.votes
            .values()
            .filter(|&&vote| usize::from(vote) == index)
            .count()
    }

    /// Gives a player's one vote to a card, or with `None` takes it back. Returns whether that is a change.
    pub(in crate::game) fn set_vote(&mut self, player: PlayerId, index: Option<u8>) -> bool {
        match index {
            Some(index) if usize::from(index) >= CARDS_PER_BALLOT => false,
            Some(index) => self.votes.insert(player, index) != Some(index),
            None => self.votes.remove(&player).is_some(),
        }
    }

    /// The card with the most votes. Chance decides between equals, and so also if nobody has voted.
    pub(in crate::game) fn winner(&self, rng: &mut GameRng) -> Card {
        let most = (0..CARDS_PER_BALLOT)
            .map(|index| self.votes_for(index))
            .max();
        let best: Vec<usize> = (0..CARDS_PER_BALLOT)
            .filter(|&index| Some(self.votes_for(index)) == most)
            .collect();
        self.cards[best.choose(rng).copied().unwrap_or(0)].clone()
    }
}
