//! Fixed-point directions, with a sine table that is the same on every platform.
//!
//! An [`Angle`] is a direction. An amount of turning is a signed `i32` on the same scale of
//! 65,536ths of a turn, positive for clockwise.

use serde::{Deserialize, Serialize};

/// A direction in 65,536ths of a turn, clockwise from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(pub u16);

impl Angle {
    pub const TURN: i32 = 1 << 16;
    pub const HALF_TURN: i32 = Angle::TURN / 2;
    pub const QUARTER_TURN: i32 = Angle::TURN / 4;
    pub const RADIAN: i32 = 10_430;

    /// The amount of turning in this many degrees.
    pub const fn degrees(degrees: i32) -> i32 {
        degrees * Angle::TURN / 360
    }

    /// This direction turned clockwise by `amount`.
    pub fn turned(self, amount: i32) -> Angle {
        Angle(self.0.wrapping_add(amount as u16))
    }

    /// The shorter of the two turns that lead to `target`.
    pub fn turn_to(self, target: Angle) -> i32 {
        i32::from(target.0.wrapping_sub(self.0) as i16)
    }

    /// This direction turned toward `target` by no more than `max_turn`.
    pub fn toward(self, target: Angle, max_turn: i32) -> Angle {
        self.turned(self.turn_to(target).clamp(-max_turn, max_turn))
    }

    /// The sine, with [`SINE_BITS`] fractional bits.
    pub(in crate::arena) fn sin(self) -> i64 {
        i64::from(SINES[usize::from(self.0) / ANGLES_PER_SINE])
    }

    /// The cosine, with [`SINE_BITS`] fractional bits.
    pub(in crate::arena) fn cos(self) -> i64 {
        self.turned(Angle::QUARTER_TURN).sin()
    }
}

/// A direction that a player or an NPC can ask for: one of 256, so that it is sent as a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading(pub u8);

const ANGLES_PER_HEADING: u16 = 256;

impl From<Angle> for Heading {
    /// Rounds to the nearest heading.
    fn from(angle: Angle) -> Heading {
        let rounded = angle.0.wrapping_add(ANGLES_PER_HEADING / 2);
        Heading((rounded / ANGLES_PER_HEADING) as u8)
    }
}

impl From<Heading> for Angle {
    fn from(heading: Heading) -> Angle {
        Angle(u16::from(heading.0) * ANGLES_PER_HEADING)
    }
}

/// The number of fractional bits in a sine or cosine.
pub const SINE_BITS: u32 = 14;
const SINE_COUNT: usize = 4096;
const ANGLES_PER_SINE: usize = Angle::TURN as usize / SINE_COUNT;

/// The sines of one full turn.
static SINES: [i16; SINE_COUNT] = {
    let mut table = [0; SINE_COUNT];
    let mut index = 0;
    while index < SINE_COUNT {
        let radians = index as f64 * std::f64::consts::TAU / SINE_COUNT as f64;
        table[index] = (taylor_sine(radians) * (1 << SINE_BITS) as f64).round() as i16;
        index += 1;
    }
    table
};

/// Sums the sine's Taylor series, because `f64::sin` differs between platforms.
const fn taylor_sine(x: f64) -> f64 {
    let mut sum = 0.0;
    let mut term = x;
    let mut power = 1.0;
    while power < 40.0 {
        sum += term;
        term *= -x * x / ((power + 1.0) * (power + 2.0));
        power += 2.0;
    }
    sum
}
