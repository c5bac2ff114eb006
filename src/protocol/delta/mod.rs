//! The difference between a frame that the client has acknowledged and the present one.
//!
//! A head travels as its difference from where the motion function would have carried it, which
//! is nothing unless its driver changed course. A body is sent once, and then only the segments
//! laid since. A morsel is sent once, and its going as its place in the baseline's list.

mod apply;
mod encode;

pub use apply::Replica;
pub use encode::Interest;

use super::{RoundState, SnakeState};
use crate::arena::{
    Angle, Effects, FoodKind, Head, Heading, Inventory, Owner, Point, SnakeId, Steer,
};
use serde::{Deserialize, Serialize};

/// Bounds on what a frame holds, whatever the crowd.
const MOST_SNAKES: usize = 96;
const MOST_MORSELS: usize = 2500;
/// Beyond this many ticks a guess is no help.
const LONGEST_GUESS: u32 = 90;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delta {
    ticks: u32,
    /// For each snake: a mask of the fields that differ from the guess, those differences, and
    /// then each segment that is new to the client as a step from the one before.
    numbers: Vec<i32>,
    changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Change {
    Situation(RoundState),
    Pack(Inventory),
    /// Each is the number of entries kept since the last one that went.
    SnakesGone(Vec<u16>),
    SnakesCome(Vec<(SnakeId, Owner)>),
    MorselsGone(Vec<u16>),
    /// Each lies this many units from the one before, and the first from the [`anchor`].
    MorselsCome(Vec<(i32, i32, FoodKind)>),
}

/// The fields that change most come first, where their mask takes one byte.
type Fields = [i32; 13];

impl SnakeState {
    fn unseen(id: SnakeId, who: Owner) -> SnakeState {
        SnakeState {
            id,
            owner: who,
            head: Head::default(),
            score: 0,
            kills: 0,
            segments_sent: 0,
        }
    }

    /// Where both sides expect it after `ticks`.
    fn guess(mut self, ticks: u32) -> SnakeState {
        for _ in 0..ticks.min(LONGEST_GUESS) {
            if self.head.advance().is_some() {
                self.segments_sent = (self.segments_sent + 1).min(self.head.segments);
            }
        }
        self
    }

    fn fields(&self) -> Fields {
        let Head {
            at,
            facing,
            speed,
            since_segment: stride,
            segments_laid: laid,
            segments,
            steer,
            effects,
        } = self.head;
        [
            at.x,
            at.y,
            facing.0.into(),
            steer.heading.0.into(),
            self.score as i32,
            stride,
            speed,
            steer.boost.into(),
            segments.into(),
            self.segments_sent.into(),
            laid.into(),
            effects.0.into(),
            self.kills.into(),
        ]
    }

    fn with_fields(self, fields: Fields) -> SnakeState {
        let [
            x,
            y,
            facing,
            heading,
            score,
            stride,
            speed,
            boost,
            segments,
            known,
            laid,
            effects,
            kills,
        ] = fields;
        let head = Head {
            at: Point { x, y },
            facing: Angle(facing as u16),
            speed,
            since_segment: stride,
            segments_laid: laid as u16,
            segments: segments as u16,
            steer: Steer {
                heading: Heading(heading as u8),
                boost: boost != 0,
            },
            effects: Effects(effects as u16),
        };
        SnakeState {
            head,
            score: score as u32,
            kills: kills as u16,
            segments_sent: known as u16,
            ..self
        }
    }

    /// The segments, counted from the head, that a client has already from `before`.
    fn held_from(&self, before: &SnakeState) -> std::ops::Range<usize> {
        let newer = self
            .head
            .segments_laid
            .wrapping_sub(before.head.segments_laid)
            .min(self.segments_sent);
        usize::from(newer)
            ..usize::from(newer + before.segments_sent.min(self.segments_sent - newer))
    }
}

/// A place near the view that both sides know.
fn anchor(snakes: &[SnakeState]) -> Point {
    snakes
        .first()
        .map_or(Point::ZERO, |snake| snake.head.at.rounded())
}
