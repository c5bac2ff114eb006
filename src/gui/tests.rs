//! Tests of the components in a form, with no game behind them. They find things by their labels.

use super::*;
use crate::draw::Rect;
use crate::input::{CaretMove, Edit, InputEvent, Nav, PointerPhase};
use crate::text::Align;
use glam::{UVec2, Vec2, uvec2, vec2};

const WINDOW_PIXELS: UVec2 = uvec2(1280, 720);

/// A form whose messages are strings, and what it is drawn with.
struct FormHarness {
    canvas: Canvas,
    form: Form<String>,
}

impl FormHarness {
    fn new(form: Form<String>) -> FormHarness {
        let canvas = Canvas::new();
        let mut harness = FormHarness { canvas, form };
        harness.draw();
        harness
    }

    /// Draws a frame that takes a whole second, so that every animation ends.
    fn draw(&mut self) {
        self.canvas.begin_frame(WINDOW_PIXELS, 1.0, 1.0);
        let area = Rect::at(vec2(100.0, 100.0), vec2(600.0, 400.0));
        self.form.draw(area, &mut self.canvas.ui());
    }

    /// Handles the events and then draws a frame. Returns the form's messages.
    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> Vec<String> {
        let mut messages = Vec::new();
        for event in events {
            messages.extend(self.form.handle(&event, &mut self.canvas.ui()));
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
fn shop() -> FormHarness {
    let tabs = Tabs::new(options(["A", "B"]), 0, str::to_owned);
    let toggle = Toggle::new("Wrap".into(), false, |is_on| is_on.to_string());
    let slider = Slider::new("Count".into(), 0..=10, 2, 4, |count| count.to_string());
    let fruit = options(["fig", "plum", "pear"]);
    let chooser = Chooser::new("Fruit".into(), fruit, &"fig", str::to_owned);
    let form = Form::new()
        .row(tabs)
        .row(toggle)
        .row(slider)
        .row(chooser)
        .row(Button::new("Buy", "buy".to_owned()))
        .beside(Button::new("Go", "go".to_owned()));
    FormHarness::new(form)
}

/// A field for at most five graphemes.
fn short_field(text: &str) -> Shared<TextField<String>> {
    let messages = TextFieldMessages {
        changed: "changed".to_owned(),
        submitted: "submitted".to_owned(),
        needs_keyboard: "keyboard".to_owned(),
    };
    share(TextField::new("Name".into(), text, 5, messages))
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
    let mut table = Table::new([Column::new("N".into(), 1.0, Align::Left)], String::new());
    table.set_rows((0..50).map(|index| Row {
        cells: vec![Cell::number(index)],
        color: theme::TEXT,
        message: Some(index.to_string()),
    }));
    let mut harness = FormHarness::new(Form::new().row(table));

    let keys = [Nav::PageForward, Nav::PageForward, Nav::Down, Nav::Confirm];
    assert_eq!(harness.navigate(keys), ["17"]);
    assert!(harness.canvas.ui().find("17").is_some());
    assert!(harness.canvas.ui().find("0").is_none());

    harness.send([InputEvent::Scroll(9000.0, vec2(200.0, 200.0))]);
    assert_eq!(harness.click("49"), ["49"]);
}

#[test]
fn a_field_selects_cuts_and_deletes_whole_graphemes_within_its_limit() {
    let field = short_field("ae\u{301}🇯🇵");
    let mut harness = FormHarness::new(Form::new().row(field.clone()));

    harness.edit([Edit::Delete(CaretMove::Back)]);
    harness.edit([Edit::Select(CaretMove::Back), Edit::Cut]);
    assert_eq!(harness.canvas.ui().copied.as_deref(), Some("e\u{301}"));

    harness.edit([Edit::Move(CaretMove::Home)]);
    harness.edit([Edit::Insert("12\n345678".into())]);
    assert_eq!(field.borrow().text(), "12 3a");
}

#[test]
fn a_composition_shows_at_the_caret_but_is_not_yet_text() {
    let field = short_field("12345");
    let mut harness = FormHarness::new(Form::new().row(field.clone()));

    harness.edit([Edit::SelectAll, Edit::Insert("x".into())]);
    harness.edit([Edit::Compose("へび".into())]);

    let shown = harness.canvas.ui().find("xへび").unwrap();
    assert_eq!(field.borrow().text(), "x");
    assert!(harness.canvas.ui().caret.unwrap().overlaps(shown));
}

#[test]
fn a_number_that_keeps_changing_uploads_only_its_digits() {
    let mut canvas = Canvas::new();
    for number in 0..5000 {
        canvas.begin_frame(WINDOW_PIXELS, 1.0, 0.016);
        let mut ui = canvas.ui();
        ui.number(number, theme::BODY, ui.screen, Align::Left);
        ui.text_cache.flush();
    }
    assert_eq!(canvas.text_cache.uploads, 10);
}

#[test]
fn a_long_text_shows_its_end_while_it_is_typed_and_otherwise_its_start() {
    let text = "long ".repeat(40);
    let messages = TextFieldMessages {
        changed: String::new(),
        submitted: String::new(),
        needs_keyboard: String::new(),
    };
    let field = share(TextField::new("Name".into(), &text, 200, messages));
    let form = Form::new()
        .row(field.clone())
        .row(Button::new("Go", String::new()));
    let mut harness = FormHarness::new(form);
    assert!(field.borrow().is_scrolled());

    harness.navigate([Nav::Down]);
    assert!(!field.borrow().is_scrolled());
}
