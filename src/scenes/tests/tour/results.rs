//! The screens that tell how a game has gone.

use crate::assets::{Language, Msg, Stage};
use crate::scenes::RootRoute;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, play, solo_on};

fn ranking(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Ranking, Msg::NoRuns);
}

fn clear_and_ending(language: Language) {
    let ending = Stage::built_in("orochi").unwrap().ending.unwrap();
    let goal = r#"goal = { kind = "length", target = 11 }"#;
    let body = format!("ending = {:?}{RICH_FIELD}{goal}", ending.get(language));
    let mut game = Harness::new(language, play(solo_on("orochi", &body)));
    game.inspect();

    game.reach("Clear", "menu");
    game.inspect_at(Msg::StageClear);
    game.press("z");
    game.inspect();
    game.press_and_inspect("z", Msg::Tagline);
}

fn game_over(language: Language) {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.inspect_at(Msg::GameOver);
    game.press_and_inspect("s", Msg::PausedNote);
    game.press("s");
    game.reach("GameOver", "menu");
    game.press_and_inspect("up z", Msg::When);
    game.press_and_inspect("x x", Msg::Enter);
}

in_each_language!(ranking, clear_and_ending, game_over);
