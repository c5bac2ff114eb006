//! The players who are due a snake, but for whom the field has had no room.

use super::MatchEvent;
use super::player::PlayerList;
use crate::arena::PlayerId;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};

/// The players who wait for room in one round, longest first.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct WaitingPlayers {
    queue: VecDeque<PlayerId>,
    is_reported: bool,
}

impl WaitingPlayers {
    pub fn first(&self) -> Option<PlayerId> {
        self.queue.front().copied()
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.queue.contains(&player)
    }

    /// Whether each is one of `players`, has no snake, and waits only once.
    pub fn is_possible(&self, players: &PlayerList) -> bool {
        let mut seen = BTreeSet::new();
        self.queue.iter().all(|&id| {
            seen.insert(id) && players.get(id).is_some_and(|player| player.snake.is_none())
        })
    }

    /// Puts a player last, unless they are waiting already.
    pub fn add(&mut self, player: PlayerId) {
        if !self.contains(player) {
            self.queue.push_back(player);
        }
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.queue.retain(|&other| other != player);
    }

    /// The event that says that players are waiting, the first time that any are.
    pub fn report_once(&mut self) -> Option<MatchEvent> {
        if self.is_reported || self.queue.is_empty() {
            return None;
        }
        self.is_reported = true;
        let waiting = self.queue.len() as u16;
        Some(MatchEvent::NoRoom { waiting })
    }
}
