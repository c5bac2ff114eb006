use super::*;
use glam::vec2;

const SCREEN: Vec2 = vec2(1000.0, 1000.0);

pub fn down(name: &str, repeat: bool) -> DeviceEvent {
    let letter = name.parse::<char>().ok();
    DeviceEvent::KeyDown {
        key: Key::named(name).unwrap(),
        letter,
        modifiers: Modifiers::default(),
        repeat,
    }
}

pub fn up(name: &str) -> DeviceEvent {
    DeviceEvent::KeyUp(Key::named(name).unwrap())
}

fn mapper(listening: InputMode) -> InputMapper {
    let mut mapper = InputMapper::default();
    mapper.set_mode(listening);
    mapper
}

fn feed<const N: usize>(mapper: &mut InputMapper, events: [DeviceEvent; N]) -> Vec<InputEvent> {
    events
        .into_iter()
        .flat_map(|event| mapper.map(event, SCREEN))
        .collect()
}

#[test]
fn chords_steer_and_a_tap_shorter_than_a_tick_counts_once() {
    let mut mapper = mapper(InputMode::Steering);
    feed(
        &mut mapper,
        [
            down("up", false),
            down("left", false),
            down("space", false),
            down("z", false),
            up("z"),
        ],
    );
    let chord = HeldState {
        steering: Steering::Along(vec2(-1.0, -1.0)),
        boost: true,
        attack: true,
    };
    assert_eq!(
        [mapper.held(), mapper.held()],
        [
            chord,
            HeldState {
                attack: false,
                ..chord
            }
        ]
    );
    mapper.arrows = ArrowMode::Turns;
    assert_eq!(mapper.held().steering, Steering::Turn(-1.0));
}

#[test]
fn the_device_used_last_steers_and_a_stick_has_a_dead_zone() {
    let mut mapper = mapper(InputMode::Steering);
    let events = [
        DeviceEvent::MouseMoved(vec2(0.5, 0.5)),
        DeviceEvent::MouseMoved(vec2(0.25, 0.5)),
        down("space", false),
        DeviceEvent::Stick(vec2(0.1, 0.1)),
        DeviceEvent::Stick(Vec2::X),
        DeviceEvent::PadRemoved,
        down("down", false),
    ];
    let pointer = Steering::Toward(vec2(250.0, 500.0));
    let steerings = events.map(|event| {
        mapper.map(event, SCREEN);
        mapper.held().steering
    });
    assert_eq!(
        steerings,
        [
            Steering::Keep,
            pointer,
            pointer,
            pointer,
            Steering::Along(Vec2::X),
            Steering::Keep,
            Steering::Along(Vec2::Y)
        ]
    );
}

#[test]
fn in_a_menu_every_press_counts_and_only_arrows_repeat() {
    let mut mapper = mapper(InputMode::Menu);
    let events = feed(
        &mut mapper,
        [
            down("down", false),
            up("down"),
            down("down", false),
            up("down"),
            down("z", false),
            down("z", true),
        ],
    );
    assert_eq!(
        events,
        [Nav::Down, Nav::Down, Nav::Confirm].map(InputEvent::Nav)
    );
    assert_eq!(mapper.repeat(1.0), None);
    feed(&mut mapper, [down("up", false)]);
    assert_eq!(
        [0.2, 0.2, 0.1].map(|seconds| mapper.repeat(seconds).is_some()),
        [false, true, true]
    );
}

#[test]
fn a_key_pressed_in_one_state_never_acts_in_the_next() {
    let mut mapper = mapper(InputMode::Menu);
    feed(&mut mapper, [down("z", false)]);
    mapper.set_mode(InputMode::Nothing);
    assert_eq!(
        feed(
            &mut mapper,
            [down("space", false), down("s", false), down("enter", false)]
        ),
        []
    );
    mapper.set_mode(InputMode::Steering);
    feed(
        &mut mapper,
        [down("z", true), down("space", true), down("t", false)],
    );
    assert_eq!(mapper.held(), HeldState::default());
    mapper.set_mode(InputMode::Text);
    let typed = |text: &str| DeviceEvent::Typed(text.into());
    assert_eq!(
        feed(
            &mut mapper,
            [
                down("t", true),
                typed("t"),
                up("t"),
                down("x", false),
                typed("x")
            ]
        ),
        [InputEvent::Edit(Edit::Insert("x".into()))]
    );
}

#[test]
fn losing_the_window_releases_everything() {
    let mut mapper = mapper(InputMode::Steering);
    let events = feed(
        &mut mapper,
        [
            down("left", false),
            DeviceEvent::MouseDown(MouseButton::Right, Vec2::ZERO),
            DeviceEvent::FocusLost,
        ],
    );
    assert_eq!(
        (events, mapper.held()),
        (vec![InputEvent::Unfocused], HeldState::default())
    );
}

#[test]
fn while_an_input_method_composes_the_keys_are_its_own() {
    let events = feed(
        &mut mapper(InputMode::Text),
        [
            DeviceEvent::Composing("へび".into()),
            down("enter", false),
            DeviceEvent::Typed("蛇".into()),
        ],
    );
    assert_eq!(
        events,
        [Edit::Compose("へび".into()), Edit::Insert("蛇".into())].map(InputEvent::Edit)
    );
}

#[test]
fn fingers_drag_boost_pinch_and_swipe() {
    use FingerPhase::*;
    let finger = |phase, id, x, y| DeviceEvent::Finger(phase, id, vec2(x, y));
    let mut mapper = mapper(InputMode::Steering);
    feed(
        &mut mapper,
        [
            finger(Down, 1, 0.5, 0.5),
            finger(Moved, 1, 0.5, 0.6),
            finger(Down, 2, 0.7, 0.6),
        ],
    );
    assert!(
        matches!(mapper.held(), HeldState { steering: Steering::Along(way), boost: true, .. } if way.normalize() == Vec2::Y)
    );
    assert!(
        matches!(feed(&mut mapper, [finger(Moved, 1, 0.4, 0.6), finger(Moved, 2, 0.8, 0.6)])[..], [InputEvent::Zoom(closer)] if closer > 1.0)
    );
    mapper.set_mode(InputMode::Menu);
    assert!(
        feed(
            &mut mapper,
            [
                finger(Down, 3, 0.5, 0.5),
                finger(Moved, 3, 0.3, 0.5),
                finger(Up, 3, 0.3, 0.5)
            ]
        )
        .contains(&InputEvent::Nav(Nav::PageForward))
    );
    let events = feed(
        &mut mapper,
        [
            finger(Down, 3, 0.5, 0.5),
            finger(Moved, 3, 0.5, 0.25),
            finger(Up, 3, 0.5, 0.25),
        ],
    );
    assert!(matches!(
        events[2..],
        [
            InputEvent::Scroll(250.0, _),
            InputEvent::Pointer(PointerPhase::Abandon, _)
        ]
    ));
}

#[test]
fn a_clash_exchanges_two_bindings_and_a_reserved_key_is_refused() {
    let (mut bindings, key) = (Bindings::default(), |name| Key::named(name).unwrap());
    assert!(
        bindings.bind(Control::Boost, Trigger::Key(key("1")))
            && bindings.keys[&Control::Item1] == key("space")
    );
    assert!(
        bindings.bind(Control::Attack, Trigger::Key(key("x")))
            && bindings.keys[&Control::Cancel] == key("x")
    );
    assert!(
        !bindings.bind(Control::Boost, Trigger::Key(Key::ENTER))
            && !bindings.bind(Control::Menu, Trigger::Key(Key::UP))
    );
}
