//! Keeps every client up to date with each player's role, readiness, team, handicap and bumpers.
//!
//! The states are compared now and then, and only what differs is sent. So a client that changes
//! its own as fast as it can does not flood the others.

use super::connections::Connections;
use crate::arena::PlayerId;
use crate::game::{Match, PlayerState};
use crate::protocol::ServerEvent;
use std::collections::BTreeMap;

/// Each player's state as the clients have been told it.
#[derive(Default)]
pub struct SentPlayerStates(BTreeMap<PlayerId, PlayerState>);

impl SentPlayerStates {
    /// For a new host, which tells each client every state, since it cannot know what they have.
    pub fn of(game: &Match) -> SentPlayerStates {
        SentPlayerStates(
            game.players()
                .map(|player| (player.id, player.state))
                .collect(),
        )
    }

    /// Tells a newcomer what the others have been told.
    pub fn introduce(&self, newcomer: PlayerId, connections: &mut Connections) {
        for (&player, &state) in &self.0 {
            connections.send(newcomer, &ServerEvent::PlayerState(player, state));
        }
    }

    pub fn send_changes(&mut self, game: &Match, connections: &mut Connections) {
        for player in game.players() {
            let sent = self.0.get(&player.id).copied().unwrap_or_default();
            if sent != player.state {
                self.0.insert(player.id, player.state);
                connections.broadcast(&ServerEvent::PlayerState(player.id, player.state));
            }
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }
}
