//! Counts the guests who have lost the host and want one successor to take over.
//!
//! A guest votes for one successor at a time, and a takeover needs more than half of the computers.
//! So two successors cannot both be elected, and neither can one whose own link has failed.

use super::log::{MachineHash, Member, Voter};
use crate::arena::PlayerId;
use crate::protocol::SuccessorProbe;
use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

/// A guest repeats its vote ten times a second, and waits longer than this before it votes for
/// another successor.
const VOTE_LIFETIME: Duration = Duration::from_millis(600);
/// When a whole network comes back, votes can arrive just before the host does.
const MIN_MAJORITY_TIME: Duration = Duration::from_millis(400);

/// The votes that one successor has.
#[derive(Default)]
pub struct Election {
    ballots: BTreeMap<PlayerId, Ballot>,
    majority_since: Option<Instant>,
}

/// A guest's newest probe.
struct Ballot {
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

/// How an election stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ElectionResult {
    Won,
    /// The only guest votes, or exactly half do. That does not show whose link has failed.
    Tied,
    Open,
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
        let ballot = Ballot {
            machine,
            number: probe.number,
            is_vote: probe.is_vote,
            arrived_at: now,
        };
        self.ballots.insert(player, ballot);
    }

    /// Call regularly for as long as the successor itself hears nothing of the host.
    pub fn count(&mut self, members: &BTreeMap<PlayerId, Member>, now: Instant) -> ElectionResult {
        let mut tallies: HashMap<Voter, VoterTally> = HashMap::new();
        for (&player, member) in members {
            if let Some(voter) = member.voter {
                let tally = tallies.entry(voter).or_default();
                tally.players += 1;
                tally.votes += usize::from(self.has_voted(player, now));
            }
        }
        // One computer's players might vote for different successors, so it takes most of them.
        let votes = tallies
            .values()
            .filter(|tally| 2 * tally.votes > tally.players)
            .count();
        let voters = tallies.len();

        if votes < 2 || 2 * votes <= voters {
            self.majority_since = None;
            let is_tied = votes > 0 && 2 * votes >= voters;
            return if is_tied {
                ElectionResult::Tied
            } else {
                ElectionResult::Open
            };
        }
        if now - *self.majority_since.get_or_insert(now) >= MIN_MAJORITY_TIME {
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
