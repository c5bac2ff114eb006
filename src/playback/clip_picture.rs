//! The picture that stands for a clip in a list: its first frame.

use crate::draw::Image;
use anyhow::Context;
use glam::{UVec2, uvec2};
use std::fs::File;
use std::path::Path;

/// Half of a clip's size, so that hundreds fit in memory.
const SIZE_PIXELS: UVec2 = uvec2(280, 158);

/// Reads a GIF's first frame, and scales it to a small picture. It waits for the disk.
pub fn read_clip_picture(path: &Path) -> anyhow::Result<Image> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(path)?)?;
    let frame = decoder.read_next_frame()?.context("it has no picture")?;
    let size = uvec2(frame.width.into(), frame.height.into());
    let (pixels, _) = frame.buffer.as_chunks::<{ Image::BYTES_PER_PIXEL }>();

    let mut picture = Image::blank(SIZE_PIXELS);
    let (targets, _) = picture.pixels.as_chunks_mut::<{ Image::BYTES_PER_PIXEL }>();
    for (index, target) in (0..).zip(targets) {
        let at = uvec2(index % SIZE_PIXELS.x, index / SIZE_PIXELS.x);
        // The mean of four samples.
        for quarter in [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE] {
            let from = (2 * at + quarter) * size / (2 * SIZE_PIXELS);
            let sample = pixels.get((from.y * size.x + from.x) as usize);
            for (sum, channel) in target.iter_mut().zip(sample.into_iter().flatten()) {
                *sum += channel / 4;
            }
        }
    }
    Ok(picture)
}
