//! Commands and events arrive exactly once and in order, whatever the link does.

use super::network::{
    AWFUL, CLEAN, EMPTY_STAGE, LinkConditions, ScriptSpeed, TestClient, TestNetwork, stage, wander,
};
use crate::arena::{ArenaEvent, Item, Owner};
use crate::bounded_text::{ChatLine, Name};
use crate::game::{Run, RunId};
use crate::protocol::{AdminCommand, ClientCommand, ServerEvent};

/// How often each thing happened to one player.
#[derive(Debug, Default, PartialEq)]
struct PlayerEventCounts {
    items_stowed: usize,
    items_used: usize,
    deaths: usize,
}

impl PlayerEventCounts {
    fn add_arena_events(&mut self, events: &[ArenaEvent], player: Owner) {
        for event in events {
            let (owner, count) = match *event {
                ArenaEvent::ItemPickedUp { owner, .. } => (owner, &mut self.items_stowed),
                ArenaEvent::ItemUsed { owner, .. } => (owner, &mut self.items_used),
                ArenaEvent::Died { owner, .. } => (owner, &mut self.deaths),
            };
            if owner == player {
                *count += 1;
            }
        }
    }

    fn received_by(client: &TestClient) -> PlayerEventCounts {
        PlayerEventCounts {
            items_stowed: client
                .count_events(|event| matches!(event, ServerEvent::ItemPickedUp(_))),
            items_used: client.count_events(|event| matches!(event, ServerEvent::ItemUsed(_))),
            deaths: client.count_events(|event| matches!(event, ServerEvent::RunEnded(..))),
        }
    }
}

#[test]
fn for_an_hour_on_an_awful_link_everything_arrives_exactly_once() {
    let eventful = stage("field.radius = 1500\nsnakes.population = 12\nfood.items = 30");
    let mut network = TestNetwork::hosting(eventful, AWFUL);
    let speaker = network.join_as_bot("P");
    let listener = network.join_as_bot("P");
    let listener_owner = Owner::Player(network.session(listener).me);

    let lines: Vec<ChatLine> = (0..360)
        .map(|number| ChatLine::new(&number.to_string()))
        .collect();
    let mut happened = PlayerEventCounts::default();
    for line in &lines {
        network.command(speaker, ClientCommand::Chat(line.clone()));
        network.run_observing(10.0, |network| {
            happened.add_arena_events(network.server.world().events(), listener_owner);
        });
    }
    // Nothing more happens while the last events get through.
    network.apply(AdminCommand::Pause(true));
    network.run(5.0);

    let received = PlayerEventCounts::received_by(&network.clients[listener]);
    assert_eq!(network.clients[listener].chat_lines(), lines);
    assert_eq!(received, happened);
    assert!(happened.items_stowed > 10);
    assert!(happened.items_used > 10);
    assert!(happened.deaths > 10);
    for client in [speaker, listener] {
        let traffic = network.session(client).traffic();
        assert_eq!(network.error(client), None);
        assert_eq!(traffic.mismatches, 0);
        assert!(traffic.checksums > 2000);
        assert!(traffic.is_bad());
    }
}

#[test]
fn one_use_of_an_item_takes_one_item_under_loss_and_duplication() {
    let full_of_scopes = stage(
        "field.radius = 2000\n\
         snakes.population = 1\n\
         food = { items = 900, item_kinds = [\"scope\"] }",
    );
    let link = LinkConditions {
        duplicates: 0.8,
        ..AWFUL
    };
    let mut network = TestNetwork::hosting(full_of_scopes, link);
    let player = network.enter("A");
    network.clients[player].script = Some(wander(1, ScriptSpeed::Cruising));
    network.run(6.0);

    network.command(player, ClientCommand::Use(Item::Scope));
    // The player has none of these.
    network.command(player, ClientCommand::Use(Item::Fang));
    network.run(5.0);

    let received = PlayerEventCounts::received_by(&network.clients[player]);
    assert_eq!(received.items_used, 1);
}

#[test]
fn a_long_stage_and_a_long_ranking_arrive_in_chunks() {
    let long_stage = stage(&format!("{EMPTY_STAGE}\n#{}", "long ".repeat(6000)));
    let long_ranking: Vec<Run> = (0..100)
        .map(|score| Run {
            name: Name::new("ながいながいながいながいながいな"),
            score,
            kills: 0,
            finish_ticks: None,
            had_bumpers: score % 2 == 0,
            unix_time: 0,
            id: Some(RunId(score)),
        })
        .collect();

    let mut network = TestNetwork::with_ranking(stage(EMPTY_STAGE), long_ranking.clone(), AWFUL);
    let watcher = network.join("A");

    network.change_stage(long_stage.clone());
    network.command(watcher, ClientCommand::SendRanking);
    network.run(40.0);

    let active = network.session(watcher).active_stage().unwrap();
    assert!(active.stage == long_stage);
    let events = &network.clients[watcher].events;
    assert!(events.contains(&ServerEvent::Ranking(long_ranking)));
}

#[test]
fn a_snapshot_that_is_overtaken_does_not_count_as_lost() {
    // Snapshots leave 33 ms apart, so this reorders about a quarter of them.
    let reordering = LinkConditions {
        delay_ms: 60.0,
        jitter_ms: 60.0,
        ..CLEAN
    };
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), reordering);
    let player = network.enter("A");

    // A period of 60 snapshots may end while those of the last 120 ms are on their way.
    let max_share_on_the_way = 4.0 / 60.0;
    network.run_observing(20.0, |network| {
        let loss = network.session(player).traffic().loss;
        assert!(loss <= max_share_on_the_way, "{loss}");
    });
}
