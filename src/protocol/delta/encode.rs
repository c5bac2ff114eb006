//! The server's half: fits as much of a view as it can into one datagram, nearest first.

use super::{Change, Delta, MOST_MORSELS, MOST_SNAKES, anchor};
use crate::arena::{Food, Inventory, Point, Snake, Tick};
use crate::protocol::{RoundState, SnakeState, Snapshot, encoded_size};
use std::cmp::Ordering;

/// Upper bounds in bytes.
const FRAMING: usize = 36;
const SNAKE_ID: usize = 9;
const SEGMENT: usize = 2;
const LONGER_BODY: usize = 4;
const MORSEL: usize = 9;
const GAP: usize = 2;
/// A snake comes into view with at least this much of its body.
const FIRST_SEGMENTS: u16 = 10;
const USUAL_NUMBERS: usize = 64;

/// All that a client should see.
pub struct Interest<'a> {
    pub tick: Tick,
    pub round_state: RoundState,
    pub inventory: Inventory,
    pub centre: Point,
    /// Nearest first.
    pub snakes: Vec<&'a Snake>,
    /// Sorted.
    pub food: Vec<Food>,
}

struct Chosen<'a> {
    snake: &'a Snake,
    now: SnakeState,
    before: SnakeState,
    guess: SnakeState,
    place_before: Option<usize>,
}

impl Delta {
    /// Returns a delta of at most `room` bytes, and the frame that a client makes of it.
    pub fn encode(baseline: &Snapshot, wanted: Interest, room: usize) -> (Delta, Snapshot) {
        let Interest {
            tick,
            round_state: situation,
            inventory: pack,
            ..
        } = wanted;
        let numbers = Vec::with_capacity(USUAL_NUMBERS);
        let mut delta = Delta {
            ticks: tick.since(baseline.tick) as u32,
            numbers,
            changes: Vec::new(),
        };
        delta
            .changes
            .extend((situation != baseline.round_state).then_some(Change::Situation(situation)));
        delta
            .changes
            .extend((pack != baseline.inventory).then_some(Change::Pack(pack)));
        let snake_room =
            room.saturating_sub(FRAMING + encoded_size(&delta) + baseline.snakes.len());
        let snakes = delta.add_snakes(baseline, &wanted, snake_room);
        let morsel_room = room.saturating_sub(FRAMING + encoded_size(&delta));
        let morsels = delta.add_morsels(&baseline.food, wanted, anchor(&snakes), morsel_room);
        (
            delta,
            Snapshot {
                tick,
                round_state: situation,
                inventory: pack,
                snakes,
                food: morsels,
            },
        )
    }

    fn add_snakes(
        &mut self,
        baseline: &Snapshot,
        wanted: &Interest,
        mut room: usize,
    ) -> Vec<SnakeState> {
        let mut chosen = Vec::with_capacity(wanted.snakes.len());
        for &snake in wanted.snakes.iter().take(MOST_SNAKES) {
            let candidate = Chosen::new(snake, baseline, self.ticks);
            candidate.write(&mut self.numbers);
            let size = encoded_size(&self.numbers)
                + if candidate.place_before.is_none() {
                    SNAKE_ID
                } else {
                    0
                };
            self.numbers.clear();
            if let Some(left) = room.checked_sub(size) {
                room = left;
                chosen.push(candidate);
            }
        }
        // The rest of the bodies may take most of what is left, but food must get through too.
        room = room * 2 / 3;
        for Chosen { snake, now, .. } in &mut chosen {
            let more = (snake.trail.len() - usize::from(now.segments_sent))
                .min(room.saturating_sub(LONGER_BODY) / SEGMENT);
            if more > 0 {
                now.segments_sent += more as u16;
                room -= LONGER_BODY + more * SEGMENT;
            }
        }
        chosen.sort_by_key(|chosen| chosen.place_before.unwrap_or(usize::MAX));
        chosen
            .iter()
            .for_each(|chosen| chosen.write(&mut self.numbers));
        let gone = gaps((0..baseline.snakes.len()).filter(|&place| {
            chosen
                .iter()
                .all(|chosen| chosen.place_before != Some(place))
        }));
        let come: Vec<_> = chosen
            .iter()
            .filter(|chosen| chosen.place_before.is_none())
            .map(|chosen| (chosen.now.id, chosen.now.owner))
            .collect();
        self.changes
            .extend((!gone.is_empty()).then_some(Change::SnakesGone(gone)));
        self.changes
            .extend((!come.is_empty()).then_some(Change::SnakesCome(come)));
        chosen.iter().map(|chosen| chosen.now).collect()
    }

