//! The goal `reach`: starts, times, places and the end of a race.

use super::places::running;
use crate::arena::{Angle, Input, Order, PlayerId, Point, RoundOutcome, Senses, Steer, seconds};
use crate::assets::Stage;
use crate::game::{
    ArenaSize, HostOptions, Match, MatchEvent, MatchInput, Mode, PlayerOrder, RaceProgress,
    RoundResult, stars,
};

/// The finish is just behind a wall, and the way goes round that wall's far end.
const HAIRPIN: &str = "
field = { radius = 1500, walls = [{ from = [-1499, 0], to = [600, 0] }] }
snakes.population = 1
food = { pellets = 0, items = 0 }
places = { start = { x = -900, y = 200 }, finish = { x = -900, y = -45 } }
goal.kind = 'reach'
";

/// How one player steers.
#[derive(Clone, Copy)]
enum Driver {
    /// Follows the course, after circling for this many seconds.
    After(u16),
    Circling,
}

/// Plays for at most this long, and returns the result if there is one by then.
fn race(game: &mut Match, drivers: &[Driver], max_seconds: u16) -> Option<RoundResult> {
    let players = game.players_where(|_| true);
    for _ in 0..seconds(max_seconds) {
        let orders = players.iter().zip(drivers);
        let orders = orders.filter_map(|(&player, &driver)| order_of(player, driver, game));
        for event in game.step(MatchInput::Tick(orders.collect())) {
            if let MatchEvent::RoundEnded(result) = event {
                return Some(result);
            }
        }
    }
    None
}

fn order_of(player: PlayerId, driver: Driver, game: &Match) -> Option<PlayerOrder> {
    let head = game.snake_of(player)?.head;
    let course = game.world().field().course.as_ref()?;
    let direction = match driver {
        Driver::After(wait) if game.world().elapsed_ticks() >= seconds(wait) => {
            (course.waypoint(head.at) - head.at).angle()
        }
        Driver::After(_) | Driver::Circling => head.facing.turned(Angle::QUARTER_TURN),
    };
    let input = Input {
        steer: Steer {
            heading: direction.into(),
            boost: false,
        },
        attack: false,
    };
    let order = Order::Drive(input);
    Some(PlayerOrder { player, order })
}

fn hairpin(player_count: usize) -> Match {
    running(HAIRPIN, HostOptions::default(), player_count)
}

#[test]
fn everyone_starts_on_one_spot_and_faces_along_the_course() {
    let game = hairpin(8);

    assert_eq!(game.world().players().count(), 8);
    for snake in game.world().players() {
        assert_eq!(snake.head.at, Point::units(-900, 200));
        assert!(snake.head.facing.offset(100).x > 70);
    }
}

#[test]
fn racers_pass_through_each_other_and_each_gets_a_time_and_a_place() {
    let mut game = hairpin(3);

    let result = race(
        &mut game,
        &[Driver::After(5), Driver::After(0), Driver::After(0)],
        60,
    )
    .unwrap();

    let places: Vec<u16> = result
        .placings
        .iter()
        .map(|placing| placing.place)
        .collect();
    let times = result
        .placings
        .iter()
        .map(|placing| placing.race?.finish_ticks());
    let times: Vec<u32> = times.collect::<Option<_>>().unwrap();
    assert_eq!(result.outcome, RoundOutcome::Cleared);
    assert_eq!(places, [1, 1, 3]);
    assert!(
        times[2].abs_diff(times[0] + seconds(5) as u32) < seconds(1) as u32,
        "{times:?}"
    );
    assert_eq!(result.seconds, times[0] / seconds(1) as u32);
    assert_eq!(game.world().elapsed_ticks() as u32, times[2]);
}

#[test]
fn the_race_ends_half_a_minute_after_the_first_and_counts_only_for_those_who_finished() {
    let mut game = hairpin(2);
    let [fast, lost] = game.players_where(|_| true)[..] else {
        panic!("two have joined");
    };

    let result = race(&mut game, &[Driver::After(0), Driver::Circling], 90).unwrap();

    let stars_of = |player| stars(&result.counted_for(&[player]), game.options(), None);
    let winning_ticks = result.placings[0].race.unwrap().finish_ticks().unwrap() as i32;
    assert!((game.world().elapsed_ticks() - winning_ticks - seconds(30)).abs() <= 1);
    assert_eq!([stars_of(fast), stars_of(lost)], [Some(3), None]);
    assert!(result.placings[1].race < Some(RaceProgress::OnTheWay(10)));
}

