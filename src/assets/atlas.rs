//! Rasterises drawings at the display's scale, and packs them for one texture.

use super::{Art, Palette, StageArt};
use crate::draw::{Image, Rect, ShelfPacker};
use anyhow::{Context, ensure};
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
///
/// Both constructors take `scale`, in pixels a point, and `proceed`. After each drawing `proceed`
/// is told the share of the work that is done, and cancels the rest by returning false. An error
/// names the drawing that failed.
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
    /// Renders every [`Art`].
    pub fn shared(scale: f32, proceed: impl FnMut(f32) -> bool) -> anyhow::Result<Atlas> {
        let drawings = EnumMap::from_fn(|art: Art| art);
        Atlas::render(drawings.as_slice(), Art::svg, scale, proceed)
    }

    /// Renders every [`StageArt`] in a stage's palette.
    pub fn of_stage(
        palette: Palette,
        scale: f32,
        proceed: impl FnMut(f32) -> bool,
    ) -> anyhow::Result<Atlas> {
        Atlas::render(StageArt::VARIANTS, |art| art.svg(palette), scale, proceed)
    }

    /// Each drawing's area in the texture. It ends half a pixel inside the drawing's edge, so that
    /// a drawing which repeats shows no seam.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.pieces
            .iter()
            .map(|piece| Rect::at(piece.corner.as_vec2(), piece.image.size.as_vec2()).inset(0.5))
    }

    fn render<Drawing: Copy + Debug>(
        drawings: &[Drawing],
        svg_of: impl Fn(Drawing) -> String,
        scale: f32,
        mut proceed: impl FnMut(f32) -> bool,
    ) -> anyhow::Result<Atlas> {
        let scale = scale.clamp(MIN_PIXELS_PER_POINT, MAX_PIXELS_PER_POINT);
        let width = (ATLAS_WIDTH_POINTS * scale) as u32;
        let mut packer = ShelfPacker::new(uvec2(width, u32::MAX));

        let mut pieces = Vec::new();
        for &drawing in drawings {
            let image =
                rasterise(&svg_of(drawing), scale).with_context(|| format!("{drawing:?}"))?;
            let corner = packer
                .place(image.size)
                .with_context(|| format!("{drawing:?} is wider than the atlas"))?;
            pieces.push(AtlasPiece { corner, image });

            let fraction = pieces.len() as f32 / drawings.len() as f32;
            ensure!(proceed(fraction), "cancelled");
        }

        Ok(Atlas {
            size: uvec2(width, packer.used_height()),
            pieces,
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
            let result = Atlas::render(&[Art::Emblem], |_| svg.to_owned(), 1.0, |_| true);
            let error = result.err().unwrap().to_string();
            assert!(error.contains("Emblem"), "{error}");
        }
    }
}
