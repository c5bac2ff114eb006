//! The rules of the lantern, the crown and the ball, and who plays for them.

use super::*;
use crate::arena::{Ball, Effect, Owner, Pitch, Point, Prize, Senses, Team, TeamCount, UNIT};

fn running<const N: usize>(mode: Mode, names: [&str; N]) -> (Match, [PlayerId; N]) {
    let (mut game, players) = started(
        HostOptions {
            round_seconds: 120,
            ..options(mode)
        },
        names,
    );
    run_until(&mut game, |phase| phase == Phase::Running);
    (game, players)
}

fn prize(game: &Match) -> Prize {
    game.world().prize.unwrap()
}

fn score(game: &Match, player: PlayerId) -> u32 {
    let mut lines = game.board().players.into_iter();
    lines
        .find(|line| line.player == player)
        .unwrap()
        .performance
        .score
}

fn feats(events: &[MatchEvent]) -> Vec<Feat> {
    let mut feats = Vec::new();
    for event in events {
        if let MatchEvent::Feat(feat) = *event {
            feats.push(feat);
        }
    }
    feats
}

fn toward_prize(game: &Match, head: &Head) -> Angle {
    (prize(game).at() - head.at).angle()
}

/// Comes to the prize, and circles it.
fn round_prize(game: &Match, head: &Head) -> Angle {
    let is_near = prize(game).at().is_within(110 * UNIT, head.at);
    toward_prize(game, head).turned(if is_near { Angle::QUARTER_TURN } else { 0 })
}

#[test]
fn a_coil_holds_the_lantern_and_a_body_that_passes_it_does_not() {
    let (mut game, [a]) = running(Mode::Hill, ["A"]);
    let through = toward_prize(&game, &game.snake_of(a).unwrap().head);
    run_steered(&mut game, &[a], seconds(8), |_, _| through);
    assert_eq!(score(&game, a), 0);

    let (mut game, [a]) = running(Mode::Hill, ["A"]);
    let events = run_steered(&mut game, &[a], seconds(12), round_prize);
    assert_eq!(feats(&events), [Feat::TookLantern(Owner::Player(a))]);
    assert!(score(&game, a) > 0);
}

#[test]
fn the_lantern_shows_where_it_goes_before_it_moves() {
    let (mut game, [a]) = running(Mode::Hill, ["A"]);
    let mut shown = None;
    while prize(&game).at() == Point::ZERO {
        let Prize::Lantern(lantern) = prize(&game) else {
            panic!()
        };
        shown = lantern.next;
        run_steered(&mut game, &[a], 1, round_prize);
    }
    assert_eq!(Some(prize(&game).at()), shown);
}

#[test]
fn the_crown_scores_while_it_is_carried_and_a_crash_drops_it() {
    let (mut game, [a]) = running(Mode::Crown, ["A"]);
    let events = run_steered(&mut game, &[a], seconds(7), toward_prize);
    assert_eq!(feats(&events), [Feat::TookCrown(Owner::Player(a))]);

    game.kill(a);
    run(&mut game, 1);
    let earned = score(&game, a);
    run(&mut game, seconds(2));

    assert!(earned > 0);
    assert_eq!(prize(&game).holder(), None);
    assert_eq!(score(&game, a), earned);
}

#[test]
fn a_hit_of_venom_drops_the_crown_out_of_its_carrier_s_reach() {
    let (mut game, [a]) = running(Mode::Crown, ["A"]);
    run_steered(&mut game, &[a], seconds(7), toward_prize);
    let carrier = game.snake_of(a).unwrap();
    let (snake, head) = (carrier.id, carrier.head);
    assert!(prize(&game).holder().is_some());

    game.world_mut().sustain(snake, Effect::Slowed);
    run(&mut game, 1);

    assert_eq!(prize(&game).holder(), None);
    assert!(!prize(&game).at().is_within(200 * UNIT, head.at));
}

#[test]
fn a_death_costs_three_seconds_which_nobody_can_cut_short() {
    for mode in [Mode::Hill, Mode::Crown, Mode::Football] {
        let (mut game, [a, _]) = running(mode, ["A", "B"]);
        game.kill(a);

        game.step(MatchInput::StayOut(a));
        game.step(MatchInput::Enter(a));
        run(&mut game, seconds(3) - 1);
        assert!(game.snake_of(a).is_none(), "{mode:?}");
        run(&mut game, 1);
        assert!(game.snake_of(a).is_some(), "{mode:?}");
    }
}

/// Takes a player toward Red's goal, and puts the ball in their way. Returns the feat that follows.
fn shoot_at_reds_goal(game: &mut Match, kicker: PlayerId) -> Feat {
    let goal = Pitch::of(game.world().field()).goal_of(Team::Red);
    let toward_goal = |_: &Match, head: &Head| (goal - head.at).angle();
    game.world_mut().prize = None;
    while !game
        .snake_of(kicker)
        .unwrap()
        .head
        .at
        .is_within(200 * UNIT, goal)
    {
        run_steered(game, &[kicker], 1, toward_goal);
    }

    let head = game.snake_of(kicker).unwrap().head;
    let at = head.at + toward_goal(game, &head).offset(80 * UNIT);
    game.world_mut().prize = Some(Prize::Ball(Ball {
        at,
        ..Ball::default()
    }));
    feats(&run_steered(game, &[kicker], seconds(1), toward_goal))[0]
}

