//! The client's copy of the stage, made from the text that the server sends.

use super::ConnectionError;
use crate::arena::{Field, Rules};
use crate::assets::{Stage, StageIdentity, StageName};
use crate::bounded_text::StageId;
use crate::game::{HostOptions, RoundState, RoundTerms, pond_rules};
use crate::protocol::{ListedStage, StageMessage};

/// The stage that the server is playing.
pub struct ActiveStage {
    /// The [`crate::game::RoundState::stage_generation`] of the snapshots of this stage.
    pub stage_generation: u8,
    pub stage: Stage,
    pub identity: StageIdentity,
    /// Those of the present round. In a mix they differ from the host's.
    pub options: HostOptions,
    pub hosts_options: HostOptions,
    /// The stages in the host's order, and where this one is among them.
    pub playlist: Vec<ListedStage>,
    pub playlist_index: usize,
    /// The stage's rules with the host's options applied.
    pub rules: Rules,
    /// The field that those rules begin a round with.
    pub field: Field,
    pub pond_rules: Rules,
    pub pond_field: Field,
}

impl ActiveStage {
    /// What a round is played for, and how that is shown.
    pub fn terms(&self) -> RoundTerms {
        self.options.mode.terms(&self.rules)
    }

    /// Whether people are placed against each other, so that there is a live board.
    pub fn has_places(&self) -> bool {
        self.terms().has_places(&self.options)
    }

    /// The rules of the arena that a snapshot with this state is of.
    pub fn rules_in(&self, round_state: &RoundState) -> &Rules {
        if round_state.is_in_pond {
            &self.pond_rules
        } else {
            &self.rules
        }
    }

    /// The field of that arena, as it was when the arena was made.
    pub fn field_in(&self, round_state: &RoundState) -> &Field {
        if round_state.is_in_pond {
            &self.pond_field
        } else {
            &self.field
        }
    }

    /// The playlist from the stage after this one, round to this one.
    pub fn coming_stages(&self) -> impl Iterator<Item = &ListedStage> {
        let after_present = self.playlist.iter().cycle().skip(self.playlist_index + 1);
        after_present.take(self.playlist.len())
    }

    /// The name of the next stage in the playlist to have this id.
    pub fn name_of(&self, id: &StageId) -> Option<&StageName> {
        let listed = self.coming_stages().find(|listed| listed.id == *id)?;
        Some(&listed.name)
    }

    /// Reads the server's stage, with the same validation as a file on this machine gets.
    pub(super) fn parse(message: StageMessage) -> Result<ActiveStage, ConnectionError> {
        let stage = Stage::from_host(message.stage_id.as_str(), &message.stage_source.unpack())
            .map_err(ConnectionError::BadStage)?;
        let options = message
            .deal
            .map_or(message.options, |deal| deal.laid_over(message.options));
        let rules = stage.rules.clone().with(&options);
        let pond_rules = pond_rules(&rules);
        Ok(ActiveStage {
            stage_generation: message.stage_generation,
            identity: stage.identity(),
            stage,
            options,
            hosts_options: message.options,
            playlist: message.playlist,
            playlist_index: message.playlist_index.into(),
            pond_field: Field::new(&pond_rules),
            pond_rules,
            field: Field::new(&rules),
            rules,
        })
    }
}
