//! Turns a connection's packets into datagrams, and back.
//!
//! ```text
//! from a client:    player id | sealed frame
//! from the server:              sealed frame
//! ```
//!
//! The id lets the server find the key when a client's address has changed.
//!
//! The frames are the link's: its [`UdpFraming`] splits a large packet, and drops an overtaken one.
//! They are inside the seal, so the framing sees nothing forged and nothing twice.

use super::{Cipher, CipherPurpose, OpenError, SharedKey, Side, decode, encode};
use crate::arena::PlayerId;
use crate::net::{FrameError, MAX_DATAGRAM_BYTES, UdpFraming};
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_time::Instant;

/// Seals the packets that one end of a connection sends, and opens those that it receives.
pub struct PacketCodec {
    side: Side,
    player: PlayerId,
    cipher: Cipher,
    framing: UdpFraming,
}

/// Why a datagram gives no packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PacketError {
    Seal(OpenError),
    Frame(FrameError),
    /// The other side sent it, but it cannot be decoded.
    Malformed,
}

impl PacketCodec {
    /// The size of the largest encoded packet that fits in one datagram from the server.
    pub const MAX_SERVER_PAYLOAD_BYTES: usize =
        MAX_DATAGRAM_BYTES - UdpFraming::HEADER_BYTES - Cipher::OVERHEAD_BYTES;
    /// The size of the largest that can be split over several.
    pub const MAX_SPLIT_PAYLOAD_BYTES: usize =
        UdpFraming::MAX_FRAMES * PacketCodec::MAX_SERVER_PAYLOAD_BYTES;

    pub fn new(side: Side, player: PlayerId, key: &SharedKey, framing: UdpFraming) -> PacketCodec {
        PacketCodec {
            side,
            player,
            cipher: Cipher::new(key, side, CipherPurpose::Connection),
            framing,
        }
    }

    /// The player that a client's datagram claims to be from. Only [`Self::open`] proves it.
    pub fn claimed_sender(datagram: &[u8]) -> Option<PlayerId> {
        let id = datagram.first_chunk()?;
        Some(PlayerId(u16::from_le_bytes(*id)))
    }

    /// The datagrams that carry `packet` to the other side. Nearly always there is one.
    pub fn seal(&mut self, packet: &impl Serialize, now: Instant) -> Vec<Vec<u8>> {
        let id = self.player.0.to_le_bytes();
        let header = &id[..header_bytes(self.side)];
        let max_frame_bytes = MAX_DATAGRAM_BYTES - header.len() - Cipher::OVERHEAD_BYTES;

        let mut datagrams = Vec::new();
        for frame in self.framing.split(encode(packet), max_frame_bytes, now) {
            datagrams.push([header, &self.cipher.seal(header, &frame)].concat());
        }
        datagrams
    }

    /// The packet that a datagram completes. Each is newer than the one before.
    pub fn open<T: DeserializeOwned>(
        &mut self,
        datagram: &[u8],
        now: Instant,
    ) -> Result<T, PacketError> {
        let (header, sealed) = datagram
            .split_at_checked(header_bytes(self.side.opposite()))
            .ok_or(PacketError::Seal(OpenError::NotAuthentic))?;
        let frame = self
            .cipher
            .open(header, sealed)
            .map_err(PacketError::Seal)?;
        let packet = self.framing.join(&frame, now).map_err(PacketError::Frame)?;
        decode(&packet).ok_or(PacketError::Malformed)
    }
}

/// The length of the player id that starts `sender`'s datagrams.
fn header_bytes(sender: Side) -> usize {
    match sender {
        Side::Client => size_of::<PlayerId>(),
        Side::Server => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codec(side: Side, now: Instant) -> PacketCodec {
        let [key, _] = SharedKey::agreed(0);
        PacketCodec::new(side, PlayerId(1), &key, UdpFraming::new(now))
    }

    #[test]
    fn a_datagram_is_its_packet_and_21_bytes_from_the_server_or_23_from_a_client() {
        let now = Instant::now();
        let packet = [0u8; 10];

        for (side, overhead) in [(Side::Server, 21), (Side::Client, 23)] {
            let datagrams = codec(side, now).seal(&packet, now);
            assert_eq!(datagrams.concat().len(), packet.len() + overhead);
        }
    }

    #[test]
    fn the_largest_packet_fills_its_datagrams_exactly() {
        let now = Instant::now();
        // A list of this length starts with two bytes that give it.
        let packet = vec![7u8; PacketCodec::MAX_SPLIT_PAYLOAD_BYTES - 2];

        let datagrams = codec(Side::Server, now).seal(&packet, now);

        let lengths: Vec<usize> = datagrams.iter().map(Vec::len).collect();
        assert_eq!(lengths, [MAX_DATAGRAM_BYTES; UdpFraming::MAX_FRAMES]);
    }

    #[test]
    fn a_copy_of_the_newest_packet_is_not_read_again() {
        let now = Instant::now();
        let datagram = codec(Side::Server, now).seal(&7u8, now).remove(0);
        let mut client = codec(Side::Client, now);

        assert_eq!(client.open(&datagram, now), Ok(7u8));
        let replayed = PacketError::Seal(OpenError::Replayed);
        assert_eq!(client.open::<u8>(&datagram, now), Err(replayed));
    }
}
