//! Tests of the mapper and the bindings, and key events for other modules' tests.

mod assists;
mod mouse;
mod steering;
mod thumb;

use super::*;
use glam::{Vec2, vec2};
use strum::IntoEnumIterator;

const SCREEN: Vec2 = vec2(1000.0, 1000.0);
const LEFT_ALT: &str = "scancode-226";

/// The event for the key with this name going down, or auto-repeating.
fn down(name: &str, repeat: bool) -> DeviceEvent {
    DeviceEvent::KeyDown {
        key: key(name),
        letter: name.parse().ok(),
        modifiers: Modifiers::default(),
        repeat,
    }
}

/// The event for the key with this name going up.
pub fn up(name: &str) -> DeviceEvent {
    DeviceEvent::KeyUp(key(name))
}

fn key(name: &str) -> Key {
    Key::named(name).unwrap()
}

pub fn press(name: &str) -> DeviceEvent {
    down(name, false)
}

pub fn auto_repeat(name: &str) -> DeviceEvent {
    down(name, true)
}

/// A press of the key in this place, which has `letter` in the layout, with a modifier down.
fn chord(chord: Chord, name: &str, letter: Option<char>) -> DeviceEvent {
    DeviceEvent::KeyDown {
        key: key(name),
        letter,
        modifiers: Modifiers {
            shift: false,
            chord: Some(chord),
        },
        repeat: false,
    }
}

fn typed(text: &str) -> DeviceEvent {
    DeviceEvent::Typed(text.into())
}

fn finger(phase: FingerPhase, id: i64, x: f32, y: f32) -> DeviceEvent {
    DeviceEvent::Finger(phase, id, vec2(x, y))
}

/// One finger going down at `from`, moving to `to`, and lifting there.
fn drag(from: Vec2, to: Vec2) -> [DeviceEvent; 3] {
    [
        DeviceEvent::Finger(FingerPhase::Down, 1, from),
        DeviceEvent::Finger(FingerPhase::Moved, 1, to),
        DeviceEvent::Finger(FingerPhase::Up, 1, to),
    ]
}

fn mapper_in(mode: InputMode) -> InputMapper {
    let mut mapper = InputMapper::default();
    mapper.set_mode(mode);
    mapper
}

/// Maps each event in turn, and returns all that they mean.
fn feed<const N: usize>(mapper: &mut InputMapper, events: [DeviceEvent; N]) -> Vec<InputEvent> {
    events
        .into_iter()
        .flat_map(|event| mapper.map(event, SCREEN))
        .collect()
}

fn steering_after(mapper: &mut InputMapper, event: DeviceEvent) -> Steering {
    mapper.map(event, SCREEN);
    mapper.take_held_state().steering
}

#[test]
fn keys_combine_and_a_tap_shorter_than_a_tick_counts_once() {
    let mut mapper = mapper_in(InputMode::Steering);
    feed(&mut mapper, [press("up"), press("left"), press("space")]);
    feed(&mut mapper, [press("z"), up("z")]);

    let mut expected = HeldState {
        steering: Steering::Along(vec2(-1.0, -1.0)),
        boost: true,
        attack: true,
    };
    assert_eq!(mapper.take_held_state(), expected);
    expected.attack = false;
    assert_eq!(mapper.take_held_state(), expected);

    mapper.arrows = ArrowMode::Turns;
    assert_eq!(mapper.take_held_state().steering, Steering::Turn(-1.0));
}

#[test]
fn in_a_menu_every_press_counts_and_only_arrows_repeat() {
    let mut mapper = mapper_in(InputMode::Menu);
    let two_taps = [press("down"), up("down"), press("down"), up("down")];
    let events = feed(&mut mapper, two_taps);
    assert_eq!(events, [Nav::Down, Nav::Down].map(InputEvent::Nav));

    let events = feed(&mut mapper, [press("z"), auto_repeat("z")]);
    assert_eq!(events, [InputEvent::Nav(Nav::Confirm)]);
    assert_eq!(mapper.update(1.0), None);

    feed(&mut mapper, [press("up")]);
    assert_eq!(mapper.update(0.2), None);
    assert_eq!(mapper.update(0.2), Some(InputEvent::Nav(Nav::Up)));
    assert_eq!(mapper.update(0.1), Some(InputEvent::Nav(Nav::Up)));
}

