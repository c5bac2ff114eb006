//! A successor's end of the stream from one host, with the copy and the election that go with it.

use super::checkpoint::Checkpoint;
use super::election::{Election, ElectionResult};
use super::link::{CopyReport, HostChunk};
use super::log::{LogBatch, LogEntry, MAX_MATCH_BYTES, Member};
use super::match_copy::{CopyDiffers, MatchCopy};
use super::stream::StreamReceiver;
use super::takeover::Takeover;
use crate::net::Datagram;
use crate::protocol::{
    Appointment, Cipher, ConnectionlessPacket, Epoch, Side, SuccessorProbe, SuccessorState,
    TakeoverCause, TicketHolder, decode, encode, locate,
};
use std::collections::VecDeque;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

/// The silence after which a successor counts votes.
const HOST_LOST_AFTER: Duration = Duration::from_secs(2);
/// The silence after which its player is asked, if the votes cannot decide.
const OFFER_AFTER: Duration = Duration::from_secs(4);
/// While no chunk comes, a report goes out this often, so that the firewall lets the next one in.
const REPORT_INTERVAL: Duration = Duration::from_millis(250);
/// A match, with room for its series and its facts.
const MAX_MESSAGE_BYTES: usize = 2 * MAX_MATCH_BYTES;

/// Twenty times what a game needs. However much a host sends, an update ends.
const MAX_ENTRIES_PER_UPDATE: usize = 40;

/// The copy and the election of one appointment.
pub struct Follower {
    pub appointment: Appointment,
    /// Where this machine reaches, or last reached, the host that has appointed it.
    pub host: SocketAddr,
    /// The address at which this machine reaches itself.
    own_ip: IpAddr,
    cipher: Cipher,
    stream: StreamReceiver,
    /// What is left of the message that is being applied.
    unapplied: VecDeque<LogEntry>,
    /// Whether the last update had to leave entries for the next.
    is_behind: bool,
    copy: CopyState,
    /// When the link to the host last worked both ways.
    last_heard: Instant,
    last_report: Option<Instant>,
    election: Election,
}

/// How far a follower has got.
enum CopyState {
    AwaitingCheckpoint,
    Following(Box<MatchCopy>),
    Broken,
}

/// What a follower makes of its host.
#[derive(Clone, Copy, PartialEq)]
pub enum HostVerdict {
    Wait,
    /// The host is lost, and too few guests are there to elect anyone.
    AskPlayer,
    TakeOver(TakeoverCause),
}

impl Follower {
    pub fn new(
        appointment: Appointment,
        host: SocketAddr,
        own_ip: IpAddr,
        now: Instant,
    ) -> Follower {
        Follower {
            appointment,
            host,
            own_ip,
            cipher: appointment.cipher(Side::Client),
            stream: StreamReceiver::default(),
            unapplied: VecDeque::new(),
            is_behind: false,
            copy: CopyState::AwaitingCheckpoint,
            last_heard: now,
            last_report: None,
            election: Election::default(),
        }
    }

    /// Takes in a chunk, and returns the report on it.
    pub fn receive(&mut self, sealed: &[u8], now: Instant) -> Option<ConnectionlessPacket> {
        let received: HostChunk = decode(&self.cipher.open(&[], sealed).ok()?)?;
        if received.hears_successor {
            self.last_heard = now;
            self.election.call_off();
        }

        // A chunk that is not taken is sent again, and tells the host that this copy lags.
        if !self.is_behind && !matches!(self.copy, CopyState::Broken) {
            self.stream.receive(received.chunk);
        }
        Some(self.report(now))
    }

    /// Moves the copy on by some of what has arrived.
    pub fn apply_log(&mut self, unix_time: i64) {
        if !matches!(self.copy, CopyState::Broken) && self.apply_entries(unix_time).is_err() {
            log::warn!("this machine's copy of the game differs from the host's");
            self.copy = CopyState::Broken;
            self.stream = StreamReceiver::default();
            self.unapplied.clear();
        }
    }

    /// Counts the vote in a probe whose signature has been checked, and says how the copy stands.
    pub fn answer(&mut self, probe: &SuccessorProbe, now: Instant) -> SuccessorState {
        let CopyState::Following(copy) = &self.copy else {
            return SuccessorState::Unready;
        };
        if !copy.is_confirmed {
            return SuccessorState::Unready;
        }
        if let TicketHolder::Guest(player, _) = probe.ticket.holder
            && let Some(member) = copy.facts.members.get(&player)
        {
            self.election.record(player, member.machine, probe, now);
        }
        let better = copy
            .facts
            .successors
            .iter()
            .take_while(|contact| contact.ticket.id.epoch != self.appointment.epoch);
        SuccessorState::Ready {
            rank: better.count() as u8,
            update_count: copy.state.update_count,
        }
    }

