//! Decides when a recording starts and ends, and feeds it what a client receives.
//!
//! It runs in the frame, so it only passes on snapshots that the client has anyway. They are
//! encoded and written on [another thread](super::thread).

use super::note_taker::NoteTaker;
use super::notes::ReplayIntro;
use super::scores::RecordedScore;
use super::thread::{PendingRecording, RecordingJob, RecordingThread};
use crate::arena::{Field, SnakeId, TICKS_PER_SECOND, Tick};
use crate::client::{ActiveStage, ReceivedSnapshot, Session};
use crate::game::{Phase, Role, RoundState};
use crate::protocol::{Sequence, ServerEvent, Snapshot};
use crate::store::{Folders, StoreError};
use std::sync::Arc;

/// A run's recording goes on for this long after the death.
const AFTERMATH_TICKS: u32 = 3 * TICKS_PER_SECOND as u32 / 2;
/// After two hours, a recording goes on in a new file.
const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND as u32;

/// What the window says about recording.
#[derive(Clone, Copy)]
pub struct RecordingPolicy {
    pub is_on: bool,
    /// Whether one person plays solo. Each of their runs then has a recording of its own.
    pub is_alone: bool,
}

/// Records what one client sees.
pub struct Recorder {
    thread: RecordingThread,
    last_sequence: Option<Sequence>,
    open: Option<OpenRecording>,
    has_recorded: bool,
    has_failed: bool,
}

/// What one recording covers.
#[derive(Clone, Copy)]
enum RecordingExtent {
    /// The life of this snake.
    Run(SnakeId),
    /// An arena, from its start to its end.
    Round,
}

/// The recording that is under way.
struct OpenRecording {
    extent: RecordingExtent,
    role: Role,
    stage: Arc<ActiveStage>,
    arena_generation: u8,
    field: Field,
    started: Tick,
    /// These two count from `started`. The first is `None` before the first frame.
    last_tick: Option<u32>,
    last_living_tick: u32,
    notes: NoteTaker,
}

impl Recorder {
    pub fn new(folders: Folders) -> Recorder {
        Recorder {
            thread: RecordingThread::new(folders),
            last_sequence: None,
            open: None,
            has_recorded: false,
            has_failed: false,
        }
    }

    /// Call once a frame, with the events that the session has just given up.
    pub fn update(&mut self, session: &Session, events: &[ServerEvent], policy: RecordingPolicy) {
        if !policy.is_on {
            self.end();
            self.has_recorded = false;
            return;
        }

        for received in session.snapshots_after(self.last_sequence) {
            self.last_sequence = Some(received.sequence);
            self.follow_snapshot(received, session, policy);
        }

        if let Some(open) = &mut self.open {
            open.notes
                .hear(events, open.last_tick.unwrap_or(0), session);
            if let Some(notes) = open.notes.take_new() {
                self.thread.send(RecordingJob::Notes(notes));
            }
        }
    }

    pub fn has_recorded(&self) -> bool {
        self.has_recorded
    }

    /// The newest recording, once all that it has so far is in its file.
    pub fn latest(&mut self) -> PendingRecording {
        self.thread.flush()
    }

    /// Why a recording could not be written. A full disk fails every one, so only the first is told.
    pub fn take_error(&mut self) -> Option<StoreError> {
        let error = self.thread.take_error()?;
        (!std::mem::replace(&mut self.has_failed, true)).then_some(error)
    }

    /// Waits until the thread has caught up, for a test that runs faster than a game does.
    #[cfg(test)]
    pub fn wait_for_thread(&mut self) {
        self.thread.wait();
    }

    fn follow_snapshot(
        &mut self,
        received: &Arc<ReceivedSnapshot>,
        session: &Session,
        policy: RecordingPolicy,
    ) {
        let snapshot = received.snapshot();
        let role = session.own_state().role;
        if self
            .open
            .as_ref()
            .is_some_and(|open| !open.covers(snapshot, role))
        {
            self.end();
        }
        if self.open.is_none() {
            self.open = self.begin(snapshot, session, policy);
        }

        if let Some(open) = &mut self.open
            && let Some(job) = open.add(received, session)
        {
            self.thread.send(job);
        }
    }

