//! The stage editor, with each kind of device.

use super::harness::Harness;
use crate::assets::{Language, Msg, Stage};
use crate::editor::EditSession;
use crate::gui::theme::{GAP, ROW_HEIGHT};
use crate::input::tests::{press, up};
use crate::input::{DeviceEvent, FingerPhase, MouseButton, PadButton, PadId};
use crate::scenes::RootRoute;
use crate::store::SavedDrafts;
use glam::{Vec2, uvec2, vec2};
use std::fs;
use strum::VariantArray;

/// Places on the canvas, in points. The field's centre is at 416, 360.
const WALL_START: Vec2 = vec2(250.0, 250.0);
const WALL_END: Vec2 = vec2(580.0, 250.0);
const PAD: PadId = PadId(1);

pub fn open_editor(language: Language) -> Harness {
    let mut game = Harness::new(language, RootRoute::Edit(None));
    game.reach("Root/Edit", "canvas");
    game
}

impl Harness {
    pub fn draw_wall(&mut self) {
        self.click(Msg::ToolWall);
        self.drag(WALL_START, WALL_END);
    }

    /// Drags the mouse between two places in points.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let [from, to] = [from, to].map(|at| at / self.ui().screen.size());
        self.frame(vec![
            DeviceEvent::MouseMoved(from),
            DeviceEvent::MouseDown(MouseButton::Left, from),
        ]);
        self.frame(vec![
            DeviceEvent::MouseMoved(to),
            DeviceEvent::MouseUp(MouseButton::Left, to),
        ]);
    }

    /// Types into the prompt that is opening, and confirms.
    pub fn answer_prompt(&mut self, text: &str) {
        self.wait_until(|game| game.focus_name() == "text");
        self.type_text(text);
        self.press("enter");
        self.settle();
    }

    /// The stage as the editor's newest draft has it.
    fn drafted_stage(&mut self) -> Stage {
        let draft = &self.resources().saved.drafts().drafts[0];
        EditSession::of_draft(draft).unwrap().stage().clone()
    }

    fn rock_count(&mut self) -> usize {
        self.count_before(" / 200")
    }

    fn wall_count(&mut self) -> usize {
        self.count_before(" / 1000")
    }

    fn count_before(&mut self, limit: &str) -> usize {
        self.frame(Vec::new());
        let labels = self.labels();
        let count = labels.iter().find_map(|label| label.strip_suffix(limit));
        count.unwrap().parse().unwrap()
    }
}

#[test]
fn one_key_tries_the_stage_and_comes_back_to_its_history_with_nothing_ranked() {
    let mut game = open_editor(Language::En);
    game.draw_wall();
    assert_eq!(game.wall_count(), 1);

    game.press("f5");
    game.reach("Play/Play", "snake");
    game.press("f5");
    game.reach("Root/Edit", "canvas");

    assert_eq!(game.wall_count(), 1);
    game.click(Msg::Undo);
    assert_eq!(game.wall_count(), 0);
    assert_eq!(game.resources().saved.store().ranking().runs, []);
}

#[test]
fn the_keyboard_draws_a_wall_by_holding_confirm_and_reaches_the_panel() {
    let mut game = open_editor(Language::En);
    game.press("3");
    game.frame(vec![press("space"), press("right")]);
    game.run_frames(15);
    game.frame(vec![up("right"), up("space")]);
    assert_eq!(game.wall_count(), 1);

    game.press("delete");
    assert_eq!(game.wall_count(), 0);

    game.press("escape page-down down down right");
    assert_eq!(game.drafted_stage().rules.radius_units, 2100);
}

#[test]
fn a_gamepad_places_resizes_and_undoes() {
    let mut game = open_editor(Language::En);
    game.frame(vec![DeviceEvent::Stick(PAD, Vec2::X)]);
    game.run_frames(10);
    game.frame(vec![DeviceEvent::Stick(PAD, Vec2::ZERO)]);

    game.press_pad(PAD, PadButton::South);
    game.press_pad(PAD, PadButton::RightTrigger);
    let rock = game.drafted_stage().rules.rocks[0];
    assert!(rock.at.x > 0);
    assert_eq!(crate::editor::radius_of(rock), 90.0);

    game.press_pad(PAD, PadButton::North);
    game.press_pad(PAD, PadButton::North);
    assert_eq!(game.rock_count(), 0);
}

#[test]
fn a_finger_drags_a_slider_without_turning_the_page() {
    let mut game = open_editor(Language::En);
    let label = game.translate(Msg::BrushSize);
    let row = game.ui().find(&label).unwrap().centre().y;
    let right = game.ui().screen.max.x;

    game.swipe(vec2(right - 210.0, row), vec2(right - 100.0, row));
    game.settle();
    assert!(game.has_label(&label));

    game.click_at(WALL_START);
    let rock = game.drafted_stage().rules.rocks[0];
    assert!(crate::editor::radius_of(rock) > 200.0);
}

