//! Picking up items, and what each one does.

use super::*;

/// A world in which a snake of 20 segments has just picked up and used `item`, and that snake.
fn after_using(item: Item) -> (World, SnakeId) {
    let mut world = empty_world(20_000);
    let id = world.add_player(Point::ZERO, RIGHT, 20);
    world.add_item(Point::units(20, 0), item);

    let owner = Owner::Player(PlayerId(0));
    assert_eq!(world.run(2), [ArenaEvent::ItemPickedUp { owner, item }]);

    world.step(&[Order::Use(item).to(id), Order::Use(item).to(id)]);
    assert_eq!(world.events().len(), 1, "only what is held can be used");
    (world, id)
}

#[test]
fn a_feast_adds_eight_segments() {
    let (world, id) = after_using(Item::Feast);
    assert_eq!(world.head(id).segments, 28);
}

#[test]
fn a_magnet_eats_from_further_away() {
    let (mut world, _) = after_using(Item::Magnet);
    world.add_pellet(Point::units(50, 190), 1);
    world.run(4);
    assert_eq!(world.pellet_value(), 0);
}

#[test]
fn haste_makes_boost_free() {
    let (mut world, id) = after_using(Item::Haste);
    world.hold_steer(id, Steer::boosting(RIGHT));
    world.run(seconds(5));
    assert!(world.head(id).is_boosting());
    assert_eq!(world.head(id).segments, 20);
}

#[test]
fn a_ghost_passes_through_a_body() {
    let (mut world, _) = after_using(Item::Ghost);
    world.add_player(Point::units(150, 200), DOWN, 40);
    assert_eq!(world.run(seconds(2)), []);
}

#[test]
fn a_scope_sees_further() {
    let (world, id) = after_using(Item::Scope);
    let without_scope = Head {
        effects: Effects::default(),
        ..world.head(id)
    };
    assert!(
        world
            .head(id)
            .view(crate::arena::ViewShape::default())
            .max
            .y
            > without_scope.view(crate::arena::ViewShape::default()).max.y * 14 / 10
    );
}

#[test]
fn a_fang_spits_three_shots() {
    let (mut world, id) = after_using(Item::Fang);
    world.hold_attack(id);
    world.run(1);
    assert_eq!(world.venom().len(), 3);
}

#[test]
fn each_effect_lasts_its_stated_time() {
    for (item, duration_seconds) in [
        (Item::Magnet, 10),
        (Item::Haste, 6),
        (Item::Ghost, 3),
        (Item::Scope, 15),
        (Item::Fang, 10),
    ] {
        let (mut world, id) = after_using(item);
        let effect = item.effect().unwrap();

        world.run(seconds(duration_seconds) - 1);
        assert!(world.head(id).effects.has(effect), "{item:?} ended early");
        world.run(1);
        assert!(!world.head(id).effects.has(effect), "{item:?} ended late");
    }
}

#[test]
fn a_full_bag_leaves_items_lying_and_the_dead_use_nothing() {
    let mut world = empty_world(2000);
    let id = world.add_player(Point::ZERO, RIGHT, 10);
    for _ in 0..BAG_SLOTS + 1 {
        world.add_item(Point::units(20, 0), Item::Feast);
    }

    assert_eq!(world.run(2).len(), BAG_SLOTS);
    assert_eq!(world.food.item_count(), 1);

    world.remove(id);
    world.step(&[Order::Use(Item::Feast).to(id)]);
    assert_eq!(world.events(), []);
}
