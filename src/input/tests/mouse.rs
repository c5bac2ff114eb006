//! Tests of the mouse's bindings.

use super::*;
use MouseButton::{Back, Left, Middle, Right};

fn down(button: MouseButton) -> [DeviceEvent; 1] {
    [DeviceEvent::MouseDown(button, Vec2::ZERO)]
}

#[test]
fn rebound_buttons_hold_and_press_their_controls() {
    let mut mapper = mapper_in(InputMode::Steering);
    assert!(mapper.bindings.bind(Control::Boost, Trigger::Mouse(Right)));
    assert!(mapper.bindings.bind(Control::Item1, Trigger::Mouse(Back)));

    feed(&mut mapper, down(Left));
    let held = mapper.take_held_state();
    assert!(held.attack);
    assert!(!held.boost);

    feed(&mut mapper, down(Right));
    assert!(mapper.take_held_state().boost);
    assert_eq!(
        feed(&mut mapper, down(Back)),
        [InputEvent::Control(Control::Item1)]
    );
}

#[test]
fn a_control_that_cannot_take_the_old_button_leaves_the_mouse() {
    let mut bindings = Bindings::default();
    assert!(bindings.bind(Control::Chat, Trigger::Mouse(Right)));
    assert_eq!(bindings.mouse.get(&Control::Attack), None);

    assert!(bindings.bind(Control::Boost, Trigger::Mouse(Right)));
    assert_eq!(
        bindings.mouse,
        MouseBindings::from([(Control::Boost, Right)])
    );
}

#[test]
fn a_button_is_refused_for_a_control_that_it_does_not_suit() {
    let mut bindings = Bindings::default();
    assert!(!bindings.bind(Control::Menu, Trigger::Mouse(Left)));
    assert!(!bindings.bind(Control::Up, Trigger::Mouse(Middle)));
    assert!(!bindings.bind(Control::Confirm, Trigger::Mouse(Right)));
    assert_eq!(bindings, Bindings::default());
}

#[test]
fn a_seat_that_has_only_the_mouse_has_its_bindings() {
    let mut router = DeviceRouter::new(&[SeatId(1), SeatId(2)]);
    router
        .layout
        .whole
        .bind(Control::Boost, Trigger::Mouse(Middle));
    let bindings = router.bindings_of(SeatDevice::Pointer);
    assert_eq!(bindings.mouse[&Control::Boost], Middle);
}
