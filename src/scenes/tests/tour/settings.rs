//! The settings, and the pages that they lead to.

use crate::assets::{Language, Msg};
use crate::input::{PadButton, PadId};
use crate::scenes::RootRoute;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, hosted_on, play};
use glam::{Vec2, uvec2};

/// So wide and empty that no snake dies in a test's time.
const OPEN_FIELD: &str = "
field.radius = 20000
snakes.population = 1
food = { pellets = 0, items = 0 }
";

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

/// The page as each device sees it, with the longer of the words about bumpers.
fn assists(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.allows_bumpers = false;
    let mut game = with_the_widest_name(language, play(hosting));
    game.reach("Watch", "menu");
    game.press("s");
    game.click_and_inspect(Msg::Assists, Msg::BumpersForbidden);
    assert!(!game.shows(Msg::Rumble));

    game.swipe(Vec2::ONE, Vec2::ONE);
    game.inspect_at(Msg::TouchButtons);
    game.press_pad(PadId(1), PadButton::Down);
    game.inspect_at(Msg::StickDeadZone);
    assert!(!game.shows(Msg::TouchButtons));
}

in_each_language!(tabs, licences, bindings, assists);
