//! A connection that is through the handshake.

use super::clock::{ClientClock, ticks_in};
use super::prediction::Prediction;
use super::snapshot_history::SnapshotHistory;
use super::traffic::TrafficMeter;
use super::{ConnectionError, DeathReplay, PredictedState, Roster, Traffic};
use crate::arena::{Field, HostOptions, Input, PlayerId, Rules};
use crate::assets::Stage;
use crate::net::Datagram;
use crate::protocol::{
    Attachment, CONNECTION_TIMEOUT, ClientCommand, ClientPacket, ConnectionlessPacket,
    GOODBYE_COPIES, InputPacket, PacketAuth, RECONNECTING_AFTER, ReliableChannel, Sequence,
    ServerEvent, ServerPacket, SnapshotPacket, StageMessage, Tag, VersionedPacket,
};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Each input travels this many times, so that a run of lost datagrams loses none.
const INPUT_COPIES: usize = 8;
/// While no ticks run, reports still keep the connection alive and carry commands.
const IDLE_REPORT_PERIOD: Duration = Duration::from_millis(30);
/// A longer gap between updates was a stall of this program: no time to catch up, and no silence.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// The stage that the server plays, with its host's options applied.
pub struct ActiveStage {
    pub stage_generation: u8,
    pub stage: Stage,
    pub options: HostOptions,
    pub rules: Rules,
}

pub struct Session {
    pub me: PlayerId,
    pub roster: Roster,
    server: SocketAddr,
    seal: PacketAuth,
    stream: ReliableChannel<ClientCommand, ServerEvent>,
    report_serial: Sequence,
    cookie: Option<Tag>,
    venue: Option<Arc<ActiveStage>>,
    replicas: SnapshotHistory,
    /// Whether a snapshot has come that the picture does not show yet.
    fresh: bool,
    clock: ClientClock,
    prediction: Prediction,
    picture: PredictedState,
    news: Vec<ServerEvent>,
    meter: TrafficMeter,
    silence: Duration,
    updated: Instant,
    reported: Instant,
}

impl Session {
    pub(super) fn new(
        me: PlayerId,
        server: SocketAddr,
        seal: PacketAuth,
        round_trip: Duration,
        now: Instant,
    ) -> Session {
        Session {
            me,
            roster: Roster::default(),
            server,
            seal,
            stream: ReliableChannel::default(),
            report_serial: Sequence::default(),
            cookie: None,
            venue: None,
            replicas: SnapshotHistory::default(),
            fresh: false,
            clock: ClientClock::new(round_trip),
            prediction: Prediction::default(),
            picture: PredictedState::default(),
            news: Vec::new(),
            meter: TrafficMeter::default(),
            silence: Duration::ZERO,
            updated: now,
            reported: now,
        }
    }

    /// Queues a command, which the server will take exactly once.
    pub fn command(&mut self, command: &ClientCommand) {
        self.stream.send(command);
    }

    pub fn take_events(&mut self) -> Vec<ServerEvent> {
        std::mem::take(&mut self.news)
    }

    /// Known once the stage has arrived and the picture shows it.
    pub fn active_stage(&self) -> Option<&Arc<ActiveStage>> {
        self.venue.as_ref().filter(|venue| {
            self.replicas.newest().is_some()
                && venue.stage_generation == self.picture.round_state.stage_generation
        })
    }

    pub fn state(&self) -> &PredictedState {
        &self.picture
    }

    pub fn death_replay(&self) -> Option<DeathReplay> {
        DeathReplay::of_last_life(&self.replicas, &self.picture.field)
    }

    pub fn is_reconnecting(&self) -> bool {
        self.silence > RECONNECTING_AFTER
    }

    pub fn traffic(&self) -> Traffic {
        Traffic {
            ping: self.clock.round_trip,
            checksums: self.replicas.checksums,
            mismatches: self.replicas.mismatches,
            ..self.meter.traffic
        }
    }

