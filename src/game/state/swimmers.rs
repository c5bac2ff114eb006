//! The snakes of a lobby. They are no runs: nothing that they do is counted or kept.

use crate::arena::{PlayerId, Snake};
use crate::game::{Match, Player};

/// One swimmer is put in this often, since a crowded pond takes long to search.
const SPAWN_PERIOD_TICKS: u32 = 4;

impl Match {
    /// Whether the arena is the pond, and not that of a round.
    pub fn is_in_pond(&self) -> bool {
        self.phase.has_pond(self.kind)
    }

    pub(super) fn swimmer_of(&self, player: PlayerId) -> Option<&Snake> {
        if !self.is_in_pond() {
            return None;
        }
        self.world.snake_of(player)
    }

    /// Gives everyone but the TVs a snake, and takes those of the others out. Bumpers keep a swimmer
    /// off the boundary, and one that gets there all the same is simply put in again.
    pub(super) fn tend_pond(&mut self) {
        if !self.world.now().is_every(SPAWN_PERIOD_TICKS, 0) {
            return;
        }

        let swims = |id: PlayerId| self.player(id).is_some_and(|player| !player.is_tv());
        let strays = self
            .world
            .players()
            .filter(|snake| !snake.owner.player().is_some_and(swims));
        for stray in strays.map(|snake| snake.id).collect::<Vec<_>>() {
            self.world.remove(stray);
        }

        let is_ashore =
            |player: &&Player| !player.is_tv() && self.world.snake_of(player.id).is_none();
        let next = self.players().find(is_ashore).map(|player| player.id);
        if let Some(snake) = next.and_then(|id| self.world.try_spawn_player(id)) {
            self.world.set_bumpers(snake, true);
        }
    }
}
