//! What clears a stage, and the referee who watches for it. Players share one goal.

use super::{ArenaEvent, DeathCause, Point, Snake, TICKS_PER_SECOND, World, seconds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Segments, by any one player.
    Length(u16),
    /// Counted over all players and lives.
    Kills(u16),
    /// The sum of the living players' scores.
    Score(u32),
    /// Seconds, in any one life.
    Survive(u16),
    LastAlive,
    /// Seconds on end with a player in first place.
    Lead(u16),
    Boss,
    /// Ends only with the time limit.
    HighestScore,
}

/// What earns the second and the third star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Seconds([u32; 2]),
    Score([u32; 2]),
}

impl Par {
    pub fn stars(self, seconds: u32, score: u32) -> u8 {
        let met = match self {
            Par::Seconds(limits) => limits.map(|limit| seconds <= limit),
            Par::Score(marks) => marks.map(|mark| score >= mark),
        };
        1 + met.into_iter().map(u8::from).sum::<u8>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundOutcome {
    Cleared,
    OutOfTime,
    /// Every player is dead and may not come back.
    WipedOut,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalProgress {
    pub done: u32,
    pub needed: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct GoalTracker {
    kills: u32,
    lead_ticks: u32,
    progress: GoalProgress,
}

impl GoalTracker {
    pub fn progress(&self) -> GoalProgress {
        self.progress
    }

    /// Call after every step.
    pub fn update(&mut self, world: &World) -> Option<RoundOutcome> {
        let rules = world.rules();
        let goal = rules.goal?;
        let (done, needed) = self.measure(goal, world);
        self.progress = GoalProgress {
            done: done.min(needed),
            needed,
        };
        let someone_lives = world.players().next().is_some();
        let time_is_up = rules
            .time_limit
            .is_some_and(|limit| world.now().since(world.started()) >= seconds(limit));
        if goal == Goal::HighestScore {
            time_is_up.then_some(RoundOutcome::Cleared)
        } else if done >= needed && (someone_lives || goal != Goal::LastAlive) {
            Some(RoundOutcome::Cleared)
        } else if !someone_lives && !rules.respawn {
            Some(RoundOutcome::WipedOut)
        } else {
            time_is_up.then_some(RoundOutcome::OutOfTime)
        }
    }

    /// The place that players should make for, if the goal has one.
    pub fn beacon(world: &World, from: &Snake) -> Option<Point> {
        let npcs = || {
            world
                .snakes()
                .filter(|snake| snake.owner.player().is_none())
        };
        let target = match world.rules().goal? {
            Goal::Boss => world.boss().map(|(boss, _)| boss),
            Goal::Kills(_) => {
                npcs().min_by_key(|snake| (snake.head.at - from.head.at).length_squared())
            }
            Goal::Lead(_) => npcs()
                .max_by_key(|snake| snake.score)
                .filter(|leader| leader.score >= from.score),
            _ => None,
        };
        target.map(|snake| snake.head.at)
    }

    fn measure(&mut self, goal: Goal, world: &World) -> (u32, u32) {
        let best = |of: &dyn Fn(&Snake) -> u32| world.players().map(of).max().unwrap_or(0);
        match goal {
            Goal::Length(segments) => (best(&|snake| snake.head.segments.into()), segments.into()),
            Goal::Kills(kills) => {
                let by_player = |event: &&ArenaEvent| matches!(event, ArenaEvent::Died { owner, cause: DeathCause::Snake(_, killer), .. } if killer.player().is_some() && owner.player().is_none());
                self.kills += world.events().iter().filter(by_player).count() as u32;
                (self.kills, kills.into())
            }
            Goal::Score(score) => (
                world
                    .players()
                    .fold(0, |sum, snake| snake.score.saturating_add(sum)),
                score,
            ),
            Goal::Survive(span) => (
                best(&|snake| snake.run_stats(world.now()).ticks) / TICKS_PER_SECOND as u32,
                span.into(),
            ),
            Goal::LastAlive => {
                // A lone snake has outlived nobody, so there is always at least one to outlive.
                let others = (world.snakes.len() as u32).max(2) - 1;
                (world.free_slots.len() as u32, others)
            }
            Goal::Lead(span) => {
                let ours = best(&|snake| snake.score);
                let leading = ours > 0 && world.snakes().all(|snake| snake.score <= ours);
                self.lead_ticks = if leading { self.lead_ticks + 1 } else { 0 };
                (self.lead_ticks / TICKS_PER_SECOND as u32, span.into())
            }
            Goal::Boss => {
                let lives = world.rules().boss.map_or(1, |boss| boss.lives);
                (
                    (lives - world.boss().map_or(0, |(_, left)| left)).into(),
                    lives.into(),
                )
            }
            Goal::HighestScore => (0, 0),
        }
    }
}
