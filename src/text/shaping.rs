//! Shaping: turning a word into the glyphs that its script calls for.
//!
//! In Arabic a letter's form depends on its neighbours, and in the Indic scripts letters merge and
//! change places. A font's own tables say how, so a whole word goes through `rustybuzz` with one
//! font. Scripts whose letters stand alone, as Latin and Japanese do, never come here.

use super::outline::Outline;
use super::script_word::{ClusterShape, ShapedCluster};
use glam::{Vec2, vec2};
use rustybuzz::{Direction, Face, GlyphInfo, GlyphPosition, UnicodeBuffer, Variation};
use std::panic;
use std::rc::Rc;
use std::sync::Arc;
use ttf_parser::{GlyphId, Tag};

/// The axis along which a variable font changes its weight.
pub const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
/// A face of a system font, which shapes the words of a script.
#[derive(Clone)]
pub struct ShapingFace {
    pub file: Arc<[u8]>,
    /// Its place in the file.
    pub index: u32,
    /// What a variable font is set to.
    pub weight: u16,
}

impl ShapingFace {
    /// The clusters of `word`, in the order of writing. `None` if the font is damaged.
    pub fn shape(&self, word: &str, is_rtl: bool) -> Option<Vec<ShapedCluster>> {
        // The parser and the shaper have assertions that a damaged file can fail.
        panic::catch_unwind(|| self.clusters(word, is_rtl)).ok()?
    }

    fn clusters(&self, word: &str, is_rtl: bool) -> Option<Vec<ShapedCluster>> {
        let mut face = Face::from_slice(&self.file, self.index)?;
        face.set_variations(&[Variation {
            tag: WEIGHT_AXIS,
            value: f32::from(self.weight),
        }]);

        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(word);
        buffer.set_direction(if is_rtl {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let shaped = rustybuzz::shape(&face, &[], buffer);

        // The glyphs come from left to right, each with the offset at which its cluster starts.
        let infos = shaped.glyph_infos().iter();
        let glyphs: Vec<_> = infos.zip(shaped.glyph_positions()).collect();
        let mut groups: Vec<_> = glyphs
            .chunk_by(|(one, _), (next, _)| one.cluster == next.cluster)
            .map(|group| (group[0].0.cluster as usize, group))
            .collect();
        groups.sort_by_key(|&(start, _)| start);

        let ends = groups.iter().skip(1).map(|&(start, _)| start);
        let mut clusters = Vec::new();
        for (&(start, group), end) in groups.iter().zip(ends.chain([word.len()])) {
            clusters.push(ShapedCluster {
                bytes: start..end,
                shape: cluster_shape(&face, group),
            });
        }
        Some(clusters)
    }
}

fn cluster_shape(face: &Face, glyphs: &[(&GlyphInfo, &GlyphPosition)]) -> ClusterShape {
    let mut placed: Vec<(GlyphId, Vec2)> = Vec::new();
    let mut pen = 0.0;
    for (info, position) in glyphs {
        let offset = vec2(pen + position.x_offset as f32, position.y_offset as f32);
        placed.push((GlyphId(info.glyph_id as u16), offset));
        pen += position.x_advance as f32;
    }

    match Outline::of_cluster(face, &placed, pen) {
        Some(outline) => ClusterShape::Drawn(Rc::new(outline)),
        None if pen == 0.0 && placed.iter().all(|&(glyph, _)| glyph != GlyphId(0)) => {
            ClusterShape::Blank
        }
        None => ClusterShape::Missing,
    }
}
