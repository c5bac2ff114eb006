//! Shortcuts for two kinds of triangle that cover much of a frame: panels of one colour, and a small
//! picture that is stretched, such as the light. Neither needs fragments.

use super::band::{Band, BatchFill};
use super::pixel_group::{GROUP_PIXELS, PixelGroup, group_columns};
use super::shading::TextureMapping;
use super::triangle::{Span, Triangle};
use crate::draw::Blend;
use std::mem;
use wide::{f32x4, i32x4, u32x4};

impl Band<'_> {
    pub fn fill_flat(&mut self, triangle: &Triangle, color: PixelGroup, fill: &BatchFill) {
        triangle.visit_spans(self.bounds_within(fill.bounds), |span| {
            self.fill_span(&span, fill.blend, |_| color);
        });
    }

    /// Several rows of pixels lie between the same two rows of texels, so each of those is stretched
    /// across only once, and a pixel is one mix of the two.
    pub fn fill_stretched(
        &mut self,
        triangle: &Triangle,
        tint: PixelGroup,
        mapping: &TextureMapping,
        fill: &BatchFill,
    ) {
        let bounds = self.bounds_within(fill.bounds);
        let (mut left, mut right) = (i32::MAX, 0);
        triangle.visit_spans(bounds, |span| {
            if span.left < span.right {
                left = left.min(first_of_group(span.left));
                right = right.max(span.right);
            }
        });

        let origin = triangle.origin();
        let stretch = |texel_row: u32, stretched: &mut Vec<PixelGroup>| {
            stretched.clear();
            stretched.extend((left..right).step_by(GROUP_PIXELS).map(|first| {
                let x = group_columns(first).round_float() - origin.x;
                let across = mapping.across.at(x, f32x4::ZERO);
                mapping.sampler.sample_row(across, texel_row).times(tint)
            }));
        };

        let (mut upper, mut lower) = (Vec::new(), Vec::new());
        let mut upper_row = None;
        triangle.visit_spans(bounds, |span| {
            let y = f32x4::splat(span.row as f32 - origin.y);
            let (row, weights) = mapping.sampler.row_above(mapping.down.at(f32x4::ZERO, y));
            if upper_row.replace(row) != Some(row) {
                if lower.is_empty() {
                    stretch(row, &mut lower);
                }
                // The texture is stretched, so the row is never more than one on from the last.
                mem::swap(&mut upper, &mut lower);
                stretch(row + 1, &mut lower);
            }
            self.fill_span(&span, fill.blend, |first| {
                let group = (first - left) as usize / GROUP_PIXELS;
                upper[group].mix(lower[group], weights)
            });
        });
    }

    /// `color_at` is given the first column of each group.
    #[inline(always)]
    fn fill_span(&mut self, span: &Span, blend: Blend, color_at: impl Fn(i32) -> PixelGroup) {
        if span.left >= span.right {
            return;
        }
        let left = first_of_group(span.left);
        let start = (span.row - self.top) as usize * self.stride + left as usize;
        let (groups, _) = self.pixels[start..].as_chunks_mut::<GROUP_PIXELS>();

        for (target, first) in groups
            .iter_mut()
            .zip((left..span.right).step_by(GROUP_PIXELS))
        {
            let columns = group_columns(first);
            let coverage = columns.simd_gt(i32x4::splat(span.left - 1))
                & columns.simd_lt(i32x4::splat(span.right));
            let under = PixelGroup::new(u32x4::from_array(*target));
            *target = under
                .blended(color_at(first), blend, coverage.cast_unsigned())
                .pixels()
                .to_array();
        }
    }
}

/// Groups start at whole multiples of their size here, so that those of all rows line up.
fn first_of_group(column: i32) -> i32 {
    column - column % GROUP_PIXELS as i32
}
