//! What UDP lacks for a game: it keeps no order, and a datagram holds only so much.
//!
//! ```text
//! a frame:   index | count | sequence number | a piece of the packet
//!            4 bits  4 bits      16 bits
//! ```
//!
//! laminar numbers each packet, and drops one that arrives after a later one. A packet that is too
//! large for a datagram, as only a TV's snapshot is, travels in several frames with one number.
//! They are joined before laminar sees them, so they may arrive in any order. laminar's own
//! fragments may not: it corrupts them when they are reordered.
//!
//! No frame is sent again. If one is lost, so is its packet. A WebSocket carries the same frames.

use super::sequenced_packet::SequencedPacket;
use super::system::PacketNumbering;
use std::collections::VecDeque;
use web_time::Instant;

/// The frames of this many packets may overtake each other.
const MAX_WAITING_PACKETS: usize = 4;

/// Cuts one end's packets into frames, and makes the other end's frames into packets that only
/// ever get newer.
///
/// It must be given no frame twice, since laminar lets a copy of the newest packet through. It
/// costs almost 2 MB, so make one only after a handshake.
pub struct UdpFraming {
    numbering: PacketNumbering,
    /// The frames of packets that are not yet whole, newest first.
    waiting: VecDeque<PacketFrame>,
}

/// Why a frame gives no packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameError {
    Malformed,
    /// Other frames of its packet have yet to arrive.
    Incomplete,
    /// A later packet has arrived first.
    Overtaken,
}

/// Piece number `index` of the `count` that a packet was cut into.
struct PacketFrame {
    index: u8,
    count: u8,
    sequence: u16,
    piece: Vec<u8>,
}

impl UdpFraming {
    /// The bytes that a frame adds to its piece of a packet.
    pub const HEADER_BYTES: usize = 3;
    /// The most frames that a packet may take.
    pub const MAX_FRAMES: usize = 6;

    pub fn new(now: Instant) -> UdpFraming {
        UdpFraming {
            numbering: PacketNumbering::new(now),
            waiting: VecDeque::new(),
        }
    }

    /// The frames that carry `packet`, none of them longer than `max_bytes`.
    pub fn split(&mut self, packet: Vec<u8>, max_bytes: usize, now: Instant) -> Vec<Vec<u8>> {
        let Some(SequencedPacket { sequence, payload }) = self.numbering.send(packet, now) else {
            return Vec::new();
        };
        let pieces = payload.chunks(max_bytes - UdpFraming::HEADER_BYTES);
        let count = pieces.len() as u8;

        let mut frames = Vec::new();
        for (index, piece) in (0..count).zip(pieces) {
            let [high, low] = sequence.to_be_bytes();
            frames.push([&[index << 4 | count, high, low], piece].concat());
        }
        frames
    }

    /// Takes in a frame, and returns the packet that it completes.
    pub fn join(&mut self, frame: &[u8], now: Instant) -> Result<Vec<u8>, FrameError> {
        let frame = PacketFrame::parse(frame).ok_or(FrameError::Malformed)?;
        self.forget_frames_long_before(frame.sequence);
        let packet = self.reassemble(frame).ok_or(FrameError::Incomplete)?;
        let payload = self.numbering.receive(&packet, now);
        payload.ok_or(FrameError::Overtaken)
    }

    /// A frame that waited for ever would become part of the packet that has its number next.
    fn forget_frames_long_before(&mut self, sequence: u16) {
        self.waiting.retain(|frame| {
            let age = sequence.wrapping_sub(frame.sequence) as i16;
            age < MAX_WAITING_PACKETS as i16
        });
    }

    fn reassemble(&mut self, frame: PacketFrame) -> Option<SequencedPacket> {
        let sequence = frame.sequence;
        let count = frame.count;
        if count == 1 {
            let payload = frame.piece;
            return Some(SequencedPacket { sequence, payload });
        }
        self.waiting.push_front(frame);
        self.waiting
            .truncate(MAX_WAITING_PACKETS * UdpFraming::MAX_FRAMES);

        let mut payload = Vec::new();
        for index in 0..count {
            let mut waiting = self.waiting.iter();
            let frame = waiting.find(|one| one.sequence == sequence && one.index == index)?;
            payload.extend_from_slice(&frame.piece);
        }
        self.waiting.retain(|frame| frame.sequence != sequence);
        Some(SequencedPacket { sequence, payload })
    }
}

