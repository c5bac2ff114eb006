//! The party mix: its cards, its votes and its points. Also a round that the host gives up.

use super::*;
use crate::arena::{Ball, Pitch, Point, Prize, Senses, Team, TeamCount};
use crate::assets::MIX_ARENAS;
use crate::bounded_text::StageId;

fn playlist(options: HostOptions) -> Playlist {
    let stages = MIX_ARENAS.map(|id| Stage::built_in(id).unwrap());
    Playlist::new(&stages[0], &stages[1..], options)
}

fn series(mode: Mode) -> HostOptions {
    HostOptions {
        rounds: MIX_ROUNDS,
        round_seconds: 2,
        intermission_seconds: 15,
        ..options(mode)
    }
}

/// A series on the arenas of a mix, whose first round is counting down.
fn on_arenas(options: HostOptions, seed: u64) -> (Match, [PlayerId; 3]) {
    let mut game = Match::new(MatchKind::Dedicated, playlist(options), seed, Tick(0));
    let players = ["A", "B", "C"].map(|name| join_and_enter(&mut game, name));
    game.step(MatchInput::StartRound);
    (game, players)
}

fn card_in_play(game: &Match) -> Card {
    Card {
        deal: game.playlist().deal().unwrap(),
        stage: StageId::new(&game.stage().id),
    }
}

/// The cards of a whole mix in which nobody votes.
fn cards_by_chance(options: HostOptions, seed: u64) -> Vec<Card> {
    let (mut game, _) = on_arenas(options, seed);
    let mut cards = Vec::new();
    while !game.is_series_over() {
        play_round(&mut game, &[]);
        cards.push(card_in_play(&game));
    }
    cards
}

#[test]
fn no_mode_comes_twice_in_a_row_and_no_two_rounds_are_alike() {
    let mut first_modes = Vec::new();
    for seed in 0..12 {
        let cards = cards_by_chance(series(Mode::Mix), seed);

        assert_eq!(cards.len(), usize::from(MIX_ROUNDS));
        for (index, card) in cards.iter().enumerate().skip(1) {
            assert_ne!(card.deal.mode, cards[index - 1].deal.mode, "{cards:?}");
            assert!(
                cards[..index]
                    .iter()
                    .all(|earlier| earlier.deal != card.deal),
                "{cards:?}"
            );
        }
        first_modes.push(cards[0].deal.mode);
    }
    assert!(first_modes.iter().any(|&mode| mode != first_modes[0]));
}

#[test]
fn a_mix_keeps_the_host_s_twists_and_teams() {
    let options = HostOptions {
        twists: Twists::default().with(Twist::Slow),
        team_count: Some(TeamCount::Three),
        ..series(Mode::Mix)
    };
    for card in (0..4).flat_map(|seed| cards_by_chance(options, seed)) {
        let dealt = card.deal.laid_over(options);
        assert!(dealt.twists.has(Twist::Slow), "{card:?}");
        assert_eq!(dealt.team_count, options.team_count, "{card:?}");
    }
}

#[test]
fn a_rush_is_dealt_no_twist_that_it_would_make_void() {
    let options = HostOptions {
        twists: Twists::default().with(Twist::Rush),
        ..series(Mode::Mix)
    };
    for card in (0..4).flat_map(|seed| cards_by_chance(options, seed)) {
        assert_ne!(card.deal.twist, Some(Twist::Graze));
    }
}

#[test]
fn the_card_with_the_most_votes_is_played_and_each_player_has_one() {
    for wanted in 0..CARDS_PER_BALLOT as u8 {
        let (mut game, [a, b, c]) = on_arenas(series(Mode::Mix), 1);
        play_round(&mut game, &[]);
        let cards = game.ballot().unwrap().cards.clone();
        let other = (wanted + 1) % CARDS_PER_BALLOT as u8;

        for (player, card) in [
            (a, other),
            (a, other),
            (a, other),
            (b, other),
            (b, wanted),
            (c, wanted),
            (c, 200),
        ] {
            game.step(MatchInput::Vote(player, card));
        }
        // Everyone has voted, so the results need not stay.
        run(&mut game, seconds(4));

        assert!(matches!(phase(&game), Phase::Countdown(_)));
        assert_eq!(card_in_play(&game), cards[usize::from(wanted)]);
        assert!(game.ballot().is_none());
    }
}

