//! Whether a new snake fits at a place, and which way it must face there.
//!
//! The terrain and the boundary kill even a newborn, so every new snake needs a clear run ahead and room
//! to turn at the end of it. Other snakes cannot hurt it at first, so [`SpawnSpacing`] may give
//! way on a crowded field.

use crate::arena::geometry::grid::CELL_SIZE;
use crate::arena::{
    Angle, Area, Effect, Field, Head, Point, SEGMENT_SPACING, START_SEGMENTS, SizeStats, Snake,
    Steer, UNIT, World, seconds,
};

/// The least distance between the rim of a new snake and that of one that it must not touch.
const MIN_SNAKE_GAP: i32 = 32 * UNIT;
/// The least distance between the rim of a new snake and a rock or the boundary.
const MIN_HAZARD_GAP: i32 = 4 * UNIT;
/// An NPC that has the choice starts at least this far from a new player's head.
const NEW_PLAYER_DISTANCE: i32 = 3 * CELL_SIZE / 2;
/// The boundary of a shrinking field is taken to be where it will be this much later.
const SHRINK_LOOKAHEAD_TICKS: i32 = seconds(3);
/// A smaller field has no room for a player's clear run.
const MIN_STARTING_RADIUS: i32 = CELL_SIZE;
/// The turns from the preferred facing that are tried, smallest first.
const FACING_TURNS_DEGREES: [i32; 8] = [0, 45, -45, 90, -90, 135, -135, 180];

/// What a new snake asks of the place where it appears.
#[derive(Clone, Copy)]
pub(super) struct SpawnNeeds {
    pub segments: u16,
    /// For how long it must be able to hold its course, and still turn away afterwards.
    pub straight_ticks: i32,
    pub spacing: SpawnSpacing,
}

/// What a new snake's body must stay clear of.
#[derive(Clone, Copy)]
pub(super) enum SpawnSpacing {
    /// Rocks, the boundary and every snake. It also leaves new players some room.
    Ample,
    /// Rocks, the boundary and every newborn: the least that a player gets.
    ClearOfNewborns,
    /// New players, and its head clear of newborns' heads: the least that an NPC gets. A stage
    /// may ask for more NPCs than its field holds side by side.
    Crowded,
}

impl World {
    /// The head of a new snake at `at`, turned as little from `preferred` as its needs allow.
    /// `None` if it does not fit, or would be walled off.
    pub(super) fn fit_head(&self, at: Point, preferred: Angle, needs: SpawnNeeds) -> Option<Head> {
        if !self.field.terrain.is_reachable(at) {
            return None;
        }
        FACING_TURNS_DEGREES
            .into_iter()
            .map(|degrees| preferred.turned(Angle::degrees(degrees)))
            .map(|facing| new_head(at, facing, needs.segments).at_pace(self.rules.pace))
            .find(|head| {
                self.has_clear_run(head, needs.straight_ticks)
                    && self.has_spacing(head, needs.spacing)
            })
    }

    /// Whether a circle touches no rock, and will stay inside the boundary for a while.
    pub(super) fn stays_open(&self, at: Point, radius: i32) -> bool {
        let radius = radius + MIN_HAZARD_GAP;
        at.is_within(self.coming_radius() - radius, Point::ZERO) && self.field.is_open(at, radius)
    }

    /// The radius that the field will have once a snake that spawns now has got going.
    pub(super) fn coming_radius(&self) -> i32 {
        let elapsed_ticks = self.now.since(self.started());
        let coming_ticks = elapsed_ticks.saturating_add(SHRINK_LOOKAHEAD_TICKS);
        let coming = Field::radius_at(&self.rules, coming_ticks);

        // A field that closes at once has no safe place, but its round must still be able to begin.
        if elapsed_ticks == 0 && coming < MIN_STARTING_RADIUS {
            return self.field.radius;
        }
        coming
    }

    /// Whether a circle is too near to a snake that has just spawned.
    pub(super) fn is_near_newborn(&self, at: Point, radius: i32) -> bool {
        self.is_near_segment(at, radius, is_newborn)
    }

