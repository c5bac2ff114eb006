//! A server's part in a move: it feeds its successors, gives the game up, or takes one over.

use super::Server;
use crate::arena::{PlayerId, Tick};
use crate::assets::Stage;
use crate::game::{MatchInput, Phase, RunId};
use crate::net::LinkKind;
use crate::protocol::{
    Epoch, HostName, Password, ProbeReply, ServerPacket, SuccessorState, TakeoverCause,
    TicketHolder, encode,
};
use crate::server::clients::long_messages::LongMessage;
use crate::server::clients::player_states::SentPlayerStates;
use crate::server::handover::{
    Arrivals, Checkpoint, GameFacts, HeldAppointments, LogEntry, MachineHash, MatchCopy, Member,
    Rivals, StandbySetup, Successors, Takeover, Voter,
};
use crate::server::joining::tickets::ValidTickets;
use crate::server::{HandoverOutlook, HostKind, Passwords, ServerConfig, ServerReport};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// A successor's copy is at most this many updates, and its link's delay, behind.
const UPDATES_PER_REPLICATION: u32 = 4;
const UPDATES_PER_CHECKSUM: u32 = 60;
const UPDATES_PER_RIVAL_PROBE: u32 = 60;
/// If the successor has not answered by then, the guests find it as they would after a crash.
const MAX_HANDOVER_TIME: Duration = Duration::from_secs(2);

/// Whether a server still has its game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tenure {
    Hosting,
    /// It has told a successor to take over at this time, and waits to hear that it has.
    HandingOver(Instant),
    Ended,
}

impl Server {
    /// The server of a successor that takes over.
    pub(in crate::server) fn take_over(
        takeover: Takeover,
        setup: StandbySetup,
        appointments: HeldAppointments,
        now: Instant,
    ) -> Server {
        let name = match takeover.name() {
            HostName::Player(name) => name,
            HostName::BigScreen => takeover.copy.facts.name.clone(),
        };
        let awaited = takeover.awaited();
        let Takeover {
            copy, epoch, cause, ..
        } = takeover;
        let MatchCopy {
            state,
            facts,
            last_runs,
            last_round,
            ..
        } = copy;

        let config = ServerConfig {
            name,
            host_kind: HostKind::Hosted(setup.machine()),
            passwords: Passwords {
                game: facts.password,
                admin: Password::default(),
            },
            max_players: facts.max_players,
            allows_handover: true,
            shares_game: facts.shares_game,
            // The match has its own by now.
            seed: 0,
            first_tick: Tick::default(),
        };

        let mut server = Server::around(state.game, config, setup.rankings, setup.secret, now);
        server.update_count = state.update_count;
        server.series_log = state.series_log;
        server.open_runs.restore(state.open_runs);
        server.player_states = SentPlayerStates::of(&server.game);
        let holders = server.game.players().map(|player| player.token).collect();
        let tickets = ValidTickets::new(appointments, holders);
        server
            .admission
            .take_over(facts.game_id, facts.bans, tickets);
        let had_other_successor = !facts.successors.is_empty();
        server.successors = Successors::new(epoch, Rivals::among(facts.successors), setup.secret);
        for stage in server.game.playlist().stages() {
            if let Ok(stage) = Stage::parse(&stage.id, &stage.source) {
                server.library.add(stage);
            }
        }

        let (last_result, series) = last_round.unzip();
        // The old host may not have got to save it, and after the last round nobody else would.
        if let (Some(result), Some(series)) = (&last_result, series)
            && matches!(server.game.round_facts().phase, Phase::Over(_))
        {
            server
                .reports
                .push(ServerReport::RoundEnded(result.outcome, series));
        }
        server.arrivals = Some(Arrivals {
            cause,
            awaited,
            voters: facts
                .members
                .iter()
                .filter_map(|(&player, member)| Some((player, member.voter?)))
                .collect(),
            puncher: Default::default(),
            expects_knocks: false,
            had_other_successor,
            absent: facts.members,
            last_runs,
            last_result,
            taken_over_at: now,
        });
        server.step(MatchInput::ChangeHost);
        server.remove_strangers();
        server
    }

