//! The lobby, and the menus of a running game.

use crate::arena::TeamCount;
use crate::assets::{Language, Msg, Stage};
use crate::game::Mode;
use crate::input::tests::press;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play, solo_on};
use crate::scenes::tests::teaching::{long_round, start_with_guest};
use crate::server::Hosting;
use glam::vec2;

/// Returns the guest.
pub(super) fn lobby_with_guest(language: Language, hosting: Hosting) -> Harness {
    let mut host = with_the_widest_name(language, play(hosting));
    host.reach("Watch", "menu");
    host.add_guest()
}

fn guest_lobby(language: Language) {
    let mut guest = lobby_with_guest(language, long_round());
    guest.inspect_at(Msg::Ready);
    guest.press_and_inspect("z", Msg::YouAreReady);
    guest.press_and_inspect("s", Msg::SitOut);
    guest.click_and_inspect(Msg::SitOut, Msg::YouSitOut);
    guest.click_and_inspect(Msg::NameAndSkin, Msg::DesignSkin);
    guest.press("escape");
    guest.chat_too_fast("hello");
    guest.inspect();
    guest.press_and_inspect("escape", Msg::HowToPlay);
}

fn host_lobby(language: Language) {
    let mut hosting = long_round();
    hosting.options.team_count = Some(TeamCount::Two);
    let mut host = with_the_widest_name(language, play(hosting));
    host.inspect_at(Msg::StartRound);
    host.click_and_inspect(Msg::ShareGame, Msg::ShareHowBesidePage);
    host.click_and_inspect(Msg::KeepSharing, Msg::NobodyHasReached);

    let mut host = host.add_guest().switch_to_peer();
    host.click_and_inspect(Msg::StartRound, Msg::TakeAlong);
}

fn lobby_of_seats(language: Language) {
    let mut hosting = long_round();
    hosting.options.team_count = Some(TeamCount::Two);
    let mut host = Harness::with_seats(2, None, language, play(hosting));
    host.inspect_at(Msg::StartRound);
    host.click_and_inspect(Msg::NameAndSkin, Msg::DesignSkin);
    host.press("escape");
    host.click_and_inspect(Msg::Menu, Msg::Resume);
}

fn guest_menus(language: Language) {
    let mut hosting = long_round();
    lan(&mut hosting).admin_password = "koi".into();
    let mut guest = lobby_with_guest(language, hosting);
    guest.press_and_inspect("s", Msg::GoesOnNote);
    guest.press_and_inspect("z", Msg::EmptyPlace);
    guest.press_and_inspect("x down z", Msg::NotInArena);
    guest.press_and_inspect("x down z", Msg::Ping);
    guest.click_and_inspect(Msg::LogIn, Msg::AdminPassword);
    guest.press("escape");
    guest.press_and_inspect("x down z", Msg::Language);
    guest.press_and_inspect("x down z", Msg::LeaveToTitle);
}

fn host_menus(language: Language) {
    let mut guest = lobby_with_guest(language, long_round());
    guest
        .resources()
        .change_settings(|settings| settings.assists.bumpers = true);
    let mut host = guest.switch_to_peer();
    host.app.request_close();
    host.inspect_at(Msg::CloseQuestion);
    host.press_and_inspect("x s", Msg::PauseForAll);
    host.click_and_inspect(Msg::PauseForAll, Msg::PausedForAllNote);
    host.click_and_inspect(Msg::Players, Msg::WithBumpers);
    host.press_and_inspect("down z", Msg::BanAddress);
    host.press("right right right");
    host.inspect();
    host.click_and_inspect(Msg::Ban, Msg::BanConsequence);
    host.press("x");
    host.click_and_inspect(Msg::Kick, Msg::KickConsequence);
    host.press_and_inspect("x x", Msg::Ping);
}

fn hosted_round(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.round_seconds = 1;
    let mut guest = lobby_with_guest(language, hosting);
    guest.click(Msg::Ready);

    let mut host = guest.switch_to_peer();
    host.click(Msg::StartRound);
    host.inspect_at(Msg::NextRound);
    host.switch_to_peer().inspect_at(Msg::HostStartsNext);
}

fn first_round(language: Language) {
    let mut guest = start_with_guest(lobby_with_guest(language, long_round()));
    guest.inspect_at(Msg::Boost);
    guest.swipe(vec2(300.0, 400.0), vec2(300.0, 340.0));
    guest.inspect_at(Msg::CapDrag);
}

fn ending(language: Language) {
    let story = Stage::built_in("orochi").unwrap().ending.unwrap();
    let story = toml::Value::from(story.get(language));
    let stage = format!(
        "ending = {story}{RICH_FIELD}goal = {{ kind = 'length', target = 11, par_seconds = [99, 98] }}"
    );
    let mut game = Harness::new(language, play(solo_on("orochi", &stage)));
    game.reach("Clear", "menu");
    game.click_and_inspect(Msg::SeeEnding, Msg::Back);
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
    game.press_and_inspect("s", Msg::Resume);
    game.press_and_inspect("z", Msg::HintUse);
    game.press_and_inspect("x down z", Msg::LengthOverTime);
    game.press_and_inspect("x up up z", Msg::LeaveKeepsScore);
}

in_each_language!(
    guest_lobby,
    host_lobby,
    lobby_of_seats,
    guest_menus,
    host_menus,
    hosted_round,
    first_round,
    ending,
    solo_menus
);
