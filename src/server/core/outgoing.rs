//! From the match to the clients: its events as messages and reports, and its state as snapshots.

use super::Server;
use crate::arena::PlayerId;
use crate::game::{Feat, MatchEvent, MatchInput, RoundResult};
use crate::protocol::ServerEvent;
use crate::server::clients::long_messages::LongMessage;
use crate::server::snapshots::source::SnapshotSource;
use crate::server::{HostKind, ServerReport};
use web_time::Instant;

const UPDATES_PER_LEADERBOARD_REFRESH: u32 = 15;

/// Twenty seconds, which is the most of a run that a crash can lose.
const UPDATES_PER_CHECKPOINT: u32 = 20 * 60;

impl Server {
    /// Moves the match forward, and tells clients what happened.
    pub(super) fn step(&mut self, input: MatchInput) {
        self.successors.record_input(&input);
        for event in self.game.step(input) {
            self.handle_event(event);
        }
    }

    fn handle_event(&mut self, event: MatchEvent) {
        let connections = &mut self.connections;
        match event {
            MatchEvent::Joined(player, profile) => {
                connections.announce(player, profile);
                self.introduce(player);
            }
            MatchEvent::Rejoined(player) => self.introduce(player),
            MatchEvent::Left(player, name) => {
                log::info!("left={:?}", name.as_str());
                self.player_states.forget(player);
                connections.broadcast(&ServerEvent::Left(player));
            }
            MatchEvent::ProfileChanged(player, profile) => {
                connections.broadcast(&ServerEvent::PlayerProfile(player, profile));
            }
            MatchEvent::Spawned => self.leaderboard.refresh(&self.game),
            MatchEvent::NoRoom { waiting } => {
                let players = self.game.world().players().count() + usize::from(waiting);
                log::warn!("the field is too small for {players} players: {waiting} must wait");
                connections.broadcast(&ServerEvent::NoRoom { waiting });
            }
            MatchEvent::ArenaReset => {
                self.leaderboard.refresh(&self.game);
                connections.forget_arena();
            }
            MatchEvent::StageChanged => {
                self.ranking.follow(&self.game);
                connections.broadcast_stage(&self.game);
            }
            MatchEvent::Reordered => connections.broadcast_stage(&self.game),
            MatchEvent::BallotChanged => connections.mark_due(LongMessage::Ballot),
            MatchEvent::TableChanged => connections.mark_due(LongMessage::Table),
            MatchEvent::ItemPickedUp(player, item) => {
                connections.send(player, &ServerEvent::ItemPickedUp(item));
            }
            MatchEvent::ItemUsed(player, item) => {
                connections.send(player, &ServerEvent::ItemUsed(item))
            }
            MatchEvent::Died(owner, cause) => {
                connections.broadcast(&ServerEvent::Died(owner, cause))
            }
            MatchEvent::Feat(feat) => {
                connections.broadcast(&ServerEvent::Feat(feat));
                if matches!(feat, Feat::Finished { .. }) {
                    // So that a guest who leaves before the race is over has the time in their own ranking.
                    self.save_checkpoints();
                }
            }
            MatchEvent::RunEnded(finished) => {
                let id = self.open_runs.close(finished.player);
                let run = finished.to_run(id, self.unix_time);
                let name = run.name.as_str();
                log::info!("run={name:?} score={} kills={}", run.score, run.kills);
                self.reports.extend(self.ranking.add(&run));
                connections.report_run(&finished, run);
            }
            MatchEvent::RoundStarted(round) => self.reports.push(ServerReport::RoundStarted {
                round,
                rounds: self.game.options().rounds,
                stage: self.game.stage().identity.clone(),
                deal: self.game.playlist().deal(),
            }),
            MatchEvent::RoundEnded(result) => self.publish_result(result),
            MatchEvent::RoundCalledOff => {
                connections.broadcast(&ServerEvent::RoundCalledOff);
                self.reports.push(ServerReport::RoundCalledOff);
            }
        }
    }

    /// Logs a new connection, and tells it all that the others know.
    fn introduce(&mut self, player: PlayerId) {
        let connections = &mut self.connections;
        if let (Some(person), Some(connection)) =
            (self.game.player(player), connections.get(player))
        {
            let name = person.profile.name.clone();
            log::info!("joined={:?} from={}", name.as_str(), connection.address);
            self.reports.push(ServerReport::Joined(name));
        }

        connections.introduce(player, &self.game);
        self.player_states.introduce(player, connections);
        self.player_states.send_changes(&self.game, connections);
        if let Some(run) = self.open_runs.id_of(player) {
            connections.send(player, &ServerEvent::RunStarted(run));
        }
        if let Some(connection) = connections.get_mut(player) {
            connection.due[LongMessage::Successors] = self.config.allows_handover
                && (self.successors.has_news() || !connection.is_at_host);
        }
        // Nobody refreshed it while the server was empty.
        if connections.count() == 1 {
            self.leaderboard.refresh(&self.game);
        }
    }

    fn publish_result(&mut self, result: RoundResult) {
        log::info!("finished={:?}", result.outcome);
        if let Some(arrivals) = &mut self.arrivals {
            arrivals.last_result = Some(result.clone());
        }
        let is_solo = matches!(self.config.host_kind, HostKind::Solo(_));
        if !is_solo {
            let game_id = self.admission.game_id();
            let series =
                self.series_log
                    .add_round(&self.game, &self.config.name, game_id, self.unix_time);
            self.reports
                .push(ServerReport::RoundEnded(result.outcome, series));
        }

        self.connections
            .broadcast(&ServerEvent::Series(self.game.table()));
        self.connections.broadcast(&ServerEvent::RoundEnded(result));
    }

    /// Names each new run, and now and then has every run saved: here, and by its own player.
    pub(super) fn track_runs(&mut self) {
        for (player, id) in self.open_runs.open_new(&self.game) {
            self.connections.send(player, &ServerEvent::RunStarted(id));
            self.record_run_start(player, id);
        }
        if self.update_count.is_multiple_of(UPDATES_PER_CHECKPOINT) {
            self.save_checkpoints();
        }
    }

    fn save_checkpoints(&mut self) {
        for (player, run) in self.open_runs.take_checkpoints(&self.game, self.unix_time) {
            self.reports.extend(self.ranking.report(&run));
            self.connections
                .send(player, &ServerEvent::RunCheckpoint(run));
        }
    }

    pub(super) fn send_snapshots(&mut self, now: Instant) {
        if self.connections.is_empty() {
            return;
        }
        let update_count = self.update_count;
        if update_count.is_multiple_of(UPDATES_PER_LEADERBOARD_REFRESH) {
            self.leaderboard.refresh(&self.game);
        }
        let source = SnapshotSource {
            game: &self.game,
            config: &self.config,
            bans: &self.admission.bans,
            site: self.site,
            leaderboard: &self.leaderboard,
            successors: &self.successors,
            ranking: self.ranking.best_runs(),
            update_count,
            now,
        };
        source.send_due(&mut self.connections, &mut self.outgoing);
    }
}
