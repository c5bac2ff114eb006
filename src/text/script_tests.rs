//! Tests of scripts that run from right to left, or whose letters join.

use super::caret_map::CaretMap;
use super::fallback_tests::{alphas, wait_for_glyphs};
use super::fonts::Fonts;
use super::glyph_font::one_glyph_font;
use super::layout::Layout;
use super::raster::rasterise;
use super::shaping::ShapingFace;
use super::test_font::*;
use super::tests::{PLAIN, embedded_only};
use super::{Style, Text};

use crate::bounded_text::isolated;
use crate::draw::Image;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use resvg::tiny_skia::PathBuilder;
use std::f32::consts::PI;

const EM: f32 = PLAIN.size as f32;

fn with_bars() -> Fonts {
    Fonts::new(Box::new(bar_font))
}

/// The layout of `text` once the system's fonts have been searched.
fn final_layout(text: &Text, max_width: Option<u32>, fonts: &mut Fonts) -> Layout {
    loop {
        let layout = Layout::new(text, max_width, 1.0, fonts);
        if !layout.is_provisional {
            return layout;
        }
        wait_for_glyphs(fonts);
    }
}

/// The width of each cluster in ems, from left to right.
fn widths(text: &str) -> Vec<f32> {
    let layout = final_layout(&Text::new(text, PLAIN), None, &mut with_bars());
    let advances = layout.glyphs.iter().map(|placed| placed.glyph.advance / EM);
    advances.filter(|&advance| advance > 0.0).collect()
}

fn picture(text: &Text) -> Image {
    let mut fonts = with_bars();
    rasterise(&final_layout(text, None, &mut fonts), &mut fonts)
}

/// How many pixels of each column are covered, leaving out the empty columns.
fn column_heights(image: &Image) -> Vec<u32> {
    let mut sums = vec![0; image.size.x as usize];
    for (index, alpha) in alphas(image).enumerate() {
        sums[index % image.size.x as usize] += u32::from(alpha);
    }
    let heights = sums.into_iter().map(|sum| (sum + 127) / 255);
    heights.filter(|&height| height > 0).collect()
}

/// In the tests of direction, capitals stand for Hebrew letters, which an editor would reorder.
fn hebrew(text: &str) -> String {
    let letter = |capital: char| char::from_u32(u32::from(capital) - 0x41 + 0x5d0).unwrap();
    let convert = |one: char| {
        if one.is_ascii_uppercase() {
            letter(one)
        } else {
            one
        }
    };
    text.chars().map(convert).collect()
}

/// What each line shows from left to right, with capitals for Hebrew letters.
fn shown(text: &Text, max_width: Option<u32>) -> Vec<String> {
    let restore = |character: char| match u32::from(character) {
        code @ 0x5d0..=0x5e9 => char::from_u32(code - 0x5d0 + 0x41),
        0x2068 | 0x2069 => None,
        _ => Some(character),
    };
    let lines = final_layout(text, max_width, &mut embedded_only()).lines();
    let restored = lines.iter().map(|line| line.chars().filter_map(restore));
    restored.map(String::from_iter).collect()
}

fn caret_map(text: &str) -> CaretMap {
    let text = Text::new(text, PLAIN);
    let mut fonts = with_bars();
    final_layout(&text, None, &mut fonts);
    CaretMap::new(&text, 1.0, &mut fonts)
}

#[test]
fn arabic_letters_take_their_joined_forms_from_right_to_left() {
    assert_eq!(widths("ب"), [ISOLATED_EMS]);
    assert_eq!(widths("ببب"), [FINAL_EMS, MEDIAL_EMS, INITIAL_EMS]);
    assert_eq!(widths("لا"), [LIGATURE_EMS]);
}

#[test]
fn a_non_joiner_parts_letters_and_a_joiner_joins_them() {
    assert_eq!(widths("ب\u{200c}ب"), [ISOLATED_EMS, ISOLATED_EMS]);
    assert_eq!(widths("ب\u{200d}"), [INITIAL_EMS]);
}

#[test]
fn devanagari_letters_merge_and_a_vowel_goes_before_its_consonant() {
    assert_eq!(widths("क्ष"), [LIGATURE_EMS]);

    let heights = column_heights(&picture(&Text::new("कि", PLAIN)));
    assert_eq!(heights, [&[15; 10][..], &[5; 20]].concat());
}

