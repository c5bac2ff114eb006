//! A line that is being typed, in a text field or on the on-screen keyboard: its input and its
//! drawing. The editing itself is in `editor`.

use super::editor::LineEditor;
use super::theme::{self, BODY, CORNER_RADIUS, PAD};
use super::{Highlight, NativeField, Ui};
use crate::draw::Rect;
use crate::input::{CaretMove, Device, Edit, PointerPhase};
use crate::sound::Cue;
use crate::text::{CaretMap, Text};
use glam::vec2;
use std::ops::Range;

/// The width of the button at the field's right end, which opens the on-screen keyboard.
const KEYBOARD_BUTTON_WIDTH_POINTS: f32 = 44.0;
const CARET_WIDTH_POINTS: f32 = 2.0;
/// The room that is kept free after the text, so that the caret shows there.
const CARET_ROOM_POINTS: f32 = 4.0;
/// The space above and below the caret and the selection.
const CARET_MARGIN_POINTS: f32 = 9.0;
/// The caret blinks once a second, and shows for this much of it.
const CARET_VISIBLE_SECONDS: f64 = 0.6;

/// A labelled line to type in, with a selection, copying, and support for input methods.
#[derive(Clone)]
pub(super) struct TypedLine {
    pub label: String,
    /// False while the label stands above the line, where its owner draws it.
    pub shows_label: bool,
    /// What shows while the field is empty.
    pub placeholder: Text,
    editor: LineEditor,
    /// What an input method has composed but not yet committed. It shows at the caret.
    composition: String,
    /// How far the text is moved to the left to keep the caret in view. It is negative for a
    /// short text that runs from right to left, which stands at the right.
    scroll: f32,
    /// Where on the screen the text's left end was when it was last drawn.
    text_left: f32,
    /// Whether the pointer is dragging out a selection.
    is_selecting: bool,
    /// The [`Ui::clock_seconds`] at the last edit or click, so that the caret always shows after
    /// one.
    blink_start: f64,
}

impl TypedLine {
    /// A line that starts with `text`.
    pub fn new(label: String, text: &str, max_graphemes: usize) -> TypedLine {
        TypedLine {
            label,
            shows_label: true,
            placeholder: Text::default(),
            editor: LineEditor::new(text, max_graphemes),
            composition: String::new(),
            scroll: 0.0,
            text_left: 0.0,
            is_selecting: false,
            blink_start: 0.0,
        }
    }

    pub fn text(&self) -> &str {
        self.editor.text()
    }

    /// Replaces the text with as much of `text` as fits.
    pub fn set_text(&mut self, text: &str) {
        self.editor.select_all();
        self.editor.insert(text);
    }

    /// Selects the whole text, so that typing replaces it.
    pub fn select_all(&mut self) {
        self.editor.select_all();
    }

    /// Applies an edit, and returns whether the text changed.
    pub fn edit(&mut self, edit: &Edit, ui: &mut Ui) -> bool {
        let old_text = self.text().to_owned();
        self.blink_start = ui.clock_seconds;
        match edit {
            Edit::Insert(text) => {
                self.composition.clear();
                let did_fit = self.editor.insert(text);
                ui.play(if did_fit { Cue::Type } else { Cue::Refuse });
            }
            Edit::Replace(text) => {
                self.select_all();
                self.edit(&Edit::Insert(text.clone()), ui);
            }
            Edit::Compose(composition) => self.composition.clone_from(composition),
            Edit::Move(movement) => self.move_caret(*movement, ui),
            Edit::Select(movement) => {
                let movement = in_writing_order(*movement, &self.caret_map(ui));
                self.editor.extend_selection(movement);
            }
            Edit::Delete(movement) => self.editor.delete(*movement),
            Edit::SelectAll => self.editor.select_all(),
            Edit::Copy => self.copy_selection(ui),
            Edit::Cut => {
                self.copy_selection(ui);
                self.editor.delete_selection();
            }
        }
        self.text() != old_text
    }

