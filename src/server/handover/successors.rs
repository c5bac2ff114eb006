//! How a host chooses its successors, checks them, and keeps their copies up to date.
//!
//! A willing guest is appointed, opens a port, and is sent a checkpoint. Meanwhile every guest
//! probes that port. The successor is confirmed once its copy has caught up and they have all
//! reached it. One that fails at any point is dismissed, and goes to the back of the line.

use super::link::ReplicationLink;
use super::log::{GameFacts, LogEntry, MAX_MATCH_BYTES, checksum};
use super::outlook::SuccessorCandidate;
use super::rivals::Rivals;
use crate::arena::PlayerId;
use crate::bounded_text::Name;
use crate::game::{Match, MatchInput};
use crate::net::Datagram;
use crate::protocol::{
    Appointment, Epoch, HandoverOutlook, MAX_SUCCESSORS, SecretKey, SuccessorContact,
    SuccessorList, TicketHolder, Whereabouts, encoded_size,
};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use crate::server::clients::long_messages::LongMessage;
use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// How long a guest has to open its port, and then the others to reach it.
const TRIAL_TIME: Duration = Duration::from_secs(5);
/// Each failure doubles the time until a guest is appointed again.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(2);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(60);
/// Measuring a large match takes a tick or more.
const SIZE_CHECK_PERIOD: Duration = Duration::from_secs(30);

/// A host's successors.
pub struct Successors {
    /// This host's own.
    pub epoch: Epoch,
    pub rivals: Rivals,
    secret: SecretKey,
    appointed_count: u32,
    /// The earliest to be appointed first.
    list: Vec<Successor>,
    /// The guest whom the host wants to take over.
    pub chosen: Option<PlayerId>,
    /// As the successors were last told them.
    facts: Option<GameFacts>,
    /// When the match was last found too large to copy.
    too_large_at: Option<Instant>,
}

/// A guest who has been appointed.
struct Successor {
    player: PlayerId,
    name: Name,
    appointment: Appointment,
    appointed_at: Instant,
    /// `None` until its port is open.
    standing: Option<StandingBy>,
}

/// A successor whose port is open.
struct StandingBy {
    link: ReplicationLink,
    /// The address for the seats of its own machine, which works even if its network is gone.
    own_address: SocketAddr,
    reached_by: BTreeSet<PlayerId>,
    is_confirmed: bool,
}

/// What a review of a successor comes to.
#[derive(PartialEq)]
enum Verdict {
    Keep,
    Confirm,
    Dismiss,
}

impl Successors {
    pub fn new(epoch: Epoch, rivals: Rivals, secret: SecretKey) -> Successors {
        Successors {
            epoch,
            rivals,
            secret,
            appointed_count: 0,
            list: Vec::new(),
            chosen: None,
            facts: None,
            too_large_at: None,
        }
    }

    /// Confirms and dismisses successors, and appoints one if there are too few.
    pub fn review(&mut self, game: &Match, connections: &mut Connections, now: Instant) {
        let outlook_before = self.outlook();
        let count_before = self.list.len();
        self.list
            .retain_mut(|successor| successor.review(game, connections, now));
        let is_any_dismissed = self.list.len() < count_before;

        let is_chosen = |one: &Successor| Some(one.player) == self.chosen;
        self.list.sort_by_key(|one| !is_chosen(one));
        let chosen = self.chosen.and_then(|player| connections.get(player));
        if chosen.is_some_and(|one| is_available(one, now)) && !self.list.iter().any(is_chosen) {
            self.list.truncate(MAX_SUCCESSORS - 1);
        }
        if self.list.len() < MAX_SUCCESSORS {
            self.appoint_best(game, connections, now);
        }
        if is_any_dismissed || self.outlook() != outlook_before {
            connections.mark_due(LongMessage::Successors);
        }
    }

    /// Starts the stream to a guest who has opened its port. `checkpoint` makes its first entries.
    pub fn start_copy(
        &mut self,
        connection: &ClientConnection,
        (epoch, own_address): (Epoch, SocketAddr),
        checkpoint: impl FnOnce() -> [LogEntry; 2],
        now: Instant,
    ) -> Option<()> {
        let successor = self.list.iter_mut().find(|one| {
            one.player == connection.player()
                && one.appointment.epoch == epoch
                && one.standing.is_none()
        })?;
        let mut address = connection.address;
        address.set_port(own_address.port());

        let mut link = ReplicationLink::new(&successor.appointment, address, now);
        for entry in checkpoint() {
            link.push(entry);
        }
        successor.standing = Some(StandingBy {
            link,
            own_address,
            reached_by: BTreeSet::new(),
            is_confirmed: false,
        });
        let contact = successor.contact(TicketHolder::Host, false)?;
        self.rivals.add(contact, successor.appointment);
        Some(())
    }

