//! What a host decides: the rules, and who is an admin, banned or a TV.

use crate::arena::TeamCount;
use crate::assets::{Language, Msg};
use crate::game::{Mode, Role};
use crate::scenes::tests::accidents::host_with_guest;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play};
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::Hosting;
use crate::store::{Folders, SaveThread};

#[test]
fn hosting_starts_from_a_mix_and_then_from_the_last_rules() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Host);
    game.wait_until(|game| game.shows_text("6 rounds of 1:30"));
    game.click(Msg::ModeMix);
    game.settle();
    assert!(!game.shows(Msg::ModeMix));
    game.click(Msg::Teams);
    game.click(Msg::OpenGame);
    game.flush_saves();

    let folders = Folders::new(Some(game.data_folder.path())).unwrap();
    let next_launch = SaveThread::start(folders).unwrap();
    let options = Hosting::remembered(&next_launch.store.read(), &[]).options;
    assert_ne!(options.mode, Mode::Mix);
    assert_eq!(options.team_count, Some(TeamCount::Two));
}

#[test]
fn a_guest_who_gives_the_admin_password_gets_the_host_s_menu() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    lan(&mut hosting).admin_password = "koi".into();
    let mut guest = host_with_guest(hosting).switch_to_peer();
    guest.press("s");
    guest.click(Msg::Players);
    guest.click_and_inspect(Msg::LogIn, Msg::AdminPassword);
    guest.type_text("ＫＯＩ");
    guest.press("enter");

    guest.click(Msg::PauseForAll);
    let mut host = guest.switch_to_peer();
    host.wait_until(|host| host.shows(Msg::PausedResumeHint));
}

#[test]
fn a_ban_is_made_and_lifted_on_the_players_page() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.press("s down down z");
    host.settle();
    host.press("down z");
    host.click(Msg::Ban);
    host.click(Msg::Yes);
    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::Banned));

    let mut host = guest.switch_to_peer();
    host.click(Msg::IsBanned);
    host.click(Msg::Yes);
    host.wait_until(|host| !host.shows(Msg::IsBanned));
}

#[test]
fn a_tv_that_is_forbidden_is_told_so() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.guest_tvs = false;
    let mut host = Harness::new(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let joining = Joining {
        address: host.hosted_address(),
        role: Role::Tv,
        ..Joining::default()
    };
    let mut tv = Harness::new(Language::En, RootRoute::Play(Plan::Join(joining)));
    tv.wait_until(|tv| tv.shows(Msg::TvForbidden));
}