#[test]
fn one_finger_draws_and_two_only_move_the_view() {
    let mut game = open_editor(Language::En);
    let finger = |phase, id, x, y| DeviceEvent::Finger(phase, id, vec2(x, y));

    game.frame(vec![
        finger(FingerPhase::Down, 1, 0.3, 0.4),
        finger(FingerPhase::Down, 2, 0.35, 0.4),
    ]);
    game.frame(vec![finger(FingerPhase::Moved, 2, 0.4, 0.4)]);
    game.frame(vec![
        finger(FingerPhase::Up, 1, 0.3, 0.4),
        finger(FingerPhase::Up, 2, 0.4, 0.4),
    ]);
    assert_eq!(game.rock_count(), 0);

    game.frame(vec![
        finger(FingerPhase::Down, 1, 0.3, 0.4),
        finger(FingerPhase::Moved, 1, 0.3, 0.5),
    ]);
    game.frame(vec![finger(FingerPhase::Up, 1, 0.3, 0.5)]);
    assert_eq!(game.rock_count(), 1);
}

#[test]
fn a_typed_number_is_taken_in_any_width_and_refused_beyond_its_limits() {
    let mut game = open_editor(Language::En);
    game.click(Msg::PageSnakes);
    game.click(Msg::EditPopulation);

    game.answer_prompt("121");
    assert_eq!(game.focus_name(), "text");
    assert!(game.shows_text("from 1 to 120"));

    game.press("backspace backspace backspace");
    game.answer_prompt(" １２ ");
    assert_eq!(game.drafted_stage().rules.population, 12);
}

#[test]
fn unsaved_work_is_on_the_disk_at_once_and_opens_in_the_next_window() {
    let mut game = open_editor(Language::En);
    game.draw_wall();
    game.flush_saves();

    let mut next = Harness::new(Language::En, RootRoute::Title);
    let [from, to] = [&game, &next].map(|one| one.data_folder.path().join("drafts.json"));
    fs::copy(from, to).unwrap();
    next.click(Msg::Play);
    next.click(Msg::StageEditor);
    next.reach("Root/Edit", "canvas");

    assert_eq!(next.wall_count(), 1);
    next.click(Msg::PageFile);
    next.click(Msg::Revert);
    next.click(Msg::Yes);
    next.settle();
    next.flush_saves();
    assert_eq!(
        next.resources().saved.store().read::<SavedDrafts>().drafts,
        []
    );
}

#[test]
fn a_phone_draws_above_the_panel_and_turns_its_pages_from_a_list() {
    let mut game = open_editor(Language::En);
    game.show_on(uvec2(360, 640), 100);
    game.settle();
    let on_the_field = vec2(200.0, 150.0);
    game.swipe(on_the_field, on_the_field);
    assert_eq!(game.rock_count(), 1);

    game.click_text("Draw ▼");
    game.click(Msg::PageSnakes);
    game.click(Msg::EditPopulation);
    game.answer_prompt("7");
    assert_eq!(game.drafted_stage().rules.population, 7);

    game.click(Msg::Undo);
    game.click(Msg::Undo);
    assert_eq!(game.rock_count(), 0);
}

#[test]
fn cancel_closes_the_list_of_pages_and_not_the_editor() {
    let mut game = open_editor(Language::En);
    game.show_on(uvec2(1280, 720), 200);
    game.press("escape z");
    game.settle();
    assert!(game.shows(Msg::PageLessons));

    game.press("escape");
    game.settle();
    assert_eq!(game.leaf_path(), "Root/Edit");
    assert!(game.shows(Msg::ToolWall));
}

#[test]
fn the_smallest_panel_leaves_a_page_four_rows() {
    let mut game = open_editor(Language::En);
    for (pixels, scale_percent) in [(uvec2(360, 640), 100), (uvec2(1280, 720), 200)] {
        game.show_on(pixels, scale_percent);
        let [header, footer] = ["Undo", "Save"].map(|label| game.ui().find(label).unwrap());
        let between_rows = footer.centre().y - header.centre().y - ROW_HEIGHT;
        assert!(between_rows > 4.0 * (ROW_HEIGHT + GAP), "{between_rows}");
    }
}

#[test]
fn each_translation_on_the_texts_page_says_what_it_is_of() {
    for &language in Language::VARIANTS {
        let mut game = open_editor(language);
        game.click(Msg::PageTexts);
        game.settle();
        for text in [Msg::Name, Msg::EditAbout, Msg::EditEnding] {
            let what = [("what", game.translate(text).into())];
            let label = game
                .resources()
                .presenter
                .translations
                .with(Msg::TextInJapanese, what);
            assert!(game.has_label(&label), "{label}");
        }
    }
}

#[test]
fn a_new_stage_has_the_typed_name_in_both_languages() {
    for &language in Language::VARIANTS {
        let mut game = open_editor(language);
        game.click(Msg::PageTexts);
        game.click(Msg::Name);
        game.answer_prompt("Labyrinth");

        let name = game.drafted_stage().name;
        assert_eq!([name.en, name.ja], ["Labyrinth"; 2]);
    }
}

#[test]
fn a_wall_between_the_start_and_the_finish_is_warned_of_until_it_has_a_gap() {
    let mut game = open_editor(Language::En);
    game.click(Msg::ToolPlace);
    game.click_at(vec2(416.0, 500.0));
    game.click(Msg::Finish);
    game.click_at(vec2(416.0, 150.0));

    game.click(Msg::ToolWall);
    game.drag(vec2(20.0, 250.0), vec2(810.0, 250.0));
    game.wait_until(|game| game.shows(Msg::WarnFinishOutOfReach));

    // The wall's right end is at the field's edge.
    game.click(Msg::ToolMove);
    game.drag(vec2(706.0, 250.0), vec2(600.0, 250.0));
    game.wait_until(|game| !game.shows(Msg::WarnFinishOutOfReach));
}
