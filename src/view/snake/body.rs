//! The outline of a snake's body: a spline, and a width that tapers to a rounded tail.

use super::spline::BodySpline;
use glam::Vec2;
use wide::f32x4;

/// The length of the body's drawing.
const TILE_LENGTH_RADII: f32 = 8.0;

/// The body narrows over this share of its length, up to a limit.
const TAPER_LENGTH_SHARE: f32 = 0.6;
const MAX_TAPER_LENGTH_RADII: f32 = 9.0;
/// The share of the full width that the taper takes away.
const TAPER_WIDTH_SHARE: f32 = 0.64;

/// The length of the rounded end of the tail.
const TIP_LENGTH_RADII: f32 = 0.8;

/// The outline of a snake's body. Lengths are in units, and distances count from the head.
pub struct BodyShape {
    pub spline: BodySpline,
    pub length: f32,
    /// Half the body's width where it does not taper.
    pub radius: f32,
}

impl BodyShape {
    /// The place on the centre line at this distance.
    pub fn place_at(&self, distance: f32) -> Vec2 {
        self.spline.sample(distance).at
    }

    pub fn tile_length(&self) -> f32 {
        TILE_LENGTH_RADII * self.radius
    }

    pub fn tip_length(&self) -> f32 {
        TIP_LENGTH_RADII * self.radius
    }

    /// The shares of its full width that the body has at these distances.
    #[inline(always)]
    pub fn width_shares(&self, distances: f32x4) -> f32x4 {
        let to_end = (self.length - distances).fast_max(f32x4::ZERO);

        // The taper is a parabola, which meets the full width with no corner.
        let taper_length =
            (TAPER_LENGTH_SHARE * self.length).min(MAX_TAPER_LENGTH_RADII * self.radius);
        let into_taper = (to_end * taper_length.recip()).fast_min(f32x4::ONE);
        let taper = (1.0 - TAPER_WIDTH_SHARE) + TAPER_WIDTH_SHARE * into_taper * (2.0 - into_taper);

        // The tip is a quarter of an ellipse.
        let into_tip = (to_end * self.tip_length().recip()).fast_min(f32x4::ONE);
        let tip = (into_tip * (2.0 - into_tip)).sqrt();

        taper * tip
    }
}
