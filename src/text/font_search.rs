//! Choosing, among the system's fonts, the face that a glyph is taken from.
//!
//! Such a font may have 65,000 glyphs, and fontdue would outline them all. So each file is only
//! mapped for a moment, and single outlines are read from it.

use super::outline::Outline;
use fontdb::{Database, FaceInfo, Stretch, Style};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use ttf_parser::{Face, Tag};

/// The weights of the embedded font, on OpenType's scale from 100 to 900.
const MEDIUM_WEIGHT: u16 = 500;
const BOLD_WEIGHT: u16 = 800;
/// How far a face's weight may be from the wanted one, and still pass for it.
const WEIGHT_TOLERANCE: u16 = 100;
/// The axis along which a variable font changes its weight.
const WEIGHT_AXIS: Tag = Tag::from_bytes(b"wght");
/// How many neighbouring code points stand for a character's script.
const BLOCK_CODE_POINTS: u32 = 256;
/// Parts of the names of sans-serif faces. Few fonts declare their kind in any other way.
const SANS_SERIF_NAMES: [&str; 10] = [
    "sans",
    "gothic",
    "hei",
    "dotum",
    "pingfang",
    "segoe",
    "leelawadee",
    "nirmala",
    "arial",
    "helvetica",
];
/// Part of the name of a face that has one placeholder for all the letters of a script.
const PLACEHOLDER_NAME: &str = "LastResort";

/// A glyph to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphRequest {
    pub character: char,
    pub bold: bool,
}

impl GlyphRequest {
    fn weight(self) -> u16 {
        if self.bold {
            BOLD_WEIGHT
        } else {
            MEDIUM_WEIGHT
        }
    }
}

/// The answer to each of some requests: `None` if no font has the glyph.
pub type SoughtGlyphs = HashMap<GlyphRequest, Option<Outline>>;

/// How well a face suits a request. The least is the best, and earlier fields count for more.
///
/// A rank is the same for a whole block of characters, so that one face serves a script.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FaceRank<'a> {
    is_slanted: bool,
    has_serifs: bool,
    has_other_weight: bool,
    has_unusual_width: bool,
    block_coverage: Reverse<usize>,
    weight_difference: u16,
    /// Settles ties, whatever order the files were listed in.
    name: &'a str,
}

impl<'a> FaceRank<'a> {
    fn new(info: &'a FaceInfo, face: &Face, request: GlyphRequest) -> FaceRank<'a> {
        let name = info.post_script_name.to_lowercase();
        let mut axes = face.variation_axes().into_iter();
        let weight_difference = if axes.any(|axis| axis.tag == WEIGHT_AXIS) {
            0
        } else {
            info.weight.0.abs_diff(request.weight())
        };
        FaceRank {
            is_slanted: info.style != Style::Normal,
            has_serifs: !SANS_SERIF_NAMES.iter().any(|part| name.contains(part)),
            has_other_weight: weight_difference > WEIGHT_TOLERANCE,
            has_unusual_width: info.monospaced || info.stretch != Stretch::Normal,
            block_coverage: Reverse(block_coverage(face, request.character)),
            weight_difference,
            name: &info.post_script_name,
        }
    }
}

/// How many characters of the block around `character` a face has.
fn block_coverage(face: &Face, character: char) -> usize {
    let first = u32::from(character) / BLOCK_CODE_POINTS * BLOCK_CODE_POINTS;
    (first..first + BLOCK_CODE_POINTS)
        .filter_map(char::from_u32)
        .filter(|&neighbour| face.glyph_index(neighbour).is_some())
        .count()
}

/// The search for one glyph, with the best that it has found so far.
struct GlyphSearch<'a> {
    request: GlyphRequest,
    outline: Option<Outline>,
    best_rank: Option<FaceRank<'a>>,
}

impl<'a> GlyphSearch<'a> {
    fn new(request: GlyphRequest) -> GlyphSearch<'a> {
        GlyphSearch {
            request,
            outline: None,
            best_rank: None,
        }
    }

    /// Takes the glyph from `face`, if that has an outline for it and is the best face so far.
    fn consider(&mut self, info: &'a FaceInfo, face: &mut Face) {
        let request = self.request;
        let Some(glyph) = face.glyph_index(request.character) else {
            return;
        };
        let rank = FaceRank::new(info, face, request);
        if self.best_rank.as_ref().is_some_and(|best| *best <= rank) {
            return;
        }

        face.set_variation(WEIGHT_AXIS, f32::from(request.weight()));
        if let Some(outline) = Outline::read(face, glyph) {
            self.outline = Some(outline);
            self.best_rank = Some(rank);
        }
    }
}

/// Finds each glyph in the face that suits it best. Fonts that cannot be read are passed over.
pub fn search(fonts: &Database, requests: &[GlyphRequest]) -> SoughtGlyphs {
    let mut searches: Vec<_> = requests.iter().copied().map(GlyphSearch::new).collect();
    for info in fonts.faces() {
        if info.post_script_name.contains(PLACEHOLDER_NAME) {
            continue;
        }
        // ttf-parser has assertions that a damaged file can fail. The other fonts still count.
        let search_this_face = AssertUnwindSafe(|| search_face(fonts, info, &mut searches));
        if panic::catch_unwind(search_this_face).is_err() {
            log::warn!("the font {:?} is damaged", info.post_script_name);
        }
    }
    searches
        .into_iter()
        .map(|search| (search.request, search.outline))
        .collect()
}

fn search_face<'a>(fonts: &Database, info: &'a FaceInfo, searches: &mut [GlyphSearch<'a>]) {
    fonts.with_face_data(info.id, |file, index| {
        if let Ok(mut face) = Face::parse(file, index) {
            for search in searches {
                search.consider(info, &mut face);
            }
        }
    });
}