    /// Whether the head can go straight for `ticks`, and then turn a full circle to either side.
    pub(super) fn has_clear_run(&self, head: &Head, ticks: i32) -> bool {
        // In its first tick the head turns to the nearest heading, so that is the course to check.
        let head = &Head {
            facing: head.steer.heading.into(),
            ..*head
        };
        let radius = head.radius();
        let length = head.speed * ticks;
        let is_straight_open = (0..=length)
            .step_by(SEGMENT_SPACING as usize / 2)
            .all(|distance| self.stays_open(head.ahead(distance), radius));
        if !is_straight_open {
            return false;
        }

        let turning_radius = head.size_stats().turning_radius();
        [Angle::QUARTER_TURN, -Angle::QUARTER_TURN]
            .into_iter()
            .map(|side| head.ahead(length) + head.facing.turned(side).offset(turning_radius))
            .any(|pivot| self.stays_open(pivot, turning_radius + radius))
    }

    fn has_spacing(&self, head: &Head, spacing: SpawnSpacing) -> bool {
        let radius = head.radius();
        let mut new_players = self.players().filter(|player| is_newborn(player));
        match spacing {
            SpawnSpacing::Ample => {
                new_players.all(|player| !player.head.at.is_within(NEW_PLAYER_DISTANCE, head.at))
                    && coiled_body(head).all(|at| {
                        self.stays_open(at, radius) && !self.is_near_segment(at, radius, |_| true)
                    })
            }
            SpawnSpacing::ClearOfNewborns => first_segments(head)
                .all(|at| self.stays_open(at, radius) && !self.is_near_newborn(at, radius)),
            SpawnSpacing::Crowded => {
                !self.is_near_newborn_head(head)
                    && new_players.all(|player| !would_lie_on(head, player))
            }
        }
    }

    fn is_near_newborn_head(&self, head: &Head) -> bool {
        // Heads are not in the grid, so each is found by its neck.
        self.is_near_segment(head.at, head.radius(), |other| {
            let reach = head.radius() + MIN_SNAKE_GAP + other.head.radius();
            is_newborn(other) && other.head.at.is_within(reach, head.at)
        })
    }

    /// Whether a circle is too near to a segment of a snake that `counts`.
    fn is_near_segment(&self, at: Point, radius: i32, counts: impl Fn(&Snake) -> bool) -> bool {
        let reach = radius + MIN_SNAKE_GAP;
        let range = reach + self.max_snake_radius;
        self.bodies.any_near(Area::around(at, range), |stretch| {
            let other = self.snake_in(stretch.slot);
            let distance = (reach + other.head.radius()) as u64;
            counts(other) && other.distance_squared(stretch, at) < distance.pow(2)
        })
    }
}

fn is_newborn(snake: &Snake) -> bool {
    snake.head.effects.has(Effect::Newborn)
}

/// Whether the body of a new snake with this head would come too near to `other`.
fn would_lie_on(head: &Head, other: &Snake) -> bool {
    let reach = head.radius() + MIN_SNAKE_GAP + other.head.radius();
    let both_lengths = i32::from(head.segments + other.head.segments) * SEGMENT_SPACING;
    if !other.head.at.is_within(both_lengths + reach, head.at) {
        return false;
    }
    coiled_body(head).any(|at| other.trail.iter().any(|&part| part.is_within(reach, at)))
}

/// The head of a new snake that cruises straight ahead.
pub fn new_head(at: Point, facing: Angle, segments: u16) -> Head {
    Head {
        at,
        facing,
        speed: SizeStats::of(segments).cruise_speed,
        segments,
        steer: Steer::cruising(facing),
        ..Head::default()
    }
}

/// As much of a player's new snake as is there at once. A longer one unrolls as it moves, so that
/// it needs no more room than any other.
pub fn first_segments(head: &Head) -> impl Iterator<Item = Point> + use<> {
    coiled_body(head).take(START_SEGMENTS.into())
}

/// A new snake's segments: a spiral behind its head, so that even a giant takes little space.
pub fn coiled_body(head: &Head) -> impl Iterator<Item = Point> + use<> {
    let width = 2 * head.radius();
    let mut at = head.at;
    let mut direction = head.facing.turned(Angle::HALF_TURN);

    (0..head.segments).rev().map(move |segments_left| {
        let segment = at.rounded();
        at = at + direction.offset(SEGMENT_SPACING);

        // Bend around a disc that is large enough for the rest of the body, taking π as 3.
        let area_left = i64::from(segments_left) * i64::from(SEGMENT_SPACING) * i64::from(width);
        let bend_radius = (area_left / 3).isqrt() as i32 + width;
        direction = direction.turned(SEGMENT_SPACING * Angle::RADIAN / bend_radius);
        segment
    })
}
