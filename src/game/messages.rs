//! What goes into a match, and what comes out of it.

use super::{
    Feat, Handicap, MatchStage, Newcomer, Playlist, Profile, Role, RoundResult, Run, RunEnd, RunId,
};
use crate::arena::{DeathCause, Item, Order, Owner, PlayerId, RunStats, Team};
use crate::bounded_text::{Name, StageId};
use serde::{Deserialize, Serialize};

/// Something that moves a match forward. One that does not apply just now does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MatchInput {
    /// A new player, who starts as a watcher. With the id of one who is in the match, it is that
    /// player on a new connection, who keeps all that they have.
    Join(Newcomer),
    Leave(PlayerId),
    SetProfile(PlayerId, Profile),
    SetRole(PlayerId, Role),
    /// The player picks their own team, which they may only before they play.
    ChooseTeam(PlayerId, Team),
    /// The player wants a snake: now, or with the next round.
    Enter(PlayerId),
    /// The player sits out until they ask to enter. After a solo round, the arena moves again.
    Watch(PlayerId),
    /// A dead player would rather watch than be put back in. They are in the next round as usual.
    StayOut(PlayerId),
    /// The player's link has been silent for some seconds, or is back.
    SetAway(PlayerId, bool),
    /// The player turns their bumpers on or off, at any time.
    SetBumpers(PlayerId, bool),
    /// The item is used in the next tick.
    UseItem(PlayerId, Item),

    /// The player wants the card with this index for a mix's next round.
    Vote(PlayerId, u8),
    /// The host has opened or closed a menu, which stops the game while nobody else is here.
    SetHostInMenu(bool),
    /// The host has paused or resumed the game for everyone.
    SetPaused(bool),
    /// The host moves a player to a team, at any time.
    MoveToTeam(PlayerId, Team),
    SetHandicap(PlayerId, Handicap),
    /// The host allows or forbids bumpers. The round goes on.
    AllowBumpers(bool),
    StartRound,
    /// The host gives the round up, and has it played again.
    RestartRound,
    /// The host gives the round up, and has the next stage or another card played in its place.
    SkipRound,
    /// The playlist gets this order. The round goes on, and the points stay.
    Reorder(Vec<StageId>),
    /// The host leaves the results for the lobby.
    OpenLobby,
    /// A solo game starts its stage again.
    Restart,
    /// A player has steered, for which a solo game waits.
    BeginSteering,
    /// A new series begins.
    ChangeRules(Box<Playlist>),
    /// The series goes on, with this stage in the place of the one that was due.
    ChangeStage(Box<MatchStage>),

    /// Another machine has taken the game over, whose players become hosts as they join again. The
    /// game awaits its guests.
    ChangeHost,
    /// The game stands still until its guests are back.
    AwaitGuests,
    StopAwaitingGuests {
        with_countdown: bool,
    },

    /// A sixtieth of a second has passed on the timers outside the arena.
    AdvanceTimer,
    /// Runs the arena for one tick. A snake without an order holds its course.
    Tick(Vec<PlayerOrder>),
}

/// What a player tells their snake to do in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerOrder {
    pub player: PlayerId,
    pub order: Order,
}

/// Something that happened in a step of a match.
#[derive(Clone, Debug, PartialEq)]
pub enum MatchEvent {
    /// The profile is as everyone will see it: a name or a skin that was taken is changed.
    Joined(PlayerId, Profile),
    /// A player who never left the match has a new connection.
    Rejoined(PlayerId),
    Left(PlayerId, Name),
    ProfileChanged(PlayerId, Profile),
    /// A player got a snake in an arena that goes on.
    Spawned,
    /// The field is too small for everyone who wants a snake. This many wait as watchers, for room
    /// or for the next round. It happens at most once for each arena.
    NoRoom {
        waiting: u16,
    },
    /// Every snake, and all food, is new.
    ArenaReset,
    StageChanged,
    /// The playlist has another order.
    Reordered,
    BallotChanged,
    /// A new series has begun, or someone in the table has come back.
    TableChanged,
    ItemPickedUp(PlayerId, Item),
    ItemUsed(PlayerId, Item),
    /// A death in which a player was the victim or the killer.
    Died(Owner, DeathCause),
    Feat(Feat),
    RunEnded(FinishedRun),
    /// The countdown of the round with this number has begun.
    RoundStarted(u8),
    RoundEnded(RoundResult),
    /// Only one team was left in the round, so it does not count.
    RoundCalledOff,
}

/// One life of a player's snake, now that it is over.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedRun {
    pub player: PlayerId,
    pub name: Name,
    pub stats: RunStats,
    /// Its time, if it has finished a race.
    pub finish_ticks: Option<u32>,
    pub end: RunEnd,
}

impl FinishedRun {
    /// The run as a ranking lists it.
    pub fn to_run(&self, id: Option<RunId>, unix_time: i64) -> Run {
        Run {
            name: self.name.clone(),
            score: self.stats.score,
            kills: self.stats.kills,
            finish_ticks: self.finish_ticks,
            had_bumpers: self.stats.had_bumpers,
            unix_time,
            id,
        }
    }
}
