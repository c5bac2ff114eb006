//! The awards at the end of a series.

use super::*;

fn two_rounds() -> HostOptions {
    HostOptions {
        rounds: 2,
        round_seconds: 2,
        ..options(Mode::Timed)
    }
}

fn award(game: &Match, player: PlayerId) -> Option<Award> {
    let mut rows = game.table().players.into_iter();
    rows.find(|row| row.player == Some(player))?.award
}

#[test]
fn everyone_has_an_award_once_the_series_is_over() {
    let names: [String; 40] = std::array::from_fn(|number| number.to_string());
    let (mut game, players) = started(two_rounds(), names.each_ref().map(String::as_str));

    play_round(&mut game, &[]);
    assert!(players.iter().all(|&player| award(&game, player).is_none()));

    play_round(&mut game, &[]);
    assert!(players.iter().all(|&player| award(&game, player).is_some()));
}

#[test]
fn a_comeback_and_a_nemesis_are_told_with_their_numbers() {
    let (mut game, [a, b, c]) = started(
        HostOptions {
            rounds: 3,
            ..two_rounds()
        },
        ["A", "B", "C"],
    );
    play_round(&mut game, &[(a, 300), (b, 200), (c, 100)]);
    for _ in 0..2 {
        run_until(&mut game, |phase| phase == Phase::Running);
        game.credit_kill(b, a);
        play_round(&mut game, &[(a, 100), (b, 200), (c, 300)]);
    }

    let comeback = Award {
        kind: AwardKind::Comeback,
        number: 2,
        victim: None,
    };
    let nemesis = Award {
        kind: AwardKind::Nemesis,
        number: 2,
        victim: Some(Name::new("A")),
    };
    assert_eq!(award(&game, c), Some(comeback));
    assert_eq!(award(&game, b), Some(nemesis));
}

#[test]
fn a_record_goes_to_nobody_if_its_holder_has_another_award() {
    let (mut game, [a, b]) = started(two_rounds(), ["A", "B"]);
    play_round(&mut game, &[(a, 100), (b, 200)]);
    play_round(&mut game, &[(a, 900), (b, 200)]);

    // A has eaten the most, but the comeback is the better story.
    assert_eq!(award(&game, a).unwrap().kind, AwardKind::Comeback);
    assert_ne!(award(&game, b).unwrap().kind, AwardKind::BigEater);
}

#[test]
fn a_new_series_forgets_what_was_done_in_the_last() {
    let (mut game, [a, b]) = started(
        HostOptions {
            rounds: 1,
            ..two_rounds()
        },
        ["A", "B"],
    );
    run_until(&mut game, |phase| phase == Phase::Running);
    game.credit_kill(b, a);
    play_round(&mut game, &[]);

    run_until(&mut game, |phase| phase == Phase::Running);
    game.credit_kill(b, a);
    play_round(&mut game, &[]);

    assert_ne!(award(&game, b).unwrap().kind, AwardKind::Nemesis);
}

#[test]
fn a_round_that_is_given_up_earns_no_award() {
    let (mut game, [a, b]) = started(
        HostOptions {
            rounds: 1,
            ..two_rounds()
        },
        ["A", "B"],
    );
    run_until(&mut game, |phase| phase == Phase::Running);
    game.credit_kill(b, a);
    game.credit_kill(b, a);

    game.step(MatchInput::RestartRound);
    play_round(&mut game, &[]);

    assert_ne!(award(&game, b).unwrap().kind, AwardKind::Nemesis);
}

#[test]
fn coming_back_changes_no_award() {
    let (mut game, [a, b]) = started(two_rounds(), ["A", "B"]);
    game.credit_kill(b, a);
    play_round(&mut game, &[]);
    game.step(MatchInput::Leave(a));
    let a = join(&mut game, "A");
    run_until(&mut game, |phase| phase == Phase::Running);
    game.credit_kill(b, a);
    play_round(&mut game, &[]);
    let on_podium = [a, b].map(|player| award(&game, player));
    assert_eq!(award(&game, b).unwrap().kind, AwardKind::Nemesis);

    game.step(MatchInput::Leave(a));
    let a = join(&mut game, "A");

    assert_eq!([a, b].map(|player| award(&game, player)), on_podium);
}

#[test]
fn the_longest_snake_is_as_long_as_it_ever_was() {
    let options = HostOptions {
        rounds: 1,
        round_seconds: 5,
        twists: Twists::default().with(Twist::Giants),
        ..two_rounds()
    };
    let (mut game, [a]) = started(options, ["A"]);
    run_until(&mut game, |phase| phase == Phase::Running);
    let at_start = game.snake_of(a).unwrap().head;

    let steer = Steer {
        boost: true,
        ..at_start.steer
    };
    let order = Order::Drive(Input {
        steer,
        attack: false,
    });
    game.step(MatchInput::Tick(vec![PlayerOrder { player: a, order }]));
    run(&mut game, seconds(4));
    assert!(game.snake_of(a).unwrap().head.segments < at_start.segments);
    play_round(&mut game, &[]);

    let longest = award(&game, a).unwrap();
    assert_eq!(
        (longest.kind, longest.number),
        (AwardKind::Longest, at_start.segments.into())
    );
}

#[test]
fn someone_who_is_placed_against_npcs_claims_no_record() {
    let one_round = HostOptions {
        round_seconds: 2,
        ..options(Mode::Crown)
    };
    let mut game = match_with(MatchKind::Hosted, "endless-small", one_round);
    let player = join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);

    play_round(&mut game, &[]);

    // Each NPC starts just as long.
    assert_eq!(award(&game, player).unwrap().kind, AwardKind::Grower);
}
