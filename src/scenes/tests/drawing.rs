//! Drawing advances nothing: without an update, it gives the same frame however often it is done.

use super::harness::{FRAME_TIME, Harness, SETTLING_FRAMES};
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, play, solo_on};
use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;

/// More than a toast or a lesson lasts, at the harness's frame time.
const REDRAWS: u32 = 120;

#[track_caller]
fn assert_drawing_changes_nothing(game: &mut Harness) {
    // Components ease their own highlights while they are drawn.
    for _ in 0..SETTLING_FRAMES {
        game.app.draw_without_update(game.pixels.into(), FRAME_TIME);
    }
    let first = game.ui().list.clone();

    for redraw in 0..REDRAWS {
        game.app.draw_without_update(game.pixels.into(), FRAME_TIME);
        assert!(*game.ui().list == first, "redraw {redraw} differs");
    }
    assert!(game.ui().sounds.is_empty(), "drawing played a sound");
}

#[test]
fn drawing_moves_neither_the_backdrop_nor_a_toast() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.wait_until(|game| game.app.has_loaded_art());
    game.resources().presenter.toast("Still here".into());
    game.settle();

    assert_drawing_changes_nothing(&mut game);
    assert!(game.has_label("Still here"));
}

#[test]
fn drawing_moves_neither_the_arena_nor_the_tutorial() {
    let lessons = r#"lessons = [{ until = "menu", text = "First" }]"#;
    let stage = solo_on(CUSTOM_ID, &format!("{RICH_FIELD}{lessons}"));
    let mut game = Harness::new(Language::En, play(stage));
    game.wait_for_leaf("Play/Play");
    // Opening the menu does what the lesson asks, so only time now keeps its prompt there.
    game.press("s x");
    game.settle();

    assert_drawing_changes_nothing(&mut game);
    assert!(game.has_label("First"));
}

#[test]
fn drawing_does_not_move_the_death_replay() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.wait_until(|game| game.shows(Msg::Replay));

    assert_drawing_changes_nothing(&mut game);
}
