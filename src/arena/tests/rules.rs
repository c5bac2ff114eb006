use super::*;
use crate::arena::grid::{CELL_SIZE, GridCell};
use crate::arena::tuning::{mass_of, segments_of};
use rand::{RngExt, SeedableRng};

fn units_a_second(world: &mut World, id: SnakeId) -> f64 {
    let from = world.head(id).at;
    world.run(TICKS_PER_SECOND);
    f64::from((world.head(id).at - from).length()) / f64::from(UNIT)
}

#[test]
fn width_speed_turning_and_zoom_follow_the_length() {
    for (segments, width, speed, turn, zoom) in [
        (10, 31.0, 181.0, 4.1, 1.16),
        (100, 56.0, 192.0, 3.2, 0.8),
        (300, 111.0, 216.0, 1.6, 0.7),
    ] {
        let mut world = bare(20_000);
        let id = world.player((0, 0), RIGHT, segments);
        let measured_speed = units_a_second(&mut world, id);
        world.drive(id, LEFT.turned(-300), false, false);
        world.run(TICKS_PER_SECOND / 2);
        let (head, unit) = (world.head(id), f64::from(UNIT));
        let measured = [
            f64::from(2 * head.radius()) / unit,
            measured_speed,
            f64::from(2 * i32::from(head.facing.0)) / f64::from(Angle::RADIAN),
            f64::from(head.size_stats().zoom) / 1e3,
        ];
        for (measured, expected) in measured.into_iter().zip([width, speed, turn, zoom]) {
            assert!(
                (measured / expected - 1.0).abs() < 0.03,
                "{segments} segments: {measured} is not {expected}"
            );
        }
    }
    assert_eq!(SizeStats::of(MAX_SEGMENTS).radius, 6 * 29 * UNIT / 2);
}

#[test]
fn a_new_snake_has_ten_segments_that_stay_24_units_apart() {
    let mut world = bare(3000);
    let id = world.spawn_player(PlayerId(1));
    world.run(50);
    let trail = Vec::from(world.snake(id).unwrap().trail.clone());
    assert_eq!(trail.len(), 10);
    assert!(
        trail
            .windows(2)
            .all(|pair| ((pair[0] - pair[1]).length() - 24 * UNIT).abs() < 2 * UNIT)
    );
}

#[test]
fn boost_ramps_up_costs_length_and_leaves_it_as_food() {
    let mut world = bare(20_000);
    let id = world.player((0, 0), RIGHT, 30);
    world.drive(id, RIGHT, true, false);
    assert!((250.0..420.0).contains(&units_a_second(&mut world, id)));
    assert!((units_a_second(&mut world, id) - 437.0).abs() < 2.0);
    assert!(world.head(id).segments < 30 && world.food_value() > 0);
    world.run(seconds(30));
    assert_eq!(
        (world.head(id).segments, world.head(id).is_boosting()),
        (MIN_SEGMENTS, false)
    );
}

#[test]
fn growth_slows_with_size() {
    assert!(mass_of(101) - mass_of(100) > 2 * (mass_of(11) - mass_of(10)));
    assert!(
        (MIN_SEGMENTS + 1..=MAX_SEGMENTS)
            .all(|n| segments_of(mass_of(n)) == n && segments_of(mass_of(n) - 1) == n - 1)
    );
}

#[test]
fn food_is_eaten_from_a_head_s_width_away_and_raises_score_and_length() {
    let mut world = bare(2000);
    let id = world.player((0, 0), RIGHT, 10);
    world.lay_pellet((100, 42), 12);
    world.lay_pellet((100, -60), 7);
    world.run(60);
    assert_eq!(
        (
            world.snake(id).unwrap().score,
            world.head(id).segments,
            world.food_value()
        ),
        (12, 12, 7)
    );
}

#[test]
fn the_boundary_kills_when_the_head_s_rim_crosses_it_and_is_judged_every_second_tick() {
    for start in 900..906 {
        let mut world = bare(1000);
        let id = world.player((start, 0), RIGHT, 10);
        let rim = |at: Point| at.x + SizeStats::of(10).radius - 1000 * UNIT;
        let Some(ArenaEvent::Died {
            at,
            cause,
            stats: life,
            ..
        }) = world.run(60).pop()
        else {
            panic!("it lives")
        };
        assert!(
            cause == DeathCause::Boundary
                && (1..=2 * SizeStats::of(10).cruise_speed).contains(&rim(at))
                && life.ticks.is_multiple_of(2)
        );
        assert!(world.snake(id).is_none());
    }
}

