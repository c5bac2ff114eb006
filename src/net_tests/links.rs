//! Replicas, prediction and must-arrive messages on good and bad links.

use super::network::*;
use super::scale;
use crate::arena::{Angle, GameRng, HostOptions, Input, Steer};
use crate::assets::Stage;
use crate::client::{Bot, ConnectionError, to_vec2};
use crate::protocol::{ChatLine, ClientCommand, Run, ServerEvent};
use crate::server::{AdminCommand, StageSetup};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use std::collections::HashMap;
use std::time::Duration;

const CROWD: &str =
    "field.radius = 1300\nsnakes = { population = 40, segments = [20, 400] }\nfood.pellets = 2400";
const EMPTY: &str = "field.radius = 9000\nsnakes.population = 1\nfood.pellets = 4000";

/// Picks a new heading within 90° about three times a second, and turns back from the boundary.
fn fidget(seed: u64, boost: bool) -> Script {
    let (mut dice, mut steer) = (GameRng::seed_from_u64(seed), Steer::default());
    Box::new(move |picture| {
        let head = picture.own()?.head;
        if dice.random_ratio(1, 20) {
            let inward = head
                .facing
                .toward(head.at.angle().turned(Angle::TURN / 2), Angle::degrees(90));
            let random = head
                .facing
                .turned(dice.random_range(-Angle::degrees(90)..=Angle::degrees(90)));
            steer = Steer {
                heading: if head.at.length() > picture.field.radius / 2 {
                    inward
                } else {
                    random
                }
                .into(),
                boost,
            };
        }
        Some(Input {
            steer,
            attack: false,
        })
    })
}

/// The largest and the 99th-percentile correction of one's own head, and the latter for the drawn heads of others.
fn errors(air: LinkConditions, boost: bool) -> [f32; 3] {
    let mut party = TestNetwork::on(
        stage(
            "field.radius = 1200\nsnakes = { population = 1, venom = false }\nfood = { pellets = 2000, items = 0 }",
        ),
        air,
    );
    for guest in 0..4 {
        party.enter("P");
        party.clients[guest].script = Some(fidget(guest as u64, boost));
    }
    party.run(5.0);
    let (mut own, mut drawn, mut truth) = (Vec::new(), Vec::new(), HashMap::new());
    party.run_until(scale(60.0, 600.0), |party| {
        let world = party.server.world();
        truth.extend(
            world
                .snakes()
                .map(|snake| ((snake.id, world.now().0), to_vec2(snake.head.at))),
        );
        for guest in 0..4 {
            let session = party.session_mut(guest);
            own.extend(session.take_own_correction());
            let picture = session.state();
            let others = picture.snakes.iter().filter(|figure| {
                figure
                    .owner
                    .player()
                    .is_some_and(|player| player != session.me)
            });
            drawn.extend(
                others.map(|figure| (figure.id, picture.tick, picture.fraction, figure.at)),
            );
            if picture.own().is_none() {
                session.command(&ClientCommand::Enter);
            }
        }
        false
    });
    let miss = |&(id, tick, fraction, at): &(_, crate::arena::Tick, f32, Vec2)| {
        Some(
            truth
                .get(&(id, tick.0))?
                .lerp(*truth.get(&(id, (tick + 1).0))?, fraction)
                .distance(at),
        )
    };
    let mut others: Vec<f32> = drawn.iter().filter_map(miss).collect();
    [&mut own, &mut others]
        .into_iter()
        .for_each(|list| list.sort_by(f32::total_cmp));
    assert!(own.len() > 1000 && others.len() > 1000);
    [
        own[own.len() - 1],
        own[own.len() * 99 / 100],
        others[others.len() * 99 / 100],
    ]
}

#[test]
fn heads_are_drawn_near_the_truth() {
    let table = [CLEAN, POOR, AWFUL].map(|air| [false, true].map(|boost| errors(air, boost)));
    println!(
        "[own worst, own p99, others p99], cruising and boosting, for each link:\n{table:.2?}"
    );
    let ([clean, _], [poor, _]) = (table[0], table[1]);
    assert!(clean[0] <= 0.25 && clean[2] <= 4.0 && poor[1] <= 3.0 && poor[2] <= 15.0);
}

#[test]
fn steering_shows_on_the_next_frame_whatever_the_delay() {
    let mut party = TestNetwork::on(stage(EMPTY), AWFUL);
    party.enter("A");
    party.run(3.0);
    let facing = party.session(0).state().own().unwrap().facing;
    party.clients[0].script = Some(Box::new(move |_| {
        Some(Input {
            steer: Steer {
                heading: facing.turned(16_000).into(),
                boost: false,
            },
            attack: true,
        })
    }));
    party.run(0.034);
    let picture = party.session(0).state();
    assert!(
        facing.turn_to(picture.own().unwrap().facing) > 0
            && picture.venom.len() == 1
            && party.server.world().venom().is_empty()
    );
}

