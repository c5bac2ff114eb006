//! Which moment of a recording is shown, and how fast it moves on.

use crate::arena::TICKS_PER_SECOND;

/// As multiples of real time.
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// From one recorded frame to the next.
const STEP_TICKS: f64 = 2.0;
/// The last frame is held for this long, so that a death in it is seen to its end.
const HOLD_TICKS: u32 = 45;

/// The play, pause, speed and seek of a player. Moments are in ticks from the recording's start.
pub struct Transport {
    pub speed: f32,
    is_paused: bool,
    moment: f64,
    end: f64,
    /// Whether the moment has changed other than by going forward, since the view last asked.
    has_jumped: bool,
}

impl Transport {
    pub(super) fn new(last_tick: u32) -> Transport {
        Transport {
            speed: 1.0,
            is_paused: false,
            moment: 0.0,
            end: f64::from(last_tick + HOLD_TICKS),
            has_jumped: true,
        }
    }

    pub fn moment(&self) -> f64 {
        self.moment
    }

    pub fn end(&self) -> f64 {
        self.end
    }

    pub fn is_playing(&self) -> bool {
        !self.is_paused && self.moment < self.end
    }

    /// At the end, this plays from the start again.
    pub fn play_or_pause(&mut self) {
        self.is_paused = self.is_playing();
        if self.moment >= self.end {
            self.seek(0.0);
        }
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    pub fn seek(&mut self, moment: f64) {
        self.moment = moment.clamp(0.0, self.end);
        self.has_jumped = true;
    }

    pub fn step_forward(&mut self) {
        self.is_paused = true;
        self.moment = (self.moment + STEP_TICKS).min(self.end);
    }

    pub fn step_back(&mut self) {
        self.is_paused = true;
        self.seek(self.moment - STEP_TICKS);
    }

    pub fn speed_up(&mut self) {
        self.speed = SPEEDS
            .into_iter()
            .find(|&speed| speed > self.speed)
            .unwrap_or(self.speed);
    }

    pub fn slow_down(&mut self) {
        self.speed = SPEEDS
            .into_iter()
            .rfind(|&speed| speed < self.speed)
            .unwrap_or(self.speed);
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        if !self.is_paused {
            let ticks = f64::from(seconds * self.speed) * f64::from(TICKS_PER_SECOND);
            self.moment = (self.moment + ticks).min(self.end);
        }
    }

    pub(super) fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.has_jumped)
    }
}
