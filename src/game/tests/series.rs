//! Points, ties, latecomers and leavers over the rounds of a series.

use super::*;
use crate::arena::{Team, TeamCount};
use crate::game::{Handicap, MAX_DEPARTED_PLAYERS, SeriesRecord};

fn series_options(rounds: u8) -> HostOptions {
    HostOptions {
        rounds,
        round_seconds: 2,
        intermission_seconds: 4,
        ..options(Mode::Timed)
    }
}

fn record(game: &Match, player: PlayerId) -> SeriesRecord {
    game.table().record_of(player).unwrap()
}

fn names_and_points(game: &Match) -> Vec<String> {
    let rows = game.table().players.into_iter();
    rows.map(|row| format!("{} {}", row.profile.name, row.record.points))
        .collect()
}

#[test]
fn points_add_up_by_place_and_the_table_shows_who_moved() {
    let (mut game, [a, b, c]) = started(series_options(3), ["A", "B", "C"]);
    play_round(&mut game, &[(a, 300), (b, 200), (c, 100)]);
    assert_eq!(names_and_points(&game), ["A 15", "B 12", "C 10"]);
    assert_eq!(record(&game, a).place_before, None);

    play_round(&mut game, &[(a, 100), (b, 300), (c, 200)]);
    assert_eq!(names_and_points(&game), ["B 27", "A 25", "C 22"]);
    assert_eq!(record(&game, b).place_before, Some(2));
    assert_eq!(record(&game, b).last_round.unwrap().points, 15);
    assert!(!game.is_series_over());
}

#[test]
fn equals_in_a_round_share_its_points_and_the_win() {
    let (mut game, [a, b, c]) = started(series_options(2), ["A", "B", "C"]);
    play_round(&mut game, &[(a, 200), (b, 200), (c, 100)]);
    assert_eq!(names_and_points(&game), ["A 15", "B 15", "C 10"]);
    assert_eq!([a, b, c].map(|one| record(&game, one).place), [1, 1, 3]);
    assert_eq!([a, b, c].map(|one| record(&game, one).wins), [1, 1, 0]);
}

#[test]
fn a_tie_on_points_and_wins_goes_to_the_higher_total_score() {
    let (mut game, [a, b]) = started(series_options(2), ["A", "B"]);
    play_round(&mut game, &[(a, 200), (b, 100)]);
    play_round(&mut game, &[(a, 100), (b, 900)]);
    assert_eq!(names_and_points(&game), ["B 27", "A 27"]);
    assert_eq!(record(&game, a).place, 2);
}

#[test]
fn team_mates_get_their_team_s_points_and_stay_together() {
    let options = HostOptions {
        team_count: Some(TeamCount::Two),
        ..series_options(3)
    };
    let (mut game, [a, b, c, d]) = started(options, ["A", "B", "C", "D"]);
    play_round(&mut game, &[(a, 900), (b, 600), (c, 100), (d, 500)]);
    assert_eq!(names_and_points(&game), ["B 15", "D 15", "A 12", "C 12"]);
    assert_eq!(game.table().teams[0].team, Team::Blue);

    game.step(MatchInput::Leave(a));
    game.step(MatchInput::Leave(c));
    let latecomer = join_and_enter(&mut game, "E");
    run_until(&mut game, |phase| phase == Phase::Running);
    assert_eq!(state_of(&game, d).team, Some(Team::Blue));
    assert_eq!(state_of(&game, latecomer).team, Some(Team::Red));
}

#[test]
fn a_latecomer_starts_from_nothing() {
    let (mut game, [a]) = started(series_options(3), ["A"]);
    play_round(&mut game, &[(a, 100)]);
    let late = join_and_enter(&mut game, "B");
    assert_eq!(names_and_points(&game), ["A 15", "B 0"]);
    play_round(&mut game, &[(a, 100), (late, 200)]);
    assert_eq!(names_and_points(&game), ["A 27", "B 15"]);
}

