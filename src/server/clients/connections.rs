//! All of a server's connections, and which of them is told of what.

use super::connection::ClientConnection;
use super::long_messages::LongMessage;
use super::watcher_camera::WatcherCamera;
use crate::arena::PlayerId;
use crate::bounded_text::StageId;
use crate::game::{FinishedRun, Match, Profile, Run, RunEnd, RunEnding};
use crate::net::LinkKind;
use crate::protocol::{ListedStage, PackedStage, ServerEvent, StageMessage};
use crate::server::joining::bans::Visitor;
use crate::server::snapshots::food_in_view::FoodInView;
use std::collections::BTreeMap;
use web_time::Instant;

/// The connected clients, in the order of their players' ids.
#[derive(Default)]
pub struct Connections(BTreeMap<PlayerId, ClientConnection>);

impl Connections {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, player: PlayerId) -> Option<&ClientConnection> {
        self.0.get(&player)
    }

    pub fn get_mut(&mut self, player: PlayerId) -> Option<&mut ClientConnection> {
        self.0.get_mut(&player)
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.0.keys().copied().collect()
    }

    /// The players whose connections meet `condition`.
    pub fn players_where(&self, condition: impl Fn(&ClientConnection) -> bool) -> Vec<PlayerId> {
        let matching = self.0.values().filter(|connection| condition(connection));
        matching.map(ClientConnection::player).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &ClientConnection> {
        self.0.values()
    }

    /// Those that are not the host's own seats, and that are being heard.
    pub fn heard_guests<'a>(
        &'a self,
        game: &'a Match,
        now: Instant,
    ) -> impl Iterator<Item = &'a ClientConnection> {
        self.iter()
            .filter(move |one| !game.is_host(one.player()) && !one.is_silent(now))
    }

    /// The heard guests whose link can reach a successor.
    pub fn heard_voters<'a>(
        &'a self,
        game: &'a Match,
        now: Instant,
    ) -> impl Iterator<Item = &'a ClientConnection> {
        self.heard_guests(game, now)
            .filter(|one| one.link == LinkKind::Udp)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut ClientConnection> {
        self.0.values_mut()
    }

    pub fn insert(&mut self, connection: ClientConnection) {
        self.0.insert(connection.player(), connection);
    }

    /// Who a connected player is, for the list of bans.
    pub fn visitor(&self, player: PlayerId, game: &Match) -> Option<Visitor> {
        let person = game.player(player)?;
        Some(Visitor {
            player,
            name: person.profile.name.clone(),
            asked_name: person.asked_name.clone(),
            token: person.token,
            ip: self.get(player)?.address.ip(),
        })
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    pub fn send(&mut self, player: PlayerId, event: &ServerEvent) {
        if let Some(connection) = self.get_mut(player) {
            connection.send(event);
        }
    }

    pub fn broadcast(&mut self, event: &ServerEvent) {
        for connection in self.iter_mut() {
            connection.send(event);
        }
    }

    /// Has every client sent a long message, when its channel has room.
    pub fn mark_due(&mut self, message: LongMessage) {
        for connection in self.iter_mut() {
            connection.due[message] = true;
        }
    }

    /// Tells the others of a newcomer.
    pub fn announce(&mut self, newcomer: PlayerId, profile: Profile) {
        let joined = ServerEvent::Joined(newcomer, profile);
        for other in self.iter_mut().filter(|other| other.player() != newcomer) {
            other.send(&joined);
        }
    }

    /// Tells a new connection who is here and what is being played.
    pub fn introduce(&mut self, newcomer: PlayerId, game: &Match) {
        for player in game.players() {
            let present = ServerEvent::PlayerProfile(player.id, player.profile.clone());
            self.send(newcomer, &present);
        }
        self.send(newcomer, &stage_event(game));
        if let Some(connection) = self.get_mut(newcomer) {
            connection.due[LongMessage::Access] = true;
            connection.due[LongMessage::Table] = game.has_table();
            connection.due[LongMessage::Ballot] = game.playlist().is_mix();
        }
    }

    pub fn broadcast_stage(&mut self, game: &Match) {
        self.broadcast(&stage_event(game));
    }

    /// Tells a player that their run is over, and leaves their camera where it ended.
    pub fn report_run(&mut self, finished: &FinishedRun, ranked_as: Run) {
        let Some(connection) = self.get_mut(finished.player) else {
            return;
        };
        connection.send(&ServerEvent::RunEnded(
            ranked_as,
            RunEnding::new(finished.end, finished.stats),
        ));
        connection.watcher_camera = match finished.end {
            RunEnd::Died { at, .. } => WatcherCamera::AtDeath {
                at,
                segments: finished.stats.segments,
            },
            RunEnd::Survived(snake) => WatcherCamera::Following(snake),
            RunEnd::Left => WatcherCamera::Searching,
        };
    }

    /// Forgets all that refers to an arena which has been replaced.
    pub fn forget_arena(&mut self) {
        for connection in self.iter_mut() {
            connection.watcher_camera = WatcherCamera::Searching;
            connection.sent_snapshots.clear();
            connection.food_in_view = FoodInView::default();
        }
    }
}

fn stage_event(game: &Match) -> ServerEvent {
    let stage = game.stage();
    ServerEvent::Stage(StageMessage {
        stage_generation: game.stage_generation(),
        stage_id: StageId::new(&stage.id),
        stage_source: PackedStage::new(&stage.source),
        options: *game.playlist().options(),
        deal: game.playlist().deal(),
        playlist: game
            .playlist()
            .stages()
            .iter()
            .map(|stage| ListedStage {
                id: StageId::new(&stage.id),
                name: stage.identity.name.clone(),
            })
            .collect(),
        playlist_index: game.playlist().present_index() as u8,
    })
}
