//! The stages of a match, in the order of play. After the last comes the first again.
//!
//! A stage is serialised as its source and the host's options, and never as its rules. So one from
//! another machine goes through the same validation as a file.

use super::{Card, Deal, HostOptions, MAX_PLAYLIST_STAGES, MAX_ROUNDS, RoundTerms};
use crate::arena::Rules;
use crate::assets::{Stage, StageError, StageIdentity};
use crate::bounded_text::StageId;
use crate::untrusted::{Impossible, at_most, require};
use serde::{Deserialize, Serialize};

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
    /// The stage's rules as its file has them.
    #[serde(skip)]
    own_rules: Rules,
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
            own_rules: stage.rules.clone(),
        }
    }

    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    /// The same stage, set up for one round of a mix.
    fn dealt(&self, deal: Deal) -> MatchStage {
        let options = deal.laid_over(self.options);
        MatchStage {
            options,
            rules: self.own_rules.clone().with(&options),
            ..self.clone()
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

    /// The rules for the NPCs who play before a solo game, however long that lasts.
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
    /// The index of the stage of the round that is under way, or else of the next to start.
    upcoming: usize,
    /// In a round of a mix, what its card has changed.
    deal: Option<Deal>,
    /// The present stage with that deal.
    #[serde(skip)]
    dealt_stage: Option<MatchStage>,
}

/// What a [`Playlist`] serialises.
#[derive(Deserialize)]
struct UncheckedPlaylist {
    options: HostOptions,
    #[serde(deserialize_with = "at_most::<MAX_PLAYLIST_STAGES, _, _>")]
    stages: Vec<MatchStage>,
    present: usize,
    upcoming: usize,
    deal: Option<Deal>,
}

impl TryFrom<UncheckedPlaylist> for Playlist {
    type Error = Impossible;

    fn try_from(unchecked: UncheckedPlaylist) -> Result<Playlist, Impossible> {
        let UncheckedPlaylist {
            options,
            stages,
            present,
            upcoming,
            deal,
        } = unchecked;
        require((1..=MAX_ROUNDS).contains(&options.rounds), "rounds")?;
        require(present.max(upcoming) < stages.len(), "place in a playlist")?;
        for stage in &stages {
            require(stage.is_set_up_for(&options), "options")?;
        }
        require(
            deal.is_none_or(|deal| deal.is_possible_in(&options)),
            "card",
        )?;

        Ok(Playlist {
            dealt_stage: deal.map(|deal| stages[present].dealt(deal)),
            options,
            stages,
            present,
            upcoming,
            deal,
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
            deal: None,
            dealt_stage: None,
        }
    }

    pub fn options(&self) -> &HostOptions {
        &self.options
    }

    pub fn is_mix(&self) -> bool {
        self.options.mode.is_mix()
    }

    pub fn deal(&self) -> Option<Deal> {
        self.deal
    }

    /// Changes the one option on which no stage's rules depend.
    pub(super) fn allow_bumpers(&mut self, is_allowed: bool) {
        self.options.allows_bumpers = is_allowed;
        for stage in self.stages.iter_mut().chain(&mut self.dealt_stage) {
            stage.options.allows_bumpers = is_allowed;
        }
    }

    pub fn stages(&self) -> &[MatchStage] {
        &self.stages
    }

    pub fn present_index(&self) -> usize {
        self.present
    }

    pub fn present(&self) -> &MatchStage {
        self.dealt_stage
            .as_ref()
            .unwrap_or(&self.stages[self.present])
    }

    /// What a round on the present stage is played for.
    pub(super) fn terms(&self) -> RoundTerms {
        let stage = self.present();
        stage.options.mode.terms(&stage.rules)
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
            (self.upcoming + 1) % self.stages.len()
        };
    }

    /// Makes the upcoming stage the present one, and returns whether that is a change.
    pub(super) fn advance(&mut self) -> bool {
        let had_card = self.take_card_back();
        std::mem::replace(&mut self.present, self.upcoming) != self.upcoming || had_card
    }

    /// Makes a card's stage the present one, set up as the card says.
    pub(super) fn lay(&mut self, card: &Card) {
        self.upcoming = self.index_of(&card.stage).unwrap_or(self.upcoming);
        self.present = self.upcoming;
        self.deal = Some(card.deal);
        self.dealt_stage = Some(self.stages[self.present].dealt(card.deal));
    }

    /// Leaves the present stage as the host has set it up. Returns whether it was not.
    pub(super) fn take_card_back(&mut self) -> bool {
        self.deal = None;
        self.dealt_stage.take().is_some()
    }

    /// The first stage that has this id.
    pub fn index_of(&self, id: &StageId) -> Option<usize> {
        self.stages
            .iter()
            .position(|stage| StageId::new(&stage.id) == *id)
    }

    /// Puts the stages in the order of `ids`, and returns whether those are just its stages. The present
    /// stage stays that. If its round `has_begun`, the list goes on from its new place.
    pub(super) fn reorder(&mut self, ids: &[StageId], has_begun: bool) -> bool {
        let mut unplaced: Vec<usize> = (0..self.stages.len()).collect();
        let mut order = Vec::new();
        for id in ids {
            let has_id = |&index: &usize| StageId::new(&self.stages[index].id) == *id;
            let Some(found) = unplaced.iter().position(has_id) else {
                return false;
            };
            order.push(unplaced.remove(found));
        }
        if !unplaced.is_empty() {
            return false;
        }

        self.present = order
            .iter()
            .position(|&old| old == self.present)
            .unwrap_or(0);
        if has_begun {
            self.upcoming = self.present;
        }
        self.stages = order
            .into_iter()
            .map(|old| self.stages[old].clone())
            .collect();
        true
    }

    /// Puts `stage` in the place of the upcoming one, and makes it the present one.
    pub(super) fn replace_upcoming(&mut self, stage: MatchStage) {
        self.advance();
        self.stages[self.present] = stage;
    }
}
