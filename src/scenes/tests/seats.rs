//! Several people at one machine: taking a seat, playing in a part of the window, and leaving.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, lan, play, solo_on};
use crate::assets::{Language, Msg};
use crate::draw::Rect;
use crate::game::Mode;
use crate::input::tests::{press, up};
use crate::input::{
    DeviceEvent, MouseButton, PadButton, PadId, PadKind, PadModel, SeatDevice, SeatId, Steering,
};
use crate::scenes::{Plan, RootRoute};
use crate::server::Hosting;
use crate::store::PersonalRecords;
use crate::store::SavedSeats;
use crate::typed::Within;
use glam::{Vec2, uvec2, vec2};

/// So wide and empty that no snake dies in a test's time.
pub const OPEN_FIELD: &str = "
field.radius = 20000
snakes.population = 1
food = { pellets = 0, items = 100 }
";
const PAD: PadId = PadId(1);

fn with_seats(seats: u8, hosting: Hosting) -> Harness {
    Harness::with_seats(seats, Some("Ann".into()), Language::En, play(hosting))
}

impl Harness {
    fn seat(&mut self, number: usize) -> SeatId {
        self.resources().seats.ids()[number - 1]
    }

    pub fn seat_count(&mut self) -> usize {
        self.resources().seats.count()
    }

    fn seat_name(&mut self, number: usize) -> String {
        let seat = self.seat(number);
        let resources = self.resources();
        let profile = resources.seats.profile(seat, resources.preferences);
        profile.unwrap().name.to_string()
    }

    fn seat_focus(&mut self, number: usize) -> &'static str {
        let seat = self.seat(number);
        self.app.read_seat(seat, |own| own.input.focus().name)
    }

    fn seat_steering(&mut self, number: usize) -> Steering {
        let seat = self.seat(number);
        self.app
            .read_seat(seat, |own| own.input.mapper.take_held_state().steering)
    }

    #[track_caller]
    pub fn reach_in_seat(&mut self, number: usize, focus: &str) {
        self.wait_until(|game| game.focus_name() == "seats" && game.seat_focus(number) == focus);
        self.settle();
    }

    fn part_of_seat(&mut self, number: usize) -> Rect {
        let seat = self.seat(number);
        self.app.read_seat(seat, |own| own.presenter.ui.screen)
    }

    /// Whether a label is in the part of the seat with this number.
    fn shows_in_part(&mut self, number: usize, message: Msg) -> bool {
        let text = self.translate(message);
        let part = self.part_of_seat(number);
        let mut labels = self.ui().labels.iter();
        labels.any(|label| label.text == text && part.contains(label.area.centre()))
    }

    fn plug_in(&mut self, pad: PadId) {
        self.frame(vec![DeviceEvent::PadAdded(
            pad,
            PadModel(0),
            PadKind::default(),
        )]);
    }

    /// Kicks or bans a player, from the lobby.
    fn remove_player(&mut self, name: &str, how: Msg) {
        self.click(Msg::ManagePlayers);
        self.wait_until(|game| game.shows(Msg::Ping));
        self.click_text(name);
        self.click(how);
        self.click(Msg::Yes);
    }

    fn ranked_names(&mut self) -> Vec<String> {
        let ranking = self.resources().saved.store().ranking();
        ranking.runs.into_iter().map(|run| run.name).collect()
    }
}

