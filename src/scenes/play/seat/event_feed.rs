//! What the server has told a seat of its latest life and of the round, kept for the screens that
//! show it. A new life starts it afresh.

use super::life::RunHistory;
use crate::arena::Effect;
use crate::client::PredictedState;
use crate::protocol::{Death, Phase, RoundResult, Run, ServerEvent};
use crate::sound::Cue;

/// The latest life, how it and the round ended, and which of that the player has yet to see.
#[derive(Default)]
pub struct EventFeed {
    life: Option<RunHistory>,
    /// The latest life's run, once it has ended.
    pub run: Option<Run>,
    /// How that run ended, unless it ended with the round.
    pub death: Option<Death>,
    /// The host's ranking of this stage, once it has been asked for and has arrived.
    pub ranking: Option<Vec<Run>>,
    is_death_unseen: bool,
    unseen_result: Option<RoundResult>,
    /// As last observed.
    phase: Phase,
    is_slowed: bool,
}

/// What has changed in the predicted state since the last frame.
pub struct StateChanges {
    /// For a step of the countdown, or its end.
    pub countdown_cue: Option<Cue>,
    pub was_just_slowed: bool,
}

impl EventFeed {
    /// `None` until the player has had a snake on this stage.
    pub fn life(&self) -> Option<&RunHistory> {
        self.life.as_ref()
    }

    /// Where the latest run stands in the host's ranking, counted from zero.
    pub fn rank(&self) -> Option<usize> {
        let own_run = self.run.as_ref()?;
        self.ranking.as_ref()?.iter().position(|run| run == own_run)
    }

    /// How the round ended, once. Its screen also stands for a death that has not been seen.
    pub fn take_unseen_result(&mut self) -> Option<RoundResult> {
        let result = self.unseen_result.take()?;
        self.is_death_unseen = false;
        Some(result)
    }

    /// True once after each death.
    pub fn take_unseen_death(&mut self) -> bool {
        std::mem::take(&mut self.is_death_unseen)
    }

    /// Call once a frame, before that frame's events are recorded.
    pub(super) fn observe(&mut self, state: &PredictedState) -> StateChanges {
        let countdown_cue = countdown_cue(self.phase, state.round_state.phase);
        self.phase = state.round_state.phase;

        let Some(snake) = state.own() else {
            return StateChanges {
                countdown_cue,
                was_just_slowed: false,
            };
        };
        if !self.life().is_some_and(|life| life.is_of(state, snake)) {
            *self = EventFeed {
                phase: self.phase,
                ..EventFeed::default()
            };
        }
        let life = self
            .life
            .get_or_insert_with(|| RunHistory::begin(state, snake));
        life.sample_length(state.tick, snake.head.segments);

        let was_slowed = self.is_slowed;
        self.is_slowed = snake.head.effects.has(Effect::Slowed);
        StateChanges {
            countdown_cue,
            was_just_slowed: self.is_slowed && !was_slowed,
        }
    }

    pub(super) fn record(&mut self, event: ServerEvent) {
        match event {
            ServerEvent::RunEnded(run, death) => {
                self.run = Some(run);
                self.death = death;
                self.is_death_unseen = death.is_some();
            }
            ServerEvent::RoundEnded(result) => self.unseen_result = Some(result),
            ServerEvent::Ranking(runs) => self.ranking = Some(runs),
            // No screen looks back on these.
            ServerEvent::Stage(_)
            | ServerEvent::PlayerProfile(..)
            | ServerEvent::PlayerState(..)
            | ServerEvent::Joined(..)
            | ServerEvent::Left(_)
            | ServerEvent::Series(_)
            | ServerEvent::Died(..)
            | ServerEvent::RunStarted(_)
            | ServerEvent::RunCheckpoint(_)
            | ServerEvent::ItemPickedUp(_)
            | ServerEvent::ItemUsed(_)
            | ServerEvent::Chat(..)
            | ServerEvent::Announcement(_)
            | ServerEvent::Access(_)
            | ServerEvent::Refused(_)
            | ServerEvent::RateLimited
            | ServerEvent::NoRoom { .. } => {}
        }
    }
}

fn countdown_cue(before: Phase, now: Phase) -> Option<Cue> {
    match now {
        Phase::Countdown(_) if before != now => Some(Cue::Count),
        Phase::Running if matches!(before, Phase::Countdown(_)) => Some(Cue::Go),
        Phase::Lobby(_) | Phase::Countdown(_) | Phase::Running | Phase::Over(_) => None,
    }
}