#[test]
fn the_game_runs_at_one_speed_on_any_display() {
    for hertz in [30, 60, 144] {
        let mut party = TestNetwork::on(stage(EMPTY), CLEAN);
        party.enter("A");
        party.clients[0].frame = Duration::from_secs(1) / hertz;
        party.run(3.0);
        let from = party.session(0).state().tick;
        party.run(10.0);
        assert!(
            (597..=603).contains(&party.session(0).state().tick.since(from)),
            "{hertz} Hz"
        );
    }
}

#[test]
fn after_a_stall_the_client_does_not_race_to_catch_up() {
    let mut party = TestNetwork::on(stage(EMPTY), CLEAN);
    party.enter("A");
    let asked = std::rc::Rc::new(std::cell::Cell::new(0));
    let counter = asked.clone();
    party.clients[0].frame = Duration::from_secs(30);
    party.run(1.0);
    party.clients[0].script = Some(Box::new(move |_| {
        counter.set(counter.get() + 1);
        None
    }));
    party.clients[0].frame = Duration::from_secs(1) / 60;
    party.run(30.0);
    assert!(asked.get() < 80 && party.clients[0].client.error().is_none());
    assert!(
        (0..6).contains(
            &party
                .session(0)
                .state()
                .tick
                .since(party.server.world().now())
        )
    );
}

#[test]
fn a_watcher_s_replica_comes_to_equal_the_server_s_view_of_a_crowd() {
    let mut party = TestNetwork::on(stage(CROWD), AWFUL);
    party.join("A");
    let mut most_morsels = 0;
    for _ in 0..4 {
        party.run(5.0);
        party.apply(AdminCommand::Pause(true));
        party.run(8.0);
        let (replica, world) = (party.session(0).replica().unwrap(), party.server.world());
        let (centre, area) = party.server.view_of(replica.snapshot.round_state.subject);
        let (mut morsels, mut snakes) = (Vec::new(), std::collections::BTreeMap::new());
        world.food_in(area, |morsel| morsels.push(*morsel));
        world.segments_in(area, |_, snake| {
            _ = snakes.insert(snake.id, (snake.head, Vec::from(snake.trail.clone())))
        });
        morsels.sort_by_key(|morsel| (morsel.at - centre).length_squared());
        morsels.truncate(2500);
        morsels.sort_unstable();
        assert_eq!(morsels, replica.snapshot.food);
        most_morsels = most_morsels.max(morsels.len());
        assert!(
            snakes
                == replica
                    .snapshot
                    .snakes
                    .iter()
                    .zip(&replica.bodies)
                    .map(|(seen, body)| (seen.id, (seen.head, body.clone())))
                    .collect()
        );
        party.apply(AdminCommand::Pause(false));
    }
    assert!(
        most_morsels == 2500,
        "never reached the most that a frame holds"
    );
    assert_eq!(party.session(0).traffic().mismatches, 0);
}

#[test]
fn a_mismatch_is_counted_and_healed() {
    let mut party = TestNetwork::on(stage(EMPTY), POOR);
    party.enter("A");
    party.run(1.0);
    party.session_mut(0).corrupt_replicas();
    party.run(8.0);
    assert_eq!(
        (
            party.session(0).traffic().mismatches,
            party.session(0).state().own().unwrap().kills
        ),
        (1, 0)
    );
}

#[test]
fn for_an_hour_on_an_awful_link_everything_arrives_exactly_once() {
    let mut party = TestNetwork::on(
        stage("field.radius = 1500\nsnakes.population = 12\nfood.items = 30"),
        AWFUL,
    );
    for guest in 0..2 {
        party.join("P");
        party.clients[guest].bot = Some(Bot::new(guest as u64));
    }
    let (lines, mut happened) = (
        (0..360)
            .map(|line| ChatLine::new(&line.to_string()))
            .collect::<Vec<_>>(),
        [0; 3],
    );
    let me = crate::arena::Owner::Player(party.session(1).me);
    let mut count = |party: &mut TestNetwork| {
        use crate::arena::ArenaEvent::*;
        for event in party.server.world().events() {
            match *event {
                Stowed { owner: who, .. } => happened[0] += usize::from(who == me),
                Used { owner: who, .. } => happened[1] += usize::from(who == me),
                Died { owner: who, .. } => happened[2] += usize::from(who == me),
            }
        }
        false
    };
    for line in &lines {
        party.command(0, ClientCommand::Chat(line.clone()));
        party.run_until(10.0, &mut count);
    }
    party.apply(AdminCommand::Pause(true));
    party.run(5.0);
    let news = &party.clients[1].events;
    assert!(
        news.iter()
            .filter_map(|news| if let ServerEvent::Chat(_, line) = news {
                Some(line)
            } else {
                None
            })
            .eq(&lines)
    );
    let told = |kind: fn(&ServerEvent) -> bool| news.iter().filter(|news| kind(news)).count();
    assert_eq!(
        [
            told(|news| matches!(news, ServerEvent::Stowed(_))),
            told(|news| matches!(news, ServerEvent::Used(_))),
            told(|news| matches!(news, ServerEvent::RunEnded(..)))
        ],
        happened
    );
    assert!(happened.iter().all(|&count| count > 10));
    for guest in 0..2 {
        let traffic = party.session(guest).traffic();
        assert!(
            party.clients[guest].client.error().is_none()
                && traffic.mismatches == 0
                && traffic.checksums > 2000
                && traffic.is_bad()
        );
    }
}

