//! Tests of teaching the game a gamepad, and of what that gamepad then does.

use super::RawControl::{Axis, Button, HatX, HatY};
use super::*;
use crate::input::{Control, DeviceEvent, PadButton, PadId};
use glam::vec2;

const PAD: PadId = PadId(1);
const GUID: &str = "0300000079000000";

/// A gamepad on which someone answers what they are asked.
struct Pupil {
    pad: UnmappedPad,
    teaching: PadTeaching,
    known: KnownPads,
}

impl Pupil {
    fn new() -> Pupil {
        Pupil {
            pad: UnmappedPad::new(PAD, GUID.into()),
            teaching: PadTeaching::default(),
            known: KnownPads::default(),
        }
    }

    fn report(&mut self, control: RawControl, value: f32) -> Vec<DeviceEvent> {
        match self.pad.report(control, value, &self.known) {
            RawPadOutcome::Translated(events) => return events,
            RawPadOutcome::UnknownPress(wire) => self.teaching.press(wire),
            RawPadOutcome::Nothing => {}
        }
        if self.teaching.asked().is_none() {
            for change in std::mem::take(&mut self.teaching).into_changes(GUID) {
                self.known.apply(change);
            }
        }
        Vec::new()
    }

    /// Moves a part from the middle and back.
    fn push(&mut self, control: RawControl, value: f32) {
        for value in [0.0, value, 0.0] {
            self.report(control, value);
        }
    }

    fn press(&mut self, buttons: impl IntoIterator<Item = u8>) {
        for number in buttons {
            self.push(Button(number), 1.0);
        }
    }

    fn push_hat_up_and_right(&mut self) {
        self.push(HatY(0), -1.0);
        self.push(HatX(0), 1.0);
    }

    /// The controls that moving a part presses.
    fn controls_of(&mut self, control: RawControl, value: f32) -> Vec<Control> {
        let events = self.report(control, value);
        let kind = self.known.wiring_of(GUID).unwrap().kind(GUID);
        let mut bindings = self.known.bindings_of(&kind).unwrap().clone();
        bindings.retain(|_, &mut button| events.contains(&DeviceEvent::PadDown(PAD, button)));
        bindings.into_keys().collect()
    }
}

#[test]
fn two_pushes_of_a_hat_and_six_buttons_teach_a_gamepad() {
    let mut pupil = Pupil::new();
    pupil.push_hat_up_and_right();
    pupil.press([2, 1, 5, 3, 0, 9]);

    assert_eq!(pupil.controls_of(HatX(0), -1.0), [Control::Left]);
    assert_eq!(pupil.controls_of(HatY(0), 1.0), [Control::Down]);
    assert_eq!(pupil.controls_of(Button(5), 1.0), [Control::Boost]);
    assert_eq!(pupil.controls_of(Button(9), 1.0), [Control::Menu]);
    assert_eq!(
        pupil.report(Button(4), 1.0),
        [DeviceEvent::PadDown(PAD, PadButton::LeftShoulder)]
    );
}

#[test]
fn any_two_axes_become_a_stick_whichever_way_they_count() {
    let mut pupil = Pupil::new();
    pupil.push(Axis(4), 1.0);
    pupil.push(Axis(3), 1.0);
    pupil.press(0..6);

    pupil.report(Axis(3), -0.5);
    assert_eq!(
        pupil.report(Axis(4), 0.75),
        [DeviceEvent::Stick(PAD, vec2(-0.5, -0.75))]
    );
}

#[test]
fn a_trigger_that_rests_at_one_end_answers_only_when_it_is_pulled() {
    let mut pupil = Pupil::new();
    pupil.report(Axis(5), -1.0);
    pupil.push_hat_up_and_right();
    pupil.press([0, 1]);
    for value in [1.0, -1.0] {
        pupil.report(Axis(5), value);
    }
    assert_eq!(pupil.teaching.asked(), Some(Control::Attack));

    pupil.press([2, 3, 4]);
    assert_eq!(pupil.controls_of(Axis(5), 1.0), [Control::Boost]);
}

#[test]
fn a_d_pad_of_four_buttons_is_asked_for_in_full() {
    let mut pupil = Pupil::new();
    pupil.press([12, 12, 13, 14, 15]);
    pupil.press(0..6);
    assert_eq!(pupil.controls_of(Button(15), 1.0), [Control::Left]);
}

#[test]
fn on_a_gamepad_with_three_buttons_two_have_a_second_job_and_the_item_is_skipped() {
    let mut pupil = Pupil::new();
    pupil.push_hat_up_and_right();
    pupil.press([0, 1, 1, 0, 0, 2]);

    assert_eq!(
        pupil.controls_of(Button(0), 1.0),
        [Control::Attack, Control::Confirm]
    );
    assert_eq!(
        pupil.controls_of(Button(1), 1.0),
        [Control::Boost, Control::Cancel]
    );
    assert_eq!(pupil.controls_of(Button(2), 1.0), [Control::Menu]);
}

#[test]
fn buttons_that_were_pressed_before_reading_are_forgotten_once_the_d_pad_is() {
    let mut pupil = Pupil::new();
    pupil.press(0..5);
    pupil.push(HatY(0), -1.0);
    assert_eq!(pupil.teaching.asked(), Some(Control::Up));
}
