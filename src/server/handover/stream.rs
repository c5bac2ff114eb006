//! A reliable stream of messages that is fast enough for a checkpoint.
//!
//! Like `protocol::ReliableChannel` it has no timer, and sends unacknowledged bytes again and
//! again. But it sends many chunks at a time, and its receiver keeps those that come early and
//! says which they are.

use crate::protocol::{decode, encode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

const MAX_CHUNK_BYTES: usize = 1100;
/// At 15 bursts a second that is 200 KB, which leaves a Wi-Fi link room for the game.
const MAX_BURST_CHUNKS: usize = 12;
/// How far beyond the acknowledged bytes the sender goes.
const WINDOW_BYTES: usize = 200 * MAX_CHUNK_BYTES;
const MAX_EARLY_CHUNKS: usize = 512;
const MAX_ACKED_RANGES: usize = 64;
const LENGTH_BYTES: usize = size_of::<u32>();

/// The stretch of the stream that one datagram carries.
#[derive(Clone, Serialize, Deserialize)]
pub struct StreamChunk {
    start: u64,
    bytes: Vec<u8>,
}

/// What has arrived of a stream.
#[derive(Serialize, Deserialize)]
pub struct StreamAck {
    /// How many bytes have, without a gap.
    pub count: u64,
    /// The first few stretches beyond a gap, in order.
    early: Vec<Range<u64>>,
}

/// The sending end.
#[derive(Default)]
pub struct StreamSender {
    unacked: VecDeque<u8>,
    acked_count: u64,
    /// What the receiver last said that it has beyond a gap.
    arrived_early: Vec<Range<u64>>,
    /// Where the last burst ended.
    cursor: u64,
}

impl StreamSender {
    /// Queues a message, and returns the length of the stream with it.
    pub fn push(&mut self, message: &impl Serialize) -> u64 {
        let bytes = encode(message);
        self.unacked.extend((bytes.len() as u32).to_le_bytes());
        self.unacked.extend(bytes);
        self.acked_count + self.unacked.len() as u64
    }

    /// All that has not arrived, or if that is much, the next part of it within the window.
    pub fn next_burst(&mut self) -> Vec<StreamChunk> {
        let window_end = self.acked_count + self.unacked.len().min(WINDOW_BYTES) as u64;
        let is_little = self.unacked.len() <= MAX_BURST_CHUNKS * MAX_CHUNK_BYTES;
        if is_little || self.cursor < self.acked_count {
            self.cursor = self.acked_count;
        }

        let mut chunks = Vec::new();
        while self.cursor < window_end && chunks.len() < MAX_BURST_CHUNKS {
            let start = self.cursor;
            let next_arrived = self.arrived_early.iter().find(|range| range.end > start);
            if let Some(arrived) = next_arrived.filter(|range| range.start <= start) {
                self.cursor = arrived.end;
                continue;
            }
            let gap_end = next_arrived.map_or(window_end, |range| range.start.min(window_end));
            self.cursor = gap_end.min(start + MAX_CHUNK_BYTES as u64);

            let indices =
                (start - self.acked_count) as usize..(self.cursor - self.acked_count) as usize;
            let bytes = self.unacked.range(indices).copied().collect();
            chunks.push(StreamChunk { start, bytes });
        }

        // The next burst goes back for what was lost.
        if self.cursor >= window_end {
            self.cursor = 0;
        }
        chunks
    }

    /// The first chunk that has not arrived, if there is one.
    pub fn first_chunk(&mut self) -> Vec<StreamChunk> {
        self.cursor = 0;
        let mut chunks = self.next_burst();
        chunks.truncate(1);
        chunks
    }

    /// Drops what has arrived, and returns whether `ack` is any news.
    pub fn acknowledge(&mut self, ack: StreamAck) -> bool {
        let newly_acked = ack.count.checked_sub(self.acked_count);
        let Some(newly_acked) = newly_acked.filter(|&count| count <= self.unacked.len() as u64)
        else {
            return false;
        };
        let is_news = newly_acked > 0 || ack.early != self.arrived_early;
        self.unacked.drain(..newly_acked as usize);
        self.acked_count = ack.count;
        self.arrived_early = ack.early;
        is_news
    }
}

/// A message is too long, or cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub struct BrokenStream;

/// The receiving end.
#[derive(Default)]
pub struct StreamReceiver {
    received_count: u64,
    /// The bytes of a message that is not yet whole.
    unread: Vec<u8>,
    /// The chunks beyond a gap, by their starts.
    early: BTreeMap<u64, Vec<u8>>,
}

impl StreamReceiver {
    pub fn ack(&self) -> StreamAck {
        let mut early: Vec<Range<u64>> = Vec::new();
        for (&start, bytes) in &self.early {
            let end = start.saturating_add(bytes.len() as u64);
            match early.last_mut() {
                Some(last) if start <= last.end => last.end = last.end.max(end),
                Some(_) | None => early.push(start..end),
            }
        }
        early.truncate(MAX_ACKED_RANGES);
        StreamAck {
            count: self.received_count,
            early,
        }
    }

    pub fn receive(&mut self, chunk: StreamChunk) {
        let kept = self.early.entry(chunk.start).or_default();
        if chunk.bytes.len() > kept.len() {
            *kept = chunk.bytes;
        }

        while let Some(first) = self.early.first_entry()
            && *first.key() <= self.received_count
        {
            let (start, bytes) = first.remove_entry();
            let known = usize::try_from(self.received_count - start).unwrap_or(usize::MAX);
            let new_bytes = bytes.get(known..).unwrap_or_default();
            self.unread.extend(new_bytes);
            self.received_count += new_bytes.len() as u64;
        }
        if self.early.len() > MAX_EARLY_CHUNKS {
            self.early.pop_last();
        }
    }

    /// The next message, if all of it has arrived.
    pub fn next_message<T: DeserializeOwned>(
        &mut self,
        max_bytes: usize,
    ) -> Result<Option<T>, BrokenStream> {
        let Some((length, rest)) = self.unread.split_first_chunk::<LENGTH_BYTES>() else {
            return Ok(None);
        };
        let length = u32::from_le_bytes(*length) as usize;
        if length > max_bytes {
            return Err(BrokenStream);
        }
        let Some(bytes) = rest.get(..length) else {
            return Ok(None);
        };

        let message = decode(bytes).ok_or(BrokenStream)?;
        self.unread = self.unread.split_off(LENGTH_BYTES + length);
        Ok(Some(message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::GameRng;
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn messages_of_any_size_arrive_once_and_in_order_through_loss_and_reordering() {
        let mut rng = GameRng::seed_from_u64(1);
        let sizes = [300_000, 0, 10, 2000, 70_000, 1];
        let sent = sizes.map(|size| (0..size).map(|_| rng.random::<u8>()).collect::<Vec<_>>());
        let mut sender = StreamSender::default();
        let mut receiver = StreamReceiver::default();

        let mut received: Vec<Vec<u8>> = Vec::new();
        for round in 0..80 {
            if let Some(message) = sent.get(round) {
                sender.push(message);
            }
            let mut chunks = sender.next_burst();
            chunks.shuffle(&mut rng);
            for chunk in chunks {
                if rng.random_ratio(7, 10) {
                    receiver.receive(chunk);
                }
            }
            while let Some(message) = receiver.next_message(usize::MAX).unwrap() {
                received.push(message);
            }
            if rng.random() {
                sender.acknowledge(receiver.ack());
            }
        }
        assert!(received == sent);
    }

    #[test]
    fn a_lost_chunk_is_sent_again_although_the_stream_keeps_growing() {
        let mut sender = StreamSender::default();
        let mut receiver = StreamReceiver::default();
        sender.push(&vec![0u8; 30_000]);
        sender.next_burst();

        for _ in 0..4 {
            sender.push(&[0u8]);
            for chunk in sender.next_burst() {
                receiver.receive(chunk);
            }
            sender.acknowledge(receiver.ack());
        }
        assert!(receiver.ack().count > 30_000);
    }

    #[test]
    fn a_message_beyond_the_limit_is_refused_from_its_first_chunk() {
        let mut sender = StreamSender::default();
        sender.push(&vec![0u8; 5000]);
        let mut receiver = StreamReceiver::default();
        receiver.receive(sender.next_burst().remove(0));
        assert_eq!(receiver.next_message::<Vec<u8>>(4000), Err(BrokenStream));
    }
}
