//! A reliable channel, for the messages that must arrive exactly once and in order.
//!
//! Messages are queued as a stream of numbered bytes, each message behind its length. Every
//! outgoing packet carries the oldest bytes that are not yet acked, so there is no resend timer:
//! a short message rides along until it is through, and a long one goes chunk by chunk.

use super::{Sequence, decode, encode};
use crate::assets::stage_limits::MAX_FILE_BYTES;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::marker::PhantomData;

const MAX_CHUNK_BYTES: usize = 400;
/// The longest message is a stage that does not compress, with its playlist.
const MAX_MESSAGE_BYTES: usize = MAX_FILE_BYTES + 32 * 1024;

/// The stretch of a channel's byte stream that one packet carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReliableChunk {
    /// The number of the first byte.
    start: Sequence,
    bytes: Vec<u8>,
}

/// A message is too long, or could not be read. The two ends no longer agree on what has been
/// said, so the connection must end.
#[derive(Debug, PartialEq, Eq)]
pub struct MalformedMessage;

/// One end of a channel that sends `Out` and receives `In`.
///
/// Its owner puts [`Self::chunk`] and [`Self::ack`] in outgoing packets, and the other end
/// passes them to [`Self::receive`] and [`Self::acknowledge`].
pub struct ReliableChannel<Out, In> {
    /// The outgoing bytes that are not yet acked.
    send_buffer: VecDeque<u8>,
    /// The number of the first byte of `send_buffer`.
    first_unacked: Sequence,
    /// The incoming bytes of a message that is not yet complete.
    receive_buffer: Vec<u8>,
    /// The number of the first incoming byte that has not arrived.
    next_expected: Sequence,
    message_types: PhantomData<fn(Out) -> In>,
}

impl<Out, In> Default for ReliableChannel<Out, In> {
    fn default() -> Self {
        ReliableChannel {
            send_buffer: VecDeque::new(),
            first_unacked: Sequence(0),
            receive_buffer: Vec::new(),
            next_expected: Sequence(0),
            message_types: PhantomData,
        }
    }
}

impl<Out: Serialize, In: DeserializeOwned> ReliableChannel<Out, In> {
    /// Queues a message.
    pub fn send(&mut self, message: &Out) {
        let bytes = encode(message);
        self.send_buffer.extend(encode(&bytes.len()));
        self.send_buffer.extend(bytes);
    }

    /// How many bytes wait for an ack.
    pub fn unacked_bytes(&self) -> usize {
        self.send_buffer.len()
    }

    /// The chunk for the next outgoing packet, or `None` if everything is acked.
    pub fn chunk(&self) -> Option<ReliableChunk> {
        if self.send_buffer.is_empty() {
            return None;
        }
        let oldest = self.send_buffer.iter().take(MAX_CHUNK_BYTES);
        Some(ReliableChunk {
            start: self.first_unacked,
            bytes: oldest.copied().collect(),
        })
    }

    /// The ack for the next outgoing packet: every byte before this number has arrived.
    pub fn ack(&self) -> Sequence {
        self.next_expected
    }

    /// Drops the bytes that the other end has received. Ignores an ack that is out of date, or of
    /// bytes that were never sent.
    pub fn acknowledge(&mut self, ack: Sequence) {
        if let Ok(newly_acked) = usize::try_from(ack.since(self.first_unacked))
            && newly_acked <= self.unacked_bytes()
        {
            self.send_buffer.drain(..newly_acked);
            self.first_unacked = ack;
        }
    }

    /// Takes in a chunk, and returns the messages that it completes.
    pub fn receive(&mut self, chunk: &ReliableChunk) -> Result<Vec<In>, MalformedMessage> {
        if let Ok(already_received) = usize::try_from(self.next_expected.since(chunk.start))
            && let Some(new_bytes) = chunk.bytes.get(already_received..)
        {
            self.receive_buffer.extend(new_bytes);
            self.next_expected.0 = self.next_expected.0.wrapping_add(new_bytes.len() as u32);
        }
        self.take_complete_messages()
    }

    fn take_complete_messages(&mut self) -> Result<Vec<In>, MalformedMessage> {
        let mut messages = Vec::new();
        let mut unread = self.receive_buffer.as_slice();
        while let Some((bytes, rest)) = split_first_message(unread)? {
            messages.push(decode(bytes).ok_or(MalformedMessage)?);
            unread = rest;
        }

        let bytes_read = self.receive_buffer.len() - unread.len();
        self.receive_buffer.drain(..bytes_read);
        Ok(messages)
    }
}

/// A message's bytes, and those that follow it.
type SplitStream<'a> = (&'a [u8], &'a [u8]);

/// Splits `stream` after its first message, if all of that has arrived.
fn split_first_message(stream: &[u8]) -> Result<Option<SplitStream<'_>>, MalformedMessage> {
    match postcard::take_from_bytes::<usize>(stream) {
        Ok((length, rest)) if length <= MAX_MESSAGE_BYTES => Ok(rest.split_at_checked(length)),
        Err(postcard::Error::DeserializeUnexpectedEnd) => Ok(None),
        Ok(_) | Err(_) => Err(MalformedMessage),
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
            first_unacked: near_wrap,
            ..ReliableChannel::default()
        };
        let mut receiver = ReliableChannel::<(), String> {
            next_expected: near_wrap,
            ..ReliableChannel::default()
        };
        let sent: Vec<String> = (0..40).map(|n| n.to_string().repeat(n * n)).collect();
        for message in &sent {
            sender.send(message);
        }

        let mut rng = GameRng::seed_from_u64(1);
        let mut in_flight = Vec::new();
        let mut received = Vec::new();
        for _ in 0..5000 {
            in_flight.extend(sender.chunk());
            // Any of the last few chunks may arrive, again and again or never.
            let age = rng.random_range(0..8);
            if let Some(chunk) = in_flight.iter().rev().nth(age) {
                received.extend(receiver.receive(chunk).unwrap());
            }
            if rng.random_bool(0.5) {
                sender.acknowledge(receiver.ack());
            }
        }

        assert_eq!(received, sent);
        assert_eq!(sender.unacked_bytes(), 0);
    }

    #[test]
    fn a_message_that_is_too_long_is_refused_at_its_first_chunk() {
        let mut sender = ReliableChannel::<String, ()>::default();
        let mut receiver = ReliableChannel::<(), String>::default();
        sender.send(&"x".repeat(MAX_MESSAGE_BYTES));

        let received = receiver.receive(&sender.chunk().unwrap());

        assert_eq!(received, Err(MalformedMessage));
    }

    #[test]
    fn a_message_that_does_not_decode_is_an_error() {
        let mut sender = ReliableChannel::<u8, ()>::default();
        let mut receiver = ReliableChannel::<(), bool>::default();
        sender.send(&7);

        let received = receiver.receive(&sender.chunk().unwrap());

        assert_eq!(received, Err(MalformedMessage));
    }
}
