//! Tests of the layout pass, and of the focus and the scroll in a form that has had to reflow.

use super::Form;
use crate::draw::Rect;
use crate::gui::{Button, Canvas, Chooser, Note, Rows, Viewport, layout_faults};
use crate::input::{InputEvent, Nav};
use glam::{UVec2, uvec2};

const UPRIGHT: UVec2 = uvec2(360, 640);
const SIDEWAYS: UVec2 = uvec2(640, 360);

type Words = Rows<&'static str>;

/// A form that fills a window.
struct FormWindow {
    canvas: Canvas,
    form: Form,
    rows: Words,
    pixels: UVec2,
}

impl FormWindow {
    fn new(rows: Words, pixels: UVec2) -> FormWindow {
        let mut canvas = Canvas::new();
        canvas.keeps_labels = true;
        let mut window = FormWindow {
            canvas,
            form: Form::new(),
            rows,
            pixels,
        };
        window.draw();
        window
    }

    /// Draws a frame that takes a whole second, so that every animation ends.
    fn draw(&mut self) {
        let viewport = Viewport::of_window(self.pixels.into(), 1.0);
        self.canvas.begin_frame(viewport, 1.0);
        let ui = &mut self.canvas.ui();
        self.form.draw(&self.rows, ui.screen.inset(12.0), ui);
        assert_eq!(layout_faults(ui), [""; 0]);
    }

    fn press(&mut self, nav: Nav) -> Option<&'static str> {
        let event = InputEvent::Nav(nav);
        let message = self.form.handle(&self.rows, &event, &mut self.canvas.ui());
        self.draw();
        message
    }

    fn find(&mut self, label: &str) -> Option<Rect> {
        self.canvas.ui().find(label)
    }

    fn top_of(&mut self, label: &str) -> f32 {
        self.find(label).unwrap().min.y
    }
}

fn button(word: &'static str) -> Button<&'static str> {
    Button::new(word, word)
}

fn four_in_a_row() -> Words {
    let mut rows = Rows::new();
    for word in ["Ranking", "Records", "Replays", "Settings"] {
        rows.beside(word, button(word));
    }
    rows
}

fn two_panes() -> Words {
    let mut rows = Rows::new();
    rows.pane(280.0, 1.0).row(1, button("left"));
    rows.pane(280.0, 1.0).row(2, button("right"));
    rows
}

#[test]
fn a_row_that_does_not_fit_breaks_into_even_lines() {
    let mut wide = FormWindow::new(four_in_a_row(), SIDEWAYS);
    assert_eq!(wide.top_of("Ranking"), wide.top_of("Settings"));

    let mut narrow = FormWindow::new(four_in_a_row(), UPRIGHT);
    assert_eq!(narrow.top_of("Ranking"), narrow.top_of("Records"));
    assert!(narrow.top_of("Replays") > narrow.top_of("Records"));
}

#[test]
fn the_arrows_follow_the_lines_of_a_broken_row() {
    let mut window = FormWindow::new(four_in_a_row(), UPRIGHT);
    window.press(Nav::Right);
    window.press(Nav::Down);
    assert_eq!(window.press(Nav::Confirm), Some("Settings"));
}

#[test]
fn panes_stack_where_they_do_not_fit_side_by_side() {
    let mut wide = FormWindow::new(two_panes(), SIDEWAYS);
    assert_eq!(wide.top_of("left"), wide.top_of("right"));
    wide.press(Nav::Right);
    assert_eq!(wide.press(Nav::Confirm), Some("right"));

    let mut narrow = FormWindow::new(two_panes(), UPRIGHT);
    assert!(narrow.top_of("right") > narrow.top_of("left"));
}

#[test]
fn the_footer_stays_in_sight_while_the_rows_scroll() {
    let mut rows = Rows::new();
    rows.row("first", button("first"))
        .in_columns(1, (0..20).map(|index| (index, button("more"))))
        .footer("play", button("Play"));
    let mut window = FormWindow::new(rows, SIDEWAYS);
    let footer = window.top_of("Play");

    for _ in 0..20 {
        window.press(Nav::Down);
    }
    assert_eq!(window.find("first"), None);
    assert_eq!(window.top_of("Play"), footer);
}

#[test]
fn the_arrows_scroll_words_that_never_have_the_focus() {
    let mut rows = Rows::new();
    rows.row("long", Note::new("line\n".repeat(20)))
        .row("end", Note::new("The end".into()))
        .footer("ok", button("OK"));
    let mut window = FormWindow::new(rows, SIDEWAYS);
    assert_eq!(window.find("The end"), None);

    for _ in 0..10 {
        window.press(Nav::Down);
    }
    assert!(window.find("The end").is_some());
    assert_eq!(window.press(Nav::Confirm), Some("OK"));
}

#[test]
fn a_control_goes_under_its_label_where_both_do_not_fit() {
    let rows = || {
        let options = [("Each for themselves".to_owned(), "alone")];
        let mut rows = Rows::new();
        rows.row(
            1,
            Chooser::new("Teams and sides".into(), options, &"alone", |word| word),
        );
        rows
    };
    let mut wide = FormWindow::new(rows(), SIDEWAYS);
    assert_eq!(
        wide.top_of("Teams and sides"),
        wide.top_of("Each for themselves")
    );

    let mut narrow = FormWindow::new(rows(), UPRIGHT);
    assert!(narrow.top_of("Each for themselves") > narrow.top_of("Teams and sides"));
}

#[test]
fn the_focus_comes_back_from_a_whole_row_to_the_button_that_it_has_left() {
    let mut rows = Rows::new();
    rows.row("rule", Button::new("Rule", "rule"))
        .footer("back", Button::new("Back", "back"))
        .beside("open", Button::new("Open", "open"))
        .focused();
    let mut window = FormWindow::new(rows, UPRIGHT);

    window.press(Nav::Up);
    window.press(Nav::Down);

    assert_eq!(window.press(Nav::Confirm), Some("open"));
}

#[test]
fn either_arrow_leads_from_no_to_yes() {
    for arrow in [Nav::Left, Nav::Right] {
        let mut rows = Rows::new();
        rows.footer(1, button("No"))
            .beside(2, button("Yes"))
            .going_round();
        let mut window = FormWindow::new(rows, SIDEWAYS);

        window.press(arrow);
        assert_eq!(window.press(Nav::Confirm), Some("Yes"));
    }
}

#[test]
fn a_form_that_gets_less_room_keeps_what_the_player_has_scrolled_to() {
    let mut rows = Rows::new();
    rows.row("first", button("first"))
        .in_columns(1, (0..20).map(|index| (index, button("more"))));
    let mut window = FormWindow::new(rows, UPRIGHT);
    let scroll = InputEvent::Scroll(200.0, glam::vec2(100.0, 100.0));
    window
        .form
        .handle(&window.rows, &scroll, &mut window.canvas.ui());
    window.draw();

    window.pixels.y -= 40;
    window.draw();

    assert_eq!(window.find("first"), None);
}
