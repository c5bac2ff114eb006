//! Chooses the snakes that fit in a delta, and how much of each body, and writes them.

use crate::arena::Snake;
use crate::protocol::delta::format::AddedSnake;
use crate::protocol::delta::removals::Removals;
use crate::protocol::delta::snake_fields::SnakeBaseline;
use crate::protocol::delta::{Delta, DeltaChange, MAX_SNAPSHOT_SNAKES};
use crate::protocol::{SnakeState, encoded_size};

// The most that each part can take on the wire.
const ADDED_SNAKE_BYTES: usize = 9;
const REMOVED_SNAKE_BYTES: usize = 1;
const SEGMENT_BYTES: usize = 2;
/// What it adds to the mask and the differences when `segments_sent` is not as expected.
const LONGER_BODY_BYTES: usize = 4;

/// A snake comes into view with at least this much of its body.
const FIRST_SEGMENTS: u16 = 10;

/// Writes as many of the `wanted` snakes as fit in `budget` bytes, and returns the snakes that the
/// client will then have.
pub fn write(
    delta: &mut Delta,
    baseline: &[SnakeState],
    wanted: &[&Snake],
    budget: usize,
) -> Vec<SnakeState> {
    // Any snake of the baseline may have to be removed.
    let mut budget = budget.saturating_sub(baseline.len() * REMOVED_SNAKE_BYTES);

    let mut chosen = Vec::with_capacity(wanted.len());
    for &snake in wanted.iter().take(MAX_SNAPSHOT_SNAKES) {
        let encoder = SnakeEncoder::new(snake, baseline, delta.ticks_since_baseline);
        // The delta's list is still empty, so it serves as scratch space.
        let bytes = encoder.measure(&mut delta.snake_numbers);
        if bytes <= budget {
            budget -= bytes;
            chosen.push(encoder);
        }
    }

    // The rest of the bodies may take most of what is left, but food must get through too.
    lengthen_bodies(&mut chosen, budget * 2 / 3);

    // The client expects the baseline's snakes in their old order, and then the added ones.
    chosen.sort_by_key(|encoder| encoder.baseline_index.unwrap_or(usize::MAX));
    for encoder in &chosen {
        encoder.write(&mut delta.snake_numbers);
    }
    write_removed(delta, baseline, &chosen);
    write_added(delta, &chosen);

    chosen.iter().map(|encoder| encoder.current).collect()
}

/// Writes the ids of as many of the `dead` as fit in `budget` bytes.
pub fn write_deaths(delta: &mut Delta, dead: &[&Snake], mut budget: usize) {
    let mut ids = Vec::new();
    for snake in dead {
        let Some(left) = budget.checked_sub(encoded_size(&snake.id)) else {
            break;
        };
        budget = left;
        ids.push(snake.id);
    }
    if !ids.is_empty() {
        delta.changes.push(DeltaChange::SnakesDied(ids));
    }
}

/// Spends `budget` bytes on the bodies that the client has only a part of.
fn lengthen_bodies(chosen: &mut [SnakeEncoder], mut budget: usize) {
    for encoder in chosen {
        let unsent = encoder.snake.trail.len() - usize::from(encoder.current.segments_sent);
        let affordable = budget.saturating_sub(LONGER_BODY_BYTES) / SEGMENT_BYTES;
        let extra = unsent.min(affordable);
        if extra > 0 {
            encoder.current.segments_sent += extra as u16;
            budget -= LONGER_BODY_BYTES + extra * SEGMENT_BYTES;
        }
    }
}

fn write_removed(delta: &mut Delta, baseline: &[SnakeState], chosen: &[SnakeEncoder]) {
    let removed = (0..baseline.len()).filter(|&index| {
        chosen
            .iter()
            .all(|encoder| encoder.baseline_index != Some(index))
    });
    let removals = Removals::from_indices(removed);
    if !removals.is_empty() {
        delta.changes.push(DeltaChange::SnakesRemoved(removals));
    }
}

fn write_added(delta: &mut Delta, chosen: &[SnakeEncoder]) {
    let added: Vec<AddedSnake> = chosen
        .iter()
        .filter(|encoder| encoder.is_added())
        .map(|encoder| AddedSnake {
            id: encoder.current.id,
            owner: encoder.current.owner,
        })
        .collect();
    if !added.is_empty() {
        delta.changes.push(DeltaChange::SnakesAdded(added));
    }
}

/// Writes one snake to [`Delta::snake_numbers`].
struct SnakeEncoder<'a> {
    snake: &'a Snake,
    /// What the new snapshot will say of it.
    current: SnakeState,
    baseline: SnakeBaseline,
    /// Its index among the baseline's snakes, or `None` if it is new to the client.
    baseline_index: Option<usize>,
}

impl<'a> SnakeEncoder<'a> {
    /// Starts with the least body that will do: what joins the head to the part that the client
    /// has, or the first few segments of a new snake.
    fn new(snake: &'a Snake, baseline_snakes: &[SnakeState], ticks: u32) -> SnakeEncoder<'a> {
        let baseline_index = baseline_snakes.iter().position(|old| old.id == snake.id);
        let baseline = match baseline_index {
            Some(index) => SnakeBaseline::extrapolated(baseline_snakes[index], ticks),
            None => SnakeBaseline::blank(snake.id, snake.owner),
        };
        let least_segments = match baseline_index {
            Some(_) => baseline.segments_reached(&snake.head),
            None => FIRST_SEGMENTS,
        };

        let current = SnakeState {
            head: snake.head,
            score: snake.score,
            kills: snake.kills,
            segments_sent: least_segments.min(snake.trail.len() as u16),
            ..baseline.expected
        };
        SnakeEncoder {
            snake,
            current,
            baseline,
            baseline_index,
        }
    }

    fn is_added(&self) -> bool {
        self.baseline_index.is_none()
    }

    /// The most bytes that this snake adds to a delta. `scratch` must be empty, and is left so.
    fn measure(&self, scratch: &mut Vec<i32>) -> usize {
        self.write(scratch);
        let mut bytes = encoded_size(scratch);
        scratch.clear();

        if self.is_added() {
            bytes += ADDED_SNAKE_BYTES;
        }
        bytes
    }

    fn write(&self, numbers: &mut Vec<i32>) {
        self.write_state(numbers);
        self.write_body(numbers);
    }

    /// Writes a mask of the fields that are not as expected, and the difference of each.
    fn write_state(&self, numbers: &mut Vec<i32>) {
        let mask_index = numbers.len();
        numbers.push(0);

        let actual = self.current.fields();
        let expected = self.baseline.expected.fields();
        for (field, (actual, expected)) in actual.into_iter().zip(expected).enumerate() {
            if actual != expected {
                numbers[mask_index] |= 1 << field;
                numbers.push(actual.wrapping_sub(expected));
            }
        }
    }

    /// Writes each segment that the client lacks, as a step from the one nearer the head.
    fn write_body(&self, numbers: &mut Vec<i32>) {
        let known = self.baseline.known_segments(&self.current);
        let newly_laid = 0..known.start;
        let streaming_in = known.end..usize::from(self.current.segments_sent);

        for index in newly_laid.chain(streaming_in) {
            let previous = match index {
                0 => self.current.head.at.rounded(),
                _ => self.snake.trail[index - 1],
            };
            let (x, y) = (self.snake.trail[index] - previous).to_units();
            numbers.extend([x, y]);
        }
    }
}
