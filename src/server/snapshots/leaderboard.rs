//! All snakes in order of score, for the standings and for a watcher's choice of snake.

use crate::arena::{Snake, SnakeId, World};
use crate::game::{Match, RoundBoard};
use crate::protocol::{CoarsePoint, Leader, MAX_LEADERS};
use std::cmp::Reverse;

/// All snakes in order of score. Sorting is costly, so this is shared and may be a little stale.
#[derive(Default)]
pub struct Leaderboard {
    /// Best first.
    entries: Vec<LeaderboardEntry>,
    /// The people's places, if the game is a contest or a race.
    pub board: Option<RoundBoard>,
}

impl Leaderboard {
    pub fn refresh(&mut self, game: &Match) {
        let terms = game.options().mode.terms(&game.stage().rules);
        self.board = terms.has_places(game.options()).then(|| game.board());

        self.entries.clear();
        for snake in game.world().snakes() {
            self.entries.push(LeaderboardEntry {
                score: snake.score,
                snake: snake.id,
            });
        }
        self.entries
            .sort_unstable_by_key(|entry| (Reverse(entry.score), entry.snake));
    }

    /// The snake `step` places after `from`, with players listed before NPCs. Without `from`, the
    /// first.
    pub fn next_to_watch(&self, from: Option<SnakeId>, step: i8, world: &World) -> Option<SnakeId> {
        let npcs = self
            .living(world)
            .filter(|snake| snake.owner.player().is_none());
        let order: Vec<SnakeId> = world.players().chain(npcs).map(|snake| snake.id).collect();
        let index = match order.iter().position(|&id| Some(id) == from) {
            Some(index) => index as i32 + i32::from(step),
            None => 0,
        };
        let wrapped_index = index.checked_rem_euclid(order.len() as i32)?;
        Some(order[wrapped_index as usize])
    }

    fn living<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Snake> {
        let entries = self.entries.iter();
        entries.filter_map(|entry| world.snake(entry.snake))
    }

    pub fn leaders(&self, world: &World) -> Vec<Leader> {
        let best = self.living(world).take(MAX_LEADERS);
        let mut leaders: Vec<Leader> = best
            .map(|snake| Leader {
                owner: snake.owner,
                score: snake.score,
                at: CoarsePoint::near(snake.head.at),
            })
            .collect();
        // Scores have changed since the last refresh.
        leaders.sort_by_key(|leader| Reverse(leader.score));
        leaders
    }

    /// The place that a score earns, counted from one.
    pub fn place_of(&self, score: u32) -> u16 {
        1 + self.entries.partition_point(|entry| entry.score > score) as u16
    }
}

struct LeaderboardEntry {
    score: u32,
    snake: SnakeId,
}
