//! The runs that are under way. Each is saved now and then, so that a crash loses little of it.

use crate::arena::PlayerId;
use crate::game::{Match, Player, Run, RunId, RunMerit};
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
    /// Its merit, and whether it had had bumpers, at the last checkpoint.
    saved: Option<(RunMerit, bool)>,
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
            let open_run = self.by_player.get_mut(&player.id)?;
            Some((player.id, open_run.checkpoint(player, game, unix_time)?))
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
    fn checkpoint(&mut self, player: &Player, game: &Match, unix_time: i64) -> Option<Run> {
        let stats = game.snake_of(player.id)?.run_stats(game.world().now());
        let run = Run {
            name: player.profile.name.clone(),
            score: stats.score,
            kills: stats.kills,
            finish_ticks: game.finish_ticks(player.id, stats),
            had_bumpers: stats.had_bumpers,
            unix_time,
            id: Some(self.id),
        };
        let progress = (run.merit(), run.had_bumpers);
        (self.saved.replace(progress) != Some(progress)).then_some(run)
    }
}
