//! Arithmetic on four pixels at once.

use crate::draw::{Blend, Color};
use wide::bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

/// How many pixels side by side are worked on at once.
pub const GROUP_PIXELS: usize = 4;

/// A colour as `0xAARRGGBB`, which is the order that windows keep their pixels in.
pub type Pixel = u32;

pub fn to_pixel(color: Color) -> Pixel {
    let [red, green, blue, alpha] = color.0;
    Pixel::from_be_bytes([alpha, red, green, blue])
}

pub fn to_color(pixel: Pixel) -> Color {
    let [alpha, red, green, blue] = pixel.to_be_bytes();
    Color([red, green, blue, alpha])
}

/// The columns of the group that starts at `first`.
#[inline(always)]
pub fn group_columns(first: i32) -> i32x4 {
    i32x4::splat(first) + i32x4::from_array([0, 1, 2, 3])
}

/// Four pixels whose channels are widened to 16 bits, so that there is room to multiply them.
#[derive(Clone, Copy)]
pub struct PixelGroup {
    red_blue: u16x8,
    alpha_green: u16x8,
}

/// For each pixel of a group, a fraction from 0 to 256, in both halves of its 32 bits.
#[derive(Clone, Copy, Default)]
pub struct Weights(u16x8);

impl Weights {
    #[inline(always)]
    pub fn new(fractions: u32x4) -> Weights {
        Weights(cast(fractions | fractions << 16))
    }

    /// Zero for the pixels whose bits in `mask` are clear.
    #[inline(always)]
    fn masked(self, mask: u32x4) -> Weights {
        Weights(self.0 & cast::<_, u16x8>(mask))
    }
}

impl PixelGroup {
    #[inline(always)]
    pub fn new(pixels: u32x4) -> PixelGroup {
        let pairs: u16x8 = cast(pixels);
        PixelGroup {
            red_blue: pairs & u16x8::splat(0xff),
            alpha_green: pairs >> 8,
        }
    }

    /// Each channel is from 0 to 255.
    #[inline(always)]
    pub fn from_channels([red, green, blue, alpha]: [u32x4; 4]) -> PixelGroup {
        PixelGroup {
            red_blue: cast(red << 16 | blue),
            alpha_green: cast(alpha << 16 | green),
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> u32x4 {
        cast(self.red_blue | self.alpha_green << 8)
    }

    #[inline(always)]
    fn opacity(self) -> Weights {
        let alpha = cast::<_, u32x4>(self.alpha_green) >> 16;
        // This takes 255 to 256, so that an opaque pixel hides all of what is under it.
        Weights::new(alpha + (alpha >> 7))
    }

    /// These pixels with `color` drawn on those whose bits in `coverage` are set.
    #[inline(always)]
    pub fn blended(self, color: PixelGroup, blend: Blend, coverage: u32x4) -> PixelGroup {
        let opacity = color.opacity().masked(coverage);
        match blend {
            // What replaces is opaque, so the two give the same.
            Blend::Over | Blend::Replace => self.mix(color, opacity),
            Blend::Add => self.brighten(color, opacity),
        }
    }

    /// Interpolates from these pixels, at a weight of 0, to `other`, at 256.
    #[inline(always)]
    pub fn mix(self, other: PixelGroup, weights: Weights) -> PixelGroup {
        // The difference may wrap around, but the sum is in range again.
        let mix = |from: u16x8, to: u16x8| rounded((from << 8) + (to - from) * weights.0);
        self.combine(other, mix)
    }

    /// The product of two colours, as when one tints a drawing in the other.
    #[inline(always)]
    pub fn times(self, tint: PixelGroup) -> PixelGroup {
        self.combine(tint, |color, tint| (color * (tint + u16x8::ONE)) >> 8)
    }

    /// Adds light, up to white.
    #[inline(always)]
    fn brighten(self, light: PixelGroup, weights: Weights) -> PixelGroup {
        let add =
            |under: u16x8, light: u16x8| rounded((light * weights.0).saturating_add(under << 8));
        self.combine(light, add)
    }

    #[inline(always)]
    fn combine(self, other: PixelGroup, operation: impl Fn(u16x8, u16x8) -> u16x8) -> PixelGroup {
        PixelGroup {
            red_blue: operation(self.red_blue, other.red_blue),
            alpha_green: operation(self.alpha_green, other.alpha_green),
        }
    }
}

/// From 256ths to the nearest whole number, or to 255 if that is less.
#[inline(always)]
fn rounded(value: u16x8) -> u16x8 {
    value.saturating_add(u16x8::splat(128)) >> 8
}
