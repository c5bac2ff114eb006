//! Bumpers: what they save a snake from, and how little else they change.

use super::*;
use crate::test_support::scale;
use rand::{RngExt, SeedableRng};

/// A new snake, a middling one, and one with the widest circle of all.
const LENGTHS: [u16; 3] = [START_SEGMENTS, 200, 600];

fn rock(x: i32, y: i32, radius_units: i32) -> Rock {
    Rock {
        at: Point::units(x, y),
        radius: radius_units * UNIT,
    }
}

fn field_with(radius_units: u32, rocks: &[Rock]) -> Rules {
    Rules {
        rocks: rocks.to_vec(),
        ..empty_world(radius_units).rules
    }
}

/// A head with bumpers, alone on a field.
struct Drive<'a> {
    rules: &'a Rules,
    field: Field,
    head: Head,
    ticks: i32,
}

impl Drive<'_> {
    fn new(rules: &Rules, at: Point, facing: Angle, segments: u16) -> Drive<'_> {
        let mut head = new_head(at, facing, segments);
        head.bumpers = BumperState::On;
        Drive {
            rules,
            field: Field::new(rules),
            head,
            ticks: 0,
        }
    }

    /// Runs one tick, and returns whether the head has survived it.
    fn survives(&mut self, direction: Angle, boost: bool) -> bool {
        self.ticks += 1;
        self.field.shrink(self.rules, self.ticks);
        self.head.steer = Steer {
            heading: direction.into(),
            boost,
        };
        self.head.advance_among(Hazards {
            rules: self.rules,
            terrain: &self.field.terrain,
            elapsed_ticks: self.ticks,
        });
        self.field.is_open(self.head.at, self.head.radius())
    }

    /// Holds the stick toward `target`, wherever the head goes.
    #[track_caller]
    fn aim_at(&mut self, target: Point, boost: bool, ticks: i32) {
        for _ in 0..ticks {
            let is_alive = self.survives((target - self.head.at).angle(), boost);
            assert!(is_alive, "tick {}: {:?}", self.ticks, self.head);
        }
    }
}

#[test]
fn a_snake_in_a_world_dies_on_a_rock_only_without_bumpers() {
    for has_bumpers in [false, true] {
        let mut world = World::new(field_with(2000, &[rock(400, 0, 150)]), 1, Tick(0), &[]);
        let id = world.add_player(Point::ZERO, RIGHT, START_SEGMENTS);
        world.set_bumpers(id, has_bumpers);

        world.run(seconds(20));

        assert_eq!(world.snake(id).is_some(), has_bumpers);
    }
}

#[test]
fn minutes_of_aiming_at_a_rock_the_boundary_or_a_corner_kill_no_snake() {
    let rocks = [
        rock(0, -900, 30),
        rock(-1100, 0, 300),
        // A corner with the boundary, and one between two rocks.
        rock(2350, 0, 250),
        rock(-200, 1200, 220),
        rock(200, 1200, 220),
    ];
    let rules = field_with(2500, &rocks);
    let targets = [
        rocks[0].at,
        rocks[1].at,
        Point::units(0, -9000),
        Point::units(2490, 240),
        Point::units(0, 1200),
    ];

    for segments in LENGTHS {
        for boost in [false, true] {
            for target in targets {
                let mut drive = Drive::new(&rules, Point::ZERO, target.angle(), segments);
                drive.aim_at(target, boost, seconds(scale(30, 600)));
            }
        }
    }
}

#[test]
fn a_closing_field_kills_a_snake_that_steers_outward_only_when_no_circle_fits() {
    for closing_seconds in [30, 150] {
        let mut rules = field_with(2500, &[rock(1500, 0, 120)]);
        rules.shrink = Some(Shrink {
            to_units: 0,
            after_seconds: 5,
            seconds: closing_seconds,
        });
        for segments in LENGTHS {
            for boost in [false, true] {
                let mut drive = Drive::new(&rules, Point::ZERO, RIGHT, segments);
                let has_died = (0..seconds(160)).any(|_| !drive.survives(RIGHT, boost));
                assert!(has_died, "bumpers do not outlast the field");

                // A circle that passes through the middle fits in twice its radius.
                let stats = SizeStats::of(segments);
                let needed = 2 * stats.turning_radius() + stats.radius;
                let left = drive.field.radius;
                assert!(left <= needed, "{closing_seconds} s: {:?}", drive.head);
            }
        }
    }
}

#[test]
fn away_from_hazards_bumpers_change_nothing() {
    let rules = field_with(20_000, &[]);
    let mut rng = GameRng::seed_from_u64(1);
    let mut drive = Drive::new(&rules, Point::ZERO, RIGHT, 50);
    let mut unhelped = drive.head;

    for _ in 0..seconds(20) {
        drive.survives(Angle(rng.random()), rng.random());
        unhelped.steer = drive.head.steer;
        unhelped.advance();

        assert_eq!(drive.head, unhelped);
    }
}

#[test]
fn a_snake_goes_straight_through_a_gate_too_narrow_to_turn_in() {
    for segments in LENGTHS {
        let offset = 200 + SizeStats::of(segments).radius / UNIT + 20;
        let rules = field_with(4000, &[rock(800, offset, 200), rock(800, -offset, 200)]);
        let mut drive = Drive::new(&rules, Point::ZERO, RIGHT, segments);

        for _ in 0..seconds(8) {
            assert!(drive.survives(RIGHT, false));
            assert_eq!(drive.head.facing, RIGHT, "{segments} segments");
        }
    }
}

#[test]
fn a_snake_slides_round_a_rock_and_goes_on() {
    for segments in LENGTHS {
        let rules = field_with(6000, &[rock(800, 0, 200)]);
        let mut drive = Drive::new(&rules, Point::ZERO, RIGHT, segments);

        for _ in 0..seconds(12) {
            assert!(drive.survives(RIGHT, false));
        }

        assert!(drive.head.at.x > 1000 * UNIT, "{:?}", drive.head);
        assert_eq!(drive.head.facing, RIGHT);
    }
}

#[test]
fn a_snake_that_leans_on_the_boundary_follows_it_without_zigzagging() {
    for segments in LENGTHS {
        let rules = field_with(2500, &[]);
        let mut drive = Drive::new(&rules, Point::units(1500, 0), DOWN, segments);
        let turn_rate = drive.head.size_stats().turn_rate;

        for tick in 0..seconds(25) {
            let before = drive.head.facing;
            let outward_and_on = drive.head.at.angle().turned(Angle::degrees(45));
            assert!(drive.survives(outward_and_on, false));

            let turn = before.turn_to(drive.head.facing);
            let has_settled = tick > seconds(15);
            assert!(!has_settled || turn > -turn_rate, "{segments}: tick {tick}");
        }
    }
}
