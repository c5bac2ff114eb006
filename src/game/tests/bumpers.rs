//! Who has bumpers, which runs are marked for them, and how they do on the built-in stages.

use super::*;
use crate::arena::{Effect, Effects, Field, Hazards, World};
use crate::test_support::scale;

fn running_match() -> (Match, PlayerId) {
    let stage = bare_stage(options(Mode::Timed));
    let mut game = Match::new(MatchKind::Hosted, stage, 1, Tick(0));
    let player = join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    run_until(&mut game, |phase| phase == Phase::Running);
    (game, player)
}

fn snake_has_bumpers(game: &Match, player: PlayerId) -> bool {
    game.snake_of(player).unwrap().head.bumpers.is_on()
}

/// Ends the player's run, gives them a new snake, and returns whether the run was marked.
fn finish_run(game: &mut Match, player: PlayerId) -> bool {
    game.kill(player);
    let events = game.step(MatchInput::Enter(player));
    let MatchEvent::RunEnded(finished) = &events[0] else {
        panic!("{events:?}");
    };
    finished.to_run(None, 0).had_bumpers
}

#[test]
fn bumpers_reach_the_living_snake_and_each_later_one() {
    let (mut game, player) = running_match();

    game.step(MatchInput::SetBumpers(player, true));
    assert!(snake_has_bumpers(&game, player));

    finish_run(&mut game, player);
    assert!(snake_has_bumpers(&game, player));

    game.step(MatchInput::SetBumpers(player, false));
    assert!(!snake_has_bumpers(&game, player));
}

#[test]
fn a_run_is_marked_if_its_bumpers_were_on_at_any_time() {
    let (mut game, player) = running_match();
    assert!(!finish_run(&mut game, player));

    game.step(MatchInput::SetBumpers(player, true));
    game.step(MatchInput::SetBumpers(player, false));
    assert!(finish_run(&mut game, player));

    assert!(!finish_run(&mut game, player));
}

#[test]
fn forbidden_bumpers_go_at_once_and_come_back_when_they_are_allowed() {
    let (mut game, player) = running_match();
    let other = join_and_enter(&mut game, "B");
    game.step(MatchInput::SetBumpers(player, true));

    game.step(MatchInput::AllowBumpers(false));
    assert_eq!(state_of(&game, player).bumpers, BumperChoice::Forbidden);
    assert!(!snake_has_bumpers(&game, player));
    assert_eq!(phase(&game), Phase::Running);

    game.step(MatchInput::AllowBumpers(true));
    assert!(snake_has_bumpers(&game, player));
    assert!(!snake_has_bumpers(&game, other));
}

#[test]
fn asking_for_forbidden_bumpers_marks_no_run() {
    let (mut game, player) = running_match();
    game.step(MatchInput::AllowBumpers(false));

    game.step(MatchInput::SetBumpers(player, true));

    assert!(!finish_run(&mut game, player));
}

#[test]
fn new_rules_can_forbid_bumpers() {
    let (mut game, player) = running_match();
    game.step(MatchInput::SetBumpers(player, true));
    let strict = bare_stage(HostOptions {
        allows_bumpers: false,
        ..options(Mode::Timed)
    });

    game.step(MatchInput::ChangeRules(Box::new(strict)));

    assert_eq!(state_of(&game, player).bumpers, BumperChoice::Forbidden);
}

#[test]
fn a_copy_of_a_match_has_its_bumpers_and_its_ban_on_them() {
    for is_allowed in [true, false] {
        let (mut game, player) = running_match();
        game.step(MatchInput::SetBumpers(player, true));
        game.step(MatchInput::AllowBumpers(is_allowed));

        let unchecked = postcard::from_bytes(&postcard::to_stdvec(&game).unwrap()).unwrap();
        let copy = Match::restore(unchecked).unwrap();

        assert_eq!(copy.options().allows_bumpers, is_allowed);
        assert_eq!(snake_has_bumpers(&copy, player), is_allowed);
    }
}

#[test]
fn wild_steering_boosting_growing_and_being_slowed_kill_no_snake_on_a_rocky_stage() {
    for id in ["stone-garden", "six-gates", "pillar-hall"] {
        let mut rules = Stage::built_in(id).unwrap().rules;
        rules.npcs = Some(0);
        let field = Field::new(&rules);
        let hazards = Hazards {
            rules: &rules,
            terrain: &field.terrain,
            elapsed_ticks: 0,
        };
        for seed in 0..scale(4, 100) {
            let mut rng = GameRng::seed_from_u64(seed);
            let mut world = World::new(rules.clone(), seed, Tick(0), &[PlayerId(0)]);
            let snake = world.snake_of(PlayerId(0)).unwrap().id;
            world.set_bumpers(snake, true);
            let mut head = world.snake(snake).unwrap().head;

            for _ in 0..60 {
                let target = rules.rocks[rng.random_range(0..rules.rocks.len())].at;
                head.effects = Effects::default();
                if rng.random_ratio(1, 4) {
                    head.effects.insert(Effect::Slowed);
                }
                // As much as a feast gives.
                head.segments += 8 * u16::from(rng.random_ratio(1, 3));
                head.steer.boost = rng.random();

                for _ in 0..rng.random_range(20..seconds(4)) {
                    head.steer.heading = (target - head.at).angle().into();
                    head.advance_among(hazards);
                    let hazard = field.hazard(head.at, head.radius());
                    assert_eq!(hazard, None, "{id}, seed {seed}: {head:?}");
                }
            }
        }
    }
}