#[test]
fn rocks_kill_like_the_boundary() {
    let mut world = bare(1000);
    world.field.rocks.push(Rock {
        at: Point::units(200, 0),
        radius: 50 * UNIT,
    });
    let id = world.player((0, 0), RIGHT, 10);
    assert_eq!(deaths(&world.run(60)), [(id, DeathCause::Rock)]);
}

#[test]
fn no_head_passes_through_a_body_at_any_speed_and_the_body_gets_the_kill() {
    for offset in 0..30 {
        let mut world = bare(5000);
        let (wall, runner) = (
            world.player((600, 0), RIGHT, 20),
            world.player((520 + offset, -300 - offset), DOWN, 20),
        );
        world.drive(runner, DOWN, true, false);
        assert_eq!(
            deaths(&world.run(90)),
            [(runner, DeathCause::Snake(wall, Owner::Player(PlayerId(0))))]
        );
        assert_eq!(world.snake(wall).unwrap().kills, 1);
    }
}

#[test]
fn heads_that_meet_both_die_and_neither_eats() {
    let mut world = bare(2000);
    let ids = [
        world.player((-10, 0), RIGHT, 10),
        world.player((10, 0), LEFT, 10),
    ];
    world.lay_pellet((0, 0), 200);
    assert_eq!(
        deaths(&world.run(2))
            .iter()
            .map(|(id, _)| *id)
            .collect::<Vec<_>>(),
        ids
    );
    assert!(world.food_value() >= 200);
}

#[test]
fn a_snake_may_cross_itself() {
    let mut world = bare(2000);
    let id = world.player((0, 0), RIGHT, 60);
    for _ in 0..300 {
        world.drive(id, world.head(id).facing.turned(9000), false, false);
        assert_eq!(world.run(1), []);
    }
}

#[test]
fn death_clears_the_grid_and_scatters_three_quarters_along_the_body() {
    let mut world = bare(5000);
    let id = world.player((2000, 0), RIGHT, 100);
    world.remove(id);
    assert_eq!(
        (world.totals().segments, world.food_value()),
        (0, mass_of(100) * 3 / 4)
    );
    let mut near_the_tail = 0;
    world.food_in(Area::around(Point::units(-250, 0), 100 * UNIT), |_| {
        near_the_tail += 1
    });
    assert!(near_the_tail > 3);
}

#[test]
fn a_newborn_passes_through_snakes_and_they_through_it_for_two_seconds() {
    let mut world = bare(5000);
    let ids = [
        world.player((-10, 0), RIGHT, 10),
        world.player((10, 0), LEFT, 10),
    ];
    world.snakes[0].start_effect(Effect::Newborn, Tick(0));
    assert_eq!(world.run(seconds(2) - 1), []);
    assert!(!world.head(ids[0]).is_solid());
    world.run(1);
    assert!(world.head(ids[0]).is_solid());
    let id = world.spawn_player(PlayerId(9));
    assert!(!world.head(id).is_solid());
}

#[test]
fn the_first_npcs_stand_at_the_centres_of_distinct_cells_inside_the_field() {
    let world = World::new(
        Rules {
            radius: 1500,
            ..Rules::endless(60)
        },
        3,
        Tick(0),
        &[],
    );
    let mut places: Vec<Point> = world.snakes().map(|snake| snake.head.at).collect();
    places.sort_unstable();
    places.dedup();
    assert_eq!(places.len(), 60);
    for at in places {
        assert_eq!(
            (at.x.rem_euclid(CELL_SIZE), at.y.rem_euclid(CELL_SIZE)),
            (CELL_SIZE / 2, CELL_SIZE / 2)
        );
        assert!(
            Point {
                x: at.x.abs() + CELL_SIZE / 2,
                y: at.y.abs() + CELL_SIZE / 2
            }
            .length()
                <= 1500 * UNIT
        );
    }
}

