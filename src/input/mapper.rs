//! The one mapping from devices to actions.

use super::held::Holding;
use super::touch::Touches;
use super::{
    ArrowMode, Bindings, CaretMove, Control, Device, DeviceEvent, Edit, HeldState, InputEvent,
    InputMode, Key, Modifiers, MouseButton, Nav, PadButton, PointerPhase, Steering, Trigger,
};
use glam::Vec2;

/// In seconds.
const REPEAT_DELAY: f32 = 0.36;
const REPEAT_PERIOD: f32 = 0.075;
const DEAD_ZONE: f32 = 0.25;
/// A stick counts as an arrow beyond this, until it is back inside the dead zone.
const STICK_PRESS: f32 = 0.6;
/// In points. A bumped desk must not take the steering from the keys.
const MOUSE_NUDGE: f32 = 6.0;
const POINTS_A_NOTCH: f32 = 56.0;
const ZOOM_A_NOTCH: f32 = 1.08;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Trigger(Trigger),
    Mouse(MouseButton),
    Stick,
    Screen,
}

#[derive(Default)]
pub struct InputMapper {
    pub bindings: Bindings,
    pub arrows: ArrowMode,
    listening: InputMode,
    /// For the hints on the screen.
    device: Device,
    steers: Device,
    holding: Holding<Source>,
    touches: Touches,
    repeating: Option<(Source, Nav, f32)>,
    /// Keys pressed in this state. Any other is left over, and neither it nor its text counts.
    fresh_keys: Vec<Key>,
    text_is_stale: bool,
    composing: bool,
    pointer: Vec2,
    /// `None` until the pointer is first reported, which a window does without the mouse having moved.
    pointer_at_rest: Option<Vec2>,
    stick: Vec2,
    stick_pressed: bool,
}

impl Nav {
    pub(super) fn is_direction(self) -> bool {
        matches!(self, Nav::Up | Nav::Down | Nav::Left | Nav::Right)
    }
}

pub(super) fn fixed_nav(trigger: Trigger) -> Option<Nav> {
    Some(match trigger {
        Trigger::Key(Key::UP) | Trigger::Pad(PadButton::Up) => Nav::Up,
        Trigger::Key(Key::DOWN) | Trigger::Pad(PadButton::Down) => Nav::Down,
        Trigger::Key(Key::LEFT) | Trigger::Pad(PadButton::Left) => Nav::Left,
        Trigger::Key(Key::RIGHT) | Trigger::Pad(PadButton::Right) => Nav::Right,
        Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER) => Nav::Confirm,
        Trigger::Key(Key::ESCAPE) => Nav::Cancel,
        Trigger::Key(Key::TAB) => Nav::Next,
        Trigger::Key(Key::PAGE_DOWN) | Trigger::Pad(PadButton::RightShoulder) => Nav::PageForward,
        Trigger::Key(Key::PAGE_UP) | Trigger::Pad(PadButton::LeftShoulder) => Nav::PageBack,
        _ => return None,
    })
}

impl InputMapper {
    /// Starts a new input state, in which nothing that is already down counts.
    pub fn set_mode(&mut self, listening: InputMode) {
        // A finger that lands on a text field, or leaves one for a button, is still in the middle of its tap.
        if !matches!(
            (self.listening, listening),
            (InputMode::Menu, InputMode::Text) | (InputMode::Text, InputMode::Menu)
        ) {
            self.touches = Touches::default();
        }
        (self.listening, self.repeating, self.composing, self.holding) =
            (listening, None, false, Holding::default());
        self.fresh_keys.clear();
        self.text_is_stale = true;
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.holding.is_down(control)
    }

    /// Call once a tick.
    pub fn held(&mut self) -> HeldState {
        let along = |direction: Option<Vec2>| direction.map_or(Steering::Keep, Steering::Along);
        let steering = match self.steers {
            _ if self.listening != InputMode::Steering => Some(Steering::Keep),
            Device::Keyboard => None,
            Device::Mouse => Some(Steering::Toward(self.pointer)),
            Device::Pad => Some(along(
                Some(self.stick).filter(|stick| stick.length() > DEAD_ZONE),
            )),
            Device::Touch => Some(along(self.touches.direction())),
        };
        let held = self.holding.read(steering, self.arrows);
        HeldState {
            boost: held.boost
                || (self.touches.is_boosting() && self.listening == InputMode::Steering),
            ..held
        }
    }

    /// The press that was just reported landed on a button, and is not to boost or steer.
    pub fn claim_press(&mut self) {
        match self.device {
            Device::Touch => self.touches.forget_newest(),
            _ => self.holding.take_back(Source::Mouse(MouseButton::Left)),
        }
    }

    /// For a button on the screen.
    pub fn tap(&mut self, control: Control) {
        self.holding.press(Source::Screen, control);
        self.holding.release(|source| source == Source::Screen);
    }

