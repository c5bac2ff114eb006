//! Brains among walls.

use super::*;

/// A challenger outside a pen whose only gate is on the far side, with the crown inside.
fn ticks_to_reach_crown(walls: Vec<Wall>, rocks: Vec<Rock>, seed: u64) -> Option<i32> {
    let rules = Rules {
        rocks,
        prize: Some(PrizeKind::Crown),
        ..walled_rules(&walls)
    };
    let mut world = world_of(rules, seed);
    let start = Some(Point::units(100 * seed as i32 - 300, 1300));
    let snake = world.try_spawn_contender(Owner::Challenger(0, None), start)?;

    (0..seconds(40)).find(|_| {
        world.run(1);
        let head = world.snake(snake).map(|snake| snake.head.at);
        head.is_some_and(|at| at.is_within(100 * UNIT, Point::ZERO))
    })
}

#[test]
fn a_challenger_goes_round_a_pen_to_its_gate_whether_that_is_of_walls_or_of_rocks() {
    let walls = pen(600, 240);
    let pieces = walls
        .iter()
        .flat_map(|wall| wall.path().pieces().collect::<Vec<_>>());
    let parts = pieces.flat_map(|piece| piece.parts(40 * UNIT));
    let rocks: Vec<Rock> = parts
        .map(|part| Rock {
            at: part.from,
            radius: 30 * UNIT,
        })
        .collect();

    for seed in 0..6 {
        assert!(
            ticks_to_reach_crown(walls.clone(), Vec::new(), seed).is_some(),
            "{seed}"
        );
        assert!(
            ticks_to_reach_crown(Vec::new(), rocks.clone(), seed).is_some(),
            "{seed}"
        );
    }
}

#[test]
fn a_hunter_goes_round_a_wall_to_a_player_behind_it() {
    let mut world = world_of(walled_rules(&[wall([-500, 0], [500, 0])]), 1);
    let player = world.add_player(Point::units(0, -300), RIGHT, 10);
    let hunter = world.add_snake(
        Owner::Npc(0, Temper::Hunter),
        Point::units(0, 300),
        RIGHT,
        30,
    );
    world.snake_in_mut(hunter.slot).is_brain_driving = true;

    let has_come_round = (0..seconds(8)).any(|_| {
        let circling = world.head(player).facing.turned(Angle::QUARTER_TURN);
        world.hold_steer(player, Steer::cruising(circling));
        world.run(1);
        world.head(hunter).at.y < 0
    });

    assert!(has_come_round);
}

#[test]
fn lone_rocks_hide_nothing_and_no_way_leads_into_a_sealed_pen() {
    let [west, east] = [-900, 900].map(|x| Point::units(x, 0));
    let mut with_rock = empty_world(2000);
    with_rock.add_rock(Rock {
        at: Point::ZERO,
        radius: 200 * UNIT,
    });
    let sealed = Terrain::new(&walled_rules(&pen(600, 0)));

    assert!(with_rock.field.terrain.is_in_sight(west, east));
    assert!(sealed.way_round(west, east).is_some());
    assert_eq!(sealed.way_round(west, Point::ZERO), None);
}
