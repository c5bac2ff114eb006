//! The screens that choose a game to play, to host or to join.

use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};

fn stage_picker(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.press_and_inspect("z", Msg::ChooseStage);
    for _ in 0..7 {
        game.press_and_inspect("right", Msg::Locked);
    }
    for _ in 0..3 {
        game.press_and_inspect("right", Msg::ChooseStage);
    }
}

fn host_panel(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Host, Msg::HostOptions);
    game.click_and_inspect(Msg::AddStage, Msg::Back);
    game.press_and_inspect("z", Msg::OpenGame);
    game.click_and_inspect(Msg::ModeLastStanding, Msg::Rounds);
    game.click_and_inspect(Msg::ModeStage, Msg::Teams);
    game.click_and_inspect(Msg::HostOptions, Msg::AdminPassword);
}

fn join_screen(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Join, Msg::JoinHeading);
    game.type_text("1.2.3");
    game.press_and_inspect("enter", Msg::CannotJoin);
}

in_each_language!(stage_picker, host_panel, join_screen);
