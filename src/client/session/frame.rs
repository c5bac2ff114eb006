//! What a session does in each frame: it lets time pass, and then takes the player's inputs for the
//! ticks that have begun, predicts what they do, and sends them.

use super::Session;
use crate::arena::{Input, Steer, Tick};
use crate::client::clock::ticks_in;
use crate::client::send_schedule::FrameToSend;
use crate::game::Phase;
use crate::net::Datagram;
use crate::protocol::{AckDelay, ClientPacket, InputPacket};
use std::mem;
use std::time::Duration;
use web_time::Instant;

/// A longer gap between frames was a stall of this program. The excess is neither caught up nor
/// counted as the server's silence.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);

impl Session {
    /// Moves the clock on to `now` and the prediction to the newest snapshot, and returns how many
    /// ticks have begun.
    pub(in crate::client) fn advance(&mut self, now: Instant) -> usize {
        let elapsed = (now - self.frame_start).min(MAX_FRAME_TIME);
        self.frame_start = now;
        self.meter.advance(elapsed);
        self.link.silence += elapsed;

        let Some(newest) = self.snapshots.newest().cloned() else {
            return 0;
        };
        let round_state = newest.snapshot().round_state;
        let mut new_ticks = 0;
        if round_state.is_ticking() {
            new_ticks = self.clock.advance(elapsed);
        }

        if !self.prediction.starts_from(&newest) {
            // Only a snapshot that has just arrived says where the server's tick is.
            let wait = now - mem::replace(&mut self.reconciled_at, now);
            if !self.clock.is_in_sync(newest.snapshot().tick, wait) {
                self.clock.reset(newest.snapshot().tick);
                new_ticks = 1;
            }
            self.roster.follow_arena(round_state.arena_generation);
            self.prediction.reconcile(newest, self.clock.now());
        }
        self.prediction.smooth_errors(ticks_in(elapsed));
        new_ticks as usize
    }

    /// In a frame in which no tick has begun, takes what the player holds now for the coming tick.
    /// The server has yet to run that, so a turn need not wait for the next.
    pub fn revise_steering(&mut self, steer: Steer) {
        let steer = self.prediction.affordable(steer, self.clock.now().tick + 1);
        if self.state.round_state.is_ticking()
            && let Some(input) = self.prediction.inputs.revise(steer)
        {
            self.link.schedule.note_input(Some(input));
        }
    }

    /// Takes an input for each tick that has begun, oldest first, predicts the arena with them, and
    /// sends them if a packet is due.
    pub(in crate::client) fn send_inputs(
        &mut self,
        inputs: &[Option<Input>],
        outgoing: &mut Vec<Datagram>,
    ) {
        // The screen shows a moment between two ticks, so the last input is the coming tick's.
        let coming_tick = self.clock.now().tick + 1;
        let mut tick = coming_tick + -(inputs.len() as i32);
        for &input in inputs {
            tick = tick + 1;
            self.record_input(tick, input);
        }
        if self.snapshots.newest().is_some() {
            self.predict();
        }

        let now = self.frame_start;
        let frame = FrameToSend {
            new_ticks: inputs.len(),
            is_ticking: self.state.round_state.is_ticking(),
            is_link_lossy: self.meter.is_lossy(),
            now,
        };
        if let Some(held_back_ticks) = self.link.schedule.take_turn(&frame) {
            let packet = ClientPacket::Input(self.next_input_packet(held_back_ticks, now));
            for datagram in self.link.seal(&packet, now) {
                self.meter.count_sent(datagram.bytes.len());
                outgoing.push(datagram);
            }
        }
    }

    fn record_input(&mut self, tick: Tick, input: Option<Input>) {
        let input = input.map(|input| Input {
            steer: self.prediction.affordable(input.steer, tick),
            ..input
        });
        self.prediction.inputs.push(tick, input);
        self.link.schedule.note_input(input);

        self.prediction.own_venom.fly(&self.state);
        let venom_allowed = self.stage.as_ref().is_some_and(|stage| stage.rules.venom);
        if venom_allowed && input.is_some_and(|input| input.attack) {
            self.prediction.own_venom.spit(tick, &self.state);
        }
    }

    fn predict(&mut self) {
        let was_in_pond = self.state.round_state.is_in_pond;
        self.prediction.predict(self.clock.now(), &mut self.state);
        let Some(stage) = &self.stage else { return };

        let round_state = &self.state.round_state;
        let rules = stage.rules_in(round_state);
        if round_state.is_in_pond != was_in_pond {
            self.state.field = stage.field_in(round_state).clone();
        }
        // A lobby's field stays open.
        let is_in_lobby = matches!(round_state.phase, Phase::Lobby(_));
        let arena_age = if is_in_lobby {
            0
        } else {
            self.state.elapsed_ticks()
        };
        self.state.field.shrink(rules, arena_age);
    }

    fn next_input_packet(&mut self, held_back_ticks: u8, now: Instant) -> InputPacket {
        let events_ack = self.link.channel.ack();
        InputPacket {
            ack: self.snapshots.ack(),
            ack_delay: AckDelay::new(now - self.link.last_snapshot_arrival),
            inputs: self
                .prediction
                .inputs
                .unacknowledged()
                .held_back(held_back_ticks),
            events_ack: self.link.owes_events_ack.then_some(events_ack),
            commands: self.link.channel.chunk(),
            cookie: self.link.address_cookie.take(),
        }
    }
}
