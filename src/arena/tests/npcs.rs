use super::*;

fn npc(world: &mut World, temper: Temper, at: (i32, i32), facing: Angle, segments: u16) -> SnakeId {
    world.rules.difficulty = Difficulty::Hard;
    let id = world.put(Owner::Npc(0, temper), at, facing, segments);
    world.apply_order(id, Order::Autopilot);
    id
}

#[test]
fn an_npc_avoids_what_it_would_hit_and_thinks_every_sixteenth_tick() {
    let mut world = bare(9000);
    world.player((300, 900), DOWN, 90);
    let id = npc(&mut world, Temper::Scavenger, (0, 0), RIGHT, 10);
    let mut changes = Vec::new();
    for tick in 0..seconds(4) {
        let before = world.head(id).steer;
        assert_eq!(deaths(&world.run(1)), []);
        changes.extend((world.head(id).steer != before).then_some(tick % 16));
    }
    changes.dedup();
    assert_eq!(changes.len(), 1);
}

#[test]
fn a_grazer_gets_a_pellet_on_any_side_or_moves_on() {
    for (place, reachable) in [((150, 120), true), ((120, -150), true), ((0, 90), false)] {
        let mut world = bare(9000);
        let id = npc(&mut world, Temper::Grazer, (0, 0), RIGHT, 10);
        world.lay_pellet(place, 1);
        world.run(seconds(6));
        assert!(
            (world.food_value() == 0 || !reachable) && world.head(id).at.length() > 500 * UNIT,
            "{place:?}"
        );
    }
}

#[test]
fn a_scavenger_races_to_remains_that_a_grazer_cannot_see() {
    let gains = [Temper::Scavenger, Temper::Grazer].map(|temper| {
        let mut world = bare(9000);
        let (dead, id) = (
            world.player((700, 900), RIGHT, 60),
            npc(&mut world, temper, (0, 0), LEFT, 20),
        );
        let before = world.snake(id).unwrap().score;
        world.remove(dead);
        world.run(seconds(6));
        world.snake(id).unwrap().score - before
    });
    assert!(gains[0] > 40 && gains[1] == 0, "{gains:?}");
}

#[test]
fn a_hunter_closes_in_spits_and_cuts_off_a_player_who_goes_straight() {
    let mut world = bare(20_000);
    let (prey, hunter) = (
        world.player((0, 0), RIGHT, 20),
        npc(&mut world, Temper::Hunter, (300, 700), LEFT, 35),
    );
    let (mut spat, mut fallen) = (false, Vec::new());
    for _ in 0..seconds(40) {
        fallen.extend(deaths(&world.run(1)));
        spat |= !world.venom().is_empty();
    }
    assert_eq!(
        (spat, fallen),
        (
            true,
            vec![(
                prey,
                DeathCause::Snake(hunter, Owner::Npc(0, Temper::Hunter))
            )]
        )
    );
}

#[test]
fn a_long_hunter_coils_round_a_small_snake() {
    let mut world = bare(9000);
    let (prey, hunter) = (
        world.player((0, 0), RIGHT, 10),
        npc(&mut world, Temper::Hunter, (-100, 220), RIGHT, 90),
    );
    let (mut wound, mut bearing) = (0, world.head(hunter).at.angle());
    for _ in 0..seconds(5) {
        let Some(head) = world.snake(prey).map(|snake| snake.head) else {
            break;
        };
        world.drive(prey, head.facing.turned(-9000), false, false);
        world.run(1);
        let now = (world.head(hunter).at - Point::units(0, -45)).angle();
        wound += std::mem::replace(&mut bearing, now).turn_to(now);
    }
    assert!(wound.abs() > Angle::TURN, "it wound {wound}");
}

#[test]
fn a_snake_that_is_being_enclosed_makes_for_the_gap() {
    let mut sight = Surroundings::default();
    let mut world = bare(9000);
    for (at, facing) in [
        ((260, -200), RIGHT),
        ((200, 260), DOWN),
        ((-260, 200), LEFT),
    ] {
        world.player(at, facing, 20);
    }
    let id = npc(&mut world, Temper::Grazer, (0, 0), RIGHT, 20);
    let (mut brain, me) = (
        Brain::new(Temper::Grazer, Difficulty::Hard),
        world.snake(id).unwrap().into(),
    );
    let (input, _) = brain.think(
        &me,
        &Inventory::default(),
        &world,
        &mut sight,
        &mut world.rng.clone(),
    );
    assert!(
        Angle::from(input.steer.heading).turn_to(LEFT).abs() < Angle::degrees(50),
        "{input:?}"
    );
}

#[test]
fn a_harder_npc_beats_an_easier_one() {
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let (mut world, mut fallen) = (World::new(Rules::endless(90), 1, Tick(0), &[]), [0; 3]);
    for _ in 0..seconds(300) {
        for snake in world
            .snakes
            .iter_mut()
            .filter(|snake| snake.born == world.now)
        {
            snake.brain = Brain::for_owner(snake.owner, levels[usize::from(snake.id.slot) % 3]);
        }
        deaths(&world.run(1))
            .iter()
            .for_each(|(id, _)| fallen[usize::from(id.slot) % 3] += 1);
    }
    println!("deaths of easy, normal and hard NPCs: {fallen:?}");
    assert!(fallen[0] > fallen[1] && fallen[1] > fallen[2]);
}

#[test]
fn half_an_hour_levels_off_changes_leaders_and_rarely_ends_at_the_boundary() {
    let mut world = World::new(Rules::endless(120), 1, Tick(0), &[]);
    let (mut minutes, mut leaders, mut fallen, mut used) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for _ in 0..30 {
        let events = world.run(seconds(60));
        fallen.extend(deaths(&events));
        used += events
            .iter()
            .filter(|event| matches!(event, ArenaEvent::Used { .. }))
            .count();
        minutes.push([world.totals().food, world.totals().segments]);
        leaders.extend(
            world
                .snakes()
                .max_by_key(|snake| snake.score)
                .map(|snake| snake.id),
        );
    }
    leaders.dedup();
    let at_boundary = fallen
        .iter()
        .filter(|(_, cause)| *cause == DeathCause::Boundary)
        .count();
    let means = [10..20, 20..30].map(|span| {
        [0, 1].map(|figure| {
            minutes[span.clone()]
                .iter()
                .map(|minute| minute[figure])
                .sum::<u32>()
                / 10
        })
    });
    println!(
        "food and segments {means:?}; {} leaders; {at_boundary} of {} deaths at the boundary; {used} items used",
        leaders.len(),
        fallen.len()
    );
    assert!(
        (0..2).all(|figure| means[0][figure].abs_diff(means[1][figure]) < means[0][figure] / 6)
    );
    assert!(leaders.len() >= 4 && at_boundary * 20 < fallen.len() && used > 0);
}
