//! The stages of a match, in the order of play. After the last comes the first again.
//!
//! A stage is serialised as its source and the host's options, and never as its rules. So one from
//! another machine goes through the same validation as a file.

use super::{HostOptions, MAX_PLAYLIST_STAGES, MAX_ROUNDS, RoundTerms};
use crate::arena::Rules;
use crate::assets::{Stage, StageError, StageIdentity};
use crate::bounded_text::StageId;
use crate::untrusted::{Impossible, at_most, require};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// A stage as the host has set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedStage")]
pub struct MatchStage {
    pub id: String,
    /// The stage's file, which joiners are sent.
    pub source: String,
    options: HostOptions,
    /// The stage's rules with the host's options applied.
    #[serde(skip)]
    pub rules: Rules,
    #[serde(skip)]
    pub identity: StageIdentity,
}

/// What a [`MatchStage`] serialises.
#[derive(Deserialize)]
struct UncheckedStage {
    id: String,
    source: String,
    options: HostOptions,
}

impl TryFrom<UncheckedStage> for MatchStage {
    type Error = StageError;

    fn try_from(unchecked: UncheckedStage) -> Result<MatchStage, StageError> {
        let id = MatchStage::clean_id(&unchecked.id);
        let stage = Stage::from_host(&id, &unchecked.source)?;
        Ok(MatchStage::new(&Stage { id, ..stage }, &unchecked.options))
    }
}

impl MatchStage {
    pub fn new(stage: &Stage, options: &HostOptions) -> MatchStage {
        MatchStage {
            id: stage.id.clone(),
            source: stage.source.clone(),
            options: *options,
            rules: stage.rules.clone().with(options),
            identity: stage.identity(),
        }
    }

    /// An id from another machine as a built-in stage's, or as a short and clean file name.
    pub fn clean_id(sent: &str) -> String {
        let id = StageId::new(sent).to_string();
        // A long name gets its extension after it is cut, and must not be cut a second time.
        let stem = id.strip_suffix(".toml");
        if stem.is_some_and(|stem| Stage::id_of(stem) == id) {
            return id;
        }
        Stage::id_of(&id)
    }

    pub(super) fn is_set_up_for(&self, options: &HostOptions) -> bool {
        self.options == *options
    }

    /// The rules for the NPCs who play behind a lobby, however long that lasts.
    pub(super) fn lobby_rules(&self) -> Rules {
        Rules {
            shrink: None,
            respawn: true,
            prize: None,
            ..self.rules.clone()
        }
    }
}

/// What is played: one stage or several, under one set of options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPlaylist")]
pub struct Playlist {
    options: HostOptions,
    /// In the host's order, and never empty.
    stages: Vec<MatchStage>,
    /// The index of the stage that the arena is on.
    present: usize,
    /// The index of the stage of the next round to start.
    upcoming: usize,
}

/// What a [`Playlist`] serialises.
#[derive(Deserialize)]
struct UncheckedPlaylist {
    options: HostOptions,
    #[serde(deserialize_with = "at_most::<MAX_PLAYLIST_STAGES, _, _>")]
    stages: Vec<MatchStage>,
    present: usize,
    upcoming: usize,
}

impl TryFrom<UncheckedPlaylist> for Playlist {
    type Error = Impossible;

    fn try_from(unchecked: UncheckedPlaylist) -> Result<Playlist, Impossible> {
        let UncheckedPlaylist {
            options,
            stages,
            present,
            upcoming,
        } = unchecked;
        require((1..=MAX_ROUNDS).contains(&options.rounds), "rounds")?;
        require(present.max(upcoming) < stages.len(), "place in a playlist")?;
        for stage in &stages {
            require(stage.is_set_up_for(&options), "options")?;
        }
        Ok(Playlist {
            options,
            stages,
            present,
            upcoming,
        })
    }
}

impl Playlist {
    pub fn new(first: &Stage, later: &[Stage], mut options: HostOptions) -> Playlist {
        options = options.with_teams_of_mode();
        options.rounds = options.rounds.clamp(1, MAX_ROUNDS);
        let stages = std::iter::once(first).chain(later);
        Playlist {
            options,
            stages: stages
                .map(|stage| MatchStage::new(stage, &options))
                .collect(),
            present: 0,
            upcoming: 0,
        }
    }

    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// Changes the one option on which no stage's rules depend.
    pub(super) fn allow_bumpers(&mut self, is_allowed: bool) {
        self.options.allows_bumpers = is_allowed;
        for stage in &mut self.stages {
            stage.options = self.options;
        }
    }

    pub fn stages(&self) -> &[MatchStage] {
        &self.stages
    }

    pub fn present_index(&self) -> usize {
        self.present
    }

    pub fn present(&self) -> &MatchStage {
        &self.stages[self.present]
    }

    /// What a round on the present stage is played for.
    pub(super) fn terms(&self) -> RoundTerms {
        self.options.mode.terms(&self.present().rules)
    }

    pub(super) fn upcoming(&self) -> &MatchStage {
        &self.stages[self.upcoming]
    }

    /// Notes that a round has been played. A series that has had every stage is followed by one
    /// that starts from the first, and a shorter one by one that goes on down the list.
    pub(super) fn mark_played(&mut self, is_series_over: bool) {
        let has_had_all = usize::from(self.options.rounds) >= self.stages.len();
        self.upcoming = if is_series_over && has_had_all {
            0
        } else {
            (self.present + 1) % self.stages.len()
        };
    }

    /// Makes the upcoming stage the present one, and returns whether that is another place in the list.
    pub(super) fn advance(&mut self) -> bool {
        std::mem::replace(&mut self.present, self.upcoming) != self.upcoming
    }

    /// Puts `stage` in the place of the upcoming one, and makes it the present one.
    pub(super) fn replace_upcoming(&mut self, stage: MatchStage) {
        self.advance();
        self.stages[self.present] = stage;
    }
}
