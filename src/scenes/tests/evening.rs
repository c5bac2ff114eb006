//! A series from the host's rules to the podium, in a window and on a TV.

use super::accidents::host_with_guest;
use super::harness::Harness;
use super::inspection::with_the_widest_name;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, lan, play, solo_on};
use crate::arena::TeamCount;
use crate::assets::{Language, Msg};
use crate::bounded_text::Name;
use crate::client::{GivenPasswords, JoinRequest, SocketClient};
use crate::game::{Mode, Profile, Role};
use crate::input::tests::press;
use crate::net::{Address, ArrivalTiming, Bind};
use crate::protocol::{ClientCommand, Nonce, PlayerSecret, SeatGroup, TokenSeat};
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::Hosting;
use crate::store::{Folders, SaveThread};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

/// The smallest text on a TV, in points: a thirtieth of the screen's height.
const MIN_TV_TEXT_HEIGHT: f32 = 24.0;

/// Guests with no window and the widest names. They leave when it is dropped.
struct Crowd {
    _is_wanted: Sender<()>,
}

impl Crowd {
    /// They send `command` again and again. Every third has bumpers.
    fn join(address: &str, count: u32, command: ClientCommand) -> Crowd {
        let servers = address
            .parse::<Address>()
            .unwrap()
            .resolve(Bind::LOOPBACK)
            .unwrap();
        let request = |number| JoinRequest {
            link: crate::net::LinkKind::Udp,
            servers: servers.clone(),
            profile: Profile {
                name: Name::new(&"Ｗ".repeat(Name::LETTERS)).numbered(number),
                skin: 0,
                custom_skin: None,
            },
            role: Role::Player,
            seats: SeatGroup::last_at(Nonce(rand::random())),
            passwords: GivenPasswords::default(),
            secret: PlayerSecret::random(),
            token_seat: TokenSeat::Window(0),
        };
        let mut guests: Vec<SocketClient> = (1..=count)
            .map(|number| {
                SocketClient::open(request(number), Bind::LOOPBACK, ArrivalTiming::WhenRead)
                    .unwrap()
            })
            .collect();

        let (is_wanted, wanted) = mpsc::channel();
        thread::spawn(move || {
            while wanted.recv_timeout(Duration::from_millis(30)) == Err(RecvTimeoutError::Timeout) {
                for (index, guest) in guests.iter_mut().enumerate() {
                    guest.run_on_autopilot();
                    if let Some(session) = guest.client.session_mut() {
                        if index.is_multiple_of(3) && !session.own_state().has_bumpers() {
                            session.send_command(&ClientCommand::SetBumpers(true));
                        }
                        session.send_command(&command);
                        session.take_events();
                    }
                }
            }
        });
        Crowd {
            _is_wanted: is_wanted,
        }
    }
}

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
fn a_life_of_a_second_is_not_praised_for_its_rank() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.click(Msg::Ranking);
    game.wait_until(|game| game.shows(Msg::When) && !game.shows(Msg::NoRuns));
    game.press("x");
    game.settle();
    assert!(!game.shows_text("No. 1"));
}

#[test]
fn watch_after_a_solo_defeat_follows_a_snake() {
    let stage = "field.radius = 6000\nsnakes.population = 20\n\
                 goal = { kind = \"length\", target = 999, time_limit = 1 }";
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, stage)));
    game.reach("Play/Play", "snake");
    game.steer_in_circles();
    game.reach("GameOver", "menu");

    game.click(Msg::Watch);

    game.wait_until(|game| {
        game.shows(Msg::PlayAgain) && game.shows_text("Watching ") && !game.shows_text(" ready")
    });
}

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

#[test]
fn a_line_of_chat_stays_in_the_history_after_it_has_left_the_hud() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.press("t");
    host.type_text("pizza");
    host.press("enter");
    host.settle();
    host.wait_until(|host| host.shows_text("pizza"));
    host.wait_until(|host| !host.shows_text("pizza"));
    host.press("t");
    host.settle();
    assert!(host.shows_text("pizza"));
}