    /// Lets time pass, and repeats an arrow that is held in a menu.
    pub fn repeat(&mut self, seconds: f32) -> Option<InputEvent> {
        let (_, nav, wait) = self.repeating.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_PERIOD;
            InputEvent::Nav(*nav)
        })
    }

    /// `screen` is the window's size in points.
    pub fn map(&mut self, event: DeviceEvent, screen: Vec2) -> Vec<InputEvent> {
        let mut events = Vec::new();
        let typing = self.listening == InputMode::Text;
        match event {
            DeviceEvent::KeyDown {
                key,
                letter,
                modifiers,
                repeat,
            } => self.key_down(key, letter, modifiers, repeat, &mut events),
            DeviceEvent::KeyUp(key) => {
                self.text_is_stale = false;
                self.release(|source| source == Source::Trigger(Trigger::Key(key)));
            }
            DeviceEvent::Typed(_) if self.text_is_stale && !self.composing => {
                self.text_is_stale = false
            }
            DeviceEvent::Typed(text) | DeviceEvent::Pasted(text) if typing => {
                self.composing = false;
                events.push(InputEvent::Edit(Edit::Insert(text)));
            }
            DeviceEvent::Composing(text) if typing => {
                (self.composing, self.text_is_stale) = (!text.is_empty(), false);
                events.push(InputEvent::Edit(Edit::Compose(text)));
            }
            DeviceEvent::Typed(_) | DeviceEvent::Pasted(_) | DeviceEvent::Composing(_) => {}
            DeviceEvent::MouseMoved(at) => {
                self.pointer = at * screen;
                if self
                    .pointer
                    .distance(*self.pointer_at_rest.get_or_insert(self.pointer))
                    > MOUSE_NUDGE
                {
                    (self.device, self.steers) = (Device::Mouse, Device::Mouse);
                }
                events.extend(
                    (self.device == Device::Mouse)
                        .then_some(InputEvent::Pointer(PointerPhase::Move, self.pointer)),
                );
            }
            DeviceEvent::MouseDown(button, at) => self.mouse_down(button, at * screen, &mut events),
            DeviceEvent::MouseUp(button, at) => {
                self.release(|source| source == Source::Mouse(button));
                events.extend(
                    (button == MouseButton::Left)
                        .then_some(InputEvent::Pointer(PointerPhase::Release, at * screen)),
                );
            }
            DeviceEvent::Wheel(notches) => events.extend([
                InputEvent::Scroll(-notches * POINTS_A_NOTCH, self.pointer),
                InputEvent::Zoom(ZOOM_A_NOTCH.powf(notches)),
            ]),
            DeviceEvent::PadDown(button) => {
                self.take_up(Device::Pad);
                self.press(Trigger::Pad(button), Modifiers::default(), &mut events);
            }
            DeviceEvent::PadUp(button) => {
                self.release(|source| source == Source::Trigger(Trigger::Pad(button)))
            }
            DeviceEvent::Stick(stick) => self.move_stick(stick, &mut events),
            DeviceEvent::PadRemoved => {
                self.stick = Vec2::ZERO;
                self.release(|source| {
                    matches!(source, Source::Trigger(Trigger::Pad(_)) | Source::Stick)
                });
            }
            DeviceEvent::Finger(phase, id, at) => {
                self.take_up(Device::Touch);
                self.steers = Device::Touch;
                if self.listening != InputMode::Nothing {
                    self.touches.handle(
                        phase,
                        id,
                        at * screen,
                        self.listening == InputMode::Steering,
                        &mut events,
                    );
                }
            }
            DeviceEvent::FocusLost => {
                self.set_mode(self.listening);
                self.stick = Vec2::ZERO;
                return vec![InputEvent::Unfocused];
            }
        }
        events.retain(|event| {
            self.listening != InputMode::Nothing
                || matches!(event, InputEvent::Control(control) if control.is_global())
        });
        events
    }

    fn take_up(&mut self, device: Device) {
        (self.device, self.pointer_at_rest) = (device, self.pointer_at_rest.map(|_| self.pointer));
        // In play, a hand on Space or Z leaves the steering to the mouse.
        if self.listening != InputMode::Steering {
            self.steers = device;
        }
    }

    fn release(&mut self, which: impl Fn(Source) -> bool) {
        self.repeating.take_if(|(source, ..)| which(*source));
        self.holding.release(which);
    }

    fn key_down(
        &mut self,
        key: Key,
        letter: Option<char>,
        modifiers: Modifiers,
        repeat: bool,
        events: &mut Vec<InputEvent>,
    ) {
        if !repeat && !self.fresh_keys.contains(&key) {
            self.fresh_keys.push(key);
        }
        self.text_is_stale = !self.fresh_keys.contains(&key);
        // While an input method composes, the keys are its own.
        if self.text_is_stale || self.composing {
            return;
        }
        self.take_up(Device::Keyboard);
        let key = match key {
            Key::KEYPAD_PLUS if self.listening == InputMode::Steering => self
                .bindings
                .keys
                .get(&Control::ZoomIn)
                .copied()
                .unwrap_or(key),
            Key::KEYPAD_MINUS if self.listening == InputMode::Steering => self
                .bindings
                .keys
                .get(&Control::ZoomOut)
                .copied()
                .unwrap_or(key),
            _ => key,
        };
        match edit_for(key, letter, modifiers) {
            Some(edit) if self.listening == InputMode::Text => events.push(InputEvent::Edit(edit)),
            None if self.listening == InputMode::Text && letter.is_some() => {}
            _ if repeat => events.extend(
                self.bindings
                    .controls(Trigger::Key(key))
                    .filter_map(zoom_for),
            ),
            _ => self.press(Trigger::Key(key), modifiers, events),
        }
    }

    fn press(&mut self, trigger: Trigger, modifiers: Modifiers, events: &mut Vec<InputEvent>) {
        let escape = trigger == Trigger::Key(Key::ESCAPE);
        let steering = self.listening == InputMode::Steering;
        let nav = match fixed_nav(trigger) {
            _ if self.listening == InputMode::Trigger => {
                return events.push(if escape {
                    InputEvent::Nav(Nav::Cancel)
                } else {
                    InputEvent::Trigger(trigger)
                });
            }
            _ if steering && escape => return events.push(InputEvent::Control(Control::Menu)),
            _ if steering => None,
            Some(Nav::Next) if modifiers.shift => Some(Nav::Previous),
            nav => nav,
        };
        let source = Source::Trigger(trigger);
        let first_bound = events.len();
        for control in self.bindings.controls(trigger).filter(|control| {
            if steering {
                control.in_play()
            } else {
                control.in_menus()
            }
        }) {
            self.holding.press(source, control);
            match control {
                Control::Up | Control::Down | Control::Left | Control::Right => {
                    self.steers = Device::Keyboard
                }
                Control::Boost | Control::Attack | Control::Scoreboard => {}
                Control::Confirm => events.push(InputEvent::Nav(Nav::Confirm)),
                Control::Cancel => events.push(InputEvent::Nav(Nav::Cancel)),
                _ => events.push(zoom_for(control).unwrap_or(InputEvent::Control(control))),
            }
        }
        let bound_to_nav = events[first_bound..]
            .iter()
            .any(|event| matches!(event, InputEvent::Nav(_)));
        if let Some(nav) = nav.filter(|_| !bound_to_nav) {
            self.navigate(source, nav, events);
        }
    }

    fn navigate(&mut self, source: Source, nav: Nav, events: &mut Vec<InputEvent>) {
        self.repeating = (nav.is_direction() && self.listening != InputMode::Nothing).then_some((
            source,
            nav,
            REPEAT_DELAY,
        ));
        events.push(InputEvent::Nav(nav));
    }

    fn mouse_down(&mut self, button: MouseButton, at: Vec2, events: &mut Vec<InputEvent>) {
        (self.pointer, self.device, self.text_is_stale) = (at, Device::Mouse, false);
        match (button, self.listening) {
            (MouseButton::Left, InputMode::Steering) => {
                self.holding.press(Source::Mouse(button), Control::Boost)
            }
            (MouseButton::Right, InputMode::Steering) => {
                self.holding.press(Source::Mouse(button), Control::Attack)
            }
            _ => {}
        }
        events.extend(
            (button == MouseButton::Left).then_some(InputEvent::Pointer(PointerPhase::Press, at)),
        );
    }

    fn move_stick(&mut self, stick: Vec2, events: &mut Vec<InputEvent>) {
        self.stick = stick;
        if stick.length() <= DEAD_ZONE {
            self.stick_pressed = false;
            return self.release(|source| source == Source::Stick);
        }
        self.take_up(Device::Pad);
        self.steers = Device::Pad;
        if stick.length() > STICK_PRESS
            && !std::mem::replace(&mut self.stick_pressed, true)
            && self.listening != InputMode::Steering
        {
            let nav = match (stick.x.abs() > stick.y.abs(), stick.x + stick.y > 0.0) {
                (true, true) => Nav::Right,
                (true, false) => Nav::Left,
                (false, true) => Nav::Down,
                (false, false) => Nav::Up,
            };
            self.navigate(Source::Stick, nav, events);
        }
    }
}

