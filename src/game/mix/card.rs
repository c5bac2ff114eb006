//! One round that a mix could have.

use crate::arena::{Twist, Twists};
use crate::bounded_text::StageId;
use crate::game::{HostOptions, Mode};
use serde::{Deserialize, Serialize};

/// The modes that a mix deals.
pub(super) const DEALT_MODES: [Mode; 5] = [
    Mode::Hill,
    Mode::Crown,
    Mode::Football,
    Mode::Timed,
    Mode::LastStanding,
];

/// A mode, an arena and perhaps a twist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub deal: Deal,
    /// One of the playlist.
    pub stage: StageId,
}

/// What a card changes in a host's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub mode: Mode,
    pub twist: Option<Twist>,
}

impl Deal {
    /// The options of the round that is played by this deal.
    pub fn laid_over(self, options: HostOptions) -> HostOptions {
        let twists = self.twist.into_iter().fold(options.twists, Twists::with);
        HostOptions {
            mode: self.mode,
            twists,
            ..options
        }
        .with_teams_of_mode()
    }

    /// Whether a series with these options could have it.
    pub fn is_possible_in(self, options: &HostOptions) -> bool {
        options.mode.is_mix() && DEALT_MODES.contains(&self.mode)
    }
}
