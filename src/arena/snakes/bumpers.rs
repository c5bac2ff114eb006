//! Bumpers: the help that turns a player's snake away from the terrain and the boundary.
//!
//! An *escape* is a way to stay alive: go straight for some distance, which may be none, and then
//! circle as tightly as possible. Bumpers let a head do whatever leaves it an escape, and otherwise
//! make the nearest move that does. Following an escape is always such a move, so a head that has
//! one keeps one. The straight part is what lets a snake through a gate too narrow to turn in.
//! No circle lasts near a shrinking boundary, so there an escape may begin with a turn inward.
//!
//! They only steer. A snake that has no room left, as when the field has closed, still dies.
//!
//! They remember nothing from tick to tick, so a client that has a head predicts them exactly.

use super::motion::Manoeuvre;
use crate::arena::{Angle, Capsule, Field, Head, Point, Rules, Terrain, UNIT};

/// The gap that an escape leaves between the head's rim and any hazard. It covers rounding, and the
/// wider circle of a snake that grows meanwhile.
const MARGIN: i32 = 12 * UNIT;
/// The longest straight part of an escape, beyond the width of its circle.
const MAX_PASSAGE: i32 = 480 * UNIT;
/// The distance between the places at which the straight part is tested.
const PROBE_SPACING: i32 = 24 * UNIT;
/// For how many of its circles an escape should stay inside a shrinking boundary.
const SHRINK_LOOKAHEAD_LAPS: i32 = 2;
/// The directions, from that of the field's middle, to which an escape from a shrinking boundary may
/// turn first. The slanting ones lead past a rock.
const INWARD_DEGREES: [i32; 3] = [0, 50, -50];
/// The signs of a clockwise turn and of an anticlockwise one.
const SIDES: [i32; 2] = [1, -1];
/// How often the range between a safe turn and an unsafe one is halved. Without that, a head would
/// zigzag along a wall.
const REFINEMENTS: usize = 5;

/// What bumpers keep a head from in one tick: the boundary of these rules, and their terrain.
#[derive(Clone, Copy)]
pub struct Hazards<'a> {
    pub rules: &'a Rules,
    pub terrain: &'a Terrain,
    /// How far into the round that tick is.
    pub elapsed_ticks: i32,
}

impl Head {
    /// Moves by one tick like [`Head::advance`], but lets its bumpers steer if they are on.
    /// `steer` stays what its player holds.
    pub fn advance_among(&mut self, hazards: Hazards) -> Option<Point> {
        if self.bumpers.is_on() {
            self.advance_by(Lookout::new(*self, hazards).choose())
        } else {
            self.advance()
        }
    }
}

/// The gaps that an escape leaves. More is better, and the first field decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Leeway {
    /// The near-term gap, up to half of [`MARGIN`]. No gain in the long term is worth less of it.
    vital: i32,
    /// The smaller of the two gaps, up to [`MARGIN`].
    overall: i32,
}

impl Leeway {
    const SAFE: Leeway = Leeway {
        vital: MARGIN / 2,
        overall: MARGIN,
    };
    const NONE: Leeway = Leeway {
        vital: i32::MIN,
        overall: i32::MIN,
    };

    /// `near_term` is the gap to the hazards as the head comes to them, and `long_term` that to a
    /// shrinking boundary after the head has circled for a while.
    fn new(near_term: i32, long_term: i32) -> Leeway {
        Leeway {
            vital: near_term.min(MARGIN / 2),
            overall: near_term.min(long_term).min(MARGIN),
        }
    }
}

/// Where the straight part of an escape begins.
#[derive(Clone, Copy)]
struct EscapeStart {
    head: Head,
    /// How long it takes to get there, and the smallest gap on the way.
    ticks: i32,
    gap: i32,
}

/// Judges the moves that one head can make in one tick.
struct Lookout<'a> {
    head: Head,
    hazards: Hazards<'a>,
    /// The terrain that an escape could touch.
    capsules: Vec<Capsule>,
}

