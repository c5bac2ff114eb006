//! What only an admin may ask of a server. The host is one, and so are the console of `toguro
//! serve` and each guest who has proved the admin password.

use crate::arena::{PlayerId, Team};
use crate::bounded_text::{ChatLine, Name, StageId};
use crate::game::{Handicap, HostOptions};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;

/// The most bans that a server keeps.
pub const MAX_BANS: usize = 256;

/// Something that only an admin may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AdminCommand {
    /// Starts the next round now, and with it a new series if the last is over.
    StartRound,
    /// Leaves the results for the lobby.
    OpenLobby,
    /// Pauses or resumes the game for everyone.
    Pause(bool),
    /// Disconnects a player, who may come back.
    Kick(PlayerId),
    /// Disconnects a player, and keeps them out. They may have just left.
    Ban(PlayerId, BanScope),
    /// Lifts the ban that was made under this name.
    Unban(Name),
    MoveToTeam(PlayerId, Team),
    SetHandicap(PlayerId, Handicap),
    /// Shows a line to everyone, in the game's own name.
    Say(ChatLine),
    /// Starts a new series. The stages are built in, or ones that the server has loaded.
    ChangeRules {
        playlist: Vec<StageId>,
        options: HostOptions,
    },
    /// Goes to another stage, and keeps the series and its points.
    ChangeStage(StageId),
    /// Nobody who is in the game already has to leave for it.
    SetMaxPlayers(u16),
    /// Starts the next round now, with those too who have not said that they are ready. Whoever
    /// sits out stays out.
    StartRoundWithAll,
    /// Allows or forbids bumpers, and keeps the round and the series going.
    AllowBumpers(bool),
    /// Gives the round up, and plays it again.
    RestartRound,
    /// Gives the round up, and plays the next stage or another card in its place.
    SkipRound,
    /// Puts the stages of the playlist in this order, and keeps the round and the series going.
    Reorder(Vec<StageId>),
}

/// Whom a ban keeps out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BanScope {
    /// The player's token at any address, and their name at their IP address.
    Player,
    /// That token, and everyone who joins from that address.
    Address,
}

/// Why a server has turned down an admin's command, a login, or a change of role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum AdminRefusal {
    #[error("only the host may do that")]
    NotAdmin,
    #[error("the admin password is wrong")]
    WrongPassword,
    #[error("there have been wrong passwords: try again in {seconds} s")]
    TooManyGuesses { seconds: u16 },
    #[error("that player is not here")]
    NoSuchPlayer,
    #[error("the host cannot be removed")]
    IsHost,
    #[error("nobody is banned under that name")]
    NotBanned,
    #[error("{MAX_BANS} are banned already")]
    TooManyBans,
    #[error("the host does not have that stage")]
    UnknownStage,
    #[error("a round on that stage would never end, so it cannot be part of this series")]
    EndlessStage,
    #[error("that stage's goal is to defeat NPCs, and this game has none")]
    NothingToDefeat,
    #[error("a round is under way")]
    RoundUnderWay,
    #[error("nobody is here to play")]
    NobodyToPlay,
    #[error("a round of teams needs at least two players who are ready")]
    NoOpponent,
    #[error("the game is full")]
    NoFreePlace,
    #[error("the game has as many TVs as it can take")]
    TooManyTvs,
    #[error("no round is under way")]
    NoRoundUnderWay,
}

/// What a client may know of who gets into the game, and of its own rights there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameAccess {
    pub is_admin: bool,
    pub has_password: bool,
    pub has_admin_password: bool,
    pub max_players: u16,
    /// As it is now. The options in a stage's message have it as it was when that was sent.
    pub allows_bumpers: bool,
    /// Empty unless the client is an admin.
    pub banned: Vec<Name>,
    pub site: Option<OfferedSite>,
}

/// The host's web site, which every screen can then tell the room of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedSite {
    /// With the IP address that is the likeliest to work for others.
    pub address: SocketAddr,
    /// Whether the game can be played there. Otherwise it can only be downloaded.
    pub has_page: bool,
}