    pub fn note_reached(&mut self, epoch: Epoch, by: PlayerId) {
        if let Some(standing) = self.standing(epoch)
            && !standing.is_confirmed
        {
            standing.reached_by.insert(by);
        }
    }

    pub fn receive_report(&mut self, epoch: Epoch, sealed: &[u8], now: Instant) {
        if let Some(standing) = self.standing(epoch) {
            standing.link.receive(sealed, now);
        }
    }

    pub fn has_copies(&self) -> bool {
        self.list.iter().any(|one| one.standing.is_some())
    }

    /// Call before the match takes `input`.
    pub fn record_input(&mut self, input: &MatchInput) {
        for link in self.links() {
            link.push_input(input);
        }
    }

    pub fn record(&mut self, entry: &LogEntry) {
        for link in self.links() {
            link.push(entry.clone());
        }
    }

    pub fn record_checksum(&mut self, game: &Match) {
        self.record(&LogEntry::Checksum(checksum(game)));
    }

    /// Sends what has been recorded, with `facts` if they are new.
    pub fn send(&mut self, facts: GameFacts, now: Instant, outgoing: &mut Vec<Datagram>) {
        if self.facts.as_ref() != Some(&facts) {
            self.record(&LogEntry::Facts(Box::new(facts.clone())));
            self.facts = Some(facts);
        }
        for link in self.links() {
            link.send(now, outgoing);
        }
    }

    /// Tells the first confirmed successor to take over, and returns whether there is one.
    pub fn hand_over(&mut self, facts: GameFacts) -> bool {
        let mut standing = self.list.iter_mut().filter_map(|one| one.standing.as_mut());
        let Some(first) = standing.find(|standing| standing.is_confirmed) else {
            return false;
        };
        first.link.push(LogEntry::Facts(Box::new(facts)));
        first.link.push(LogEntry::HandOver);
        true
    }

    pub fn outlook(&self) -> HandoverOutlook {
        let mut confirmed = self.list.iter().filter(|one| one.is_confirmed());
        match (confirmed.next(), self.too_large_at) {
            (Some(first), _) => HandoverOutlook::Successor(first.name.clone()),
            (None, Some(_)) => HandoverOutlook::ArenaTooLarge,
            (None, None) => HandoverOutlook::NoSuccessor,
        }
    }

    /// The willing guests, the successors first.
    pub fn candidates(&self, game: &Match, connections: &Connections) -> Vec<SuccessorCandidate> {
        let mut candidates = Vec::new();
        for connection in connections.iter().filter(|one| one.candidacy.is_willing) {
            let Some(player) = game.player(connection.player()) else {
                continue;
            };
            let successor = self.list.iter().find(|one| one.player == player.id);
            candidates.push(SuccessorCandidate {
                player: player.id,
                name: player.profile.name.clone(),
                is_tv: player.is_tv(),
                is_ready: successor.is_some_and(Successor::is_confirmed),
                is_at_host: connection.address.ip().is_loopback(),
                left_behind: Vec::new(),
            });
        }
        candidates.sort_by_key(|candidate| {
            let place = self
                .list
                .iter()
                .position(|one| one.player == candidate.player);
            (
                Some(candidate.player) != self.chosen,
                place.unwrap_or(MAX_SUCCESSORS),
            )
        });
        candidates
    }

    /// Whether there is anything to tell a newcomer.
    pub fn has_news(&self) -> bool {
        self.has_copies() || self.too_large_at.is_some() || self.epoch != Epoch::default()
    }

    pub fn contacts_for_hosts(&self) -> Vec<SuccessorContact> {
        let successors = self.list.iter();
        successors
            .filter_map(|one| one.contact(TicketHolder::Host, false))
            .collect()
    }

    pub fn list_for(
        &self,
        connection: &ClientConnection,
        game: &Match,
        connections: &Connections,
    ) -> SuccessorList {
        let mut contacts = Vec::new();
        if let Some(guest) = game.player(connection.player()).filter(|one| !one.is_host) {
            for successor in &self.list {
                let machine = connections.get(successor.player).map(|other| other.machine);
                let holder = TicketHolder::Guest(guest.id, guest.token);
                contacts.extend(successor.contact(holder, machine == Some(connection.machine)));
            }
        }
        let own = self
            .list
            .iter()
            .find(|one| one.player == connection.player());
        SuccessorList {
            host_epoch: self.epoch,
            contacts,
            appointment: own.map(|one| one.appointment),
            outlook: self.outlook(),
        }
    }

    fn links(&mut self) -> impl Iterator<Item = &mut ReplicationLink> {
        let successors = self.list.iter_mut();
        successors.filter_map(|one| Some(&mut one.standing.as_mut()?.link))
    }

    fn standing(&mut self, epoch: Epoch) -> Option<&mut StandingBy> {
        let mut successors = self.list.iter_mut();
        successors
            .find(|one| one.appointment.epoch == epoch)?
            .standing
            .as_mut()
    }

