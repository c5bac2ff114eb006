//! What is walled off, and that nothing appears there.

use super::*;
use rand::{RngExt, SeedableRng};

const PEN_UNITS: i32 = 800;

fn is_in_pen(at: Point) -> bool {
    Area::around(Point::ZERO, PEN_UNITS * UNIT).contains(at)
}

fn busy_rules(walls: Vec<Wall>) -> Rules {
    Rules {
        radius_units: 2000,
        walls,
        prey: 10,
        ..Rules::endless(8)
    }
}

/// Where the heads, the food, the prey and the prize are.
fn places_of_everything(world: &World) -> Vec<Point> {
    let food = world.all_food_in(Area::around(Point::ZERO, world.field.radius));
    let mut places: Vec<Point> = food.iter().map(|food| food.at).collect();
    places.extend(world.snakes().map(|snake| snake.head.at));
    places.extend(world.prey().map(|prey| prey.at));
    places.extend(world.prize.map(Prize::at));
    places
}

#[test]
fn nothing_appears_in_a_pen_of_walls_or_in_a_ring_of_rocks() {
    let ring = (0..60).map(|index| Rock {
        at: Angle(0)
            .turned(index * Angle::TURN / 60)
            .offset(PEN_UNITS * UNIT),
        radius: 60 * UNIT,
    });
    let of_rocks = Rules {
        rocks: ring.collect(),
        boss: Some(BossRules {
            segments: 100,
            lives: 1,
            escort: 2,
        }),
        ..busy_rules(Vec::new())
    };
    let of_walls = Rules {
        prize: Some(PrizeKind::Crown),
        ..busy_rules(pen(PEN_UNITS, 0))
    };

    for (rules, seed) in [of_rocks, of_walls].iter().cycle().zip(0..12) {
        let world = World::new(rules.clone(), seed, Tick(0), &[PlayerId(0), PlayerId(1)]);
        assert_eq!(world.totals().players, 2);
        for at in places_of_everything(&world) {
            assert!(!at.is_within(PEN_UNITS * UNIT, Point::ZERO), "{at:?}");
        }
    }
}

#[test]
fn the_smaller_part_is_the_one_in_play_if_the_starts_are_in_it() {
    let mut rules = busy_rules(pen(PEN_UNITS, 0));
    let starts = vec![Point::units(-400, 0), Point::units(400, 0)];
    rules.starts.set(TeamCount::Two, starts);
    let mut world = World::new(rules.clone(), 1, Tick(0), &[PlayerId(0)]);

    assert_eq!(world.totals().npcs, 7);
    world.run(seconds(30));

    assert!(places_of_everything(&world).into_iter().all(is_in_pen));
    // The pen is a fifth of the field, and is no richer for being all that can be reached.
    let fresh = world_of(rules.clone(), 1);
    assert!((rules.pellets / 8..rules.pellets / 4).contains(&fresh.totals().food));
}

#[test]
fn a_gate_joins_two_parts_just_if_a_head_fits_through_on_a_field_of_any_size() {
    // A new head is 31 units wide.
    for (gate_width, is_open) in [(0, false), (28, false), (42, true), (300, true)] {
        for (radius_units, degrees) in [(2000, 0), (2000, 37), (2000, 90), (MAX_RADIUS_UNITS, 8)] {
            let turned = |at: Point| {
                at.angle()
                    .turned(Angle::degrees(degrees))
                    .offset(at.length())
            };
            let mut walls = pen(300, 0);
            walls[0].to.x -= (gate_width / 2 + 20) * UNIT;
            walls[1].from.x += (gate_width / 2 + 20) * UNIT;
            for wall in &mut walls {
                wall.from = turned(wall.from);
                wall.to = turned(wall.to);
            }
            let terrain = Terrain::new(&Rules {
                radius_units,
                ..busy_rules(walls)
            });

            let what = format!("{gate_width} wide, at {degrees} degrees");
            assert_eq!(terrain.is_reachable(Point::ZERO), is_open, "{what}");
            assert!(terrain.is_reachable(Point::units(900, 0)), "{what}");
        }
    }
}

#[test]
fn a_wall_from_edge_to_edge_seals_the_smaller_side() {
    let terrain = Terrain::new(&busy_rules(vec![wall([1200, -1595], [1200, 1595])]));

    assert!(terrain.is_reachable(Point::units(1100, 0)));
    assert!(!terrain.is_reachable(Point::units(1300, 0)));
    assert!(terrain.regions().is_walled_off(Point::units(1210, 0)));
}

#[test]
fn no_open_path_leads_from_what_can_be_reached_to_what_cannot() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut place = || [(); 2].map(|()| rng.random_range(-1400..1400));
    for _ in 0..10 {
        let walls = (0..25).map(|_| Wall {
            bend: place()[0] / 4 * UNIT,
            ..wall(place(), place())
        });
        let field = Field::new(&busy_rules(walls.collect()));

        for _ in 0..2000 {
            let [x, y] = place();
            let [from, to] = [Point::units(x, y), Point::units(x + 12, y + 9)];
            if field.is_open(from, 25 * UNIT) && field.is_open(to, 25 * UNIT) {
                let [here, there] = [from, to].map(|at| field.terrain.is_reachable(at));
                assert_eq!(here, there, "{from:?}");
            }
        }
    }
}

#[test]
fn a_field_of_corridors_gets_its_players_and_all_its_npcs() {
    let walls = (-5..=5).map(|row| wall([-1200, 260 * row], [1200, 260 * row]));
    let rules = Rules {
        radius_units: 1800,
        respawn: false,
        walls: walls.chain(pen(1250, 0)).collect(),
        ..Rules::endless(5)
    };

    let world = World::new(rules, 1, Tick(0), &[PlayerId(0)]);

    assert_eq!((world.totals().players, world.totals().npcs), (1, 4));
}
