//! Clock sync: keeps the client's tick just far enough ahead for its inputs to arrive in time.
//!
//! Each snapshot reports the slack: how many ticks early the tightest recent input reached the
//! server. With too little slack the clock runs a little fast for a while, and with too much a
//! little slow. It jumps only when it is far out, as it is on joining.

use crate::arena::{TICKS_PER_SECOND, Tick};
use std::time::Duration;

/// How early an input should reach the server.
const TARGET_SLACK_TICKS: i32 = 1;
/// What one report makes the clock gain, for each tick that the slack is short of the target.
const GAIN_STEP_TICKS: f32 = 0.12;
/// What one report makes the clock lose, times the square of the slack, if that is over the target.
const LOSS_STEP_TICKS: f32 = 0.012;
/// What one report makes the clock lose when the slack is on target. Its ratio to the gain sets
/// how rarely an input is tighter than the target.
const PROBE_STEP_TICKS: f32 = 0.006;
/// A report further from the target than this counts as this far.
const MAX_SLACK_ERROR_TICKS: i32 = 3;
/// Bounds on the correction that is still to be made.
const MAX_PENDING_GAIN_TICKS: f32 = 1.0;
const MAX_PENDING_LOSS_TICKS: f32 = 0.5;
/// The share by which the clock may run fast or slow. Nobody sees this much.
const MAX_RATE_CHANGE: f32 = 0.08;
/// A clock that is further than this beyond its proper lead is reset instead of slowed.
const MAX_EXCESS_LEAD_TICKS: i32 = 20;
/// After a longer wait nothing moves on the screen any more, so a jump of the clock does no harm.
const MAX_STALL: Duration = Duration::from_secs(1);
/// A longer round trip adds no more to the lead.
const MAX_ROUND_TRIP_TICKS: i32 = TICKS_PER_SECOND;

/// The length of `duration` in ticks.
pub fn ticks_in(duration: Duration) -> f32 {
    duration.as_secs_f32() * TICKS_PER_SECOND as f32
}

/// A point in game time, which may lie between two ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub tick: Tick,
    /// How far it is toward the next tick, from 0 to 1.
    pub fraction: f32,
}

impl Moment {
    pub fn start_of(tick: Tick) -> Moment {
        Moment {
            tick,
            fraction: 0.0,
        }
    }

    /// Moves on by `ticks`, and returns how many whole ticks began.
    pub fn advance(&mut self, ticks: f32) -> i32 {
        let whole = (self.fraction + ticks).floor();
        self.fraction += ticks - whole;
        self.tick = self.tick + whole as i32;
        whole as i32
    }
}

/// The game time that the client predicts, draws and stamps its inputs with.
pub struct ClientClock {
    now: Moment,
    /// The ticks that it has yet to gain, or to lose if negative.
    pending_ticks: f32,
    pub round_trip: Duration,
}

