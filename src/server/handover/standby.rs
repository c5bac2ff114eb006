//! A successor, with no socket or clock: it copies the match, answers probes, and becomes a server.

use super::checkpoint::Checkpoint;
use super::election::{Election, ElectionResult};
use super::held::{HeldAppointments, StandbySetup};
use super::link::CopyReport;
use super::log::{LogEntry, MAX_MATCH_BYTES};
use super::match_copy::{CopyDiffers, MatchCopy};
use super::stream::{StreamChunk, StreamReceiver};
use crate::net::Datagram;
use crate::protocol::{
    Appointment, Cipher, ConnectionlessPacket, Epoch, Side, SuccessorProbe, SuccessorState,
    TakeoverCause, TicketHolder, decode, encode,
};
use crate::server::Server;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// The silence after which a successor counts votes.
const HOST_LOST_AFTER: Duration = Duration::from_secs(2);
/// The silence after which its player is asked, if the votes cannot decide.
const OFFER_AFTER: Duration = Duration::from_secs(4);
/// The present host's copy, and the last host's, which serves until that one is whole.
const MAX_COPIES: usize = 2;
/// A match, with room for its series and its facts.
const MAX_MESSAGE_BYTES: usize = 2 * MAX_MATCH_BYTES;

/// A guest's machine that stands ready to host.
pub struct Standby {
    setup: StandbySetup,
    appointments: HeldAppointments,
    /// The newest first.
    followers: VecDeque<Follower>,
    /// The copy that the player may choose to carry on from.
    offered: Option<Epoch>,
    outgoing: Vec<Datagram>,
}

/// The copy and the election of one appointment.
struct Follower {
    epoch: Epoch,
    cipher: Cipher,
    stream: StreamReceiver,
    copy: CopyState,
    last_heard: Instant,
    election: Election,
}

/// How far a follower has got.
enum CopyState {
    AwaitingCheckpoint,
    Following(Box<MatchCopy>),
    Broken,
}

impl Standby {
    pub fn new(setup: StandbySetup) -> Standby {
        Standby {
            setup,
            appointments: HeldAppointments::default(),
            followers: VecDeque::new(),
            offered: None,
            outgoing: Vec::new(),
        }
    }

    pub fn accept(&mut self, appointment: Appointment, now: Instant) {
        // A second cipher for one secret would use its nonces again.
        if !self.appointments.insert(appointment) {
            return;
        }

        let generation = appointment.epoch.generation;
        self.followers
            .retain(|other| other.epoch.generation != generation);
        self.followers.truncate(MAX_COPIES - 1);
        self.followers.push_front(Follower {
            epoch: appointment.epoch,
            cipher: appointment.cipher(Side::Client),
            stream: StreamReceiver::default(),
            copy: CopyState::AwaitingCheckpoint,
            last_heard: now,
            election: Election::default(),
        });
    }

