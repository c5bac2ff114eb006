//! The title, and what opens over it.

use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use glam::vec2;

fn title(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.inspect_at(Msg::Quit);
}

fn diagnostics(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.press_and_inspect("f3", Msg::FrameTime);
}

fn on_screen_keyboard(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_name_field();
    game.inspect_at(Msg::KeyDelete);
    game.click_text("ABC");
    game.click_text("かな");
    game.inspect();
}

fn skin_designer(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::DesignSkin, Msg::SkinEyes);
    game.press("up z");
    game.wait_until(|game| game.shows(Msg::Quit));
}

fn how_to_play(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::HowToPlay, Msg::WithMouse);
    game.press_and_inspect("up", Msg::WithKeyboard);
    game.swipe(vec2(600.0, 300.0), vec2(600.0, 200.0));
    game.inspect_at(Msg::WithTouch);
}

in_each_language!(
    title,
    diagnostics,
    on_screen_keyboard,
    skin_designer,
    how_to_play
);
