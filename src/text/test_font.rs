//! A font of bars for the tests, with a few Arabic and Devanagari letters and rules to shape them.
//! The width of a bar tells which form of a letter was chosen. Another font has one emoji.

use super::glyph_font::{FontTable, UNITS_PER_EM, big_endian, font_file, outline_tables};
use crate::draw::Image;
use fontdb::{Database, FaceInfo, ID, Source, Stretch, Style, Weight};
use resvg::tiny_skia::{Path, PathBuilder, Rect};
use std::sync::Arc;

pub const ISOLATED_EMS: f32 = 1.0;
pub const INITIAL_EMS: f32 = 0.5;
pub const MEDIAL_EMS: f32 = 0.25;
pub const FINAL_EMS: f32 = 0.75;
pub const LIGATURE_EMS: f32 = 1.5;

/// The letters, in the order of their code points. Their glyphs are numbered from 1.
const LETTERS: [char; 7] = ['ا', 'ب', 'ل', 'क', 'ष', 'ि', '्'];
const COUNT: u16 = LETTERS.len() as u16;
/// Every letter has each form. These are added to its number.
const INITIAL: u16 = COUNT;
const MEDIAL: u16 = 2 * COUNT;
const FINAL: u16 = 3 * COUNT;
const LIGATURE_GLYPH: u16 = 4 * COUNT + 1;

/// A system that has this one font.
pub fn bar_font() -> Database {
    system_of(bar_font_file())
}

/// A system whose one font has only 🐍, as this picture, which is an em high and wide.
pub fn picture_font(picture: &Image) -> Database {
    let file = picture.to_png().unwrap();
    let square = PathBuilder::from_rect(Rect::from_ltrb(0.0, 0.0, 1.0, 1.0).unwrap());
    let [high, low] = [('🐍' as u32 >> 16) as u16, '🐍' as u16];
    let character_map = [
        0, 1, 0, 4, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, high, low, high, low, 0, 1,
    ];

    // A header, then one size with each glyph's offset, and then the picture's place and kind.
    let end = 24 + file.len() as u16;
    let size = [picture.size.x as u16, 72, 0, 16, 0, 16, 0, end, 0, 0];
    let pictures = big_endian(&[&[1, 1, 0, 1, 0, 12][..], &size, &tag(b"png ")].concat());

    let mut tables = outline_tables(&[&square, &square]);
    tables.extend([
        (*b"hmtx", big_endian(&[UNITS_PER_EM, 0, UNITS_PER_EM, 0])),
        (*b"cmap", big_endian(&character_map)),
        (*b"sbix", [pictures, file].concat()),
    ]);
    system_of(font_file(tables))
}

fn system_of(file: Vec<u8>) -> Database {
    let mut fonts = Database::new();
    fonts.push_face_info(FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(Arc::new(file)),
        index: 0,
        families: Vec::new(),
        post_script_name: "Bars".to_owned(),
        style: Style::Normal,
        weight: Weight::NORMAL,
        stretch: Stretch::Normal,
        monospaced: false,
    });
    fonts
}

pub fn bar_font_file() -> Vec<u8> {
    let mut bars = vec![bar(' ', ISOLATED_EMS)];
    for width in [ISOLATED_EMS, INITIAL_EMS, MEDIAL_EMS, FINAL_EMS] {
        bars.extend(LETTERS.map(|letter| bar(letter, width)));
    }
    bars.push(bar(' ', LIGATURE_EMS));

    let advance = |bar: &Path| (bar.bounds().width() * f32::from(UNITS_PER_EM)) as u16;
    let metrics: Vec<u16> = bars.iter().flat_map(|bar| [advance(bar), 0]).collect();

    let mut tables = outline_tables(&Vec::from_iter(&bars));
    tables.extend([
        (*b"hmtx", big_endian(&metrics)),
        character_map(),
        substitutions(),
    ]);
    font_file(tables)
}

/// The vowel sign is taller than the other bars, and the lam hangs out of its line.
fn bar(letter: char, width: f32) -> Path {
    let (bottom, top) = match letter {
        'ि' => (0.0, 0.75),
        'ل' => (-0.5, 0.25),
        _ => (0.0, 0.25),
    };
    PathBuilder::from_rect(Rect::from_ltrb(0.0, bottom, width, top).unwrap())
}

fn glyph(letter: char) -> u16 {
    1 + LETTERS.iter().position(|&one| one == letter).unwrap() as u16
}

/// One Unicode subtable in format 12, with a range for each letter.
fn character_map() -> FontTable {
    let mut words = vec![0, 1, 0, 4, 0, 12];
    words.extend([12, 0, 0, 16 + 12 * COUNT, 0, 0, 0, COUNT]);
    for letter in LETTERS {
        words.extend([0, letter as u16, 0, letter as u16, 0, glyph(letter)]);
    }
    (*b"cmap", big_endian(&words))
}

/// Both scripts have every feature, and each feature has one lookup.
fn substitutions() -> FontTable {
    let lam_alef = [glyph('ل') + INITIAL, glyph('ا') + FINAL];
    let features = [
        (b"akhn", ligature(&['क', '्', 'ष'].map(glyph))),
        (b"fina", other_form(FINAL)),
        (b"init", other_form(INITIAL)),
        (b"medi", other_form(MEDIAL)),
        (b"rlig", ligature(&lam_alef)),
    ];
    let count = features.len() as u16;

    let mut script = vec![4, 0, 0, u16::MAX, count];
    script.extend(0..count);
    let scripts = list([b"arab", b"dev2"].map(|name| (tag(name), script.clone())));
    let numbered = (0..).zip(&features);
    let feature_list = list(numbered.map(|(index, (name, _))| (tag(name), vec![0, 1, index])));
    let lookups = list(features.map(|(_, lookup)| (Vec::new(), lookup)));

    let features_at = 10 + 2 * scripts.len() as u16;
    let lookups_at = features_at + 2 * feature_list.len() as u16;
    let header = vec![1, 0, 10, features_at, lookups_at];
    let words = [header, scripts, feature_list, lookups].concat();
    (*b"GSUB", big_endian(&words))
}

/// A lookup that adds `form` to the number of every letter.
fn other_form(form: u16) -> Vec<u16> {
    let coverage = [2, 1, 1, COUNT, 0];
    [&[1, 0, 1, 8][..], &[1, 6, form], &coverage].concat()
}

/// A lookup that makes one glyph of these.
fn ligature(glyphs: &[u16]) -> Vec<u16> {
    let coverage = [1, 1, glyphs[0]];
    let set = [1, 4, LIGATURE_GLYPH, glyphs.len() as u16];
    [
        &[4, 0, 1, 8],
        &[1, 8, 1, 14],
        &coverage[..],
        &set,
        &glyphs[1..],
    ]
    .concat()
}

fn tag(name: &[u8; 4]) -> Vec<u16> {
    let pairs = name.chunks(2);
    pairs
        .map(|two| u16::from_be_bytes([two[0], two[1]]))
        .collect()
}

/// A count, then each item's tag and offset, and then the items.
fn list(items: impl IntoIterator<Item = (Vec<u16>, Vec<u16>)>) -> Vec<u16> {
    let items = Vec::from_iter(items);
    let mut words = vec![items.len() as u16];
    let mut offset = 1 + items.iter().map(|(tag, _)| tag.len() + 1).sum::<usize>();
    for (tag, item) in &items {
        words.extend(tag);
        words.push(2 * offset as u16);
        offset += item.len();
    }
    words.extend(items.into_iter().flat_map(|(_, item)| item));
    words
}
