//! Who gets each event, as people come, go and change devices.

use super::*;
use crate::input::pad_tests::d_pad_only;
use crate::input::tests::press;
use crate::input::{Control, DeviceEvent, Key, MouseButton, PadButton, PadKind, PadModel};
use KeyboardHalf::{Left, Right};
use SeatScreen::{ClosedMenu, LonePlay, OpenMenu, Split, Typing};
use glam::Vec2;

const SEATS: [SeatId; 4] = [SeatId(1), SeatId(2), SeatId(3), SeatId(4)];
const PAD: PadId = PadId(7);
const CLICK: DeviceEvent = DeviceEvent::MouseDown(MouseButton::Left, Vec2::ZERO);

fn with_seats(count: usize) -> DeviceRouter {
    DeviceRouter::new(&SEATS[..count])
}

fn button(pad: PadId) -> DeviceEvent {
    DeviceEvent::PadDown(pad, PadButton::South)
}

fn plug_in(router: &mut DeviceRouter, pad: u32, model: u64) {
    router.route(
        &DeviceEvent::PadAdded(PadId(pad), PadModel(model), PadKind::default()),
        Split,
    );
}

#[test]
fn a_lone_player_keeps_every_key_that_does_something() {
    for screen in [OpenMenu, LonePlay] {
        let mut router = with_seats(1);
        for key in router.layout.whole.keys.clone().into_values() {
            let event = press(&String::from(key));
            assert_eq!(router.route(&event, screen), Recipient::Window, "{key:?}");
        }
    }
}

#[test]
fn a_lone_player_on_the_keys_takes_up_a_gamepad_by_steering_with_its_d_pad() {
    let mut router = with_seats(1);
    router.route(&press("up"), LonePlay);
    router.route(
        &DeviceEvent::PadAdded(PAD, PadModel(0), d_pad_only()),
        LonePlay,
    );

    let steering = DeviceEvent::PadDown(PAD, PadButton::Left);
    assert_eq!(router.route(&steering, LonePlay), Recipient::Window);
    assert_eq!(router.route(&button(PAD), LonePlay), Recipient::Window);
}

#[test]
fn a_free_key_of_the_other_half_offers_a_seat_except_where_none_can_be_taken() {
    let offer = Recipient::NewCard(SeatDevice::Keys(Left));
    for (screen, recipient) in [
        (OpenMenu, offer),
        (LonePlay, offer),
        (ClosedMenu, Recipient::Window),
        (Typing, Recipient::Window),
    ] {
        assert_eq!(with_seats(1).route(&press("w"), screen), recipient);
    }
}

#[test]
fn an_open_card_does_not_take_the_boost_of_the_one_who_plays() {
    let mut router = with_seats(1);
    let left = SeatDevice::Keys(Left);
    router.cards.push(left);

    assert_eq!(router.route(&press("space"), LonePlay), Recipient::Window);
    assert_eq!(router.route(&press("s"), LonePlay), Recipient::Card(left));
}

#[test]
fn a_lone_player_takes_up_a_gamepad_with_its_stick_and_a_friend_with_a_button() {
    let mut router = with_seats(1);
    router.route(&press("up"), LonePlay);
    let offer = Recipient::NewCard(SeatDevice::Pad(PAD));
    assert_eq!(router.route(&button(PAD), LonePlay), offer);

    router.route(&DeviceEvent::Stick(PAD, Vec2::X), LonePlay);
    assert_eq!(router.route(&button(PAD), LonePlay), Recipient::Window);

    router.route(&press("up"), LonePlay);
    assert_eq!(router.route(&button(PAD), LonePlay), offer);
}

#[test]
fn the_first_device_of_all_is_the_lone_player_s() {
    assert_eq!(
        with_seats(1).route(&button(PAD), LonePlay),
        Recipient::Window
    );
}

#[test]
fn each_key_of_a_shared_keyboard_goes_to_its_own_half() {
    let mut router = with_seats(2);
    for (half, seat) in [(Right, SEATS[0]), (Left, SEATS[1])] {
        for key in half.default_keys().into_values() {
            let event = press(&String::from(key));
            assert_eq!(
                router.route(&event, Split),
                Recipient::Seat(seat),
                "{key:?}"
            );
        }
    }
    assert_eq!(router.route(&press("escape"), Split), Recipient::Window);
}

#[test]
fn a_half_works_the_window_s_menus_but_types_its_own_letters() {
    let mut router = with_seats(2);
    let down = Recipient::WindowAsKey(Key::DOWN);
    assert_eq!(router.route(&press("s"), ClosedMenu), down);
    assert_eq!(router.route(&press("s"), Typing), Recipient::Window);
}

