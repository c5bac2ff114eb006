//! How a snake's size sets its width, speed, turning and view, and how food becomes size.

use super::{Angle, Area, Point, TICKS_PER_SECOND, UNIT};

pub const SEGMENT_SPACING: i32 = 24 * UNIT;
pub const START_SEGMENTS: u16 = 10;
/// Boost and venom stop working here, and venom takes no more.
pub const MIN_SEGMENTS: u16 = 7;
pub const MAX_SEGMENTS: u16 = 1000;
pub const BOOST_SPEED: i32 = per_tick(437);

const FULL_WIDTH_SEGMENTS: usize = 532;

pub const fn per_tick(units_a_second: i32) -> i32 {
    units_a_second * UNIT / TICKS_PER_SECOND
}

/// What follows from a snake's length.
#[derive(Clone, Copy, Debug)]
pub struct SizeStats {
    pub radius: i32,
    /// Steps a tick, without boost.
    pub cruise_speed: i32,
    /// Angle steps a tick.
    pub turn_rate: i32,
    /// Thousandths of a pixel for each unit, in a 1280×720 window.
    pub zoom: i32,
}

impl SizeStats {
    /// How much further than the usual zoom a player may see, in percent.
    pub const ZOOM_OUT_PERCENT: i32 = 115;
    pub const SCOPE_PERCENT: i32 = 150;

    pub fn of(segments: u16) -> SizeStats {
        BUILDS[usize::from(segments).min(FULL_WIDTH_SEGMENTS)]
    }

    /// The radius of the tightest circle at cruising speed.
    pub fn turning_radius(self) -> i32 {
        self.cruise_speed * Angle::RADIAN / self.turn_rate
    }

    /// The most that any window shows around `centre`, whatever its shape.
    pub fn view(self, centre: Point, scoped: bool) -> Area {
        let percent = SizeStats::ZOOM_OUT_PERCENT
            * if scoped {
                SizeStats::SCOPE_PERCENT
            } else {
                100
            }
            / 100;
        let half = Point::units(6400 * percent / self.zoom, 3600 * percent / self.zoom);
        Area {
            min: centre - half,
            max: centre + half,
        }
    }
}

/// Segments, units a second, milliradians a second and zoom. Sizes in between are interpolated.
const ROWS: [[i32; 4]; 4] = [
    [2, 181, 4100, 1160],
    [100, 192, 3200, 800],
    [300, 216, 1600, 700],
    [532, 243, 1100, 620],
];

static BUILDS: [SizeStats; FULL_WIDTH_SEGMENTS + 1] = {
    const fn interpolate(segments: i32, column: usize, precision: i32) -> i32 {
        let mut row = 1;
        while ROWS[row][0] < segments {
            row += 1;
        }
        let (low, high) = (ROWS[row - 1], ROWS[row]);
        low[column] * precision
            + (high[column] - low[column]) * precision * (segments - low[0]) / (high[0] - low[0])
    }

    let mut builds = [SizeStats {
        radius: 0,
        cruise_speed: 0,
        turn_rate: 0,
        zoom: 0,
    }; FULL_WIDTH_SEGMENTS + 1];
    let mut index = 0;
    while index < builds.len() {
        let segments = if index < 2 { 2 } else { index as i32 };
        builds[index] = SizeStats {
            radius: 29 * UNIT * (106 + segments - 2) / 106 / 2,
            cruise_speed: interpolate(segments, 1, UNIT) / TICKS_PER_SECOND,
            turn_rate: interpolate(segments, 2, 1) * Angle::RADIAN / 1000 / TICKS_PER_SECOND,
            zoom: interpolate(segments, 3, 1),
        };
        index += 1;
    }
    builds
};

/// The food that a body of this length holds. Each segment takes more than the one before.
pub fn mass_of(segments: u16) -> u32 {
    let grown = u32::from(segments.saturating_sub(MIN_SEGMENTS));
    5 * grown + (grown * grown).div_ceil(20)
}

/// The length that `mass` pays for.
pub fn segments_of(mass: u32) -> u16 {
    let grown = (2500 + 20 * u64::from(mass)).isqrt() - 50;
    (u64::from(MIN_SEGMENTS) + grown).min(MAX_SEGMENTS.into()) as u16
}
