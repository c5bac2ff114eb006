//! The messages of the [`super::ReliableChannel`], which arrive exactly once and in order.

use super::{
    AdminCommand, AdminRefusal, Epoch, GameAccess, KeyConfirmation, KeyMessage, MAX_BANS,
    MAX_LISTED_RUNS, MAX_SUCCESSORS, PackedStage, SuccessorList,
};
use crate::arena::{DeathCause, Item, Owner, PlayerId, SnakeId, Team, ViewShape};
use crate::assets::StageName;
use crate::bounded_text::{ChatLine, StageId};
use crate::game::{
    CARDS_PER_BALLOT, Deal, Feat, HostOptions, MAX_PLAYERS, MAX_PLAYERS_AND_TVS,
    MAX_PLAYLIST_STAGES, PlayerState, Profile, Role, RoundResult, Run, RunEnding, RunId,
    SeriesTable,
};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;

/// A request from a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientCommand {
    /// Enter the arena now, or with the next round.
    Enter,
    /// Stay out of the next round, and look at a living snake.
    Watch,
    /// Look at this snake. A dead player who does is not put back in.
    Follow(SnakeId),
    /// The same for the snake this many places down the standings, which list players first.
    FollowNext(i8),
    /// Use an item from the inventory.
    Use(Item),
    Chat(ChatLine),
    SetProfile(Profile),
    /// Become a TV, or a player again.
    SetRole(Role),
    ChooseTeam(Team),
    /// Ask for a [`ServerEvent::Ranking`].
    SendRanking,
    /// Start a solo game's stage again.
    Restart,
    /// The player has steered, for which a solo game waits. No input can say so: no tick is due.
    BeginSteering,
    /// The client's half of a [`super::login`].
    LogIn(KeyMessage),
    /// Ends a login, and makes the client an admin if its key is the server's.
    ConfirmLogin(KeyConfirmation),
    /// The server carries it out only for an admin.
    Admin(AdminCommand),
    /// The client's part of the screen has this shape from now on.
    SetViewShape(ViewShape),
    /// Whether this client's machine is willing to be a successor.
    SetWillingToHost(bool),
    /// Accepts an appointment. The address is the one at which the machine reaches itself.
    StandBy(Epoch, SocketAddr),
    /// Whether this successor answers the client's probes. Sent once that is known, and on a change.
    ReachesSuccessor(Epoch, bool),
    /// Turn the player's bumpers on or off. The answer is in a [`ServerEvent::PlayerState`].
    SetBumpers(bool),
    /// Vote for the card with this index, in the place of any earlier vote.
    Vote(u8),
}

/// Something that the server tells a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerEvent {
    /// The stage to play, sent on joining and whenever it changes.
    Stage(StageMessage),
    /// A player was here before the client, or has changed name or skin.
    PlayerProfile(PlayerId, Profile),
    /// A player's state, when it is no longer the default or the one last sent.
    PlayerState(PlayerId, PlayerState),
    Joined(PlayerId, Profile),
    Left(PlayerId),
    /// A snake has died, and a player was the victim or the killer.
    Died(Owner, DeathCause),
    /// The client has a new snake.
    RunStarted(RunId),
    /// The client's own run as it stands, to be saved in case the game is cut short.
    RunCheckpoint(Run),
    /// The client's own run is over: by a death, or with the round.
    RunEnded(Run, RunEnding),
    RoundEnded(RoundResult),
    /// The table of the series, sent on joining and whenever it changes.
    Series(SeriesTable),
    /// The best runs that the host has on record for the stage.
    Ranking(Vec<Run>),
    /// The client's snake has put an item in its inventory.
    ItemPickedUp(Item),
    /// The client's snake has used an item.
    ItemUsed(Item),
    Chat(PlayerId, ChatLine),
    /// A line from an admin, in the game's own name.
    Announcement(ChatLine),
    /// Sent on joining, and whenever it changes.
    Access(GameAccess),
    /// The server's half of the login that began with `offer`.
    LoginAnswer {
        offer: KeyMessage,
        answer: KeyMessage,
    },
    /// The client's last admin command or login was turned down.
    Refused(AdminRefusal),
    /// The client's last chat line or change of profile was dropped by the rate limit.
    RateLimited,
    /// The field is too small for all who want a snake, and this many must wait.
    NoRoom {
        waiting: u16,
    },

    Successors(SuccessorList),
    /// A new host's first word to a client that has followed the game.
    HostChanged {
        /// Anyone else has left meanwhile.
        players: Vec<PlayerId>,
        open_run: Option<RunId>,
    },
    /// Only one team was left in the round, so it does not count.
    RoundCalledOff,
    Feat(Feat),
    /// The vote on a mix's next round, sent whenever it changes. `None` once it is over.
    Ballot(Option<Box<BallotMessage>>),
}

impl ServerEvent {
    /// Cuts a list that is longer than an honest host sends, as text that is too long is cut.
    pub fn truncate_lists(&mut self) {
        match self {
            ServerEvent::Stage(message) => message.playlist.truncate(MAX_PLAYLIST_STAGES),
            ServerEvent::RoundEnded(result) => result.placings.truncate(MAX_PLAYERS.into()),
            ServerEvent::Series(table) => table.truncate_lists(),
            ServerEvent::Ranking(runs) => runs.truncate(MAX_LISTED_RUNS),
            ServerEvent::Access(access) => access.banned.truncate(MAX_BANS),
            ServerEvent::Successors(list) => list.contacts.truncate(MAX_SUCCESSORS),
            ServerEvent::HostChanged { players, .. } => {
                players.truncate(MAX_PLAYERS_AND_TVS.into())
            }
            ServerEvent::PlayerProfile(..)
            | ServerEvent::PlayerState(..)
            | ServerEvent::Joined(..)
            | ServerEvent::Left(_)
            | ServerEvent::Died(..)
            | ServerEvent::RunStarted(_)
            | ServerEvent::RunCheckpoint(_)
            | ServerEvent::RunEnded(..)
            | ServerEvent::ItemPickedUp(_)
            | ServerEvent::ItemUsed(_)
            | ServerEvent::Chat(..)
            | ServerEvent::Announcement(_)
            | ServerEvent::LoginAnswer { .. }
            | ServerEvent::Refused(_)
            | ServerEvent::RateLimited
            | ServerEvent::RoundCalledOff
            | ServerEvent::Feat(_)
            | ServerEvent::Ballot(_)
            | ServerEvent::NoRoom { .. } => {}
        }
    }
}

/// The stage that is being played, sent whole so that joiners need no copy of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageMessage {
    /// The [`crate::game::RoundState::stage_generation`] of the snapshots of this stage.
    pub stage_generation: u8,
    pub stage_id: StageId,
    pub stage_source: PackedStage,
    /// As the host has chosen them.
    pub options: HostOptions,
    /// What a mix's card changes in them for this round.
    pub deal: Option<Deal>,
    /// The stages in the host's order, and where this one is among them.
    pub playlist: Vec<ListedStage>,
    pub playlist_index: u8,
}

/// A stage of the playlist, whose file a joiner is sent only when it is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedStage {
    pub id: StageId,
    pub name: StageName,
}

/// How a vote stands, for one client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BallotMessage {
    pub cards: [OfferedCard; CARDS_PER_BALLOT],
    /// The index of the client's own card.
    pub own_vote: Option<u8>,
}

/// One card of a [`BallotMessage`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedCard {
    pub deal: Deal,
    pub stage_name: StageName,
    pub votes: u16,
}
