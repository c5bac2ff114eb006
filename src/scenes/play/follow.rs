//! The leaf that the state of a game calls for, whatever the player is doing.

use super::connected_game::ConnectedGame;
use super::node::{ArenaRoute, Visit};
use super::screen::PlayScreen;
use crate::arena::RoundOutcome;
use crate::protocol::Phase;

/// The leaf for someone who has no snake, and no death or cleared stage to look at.
pub fn watcher_route(game: &ConnectedGame, visit: Visit) -> ArenaRoute {
    if game.seat.is_tv() {
        ArenaRoute::Tv
    } else if game.stage().options.is_contest() && game.session().has_results() {
        ArenaRoute::Results(visit)
    } else if matches!(game.seat.phase(), Phase::Lobby(_)) && !game.server.is_solo() {
        ArenaRoute::Lobby
    } else {
        ArenaRoute::Watch
    }
}

/// Where the player's birth or death, or the end or start of a round, leads. `None` to stay.
pub fn follow_round(game: &mut ConnectedGame) -> Option<ArenaRoute> {
    let screen = game.seat.screen();
    if game.seat.has_snake() {
        let is_playing = matches!(screen, PlayScreen::Play | PlayScreen::Pause);
        return (!is_playing).then_some(ArenaRoute::Play);
    }
    if !game.seat.is_tv()
        && let Some(route) = news_route(game)
    {
        return (route.screen() != screen).then_some(route);
    }

    let route = watcher_route(game, Visit::First);
    let is_plain_watching = route.screen() == PlayScreen::Watch;
    let is_outdated = match screen {
        PlayScreen::Load | PlayScreen::Pause => false,
        PlayScreen::Lobby | PlayScreen::Watch | PlayScreen::Tv | PlayScreen::Results => {
            route.screen() != screen
        }
        PlayScreen::Clear => !matches!(game.seat.phase(), Phase::Over(_)),
        PlayScreen::GameOver | PlayScreen::Knockout => !is_plain_watching,
        // After a long silence, a whole new round may have begun without the player.
        PlayScreen::Play => !is_plain_watching || game.seat.last_lived_in_earlier_arena(),
    };
    is_outdated.then_some(route)
}

/// The leaf for a death, or for the end of a stage, that the player has yet to see.
fn news_route(game: &mut ConnectedGame) -> Option<ArenaRoute> {
    let is_contest = game.stage().options.is_contest();
    let is_round_over = matches!(game.seat.phase(), Phase::Over(_));
    if is_round_over && let Some(result) = game.seat.events.take_unseen_result() {
        let is_solo_defeat = game.server.is_solo() && result.outcome != RoundOutcome::Cleared;
        return if is_contest {
            None
        } else if is_solo_defeat {
            Some(ArenaRoute::GameOver(Visit::First))
        } else {
            Some(ArenaRoute::Clear(result, Visit::First))
        };
    }

    if !game.seat.events.take_unseen_death() {
        return None;
    }
    let has_shared_clock = game.stage().rules.time_limit_seconds.is_some() && game.is_shared();
    if is_contest || has_shared_clock {
        Some(ArenaRoute::Knockout)
    } else {
        Some(ArenaRoute::GameOver(Visit::First))
    }
}
