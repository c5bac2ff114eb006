//! The other side of [`false_checkpoints`](super::false_checkpoints): whatever an honest game comes
//! to, its checkpoint is accepted, and the copy goes on exactly like the original.

use super::honest_host::{HonestHost, copy_of};
use crate::arena::{TeamCount, seconds};
use crate::assets::Stage;
use crate::game::{ArenaSize, HostOptions, Mode};
use crate::net_tests::network::stage;
use crate::protocol::{decode, encode};
use crate::server::Checkpoint;
use crate::test_support::scale;
use strum::VariantArray;

/// Plays for `ticks`. A new copy is made every `period` of them, and follows the log.
fn assert_copies_agree(mut host: HonestHost, ticks: i32, period: i32) {
    let label = format!("{} {:?}", host.game().stage().id, host.game().options());
    for start in (0..ticks).step_by(period as usize) {
        let checkpoint = Checkpoint::read(&host.checkpoint())
            .unwrap_or_else(|why| panic!("{why} at tick {start} of {label}"));
        let mut copy = copy_of(checkpoint);
        for _ in 0..period {
            for entry in host.update() {
                let received = decode(&encode(&entry)).unwrap();
                assert!(copy.apply(received, 0).is_ok(), "{start} of {label}");
            }
        }
        let is_same = encode(&copy.state) == host.checkpoint();
        assert!(is_same, "differs after tick {start} of {label}");
    }
}

fn short_series(mode: Mode, team_count: Option<TeamCount>) -> HostOptions {
    HostOptions {
        mode,
        team_count,
        rounds: 3,
        round_seconds: 8,
        intermission_seconds: 1,
        ..HostOptions::default()
    }
}

#[test]
fn every_built_in_stage_is_copied_in_every_mode() {
    let team_counts = [None, Some(TeamCount::Two), None, Some(TeamCount::Four)];
    let mut team_counts = team_counts.into_iter().cycle();
    for (seed, id) in (0..).zip(Stage::ids()) {
        for &mode in Mode::VARIANTS {
            let options = short_series(mode, team_counts.next().unwrap());
            let host = HonestHost::new(vec![Stage::built_in(id).unwrap()], options, seed);
            assert_copies_agree(host, seconds(scale(20, 600)), 101);
        }
    }
}

#[test]
fn a_long_series_on_crowded_fields_is_copied_at_any_tick() {
    let stages = [
        "field.radius = 700\nsnakes.population = 14\nfood = { items = 60, prey = 20 }",
        "field.radius = 1200\nsnakes = { population = 12, segments = [300, 1000] }",
        "field.radius = 900\nsnakes.population = 1\nboss = { segments = 99, lives = 2, escort = 9 }",
    ];
    for (seed, &mode) in (0..).zip(Mode::VARIANTS) {
        let options = HostOptions {
            size: ArenaSize::Tight,
            ..short_series(mode, Some(TeamCount::Three))
        };
        let mut stages = stages.map(stage);
        stages.rotate_left(seed as usize % 3);
        let host = HonestHost::new(stages.into(), options, seed);
        assert_copies_agree(host, seconds(scale(150, 6000)), 7);
    }
}

#[test]
fn the_stage_of_a_file_with_a_long_name_keeps_its_id() {
    for name in ["庭 2.toml", "plain", &"x".repeat(58), &"x".repeat(200)] {
        let named = Stage {
            id: Stage::id_of_file(name.as_ref()),
            ..stage("snakes.population = 1")
        };
        let host = HonestHost::new(vec![named], short_series(Mode::Timed, None), 1);
        assert_copies_agree(host, seconds(15), 300);
    }
}

#[test]
fn an_arena_of_a_thousand_snakes_is_copied() {
    let options = HostOptions {
        snakes: Some(1000),
        ..HostOptions::default()
    };
    let mut host = HonestHost::new(vec![Stage::built_in("endless").unwrap()], options, 1);
    for _ in 0..seconds(5) {
        host.update();
    }

    assert_copies_agree(host, 60, 60);
}