#[test]
fn someone_who_comes_back_with_their_token_keeps_points_and_handicap() {
    let (mut game, [a, b]) = started(series_options(3), ["Aoi", "B"]);
    game.step(MatchInput::SetHandicap(a, Handicap::Small));
    play_round(&mut game, &[(a, 200), (b, 100)]);
    game.step(MatchInput::Leave(a));
    play_round(&mut game, &[(b, 100)]);
    assert_eq!(names_and_points(&game), ["B 27", "Aoi 15"]);

    let back = join_as(&mut game, "ＡＯＩ", "Aoi");
    assert!(state_of(&game, back).is_ready());
    assert_eq!(record(&game, back).points, 15);
    assert_eq!(state_of(&game, back).handicap, Handicap::Small);
    assert_eq!(game.table().players.len(), 2);
}

#[test]
fn a_name_alone_claims_nothing_and_is_kept_for_its_owner() {
    let (mut game, [a, b]) = started(series_options(3), ["A", "B"]);
    play_round(&mut game, &[(a, 200), (b, 100)]);
    game.step(MatchInput::Leave(a));

    let impostor = join_as(&mut game, "A", "someone else");
    let back = join(&mut game, "A");

    assert_eq!(game.player(impostor).unwrap().profile.name.as_str(), "A 2");
    assert_eq!(game.table().record_of(impostor), None);
    assert_eq!(game.player(back).unwrap().profile.name.as_str(), "A");
    assert_eq!(record(&game, back).points, 15);
}

#[test]
fn someone_who_comes_back_has_their_old_name_unless_they_have_chosen_another() {
    let made_up = crate::assets::generated_name(7);
    for (asked, expected) in [(made_up.as_str(), "A 15"), ("", "A 15"), ("Ann", "Ann 15")] {
        let (mut game, [a, b]) = started(series_options(3), ["A", "B"]);
        play_round(&mut game, &[(a, 200), (b, 100)]);
        game.step(MatchInput::Leave(a));

        join_as(&mut game, asked, "A");

        assert_eq!(names_and_points(&game), [expected, "B 12"]);
    }
}

#[test]
fn two_leavers_with_one_token_each_get_their_own_points() {
    let (mut game, [a]) = started(series_options(3), ["A"]);
    let twin = join_as(&mut game, "B", "A");
    game.step(MatchInput::Enter(twin));
    play_round(&mut game, &[(a, 200), (twin, 100)]);
    game.step(MatchInput::Leave(a));
    game.step(MatchInput::Leave(twin));

    let twin = join_as(&mut game, "B", "A");

    assert_eq!(record(&game, twin).points, 12);
}

#[test]
fn someone_who_comes_back_within_the_round_keeps_its_score() {
    let (mut game, [a, b]) = started(series_options(2), ["A", "B"]);
    run_until(&mut game, |phase| phase == Phase::Running);
    game.set_score(a, 500);
    game.step(MatchInput::Leave(a));
    join_and_enter(&mut game, "A");
    play_round(&mut game, &[(b, 100)]);
    assert_eq!(names_and_points(&game), ["A 15", "B 12"]);
}

#[test]
fn a_player_cannot_take_a_leaver_s_points_by_renaming() {
    let (mut game, [a, b]) = started(series_options(3), ["A", "B"]);
    play_round(&mut game, &[(a, 200), (b, 100)]);
    game.step(MatchInput::Leave(a));
    let profile = Profile {
        name: Name::new("A"),
        skin: 0,
        custom_skin: None,
    };
    game.step(MatchInput::SetProfile(b, profile));
    assert_eq!(names_and_points(&game), ["A 15", "A 2 12"]);
}

#[test]
fn passers_by_do_not_push_out_a_leaver_with_points() {
    let (mut game, [a, _]) = started(series_options(3), ["A", "B"]);
    play_round(&mut game, &[(a, 200)]);
    game.step(MatchInput::Leave(a));
    for number in 0..2 * MAX_DEPARTED_PLAYERS {
        let passer_by = join(&mut game, &format!("P{number}"));
        game.step(MatchInput::Leave(passer_by));
    }
    let back = join(&mut game, "A");
    assert_eq!(record(&game, back).points, 15);
}

