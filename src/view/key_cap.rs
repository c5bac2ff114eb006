//! The picture of a key or a button, with what is printed on it.
//!
//! In a font, a full stop or a comma would be a speck on its cap. Such a mark is drawn as a large
//! shape instead, and has its name beside it where there is room.

use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::Text;
use glam::{Vec2, vec2};

pub const KEY_CAP_HEIGHT_POINTS: f32 = theme::LINE_HEIGHT;
const SIDE_PADDING_POINTS: f32 = 7.0;
const CORNER_POINTS: f32 = 6.0;

const MARK_WIDTH_POINTS: f32 = 10.0;
const MARK_GAP_POINTS: f32 = 4.0;
const DOT_RADIUS_POINTS: f32 = 3.2;
const STROKE_POINTS: f32 = 4.0;
/// From the middle of the cap to the middle of a dot.
const UPPER_DOT_POINTS: Vec2 = vec2(0.0, -5.5);
const LOWER_DOT_POINTS: Vec2 = vec2(0.0, 3.0);
/// The outline of a comma's tail, from the middle of its dot.
const TAIL_POINTS: [Vec2; 4] = [
    vec2(3.2, 0.0),
    vec2(2.0, 4.5),
    vec2(-2.5, 7.5),
    vec2(-0.5, 2.5),
];

/// A key cap: a mark, a text, or both.
pub struct KeyCap {
    mark: Option<SmallMark>,
    text: Option<Text>,
}

impl KeyCap {
    /// A cap with only what is printed on the key.
    pub fn brief(label: &str) -> KeyCap {
        let mark = SmallMark::of(label);
        let text = Text::new(label, theme::SMALL.bold()).centred().elided();
        KeyCap {
            mark,
            text: mark.is_none().then_some(text),
        }
    }

    /// A cap on which a small mark is followed by its name.
    pub fn named(label: &str, translations: &Translations) -> KeyCap {
        let mut cap = KeyCap::brief(label);
        if let Some(mark) = cap.mark {
            cap.text = Some(Text::new(translations.get(mark.name()), theme::SMALL).elided());
        }
        cap
    }

    pub fn width(&self, ui: &mut Ui) -> f32 {
        let inside = match (&self.text, self.mark) {
            (Some(text), Some(_)) => {
                MARK_WIDTH_POINTS + MARK_GAP_POINTS + ui.measure(text, f32::MAX).x
            }
            (Some(text), None) => ui.measure(text, f32::MAX).x,
            (None, _) => MARK_WIDTH_POINTS,
        };
        (inside + 2.0 * SIDE_PADDING_POINTS).max(KEY_CAP_HEIGHT_POINTS)
    }

    pub fn draw(&self, mut area: Rect, ui: &mut Ui) {
        ui.list.rounded(area, CORNER_POINTS, theme::RAISED);
        ui.list.border(area, CORNER_POINTS, 1.0, theme::LINE);

        if let Some(mark) = self.mark {
            area.cut_left(SIDE_PADDING_POINTS);
            mark.draw(area.cut_left(MARK_WIDTH_POINTS).centre(), ui);
            area.cut_left(MARK_GAP_POINTS);
        }
        if let Some(text) = &self.text {
            ui.text(text, area);
        }
    }
}

/// A key's label as a sentence has it. A mark would be lost among the sentence's own.
pub fn key_in_sentence(label: String, translations: &Translations) -> String {
    if let Some(mark) = SmallMark::of(&label) {
        let name = translations.get(mark.name());
        translations.with(
            Msg::KeyWithName,
            [("key", label.into()), ("name", name.into())],
        )
    } else if label.chars().any(char::is_alphanumeric) {
        label
    } else {
        format!("[ {label} ]")
    }
}

/// A punctuation mark that has too little ink to be read as text.
#[derive(Clone, Copy)]
enum SmallMark {
    FullStop,
    Comma,
    Colon,
    Semicolon,
    Apostrophe,
    Backtick,
}

impl SmallMark {
    fn of(label: &str) -> Option<SmallMark> {
        match label {
            "." => Some(SmallMark::FullStop),
            "," => Some(SmallMark::Comma),
            ":" => Some(SmallMark::Colon),
            ";" => Some(SmallMark::Semicolon),
            "'" => Some(SmallMark::Apostrophe),
            "`" => Some(SmallMark::Backtick),
            _ => None,
        }
    }

    fn name(self) -> Msg {
        match self {
            SmallMark::FullStop => Msg::MarkFullStop,
            SmallMark::Comma => Msg::MarkComma,
            SmallMark::Colon => Msg::MarkColon,
            SmallMark::Semicolon => Msg::MarkSemicolon,
            SmallMark::Apostrophe => Msg::MarkApostrophe,
            SmallMark::Backtick => Msg::MarkBacktick,
        }
    }

    fn draw(self, centre: Vec2, ui: &mut Ui) {
        let upper = centre + UPPER_DOT_POINTS;
        let lower = centre + LOWER_DOT_POINTS;
        match self {
            SmallMark::FullStop => draw_dot(lower, ui),
            SmallMark::Comma => draw_comma(lower, ui),
            SmallMark::Colon => {
                draw_dot(upper, ui);
                draw_dot(lower, ui);
            }
            SmallMark::Semicolon => {
                draw_dot(upper, ui);
                draw_comma(lower, ui);
            }
            SmallMark::Apostrophe => draw_stroke(upper, vec2(0.0, 4.0), ui),
            SmallMark::Backtick => draw_stroke(upper, vec2(3.0, 3.0), ui),
        }
    }
}

fn draw_dot(centre: Vec2, ui: &mut Ui) {
    ui.list.disc(centre, DOT_RADIUS_POINTS, theme::TEXT);
}

fn draw_comma(dot: Vec2, ui: &mut Ui) {
    draw_dot(dot, ui);
    let tail = TAIL_POINTS.map(|corner| dot + corner);
    let middle = tail.iter().sum::<Vec2>() / tail.len() as f32;
    ui.list.polygon(middle, &tail, theme::TEXT);
}

/// `reach` goes from the middle of the stroke to its lower end.
fn draw_stroke(centre: Vec2, reach: Vec2, ui: &mut Ui) {
    let ends = [centre - reach, centre + reach];
    ui.list.line(&ends, STROKE_POINTS, theme::TEXT);
}
