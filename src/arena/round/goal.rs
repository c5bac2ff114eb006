//! What clears a stage, and how many stars that earns.

use serde::{Deserialize, Serialize};

/// What the players must do to clear a stage. All players share one goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Any one player grows to this many segments.
    Length(u16),
    /// Players kill this many NPCs, counted over all players and lives.
    Kills(u16),
    /// The living players' scores add up to this.
    Score(u32),
    /// Any one player stays alive for this many seconds.
    Survive(u16),
    /// A player outlives every other snake.
    LastAlive,
    /// A player has the highest score for this many seconds on end.
    Lead(u16),
    /// The boss loses all its lives.
    Boss,
    /// A player gets to the finish. Among several it is a race.
    Reach,
}

/// What a goal asks of the rest of its stage.
#[derive(Clone, Copy)]
pub enum GoalRequirement {
    NoRespawn,
    Boss,
    Finish,
}

impl Goal {
    /// The number that the goal names, if it names one.
    pub fn target(self) -> Option<u32> {
        match self {
            Goal::Length(target)
            | Goal::Kills(target)
            | Goal::Survive(target)
            | Goal::Lead(target) => Some(target.into()),
            Goal::Score(target) => Some(target),
            Goal::LastAlive | Goal::Boss | Goal::Reach => None,
        }
    }

    /// What a stage with this goal must have.
    pub fn requirement(self) -> Option<GoalRequirement> {
        match self {
            Goal::LastAlive => Some(GoalRequirement::NoRespawn),
            Goal::Boss => Some(GoalRequirement::Boss),
            Goal::Reach => Some(GoalRequirement::Finish),
            Goal::Length(_)
            | Goal::Kills(_)
            | Goal::Score(_)
            | Goal::Survive(_)
            | Goal::Lead(_) => None,
        }
    }

    /// Whether it cannot be met without NPCs.
    pub fn needs_npcs(self) -> bool {
        match self {
            Goal::Kills(_) | Goal::Boss => true,
            Goal::Length(_)
            | Goal::Score(_)
            | Goal::Survive(_)
            | Goal::LastAlive
            | Goal::Lead(_)
            | Goal::Reach => false,
        }
    }
}

/// The results that earn the second and the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    /// Clear the stage within these times.
    Seconds([u32; 2]),
    /// Clear the stage with at least these scores.
    Score([u32; 2]),
}

impl Par {
    /// The stars for clearing a stage with this result: one, and one more for each par met.
    pub fn stars(self, seconds: u32, score: u32) -> u8 {
        let [second_star, third_star] = match self {
            Par::Seconds(limits) => limits.map(|limit| seconds <= limit),
            Par::Score(minimums) => minimums.map(|minimum| score >= minimum),
        };
        1 + u8::from(second_star) + u8::from(third_star)
    }
}
