//! Prizes, votes, swimmers and fireflies as clients see them.

use super::network::{
    AWFUL, CLEAN, InputScript, LinkConditions, POOR, TestNetwork, config, cruise,
};
use crate::arena::{Angle, Ball, Heading, Point, Prize, Tick, Twist, Twists, UNIT, seconds};
use crate::assets::Stage;
use crate::game::{CARDS_PER_BALLOT, HostOptions, MIX_ROUNDS, Mode, Phase, Role};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::server::HostKind;

fn network(options: HostOptions, link: LinkConditions) -> TestNetwork {
    let stage = Stage::built_in("endless-small").unwrap();
    TestNetwork::new(config(HostKind::Dedicated), stage, options, link)
}

fn without_npcs(mode: Mode) -> HostOptions {
    HostOptions {
        mode,
        npcs: Some(0),
        ..HostOptions::default()
    }
}

/// Keeps a snake alive, and where it is.
fn circle() -> InputScript {
    Box::new(|state| Some(cruise(state.own()?.head.facing.turned(Angle::QUARTER_TURN))))
}

fn start_round(network: &mut TestNetwork) {
    network.apply(AdminCommand::StartRound);
    let is_running =
        |network: &mut TestNetwork| network.session(0).state().round_state.phase == Phase::Running;
    assert!(network.run_until(10.0, is_running));
}

#[test]
fn a_touch_moves_the_ball_on_the_screen_before_the_server_has_heard_of_it() {
    for link in [POOR, AWFUL] {
        let mut network = network(without_npcs(Mode::Football), link);
        let [kicker, other] = ["Mio", "Ren"].map(|name| network.join(name));
        network.clients[kicker].script = Some(Box::new(|state| {
            Some(cruise((Point::ZERO - state.own()?.head.at).angle()))
        }));
        network.clients[other].script = Some(circle());
        start_round(&mut network);

        let shown =
            |network: &TestNetwork| network.session(kicker).state().prize.unwrap().prize.at();
        let truth = |network: &TestNetwork| network.server.world().prize.map(Prize::at).unwrap();
        assert!(network.run_until(10.0, |network| shown(network) != Point::ZERO));
        assert_eq!(truth(&network), Point::ZERO);

        let mut predicted: Vec<(Tick, Point)> = Vec::new();
        let mut worst_error = 0;
        network.run_observing(0.8, |network| {
            predicted.push((network.session(kicker).state().tick, shown(network)));
            let now = network.server.world().now();
            if let Some(&(_, at)) = predicted.iter().find(|(tick, _)| *tick == now) {
                worst_error = worst_error.max((at - truth(network)).length());
            }
        });
        println!("the ball was at most {} units off", worst_error / UNIT);
        assert_ne!(truth(&network), Point::ZERO);
        assert!(worst_error < Ball::RADIUS / 2);
    }
}

#[test]
fn bots_and_a_tv_get_through_a_whole_mix_on_a_poor_link() {
    let options = HostOptions {
        mode: Mode::Mix,
        rounds: MIX_ROUNDS,
        round_seconds: 30,
        ..HostOptions::default()
    };
    let mut network = network(options, POOR);
    let tv = network.join("TV");
    network.command(tv, ClientCommand::SetRole(Role::Tv));
    let bots = ["A", "B", "C", "D"].map(|name| network.join_as_bot(name));
    start_round(&mut network);

    let mut idle_ticks = [0; 4];
    let mut longest_idle_ticks = 0;
    let mut most_votes = 0;
    let is_over = network.run_until(400.0, |network| {
        for (idle, bot) in idle_ticks.iter_mut().zip(bots) {
            let session = network.session(bot);
            let state = session.state();
            let may_vote = session
                .roster
                .ballot
                .as_ref()
                .is_some_and(|ballot| ballot.own_vote.is_none());
            let is_busy = may_vote || state.steered().is_some() || state.own_firefly().is_some();
            *idle = if is_busy { 0 } else { *idle + 1 };
            longest_idle_ticks = longest_idle_ticks.max(*idle);
        }
        let votes = network.server.game().ballot().map(|ballot| {
            (0..CARDS_PER_BALLOT)
                .map(|card| ballot.votes_for(card))
                .sum()
        });
        most_votes = most_votes.max(votes.unwrap_or(0));
        network.server.game().is_series_over()
    });
    network.run(2.0);

    println!("nobody was idle for more than {longest_idle_ticks} ticks");
    assert!(is_over);
    assert!(longest_idle_ticks < seconds(10));
    assert_eq!(most_votes, bots.len());
    let table = &network.session(tv).roster.table;
    assert_eq!(*table, network.server.game().table());
    assert!(table.players.iter().all(|row| row.award.is_some()));
}

#[test]
fn a_swimmer_and_a_firefly_go_where_their_player_steers() {
    let mut network = network(without_npcs(Mode::LastStanding), POOR);
    let [player, others @ ..] = ["Mio", "Ren", "Aoi"].map(|name| network.join(name));
    for other in others {
        network.clients[other].script = Some(circle());
    }
    network.run(1.0);
    network.clients[player].script = Some(Box::new(|state| {
        Some(cruise((Point::ZERO - state.steered()?.head.at).angle()))
    }));
    let is_in_middle = |network: &mut TestNetwork| {
        network
            .snake(player)
            .unwrap()
            .head
            .at
            .is_within(60 * UNIT, Point::ZERO)
    };
    assert!(network.run_until(10.0, is_in_middle));

    network.clients[player].script = Some(Box::new(|state| {
        let outward = state.own().map(|own| own.head.at.angle());
        Some(cruise(outward.unwrap_or(Angle(0))))
    }));
    start_round(&mut network);
    assert!(network.run_until(30.0, |network| {
        network.session(player).state().own_firefly().is_some()
    }));
    network.run(1.0);

    let firefly = network
        .server
        .world()
        .firefly_of(network.session(player).me);
    assert_eq!(firefly.unwrap().facing, Heading(0).into());
}

#[test]
fn a_run_under_a_twist_stays_out_of_the_ranking() {
    for (twists, ranked_count) in [
        (Twists::default(), 1),
        (Twists::default().with(Twist::Giants), 0),
    ] {
        let mut network = network(
            HostOptions {
                twists,
                ..HostOptions::default()
            },
            CLEAN,
        );
        let player = network.enter("Mio");
        network.run(3.0);

        network.disconnect(player);
        network.run(1.0);

        assert_eq!(network.take_runs().len(), ranked_count);
    }
}
