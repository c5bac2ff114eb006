//! The settings, and the pages that they lead to.

use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};

fn settings(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Settings, Msg::Language);
    game.click_and_inspect(Msg::Licences, Msg::LicensedPart);
    game.press_and_inspect("down z", Msg::Back);
    assert!(game.shows_text("Copyright"));
    assert!(!game.shows_text("DISCLAIMER"));
    game.press(&["down"; 40].join(" "));
    game.inspect();
    assert!(game.shows_text("DISCLAIMER"));
    game.press_and_inspect("x x", Msg::Language);
    game.click_and_inspect(Msg::TabDisplay, Msg::Vsync);
    game.click_and_inspect(Msg::TabSound, Msg::MusicVolume);
    game.click_and_inspect(Msg::TabControls, Msg::Gamepad);
    game.click_and_inspect(Msg::ResetBindings, Msg::ResetQuestion);
    game.click_and_inspect(Msg::No, Msg::Gamepad);
    game.click_and_inspect(Msg::Boost, Msg::PressSomething);
    game.press_and_inspect("s", Msg::BindingSwapped);
}

in_each_language!(settings);
