//! What the server has told a seat of its latest life and of the round, kept for the screens that
//! show it. A new life starts it afresh.

use super::life::RunHistory;
use crate::arena::{Effect, seconds};
use crate::client::PredictedState;
use crate::game::{Death, RoundResult, Run};
use crate::protocol::ServerEvent;

/// In an empty ranking any run is No. 1.
const MIN_PRAISED_TICKS: u32 = seconds(15) as u32;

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
    is_slowed: bool,
    shields: u8,
}

/// What has changed in the predicted state since the last frame.
#[derive(Default)]
pub struct StateChanges {
    pub was_just_slowed: bool,
    pub has_used_shield: bool,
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

    /// [`Self::rank`], unless the run was too short to be praised for it.
    pub fn praised_rank(&self) -> Option<usize> {
        let is_brief = self
            .death
            .is_some_and(|death| death.stats.ticks < MIN_PRAISED_TICKS);
        if is_brief { None } else { self.rank() }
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
        let Some(snake) = state.own() else {
            return StateChanges::default();
        };
        if !self.life().is_some_and(|life| life.is_of(state, snake)) {
            *self = EventFeed::default();
        }
        let life = self
            .life
            .get_or_insert_with(|| RunHistory::begin(state, snake));
        life.sample_length(state.tick, snake.head.segments);

        let was_slowed = self.is_slowed;
        self.is_slowed = snake.head.effects.has(Effect::Slowed);
        let shields_before = std::mem::replace(&mut self.shields, state.inventory.shields);
        StateChanges {
            was_just_slowed: self.is_slowed && !was_slowed,
            // A shield makes a ghost of the snake for a moment, which a change of handicap does not.
            has_used_shield: self.shields < shields_before && !snake.head.is_solid(),
        }
    }

    pub(super) fn record(&mut self, event: &ServerEvent) {
        match event {
            ServerEvent::RunEnded(run, ending) => {
                self.run = Some(run.clone());
                self.death = ending.death();
                self.is_death_unseen = self.death.is_some();
            }
            ServerEvent::RoundEnded(result) => self.unseen_result = Some(result.clone()),
            ServerEvent::Ranking(runs) => self.ranking = Some(runs.clone()),
            // No screen looks back on these.
            ServerEvent::Stage(_)
            | ServerEvent::PlayerProfile(..)
            | ServerEvent::PlayerState(..)
            | ServerEvent::Joined(..)
            | ServerEvent::Left(_)
            | ServerEvent::Series(_)
            | ServerEvent::Ballot(_)
            | ServerEvent::Died(..)
            | ServerEvent::RunStarted(_)
            | ServerEvent::RunCheckpoint(_)
            | ServerEvent::ItemPickedUp(_)
            | ServerEvent::ItemUsed(_)
            | ServerEvent::Chat(..)
            | ServerEvent::Announcement(_)
            | ServerEvent::Access(_)
            | ServerEvent::Refused(_)
            | ServerEvent::LoginAnswer { .. }
            | ServerEvent::Successors(_)
            | ServerEvent::HostChanged { .. }
            | ServerEvent::RateLimited
            | ServerEvent::RoundCalledOff
            | ServerEvent::Feat(_)
            | ServerEvent::NoRoom { .. } => {}
        }
    }
}
