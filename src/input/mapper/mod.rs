//! The one place where device events become input events and held state.
//!
//! Three rules hold across all devices:
//!
//! - The [`InputMode`] decides what a press means: see `press` for keys and buttons.
//! - Nothing that went down in one mode acts in the next.
//! - A device that lies idle never takes the [`steering`] from the one in use.

mod steering;

use super::arrow_repeat::ArrowRepeat;
use super::held::{HeldControls, PressSource};
use super::keyboard::{self, KeyboardFilter};
use super::mouse::MousePointer;
use super::press::{self, PressEffect};
use super::stick::AnalogSticks;
use super::touch::Touches;
use super::{
    ArrowMode, Assists, Bindings, Control, Device, DeviceEvent, Edit, FingerPhase, InputEvent,
    InputMode, Key, Modifiers, MouseButton, Nav, PadButton, PadId, PointerPhase, SeatDevice,
    Shortcut, ThumbStick, Trigger,
};
use glam::Vec2;
use steering::SteeringSource;

/// Turns device events into [`InputEvent`]s for screens, and into a [`HeldState`](super::HeldState) for the snake.
#[derive(Default)]
pub struct InputMapper {
    pub bindings: Bindings,
    pub arrows: ArrowMode,
    assists: Assists,
    mode: InputMode,
    last_used_device: Device,
    /// `None` until a device has steered in this input mode.
    steering_source: Option<SteeringSource>,
    /// The gamepad that was used last.
    last_pad: Option<PadId>,
    /// What [`InputMapper::assume`] was last told.
    seat_device: Option<Option<SeatDevice>>,
    controls: HeldControls,
    arrow_repeat: Option<ArrowRepeat>,
    keyboard: KeyboardFilter,
    mouse: MousePointer,
    sticks: AnalogSticks,
    touches: Touches,
}

impl InputMapper {
    /// Enters an input mode, in which nothing that is already down counts.
    pub fn set_mode(&mut self, mode: InputMode) {
        // A finger that lands on a text field or the canvas, or on a button beside them, is in the
        // middle of a tap.
        let takes_taps =
            |mode| matches!(mode, InputMode::Menu | InputMode::Text | InputMode::Canvas);
        let keeps_fingers = self.mode != mode && takes_taps(self.mode) && takes_taps(mode);
        if !keeps_fingers {
            self.touches = Touches::default();
        }
        self.mode = mode;
        self.mouse.is_panning = false;
        self.controls = HeldControls::default();
        self.arrow_repeat = None;
        self.keyboard.mode_changed();
        self.restart_steering();
    }

    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// Goes by the assists of whoever has the devices.
    pub fn set_assists(&mut self, assists: Assists) {
        self.assists = assists;
        self.sticks.dead_zone = assists.dead_zone();
    }

    /// Whether the boost is a toggle, and is on.
    pub fn is_boost_toggled_on(&self) -> bool {
        self.assists.boost_toggle && self.controls.is_boost_toggled
    }

    /// Lets go of a boost that has been toggled on. A change of mode does so too.
    pub fn toggle_boost_off(&mut self) {
        self.controls.is_boost_toggled = false;
    }

    /// The device that was used last, whose buttons the hints on the screen show.
    pub fn device(&self) -> Device {
        self.last_used_device
    }

    /// The gamepad in use, unless another kind of device is.
    pub fn pad(&self) -> Option<PadId> {
        if self.last_used_device == Device::Pad {
            self.last_pad
        } else {
            None
        }
    }

    /// Takes a seat's device to be in use, unless it is already. Without one, nothing is held, and
    /// the hints are those of a touch screen, which name no keys.
    pub fn assume(&mut self, device: Option<SeatDevice>) {
        if self.seat_device == Some(device) {
            return;
        }
        self.seat_device = Some(device);
        self.sticks.unplug_all();
        self.set_mode(self.mode);

        match device {
            Some(SeatDevice::Keys(_)) => self.use_device(Device::Keyboard),
            Some(SeatDevice::Pad(pad)) => self.use_pad(pad),
            Some(SeatDevice::Pointer) => self.last_used_device = Device::Mouse,
            None => self.last_used_device = Device::Touch,
        }
    }

    /// Has the hints be those of a touch screen, until another device is used.
    pub fn expect_touch(&mut self) {
        self.last_used_device = Device::Touch;
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.controls.is_down(control)
    }

