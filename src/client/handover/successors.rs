//! What a guest knows of the host's successors, and which of them it votes for.
//!
//! A guest probes each successor every few seconds. That shows whether it can reach them, and keeps
//! the firewalls between them open. When the host falls silent the guest probes faster, and soon
//! adds its vote to the probes of the best one that answers.

use crate::client::Session;
use crate::net::Datagram;
use crate::protocol::{
    Appointment, ClientCommand, ConnectionlessPacket, Epoch, MAX_SUCCESSORS, NewHost,
    OLD_SUCCESSOR_LIFETIME, ProbeReply, RECONNECTING_AFTER, SuccessorContact, SuccessorDuties,
    SuccessorList, SuccessorState, Whereabouts, locate,
};
use std::cmp::Reverse;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// Firewalls forget an exchange after half a minute of silence, or later.
const PROBE_INTERVAL: Duration = Duration::from_secs(4);
const UNANSWERED_PROBE_INTERVAL: Duration = Duration::from_millis(200);
const PROBE_INTERVAL_WITHOUT_HOST: Duration = Duration::from_millis(100);
/// A successor that has not answered this many probes in a row is out of reach.
const MAX_UNANSWERED_PROBES: u32 = 15;
/// The host's silence after which a guest votes.
const VOTE_AFTER: Duration = Duration::from_secs(2);
/// A successor that has not answered for this long is taken for lost too.
const ANSWER_LIFETIME: Duration = Duration::from_millis(1500);
/// Longer than a vote counts, so that a guest never supports two successors at once.
const TIME_BETWEEN_VOTES: Duration = Duration::from_secs(1);
/// A copy that is this many updates older than another's is passed over.
const MAX_COPY_AGE_UPDATES: u32 = 15;

/// The successors that a guest could follow.
#[derive(Default)]
pub struct KnownSuccessors {
    host_epoch: Epoch,
    host_changed_at: Option<Instant>,
    list: Vec<KnownSuccessor>,
    /// Those that this client has been given itself.
    appointments: Vec<Appointment>,
    vote: Vote,
}

struct KnownSuccessor {
    contact: SuccessorContact,
    /// Where this client reaches, or last reached, the host that has named it.
    host: SocketAddr,
    /// Its latest answer, and when that came.
    answer: Option<(SuccessorState, Instant)>,
    probe_count: u32,
    unanswered_count: u32,
    last_probe: Option<Instant>,
    /// `None` until that is known.
    is_reached: Option<bool>,
    /// What the host was last told of that.
    told_reach: Option<bool>,
}

/// Whom a guest wants to take over.
#[derive(Clone, Copy, Default)]
enum Vote {
    #[default]
    None,
    For(Epoch),
    WithdrawnAt(Instant),
}

impl KnownSuccessor {
    fn new(contact: SuccessorContact, host: SocketAddr) -> KnownSuccessor {
        KnownSuccessor {
            contact,
            host,
            answer: None,
            probe_count: 0,
            unanswered_count: 0,
            last_probe: None,
            is_reached: None,
            told_reach: None,
        }
    }

    fn epoch(&self) -> Epoch {
        self.contact.ticket.id.epoch
    }

    fn address(&self) -> SocketAddr {
        match self.contact.whereabouts {
            Whereabouts::OwnWindow => self.contact.address,
            Whereabouts::OwnComputer | Whereabouts::Elsewhere => {
                locate(self.contact.address, self.host)
            }
        }
    }

    fn state(&self, now: Instant) -> Option<SuccessorState> {
        let (state, answered_at) = self.answer?;
        (now - answered_at < ANSWER_LIFETIME).then_some(state)
    }

    fn is_probe_due(&self, is_host_silent: bool, now: Instant) -> bool {
        let interval = if is_host_silent {
            PROBE_INTERVAL_WITHOUT_HOST
        } else if (1..=MAX_UNANSWERED_PROBES).contains(&self.unanswered_count) {
            UNANSWERED_PROBE_INTERVAL
        } else {
            PROBE_INTERVAL
        };
        self.last_probe.is_none_or(|last| now - last >= interval)
    }

    fn probe(&mut self, vote: Vote, now: Instant) -> Datagram {
        self.last_probe = Some(now);
        self.probe_count = self.probe_count.wrapping_add(1);
        self.unanswered_count = self.unanswered_count.saturating_add(1);

        let is_vote = matches!(vote, Vote::For(epoch) if epoch == self.epoch());
        let probe = self.contact.ticket.probe(self.probe_count, is_vote);
        Datagram {
            peer: self.address(),
            bytes: ConnectionlessPacket::Probe(probe).to_bytes(),
        }
    }

    /// Call while the host is heard. Otherwise the fault may be this client's own link.
    fn report_reach(&mut self, session: &mut Session) {
        if self.unanswered_count > MAX_UNANSWERED_PROBES {
            self.is_reached = Some(false);
        }
        if let Some(is_reached) = self.is_reached
            && self.told_reach != self.is_reached
        {
            self.told_reach = self.is_reached;
            session.send_command(&ClientCommand::ReachesSuccessor(self.epoch(), is_reached));
        }
    }

    fn as_new_host(&self, now: Instant) -> Option<NewHost> {
        let SuccessorState::Hosting(game) = self.state(now)? else {
            return None;
        };
        let mut address = self.address();
        address.set_port(game.port);
        Some(NewHost {
            name: self.contact.name.clone(),
            epoch: game.epoch,
            address,
            ticket: Some(self.contact.ticket),
        })
    }
}