#[test]
fn a_player_spawns_clear_of_snakes_or_else_at_the_centre() {
    let mut world = World::new(Rules::endless(30), 3, Tick(0), &[]);
    for player in 0..10 {
        let id = world.spawn_player(PlayerId(player));
        world.segments_in(
            Area::around(world.head(id).at, 3 * CELL_SIZE / 2 - 1),
            |_, snake| assert_eq!(snake.id, id),
        );
    }
    let mut full = World::new(
        Rules {
            radius: 700,
            ..Rules::endless(14)
        },
        3,
        Tick(0),
        &[],
    );
    let id = full.spawn_player(PlayerId(0));
    assert_eq!(full.head(id).at, Point::ZERO);
}

#[test]
fn players_plus_npcs_are_held_at_the_stage_s_number() {
    let mut world = World::new(Rules::endless(10), 3, Tick(0), &[PlayerId(1)]);
    let counts = |world: &mut World| {
        world.run(4);
        (world.totals().players, world.totals().npcs)
    };
    let kill_an_npc = |world: &mut World| {
        let npc = world
            .snakes()
            .find(|snake| snake.owner.player().is_none())
            .unwrap()
            .id;
        world.remove(npc);
    };
    assert_eq!(counts(&mut world), (1, 9));
    kill_an_npc(&mut world);
    assert_eq!(counts(&mut world), (1, 9));
    let second = world.spawn_player(PlayerId(2));
    kill_an_npc(&mut world);
    assert_eq!(counts(&mut world), (2, 8));
    world.remove(second);
    assert_eq!(counts(&mut world), (1, 9));
}

#[test]
fn once_a_minute_each_bare_cell_gets_food() {
    let mut world = bare(1500);
    world.rules.pellets = 1;
    world.run(seconds(60));
    let grid = &world.food.grid();
    let inside = (0..grid.cell_count())
        .map(GridCell)
        .filter(|&cell| world.field.hazard(grid.centre(cell), CELL_SIZE).is_none());
    assert_eq!(
        inside.map(|cell| grid.is_cell_empty(cell)).max(),
        Some(false)
    );
}

#[test]
fn an_arena_has_80_pellets_a_snake_and_a_radius_of_670_root_n() {
    let world = World::new(Rules::endless(100), 3, Tick(0), &[]);
    assert_eq!(world.field.radius, 6700 * UNIT);
    assert!((7900..=8000).contains(&world.totals().food));
}

#[test]
fn the_field_shrinks_on_time_and_its_food_goes_with_it() {
    let rules = Rules {
        population: 0,
        shrink: Some(Shrink {
            to: 700,
            after: 2,
            seconds: 4,
        }),
        radius: 1500,
        ..Rules::endless(5)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    let radii = [2, 2, 4].map(|span| {
        world.run(seconds(span));
        world.field.radius / UNIT
    });
    assert_eq!(radii, [1500, 1100, 700]);
    world.food_in(Area::around(Point::ZERO, 1500 * UNIT), |morsel| {
        assert!(morsel.at.length() <= 700 * UNIT)
    });
}

#[test]
fn one_seed_and_one_input_log_give_one_world() {
    let play = |seed, log_seed| {
        let (mut world, mut log) = (
            World::new(
                Rules::endless(30),
                seed,
                Tick(u32::MAX - 500),
                &[PlayerId(1)],
            ),
            GameRng::seed_from_u64(log_seed),
        );
        for _ in 0..seconds(30) {
            let id = world
                .snake_of(PlayerId(1))
                .map(|snake| snake.id)
                .unwrap_or_else(|| world.spawn_player(PlayerId(1)));
            world.step(&[(
                id,
                Order::Drive(Input {
                    steer: Steer {
                        heading: Heading(log.random()),
                        boost: log.random(),
                    },
                    attack: log.random(),
                }),
            )]);
        }
        world.assert_consistent();
        (
            world
                .snakes()
                .map(|snake| (snake.id, snake.head, snake.score, snake.trail.clone()))
                .collect::<Vec<_>>(),
            world.food_value(),
        )
    };
    assert!(play(1, 1) == play(1, 1) && play(1, 1) != play(2, 1) && play(1, 1) != play(1, 2));
}

#[test]
fn a_steady_tick_does_not_allocate() {
    let mut world = World::new(Rules::endless(50), 1, Tick(0), &[]);
    world.run(seconds(180));
    let allocating = (0..1000)
        .filter(|_| allocation_counter::measure(|| world.step(&[])).count_total > 0)
        .count();
    // Only a body or a pool that outgrows its largest size so far may.
    assert!(allocating <= 5, "{allocating} ticks of 1000 allocated");
}
