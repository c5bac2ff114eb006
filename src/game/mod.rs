//! The rules above the arena: players, rounds and results.
//!
//! [`Match`] is the whole game as a plain value. It has no socket and no clock, it serialises, and
//! [`Match::step`] is its only way forward: a [`MatchInput`] goes in and [`MatchEvent`]s come out.
//! So two copies that get the same inputs stay equal.
//!
//! | To see | Read |
//! | --- | --- |
//! | How a round starts and where it ends | `state::rounds` |
//! | The phases of a round, and their timers | `round` |
//! | What a round is played for, and when it is over | `modes` |
//! | Who comes first in a round | `board` |
//! | Who gets which award | `award_giving` |
//! | How a party mix chooses its rounds | `mix` |
//! | The NPCs that play for a prize | `challengers` |
//! | Who comes first in a series | `series` |
//! | When a lobby without a host starts | `lobby` |
//! | Who is in which team | `teams` |
//! | What is asked of a match from another machine | `state::restore` |
//! | What clears a stage | [`crate::arena::GoalTracker`] |

mod award_giving;
mod awards;
mod board;
mod challengers;
mod deeds;
mod feat;
mod host_options;
mod lobby;
mod messages;
mod mix;
mod modes;
mod places;
mod player;
mod player_state;
mod playlist;
mod pond;
mod profiles;
mod race_progress;
mod results;
mod round;
mod round_board;
mod round_state;
mod run;
mod series;
mod series_table;
mod shared_rules;
mod starts;
mod state;
mod tally;
mod teams;
#[cfg(test)]
mod tests;
mod twist_description;
mod waiting;

pub use awards::{Award, AwardKind};
pub use feat::Feat;
pub use host_options::{ArenaSize, HostOptions, MAX_ROUNDS, MIX_ROUNDS};
pub use messages::{FinishedRun, MatchEvent, MatchInput, PlayerOrder};
pub use mix::{BOUNTY_POINTS, Ballot, CARDS_PER_BALLOT, Card, CatchUp, Deal};
pub use modes::{Gauge, Measure, Mode, Objective, RoundTerms};
pub use player::{Newcomer, Player};
pub use player_state::{
    BumperChoice, Handicap, MAX_PLAYERS, MAX_PLAYERS_AND_TVS, PlayerState, PlayerToken, Profile,
    Role,
};
pub use playlist::{MatchStage, Playlist};
pub use pond::pond_rules;
pub use race_progress::{RaceProgress, finish_milliseconds};
pub use results::{Placing, RoundResult};
pub use round::MatchKind;
pub use round_board::{
    ChallengerPlace, MAX_PLACED_CHALLENGERS, Performance, PlayerPlace, RoundBoard, SnakeStatus,
    TeamPlace, TeamResult,
};
pub use round_state::{PauseReason, Phase, RoundState, Subject};
pub use run::{Death, Run, RunEnd, RunEnding, RunId, RunMerit};
pub use series_table::{
    MAX_DEPARTED_PLAYERS, MAX_PLAYLIST_STAGES, PlayerRow, RoundAward, SeriesRecord, SeriesTable,
    TeamRow,
};
pub use shared_rules::{EnterOutcome, MAX_STARS, RoundFacts, menu_pauses_arena, stars};
pub use state::Match;
pub use state::restore::UncheckedMatch;
