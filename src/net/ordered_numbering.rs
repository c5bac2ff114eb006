//! Numbers packets as laminar does, for a web page. laminar needs a clock that a browser lacks, and a
//! WebSocket keeps its order anyway. The host's end cannot tell the difference.

use super::sequenced_packet::SequencedPacket;
use web_time::Instant;

/// One end of a connection.
pub struct OrderedNumbering {
    last_sent: u16,
}

impl OrderedNumbering {
    pub fn new(_now: Instant) -> OrderedNumbering {
        OrderedNumbering { last_sent: 0 }
    }

    pub fn send(&mut self, payload: Vec<u8>, _now: Instant) -> Option<SequencedPacket> {
        self.last_sent = self.last_sent.wrapping_add(1);
        let sequence = self.last_sent;
        Some(SequencedPacket { sequence, payload })
    }

    /// No packet can have overtaken this one.
    pub fn receive(&mut self, packet: &SequencedPacket, _now: Instant) -> Option<Vec<u8>> {
        Some(packet.payload.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::system::PacketNumbering;

    #[test]
    fn laminar_and_a_page_take_each_other_s_packets_past_the_wrap() {
        let now = Instant::now();
        let mut page = OrderedNumbering::new(now);
        let mut host = PacketNumbering::new(now);

        for count in 0..70_000_u32 {
            let payload = count.to_le_bytes().to_vec();
            let up = page.send(payload.clone(), now).unwrap();
            assert_eq!(host.receive(&up, now).as_ref(), Some(&payload));
            let down = host.send(payload.clone(), now).unwrap();
            assert_eq!(page.receive(&down, now), Some(payload));
        }
    }
}
