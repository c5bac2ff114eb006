//! A connection to one host: its keys, its reliable channel, and the signs that it has ended.

use super::ConnectionError;
use super::login::AdminLogin;
use super::send_schedule::SendSchedule;
use crate::arena::PlayerId;
use crate::net::Datagram;
use crate::protocol::{
    Attachment, ClientCommand, ClientPacket, ConnectionlessPacket, Credential, DatagramEcho,
    DisconnectReason, HostName, PacketCodec, ReliableChannel, ServerEvent, SnapshotPacket, Tag,
};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// While snapshots arrive the server evidently has this connection, whatever an unsealed packet
/// says. One that was damaged on its way there gets the same reply as a stranger's.
const MIN_SILENCE_BEFORE_DROP: Duration = Duration::from_millis(500);
/// A host that has crashed may be started again before a successor has taken its game over.
const MIN_SILENCE_WITH_SUCCESSORS: Duration = Duration::from_secs(5);
/// About two seconds' worth.
const MAX_RECENT_DATAGRAMS: usize = 128;

/// What a handshake has made. A session gets a new one each time that its game moves.
pub struct HostLink {
    pub player: PlayerId,
    pub server: SocketAddr,
    /// Known only of a host that the game has moved to.
    pub host_name: Option<HostName>,
    /// The password that the client and the host have proved to each other.
    pub credential: Credential,
    /// That of the handshake's last step.
    pub round_trip: Duration,
    pub codec: PacketCodec,
    pub login: AdminLogin,
    pub channel: ReliableChannel<ClientCommand, ServerEvent>,

    /// As this host was last told it.
    pub is_willing_to_host: bool,
    /// Whether the newest snapshot carried events, which the server repeats until they are acked.
    pub owes_events_ack: bool,
    /// The cookie of an address challenge, which the next input packet returns.
    pub address_cookie: Option<Tag>,
    /// The datagrams sent lately, by which a reply to one of them is known.
    pub recent_datagrams: VecDeque<DatagramEcho>,
    /// The time since the last new snapshot packet from a host that hears this client.
    pub silence: Duration,
    pub last_snapshot_arrival: Instant,
    pub schedule: SendSchedule,
}

impl HostLink {
    /// The datagrams that carry a packet to the host.
    pub fn seal(&mut self, packet: &ClientPacket, now: Instant) -> Vec<Datagram> {
        let mut datagrams = Vec::new();
        for bytes in self.codec.seal(packet, now) {
            self.recent_datagrams.truncate(MAX_RECENT_DATAGRAMS - 1);
            if let Some(echo) = DatagramEcho::of(&bytes) {
                self.recent_datagrams.push_front(echo);
            }
            let peer = self.server;
            datagrams.push(Datagram { peer, bytes });
        }
        datagrams
    }

    /// Notes a new snapshot packet. If the host's address has changed, its packets still arrive
    /// but say that it hears nothing, so the client then answers to where they come from.
    pub fn note_snapshot(&mut self, packet: &SnapshotPacket, from: SocketAddr) {
        self.schedule.note_news();
        if packet.attachments.contains(&Attachment::Unheard) {
            self.server = from;
        } else {
            self.silence = Duration::ZERO;
        }
    }

    /// These packets are not sealed, so each may come from anyone.
    pub fn receive_connectionless(
        &mut self,
        packet: Option<ConnectionlessPacket>,
        has_successors: bool,
    ) -> Result<(), ConnectionError> {
        match packet {
            Some(ConnectionlessPacket::AddressChallenge(cookie)) => {
                self.address_cookie = Some(cookie);
            }
            Some(ConnectionlessPacket::NoConnection { echo, reason }) => {
                let min_silence = if has_successors && reason == DisconnectReason::Dropped {
                    MIN_SILENCE_WITH_SUCCESSORS
                } else {
                    MIN_SILENCE_BEFORE_DROP
                };
                if self.silence > min_silence && self.recent_datagrams.contains(&echo) {
                    return Err(reason.into());
                }
            }
            _ => {}
        }
        Ok(())
    }
}
