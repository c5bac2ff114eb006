//! What each client sees, sent thirty times a second.

use super::Server;
use super::peer::{Attention, Peer};
use crate::arena::{Area, Inventory, PlayerId, Point, SizeStats, Snake, UNIT, World};
use crate::protocol::{
    Attachment, Delta, Interest, PacketAuth, RECONNECTING_AFTER, RoundState, ServerEvent,
    ServerPacket, Snapshot, SnapshotPacket, Subject, encoded_size,
};
use std::time::Instant;

/// In beats. Clients take turns, so that no beat serves them all.
const SNAPSHOT_PERIOD: u32 = 2;
const SILENT_SNAPSHOT_PERIOD: u32 = 12;
const TABLE_PERIOD: u32 = 15;
/// In snapshots.
const STANDINGS_PERIOD: u32 = 20;
const CHECKSUM_PERIOD: u32 = 32;
/// Around the view, for what a predicting client sees before the server does.
const MARGIN: i32 = 130 * UNIT;
/// The snapshot's own fields, and a checksum.
const HEADER: usize = 16;
const USUAL_NEW_MORSELS: usize = 12;
const MOST_VENOM: usize = 12;

impl Server {
    pub(super) fn send_snapshots(&mut self, now: Instant) {
        if self.beats.is_multiple_of(TABLE_PERIOD) && !self.peers.is_empty() {
            self.table.refresh(&self.world);
        }
        let is_due = |peer: &&Peer| {
            let period = if now - peer.last_heard > RECONNECTING_AFTER {
                SILENT_SNAPSHOT_PERIOD
            } else {
                SNAPSHOT_PERIOD
            };
            self.beats
                .wrapping_add(peer.id.0.into())
                .is_multiple_of(period)
        };
        for player in self
            .peers
            .values()
            .filter(is_due)
            .map(|peer| peer.id)
            .collect::<Vec<_>>()
        {
            self.send_snapshot(player, now);
        }
    }

    pub(super) fn situation(&self, subject: Subject) -> RoundState {
        RoundState {
            stage_generation: self.edition,
            arena_generation: self.round.number,
            started: self.world.started(),
            phase: self.round.phase(),
            pause: self.halt(),
            subject,
            progress: self.round.referee.progress(),
        }
    }

    fn send_snapshot(&mut self, player: PlayerId, now: Instant) -> Option<()> {
        let peer = self.peers.get_mut(&player)?;
        let is_gone = peer
            .subject
            .snake()
            .is_none_or(|snake| self.world.snake(snake).is_none());
        if is_gone && (peer.attention == Attention::Wandering || peer.subject.snake().is_some()) {
            peer.subject = self
                .table
                .next_to_watch(None, 0, &self.world)
                .map_or(Subject::default(), Subject::Following);
        }
        if peer.wants_ranking && peer.stream.backlog() == 0 {
            peer.wants_ranking = false;
            peer.stream
                .send(&ServerEvent::Ranking(self.programme.ranking.clone()));
        }
        let (serial, slack) = (peer.sent.next_serial(), peer.inputs.take_slack());
        let mut extras: Vec<Attachment> = peer
            .stream
            .chunk()
            .map(Attachment::Events)
            .into_iter()
            .collect();
        extras.extend(
            std::mem::take(&mut peer.owes_receipt)
                .then(|| Attachment::CommandsAck(peer.stream.received())),
        );

        let peer = self.peers.get(&player)?;
        let (centre, area) = self.view_of(peer.subject);
        let venom: Vec<_> = self
            .world
            .venom()
            .iter()
            .filter(|venom| area.contains(venom.at))
            .take(MOST_VENOM)
            .copied()
            .collect();
        extras.extend((!venom.is_empty()).then_some(Attachment::Venom(venom)));
        let nothing = Snapshot::default();
        let (baseline_age, baseline) = peer.sent.baseline().unwrap_or((0, &nothing));
        // Or else a player who has just entered would still be listed as watching.
        let own_snake_is_news =
            peer.own_snake().is_some() && baseline.round_state.subject != peer.subject;
        if own_snake_is_news || serial.0 % STANDINGS_PERIOD == 1 {
            extras.push(Attachment::Standings(
                self.standings_for(peer, (serial.0 / STANDINGS_PERIOD) as usize),
            ));
        }
        let room =
            PacketAuth::MAX_SERVER_PAYLOAD_BYTES.saturating_sub(HEADER + encoded_size(&extras));
        let (delta, frame) =
            Delta::encode(baseline, self.wanted(peer, baseline, centre, area), room);
        if serial.0.is_multiple_of(CHECKSUM_PERIOD) {
            let bodies = frame.snakes.iter().filter_map(|seen| {
                Some(
                    self.world
                        .snake(seen.id)?
                        .trail
                        .iter()
                        .take(seen.segments_sent.into()),
                )
            });
            extras.push(Attachment::Checksum(
                frame.checksum(bodies.flatten().copied()),
            ));
        }

        let peer = self.peers.get_mut(&player)?;
        peer.sent.remember(frame, now);
        self.outgoing.push(peer.datagram(
            &ServerPacket::Snapshot(SnapshotPacket {
                sequence: serial,
                baseline_age,
                slack,
                delta,
                extras,
            }),
            now,
        ));
        Some(())
    }

    /// The middle of a client's view, and all that is in or near it.
    pub fn view_of(&self, subject: Subject) -> (Point, Area) {
        let (centre, view) = match (subject, subject.snake().and_then(|id| self.world.snake(id))) {
            (_, Some(snake)) => (snake.head.at, snake.head.view()),
            (Subject::Place(at, segments), _) => (at, SizeStats::of(segments).view(at, false)),
            _ => (Point::ZERO, SizeStats::of(0).view(Point::ZERO, false)),
        };
        (centre, view.grown(MARGIN))
    }

    fn wanted(&self, peer: &Peer, baseline: &Snapshot, centre: Point, area: Area) -> Interest<'_> {
        let mut morsels = Vec::with_capacity(baseline.food.len() + USUAL_NEW_MORSELS);
        self.world.food_in(area, |morsel| morsels.push(*morsel));
        morsels.sort_unstable();
        let own = peer.own_snake().and_then(|id| self.world.snake(id));
        Interest {
            tick: self.world.now(),
            round_state: self.situation(peer.subject),
            inventory: own.map_or(Inventory::default(), |snake| snake.inventory),
            centre,
            snakes: nearest_first(&self.world, centre, area),
            food: morsels,
        }
    }
}

fn nearest_first(world: &World, centre: Point, area: Area) -> Vec<&Snake> {
    let mut seen: Vec<(u64, &Snake)> = Vec::with_capacity(16);
    world.segments_in(area, |segment, snake| {
        let distance = (segment - centre).length_squared();
        match seen
            .iter_mut()
            .rev()
            .find(|(_, known)| known.id == snake.id)
        {
            Some((nearest, _)) => *nearest = distance.min(*nearest),
            None => seen.push((
                distance.min((snake.head.at - centre).length_squared()),
                snake,
            )),
        }
    });
    seen.sort_unstable_by_key(|&(distance, snake)| (distance, snake.id));
    seen.into_iter().map(|(_, snake)| snake).collect()
}