impl PacketFrame {
    fn parse(bytes: &[u8]) -> Option<PacketFrame> {
        let (&[place, high, low], piece) = bytes.split_first_chunk()?;
        let frame = PacketFrame {
            index: place >> 4,
            count: place & 0xf,
            sequence: u16::from_be_bytes([high, low]),
            piece: piece.to_vec(),
        };
        let is_possible =
            frame.index < frame.count && usize::from(frame.count) <= UdpFraming::MAX_FRAMES;
        is_possible.then_some(frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_FRAME_BYTES: usize = 1000;
    const PIECE_BYTES: usize = MAX_FRAME_BYTES - UdpFraming::HEADER_BYTES;

    /// The two ends of one direction of a link.
    struct FramedLink {
        sender: UdpFraming,
        receiver: UdpFraming,
        now: Instant,
    }

    impl FramedLink {
        fn new() -> FramedLink {
            let now = Instant::now();
            FramedLink {
                sender: UdpFraming::new(now),
                receiver: UdpFraming::new(now),
                now,
            }
        }

        fn send(&mut self, packet: &[u8]) -> Vec<Vec<u8>> {
            self.sender
                .split(packet.to_vec(), MAX_FRAME_BYTES, self.now)
        }

        fn receive(&mut self, frame: &[u8]) -> Result<Vec<u8>, FrameError> {
            self.receiver.join(frame, self.now)
        }
    }

    /// A packet that fills this many frames, each with other bytes.
    fn filling(frame_count: usize) -> Vec<u8> {
        let indices = 0..frame_count * PIECE_BYTES;
        indices.map(|index| (index / PIECE_BYTES) as u8).collect()
    }

    #[test]
    fn an_overtaken_packet_is_dropped() {
        let mut link = FramedLink::new();
        let first = link.send(b"first");
        let second = link.send(b"second");

        assert_eq!(link.receive(&second[0]), Ok(b"second".to_vec()));
        assert_eq!(link.receive(&first[0]), Err(FrameError::Overtaken));
    }

    #[test]
    fn the_frames_of_the_largest_packet_may_arrive_backwards() {
        let mut link = FramedLink::new();
        let packet = filling(UdpFraming::MAX_FRAMES);
        let frames = link.send(&packet);

        for frame in frames[1..].iter().rev() {
            assert_eq!(frame.len(), MAX_FRAME_BYTES);
            assert_eq!(link.receive(frame), Err(FrameError::Incomplete));
        }
        assert_eq!(link.receive(&frames[0]), Ok(packet));
    }

    #[test]
    fn a_packet_is_overtaken_only_by_a_later_one_that_is_whole() {
        let mut link = FramedLink::new();
        let packet = filling(2);
        let [first, second, third] = [(); 3].map(|()| link.send(&packet));
        for frames in [&first, &second, &third] {
            assert_eq!(link.receive(&frames[0]), Err(FrameError::Incomplete));
        }

        assert_eq!(link.receive(&first[1]), Ok(packet.clone()));
        assert_eq!(link.receive(&third[1]), Ok(packet));
        assert_eq!(link.receive(&second[1]), Err(FrameError::Overtaken));
    }

    #[test]
    fn the_numbers_come_round_across_long_outages_and_no_old_frame_is_used_again() {
        let mut link = FramedLink::new();
        let old = link.send(&[7; 2 * PIECE_BYTES]);
        assert_eq!(link.receive(&old[1]), Err(FrameError::Incomplete));

        // Each outage is two minutes of inputs, and a connection is given up after 20 s.
        for number in 1..=u16::MAX {
            let frames = link.send(b"input");
            if number.is_multiple_of(7200) {
                assert_eq!(link.receive(&frames[0]), Ok(b"input".to_vec()));
            }
        }

        let new = link.send(&filling(2));
        assert_eq!(
            new[1][..UdpFraming::HEADER_BYTES],
            old[1][..UdpFraming::HEADER_BYTES]
        );
        assert_eq!(link.receive(&new[0]), Err(FrameError::Incomplete));
        assert_eq!(link.receive(&new[1]), Ok(filling(2)));
    }

    #[test]
    fn a_frame_that_no_sender_makes_is_refused() {
        let mut link = FramedLink::new();
        let too_short = &[0x01, 0][..];
        let of_no_frames = &[0x00, 0, 0];
        let past_the_last = &[0x22, 0, 0];
        let of_too_many = &[0x07, 0, 0];

        for frame in [too_short, of_no_frames, past_the_last, of_too_many] {
            assert_eq!(link.receive(frame), Err(FrameError::Malformed));
        }
    }
}
