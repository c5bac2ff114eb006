//! What every mode must say.

use super::terms::RoundTerms;
use crate::arena::{GoalProgress, PlayerId, RoundOutcome, Rules, World};
use crate::assets::Msg;
use crate::game::player::PlayerList;
use crate::game::tally::TallyTotal;

/// The rules of one mode. The type's fields are whatever the mode keeps track of in a round, and
/// each round has a new value.
///
/// No method has a default, so that a new mode inherits no decision in silence.
pub(in crate::game) trait Referee {
    fn description(&self) -> ModeDescription;

    /// Turns a stage's rules into the mode's. `round_seconds` is the length that the host chose.
    fn change_rules(&self, rules: &mut Rules, round_seconds: u16);

    /// What places the players, and what the screens show. `rules` are the changed ones.
    fn terms(&self, rules: &Rules) -> RoundTerms;

    /// Takes account of the tick that has just run, and returns the outcome if the round is over.
    fn update(&mut self, round: &RoundInPlay) -> Option<RoundOutcome>;

    /// The count that [`Gauge::Progress`](super::Gauge::Progress) shows.
    fn progress(&self) -> GoalProgress;

    /// A player's number on the board, of which more is better. The match applies their handicap,
    /// and averages a team's.
    fn score(&self, player: PlayerId, total: &TallyTotal) -> u32;
}

/// How a mode is offered to a host.
#[derive(Clone, Copy)]
pub struct ModeDescription {
    /// On the host's screen.
    pub name: Msg,
    /// How it is won. The message may use `$rounds`, `$time` and `$goal`.
    pub rules: Msg,
    /// Its line in `--help`.
    pub help: &'static str,
    /// Whether people are placed against each other. A contest can be a series, and drops the
    /// stage's goal, time limit, lessons and stars.
    pub is_contest: bool,
}

/// What a referee sees after a tick.
pub(in crate::game) struct RoundInPlay<'a> {
    /// Its events are those of this tick.
    pub world: &'a World,
    pub players: &'a PlayerList,
}