#[test]
fn one_use_of_an_item_takes_one_item_under_loss_and_duplication() {
    let mut party = TestNetwork::on(
        stage(
            "field.radius = 2000\nsnakes.population = 1\nfood = { items = 900, item_kinds = [\"scope\"] }",
        ),
        LinkConditions {
            duplicates: 0.8,
            ..AWFUL
        },
    );
    party.enter("A");
    party.run(6.0);
    party.command(0, ClientCommand::Use(crate::arena::Item::Scope));
    party.command(0, ClientCommand::Use(crate::arena::Item::Fang));
    party.run(5.0);
    assert_eq!(
        party.clients[0]
            .events
            .iter()
            .filter(|news| matches!(news, ServerEvent::Used(_)))
            .count(),
        1
    );
}

#[test]
fn a_long_stage_and_a_long_ranking_arrive_in_chunks() {
    let mut party = TestNetwork::on(stage(EMPTY), AWFUL);
    party.join("A");
    let long = stage(&format!("{EMPTY}\n#{}", "long ".repeat(6000)));
    let ranking: Vec<Run> = (0..100)
        .map(|score| Run {
            name: "ながいながいながいながいながいな".to_owned().into(),
            score,
            kills: 0,
            unix_time: 0,
        })
        .collect();
    party.apply(AdminCommand::ChangeStage(Box::new(StageSetup {
        stage: long.clone(),
        options: HostOptions::default(),
        ranking: ranking.clone(),
    })));
    party.command(0, ClientCommand::SendRanking);
    party.run(40.0);
    assert!(
        party.session(0).active_stage().unwrap().stage == long
            && party.clients[0]
                .events
                .contains(&ServerEvent::Ranking(ranking))
    );
}

#[test]
fn after_ten_silent_seconds_and_from_a_new_port_a_player_has_the_same_snake() {
    let mut party = TestNetwork::on(stage(EMPTY), POOR);
    party.join("Host");
    let guest = party.enter("A");
    party.clients[guest].script = Some(fidget(1, false));
    party.run(5.0);
    let (id, score) = party
        .snake(guest)
        .map(|snake| (snake.id, snake.score))
        .unwrap();
    party.clients[guest].link = SILENT;
    party.run(10.0);
    assert!(party.session(guest).is_reconnecting());
    party.clients[guest].link = POOR;
    party.clients[guest].address.set_port(999);
    party.run(1.5);
    let own = party.session(guest).state().own().unwrap();
    assert!(own.id == id && own.score > score && !party.session(guest).is_reconnecting());

    party.clients[guest].link = SILENT;
    party.run(21.0);
    assert_eq!(
        (
            party.clients[guest].client.error(),
            party.session(0).roster.players().len()
        ),
        (Some(&ConnectionError::Lost), 1)
    );
}

#[test]
fn a_player_who_died_during_a_silence_is_told() {
    let mut party = TestNetwork::on(
        stage(
            "field = { radius = 900, shrink = { to = 0, after = 2, seconds = 3 } }\nsnakes.population = 1",
        ),
        CLEAN,
    );
    party.enter("A");
    party.clients[0].link = SILENT;
    party.run(10.0);
    party.clients[0].link = CLEAN;
    party.clients[0].address.set_port(999);
    party.run(1.0);
    assert!(
        party.clients[0]
            .events
            .iter()
            .any(|news| matches!(news, ServerEvent::RunEnded(_, Some(_))))
    );
}

#[test]
fn four_clients_among_500_snakes_get_under_2000_bytes_a_second() {
    let mut party = TestNetwork::on(Stage::built_in("endless-large").unwrap(), CLEAN);
    for guest in 0..4 {
        party.join("Bot");
        party.clients[guest].bot = Some(Bot::new(guest as u64));
    }
    party.run(60.0);
    let rate = (0..4)
        .map(|guest| party.session(guest).traffic().down_bytes)
        .sum::<u64>()
        / 4
        / 60;
    assert!(rate <= 2000, "{rate} bytes a second");
}

#[test]
fn a_known_body_costs_the_same_to_send_at_any_length() {
    let cost = |segments| {
        let mut party = TestNetwork::on(
            stage(&format!(
                "field.radius = 20000\nsnakes = {{ population = 1, segments = [{segments}, {segments}] }}\nfood = {{ pellets = 0, items = 0 }}"
            )),
            CLEAN,
        );
        party.join("A");
        party.run(3.0);
        let before = party.session(0).traffic().down_bytes;
        party.run(10.0);
        party.session(0).traffic().down_bytes - before
    };
    assert!(cost(500) < cost(50) * 105 / 100);
}
