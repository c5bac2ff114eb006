//! The lobby, and the menus of a running game.

use crate::assets::{Language, Msg};
use crate::game::Mode;
use crate::input::tests::press;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play, solo_on};

fn hosted_round(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.round_seconds = 1;
    let mut host = with_the_widest_name(language, play(hosting));
    host.reach("Watch", "menu");

    let mut guest = host.add_guest();
    guest.press_and_inspect("z", Msg::YouAreReady);
    guest.press_and_inspect("t", Msg::Send);
    guest.press("escape");
    guest.chat_too_fast("hello");
    guest.inspect();
    guest.press_and_inspect("escape s", Msg::GoesOnNote);
    guest.press_and_inspect("z", Msg::EmptyPlace);
    guest.press_and_inspect("x down z", Msg::NotInArena);
    guest.press_and_inspect("x down z", Msg::Ping);
    guest.press_and_inspect("x down z", Msg::Language);
    guest.press_and_inspect("x down z", Msg::LeaveToTitle);
    guest.press_and_inspect("z x", Msg::YouAreReady);

    let mut host = guest.switch_to_peer();
    host.app.request_close();
    host.inspect_at(Msg::CloseQuestion);
    host.press_and_inspect("x s down down z", Msg::PauseForAll);
    host.click(Msg::PauseForAll);
    host.press_and_inspect("x", Msg::PausedForAllNote);
    host.press("z");
    host.click(Msg::PauseForAll);
    host.press_and_inspect("x", Msg::GoesOnNote);
    host.press_and_inspect("z", Msg::PauseForAll);
    host.press_and_inspect("down z", Msg::Handicap);
    host.press("right right right");
    host.inspect();
    host.click_and_inspect(Msg::Ban, Msg::BanConsequence);
    host.press("x");
    host.click_and_inspect(Msg::Kick, Msg::KickConsequence);
    host.press_and_inspect("x x x x", Msg::StartRound);
    host.press("z");
    host.inspect();
    host.inspect_at(Msg::NextRound);
    host.switch_to_peer().inspect_at(Msg::HostStartsNext);
}

/// Whether the HUD tells of an item that was found, whichever it is.
fn shows_found_item(game: &mut Harness) -> bool {
    let translations = &game.resources().presenter.translations;
    let notice = translations.with(Msg::Found, [("item", "\n".into())]);
    let (before_item, after_item) = notice.split_once('\n').unwrap();

    let mut labels = game.labels().into_iter();
    labels.any(|label| label.contains(before_item) && label.contains(after_item))
}

fn solo_menus(language: Language) {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.wait_for_leaf("Play/Play");
    game.wait_until(shows_found_item);
    game.steer_in_circles();

    game.frame(vec![press("tab")]);
    game.inspect_at(Msg::Scoreboard);
    game.press_and_inspect("s z", Msg::HintUse);
    game.press_and_inspect("x down z", Msg::LengthOverTime);
    game.press_and_inspect("x up up z", Msg::LeaveKeepsScore);
}

in_each_language!(hosted_round, solo_menus);
