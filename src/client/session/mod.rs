//! An established connection, and all that the client knows of its game. [`incoming`] takes the
//! server's packets, and [`frame`] runs the ticks and sends their inputs.

mod frame;
mod incoming;

pub use incoming::HostNews;

use super::clock::ClientClock;
use super::link::HostLink;
use super::prediction::Prediction;
use super::snapshot_history::{ReceivedSnapshot, ReceivedSnapshots};
use super::traffic::TrafficMeter;
use super::{ActiveStage, DeathReplay, PredictedState, Roster, Traffic};
use crate::arena::{PlayerId, ViewShape};
use crate::game::{Phase, PlayerState, Run, RunId};
use crate::net::Datagram;
use crate::protocol::{
    BroadcastLimit, ClientCommand, ClientPacket, Credential, DISCONNECT_COPIES, GameAccess,
    HostName, Password, RECONNECTING_AFTER, Resumption, Sequence, ServerEvent, TooSoon,
};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// The old host's snapshots may go on arriving during a move, but not this many.
const SNAPSHOTS_SKIPPED_IN_MOVE: u32 = 1024;

/// How a session stands with its host.
enum HostState {
    Settled,
    /// A handshake with the host of this name is under way, and the link is still the old host's.
    Joining(HostName),
    /// The link is a new host's, which keeps the game paused while its players arrive.
    Resuming,
}

/// What the client knows of its player's run.
#[derive(Clone, Copy, PartialEq)]
enum RunState {
    None,
    /// From the server's word of the run's start to that of its end.
    Open(RunId),
    /// The game has moved back to a moment before the last run began.
    Undone,
}

/// A connection that is through the handshake, and all that the client knows of the game.
pub struct Session {
    /// This client's own player.
    pub me: PlayerId,

    pub roster: Roster,
    pub access: GameAccess,
    stage: Option<Arc<ActiveStage>>,
    /// The events that the caller has yet to take.
    events: Vec<ServerEvent>,
    run: RunState,
    /// The arena whose result arrived last.
    result_arena: Option<u8>,
    /// As the host was last told it.
    view_shape: ViewShape,
    /// As the host was last told it. `None` until it has been.
    wants_bumpers: Option<bool>,

    link: HostLink,
    host_state: HostState,
    broadcast_limit: BroadcastLimit,
    meter: TrafficMeter,

    frame_start: Instant,
    /// The start of the last frame that had a new snapshot.
    reconciled_at: Instant,
    snapshots: ReceivedSnapshots,
    clock: ClientClock,
    prediction: Prediction,
    state: PredictedState,
}

impl Session {
    pub(super) fn new(link: HostLink, now: Instant) -> Session {
        Session {
            me: link.player,
            roster: Roster::default(),
            access: GameAccess::default(),
            stage: None,
            events: Vec::new(),
            run: RunState::None,
            result_arena: None,
            view_shape: ViewShape::default(),
            wants_bumpers: None,

            clock: ClientClock::new(link.round_trip),
            link,
            host_state: HostState::Settled,
            broadcast_limit: BroadcastLimit::for_client(now),
            meter: TrafficMeter::default(),

            frame_start: now,
            reconciled_at: now,
            snapshots: ReceivedSnapshots::default(),
            prediction: Prediction::default(),
            state: PredictedState::default(),
        }
    }

    /// Queues a command, which the server will receive exactly once.
    pub fn send_command(&mut self, command: &ClientCommand) {
        self.link.channel.send(command);
        self.link.schedule.note_news();
    }

    /// Tells the host the shape of the player's view, unless it knows.
    pub fn set_view_shape(&mut self, shape: ViewShape) {
        if self.view_shape != shape {
            self.view_shape = shape;
            self.send_command(&ClientCommand::SetViewShape(shape));
        }
    }

    /// Tells the host whether this machine would be a successor, unless it knows.
    pub fn set_willing_to_host(&mut self, is_willing: bool) {
        if self.link.is_willing_to_host != is_willing {
            self.link.is_willing_to_host = is_willing;
            self.send_command(&ClientCommand::SetWillingToHost(is_willing));
        }
    }

    /// Tells the host whether the player wants bumpers, unless it knows.
    pub fn set_bumpers(&mut self, is_wanted: bool) {
        if self.wants_bumpers.replace(is_wanted) != Some(is_wanted) {
            self.send_command(&ClientCommand::SetBumpers(is_wanted));
        }
    }

    /// Queues a chat line or a change of profile, unless the server would drop it for coming too
    /// soon after the last few.
    pub fn send_broadcast(&mut self, command: &ClientCommand) -> Result<(), TooSoon> {
        self.broadcast_limit.spend(self.frame_start)?;
        self.send_command(command);
        Ok(())
    }

    /// Asks to be an admin. The answer is a [`ServerEvent::Access`] or a [`ServerEvent::Refused`].
    pub fn log_in(&mut self, admin_password: &Password) {
        let command = self.link.login.start(admin_password);
        self.send_command(&command);
    }

    /// Whether the host has said that the game has no password. Until it says, that is not known.
    pub fn is_game_open(&self) -> bool {
        self.access != GameAccess::default() && !self.access.has_password
    }

    /// Takes the events that have arrived since the last call.
    pub fn take_events(&mut self) -> Vec<ServerEvent> {
        std::mem::take(&mut self.events)
    }

