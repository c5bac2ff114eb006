//! The numbers behind a snake's size: how food becomes length, and how length sets width, speed,
//! turning and view.

use crate::arena::{Angle, Area, Effect, Effects, Point, TICKS_PER_SECOND, UNIT, ViewShape};

/// The distance between two neighbouring segments of a body.
pub const SEGMENT_SPACING: i32 = 24 * UNIT;
/// The length of a player's new snake.
pub const START_SEGMENTS: u16 = 10;
/// The length of a snake with no mass. It cannot pay for boost or venom, and a hit takes nothing.
pub const MIN_SEGMENTS: u16 = 7;
pub const MAX_SEGMENTS: u16 = 1000;
/// The top speed of a boosting snake of any size.
pub const BOOST_SPEED: i32 = per_tick(437);
/// The furthest that a head is from its newest segment, with a margin for rounding.
pub const MAX_NECK_LENGTH: i32 = SEGMENT_SPACING + SEGMENT_SPACING / 8;

/// Converts a speed in units per second to subunits per tick.
pub const fn per_tick(units_per_second: i32) -> i32 {
    units_per_second * UNIT / TICKS_PER_SECOND
}

/// The mass of a snake of this length: the food that it takes to grow there from
/// [`MIN_SEGMENTS`]. Each segment takes more than the one before.
pub fn mass_of(segments: u16) -> u32 {
    let grown = u32::from(segments.saturating_sub(MIN_SEGMENTS));
    5 * grown + (grown * grown).div_ceil(20)
}

/// The length of a snake of this mass: the inverse of [`mass_of`], rounded down.
pub fn segments_of(mass: u32) -> u16 {
    // Solves mass = 5·grown + grown²/20.
    let grown = (2500 + 20 * u64::from(mass)).isqrt() - 50;
    (u64::from(MIN_SEGMENTS) + grown).min(MAX_SEGMENTS.into()) as u16
}

/// The properties of a snake that follow from its length.
#[derive(Clone, Copy, Debug)]
pub struct SizeStats {
    /// The radius of the head and of each segment.
    pub radius: i32,
    /// The speed without boost.
    pub cruise_speed: i32,
    /// The most that the head turns in one tick.
    pub turn_rate: i32,
    /// The camera's scale, in pixels per 1,000 units, in a 1280×720 window.
    pub zoom: i32,
}

impl SizeStats {
    /// How far a player may zoom out, as a percentage of the default view.
    pub const ZOOM_OUT_PERCENT: i32 = 115;
    /// How far a player with a scope sees, as a percentage of the view without one.
    pub const SCOPE_PERCENT: i32 = 150;

    pub fn of(segments: u16) -> SizeStats {
        STATS_BY_LENGTH[usize::from(segments).min(FULL_SIZE_SEGMENTS)]
    }

    /// The radius of the tightest circle at cruising speed.
    pub fn turning_radius(self) -> i32 {
        self.cruise_speed * Angle::RADIAN / self.turn_rate
    }

    /// The most that a view of this shape shows around `centre`, whatever the window's size.
    pub fn view(self, centre: Point, effects: Effects, shape: ViewShape) -> Area {
        let mut percent = SizeStats::ZOOM_OUT_PERCENT;
        if effects.has(Effect::Scope) {
            percent = percent * SizeStats::SCOPE_PERCENT / 100;
        }
        let to_units = |pixels| pixels * 1000 * percent / 100 / self.zoom;
        let (width, height) = shape.size();
        let half_size = Point::units(to_units(width / 2), to_units(height / 2));
        Area {
            min: centre - half_size,
            max: centre + half_size,
        }
    }
}

/// The chosen values for one length. Lengths between two rows are interpolated.
struct SizeRow {
    segments: i32,
    units_per_second: i32,
    milliradians_per_second: i32,
    zoom: i32,
}

const SIZE_ROWS: [SizeRow; 4] = [
    SizeRow {
        segments: 2,
        units_per_second: 181,
        milliradians_per_second: 4100,
        zoom: 1160,
    },
    SizeRow {
        segments: 100,
        units_per_second: 192,
        milliradians_per_second: 3200,
        zoom: 800,
    },
    SizeRow {
        segments: 300,
        units_per_second: 216,
        milliradians_per_second: 1600,
        zoom: 700,
    },
    SizeRow {
        segments: 532,
        units_per_second: 243,
        milliradians_per_second: 1100,
        zoom: 620,
    },
];

/// Beyond this length a snake only gets longer: its stats no longer change.
const FULL_SIZE_SEGMENTS: usize = SIZE_ROWS[SIZE_ROWS.len() - 1].segments as usize;
/// The width of a snake as short as the first row.
const BASE_WIDTH: i32 = 29 * UNIT;
/// A snake widens by [`BASE_WIDTH`] for each this many segments.
const SEGMENTS_PER_BASE_WIDTH: i32 = 106;

/// Computed at compile time, because every snake looks up its stats several times a tick.
static STATS_BY_LENGTH: [SizeStats; FULL_SIZE_SEGMENTS + 1] = {
    let shortest = SIZE_ROWS[0].segments;
    let mut table = [interpolate_stats(shortest); FULL_SIZE_SEGMENTS + 1];
    let mut segments = shortest as usize;
    while segments <= FULL_SIZE_SEGMENTS {
        table[segments] = interpolate_stats(segments as i32);
        segments += 1;
    }
    table
};

const fn interpolate_stats(segments: i32) -> SizeStats {
    let mut row = 1;
    while SIZE_ROWS[row].segments < segments {
        row += 1;
    }
    let low = &SIZE_ROWS[row - 1];
    let high = &SIZE_ROWS[row];
    let part = segments - low.segments;
    let whole = high.segments - low.segments;

    let steps_per_second = lerp(
        low.units_per_second * UNIT,
        high.units_per_second * UNIT,
        part,
        whole,
    );
    let milliradians_per_second = lerp(
        low.milliradians_per_second,
        high.milliradians_per_second,
        part,
        whole,
    );
    let grown = segments - SIZE_ROWS[0].segments;
    let width = BASE_WIDTH + BASE_WIDTH * grown / SEGMENTS_PER_BASE_WIDTH;

    SizeStats {
        radius: width / 2,
        cruise_speed: steps_per_second / TICKS_PER_SECOND,
        turn_rate: milliradians_per_second * Angle::RADIAN / 1000 / TICKS_PER_SECOND,
        zoom: lerp(low.zoom, high.zoom, part, whole),
    }
}

/// The value `part / whole` of the way from `from` to `to`.
const fn lerp(from: i32, to: i32, part: i32, whole: i32) -> i32 {
    from + (to - from) * part / whole
}