    /// The stick under the player's thumb, while one is down in play.
    pub fn thumb_stick(&self) -> Option<ThumbStick> {
        if self.mode != InputMode::Steering {
            return None;
        }
        self.touches.stick()
    }

    /// The way that the arrows or the stick push the editor's cursor, up to a length of 1.
    pub fn cursor_push(&self) -> Vec2 {
        let axis = |back, forward| f32::from(self.is_down(forward)) - f32::from(self.is_down(back));
        let arrows = Vec2::new(
            axis(Control::Left, Control::Right),
            axis(Control::Up, Control::Down),
        );
        // Squared, so that a slight push is a fine one.
        let stick = self.pad().and_then(|pad| self.sticks.direction(pad));
        let stick = stick.map(|push| push * push.length());
        stick.unwrap_or(arrows).clamp_length_max(1.0)
    }

    /// Stops the pointer press that was just reported from boosting or steering: it hit a button.
    pub fn claim_press(&mut self) {
        if self.last_used_device == Device::Touch {
            self.touches.set_aside_newest();
            if !self.touches.is_boosting() {
                self.controls.undo_press(PressSource::Fingers);
            }
        } else {
            let left_button = PressSource::Mouse(MouseButton::Left);
            self.controls.undo_press(left_button);
        }
    }

    /// Stops the pointer press that was just reported from boosting. A thumb that is alone still steers.
    pub fn claim_boost_of_press(&mut self) {
        if self.last_used_device != Device::Touch || self.touches.is_boosting() {
            self.claim_press();
        }
    }

    /// Holds `control` for one tick, on behalf of a button on the screen.
    pub fn tap(&mut self, control: Control) {
        self.controls.press(PressSource::OnScreenButton, control);
        self.release(PressSource::OnScreenButton);
    }

    /// Lets time pass, and repeats an arrow that is being held in a menu.
    pub fn update(&mut self, elapsed_seconds: f32) -> Option<InputEvent> {
        self.touches.update(elapsed_seconds);
        let arrow = self.arrow_repeat.as_mut()?.update(elapsed_seconds)?;
        Some(InputEvent::Nav(arrow))
    }

    /// Takes one device event, and returns what it means. `screen` is the window's size in points.
    pub fn map(&mut self, event: DeviceEvent, screen: Vec2) -> Vec<InputEvent> {
        let mut events = match event {
            DeviceEvent::KeyDown {
                key,
                letter,
                modifiers,
                repeat,
            } => self.key_down(key, letter, modifiers, repeat),
            DeviceEvent::KeyUp(key) => self.key_up(key),
            DeviceEvent::Typed(text) => self.type_text(text),
            DeviceEvent::Pasted(text) => self.insert_text(text),
            DeviceEvent::FieldEdited(text) => self.replace_text(text),
            DeviceEvent::Composing(text) => self.compose_text(text),
            DeviceEvent::MouseMoved(at) => self.mouse_moved(at * screen),
            DeviceEvent::MouseDown(button, at) => self.mouse_down(button, at * screen),
            DeviceEvent::MouseUp(button, at) => self.mouse_up(button, at * screen),
            DeviceEvent::Wheel(notches) => self.mouse.wheel_events(notches),
            DeviceEvent::PadAdded(..) | DeviceEvent::RawPad(..) => Vec::new(),
            DeviceEvent::PadDown(pad, button) => self.pad_down(pad, button),
            DeviceEvent::PadUp(pad, button) => self.pad_up(pad, button),
            DeviceEvent::Stick(pad, position) => self.stick_moved(pad, position),
            DeviceEvent::PadRemoved(pad) => self.pad_removed(pad),
            DeviceEvent::Finger(phase, id, at) => self.finger(phase, id, at * screen),
            DeviceEvent::FocusLost => self.focus_lost(),
            DeviceEvent::FocusGained => Vec::new(),
        };
        if self.mode == InputMode::Discard {
            events.retain(is_never_dropped);
        }
        events
    }

    // Each kind of device event, in the order of `map`.