#[test]
fn a_key_pressed_in_one_mode_never_acts_in_the_next() {
    let mut mapper = mapper_in(InputMode::Menu);
    feed(&mut mapper, [press("z")]);

    mapper.set_mode(InputMode::Discard);
    let events = feed(&mut mapper, [press("space"), press("s"), press("enter")]);
    assert_eq!(events, []);

    mapper.set_mode(InputMode::Steering);
    feed(&mut mapper, [auto_repeat("z"), auto_repeat("space")]);
    feed(&mut mapper, [press("t")]);
    assert_eq!(mapper.take_held_state(), HeldState::default());

    mapper.set_mode(InputMode::Text);
    let events = feed(&mut mapper, [auto_repeat("t"), typed("t"), up("t")]);
    assert_eq!(events, []);
    let events = feed(&mut mapper, [press("x"), typed("x")]);
    assert_eq!(events, [InputEvent::Edit(Edit::Insert("x".into()))]);
}

#[test]
fn losing_the_window_releases_everything() {
    let mut mapper = mapper_in(InputMode::Steering);
    let attack = DeviceEvent::MouseDown(MouseButton::Right, Vec2::ZERO);
    let events = feed(&mut mapper, [press("left"), attack, DeviceEvent::FocusLost]);

    assert_eq!(events, [InputEvent::Unfocused]);
    assert_eq!(mapper.take_held_state(), HeldState::default());
}

#[test]
fn while_an_input_method_composes_the_keys_are_its_own() {
    let mut mapper = mapper_in(InputMode::Text);
    let composing = DeviceEvent::Composing("へび".into());
    let events = feed(&mut mapper, [composing, press("enter"), typed("蛇")]);

    let edits = [Edit::Compose("へび".into()), Edit::Insert("蛇".into())];
    assert_eq!(events, edits.map(InputEvent::Edit));
}

#[test]
fn a_shortcut_goes_by_a_latin_letter_and_otherwise_by_its_place() {
    for (place, letter, edit) in [
        ("a", 'ф', Some(Edit::SelectAll)),
        ("c", 'ψ', Some(Edit::Copy)),
        ("x", 'ס', Some(Edit::Cut)),
        ("q", 'a', Some(Edit::SelectAll)),
        ("a", 'q', None),
        ("x", 'ö', None),
    ] {
        let keys = [chord(Chord::Command, place, Some(letter))];
        let events = feed(&mut mapper_in(InputMode::Text), keys);
        assert_eq!(events, edit.map(InputEvent::Edit).as_slice(), "{letter}");
    }
    assert!(chord(Chord::Command, "v", Some('м')).is_paste_shortcut());
    assert!(chord(Chord::Command, ".", Some('v')).is_paste_shortcut());
    assert!(!chord(Chord::Command, "v", Some('k')).is_paste_shortcut());
}

#[test]
fn of_all_chords_only_alt_gr_types() {
    let mut mapper = mapper_in(InputMode::Text);
    for modifier in [Chord::Command, Chord::Alt, Chord::Super] {
        let events = feed(&mut mapper, [chord(modifier, "b", Some('и')), typed("и")]);
        assert_eq!(events, [], "{modifier:?}");
    }
    let events = feed(
        &mut mapper,
        [chord(Chord::AltGr, "a", Some('a')), typed("ą")],
    );
    assert_eq!(events, [InputEvent::Edit(Edit::Insert("ą".into()))]);
}

#[test]
fn alt_enter_toggles_full_screen_and_presses_nothing_in_every_mode() {
    use InputMode::{Discard, Menu, Rebinding, Steering, Text};
    for mode in [Steering, Menu, Text, Rebinding, Discard] {
        let keys = [
            chord(Chord::Alt, LEFT_ALT, None),
            chord(Chord::Alt, "enter", None),
            up("enter"),
            up(LEFT_ALT),
        ];
        let events = feed(&mut mapper_in(mode), keys);
        assert_eq!(
            events,
            [InputEvent::Control(Control::FullScreen)],
            "{mode:?}"
        );
    }
}

#[test]
fn the_chords_of_the_desktop_press_nothing_in_a_menu() {
    let keys = [
        chord(Chord::Alt, "tab", None),
        chord(Chord::Alt, "escape", None),
        chord(Chord::Super, "left", None),
        chord(Chord::Super, "z", Some('z')),
    ];
    assert_eq!(feed(&mut mapper_in(InputMode::Menu), keys), []);
}

