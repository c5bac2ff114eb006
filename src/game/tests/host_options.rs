//! What a host's options make of a stage's rules.

use crate::arena::{ArenaEvent, BossRules, PlayerId, Rules, Tick, World, seconds};
use crate::game::HostOptions;

#[test]
fn a_host_s_number_of_npcs_holds_however_many_players_there_are() {
    let with_boss = Rules {
        boss: Some(BossRules {
            segments: 100,
            lives: 3,
            escort: 4,
        }),
        ..Rules::endless(10)
    };
    for stage_rules in [Rules::endless(10), with_boss] {
        for npcs in [0, 3, 40] {
            let options = HostOptions {
                npcs: Some(npcs),
                ..HostOptions::default()
            };
            let rules = stage_rules.clone().with(&options);
            let mut world = World::new(rules, 1, Tick(0), &[PlayerId(1)]);
            for player in 2..12 {
                world.spawn_player(PlayerId(player));
            }

            for _ in 0..seconds(20) {
                world.step(&[]);
            }

            assert_eq!(world.totals().npcs, u32::from(npcs));
        }
    }
}

#[test]
fn classic_rules_have_no_venom_and_no_items() {
    let options = HostOptions {
        classic: true,
        ..HostOptions::default()
    };
    let mut world = World::new(Rules::endless(40).with(&options), 1, Tick(0), &[]);

    for _ in 0..seconds(30) {
        world.step(&[]);
        assert_eq!(world.venom(), []);
        for event in world.events() {
            assert!(
                !matches!(event, ArenaEvent::ItemPickedUp { .. }),
                "{event:?}"
            );
        }
    }
}
