//! One frame as triangles, in as few batches as their order allows.

use super::{Color, Rect, Sprite, TextureId};
use glam::Vec2;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In pixels.
    pub at: Vec2,
    pub color: Color,
    pub uv: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    #[default]
    Over,
    /// Light.
    Add,
    /// Covers what is below and does not smooth, which is the cheapest without a GPU.
    Opaque,
}

/// One draw call. Its indices count from its own first vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub texture: Option<TextureId>,
    pub blend: Blend,
    /// In pixels.
    pub clip: Option<Rect>,
    pub vertices: Range<usize>,
    pub indices: Range<usize>,
}

/// Takes places in points, which are `scale` pixels each.
#[derive(Clone, Default, PartialEq)]
pub struct DrawList {
    pub background: Color,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    pub scale: f32,
    /// These apply to whatever is added next.
    pub offset: Vec2,
    pub opacity: f32,
    pub blend: Blend,
    pub clip: Option<Rect>,
}

impl DrawList {
    pub fn begin(&mut self, scale: f32) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        (self.scale, self.offset, self.opacity, self.blend, self.clip) =
            (scale, Vec2::ZERO, 1.0, Blend::Over, None);
    }

    /// Adds rows of `N` points, each a place, a texture coordinate and a colour, and joins each row to the next.
    pub fn strip<const N: usize>(
        &mut self,
        texture: Option<TextureId>,
        rows: impl IntoIterator<Item = [(Vec2, Vec2, Color); N]>,
    ) {
        let clip = self.clip.map(|clip| Rect {
            min: (clip.min + self.offset) * self.scale,
            max: (clip.max + self.offset) * self.scale,
        });
        if self
            .batches
            .last()
            .is_none_or(|last| (last.texture, last.blend, last.clip) != (texture, self.blend, clip))
        {
            let (vertices, indices) = (self.vertices.len(), self.indices.len());
            self.batches.push(Batch {
                texture,
                blend: self.blend,
                clip,
                vertices: vertices..vertices,
                indices: indices..indices,
            });
        }
        let Some(batch) = self.batches.last_mut() else {
            return;
        };
        for (number, row) in rows.into_iter().enumerate() {
            let first = (self.vertices.len() - batch.vertices.start) as u32;
            let faded = |color: Color| {
                if self.opacity < 1.0 {
                    color.faded(self.opacity)
                } else {
                    color
                }
            };
            self.vertices.extend(row.map(|(at, uv, color)| Vertex {
                at: (at + self.offset) * self.scale,
                color: faded(color),
                uv,
            }));
            if number > 0 {
                for here in first..first + N as u32 - 1 {
                    let above = here - N as u32;
                    self.indices
                        .extend([above, above + 1, here + 1, above, here + 1, here]);
                }
            }
        }
        (batch.vertices.end, batch.indices.end) = (self.vertices.len(), self.indices.len());
    }

    /// Joins the batches from `first` on that share a texture. For things whose order does not matter.
    pub fn regroup_from(&mut self, first: usize) {
        let mut loose = self.batches.split_off(first);
        let Some((first_vertex, first_index)) = loose
            .first()
            .map(|batch| (batch.vertices.start, batch.indices.start))
        else {
            return;
        };
        let (vertices, indices) = (
            self.vertices.split_off(first_vertex),
            self.indices.split_off(first_index),
        );
        loose.sort_by_key(|batch| batch.texture);
        for group in loose.chunk_by(|one, other| {
            (one.texture, one.blend, one.clip) == (other.texture, other.blend, other.clip)
        }) {
            let start = (self.vertices.len(), self.indices.len());
            for batch in group {
                let shift = (self.vertices.len() - start.0) as u32;
                self.indices.extend(
                    indices[batch.indices.start - first_index..][..batch.indices.len()]
                        .iter()
                        .map(|index| index + shift),
                );
                self.vertices.extend(
                    &vertices[batch.vertices.start - first_vertex..][..batch.vertices.len()],
                );
            }
            self.batches.push(Batch {
                vertices: start.0..self.vertices.len(),
                indices: start.1..self.indices.len(),
                ..group[0]
            });
        }
    }

    pub fn sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        self.quad(sprite, area.corners(), tint);
    }

    /// `along` is the unit vector that the sprite's right side points to.
    pub fn turned_sprite(
        &mut self,
        sprite: Sprite,
        centre: Vec2,
        size: Vec2,
        along: Vec2,
        tint: Color,
    ) {
        self.quad(
            sprite,
            Rect::around(Vec2::ZERO, size)
                .corners()
                .map(|corner| centre + along.rotate(corner)),
            tint,
        );
    }

    fn quad(&mut self, sprite: Sprite, corners: [Vec2; 4], tint: Color) {
        let uv = sprite.area.corners();
        self.strip(
            Some(sprite.texture),
            [[0, 1], [3, 2]].map(|row| row.map(|corner| (corners[corner], uv[corner], tint))),
        );
    }
}
