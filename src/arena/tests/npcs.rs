//! What each kind of NPC does, and the balance of an arena that is left to them.

use super::*;

impl World {
    /// Adds a straight NPC of the best skill.
    fn add_npc(&mut self, temper: Temper, at: Point, facing: Angle, segments: u16) -> SnakeId {
        self.rules.difficulty = Difficulty::Hard;
        let id = self.add_snake(Owner::Npc(0, temper), at, facing, segments);
        self.apply_order(id, Order::Autopilot);
        id
    }
}

#[test]
fn an_npc_avoids_what_it_would_hit_and_thinks_every_sixteenth_tick() {
    let mut world = empty_world(9000);
    world.add_player(Point::units(300, 900), DOWN, 90);
    let id = world.add_npc(Temper::Scavenger, Point::ZERO, RIGHT, 10);

    let mut phases_of_changes = Vec::new();
    for tick in 0..seconds(4) {
        let steer_before = world.head(id).steer;
        assert_eq!(deaths(&world.run(1)), []);
        if world.head(id).steer != steer_before {
            phases_of_changes.push(tick % 16);
        }
    }

    phases_of_changes.dedup();
    assert_eq!(phases_of_changes.len(), 1);
}

/// Leaves a grazer alone with one pellet for six seconds. Returns the world and the grazer.
fn after_grazing(pellet: Point) -> (World, SnakeId) {
    let mut world = empty_world(9000);
    let id = world.add_npc(Temper::Grazer, Point::ZERO, RIGHT, 10);
    world.add_pellet(pellet, 1);
    world.run(seconds(6));
    (world, id)
}

#[test]
fn a_grazer_eats_a_pellet_on_either_side_and_moves_on() {
    for pellet in [Point::units(150, 120), Point::units(120, -150)] {
        let (world, id) = after_grazing(pellet);
        assert_eq!(world.pellet_value(), 0, "{pellet:?}");
        assert!(world.head(id).at.length() > 500 * UNIT, "{pellet:?}");
    }
}

#[test]
fn a_grazer_does_not_orbit_a_pellet_that_is_too_close_to_turn_to() {
    let (world, id) = after_grazing(Point::units(0, 90));
    assert!(world.head(id).at.length() > 500 * UNIT);
}

/// The score that an NPC gains in the six seconds after a death out of its sight.
fn gain_from_distant_remains(temper: Temper) -> u32 {
    let mut world = empty_world(9000);
    let victim = world.add_player(Point::units(700, 900), RIGHT, 60);
    let id = world.add_npc(temper, Point::ZERO, LEFT, 20);
    let score_before = world.snake(id).unwrap().score;

    world.remove(victim);
    world.run(seconds(6));
    world.snake(id).unwrap().score - score_before
}

#[test]
fn a_scavenger_races_to_remains_that_a_grazer_cannot_see() {
    assert!(gain_from_distant_remains(Temper::Scavenger) > 40);
    assert_eq!(gain_from_distant_remains(Temper::Grazer), 0);
}

#[test]
fn a_hunter_closes_in_spits_and_cuts_off_a_player_who_goes_straight() {
    let mut world = empty_world(20_000);
    let target = world.add_player(Point::ZERO, RIGHT, 20);
    let hunter = world.add_npc(Temper::Hunter, Point::units(300, 700), LEFT, 35);

    let mut has_spat = false;
    let mut events = Vec::new();
    for _ in 0..seconds(40) {
        events.extend(world.run(1));
        has_spat |= !world.venom().is_empty();
    }

    assert!(has_spat);
    let expected = Casualty {
        snake: target,
        cause: DeathCause::Snake(hunter, Owner::Npc(0, Temper::Hunter)),
    };
    assert_eq!(deaths(&events), [expected]);
}

#[test]
fn a_long_hunter_coils_round_a_small_snake() {
    let mut world = empty_world(9000);
    let target = world.add_player(Point::ZERO, RIGHT, 10);
    let hunter = world.add_npc(Temper::Hunter, Point::units(-100, 220), RIGHT, 90);
    // The target keeps turning left, around this point.
    let centre = Point::units(0, -45);

    let mut total_turn = 0;
    let mut last_bearing = world.head(hunter).at.angle();
    for _ in 0..seconds(5) {
        let Some(snake) = world.snake(target) else {
            break;
        };
        let hard_left = snake.head.facing.turned(-9000);
        world.hold_steer(target, Steer::cruising(hard_left));
        world.run(1);

        let bearing = (world.head(hunter).at - centre).angle();
        total_turn += last_bearing.turn_to(bearing);
        last_bearing = bearing;
    }

    assert!(total_turn.abs() > Angle::TURN, "it turned {total_turn}");
}

