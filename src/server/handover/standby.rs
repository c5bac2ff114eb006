//! A successor, with no socket or clock: it copies the match, answers probes, and becomes a server.
//!
//! Its port is one that the system has chosen, and it sends first to everyone whom it wants to
//! hear. So no firewall keeps it from its work, or asks its player a question.

use super::follower::{Follower, HostVerdict};
use super::held::{HeldAppointments, StandbySetup};
use super::puncher::HolePuncher;
use super::takeover::{Signpost, Takeover};
use crate::net::Datagram;
use crate::protocol::{
    ConnectionlessPacket, Epoch, NewHost, Nonce, Password, SuccessorDuties, SuccessorProbe,
    SuccessorState, TakeoverCause,
};
use crate::server::Server;
use std::net::SocketAddr;
use web_time::Instant;

/// A guest's machine that stands ready to host.
pub struct Standby {
    setup: StandbySetup,
    duties: SuccessorDuties,
    appointments: HeldAppointments,
    /// The oldest first. There are none once it has taken over.
    followers: Vec<Follower>,
    signpost: Option<Signpost>,
    carry_on: CarryOnState,
    puncher: HolePuncher,
    outgoing: Vec<Datagram>,
    reports: Vec<StandbyReport>,
}

/// What a window tells its standby.
#[derive(Clone, Debug, PartialEq)]
pub enum StandbyOrder {
    /// These replace the duties that it had.
    Hold(SuccessorDuties),
    /// Takes over at the player's word, if that is still offered.
    CarryOn,
}

/// What a standby tells its window.
#[derive(Clone, Debug, PartialEq)]
pub enum StandbyReport {
    /// It awaits this appointment's checkpoint. The address is where its own machine reaches it.
    Accepted(Epoch, SocketAddr),
    /// Whether the host is lost, and the player may carry the game on.
    Offers(bool),
    TookOver(OwnGame),
}

/// What a window must know of the game that it has taken over.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    /// This machine, for its own seats.
    pub host: NewHost,
    /// The secret by which the server knows them.
    pub machine: Nonce,
    pub password: Password,
    /// Whether the old host offered the executable for download.
    pub is_shared: bool,
}

/// Whether the player decides who hosts, since the guests' votes cannot.
#[derive(Clone, Copy, PartialEq)]
enum CarryOnState {
    NotOffered,
    Offered,
    Accepted,
}

impl Standby {
    pub fn new(setup: StandbySetup, duties: SuccessorDuties, now: Instant) -> Standby {
        let mut standby = Standby {
            setup,
            duties,
            appointments: HeldAppointments::default(),
            followers: Vec::new(),
            signpost: None,
            carry_on: CarryOnState::NotOffered,
            puncher: HolePuncher::default(),
            outgoing: Vec::new(),
            reports: Vec::new(),
        };
        standby.take_up_duties(now);
        standby
    }

    pub fn obey(&mut self, order: StandbyOrder, now: Instant) {
        match order {
            StandbyOrder::Hold(duties) if self.signpost.is_none() => {
                self.duties = duties;
                self.take_up_duties(now);
            }
            StandbyOrder::CarryOn if self.carry_on == CarryOnState::Offered => {
                self.carry_on = CarryOnState::Accepted;
            }
            StandbyOrder::Hold(_) | StandbyOrder::CarryOn => {}
        }
    }

