//! The screens of the prizes, the mix and the evening.

use super::game_menus::lobby_with_guest;
use crate::arena::{Twist, Twists};
use crate::assets::{Language, Msg};
use crate::game::Mode;
use crate::scenes::play::discard_times::DISCARD_BEFORE_TABLE_SECONDS;
use crate::scenes::root::RootRoute;
use crate::scenes::tests::harness::{FRAME_TIME, Harness};
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, hosted_on, play, solo_on};
use crate::server::Hosting;

const OPEN_FIELD: &str = "field.radius = 6000\nsnakes.population = 1";

/// Its results stay until the host goes on.
fn short_mix(rounds: u8) -> Hosting {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::Mix;
    hosting.options.rounds = rounds;
    hosting.options.round_seconds = 1;
    hosting.options.intermission_seconds = 600;
    hosting.add_mix_arenas();
    hosting
}

/// Results drop the input of their first moments.
fn await_input(game: &mut Harness) {
    game.run_frames((DISCARD_BEFORE_TABLE_SECONDS / FRAME_TIME.as_secs_f32()) as u32);
}

fn host_s_choices(language: Language) {
    let mut game = Harness::new(language, RootRoute::Title);
    game.click_and_inspect(Msg::Host, Msg::ModeMix);
    game.click_and_inspect(Msg::Twists, Msg::RuleDark);
    game.click_and_inspect(Msg::TwistDark, Msg::TwistsUnranked);
    game.press("x");
    game.click_and_inspect(Msg::StageOrder, Msg::StageOrderHeading);
}

fn modes_for_one(language: Language) {
    let mut game = Harness::new(language, RootRoute::Title);
    game.click(Msg::Play);
    game.click_and_inspect(Msg::Modes, Msg::RuleStage);
    game.click_and_inspect(Msg::ModeStage, Msg::RuleHill);
    game.click(Msg::Done);
    game.wait_until(|game| !game.shows(Msg::RuleDark));
    game.inspect_at(Msg::RuleHill);
}

fn prizes_alone(language: Language) {
    for (mode, goal) in [
        (Mode::Hill, Msg::GoalHill),
        (Mode::Crown, Msg::GoalCrown),
        (Mode::Football, Msg::GoalFootball),
    ] {
        let mut hosting = solo_on(CUSTOM_ID, OPEN_FIELD);
        hosting.play_alone_in(mode);
        hosting.options.round_seconds = 3600;
        let mut game = with_the_widest_name(language, play(hosting));
        game.reach("Play/Play", "snake");
        game.steer_in_circles();
        game.inspect_at(goal);
    }
}

fn rule_card(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::Crown;
    hosting.options.npcs = Some(0);
    hosting.options.twists = Twists::default().with(Twist::Blink);
    let mut host = Harness::new(language, play(hosting));
    host.click_and_inspect(Msg::Swim, Msg::BackToLobby);
    host.press("s");
    host.click_and_inspect(Msg::StartRound, Msg::RuleCrown);

    host.press("s");
    host.click_and_inspect(Msg::SkipOrRestart, Msg::GiveUpRoundNote);
    host.click(Msg::RestartRound);
    host.wait_until(|host| host.shows(Msg::RuleCrown));
}

fn vote_podium_and_evening(language: Language) {
    let mut guest = lobby_with_guest(language, short_mix(2));
    guest.click(Msg::Ready);
    guest.wait_until(|guest| guest.shows(Msg::YouAreReady));
    let mut host = guest.switch_to_peer();

    host.click(Msg::StartRound);
    host.wait_until(|host| {
        host.shows(Msg::StartNow) && (host.shows(Msg::ModeHill) || host.shows(Msg::ModeCrown))
    });
    host.inspect();
    await_input(&mut host);

    // One key votes, and the last vote brings the next round on.
    host.press("z");
    let mut guest = host.switch_to_peer();
    guest.reach("Clear", "menu");
    guest.inspect();
    guest.press("z");
    guest.wait_until(|guest| guest.shows(Msg::CountsDouble));

    let mut host = guest.switch_to_peer();
    host.inspect_at(Msg::NewSeries);
    await_input(&mut host);
    host.click(Msg::NewSeries);
    host.click_and_inspect(Msg::EarlierSeries, Msg::Award);
    assert!(host.has_label("1 / 1"));

    let mut guest = host.switch_to_peer();
    guest.click(Msg::EarlierSeries);
    guest.wait_until(|guest| guest.has_label("1 / 1"));
}

fn firefly(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::LastStanding;
    hosting.options.round_seconds = 3600;
    let mut latecomer = lobby_with_guest(language, hosting);
    let mut host = latecomer.switch_to_peer();
    host.click(Msg::StartRound);
    host.click(Msg::StartWithout);
    host.reach("Play/Play", "snake");
    host.steer_in_circles();

    latecomer = host.switch_to_peer();
    latecomer.click_and_inspect(Msg::FlyAsFirefly, Msg::YouAreFirefly);
    assert_eq!(latecomer.focus_name(), "firefly");
}

in_each_language!(
    host_s_choices,
    modes_for_one,
    prizes_alone,
    rule_card,
    vote_podium_and_evening,
    firefly
);

#[test]
fn a_host_s_evening_has_the_series_of_an_earlier_game() {
    let mut host = Harness::new(Language::En, play(short_mix(1)));
    host.click(Msg::StartRound);

    host.reach("Clear", "menu");
    await_input(&mut host);
    host.click(Msg::Title);
    host.reach("Title", "menu");

    let mut host = host.restarted_on(play(short_mix(1)));
    host.click(Msg::EarlierSeries);

    host.wait_until(|host| host.has_label("1 / 1"));
}
