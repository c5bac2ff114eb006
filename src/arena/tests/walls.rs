//! Walls: their shape, what they stop, and what they cost.

use super::*;
use rand::{RngExt, SeedableRng};

fn thinnest(wall: Wall) -> Wall {
    Wall {
        radius: MIN_WALL_WIDTH_UNITS * UNIT / 2,
        ..wall
    }
}

#[test]
fn the_thinnest_wall_kills_a_boosting_head_and_stops_its_venom() {
    for distance in 200..216 {
        let walls = [thinnest(wall([distance, -500], [distance, 500]))];
        let mut world = world_of(walled_rules(&walls), 1);
        let snake = world.add_player(Point::ZERO, RIGHT, 30);
        world.hold_steer(snake, Steer::boosting(RIGHT));
        world.hold_attack(snake);

        let mut events = Vec::new();
        for _ in 0..seconds(2) {
            events.extend(world.run(1));
            assert!(world.venom().iter().all(|shot| shot.at.x < distance * UNIT));
        }

        let cause = DeathCause::Wall;
        assert_eq!(deaths(&events), [Casualty { snake, cause }]);
    }
}

#[test]
fn a_bent_wall_lies_on_its_circle_and_to_the_right_of_its_chord() {
    // Two arcs of the circle of radius 500 around the centre: a small one, and all the rest.
    for (bend, middle_y) in [(200, 500), (-800, -500)] {
        let bent = Wall {
            bend: bend * UNIT,
            ..wall([-400, 300], [400, 300])
        };

        assert_eq!(bent.middle().to_units(), (0, middle_y));
        for piece in bent.path().pieces() {
            let distance = piece.nearest_to(Point::ZERO).length();
            assert!((distance - 500 * UNIT).abs() < 2 * UNIT, "{piece:?}");
        }
    }
}

#[test]
fn the_grid_finds_just_what_a_look_at_every_wall_does() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut place = |range: i32| [(); 2].map(|()| rng.random_range(-range..range));
    for range in [1400, 80_000] {
        let walls: Vec<Wall> = (0..12)
            .map(|_| Wall {
                bend: place(range / 2)[0] * UNIT,
                ..wall(place(range), place(range))
            })
            .collect();
        let terrain = Terrain::new(&walled_rules(&walls));

        for _ in 0..2000 {
            let [x, y] = place(2 * range);
            let (at, radius) = (Point::units(x, y), range / 20 * UNIT);
            let mut pieces = terrain.walls().iter().flat_map(WallPath::pieces);
            let touches = pieces.any(|piece| piece.touches(at, radius));
            assert_eq!(terrain.hazard(at, radius).is_some(), touches, "{at:?}");
        }
    }
}

#[test]
fn a_search_meets_none_of_a_thousand_walls_that_are_far_away() {
    let near = wall([-100, 50], [100, 50]);
    let mut walls: Vec<Wall> = (0..999).map(|x| wall([x, 1000], [x, 1500])).collect();
    walls.push(near);
    let terrain = Terrain::new(&walled_rules(&walls));

    let met: Vec<Capsule> = terrain
        .near(Area::around(Point::ZERO, 600 * UNIT))
        .collect();

    assert!(!met.is_empty());
    assert!(met.iter().all(|capsule| capsule.from == near.from));
}

#[test]
fn bumpers_keep_a_head_alive_that_is_held_into_a_corner_of_two_walls() {
    let walls = [wall([400, -900], [400, 400]), wall([400, 400], [-900, 400])];
    for boost in [false, true] {
        let mut world = world_of(walled_rules(&walls), 1);
        let snake = world.add_player(Point::ZERO, RIGHT, 40);
        world.set_bumpers(snake, true);

        for _ in 0..seconds(20) {
            let heading = (walls[0].to - world.head(snake).at).angle().into();
            world.hold_steer(snake, Steer { heading, boost });
            assert_eq!(deaths(&world.run(1)), []);
        }
    }
}

#[test]
fn a_ball_bounces_off_a_wall() {
    let field = Field::new(&walled_rules(&[thinnest(wall([200, -500], [200, 500]))]));
    let mut ball = Ball {
        velocity: Point::units(13, 0),
        ..Ball::default()
    };

    for _ in 0..seconds(1) {
        ball.advance(&field, [].iter(), [].into_iter());
    }

    assert!(ball.at.x < 100 * UNIT, "{ball:?}");
}
