//! The settings, and the pages that they lead to.

use crate::assets::{Language, Msg};
use crate::scenes::RootRoute;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use glam::uvec2;

fn tabs(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Settings);
    game.inspect_at(Msg::Language);
    game.click_and_inspect(Msg::TabDisplay, Msg::Vsync);
    game.click_and_inspect(Msg::TabSound, Msg::MusicVolume);
    game.click_and_inspect(Msg::Assists, Msg::Rumble);
}

fn licences(language: Language) {
    let mut game = Harness::new(language, RootRoute::Settings);
    game.click_and_inspect(Msg::Licences, Msg::LicensedPart);
    game.press("down z");
    game.settle();
    assert!(game.shows_text("Copyright"));
    assert!(!game.shows_text("DISCLAIMER"));
    game.press(&["down"; 40].join(" "));
    game.inspect();
    assert!(game.shows_text("DISCLAIMER"));
}

fn bindings(language: Language) {
    let mut game = Harness::new(language, RootRoute::Settings);
    game.click_and_inspect(Msg::TabControls, Msg::Gamepad);
    game.click_and_inspect(Msg::ResetBindings, Msg::ResetQuestion);
    game.click(Msg::No);
    game.click_and_inspect(Msg::Boost, Msg::PressSomething);
    game.press_and_inspect("s", Msg::BindingSwapped);
    game.click(Msg::Ok);

    // A phone lists one device at a time.
    game.show_on(uvec2(360, 640), 100);
    game.click(Msg::ShowBindings);
    game.wait_until(|game| {
        game.press("right");
        game.shows(Msg::CapMouse)
    });
    assert!(game.shows(Msg::CapRightClick));
    assert!(!game.shows(Msg::SteerUp));
    game.inspect();
}

in_each_language!(tabs, licences, bindings);