#[test]
fn a_series_waits_for_a_room_that_has_emptied_but_not_for_ever() {
    let (mut game, [a]) = started(series_options(3), ["A"]);
    play_round(&mut game, &[(a, 200)]);
    run_until(&mut game, |phase| phase == Phase::Running);
    game.step(MatchInput::Leave(a));
    run_until(&mut game, |phase| matches!(phase, Phase::Lobby(_)));
    assert_eq!(game.round_state(Subject::default()).round, 2);

    for _ in 0..seconds(600) {
        game.step(MatchInput::AdvanceTimer);
    }
    assert_eq!(game.round_state(Subject::default()).round, 1);
}

#[test]
fn the_podium_stays_for_half_a_minute_and_then_a_new_series_gathers() {
    let (mut game, [a]) = started(series_options(2), ["A"]);
    play_round(&mut game, &[]);
    assert_eq!(phase(&game), Phase::Over(Some(4)));
    play_round(&mut game, &[]);
    assert_eq!(phase(&game), Phase::Over(Some(30)));
    assert!(!state_of(&game, a).is_ready());

    run(&mut game, seconds(30));
    assert_eq!(phase(&game), Phase::Lobby(None));
    assert_eq!(game.table().players, []);
}

#[test]
fn rounds_go_through_the_playlist_and_a_new_series_starts_from_its_top() {
    let [first, second] = ["meadow", "orchard"].map(|id| Stage::built_in(id).unwrap());
    let playlist = Playlist::new(&first, &[second], series_options(3));
    let mut game = Match::new(MatchKind::Dedicated, playlist, 1, Tick(0));
    join_and_enter(&mut game, "A");

    let rounds = [(); 3].map(|()| {
        play_round(&mut game, &[]);
        format!("{} {}", game.stage().id, game.table().next_stage)
    });
    let expected = ["meadow orchard", "orchard meadow", "meadow meadow"];
    assert_eq!(rounds, expected);
}

#[test]
fn a_change_of_stage_keeps_the_points_and_a_change_of_rules_does_not() {
    let (mut game, [a]) = started(series_options(3), ["A"]);
    play_round(&mut game, &[]);
    let stage = MatchStage::new(&Stage::built_in("orchard").unwrap(), game.options());
    game.step(MatchInput::ChangeStage(Box::new(stage)));
    assert_eq!(record(&game, a).points, 15);
    assert_eq!(game.round_state(Subject::default()).round, 2);

    game.step(MatchInput::ChangeRules(Box::new(game.playlist().clone())));
    assert_eq!(record(&game, a).points, 0);
}

#[test]
fn forbidding_tvs_turns_a_guest_s_tv_into_a_watcher() {
    let (mut game, [tv]) = started(series_options(1), ["TV"]);
    game.step(MatchInput::SetRole(tv, Role::Tv));
    let options = HostOptions {
        guest_tvs: false,
        ..*game.options()
    };
    game.step(MatchInput::ChangeRules(Box::new(bare_stage(options))));
    assert_eq!(state_of(&game, tv).role, Role::Player);
}

#[test]
fn a_spell_as_a_tv_does_not_change_a_player_s_team() {
    let options = HostOptions {
        team_count: Some(TeamCount::Two),
        ..series_options(3)
    };
    let (mut game, [a, ..]) = started(options, ["A", "B", "C"]);
    game.step(MatchInput::MoveToTeam(a, Team::Blue));
    game.step(MatchInput::SetRole(a, Role::Tv));
    game.step(MatchInput::SetRole(a, Role::Player));
    assert_eq!(state_of(&game, a).team, Some(Team::Blue));
}

#[test]
fn a_last_standing_round_ends_when_the_only_rival_leaves() {
    let mut game = new_match(MatchKind::Dedicated, "endless-small", Mode::LastStanding);
    let [_, leaver] = ["A", "B"].map(|name| join_and_enter(&mut game, name));
    run_until(&mut game, |phase| phase == Phase::Running);
    game.step(MatchInput::Leave(leaver));
    run(&mut game, 1);
    assert_eq!(names_and_points(&game), ["A 15"]);
}
