//! The host's end of the stream to one successor, and whether that successor keeps up.

use super::log::{LogBatch, LogEntry, MAX_BATCH_ENTRIES};
use super::orders::HeldOrders;
use super::stream::{StreamAck, StreamChunk, StreamSender};
use crate::game::MatchInput;
use crate::net::Datagram;
use crate::protocol::{Appointment, Cipher, ConnectionlessPacket, Epoch, Side, decode, encode};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// A copy that is less than this behind has caught up with its checkpoint.
const CAUGHT_UP_LAG: Duration = Duration::from_millis(500);
/// One that then falls this far behind, or acknowledges nothing for this long, is given up.
const MAX_LAG: Duration = Duration::from_secs(2);
/// A successor reports on every chunk, and five bursts go out in this time.
const UNHEARD_AFTER: Duration = Duration::from_millis(330);
const MAX_CHECKPOINT_TIME: Duration = Duration::from_secs(60);
/// Only an outage keeps a successor that is silent this long. By then any election is over, in which
/// guests would take a copy that is fed slowly for a stale one.
const LOST_AFTER: Duration = Duration::from_secs(5);
/// Linux keeps what is sent to a computer that it cannot find in the socket's buffer, and a full
/// one lets nothing out to anyone. So a lost successor gets one chunk in this time.
const CHUNK_INTERVAL_WHILE_LOST: Duration = Duration::from_millis(250);

/// A stretch of the stream, as a host sends it.
#[derive(Serialize, Deserialize)]
pub struct HostChunk {
    pub chunk: StreamChunk,
    /// False if no report has lately come, so that the link works one way at best.
    pub hears_successor: bool,
}

/// A successor's answer to a chunk.
#[derive(Serialize, Deserialize)]
pub enum CopyReport {
    /// It has applied what it can of these bytes.
    Received(StreamAck),
    /// Its copy differs from the host's, or the stream could not be read.
    Broken,
}

/// The stream to one successor.
pub struct ReplicationLink {
    pub address: SocketAddr,
    pub started_at: Instant,
    epoch: Epoch,
    cipher: Cipher,
    stream: StreamSender,
    orders: HeldOrders,
    /// The entries that have not been sent yet.
    batch: Vec<LogEntry>,
    /// Oldest first.
    unacked: VecDeque<SentBatch>,
    last_progress: Instant,
    last_lone_chunk: Instant,
    has_caught_up: bool,
    is_broken: bool,
}

/// A message in the stream.
struct SentBatch {
    end: u64,
    sent_at: Instant,
}

impl ReplicationLink {
    pub fn new(appointment: &Appointment, address: SocketAddr, now: Instant) -> ReplicationLink {
        ReplicationLink {
            address,
            started_at: now,
            epoch: appointment.epoch,
            cipher: appointment.cipher(Side::Server),
            stream: StreamSender::default(),
            orders: HeldOrders::default(),
            batch: Vec::new(),
            unacked: VecDeque::new(),
            last_progress: now,
            last_lone_chunk: now,
            has_caught_up: false,
            is_broken: false,
        }
    }

    pub fn push(&mut self, entry: LogEntry) {
        self.batch.push(entry);
    }

    pub fn push_input(&mut self, input: &MatchInput) {
        let entry = if let MatchInput::Tick(orders) = input {
            LogEntry::Tick(self.orders.replace(orders))
        } else {
            LogEntry::Step(input.clone())
        };
        self.push(entry);
    }

    /// Sends what has been pushed, with whatever is still unacknowledged.
    pub fn send(&mut self, now: Instant, outgoing: &mut Vec<Datagram>) {
        while !self.batch.is_empty() {
            let entries = self.batch.drain(..self.batch.len().min(MAX_BATCH_ENTRIES));
            let end = self.stream.push(&LogBatch(entries.collect()));
            self.unacked.push_back(SentBatch { end, sent_at: now });
        }
        let hears_successor = now - self.last_progress < UNHEARD_AFTER;
        for chunk in self.due_chunks(now) {
            let sealed = self.cipher.seal(
                &[],
                &encode(&HostChunk {
                    chunk,
                    hears_successor,
                }),
            );
            outgoing.push(Datagram {
                peer: self.address,
                bytes: ConnectionlessPacket::Replication(self.epoch, sealed).to_bytes(),
            });
        }
    }

    pub fn receive(&mut self, sealed: &[u8], now: Instant) {
        let opened = self.cipher.open(&[], sealed).ok();
        match opened.and_then(|bytes| decode(&bytes)) {
            Some(CopyReport::Received(ack)) => self.acknowledge(ack, now),
            Some(CopyReport::Broken) => self.is_broken = true,
            None => {}
        }
    }

    pub fn has_caught_up(&self) -> bool {
        self.has_caught_up
    }

    /// Whether the successor's copy differs, or has fallen behind.
    pub fn has_failed(&self, now: Instant) -> bool {
        let max_lag = if self.has_caught_up {
            MAX_LAG
        } else {
            MAX_CHECKPOINT_TIME
        };
        self.is_broken || now - self.last_progress > MAX_LAG || self.lag(now) > max_lag
    }

    /// The age of the oldest message that is not acknowledged.
    pub fn lag(&self, now: Instant) -> Duration {
        let oldest = self.unacked.front();
        oldest.map_or(Duration::ZERO, |batch| now - batch.sent_at)
    }

    fn due_chunks(&mut self, now: Instant) -> Vec<StreamChunk> {
        if now - self.last_progress <= LOST_AFTER {
            return self.stream.next_burst();
        }
        if now - self.last_lone_chunk < CHUNK_INTERVAL_WHILE_LOST {
            return Vec::new();
        }
        self.last_lone_chunk = now;
        self.stream.first_chunk()
    }

    fn acknowledge(&mut self, ack: StreamAck, now: Instant) {
        let count = ack.count;
        if !self.stream.acknowledge(ack) {
            return;
        }
        self.last_progress = now;
        while self
            .unacked
            .pop_front_if(|batch| batch.end <= count)
            .is_some()
        {
            self.has_caught_up |= self.lag(now) < CAUGHT_UP_LAG;
        }
    }
}
