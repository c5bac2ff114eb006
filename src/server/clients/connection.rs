//! The server's end of one client's connection. The person behind it is a `game::Player`.

use super::input_buffer::InputBuffer;
use super::long_messages::LongMessage;
use super::stall_guard::StallGuard;
use super::watcher_camera::WatcherCamera;
use crate::arena::{Order, PlayerId, Tick, ViewShape};
use crate::game::{Match, Player, Subject};
use crate::net::{Datagram, LinkKind, UdpFraming};
use crate::protocol::{
    Attachment, BroadcastLimit, ChannelBinding, ClientCommand, ClientPacket, DISCONNECT_COPIES,
    InputPacket, KeyMessage, MalformedMessage, Nonce, PacketCodec, PacketError, RECONNECTING_AFTER,
    ReliableChannel, ServerEvent, ServerPacket, SharedKey, Side,
};
use crate::server::snapshots::food_in_view::FoodInView;
use crate::server::snapshots::snapshot_history::SentSnapshots;
use enum_map::EnumMap;
use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// A client that falls this far behind with its events is not coming back.
const MAX_EVENT_BACKLOG_BYTES: usize = 256 * 1024;

/// A kill feed alone can keep a slow link's channel from ever being quite empty.
const MAX_BACKLOG_BEFORE_LONG_MESSAGE_BYTES: usize = 200;

/// The silence of which a client is told. It sends at least ten packets in this time.
const UNHEARD_AFTER: Duration = Duration::from_millis(330);

/// The silence after which no round waits for a player. A window can stand still for a second or
/// two while it loads.
const AWAY_AFTER: Duration = Duration::from_secs(3);

/// How far a client has got with proving the admin password.
#[derive(Default)]
pub enum LoginStep {
    #[default]
    None,
    /// Its half of the exchange has waited for its turn since this time.
    Offered(KeyMessage, Instant),
    /// The server has answered, and this is its key.
    Answered(SharedKey),
}

/// Whether a client would be a successor, and how it has done as one.
#[derive(Default)]
pub struct Candidacy {
    pub is_willing: bool,
    pub failure_count: u32,
    pub failed_at: Option<Instant>,
    /// The guests who could not reach it when they last tried.
    pub unreached_by: BTreeSet<PlayerId>,
}

/// One client's address, keys and channels, and what it has been sent.
pub struct ClientConnection {
    player: PlayerId,
    /// The random number that the seats of one window share.
    pub machine: Nonce,
    pub address: SocketAddr,
    pub link: LinkKind,
    /// Whether the client runs on the same computer as the server.
    pub is_at_host: bool,
    pub connected_at: Instant,
    pub candidacy: Candidacy,
    pub binding: ChannelBinding,
    pub login: LoginStep,
    /// Whether the client is the host's, or has proved the admin password.
    pub is_admin: bool,
    pub inputs: InputBuffer,
    pub sent_snapshots: SentSnapshots,
    pub food_in_view: FoodInView,
    pub watcher_camera: WatcherCamera,
    pub view_shape: ViewShape,
    /// The long messages that the client is still to be sent.
    pub due: EnumMap<LongMessage, bool>,
    stall_guard: StallGuard,
    codec: PacketCodec,
    channel: ReliableChannel<ServerEvent, ClientCommand>,
    /// Whether commands have arrived since the last snapshot, which must acknowledge them.
    owes_commands_ack: bool,
    last_heard: Instant,
    broadcast_limit: BroadcastLimit,
}