#[test]
fn the_last_round_of_a_mix_counts_double() {
    let (mut game, _) = on_arenas(series(Mode::Mix), 1);
    let mut winners_points = Vec::new();
    while !game.is_series_over() {
        play_round(&mut game, &[]);
        let points = game
            .table()
            .players
            .into_iter()
            .filter_map(|row| Some(row.record.last_round?.points));
        winners_points.push(points.max().unwrap());
    }
    assert_eq!(winners_points, [15, 15, 15, 15, 15, 30]);
    assert!(game.ballot().is_none());
}

/// A mix in its second round, whose first was timed and placed A, B and C in that order.
fn after_a_timed_round() -> (Match, [PlayerId; 3]) {
    let mut mixes = (0..).map(|seed| on_arenas(series(Mode::Mix), seed));
    let (mut game, [a, b, c]) = mixes
        .find(|(game, _)| card_in_play(game).deal.mode == Mode::Timed)
        .unwrap();
    play_round(&mut game, &[(a, 900), (b, 500), (c, 200)]);
    run_until(&mut game, |phase| phase == Phase::Running);
    (game, [a, b, c])
}

#[test]
fn the_leader_carries_a_bounty_and_whoever_trails_has_a_shield() {
    let (game, players) = after_a_timed_round();

    let states = players.map(|player| state_of(&game, player));

    assert_eq!(
        states.map(|state| state.catch_up),
        [CatchUp::Bounty, CatchUp::None, CatchUp::Helped]
    );
    assert_eq!(states.map(PlayerState::shields), [0, 0, 1]);
}

#[test]
fn when_the_leader_has_left_the_next_best_carries_the_bounty() {
    let (mut game, [a, b, _]) = after_a_timed_round();

    game.step(MatchInput::Leave(a));
    game.step(MatchInput::RestartRound);

    assert_eq!(state_of(&game, b).catch_up, CatchUp::Bounty);
}

#[test]
fn a_bounty_is_paid_once() {
    let (mut game, [a, b, c]) = after_a_timed_round();

    game.credit_kill(b, a);
    game.credit_kill(c, a);
    run_until(&mut game, |phase| matches!(phase, Phase::Over(_)));

    let beyond_place = |player| {
        let award = game.table().record_of(player).unwrap().last_round.unwrap();
        award.points - [15, 12, 10][usize::from(award.performance.place) - 1]
    };
    assert_eq!([a, b, c].map(beyond_place), [0, BOUNTY_POINTS, 0]);
}

#[test]
fn a_round_that_is_given_up_brings_no_points() {
    for mode in [Mode::Timed, Mode::Mix] {
        for (input, is_another) in [
            (MatchInput::RestartRound, false),
            (MatchInput::SkipRound, true),
        ] {
            let (mut game, [a, ..]) = on_arenas(series(mode), 1);
            run_until(&mut game, |phase| phase == Phase::Running);
            game.set_score(a, 900);
            let before = (game.stage().id.clone(), game.options().mode);

            game.step(input);

            assert!(matches!(phase(&game), Phase::Countdown(_)));
            assert_eq!(game.round_facts().round, 1);
            assert_eq!(game.snake_of(a).unwrap().score, 0);
            assert_eq!(game.stage().id != before.0, is_another);
            assert_eq!(game.options().mode != before.1, is_another && mode.is_mix());
        }
    }
}

#[test]
fn a_new_order_keeps_the_round_and_the_points_and_a_wrong_one_does_nothing() {
    let (mut game, [a, ..]) = on_arenas(series(Mode::Timed), 1);
    play_round(&mut game, &[(a, 900)]);
    let mut ids = MIX_ARENAS.map(StageId::new).to_vec();
    ids.swap(1, 4);

    let before = hash(&game);
    game.step(MatchInput::Reorder(ids[1..].to_vec()));
    assert_eq!(hash(&game), before);

    game.step(MatchInput::Reorder(ids));
    run_until(&mut game, |phase| phase == Phase::Running);
    assert_eq!(game.stage().id, MIX_ARENAS[4]);
    assert_eq!(game.table().record_of(a).unwrap().points, 15);
}