    fn add_morsels(
        &mut self,
        before: &[Food],
        mut wanted: Interest,
        anchor: Point,
        room: usize,
    ) -> Vec<Food> {
        let distance = |morsel: &Food| (morsel.at - wanted.centre).length_squared();
        keep_nearest(&mut wanted.food, MOST_MORSELS, distance);
        let (mut gone, mut come) = differences(before, &wanted.food);
        let whole = (gone.len(), come.len());
        keep_nearest(&mut gone, room / GAP, |&place| distance(&before[place]));
        let free_places = MOST_MORSELS + gone.len() - before.len();
        keep_nearest(
            &mut come,
            ((room - gone.len() * GAP) / MORSEL).min(free_places),
            distance,
        );

        let mut last = anchor;
        let step = |morsel: &Food| {
            let (x, y) = (morsel.at - std::mem::replace(&mut last, morsel.at)).to_units();
            (x, y, morsel.kind)
        };
        self.changes
            .extend((!gone.is_empty()).then(|| Change::MorselsGone(gaps(gone.iter().copied()))));
        self.changes.extend(
            (!come.is_empty()).then(|| Change::MorselsCome(come.iter().map(step).collect())),
        );
        if whole == (gone.len(), come.len()) {
            return wanted.food;
        }
        come.extend(
            before
                .iter()
                .enumerate()
                .filter(|(place, _)| gone.binary_search(place).is_err())
                .map(|(_, morsel)| *morsel),
        );
        come.sort_unstable();
        come
    }
}

impl<'a> Chosen<'a> {
    fn new(snake: &'a Snake, baseline: &Snapshot, ticks: u32) -> Chosen<'a> {
        let place_before = baseline.snakes.iter().position(|seen| seen.id == snake.id);
        let before = place_before.map_or(SnakeState::unseen(snake.id, snake.owner), |place| {
            baseline.snakes[place]
        });
        let (guess, known) = match place_before {
            Some(_) => (
                before.guess(ticks),
                before.segments_sent.saturating_add(
                    snake
                        .head
                        .segments_laid
                        .wrapping_sub(before.head.segments_laid),
                ),
            ),
            None => (before, FIRST_SEGMENTS),
        };
        let now = SnakeState {
            head: snake.head,
            score: snake.score,
            kills: snake.kills,
            segments_sent: known.min(snake.trail.len() as u16),
            ..before
        };
        Chosen {
            snake,
            now,
            before,
            guess,
            place_before,
        }
    }

    fn write(&self, numbers: &mut Vec<i32>) {
        let mask = numbers.len();
        numbers.push(0);
        for (field, (now, guess)) in self
            .now
            .fields()
            .into_iter()
            .zip(self.guess.fields())
            .enumerate()
        {
            if now != guess {
                numbers[mask] |= 1 << field;
                numbers.push(now.wrapping_sub(guess));
            }
        }
        let held = self.now.held_from(&self.before);
        for segment in (0..held.start).chain(held.end..self.now.segments_sent.into()) {
            let nearer = segment
                .checked_sub(1)
                .map_or(self.now.head.at.rounded(), |nearer| {
                    self.snake.trail[nearer]
                });
            let (x, y) = (self.snake.trail[segment] - nearer).to_units();
            numbers.extend([x, y]);
        }
    }
}

/// The places in `before` of what went, and what came. Both lists are sorted.
fn differences(before: &[Food], now: &[Food]) -> (Vec<usize>, Vec<Food>) {
    let (mut gone, mut come, mut old, mut new) = (Vec::new(), Vec::new(), 0, 0);
    while old < before.len() && new < now.len() {
        let order = before[old].cmp(&now[new]);
        match order {
            Ordering::Less => gone.push(old),
            Ordering::Greater => come.push(now[new]),
            Ordering::Equal => {}
        }
        old += usize::from(order.is_le());
        new += usize::from(order.is_ge());
    }
    gone.extend(old..before.len());
    come.extend(&now[new..]);
    (gone, come)
}

fn keep_nearest<T: Ord>(sorted: &mut Vec<T>, count: usize, distance: impl FnMut(&T) -> u64) {
    if sorted.len() > count {
        sorted.select_nth_unstable_by_key(count, distance);
        sorted.truncate(count);
        sorted.sort_unstable();
    }
}

fn gaps(places: impl Iterator<Item = usize>) -> Vec<u16> {
    let mut next = 0;
    places
        .map(|place| (place - std::mem::replace(&mut next, place + 1)) as u16)
        .collect()
}
