//! The stages of a match, in the order of play. After the last comes the first again.

use crate::arena::{HostOptions, MAX_ROUNDS, Rules};
use crate::assets::Stage;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A stage as the host has set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchStage {
    pub id: String,
    /// The stage's file, which joiners are sent.
    pub source: String,
    /// The stage's rules with the host's options applied.
    pub rules: Rules,
}

impl MatchStage {
    pub fn new(stage: &Stage, options: &HostOptions) -> MatchStage {
        MatchStage {
            id: stage.id.clone(),
            source: stage.source.clone(),
            rules: stage.rules.clone().with(options),
        }
    }
}

/// What is played: one stage or several, under one set of options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playlist {
    options: HostOptions,
    present: MatchStage,
    later: VecDeque<MatchStage>,
    /// Whether a round has been played to its end on the present stage.
    is_present_played: bool,
}

impl Playlist {
    pub fn new(first: &Stage, later: &[Stage], mut options: HostOptions) -> Playlist {
        options.rounds = options.rounds.clamp(1, MAX_ROUNDS);
        let set_up = |stage| MatchStage::new(stage, &options);
        Playlist {
            options,
            present: set_up(first),
            later: later.iter().map(set_up).collect(),
            is_present_played: false,
        }
    }

    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// The stage that the arena is on.
    pub fn present(&self) -> &MatchStage {
        &self.present
    }

    /// Every stage, starting with the present one.
    pub fn stages(&self) -> impl Iterator<Item = &MatchStage> {
        std::iter::once(&self.present).chain(&self.later)
    }

    /// The stage of the next round to start.
    pub(super) fn upcoming(&self) -> &MatchStage {
        match self.later.front() {
            Some(next) if self.is_present_played => next,
            Some(_) | None => &self.present,
        }
    }

    pub(super) fn mark_played(&mut self) {
        self.is_present_played = true;
    }

    /// Makes the upcoming stage the present one, and returns whether that is another stage.
    pub(super) fn advance(&mut self) -> bool {
        let is_another = *self.upcoming() != self.present;
        if self.is_present_played
            && let Some(next) = self.later.pop_front()
        {
            let played = std::mem::replace(&mut self.present, next);
            self.later.push_back(played);
        }
        self.is_present_played = false;
        is_another
    }

    /// Puts `stage` in the place of the upcoming one, and makes it the present one.
    pub(super) fn replace_upcoming(&mut self, stage: MatchStage) {
        self.advance();
        self.present = stage;
    }
}
