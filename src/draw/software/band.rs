//! Fills triangles into a band of a frame's rows.
//!
//! As in a GPU, a triangle is cut into *fragments*, which are then textured, and then blended.
//! Each of the three is a short loop over many fragments. A processor overlaps the rounds of such a
//! loop, which it cannot do if one round is all the work for a pixel.

use super::pixel_group::{GROUP_PIXELS, Pixel, PixelGroup, group_columns};
use super::shading::{TextureMapping, Tint};
use super::texture::{SoftwareTexture, TexelAddresses};
use super::triangle::{PixelBounds, Triangle};
use crate::draw::{Blend, Vertex};
use wide::{f32x4, i32x4, u32x4};

/// So few stay in the processor's nearest cache.
const MAX_WAITING_FRAGMENTS: usize = 64;
/// A narrower sprite gains nothing by the shortcut for stretched ones.
const MIN_WIDE_PIXELS: f32 = 48.0;

/// What the triangles of one batch are filled with, and where they may be.
pub struct BatchFill<'a> {
    pub texture: Option<&'a SoftwareTexture>,
    pub blend: Blend,
    pub bounds: PixelBounds,
}

/// Some whole rows of a frame.
pub struct Band<'a> {
    pub pixels: &'a mut [Pixel],
    /// The pixels from the start of one row to the next. A group that starts in a row ends in it.
    pub stride: usize,
    /// The frame's number for the band's first row.
    pub top: i32,
}

/// One triangle's part of a group of pixels.
struct Fragment {
    /// The index of the first pixel in the band.
    start: usize,
    /// All ones for each pixel that the triangle covers, and zero for the others.
    coverage: u32x4,
    color: PixelGroup,
    texels: TexelAddresses,
}

impl Band<'_> {
    pub fn draw_batch(&mut self, fill: &BatchFill, triangles: impl Iterator<Item = [Vertex; 3]>) {
        let mut fragments = Vec::with_capacity(MAX_WAITING_FRAGMENTS);
        for corners in triangles {
            self.cut_into_fragments(corners, fill, &mut fragments);
        }
        self.finish(&mut fragments, fill);
    }

    fn cut_into_fragments(
        &mut self,
        corners: [Vertex; 3],
        fill: &BatchFill,
        fragments: &mut Vec<Fragment>,
    ) {
        let [a, b, c] = corners;
        let triangle = Triangle::new([a.at, b.at, c.at]);
        let origin = triangle.origin();
        let tint = Tint::new(&triangle, corners);
        let mapping = fill
            .texture
            .map(|texture| TextureMapping::new(&triangle, corners, texture));

        // The fragments that wait lie under this triangle, so a shortcut finishes them first.
        match (&tint, &mapping) {
            (Tint::Even(color), None) => {
                self.finish(fragments, fill);
                return self.fill_flat(&triangle, *color, fill);
            }
            (Tint::Even(color), Some(mapping))
                if triangle.width() >= MIN_WIDE_PIXELS && mapping.is_stretched_upright() =>
            {
                self.finish(fragments, fill);
                return self.fill_stretched(&triangle, *color, mapping, fill);
            }
            _ => {}
        }

        triangle.visit_spans(self.bounds_within(fill.bounds), |span| {
            let row_start = (span.row - self.top) as usize * self.stride;
            let y = f32x4::splat(span.row as f32 - origin.y);

            let mut first_column = span.left;
            while first_column < span.right {
                if fragments.len() == MAX_WAITING_FRAGMENTS {
                    self.finish(fragments, fill);
                }
                let columns = group_columns(first_column);
                let x = columns.round_float() - origin.x;
                fragments.push(Fragment {
                    start: row_start + first_column as usize,
                    coverage: columns.simd_lt(i32x4::splat(span.right)).cast_unsigned(),
                    color: tint.at(x, y),
                    texels: mapping
                        .as_ref()
                        .map_or_else(TexelAddresses::default, |mapping| mapping.at(x, y)),
                });
                first_column += GROUP_PIXELS as i32;
            }
        });
    }

    /// Textures the fragments, blends them into the band, and empties their list.
    #[inline(never)]
    fn finish(&mut self, fragments: &mut Vec<Fragment>, fill: &BatchFill) {
        if let Some(texture) = fill.texture {
            let sampler = texture.sampler();
            for fragment in fragments.iter_mut() {
                fragment.color = sampler.sample(&fragment.texels).times(fragment.color);
            }
        }

        for fragment in fragments.iter() {
            let Some(target) = self.pixels[fragment.start..].first_chunk_mut() else {
                continue;
            };
            let under = PixelGroup::new(u32x4::from_array(*target));
            let blended = under.blended(fragment.color, fill.blend, fragment.coverage);
            *target = blended.pixels().to_array();
        }
        fragments.clear();
    }

    /// The part of `bounds` that is in this band.
    pub fn bounds_within(&self, mut bounds: PixelBounds) -> PixelBounds {
        let rows = (self.pixels.len() / self.stride) as i32;
        bounds.min.y = bounds.min.y.max(self.top);
        bounds.max.y = bounds.max.y.min(self.top + rows);
        bounds
    }
}