#[test]
fn no_seam_shows_between_joined_letters() {
    for size in [16, 17, 18, 19, 23] {
        let image = picture(&Text::new("بببببب", Style { size, ..PLAIN }));
        let heights = column_heights(&image);
        let inside = &heights[1..heights.len() - 1];
        let least = u32::from(size / 4);
        assert!(inside.iter().all(|&one| one >= least), "{heights:?}");
    }
}

#[test]
fn a_tail_below_the_line_is_drawn_but_takes_no_room() {
    let text = Text::new("ل", PLAIN);
    assert_eq!(column_heights(&picture(&text)), [15; 20]);

    let latin = final_layout(&Text::new("a", PLAIN), None, &mut with_bars());
    let arabic = final_layout(&text, None, &mut with_bars());
    assert_eq!(arabic.size.y, latin.size.y);
    assert_eq!(latin.overhang, 0);
}

#[test]
fn a_letter_that_the_scripts_font_lacks_still_shows() {
    let text = Text::new("بت", PLAIN);
    let layout = final_layout(&text, None, &mut with_bars());
    assert_eq!(layout.lines(), ["تب"]);
    assert!(layout.glyphs[0].glyph.advance > 0.0);
}

#[test]
fn a_new_word_is_shaped_at_once_when_its_scripts_font_is_known() {
    let mut fonts = with_bars();
    final_layout(&Text::new("ب", PLAIN), None, &mut fonts);

    let typed_on = Layout::new(&Text::new("بل", PLAIN), None, 1.0, &mut fonts);
    assert!(!typed_on.is_provisional);
}

#[test]
fn digits_brackets_and_latin_keep_their_sense_among_hebrew() {
    for (written, expected) in [
        ("ABC DE", "ED CBA"),
        ("ABC 123!", "!123 CBA"),
        ("AB (CD) EF", "FE (DC) BA"),
        ("AB go on CD", "DC go on BA"),
        ("go AB CD on", "go DC BA on"),
    ] {
        let text = Text::new(hebrew(written), PLAIN);
        assert_eq!(shown(&text, None), [expected]);
    }
}

#[test]
fn a_name_does_not_reorder_the_sentence_around_it() {
    let [killer, victim] = ["AB 2", "CD!"].map(|name| isolated(&hebrew(name)));
    let kill = Text::new(format!("{killer} got {victim}"), PLAIN);
    assert_eq!(shown(&kill, None), ["2 BA got !DC"]);

    let [first, second] = ["AB", "CD"].map(|name| isolated(&hebrew(name)));
    let list = Text::new(format!("{first}, {second}: 3"), PLAIN);
    assert_eq!(shown(&list, None), ["BA, DC: 3"]);
}

#[test]
fn a_speaker_stays_to_the_left_of_what_they_say() {
    for (said, expected) in [("CD EF?", "BA  ?FE DC"), ("12 go!", "BA  12 go!")] {
        let line = Text::new(hebrew("AB  "), PLAIN.bold()).then(hebrew(said), PLAIN);
        assert_eq!(shown(&line, None), [expected]);
    }
}

#[test]
fn a_hebrew_text_is_elided_at_its_left_and_wraps_from_its_right() {
    let text = Text::new(hebrew("ABCDE ABCDE HH"), PLAIN);
    let full_width = final_layout(&text, None, &mut embedded_only()).size.x;

    let elided = shown(&text.clone().elided(), Some(full_width / 2)).remove(0);
    assert!(elided.starts_with('…'), "{elided}");
    assert!(elided.ends_with("CBA"), "{elided}");

    let text = text.wrapped();
    let max_width = Some(full_width - 5);
    assert_eq!(shown(&text, max_width), ["EDCBA EDCBA ", "HH"]);
    let layout = final_layout(&text, max_width, &mut embedded_only());
    let last = layout.glyphs.last().unwrap();
    assert!(last.left + last.glyph.advance > layout.size.x as f32 - 3.0);
}

#[test]
fn the_caret_goes_leftward_through_arabic_and_stops_inside_a_ligature() {
    let map = caret_map("لا ");
    let [start, inside, end, after_space] = [0, 2, 4, 5].map(|position| map.x_at(position));

    assert_eq!(start, map.width);
    assert!((start - inside - EM * LIGATURE_EMS / 2.0).abs() < 0.01);
    assert!(after_space < end);
    assert_eq!(after_space, 0.0);
}

