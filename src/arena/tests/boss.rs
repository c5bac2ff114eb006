//! The boss's charge.

use super::*;

fn boss_head(world: &World) -> Head {
    world.boss().expect("the boss is alive").head
}

#[test]
fn the_boss_warns_before_it_charges_and_loses_a_life_on_a_player_s_body() {
    let rules = Rules {
        radius_units: 9000,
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

    let boss = boss_head(&world);
    let across_its_path = boss.facing.turned(Angle::QUARTER_TURN);
    world.add_player(boss.ahead(500 * UNIT).rounded(), across_its_path, 120);

    world.run(Effect::ChargeWarning.ticks() - 2);
    assert!(boss_head(&world).effects.has(Effect::ChargeWarning));
    assert!(!boss_head(&world).is_boosting());

    world.run(4);
    assert!(boss_head(&world).is_boosting());

    world.run(seconds(2));
    assert_eq!(world.boss_lives(), 1);
}
