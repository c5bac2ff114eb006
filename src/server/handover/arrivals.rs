//! A new host's wait for the players of the old one.

use super::election::ElectionResult;
use super::log::{MAX_AWAITED, Member, Voter};
use super::puncher::HolePuncher;
use super::takeover::OLD_HOST_AWAITED_FOR;
use crate::arena::PlayerId;
use crate::game::{Match, Phase, RoundResult, Run, RunEnding, Subject};
use crate::net::Datagram;
use crate::protocol::{
    CONNECTION_TIMEOUT, OLD_SUCCESSOR_LIFETIME, Resumption, ServerEvent, TakeoverCause,
};
use crate::server::clients::connections::Connections;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// How long the arena waits for the last guests. The autopilot steers for those who come later.
const MAX_WAIT_AFTER_HANDOVER: Duration = Duration::from_millis(700);
/// After a failure it always waits this long, so that people can read what has happened.
const WAIT_AFTER_FAILURE: Duration = Duration::from_millis(1300);

/// The players who are in the match but not yet connected, and what they may have missed.
pub struct Arrivals {
    pub cause: TakeoverCause,
    pub absent: BTreeMap<PlayerId, Member>,
    /// The old host's guests.
    pub voters: BTreeMap<PlayerId, Voter>,
    pub had_other_successor: bool,
    pub last_runs: BTreeMap<PlayerId, (Run, RunEnding)>,
    pub last_result: Option<RoundResult>,
    pub taken_over_at: Instant,
    /// Where those who have not come would come from, the old host first. They stay here after they
    /// are given up.
    pub awaited: Vec<SocketAddr>,
    pub puncher: HolePuncher,
    /// Whether another computer has followed the game here, and so knocks at its port.
    pub expects_knocks: bool,
}

impl Arrivals {
    /// Has this machine's firewall let in those who have not come yet.
    pub fn keep_firewall_open(&mut self, now: Instant, outgoing: &mut Vec<Datagram>) {
        if now - self.taken_over_at >= OLD_HOST_AWAITED_FOR {
            self.awaited.clear();
        }
        self.puncher
            .keep_open(self.awaited.iter().copied(), now, outgoing);
    }

    /// Those for whom the next host is to keep its firewall open too.
    pub fn to_pass_on(&self) -> Vec<SocketAddr> {
        self.awaited.iter().copied().take(MAX_AWAITED).collect()
    }

    /// Notes that a player has connected, and returns what the old host knew of them.
    pub fn note_arrival(&mut self, player: PlayerId, from: SocketAddr) -> Option<Member> {
        self.awaited.retain(|&address| address != from);
        self.absent.remove(&player)
    }

    /// Whether the guests would still turn to the old host's other successor, if this host went.
    pub fn is_old_successor_kept(&self, now: Instant) -> bool {
        self.had_other_successor && now - self.taken_over_at < OLD_SUCCESSOR_LIFETIME
    }

    /// Whether so many of the old host's guests are here for good that the rest could elect nobody.
    pub fn is_move_settled(&self, connections: &Connections, now: Instant) -> bool {
        let is_here = |player| {
            connections
                .get(player)
                .is_some_and(|one| !one.is_silent(now))
        };
        let votes = self
            .voters
            .iter()
            .map(|(&player, &voter)| (voter, is_here(player)));
        !self.is_old_successor_kept(now) && ElectionResult::of(votes) == ElectionResult::Won
    }

    /// Whether the arena may move again. The old host is not waited for.
    pub fn is_wait_over(&self, now: Instant) -> bool {
        let waited = now - self.taken_over_at;
        match self.cause {
            TakeoverCause::HandedOver => {
                waited >= MAX_WAIT_AFTER_HANDOVER || !self.absent.values().any(Member::is_guest)
            }
            TakeoverCause::Elected | TakeoverCause::Chosen => waited >= WAIT_AFTER_FAILURE,
        }
    }

    /// Whether the game has stood still so briefly that nobody's hands have left the keys.
    pub fn is_quick_handover(&self, now: Instant) -> bool {
        self.cause == TakeoverCause::HandedOver && now - self.taken_over_at < WAIT_AFTER_FAILURE
    }

    pub fn timed_out(&self, now: Instant) -> Vec<PlayerId> {
        if now - self.taken_over_at <= CONNECTION_TIMEOUT {
            return Vec::new();
        }
        self.absent.keys().copied().collect()
    }

    /// The end of its run and of the round, if the old host did not get to tell a client of them.
    pub fn missed_events(
        &self,
        player: PlayerId,
        client: Resumption,
        game: &Match,
    ) -> Vec<ServerEvent> {
        let mut events = Vec::new();
        if let Some((run, ending)) = self.last_runs.get(&player)
            && run.id.is_some()
            && run.id == client.open_run
        {
            events.push(ServerEvent::RunEnded(run.clone(), *ending));
        }

        let round_state = game.round_state(Subject::default());
        if let Some(result) = &self.last_result
            && matches!(round_state.phase, Phase::Over(_))
            && client.result_arena != Some(round_state.arena_generation)
        {
            events.push(ServerEvent::Series(game.table()));
            events.push(ServerEvent::RoundEnded(result.clone()));
        }
        events
    }
}
