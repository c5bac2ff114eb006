//! Gamepads that lack parts, or a mapping.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, play, solo_on};
use crate::assets::{Language, Msg};
use crate::input::pad_tests::d_pad_only;
use crate::input::{
    Control, DeviceEvent, HeldState, KnownPads, PadButton, PadId, PadKind, PadModel, RawControl,
    RawPadEvent, Steering,
};
use crate::scenes::RootRoute;
use glam::{Vec2, vec2};

const SMALL: PadId = PadId(1);
const FULL: PadId = PadId(2);

impl Harness {
    fn plug_in_both(&mut self) {
        self.frame(vec![
            DeviceEvent::PadAdded(SMALL, PadModel(1), d_pad_only()),
            DeviceEvent::PadAdded(FULL, PadModel(2), PadKind::default()),
        ]);
    }

    fn hold(&mut self, pad: PadId, buttons: &[PadButton]) {
        let presses = buttons
            .iter()
            .map(|&button| DeviceEvent::PadDown(pad, button));
        self.frame(presses.collect());
    }

    fn held_in_seat(&mut self, index: usize) -> HeldState {
        let seat = self.resources().seats.ids()[index];
        self.app
            .read_seat(seat, |own| own.input.mapper.take_held_state())
    }
}

#[test]
fn a_d_pad_steers_and_a_shoulder_boosts() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.skips_first_steering = false;
    game.plug_in_both();
    game.reach("Play/Play", "snake");

    game.hold(
        SMALL,
        &[PadButton::Up, PadButton::Left, PadButton::RightShoulder],
    );
    game.wait_until(|game| game.app.arena_age_ticks() > 10);
    let held = game.resources().input.mapper.take_held_state();
    assert_eq!(held.steering, Steering::Along(vec2(-1.0, -1.0)));
    assert!(held.boost);
}

#[test]
fn on_a_split_screen_each_gamepad_has_the_bindings_of_its_kind() {
    let first = play(solo_on(CUSTOM_ID, RICH_FIELD));
    let mut game = Harness::with_seats(4, None, Language::En, first);
    game.plug_in_both();
    game.reach("Play/Play", "seats");

    game.hold(SMALL, &[PadButton::Down]);
    game.hold(FULL, &[PadButton::Down]);
    assert_eq!(game.held_in_seat(2).steering, Steering::Along(Vec2::Y));
    assert_eq!(game.held_in_seat(3).steering, Steering::Keep);
}

#[test]
fn a_new_binding_is_saved_for_the_kind_of_gamepad_that_was_pressed() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.plug_in_both();
    game.click(Msg::Settings);
    game.click(Msg::TabControls);
    game.click(Msg::SteerUp);
    game.press_pad(SMALL, PadButton::South);
    game.flush_saves();

    let saved: KnownPads = game.resources().saved.store().read();
    assert_eq!(
        saved.bindings_of(&d_pad_only()).unwrap()[&Control::Up],
        PadButton::South
    );
    let of_full_gamepads = game.resources().preferences.settings().pad.clone();
    assert_eq!(of_full_gamepads, PadKind::default().default_bindings());
}

#[test]
fn steering_is_rebound_to_the_d_pad_of_a_full_gamepad_and_the_file_reads_back_the_same() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.plug_in_both();
    game.click(Msg::Settings);
    game.click(Msg::TabControls);
    game.click(Msg::SteerUp);
    game.press_pad(FULL, PadButton::Up);
    game.wait_until(|game| game.shows_text("\"Use item 1\", which is on R3"));
    game.flush_saves();

    let read_back = game.resources().saved.store().settings().pad;
    assert_eq!(read_back[&Control::Up], PadButton::Up);
    assert_eq!(read_back[&Control::Item1], PadButton::RightStick);
}

#[test]
fn the_card_of_a_new_gamepad_fits_stops_nobody_and_goes_by_itself() {
    let raw = |event| DeviceEvent::RawPad(SMALL, event);
    let moved = |control, value| raw(RawPadEvent::Moved(control, value));
    for language in [Language::En, Language::Ja] {
        let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, RICH_FIELD)));
        game.reach("Play/Play", "snake");
        game.steer_in_circles();
        game.frame(vec![
            raw(RawPadEvent::Added("guid".into())),
            moved(RawControl::Button(0), 1.0),
        ]);
        game.inspect_at(Msg::NewPadPush);
        game.frame(vec![
            moved(RawControl::HatY(0), -1.0),
            moved(RawControl::HatX(0), 1.0),
        ]);
        game.inspect_at(Msg::NewPadPress);

        game.wait_until(|game| !game.shows(Msg::NewPad));
        assert_eq!(game.focus_name(), "snake");
    }
}