impl KnownSuccessors {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn duties(&self, host: SocketAddr) -> SuccessorDuties {
        SuccessorDuties {
            appointments: self.appointments.clone(),
            host,
            host_epoch: self.host_epoch,
        }
    }

    /// Takes the host's word. `host` is where this client reaches it.
    pub fn set(&mut self, told: SuccessorList, host: SocketAddr, now: Instant) {
        self.follow(told.host_epoch, now);
        let host_epoch = self.host_epoch;

        self.appointments
            .retain(|one| !host_epoch.has_named(one.epoch));
        let appointment = told.appointment;
        self.appointments
            .extend(appointment.filter(|one| host_epoch.has_named(one.epoch)));

        let is_told = |known: &KnownSuccessor| {
            let mut contacts = told.contacts.iter();
            contacts.any(|contact| contact.ticket == known.contact.ticket)
        };
        self.list
            .retain(|known| !host_epoch.has_named(known.epoch()) || is_told(known));
        for contact in told.contacts {
            let mut list = self.list.iter_mut();
            match list.find(|known| known.contact.ticket == contact.ticket) {
                Some(known) => known.contact = contact,
                None => self.list.push(KnownSuccessor::new(contact, host)),
            }
        }
        self.list.truncate(2 * MAX_SUCCESSORS);
    }

    /// Call when the game has a new host. Only a higher epoch is ever followed after it.
    pub fn follow(&mut self, host_epoch: Epoch, now: Instant) {
        if host_epoch > self.host_epoch {
            self.host_epoch = host_epoch;
            self.host_changed_at = Some(now);
            self.keep_only(|epoch| {
                epoch.generation == host_epoch.generation && epoch != host_epoch
            });
        }
    }

    /// Forgets an earlier host's successors once it is time to, and decides whom to vote for.
    pub fn update(&mut self, session: &Session, now: Instant) {
        let host_epoch = self.host_epoch;
        let is_host_silent = session.silence() > RECONNECTING_AFTER;
        let is_settled = |changed_at: &mut Instant| {
            !is_host_silent && now - *changed_at > OLD_SUCCESSOR_LIFETIME
        };
        if self.host_changed_at.take_if(is_settled).is_some() {
            self.keep_only(|epoch| host_epoch.has_named(epoch));
        }

        let wanted = if session.silence() > VOTE_AFTER && self.new_host(now).is_none() {
            self.best(now)
        } else {
            None
        };
        self.vote = self.vote.toward(wanted, now);
    }

    /// Sends the probes that are due, and tells the host whom they reach.
    pub fn probe(&mut self, session: &mut Session, now: Instant, outgoing: &mut Vec<Datagram>) {
        let host_epoch = self.host_epoch;
        let is_host_silent = session.silence() > RECONNECTING_AFTER;

        for known in &mut self.list {
            if is_host_silent {
                known.unanswered_count = known.unanswered_count.min(1);
            } else if host_epoch.has_named(known.epoch()) {
                known.host = session.server_address();
                known.report_reach(session);
            }
            if known.is_probe_due(is_host_silent, now) {
                outgoing.push(known.probe(self.vote, now));
            }
        }
    }

    pub fn receive(&mut self, reply: &ProbeReply, now: Instant) {
        for known in &mut self.list {
            if known
                .contact
                .ticket
                .has_signed_reply(reply, known.probe_count)
            {
                known.unanswered_count = 0;
                known.is_reached = Some(true);
                known.answer = Some((reply.state, now));
            }
        }
    }

    /// Whether a successor on another computer answers, which shows that the network is up.
    pub fn is_any_heard_elsewhere(&self, now: Instant) -> bool {
        let mut list = self.list.iter();
        list.any(|known| {
            known.contact.whereabouts == Whereabouts::Elsewhere && known.state(now).is_some()
        })
    }

    /// The successor that says that it has the game.
    pub fn new_host(&self, now: Instant) -> Option<NewHost> {
        let hosts = self.list.iter().filter_map(|known| known.as_new_host(now));
        let newer = hosts.filter(|host| host.epoch > self.host_epoch);
        newer.max_by_key(|host| host.epoch)
    }

    fn keep_only(&mut self, is_kept: impl Fn(Epoch) -> bool) {
        self.list.retain(|known| is_kept(known.epoch()));
        self.appointments.retain(|one| is_kept(one.epoch));
    }

    /// The latest host's first choice, of those that answer and have a fresh copy. Every guest
    /// chooses by this rule, so they agree.
    fn best(&self, now: Instant) -> Option<Epoch> {
        let mut ready = Vec::new();
        for known in &self.list {
            if let Some(SuccessorState::Ready { update_count, rank }) = known.state(now) {
                ready.push((known.epoch(), update_count, rank));
            }
        }
        let freshest = ready
            .iter()
            .map(|&(_, update_count, _)| update_count)
            .max()?;
        ready.retain(|&(_, update_count, _)| freshest - update_count <= MAX_COPY_AGE_UPDATES);
        let by_preference = ready
            .into_iter()
            .min_by_key(|&(epoch, _, rank)| (Reverse(epoch.generation), rank, epoch.serial));
        by_preference.map(|(epoch, ..)| epoch)
    }
}

impl Vote {
    fn toward(self, wanted: Option<Epoch>, now: Instant) -> Vote {
        match self {
            Vote::For(epoch) if wanted == Some(epoch) => self,
            Vote::For(_) => Vote::WithdrawnAt(now),
            Vote::WithdrawnAt(at) if now - at < TIME_BETWEEN_VOTES => self,
            Vote::WithdrawnAt(_) | Vote::None => wanted.map_or(Vote::None, Vote::For),
        }
    }
}
