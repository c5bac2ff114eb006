//! Builds the packet that each client gets thirty times a second.
//!
//! Its attachments go in first: the reliable channel, venom, prey, and at times the standings
//! or the board. The delta from the client's baseline takes the rest of the datagram, or for a
//! TV the rest of several.

use super::board_pages::board_page;
use super::interest::{InterestArea, MovingLimits};
use super::leaderboard::Leaderboard;
use super::standings::standings_for;
use super::{lookahead, whole_arena};
use crate::arena::{PlayerId, Snake, World};
use crate::game::{Match, RoundBoard, Run, Subject};
use crate::net::Datagram;
use crate::protocol::{
    Attachment, Delta, OfferedSite, PacketCodec, ServerEvent, ServerPacket, Snapshot,
    SnapshotPacket, Standings, encoded_size,
};
use crate::server::ServerConfig;
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use crate::server::clients::long_messages::LongMessage;
use crate::server::handover::Successors;
use crate::server::joining::bans::BanList;
use crate::server::joining::queries;
use web_time::Instant;

/// A silent client is sent just enough to notice when its link is back.
const UPDATES_PER_SNAPSHOT_WHILE_SILENT: u32 = 12;
const SNAPSHOTS_PER_STANDINGS: u32 = 20;
const SNAPSHOTS_PER_BOARD: u32 = 10;
const SNAPSHOTS_PER_CHECKSUM: u32 = 32;
/// Room for the packet's own fields, and for a checksum.
const HEADER_BYTES: usize = 16;

/// What one update's snapshots are made from.
pub struct SnapshotSource<'a> {
    pub game: &'a Match,
    pub config: &'a ServerConfig,
    pub bans: &'a BanList,
    pub site: Option<OfferedSite>,
    pub leaderboard: &'a Leaderboard,
    pub successors: &'a Successors,
    pub ranking: &'a [Run],
    /// How many updates the server has run.
    pub update_count: u32,
    pub now: Instant,
}