#[test]
fn a_new_order_in_mid_round_goes_on_from_the_stage_in_play() {
    let (mut game, _) = on_arenas(series(Mode::Timed), 1);
    let mut ids = MIX_ARENAS.map(StageId::new).to_vec();
    ids.swap(0, 1);

    game.step(MatchInput::Reorder(ids));
    play_round(&mut game, &[]);
    run_until(&mut game, |phase| phase == Phase::Running);

    assert_eq!(game.stage().id, MIX_ARENAS[2]);
}

#[test]
fn a_new_order_after_the_list_s_last_stage_goes_on_from_that_stage() {
    let options = HostOptions {
        rounds: 20,
        ..series(Mode::Timed)
    };
    let (mut game, _) = on_arenas(options, 1);
    for _ in MIX_ARENAS {
        play_round(&mut game, &[]);
    }
    let mut ids = MIX_ARENAS.map(StageId::new).to_vec();
    ids.rotate_right(1);

    game.step(MatchInput::Reorder(ids));
    run_until(&mut game, |phase| phase == Phase::Running);

    assert_eq!(game.stage().id, MIX_ARENAS[0]);
}

#[test]
fn no_number_of_skips_brings_back_the_mode_just_played() {
    let (mut game, _) = on_arenas(series(Mode::Mix), 1);
    play_round(&mut game, &[]);
    let played = card_in_play(&game).deal.mode;
    run_until(&mut game, |phase| phase == Phase::Running);

    for _ in 0..30 {
        let skipped = card_in_play(&game).deal.mode;
        game.step(MatchInput::SkipRound);
        assert!(![played, skipped].contains(&card_in_play(&game).deal.mode));
    }
}

#[test]
fn a_change_of_stage_does_not_bring_back_the_mode_just_played() {
    let (mut game, _) = on_arenas(series(Mode::Mix), 1);
    play_round(&mut game, &[]);
    let played = card_in_play(&game).deal.mode;

    for _ in 0..10 {
        game.step(MatchInput::StartRound);
        assert_ne!(card_in_play(&game).deal.mode, played);
        let stage = game.playlist().stages()[0].clone();
        game.step(MatchInput::ChangeStage(Box::new(stage)));
    }
}

#[test]
fn a_first_round_has_no_twist_however_often_it_is_skipped() {
    let (mut game, _) = on_arenas(series(Mode::Mix), 1);
    for _ in 0..10 {
        game.step(MatchInput::SkipRound);
        assert_eq!(card_in_play(&game).deal.twist, None);
    }
}

/// The points of each line in the table, after a first round of football that Blue wins.
fn points_after_football(names: &[&str]) -> Vec<u16> {
    let start = |seed| {
        let mut game = Match::new(
            MatchKind::Dedicated,
            playlist(series(Mode::Mix)),
            seed,
            Tick(0),
        );
        for name in names {
            join_and_enter(&mut game, name);
        }
        game.step(MatchInput::StartRound);
        game
    };
    let mut game = (0..)
        .map(start)
        .find(|game| card_in_play(game).deal.mode == Mode::Football)
        .unwrap();

    let at = Pitch::of(game.world().field()).goal_of(Team::Red) - Point::units(1, 0);
    game.world_mut().prize = Some(Prize::Ball(Ball {
        at,
        ..Ball::default()
    }));
    play_round(&mut game, &[]);
    game.table()
        .players
        .iter()
        .map(|row| row.record.points)
        .collect()
}

#[test]
fn the_npcs_in_a_mix_s_teams_take_places_only_from_someone_who_is_alone() {
    assert_eq!(points_after_football(&["A", "B"]), [15, 12]);
    assert_eq!(points_after_football(&["A"]), [15, 15, 15, 8, 8, 8]);
}

#[test]
fn someone_alone_has_npcs_to_beat_in_every_round_and_may_restart_one() {
    let mut game = Match::new(MatchKind::Solo, playlist(series(Mode::Mix)), 1, Tick(0));
    let player = join(&mut game, "A");
    for _ in 0..MIX_ROUNDS {
        game.step(MatchInput::Enter(player));
        let card = card_in_play(&game);
        game.step(MatchInput::Restart);
        game.step(MatchInput::BeginSteering);
        assert_eq!(card_in_play(&game), card);

        play_round(&mut game, &[]);

        assert!(
            game.table()
                .players
                .iter()
                .filter(|row| row.record.last_round.is_some())
                .count()
                > 1,
            "{card:?}"
        );
    }
}
