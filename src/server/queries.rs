//! What a server tells of itself: its entry in the list of games, its status, and who may join.

use super::ServerConfig;
use super::bans::BanList;
use crate::arena::Snake;
use crate::game::{Match, Player};
use crate::protocol::{GameAccess, Nonce, PlayerStatus, ServerInfo, ServerStatus};

/// As many as fit in one datagram, with the longest names.
const PLAYERS_PER_STATUS_PAGE: usize = 9;

pub fn server_info(server_id: Nonce, config: &ServerConfig, game: &Match) -> ServerInfo {
    ServerInfo {
        server_id,
        name: config.name.clone(),
        stage: game.stage().id.clone().into(),
        players: game.players().len() as u16,
        max_players: config.max_players,
        locked: config.passwords.game.is_set(),
    }
}

pub fn game_access(is_admin: bool, config: &ServerConfig, bans: &BanList) -> GameAccess {
    let banned = if is_admin {
        bans.names().cloned().collect()
    } else {
        Vec::new()
    };
    GameAccess {
        is_admin,
        has_admin_password: config.passwords.admin.is_set(),
        max_players: config.max_players,
        banned,
    }
}

/// The status, with one page of the players in the arena. A locked game names none of them.
pub fn server_status(info: ServerInfo, first_player: u16, game: &Match) -> ServerStatus {
    let world = game.world();
    let in_arena: Vec<(&Player, &Snake)> = game
        .players()
        .filter_map(|player| Some((player, world.snake_of(player.id)?)))
        .collect();
    let page_size = if info.locked {
        0
    } else {
        PLAYERS_PER_STATUS_PAGE
    };
    let page = in_arena.iter().skip(first_player.into()).take(page_size);

    ServerStatus {
        info,
        tick: world.now(),
        paused: !game.is_ticking(),
        totals: world.totals(),
        watchers: (game.players().len() - in_arena.len()) as u16,
        first_player,
        players: page
            .map(|(player, snake)| player_status(player, snake))
            .collect(),
    }
}

fn player_status(player: &Player, snake: &Snake) -> PlayerStatus {
    let (x, y) = snake.head.at.to_units();
    PlayerStatus {
        name: player.profile.name.clone(),
        score: snake.score,
        kills: snake.kills,
        length: snake.head.segments,
        x,
        y,
    }
}
