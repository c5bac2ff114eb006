//! What a host is told of its own handover: whether the game could move, and to whom.

use crate::arena::PlayerId;
use crate::bounded_text::Name;
use crate::protocol::HostName;

/// What would come of the host's leaving now.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum HandoverOutlook {
    /// The host has turned handover off.
    Off,
    /// No guest has a window that is willing to host.
    #[default]
    NoSuccessor,
    ArenaTooLarge,
    /// The best first, and never empty. The game would go to the first that is ready.
    Candidates(Vec<SuccessorCandidate>),
}

/// A guest who is willing to take the game over.
#[derive(Clone, Debug, PartialEq)]
pub struct SuccessorCandidate {
    pub player: PlayerId,
    /// A TV has made its name up, so people do not know it by that.
    pub name: Name,
    pub is_tv: bool,
    /// Whether it has a copy of the game, and could take over now.
    pub is_ready: bool,
    /// Whether the host has heard from it lately.
    pub is_heard: bool,
    /// Whether it is a window on the host's own computer, and so would go with it.
    pub is_at_host: bool,
    /// The guests who are known not to reach it.
    pub left_behind: Vec<HostName>,
    /// Whether enough guests reach it for it to take over from a host that says nothing.
    pub can_be_elected: bool,
}
