use super::fonts::Fonts;
use super::layout::Layout;
use super::*;
use crate::draw::{TextureChange, Textures};

const PLAIN: Style = Style {
    size: 20,
    bold: false,
    color: Color::WHITE,
};

/// Draws one frame, and returns how many texts were uploaded.
fn frame(typesetter: &mut TextCache, textures: &Textures, scale: f32, texts: &[Text]) -> usize {
    typesetter.begin_frame(scale);
    texts
        .iter()
        .for_each(|text| assert!(typesetter.sprite(text, 900.0).is_some()));
    typesetter.flush();
    textures
        .take_changes()
        .iter()
        .filter(|change| matches!(change, TextureChange::Paint(..)))
        .count()
}

#[test]
fn a_text_is_rasterised_once_until_it_or_the_scale_or_the_device_changes() {
    let textures = Textures::default();
    let (mut typesetter, texts) = (
        TextCache::new(textures.clone()),
        [
            Text::new("a", PLAIN),
            Text::new("a", PLAIN),
            Text::new("a", PLAIN.bold()),
        ],
    );
    assert_eq!(
        [1.0, 1.0, 2.0, 2.0].map(|scale| frame(&mut typesetter, &textures, scale, &texts)),
        [2, 0, 2, 0]
    );
    typesetter.clear();
    assert_eq!(frame(&mut typesetter, &textures, 2.0, &texts), 2);
}

#[test]
fn the_cache_stays_within_its_budget_and_keeps_what_is_in_use() {
    let textures = Textures::default();
    let (mut typesetter, large) = (
        TextCache::new(textures.clone()),
        Style { size: 80, ..PLAIN },
    );
    for number in 0..300 {
        let uploads = frame(
            &mut typesetter,
            &textures,
            1.0,
            &[
                Text::new("kept", large),
                Text::new(format!("passing text {number}"), large),
            ],
        );
        typesetter.begin_frame(1.0);
        assert!(
            typesetter.bytes() <= typesetter.budget() && uploads == if number == 0 { 2 } else { 1 }
        );
    }
}

#[test]
fn lines_break_between_words_and_never_before_japanese_punctuation() {
    let lines = |text: &str, room| {
        Layout::of(
            &Text::new(text, PLAIN).wrapped(),
            Some(room),
            1.0,
            &mut Fonts::new(),
        )
        .lines()
    };
    assert_eq!(lines("slither and coil", 120), ["slither and ", "coil"]);
    assert_eq!(
        lines("へびがとぐ。ろをまく", 105),
        ["へびがと", "ぐ。ろをま", "く"]
    );
}

#[test]
fn rare_kanji_load_a_page_and_a_missing_glyph_is_a_box() {
    let mut fonts = Fonts::new();
    let mut ink = |text: &str| {
        let image =
            Layout::of(&Text::new(text, PLAIN), None, 1.0, &mut fonts).rasterise(&mut fonts);
        (
            image.pixels.chunks(4).filter(|pixel| pixel[3] > 0).count(),
            fonts.pages_loaded(),
        )
    };
    let [core, kanji, hangul, other_hangul] = ["へびSnakë", "郎", "뱀", "한"].map(&mut ink);
    assert!(
        core.1 == 0
            && kanji.1 == 1
            && hangul.0 > 0
            && hangul.0 == other_hangul.0
            && kanji.0 != hangul.0
    );
}

#[test]
fn spans_keep_their_own_colour() {
    let (mut fonts, red) = (Fonts::new(), PLAIN.colored(Color::hex(0xff0000)));
    let image = Layout::of(&Text::new("H", PLAIN).then("H", red), None, 1.0, &mut fonts)
        .rasterise(&mut fonts);
    assert!(
        [[255; 4], [255, 0, 0, 255]]
            .iter()
            .all(|color| image.pixels.chunks(4).any(|pixel| pixel == color))
    );
}

#[test]
fn the_core_faces_have_every_letter_of_the_game_s_own_words() {
    let mut fonts = Fonts::new();
    for letter in crate::assets::all_words()
        .chars()
        .filter(|letter| !letter.is_control())
    {
        assert!(
            fonts.face(letter, false).is_some() && fonts.face(letter, true).is_some(),
            "{letter}"
        );
    }
    assert_eq!(fonts.pages_loaded(), 0);
}
