//! Tests of the bindings of each kind of gamepad, and some kinds for other modules' tests.

use super::*;
use crate::input::PadButton::{self, *};
use crate::input::{AnswerKeys, Bindings, Control, Trigger};

const D_PAD: [PadButton; 4] = [Up, Down, Left, Right];
const FACE_AND_SHOULDERS: [PadButton; 6] = [South, East, West, North, LeftShoulder, RightShoulder];

fn kind(has_stick: bool, groups: &[&[PadButton]]) -> PadKind {
    PadKind {
        has_stick,
        buttons: groups.concat().into_iter().collect(),
        taught_model: None,
    }
}

/// A d-pad, four face buttons and shoulders, as on a 16-bit console.
pub fn d_pad_only() -> PadKind {
    kind(false, &[&D_PAD, &FACE_AND_SHOULDERS, &[Start, Back]])
}

fn two_buttons() -> PadKind {
    kind(false, &[&D_PAD, &[South, East, Start, Back]])
}

fn one_joy_con() -> PadKind {
    kind(true, &[&FACE_AND_SHOULDERS, &[Start, LeftStick]])
}

fn arcade_stick() -> PadKind {
    kind(
        false,
        &[
            &D_PAD,
            &FACE_AND_SHOULDERS,
            &[LeftTrigger, RightTrigger, Start],
        ],
    )
}

fn without_triggers() -> PadKind {
    kind(true, &[&D_PAD, &FACE_AND_SHOULDERS, &[Start, Back]])
}

fn bindings_of(kind: PadKind) -> Bindings {
    Bindings {
        pad: kind.default_bindings(),
        pad_kind: kind,
        ..Bindings::default()
    }
}

#[test]
fn every_kind_steers_boosts_spits_uses_an_item_and_works_the_menus_with_what_it_has() {
    use Control::{Attack, Boost, Cancel, Confirm, Item1, Menu};

    for kind in [
        d_pad_only(),
        two_buttons(),
        one_joy_con(),
        arcade_stick(),
        without_triggers(),
        PadKind::default(),
    ] {
        let bindings = bindings_of(kind.clone());
        for control in [Boost, Attack, Item1, Menu, Confirm, Cancel] {
            assert!(
                bindings.pad.contains_key(&control),
                "{control:?} on {kind:?}"
            );
        }
        assert_eq!(bindings.pad.contains_key(&Control::Left), !kind.has_stick);

        for (&control, &button) in &bindings.pad {
            assert!(kind.has(button), "{button:?} on {kind:?}");
            assert_eq!(bindings.clash(control, Trigger::Pad(button)), None);
        }
    }
}

#[test]
fn a_dialog_is_answered_with_buttons_that_the_gamepad_has_and_that_neither_boost_nor_spit() {
    for kind in [d_pad_only(), two_buttons(), one_joy_con(), arcade_stick()] {
        let bindings = bindings_of(kind.clone());
        let AnswerKeys { accept, decline } = AnswerKeys::new(&bindings);
        for button in [accept.button, decline.button] {
            assert!(kind.has(button), "{button:?} on {kind:?}");
            assert_ne!(button, bindings.pad[&Control::Boost]);
            assert_ne!(button, bindings.pad[&Control::Attack]);
        }
    }
}

#[test]
fn the_d_pad_of_a_full_gamepad_can_steer_and_its_items_move_to_free_buttons() {
    let mut bindings = Bindings::default();
    let directions = [Control::Up, Control::Down, Control::Left, Control::Right];
    for (control, button) in directions.into_iter().zip(D_PAD) {
        assert!(bindings.bind(control, Trigger::Pad(button)), "{control:?}");
    }
    for item in Control::ITEMS {
        assert_eq!(
            bindings.clash(item, Trigger::Pad(bindings.pad[&item])),
            None
        );
    }
}

#[test]
fn a_small_gamepad_gives_up_an_item_s_button_but_not_one_that_works_the_menus() {
    let mut bindings = bindings_of(two_buttons());
    assert!(!bindings.bind(Control::Chat, Trigger::Pad(Start)));

    assert!(bindings.bind(Control::Chat, Trigger::Pad(Back)));
    assert_eq!(bindings.pad.get(&Control::Item1), None);
}

#[test]
fn a_button_in_the_settings_holds_for_a_gamepad_with_a_stick_that_has_it() {
    let mut settings = Bindings::default();
    assert!(settings.bind(Control::Boost, Trigger::Pad(South)));
    assert!(settings.bind(Control::Attack, Trigger::Pad(LeftTrigger)));

    let carried = settings.carried_to(&without_triggers()).pad;
    assert_eq!(carried[&Control::Boost], South);
    assert_eq!(carried[&Control::Attack], West);
    assert_eq!(
        settings.carried_to(&d_pad_only()).pad,
        d_pad_only().default_bindings()
    );
}
