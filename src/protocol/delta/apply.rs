//! The client's half: rebuilds a snapshot from a baseline and a delta, and trusts nothing in the
//! delta.

use super::format::{AddedFood, MAX_SNAPSHOT_FOOD, food_origin};
use super::snake_fields::SnakeBaseline;
use super::{Delta, DeltaChange, MAX_SNAPSHOT_SNAKES};
use crate::arena::{Food, Point, Prize, SnakeId};
use crate::protocol::{SnakeState, Snapshot};

/// The client's copy of a snapshot, with its snakes' bodies.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replica {
    pub snapshot: Snapshot,
    /// The body of each of the snapshot's snakes, newest segment first.
    pub bodies: Vec<Vec<Point>>,
    /// The snakes in or near the view that have died since this snapshot's baseline.
    pub deaths: Vec<SnakeId>,
}

impl Replica {
    /// A hash that equals the server's [`Snapshot::checksum`] if the copy is right.
    pub fn checksum(&self) -> u32 {
        let segments = self.bodies.iter().flatten().copied();
        self.snapshot.checksum(segments)
    }

    /// The replica that `delta` makes of this baseline, or `None` if it does not fit.
    pub fn apply(&self, delta: &Delta) -> Option<Replica> {
        let mut snapshot = Snapshot {
            tick: self.snapshot.tick + delta.ticks_since_baseline as i32,
            round_state: self.snapshot.round_state,
            inventory: self.snapshot.inventory,
            prize: self.snapshot.prize,
            snakes: Vec::new(),
            food: self.snapshot.food.clone(),
        };
        let mut decoders = self.snake_decoders(delta.ticks_since_baseline);
        let mut added_food: &[AddedFood] = &[];
        let mut deaths = Vec::new();

        for change in &delta.changes {
            match change {
                DeltaChange::RoundState(round_state) => snapshot.round_state = *round_state,
                DeltaChange::Inventory(inventory) => snapshot.inventory = *inventory,
                DeltaChange::Prize(prize) if prize.is_none_or(Prize::is_possible) => {
                    snapshot.prize = *prize
                }
                DeltaChange::Prize(_) => return None,
                DeltaChange::SnakesRemoved(removals) => removals.remove_from(&mut decoders),
                DeltaChange::SnakesAdded(added) => {
                    decoders.extend(added.iter().map(|snake| SnakeDecoder {
                        baseline: SnakeBaseline::blank(snake.id, snake.owner),
                        baseline_body: &[],
                    }));
                }
                DeltaChange::FoodRemoved(removals) => removals.remove_from(&mut snapshot.food),
                // Its positions depend on the snakes, so it waits until those are read.
                DeltaChange::FoodAdded(added) => added_food = added,
                DeltaChange::SnakesDied(ids) => deaths.clone_from(ids),
            }
        }
        let food_count = snapshot.food.len() + added_food.len();
        if decoders.len() > MAX_SNAPSHOT_SNAKES || food_count > MAX_SNAPSHOT_FOOD {
            return None;
        }

        let mut numbers = delta.snake_numbers.iter().copied();
        let mut bodies = Vec::with_capacity(decoders.len());
        for decoder in decoders {
            let snake = decoder.read_state(&mut numbers)?;
            bodies.push(decoder.read_body(&snake, &mut numbers)?);
            snapshot.snakes.push(snake);
        }

        add_food(&mut snapshot, added_food);
        Some(Replica {
            snapshot,
            bodies,
            deaths,
        })
    }

    /// A decoder for each snake of this baseline, for a snapshot that is `ticks` later.
    fn snake_decoders(&self, ticks: u32) -> Vec<SnakeDecoder<'_>> {
        let snakes = self.snapshot.snakes.iter().zip(&self.bodies);
        snakes
            .map(|(&state, body)| SnakeDecoder {
                baseline: SnakeBaseline::extrapolated(state, ticks),
                baseline_body: body,
            })
            .collect()
    }
}

/// Reads one snake from [`Delta::snake_numbers`].
struct SnakeDecoder<'a> {
    baseline: SnakeBaseline,
    baseline_body: &'a [Point],
}

impl SnakeDecoder<'_> {
    /// Reads the mask and the differences. Refuses a state that the rules could not have made.
    fn read_state(&self, numbers: &mut impl Iterator<Item = i32>) -> Option<SnakeState> {
        let mask = numbers.next()?;
        let mut fields = self.baseline.expected.fields();
        for (index, field) in fields.iter_mut().enumerate() {
            if mask & (1 << index) != 0 {
                *field = field.wrapping_add(numbers.next()?);
            }
        }

        let snake = self.baseline.expected.with_fields(fields);
        let is_valid = snake.head.is_possible() && snake.segments_sent <= snake.head.segments;
        is_valid.then_some(snake)
    }

    /// Puts a body together from the baseline's segments and those in the delta.
    fn read_body(
        &self,
        snake: &SnakeState,
        numbers: &mut impl Iterator<Item = i32>,
    ) -> Option<Vec<Point>> {
        let known = self.baseline.known_segments(snake);
        let length = usize::from(snake.segments_sent);

        let mut body = Vec::with_capacity(length);
        let mut previous = snake.head.at.rounded();
        for index in 0..length {
            let segment = if known.contains(&index) {
                *self.baseline_body.get(index - known.start)?
            } else {
                previous + read_segment_step(numbers)?
            };
            body.push(segment);
            previous = segment;
        }
        Some(body)
    }
}

/// Reads the step from one segment to the next. Refuses one that is too long for a real body.
fn read_segment_step(numbers: &mut impl Iterator<Item = i32>) -> Option<Point> {
    let x = i8::try_from(numbers.next()?).ok()?;
    let y = i8::try_from(numbers.next()?).ok()?;
    Some(Point::units(x.into(), y.into()))
}

fn add_food(snapshot: &mut Snapshot, added: &[AddedFood]) {
    let mut at = food_origin(&snapshot.snakes);
    for food in added {
        at = at + Point::units(food.dx, food.dy);
        snapshot.food.push(Food {
            at,
            kind: food.kind.into(),
        });
    }
    snapshot.food.sort();
}
