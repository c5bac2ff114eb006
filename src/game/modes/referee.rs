//! What every mode must say.

use super::terms::RoundTerms;
use crate::arena::{
    Allegiance, GameRng, GoalProgress, PlayerId, RoundOutcome, Rules, TICKS_PER_SECOND, Team, World,
};
use crate::assets::Msg;
use crate::game::player::PlayerList;
use crate::game::tally::TallyTotal;
use crate::game::{Feat, RaceProgress};

/// What holding a prize brings.
pub(in crate::game) const HELD_POINTS_PER_SECOND: u32 = 10;
const TICKS_PER_HELD_POINT: u32 = TICKS_PER_SECOND as u32 / HELD_POINTS_PER_SECOND;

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
    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome>;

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
    /// What to do, in a sentence that a child gets.
    pub rule: Msg,
    /// Its line in `--help`.
    pub help: &'static str,
    /// Whether people are placed against each other. A contest can be a series, and drops the
    /// stage's goal, time limit, lessons and stars.
    pub is_contest: bool,
}

/// What a referee sees after a tick, and what it calls.
pub(in crate::game) struct RoundInPlay<'a> {
    /// Its events are those of this tick. Its prize is the referee's to move.
    pub world: &'a mut World,
    pub players: &'a PlayerList,
    pub rng: &'a mut GameRng,
    pub calls: Vec<RefereeCall>,
}

/// Something that a referee has the match put down.
pub(in crate::game) enum RefereeCall {
    /// Points for a contender, which count for their team too.
    Points(Allegiance, u32),
    /// Points for a team, which none of its members has earned.
    TeamPoints(Team, u32),
    /// How far a player is now. The best of these counts.
    Raced(PlayerId, RaceProgress),
    Feat(Feat),
}

impl RoundInPlay<'_> {
    /// Gives the holder of a prize what is due in this tick.
    pub fn pay_holder(&mut self, holder: Allegiance) {
        if self.world.now().is_every(TICKS_PER_HELD_POINT, 0) {
            self.calls.push(RefereeCall::Points(holder, 1));
        }
    }

    /// The outcome of a round that only the clock ends.
    pub fn outcome_by_clock(&self) -> Option<RoundOutcome> {
        self.world.is_time_up().then_some(RoundOutcome::Cleared)
    }
}
