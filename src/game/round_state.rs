//! How a round stands, as a player is told it with every snapshot.

use crate::arena::{GoalProgress, PlayerId, Point, SnakeId, TICKS_PER_SECOND, Tick, ViewShape};
use serde::{Deserialize, Serialize};

/// The state of the round, and the client's part in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundState {
    /// A count of the stages that the server has had, so that a snapshot is drawn on the right one.
    pub stage_generation: u8,
    /// A count of the times that the arena was made anew.
    pub arena_generation: u8,
    /// The tick at which the arena was made.
    pub started: Tick,
    /// The number of the round in its series, from one.
    pub round: u8,
    pub phase: Phase,
    /// Whether the arena is a lobby's pond, and not the stage's field.
    pub is_in_pond: bool,
    /// Whether the arena moves although the round is over.
    pub runs_on: bool,
    pub pause: Option<PauseReason>,
    pub subject: Subject,
    /// The shape of what the client is sent around its subject.
    pub view_shape: ViewShape,
    /// The seconds until the client's dead player goes back in, while they are being counted down.
    pub seconds_to_respawn: Option<u8>,
    pub progress: GoalProgress,
}

impl RoundState {
    /// The seconds until the arena moves, while a round or the end of a pause is counted down to.
    pub fn countdown(&self) -> Option<u8> {
        match (self.pause, self.phase) {
            (Some(PauseReason::Resuming(seconds)), _) | (None, Phase::Countdown(seconds)) => {
                Some(seconds)
            }
            (
                Some(
                    PauseReason::Menu
                    | PauseReason::ByHost
                    | PauseReason::AwaitingGuests
                    | PauseReason::AwaitingSteering,
                ),
                _,
            )
            | (None, Phase::Lobby(_) | Phase::Running | Phase::Over(_)) => None,
        }
    }

    pub fn awaits_steering(&self) -> bool {
        self.pause == Some(PauseReason::AwaitingSteering)
    }

    /// Whether the server's tick is advancing.
    pub fn is_ticking(&self) -> bool {
        let is_live = self.runs_on || matches!(self.phase, Phase::Lobby(_) | Phase::Running);
        is_live && self.pause.is_none()
    }
}

/// The seconds that a countdown shows with this many ticks left.
pub(super) fn whole_seconds(ticks: i32) -> u16 {
    (ticks as u32).div_ceil(TICKS_PER_SECOND as u32) as u16
}

/// How far a round has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Players are gathering. Holds the seconds until the round starts by itself, if it will.
    Lobby(Option<u8>),
    /// The round starts in this many seconds.
    Countdown(u8),
    #[default]
    Running,
    /// The round has ended. Holds the seconds until the game moves on by itself, if it will.
    Over(Option<u16>),
}

impl Phase {
    /// Whether no round is under way or counting down, so that the next one can be started.
    pub fn is_between_rounds(self) -> bool {
        match self {
            Phase::Lobby(_) | Phase::Over(_) => true,
            Phase::Countdown(_) | Phase::Running => false,
        }
    }
}

/// Why the game is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PauseReason {
    /// The only player is in a menu.
    Menu,
    ByHost,
    /// The host's pause is over, and the arena moves again in this many seconds.
    Resuming(u8),
    /// The host is a new one, or has lost all its guests at once, and waits for them.
    AwaitingGuests,
    /// Nobody has steered yet in the new arena of a solo game.
    AwaitingSteering,
}

/// What a client looks at, which decides what it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// The snake of its run.
    Own(SnakeId),
    /// Its snake in the pond.
    Swimmer(SnakeId),
    /// The firefly of its own player.
    Firefly(PlayerId),
    /// Another's snake.
    Following(SnakeId),
    /// A place, such as where its snake died, and a snake's length, which sets the size of the view.
    Place { at: Point, segments: u16 },
}

impl Default for Subject {
    fn default() -> Subject {
        Subject::Place {
            at: Point::ZERO,
            segments: 0,
        }
    }
}

impl Subject {
    /// The view of a prize, or of a firefly, is as wide as that of a snake of this length.
    pub const WIDE_VIEW_SEGMENTS: u16 = 100;

    /// The snake that the client looks at, whether its own or another's.
    pub fn snake(self) -> Option<SnakeId> {
        match self {
            Subject::Own(id) | Subject::Swimmer(id) | Subject::Following(id) => Some(id),
            Subject::Firefly(_) | Subject::Place { .. } => None,
        }
    }

    /// The snake of the client's run.
    pub fn own_snake(self) -> Option<SnakeId> {
        match self {
            Subject::Own(id) => Some(id),
            Subject::Swimmer(_)
            | Subject::Following(_)
            | Subject::Firefly(_)
            | Subject::Place { .. } => None,
        }
    }

    /// The snake that the client steers, in a run or in the pond.
    pub fn steered_snake(self) -> Option<SnakeId> {
        match self {
            Subject::Own(id) | Subject::Swimmer(id) => Some(id),
            Subject::Following(_) | Subject::Firefly(_) | Subject::Place { .. } => None,
        }
    }
}
