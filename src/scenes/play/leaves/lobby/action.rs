//! What can be done in the lobby.

use crate::arena::Team;
use crate::input::SeatId;

/// What the lobby's form answers with.
#[derive(Clone, Debug)]
pub enum LobbyAction {
    /// Says so, and goes swimming while the round is waited for.
    Ready,
    Swim,
    SitOut,
    Start,
    ChooseTeam(SeatId, Team),
    CopyAddress(String),
    OpenProfile,
    OpenAssists,
    HowToPlay,
    OpenPlayers,
    OpenEarlierSeries,
    ChangeRules,
    BeTv,
    Share,
    Chat,
    OpenMenu,
}