    /// An arrow takes the caret the way that it points, also through text of both directions.
    fn move_caret(&mut self, movement: CaretMove, ui: &mut Ui) {
        let map = self.caret_map(ui);
        let has_selection = !self.editor.selection().is_empty();
        let rightward = match movement {
            CaretMove::Back if !has_selection => -1.0,
            CaretMove::Forward if !has_selection => 1.0,
            _ => return self.editor.move_caret(in_writing_order(movement, &map)),
        };

        let caret_x = map.x_at(self.editor.caret());
        let distance = |stop: usize| rightward * (map.x_at(stop) - caret_x);
        let ahead = self
            .editor
            .caret_stops()
            .filter(|&stop| distance(stop) > 0.0);
        if let Some(next) = ahead.min_by(|&one, &other| distance(one).total_cmp(&distance(other))) {
            self.editor.set_caret(next);
        }
    }

    /// The positions of the text, without what is being composed.
    fn caret_map(&self, ui: &mut Ui) -> CaretMap {
        ui.text_cache.caret_map(&Text::new(self.text(), BODY))
    }

    fn copy_selection(&self, ui: &mut Ui) {
        let selected = self.editor.selected_text();
        if !selected.is_empty() {
            *ui.copied = Some(selected.to_owned());
        }
    }

    /// Follows the pointer, which is at `x`, and returns whether it asks for the on-screen
    /// keyboard.
    pub fn handle_pointer(&mut self, phase: PointerPhase, x: f32, area: Rect, ui: &mut Ui) -> bool {
        if ui.native_fields.are_wanted {
            return false;
        }
        let is_on_button = x > area.max.x - KEYBOARD_BUTTON_WIDTH_POINTS;
        let clicks_button = is_on_button && !self.is_selecting;
        match phase {
            // Someone who taps the field has no keys to type with.
            PointerPhase::Release if clicks_button || ui.device == Device::Touch => return true,
            PointerPhase::Press if !is_on_button => {
                self.is_selecting = true;
                self.blink_start = ui.clock_seconds;
                self.editor.set_caret(self.caret_stop_nearest(x, ui));
            }
            PointerPhase::Move if self.is_selecting => {
                self.editor.select_to(self.caret_stop_nearest(x, ui));
            }
            PointerPhase::Move
            | PointerPhase::Press
            | PointerPhase::Release
            | PointerPhase::Abandon => self.is_selecting = false,
        }
        false
    }

    /// The position in the text that is nearest to `x` on the screen.
    fn caret_stop_nearest(&self, x: f32, ui: &mut Ui) -> usize {
        let map = self.caret_map(ui);
        let mut nearest = 0;
        let mut least_distance = f32::INFINITY;
        for stop in self.editor.caret_stops() {
            let stop_x = self.text_left + map.x_at(stop);
            let distance = (stop_x - x).abs();
            if distance < least_distance {
                nearest = stop;
                least_distance = distance;
            }
        }
        nearest
    }

    /// Draws the line with the button that opens a keyboard: the device's own, or the one on the screen.
    pub fn draw_with_button(&mut self, area: Rect, highlight: Highlight, ui: &mut Ui) {
        let text_area = self.draw_line(area, highlight, ui);
        draw_keyboard_icon(area.right_part(KEYBOARD_BUTTON_WIDTH_POINTS + 4.0), ui);
        if ui.native_fields.are_wanted {
            let field = self.as_native(area, text_area, highlight, ui);
            ui.native_fields.fields.push(field);
        }
    }

    fn as_native(&self, area: Rect, text_area: Rect, highlight: Highlight, ui: &Ui) -> NativeField {
        let scale = ui.list.scale;
        let in_pixels = |area: Rect| {
            let shown = ui.within_clip(area).moved(ui.list.offset);
            Rect::at(shown.min * scale, shown.size() * scale)
        };
        NativeField {
            area: in_pixels(area),
            text_area: in_pixels(text_area.inset_by(-CARET_WIDTH_POINTS, CARET_ROOM_POINTS)),
            font_pixels: f32::from(BODY.size) * scale,
            label: self.label.clone(),
            placeholder: self.placeholder.plain(),
            text: self.text().to_owned(),
            has_focus: highlight.has_focus,
            is_selected: self.editor.selected_text() == self.text(),
        }
    }