impl ClientConnection {
    pub fn new(
        player: PlayerId,
        machine: Nonce,
        key: &SharedKey,
        address: SocketAddr,
        now: Instant,
    ) -> ClientConnection {
        ClientConnection {
            player,
            address,
            machine,
            link: LinkKind::Udp,
            is_at_host: false,
            connected_at: now,
            candidacy: Candidacy::default(),
            binding: key.binding(),
            login: LoginStep::None,
            is_admin: false,
            inputs: InputBuffer::default(),
            sent_snapshots: SentSnapshots::default(),
            food_in_view: FoodInView::default(),
            watcher_camera: WatcherCamera::default(),
            view_shape: ViewShape::default(),
            due: EnumMap::default(),
            stall_guard: StallGuard::default(),
            codec: PacketCodec::new(Side::Server, player, key, UdpFraming::new(now)),
            channel: ReliableChannel::default(),
            owes_commands_ack: false,
            last_heard: now,
            broadcast_limit: BroadcastLimit::for_server(now),
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn last_heard(&self) -> Instant {
        self.last_heard
    }

    /// What the client looks at: what it steers, if anything. A TV looks at the prize.
    pub fn subject(&self, game: &Match) -> Subject {
        if let Some(own) = game.steered_by(self.player()) {
            return own;
        }
        match game.world().prize {
            Some(prize) if self.is_tv(game) => Subject::Place {
                at: prize.at(),
                segments: Subject::WIDE_VIEW_SEGMENTS,
            },
            Some(_) | None => self.watcher_camera.subject(),
        }
    }

    /// The round trip, rounded up, or for how long the client has been silent. Zero until it has
    /// been measured.
    pub fn ping_ms(&self, now: Instant) -> u16 {
        let silence = self.is_silent(now).then(|| now - self.last_heard);
        let Some(round_trip) = silence.or(self.sent_snapshots.round_trip()) else {
            return 0;
        };
        let milliseconds = round_trip.as_micros().div_ceil(1000).max(1);
        milliseconds.try_into().unwrap_or(u16::MAX)
    }

    /// The ping with the wait for the client's next frame. Zero until it has been measured.
    pub fn response_time_ms(&self) -> u128 {
        let response_time = self.sent_snapshots.response_time();
        response_time.unwrap_or_default().as_millis()
    }

    pub fn is_tv(&self, game: &Match) -> bool {
        game.player(self.player()).is_some_and(Player::is_tv)
    }

    /// Whether the client has been silent for long enough to count as reconnecting.
    pub fn is_silent(&self, now: Instant) -> bool {
        now - self.last_heard > RECONNECTING_AFTER
    }

    /// Whether the client has been silent for so long that its program may have crashed.
    pub fn is_away(&self, now: Instant) -> bool {
        now - self.last_heard >= AWAY_AFTER
    }

    /// Whether the client is to be given up.
    pub fn has_timed_out(&self, timeout: Duration, now: Instant) -> bool {
        now - self.last_heard > timeout || self.channel.unacked_bytes() > MAX_EVENT_BACKLOG_BYTES
    }

    /// The packet in a datagram, if this client sealed it and no newer one has arrived.
    pub fn open(&mut self, datagram: &[u8], now: Instant) -> Result<ClientPacket, PacketError> {
        self.codec.open(datagram, now)
    }

    /// Takes a packet's acknowledgements and inputs, and returns the commands that it completes.
    pub fn receive_input(
        &mut self,
        packet: &InputPacket,
        next_tick: Tick,
        now: Instant,
    ) -> Result<Vec<ClientCommand>, MalformedMessage> {
        self.last_heard = now;
        self.sent_snapshots
            .acknowledge(packet.ack, packet.ack_delay, now);
        if let Some(ack) = packet.events_ack {
            self.channel.acknowledge(ack);
        }
        self.inputs.receive(&packet.inputs, next_tick);

        let Some(chunk) = &packet.commands else {
            return Ok(Vec::new());
        };
        self.owes_commands_ack = true;
        self.channel.receive(chunk)
    }

    /// The client's order for `tick`. The autopilot steers for a client that is silent.
    pub fn take_order(&mut self, tick: Tick, now: Instant) -> Option<Order> {
        let sent = if self.is_silent(now) {
            Some(Order::Autopilot)
        } else {
            self.inputs.take(tick)
        };
        self.stall_guard.order_for(sent)
    }

    /// Counts a command that everyone will hear about. If it comes too soon, the client is told
    /// so, and the answer is false.
    pub fn check_rate_limit(&mut self, now: Instant) -> bool {
        if self.broadcast_limit.spend(now).is_err() {
            self.send(&ServerEvent::RateLimited);
            return false;
        }
        true
    }

    /// Queues an event, which travels with the snapshots until it is acknowledged.
    pub fn send(&mut self, event: &ServerEvent) {
        self.channel.send(event);
    }

    /// The next long message to send, if one is due and little else is waiting.
    ///
    /// A client that is not heard may still hear. It keeps the successors that it knows, since the
    /// host's reasons for dismissing them may be its own deafness.
    pub fn take_due_message(&mut self, now: Instant) -> Option<LongMessage> {
        if self.is_silent(now)
            || self.channel.unacked_bytes() > MAX_BACKLOG_BEFORE_LONG_MESSAGE_BYTES
        {
            return None;
        }
        let (message, is_due) = self.due.iter_mut().find(|(_, is_due)| **is_due)?;
        *is_due = false;
        Some(message)
    }

    /// The connection's own part of the next snapshot: unacknowledged events, and what has arrived.
    pub fn take_attachments(&mut self, now: Instant) -> Vec<Attachment> {
        let mut attachments = Vec::new();
        if now - self.last_heard > UNHEARD_AFTER {
            attachments.push(Attachment::Unheard);
        }
        if let Some(chunk) = self.channel.chunk() {
            attachments.push(Attachment::Events(chunk));
        }
        if self.owes_commands_ack {
            self.owes_commands_ack = false;
            attachments.push(Attachment::CommandsAck(self.channel.ack()));
        }
        attachments
    }

    /// Seals a packet, and adds its datagrams to `outgoing`.
    pub fn send_packet(
        &mut self,
        packet: &ServerPacket,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) {
        for bytes in self.codec.seal(packet, now) {
            let peer = self.address;
            outgoing.push(Datagram { peer, bytes });
        }
    }

    /// Sends the packet that ends the connection several times, since it cannot wait for an ack.
    pub fn send_last_packet(
        &mut self,
        packet: &ServerPacket,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) {
        for bytes in self.codec.seal(packet, now) {
            let peer = self.address;
            outgoing.extend(std::iter::repeat_n(
                Datagram { peer, bytes },
                DISCONNECT_COPIES,
            ));
        }
    }
}
