//! The client's copy of the stage, made from the text that the server sends.

use super::ConnectionError;
use crate::arena::Rules;
use crate::assets::{Stage, StageIdentity};
use crate::bounded_text::StageId;
use crate::game::{HostOptions, RoundTerms};
use crate::protocol::StageMessage;

/// The stage that the server is playing.
pub struct ActiveStage {
    /// The [`crate::game::RoundState::stage_generation`] of the snapshots of this stage.
    pub stage_generation: u8,
    pub stage: Stage,
    pub identity: StageIdentity,
    pub options: HostOptions,
    /// The ids of the stages in the host's order, and where this one is among them.
    pub playlist: Vec<StageId>,
    pub playlist_index: usize,
    /// The stage's rules with the host's options applied.
    pub rules: Rules,
}

impl ActiveStage {
    /// What a round is played for, and how that is shown.
    pub fn terms(&self) -> RoundTerms {
        self.options.mode.terms(&self.rules)
    }

    /// Reads the server's stage, with the same validation as a file on this machine gets.
    pub(super) fn parse(message: StageMessage) -> Result<ActiveStage, ConnectionError> {
        let stage = Stage::from_host(message.stage_id.as_str(), &message.stage_source)
            .map_err(ConnectionError::BadStage)?;
        let rules = stage.rules.clone().with(&message.options);
        Ok(ActiveStage {
            stage_generation: message.stage_generation,
            identity: stage.identity(),
            stage,
            options: message.options,
            playlist: message.playlist,
            playlist_index: message.playlist_index.into(),
            rules,
        })
    }
}