    /// `None` if this snapshot is not the start of anything that is recorded.
    fn begin(
        &mut self,
        snapshot: &Snapshot,
        session: &Session,
        policy: RecordingPolicy,
    ) -> Option<OpenRecording> {
        let round_state = snapshot.round_state;
        let stage = session.active_stage()?;
        let role = session.own_state().role;
        let extent = extent_of(round_state, stage, role, policy)?;

        let intro = ReplayIntro {
            viewer: (role == Role::Player).then_some(session.me.0),
            round: stage.options.is_series().then_some(round_state.round),
            ..ReplayIntro::new(&stage.stage, &stage.rules)
        };
        if !self.thread.send(RecordingJob::Begin(Box::new(intro))) {
            return None;
        }

        self.has_recorded = true;
        Some(OpenRecording {
            extent,
            role,
            stage: Arc::clone(stage),
            arena_generation: round_state.arena_generation,
            field: stage.field.clone(),
            started: snapshot.tick,
            last_tick: None,
            last_living_tick: 0,
            notes: NoteTaker::default(),
        })
    }

    fn end(&mut self) {
        if self.open.take().is_some() {
            self.thread.send(RecordingJob::End);
        }
    }
}

impl OpenRecording {
    fn covers(&self, snapshot: &Snapshot, role: Role) -> bool {
        let round_state = snapshot.round_state;
        let tick = self.tick_of(snapshot);
        let is_same_arena = round_state.arena_generation == self.arena_generation
            && round_state.stage_generation == self.stage.stage_generation
            && matches!(round_state.phase, Phase::Running | Phase::Over(_));
        let is_in_extent = match (self.extent, round_state.subject.own_snake()) {
            (RecordingExtent::Round, _) => true,
            (RecordingExtent::Run(recorded), Some(own)) => own == recorded,
            (RecordingExtent::Run(_), None) => {
                tick.saturating_sub(self.last_living_tick) <= AFTERMATH_TICKS
            }
        };
        is_same_arena && is_in_extent && role == self.role && tick <= MAX_TICKS
    }

    /// The job that adds a snapshot. `None` while the arena stands still.
    fn add(&mut self, received: &Arc<ReceivedSnapshot>, session: &Session) -> Option<RecordingJob> {
        let snapshot = received.snapshot();
        let tick = self.tick_of(snapshot);
        if Some(tick) <= self.last_tick {
            return None;
        }

        self.last_tick = Some(tick);
        if snapshot.round_state.subject.own_snake().is_some() {
            self.last_living_tick = tick;
        }
        let scores = RecordedScore::board_of(session, snapshot);
        self.notes.see(received, tick, &session.roster);
        self.notes.see_board(&scores, &session.roster);
        self.field.shrink(
            &self.stage.rules,
            snapshot.tick.since(snapshot.round_state.started),
        );
        Some(RecordingJob::Frame {
            received: Arc::clone(received),
            tick,
            field_radius: self.field.radius,
            scores,
        })
    }

    fn tick_of(&self, snapshot: &Snapshot) -> u32 {
        snapshot.tick.since(self.started).max(0) as u32
    }
}

/// What a recording that starts now would cover. An endless arena has no rounds, only runs.
fn extent_of(
    round_state: RoundState,
    stage: &ActiveStage,
    role: Role,
    policy: RecordingPolicy,
) -> Option<RecordingExtent> {
    if round_state.phase != Phase::Running || round_state.stage_generation != stage.stage_generation
    {
        return None;
    }

    let is_solo_run = policy.is_alone && !stage.options.is_contest();
    if role == Role::Tv || (!stage.terms().is_endless && !is_solo_run) {
        Some(RecordingExtent::Round)
    } else {
        round_state.subject.own_snake().map(RecordingExtent::Run)
    }
}