fn zoom_for(control: Control) -> Option<InputEvent> {
    match control {
        Control::ZoomIn => Some(InputEvent::Zoom(ZOOM_A_NOTCH)),
        Control::ZoomOut => Some(InputEvent::Zoom(1.0 / ZOOM_A_NOTCH)),
        _ => None,
    }
}

fn edit_for(
    key: Key,
    letter: Option<char>,
    Modifiers { shift, command }: Modifiers,
) -> Option<Edit> {
    let (back, forward) = if command {
        (CaretMove::WordBack, CaretMove::WordForward)
    } else {
        (CaretMove::Back, CaretMove::Forward)
    };
    let travel = if shift { Edit::Select } else { Edit::Move };
    Some(match (key, letter) {
        (Key::LEFT, _) => travel(back),
        (Key::RIGHT, _) => travel(forward),
        (Key::HOME, _) => travel(CaretMove::Home),
        (Key::END, _) => travel(CaretMove::End),
        (Key::BACKSPACE, _) => Edit::Delete(back),
        (Key::DELETE, _) => Edit::Delete(forward),
        (_, Some('a')) if command => Edit::SelectAll,
        (_, Some('c')) if command => Edit::Copy,
        (_, Some('x')) if command => Edit::Cut,
        _ => return None,
    })
}