#[test]
fn alt_alone_can_be_bound() {
    let keys = [chord(Chord::Alt, LEFT_ALT, None), up(LEFT_ALT)];
    let events = feed(&mut mapper_in(InputMode::Rebinding), keys);
    assert_eq!(events, [InputEvent::Trigger(Trigger::Key(Key::LEFT_ALT))]);
}

#[test]
fn keys_steer_while_alt_is_held() {
    let mapper = &mut mapper_in(InputMode::Steering);
    let steering = steering_after(mapper, chord(Chord::Alt, "down", None));
    assert_eq!(steering, Steering::Along(Vec2::Y));
}

#[test]
fn the_keypad_plus_presses_and_releases_the_zoom() {
    let mut mapper = mapper_in(InputMode::Steering);
    feed(&mut mapper, [press("keypad-+")]);
    assert!(mapper.is_down(Control::ZoomIn));
    feed(&mut mapper, [up("keypad-+")]);
    assert!(!mapper.is_down(Control::ZoomIn));
}

#[test]
fn in_play_a_drag_steers_a_second_finger_boosts_and_a_pinch_zooms() {
    let mut mapper = mapper_in(InputMode::Steering);
    feed(&mut mapper, [finger(FingerPhase::Down, 1, 0.5, 0.5)]);
    feed(&mut mapper, [finger(FingerPhase::Moved, 1, 0.5, 0.6)]);
    feed(&mut mapper, [finger(FingerPhase::Down, 2, 0.7, 0.6)]);

    let held = mapper.take_held_state();
    let Steering::Along(direction) = held.steering else {
        panic!("the drag does not steer: {held:?}");
    };
    assert_eq!(direction.normalize(), Vec2::Y);
    assert!(held.boost);

    let apart = [
        finger(FingerPhase::Moved, 1, 0.4, 0.6),
        finger(FingerPhase::Moved, 2, 0.8, 0.6),
    ];
    let events = feed(&mut mapper, apart);
    let [InputEvent::Zoom(factor)] = events[..] else {
        panic!("the pinch is not one zoom: {events:?}");
    };
    assert!(factor > 1.0);

    // Both fingers are still down, and must not get in the way of a swipe in the next mode.
    mapper.set_mode(InputMode::Menu);
    let swipe = [
        finger(FingerPhase::Down, 3, 0.5, 0.5),
        finger(FingerPhase::Up, 3, 0.3, 0.5),
    ];
    assert!(feed(&mut mapper, swipe).contains(&InputEvent::Nav(Nav::PageForward)));
}

#[test]
fn in_a_menu_a_horizontal_drag_turns_the_page() {
    let mut mapper = mapper_in(InputMode::Menu);
    let events = feed(&mut mapper, drag(vec2(0.5, 0.5), vec2(0.3, 0.5)));
    assert!(events.contains(&InputEvent::Nav(Nav::PageForward)));
}

#[test]
fn in_a_menu_a_vertical_drag_scrolls_and_is_no_click() {
    let mut mapper = mapper_in(InputMode::Menu);
    let events = feed(&mut mapper, drag(vec2(0.5, 0.5), vec2(0.5, 0.25)));

    let after_the_press = [
        InputEvent::Scroll(250.0, vec2(500.0, 500.0)),
        InputEvent::Pointer(PointerPhase::Abandon, vec2(500.0, 250.0)),
    ];
    assert_eq!(events[2..], after_the_press);
}

#[test]
fn every_control_has_a_default_key() {
    for control in Control::iter() {
        assert!(
            Bindings::default().keys.contains_key(&control),
            "{control:?}"
        );
    }
}

#[test]
fn controls_that_clash_exchange_their_keys() {
    let mut bindings = Bindings::default();
    assert!(bindings.bind(Control::Boost, Trigger::Key(key("1"))));
    assert_eq!(bindings.keys[&Control::Item1], key("space"));
}

#[test]
fn a_control_for_play_may_share_a_key_with_one_for_menus() {
    let mut bindings = Bindings::default();
    assert!(bindings.bind(Control::Attack, Trigger::Key(key("x"))));
    assert_eq!(bindings.keys[&Control::Cancel], key("x"));
}

#[test]
fn a_reserved_key_is_refused() {
    let mut bindings = Bindings::default();
    assert!(!bindings.bind(Control::Boost, Trigger::Key(Key::ENTER)));
    assert!(!bindings.bind(Control::Menu, Trigger::Key(Key::UP)));
}
