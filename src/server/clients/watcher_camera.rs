//! What a client looks at while it has no snake of its own.

use crate::arena::{Point, SnakeId, Team, Tick, World, seconds};
use crate::game::Subject;
use crate::server::snapshots::leaderboard::Leaderboard;

/// For how long a player who is out sees the place of their crash.
const LINGER_TICKS: i32 = seconds(2);

/// The target of a watcher's camera.
#[derive(Clone, Copy, Default)]
pub enum WatcherCamera {
    /// Takes the first snake that is worth watching, as soon as there is one.
    #[default]
    Searching,
    Following(SnakeId),
    /// Stays where the client's snake died, at the zoom that its length had.
    AtDeath {
        at: Point,
        segments: u16,
    },
    /// The same, until it goes on to follow the round.
    Lingering {
        at: Point,
        segments: u16,
        since: Tick,
    },
}

impl WatcherCamera {
    pub fn subject(self) -> Subject {
        match self {
            WatcherCamera::Searching => Subject::default(),
            WatcherCamera::Following(snake) => Subject::Following(snake),
            WatcherCamera::AtDeath { at, segments }
            | WatcherCamera::Lingering { at, segments, .. } => Subject::Place { at, segments },
        }
    }

    /// Lets the camera move on from the place of a death.
    pub fn leave_death(&mut self) {
        if let WatcherCamera::AtDeath { .. } | WatcherCamera::Lingering { .. } = self {
            *self = WatcherCamera::Searching;
        }
    }

    /// Moves `step` snakes down the leaderboard.
    pub fn follow_next(&mut self, step: i8, leaderboard: &Leaderboard, world: &World) {
        self.leave_death();
        if let Some(next) = leaderboard.next_to_watch(self.subject().snake(), step, world) {
            *self = WatcherCamera::Following(next);
        }
    }

    /// Finds a snake to follow if the last one is gone: one that a player is steering, and
    /// of those one of the watcher's `team`. Call before each snapshot.
    pub fn update(&mut self, team: Option<Team>, leaderboard: &Leaderboard, world: &World) {
        let needs_target = match *self {
            WatcherCamera::Searching => true,
            WatcherCamera::Following(snake) => world.snake(snake).is_none(),
            WatcherCamera::Lingering { since, .. } => world.now().since(since) >= LINGER_TICKS,
            WatcherCamera::AtDeath { at, segments } => {
                // Either the player cannot come back, or the place will not stay in the field.
                if !world.rules().respawn || world.rules().shrink.is_some() {
                    let since = world.now();
                    *self = WatcherCamera::Lingering {
                        at,
                        segments,
                        since,
                    };
                }
                false
            }
        };
        if needs_target {
            let best = world
                .players()
                .min_by_key(|snake| (snake.is_on_autopilot(), snake.team != team));
            let target = best
                .map(|snake| snake.id)
                .or_else(|| leaderboard.next_to_watch(None, 0, world));
            *self = target.map_or(WatcherCamera::Searching, WatcherCamera::Following);
        }
    }
}
