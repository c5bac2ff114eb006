//! What a client and its server say to each other once they are connected.

use super::{ChatLine, Chunk, Delta, Name, Sequence, Tag};
use crate::arena::{
    DeathCause, HostOptions, Input, Item, Owner, PlayerId, RoundOutcome, RunStats, SnakeId, Tick,
    Totals, Venom,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientPacket {
    Input(InputPacket),
    Disconnect,
}

/// A client sends intent only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputPacket {
    pub sequence: Sequence,
    /// The newest snapshot that the client holds. `None` asks for a fresh start.
    pub ack: Option<Sequence>,
    pub events_ack: Sequence,
    pub commands: Option<Chunk>,
    pub last_tick: Tick,
    /// The last few ticks' inputs, ending with `last_tick`. `None` leaves the snake to the autopilot.
    pub inputs: Vec<Option<Input>>,
    /// The answer to [`super::Greeting::Moved`].
    pub cookie: Option<Tag>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerPacket {
    Snapshot(SnapshotPacket),
    Disconnect(DisconnectReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DisconnectReason {
    HostLeft,
    Kicked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnapshotPacket {
    pub sequence: Sequence,
    /// How many snapshots back the one that `delta` builds on lies; zero for a fresh start.
    pub baseline_age: u8,
    /// How many ticks early the tightest input since the last snapshot arrived, or [`Snapshot::NO_SLACK`].
    pub slack: i8,
    pub delta: Delta,
    pub extras: Vec<Attachment>,
}

impl SnapshotPacket {
    pub const NO_SLACK: i8 = i8::MIN;
    /// The oldest baseline that either side keeps.
    pub const MAX_BASELINE_AGE: usize = 32;
}

/// What only some snapshots carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attachment {
    Events(Chunk),
    CommandsAck(Sequence),
    Standings(Standings),
    Venom(Vec<Venom>),
    Checksum(u32),
}

/// The arena beyond the view. Places are in [`Standings::COARSE`] units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub totals: Totals,
    pub leaders: Vec<Leader>,
    /// In a crowd, a few at a time.
    pub players: Vec<Standing>,
    /// Of the snake that the client looks at.
    pub place: Option<u16>,
    pub ping_ms: u16,
    pub beacon: Option<[i16; 2]>,
}

impl Standings {
    pub const COARSE_UNITS: i32 = 32;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub owner: Owner,
    pub score: u32,
    pub at: [i16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub score: u32,
    pub kills: u16,
    pub ping_ms: u16,
    /// `None` for a watcher.
    pub at: Option<[i16; 2]>,
    pub ready: bool,
}

/// What a client asks for, exactly once. The host's powers are not among these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientCommand {
    /// Enter the arena now, or with the next round.
    Enter,
    /// Stay out of the next round, and look at a living snake.
    Watch,
    Follow(SnakeId),
    /// Follow the snake this many places down the standings, which list players first.
    FollowNext(i8),
    Use(Item),
    Chat(ChatLine),
    SetProfile(Profile),
    SendRanking,
}

/// What a client is told, exactly once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerEvent {
    Stage(StageMessage),
    /// Was here before, or has changed its name or skin.
    Present(PlayerId, Profile),
    Joined(PlayerId, Profile),
    Left(PlayerId),
    /// A death in which a player had a part.
    Died(Owner, DeathCause),
    /// The client's own life is over: by a death, or with the round.
    RunEnded(Run, Option<Death>),
    RoundEnded(RoundResult),
    Ranking(Vec<Run>),
    Stowed(Item),
    Used(Item),
    Chat(PlayerId, ChatLine),
    ChatTooFast,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    pub skin: u8,
}

/// The stage that is being played. Joiners need no copy of its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StageMessage {
    /// See [`super::Situation::edition`].
    pub stage_generation: u8,
    pub stage_id: String,
    pub stage_source: String,
    pub options: HostOptions,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub name: Name,
    pub score: u32,
    pub kills: u16,
    pub unix_time: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub cause: DeathCause,
    pub stats: RunStats,
    /// Among the snakes alive at that moment.
    pub place: u16,
    pub out_of: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub outcome: RoundOutcome,
    pub seconds: u32,
    pub score: u32,
    /// Best first.
    pub podium: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub player: PlayerId,
    pub profile: Profile,
    pub score: u32,
    pub kills: u16,
}
