//! Tests of the glyphs that the embedded font lacks. The project's own font files play the
//! system's fonts.

use super::embedded::EmbeddedFonts;
use super::fallback::MAX_FALLBACK_GLYPHS;
use super::font_search::{GlyphRequest, search};
use super::fonts::Fonts;
use super::glyph_shape::GlyphShape;
use super::hex_box::HexBox;
use super::outline::Outline;
use super::tests::{PLAIN, draw_frame, embedded_only, render};
use super::{Style, Text, TextCache};
use crate::draw::{Image, Textures};
use crate::test_support::wait_until;
use fontdb::{Database, FaceInfo, Source};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use std::collections::HashSet;
use std::sync::{Arc, mpsc};

static MEDIUM: &[u8] = include_bytes!("../../fonts/MPLUSRounded1c-Medium.ttf");
static BOLD: &[u8] = include_bytes!("../../fonts/MPLUSRounded1c-ExtraBold.ttf");

fn database(files: &[&'static [u8]]) -> Database {
    let mut fonts = Database::new();
    for &file in files {
        fonts.load_font_source(Source::Binary(Arc::new(file)));
    }
    fonts
}

/// Fonts in which all but Latin letters must come from the system.
fn latin_and_system() -> Fonts {
    let mut fonts = Fonts::new(Box::new(|| database(&[MEDIUM, BOLD])));
    fonts.embedded = EmbeddedFonts::latin_only();
    fonts
}

pub fn wait_for_glyphs(fonts: &mut Fonts) {
    wait_until(|| {
        fonts.fallback.receive();
        !fonts.fallback.has_pending()
    });
}

/// Runs empty frames until every glyph has arrived.
fn run_until_answered(cache: &mut TextCache) {
    wait_until(|| {
        cache.begin_frame(1.0);
        !cache.fonts.fallback.has_pending()
    });
}

/// The pixels of `text` once its glyphs have arrived.
fn final_image(text: &str, style: Style, fonts: &mut Fonts) -> Image {
    let text = Text::new(text, style);
    render(&text, fonts);
    wait_for_glyphs(fonts);
    render(&text, fonts)
}

pub fn alphas(image: &Image) -> impl Iterator<Item = u8> {
    image.pixels.chunks(4).map(|pixel| pixel[3])
}

fn find(fonts: &Database, character: char, bold: bool) -> Option<Outline> {
    let request = GlyphRequest { character, bold };
    search(fonts, &[request]).remove(&request).unwrap()
}

#[test]
fn a_system_glyph_has_the_size_baseline_and_weight_of_an_embedded_one() {
    let large = Style { size: 40, ..PLAIN };
    for style in [large, large.bold()] {
        let embedded = final_image("a郎μ", style, &mut embedded_only());
        let mixed = final_image("a郎μ", style, &mut latin_and_system());

        assert_eq!(mixed.size, embedded.size);
        let pairs = alphas(&mixed).zip(alphas(&embedded));
        let worst = pairs.map(|(left, right)| left.abs_diff(right)).max();
        assert!(worst < Some(100), "{worst:?}");
    }
}

#[test]
fn a_combining_mark_takes_no_room() {
    let mut fonts = latin_and_system();
    let bare = final_image("x", PLAIN, &mut fonts);
    let marked = final_image("x\u{301}", PLAIN, &mut fonts);

    assert_eq!(marked.size, bare.size);
    assert_ne!(marked.pixels, bare.pixels);
}

#[test]
fn an_upright_sans_serif_face_is_preferred_in_any_order() {
    let describe = |file, name: &str, style| FaceInfo {
        post_script_name: name.to_owned(),
        style,
        weight: fontdb::Weight::NORMAL,
        ..database(&[file]).faces().next().unwrap().clone()
    };
    let mut faces = [
        describe(MEDIUM, "A-Serif", fontdb::Style::Normal),
        describe(MEDIUM, "B-Sans", fontdb::Style::Italic),
        describe(BOLD, "C-Sans", fontdb::Style::Normal),
    ];
    let expected = find(&database(&[BOLD]), '郎', false);

    for _ in 0..faces.len() {
        faces.rotate_left(1);
        let mut fonts = Database::new();
        for face in &faces {
            fonts.push_face_info(face.clone());
        }
        assert_eq!(find(&fonts, '郎', false), expected);
    }
}

#[test]
fn with_no_font_different_names_look_different() {
    let names = ["민수", "지영", "수민", "张伟", "ไก่", "ไก้", "🐍", "\u{f40d}"];
    for size in [10, 16, 20, 36] {
        let mut fonts = embedded_only();
        let style = Style { size, ..PLAIN };
        let images = names.map(|name| final_image(name, style, &mut fonts).pixels);
        assert_eq!(HashSet::from(images).len(), names.len(), "size {size}");
    }
}

#[test]
fn a_box_spells_its_code_point() {
    let bitmap = HexBox::new('\u{bbfc}', 16.0).bitmap();
    let symbol = |&coverage: &u8| match coverage {
        0 => ' ',
        u8::MAX => '#',
        _ => '.',
    };
    let rows = bitmap.coverage.chunks(bitmap.width);
    let picture: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();

    let expected = [
        ".............",
        ".           .",
        ". ###  ###  .",
        ". #  # #  # .",
        ". #  # #  # .",
        ". ###  ###  .",
        ". #  # #  # .",
        ". #  # #  # .",
        ". ###  ###  .",
        ".           .",
        ". ####  ### .",
        ". #    #    .",
        ". #    #    .",
        ". ###  #    .",
        ". #    #    .",
        ". #    #    .",
        ". #     ### .",
        ".           .",
        ".............",
    ];
    assert_eq!(picture, expected);
}

#[test]
fn a_line_has_room_for_all_of_a_boxs_digits() {
    let mut fonts = embedded_only();
    for size in 9..100 {
        let image = final_image("뱀", Style { size, ..PLAIN }, &mut fonts);
        let bitmap = HexBox::new('뱀', f32::from(size)).bitmap();

        let drawn = alphas(&image).filter(|&alpha| alpha == u8::MAX);
        let wanted = bitmap.coverage.iter().filter(|&&dot| dot == u8::MAX);
        assert_eq!(drawn.count(), wanted.count(), "size {size}");
    }
}

#[test]
fn nothing_starts_until_a_letter_is_missing() {
    let mut fonts = embedded_only();
    render(&Text::new("Snakë\n郎\u{200d}\u{205f}", PLAIN), &mut fonts);
    assert!(!fonts.fallback.has_started());

    render(&Text::new("뱀", PLAIN), &mut fonts);
    assert!(fonts.fallback.has_started());
}

#[test]
fn frames_go_on_during_a_search_and_only_the_waiting_text_is_made_again() {
    let (finish_scan, scan_finished) = mpsc::channel();
    let mut fonts = Fonts::new(Box::new(move || {
        scan_finished.recv().unwrap();
        database(&[MEDIUM])
    }));
    fonts.embedded = EmbeddedFonts::latin_only();
    let textures = Textures::default();
    let mut cache = TextCache::with_fonts(textures.clone(), fonts);
    let texts = [Text::new("Mιo", PLAIN), Text::new("Ren", PLAIN)];

    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 2);
    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 0);
    let provisional_width = cache.measure(&texts[0], 900.0).x;

    finish_scan.send(()).unwrap();
    run_until_answered(&mut cache);
    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 1);
    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 0);
    assert!(cache.measure(&texts[0], 900.0).x < provisional_width);
}