    /// Draws everything but the keyboard button, which the on-screen keyboard has no use for.
    /// Returns the area of the text.
    pub fn draw_line(&mut self, area: Rect, highlight: Highlight, ui: &mut Ui) -> Rect {
        if !highlight.has_focus {
            self.composition.clear();
        }
        let text_area = self.draw_box_and_label(area, highlight, ui);
        let text = self.shown_text();
        let map = ui.text_cache.caret_map(&text);
        self.update_scroll(&map, highlight, text_area);
        self.text_left = text_area.min.x - self.scroll;

        ui.clipped(text_area.inset_by(-CARET_WIDTH_POINTS, 0.0), |ui| {
            if highlight.has_focus {
                self.draw_selection_and_caret(&map, text_area, ui);
            }
            self.draw_text(&text, &map, text_area, ui);
        });
        text_area
    }

    /// Returns the area that is left for the text.
    fn draw_box_and_label(&self, mut area: Rect, highlight: Highlight, ui: &mut Ui) -> Rect {
        let border_width = 1.0 + highlight.glow;
        let border_color = theme::LINE.mix(theme::ACCENT, highlight.glow);
        ui.list
            .rounded(area, CORNER_RADIUS, theme::BACKGROUND.faded(0.85));
        ui.list
            .border(area, CORNER_RADIUS, border_width, border_color);

        area.cut_right(KEYBOARD_BUTTON_WIDTH_POINTS);
        area.cut_left(PAD);
        if self.shows_label {
            let label = ui.text(&Text::new(&self.label, theme::NOTE), area);
            area.cut_left(label.width() + PAD);
        }
        area
    }

    /// The text, with what is being composed at the caret.
    fn shown_text(&self) -> Text {
        // Letters join only within a span.
        if self.composition.is_empty() {
            return Text::new(self.text(), BODY);
        }
        let (before_caret, after_caret) = self.text().split_at(self.editor.caret());
        Text::new(before_caret, BODY)
            .then(&self.composition, BODY.colored(theme::ACCENT))
            .then(after_caret, BODY)
    }

    /// Where the composition is in the shown text. The caret is at its end, even if it is empty.
    fn composition_range(&self) -> Range<usize> {
        self.editor.caret()..self.editor.caret() + self.composition.len()
    }

    /// Scrolls as little as it takes to show the caret, and no further than the text's two ends.
    /// Without the focus, the text's beginning shows.
    fn update_scroll(&mut self, map: &CaretMap, highlight: Highlight, area: Rect) {
        let end_at_right_edge = map.width + CARET_ROOM_POINTS - area.width();
        if end_at_right_edge <= 0.0 || !highlight.has_focus {
            self.scroll = if map.is_rtl { end_at_right_edge } else { 0.0 };
            return;
        }

        let caret = map.x_at(self.composition_range().end);
        let caret_at_right_edge = caret + CARET_ROOM_POINTS - area.width();
        let caret_at_left_edge = caret;
        self.scroll = self
            .scroll
            .min(end_at_right_edge)
            .max(caret_at_right_edge)
            .min(caret_at_left_edge)
            .max(0.0);
    }

    fn draw_selection_and_caret(&self, map: &CaretMap, area: Rect, ui: &mut Ui) {
        for piece in map.covered(self.editor.selection()) {
            ui.list
                .fill(self.span_area(piece, area), theme::ACCENT.faded(0.35));
        }

        let composition = self.composition_range();
        for piece in map.covered(composition.clone()) {
            let underline = self.span_area(piece, area).bottom_part(2.0);
            ui.list.fill(underline, theme::ACCENT);
        }

        let caret = map.x_at(composition.end);
        let left = map.x_at(composition.start).min(caret);
        *ui.caret = Some(self.span_area(left..caret + CARET_WIDTH_POINTS, area));
        if (ui.clock_seconds - self.blink_start).fract() < CARET_VISIBLE_SECONDS {
            let half_width = CARET_WIDTH_POINTS / 2.0;
            let bar = self.span_area(caret - half_width..caret + half_width, area);
            ui.list.fill(bar, theme::ACCENT);
        }
    }

    fn draw_text(&self, text: &Text, map: &CaretMap, area: Rect, ui: &mut Ui) {
        if map.width <= 0.0 {
            ui.text(&self.placeholder, area.inset_by(3.0, 0.0));
            return;
        }
        let line = self.span_area(0.0..map.width + CARET_ROOM_POINTS, area);
        ui.text(text, line.inset_by(0.0, -CARET_MARGIN_POINTS));
    }

