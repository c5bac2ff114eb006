//! The picture that a colour font has for an emoji.

use super::bitmap::GlyphBitmap;
use glam::{UVec2, Vec2, uvec2, vec2};
use png::{ColorType, Decoder, Transformations};
use std::io::Cursor;
use ttf_parser::{Face, GlyphId, RasterImageFormat};

/// Of the sizes that a font has, the first from this on is taken.
const WANTED_EM_PIXELS: u16 = 96;
/// A damaged font can ask for a picture of any size.
const MAX_SIDE_PIXELS: u32 = 512;
const MAX_SIDE_EMS: f32 = 4.0;

/// A glyph that its font has as a PNG file.
#[derive(Debug, PartialEq)]
pub struct EmojiPicture {
    file: Vec<u8>,
    /// The top left corner, from the left end of the baseline, with y pointing down.
    corner_ems: Vec2,
    size_ems: Vec2,
}

impl EmojiPicture {
    pub fn read(face: &Face, glyph: GlyphId) -> Option<EmojiPicture> {
        let image = face.glyph_raster_image(glyph, WANTED_EM_PIXELS)?;
        let em = f32::from(image.pixels_per_em);
        let size_ems = vec2(image.width.into(), image.height.into()) / em;
        let corner_ems = vec2(
            f32::from(image.x) / em,
            -f32::from(image.y) / em - size_ems.y,
        );
        let is_plausible = size_ems.max(corner_ems.abs()).max_element() <= MAX_SIDE_EMS;
        (image.format == RasterImageFormat::PNG && is_plausible).then(|| EmojiPicture {
            file: image.data.to_vec(),
            corner_ems,
            size_ems,
        })
    }

    /// The picture at a font size of `em_pixels`. Each pixel is the average of those that it covers.
    pub fn scaled(&self, em_pixels: f32) -> Option<GlyphBitmap> {
        let (source_size, source) = self.decode()?;
        let size = (self.size_ems * em_pixels).round().as_uvec2();
        let mut bitmap = GlyphBitmap {
            corner: (self.corner_ems * em_pixels).round().as_ivec2(),
            width: size.x as usize,
            coverage: Vec::new(),
            colors: Vec::new(),
        };

        for pixel in pixels_between(UVec2::ZERO, size) {
            let start = pixel * source_size / size;
            let end = ((pixel + 1) * source_size / size).max(start + 1);
            // A transparent pixel's colour is arbitrary, so each counts by its opacity.
            let (mut sums, mut opacity) = ([0; 3], 0);
            for at in pixels_between(start, end) {
                let [color @ .., alpha] = source[(at.y * source_size.x + at.x) as usize];
                opacity += u64::from(alpha);
                for (sum, channel) in sums.iter_mut().zip(color) {
                    *sum += u64::from(channel) * u64::from(alpha);
                }
            }
            let area = u64::from((end - start).element_product());
            bitmap.coverage.push((opacity / area) as u8);
            bitmap
                .colors
                .push(sums.map(|sum| (sum / opacity.max(1)) as u8));
        }
        Some(bitmap)
    }

    fn decode(&self) -> Option<(UVec2, Vec<[u8; 4]>)> {
        let mut decoder = Decoder::new(Cursor::new(&self.file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let size = UVec2::from(reader.info().size());
        if size.max_element() > MAX_SIDE_PIXELS {
            return None;
        }
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let pixels = match frame.color_type {
            ColorType::Rgba => bytes.as_chunks().0.to_vec(),
            _ => Vec::from_iter(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&[grey, alpha]| [grey, grey, grey, alpha]),
            ),
        };
        Some((size, pixels))
    }
}

/// Row by row.
fn pixels_between(start: UVec2, end: UVec2) -> impl Iterator<Item = UVec2> {
    (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| uvec2(x, y)))
}
