//! The arena beyond a client's view: the leaders, every player's score, and the totals.

use crate::arena::{GoalTracker, Snake, SnakeId, World};
use crate::game::{Match, Player, RoundBoard};
use crate::protocol::{CoarsePoint, Leader, MAX_LEADERS, Standing, Standings};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use std::cmp::Reverse;

/// In a crowd, each message of standings lists the next few players.
const PLAYERS_PER_PAGE: usize = 12;

/// All snakes in order of score. Sorting is costly, so this is shared and may be a little stale.
#[derive(Default)]
pub struct Leaderboard {
    /// Best first.
    entries: Vec<LeaderboardEntry>,
    /// The people's places, if the game is a contest.
    pub board: Option<RoundBoard>,
}

struct LeaderboardEntry {
    score: u32,
    snake: SnakeId,
}

impl Leaderboard {
    pub fn refresh(&mut self, game: &Match) {
        self.board = game.options().is_contest().then(|| game.board());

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

    /// The standings for one client. `page` counts up, and goes round the list of players.
    pub fn standings_for(
        &self,
        connection: &ClientConnection,
        page: usize,
        connections: &Connections,
        game: &Match,
    ) -> Standings {
        let world = game.world();
        let page_count = game.players().len().div_ceil(PLAYERS_PER_PAGE);
        let first_player = page % page_count * PLAYERS_PER_PAGE;
        let players = game.players().skip(first_player).take(PLAYERS_PER_PAGE);
        let subject = connection.subject(game).snake();
        let subject = subject.and_then(|id| world.snake(id));
        let goal_target = subject.and_then(|snake| GoalTracker::goal_target(world, snake));

        Standings {
            totals: world.totals(),
            leaders: self.leaders(world),
            players: players
                .map(|player| standing(player, connections, game))
                .collect(),
            place: subject.map(|snake| self.place_of(snake.score)),
            ping_ms: connection.ping_ms(),
            goal_target: goal_target.map(CoarsePoint::near),
        }
    }

    fn living<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Snake> {
        let entries = self.entries.iter();
        entries.filter_map(|entry| world.snake(entry.snake))
    }

    fn leaders(&self, world: &World) -> Vec<Leader> {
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
    fn place_of(&self, score: u32) -> u16 {
        1 + self.entries.partition_point(|entry| entry.score > score) as u16
    }
}

fn standing(player: &Player, connections: &Connections, game: &Match) -> Standing {
    let snake = game.snake_of(player.id);
    let connection = connections.get(player.id);
    Standing {
        player: player.id,
        score: snake.map_or(0, |snake| snake.score),
        kills: snake.map_or(0, |snake| snake.kills),
        ping_ms: connection.map_or(0, ClientConnection::ping_ms),
        at: snake.map(|snake| CoarsePoint::near(snake.head.at)),
    }
}
