//! Tests of the components in a form, with no game behind them. They find things by their labels.

use super::*;
use crate::draw::Rect;
use crate::input::{CaretMove, Edit, InputEvent, Nav, PointerPhase};
use crate::text::Align;
use glam::{UVec2, Vec2, uvec2, vec2};

const WINDOW_PIXELS: UVec2 = uvec2(1280, 720);
const FORM_AREA: Rect = Rect {
    min: vec2(100.0, 100.0),
    max: vec2(700.0, 500.0),
};

/// A screen whose messages are strings, and what it is drawn with.
struct FormHarness<S> {
    canvas: Canvas,
    form: Form,
    state: S,
    rows: fn(&S) -> Rows<String>,
    /// What the screen does with a message.
    apply: fn(&mut S, &str),
}

impl<S> FormHarness<S> {
    /// A screen whose state only the test changes.
    fn new(state: S, rows: fn(&S) -> Rows<String>) -> FormHarness<S> {
        let mut harness = FormHarness {
            canvas: Canvas::new(),
            form: Form::new(),
            state,
            rows,
            apply: |_, _| {},
        };
        harness.canvas.keeps_labels = true;
        harness.draw();
        harness
    }

    /// Draws a frame that takes a whole second, so that every animation ends.
    fn draw(&mut self) {
        self.canvas
            .begin_frame(Viewport::of_window(WINDOW_PIXELS.into(), 1.0), 1.0);
        let rows = (self.rows)(&self.state);
        self.form.draw(&rows, FORM_AREA, &mut self.canvas.ui());
    }

    /// Handles the events and then draws a frame. Returns the form's messages.
    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> Vec<String> {
        let mut messages = Vec::new();
        for event in events {
            let rows = (self.rows)(&self.state);
            if let Some(message) = self.form.handle(&rows, &event, &mut self.canvas.ui()) {
                (self.apply)(&mut self.state, &message);
                messages.push(message);
            }
        }
        self.draw();
        messages
    }

    fn navigate<const N: usize>(&mut self, steps: [Nav; N]) -> Vec<String> {
        self.send(steps.map(InputEvent::Nav))
    }

    fn edit<const N: usize>(&mut self, edits: [Edit; N]) {
        self.send(edits.map(InputEvent::Edit));
    }

    fn centre_of(&mut self, label: &str) -> Vec2 {
        self.canvas.ui().find(label).unwrap().centre()
    }

    fn click(&mut self, label: &str) -> Vec<String> {
        let centre = self.centre_of(label);
        self.click_at(centre)
    }

    fn click_at(&mut self, position: Vec2) -> Vec<String> {
        self.send([
            InputEvent::Pointer(PointerPhase::Move, position),
            InputEvent::Pointer(PointerPhase::Press, position),
            InputEvent::Pointer(PointerPhase::Release, position),
        ])
    }
}

/// Options whose names are their values.
fn options<const N: usize>(names: [&str; N]) -> [(String, &str); N] {
    names.map(|name| (name.to_owned(), name))
}

/// A form with tabs, a toggle, a slider, a chooser, and two buttons side by side.
fn shop() -> FormHarness<()> {
    FormHarness::new((), |()| shop_rows())
}

fn shop_rows() -> Rows<String> {
    let tabs = Tabs::new(options(["A", "B"]), &"A", str::to_owned);
    let toggle = Toggle::new("Wrap".into(), false, |is_on| is_on.to_string());
    let slider = Slider::new("Count".into(), 0..=10, 2, 4, |count| count.to_string());
    let fruit = options(["fig", "plum", "pear"]);
    let chooser = Chooser::new("Fruit".into(), fruit, &"fig", str::to_owned);
    let mut rows = Rows::new();
    rows.row("tabs", tabs)
        .row("wrap", toggle)
        .row("count", slider)
        .row("fruit", chooser)
        .row("buy", Button::new("Buy", "buy".to_owned()))
        .beside("go", Button::new("Go", "go".to_owned()));
    rows
}

/// A field for at most `LETTERS` graphemes above a button. The state is the field's text.
fn field<const LETTERS: usize>(text: &str) -> FormHarness<String> {
    let mut harness = FormHarness::new(text.to_owned(), |text| {
        let messages = TextFieldMessages {
            changed: |text| text,
            submitted: "submitted".to_owned(),
            needs_keyboard: |_| "keyboard".to_owned(),
        };
        let mut rows = Rows::new();
        rows.row(
            "name",
            TextField::new("Name".into(), text, LETTERS, messages),
        )
        .row("go", Button::new("Go", "go".to_owned()));
        rows
    });
    harness.apply = |text, typed| typed.clone_into(text);
    harness
}

