//! What the encoder and the decoder must work out alike about a snake: the state that the baseline
//! leads them to expect, the order of its fields, and the segments that the client already has.

use crate::arena::{
    Angle, BumperState, Effects, Head, Heading, Owner, Pace, Point, SnakeId, Steer,
};
use crate::protocol::SnakeState;
use std::ops::Range;

/// Beyond this, extrapolating a baseline no longer makes a delta smaller.
const MAX_BASELINE_EXTRAPOLATION_TICKS: u32 = 90;

/// A [`SnakeState`] as plain numbers, which can be subtracted one by one.
///
/// The fields that change most come first, where a mask of them takes one byte.
pub type SnakeFields = [i32; 15];

/// A snake as the baseline has it, and as both sides therefore expect it now.
#[derive(Clone, Copy)]
pub struct SnakeBaseline {
    state: SnakeState,
    /// The state that the snake would have by now if it had held its course. A delta holds the
    /// difference from this.
    pub expected: SnakeState,
}

impl SnakeBaseline {
    /// The baseline of a snake that was in `state` this many `ticks` ago.
    pub fn extrapolated(state: SnakeState, ticks: u32) -> SnakeBaseline {
        let mut expected = state;
        for _ in 0..ticks.min(MAX_BASELINE_EXTRAPOLATION_TICKS) {
            let laid_segment = expected.head.advance().is_some();
            if laid_segment {
                expected.segments_sent = (expected.segments_sent + 1).min(expected.head.segments);
            }
        }
        SnakeBaseline { state, expected }
    }

    /// The baseline of a snake that is new to the client: all zeros, and no body.
    pub fn blank(id: SnakeId, owner: Owner) -> SnakeBaseline {
        let state = SnakeState {
            id,
            owner,
            head: Head::default(),
            score: 0,
            kills: 0,
            segments_sent: 0,
        };
        SnakeBaseline {
            state,
            expected: state,
        }
    }

    /// How far from `head` the body that the client has now reaches, in segments.
    pub fn segments_reached(&self, head: &Head) -> u16 {
        let laid_since = self.segments_laid_since(head);
        self.state.segments_sent.saturating_add(laid_since)
    }

    /// The segments of `current`, counted from its head, that the client has from the baseline.
    ///
    /// Segments never move. Those before the range were laid since the baseline, and those after
    /// it are more of a body that is still streaming in.
    pub fn known_segments(&self, current: &SnakeState) -> Range<usize> {
        let laid_since = self.segments_laid_since(&current.head);
        let start = laid_since.min(current.segments_sent);
        let count = self.state.segments_sent.min(current.segments_sent - start);
        usize::from(start)..usize::from(start + count)
    }

    fn segments_laid_since(&self, head: &Head) -> u16 {
        head.segments_laid
            .wrapping_sub(self.state.head.segments_laid)
    }
}

impl SnakeState {
    pub(super) fn fields(&self) -> SnakeFields {
        // Named one by one, so that a new field of `Head` does not compile until it is sent.
        let Head {
            at,
            facing,
            speed,
            since_segment,
            segments_laid,
            segments,
            steer,
            effects,
            bumpers,
            pace,
        } = self.head;
        [
            at.x,
            at.y,
            facing.0.into(),
            steer.heading.0.into(),
            self.score as i32,
            since_segment,
            speed,
            steer.boost.into(),
            segments.into(),
            self.segments_sent.into(),
            segments_laid.into(),
            effects.0.into(),
            self.kills.into(),
            bumpers as i32,
            pace as i32,
        ]
    }

    /// The inverse of [`Self::fields`]. Only the id and the owner are taken from `self`.
    pub(super) fn with_fields(self, fields: SnakeFields) -> SnakeState {
        let [
            x,
            y,
            facing,
            heading,
            score,
            since_segment,
            speed,
            boost,
            segments,
            segments_sent,
            segments_laid,
            effects,
            kills,
            bumpers,
            pace,
        ] = fields;
        let pace = match pace {
            1 => Pace::Slow,
            2 => Pace::Rush,
            _ => Pace::Usual,
        };
        let bumpers = match bumpers {
            1 => BumperState::On,
            2 => BumperState::Used,
            _ => BumperState::Unused,
        };
        let head = Head {
            at: Point { x, y },
            facing: Angle(facing as u16),
            speed,
            since_segment,
            segments_laid: segments_laid as u16,
            segments: segments as u16,
            steer: Steer {
                heading: Heading(heading as u8),
                boost: boost != 0,
            },
            effects: Effects(effects as u16),
            bumpers,
            pace,
        };
        SnakeState {
            id: self.id,
            owner: self.owner,
            head,
            score: score as u32,
            kills: kills as u16,
            segments_sent: segments_sent as u16,
        }
    }
}
