//! The arena beyond a client's view: the leaders, every player's score, and the totals.

use super::leaderboard::Leaderboard;
use crate::arena::GoalTracker;
use crate::game::{Match, Player};
use crate::protocol::{CoarsePoint, Standing, Standings};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use web_time::Instant;

/// In a crowd, each message of standings lists the next few players.
const PLAYERS_PER_PAGE: usize = 12;

/// The standings for one client. `page` counts up, and goes round the list of players.
pub fn standings_for(
    leaderboard: &Leaderboard,
    connection: &ClientConnection,
    page: usize,
    connections: &Connections,
    game: &Match,
    now: Instant,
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
        leaders: leaderboard.leaders(world),
        players: players
            .map(|player| standing(player, connections, game, now))
            .collect(),
        place: subject.map(|snake| leaderboard.place_of(snake.score)),
        ping_ms: connection.ping_ms(now),
        goal_target: goal_target.map(CoarsePoint::near),
    }
}

fn standing(player: &Player, connections: &Connections, game: &Match, now: Instant) -> Standing {
    let snake = game.snake_of(player.id);
    let connection = connections.get(player.id);
    Standing {
        player: player.id,
        score: snake.map_or(0, |snake| snake.score),
        kills: snake.map_or(0, |snake| snake.kills),
        ping_ms: connection.map_or(0, |one| one.ping_ms(now)),
        at: snake.map(|snake| CoarsePoint::near(snake.head.at)),
    }
}