#[test]
fn a_rival_s_score_does_not_count_for_a_racer() {
    let mut game = hairpin(2);
    let mut result = race(&mut game, &[Driver::After(0); 2], 60).unwrap();
    (result.placings[0].score, result.placings[1].score) = (8, 50);
    result.score = 50;

    assert_eq!(result.counted_for(&[result.placings[0].player]).score, 8);
}

#[test]
fn the_way_is_measured_round_the_walls_and_nobody_finishes_through_one() {
    let game = hairpin(1);
    let course = game.world().field().course.as_ref().unwrap();
    let across_the_wall = Point::units(-900, 34);

    assert!(!course.is_finished_at(across_the_wall));
    assert!(course.percent_done(across_the_wall) < 5);
    assert!((45..55).contains(&course.percent_done(Point::units(720, 0))));
}

#[test]
fn someone_who_crashes_comes_back_to_the_start_and_keeps_how_far_they_got() {
    let mut game = hairpin(2);
    let player = game.players_where(|_| true)[0];
    race(&mut game, &[Driver::After(0), Driver::Circling], 5);
    let before = game.board().players[0].performance.race;

    game.kill(player);
    race(&mut game, &[Driver::Circling; 2], 5);

    assert!(before > Some(RaceProgress::OnTheWay(20)));
    assert_eq!(game.board().players[0].performance.race, before);
    assert_eq!(
        game.snake_of(player).unwrap().head.at,
        Point::units(-900, 200)
    );
}

#[test]
fn only_the_run_that_crossed_the_finish_has_its_time() {
    let mut game = hairpin(2);
    let player = game.players_where(|_| true)[0];

    // The finish is so near the wall that the finisher crashes, and starts again.
    let mut ranked_times = Vec::new();
    for _ in 0..seconds(60) {
        let orders = Vec::from_iter(order_of(player, Driver::After(0), &game));
        for event in game.step(MatchInput::Tick(orders)) {
            if let MatchEvent::RunEnded(run) = event
                && run.player == player
            {
                ranked_times.push(run.finish_ticks);
            }
        }
    }

    let race = game.board().players[0].performance.race.unwrap();
    assert_eq!(ranked_times[0], Some(race.finish_ticks().unwrap()));
    assert_eq!(ranked_times[1..].iter().max(), Some(&None));
}

#[test]
fn a_race_that_nobody_finishes_in_time_is_not_cleared() {
    let timed = format!("{HAIRPIN}goal.time_limit = 3");
    let mut game = running(&timed, HostOptions::default(), 1);

    let result = race(&mut game, &[Driver::After(0)], 4).unwrap();

    assert_eq!(result.outcome, RoundOutcome::OutOfTime);
}

#[test]
fn no_option_changes_the_size_of_a_course() {
    let own = Stage::built_in("ring-maze").unwrap().rules;
    let radius_in = |mode| {
        let options = HostOptions {
            mode,
            size: ArenaSize::Tight,
            snakes: Some(1),
            npcs: Some(100),
            ..HostOptions::default()
        };
        own.clone().with(&options).radius_units
    };

    assert_eq!(radius_in(Mode::Stage), own.radius_units);
    assert_ne!(radius_in(Mode::Timed), own.radius_units);
}

#[test]
fn the_goal_needs_a_finish() {
    let source = "version = 3\nname = 'A'\nsnakes.population = 1\ngoal.kind = 'reach'";

    let error = Stage::parse("a.toml", source).unwrap_err().to_string();

    assert!(
        error.contains("line 4, goal.kind") && error.contains("finish"),
        "{error}"
    );
}

#[test]
fn a_maze_without_npcs_gets_none_while_every_racer_is_out() {
    let mut game = hairpin(2);
    for player in game.players_where(|_| true) {
        game.kill(player);
    }

    race(&mut game, &[Driver::Circling; 2], 2);

    assert_eq!(game.world().totals().npcs, 0);
}