#[test]
fn beside_a_gamepad_the_keyboard_keeps_its_usual_keys() {
    let mut router = with_seats(1);
    router.add_seat(SEATS[1], SeatDevice::Pad(PAD));

    for key in ["space", "z", "s", "1", "up"] {
        assert_eq!(router.route(&press(key), Split), Recipient::Seat(SEATS[0]));
    }
}

#[test]
fn someone_who_clicked_through_the_menus_may_still_play_with_the_arrows() {
    let mut router = with_seats(1);
    router.route(&CLICK, OpenMenu);
    router.add_seat(SEATS[1], SeatDevice::Keys(Left));

    assert_eq!(router.route(&press("up"), Split), Recipient::Seat(SEATS[0]));
    let offer = Recipient::NewCard(SeatDevice::Pointer);
    assert_eq!(router.route(&CLICK, Split), offer);
}

#[test]
fn empty_seats_take_gamepads_as_they_come_or_any_unused_device_that_is_pressed() {
    let mut router = with_seats(4);
    plug_in(&mut router, 1, 0);
    router.route(&CLICK, Split);

    assert_eq!(router.device_of(SEATS[2]), Some(SeatDevice::Pad(PadId(1))));
    assert_eq!(router.device_of(SEATS[3]), Some(SeatDevice::Pointer));
}

#[test]
fn two_gamepads_that_return_in_the_other_order_get_their_own_seats() {
    let mut router = with_seats(4);
    plug_in(&mut router, 1, 100);
    plug_in(&mut router, 2, 200);
    for pad in [1, 2] {
        router.route(&DeviceEvent::PadRemoved(PadId(pad)), Split);
    }
    assert_eq!(router.device_of(SEATS[2]), None);

    plug_in(&mut router, 3, 200);
    plug_in(&mut router, 4, 100);

    assert_eq!(router.device_of(SEATS[2]), Some(SeatDevice::Pad(PadId(4))));
    assert_eq!(router.device_of(SEATS[3]), Some(SeatDevice::Pad(PadId(3))));
}

#[test]
fn a_half_exchanges_its_own_keys_and_takes_no_others() {
    let key = |name| Key::named(name).unwrap();
    let mut layout = KeyLayout::default();

    for (name, clash) in [
        ("/", HalfClash::OtherHalf(Control::Boost)),
        ("f12", HalfClash::Reserved),
        ("enter", HalfClash::Reserved),
    ] {
        assert_eq!(layout.bind(Left, Control::Boost, key(name)), Some(clash));
    }
    assert_eq!(layout, KeyLayout::default());

    layout.bind(Left, Control::Boost, key("e"));
    assert_eq!(layout.halves[Left][&Control::Boost], key("e"));
    assert_eq!(layout.halves[Left][&Control::Attack], key("space"));
}

#[test]
fn whoever_stays_keeps_their_half_until_the_keyboard_is_reunited() {
    let boost =
        |router: &DeviceRouter| String::from(router.window_bindings().keys[&Control::Boost]);
    let mut router = with_seats(2);

    router.remove_seat(SEATS[1]);
    router.route(&press("up"), LonePlay);
    assert_eq!(boost(&router), "/");

    router.reunite_keyboard();
    assert_eq!(boost(&router), "space");
}

#[test]
fn a_bumped_mouse_or_an_arrow_does_not_take_the_half_of_whoever_stays() {
    let mut router = with_seats(2);
    router.remove_seat(SEATS[0]);

    router.note_lone_pointer();
    router.route(&press("up"), LonePlay);

    assert_eq!(router.route(&press("d"), LonePlay), Recipient::Window);
    assert_eq!(router.device_of(SEATS[1]), Some(SeatDevice::Keys(Left)));
}

#[test]
fn someone_who_steers_with_the_mouse_keeps_it_when_an_arrow_is_pressed() {
    let mut router = with_seats(1);
    router.route(&CLICK, OpenMenu);
    router.add_seat(SEATS[1], SeatDevice::Keys(Left));
    for at in [Vec2::ZERO, Vec2::splat(0.3)] {
        router.route(&DeviceEvent::MouseMoved(at), Split);
    }

    let offer = Recipient::NewCard(SeatDevice::Keys(Right));
    assert_eq!(router.route(&press("up"), Split), offer);
}

#[test]
fn in_a_menu_escape_closes_a_card_before_it_leaves_the_screen() {
    let mut router = with_seats(1);
    let left = SeatDevice::Keys(Left);
    router.cards.push(left);

    assert_eq!(
        router.route(&press("escape"), OpenMenu),
        Recipient::Card(left)
    );
    assert_eq!(router.route(&press("escape"), LonePlay), Recipient::Window);
}
