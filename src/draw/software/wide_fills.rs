//! Shortcuts for the two kinds of triangle that cover most of a frame: panels of one colour, and the
//! upright sprites of the ground and the light. Neither needs fragments.

use super::band::{Band, BatchFill};
use super::pixel_group::{GROUP_PIXELS, PixelGroup};
use super::shading::{TextureMapping, Tint};
use super::triangle::{Span, Triangle};
use crate::draw::Blend;
use wide::{f32x4, i32x4, u32x4};

impl Band<'_> {
    pub fn fill_flat(&mut self, triangle: &Triangle, color: PixelGroup, fill: &BatchFill) {
        triangle.visit_spans(self.bounds_within(fill.bounds), |span| {
            self.fill_span(&span, fill.blend, |_| color);
        });
    }

    /// Each row of pixels lies between the same two rows of texels, which are mixed once.
    pub fn fill_upright(
        &mut self,
        triangle: &Triangle,
        tint: &Tint,
        mapping: &TextureMapping,
        fill: &BatchFill,
    ) {
        let origin = triangle.origin();
        let mut storage = Vec::new();
        triangle.visit_spans(self.bounds_within(fill.bounds), |span| {
            if span.left >= span.right {
                return;
            }
            let y = f32x4::splat(span.row as f32 - origin.y);
            let ends = i32x4::from_array([span.left, span.right, span.left, span.right]);
            let ends = ends.round_float() - origin.x;
            let row = mapping.sampler.row(
                mapping.across.at(ends, y),
                mapping.down.at(ends, y),
                &mut storage,
            );
            self.fill_span(&span, fill.blend, |columns| {
                let x = columns.round_float() - origin.x;
                row.sample(mapping.across.at(x, y)).times(tint.at(x, y))
            });
        });
    }

    #[inline(always)]
    fn fill_span(&mut self, span: &Span, blend: Blend, color_at: impl Fn(i32x4) -> PixelGroup) {
        if span.left >= span.right {
            return;
        }
        let start = (span.row - self.top) as usize * self.stride + span.left as usize;
        let group_count = ((span.right - span.left) as usize).div_ceil(GROUP_PIXELS);
        let (groups, _) = self.pixels[start..].as_chunks_mut::<GROUP_PIXELS>();

        let mut columns = i32x4::splat(span.left) + i32x4::from_array([0, 1, 2, 3]);
        for target in groups.iter_mut().take(group_count) {
            let coverage = columns.simd_lt(i32x4::splat(span.right)).cast_unsigned();
            let under = PixelGroup::new(u32x4::from_array(*target));
            *target = under
                .blended(color_at(columns), blend, coverage)
                .pixels()
                .to_array();
            columns += i32x4::splat(GROUP_PIXELS as i32);
        }
    }
}
