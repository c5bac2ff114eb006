//! When a client sends a packet.
//!
//! Wi-Fi's airtime and a phone's battery go by packets, whatever their size. The server holds a
//! snake's controls until it hears of others, so only a *change* has to leave at once. An input that
//! repeats the last one is *held back* for the next ack, of which there are thirty a second.
//!
//! On a link that loses packets nothing is held back. The server would take a few losses in a row
//! for a stall, and swerve a snake whose player is steering it.

use crate::arena::Input;
use std::time::Duration;
use web_time::Instant;

/// A change leaves in this many ticks in a row, so that a lost packet delays it by only one.
const PACKETS_PER_CHANGE: u8 = 2;
/// Without snapshots to ack, packets still leave this often. It is just under three ticks.
const MAX_SEND_INTERVAL: Duration = Duration::from_millis(45);

/// What one connection has to send, and when it last did.
pub struct SendSchedule {
    last_send: Instant,
    last_input: Option<Input>,
    /// How many more packets must leave for the latest change.
    packets_owed: u8,
    has_news: bool,
    held_back_ticks: u8,
}

/// What a frame has for the schedule.
pub struct FrameToSend {
    pub new_ticks: usize,
    pub is_ticking: bool,
    pub is_link_lossy: bool,
    pub now: Instant,
}

impl SendSchedule {
    pub fn new(now: Instant) -> SendSchedule {
        SendSchedule {
            last_send: now,
            last_input: None,
            packets_owed: 0,
            has_news: false,
            held_back_ticks: 0,
        }
    }

    /// Call with each input that is recorded or revised.
    pub fn note_input(&mut self, input: Option<Input>) {
        if input != self.last_input {
            self.last_input = input;
            self.packets_owed = PACKETS_PER_CHANGE;
        }
    }

    /// Call when there is a snapshot to ack, or a command to send.
    pub fn note_news(&mut self) {
        self.has_news = true;
    }

    /// If a packet leaves in this frame, returns how many of its inputs have been held back.
    pub fn take_turn(&mut self, frame: &FrameToSend) -> Option<u8> {
        if !self.is_due(frame) {
            self.held_back_ticks = self.held_back_ticks.saturating_add(frame.new_ticks as u8);
            return None;
        }
        self.last_send = frame.now;
        self.packets_owed = self.packets_owed.saturating_sub(1);
        self.has_news = false;
        Some(std::mem::take(&mut self.held_back_ticks))
    }

    fn is_due(&self, frame: &FrameToSend) -> bool {
        let has_new_change = self.packets_owed == PACKETS_PER_CHANGE;
        if has_new_change || frame.now - self.last_send >= MAX_SEND_INTERVAL {
            return true;
        }
        if frame.new_ticks == 0 {
            // An ack waits for the next input, or a fast display would send the two apart.
            return self.has_news && !frame.is_ticking;
        }
        self.has_news || self.packets_owed > 0 || frame.is_link_lossy
    }
}
