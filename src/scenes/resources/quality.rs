//! Automatic effects: as rich a picture as this machine draws at 60 frames a second.
//!
//! Only the time between frames can be measured everywhere. With vsync it never shows how much time
//! is to spare, so the way back up is found by trying, less and less often.

use std::mem;

const TARGET_FRAMES_PER_SECOND: u32 = 60;
/// Frames are judged by their mean over this long.
const PERIOD_SECONDS: f32 = 1.0;
/// How much longer than their aim frames may take.
const TOLERANCE: f32 = 1.15;
/// No display holds frames back for longer than this, with some tolerance over 30 a second.
const MAX_DISPLAY_FRAME_SECONDS: f32 = 1.0 / 27.0;
/// How long frames must have been fast before a richer picture is tried. Each try doubles it.
const FIRST_PATIENCE_SECONDS: f32 = 20.0;

/// From the cheapest picture to the richest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QualityStep {
    /// Low effects, and fewer pixels where the platform can stretch them at no cost.
    Coarse,
    Plain,
    Rich,
}

/// Chooses a [`QualityStep`] by the frames that it is told of.
pub struct QualityGovernor {
    step: QualityStep,
    period: FramePeriod,
    /// Where the present run of slow periods began.
    slow_start: Option<SlowStart>,
    /// A frame time that no step has bettered, such as that of a phone which is saving its battery.
    display_frame_seconds: f32,
    fast_seconds: f32,
    patience_seconds: f32,
}

#[derive(Default)]
struct FramePeriod {
    seconds: f32,
    frames: u32,
    /// The first period at a step has its art and texts to make, and says nothing of the later ones.
    is_judged: bool,
}

#[derive(Clone, Copy)]
struct SlowStart {
    step: QualityStep,
    frame_seconds: f32,
}

impl QualityGovernor {
    pub fn starting_at(step: QualityStep) -> QualityGovernor {
        QualityGovernor {
            step,
            period: FramePeriod::default(),
            slow_start: None,
            display_frame_seconds: 0.0,
            fast_seconds: 0.0,
            patience_seconds: FIRST_PATIENCE_SECONDS,
        }
    }

    pub fn step(&self) -> QualityStep {
        self.step
    }

    /// Call for each frame that was meant to come at the full rate.
    pub fn note_frame(&mut self, seconds: f32, frame_cap: u32) {
        self.period.seconds += seconds;
        self.period.frames += 1;
        if self.period.seconds < PERIOD_SECONDS {
            return;
        }

        let period = mem::take(&mut self.period);
        let step = self.step;
        if period.is_judged {
            self.judge(period.seconds / period.frames as f32, frame_cap);
        }
        self.period.is_judged = self.step == step;
    }

    fn judge(&mut self, frame_seconds: f32, frame_cap: u32) {
        let aim = 1.0 / frame_cap.min(TARGET_FRAMES_PER_SECOND) as f32;
        if frame_seconds > TOLERANCE * aim.max(self.display_frame_seconds) {
            self.step_down(frame_seconds);
        } else {
            self.display_frame_seconds = self.display_frame_seconds.min(TOLERANCE * frame_seconds);
            self.count_fast_period();
        }
    }

    fn step_down(&mut self, frame_seconds: f32) {
        self.fast_seconds = 0.0;
        let step = self.step;
        let start = *self.slow_start.get_or_insert(SlowStart {
            step,
            frame_seconds,
        });
        let has_helped = TOLERANCE * frame_seconds < start.frame_seconds;
        match step {
            QualityStep::Rich => self.step = QualityStep::Plain,
            QualityStep::Plain => self.step = QualityStep::Coarse,
            QualityStep::Coarse
                if has_helped || start.frame_seconds > MAX_DISPLAY_FRAME_SECONDS =>
            {
                self.slow_start = Some(SlowStart {
                    step,
                    frame_seconds,
                });
            }
            QualityStep::Coarse if start.step == step => {}
            QualityStep::Coarse => {
                self.step = start.step;
                self.display_frame_seconds = start.frame_seconds;
                self.slow_start = None;
            }
        }
    }

    fn count_fast_period(&mut self) {
        self.slow_start = None;
        self.fast_seconds += PERIOD_SECONDS;
        if self.fast_seconds < self.patience_seconds {
            return;
        }
        self.fast_seconds = 0.0;
        self.step = match self.step {
            QualityStep::Coarse => QualityStep::Plain,
            QualityStep::Plain => QualityStep::Rich,
            QualityStep::Rich => {
                self.patience_seconds = FIRST_PATIENCE_SECONDS;
                return;
            }
        };
        self.patience_seconds *= 2.0;
    }
}

#[cfg(test)]
mod tests {
    use super::QualityStep::{Coarse, Plain, Rich};
    use super::*;

    const FRAME_CAP: u32 = 240;

    /// Plays on a machine with these frame rates for the rich, the plain and the coarse picture, and
    /// returns the share of the time that was spent on `watched`.
    fn share_on(watched: QualityStep, governor: &mut QualityGovernor, rates: [f32; 3]) -> f32 {
        const SECONDS: f32 = 600.0;
        let mut total = 0.0;
        let mut on_watched = 0.0;
        while total < SECONDS {
            let step = governor.step();
            let seconds = 1.0 / rates[Rich as usize - step as usize];
            total += seconds;
            if step == watched {
                on_watched += seconds;
            }
            governor.note_frame(seconds, FRAME_CAP);
        }
        on_watched / total
    }

    #[test]
    fn a_machine_gets_the_richest_picture_that_it_draws_at_60() {
        for (rates, step) in [
            ([60.0, 60.0, 60.0], Rich),
            ([40.0, 60.0, 60.0], Plain),
            ([20.0, 30.0, 60.0], Coarse),
            ([10.0, 20.0, 30.0], Coarse),
            ([5.0, 5.0, 5.0], Coarse),
        ] {
            let share = share_on(step, &mut QualityGovernor::starting_at(Rich), rates);
            assert!(share > 0.98, "{share} of the time at {rates:?}");
        }
    }

    #[test]
    fn a_display_that_holds_frames_back_keeps_the_lights_on() {
        let share = share_on(Rich, &mut QualityGovernor::starting_at(Rich), [30.0; 3]);
        assert!(share > 0.99, "{share}");
    }

    #[test]
    fn the_lights_come_back_once_the_machine_has_time_again() {
        let mut governor = QualityGovernor::starting_at(Rich);
        share_on(Rich, &mut governor, [10.0, 20.0, 30.0]);
        share_on(Rich, &mut governor, [60.0; 3]);
        assert_eq!(governor.step(), Rich);
    }

    #[test]
    fn a_crowd_that_slows_the_cheapest_picture_does_not_turn_the_lights_on() {
        let mut governor = QualityGovernor::starting_at(Rich);
        share_on(Rich, &mut governor, [30.0, 40.0, 45.0]);
        assert_eq!(share_on(Coarse, &mut governor, [15.0, 25.0, 30.0]), 1.0);
    }

    #[test]
    fn a_low_frame_cap_is_not_taken_for_a_slow_machine() {
        let mut governor = QualityGovernor::starting_at(Rich);
        for _ in 0..300 {
            governor.note_frame(1.0 / 30.0, 30);
            assert_eq!(governor.step(), Rich);
        }
    }
}
