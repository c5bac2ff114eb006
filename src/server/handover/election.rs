//! Counts the guests who have lost the host and want one successor to take over.
//!
//! A guest votes for one successor at a time, and a takeover needs more than half of the computers.
//! So two successors cannot both be elected, and neither can one whose own link has failed.
//!
//! The programs on the host's own computer outlive a crash of the host, but not a closed lid. So
//! the votes are counted both with and without them, and a majority in either count wins.

use super::log::{MachineHash, Member, Voter};
use crate::arena::PlayerId;
use crate::protocol::SuccessorProbe;
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;
use web_time::Instant;

/// A guest repeats its vote ten times a second, and waits longer than this before it votes for
/// another successor.
const VOTE_LIFETIME: Duration = Duration::from_millis(600);
/// When a whole network comes back, votes can arrive just before the host does.
const MIN_MAJORITY_TIME: Duration = Duration::from_millis(400);
/// A majority that forms this long after the host was lost shows a network that is coming back.
const LATE_MAJORITY_AFTER: Duration = Duration::from_secs(5);
/// Computers then find it one by one, and the host gets this long to be among them.
const MIN_LATE_MAJORITY_TIME: Duration = Duration::from_secs(3);

/// The votes that one successor has.
#[derive(Default)]
pub struct Election {
    ballots: BTreeMap<PlayerId, HostBallot>,
    majority_since: Option<Instant>,
}

/// A guest's newest probe.
struct HostBallot {
    /// A program that is started again has another, and counts its probes from one.
    machine: MachineHash,
    number: u32,
    is_vote: bool,
    arrived_at: Instant,
}

/// How many players one voter has, and how many of them vote.
#[derive(Default)]
struct VoterTally {
    players: usize,
    votes: usize,
}

/// How many voters there are, and how many of them vote.
struct VoteCount {
    voters: usize,
    votes: usize,
}

impl VoteCount {
    /// One computer's players might vote for different successors, so it takes most of them.
    fn of<'a>(tallies: impl Iterator<Item = &'a VoterTally>) -> VoteCount {
        let mut count = VoteCount {
            voters: 0,
            votes: 0,
        };
        for tally in tallies {
            count.voters += 1;
            count.votes += usize::from(2 * tally.votes > tally.players);
        }
        count
    }

    fn is_majority(&self) -> bool {
        self.votes >= 2 && 2 * self.votes > self.voters
    }

    fn is_at_least_half(&self) -> bool {
        self.votes > 0 && 2 * self.votes >= self.voters
    }
}

/// How an election stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ElectionResult {
    Won,
    /// The only guest votes, or exactly half do. That does not show whose link has failed.
    Tied,
    Open,
}

impl ElectionResult {
    /// `votes` says of each guest whom it counts for, and whether it votes.
    pub fn of(votes: impl Iterator<Item = (Voter, bool)>) -> ElectionResult {
        let mut tallies: HashMap<Voter, VoterTally> = HashMap::new();
        for (voter, is_vote) in votes {
            let tally = tallies.entry(voter).or_default();
            tally.players += 1;
            tally.votes += usize::from(is_vote);
        }
        let of_all = VoteCount::of(tallies.values());
        let elsewhere = tallies
            .iter()
            .filter(|(voter, _)| matches!(voter, Voter::Computer(_)));
        let of_others = VoteCount::of(elsewhere.map(|(_, tally)| tally));

        if of_all.is_majority() || of_others.is_majority() {
            ElectionResult::Won
        } else if of_all.is_at_least_half() || of_others.is_at_least_half() {
            ElectionResult::Tied
        } else {
            ElectionResult::Open
        }
    }
}

impl Election {
    /// The probe must be signed, and from a member.
    pub fn record(
        &mut self,
        player: PlayerId,
        machine: MachineHash,
        probe: &SuccessorProbe,
        now: Instant,
    ) {
        let earlier = self.ballots.get(&player);
        if earlier
            .is_some_and(|earlier| earlier.machine == machine && earlier.number >= probe.number)
        {
            return;
        }
        let ballot = HostBallot {
            machine,
            number: probe.number,
            is_vote: probe.is_vote,
            arrived_at: now,
        };
        self.ballots.insert(player, ballot);
    }

    /// Call regularly for as long as the successor itself hears nothing of the host. `lost_at` is
    /// when it last did, if that host is the game's latest.
    pub fn count(
        &mut self,
        members: &BTreeMap<PlayerId, Member>,
        lost_at: Option<Instant>,
        now: Instant,
    ) -> ElectionResult {
        let votes = members
            .iter()
            .filter_map(|(&player, member)| Some((member.voter?, self.has_voted(player, now))));
        let result = ElectionResult::of(votes);
        if result != ElectionResult::Won {
            self.majority_since = None;
            return result;
        }
        let since = *self.majority_since.get_or_insert(now);
        let is_late = lost_at.is_some_and(|lost_at| since - lost_at > LATE_MAJORITY_AFTER);
        let min_time = if is_late {
            MIN_LATE_MAJORITY_TIME
        } else {
            MIN_MAJORITY_TIME
        };
        if now - since >= min_time {
            ElectionResult::Won
        } else {
            ElectionResult::Open
        }
    }

    /// Call when the host is heard.
    pub fn call_off(&mut self) {
        self.majority_since = None;
    }

    fn has_voted(&self, player: PlayerId, now: Instant) -> bool {
        let ballot = self.ballots.get(&player);
        ballot.is_some_and(|ballot| ballot.is_vote && now - ballot.arrived_at < VOTE_LIFETIME)
    }
}