    fn key_down(
        &mut self,
        key: Key,
        letter: Option<char>,
        modifiers: Modifiers,
        is_repeat: bool,
    ) -> Vec<InputEvent> {
        if !self.keyboard.accept_key(key, modifiers, is_repeat) {
            return Vec::new();
        }
        // A phone's Back is Escape, and the Go of its keyboard is Enter.
        let phone_has_it =
            key == Key::ESCAPE || (key == Key::ENTER && self.mode == InputMode::Text);
        if !phone_has_it || self.device() != Device::Touch {
            self.use_device(Device::Keyboard);
        }

        if keyboard::is_full_screen_shortcut(key, modifiers) && !is_repeat {
            return vec![InputEvent::Control(Control::FullScreen)];
        }
        if keyboard::is_left_to_desktop(key, modifiers, self.mode) {
            return Vec::new();
        }
        if let Some(shortcut) = Shortcut::of_chord(key, letter, modifiers, self.mode) {
            let may_repeat = matches!(shortcut, Shortcut::Undo | Shortcut::Redo);
            return Vec::from_iter(
                (may_repeat || !is_repeat).then_some(InputEvent::Shortcut(shortcut)),
            );
        }
        if self.mode == InputMode::Text {
            if let Some(edit) = keyboard::edit_for_key(key, letter, modifiers) {
                return vec![InputEvent::Edit(edit)];
            }
            // A letter is no command here. Its text follows in an event of its own.
            if letter.is_some() {
                return Vec::new();
            }
        }

        if is_repeat {
            press::auto_repeat_events(Trigger::Key(key), self.mode, &self.bindings)
        } else {
            self.press(PressSource::Key(key), Trigger::Key(key), modifiers)
        }
    }

    fn key_up(&mut self, key: Key) -> Vec<InputEvent> {
        self.keyboard.expect_fresh_text();
        self.release(PressSource::Key(key));

        let was_tapped_alone = key.is_desktop_modifier() && self.keyboard.was_pressed_last(key);
        if self.mode == InputMode::Rebinding && was_tapped_alone {
            return vec![InputEvent::Trigger(Trigger::Key(key))];
        }
        Vec::new()
    }

    fn type_text(&mut self, text: String) -> Vec<InputEvent> {
        if !self.keyboard.accept_text() {
            return Vec::new();
        }
        self.insert_text(text)
    }

    fn insert_text(&mut self, text: String) -> Vec<InputEvent> {
        if self.mode != InputMode::Text {
            return Vec::new();
        }
        self.keyboard.end_composition();
        vec![InputEvent::Edit(Edit::Insert(text))]
    }

    fn replace_text(&self, text: String) -> Vec<InputEvent> {
        if self.mode != InputMode::Text {
            return Vec::new();
        }
        vec![InputEvent::Edit(Edit::Replace(text))]
    }

    fn compose_text(&mut self, text: String) -> Vec<InputEvent> {
        if self.mode != InputMode::Text {
            return Vec::new();
        }
        self.keyboard.compose(&text);
        vec![InputEvent::Edit(Edit::Compose(text))]
    }

    fn mouse_moved(&mut self, position: Vec2) -> Vec<InputEvent> {
        if self.mouse.is_panning {
            let step = position - self.mouse.position;
            self.mouse.move_to(position);
            return vec![InputEvent::Pan(step)];
        }
        self.move_mouse(position);
        if self.last_used_device != Device::Mouse {
            return Vec::new();
        }
        vec![InputEvent::Pointer(PointerPhase::Move, position)]
    }

    fn mouse_down(&mut self, button: MouseButton, position: Vec2) -> Vec<InputEvent> {
        self.mouse.position = position;
        self.use_device(Device::Mouse);
        self.keyboard.expect_fresh_text();
        self.mouse.is_panning = self.mode == InputMode::Canvas && button != MouseButton::Left;

        let is_bindable = match self.mode {
            InputMode::Steering => true,
            InputMode::Menu | InputMode::Rebinding => button != MouseButton::Left,
            InputMode::Text | InputMode::Canvas | InputMode::Guarded | InputMode::Discard => false,
        };
        let mut events = button.pointer_events(PointerPhase::Press, position);
        if is_bindable {
            let source = PressSource::Mouse(button);
            events.extend(self.press(source, Trigger::Mouse(button), Modifiers::default()));
        }
        events
    }

    fn mouse_up(&mut self, button: MouseButton, position: Vec2) -> Vec<InputEvent> {
        self.mouse.position = position;
        self.mouse.is_panning = false;
        self.release(PressSource::Mouse(button));
        button.pointer_events(PointerPhase::Release, position)
    }

    fn pad_down(&mut self, pad: PadId, button: PadButton) -> Vec<InputEvent> {
        self.use_pad(pad);
        let source = PressSource::PadButton(pad, button);
        self.press(source, Trigger::Pad(button), Modifiers::default())
    }

