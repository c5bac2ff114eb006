//! A host's successors: it keeps the best two, and their copies up to date.

use super::candidates::Candidates;
use super::election::ElectionResult;
use super::link::ReplicationLink;
use super::log::{GameFacts, LogEntry, MAX_MATCH_BYTES, Voter, checksum};
use super::outlook::{HandoverOutlook, SuccessorCandidate};
use super::rivals::Rivals;
use super::successor::{Successor, Verdict};
use crate::arena::PlayerId;
use crate::game::{Match, MatchInput};
use crate::net::Datagram;
use crate::protocol::{
    Appointment, Epoch, HostName, MAX_SUCCESSORS, SecretKey, SuccessorContact, SuccessorList,
    TicketHolder, Whereabouts, encoded_size,
};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use crate::server::clients::long_messages::LongMessage;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// Measuring a large match takes a tick or more.
const SIZE_CHECK_PERIOD: Duration = Duration::from_secs(30);

/// A host's successors.
pub struct Successors {
    /// This host's own.
    pub epoch: Epoch,
    pub rivals: Rivals,
    secret: SecretKey,
    appointed_count: u32,
    /// The best first.
    list: Vec<Successor>,
    /// The guest whom the host wants to take over.
    chosen: Option<PlayerId>,
    /// As the successors were last told them.
    facts: Option<GameFacts>,
    /// When the match was last found too large to copy.
    too_large_at: Option<Instant>,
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

    /// Confirms and dismisses successors, and appoints one if there are too few or a better.
    pub fn review(&mut self, game: &Match, connections: &mut Connections, now: Instant) {
        let mut has_changed = false;
        self.list.retain_mut(|successor| {
            let verdict = successor.review(game, connections, now);
            has_changed |= verdict != Verdict::Keep;
            if verdict == Verdict::Dismiss
                && let Some(connection) = connections.get_mut(successor.player())
            {
                connection.candidacy.failure_count += 1;
                connection.candidacy.failed_at = Some(now);
            }
            verdict != Verdict::Dismiss
        });
        self.note_rivals();

        let candidates = Candidates {
            game,
            connections,
            chosen: self.chosen,
            now,
        };
        self.list
            .sort_by_key(|one| candidates.drawbacks(one.player()));
        if let Some(player) = self.next_to_appoint(&candidates) {
            has_changed |= self.appoint(player, game, now);
        }
        if has_changed {
            connections.mark_due(LongMessage::Successors);
        }
    }

    /// Puts a guest first. One that is no successor yet is appointed at the next review.
    pub fn choose(&mut self, player: Option<PlayerId>) {
        self.chosen = player;
        self.list.sort_by_key(|one| Some(one.player()) != player);
    }

    /// The new link to a guest who has accepted its appointment. `None` if it has none to accept.
    pub fn accept(
        &mut self,
        connection: &ClientConnection,
        epoch: Epoch,
        own_address: SocketAddr,
        now: Instant,
    ) -> Option<&mut ReplicationLink> {
        let successor = self.successor(epoch)?;
        if successor.player() != connection.player() || successor.has_accepted() {
            return None;
        }
        Some(successor.accept(connection, own_address, now))
    }

    /// Takes a guest's word on whether a successor answers it.
    pub fn note_reach(
        &mut self,
        epoch: Epoch,
        guest: PlayerId,
        is_reached: bool,
        connections: &mut Connections,
    ) {
        let Some(successor) = self.successor(epoch) else {
            return;
        };
        successor.note_report(guest);
        let Some(connection) = connections.get_mut(successor.player()) else {
            return;
        };
        if is_reached {
            connection.candidacy.unreached_by.remove(&guest);
        } else {
            connection.candidacy.unreached_by.insert(guest);
        }
    }

    pub fn receive_report(&mut self, epoch: Epoch, sealed: &[u8], now: Instant) {
        if let Some(link) = self.successor(epoch).and_then(Successor::link) {
            link.receive(sealed, now);
        }
    }