    /// Handles any datagram, from anyone. Only the host's stream and signed probes get an answer.
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        let packet = ConnectionlessPacket::parse(datagram).and_then(|parsed| parsed.packet);
        let reply = match packet {
            Some(ConnectionlessPacket::Probe(probe)) => self.answer_probe(&probe, now),
            Some(ConnectionlessPacket::Replication(epoch, sealed)) => self
                .follower(epoch)
                .and_then(|one| one.receive(&sealed, now)),
            _ => None,
        };
        if let Some(reply) = reply {
            let bytes = reply.to_bytes();
            self.outgoing.push(Datagram { peer: from, bytes });
        }
    }

    /// Call at least every tick. If it is time to take over, open a port and call [`Self::host`].
    pub fn update(&mut self, now: Instant, unix_time: i64) -> Option<Takeover> {
        for follower in &mut self.followers {
            follower.apply_log(unix_time);
        }
        let awaited = match &self.signpost {
            Some(signpost) => signpost.awaited(now),
            None => self
                .followers
                .iter()
                .flat_map(Follower::guest_addresses)
                .collect(),
        };
        self.puncher.keep_open(awaited, now, &mut self.outgoing);

        let mut due = None;
        let mut is_offered = false;
        for follower in &mut self.followers {
            match follower.update(self.duties.host_epoch, now, &mut self.outgoing) {
                HostVerdict::TakeOver(cause) => due = Some((follower, cause)),
                HostVerdict::AskPlayer if self.carry_on == CarryOnState::Accepted => {
                    due = Some((follower, TakeoverCause::Chosen));
                }
                HostVerdict::AskPlayer => is_offered = true,
                HostVerdict::Wait => {}
            }
        }
        let takeover = due.and_then(|(follower, cause)| {
            let epoch = follower.appointment.epoch.above(self.duties.host_epoch);
            follower.take_over(epoch, cause)
        });
        self.offer(is_offered);
        takeover
    }

    /// The server that this machine becomes on `port`. Keep the standby running beside it.
    pub fn host(&mut self, takeover: Takeover, port: u16, now: Instant) -> Server {
        self.followers.clear();
        self.signpost = Some(Signpost::new(&takeover, port, self.duties.host, now));

        self.reports.push(StandbyReport::TookOver(OwnGame {
            host: NewHost {
                name: takeover.name(),
                epoch: takeover.epoch,
                address: SocketAddr::new(self.setup.address.ip(), port),
                ticket: None,
            },
            machine: self.setup.machine(),
            password: takeover.copy.facts.password.clone(),
            is_shared: takeover.copy.facts.shares_game,
        }));
        Server::take_over(takeover, self.setup.clone(), self.appointments.clone(), now)
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    pub fn take_reports(&mut self) -> impl Iterator<Item = StandbyReport> {
        self.reports.drain(..)
    }

    fn take_up_duties(&mut self, now: Instant) {
        let SuccessorDuties {
            appointments,
            host,
            host_epoch,
        } = &self.duties;
        self.followers
            .retain(|follower| appointments.contains(&follower.appointment));
        for follower in &mut self.followers {
            if host_epoch.has_named(follower.appointment.epoch) {
                follower.host = *host;
            }
        }

        let own_address = self.setup.address;
        for &appointment in appointments {
            // A second cipher for one secret would use its nonces again.
            if self.appointments.insert(appointment) {
                self.followers
                    .push(Follower::new(appointment, *host, own_address.ip(), now));
                self.reports
                    .push(StandbyReport::Accepted(appointment.epoch, own_address));
            }
        }
    }

    fn offer(&mut self, is_offered: bool) {
        if is_offered != (self.carry_on != CarryOnState::NotOffered) {
            self.reports.push(StandbyReport::Offers(is_offered));
        }
        self.carry_on = if is_offered {
            CarryOnState::Offered
        } else {
            CarryOnState::NotOffered
        };
    }

    fn follower(&mut self, epoch: Epoch) -> Option<&mut Follower> {
        let mut followers = self.followers.iter_mut();
        followers.find(|one| one.appointment.epoch == epoch)
    }

    fn answer_probe(
        &mut self,
        probe: &SuccessorProbe,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let ticket = self.appointments.verify(probe)?;
        let state = if let Some(signpost) = &self.signpost {
            SuccessorState::Hosting(signpost.game)
        } else if let Some(follower) = self.follower(ticket.id.epoch) {
            follower.answer(probe, now)
        } else {
            SuccessorState::Unready
        };
        Some(ConnectionlessPacket::ProbeReply(
            ticket.reply(probe.number, state),
        ))
    }
}

#[cfg(test)]
impl Standby {
    /// The newest copy, if the host has confirmed it.
    pub fn confirmed_copy(&mut self) -> Option<&mut crate::game::Match> {
        self.followers.last_mut()?.confirmed_copy()
    }
}
