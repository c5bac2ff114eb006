//! One frame as triangles, in as few batches as their order allows.
//!
//! Everything that is drawn goes through [`DrawList::strip`]. Sprites are built on it here, and
//! untextured shapes in `shapes`.

use super::{Color, Rect, Sprite, TextureId};
use glam::{UVec2, Vec2};
use std::ops::Range;

/// The corners of a quad, numbered clockwise from the top left, as the two rows of a strip.
pub(super) const QUAD_ROWS: [[usize; 2]; 2] = [[0, 1], [3, 2]];

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// The position. It is given to a draw list in points, and kept there in pixels.
    pub at: Vec2,
    pub color: Color,
    /// The texture coordinate, from 0 to 1.
    pub uv: Vec2,
}

impl Vertex {
    /// A vertex of a shape with no texture.
    pub fn plain(at: Vec2, color: Color) -> Vertex {
        Vertex {
            at,
            color,
            uv: Vec2::ZERO,
        }
    }
}

/// How a triangle is combined with what is already drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// Ordinary alpha blending.
    #[default]
    Over,
    /// Additive blending, for light.
    Add,
    /// No blending, for what is opaque. A GPU then need not read what is under it.
    Replace,
}

/// One draw call: a run of triangles with the same texture, blend mode and clip rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub texture: Option<TextureId>,
    pub blend: Blend,
    /// The clip rectangle, in pixels.
    pub clip: Option<Rect>,
    /// Its part of [`DrawList::vertices`].
    pub vertices: Range<usize>,
    /// Its part of [`DrawList::indices`]. Each index counts from the batch's own first vertex.
    pub indices: Range<usize>,
}

impl Batch {
    fn can_merge_with(&self, other: &Batch) -> bool {
        self.texture == other.texture && self.blend == other.blend && self.clip == other.clip
    }
}

/// The triangles of one frame, from back to front. It takes points and stores pixels.
#[derive(Clone, Default, PartialEq)]
pub struct DrawList {
    /// The colour that the window is cleared to.
    pub background: Color,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    /// What must be drawn into textures first, in this order.
    pub layers: Vec<DrawLayer>,
    /// Pixels per point.
    pub scale: f32,
    /// How far whatever is added next is moved.
    pub offset: Vec2,
    /// The opacity of whatever is added next, from 0 to 1.
    pub opacity: f32,
    /// The blend mode of whatever is added next.
    pub blend: Blend,
    /// The rectangle that whatever is added next is clipped to, before `offset` moves both.
    pub clip: Option<Rect>,
    /// The part of the window that nothing added next may leave, however it is moved.
    pub viewport: Option<Rect>,
}

/// A part of a frame that is drawn into a texture of its own. [`DrawList::layer`] makes one.
#[derive(Clone, PartialEq)]
pub struct DrawLayer {
    pub texture: TextureId,
    /// In pixels.
    pub size: UVec2,
    pub list: DrawList,
}