#[test]
fn the_thread_ends_with_the_cache() {
    let file = Arc::new(MEDIUM);
    let source = Source::Binary(file.clone());
    let fonts = Fonts::new(Box::new(move || {
        let mut fonts = Database::new();
        fonts.load_font_source(source);
        fonts
    }));
    let mut cache = TextCache::with_fonts(Textures::default(), fonts);
    cache.advance("뱀", PLAIN);
    run_until_answered(&mut cache);
    assert!(Arc::strong_count(&file) > 1);

    drop(cache);
    wait_until(|| Arc::strong_count(&file) == 1);
}

#[test]
fn letters_become_boxes_if_the_thread_dies() {
    let mut fonts = Fonts::new(Box::new(|| panic!("the scan failed")));
    for character in ['민', '수'] {
        fonts.shape(character, false);
        wait_for_glyphs(&mut fonts);
        assert!(matches!(fonts.shape(character, false), GlyphShape::HexBox));
    }
}

#[test]
fn a_flood_of_letters_is_bounded_and_later_ones_are_still_found() {
    let mut cache = TextCache::with_fonts(Textures::default(), latin_and_system());
    let syllables: Vec<char> = ('가'..='힣').collect();
    for line in syllables.chunks(100) {
        cache.begin_frame(1.0);
        cache.measure(&Text::new(String::from_iter(line), PLAIN), 900.0);
        assert!(cache.fonts.fallback.glyph_count() <= MAX_FALLBACK_GLYPHS);
    }

    wait_until(|| {
        cache.begin_frame(1.0);
        matches!(cache.fonts.shape('郎', false), GlyphShape::System(_))
    });
}

#[test]
fn a_damaged_font_causes_no_panic() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..crate::test_support::scale(100, 3000) {
        // The table directory and the headers are at the start, and the outlines follow.
        let mut file = MEDIUM.to_vec();
        let damaged_length = file.len() >> rng.random_range(0..14);
        for _ in 0..damaged_length / 100 {
            file[rng.random_range(0..damaged_length)] = rng.random();
        }
        if rng.random_ratio(1, 10) {
            file.truncate(rng.random_range(0..file.len()));
        }

        let mut fonts = Database::new();
        fonts.load_font_data(file);
        for character in "aë\u{301}Жへ郎鬱뱀".chars() {
            if let Some(outline) = find(&fonts, character, false) {
                outline.fill(20.0, 0.0);
            }
        }
    }
}

/// A font file that fails an assertion when it is read.
struct PanickingFile;

impl AsRef<[u8]> for PanickingFile {
    fn as_ref(&self) -> &[u8] {
        panic!("the file is damaged")
    }
}

#[test]
fn a_font_that_fails_the_parser_does_not_hide_the_others() {
    let mut fonts = database(&[MEDIUM]);
    let damaged = FaceInfo {
        source: Source::Binary(Arc::new(PanickingFile)),
        ..fonts.faces().next().unwrap().clone()
    };
    fonts.push_face_info(damaged);

    assert!(find(&fonts, '郎', false).is_some());
}