#[test]
fn the_footer_is_on_watch_and_in_play_only_by_the_setting() {
    let mut game = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    game.reach("Watch", "menu");
    game.inspect_at(Msg::TotalSegments);
    game.press("z");
    game.wait_for_leaf("Play/Play");
    game.steer_in_circles();
    game.settle();
    assert!(!game.shows(Msg::TotalSegments));

    game.resources()
        .change_settings(|settings| settings.footer_in_play = true);
    game.inspect_at(Msg::TotalSegments);
}

#[test]
fn restart_in_solo_s_menu_saves_the_run_and_starts_another() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.reach("Play/Play", "snake");
    game.press("s");
    game.click(Msg::Restart);
    game.click(Msg::Yes);
    game.wait_for_leaf("Play/Play");
    game.wait_until(|game| !game.resources().saved.store().ranking().runs.is_empty());
    assert_eq!(game.leaf_path(), "Root/Play/Play");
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

/// A host in the lobby who has chosen to start, with a guest as its peer who is not ready.
fn host_asked_about_guest() -> Harness {
    let mut hosting = short_series(None);
    hosting.options.round_seconds = 3600;
    let mut host = host_with_guest(hosting);
    host.click(Msg::StartRound);
    host.reach("Watch", "confirm");
    host
}

#[test]
fn a_host_takes_along_a_guest_who_is_not_ready_or_starts_without_them() {
    let mut host = host_asked_about_guest();
    host.click(Msg::TakeAlong);
    host.switch_to_peer().wait_for_leaf("Play/Play");

    let mut host = host_asked_about_guest();
    host.click(Msg::StartWithout);
    host.wait_for_leaf("Play/Play");
    host.switch_to_peer()
        .wait_until(|guest| guest.shows(Msg::WatchNext));
}

#[test]
fn the_question_names_the_guest_and_goes_when_they_sit_out() {
    let mut guest = host_asked_about_guest().switch_to_peer();
    let name = guest.resources().preferences.profile().name;
    let mut host = guest.switch_to_peer();
    assert!(host.shows(Msg::NotReadyTitle));
    assert!(host.has_label(&format!("Not ready yet: {name}")));

    host.press("z");
    host.reach("Watch", "menu");
    host.click(Msg::StartRound);
    host.reach("Watch", "confirm");
    let mut guest = host.switch_to_peer();
    guest.click(Msg::SitOut);

    guest.switch_to_peer().wait_for_leaf("Play/Play");
}

#[test]
fn the_question_about_a_crowd_fits_in_both_languages() {
    for language in [Language::En, Language::Ja] {
        let mut host = Harness::new(language, play(short_series(None)));
        host.reach("Watch", "menu");
        let _crowd = Crowd::join(&host.hosted_address(), 12, ClientCommand::FollowNext(0));
        host.wait_until(|host| host.shows_text("1 of 13") || host.shows_text("1/13"));

        host.click_and_inspect(Msg::StartRound, Msg::TakeAlong);
    }
}

#[test]
fn an_admin_among_the_guests_can_sit_out_and_start_the_next_round() {
    for language in [Language::En, Language::Ja] {
        let mut hosting = short_series(None);
        lan(&mut hosting).admin_password = "koi".into();
        let mut host = Harness::new(language, play(hosting));
        host.reach("Watch", "menu");
        let mut guest = host.add_guest();
        guest.press("s");
        guest.click(Msg::Players);
        guest.click(Msg::LogIn);
        guest.type_text("koi");
        guest.press("enter");
        guest.wait_until(|guest| guest.shows(Msg::PauseForAll));
        guest.press("x x");

        guest.click(Msg::StartRound);
        guest.wait_for_leaf("Play/Play");
        guest.reach("Clear", "menu");
        guest.click_and_inspect(Msg::SitOut, Msg::YouSitOut);
        guest.click(Msg::StartNow);

        guest.wait_until(|guest| guest.shows(Msg::WatchNext));
    }
}