impl ClientClock {
    pub fn new(round_trip: Duration) -> ClientClock {
        ClientClock {
            now: Moment::default(),
            pending_ticks: 0.0,
            round_trip,
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// Moves on by `elapsed` and a part of the pending correction. Returns how many ticks began.
    pub fn advance(&mut self, elapsed: Duration) -> i32 {
        let ticks = ticks_in(elapsed);
        let max_correction = MAX_RATE_CHANGE * ticks;
        let correction = self.pending_ticks.clamp(-max_correction, max_correction);
        self.pending_ticks -= correction;
        self.now.advance(ticks + correction)
    }

    /// Takes in the server's report that the tightest recent input was `slack` ticks early.
    pub fn adjust(&mut self, slack: i32) {
        let error =
            (slack - TARGET_SLACK_TICKS).clamp(-MAX_SLACK_ERROR_TICKS, MAX_SLACK_ERROR_TICKS);
        if error < 0 {
            self.pending_ticks += GAIN_STEP_TICKS * error.abs() as f32;
        } else if error == 0 {
            // Even on target it loses a little, and so finds the least lead that the link allows.
            self.pending_ticks -= PROBE_STEP_TICKS;
        } else {
            self.pending_ticks -= LOSS_STEP_TICKS * (error + 1).pow(2) as f32;
        }
        self.pending_ticks = self
            .pending_ticks
            .clamp(-MAX_PENDING_LOSS_TICKS, MAX_PENDING_GAIN_TICKS);
    }

    /// Whether the clock is near enough to a snapshot that has just arrived for [`Self::adjust`]
    /// to do the rest. After a stall, a link that keeps its order first brings what it has held, so
    /// the snapshot may be as old as the `wait` for it was long.
    pub fn is_in_sync(&self, snapshot_tick: Tick, wait: Duration) -> bool {
        let lead = self.now.tick.since(snapshot_tick);
        let excess_ticks = MAX_EXCESS_LEAD_TICKS + ticks_in(wait.min(MAX_STALL)) as i32;
        (0..=self.proper_lead_ticks() + excess_ticks).contains(&lead)
    }

    /// Jumps to the proper lead over a snapshot that has just arrived.
    pub fn reset(&mut self, snapshot_tick: Tick) {
        self.now = Moment::start_of(snapshot_tick + self.proper_lead_ticks());
        self.pending_ticks = 0.0;
    }

    /// A snapshot is half a round trip old when it arrives, and an input takes the other half. The
    /// last tick makes up for rounding the round trip down.
    fn proper_lead_ticks(&self) -> i32 {
        let round_trip_ticks = (ticks_in(self.round_trip) as i32).min(MAX_ROUND_TRIP_TICKS);
        round_trip_ticks + TARGET_SLACK_TICKS + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SNAPSHOT_TICK: Tick = Tick(1000);
    /// A little over six ticks.
    const ROUND_TRIP: Duration = Duration::from_millis(105);
    const TWO_TICKS: Duration = Duration::from_nanos(2_000_000_000 / TICKS_PER_SECOND as u64);

    fn synced_clock() -> ClientClock {
        let mut clock = ClientClock::new(ROUND_TRIP);
        clock.reset(SNAPSHOT_TICK);
        clock
    }

    /// The ticks that a clock gains on real time in a second in which every snapshot reports
    /// `slack`.
    fn ticks_gained_in_a_second(slack: i32) -> f32 {
        let mut clock = synced_clock();
        let mut ticks = 0;
        for _ in 0..TICKS_PER_SECOND / 2 {
            clock.adjust(slack);
            ticks += clock.advance(TWO_TICKS);
        }
        (ticks - TICKS_PER_SECOND) as f32 + clock.now().fraction
    }

    #[test]
    fn a_reset_leads_the_snapshot_by_the_round_trip_and_two_ticks() {
        assert_eq!(synced_clock().now().tick, SNAPSHOT_TICK + 6 + 2);
    }

    #[test]
    fn tight_inputs_make_the_clock_run_fast() {
        assert!(ticks_gained_in_a_second(TARGET_SLACK_TICKS - 1) > 3.0);
    }

    #[test]
    fn needlessly_early_inputs_make_it_run_slow() {
        assert!(ticks_gained_in_a_second(TARGET_SLACK_TICKS + 2) < -3.0);
    }

    #[test]
    fn on_target_it_slowly_gives_up_its_lead() {
        let gained = ticks_gained_in_a_second(TARGET_SLACK_TICKS);
        assert!((-0.5..-0.1).contains(&gained), "{gained}");
    }

    #[test]
    fn no_report_changes_its_rate_enough_to_be_seen() {
        let limit = MAX_RATE_CHANGE * TICKS_PER_SECOND as f32 + 0.01;
        assert!(ticks_gained_in_a_second(-100) < limit);
        assert!(ticks_gained_in_a_second(100) > -limit);
    }

    #[test]
    fn it_is_out_of_sync_when_behind_a_snapshot_or_far_ahead_of_one() {
        let clock = synced_clock();
        assert!(clock.is_in_sync(SNAPSHOT_TICK, Duration::ZERO));
        assert!(!clock.is_in_sync(clock.now().tick + 1, Duration::ZERO));
        assert!(!clock.is_in_sync(SNAPSHOT_TICK + -(MAX_EXCESS_LEAD_TICKS + 1), Duration::ZERO));
    }

    #[test]
    fn a_snapshot_that_a_stall_has_held_up_does_not_set_the_clock_back() {
        let stall = Duration::from_millis(500);
        let mut clock = ClientClock::new(Duration::ZERO);
        clock.reset(SNAPSHOT_TICK);
        clock.advance(stall);

        assert!(clock.is_in_sync(SNAPSHOT_TICK, stall));
        assert!(!clock.is_in_sync(SNAPSHOT_TICK, Duration::ZERO));
    }
}
