//! Rasterises drawings at the display's scale, and packs them for one texture.

use super::{Art, Palette, StageArt};
use crate::draw::{Image, Rect, ShelfPacker};
use anyhow::Context;
use enum_map::EnumMap;
use glam::{UVec2, uvec2, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use std::fmt::Debug;
use strum::VariantArray;

const MIN_PIXELS_PER_POINT: f32 = 0.5;
/// Art is drawn for one pixel a point, and is sharp enough at this many on any display.
const MAX_PIXELS_PER_POINT: f32 = 3.0;
const ICON_PIXELS_PER_POINT: f32 = 0.5;
const ATLAS_WIDTH_POINTS: f32 = 1100.0;

/// Rasterised drawings, each with its place in one texture.
pub struct Atlas {
    /// The texture's size in pixels.
    pub size: UVec2,
    /// The drawings, to be uploaded a few at a time.
    pub pieces: Vec<AtlasPiece>,
}

/// One drawing's pixels, and their place in the texture.
pub struct AtlasPiece {
    /// The top left corner, in pixels.
    pub corner: UVec2,
    pub image: Image,
}

impl Atlas {
    /// Each drawing's area in the texture. It ends half a pixel inside the drawing's edge, so that
    /// a drawing which repeats shows no seam.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.pieces
            .iter()
            .map(|piece| Rect::at(piece.corner.as_vec2(), piece.image.size.as_vec2()).inset(0.5))
    }
}

/// An atlas that is rendered one drawing at a time. `scale` is in pixels a point.
pub struct AtlasRenderer {
    /// Each drawing's name, and its SVG.
    drawings: Vec<(String, String)>,
    scale: f32,
    width: u32,
    packer: ShelfPacker,
    pieces: Vec<AtlasPiece>,
}

impl AtlasRenderer {
    /// For every [`Art`].
    pub fn shared(scale: f32) -> AtlasRenderer {
        let drawings = EnumMap::from_fn(|art: Art| art);
        AtlasRenderer::new(drawings.as_slice(), Art::svg, scale)
    }

    /// For every [`StageArt`], in a stage's palette.
    pub fn of_stage(palette: Palette, scale: f32) -> AtlasRenderer {
        AtlasRenderer::new(StageArt::VARIANTS, |art| art.svg(palette), scale)
    }

    fn new<Drawing: Copy + Debug>(
        drawings: &[Drawing],
        svg_of: impl Fn(Drawing) -> String,
        scale: f32,
    ) -> AtlasRenderer {
        let scale = scale.clamp(MIN_PIXELS_PER_POINT, MAX_PIXELS_PER_POINT);
        let width = (ATLAS_WIDTH_POINTS * scale) as u32;
        let named = |&drawing| (format!("{drawing:?}"), svg_of(drawing));
        AtlasRenderer {
            drawings: drawings.iter().map(named).collect(),
            scale,
            width,
            packer: ShelfPacker::new(uvec2(width, u32::MAX)),
            pieces: Vec::new(),
        }
    }

    /// Renders the next drawing, and returns the share of them that is done. `None` if none was left.
    /// An error names the drawing that failed.
    pub fn render_next(&mut self) -> anyhow::Result<Option<f32>> {
        let Some((name, svg)) = self.drawings.get(self.pieces.len()) else {
            return Ok(None);
        };
        let image = rasterise(svg, self.scale).with_context(|| name.clone())?;
        let corner = self.packer.place(image.size);
        let corner = corner.with_context(|| format!("{name} is wider than the atlas"))?;
        self.pieces.push(AtlasPiece { corner, image });
        Ok(Some(self.pieces.len() as f32 / self.drawings.len() as f32))
    }

    /// Renders whatever is left.
    pub fn finish(mut self) -> anyhow::Result<Atlas> {
        while self.render_next()?.is_some() {}
        Ok(Atlas {
            size: uvec2(self.width, self.packer.used_height()),
            pieces: self.pieces,
        })
    }
}

/// The window's icon.
pub fn icon() -> Option<Image> {
    rasterise(&Art::Emblem.svg(), ICON_PIXELS_PER_POINT).ok()
}

fn rasterise(svg: &str, scale: f32) -> anyhow::Result<Image> {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())?;
    let points = vec2(tree.size().width(), tree.size().height());
    let size = (points * scale).round().as_uvec2();

    // Not quite `scale`: the drawing fills the rounded size to its edges.
    let stretch = size.as_vec2() / points;
    let transform = Transform::from_scale(stretch.x, stretch.y);
    let mut pixmap = Pixmap::new(size.x, size.y).context("it has no pixels")?;
    resvg::render(&tree, transform, &mut pixmap.as_mut());

    Ok(Image {
        size,
        pixels: pixmap.take_demultiplied(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_that_cannot_be_rendered_is_named() {
        let too_wide = r#"<svg xmlns="http://www.w3.org/2000/svg" width="5000" height="4"/>"#;
        for svg in ["<svg", too_wide] {
            let result = AtlasRenderer::new(&[Art::Emblem], |_| svg.to_owned(), 1.0).finish();
            let error = result.err().unwrap().to_string();
            assert!(error.contains("Emblem"), "{error}");
        }
    }
}