/// A button for each word, which is its key, its label and its message.
fn buttons(words: &[&'static str]) -> FormHarness<Vec<&'static str>> {
    FormHarness::new(words.to_vec(), |words| {
        let mut rows = Rows::new();
        for &word in words {
            rows.row(word, Button::new(word, word.to_owned()));
        }
        rows
    })
}

/// A table with a row for each number.
fn table(numbers: Vec<u32>) -> FormHarness<Vec<u32>> {
    FormHarness::new(numbers, |numbers| {
        let lines = numbers.iter().map(|number| TableRow {
            key: RowKey::new(number),
            cells: vec![Cell::number(number)],
            color: theme::TEXT,
            message: Some(number.to_string()),
        });
        let columns = [Column::new("N".into(), 1.0, Align::Left)];
        let mut rows = Rows::new();
        rows.row(
            "table",
            Table::new(columns, Vec::from_iter(lines), String::new()),
        );
        rows
    })
}

#[test]
fn each_component_works_by_keyboard_and_asks_for_sounds() {
    let mut shop = shop();
    assert_eq!(shop.navigate([Nav::Right]), ["B"]);
    assert_eq!(shop.navigate([Nav::Down, Nav::Confirm]), ["true"]);
    assert_eq!(shop.navigate([Nav::Down, Nav::Right]), ["6"]);
    assert_eq!(shop.navigate([Nav::Down, Nav::Left]), ["pear"]);
    assert_eq!(shop.navigate([Nav::Down, Nav::Confirm]), ["buy"]);
    assert_eq!(shop.navigate([Nav::Right, Nav::Confirm]), ["go"]);
    assert_eq!(shop.canvas.ui().sounds.len(), 11, "one sound for each key");
}

#[test]
fn each_component_works_by_mouse() {
    let mut shop = shop();
    assert_eq!(shop.click("B"), ["B"]);
    assert_eq!(shop.click("Wrap"), ["true"]);
    let end_of_slider = shop.centre_of("4") - vec2(60.0, 0.0);
    assert_eq!(shop.click_at(end_of_slider), ["10"]);
    assert_eq!(shop.click("fig"), ["plum"]);
    assert_eq!(shop.click("Go"), ["go"]);
}

#[test]
fn a_press_that_ends_on_another_component_is_no_click() {
    let mut shop = shop();
    let press = InputEvent::Pointer(PointerPhase::Press, shop.centre_of("Buy"));
    let release = InputEvent::Pointer(PointerPhase::Release, shop.centre_of("Go"));
    assert!(shop.send([press, release]).is_empty());
}

#[test]
fn a_table_scrolls_by_keys_and_by_wheel() {
    let mut harness = table((0..50).collect());

    let keys = [Nav::PageForward, Nav::PageForward, Nav::Down, Nav::Confirm];
    assert_eq!(harness.navigate(keys), ["17"]);
    assert!(harness.canvas.ui().find("17").is_some());
    assert!(harness.canvas.ui().find("0").is_none());

    harness.send([InputEvent::Scroll(9000.0, vec2(200.0, 200.0))]);
    assert_eq!(harness.click("49"), ["49"]);
}

#[test]
fn a_field_selects_cuts_and_deletes_whole_graphemes_within_its_limit() {
    let mut harness = field::<5>("ae\u{301}🇯🇵");

    harness.edit([Edit::Delete(CaretMove::Back)]);
    harness.edit([Edit::Select(CaretMove::Back), Edit::Cut]);
    assert_eq!(harness.canvas.ui().copied.as_deref(), Some("e\u{301}"));

    harness.edit([Edit::Move(CaretMove::Home)]);
    harness.edit([Edit::Insert("12\n345678".into())]);
    assert_eq!(harness.state, "12 3a");
}

#[test]
fn the_caret_moves_in_a_text_that_was_too_long_for_its_field() {
    let mut harness = field::<5>("1234567");

    harness.edit([Edit::Move(CaretMove::Back)]);
    harness.edit([Edit::Delete(CaretMove::Back)]);
    assert_eq!(harness.state, "1235");
}

#[test]
fn a_composition_shows_at_the_caret_but_is_not_yet_text() {
    let mut harness = field::<5>("12345");

    harness.edit([Edit::SelectAll, Edit::Insert("x".into())]);
    harness.edit([Edit::Compose("へび".into())]);

    let shown = harness.canvas.ui().find("xへび").unwrap();
    assert_eq!(harness.state, "x");
    assert!(harness.canvas.ui().caret.unwrap().overlaps(shown));
}

#[test]
fn a_number_that_keeps_changing_uploads_only_its_digits() {
    let mut canvas = Canvas::new();
    for number in 0..5000 {
        canvas.begin_frame(Viewport::of_window(WINDOW_PIXELS.into(), 1.0), 0.016);
        let mut ui = canvas.ui();
        ui.number(number, theme::BODY, ui.screen, Align::Left);
        ui.text_cache.flush();
    }
    assert_eq!(canvas.text_cache.uploads, 10);
}

#[test]
fn a_long_text_shows_its_end_while_it_is_typed_and_otherwise_its_start() {
    let text = "long ".repeat(40);
    let mut harness = field::<200>(&text);
    let visible_while_typed = harness.canvas.ui().find(&text).unwrap();
    let caret = harness.canvas.ui().caret.unwrap();
    assert!(FORM_AREA.contains(caret.centre()));

    // The first place in view is the start of the text only if that is not scrolled away.
    harness.navigate([Nav::Down]);
    harness.click_at(vec2(visible_while_typed.min.x + 1.0, caret.centre().y));
    harness.edit([Edit::Delete(CaretMove::Forward)]);
    assert_eq!(harness.state, text[1..]);
}

#[test]
fn the_focus_stays_on_its_button_while_rows_come_and_go() {
    let mut menu = buttons(&["play", "quit"]);
    menu.navigate([Nav::Down]);

    menu.state = vec!["resume", "play", "share", "quit"];
    assert_eq!(menu.navigate([Nav::Confirm]), ["quit"]);

    menu.state = vec!["quit", "help"];
    assert_eq!(menu.navigate([Nav::Confirm]), ["quit"]);
}

#[test]
fn the_focused_button_stays_in_sight_when_many_rows_appear_above_it() {
    let mut menu = buttons(&["add"]);

    menu.state = "a b c d e f g h i j k l add".split(' ').collect();
    menu.navigate([]);
    assert!(menu.canvas.ui().find("add").is_some());
}

#[test]
fn the_focus_of_a_row_that_goes_passes_to_its_replacement_or_else_to_the_row_before() {
    let mut menu = buttons(&["chat", "start", "leave"]);
    menu.navigate([Nav::Down]);

    menu.state = vec!["ready", "chat", "restart", "leave"];
    assert_eq!(menu.navigate([Nav::Confirm]), ["restart"]);

    menu.state = vec!["ready", "chat", "leave"];
    assert_eq!(menu.navigate([Nav::Confirm]), ["chat"]);
}

#[test]
fn a_press_does_not_click_the_button_that_has_moved_under_it() {
    let mut menu = buttons(&["kick", "ban"]);
    let position = menu.centre_of("kick");
    menu.send([InputEvent::Pointer(PointerPhase::Press, position)]);

    menu.state = vec!["ban"];
    menu.draw();
    assert!(
        menu.send([InputEvent::Pointer(PointerPhase::Release, position)])
            .is_empty()
    );
}

#[test]
fn a_table_keeps_its_selection_on_the_same_entry() {
    let mut harness = table(vec![1, 2, 3]);
    harness.navigate([Nav::Down]);

    harness.state = vec![7, 8, 1, 2, 3];
    assert_eq!(harness.navigate([Nav::Confirm]), ["2"]);
}

#[test]
fn a_table_in_which_nothing_was_chosen_selects_whatever_comes_first() {
    let mut harness = table(vec![1, 2, 3]);

    harness.state = vec![7, 1, 2, 3];
    assert_eq!(harness.navigate([Nav::Confirm]), ["7"]);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "have the key \"twice\"")]
fn a_key_that_is_used_twice_is_named() {
    buttons(&["twice", "twice"]);
}

/// A slider from 0 to 10 on a page that can be turned, above more buttons than fit. The state is
/// whether there is a button above it too.
fn slider_page() -> FormHarness<bool> {
    FormHarness::new(false, |&has_undo| {
        let mut rows = Rows::new();
        if has_undo {
            rows.row("undo", Button::new("Undo", "undo".to_owned()));
        }
        let slider = Slider::new("Count".into(), 0..=10, 1, 4, |count| count.to_string());
        let buttons = (0..20).map(|index| (index, Button::new("More", String::new())));
        rows.row("count", slider)
            .in_columns(1, buttons)
            .on_page_turn("back".to_owned(), "forward".to_owned());
        rows
    })
}

/// The events of a finger that goes down at `from`, and swipes to the left edge of the window.
fn swipe_left(from: Vec2) -> [InputEvent; 4] {
    let to = vec2(0.0, from.y);
    [
        InputEvent::Pointer(PointerPhase::Press, from),
        InputEvent::Pointer(PointerPhase::Move, to),
        InputEvent::Pointer(PointerPhase::Abandon, to),
        InputEvent::Nav(Nav::PageForward),
    ]
}

#[test]
fn a_swipe_turns_the_page_unless_it_drags_a_slider() {
    let mut page = slider_page();
    let label = page.centre_of("Count");
    assert_eq!(page.send(swipe_left(label)), ["forward"]);
    let end_of_track = page.centre_of("4");
    assert_eq!(page.send(swipe_left(end_of_track)), ["10", "0"]);
    assert_eq!(page.navigate([Nav::PageForward]), ["forward"]);
}

#[test]
fn a_form_does_not_scroll_under_a_slider_that_is_dragged() {
    let mut page = slider_page();
    let position = page.centre_of("4");
    page.send([
        InputEvent::Pointer(PointerPhase::Press, position),
        InputEvent::Scroll(20.0, position),
    ]);
    assert_eq!(page.centre_of("4"), position);
}

#[test]
fn a_drag_goes_on_when_a_row_appears() {
    let mut page = slider_page();
    let position = page.centre_of("4");
    page.send([InputEvent::Pointer(PointerPhase::Press, position)]);

    page.state = true;
    page.draw();
    let far_left = InputEvent::Pointer(PointerPhase::Move, vec2(0.0, position.y));
    assert_eq!(page.send([far_left]), ["0"]);
}
