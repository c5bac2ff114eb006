//! Races over a network, by bots that have only a player's inputs and view.

use super::network::{CLEAN, TestNetwork, config};
use crate::arena::RoundOutcome;
use crate::assets::Stage;
use crate::client::Bot;
use crate::game::HostOptions;
use crate::server::HostKind;

const MAX_RACE_SECONDS: f64 = 180.0;

/// The times of two bots, in whole seconds.
fn race(stage: Stage) -> Vec<u32> {
    let mut network = TestNetwork::new(
        config(HostKind::Dedicated),
        stage,
        HostOptions::default(),
        CLEAN,
    );
    for seed in 0..2 {
        let player = network.enter("Bot");
        network.clients[player].bot = Some(Bot::new(seed));
    }

    network.run_until(MAX_RACE_SECONDS, |network| {
        !network.clients[0].round_results().is_empty()
    });

    let results = network.clients[0].round_results();
    assert_eq!(results[0].outcome, RoundOutcome::Cleared);
    let placings = results[0].placings.iter();
    placings
        .filter_map(|placing| Some(placing.race?.finish_ticks()? / 60))
        .collect()
}

#[test]
fn two_bots_finish_the_maze_and_the_race_in_time_for_two_stars() {
    for id in ["ring-maze", "river-race"] {
        let stage = Stage::built_in(id).unwrap();
        let par = stage.par.unwrap();

        let times = race(stage);

        println!("{id}: {times:?}");
        assert_eq!(times.len(), 2, "{id}");
        assert!(par.stars(times[0], 0) >= 2, "{id}: {times:?}");
    }
}

#[test]
fn a_stage_of_a_thousand_walls_reaches_its_guests_and_is_raced() {
    let wall = |index: i32| {
        let (x, y) = (index % 40 * 100 - 2000, index / 40 * 60 + 500);
        format!(
            "    {{ from = [{x}, {y}], to = [{}, {}], bend = 12, width = 30 }},\n",
            x + 70,
            y + 9
        )
    };
    let walls: String = (0..1000).map(wall).collect();
    let source = format!(
        "version = 3\nname = 'Many'\nsnakes.population = 1\ngoal.kind = 'reach'\n\
        places.finish = {{ x = 0, y = -900 }}\n[field]\nradius = 3000\nwalls = [\n{walls}]"
    );

    assert!(source.len() > u16::MAX.into());
    assert_eq!(race(Stage::parse("many.toml", &source).unwrap()).len(), 2);
}
