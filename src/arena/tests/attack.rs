use super::*;

fn using(item: Item) -> (World, SnakeId) {
    let mut world = bare(20_000);
    let id = world.player((0, 0), RIGHT, 20);
    world
        .food
        .place(Point::units(20, 0), FoodKind::Item(item), &world.field);
    assert_eq!(
        world.run(2),
        [ArenaEvent::Stowed {
            owner: Owner::Player(PlayerId(0)),
            item
        }]
    );
    world.step(&[(id, Order::Use(item)), (id, Order::Use(item))]);
    assert_eq!(world.events().len(), 1, "only what is held can be used");
    (world, id)
}

#[test]
fn venom_flies_350_units_costs_length_and_reloads_for_a_second() {
    let mut world = bare(20_000);
    let id = world.player((0, 0), RIGHT, 20);
    world.drive(id, RIGHT, false, true);
    let (mut shots, mut furthest) = (0, 0);
    for tick in 0..seconds(3) {
        world.step(&[]);
        shots += world
            .venom()
            .iter()
            .filter(|venom| venom.ticks_left == 24)
            .count();
        furthest = world
            .venom()
            .iter()
            .filter(|_| tick < 40)
            .map(|venom| venom.at.x / UNIT)
            .fold(furthest, i32::max);
    }
    assert!(
        shots == 3 && (335..370).contains(&furthest) && world.head(id).segments < 20,
        "{shots} shots reached {furthest}"
    );
}

#[test]
fn a_hit_slows_and_knocks_off_tail_as_food_but_never_kills() {
    for (segments, left) in [(50, 45), (MIN_SEGMENTS, MIN_SEGMENTS)] {
        let mut world = bare(20_000);
        let (spitter, victim) = (
            world.player((0, 0), RIGHT, 20),
            world.player((250, 30), DOWN, segments),
        );
        world.drive(spitter, RIGHT, false, true);
        assert_eq!(world.run(30), []);
        let head = world.head(victim);
        assert_eq!(
            (
                head.segments,
                head.speed < head.size_stats().cruise_speed,
                world.food_value() > 0
            ),
            (left, true, left < segments)
        );
    }
}

#[test]
fn classic_rules_have_no_venom_and_no_items() {
    let mut world = World::new(
        Rules::endless(40).with(&HostOptions {
            classic: true,
            ..HostOptions::default()
        }),
        1,
        Tick(0),
        &[],
    );
    for _ in 0..seconds(30) {
        world.step(&[]);
        assert!(
            world.venom().is_empty()
                && !world
                    .events()
                    .iter()
                    .any(|event| matches!(event, ArenaEvent::Stowed { .. }))
        );
    }
}

#[test]
fn a_feast_grows_and_a_magnet_pulls_and_haste_is_free() {
    let (world, id) = using(Item::Feast);
    assert_eq!(world.head(id).segments, 28);
    let (mut world, _) = using(Item::Magnet);
    world.lay_pellet((50, 190), 1);
    world.run(4);
    assert_eq!(world.food_value(), 0);
    let (mut world, id) = using(Item::Haste);
    world.drive(id, RIGHT, true, false);
    world.run(seconds(5));
    assert!(world.head(id).is_boosting() && world.head(id).segments == 20);
}

#[test]
fn a_ghost_passes_and_a_scope_sees_further_and_a_fang_fans_out() {
    let (mut world, _) = using(Item::Ghost);
    world.player((150, 200), DOWN, 40);
    assert_eq!(world.run(seconds(2)), []);
    let (world, id) = using(Item::Scope);
    assert!(
        world.head(id).view().max.y > SizeStats::of(20).view(Point::ZERO, false).max.y * 14 / 10
    );
    let (mut world, id) = using(Item::Fang);
    world.drive(id, RIGHT, false, true);
    world.run(1);
    assert_eq!(world.venom().len(), 3);
}

#[test]
fn each_effect_lasts_its_stated_time() {
    for (item, span) in [
        (Item::Magnet, 10),
        (Item::Haste, 6),
        (Item::Ghost, 3),
        (Item::Scope, 15),
        (Item::Fang, 10),
    ] {
        let (mut world, id) = using(item);
        let active = [seconds(span) - 1, 1].map(|ticks| {
            world.run(ticks);
            world.head(id).effects.has(item.effect().unwrap())
        });
        assert_eq!(active, [true, false], "{item:?}");
    }
}

#[test]
fn a_full_bag_leaves_items_lying_and_the_dead_use_nothing() {
    let mut world = bare(2000);
    let id = world.player((0, 0), RIGHT, 10);
    (0..=BAG_SLOTS).for_each(|_| {
        world.food.place(
            Point::units(20, 0),
            FoodKind::Item(Item::Feast),
            &world.field,
        )
    });
    assert_eq!(
        (world.run(2).len(), world.food.grid().len()),
        (BAG_SLOTS, 1)
    );
    world.remove(id);
    world.step(&[(id, Order::Use(Item::Feast))]);
    assert_eq!(world.events(), []);
}

#[test]
fn the_boss_warns_before_it_charges_and_loses_a_life_on_a_player_s_body() {
    let rules = Rules {
        radius: 9000,
        population: 0,
        pellets: 0,
        boss: Some(BossRules {
            segments: 100,
            lives: 2,
            escort: 0,
        }),
        ..Rules::endless(1)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    world.run(seconds(5));
    let boss = |world: &World| {
        world
            .boss()
            .map(|boss| (boss.head, world.boss_lives()))
            .unwrap()
    };
    let (x, y) = (boss(&world).0.at + boss(&world).0.facing.offset(500 * UNIT)).to_units();
    world.player((x, y), boss(&world).0.facing.turned(Angle::TURN / 4), 120);
    world.run(Effect::ChargeWarning.ticks() - 2);
    assert!(boss(&world).0.effects.has(Effect::ChargeWarning) && !boss(&world).0.is_boosting());
    world.run(4);
    assert!(boss(&world).0.is_boosting());
    world.run(seconds(2));
    assert_eq!(boss(&world).1, 1);
}
