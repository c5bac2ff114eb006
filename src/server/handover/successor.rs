//! One successor, as its host sees it: from its appointment until it is dismissed.
//!
//! A willing guest is appointed, opens a link, and is sent a checkpoint. Meanwhile every guest
//! probes it. It is confirmed once its copy has caught up, and they have said whether they reach it.

use super::link::ReplicationLink;
use super::log::LogEntry;
use crate::arena::PlayerId;
use crate::game::Match;
use crate::protocol::{Appointment, HostName, SuccessorContact, TicketHolder, Whereabouts};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// How long a guest has to accept, and then the others to say whether they reach it.
const TRIAL_TIME: Duration = Duration::from_secs(5);
/// A guest that reaches a successor has usually said so by then.
const USUAL_REPORT_TIME: Duration = Duration::from_secs(1);

/// A guest who has been appointed.
pub struct Successor {
    pub appointment: Appointment,
    name: HostName,
    appointed_at: Instant,
    /// `None` until it has accepted.
    standing: Option<StandingBy>,
}

/// A successor that has accepted.
struct StandingBy {
    link: ReplicationLink,
    /// The address for the seats of its own window, which works even if its network is gone.
    own_address: SocketAddr,
    /// The guests who have said whether they reach it.
    reported_by: BTreeSet<PlayerId>,
    is_confirmed: bool,
}

/// What a review of a successor comes to.
#[derive(PartialEq)]
pub enum Verdict {
    Keep,
    /// It stays, and the guests must be told of it again.
    Changed,
    Dismiss,
}

impl Successor {
    pub fn new(appointment: Appointment, name: HostName, now: Instant) -> Successor {
        Successor {
            appointment,
            name,
            appointed_at: now,
            standing: None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.appointment.player
    }

    pub fn has_accepted(&self) -> bool {
        self.standing.is_some()
    }

    pub fn is_confirmed(&self) -> bool {
        self.standing
            .as_ref()
            .is_some_and(|standing| standing.is_confirmed)
    }

    /// During an outage a successor stays confirmed, although it may be gone.
    pub fn is_ready(&self, connections: &Connections, now: Instant) -> bool {
        let connection = connections.get(self.player());
        self.is_confirmed() && connection.is_some_and(|one| !one.is_silent(now))
    }

    pub fn link(&mut self) -> Option<&mut ReplicationLink> {
        Some(&mut self.standing.as_mut()?.link)
    }

    /// Starts the stream to the port of `own_address`, at the computer that `connection` is from.
    pub fn accept(
        &mut self,
        connection: &ClientConnection,
        own_address: SocketAddr,
        now: Instant,
    ) -> &mut ReplicationLink {
        let address = standby_address(connection, own_address);
        let standing = self.standing.insert(StandingBy {
            link: ReplicationLink::new(&self.appointment, address, now),
            own_address,
            reported_by: BTreeSet::new(),
            is_confirmed: false,
        });
        &mut standing.link
    }

    pub fn note_report(&mut self, guest: PlayerId) {
        if let Some(standing) = &mut self.standing {
            standing.reported_by.insert(guest);
        }
    }

    /// Whether a guest has had time to reach this successor, and has not said that it does.
    pub fn is_report_overdue(&self, guest: &ClientConnection, now: Instant) -> bool {
        self.standing.as_ref().is_some_and(|standing| {
            let asked_at = standing.link.started_at.max(guest.connected_at);
            now - asked_at > USUAL_REPORT_TIME && !standing.reported_by.contains(&guest.player())
        })
    }

    /// `None` until it has accepted.
    pub fn contact(
        &self,
        holder: TicketHolder,
        whereabouts: Whereabouts,
    ) -> Option<SuccessorContact> {
        let standing = self.standing.as_ref()?;
        Some(SuccessorContact {
            name: self.name.clone(),
            address: match whereabouts {
                Whereabouts::OwnWindow => standing.own_address,
                Whereabouts::OwnComputer | Whereabouts::Elsewhere => standing.link.address,
            },
            whereabouts,
            ticket: self.appointment.ticket(holder),
        })
    }

    pub fn review(&mut self, game: &Match, connections: &Connections, now: Instant) -> Verdict {
        let connection = connections.get(self.player());
        let Some(connection) = connection.filter(|one| one.candidacy.is_willing) else {
            return Verdict::Dismiss;
        };
        let Some(player) = game.player(self.player()) else {
            return Verdict::Dismiss;
        };
        let Some(standing) = &mut self.standing else {
            let is_late = now - self.appointed_at > TRIAL_TIME;
            return if is_late {
                Verdict::Dismiss
            } else {
                Verdict::Keep
            };
        };

        let address = standby_address(connection, standing.own_address);
        let name = HostName::of(player);
        if standing.link.address != address || self.name != name {
            standing.link.address = address;
            self.name = name;
            return Verdict::Changed;
        }
        if standing.link.has_failed(now) {
            return Verdict::Dismiss;
        }
        if !standing.is_confirmed && standing.has_passed_trial(game, connections, now) {
            standing.is_confirmed = true;
            standing.link.push(LogEntry::Confirmed);
            log::info!("successor={:?}", player.profile.name.as_str());
            return Verdict::Changed;
        }
        Verdict::Keep
    }
}

impl StandingBy {
    fn has_passed_trial(&self, game: &Match, connections: &Connections, now: Instant) -> bool {
        let mut guests = connections.heard_voters(game, now);
        let have_all_reported = guests.all(|guest| self.reported_by.contains(&guest.player()));
        self.link.has_caught_up() && (have_all_reported || now - self.link.started_at > TRIAL_TIME)
    }
}

fn standby_address(connection: &ClientConnection, own_address: SocketAddr) -> SocketAddr {
    let mut address = connection.address;
    address.set_port(own_address.port());
    address
}
