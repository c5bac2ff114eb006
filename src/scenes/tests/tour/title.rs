//! The title, and what opens over it.

use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};

fn title(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.inspect_at(Msg::Quit);
    game.press_and_inspect("f3", Msg::FrameTime);
}

fn on_screen_keyboard(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_name_field();
    game.inspect_at(Msg::KeyDelete);
}

in_each_language!(title, on_screen_keyboard);