    /// Calls the host if it is silent, and counts the votes. `host_epoch` is the latest host's.
    pub fn update(
        &mut self,
        host_epoch: Epoch,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> HostVerdict {
        if self
            .last_report
            .is_none_or(|last| now - last >= REPORT_INTERVAL)
        {
            let bytes = self.report(now).to_bytes();
            let peer = self.host;
            outgoing.push(Datagram { peer, bytes });
        }

        let CopyState::Following(copy) = &self.copy else {
            return HostVerdict::Wait;
        };
        let silence = now - self.last_heard;
        if copy.is_handed_over {
            return HostVerdict::TakeOver(TakeoverCause::HandedOver);
        }
        if !copy.is_confirmed || silence < HOST_LOST_AFTER {
            return HostVerdict::Wait;
        }
        let lost_at = host_epoch
            .has_named(self.appointment.epoch)
            .then_some(self.last_heard);
        match self.election.count(&copy.facts.members, lost_at, now) {
            ElectionResult::Won => HostVerdict::TakeOver(TakeoverCause::Elected),
            ElectionResult::Tied if silence >= OFFER_AFTER => HostVerdict::AskPlayer,
            ElectionResult::Tied | ElectionResult::Open => HostVerdict::Wait,
        }
    }

    /// Where the probes of the host's guests come from.
    pub fn guest_addresses(&self) -> Vec<SocketAddr> {
        let CopyState::Following(copy) = &self.copy else {
            return Vec::new();
        };
        let own = copy.facts.members.get(&self.appointment.player).copied();
        let members = copy.facts.members.values();
        let guests = members.filter(|member| member.voter.is_some());
        guests.map(|member| self.address_of(member, own)).collect()
    }

    /// Gives the copy up, with its addresses as this machine must use them. `None` without one.
    pub fn take_over(&mut self, epoch: Epoch, cause: TakeoverCause) -> Option<Takeover> {
        let CopyState::Following(mut copy) = std::mem::replace(&mut self.copy, CopyState::Broken)
        else {
            return None;
        };
        let own = copy.facts.members.get(&self.appointment.player).copied();
        for member in copy.facts.members.values_mut() {
            member.address = self.address_of(member, own);
        }
        for address in &mut copy.facts.awaited {
            *address = locate(*address, self.host);
        }
        let others = &mut copy.facts.successors;
        others.retain(|contact| contact.ticket.id.epoch != self.appointment.epoch);
        for contact in others {
            contact.address = locate(contact.address, self.host);
        }

        Some(Takeover {
            copy: *copy,
            player: self.appointment.player,
            epoch,
            cause,
            old_host: self.host,
        })
    }

    /// The seats of this window, of which `own` is one, send to its own address.
    fn address_of(&self, member: &Member, own: Option<Member>) -> SocketAddr {
        if own.is_some_and(|own| own.machine == member.machine) {
            SocketAddr::new(self.own_ip, member.address.port())
        } else {
            locate(member.address, self.host)
        }
    }

    fn report(&mut self, now: Instant) -> ConnectionlessPacket {
        self.last_report = Some(now);
        let report = match self.copy {
            CopyState::Broken => CopyReport::Broken,
            CopyState::AwaitingCheckpoint | CopyState::Following(_) => {
                CopyReport::Received(self.stream.ack())
            }
        };
        let sealed = self.cipher.seal(&[], &encode(&report));
        ConnectionlessPacket::Replication(self.appointment.epoch, sealed)
    }

    fn apply_entries(&mut self, unix_time: i64) -> Result<(), CopyDiffers> {
        for _ in 0..MAX_ENTRIES_PER_UPDATE {
            if self.unapplied.is_empty() {
                let message = self.stream.next_message(MAX_MESSAGE_BYTES);
                let Some(LogBatch(entries)) = message.map_err(|_| CopyDiffers)? else {
                    self.is_behind = false;
                    return Ok(());
                };
                self.unapplied = entries.into();
            }

            if let CopyState::Following(copy) = &mut self.copy {
                copy.apply(self.unapplied.pop_front().ok_or(CopyDiffers)?, unix_time)?;
            } else {
                let copy = read_checkpoint(&mut self.unapplied).ok_or(CopyDiffers)?;
                self.copy = CopyState::Following(Box::new(copy));
            }
        }
        self.is_behind = true;
        Ok(())
    }
}

/// A log starts with its checkpoint and its facts.
fn read_checkpoint(entries: &mut VecDeque<LogEntry>) -> Option<MatchCopy> {
    let LogEntry::Checkpoint(bytes) = entries.pop_front()? else {
        return None;
    };
    let LogEntry::Facts(facts) = entries.pop_front()? else {
        return None;
    };
    let checkpoint = Checkpoint::read(&bytes).ok()?;
    facts
        .are_possible(&checkpoint.game)
        .then(|| MatchCopy::new(checkpoint, *facts))
}

#[cfg(test)]
impl Follower {
    pub fn confirmed_copy(&mut self) -> Option<&mut crate::game::Match> {
        match &mut self.copy {
            CopyState::Following(copy) if copy.is_confirmed => Some(&mut copy.state.game),
            CopyState::Following(_) | CopyState::AwaitingCheckpoint | CopyState::Broken => None,
        }
    }
}

#[cfg(test)]
mod tests;