#[test]
fn a_stray_press_opens_a_card_that_goes_by_itself_and_stops_nobody() {
    let mut game = with_seats(1, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Play/Play", "snake");

    game.press("w space");
    assert!(game.shows(Msg::TakeASeat));
    assert_eq!(game.focus_name(), "snake");

    game.wait_until(|game| !game.shows(Msg::TakeASeat));
    assert_eq!(game.seat_count(), 1);
}

#[test]
fn a_friend_types_a_name_on_the_stage_screen_and_the_two_start_together() {
    let hosting = Hosting::solo(&Default::default());
    let stages = RootRoute::Prepare(Plan::Local(Box::new(hosting)));
    let mut game = Harness::new(Language::En, stages);
    game.settle();

    game.press("w a e");
    game.type_text("Mio");
    game.press("enter");
    game.press("e");
    game.settle();
    assert_eq!(game.seat_name(2), "Mio");
    assert!(game.has_label("Mio"));

    game.flush_saves();
    assert_eq!(
        game.resources().saved.store().read::<SavedSeats>().people[0].name,
        "Mio"
    );
    game.press("enter");
    game.reach_in_seat(2, "snake");
}

#[test]
fn a_second_seat_has_the_same_made_up_name_at_each_start() {
    let mut game = Harness::in_folder(tempfile::tempdir().unwrap(), 2);
    let name = game.seat_name(2);
    assert_eq!(game.restarted().seat_name(2), name);
}

#[test]
fn seats_take_turns_to_vote_and_the_menu_loses_nobody_s_turn() {
    let mut hosting = solo_on(CUSTOM_ID, OPEN_FIELD);
    hosting.play_alone_in(Mode::Mix);
    hosting.options.round_seconds = 1;
    hosting.options.intermission_seconds = 600;
    let mut game = with_seats(2, hosting);
    let is_turn_of = |game: &mut Harness, number| {
        let name = game.seat_name(number);
        let labels = game.labels();
        labels
            .iter()
            .any(|label| label.contains(&name) && label.contains("pick a card"))
    };
    game.steer_in_circles();
    game.reach("Clear", "menu");
    game.wait_until(|game| is_turn_of(game, 1));

    game.press("z");
    game.wait_until(|game| is_turn_of(game, 2));
    game.click(Msg::Menu);
    game.wait_until(|game| !is_turn_of(game, 2));
    game.press("x");
    game.wait_until(|game| is_turn_of(game, 2));

    game.settle();
    game.press("z");
    game.wait_until(|game| game.shows(Msg::AllHaveVoted));
}

#[test]
fn seats_clear_a_stage_together_and_each_has_a_ranking_entry() {
    let goal = r#"goal = { kind = "score", target = 40 }"#;
    let hosting = solo_on(CUSTOM_ID, &format!("{RICH_FIELD}{goal}"));
    let key = hosting.stage.at_hand().unwrap().key();
    let mut game = with_seats(2, hosting);
    game.reach("Clear", "menu");

    for number in [1, 2] {
        let name = game.seat_name(number);
        assert!(game.has_label(&name));
        assert!(game.ranked_names().contains(&name));
    }
    assert!(game.resources().saved.progress().best(&key).is_some());
}

#[test]
fn one_seat_looks_through_its_items_while_the_other_steers() {
    let mut game = with_seats(2, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach_in_seat(2, "snake");
    game.frame(vec![press("left")]);

    game.press("q e d s");
    game.settle();

    assert_eq!(game.seat_focus(2), "items");
    assert!(game.shows_in_part(2, Msg::Items));
    assert!(!game.shows_in_part(1, Msg::Items));
    assert_eq!(game.seat_steering(1), Steering::Along(Vec2::NEG_X));

    game.press("q q");
    game.reach_in_seat(2, "snake");
    game.frame(vec![press("d"), up("left")]);
    assert_eq!(game.seat_steering(2), Steering::Along(Vec2::X));
}

#[test]
fn the_left_half_of_the_keyboard_has_the_left_half_of_the_screen() {
    let mut game = with_seats(2, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach_in_seat(2, "snake");

    game.press("q");
    game.settle();

    let label = game.translate(Msg::LeaveSeat);
    assert!(game.ui().find(&label).unwrap().max.x < 640.0);
}

#[test]
fn the_mouse_has_the_right_half_of_the_screen() {
    let mut game = with_seats(1, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Play/Play", "snake");
    game.click_at(vec2(800.0, 300.0));

    game.press("e");
    game.settle();
    game.press("e");
    game.reach_in_seat(2, "snake");

    let mouse = game.seat(1);
    let device = game.resources().seats.router.device_of(mouse);
    assert_eq!(device, Some(SeatDevice::Pointer));
    assert_eq!(game.part_of_seat(1).min, vec2(640.0, 0.0));
    assert_eq!(game.part_of_seat(2).min, Vec2::ZERO);
}

#[test]
fn the_player_s_scale_leaves_each_part_the_size_of_a_phone() {
    for (seats, pixels, least) in [
        (2, uvec2(1280, 720), vec2(360.0, 640.0)),
        (2, uvec2(720, 1280), vec2(640.0, 360.0)),
        (4, uvec2(1920, 1080), vec2(640.0, 360.0)),
    ] {
        let mut game = Harness::with_seats(seats, None, Language::En, RootRoute::Title);
        game.pixels = pixels;
        game.resources()
            .change_settings(|settings| settings.ui_scale = Within(200));
        game.run_frames(1);

        let spare = game.part_of_seat(1).size() - least;
        assert!(spare.min_element().abs() < 0.01, "{spare} in {pixels}");
    }
}

#[test]
fn a_gamepad_joins_in_play_and_leaves_without_disturbing_the_first_seat() {
    let mut game = with_seats(1, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Play/Play", "snake");
    game.plug_in(PAD);
    game.press("up");

    game.press_pad(PAD, PadButton::South);
    game.press_pad(PAD, PadButton::South);
    game.reach_in_seat(2, "snake");
    let name = game.seat_name(2);

    for button in [
        PadButton::Start,
        PadButton::Up,
        PadButton::Right,
        PadButton::South,
        PadButton::Left,
        PadButton::South,
    ] {
        game.press_pad(PAD, button);
        game.settle();
    }
    game.reach("Play/Play", "snake");
    game.wait_until(|game| !game.ranked_names().is_empty());
    assert_eq!(game.ranked_names(), [name]);
}

#[test]
fn the_first_seat_can_leave_and_the_other_has_the_window() {
    let mut game = with_seats(2, hosted_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Watch", "menu");
    game.press("z");
    game.reach_in_seat(1, "snake");
    game.reach_in_seat(2, "snake");
    let staying = game.seat_name(2);

    for key in [",", "up", "right", "enter", "left", "enter"] {
        game.press(key);
        game.settle();
    }

    game.reach("Play/Play", "snake");
    assert_eq!(game.seat_name(1), staying);
    game.frame(vec![press("s")]);
    let held = game.resources().input.mapper.take_held_state();
    assert_eq!(held.steering, Steering::Along(Vec2::Y));
}

#[test]
fn an_unplugged_gamepad_pauses_a_game_without_guests_and_gets_its_seat_back() {
    let mut game = with_seats(3, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach_in_seat(1, "snake");
    assert!(game.shows(Msg::SeatNeedsDevice));
    game.plug_in(PAD);
    game.reach_in_seat(3, "snake");

    game.frame(vec![DeviceEvent::PadRemoved(PAD)]);
    game.reach("Pause", "menu");
    assert!(game.shows(Msg::PausedNote));

    game.plug_in(PadId(2));
    game.press_pad(PadId(2), PadButton::South);
    game.reach_in_seat(3, "snake");
}

#[test]
fn a_lone_player_s_unplugged_gamepad_opens_the_menu() {
    let mut game = with_seats(1, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Play/Play", "snake");
    game.frame(vec![
        DeviceEvent::Stick(PAD, Vec2::X),
        DeviceEvent::PadRemoved(PAD),
    ]);
    assert_eq!(game.leaf_path(), "Root/Play/Pause");
}

#[test]
fn a_click_takes_an_empty_seat_and_the_mouse_steers_it_alone() {
    let mut game = with_seats(3, solo_on(CUSTOM_ID, OPEN_FIELD));
    game.reach_in_seat(1, "snake");
    let at = vec2(0.25, 0.75);

    game.frame(vec![
        DeviceEvent::MouseDown(MouseButton::Left, at),
        DeviceEvent::MouseUp(MouseButton::Left, at),
    ]);
    game.reach_in_seat(3, "snake");
    game.frame(vec![
        DeviceEvent::MouseMoved(Vec2::ONE),
        DeviceEvent::MouseMoved(at),
    ]);

    assert_eq!(game.seat_steering(3), Steering::Toward(vec2(320.0, 540.0)));
    assert_eq!(game.seat_steering(1), Steering::Keep);
}

#[test]
fn each_seat_dies_in_its_own_part() {
    let mut game = with_seats(2, solo_on(CUSTOM_ID, DEADLY_FIELD));
    game.wait_until(|game| {
        game.shows_in_part(1, Msg::BackIn) && game.shows_in_part(2, Msg::BackIn)
    });
    assert_eq!(game.leaf_path(), "Root/Play/Play");
}

#[test]
fn a_game_without_room_for_every_seat_takes_none_until_fewer_ask() {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    lan(&mut hosting).max_players = 3;
    let mut host = with_seats(1, hosting);
    host.reach("Watch", "menu");

    let mut guest = host.start_guest(3);
    guest.reach("Root/Join", "notice");

    assert!(guest.shows_text("room for only 2 more"));
    assert_eq!(guest.seat_count(), 3);
    let mut host = guest.switch_to_peer();
    assert!(!host.shows_text("joined"));

    let mut guest = host.switch_to_peer();
    guest.click_text("Join with 2");
    guest.click_text("Confirm: Join with 2");
    guest.reach("Watch", "menu");
    assert_eq!(guest.seat_count(), 2);
}

fn host_in_lobby(seats: u8) -> Harness {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::Timed;
    let mut host = with_seats(seats, hosting);
    host.reach("Watch", "menu");
    host
}

#[test]
fn a_guest_s_other_seat_stays_when_one_is_kicked_or_banned() {
    for (number, how, told) in [(1, Msg::Kick, "removed"), (2, Msg::Ban, "banned")] {
        let mut guest = host_in_lobby(1).start_guest(2);
        guest.reach("Watch", "menu");
        let removed = guest.seat_name(number);
        let other = guest.seat_name(3 - number);

        let mut host = guest.switch_to_peer();
        host.remove_player(&removed, how);
        let mut guest = host.switch_to_peer();
        guest.wait_until(|guest| guest.shows_text(&format!("The host has {told} {removed} ")));

        assert_eq!(guest.seat_count(), 1);
        assert_eq!(guest.seat_name(1), other);
        guest.click(Msg::Ready);
        guest.wait_until(|guest| guest.shows_text("2 of 2 ready"));
    }
}

#[test]
fn a_friend_who_is_left_with_the_window_adds_nothing_to_the_owner_s_records() {
    let mut game = with_seats(2, hosted_on(CUSTOM_ID, OPEN_FIELD));
    game.reach("Watch", "menu");
    let owner = game.resources().seats.ids()[0];
    game.resources().seats.leave(owner);
    game.settle();
    game.press("enter");
    game.reach("Play/Play", "snake");

    let mut game = game.restarted();
    let records: PersonalRecords = game.resources().saved.store().read();
    assert_eq!(records, PersonalRecords::default());
}

#[test]
fn a_host_kicks_one_of_its_own_seats() {
    let mut host = host_in_lobby(2);
    let friend = host.seat_name(2);

    host.remove_player(&friend, Msg::Kick);
    host.wait_until(|host| host.shows_text(&format!("The host has removed {friend} ")));

    assert_eq!(host.seat_count(), 1);
    assert_eq!(host.seat_name(1), "Ann");
}