#[test]
fn a_goal_counts_for_the_team_whose_goal_it_is_not() {
    for team in Pitch::TEAMS {
        let (mut game, players) = running(Mode::Football, ["A", "B"]);
        let kicker = players
            .into_iter()
            .find(|&one| state_of(&game, one).team == Some(team))
            .unwrap();

        for other in players.into_iter().filter(|&one| one != kicker) {
            game.kill(other);
            game.step(MatchInput::StayOut(other));
        }

        let scored = shoot_at_reds_goal(&mut game, kicker);

        let first = game.board().teams[0];
        assert_eq!((first.team, first.performance.score), (Team::Blue, 1));
        assert_eq!(scored.owner(), Owner::Player(kicker));
        assert_eq!(matches!(scored, Feat::OwnGoal { .. }), team == Team::Red);
        assert_eq!(prize(&game).at(), Point::ZERO);
    }
}

#[test]
fn a_ball_that_comes_off_a_body_is_the_attacker_s_goal_whoever_kicked_it() {
    for kicking_team in Pitch::TEAMS {
        let (mut game, players) = running(Mode::Football, ["A", "B"]);
        run(&mut game, seconds(1));
        let snake_in = |team| {
            game.world()
                .players()
                .find(|snake| snake.team == Some(team))
        };
        let places = [
            snake_in(kicking_team).unwrap().head.at,
            snake_in(Pitch::opponent_of(kicking_team)).unwrap().trail[6],
            Pitch::of(game.world().field()).goal_of(Team::Red) - Point::units(1, 0),
        ];

        let mut events = Vec::new();
        for at in places {
            game.world_mut().prize = Some(Prize::Ball(Ball {
                at,
                ..Ball::default()
            }));
            events.extend(run(&mut game, 1));
        }

        let is_blue = |player: &PlayerId| state_of(&game, *player).team == Some(Team::Blue);
        let attacker = players.into_iter().find(is_blue).unwrap();
        assert_eq!(feats(&events), [Feat::Goal(Owner::Player(attacker))]);
    }
}

#[test]
fn npcs_fill_a_small_room_to_even_teams_and_make_way_for_latecomers() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Football);
    join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    run_until(&mut game, |phase| phase == Phase::Running);
    let sizes = |game: &Match| {
        [Team::Red, Team::Blue].map(|team| {
            let snakes = game.world().snakes();
            snakes.filter(|snake| snake.team == Some(team)).count()
        })
    };
    assert_eq!(game.options().team_count, Some(TeamCount::Two));
    assert_eq!(sizes(&game), [3, 3]);

    for name in ["B", "C", "D", "E", "F", "G"] {
        join_and_enter(&mut game, name);
    }
    run(&mut game, seconds(1));

    assert_eq!(sizes(&game), [4, 4]);
    assert_eq!(game.world().totals().npcs, 1);
}

#[test]
fn someone_alone_is_placed_against_the_npcs() {
    let mut game = match_with(
        MatchKind::Hosted,
        "endless-small",
        HostOptions {
            round_seconds: 40,
            ..options(Mode::Crown)
        },
    );
    let idler = join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);

    run_until(&mut game, |phase| matches!(phase, Phase::Over(_)));

    assert!(game.table().record_of(idler).unwrap().place > 1);
}

#[test]
fn someone_whose_rival_has_left_is_not_placed_against_the_npcs() {
    let two_rounds = HostOptions {
        rounds: 2,
        round_seconds: 3,
        ..options(Mode::Crown)
    };
    let mut game = match_with(MatchKind::Hosted, "endless-small", two_rounds);
    let [_, rival] = ["A", "B"].map(|name| join_and_enter(&mut game, name));
    game.step(MatchInput::StartRound);

    game.step(MatchInput::Leave(rival));
    play_round(&mut game, &[]);

    assert!(game.world().totals().npcs > 0);
    assert_eq!(game.table().players.len(), 1);
}

#[test]
fn the_npcs_leave_the_table_when_a_second_person_has_played() {
    let two_rounds = HostOptions {
        rounds: 2,
        round_seconds: 2,
        ..options(Mode::Crown)
    };
    let mut game = match_with(MatchKind::Hosted, "endless-small", two_rounds);
    join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    play_round(&mut game, &[]);
    assert_eq!(game.table().players.len(), 6);

    join_and_enter(&mut game, "B");
    play_round(&mut game, &[]);

    assert_eq!(game.table().players.len(), 2);
}

#[test]
fn equal_goals_are_a_draw_that_nobody_has_won() {
    let (mut game, _) = started(
        HostOptions {
            round_seconds: 1,
            ..options(Mode::Football)
        },
        ["A", "B"],
    );

    play_round(&mut game, &[]);

    let table = game.table();
    assert_eq!(
        table.team_result,
        Some(TeamResult {
            winner: None,
            best_scores: [0, 0]
        })
    );
    assert!(
        table
            .players
            .iter()
            .all(|row| (row.record.points, row.record.wins) == (15, 0))
    );
}

#[test]
fn a_round_in_which_nobody_scores_is_nobody_s_win() {
    let (mut game, _) = started(
        HostOptions {
            round_seconds: 1,
            ..options(Mode::Hill)
        },
        ["A", "B"],
    );

    play_round(&mut game, &[]);

    assert!(game.table().is_drawn);
    assert!(game.table().players.iter().all(|row| row.record.wins == 0));
}

#[test]
fn the_npcs_in_the_table_have_their_kills() {
    let mut game = match_with(
        MatchKind::Hosted,
        "endless-small",
        HostOptions {
            round_seconds: 55,
            ..options(Mode::Crown)
        },
    );
    join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);

    play_round(&mut game, &[]);

    assert!(
        game.board()
            .challengers
            .iter()
            .any(|line| line.performance.kills > 0)
    );
}
