//! Everyone in order of score, and the summary of the whole arena that each client gets.

use super::Server;
use super::peer::Peer;
use crate::arena::{GoalTracker, Point, SnakeId, World};
use crate::protocol::{Leader, Standing, Standings};
use std::cmp::Reverse;

const LEADERS: usize = 10;
const PLAYERS_A_PAGE: usize = 12;

#[derive(Default)]
pub struct Table {
    /// Best first.
    scores: Vec<(Reverse<u32>, SnakeId)>,
}

impl Table {
    pub fn refresh(&mut self, world: &World) {
        self.scores.clear();
        self.scores
            .extend(world.snakes().map(|snake| (Reverse(snake.score), snake.id)));
        self.scores.sort_unstable();
    }

    /// The snake `step` places after `from`, with players listed before NPCs.
    pub fn next_to_watch(&self, from: Option<SnakeId>, step: i8, world: &World) -> Option<SnakeId> {
        let npcs = self
            .scores
            .iter()
            .filter_map(|&(_, id)| world.snake(id))
            .filter(|snake| snake.owner.player().is_none());
        let order: Vec<SnakeId> = world.players().chain(npcs).map(|snake| snake.id).collect();
        let place = order
            .iter()
            .position(|&id| Some(id) == from)
            .map_or(0, |place| place as i32 + i32::from(step));
        order
            .get(place.checked_rem_euclid(order.len() as i32)? as usize)
            .copied()
    }
}

impl Server {
    /// `turn` counts up, and pages through a long list of players.
    pub(super) fn standings_for(&self, peer: &Peer, turn: usize) -> Standings {
        let living = self
            .table
            .scores
            .iter()
            .filter_map(|&(_, id)| self.world.snake(id));
        let mut leaders: Vec<_> = living
            .take(LEADERS)
            .map(|snake| Leader {
                owner: snake.owner,
                score: snake.score,
                at: coarse(snake.head.at),
            })
            .collect();
        leaders.sort_by_key(|leader| Reverse(leader.score));
        let page = turn % self.peers.len().div_ceil(PLAYERS_A_PAGE);
        let subject = peer.subject.snake().and_then(|id| self.world.snake(id));
        Standings {
            totals: self.world.totals(),
            leaders,
            players: self
                .peers
                .values()
                .skip(page * PLAYERS_A_PAGE)
                .take(PLAYERS_A_PAGE)
                .map(|peer| self.standing_of(peer))
                .collect(),
            place: subject.map(|snake| {
                1 + self
                    .table
                    .scores
                    .partition_point(|&(Reverse(score), _)| score > snake.score)
                    as u16
            }),
            ping_ms: ping_ms(peer),
            beacon: subject
                .and_then(|snake| GoalTracker::beacon(&self.world, snake))
                .map(coarse),
        }
    }

    fn standing_of(&self, peer: &Peer) -> Standing {
        let snake = peer.own_snake().and_then(|id| self.world.snake(id));
        Standing {
            player: peer.id,
            score: snake.map_or(0, |snake| snake.score),
            kills: snake.map_or(0, |snake| snake.kills),
            ping_ms: ping_ms(peer),
            at: snake.map(|snake| coarse(snake.head.at)),
            ready: peer.ready,
        }
    }
}

fn ping_ms(peer: &Peer) -> u16 {
    peer.sent.ping.as_millis().try_into().unwrap_or(u16::MAX)
}

fn coarse(at: Point) -> [i16; 2] {
    let (x, y) = at.to_units();
    [x, y].map(|units| (units / Standings::COARSE_UNITS) as i16)
}