impl DrawList {
    /// Empties the list for a new frame of `scale` pixels per point, and keeps its allocations.
    pub fn begin(&mut self, scale: f32) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        self.layers.clear();
        self.scale = scale;
        self.offset = Vec2::ZERO;
        self.opacity = 1.0;
        self.blend = Blend::Over;
        self.clip = None;
        self.viewport = None;
    }

    /// The batches so far, with those of the layers.
    pub fn draw_calls(&self) -> usize {
        let in_layers = self.layers.iter().map(|layer| layer.list.batches.len());
        self.batches.len() + in_layers.sum::<usize>()
    }

    /// The indices of those of a batch's triangles whose bounds reach into `area`, which is in pixels.
    #[cfg(not(web))]
    pub fn triangles_touching(&self, batch: &Batch, area: Rect) -> impl Iterator<Item = [u32; 3]> {
        let vertices = &self.vertices[batch.vertices.clone()];
        let (triangles, _) = self.indices[batch.indices.clone()].as_chunks();
        triangles.iter().copied().filter(move |triangle| {
            let [a, b, c] = triangle.map(|index| vertices[index as usize].at);
            let bounds = Rect {
                min: a.min(b).min(c),
                max: a.max(b).max(c),
            };
            bounds.overlaps(area)
        })
    }

    /// Adds a mesh made of rows of `N` vertices, and joins each row to the next with triangles.
    #[inline(always)]
    pub fn strip<const N: usize>(
        &mut self,
        texture: Option<TextureId>,
        rows: impl IntoIterator<Item = [Vertex; N]>,
    ) {
        let first_index = self.open_batch(texture);
        let first_vertex = self.vertices.len();
        let DrawList {
            offset,
            scale,
            opacity,
            ..
        } = *self;
        for row in rows {
            for vertex in &row {
                self.vertices.push(Vertex {
                    at: (vertex.at + offset) * scale,
                    color: with_opacity(vertex.color, opacity),
                    uv: vertex.uv,
                });
            }
        }
        let row_count = (self.vertices.len() - first_vertex) / N;

        // Two triangles fill each cell between a row and the one above.
        let row_length = N as u32;
        for row in 1..row_count as u32 {
            let row_start = first_index + row * row_length;
            for here in row_start..row_start + row_length - 1 {
                let above = here - row_length;
                self.indices.extend_from_slice(&[
                    above,
                    above + 1,
                    here + 1,
                    above,
                    here + 1,
                    here,
                ]);
            }
        }

        if let Some(batch) = self.batches.last_mut() {
            batch.vertices.end = self.vertices.len();
            batch.indices.end = self.indices.len();
        }
    }

    /// Draws a sprite stretched over `area`, with its colours multiplied by `tint`.
    pub fn sprite(&mut self, sprite: Sprite, area: Rect, tint: Color) {
        self.quad(sprite, area.corners(), tint);
    }

    /// Draws a sprite rotated about its centre, so that its x axis is the unit vector `direction`.
    pub fn rotated_sprite(
        &mut self,
        sprite: Sprite,
        centre: Vec2,
        size: Vec2,
        direction: Vec2,
        tint: Color,
    ) {
        let upright = Rect::around(Vec2::ZERO, size).corners();
        let corners = upright.map(|corner| centre + direction.rotate(corner));
        self.quad(sprite, corners, tint);
    }

    /// Sorts the batches from `first_batch` on by texture, and merges those that it can.
    ///
    /// This saves draw calls, for things whose order does not matter.
    pub fn regroup_from(&mut self, first_batch: usize) {
        let mut batches = self.batches.split_off(first_batch);
        let Some(first) = batches.first() else {
            return;
        };
        let first_vertex = first.vertices.start;
        let first_index = first.indices.start;
        let old_vertices = self.vertices.split_off(first_vertex);
        let old_indices = self.indices.split_off(first_index);

        batches.sort_by_key(|batch| batch.texture);
        for group in batches.chunk_by(Batch::can_merge_with) {
            let vertices_start = self.vertices.len();
            let indices_start = self.indices.len();
            for batch in group {
                let vertices = &old_vertices[shifted_down(&batch.vertices, first_vertex)];
                let indices = &old_indices[shifted_down(&batch.indices, first_index)];
                let base = (self.vertices.len() - vertices_start) as u32;
                self.indices
                    .extend(indices.iter().map(|index| index + base));
                self.vertices.extend(vertices);
            }
            self.batches.push(Batch {
                vertices: vertices_start..self.vertices.len(),
                indices: indices_start..self.indices.len(),
                ..group[0]
            });
        }
    }

    /// Starts a new batch, unless the last one has this texture and the current blend and clip.
    /// Returns the index that the next vertex has in that batch.
    #[inline(always)]
    fn open_batch(&mut self, texture: Option<TextureId>) -> u32 {
        let moved_clip = self.clip.map(|clip| clip.moved(self.offset));
        let clip = match (moved_clip, self.viewport) {
            (Some(clip), Some(viewport)) => Some(clip.intersection(viewport)),
            (clip, viewport) => clip.or(viewport),
        };
        let clip = clip.map(|clip| Rect {
            min: clip.min * self.scale,
            max: clip.max * self.scale,
        });
        let batch = Batch {
            texture,
            blend: match self.blend {
                Blend::Replace if self.opacity < 1.0 => Blend::Over,
                blend => blend,
            },
            clip,
            vertices: self.vertices.len()..self.vertices.len(),
            indices: self.indices.len()..self.indices.len(),
        };
        match self.batches.last() {
            Some(last) if last.can_merge_with(&batch) => last.vertices.len() as u32,
            _ => {
                self.batches.push(batch);
                0
            }
        }
    }

    /// Draws a sprite between four corners, which go clockwise from its top left.
    fn quad(&mut self, sprite: Sprite, corners: [Vec2; 4], tint: Color) {
        let uvs = sprite.area.corners();
        let rows = QUAD_ROWS.iter().map(|&[left, right]| {
            let vertex_at = |corner: usize| Vertex {
                at: corners[corner],
                color: tint,
                uv: uvs[corner],
            };
            [vertex_at(left), vertex_at(right)]
        });
        self.strip(Some(sprite.texture), rows);
    }
}

/// [`Color::faded`], without its arithmetic in the usual case of full opacity.
#[inline]
fn with_opacity(color: Color, opacity: f32) -> Color {
    if opacity < 1.0 {
        color.faded(opacity)
    } else {
        color
    }
}

fn shifted_down(range: &Range<usize>, amount: usize) -> Range<usize> {
    range.start - amount..range.end - amount
}
