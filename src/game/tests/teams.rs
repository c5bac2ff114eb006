//! Who is put into which team.

use super::*;
use crate::arena::{Team, TeamCount};

fn team_match(count: TeamCount) -> Match {
    let with_teams = HostOptions {
        team_count: Some(count),
        ..options(Mode::Timed)
    };
    match_with(MatchKind::Hosted, "endless-small", with_teams)
}

/// How many snakes each team has.
fn sizes_in_arena(game: &Match) -> Vec<usize> {
    let size = |&team| {
        let snakes = game.world().players();
        snakes.filter(|snake| snake.team == Some(team)).count()
    };
    game.options().teams().iter().map(size).collect()
}

fn enter_many(game: &mut Match, count: usize) -> Vec<PlayerId> {
    (0..count).map(|_| join_and_enter(game, "A")).collect()
}

#[test]
fn teams_differ_by_one_player_at_most() {
    let mut game = team_match(TeamCount::Three);
    enter_many(&mut game, 8);

    game.step(MatchInput::StartRound);

    assert_eq!(sizes_in_arena(&game), [3, 3, 2]);
}

#[test]
fn those_who_only_watch_do_not_count_when_a_round_starts() {
    let mut game = team_match(TeamCount::Two);
    for _ in 0..4 {
        join_and_enter(&mut game, "Player");
        join(&mut game, "Watcher");
    }

    game.step(MatchInput::StartRound);

    assert_eq!(sizes_in_arena(&game), [2, 2]);
}

#[test]
fn a_pick_holds_and_the_others_make_way() {
    let mut game = team_match(TeamCount::Two);
    let players = enter_many(&mut game, 4);
    game.step(MatchInput::ChooseTeam(players[0], Team::Blue));
    game.step(MatchInput::ChooseTeam(players[3], Team::Blue));

    game.step(MatchInput::StartRound);

    assert_eq!(state_of(&game, players[0]).team, Some(Team::Blue));
    assert_eq!(state_of(&game, players[3]).team, Some(Team::Blue));
    assert_eq!(sizes_in_arena(&game), [2, 2]);
}

#[test]
fn picks_may_be_uneven_but_must_leave_an_opponent() {
    for (blue_picks, sizes) in [(3, [1, 3]), (4, [2, 2])] {
        let mut game = team_match(TeamCount::Two);
        let players = enter_many(&mut game, 4);
        for &player in &players[..blue_picks] {
            game.step(MatchInput::ChooseTeam(player, Team::Blue));
        }

        game.step(MatchInput::StartRound);

        assert_eq!(sizes_in_arena(&game), sizes);
    }
}

#[test]
fn a_team_that_the_game_lacks_cannot_be_picked() {
    let mut game = team_match(TeamCount::Two);
    let player = join(&mut game, "A");

    game.step(MatchInput::ChooseTeam(player, Team::Violet));

    assert_eq!(state_of(&game, player).team, Some(Team::Red));
}

#[test]
fn in_a_round_only_the_host_moves_a_player() {
    let mut game = team_match(TeamCount::Two);
    let players = enter_many(&mut game, 4);
    game.step(MatchInput::StartRound);

    game.step(MatchInput::ChooseTeam(players[0], Team::Blue));
    assert_eq!(sizes_in_arena(&game), [2, 2]);

    game.step(MatchInput::MoveToTeam(players[0], Team::Blue));
    assert_eq!(sizes_in_arena(&game), [1, 3]);
}

#[test]
fn a_latecomer_joins_the_smaller_team() {
    let mut game = team_match(TeamCount::Two);
    let players = enter_many(&mut game, 4);
    game.step(MatchInput::StartRound);
    run(&mut game, seconds(4));
    game.step(MatchInput::Leave(players[1]));

    let latecomer = join_and_enter(&mut game, "Late");

    assert_eq!(game.snake_of(latecomer).unwrap().team, Some(Team::Blue));
}
