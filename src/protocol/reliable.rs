//! Messages that must arrive, once and in order.
//!
//! They are queued as numbered bytes, and every datagram carries the oldest bytes not yet
//! acknowledged. So a short message rides along until it is through, and a long one goes in chunks.

use super::{Sequence, decode, encode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::marker::PhantomData;

const CHUNK: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chunk {
    start: Sequence,
    bytes: Vec<u8>,
}

/// Sends `Out` and receives `In`. A message is at most 65,535 bytes.
pub struct ReliableChannel<Out, In> {
    unacknowledged: VecDeque<u8>,
    acknowledged: Sequence,
    unread: Vec<u8>,
    received: Sequence,
    messages: PhantomData<fn(Out) -> In>,
}

impl<Out, In> Default for ReliableChannel<Out, In> {
    fn default() -> Self {
        ReliableChannel {
            unacknowledged: VecDeque::new(),
            acknowledged: Sequence(0),
            unread: Vec::new(),
            received: Sequence(0),
            messages: PhantomData,
        }
    }
}

impl<Out: Serialize, In: DeserializeOwned> ReliableChannel<Out, In> {
    pub fn send(&mut self, message: &Out) {
        let bytes = encode(message);
        let length = u16::try_from(bytes.len()).expect("every message's parts are bounded");
        self.unacknowledged
            .extend(length.to_le_bytes().into_iter().chain(bytes));
    }

    /// Bytes that wait to be acknowledged.
    pub fn backlog(&self) -> usize {
        self.unacknowledged.len()
    }

    pub fn chunk(&self) -> Option<Chunk> {
        let bytes: Vec<u8> = self.unacknowledged.iter().take(CHUNK).copied().collect();
        (!bytes.is_empty()).then_some(Chunk {
            start: self.acknowledged,
            bytes,
        })
    }

    /// What to tell the other side, for its [`Stream::acknowledge`].
    pub fn received(&self) -> Sequence {
        self.received
    }

    pub fn acknowledge(&mut self, received: Sequence) {
        if let Some(count) = usize::try_from(received.since(self.acknowledged))
            .ok()
            .filter(|&count| count <= self.backlog())
        {
            self.unacknowledged.drain(..count);
            self.acknowledged = received;
        }
    }

    /// Returns the messages that this chunk completes.
    pub fn receive(&mut self, chunk: &Chunk) -> Vec<In> {
        let known = usize::try_from(self.received.since(chunk.start)).ok();
        let fresh = known
            .and_then(|known| chunk.bytes.get(known..))
            .unwrap_or_default();
        self.received.0 = self.received.0.wrapping_add(fresh.len() as u32);
        self.unread.extend(fresh);
        let (mut messages, mut rest) = (Vec::new(), self.unread.as_slice());
        while let Some((length, body)) = rest.split_first_chunk()
            && let Some((message, after)) =
                body.split_at_checked(u16::from_le_bytes(*length).into())
        {
            messages.extend(decode(message));
            rest = after;
        }
        self.unread.drain(..self.unread.len() - rest.len());
        messages
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::GameRng;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn messages_of_any_length_arrive_once_and_in_order_across_the_wrap() {
        let near_wrap = Sequence(u32::MAX - 3000);
        let mut sender = ReliableChannel::<String, ()> {
            acknowledged: near_wrap,
            ..ReliableChannel::default()
        };
        let mut receiver = ReliableChannel::<(), String> {
            received: near_wrap,
            ..ReliableChannel::default()
        };
        let sent: Vec<String> = (0..40).map(|n| n.to_string().repeat(n * n)).collect();
        sent.iter().for_each(|message| sender.send(message));
        let (mut dice, mut in_flight, mut got) =
            (GameRng::seed_from_u64(1), Vec::new(), Vec::new());
        for _ in 0..5000 {
            in_flight.extend(sender.chunk());
            // Any of the last few may arrive, again and again or never.
            let late = dice.random_range(0..8);
            if let Some(chunk) = in_flight.iter().rev().nth(late) {
                got.extend(receiver.receive(chunk));
            }
            if dice.random_bool(0.5) {
                sender.acknowledge(receiver.received());
            }
        }
        assert_eq!(got, sent);
        assert_eq!(sender.backlog(), 0);
    }
}