impl Lookout<'_> {
    fn new(head: Head, hazards: Hazards) -> Lookout {
        // A turn before the straight part and a circle after it, with slack for this tick's move.
        let reach = longest_straight(&head) + 4 * (outer_radius(&head) + PROBE_SPACING);
        let mut capsules = Vec::new();
        hazards.terrain.find_within(reach, head.at, &mut capsules);
        Lookout {
            head,
            hazards,
            capsules,
        }
    }

    /// The safe move that is nearest to the player's, or else the least unsafe one.
    fn choose(&self) -> Manoeuvre {
        let wanted = self.head.wanted_manoeuvre();
        if self.leeway_after(wanted) == Leeway::SAFE {
            return wanted;
        }

        let turn_rate = self.head.size_stats().turn_rate;
        let mut turns = [0, turn_rate, -turn_rate];
        turns.sort_by_key(|turn| (turn - wanted.turn).abs());
        // Turning comes before giving up a boost.
        let boosts: &[bool] = if wanted.boost {
            &[true, false]
        } else {
            &[false]
        };

        let mut best = wanted;
        let mut best_leeway = Leeway::NONE;
        for &boost in boosts {
            for turn in turns {
                let manoeuvre = Manoeuvre { turn, boost };
                let leeway = self.leeway_after(manoeuvre);
                if leeway == Leeway::SAFE {
                    return self.refine(manoeuvre, wanted.turn);
                }
                if leeway > best_leeway {
                    best = manoeuvre;
                    best_leeway = leeway;
                }
            }
        }
        best
    }

    /// Takes a safe move as near to `wanted_turn` as it stays safe.
    fn refine(&self, mut safe: Manoeuvre, mut wanted_turn: i32) -> Manoeuvre {
        for _ in 0..REFINEMENTS {
            let turn = (safe.turn + wanted_turn) / 2;
            if self.leeway_after(Manoeuvre { turn, ..safe }) == Leeway::SAFE {
                safe.turn = turn;
            } else {
                wanted_turn = turn;
            }
        }
        safe
    }

    /// The leeway of the best escape that the head has after this move.
    fn leeway_after(&self, manoeuvre: Manoeuvre) -> Leeway {
        let mut head = self.head;
        head.advance_by(manoeuvre);

        let straight_on = EscapeStart {
            head,
            ticks: 0,
            gap: MARGIN,
        };
        let mut best = self.improve(Leeway::NONE, straight_on);
        if self.hazards.rules.shrink.is_none() {
            return best;
        }
        for degrees in INWARD_DEGREES {
            for side in SIDES {
                if best < Leeway::SAFE
                    && let Some(start) = self.turn_inward(head, side, degrees)
                {
                    best = self.improve(best, start);
                }
            }
        }
        best
    }

    /// Turns to this side until the head points `degrees` off the field's middle. `None` if that is
    /// the long way round.
    fn turn_inward(&self, head: Head, side: i32, degrees: i32) -> Option<EscapeStart> {
        let centre = pivot(&head, side);
        let facing = (Point::ZERO - centre)
            .angle()
            .turned(Angle::degrees(degrees));
        let turn = (side * head.facing.turn_to(facing)).rem_euclid(Angle::TURN);
        if turn > Angle::HALF_TURN + Angle::QUARTER_TURN {
            return None;
        }

        let turned = Head { facing, ..head };
        let at = head.at + centre - pivot(&turned, side);
        let ticks = turn / head.size_stats().turn_rate;
        Some(EscapeStart {
            head: Head { at, ..turned },
            ticks,
            gap: self.gap(centre, outer_radius(&head), ticks),
        })
    }

    /// The better of `best` and the leeway of the best escape from `start`.
    fn improve(&self, mut best: Leeway, start: EscapeStart) -> Leeway {
        let head = start.head;
        let stats = head.size_stats();
        let circling_ticks = SHRINK_LOOKAHEAD_LAPS * Angle::TURN / stats.turn_rate;
        let outer_radius = outer_radius(&head);

        // The probes keep their places on the ground while the head goes straight over them.
        let first_probe = PROBE_SPACING - head.at.along(head.facing).rem_euclid(PROBE_SPACING);
        let probes = (first_probe..longest_straight(&head)).step_by(PROBE_SPACING as usize);

        let mut gap_so_far = start.gap;
        for distance in std::iter::once(0).chain(probes) {
            let at = head.ahead(distance);
            let ticks = start.ticks + distance / stats.cruise_speed;
            gap_so_far = gap_so_far.min(self.gap(at, stats.radius, ticks));
            if Leeway::new(gap_so_far, MARGIN) <= best {
                break;
            }
            for side in SIDES {
                let pivot = pivot(&Head { at, ..head }, side);
                let near_term = gap_so_far.min(self.gap(pivot, outer_radius, ticks));
                let long_term = self.gap_to_boundary(pivot, outer_radius, ticks + circling_ticks);
                best = best.max(Leeway::new(near_term, long_term));
            }
        }
        best
    }

    /// The gap between a disc and the nearest hazard in `ticks`, up to [`MARGIN`].
    fn gap(&self, centre: Point, radius: i32, ticks: i32) -> i32 {
        let mut gap = self.gap_to_boundary(centre, radius, ticks);
        for capsule in &self.capsules {
            if capsule.touches(centre, radius + MARGIN) {
                gap = gap.min(capsule.gap_to(centre) - radius);
            }
        }
        gap
    }

    fn gap_to_boundary(&self, centre: Point, radius: i32, ticks: i32) -> i32 {
        let elapsed_ticks = self.hazards.elapsed_ticks.saturating_add(ticks);
        let boundary = Field::radius_at(self.hazards.rules, elapsed_ticks);
        (boundary - centre.length() - radius).min(MARGIN)
    }
}

/// The radius of a circle that the head can stay inside. One that stops boosting spirals inward,
/// and one that is slowed will not stay so.
fn circle_radius(head: &Head) -> i32 {
    let stats = head.size_stats();
    head.speed.max(stats.cruise_speed) * Angle::RADIAN / stats.turn_rate
}

/// The radius of the disc that a circling head sweeps.
fn outer_radius(head: &Head) -> i32 {
    circle_radius(head) + head.radius()
}

/// The centre of the head's circle to this side.
fn pivot(head: &Head, side: i32) -> Point {
    // A head turns before it moves, so its path is a polygon that leans in by half a turn.
    let lean = head.size_stats().turn_rate / 2;
    let direction = head.facing.turned(side * (Angle::QUARTER_TURN + lean));
    head.at + direction.offset(circle_radius(head))
}

fn longest_straight(head: &Head) -> i32 {
    MAX_PASSAGE + 2 * outer_radius(head)
}
