//! What a session does with the server's packets: their snapshots, attachments and events.

use super::{HostState, RunState, Session};
use crate::client::{ActiveStage, ConnectionError};
use crate::game::{PauseReason, RoundState};
use crate::net::FrameError;
use crate::protocol::{
    Attachment, ConnectionlessPacket, InputFeedback, MalformedMessage, NewHost, PacketError,
    ServerEvent, ServerPacket, SnapshotPacket, StageMessage, SuccessorList,
};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// What the host has said of other hosts, for the client's `ClientHandover` to act on.
pub enum HostNews {
    Successors(SuccessorList),
    Moved(NewHost),
}

impl Session {
    /// Takes in a datagram. An error ends the connection.
    pub(in crate::client) fn receive(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        has_successors: bool,
        now: Instant,
    ) -> Result<Vec<HostNews>, ConnectionError> {
        self.meter.count_received(datagram.len());
        if let Some(parsed) = ConnectionlessPacket::parse(datagram) {
            self.link
                .receive_connectionless(parsed.packet, has_successors)?;
            return Ok(Vec::new());
        }

        match self.link.codec.open(datagram, now) {
            Ok(ServerPacket::Snapshot(packet)) => {
                self.link.note_snapshot(&packet, from);
                self.receive_snapshot(&packet, now)
            }
            Ok(ServerPacket::Disconnect(reason)) => Err(reason.into()),
            Ok(ServerPacket::Moved(new_host)) => Ok(vec![HostNews::Moved(new_host)]),
            // It holds nothing that a newer one has not covered, but the link did not lose it.
            Err(PacketError::Frame(FrameError::Overtaken)) => {
                self.meter.count_late_snapshot();
                Ok(Vec::new())
            }
            Err(_) => Ok(Vec::new()),
        }
    }

    fn receive_snapshot(
        &mut self,
        packet: &SnapshotPacket,
        now: Instant,
    ) -> Result<Vec<HostNews>, ConnectionError> {
        self.meter.count_snapshot(packet.sequence);

        if self.snapshots.receive(packet).is_ok() {
            self.link.last_snapshot_arrival = now;
            self.note_acked_inputs(packet.input_feedback);
            self.notice_end_of_move();
            self.forget_outdated_result();
        }
        if let Some(slack) = packet.input_feedback.slack_ticks()
            && self.state.round_state.is_ticking()
        {
            self.clock.adjust(slack);
        }

        self.link.owes_events_ack = false;
        let mut news = Vec::new();
        for attachment in &packet.attachments {
            self.receive_attachment(attachment, &mut news)?;
        }
        Ok(news)
    }

    /// `feedback` is that of the newest snapshot.
    fn note_acked_inputs(&mut self, feedback: InputFeedback) {
        let tick = self.snapshots.newest().map(|newest| newest.snapshot().tick);
        let acked = tick.zip(feedback.lead_ticks());
        self.prediction.inputs.acked_tick = acked.map(|(tick, lead)| tick + lead);
    }

    fn notice_end_of_move(&mut self) {
        let pause = self.newest_round_state().and_then(|state| state.pause);
        if matches!(self.host_state, HostState::Resuming)
            && pause != Some(PauseReason::AwaitingGuests)
        {
            self.host_state = HostState::Settled;
        }
    }

    fn forget_outdated_result(&mut self) {
        let round_state = self.newest_round_state();
        if round_state.map(|state| state.arena_generation) != self.result_arena {
            self.roster.round_result = None;
        }
    }

