//! A texture in memory, and its bilinear filtering.

use super::pixel_group::{GROUP_PIXELS, Pixel, PixelGroup, Weights, to_pixel};
use crate::draw::{Color, Image};
use glam::{UVec2, Vec2};
use wide::bytemuck::cast;
use wide::{f32x4, i16x8, u32x4, u64x2};

/// A place in a texture is given in this fraction of a texel.
pub const SUBTEXELS: f32 = 256.0;

/// Rows of texels from the top down. It is less than 32,768 texels each way.
pub struct SoftwareTexture {
    size: UVec2,
    /// A row and a group more than the size, so that every texel has neighbours to be read.
    texels: Vec<Pixel>,
}

impl SoftwareTexture {
    /// A transparent texture.
    pub fn new(size: UVec2) -> SoftwareTexture {
        let size = size.max(UVec2::ONE);
        SoftwareTexture {
            size,
            texels: vec![0; size.x as usize * (size.y as usize + 1) + GROUP_PIXELS],
        }
    }

    /// A texture of these rows, whose alpha means nothing.
    pub fn opaque<'a>(size: UVec2, rows: impl Iterator<Item = &'a [Pixel]>) -> SoftwareTexture {
        let mut texture = SoftwareTexture::new(size);
        for (row, source) in texture.texels.chunks_mut(size.x as usize).zip(rows) {
            for (texel, pixel) in row.iter_mut().zip(source) {
                *texel = pixel | to_pixel(Color::BLACK);
            }
        }
        texture
    }

    /// Copies an image in, with its top left corner at the texel `corner`.
    pub fn paint(&mut self, corner: UVec2, image: &Image) {
        let (colors, _) = image.pixels.as_chunks();
        let source_rows = colors.chunks(image.size.x.max(1) as usize);
        let rows = self.texels.chunks_mut(self.size.x as usize);

        for (row, source_row) in rows.skip(corner.y as usize).zip(source_rows) {
            for (texel, &color) in row.iter_mut().skip(corner.x as usize).zip(source_row) {
                *texel = to_pixel(Color(color));
            }
        }
    }

    /// A texture coordinate as a place: in subtexels from the centre of the first texel.
    pub fn place_of(&self, uv: Vec2) -> Vec2 {
        (uv * self.size.as_vec2() - 0.5) * SUBTEXELS
    }

    pub fn sampler(&self) -> Sampler<'_> {
        let last = (self.size - 1).as_vec2() * SUBTEXELS;
        Sampler {
            texels: &self.texels,
            width: self.size.x as usize,
            last_x: f32x4::splat(last.x),
            last_y: f32x4::splat(last.y),
            index_steps: cast(u32x4::splat(self.size.x << 16 | 1)),
        }
    }
}

/// What reading a texture needs, worked out once for many pixels.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    texels: &'a [Pixel],
    width: usize,
    /// The place of the last texel.
    last_x: f32x4,
    last_y: f32x4,
    /// How far an index moves for a column and for a row, in turn.
    index_steps: i16x8,
}

/// For each of four places, the square of texels around it, and where it is in that square.
#[derive(Default)]
pub struct TexelAddresses {
    top_lefts: [i32; 4],
    across: Weights,
    down: Weights,
}

impl Sampler<'_> {
    /// Beyond the texture's edge is what is on it.
    #[inline(always)]
    pub fn addresses(&self, x: f32x4, y: f32x4) -> TexelAddresses {
        let x = whole_number_up_to(x, self.last_x);
        let y = whole_number_up_to(y, self.last_y);
        let columns_and_rows: i16x8 = cast(x >> 8 | (y >> 8) << 16);
        let fraction = u32x4::splat(0xff);
        TexelAddresses {
            top_lefts: columns_and_rows.dot(self.index_steps).to_array(),
            across: Weights::new(x & fraction),
            down: Weights::new(y & fraction),
        }
    }

    #[inline(always)]
    pub fn sample(&self, addresses: &TexelAddresses) -> PixelGroup {
        let [a, b, c, d] = addresses.top_lefts;
        let [a, b, c, d] = [
            self.square(a),
            self.square(b),
            self.square(c),
            self.square(d),
        ];

        let upper = mix_pairs([a.upper, b.upper, c.upper, d.upper], addresses.across);
        let lower = mix_pairs([a.lower, b.lower, c.lower, d.lower], addresses.across);
        upper.mix(lower, addresses.down)
    }

    /// The row of texels that is at or above the first of `y`, and how far that is toward the next.
    #[inline(always)]
    pub fn row_above(&self, y: f32x4) -> (u32, Weights) {
        let [y, ..] = whole_number_up_to(y, self.last_y).to_array();
        (y >> 8, Weights::new(u32x4::splat(y & 0xff)))
    }

    /// Four places on one row of texels.
    #[inline(always)]
    pub fn sample_row(&self, x: f32x4, row: u32) -> PixelGroup {
        let addresses = self.addresses(x, f32x4::splat(row as f32 * SUBTEXELS));
        let pairs = addresses.top_lefts.map(|left| self.square(left).upper);
        mix_pairs(pairs, addresses.across)
    }

    #[inline(always)]
    fn square(&self, top_left: i32) -> TexelSquare {
        let start = top_left as u32 as usize;
        let texels = &self.texels[start..start + self.width + 2];
        TexelSquare {
            upper: cast([texels[0], texels[1]]),
            lower: cast([texels[self.width], texels[self.width + 1]]),
        }
    }
}

/// Two rows of two texels.
struct TexelSquare {
    upper: u64,
    lower: u64,
}

/// Interpolates within each of four pairs of texels.
#[inline(always)]
fn mix_pairs([a, b, c, d]: [u64; 4], weights: Weights) -> PixelGroup {
    let a_and_c: u32x4 = cast(u64x2::from_array([a, c]));
    let b_and_d: u32x4 = cast(u64x2::from_array([b, d]));
    let a_and_b: u64x2 = cast(a_and_c.interleave_low(b_and_d));
    let c_and_d: u64x2 = cast(a_and_c.interleave_high(b_and_d));

    let lefts = PixelGroup::new(cast(a_and_b.interleave_low(c_and_d)));
    let rights = PixelGroup::new(cast(a_and_b.interleave_high(c_and_d)));
    lefts.mix(rights, weights)
}

/// The nearest whole numbers from 0 to `max`. What is not a number becomes 0.
#[inline(always)]
pub fn whole_number_up_to(value: f32x4, max: f32x4) -> u32x4 {
    let positive = value & value.simd_gt(f32x4::ZERO);
    positive.fast_min(max).fast_round_int().cast_unsigned()
}
