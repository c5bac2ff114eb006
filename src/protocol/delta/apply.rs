//! The client's half: builds the next replica, and trusts nothing in the delta.

use super::{Change, Delta, MOST_MORSELS, MOST_SNAKES, anchor};
use crate::arena::{Food, Point};
use crate::protocol::{SnakeState, Snapshot};

/// A frame with its snakes' bodies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replica {
    pub snapshot: Snapshot,
    /// One for each of the frame's snakes, newest segment first.
    pub bodies: Vec<Vec<Point>>,
}

impl Replica {
    pub fn checksum(&self) -> u32 {
        self.snapshot
            .checksum(self.bodies.iter().flatten().copied())
    }

    /// `None` if the delta does not fit this baseline.
    pub fn apply(&self, delta: &Delta) -> Option<Replica> {
        let mut frame = Snapshot {
            tick: self.snapshot.tick + delta.ticks as i32,
            snakes: Vec::new(),
            ..self.snapshot.clone()
        };
        let known = self.snapshot.snakes.iter().zip(&self.bodies);
        let mut sources: Vec<_> = known
            .map(|(before, body)| (*before, before.guess(delta.ticks), body.as_slice()))
            .collect();
        let mut morsels_come: &[_] = &[];
        for change in &delta.changes {
            match change {
                Change::Situation(situation) => frame.round_state = *situation,
                Change::Pack(pack) => frame.inventory = *pack,
                Change::SnakesGone(gaps) => remove(&mut sources, gaps),
                Change::SnakesCome(come) => {
                    sources.extend(
                        come.iter()
                            .map(|&(id, who)| SnakeState::unseen(id, who))
                            .map(|unseen| (unseen, unseen, [].as_slice())),
                    );
                }
                Change::MorselsGone(gaps) => remove(&mut frame.food, gaps),
                Change::MorselsCome(come) => morsels_come = come,
            }
        }
        if sources.len() > MOST_SNAKES || frame.food.len() + morsels_come.len() > MOST_MORSELS {
            return None;
        }

        let mut numbers = delta.numbers.iter().copied();
        let mut bodies = Vec::with_capacity(sources.len());
        for (before, guess, body_before) in sources {
            let now = read_sighting(guess, &mut numbers)?;
            bodies.push(read_body(&now, &before, body_before, &mut numbers)?);
            frame.snakes.push(now);
        }
        let mut at = anchor(&frame.snakes);
        for &(x, y, treat) in morsels_come {
            at = at + Point::units(x, y);
            frame.food.push(Food { at, kind: treat });
        }
        frame.food.sort();
        Some(Replica {
            snapshot: frame,
            bodies,
        })
    }
}

fn read_sighting(guess: SnakeState, numbers: &mut impl Iterator<Item = i32>) -> Option<SnakeState> {
    let (mask, mut fields) = (numbers.next()?, guess.fields());
    for (index, field) in fields.iter_mut().enumerate() {
        if mask & (1 << index) != 0 {
            *field = field.wrapping_add(numbers.next()?);
        }
    }
    Some(guess.with_fields(fields))
        .filter(|now| now.head.is_possible() && now.segments_sent <= now.head.segments)
}

fn read_body(
    now: &SnakeState,
    before: &SnakeState,
    body_before: &[Point],
    numbers: &mut impl Iterator<Item = i32>,
) -> Option<Vec<Point>> {
    let (held, mut last) = (now.held_from(before), now.head.at.rounded());
    let mut step = || i8::try_from(numbers.next()?).ok().map(i32::from);
    (0..usize::from(now.segments_sent))
        .map(|segment| {
            last = if held.contains(&segment) {
                *body_before.get(segment - held.start)?
            } else {
                last + Point::units(step()?, step()?)
            };
            Some(last)
        })
        .collect()
}

fn remove<T>(list: &mut Vec<T>, gaps: &[u16]) {
    let mut keep = gaps
        .iter()
        .flat_map(|&gap| std::iter::repeat_n(true, gap.into()).chain([false]));
    list.retain(|_| keep.next().unwrap_or(true));
}
