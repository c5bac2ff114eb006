//! The leaf that the state of a game calls for, whatever the player is doing.

use super::connected_game::ConnectedGame;
use super::node::{ArenaRoute, Visit};
use super::screen::{LobbyView, PlayScreen};
use crate::arena::RoundOutcome;
use crate::game::Phase;
use crate::input::SeatId;

/// The leaf for someone who has no snake, and no death or cleared stage to look at.
pub fn watcher_route(game: &ConnectedGame, visit: Visit) -> ArenaRoute {
    if game.seats.is_tv() {
        ArenaRoute::Tv
    } else if game.stage().options.is_contest() && game.session().has_results() {
        ArenaRoute::Results(visit)
    } else if matches!(game.phase(), Phase::Lobby(_)) && !game.server.is_solo() {
        match game.lobby_view {
            LobbyView::Board => ArenaRoute::Lobby,
            LobbyView::Pond if game.seats.are_several() => ArenaRoute::Split,
            LobbyView::Pond => ArenaRoute::Swim,
        }
    } else if game.needs_split_screen() && !matches!(game.phase(), Phase::Over(_)) {
        ArenaRoute::Split
    } else if game.seats[game.seats.window_seat()].is_flying() {
        ArenaRoute::Flying
    } else {
        ArenaRoute::Watch
    }
}

/// Where the player's birth or death, or the end or start of a round, leads. `None` to stay.
pub fn follow_round(game: &mut ConnectedGame) -> Option<ArenaRoute> {
    if game.seats.are_several() && !game.seats.is_tv() {
        return follow_round_together(game);
    }

    let screen = game.screen();
    let seat = game.seats.window_seat();
    if game.seats[seat].has_snake() {
        let is_playing = matches!(screen, PlayScreen::Play | PlayScreen::Pause);
        return (!is_playing).then_some(ArenaRoute::Play);
    }
    if !game.seats.is_tv()
        && let Some(route) = news_route(game, seat)
    {
        return (route.screen() != screen).then_some(route);
    }

    let route = watcher_route(game, Visit::First);
    let is_plain_watching = route.screen() == PlayScreen::Watch;
    let is_outdated = match screen {
        PlayScreen::Load | PlayScreen::Pause => false,
        PlayScreen::Flying
        | PlayScreen::Lobby
        | PlayScreen::Swim
        | PlayScreen::Watch
        | PlayScreen::Tv
        | PlayScreen::Results => route.screen() != screen,
        PlayScreen::Split => true,
        PlayScreen::Clear => !matches!(game.phase(), Phase::Over(_)),
        PlayScreen::GameOver | PlayScreen::Knockout => !is_plain_watching,
        // After a long silence, a whole new round may have begun without the player.
        PlayScreen::Play => {
            !is_plain_watching
                || game.seats[seat].last_lived_in_earlier_arena()
                || game.session().is_run_undone()
        }
    };
    is_outdated.then_some(route)
}

/// The same for several seats. Births and deaths stay in their own parts, and move only the seat.
fn follow_round_together(game: &mut ConnectedGame) -> Option<ArenaRoute> {
    let screen = game.screen();
    let seat = game.seats.window_seat();
    let is_round_over = matches!(game.phase(), Phase::Over(_));
    if is_round_over
        && let Some(result) = game.seats[seat].events.take_unseen_result()
        && !game.stage().options.is_contest()
    {
        return Some(ArenaRoute::Clear(result, Visit::First));
    }

    let route = watcher_route(game, Visit::First);
    let is_outdated = match screen {
        PlayScreen::Load | PlayScreen::Pause => false,
        PlayScreen::Clear => !is_round_over,
        // The result of a round arrives a moment after its end.
        PlayScreen::Split if route.screen() == PlayScreen::Watch => !is_round_over,
        PlayScreen::Split
        | PlayScreen::Swim
        | PlayScreen::Flying
        | PlayScreen::Lobby
        | PlayScreen::Watch
        | PlayScreen::Tv
        | PlayScreen::Play
        | PlayScreen::Results
        | PlayScreen::GameOver
        | PlayScreen::Knockout => route.screen() != screen,
    };
    is_outdated.then_some(route)
}

/// The leaf for a death, or for the end of a stage, that the player has yet to see.
fn news_route(game: &mut ConnectedGame, seat: SeatId) -> Option<ArenaRoute> {
    let is_contest = game.stage().options.is_contest();
    let is_round_over = matches!(game.phase(), Phase::Over(_));
    if is_round_over && let Some(result) = game.seats[seat].events.take_unseen_result() {
        let is_solo_defeat = game.server.is_solo() && result.outcome != RoundOutcome::Cleared;
        return if is_contest {
            None
        } else if is_solo_defeat {
            Some(ArenaRoute::GameOver(Visit::First))
        } else {
            Some(ArenaRoute::Clear(result, Visit::First))
        };
    }

    if !game.seats[seat].events.take_unseen_death() {
        return None;
    }
    let has_clock = game.stage().rules.time_limit_seconds.is_some() || game.stage().has_places();
    let has_shared_clock = has_clock && game.is_shared();
    if is_contest || has_shared_clock {
        Some(ArenaRoute::Knockout)
    } else {
        Some(ArenaRoute::GameOver(Visit::First))
    }
}
