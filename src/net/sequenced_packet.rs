//! A packet with its place in the order of a connection.

/// A payload, and the number that its sender has given it.
pub struct SequencedPacket {
    pub sequence: u16,
    pub payload: Vec<u8>,
}
