//! The start and the end of a clip, while they are being set. Moments are in ticks.

use crate::arena::TICKS_PER_SECOND;
use crate::playback::Transport;
use std::ops::Range;

const SECOND: f64 = TICKS_PER_SECOND as f64;
const MIN_TICKS: f64 = SECOND;
/// A longer GIF is too large to send.
const MAX_TICKS: f64 = 60.0 * SECOND;
const USUAL_TICKS: f64 = 10.0 * SECOND;
/// How much of a new clip comes before the moment on the screen.
const LEAD_TICKS: f64 = 6.0 * SECOND;
/// The timeline shows no more than this, so that a handle can be set to a fraction of a second.
const MAX_SHOWN_TICKS: f64 = 90.0 * SECOND;

/// One end of a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipEdge {
    Start,
    End,
}

/// A press on the timeline, while it is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimelineDrag {
    /// The moment that was pressed.
    pub from: f64,
    pub to: f64,
    /// How near to a handle a press takes hold of it.
    pub reach: f64,
}

/// The part of a replay that is to become a clip.
pub struct ClipTrim {
    clip: Range<f64>,
    /// The part of the replay that the timeline shows. The clip is within it.
    shown: Range<f64>,
    /// Where the last drag began, and the handle that it holds.
    grip: Option<(f64, Option<ClipEdge>)>,
    /// Where the replay was in the last frame.
    last_moment: f64,
}

impl ClipTrim {
    /// Ten seconds round `moment`, in a replay of this `length`.
    pub fn around(moment: f64, length: f64) -> ClipTrim {
        let span = |before: f64, ticks: f64| {
            let start = (moment - before).min(length - ticks).max(0.0);
            start..(start + ticks).min(length)
        };
        ClipTrim {
            clip: span(LEAD_TICKS, USUAL_TICKS),
            shown: span(MAX_SHOWN_TICKS / 2.0, MAX_SHOWN_TICKS),
            grip: None,
            last_moment: moment,
        }
    }

    pub fn clip(&self) -> Range<f64> {
        self.clip.clone()
    }

    pub fn shown(&self) -> Range<f64> {
        self.shown.clone()
    }

    pub fn start_second(&self) -> f64 {
        self.clip.start / SECOND
    }

    pub fn seconds(&self) -> f64 {
        (self.clip.end - self.clip.start) / SECOND
    }

    /// Moves one end. The other gives way if the clip would be too short or too long.
    pub fn set(&mut self, edge: ClipEdge, moment: f64) {
        let Range {
            start: first,
            end: last,
        } = self.shown;
        let Range { start, end } = &mut self.clip;
        match edge {
            ClipEdge::Start => {
                *start = moment.min(last - MIN_TICKS).max(first);
                *end = end.clamp(*start + MIN_TICKS, *start + MAX_TICKS).min(last);
            }
            ClipEdge::End => {
                *end = moment.max(first + MIN_TICKS).min(last);
                *start = start.clamp(*end - MAX_TICKS, *end - MIN_TICKS).max(first);
            }
        }
    }

    /// Moves the handle that a drag has begun on, if any. Either way the replay shows that moment.
    pub fn drag(&mut self, drag: TimelineDrag, transport: &mut Transport) {
        let held = match self.grip {
            Some((from, held)) if from == drag.from && drag.to != drag.from => held,
            Some(_) | None => self.handle_near(drag.from, drag.reach),
        };
        self.grip = Some((drag.from, held));
        if let Some(edge) = held {
            self.set(edge, drag.to);
        }
        transport.pause();
        transport.seek(drag.to);
    }

    /// At the clip's end, or past it, this plays the clip from its start.
    pub fn play_or_pause(&mut self, transport: &mut Transport) {
        if !transport.is_playing() && transport.moment() >= self.clip.end {
            transport.pause();
            transport.seek(self.clip.start);
        }
        transport.play_or_pause();
    }

    /// Call after each frame. It stops the replay at the clip's end, and keeps it on the timeline.
    pub fn confine(&mut self, transport: &mut Transport) {
        let has_run_out = transport.is_playing()
            && (self.last_moment..=transport.moment()).contains(&self.clip.end);
        let last = if has_run_out {
            self.clip.end
        } else {
            self.shown.end
        };
        if !(self.shown.start..=last).contains(&transport.moment()) {
            transport.pause();
            transport.seek(transport.moment().clamp(self.shown.start, last));
        }
        self.last_moment = transport.moment();
    }

    fn handle_near(&self, moment: f64, reach: f64) -> Option<ClipEdge> {
        let [to_start, to_end] = [self.clip.start, self.clip.end].map(|edge| (edge - moment).abs());
        let nearer = if to_start < to_end {
            ClipEdge::Start
        } else {
            ClipEdge::End
        };
        (to_start.min(to_end) <= reach).then_some(nearer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_seconds(trim: &ClipTrim) -> [f64; 2] {
        [trim.clip.start / SECOND, trim.clip.end / SECOND]
    }

    #[test]
    fn a_new_clip_is_ten_seconds_within_the_replay_or_all_of_a_shorter_one() {
        let around = |second: f64, length: f64| {
            in_seconds(&ClipTrim::around(second * SECOND, length * SECOND))
        };

        assert_eq!(around(100.0, 600.0), [94.0, 104.0]);
        assert_eq!(around(600.0, 600.0), [590.0, 600.0]);
        assert_eq!(around(0.0, 0.5), [0.0, 0.5]);
    }

    #[test]
    fn the_other_end_gives_way_to_keep_a_clip_between_a_second_and_a_minute() {
        let mut trim = ClipTrim::around(0.0, 80.0 * SECOND);

        trim.set(ClipEdge::End, 999.0 * SECOND);
        assert_eq!(in_seconds(&trim), [20.0, 80.0]);
        trim.set(ClipEdge::End, 5.0 * SECOND);
        assert_eq!(in_seconds(&trim), [4.0, 5.0]);
        trim.set(ClipEdge::Start, 80.0 * SECOND);
        assert_eq!(in_seconds(&trim), [79.0, 80.0]);
    }
}