    /// Handles any datagram, from anyone. Only the host's stream and signed probes get an answer.
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant, unix_time: i64) {
        let packet = ConnectionlessPacket::parse(datagram).and_then(|parsed| parsed.packet);
        let reply = match packet {
            Some(ConnectionlessPacket::Probe(probe)) => self.answer_probe(&probe, now),
            Some(ConnectionlessPacket::Replication(epoch, sealed)) => self
                .follower(epoch)
                .and_then(|one| one.receive(&sealed, now, unix_time)),
            _ => None,
        };
        if let Some(reply) = reply {
            let bytes = reply.to_bytes();
            self.outgoing.push(Datagram { peer: from, bytes });
        }
    }

    /// Returns the server that this machine has become, if it is time to take over.
    pub fn update(&mut self, now: Instant) -> Option<Server> {
        self.offered = None;
        let mut takeover = None;
        for follower in self.followers.iter_mut().rev() {
            let silence = now - follower.last_heard;
            let CopyState::Following(copy) = &follower.copy else {
                continue;
            };
            if copy.is_handed_over {
                takeover = Some((follower.epoch, TakeoverCause::HandedOver));
            } else if copy.is_confirmed && silence >= HOST_LOST_AFTER {
                match follower.election.count(&copy.facts.members, now) {
                    ElectionResult::Won => {
                        takeover = Some((follower.epoch, TakeoverCause::Elected))
                    }
                    ElectionResult::Tied if silence >= OFFER_AFTER => {
                        self.offered = Some(follower.epoch)
                    }
                    ElectionResult::Tied | ElectionResult::Open => {}
                }
            }
        }
        let (epoch, cause) = takeover?;
        self.take_over(epoch, cause, now)
    }

    /// Whether the host is lost, and too few guests are there to elect anyone.
    pub fn may_carry_on(&self) -> bool {
        self.offered.is_some()
    }

    /// Takes over at the player's word. `None` if that is no longer offered.
    pub fn carry_on(&mut self, now: Instant) -> Option<Server> {
        self.take_over(self.offered?, TakeoverCause::Chosen, now)
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    fn take_over(&mut self, epoch: Epoch, cause: TakeoverCause, now: Instant) -> Option<Server> {
        let follower = self.follower(epoch)?;
        let CopyState::Following(copy) = std::mem::replace(&mut follower.copy, CopyState::Broken)
        else {
            return None;
        };
        let appointments = self.appointments.clone();
        Some(Server::take_over(
            *copy,
            self.setup.clone(),
            appointments,
            (epoch, cause),
            now,
        ))
    }

    fn follower(&mut self, epoch: Epoch) -> Option<&mut Follower> {
        self.followers.iter_mut().find(|one| one.epoch == epoch)
    }

    fn answer_probe(
        &mut self,
        probe: &SuccessorProbe,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let ticket = self.appointments.verify(probe)?;
        let mut state = SuccessorState::Unready;
        if let Some(follower) = self.follower(ticket.id.epoch)
            && let CopyState::Following(copy) = &follower.copy
            && copy.is_confirmed
        {
            let update_count = copy.state.update_count;
            state = SuccessorState::Ready { update_count };
            if let TicketHolder::Guest(player, _) = ticket.id.holder
                && let Some(member) = copy.facts.members.get(&player)
            {
                follower.election.record(player, member.machine, probe, now);
            }
        }
        Some(ConnectionlessPacket::ProbeReply(
            ticket.reply(probe.number, state),
        ))
    }
}

impl Follower {
    /// Takes in a chunk, and returns the report on it.
    fn receive(
        &mut self,
        sealed: &[u8],
        now: Instant,
        unix_time: i64,
    ) -> Option<ConnectionlessPacket> {
        let chunk: StreamChunk = decode(&self.cipher.open(&[], sealed).ok()?)?;
        self.last_heard = now;
        self.election.call_off();

        if !matches!(self.copy, CopyState::Broken) {
            self.stream.receive(chunk);
            if self.apply_messages(unix_time).is_err() {
                log::warn!("this machine's copy of the game differs from the host's");
                self.copy = CopyState::Broken;
            }
        }
        let report = match self.copy {
            CopyState::Broken => CopyReport::Broken,
            CopyState::AwaitingCheckpoint | CopyState::Following(_) => {
                CopyReport::Received(self.stream.ack())
            }
        };
        let sealed = self.cipher.seal(&[], &encode(&report));
        Some(ConnectionlessPacket::Replication(self.epoch, sealed))
    }

    fn apply_messages(&mut self, unix_time: i64) -> Result<(), CopyDiffers> {
        loop {
            let message = self.stream.next_message::<Vec<LogEntry>>(MAX_MESSAGE_BYTES);
            let Some(entries) = message.map_err(|_| CopyDiffers)? else {
                return Ok(());
            };
            let mut entries = entries.into_iter();
            if let CopyState::AwaitingCheckpoint = self.copy {
                let copy = read_checkpoint(&mut entries).ok_or(CopyDiffers)?;
                self.copy = CopyState::Following(Box::new(copy));
            }
            if let CopyState::Following(copy) = &mut self.copy {
                entries.try_for_each(|entry| copy.apply(entry, unix_time))?;
            }
        }
    }
}

/// A log starts with its checkpoint and its facts.
fn read_checkpoint(entries: &mut impl Iterator<Item = LogEntry>) -> Option<MatchCopy> {
    let (LogEntry::Checkpoint(bytes), LogEntry::Facts(facts)) = (entries.next()?, entries.next()?)
    else {
        return None;
    };
    Some(MatchCopy::new(Checkpoint::read(&bytes).ok()?, *facts))
}

#[cfg(test)]
impl Standby {
    /// The newest copy, if the host has confirmed it.
    pub fn confirmed_copy(&mut self) -> Option<&mut crate::game::Match> {
        match &mut self.followers.front_mut()?.copy {
            CopyState::Following(copy) if copy.is_confirmed => Some(&mut copy.state.game),
            CopyState::Following(_) | CopyState::AwaitingCheckpoint | CopyState::Broken => None,
        }
    }
}