    /// The rectangle on the screen, as tall as the caret, for a span of the line's [`CaretMap`].
    fn span_area(&self, span: Range<f32>, area: Rect) -> Rect {
        let top = area.min.y + CARET_MARGIN_POINTS;
        let bottom = area.max.y - CARET_MARGIN_POINTS;
        Rect {
            min: vec2(self.text_left + span.start, top),
            max: vec2(self.text_left + span.end, bottom),
        }
    }
}

/// What an arrow key's movement means in a line. The left arrow goes forward in Arabic.
fn in_writing_order(movement: CaretMove, line: &CaretMap) -> CaretMove {
    if !line.is_rtl {
        return movement;
    }
    match movement {
        CaretMove::Back => CaretMove::Forward,
        CaretMove::Forward => CaretMove::Back,
        CaretMove::WordBack => CaretMove::WordForward,
        CaretMove::WordForward => CaretMove::WordBack,
        CaretMove::Home | CaretMove::End => movement,
    }
}

/// Draws a tiny keyboard in the middle of `area`: a frame, three keys and a space bar.
fn draw_keyboard_icon(area: Rect, ui: &mut Ui) {
    let frame = area.centred(25.0, 17.0);
    ui.list.border(frame, 4.0, 1.5, theme::MUTED);

    let key_row = frame.inset_by(5.0, 7.0).moved(vec2(0.0, -2.0));
    for key in key_row.columns(3, 2.5) {
        ui.list.rounded(key, 1.0, theme::MUTED);
    }
    let space_bar = frame.inset_by(6.0, 7.5).moved(vec2(0.0, 3.5));
    ui.list.rounded(space_bar, 1.0, theme::MUTED);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::Canvas;

    const AREA: Rect = Rect {
        min: vec2(0.0, 0.0),
        max: vec2(400.0, 44.0),
    };

    /// Draws the line with the focus, and returns where its caret is.
    fn caret_x(line: &mut TypedLine, ui: &mut Ui) -> f32 {
        let highlight = Highlight {
            has_focus: true,
            glow: 1.0,
            press: 0.0,
        };
        line.draw_line(AREA, highlight, ui);
        ui.caret.unwrap().min.x
    }

    #[test]
    fn the_arrows_move_the_caret_their_own_way_through_both_directions() {
        let mut canvas = Canvas::new();
        let ui = &mut canvas.ui();
        for text in ["אב 12 ג", "go אבג a"] {
            let mut line = TypedLine::new(String::new(), text, 16);
            for _ in text.chars() {
                line.edit(&Edit::Move(CaretMove::Back), ui);
            }
            for _ in text.chars() {
                let before = caret_x(&mut line, ui);
                line.edit(&Edit::Move(CaretMove::Forward), ui);
                assert!(caret_x(&mut line, ui) > before, "{text}");
            }
        }
    }

    #[test]
    fn hebrew_starts_at_the_right_where_a_click_finds_its_beginning() {
        let mut canvas = Canvas::new();
        let ui = &mut canvas.ui();
        let mut line = TypedLine::new(String::new(), "אבג", 16);
        assert!(caret_x(&mut line, ui) > AREA.centre().x);

        let right_end = AREA.max.x - KEYBOARD_BUTTON_WIDTH_POINTS - 1.0;
        line.handle_pointer(PointerPhase::Press, right_end, AREA, ui);
        line.edit(&Edit::Select(CaretMove::Back), ui);
        line.edit(&Edit::Cut, ui);
        assert_eq!(line.text(), "בג");
    }

    #[test]
    fn backspace_takes_back_one_key_of_a_syllable_but_all_of_an_emoji() {
        let mut canvas = Canvas::new();
        for (text, expected) in [
            ("कि", "क"),
            ("بَ", "ب"),
            ("ไก่", "ไก"),
            ("a👩\u{200d}🚀", "a"),
        ] {
            let mut line = TypedLine::new(String::new(), text, 16);
            line.edit(&Edit::Delete(CaretMove::Back), &mut canvas.ui());
            assert_eq!(line.text(), expected);
        }
    }
}
