//! Measures the players' progress toward the stage's [`Goal`], and decides when the round ends.

use crate::arena::{ArenaEvent, DeathCause, Goal, Point, Snake, TICKS_PER_SECOND, World};
use serde::{Deserialize, Serialize};

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundOutcome {
    /// The players met the goal.
    Cleared,
    /// The time limit passed first.
    OutOfTime,
    /// Every player is dead and may not come back.
    WipedOut,
}

/// How far the players are toward the goal, in the goal's own measure: segments, kills, seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalProgress {
    pub done: u32,
    pub needed: u32,
}

/// The progress of one round. Call [`GoalTracker::update`] after every step of the world.
#[derive(Default, Serialize, Deserialize)]
pub struct GoalTracker {
    /// The number of NPCs that players have killed.
    kills: u32,
    /// How long a player has had the highest score, without a break.
    lead_ticks: u32,
    progress: GoalProgress,
}

impl GoalTracker {
    pub fn progress(&self) -> GoalProgress {
        self.progress
    }

    /// Takes account of the world's last step, and returns the outcome if the round is over.
    pub fn update(&mut self, goal: Goal, world: &World) -> Option<RoundOutcome> {
        self.progress = self.measure(goal, world);
        self.progress.done = self.progress.done.min(self.progress.needed);

        if self.is_met(goal, world) {
            Some(RoundOutcome::Cleared)
        } else if is_wiped_out(world) {
            Some(RoundOutcome::WipedOut)
        } else if world.is_time_up() {
            Some(RoundOutcome::OutOfTime)
        } else {
            None
        }
    }

    /// The position that `player` should head for, if the goal has one. The HUD points to it.
    pub fn goal_target(world: &World, player: &Snake) -> Option<Point> {
        let npcs = world.snakes().filter(|snake| !snake.owner.is_player());
        let target = match world.rules().goal? {
            Goal::Boss => world.boss(),
            Goal::Reach => return world.rules().places.finish,
            Goal::Kills(_) => {
                npcs.min_by_key(|npc| (npc.head.at - player.head.at).length_squared())
            }
            Goal::Lead(_) => npcs
                .max_by_key(|npc| npc.score)
                .filter(|leader| leader.score >= player.score),
            Goal::Length(_) | Goal::Score(_) | Goal::Survive(_) | Goal::LastAlive => None,
        };
        target.map(|snake| snake.head.at)
    }

    fn is_met(&self, goal: Goal, world: &World) -> bool {
        let is_reached = self.progress.done >= self.progress.needed;
        match goal {
            Goal::LastAlive => is_reached && is_any_player_alive(world),
            Goal::Length(_)
            | Goal::Kills(_)
            | Goal::Score(_)
            | Goal::Survive(_)
            | Goal::Lead(_)
            | Goal::Boss
            | Goal::Reach => is_reached,
        }
    }

    fn measure(&mut self, goal: Goal, world: &World) -> GoalProgress {
        match goal {
            Goal::Length(segments) => GoalProgress {
                done: best_of_players(world, |player| player.head.segments.into()),
                needed: segments.into(),
            },
            Goal::Kills(kills) => {
                self.kills = self
                    .kills
                    .saturating_add(npcs_just_killed_by_players(world));
                GoalProgress {
                    done: self.kills,
                    needed: kills.into(),
                }
            }
            Goal::Score(score) => GoalProgress {
                done: total_score_of_players(world),
                needed: score,
            },
            Goal::Survive(seconds) => {
                let ticks = best_of_players(world, |player| player.run_stats(world.now()).ticks);
                GoalProgress {
                    done: ticks / TICKS_PER_SECOND as u32,
                    needed: seconds.into(),
                }
            }
            Goal::LastAlive => {
                // A lone snake has outlived nobody, so there is always at least one to outlive.
                let starters = world.snakes.len().max(2);
                GoalProgress {
                    done: world.dead_count() as u32,
                    needed: starters as u32 - 1,
                }
            }
            Goal::Lead(seconds) => {
                if is_a_player_leading(world) {
                    self.lead_ticks = self.lead_ticks.saturating_add(1);
                } else {
                    self.lead_ticks = 0;
                }
                GoalProgress {
                    done: self.lead_ticks / TICKS_PER_SECOND as u32,
                    needed: seconds.into(),
                }
            }
            Goal::Reach => {
                let has_finished = |player: &Snake| {
                    let course = world.field.course.as_ref();
                    course
                        .is_some_and(|course| course.is_finished_at(player.head.at))
                        .into()
                };
                GoalProgress {
                    done: best_of_players(world, has_finished),
                    needed: 1,
                }
            }
            Goal::Boss => {
                let lives = world.rules().boss.map_or(1, |boss| boss.lives);
                GoalProgress {
                    done: (lives - world.boss_lives()).into(),
                    needed: lives.into(),
                }
            }
        }
    }
}

fn is_any_player_alive(world: &World) -> bool {
    world.players().next().is_some()
}

fn is_wiped_out(world: &World) -> bool {
    !is_any_player_alive(world) && !world.rules().respawn
}

/// The highest `value` of any living player, or zero if there is none.
fn best_of_players(world: &World, value: impl Fn(&Snake) -> u32) -> u32 {
    world.players().map(value).max().unwrap_or(0)
}

fn total_score_of_players(world: &World) -> u32 {
    let scores = world.players().map(|player| player.score);
    scores.fold(0, u32::saturating_add)
}

fn is_a_player_leading(world: &World) -> bool {
    let best_score = best_of_players(world, |player| player.score);
    best_score > 0 && world.snakes().all(|snake| snake.score <= best_score)
}

fn npcs_just_killed_by_players(world: &World) -> u32 {
    let mut kills = 0;
    for event in world.events() {
        if let ArenaEvent::Died { owner, cause, .. } = event
            && let DeathCause::Snake(_, killer) = cause
            && killer.is_player()
            && !owner.is_player()
        {
            kills += 1;
        }
    }
    kills
}