    fn receive_attachment(
        &mut self,
        attachment: &Attachment,
        news: &mut Vec<HostNews>,
    ) -> Result<(), ConnectionError> {
        match attachment {
            Attachment::Events(chunk) => {
                self.link.owes_events_ack = true;
                let events = self
                    .link
                    .channel
                    .receive(chunk)
                    .map_err(|MalformedMessage| ConnectionError::BadMessage)?;
                for event in events {
                    self.receive_event(event, news)?;
                }
            }
            Attachment::CommandsAck(ack) => self.link.channel.acknowledge(*ack),
            Attachment::Standings(standings) => {
                self.roster.apply_standings(standings);
                if standings.ping_ms > 0 {
                    self.clock.round_trip = Duration::from_millis(standings.ping_ms.into());
                }
            }
            Attachment::Board(board) => self.roster.apply_board(board),
            // The snapshot history and the link read these.
            Attachment::Venom(_)
            | Attachment::Prey(_)
            | Attachment::Fireflies(_)
            | Attachment::Mists(_)
            | Attachment::LastBoostPayments(_)
            | Attachment::Checksum(_)
            | Attachment::Unheard => {}
        }
        Ok(())
    }

    /// Acts on an event, and keeps it for [`Session::take_events`].
    fn receive_event(
        &mut self,
        mut event: ServerEvent,
        news: &mut Vec<HostNews>,
    ) -> Result<(), ConnectionError> {
        event.truncate_lists();
        match &event {
            // The caller gets this one as `active_stage`, once a snapshot of it has arrived.
            ServerEvent::Stage(message) => return self.change_stage(message),
            ServerEvent::PlayerProfile(id, profile) | ServerEvent::Joined(id, profile) => {
                self.roster.set_profile(*id, profile);
            }
            ServerEvent::PlayerState(id, state) => {
                self.roster.set_state(*id, *state);
                self.prediction.teams = self.roster.teams();
            }
            ServerEvent::Left(id) => self.roster.remove(*id),
            ServerEvent::Series(table) => self.roster.table.clone_from(table),
            ServerEvent::Ballot(ballot) => self.roster.ballot.clone_from(ballot),
            ServerEvent::RunStarted(id) => self.run = RunState::Open(*id),
            ServerEvent::RunEnded(..) => self.run = RunState::None,
            ServerEvent::RoundEnded(result) => {
                self.roster.round_result = Some(result.clone());
                let round_state = self.newest_round_state();
                self.result_arena = round_state.map(|state| state.arena_generation);
            }
            ServerEvent::Access(access) => self.access.clone_from(access),
            ServerEvent::LoginAnswer { offer, answer } => {
                if let Some(confirmation) = self.link.login.finish(offer, answer) {
                    self.send_command(&confirmation);
                }
            }
            ServerEvent::Successors(list) => news.push(HostNews::Successors(list.clone())),
            ServerEvent::HostChanged { players, open_run } => {
                self.roster.keep_only(players);
                self.run = match (open_run, self.run) {
                    (Some(id), _) => RunState::Open(*id),
                    (None, RunState::Open(_)) => RunState::Undone,
                    (None, RunState::None | RunState::Undone) => RunState::None,
                };
            }
            // These change nothing that a session keeps.
            ServerEvent::Died(..)
            | ServerEvent::RunCheckpoint(_)
            | ServerEvent::Ranking(_)
            | ServerEvent::ItemPickedUp(_)
            | ServerEvent::ItemUsed(_)
            | ServerEvent::Chat(..)
            | ServerEvent::Announcement(_)
            | ServerEvent::Refused(_)
            | ServerEvent::RateLimited
            | ServerEvent::RoundCalledOff
            | ServerEvent::Feat(_)
            | ServerEvent::NoRoom { .. } => {}
        }
        self.events.push(event);
        Ok(())
    }

    fn change_stage(&mut self, message: &StageMessage) -> Result<(), ConnectionError> {
        let stage = ActiveStage::parse(message.clone())?;
        self.state.field = stage.field_in(&self.state.round_state).clone();
        self.stage = Some(Arc::new(stage));
        self.prediction.stage.clone_from(&self.stage);
        Ok(())
    }

    fn newest_round_state(&self) -> Option<RoundState> {
        Some(self.snapshots.newest()?.snapshot().round_state)
    }
}