    /// Takes the host's own seats out, and tells a successor to take over. Without one, the game
    /// ends. Go on updating until [`Self::has_ended`].
    pub fn hand_over(&mut self, now: Instant) {
        if self.tenure != Tenure::Hosting {
            return;
        }
        for seat in self
            .connections
            .players_where(|one| self.game.is_host(one.player()))
        {
            self.remove_client(seat, None);
        }
        if self
            .successors
            .hand_over(self.facts(), &self.connections, now)
        {
            self.tenure = Tenure::HandingOver(now);
            self.successors.send(self.facts(), now, &mut self.outgoing);
        } else if self
            .arrivals
            .as_ref()
            .is_some_and(|one| one.is_old_successor_kept(now))
        {
            // Without a goodbye, the guests turn to it as they would after a crash.
            self.tenure = Tenure::Ended;
        } else {
            self.close(now);
        }
    }

    pub fn handover_outlook(&self) -> HandoverOutlook {
        if !self.config.allows_handover {
            return HandoverOutlook::Off;
        }
        self.successors
            .outlook(&self.game, &self.connections, self.updated_at)
    }

    /// Makes a guest the first successor, as soon as it is ready.
    pub fn choose_successor(&mut self, player: Option<PlayerId>) {
        self.successors.choose(player);
    }

    /// Call when the executable is offered for download, and when it no longer is.
    pub fn set_sharing(&mut self, shares_game: bool) {
        self.config.shares_game = shares_game;
    }

    /// Whether the game was another machine's before.
    pub fn has_taken_over(&self) -> bool {
        self.arrivals.is_some()
    }

    /// Whether another computer has followed the game here, and so knocks at its port.
    pub fn expects_knocks(&self) -> bool {
        self.arrivals.as_ref().is_some_and(|one| one.expects_knocks)
    }

    /// Whether the game has ended here, or has moved.
    pub fn has_ended(&self) -> bool {
        self.tenure == Tenure::Ended
    }

    /// Stands in for an update while the game is being handed over.
    pub(super) fn go_on_handing_over(&mut self, since: Instant, now: Instant) {
        if now - since > MAX_HANDOVER_TIME {
            self.tenure = Tenure::Ended;
            return;
        }
        self.successors.send(self.facts(), now, &mut self.outgoing);
        self.successors.rivals.probe(&mut self.outgoing);
    }

    /// Call at the end of each update.
    pub(super) fn update_successors(&mut self, now: Instant) {
        let is_due = |period| self.update_count.is_multiple_of(period);
        let is_checksum_due = is_due(UPDATES_PER_CHECKSUM);
        if !self.config.allows_handover || !is_due(UPDATES_PER_REPLICATION) {
            return;
        }
        if is_due(UPDATES_PER_RIVAL_PROBE) {
            self.successors.rivals.probe(&mut self.outgoing);
        }

        if !self.outage.excuses_lagging_successors(now) {
            self.successors
                .review(&self.game, &mut self.connections, now);
        }
        if self.successors.has_copies() {
            if is_checksum_due {
                self.successors.record_checksum(&self.game);
            }
            self.successors.send(self.facts(), now, &mut self.outgoing);
        }
    }

    /// Sends a checkpoint to a guest who has accepted its appointment.
    pub(super) fn start_copy(
        &mut self,
        player: PlayerId,
        epoch: Epoch,
        own_address: SocketAddr,
        now: Instant,
    ) {
        let facts = Box::new(self.facts());
        let connection = self.connections.get(player);
        let link = connection.and_then(|one| self.successors.accept(one, epoch, own_address, now));
        let Some(link) = link else {
            return;
        };
        link.push(LogEntry::Checkpoint(encode(&Checkpoint {
            game: &self.game,
            series_log: &self.series_log,
            open_runs: self.open_runs.ids(),
            update_count: self.update_count,
        })));
        link.push(LogEntry::Facts(facts));
        self.connections.mark_due(LongMessage::Successors);
    }