    pub fn has_copies(&self) -> bool {
        self.list.iter().any(Successor::has_accepted)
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

    /// Tells the best confirmed successor to take over, and returns whether there is one.
    pub fn hand_over(&mut self, facts: GameFacts, connections: &Connections, now: Instant) -> bool {
        let confirmed = self.list.iter_mut().filter(|one| one.is_confirmed());
        let first = confirmed.min_by_key(|one| !one.is_ready(connections, now));
        let Some(link) = first.and_then(Successor::link) else {
            return false;
        };
        link.push(LogEntry::Facts(Box::new(facts)));
        link.push(LogEntry::HandOver);
        true
    }

    pub fn outlook(
        &self,
        game: &Match,
        connections: &Connections,
        now: Instant,
    ) -> HandoverOutlook {
        let candidates = Candidates {
            game,
            connections,
            chosen: self.chosen,
            now,
        };
        let mut players: Vec<PlayerId> = self.list.iter().map(Successor::player).collect();
        for connection in candidates.ranked() {
            if !self.is_appointed(connection.player()) {
                players.push(connection.player());
            }
        }
        players.sort_by_key(|&player| Some(player) != self.chosen);

        let described = players
            .into_iter()
            .filter_map(|player| self.describe(player, &candidates));
        let described: Vec<SuccessorCandidate> = described.collect();
        if described.is_empty() {
            HandoverOutlook::NoSuccessor
        } else if self.list.is_empty() && self.too_large_at.is_some() {
            HandoverOutlook::ArenaTooLarge
        } else {
            HandoverOutlook::Candidates(described)
        }
    }

    /// Whether there is anything to tell a newcomer.
    pub fn has_news(&self) -> bool {
        self.has_copies() || self.epoch != Epoch::default()
    }

    pub fn contacts_for_hosts(&self) -> Vec<SuccessorContact> {
        let successors = self.list.iter();
        successors
            .filter_map(|one| one.contact(TicketHolder::Host, Whereabouts::Elsewhere))
            .collect()
    }

    pub fn list_for(
        &self,
        connection: &ClientConnection,
        game: &Match,
        connections: &Connections,
    ) -> SuccessorList {
        let mut list = SuccessorList {
            host_epoch: self.epoch,
            waits_out_outage: !connection.is_at_host,
            ..SuccessorList::default()
        };
        let Some(guest) = game.player(connection.player()).filter(|one| !one.is_host) else {
            return list;
        };

        for successor in &self.list {
            let Some(theirs) = connections.get(successor.player()) else {
                continue;
            };
            let whereabouts = if theirs.machine == connection.machine {
                Whereabouts::OwnWindow
            } else if theirs.address.ip() == connection.address.ip() {
                Whereabouts::OwnComputer
            } else {
                Whereabouts::Elsewhere
            };
            let holder = TicketHolder::Guest(guest.id, guest.token);
            list.contacts.extend(successor.contact(holder, whereabouts));
            if successor.player() == guest.id {
                list.appointment = Some(successor.appointment);
            }
        }
        list
    }

    fn links(&mut self) -> impl Iterator<Item = &mut ReplicationLink> {
        self.list.iter_mut().filter_map(Successor::link)
    }

    fn successor(&mut self, epoch: Epoch) -> Option<&mut Successor> {
        self.list
            .iter_mut()
            .find(|one| one.appointment.epoch == epoch)
    }

    fn is_appointed(&self, player: PlayerId) -> bool {
        self.list.iter().any(|one| one.player() == player)
    }

    fn note_rivals(&mut self) {
        for successor in &self.list {
            if let Some(contact) = successor.contact(TicketHolder::Host, Whereabouts::Elsewhere) {
                self.rivals.add(contact, successor.appointment);
            }
        }
    }

    fn next_to_appoint(&self, candidates: &Candidates) -> Option<PlayerId> {
        let mut ranked = candidates.ranked().into_iter();
        let best = ranked
            .find(|one| !self.is_appointed(one.player()) && candidates.may_be_tried(one))?
            .player();
        let Some(worst) = self.list.get(MAX_SUCCESSORS - 1) else {
            return Some(best);
        };
        let is_only_one_ready = worst.is_confirmed() && !self.list[0].is_confirmed();
        let is_better = candidates.drawbacks(best) < candidates.drawbacks(worst.player());
        (is_better && !is_only_one_ready).then_some(best)
    }

    /// Makes room if need be. Returns false if the match is too large to be copied.
    fn appoint(&mut self, player: PlayerId, game: &Match, now: Instant) -> bool {
        let Some(name) = game.player(player).map(HostName::of) else {
            return false;
        };
        if self.is_too_large(game, now) {
            return false;
        }
        self.appointed_count += 1;
        let epoch = Epoch {
            generation: self.epoch.generation.saturating_add(1),
            serial: self.appointed_count,
        };
        let secret = self.secret.derive(&("successor", epoch));

        self.list.truncate(MAX_SUCCESSORS - 1);
        let appointment = Appointment::new(epoch, player, secret);
        self.list.push(Successor::new(appointment, name, now));
        true
    }

    fn describe(&self, player: PlayerId, candidates: &Candidates) -> Option<SuccessorCandidate> {
        let &Candidates {
            game,
            connections,
            now,
            ..
        } = candidates;
        let connection = connections.get(player)?;
        let person = game.player(player)?;
        let successor = self.list.iter().find(|one| one.player() == player);

        let guests = || connections.heard_voters(game, now);
        let is_left_behind = |guest: &ClientConnection| {
            connection.candidacy.unreached_by.contains(&guest.player())
                || successor.is_some_and(|one| one.is_report_overdue(guest, now))
        };
        let left_behind = guests().filter(|guest| is_left_behind(guest));
        let votes = guests().map(|guest| (Voter::of(guest), !is_left_behind(guest)));
        Some(SuccessorCandidate {
            player,
            name: person.profile.name.clone(),
            is_tv: person.is_tv(),
            is_ready: successor.is_some_and(|one| one.is_ready(connections, now)),
            is_heard: !connection.is_silent(now),
            is_at_host: connection.is_at_host,
            left_behind: left_behind
                .filter_map(|guest| game.player(guest.player()).map(HostName::of))
                .collect(),
            can_be_elected: ElectionResult::of(votes) != ElectionResult::Open,
        })
    }

    fn is_too_large(&mut self, game: &Match, now: Instant) -> bool {
        if self
            .too_large_at
            .is_none_or(|checked| now - checked > SIZE_CHECK_PERIOD)
        {
            let is_too_large = encoded_size(game) > MAX_MATCH_BYTES;
            if is_too_large && self.too_large_at.is_none() {
                log::warn!("this arena is too large to move to another machine");
            }
            self.too_large_at = is_too_large.then_some(now);
        }
        self.too_large_at.is_some()
    }
}
