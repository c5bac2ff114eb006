//! Tests of the text cache, line breaking and font loading.

use super::fonts::Fonts;
use super::layout::Layout;
use super::raster::rasterise;
use super::*;
use crate::draw::{Image, TextureChange, Textures};
use std::fs;
use std::path::Path;

pub const PLAIN: Style = Style {
    size: 20,
    bold: false,
    color: Color::WHITE,
};

/// Draws one frame, and returns how many texts were uploaded.
pub fn draw_frame(cache: &mut TextCache, textures: &Textures, scale: f32, texts: &[Text]) -> usize {
    cache.begin_frame(scale);
    for text in texts {
        assert!(cache.sprite(text, 900.0).is_some());
    }
    cache.flush();
    textures
        .take_changes()
        .iter()
        .filter(|change| matches!(change, TextureChange::Paint(..)))
        .count()
}

/// The embedded font, on a machine that has no others.
pub fn embedded_only() -> Fonts {
    Fonts::new(Box::new(fontdb::Database::new))
}

fn wrapped_lines(text: &str, max_width: u32) -> Vec<String> {
    let text = Text::new(text, PLAIN).wrapped();
    Layout::new(&text, Some(max_width), 1.0, &mut embedded_only()).lines()
}

pub fn render(text: &Text, fonts: &mut Fonts) -> Image {
    let layout = Layout::new(text, None, 1.0, fonts);
    rasterise(&layout, fonts)
}

#[test]
fn a_text_is_rasterised_once_until_it_or_the_scale_or_the_device_changes() {
    let textures = Textures::default();
    let mut cache = TextCache::new(textures.clone());
    let texts = [
        Text::new("a", PLAIN),
        Text::new("a", PLAIN),
        Text::new("a", PLAIN.bold()),
    ];

    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 2);
    assert_eq!(draw_frame(&mut cache, &textures, 1.0, &texts), 0);

    assert_eq!(draw_frame(&mut cache, &textures, 2.0, &texts), 2);
    assert_eq!(draw_frame(&mut cache, &textures, 2.0, &texts), 0);

    cache.clear();
    assert_eq!(draw_frame(&mut cache, &textures, 2.0, &texts), 2);
}

#[test]
fn the_cache_stays_within_its_budget_and_keeps_what_is_in_use() {
    let textures = Textures::default();
    let mut cache = TextCache::new(textures.clone());
    let large = Style { size: 80, ..PLAIN };

    for frame in 0..300 {
        let texts = [
            Text::new("kept", large),
            Text::new(format!("passing text {frame}"), large),
        ];
        let uploads = draw_frame(&mut cache, &textures, 1.0, &texts);
        let new_texts = if frame == 0 { 2 } else { 1 };
        assert_eq!(uploads, new_texts, "frame {frame}");

        cache.begin_frame(1.0);
        assert!(cache.used_bytes() <= cache.budget_bytes(), "frame {frame}");
    }
}

#[test]
fn lines_break_between_words() {
    let lines = wrapped_lines("slither and coil", 120);
    assert_eq!(lines, ["slither and ", "coil"]);
}

#[test]
fn lines_never_break_before_japanese_punctuation() {
    let lines = wrapped_lines("へびがとぐ。ろをまく", 105);
    assert_eq!(lines, ["へびがと", "ぐ。ろを", "まく"]);
}

#[test]
fn japanese_lines_break_between_phrases() {
    let lines = wrapped_lines("このステージには、NPCはいません。", 300);
    assert_eq!(lines, ["このステージには、NPCは", "いません。"]);
}

#[test]
fn a_japanese_phrase_that_cannot_fit_breaks_between_its_words() {
    let lines = wrapped_lines("通信バージョンは", 125);
    assert_eq!(lines, ["通信", "バージョンは"]);
}

#[test]
fn only_a_rare_character_loads_a_font_page() {
    let mut fonts = embedded_only();

    render(&Text::new("へびSnakë", PLAIN), &mut fonts);
    assert_eq!(fonts.embedded.pages_loaded(), 0);

    render(&Text::new("郎", PLAIN), &mut fonts);
    assert_eq!(fonts.embedded.pages_loaded(), 1);
}

#[test]
fn spans_keep_their_own_colour() {
    let red = Color::hex(0xff0000);
    let text = Text::new("H", PLAIN).then("H", PLAIN.colored(red));
    let image = render(&text, &mut embedded_only());

    for color in [Color::WHITE, red] {
        let is_used = image.pixels.chunks(4).any(|pixel| pixel == color.0);
        assert!(is_used, "{color:?}");
    }
}

/// Every translation and built-in stage, as one text.
fn built_in_text() -> String {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let mut text = String::new();
    for folder in ["lang/en", "lang/ja", "stages"] {
        for file in fs::read_dir(assets.join(folder)).unwrap() {
            text += &fs::read_to_string(file.unwrap().path()).unwrap();
        }
    }
    text
}

#[test]
fn the_core_faces_have_every_character_of_the_built_in_text() {
    let mut fonts = embedded_only();

    for character in built_in_text().chars() {
        if character.is_control() {
            continue;
        }
        for bold in [false, true] {
            let face = fonts.embedded.face(character, bold);
            assert!(face.is_some(), "{character}, bold: {bold}");
        }
    }
    assert_eq!(fonts.embedded.pages_loaded(), 0);
}