    pub(super) fn receive(&mut self, datagram: &[u8], now: Instant) -> Result<(), ConnectionError> {
        self.meter.count_received(datagram.len());
        if let Some(VersionedPacket {
            packet: Some(ConnectionlessPacket::AddressChallenge(cookie)),
            ..
        }) = ConnectionlessPacket::parse(datagram)
        {
            self.cookie = Some(cookie);
        }
        match self.seal.verify(datagram, now) {
            Some(ServerPacket::Disconnect(farewell)) => Err(farewell.into()),
            Some(ServerPacket::Snapshot(snapshot)) => {
                let is_newest = self.meter.is_newest(snapshot.sequence);
                self.meter.count_snapshot(snapshot.sequence);
                if is_newest {
                    self.take_snapshot(&snapshot)?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn update(
        &mut self,
        now: Instant,
        held: impl FnMut(&PredictedState) -> Option<Input>,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        let elapsed = (now - std::mem::replace(&mut self.updated, now)).min(LONGEST_STEP);
        self.meter.advance(elapsed);
        self.silence += elapsed;
        if self.silence > CONNECTION_TIMEOUT {
            return Err(ConnectionError::Lost);
        }
        if self.run_ticks(elapsed, held) > 0 || now - self.reported >= IDLE_REPORT_PERIOD {
            self.reported = now;
            let (inputs, last_tick) = self.prediction.last_inputs(INPUT_COPIES);
            let report = InputPacket {
                sequence: self.report_serial.advance(),
                ack: self.replicas.ack(),
                events_ack: self.stream.received(),
                commands: self.stream.chunk(),
                last_tick,
                inputs,
                cookie: self.cookie.take(),
            };
            outgoing.push(self.datagram(&ClientPacket::Input(report), now));
        }
        Ok(())
    }

    pub(super) fn say_goodbye(&mut self, now: Instant, outgoing: &mut Vec<Datagram>) {
        outgoing.extend(std::iter::repeat_n(
            self.datagram(&ClientPacket::Disconnect, now),
            GOODBYE_COPIES,
        ));
    }

    pub(crate) fn datagram(&mut self, message: &ClientPacket, now: Instant) -> Datagram {
        let bytes = self.seal.sign(message, now);
        self.meter.count_sent(bytes.len());
        Datagram {
            peer: self.server,
            bytes,
        }
    }

    fn take_snapshot(&mut self, snapshot: &SnapshotPacket) -> Result<(), ConnectionError> {
        self.silence = Duration::ZERO;
        self.fresh |= self.replicas.receive(snapshot).is_ok();
        if snapshot.slack != SnapshotPacket::NO_SLACK && self.picture.round_state.is_ticking() {
            self.clock.adjust(snapshot.slack.into());
        }
        for extra in &snapshot.extras {
            match extra {
                Attachment::Events(chunk) => self
                    .stream
                    .receive(chunk)
                    .into_iter()
                    .try_for_each(|news| self.take_piece_of_news(news))?,
                Attachment::CommandsAck(received) => self.stream.acknowledge(*received),
                Attachment::Standings(standings) => {
                    self.roster.apply_standings(standings);
                    if standings.ping_ms > 0 {
                        self.clock.round_trip = Duration::from_millis(standings.ping_ms.into());
                    }
                }
                Attachment::Venom(_) | Attachment::Checksum(_) => {}
            }
        }
        Ok(())
    }

    fn take_piece_of_news(&mut self, news: ServerEvent) -> Result<(), ConnectionError> {
        self.roster.apply_event(&news);
        let ServerEvent::Stage(StageMessage {
            stage_generation: edition,
            stage_id,
            stage_source,
            options,
        }) = news
        else {
            self.news.push(news);
            return Ok(());
        };
        let stage = Stage::parse(&stage_id, &stage_source)
            .map_err(|error| ConnectionError::BadStage(error.to_string()))?;
        let rules = stage.rules.clone().with(&options);
        self.picture.field = Field::new(&rules);
        self.venue = Some(Arc::new(ActiveStage {
            stage_generation: edition,
            stage,
            options,
            rules,
        }));
        Ok(())
    }

    /// Returns how many ticks began.
    fn run_ticks(
        &mut self,
        elapsed: Duration,
        mut held: impl FnMut(&PredictedState) -> Option<Input>,
    ) -> i32 {
        let Some(still) = self.replicas.newest() else {
            return 0;
        };
        let frame = &still.replica.snapshot;
        let mut ticks = if frame.round_state.is_ticking() {
            self.clock.advance(elapsed)
        } else {
            0
        };
        if std::mem::take(&mut self.fresh) {
            if !self.clock.is_in_sync(frame.tick) {
                self.clock.reset(frame.tick);
                ticks = 1;
            }
            self.prediction
                .reconcile(Arc::clone(still), self.clock.now());
        }
        let venom_allowed = self.venue.as_ref().is_some_and(|venue| venue.rules.venom);
        // The picture lies between two ticks, so it needs the input of the one that is coming.
        for ago in (0..ticks).rev() {
            self.prediction.hold(
                self.clock.now().tick + (1 - ago),
                held(&self.picture),
                &self.picture,
                venom_allowed,
            );
        }
        self.prediction.ease(ticks_in(elapsed));
        self.prediction.predict(self.clock.now(), &mut self.picture);
        if let Some(venue) = &self.venue {
            let elapsed = self.picture.elapsed();
            self.picture.field.shrink(&venue.rules, elapsed);
        }
        ticks
    }
}

#[cfg(test)]
impl Session {
    pub fn replica(&self) -> Option<&crate::protocol::Replica> {
        self.replicas.newest().map(|still| &still.replica)
    }

    /// How far the last snapshot moved the player's own head, in units. Each is told once.
    pub fn take_own_correction(&mut self) -> Option<f32> {
        self.prediction.own_correction.take()
    }

    pub fn corrupt_replicas(&mut self) {
        self.replicas.corrupt();
    }
}
