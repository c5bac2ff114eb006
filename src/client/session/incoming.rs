//! What a session does with the server's packets: their snapshots, attachments and events.

use super::Session;
use crate::arena::Field;
use crate::client::{ActiveStage, ConnectionError};
use crate::game::PauseReason;
use crate::protocol::{
    Attachment, ConnectionlessPacket, InputFeedback, MalformedMessage, ServerEvent, ServerPacket,
    SnapshotPacket,
};
use std::sync::Arc;
use std::time::{Duration, Instant};

impl Session {
    /// Takes in a datagram. An error ends the connection.
    pub(in crate::client) fn receive(
        &mut self,
        datagram: &[u8],
        now: Instant,
    ) -> Result<(), ConnectionError> {
        self.meter.count_received(datagram.len());
        if let Some(parsed) = ConnectionlessPacket::parse(datagram) {
            let has_successors = self.host_news.has_successors;
            return self
                .link
                .receive_connectionless(parsed.packet, self.silence, has_successors);
        }

        match self.link.codec.open(datagram, now).ok() {
            Some(ServerPacket::Snapshot(packet)) => self.receive_snapshot(&packet, now),
            Some(ServerPacket::Fragment(fragment)) => match self.link.fragments.add(fragment) {
                Some(packet) => self.receive_snapshot(&packet, now),
                None => Ok(()),
            },
            Some(ServerPacket::Disconnect(reason)) => Err(reason.into()),
            Some(ServerPacket::Moved(new_host)) => {
                self.host_news.moved_to = Some(new_host);
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn receive_snapshot(
        &mut self,
        packet: &SnapshotPacket,
        now: Instant,
    ) -> Result<(), ConnectionError> {
        let is_newest = self.meter.is_newest(packet.sequence);
        self.meter.count_snapshot(packet.sequence);
        // A late or duplicated packet holds nothing that a newer one has not covered.
        if !is_newest {
            return Ok(());
        }

        self.silence = Duration::ZERO;
        if self.snapshots.receive(packet).is_ok() {
            self.last_snapshot_arrival = now;
            self.note_acked_inputs(packet.input_feedback);
            self.notice_end_of_move();
        }
        if let Some(slack) = packet.input_feedback.slack_ticks()
            && self.state.round_state.is_ticking()
        {
            self.clock.adjust(slack);
        }

        self.link.owes_events_ack = false;
        for attachment in &packet.attachments {
            self.receive_attachment(attachment)?;
        }
        Ok(())
    }

    /// `feedback` is that of the newest snapshot.
    fn note_acked_inputs(&mut self, feedback: InputFeedback) {
        let tick = self.snapshots.newest().map(|newest| newest.snapshot().tick);
        let acked = tick.zip(feedback.lead_ticks());
        self.prediction.inputs.acked_tick = acked.map(|(tick, lead)| tick + lead);
    }

    fn notice_end_of_move(&mut self) {
        let newest = self.snapshots.newest();
        let pause = newest.and_then(|newest| newest.snapshot().round_state.pause);
        if self.has_just_moved && pause != Some(PauseReason::Moving) {
            self.has_just_moved = false;
            self.moving_to = None;
        }
    }

    fn receive_attachment(&mut self, attachment: &Attachment) -> Result<(), ConnectionError> {
        match attachment {
            Attachment::Events(chunk) => {
                self.link.owes_events_ack = true;
                let events = self
                    .link
                    .channel
                    .receive(chunk)
                    .map_err(|MalformedMessage| ConnectionError::BadMessage)?;
                for event in events {
                    self.receive_event(event)?;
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
            // The snapshot history reads these.
            Attachment::Venom(_) | Attachment::Prey(_) | Attachment::Checksum(_) => {}
        }
        Ok(())
    }

    fn receive_event(&mut self, mut event: ServerEvent) -> Result<(), ConnectionError> {
        event.truncate_lists();
        self.roster.apply_event(&event);
        if let ServerEvent::PlayerState(..) = event {
            self.prediction.teams = self.roster.teams();
        }
        if let ServerEvent::Access(access) = &event {
            self.access.clone_from(access);
        }
        if let ServerEvent::LoginAnswer { offer, answer } = &event
            && let Some(confirmation) = self.link.login.finish(offer, answer)
        {
            self.send_command(&confirmation);
        }
        if let ServerEvent::RunStarted(id) = event {
            self.open_run = Some(id);
            self.is_run_undone = false;
        }
        if let ServerEvent::HostChanged { open_run, .. } = event {
            self.is_run_undone = self.open_run.is_some() && open_run.is_none();
            self.open_run = open_run;
        }
        if let ServerEvent::RoundEnded(_) = event {
            let newest = self.snapshots.newest();
            self.result_arena = newest.map(|newest| newest.snapshot().round_state.arena_generation);
        }
        if let ServerEvent::Successors(list) = &event {
            self.handover_outlook.clone_from(&list.outlook);
            self.host_news.successors = Some(list.clone());
        }
        if let ServerEvent::RunEnded(..) = event {
            self.open_run = None;
        }
        if let ServerEvent::Stage(message) = event {
            let stage = ActiveStage::parse(message)?;
            self.state.field = Field::new(&stage.rules);
            self.stage = Some(Arc::new(stage));
        } else {
            self.events.push(event);
        }
        Ok(())
    }
}
