//! Tests of which device steers.

use super::*;

const IN_HAND: PadId = PadId(1);
const SPARE: PadId = PadId(2);
/// A sound stick, a worn one, and one that something lies on.
const RESTING_TILTS: [f32; 3] = [0.0, 0.3, 0.95];

/// What the spare gamepad reports while its stick rests this far to the left.
fn trembling(tilt: f32) -> [DeviceEvent; 3] {
    [0.02, -0.02, 0.0].map(|noise| DeviceEvent::Stick(SPARE, vec2(noise - tilt, noise)))
}

#[test]
fn the_device_used_last_steers_and_a_stick_has_a_dead_zone() {
    let mapper = &mut mapper_in(InputMode::Steering);
    let toward_mouse = Steering::Toward(vec2(250.0, 500.0));

    let first_report = DeviceEvent::MouseMoved(vec2(0.5, 0.5));
    assert_eq!(steering_after(mapper, first_report), Steering::Keep);
    let real_move = DeviceEvent::MouseMoved(vec2(0.25, 0.5));
    assert_eq!(steering_after(mapper, real_move), toward_mouse);
    assert_eq!(steering_after(mapper, press("space")), toward_mouse);

    let in_dead_zone = DeviceEvent::Stick(PadId(0), vec2(0.1, 0.1));
    assert_eq!(steering_after(mapper, in_dead_zone), toward_mouse);
    let pushed = DeviceEvent::Stick(PadId(0), Vec2::X);
    assert_eq!(steering_after(mapper, pushed), Steering::Along(Vec2::X));
    let unplugged = DeviceEvent::PadRemoved(PadId(0));
    assert_eq!(steering_after(mapper, unplugged), Steering::Keep);

    let arrow = press("down");
    assert_eq!(steering_after(mapper, arrow), Steering::Along(Vec2::Y));
}

#[test]
fn the_mouse_does_not_take_the_steering_from_a_key_that_is_held() {
    let mut mapper = mapper_in(InputMode::Steering);
    let move_to = |x| DeviceEvent::MouseMoved(vec2(x, 0.0));
    feed(&mut mapper, [move_to(0.5), press("left")]);

    let while_held = steering_after(&mut mapper, move_to(0.25));
    assert_eq!(while_held, Steering::Along(Vec2::NEG_X));

    mapper.map(up("left"), SCREEN);
    let without_moving = steering_after(&mut mapper, move_to(0.25));
    assert_eq!(without_moving, Steering::Keep);

    let once_moved = steering_after(&mut mapper, move_to(0.75));
    assert_eq!(once_moved, Steering::Toward(vec2(750.0, 0.0)));
}

#[test]
fn a_spare_gamepad_does_not_take_a_turn_that_is_held() {
    for tilt in RESTING_TILTS {
        for turn in [DeviceEvent::Stick(IN_HAND, Vec2::Y), press("down")] {
            let mut mapper = mapper_in(InputMode::Steering);
            feed(&mut mapper, [turn.clone()]);
            feed(&mut mapper, trembling(tilt));

            let steering = mapper.take_held_state().steering;
            assert_eq!(steering, Steering::Along(Vec2::Y), "{turn:?} beside {tilt}");
        }
    }
}

#[test]
fn a_spare_gamepad_leaves_the_steering_to_the_mouse_until_it_is_moved() {
    for tilt in RESTING_TILTS {
        let mut mapper = mapper_in(InputMode::Menu);
        feed(&mut mapper, trembling(tilt));
        feed(
            &mut mapper,
            [
                DeviceEvent::MouseMoved(Vec2::ZERO),
                DeviceEvent::MouseMoved(Vec2::X),
            ],
        );
        mapper.set_mode(InputMode::Steering);
        feed(&mut mapper, [DeviceEvent::MouseMoved(Vec2::ONE)]);

        feed(&mut mapper, trembling(tilt));
        assert_eq!(
            mapper.take_held_state().steering,
            Steering::Toward(SCREEN),
            "{tilt}"
        );
        assert_eq!(mapper.device(), Device::Mouse, "{tilt}");

        let picked_up = steering_after(&mut mapper, DeviceEvent::Stick(SPARE, Vec2::Y));
        assert_eq!(picked_up, Steering::Along(Vec2::Y), "{tilt}");
    }
}