    /// The best has failed least, and then answers soonest. That includes the wait for the guest's
    /// next frame, so a slow machine counts as a slow link does.
    fn appoint_best(&mut self, game: &Match, connections: &mut Connections, now: Instant) {
        let candidates = connections.iter_mut().filter(|connection| {
            let is_appointed = self
                .list
                .iter()
                .any(|one| one.player == connection.player());
            !is_appointed && !game.is_host(connection.player()) && is_available(connection, now)
        });
        let Some(best) = candidates.min_by_key(|one| {
            (
                Some(one.player()) != self.chosen,
                one.candidacy.failure_count,
                one.response_time_ms(),
            )
        }) else {
            return;
        };
        let Some(player) = game.player(best.player()) else {
            return;
        };
        if self.is_too_large(game, now) {
            return;
        }

        self.appointed_count += 1;
        let epoch = Epoch {
            generation: self.epoch.generation.saturating_add(1),
            serial: self.appointed_count,
        };
        let secret = self.secret.derive(&("successor", epoch));
        let appointment = Appointment::new(epoch, player.id, secret);
        best.due[LongMessage::Successors] = true;
        self.list.push(Successor {
            player: player.id,
            name: player.profile.name.clone(),
            appointment,
            appointed_at: now,
            standing: None,
        });
    }

    fn is_too_large(&mut self, game: &Match, now: Instant) -> bool {
        if self
            .too_large_at
            .is_none_or(|checked| now - checked > SIZE_CHECK_PERIOD)
        {
            self.too_large_at = (encoded_size(game) > MAX_MATCH_BYTES).then_some(now);
        }
        self.too_large_at.is_some()
    }
}

fn is_available(connection: &ClientConnection, now: Instant) -> bool {
    let candidacy = &connection.candidacy;
    let has_waited = candidacy.failed_at.is_none_or(|failed_at| {
        let doublings = candidacy.failure_count.saturating_sub(1);
        let delay = FIRST_RETRY_DELAY.saturating_mul(2u32.saturating_pow(doublings));
        now - failed_at >= delay.min(MAX_RETRY_DELAY)
    });
    candidacy.is_willing && has_waited && !connection.is_silent(now)
}

impl Successor {
    fn is_confirmed(&self) -> bool {
        self.standing
            .as_ref()
            .is_some_and(|standing| standing.is_confirmed)
    }

    fn contact(&self, holder: TicketHolder, is_for_own_machine: bool) -> Option<SuccessorContact> {
        let standing = self.standing.as_ref()?;
        Some(SuccessorContact {
            name: self.name.clone(),
            address: if is_for_own_machine {
                standing.own_address
            } else {
                standing.link.address
            },
            whereabouts: if is_for_own_machine {
                Whereabouts::OwnWindow
            } else {
                Whereabouts::Elsewhere
            },
            ticket: self.appointment.ticket(holder),
        })
    }

    /// Returns whether it stays a successor.
    fn review(&mut self, game: &Match, connections: &mut Connections, now: Instant) -> bool {
        let verdict = self.judge(game, connections, now);
        if verdict == Verdict::Confirm
            && let Some(standing) = &mut self.standing
        {
            standing.is_confirmed = true;
            standing.link.push(LogEntry::Confirmed);
            log::info!("successor={:?}", self.name.as_str());
        }
        if verdict == Verdict::Dismiss
            && let Some(connection) = connections.get_mut(self.player)
        {
            connection.candidacy.failure_count += 1;
            connection.candidacy.failed_at = Some(now);
        }
        verdict != Verdict::Dismiss
    }

    fn judge(&self, game: &Match, connections: &Connections, now: Instant) -> Verdict {
        let connection = connections.get(self.player);
        let Some(connection) = connection.filter(|one| one.candidacy.is_willing) else {
            return Verdict::Dismiss;
        };
        let Some(standing) = &self.standing else {
            let is_late = now - self.appointed_at > TRIAL_TIME;
            return if is_late {
                Verdict::Dismiss
            } else {
                Verdict::Keep
            };
        };
        if standing.link.has_failed(now) {
            return Verdict::Dismiss;
        }
        if standing.is_confirmed || !standing.link.has_caught_up() {
            return Verdict::Keep;
        }

        let guests =
            connections.players_where(|one| !game.is_host(one.player()) && !one.is_silent(now));
        let reached = guests
            .iter()
            .filter(|guest| standing.reached_by.contains(guest))
            .count();
        // At its second try, most guests will do: nobody better has been found meanwhile.
        let is_second_best = connection.candidacy.failure_count > 0 && 2 * reached > guests.len();
        if reached == guests.len() {
            Verdict::Confirm
        } else if now - standing.link.started_at <= TRIAL_TIME {
            Verdict::Keep
        } else if is_second_best {
            Verdict::Confirm
        } else {
            Verdict::Dismiss
        }
    }
}
