//! The runs that are under way. Each is saved now and then, so that a crash loses little of it.

use crate::arena::{PlayerId, Snake};
use crate::game::{Match, Player, Run, RunId};
use crate::protocol::{Nonce, SecretKey};
use std::collections::BTreeMap;

/// An id for each player's present run, and how far that run has been saved.
pub struct OpenRuns {
    by_player: BTreeMap<PlayerId, OpenRun>,
    /// Makes this server's ids differ from those of any other.
    secret: SecretKey,
    ids_made: u64,
}

struct OpenRun {
    id: RunId,
    /// The score, the kills and whether it had had bumpers, at the last checkpoint.
    saved: Option<(u32, u16, bool)>,
}

impl OpenRuns {
    pub fn new(secret: SecretKey) -> OpenRuns {
        OpenRuns {
            by_player: BTreeMap::new(),
            secret,
            ids_made: 0,
        }
    }

    /// Opens a run for each player who has a new snake, and returns those runs.
    pub fn open_new(&mut self, game: &Match) -> Vec<(PlayerId, RunId)> {
        let mut opened = Vec::new();
        for player in game.players() {
            if player.snake.is_some() && !self.by_player.contains_key(&player.id) {
                let id = self.next_id();
                self.by_player
                    .insert(player.id, OpenRun { id, saved: None });
                opened.push((player.id, id));
            }
        }
        opened
    }

    pub fn id_of(&self, player: PlayerId) -> Option<RunId> {
        self.by_player.get(&player).map(|run| run.id)
    }

    pub fn ids(&self) -> BTreeMap<PlayerId, RunId> {
        self.by_player
            .iter()
            .map(|(&player, run)| (player, run.id))
            .collect()
    }

    /// Takes on the runs that another host has opened.
    pub fn restore(&mut self, ids: BTreeMap<PlayerId, RunId>) {
        for (player, id) in ids {
            self.by_player.insert(player, OpenRun { id, saved: None });
        }
    }

    /// Forgets a player's run, and returns its id.
    pub fn close(&mut self, player: PlayerId) -> Option<RunId> {
        self.by_player.remove(&player).map(|run| run.id)
    }

    /// The runs that have changed since their last checkpoint, as they stand now.
    pub fn take_checkpoints(&mut self, game: &Match, unix_time: i64) -> Vec<(PlayerId, Run)> {
        let checkpoints = game.players().filter_map(|player| {
            let snake = game.snake_of(player.id)?;
            let open_run = self.by_player.get_mut(&player.id)?;
            Some((player.id, open_run.checkpoint(player, snake, unix_time)?))
        });
        checkpoints.collect()
    }

    /// A number that this server has not given out before.
    fn next_id(&mut self) -> RunId {
        self.ids_made += 1;
        let Nonce(bytes) = self.secret.nonce(&("run id", self.ids_made));
        RunId(u64::from_le_bytes(bytes) as u32)
    }
}

impl OpenRun {
    /// `None` if nothing has changed since the last one.
    fn checkpoint(&mut self, player: &Player, snake: &Snake, unix_time: i64) -> Option<Run> {
        let had_bumpers = snake.head.bumpers.has_been_on();
        let progress = Some((snake.score, snake.kills, had_bumpers));
        if self.saved == progress {
            return None;
        }
        self.saved = progress;
        Some(Run {
            name: player.profile.name.clone(),
            score: snake.score,
            kills: snake.kills,
            had_bumpers,
            unix_time,
            id: Some(self.id),
        })
    }
}