#[test]
fn a_gamepad_that_is_put_face_down_gives_way_to_a_tapped_key_and_to_the_mouse() {
    let face_down = || {
        let mut mapper = mapper_in(InputMode::Steering);
        feed(&mut mapper, [DeviceEvent::MouseMoved(Vec2::ZERO)]);
        feed(&mut mapper, trembling(0.95));
        mapper
    };

    let mut mapper = face_down();
    feed(&mut mapper, [press("up"), up("up")]);
    mapper.take_held_state();
    feed(&mut mapper, trembling(0.95));
    assert_eq!(mapper.take_held_state().steering, Steering::Keep);

    let mut mapper = face_down();
    for step in 1..=32 {
        feed(
            &mut mapper,
            [DeviceEvent::MouseMoved(vec2(step as f32 / 128.0, 0.0))],
        );
        feed(&mut mapper, trembling(0.95));
    }
    assert_eq!(
        mapper.take_held_state().steering,
        Steering::Toward(vec2(250.0, 0.0))
    );
}

#[test]
fn a_spare_gamepad_releases_nothing_that_another_holds() {
    let mut mapper = mapper_in(InputMode::Steering);
    feed(
        &mut mapper,
        [DeviceEvent::PadDown(IN_HAND, PadButton::RightTrigger)],
    );
    mapper.take_held_state();

    let spare = [
        DeviceEvent::PadUp(SPARE, PadButton::RightTrigger),
        DeviceEvent::PadRemoved(SPARE),
    ];
    assert_eq!(feed(&mut mapper, spare), []);
    assert!(mapper.take_held_state().boost);
}

#[test]
fn a_spare_gamepad_does_not_stop_an_arrow_from_repeating_in_a_menu() {
    let mut mapper = mapper_in(InputMode::Menu);
    feed(&mut mapper, [DeviceEvent::Stick(IN_HAND, Vec2::Y)]);
    assert_eq!(feed(&mut mapper, trembling(0.0)), []);
    assert_eq!(mapper.update(1.0), Some(InputEvent::Nav(Nav::Down)));
}

#[test]
fn a_stick_stops_repeating_in_a_menu_that_loses_the_focus() {
    let mut mapper = mapper_in(InputMode::Menu);
    feed(
        &mut mapper,
        [DeviceEvent::Stick(IN_HAND, Vec2::Y), DeviceEvent::FocusLost],
    );
    assert_eq!(mapper.update(1.0), None);
}

#[test]
fn a_pointer_that_has_not_moved_since_the_menu_does_not_steer() {
    let mut mapper = mapper_in(InputMode::Menu);
    feed(
        &mut mapper,
        [
            DeviceEvent::MouseMoved(Vec2::ZERO),
            DeviceEvent::MouseMoved(Vec2::X),
        ],
    );
    mapper.set_mode(InputMode::Steering);

    let click = DeviceEvent::MouseDown(MouseButton::Left, Vec2::X);
    assert_eq!(steering_after(&mut mapper, click), Steering::Keep);
}

#[test]
fn a_stick_that_is_pushed_as_play_begins_steers_at_once() {
    let mut mapper = mapper_in(InputMode::Menu);
    feed(&mut mapper, [DeviceEvent::Stick(IN_HAND, Vec2::Y)]);
    mapper.set_mode(InputMode::Steering);
    assert_eq!(mapper.take_held_state().steering, Steering::Along(Vec2::Y));
}

#[test]
fn a_gamepad_goes_on_steering_and_boosting_without_the_focus() {
    let mut mapper = mapper_in(InputMode::Steering);
    let boost = DeviceEvent::PadDown(IN_HAND, PadButton::RightTrigger);
    feed(
        &mut mapper,
        [
            DeviceEvent::Stick(IN_HAND, Vec2::Y),
            boost,
            DeviceEvent::FocusLost,
        ],
    );

    let held = mapper.take_held_state();
    assert_eq!(held.steering, Steering::Along(Vec2::Y));
    assert!(held.boost);
}