    pub(super) fn record_run_start(&mut self, player: PlayerId, id: RunId) {
        self.successors.record(&LogEntry::RunStarted(player, id));
    }

    /// If a rival has the game, sends every client there.
    pub(super) fn receive_probe_reply(&mut self, reply: &ProbeReply, now: Instant) {
        let SuccessorState::Hosting(game) = reply.state else {
            return;
        };
        let Some(rival) = self.successors.rivals.sender_of(reply) else {
            return;
        };
        if game.epoch <= self.successors.epoch {
            return;
        }
        // One guest's choice does not take the game from others who are still playing it here.
        // A TV and the windows on this computer are no others: they have slept along with it.
        let guest_heard_at = self
            .connections
            .heard_guests(&self.game, now)
            .filter(|one| !one.is_at_host && !one.is_tv(&self.game))
            .map(|one| one.last_heard())
            .max();
        if game.cause == TakeoverCause::Chosen
            && let Some(heard_at) = guest_heard_at
        {
            self.successors.rivals.decline(reply, heard_at, now);
            return;
        }

        for connection in self.connections.iter_mut() {
            let Some(player) = self.game.player(connection.player()) else {
                continue;
            };
            let new_host = rival.as_new_host(game, TicketHolder::Guest(player.id, player.token));
            connection.send_last_packet(&ServerPacket::Moved(new_host), now, &mut self.outgoing);
        }
        self.reports
            .push(ServerReport::Moved(rival.address_of(game)));
        self.tenure = Tenure::Ended;
    }

    /// Lets in the players of the old host, and gives up those who do not come.
    pub(super) fn await_arrivals(&mut self, now: Instant) {
        let Some(arrivals) = &mut self.arrivals else {
            return;
        };
        arrivals.keep_firewall_open(now, &mut self.outgoing);
        if self.successors.rivals.has_inherited()
            && arrivals.is_move_settled(&self.connections, now)
        {
            self.successors.rivals.forget_inherited();
        }
        for player in arrivals.timed_out(now) {
            self.remove_client(player, None);
        }
    }

    /// The log may have ended between a player's coming or going and the facts that tell of it.
    fn remove_strangers(&mut self) {
        let Some(arrivals) = &mut self.arrivals else {
            return;
        };
        arrivals
            .absent
            .retain(|&player, _| self.game.player(player).is_some());
        let players = self.game.players().map(|player| player.id);
        let unknown = players.filter(|player| !arrivals.absent.contains_key(player));
        for player in unknown.collect::<Vec<_>>() {
            self.step(MatchInput::Leave(player));
        }
    }

    fn facts(&self) -> GameFacts {
        let mut members = self
            .arrivals
            .as_ref()
            .map(|arrivals| arrivals.absent.clone())
            .unwrap_or_default();
        for connection in self.connections.iter() {
            let is_guest = !self.game.is_host(connection.player());
            let member = Member {
                machine: MachineHash::of(connection.machine),
                address: connection.address,
                link: connection.link,
                is_admin: connection.is_admin && is_guest,
                voter: (is_guest && connection.link == LinkKind::Udp)
                    .then(|| Voter::of(connection)),
            };
            members.insert(connection.player(), member);
        }
        GameFacts {
            game_id: self.admission.game_id(),
            name: self.config.name.clone(),
            password: self.config.passwords.game.clone(),
            max_players: self.config.max_players,
            shares_game: self.config.shares_game,
            offers_page: self.site.is_some_and(|site| site.has_page),
            bans: self.admission.bans.all().to_vec(),
            members,
            awaited: self
                .arrivals
                .iter()
                .flat_map(Arrivals::to_pass_on)
                .collect(),
            successors: self.successors.contacts_for_hosts(),
        }
    }
}
