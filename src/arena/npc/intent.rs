//! What a brain wants to do, before it checks whether that is safe, and the two ways of wanting to
//! get away.

use super::Surroundings;
use crate::arena::{Angle, Field, Head, Item, Point, UNIT};

/// A snake flees from a head that comes toward it within this range.
const FLEE_RANGE: i32 = 210 * UNIT;
/// The directions around a head are divided into sectors, one for each bit of a `u16`.
const SECTOR_COUNT: u32 = u16::BITS;
const SECTOR_ANGLE: i32 = Angle::TURN / SECTOR_COUNT as i32;
/// A snake is being encircled when it sees this many segments, in this many sectors.
const MIN_ENCIRCLING_SEGMENTS: usize = 16;
const MIN_BLOCKED_SECTORS: u32 = 11;

/// What a brain would do if nothing were in the way.
#[derive(Clone, Copy)]
pub struct Intent {
    pub direction: Angle,
    pub boost: bool,
    pub attack: bool,
    /// Whether it is after a snake. Only then does the brain's aim matter.
    pub is_hunting: bool,
}

impl Intent {
    /// Cruise in a direction.
    pub fn along(direction: Angle) -> Intent {
        Intent {
            direction,
            boost: false,
            attack: false,
            is_hunting: false,
        }
    }

    /// Cruise toward a point.
    pub fn toward(head: &Head, destination: Point) -> Intent {
        Intent::along((destination - head.at).angle())
    }

    /// Cruise along the way to a point that a wall hides. `None` if none does, or there is no way.
    pub fn round_walls(head: &Head, destination: Point, field: &Field) -> Option<Intent> {
        let waypoint = field.terrain.way_round(head.at, destination)?;
        Some(Intent::toward(head, waypoint))
    }

    /// Cruise toward a point, round any wall in between.
    pub fn making_for(head: &Head, destination: Point, field: &Field) -> Intent {
        Intent::round_walls(head, destination, field).unwrap_or(Intent::toward(head, destination))
    }

    /// Whether an NPC with this intent should use `item` now.
    pub fn calls_for(&self, item: Item, is_crash_imminent: bool) -> bool {
        match item {
            Item::Feast | Item::Scope => true,
            Item::Magnet => !self.is_hunting,
            Item::Haste => self.boost,
            Item::Ghost => is_crash_imminent,
            Item::Fang => self.attack,
        }
    }
}

/// Turns away from a near head that is coming closer, and boosts if that head does.
pub fn flee(head: &Head, surroundings: &Surroundings) -> Option<Intent> {
    let mut other_heads = surroundings.rivals.iter().map(|rival| &rival.head);
    let threat = other_heads.find(|other| is_closing_in(other, head))?;
    Some(Intent {
        boost: threat.is_boosting(),
        ..Intent::along((head.at - threat.at).angle())
    })
}

fn is_closing_in(other: &Head, head: &Head) -> bool {
    other.at.is_within(FLEE_RANGE, head.at) && (head.at - other.at).along(other.facing) > 0
}

/// Boosts through the middle of the widest gap, when bodies block most directions but not all.
pub fn escape_encirclement(surroundings: &Surroundings) -> Option<Intent> {
    if surroundings.bodies.len() < MIN_ENCIRCLING_SEGMENTS {
        return None;
    }

    let mut blocked_sectors: u16 = 0;
    let is_closed_in = surroundings.bodies.any(|segment| {
        let bearing = segment.offset.angle();
        blocked_sectors |= 1 << (i32::from(bearing.0) / SECTOR_ANGLE);
        blocked_sectors == u16::MAX
    });
    if is_closed_in || blocked_sectors.count_ones() < MIN_BLOCKED_SECTORS {
        return None;
    }

    let gap_width_from = |sector| blocked_sectors.rotate_right(sector).trailing_zeros();
    let gap_start = (0..SECTOR_COUNT).max_by_key(|&sector| gap_width_from(sector))?;
    let gap_width = gap_width_from(gap_start);
    let gap_middle = SECTOR_ANGLE * gap_start as i32 + SECTOR_ANGLE * gap_width as i32 / 2;
    Some(Intent {
        boost: true,
        ..Intent::along(Angle(0).turned(gap_middle))
    })
}