    fn pad_up(&mut self, pad: PadId, button: PadButton) -> Vec<InputEvent> {
        self.release(PressSource::PadButton(pad, button));
        Vec::new()
    }

    fn stick_moved(&mut self, pad: PadId, position: Vec2) -> Vec<InputEvent> {
        let was_pushed = self.sticks.is_pushed(pad);
        let arrow = self.sticks.move_to(pad, position);
        if self.sticks.is_centred(pad) {
            self.release(PressSource::Stick(pad));
        }
        let source = SteeringSource::Stick(pad);
        if self.steering_source == Some(source) {
            if was_pushed != self.sticks.is_pushed(pad) {
                self.use_pad(pad);
            }
            return Vec::new();
        }
        if self.is_steering_held() || !self.sticks.is_pushed(pad) {
            return Vec::new();
        }

        self.use_pad(pad);
        self.steer_by(source);
        if !matches!(
            self.mode,
            InputMode::Steering | InputMode::Canvas | InputMode::Guarded
        ) && let Some(arrow) = arrow
        {
            return vec![self.navigate(PressSource::Stick(pad), arrow)];
        }
        Vec::new()
    }

    fn pad_removed(&mut self, pad: PadId) -> Vec<InputEvent> {
        self.sticks.unplug(pad);
        self.release_where(|source| source.pad() == Some(pad));

        if self.pad() == Some(pad) {
            vec![InputEvent::PadLost]
        } else {
            Vec::new()
        }
    }

    fn finger(&mut self, phase: FingerPhase, id: i64, position: Vec2) -> Vec<InputEvent> {
        self.use_device(Device::Touch);
        if self.mode == InputMode::Discard {
            return Vec::new();
        }
        let was_boosting = self.touches.is_boosting();
        let events = self.touches.handle(phase, id, position, self.mode);
        if self.touches.is_pinching() {
            // Its second finger was not meant as a boost.
            self.controls.undo_press(PressSource::Fingers);
        } else if !self.touches.is_boosting() {
            self.release(PressSource::Fingers);
        } else if !was_boosting && self.mode == InputMode::Steering {
            self.controls.press(PressSource::Fingers, Control::Boost);
        }
        if self.touches.direction().is_some() {
            self.steer_by(SteeringSource::Touch);
        }
        events
    }

    /// Releases all but the gamepads, since the window will hear of no other device's release.
    fn focus_lost(&mut self) -> Vec<InputEvent> {
        self.release_where(|source| source.pad().is_none());
        self.controls.end_tick();
        self.arrow_repeat = None;
        self.touches = Touches::default();
        self.mouse.is_panning = false;
        self.keyboard.mode_changed();
        if !self.is_steered_by_pad() {
            self.steering_source = None;
            self.toggle_boost_off();
        }
        vec![InputEvent::Unfocused]
    }

    // Shared by several of the above.

    /// Presses a key or a button.
    fn press(
        &mut self,
        source: PressSource,
        trigger: Trigger,
        modifiers: Modifiers,
    ) -> Vec<InputEvent> {
        let effect = PressEffect::new(trigger, modifiers, self.mode, &self.bindings);
        for control in effect.controls {
            self.controls.press(source, control);
            if control.is_direction() {
                self.steer_by(
                    source
                        .pad()
                        .map_or(SteeringSource::Keys, SteeringSource::PadButtons),
                );
            }
        }
        let mut events = effect.events;
        if let Some(nav) = effect.fixed_nav {
            events.push(self.navigate(source, nav));
        }
        events
    }

    /// Returns the event for a step through a menu, and repeats it from now on if it is an arrow.
    fn navigate(&mut self, source: PressSource, nav: Nav) -> InputEvent {
        let repeats = nav.is_direction() && self.mode != InputMode::Discard;
        self.arrow_repeat = repeats.then(|| ArrowRepeat::new(source, nav));
        InputEvent::Nav(nav)
    }

    fn release(&mut self, source: PressSource) {
        self.release_where(|other| other == source);
    }

    fn release_where(&mut self, is_released: impl Fn(PressSource) -> bool) {
        self.arrow_repeat.take_if(|held| is_released(held.source));
        self.controls.release_where(is_released);
    }
}

/// Whether an event gets through even in [`InputMode::Discard`].
fn is_never_dropped(event: &InputEvent) -> bool {
    if let InputEvent::Control(control) = event {
        return control.is_global();
    }
    matches!(event, InputEvent::Unfocused | InputEvent::PadLost)
}