#[test]
fn each_position_of_a_mixed_line_has_its_own_place() {
    for written in ["go AB", "AB go", "AB 12 CD", "a AB 12 b"] {
        let text = hebrew(written);
        let map = caret_map(&text);
        let positions = (0..=text.len()).filter(|&one| text.is_char_boundary(one));
        let mut places: Vec<f32> = positions.map(|position| map.x_at(position)).collect();
        places.sort_by(f32::total_cmp);
        let are_apart = places.windows(2).all(|two| two[1] - two[0] > 1.0);
        assert!(are_apart, "{written}: {places:?}");
    }
}

#[test]
fn a_selection_across_a_change_of_direction_lies_in_two_pieces() {
    let text = hebrew("goABC");
    let map = caret_map(&text);

    assert_eq!(map.covered(1..4).len(), 2);
    let whole = map.covered(0..text.len());
    assert_eq!(whole, vec![0.0..map.width; 1]);
}

#[test]
fn fontdue_draws_an_outline_of_cubic_curves() {
    let mut circle = PathBuilder::new();
    let handle = 0.5523;
    circle.move_to(1.0, 0.0);
    for [x, y] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
        let (first_x, first_y) = (x - handle * y, y + handle * x);
        circle.cubic_to(first_x, first_y, handle * x - y, handle * y + x, -y, x);
    }
    let file = one_glyph_font(&circle.finish().unwrap());
    let font = fontdue::Font::from_bytes(file, fontdue::FontSettings::default()).unwrap();

    let (_, coverage) = font.rasterize_indexed(0, 40.0);
    let area: f32 = coverage.iter().map(|&one| f32::from(one) / 255.0).sum();
    assert!((area / (PI * 40.0 * 40.0) - 1.0).abs() < 0.01, "{area}");
}

#[test]
fn any_mixture_of_scripts_is_laid_out_within_its_box() {
    let characters: Vec<char> = "ابلتَـ٣אְकष्िกำa1(へを漢 \n\u{200c}\u{200d}\u{202e}\u{2068}\u{2069}"
        .chars()
        .collect();
    let mut rng = StdRng::seed_from_u64(1);
    let mut fonts = with_bars();
    for _ in 0..crate::test_support::scale(200, 5000) {
        let mut text = Text::default();
        for _ in 0..rng.random_range(1..4) {
            let length = rng.random_range(0..12);
            let span = (0..length).map(|_| characters.choose(&mut rng).unwrap());
            text = text.then(span.collect::<String>(), PLAIN);
        }

        for text in [text.clone().elided(), text.clone().wrapped()] {
            let layout = final_layout(&text, Some(200), &mut fonts);
            assert!(layout.size.x <= 200, "{text:?}");
            rasterise(&layout, &mut fonts);
        }
        let map = CaretMap::new(&text, 1.0, &mut fonts);
        for (position, _) in text.plain().char_indices() {
            assert!((0.0..=map.width).contains(&map.x_at(position)), "{text:?}");
        }
    }
}

#[test]
fn a_damaged_font_causes_no_panic_in_shaping() {
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..crate::test_support::scale(200, 5000) {
        let mut file = bar_font_file();
        for _ in 0..4 {
            let index = rng.random_range(0..file.len());
            file[index] = rng.random();
        }
        let face = ShapingFace {
            file: file.into(),
            index: 0,
            weight: 500,
        };

        for (word, is_rtl) in [("بلاب", true), ("क्षि", false)] {
            let clusters = face.shape(word, is_rtl).unwrap_or_default();
            let is_in_word = |bytes| word.get(bytes).is_some();
            assert!(clusters.into_iter().all(|one| is_in_word(one.bytes)));
        }
    }
}

#[test]
fn an_emoji_keeps_the_colours_of_its_picture() {
    const GREEN: [u8; 4] = [20, 200, 40, 255];
    // Its left half is green. The right half is transparent, and must not redden the edge.
    let row = [[GREEN; 50], [[255, 0, 0, 0]; 50]].concat().concat();
    let picture = Image {
        size: glam::UVec2::splat(100),
        pixels: row.repeat(100),
    };
    let mut fonts = Fonts::new(Box::new(move || picture_font(&picture)));

    for emoji in ["🐍", "🐍\u{fe0f}"] {
        let layout = final_layout(&Text::new(emoji, PLAIN), None, &mut fonts);
        let image = rasterise(&layout, &mut fonts);

        let (pixels, _) = image.pixels.as_chunks::<4>();
        let mut shown = pixels.iter().filter(|pixel| pixel[3] > 0);
        assert!(shown.all(|pixel| pixel[..3] == GREEN[..3]));
        assert_eq!(column_heights(&image), vec![EM as u32; EM as usize / 2]);
    }
}
