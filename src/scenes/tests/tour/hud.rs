//! The HUD over a running game, the cards at its foot, and the split screen.

use crate::arena::TeamCount;
use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::game::Mode;
use crate::input::tests::{press, up};
use crate::scenes::RootRoute;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::seats::OPEN_FIELD;
use crate::scenes::tests::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, play, solo_on};
use crate::server::{Hosting, StageChoice};
use glam::vec2;

/// Longer than any test.
const TOAST_SECONDS: f32 = 1000.0;

fn with_seats(seats: u8, language: Language, first: RootRoute) -> Harness {
    let widest = "Ｗ".repeat(Name::LETTERS);
    Harness::with_seats(seats, Some(widest), language, first)
}

fn team_series() -> Hosting {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.rounds = 3;
    hosting.options.round_seconds = 1800;
    hosting.options.team_count = Some(TeamCount::Four);
    hosting
}

/// Each stage before its first move: its goal, its lesson and the prompt to steer.
fn campaign_stages(language: Language) {
    for id in Stage::ids().take(8) {
        let mut hosting = solo_on(id, RICH_FIELD);
        hosting.stage = StageChoice::Named(id.into());
        let mut game = Harness::new(language, play(hosting));
        game.skips_first_steering = false;
        game.reach("Play/Play", "snake");
        game.inspect_at(Msg::SteerToStart);
    }
}

fn touch_and_toast(language: Language) {
    let lesson = &Stage::built_in("meadow").unwrap().lessons[1];
    let lessons = format!(
        r#"lessons = [{{ until = "kill", text = {:?} }}]"#,
        lesson.text.get(language)
    );
    let goal = r#"goal = { kind = "lead", target = 3000 }"#;
    let hosting = solo_on(CUSTOM_ID, &format!("{lessons}{RICH_FIELD}{goal}"));
    let mut game = Harness::new(language, play(hosting));
    game.reach("Play/Play", "snake");
    game.steer_in_circles();

    game.swipe(vec2(600.0, 400.0), vec2(600.0, 400.0));
    let advice = game.translate(Msg::SeeFirewallAdvice);
    game.resources().presenter.toast_for(TOAST_SECONDS, advice);
    game.inspect_at(Msg::SeeFirewallAdvice);
}

fn watching(language: Language) {
    let mut host = with_the_widest_name(language, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    host.reach("Watch", "menu");
    host.inspect();

    let mut guest = host.add_guest();
    guest.press("t");
    guest.type_text("Who is in for another round after this one?");
    guest.press("enter");
    guest.wait_until(|guest| guest.focus_name() == "menu" && guest.shows_text("another round"));
    guest.inspect();

    guest.frame(vec![press("tab")]);
    guest.inspect_at(Msg::Scoreboard);
}

fn knockout(language: Language) {
    let field = "field.radius = 900\nsnakes.population = 1";
    let mut hosting = hosted_on(CUSTOM_ID, field);
    hosting.options.mode = Mode::Timed;
    let mut game = with_the_widest_name(language, play(hosting));
    game.reach("Watch", "menu");
    game.press("enter");

    game.wait_until(|game| game.shows(Msg::DiedByBoundary));
    game.inspect();
}

fn taking_seats(language: Language) {
    let mut game = with_seats(4, language, play(team_series()));
    game.inspect_at(Msg::StartRound);
    game.press_and_inspect("q", Msg::LeaveSeat);
    game.press_and_inspect("a e", Msg::KeyDelete);

    let mut game = with_seats(4, language, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    game.inspect_at(Msg::WatchNext);
}

fn four_seats(language: Language) {
    let mut game = with_seats(4, language, play(team_series()));
    game.reach("Watch", "menu");
    game.press("enter");
    game.reach_in_seat(2, "snake");
    game.inspect_at(Msg::SeatNeedsDevice);

    game.frame(vec![press("m")]);
    game.press_and_inspect("q", Msg::NameAndSkin);
    game.frame(vec![up("m")]);
    game.press_and_inspect("e", Msg::EmptyPlace);
    game.press_and_inspect("q d e", Msg::TimeAlive);
    game.press_and_inspect("q s e", Msg::TypeName);
    game.press_and_inspect("a e", Msg::KeyDelete);
    game.press_and_inspect("q q w w e", Msg::LeaveSeatQuestion);
    game.press_and_inspect("escape", Msg::RemoveEmptySeats);

    game.click(Msg::RemoveEmptySeats);
    assert_eq!(game.seat_count(), 2);
    game.press("escape");
    game.reach_in_seat(2, "snake");
    game.inspect();
}

fn lesson_and_death_of_three_seats(language: Language) {
    let meadow = Hosting::solo(&Default::default());
    let mut game = with_seats(3, language, play(meadow));
    game.inspect_at(Msg::Steer);

    let mut game = with_seats(3, language, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.inspect_at(Msg::BackIn);
    game.press_and_inspect("q", Msg::WatchNext);
}

in_each_language!(
    campaign_stages,
    touch_and_toast,
    watching,
    knockout,
    taking_seats,
    four_seats,
    lesson_and_death_of_three_seats,
);
