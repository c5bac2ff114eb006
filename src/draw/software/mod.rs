//! Draws a [`DrawList`] on the processor: for clips, and for a window that has no GPU.
//!
//! Software OpenGL is made for any scene in three dimensions. This knows that the game has only flat
//! triangles and colours of 8 bits, and fills them about twice as fast.
//!
//! 1. The frame is cut into *bands* of rows, each small enough to stay in a core's cache, and each
//!    triangle is noted in the bands that it touches.
//! 2. A few threads take one [`band`] after another, and draw its triangles in order.
//! 3. A [`triangle`] is walked row by row, and each row's span is filled a [`pixel_group`] at a time.
//!    [`wide_fills`] has shortcuts for the largest.

mod band;
mod pixel_group;
mod shading;
#[cfg(test)]
mod tests;
mod texture;
mod triangle;
mod wide_fills;

use super::{Batch, DrawList, Image, TextureChange, TextureId, Vertex};
use band::{Band, BatchFill};
use glam::{IVec2, UVec2, Vec2};
use pixel_group::{GROUP_PIXELS, Pixel, to_color, to_pixel};
use std::collections::HashMap;
use std::sync::Mutex;
use std::{mem, thread};
use texture::SoftwareTexture;
use triangle::{PixelBounds, Triangle};
use wide::bytemuck::cast_slice;

const BAND_ROWS: usize = 48;

/// What a GPU does with textures and triangles, done in memory.
pub struct SoftwareRenderer {
    textures: HashMap<TextureId, SoftwareTexture>,
    threads: usize,
    frame: SoftwareFrame,
    /// Kept so that its storage is used again.
    layer_frame: SoftwareFrame,
    /// For each band, the triangles that touch it, from back to front.
    bins: Vec<Vec<BinnedTriangle>>,
}

/// A drawn frame. Its pixels' alpha means nothing.
#[derive(Default)]
pub struct SoftwareFrame {
    size: UVec2,
    pixels: Vec<Pixel>,
}

#[derive(Clone, Copy)]
struct BinnedTriangle {
    batch: usize,
    /// Indices into the list's vertices.
    corners: [u32; 3],
}

impl BinnedTriangle {
    #[inline]
    fn vertices(&self, list: &DrawList) -> [Vertex; 3] {
        self.corners.map(|corner| list.vertices[corner as usize])
    }
}

impl SoftwareRenderer {
    /// `threads` counts the caller's own.
    pub fn new(threads: usize) -> SoftwareRenderer {
        SoftwareRenderer {
            textures: HashMap::new(),
            threads,
            frame: SoftwareFrame::default(),
            layer_frame: SoftwareFrame::default(),
            bins: Vec::new(),
        }
    }

    pub fn change_textures(&mut self, changes: Vec<TextureChange>) {
        for change in changes {
            match change {
                TextureChange::Create(id, size) => {
                    self.textures.insert(id, SoftwareTexture::new(size));
                }
                TextureChange::Paint(id, corner, image) => {
                    if let Some(texture) = self.textures.get_mut(&id) {
                        texture.paint(corner, &image);
                    }
                }
                TextureChange::Free(id) => {
                    self.textures.remove(&id);
                }
            }
        }
    }

    pub fn render(&mut self, list: &DrawList, size: UVec2) -> &SoftwareFrame {
        let mut frame = mem::take(&mut self.layer_frame);
        for layer in &list.layers {
            self.fill(&layer.list, layer.size, &mut frame);
            let texture = SoftwareTexture::opaque(layer.size, frame.rows());
            self.textures.insert(layer.texture, texture);
        }
        self.layer_frame = frame;

        let mut frame = mem::take(&mut self.frame);
        self.fill(list, size, &mut frame);
        self.frame = frame;
        &self.frame
    }

