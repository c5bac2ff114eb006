//! What a client looks at while it has no snake of its own.

use crate::arena::{Point, SnakeId, World};
use crate::game::Subject;
use crate::server::snapshots::leaderboard::Leaderboard;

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
}

impl WatcherCamera {
    pub fn subject(self) -> Subject {
        match self {
            WatcherCamera::Searching => Subject::default(),
            WatcherCamera::Following(snake) => Subject::Following(snake),
            WatcherCamera::AtDeath { at, segments } => Subject::Place { at, segments },
        }
    }

    /// Lets the camera move on from the place of a death.
    pub fn leave_death(&mut self) {
        if let WatcherCamera::AtDeath { .. } = self {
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

    /// Finds a snake to follow if the last one is gone. Call before each snapshot.
    pub fn update(&mut self, leaderboard: &Leaderboard, world: &World) {
        let needs_target = match *self {
            WatcherCamera::Searching => true,
            WatcherCamera::Following(snake) => world.snake(snake).is_none(),
            WatcherCamera::AtDeath { .. } => false,
        };
        if needs_target {
            let first = leaderboard.next_to_watch(None, 0, world);
            *self = first.map_or(WatcherCamera::Searching, WatcherCamera::Following);
        }
    }
}
