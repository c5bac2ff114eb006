//! Tests of the boost as a toggle, and of the stick's dead zone.

use super::thumb::TestThumb;
use super::*;
use crate::typed::Within;

const PAD: PadId = PadId(1);

fn toggling() -> InputMapper {
    let mut mapper = mapper_in(InputMode::Steering);
    mapper.set_assists(Assists {
        boost_toggle: true,
        ..Assists::default()
    });
    mapper
}

fn with_dead_zone(percent: i32, mode: InputMode) -> InputMapper {
    let mut mapper = mapper_in(mode);
    mapper.set_assists(Assists {
        stick_dead_zone: Within(percent),
        ..Assists::default()
    });
    mapper
}

/// Whether the boost is on after the tick in which something was pressed.
fn goes_on_boosting(mapper: &mut InputMapper) -> bool {
    mapper.take_held_state();
    mapper.take_held_state().boost
}

fn tilt(x: f32) -> DeviceEvent {
    DeviceEvent::Stick(PAD, vec2(x, 0.0))
}

#[test]
fn on_every_device_one_press_starts_a_toggled_boost_and_the_next_stops_it() {
    let taps = [
        [press("space"), up("space")],
        [
            DeviceEvent::MouseDown(MouseButton::Left, Vec2::ZERO),
            DeviceEvent::MouseUp(MouseButton::Left, Vec2::ZERO),
        ],
        [
            DeviceEvent::PadDown(PAD, PadButton::RightTrigger),
            DeviceEvent::PadUp(PAD, PadButton::RightTrigger),
        ],
        [FingerPhase::Down, FingerPhase::Up].map(|phase| finger(phase, 2, 0.9, 0.9)),
    ];
    for tap in taps {
        let mut mapper = TestThumb::lands_in(toggling()).mapper;
        feed(&mut mapper, tap.clone());
        assert!(goes_on_boosting(&mut mapper), "{tap:?}");
        feed(&mut mapper, tap.clone());
        assert!(!goes_on_boosting(&mut mapper), "{tap:?}");
    }
}

#[test]
fn a_thumb_toggles_the_boost_by_its_pad() {
    let mut thumb = TestThumb::lands_in(toggling());
    thumb.rest_on_rim();
    for is_on in [true, false] {
        thumb.slide(Vec2::X * 45.0);
        thumb.slide(Vec2::NEG_X * 45.0);
        assert_eq!(thumb.boosts(), is_on);
    }
}

#[test]
fn a_menu_and_the_loss_of_the_window_let_go_of_a_toggled_boost() {
    let mut mapper = toggling();
    feed(&mut mapper, [press("space"), up("space")]);
    mapper.set_mode(InputMode::Menu);
    mapper.set_mode(InputMode::Steering);
    assert!(!goes_on_boosting(&mut mapper));

    feed(&mut mapper, [press("space"), DeviceEvent::FocusLost]);
    assert!(!goes_on_boosting(&mut mapper));
}

#[test]
fn neither_a_click_on_a_button_nor_a_pinch_toggles_the_boost() {
    let mut mapper = toggling();
    feed(
        &mut mapper,
        [DeviceEvent::MouseDown(MouseButton::Left, Vec2::ZERO)],
    );
    mapper.claim_press();
    assert!(!goes_on_boosting(&mut mapper));

    let pinch = [
        finger(FingerPhase::Down, 1, 0.4, 0.5),
        finger(FingerPhase::Down, 2, 0.6, 0.5),
        finger(FingerPhase::Moved, 1, 0.3, 0.5),
        finger(FingerPhase::Moved, 2, 0.7, 0.5),
        finger(FingerPhase::Moved, 2, 0.8, 0.5),
    ];
    feed(&mut mapper, pinch);
    assert!(!goes_on_boosting(&mut mapper));
}

#[test]
fn a_stick_steers_only_outside_the_players_dead_zone() {
    for (percent, inside, outside) in [(5, 0.04, 0.1), (25, 0.2, 0.3), (60, 0.55, 0.65)] {
        let mapper = &mut with_dead_zone(percent, InputMode::Steering);
        feed(mapper, [tilt(1.0)]);
        assert_eq!(steering_after(mapper, tilt(inside)), Steering::Keep);
        let along = Steering::Along(vec2(outside, 0.0));
        assert_eq!(steering_after(mapper, tilt(outside)), along);
    }
}

#[test]
fn a_stick_that_rests_off_centre_works_menus_with_any_dead_zone_that_suits_it() {
    for (percent, rest) in [(5, 0.2), (60, 0.55)] {
        let mut mapper = with_dead_zone(percent, InputMode::Menu);
        let events = feed(&mut mapper, [rest, 1.0, rest, 1.0, rest].map(tilt));
        assert_eq!(events, [Nav::Right, Nav::Right].map(InputEvent::Nav));
        assert_eq!(mapper.update(1.0), None);
    }
}
