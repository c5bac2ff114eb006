//! What a server tells of itself: its entry in the list of games, its status, and who may join.

use super::bans::BanList;
use crate::arena::{PlayerId, Snake};
use crate::game::{Match, Player, Role, SeriesTable};
use crate::protocol::{
    BallotMessage, GameAccess, Nonce, OfferedCard, OfferedSite, PlayerStatus, SeriesStatus,
    ServerInfo, ServerStatus, StandingStatus, StatusEntry, TeamStatus, encoded_size,
};
use crate::server::ServerConfig;

/// What the rest of a status leaves of a datagram, with the longest names but for the stage's.
const STATUS_PAGE_BYTES: usize = 780;

pub fn server_info(server_id: Nonce, config: &ServerConfig, game: &Match) -> ServerInfo {
    ServerInfo {
        server_id,
        name: config.name.clone(),
        stage: game.stage().id.clone().into(),
        players: game.count_of(Role::Player) as u16,
        max_players: config.max_players,
        locked: config.passwords.game.is_set(),
        stage_name: Box::new(game.stage().identity.name.clone()),
    }
}

pub fn game_access(
    is_admin: bool,
    game: &Match,
    config: &ServerConfig,
    bans: &BanList,
    site: Option<OfferedSite>,
) -> GameAccess {
    let banned = if is_admin {
        bans.names().cloned().collect()
    } else {
        Vec::new()
    };
    GameAccess {
        is_admin,
        has_password: config.passwords.game.is_set(),
        has_admin_password: config.passwords.admin.is_set(),
        max_players: config.max_players,
        allows_bumpers: game.options().allows_bumpers,
        banned,
        site,
    }
}

/// The vote that is open, as one player is shown it.
pub fn ballot_for(player: PlayerId, game: &Match) -> Option<Box<BallotMessage>> {
    let ballot = game.ballot()?;
    let playlist = game.playlist();
    let cards = std::array::from_fn(|index| {
        let card = &ballot.cards[index];
        let stage = &playlist.stages()[playlist.index_of(&card.stage).unwrap_or(0)];
        OfferedCard {
            deal: card.deal,
            stage_name: stage.identity.name.clone(),
            votes: ballot.votes_for(index) as u16,
        }
    });
    Some(Box::new(BallotMessage {
        cards,
        own_vote: ballot.vote_of(player),
    }))
}

/// The status, with the page of entries that starts at `first_entry`. With `None` it names nobody.
pub fn server_status(info: ServerInfo, first_entry: Option<u16>, game: &Match) -> ServerStatus {
    let world = game.world();
    let table = game.table();
    let mut in_arena = Vec::new();
    if !game.is_in_pond() {
        in_arena.extend(
            game.players()
                .filter_map(|player| Some(player_status(player, world.snake_of(player.id)?))),
        );
    }
    let watchers = (game.players().len() - in_arena.len()) as u16;

    let players = in_arena.into_iter().map(StatusEntry::Player);
    let page_bytes = STATUS_PAGE_BYTES - encoded_size(&info.stage_name);
    let entries = match first_entry {
        Some(first) => one_page(
            players.chain(standings(&table)).skip(first.into()),
            page_bytes,
        ),
        None => Vec::new(),
    };
    ServerStatus {
        info,
        tick: world.now(),
        paused: !game.is_ticking(),
        totals: world.totals(),
        watchers,
        series: series_status(&table, game),
        first_entry: first_entry.unwrap_or(0),
        entries,
    }
}

fn one_page(entries: impl Iterator<Item = StatusEntry>, page_bytes: usize) -> Vec<StatusEntry> {
    let mut bytes = 0;
    let fitting = entries.take_while(|entry| {
        bytes += encoded_size(entry);
        bytes <= page_bytes
    });
    fitting.collect()
}

fn series_status(table: &SeriesTable, game: &Match) -> SeriesStatus {
    let facts = game.round_facts();
    let teams = table.teams.iter().map(|row| TeamStatus {
        team: row.team,
        points: row.record.points,
        wins: row.record.wins,
    });
    SeriesStatus {
        mode: game.playlist().options().mode,
        phase: facts.phase,
        round: facts.round,
        rounds: facts.options.rounds,
        seconds_left: facts.seconds_left(game.world().elapsed_ticks()),
        teams: teams.collect(),
    }
}

fn standings(table: &SeriesTable) -> impl Iterator<Item = StatusEntry> {
    table.players.iter().map(|row| {
        StatusEntry::Standing(StandingStatus {
            name: row.profile.name.clone(),
            team: row.team,
            points: row.record.points,
            wins: row.record.wins,
        })
    })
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
        team: player.state.team,
        bumpers: player.state.has_bumpers(),
    }
}