#[test]
fn a_snake_that_is_being_enclosed_makes_for_the_gap() {
    // Bodies lie above, to the right and below.
    let mut world = empty_world(9000);
    world.add_player(Point::units(260, -200), RIGHT, 20);
    world.add_player(Point::units(200, 260), DOWN, 20);
    world.add_player(Point::units(-260, 200), LEFT, 20);
    let id = world.add_npc(Temper::Grazer, Point::ZERO, RIGHT, 20);

    let mut brain = Brain::new(Temper::Grazer, Difficulty::Hard);
    let decision = brain.think(
        &world.snake(id).unwrap().into(),
        &Inventory::default(),
        &world,
        &mut Surroundings::default(),
        &mut world.rng.clone(),
    );

    let input = decision.input;
    let error = Angle::from(input.steer.heading).turn_to(LEFT);
    assert!(error.abs() < Angle::degrees(50), "{input:?}");
}

#[test]
fn a_harder_npc_dies_less_often_than_an_easier_one() {
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let level_of = |id: SnakeId| usize::from(id.slot) % levels.len();
    let mut world = World::new(Rules::endless(90), 1, Tick(0), &[]);

    let mut deaths_by_level = [0; 3];
    for _ in 0..seconds(300) {
        for snake in &mut world.snakes {
            if snake.born == world.now {
                snake.brain = Brain::for_owner(snake.owner, levels[level_of(snake.id)]);
            }
        }
        for death in deaths(&world.run(1)) {
            deaths_by_level[level_of(death.snake)] += 1;
        }
    }

    println!("deaths of easy, normal and hard NPCs: {deaths_by_level:?}");
    let [easy, normal, hard] = deaths_by_level;
    assert!(easy > normal);
    assert!(normal > hard);
}

/// Checks that the means of the second and the third ten minutes are within a sixth of each other.
#[track_caller]
fn assert_levels_off(name: &str, by_minute: &[u32]) {
    let earlier = by_minute[10..20].iter().sum::<u32>() / 10;
    let later = by_minute[20..30].iter().sum::<u32>() / 10;
    println!("{name}: {earlier}, then {later}");
    assert!(earlier.abs_diff(later) < earlier / 6);
}

#[test]
fn half_an_hour_levels_off_changes_leaders_and_rarely_ends_at_the_boundary() {
    let mut world = World::new(Rules::endless(120), 1, Tick(0), &[]);
    let mut events = Vec::new();
    let mut food_by_minute = Vec::new();
    let mut segments_by_minute = Vec::new();
    let mut leaders = Vec::new();

    for _ in 0..30 {
        events.extend(world.run(seconds(60)));
        food_by_minute.push(world.totals().food);
        segments_by_minute.push(world.totals().segments);
        let leader = world.snakes().max_by_key(|snake| snake.score).unwrap();
        leaders.push(leader.id);
    }

    assert_levels_off("food", &food_by_minute);
    assert_levels_off("segments", &segments_by_minute);

    leaders.dedup();
    println!("{} leaders", leaders.len());
    assert!(leaders.len() >= 4);

    let deaths = deaths(&events);
    let at_boundary = deaths
        .iter()
        .filter(|death| death.cause == DeathCause::Boundary)
        .count();
    println!("{at_boundary} of {} deaths at the boundary", deaths.len());
    assert!(at_boundary * 20 < deaths.len());

    let items_used = events
        .iter()
        .filter(|event| matches!(event, ArenaEvent::ItemUsed { .. }))
        .count();
    println!("{items_used} items used");
    assert!(items_used > 0);
}

#[test]
fn the_autopilot_eats_nothing_until_its_player_is_back() {
    let mut world = World::new(Rules::endless(1), 1, Tick(0), &[PlayerId(1)]);
    let id = world.snake_or_respawn(PlayerId(1));
    world.apply_order(id, Order::Autopilot);
    world.run(seconds(10));
    world.add_pellet(world.head(id).at, 9);

    world.run(2);
    assert_eq!(world.snake(id).unwrap().score, 0);

    world.hold_steer(id, world.head(id).steer);
    world.run(2);
    assert!(world.snake(id).unwrap().score >= 9);
}

#[test]
fn the_autopilot_is_credited_with_no_kill() {
    let mut world = empty_world(20_000);
    let crasher = world.add_player(Point::ZERO, RIGHT, 20);
    let away = world.add_player(Point::units(100, 400), DOWN, 80);
    world.apply_order(away, Order::Autopilot);

    world.run(seconds(1));

    assert!(world.snake(crasher).is_none());
    assert_eq!(world.snake(away).unwrap().kills, 0);
    assert_eq!(world.snake(away).unwrap().score, mass_gained_at_birth(80));
}

fn mass_gained_at_birth(segments: u16) -> u32 {
    mass_of(segments) - mass_of(START_SEGMENTS)
}