impl SnapshotSource<'_> {
    /// Sends a snapshot to each client whose turn it is.
    pub fn send_due(&self, connections: &mut Connections, outgoing: &mut Vec<Datagram>) {
        let due = connections.players_where(|connection| self.is_due(connection));
        for (index, &player) in due.iter().enumerate() {
            lookahead::prefetch_for(&due[index..], connections, self.game.world());
            self.send_to(player, connections, outgoing);
        }
    }

    /// Clients take turns by their ids, so that no update serves them all.
    fn is_due(&self, connection: &ClientConnection) -> bool {
        let period = if connection.is_silent(self.now) {
            UPDATES_PER_SNAPSHOT_WHILE_SILENT
        } else {
            SnapshotPacket::PERIOD_TICKS
        };
        let turn = self.update_count.wrapping_add(connection.player().0.into());
        turn.is_multiple_of(period)
    }

    /// `None` if there is no such client.
    fn send_to(
        &self,
        player: PlayerId,
        connections: &mut Connections,
        outgoing: &mut Vec<Datagram>,
    ) -> Option<()> {
        let connection = connections.get_mut(player)?;
        if self.game.snake_of(player).is_none() {
            let world = self.game.world();
            let team = self.game.player(player).and_then(|one| one.state.team);
            connection
                .watcher_camera
                .update(team, self.leaderboard, world);
        }
        if let Some(message) = connection.take_due_message(self.now) {
            let event = self.long_message(message, connections.get(player)?, connections);
            connections.send(player, &event);
        }

        // The standings hold other clients' pings, so they borrow all connections.
        let connection = connections.get(player)?;
        // Never both, since with a full chunk of events they would not fit.
        let summary = match self.standings_if_due(connection, connections) {
            Some(standings) => Some(Attachment::Standings(standings)),
            None => self.board_if_due(connection).map(Attachment::Board),
        };

        let connection = connections.get_mut(player)?;
        let packet = self.packet_for(connection, summary);
        connection.send_packet(&ServerPacket::Snapshot(packet), self.now, outgoing);
        Some(())
    }

    fn long_message(
        &self,
        message: LongMessage,
        connection: &ClientConnection,
        connections: &Connections,
    ) -> ServerEvent {
        match message {
            LongMessage::Access => ServerEvent::Access(queries::game_access(
                connection.is_admin,
                self.game,
                self.config,
                self.bans,
                self.site,
            )),
            LongMessage::Successors => ServerEvent::Successors(self.successors.list_for(
                connection,
                self.game,
                connections,
            )),
            LongMessage::Ballot => {
                ServerEvent::Ballot(queries::ballot_for(connection.player(), self.game))
            }
            LongMessage::Table => ServerEvent::Series(self.game.table()),
            LongMessage::Ranking => ServerEvent::Ranking(self.ranking.to_vec()),
        }
    }

    fn standings_if_due(
        &self,
        connection: &ClientConnection,
        connections: &Connections,
    ) -> Option<Standings> {
        let sequence = connection.sent_snapshots.next_sequence().0;
        let is_due = sequence % SNAPSHOTS_PER_STANDINGS == 1;
        // Without these, a player who has just entered would still be listed as watching.
        if !is_due && !self.has_new_snake(connection) {
            return None;
        }
        let page = (sequence / SNAPSHOTS_PER_STANDINGS) as usize;
        Some(standings_for(
            self.leaderboard,
            connection,
            page,
            connections,
            self.game,
            self.now,
        ))
    }

    fn board_if_due(&self, connection: &ClientConnection) -> Option<RoundBoard> {
        let sequence = connection.sent_snapshots.next_sequence().0;
        if sequence % SNAPSHOTS_PER_BOARD != 2 {
            return None;
        }
        let page = (sequence / SNAPSHOTS_PER_BOARD) as usize;
        Some(board_page(
            self.leaderboard.board.as_ref()?,
            connection.player(),
            page,
        ))
    }

    /// Whether the client has a snake that it has not yet acknowledged.
    fn has_new_snake(&self, connection: &ClientConnection) -> bool {
        let subject = connection.subject(self.game);
        let baseline = connection.sent_snapshots.baseline();
        let acknowledged = baseline.map(|baseline| baseline.snapshot.round_state.subject);
        matches!(subject, Subject::Own(_)) && acknowledged != Some(subject)
    }

    fn packet_for(
        &self,
        connection: &mut ClientConnection,
        summary: Option<Attachment>,
    ) -> SnapshotPacket {
        let world = self.game.world();
        let subject = connection.subject(self.game);
        let seconds_to_respawn = self.game.seconds_to_respawn(connection.player());
        let area = InterestArea::around(subject, connection.view_shape, world);

        let mut attachments = connection.take_attachments(self.now);
        let is_tv = connection.is_tv(self.game);
        attachments.extend(if is_tv {
            whole_arena::moving_things(area, world)
        } else {
            area.moving_things(world, MovingLimits::PLAYER)
        });
        attachments.extend(summary);
        let steered = subject.steered_snake().and_then(|id| world.snake(id));
        let payments = steered.and_then(Snake::last_boost_payments);
        attachments.extend(payments.map(Attachment::LastBoostPayments));

        let mut food = connection.sent_snapshots.take_spare_food();

        // A full snapshot is a delta from an empty one.
        let empty = Snapshot::default();
        let acknowledged = connection.sent_snapshots.baseline();
        let baseline_age = acknowledged.as_ref().map_or(0, |baseline| baseline.age);
        let baseline = acknowledged.map_or(&empty, |baseline| baseline.snapshot);

        let used_bytes = HEADER_BYTES + encoded_size(&attachments);
        let (max_bytes, mut interest) = if is_tv {
            (
                PacketCodec::MAX_SPLIT_PAYLOAD_BYTES,
                whole_arena::interest(area, subject, baseline, self.game),
            )
        } else {
            let food_in_view = connection.food_in_view.update(area.food_area(), world);
            food_in_view.clone_into(&mut food);
            (
                PacketCodec::MAX_SERVER_PAYLOAD_BYTES,
                area.interest(subject, baseline, food, self.game),
            )
        };
        interest.round_state.view_shape = connection.view_shape;
        interest.round_state.seconds_to_respawn = seconds_to_respawn;
        let free_bytes = max_bytes.saturating_sub(used_bytes);
        let (delta, snapshot) = Delta::encode(baseline, interest, free_bytes);

        let sequence = connection.sent_snapshots.next_sequence();
        if sequence.0.is_multiple_of(SNAPSHOTS_PER_CHECKSUM) {
            attachments.push(Attachment::Checksum(checksum(&snapshot, world)));
        }
        connection.sent_snapshots.record(snapshot, self.now);

        SnapshotPacket {
            sequence,
            baseline_age,
            input_feedback: connection.inputs.take_feedback(world.now()),
            delta,
            attachments,
        }
    }
}

/// The checksum that the client's replica must have, with as much of each body as has been sent.
fn checksum(snapshot: &Snapshot, world: &World) -> u32 {
    let bodies = snapshot.snakes.iter().filter_map(|state| {
        let trail = &world.snake(state.id)?.trail;
        Some(trail.iter().take(state.segments_sent.into()))
    });
    snapshot.checksum(bodies.flatten().copied())
}