    fn fill(&mut self, list: &DrawList, size: UVec2, frame: &mut SoftwareFrame) {
        frame.resize(size);
        let fills: Vec<_> = list
            .batches
            .iter()
            .map(|batch| fill_of(batch, &self.textures, size))
            .collect();
        self.bins
            .resize((size.y as usize).div_ceil(BAND_ROWS), Vec::new());
        sort_into_bins(list, &fills, &mut self.bins);

        let queue = Mutex::new(frame.bands().zip(&self.bins));
        let take_next = || queue.lock().ok()?.next();
        let draw_bands = || {
            while let Some((band, bin)) = take_next() {
                draw_band(band, bin, list, &fills);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If a thread cannot be had, the others do its share.
                let _ = thread::Builder::new()
                    .name("fill".into())
                    .spawn_scoped(scope, draw_bands);
            }
            draw_bands();
        });
    }
}

impl SoftwareFrame {
    /// Rows of `0xAARRGGBB`, each [`SoftwareFrame::pitch`] bytes after the last.
    pub fn bytes(&self) -> &[u8] {
        cast_slice(&self.pixels)
    }

    pub fn pitch(&self) -> usize {
        self.stride() * size_of::<Pixel>()
    }

    /// An opaque copy.
    pub fn to_image(&self) -> Image {
        let pixels = self.rows().flatten().flat_map(|&pixel| {
            let [red, green, blue, _] = to_color(pixel).0;
            [red, green, blue, u8::MAX]
        });
        Image {
            size: self.size,
            pixels: pixels.collect(),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        let rows = self.pixels.chunks(self.stride());
        rows.map(|row| &row[..self.size.x as usize])
    }

    /// Each row has room after it for a group that starts at its last pixel.
    fn stride(&self) -> usize {
        self.size.x as usize + GROUP_PIXELS
    }

    fn resize(&mut self, size: UVec2) {
        self.size = size;
        self.pixels.resize(self.stride() * size.y as usize, 0);
    }

    fn bands(&mut self) -> impl Iterator<Item = Band<'_>> {
        let stride = self.stride();
        let tops = (0..).step_by(BAND_ROWS);
        let chunks = self.pixels.chunks_mut(BAND_ROWS * stride);
        chunks.zip(tops).map(move |(pixels, top)| Band {
            pixels,
            stride,
            top,
        })
    }
}

/// `None` if the batch's texture is missing.
fn fill_of<'a>(
    batch: &Batch,
    textures: &'a HashMap<TextureId, SoftwareTexture>,
    frame_size: UVec2,
) -> Option<BatchFill<'a>> {
    let whole = PixelBounds {
        min: IVec2::ZERO,
        max: frame_size.as_ivec2(),
    };
    let in_frame = |corner: Vec2| corner.round().as_ivec2().clamp(whole.min, whole.max);
    let texture = match batch.texture {
        Some(id) => Some(textures.get(&id)?),
        None => None,
    };
    Some(BatchFill {
        texture,
        blend: batch.blend,
        bounds: batch.clip.map_or(whole, |clip| PixelBounds {
            min: in_frame(clip.min),
            max: in_frame(clip.max),
        }),
    })
}

fn sort_into_bins(list: &DrawList, fills: &[Option<BatchFill>], bins: &mut [Vec<BinnedTriangle>]) {
    for bin in &mut *bins {
        bin.clear();
    }

    for (index, (batch, fill)) in list.batches.iter().zip(fills).enumerate() {
        let Some(fill) = fill else {
            continue;
        };
        let first_vertex = batch.vertices.start as u32;
        for triangle in list.indices[batch.indices.clone()].as_chunks::<3>().0 {
            let corners = triangle.map(|corner| first_vertex + corner);
            let places = corners.map(|corner| list.vertices[corner as usize].at);
            if !(places[0] + places[1] + places[2]).is_finite() {
                continue;
            }
            let Some(rows) = Triangle::new(places).rows_within(fill.bounds) else {
                continue;
            };
            for bin in &mut bins[rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS)] {
                bin.push(BinnedTriangle {
                    batch: index,
                    corners,
                });
            }
        }
    }
}

fn draw_band(mut band: Band, bin: &[BinnedTriangle], list: &DrawList, fills: &[Option<BatchFill>]) {
    band.pixels.fill(to_pixel(list.background));
    for triangles in bin.chunk_by(|one, next| one.batch == next.batch) {
        if let Some(fill) = &fills[triangles[0].batch] {
            band.draw_batch(
                fill,
                triangles.iter().map(|triangle| triangle.vertices(list)),
            );
        }
    }
}
