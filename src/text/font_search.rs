//! Choosing, among the system's fonts, the face that a glyph is taken from, and the face that
//! shapes a script.
//!
//! Such a font may have 65,000 glyphs, and fontdue would outline them all. So each file is only
//! mapped for a moment, and single outlines are read from it.

use super::emoji::{EMOJI_SCRIPT, SAMPLE_EMOJI};
use super::outline::Outline;
use super::shaping::{ShapingFace, WEIGHT_AXIS};
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use ttf_parser::Face;
use unicode_script::{Script, UnicodeScript};

/// The weights of the embedded font, on OpenType's scale from 100 to 900.
const MEDIUM_WEIGHT: u16 = 500;
const BOLD_WEIGHT: u16 = 800;
/// How far a face's weight may be from the wanted one, and still pass for it.
const WEIGHT_TOLERANCE: u16 = 100;
/// How many neighbouring code points stand for a character's script.
const BLOCK_CODE_POINTS: u32 = 256;
/// How many of a script's first letters a face is tried on. The later ones are rare.
const SCRIPT_SAMPLE_LETTERS: usize = 128;
/// Beyond this, Unicode has only more kanji, and signs that belong to no script.
const LAST_SCRIPT_LETTER: char = '\u{1ffff}';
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

/// A script to find a face for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceRequest {
    pub script: Script,
    pub bold: bool,
}

fn weight(bold: bool) -> u16 {
    if bold { BOLD_WEIGHT } else { MEDIUM_WEIGHT }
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
    coverage: Reverse<usize>,
    weight_difference: u16,
    /// Settles ties, whatever order the files were listed in.
    name: &'a str,
}

impl<'a> FaceRank<'a> {
    /// `coverage` is how many of the script's characters the face has.
    fn new(info: &'a FaceInfo, face: &Face, bold: bool, coverage: usize) -> FaceRank<'a> {
        let name = info.post_script_name.to_lowercase();
        let mut axes = face.variation_axes().into_iter();
        let weight_difference = if axes.any(|axis| axis.tag == WEIGHT_AXIS) {
            0
        } else {
            info.weight.0.abs_diff(weight(bold))
        };
        FaceRank {
            is_slanted: info.style != Style::Normal,
            has_serifs: !SANS_SERIF_NAMES.iter().any(|part| name.contains(part)),
            has_other_weight: weight_difference > WEIGHT_TOLERANCE,
            has_unusual_width: info.monospaced || info.stretch != Stretch::Normal,
            coverage: Reverse(coverage),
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
        let coverage = block_coverage(face, request.character);
        let rank = FaceRank::new(info, face, request.bold, coverage);
        if self.best_rank.as_ref().is_some_and(|best| *best <= rank) {
            return;
        }

        face.set_variation(WEIGHT_AXIS, f32::from(weight(request.bold)));
        if let Some(outline) = Outline::read(face, glyph) {
            self.outline = Some(outline);
            self.best_rank = Some(rank);
        }
    }
}

/// Finds each glyph in the face that suits it best.
pub fn search(fonts: &Database, requests: &[GlyphRequest]) -> SoughtGlyphs {
    if requests.is_empty() {
        return SoughtGlyphs::new();
    }
    let mut searches: Vec<_> = requests.iter().copied().map(GlyphSearch::new).collect();
    visit_faces(fonts, |info, face| {
        for search in &mut searches {
            search.consider(info, face);
        }
    });
    searches
        .into_iter()
        .map(|search| (search.request, search.outline))
        .collect()
}

/// A face that has letters of a script.
struct ScriptCandidate<'a> {
    info: &'a FaceInfo,
    coverage: usize,
    /// Whether it has rules for joining and merging them.
    can_shape: bool,
    rank: FaceRank<'a>,
}

/// Finds the faces that shape scripts. One font may serve many, so each is read into memory once.
#[derive(Default)]
pub struct ScriptSearch {
    files: HashMap<ID, Arc<[u8]>>,
}

impl ScriptSearch {
    pub fn find(&mut self, fonts: &Database, request: FaceRequest) -> Option<ShapingFace> {
        let info = best_face(fonts, request)?;
        let read = |file: &[u8], _| {
            self.files
                .entry(info.id)
                .or_insert_with(|| file.into())
                .clone()
        };
        Some(ShapingFace {
            file: fonts.with_face_data(info.id, read)?,
            index: info.index,
            weight: weight(request.bold),
        })
    }
}

fn best_face(fonts: &Database, request: FaceRequest) -> Option<&FaceInfo> {
    let range = match request.script {
        EMOJI_SCRIPT => SAMPLE_EMOJI,
        _ => char::MIN..=LAST_SCRIPT_LETTER,
    };
    let letters: Vec<char> = range
        .filter(|letter| letter.script() == request.script)
        .take(SCRIPT_SAMPLE_LETTERS)
        .collect();

    let mut candidates = Vec::new();
    visit_faces(fonts, |info, face| {
        let has = |letter: &&char| face.glyph_index(**letter).is_some();
        let coverage = letters.iter().filter(has).count();
        candidates.push(ScriptCandidate {
            info,
            coverage,
            can_shape: face.tables().gsub.is_some() || face.tables().morx.is_some(),
            rank: FaceRank::new(info, face, request.bold, coverage),
        });
    });

    // Many fonts have a stray letter or two of a script.
    let most = candidates.iter().map(|face| face.coverage).max()?;
    let usable = candidates.iter().filter(|face| 2 * face.coverage > most);
    let best = usable.min_by_key(|&face| (!face.can_shape, &face.rank))?;
    Some(best.info)
}

/// Opens each face in turn. Fonts that cannot be read are passed over.
fn visit_faces<'a>(fonts: &'a Database, mut visit: impl FnMut(&'a FaceInfo, &mut Face)) {
    for info in fonts.faces() {
        if info.post_script_name.contains(PLACEHOLDER_NAME) {
            continue;
        }
        let open = AssertUnwindSafe(|| {
            fonts.with_face_data(info.id, |file, index| {
                if let Ok(mut face) = Face::parse(file, index) {
                    visit(info, &mut face);
                }
            })
        });
        // ttf-parser has assertions that a damaged file can fail. The other fonts still count.
        if panic::catch_unwind(open).is_err() {
            log::warn!("the font {:?} is damaged", info.post_script_name);
        }
    }
}
