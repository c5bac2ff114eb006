//! The gamepads. A browser sends no events of them, so each frame compares them with the last.

use super::dom::window;
use crate::input::{
    DeviceEvent, PadButton, PadId, PadKind, PadModel, RawControl, RawPadEvent, Rumble,
};
use glam::vec2;
use js_sys::{Object, Reflect};
use std::collections::HashMap;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

/// In the order of the browser's standard mapping.
const STANDARD_BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftShoulder,
        RightShoulder,
        LeftTrigger,
        RightTrigger,
        Back,
        Start,
        LeftStick,
        RightStick,
        Up,
        Down,
        Left,
        Right,
    ]
};
const RUMBLE_MS: f64 = 200.0;

#[wasm_bindgen]
extern "C" {
    /// A gamepad's motors, for which `web-sys` has no stable binding.
    type PadMotors;

    #[wasm_bindgen(method, catch, js_name = playEffect)]
    fn play_effect(this: &PadMotors, effect: &str, options: &Object) -> Result<(), JsValue>;
}

/// The gamepads as they were in the last frame. A browser hides each until a button is pressed.
#[derive(Default)]
pub struct PageGamepads {
    known: HashMap<PadId, PadReading>,
}

/// The state of all of a gamepad's parts.
#[derive(Default)]
struct PadReading {
    buttons: Vec<bool>,
    axes: Vec<f32>,
}

impl PageGamepads {
    pub fn poll(&mut self, events: &mut Vec<DeviceEvent>) {
        let mut before = std::mem::take(&mut self.known);
        for pad in connected_pads() {
            let id = PadId(pad.index());
            let is_standard = pad.mapping() == GamepadMappingType::Standard;
            let old = before.remove(&id).unwrap_or_else(|| {
                events.push(arrival_of(&pad, is_standard));
                PadReading::default()
            });

            let new = PadReading::of(&pad);
            if is_standard {
                new.report_standard(&old, id, events);
            } else {
                new.report_raw(&old, id, events);
            }
            self.known.insert(id, new);
        }
        events.extend(before.into_keys().map(DeviceEvent::PadRemoved));
    }

    /// Does nothing where the browser or the gamepad has no motors.
    pub fn rumble(&self, rumble: Rumble) {
        let pad = connected_pads().find(|pad| PadId(pad.index()) == rumble.pad);
        let Some(Ok(motors)) = pad.map(|pad| Reflect::get(&pad, &"vibrationActuator".into()))
        else {
            return;
        };
        let strength = f64::from(rumble.strength);
        let options = Object::new();
        for (name, value) in [
            ("duration", RUMBLE_MS),
            ("strongMagnitude", strength),
            ("weakMagnitude", strength),
        ] {
            let _ = Reflect::set(&options, &name.into(), &value.into());
        }
        let _ = motors
            .unchecked_ref::<PadMotors>()
            .play_effect("dual-rumble", &options);
    }
}

impl PadReading {
    fn of(pad: &Gamepad) -> PadReading {
        let is_pressed = |button: JsValue| button.unchecked_into::<GamepadButton>().pressed();
        let position = |axis: JsValue| axis.as_f64().unwrap_or_default() as f32;
        PadReading {
            buttons: pad.buttons().iter().map(is_pressed).collect(),
            axes: pad.axes().iter().map(position).collect(),
        }
    }

    /// The number and the state of each button that differs from `old`.
    fn changed_buttons(&self, old: &PadReading) -> impl Iterator<Item = (u8, bool)> {
        let numbered = (0..=u8::MAX).zip(self.buttons.iter().copied());
        numbered.filter(|&(number, is_down)| {
            is_down != *old.buttons.get(usize::from(number)).unwrap_or(&false)
        })
    }

    fn report_standard(&self, old: &PadReading, id: PadId, events: &mut Vec<DeviceEvent>) {
        for (number, is_down) in self.changed_buttons(old) {
            match STANDARD_BUTTONS.get(usize::from(number)) {
                Some(&button) if is_down => events.push(DeviceEvent::PadDown(id, button)),
                Some(&button) => events.push(DeviceEvent::PadUp(id, button)),
                None => {}
            }
        }
        let stick = self.axes.first_chunk();
        if stick != old.axes.first_chunk()
            && let Some(&[x, y]) = stick
        {
            events.push(DeviceEvent::Stick(id, vec2(x, y)));
        }
    }

    fn report_raw(&self, old: &PadReading, id: PadId, events: &mut Vec<DeviceEvent>) {
        let moved = |control, value| DeviceEvent::RawPad(id, RawPadEvent::Moved(control, value));
        for (number, is_down) in self.changed_buttons(old) {
            events.push(moved(RawControl::Button(number), is_down.into()));
        }
        for (number, position) in (0..=u8::MAX).zip(&self.axes) {
            if old.axes.get(usize::from(number)) != Some(position) {
                events.push(moved(RawControl::Axis(number), position.clamp(-1.0, 1.0)));
            }
        }
    }
}

/// A gamepad that the browser has no mapping for is taught, like one that SDL has none for.
fn arrival_of(pad: &Gamepad, is_standard: bool) -> DeviceEvent {
    let id = PadId(pad.index());
    if is_standard {
        return DeviceEvent::PadAdded(id, PadModel::of(pad.id()), PadKind::default());
    }
    DeviceEvent::RawPad(id, RawPadEvent::Added(pad.id()))
}

/// Some browsers have none outside a secure context.
fn connected_pads() -> impl Iterator<Item = Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.into_iter().filter(JsValue::is_object);
    pads.map(JsCast::unchecked_into).filter(Gamepad::connected)
}
