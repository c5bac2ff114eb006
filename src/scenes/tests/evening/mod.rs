//! A series from the host's rules to the podium, in a window and on a TV.

mod crowd;
mod host_powers;
mod starting;

use super::harness::Harness;
use super::inspection::with_the_widest_name;
use super::stages::{CUSTOM_ID, hosted_on, lan, play};
use crate::arena::TeamCount;
use crate::assets::{Language, Msg};
use crate::game::{Mode, Role};
use crate::input::tests::press;
use crate::protocol::ClientCommand;
use crate::server::Hosting;
use crowd::Crowd;

/// The smallest text on a TV, in points: a thirtieth of the screen's height.
const MIN_TV_TEXT_HEIGHT: f32 = 24.0;

/// A hosted series of two short rounds, whose results stay until the host goes on.
pub fn short_series(team_count: Option<TeamCount>) -> Hosting {
    let mut hosting = hosted_on(CUSTOM_ID, "field.radius = 6000\nsnakes.population = 1");
    hosting.options.mode = Mode::Timed;
    hosting.options.rounds = 2;
    hosting.options.round_seconds = 2;
    hosting.options.intermission_seconds = 600;
    hosting.options.team_count = team_count;
    hosting
}

impl Harness {
    /// Asserts that the last frame, on a screen of the standard size, can be read across a room.
    #[track_caller]
    fn inspect_tv_at(&mut self, landmark: Msg) {
        self.inspect_at(landmark);
        assert_eq!(self.leaf_path(), "Root/Play/Tv");
        for label in self.ui().labels {
            assert!(label.area.height() >= MIN_TV_TEXT_HEIGHT, "{}", label.text);
        }
    }
}

/// Returns the host, with a TV as its peer, once it has started the first round.
fn tour_lobby(language: Language, hosting: Hosting, crowd_size: u32) -> (Harness, Crowd) {
    let mut host = with_the_widest_name(language, play(hosting));
    host.reach("Watch", "menu");
    let crowd = Crowd::join(&host.hosted_address(), crowd_size, ClientCommand::Enter);
    let mut tv = host.add_guest();
    tv.inspect_at(Msg::SitOut);
    tv.click(Msg::BigScreen);
    tv.wait_for_leaf("Tv");
    tv.wait_until(|tv| {
        let everyone = (crowd_size + 1).to_string();
        tv.labels()
            .iter()
            .any(|text| text.matches(&everyone).count() == 2)
    });
    tv.inspect_tv_at(Msg::WithBumpers);
    tv.press_and_inspect("z", Msg::TvWholeArena);
    tv.wait_until(|tv| !tv.shows(Msg::TvWholeArena));

    let mut host = tv.switch_to_peer();
    host.inspect_at(Msg::StartRound);
    host.press("z");
    (host, crowd)
}

fn tour_round(language: Language, mut hosting: Hosting, crowd_size: u32) {
    hosting.options.round_seconds = 3600;
    let (mut host, _crowd) = tour_lobby(language, hosting, crowd_size);
    host.wait_for_leaf("Play/Play");
    host.press("s down down z");
    host.click_and_inspect(Msg::PauseForAll, Msg::Ping);
    host.press("x x");
    host.reach("Play/Play", "snake");
    host.frame(vec![press("tab")]);
    host.inspect_at(Msg::Scoreboard);
    let mut tv = host.switch_to_peer();
    // The round's board comes only a few times a second, and the pause may overtake it.
    tv.wait_until(|tv| tv.shows(Msg::WithBumpers));
    tv.inspect_tv_at(Msg::PausedByHost);
    assert!(tv.shows(Msg::WithBumpers));
    tv.press_and_inspect("z", Msg::TvWholeArena);
}

fn tour_series(language: Language, team_count: Option<TeamCount>, crowd_size: u32) {
    tour_results(language, team_count, crowd_size);
    tour_round(language, short_series(team_count), crowd_size);
}

fn tour_results(language: Language, team_count: Option<TeamCount>, crowd_size: u32) {
    let (mut host, _crowd) = tour_lobby(language, short_series(team_count), crowd_size);
    host.reach("Clear", "menu");
    host.inspect_at(Msg::StartNow);
    let mut tv = host.switch_to_peer();
    tv.inspect_tv_at(Msg::Total);
    assert!(tv.shows(Msg::WithBumpers));

    let mut host = tv.switch_to_peer();
    host.click(Msg::StartNow);
    host.inspect_at(Msg::NewSeries);
    let mut tv = host.switch_to_peer();
    tv.inspect_tv_at(Msg::HostStartsNext);
}

#[test]
fn a_series_of_four_teams_fits_every_screen_in_english() {
    tour_series(Language::En, Some(TeamCount::Four), 40);
}

#[test]
fn a_series_of_four_teams_fits_every_screen_in_japanese() {
    tour_series(Language::Ja, Some(TeamCount::Four), 18);
}

#[test]
fn a_series_without_teams_fits_every_screen() {
    for language in [Language::En, Language::Ja] {
        tour_series(language, None, 6);
    }
}

#[test]
fn a_death_in_a_timed_round_keeps_the_clock_and_the_board_and_is_no_game_over() {
    for language in [Language::En, Language::Ja] {
        let mut hosting = hosted_on(CUSTOM_ID, "field.radius = 700\nsnakes.population = 1");
        hosting.options.mode = Mode::Timed;
        hosting.options.round_seconds = 3600;
        let mut game = Harness::new(language, play(hosting));
        game.reach("Watch", "menu");
        game.press("z");

        game.reach("GameOver", "menu");
        game.inspect_at(Msg::MeasureScore);
        assert!(game.shows_text("59:"));
        assert!(!game.shows(Msg::GameOver));
        game.press("z");
        game.wait_for_leaf("Play/Play");
    }
}

#[test]
fn a_host_s_tv_has_room_for_all_its_buttons() {
    for language in [Language::En, Language::Ja] {
        let mut hosting = short_series(None);
        lan(&mut hosting).role = Role::Tv;
        lan(&mut hosting).password = "koi".into();
        let mut tv = Harness::new(language, play(hosting));
        tv.reach("Tv", "menu");
        tv.inspect_tv_at(Msg::JoinLockedAt);
        tv.press_and_inspect("z", Msg::StartNow);
        tv.press_and_inspect("z", Msg::TvDirector);
    }
}

#[test]
fn a_tv_shows_the_points_of_a_series_that_everyone_has_left() {
    for language in [Language::En, Language::Ja] {
        let mut hosting = short_series(None);
        hosting.options.rounds = 99;
        hosting.options.intermission_seconds = 3;
        lan(&mut hosting).role = Role::Tv;
        let mut tv = Harness::new(language, play(hosting));
        tv.wait_until(|tv| tv.shows(Msg::NobodyYet));
        let labels = tv.labels();
        let address = labels
            .iter()
            .find_map(|text| Some(&text[text.find("127.0.0.1")?..]));
        let crowd = Crowd::join(address.unwrap(), 3, ClientCommand::Enter);
        tv.wait_until(|tv| tv.shows_text("+1"));

        drop(crowd);

        tv.inspect_tv_at(Msg::SeriesWaits);
        assert!(tv.shows(Msg::Total));
    }
}