    /// The stage, once both it and a snapshot of it have arrived.
    pub fn active_stage(&self) -> Option<&Arc<ActiveStage>> {
        let stage = self.stage.as_ref()?;
        let has_snapshot = self.snapshots.newest().is_some();
        let is_current = stage.stage_generation == self.state.round_state.stage_generation;
        (has_snapshot && is_current).then_some(stage)
    }

    /// The snapshots that are still kept and are newer than `sequence`, oldest first.
    pub fn snapshots_after(
        &self,
        sequence: Option<Sequence>,
    ) -> impl Iterator<Item = &Arc<ReceivedSnapshot>> {
        self.snapshots.after(sequence)
    }

    /// The id of the player's run, if one is under way.
    pub fn open_run(&self) -> Option<RunId> {
        match self.run {
            RunState::Open(id) => Some(id),
            RunState::None | RunState::Undone => None,
        }
    }

    /// The player's run as it stands, if one is under way. Only the server's checkpoints have a finish.
    pub fn unfinished_run(&self, unix_time: i64) -> Option<Run> {
        let snake = self.state.own()?;
        Some(Run {
            name: self.roster.player(self.me)?.profile.name.clone(),
            score: snake.score,
            kills: snake.kills,
            finish_ticks: None,
            had_bumpers: snake.head.bumpers.has_been_on(),
            unix_time,
            id: Some(self.open_run()?),
        })
    }

    /// Whether a round is over, and the table that includes it has arrived.
    pub fn has_results(&self) -> bool {
        let round_state = self.state.round_state;
        matches!(round_state.phase, Phase::Over(_))
            && self.roster.table.rounds_played == round_state.round
    }

    /// This client's own role, team and readiness.
    pub fn own_state(&self) -> PlayerState {
        let own = self.roster.player(self.me);
        own.map(|player| player.state).unwrap_or_default()
    }

    /// The address at which the server answered.
    pub fn server_address(&self) -> SocketAddr {
        self.link.server
    }

    /// The password that the client and the host have proved to each other.
    pub fn credential(&self) -> Credential {
        self.link.credential
    }

    /// Whether the player's last run is gone without an end, because the game has moved.
    pub fn is_run_undone(&self) -> bool {
        self.run == RunState::Undone
    }

    /// The new host's name, from when a move begins until that host has ended it.
    pub fn moving_to(&self) -> Option<&HostName> {
        match &self.host_state {
            HostState::Settled => None,
            HostState::Joining(name) => Some(name),
            HostState::Resuming => self.host_name(),
        }
    }

    /// The name of the host that the game last moved to.
    pub fn host_name(&self) -> Option<&HostName> {
        self.link.host_name.as_ref()
    }

    /// For how long the host has not been heard, or has not heard this client.
    pub(super) fn silence(&self) -> Duration {
        self.link.silence
    }

    /// What a new host must know of this client.
    pub(super) fn resumption(&self) -> Resumption {
        let newest = self
            .snapshots
            .newest()
            .map_or(0, |newest| newest.sequence.0);
        Resumption {
            player: self.me,
            last_snapshot: Sequence(newest.wrapping_add(SNAPSHOTS_SKIPPED_IN_MOVE)),
            open_run: self.open_run(),
            result_arena: self.result_arena,
        }
    }

    /// Notes that a handshake with a new host has begun.
    pub(super) fn start_move(&mut self, host_name: HostName) {
        self.host_state = HostState::Joining(host_name);
    }

    /// Notes that the handshake with a new host has been given up.
    pub(super) fn abandon_move(&mut self) {
        self.host_state = HostState::Settled;
    }

    /// Goes on with the new host. Commands that the old one had not acknowledged are lost.
    pub(super) fn finish_move(&mut self, mut link: HostLink) {
        link.host_name = self.moving_to().cloned();
        self.me = link.player;
        self.clock.round_trip = link.round_trip;
        self.link = link;
        self.host_state = HostState::Resuming;
        self.meter.forget_snapshots();
        self.send_command(&ClientCommand::SetViewShape(self.view_shape));
        if let Some(is_wanted) = self.wants_bumpers.take() {
            self.set_bumpers(is_wanted);
        }
    }

    /// The arena as predicted for this frame.
    pub fn state(&self) -> &PredictedState {
        &self.state
    }

    /// A replay of the end of the player's last life, if its snapshots are still kept.
    pub fn death_replay(&self) -> Option<DeathReplay> {
        DeathReplay::of_last_life(&self.snapshots, &self.state.field)
    }

    /// Whether the server has been silent for long enough to tell the player.
    pub fn is_reconnecting(&self) -> bool {
        self.link.silence > RECONNECTING_AFTER
    }

    pub fn traffic(&self) -> Traffic {
        Traffic {
            ping: self.clock.round_trip,
            checksums: self.snapshots.checksums,
            mismatches: self.snapshots.mismatches,
            ..self.meter.traffic
        }
    }

    pub(super) fn disconnect(&mut self, now: Instant, outgoing: &mut Vec<Datagram>) {
        for datagram in self.link.seal(&ClientPacket::Disconnect, now) {
            outgoing.extend(std::iter::repeat_n(datagram, DISCONNECT_COPIES));
        }
    }
}

#[cfg(test)]
impl Session {
    /// The client's copy of the newest snapshot.
    pub fn replica(&self) -> Option<&crate::protocol::Replica> {
        self.snapshots.newest().map(|received| &received.replica)
    }

    /// Damages every baseline, as a bug would.
    pub fn corrupt_replicas(&mut self) {
        self.snapshots.corrupt();
    }
}
