use super::*;
use crate::draw::Rect;
use crate::input::{CaretMove, Edit, InputEvent, Nav, PointerPhase};
use crate::text::Align;
use glam::{uvec2, vec2};

/// A form of a game that has no snakes.
struct Bench(Ui, Form<String>);

impl Bench {
    fn new(form: Form<String>) -> Bench {
        let mut bench = Bench(Ui::new(), form);
        bench.send([]);
        bench
    }

    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> Vec<String> {
        let said = events
            .into_iter()
            .filter_map(|event| self.1.handle(&event, &mut self.0))
            .collect();
        self.0.begin_frame(uvec2(1280, 720), 1.0, 1.0);
        self.1.draw(
            Rect::at(vec2(100.0, 100.0), vec2(600.0, 400.0)),
            &mut self.0,
        );
        said
    }

    fn click(&mut self, label: &str, aside: f32) -> Vec<String> {
        let at = self.0.find(label).unwrap().centre() + vec2(aside, 0.0);
        self.send(
            [
                PointerPhase::Move,
                PointerPhase::Press,
                PointerPhase::Release,
            ]
            .map(|phase| InputEvent::Pointer(phase, at)),
        )
    }
}

fn shop() -> Bench {
    let fruit = || ["fig", "plum", "pear"].map(|name| (name.to_owned(), name));
    Bench::new(
        Form::new()
            .row(Tabs::new(
                ["A", "B"].map(|name| (name.to_owned(), name)),
                0,
                str::to_owned,
            ))
            .row(Toggle::new("Wrap".into(), false, |on| on.to_string()))
            .row(Slider::new("Count".into(), 0..=10, 2, 4, |count| {
                count.to_string()
            }))
            .row(Chooser::new("Fruit".into(), fruit(), &"fig", str::to_owned))
            .row(Button::new("Buy", "buy".to_owned()))
            .beside(Button::new("Go", "go".to_owned())),
    )
}

#[test]
fn each_component_works_by_keyboard_and_asks_for_sounds() {
    use Nav::*;
    let mut shop = shop();
    let said = shop.send(
        [
            Right, Down, Confirm, Down, Right, Down, Left, Down, Confirm, Right, Confirm,
        ]
        .map(InputEvent::Nav),
    );
    assert_eq!(
        (said, shop.0.sounds.len()),
        (
            ["B", "true", "6", "pear", "buy", "go"]
                .map(String::from)
                .to_vec(),
            11
        )
    );
}

#[test]
fn each_component_works_by_mouse() {
    let mut shop = shop();
    let said = [
        ("B", 0.0),
        ("Wrap", 0.0),
        ("4", -60.0),
        ("fig", 0.0),
        ("Go", 0.0),
    ]
    .map(|(label, aside)| shop.click(label, aside))
    .concat();
    assert_eq!(said, ["B", "true", "10", "plum", "go"]);
    let [buy, go] = ["Buy", "Go"].map(|label| shop.0.find(label).unwrap().centre());
    assert!(
        shop.send([
            InputEvent::Pointer(PointerPhase::Press, buy),
            InputEvent::Pointer(PointerPhase::Release, go)
        ])
        .is_empty()
    );
}

#[test]
fn a_table_scrolls_by_keys_and_by_wheel() {
    let mut table = Table::new([Column::new("N".into(), 1.0, Align::Left)], String::new());
    table.set_rows((0..50).map(|row| Row {
        cells: vec![Cell::number(row)],
        color: theme::PAPER,
        message: Some(row.to_string()),
    }));
    let mut bench = Bench::new(Form::new().row(table));
    assert_eq!(
        bench.send(
            [Nav::PageForward, Nav::PageForward, Nav::Down, Nav::Confirm].map(InputEvent::Nav)
        ),
        ["17"]
    );
    assert!(bench.0.find("17").is_some() && bench.0.find("0").is_none());
    bench.send([InputEvent::Scroll(9000.0, vec2(200.0, 200.0))]);
    assert_eq!(bench.click("49", 0.0), ["49"]);
}

#[test]
fn a_field_selects_copies_and_deletes_whole_graphemes_within_its_limit() {
    let field = share(TextField::new(
        "Name".into(),
        "ae\u{301}🇯🇵",
        5,
        ["changed", "entered", "keyboard"].map(String::from),
    ));
    let mut bench = Bench::new(Form::new().row(field.clone()));
    bench.send(
        [
            Edit::Delete(CaretMove::Back),
            Edit::Select(CaretMove::Back),
            Edit::Cut,
            Edit::Move(CaretMove::Home),
            Edit::Insert("12\n345678".into()),
        ]
        .map(InputEvent::Edit),
    );
    assert_eq!(
        (bench.0.copied.as_deref(), field.borrow().text()),
        (Some("e\u{301}"), "12 3a")
    );
    bench.send(
        [
            Edit::SelectAll,
            Edit::Insert("x".into()),
            Edit::Compose("へび".into()),
        ]
        .map(InputEvent::Edit),
    );
    let shown = bench.0.find("xへび").unwrap();
    assert!(field.borrow().text() == "x" && bench.0.caret.unwrap().overlaps(shown));
}

#[test]
fn a_number_that_keeps_changing_uploads_only_its_digits() {
    let mut ui = Ui::new();
    for number in 0..5000 {
        ui.begin_frame(uvec2(1280, 720), 1.0, 0.016);
        ui.number(number, theme::BODY, ui.screen, Align::Left);
        ui.text_cache.flush();
    }
    assert_eq!(ui.text_cache.uploads, 10);
}
