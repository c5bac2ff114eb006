//! SDL's events as the game's own, and the few things that go back: text input, clipboard, rumble.

use super::convert::to_sdl_rect;
use crate::draw::Rect;
use crate::input::{DeviceEvent, FingerPhase, Key, Modifiers, MouseButton, PadButton};
use glam::{Vec2, vec2};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::{EventPump, GameControllerSubsystem, Sdl, VideoSubsystem};
use std::collections::HashMap;

const TRIGGER_PRESSED: i16 = i16::MAX / 3;
const KEYMAP_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;

pub enum PlatformEvent {
    Input(DeviceEvent),
    Quit,
    /// The window must be drawn again.
    Exposed,
    /// Every texture has been lost.
    DeviceReset,
    LayoutChanged,
    SpeakersChanged,
}

pub struct Devices {
    pads: Vec<Pad>,
    pad_system: Option<GameControllerSubsystem>,
    last_pad: u32,
    pump: EventPump,
    pub(super) video: VideoSubsystem,
    caret: Option<Rect>,
}

struct Pad {
    controller: GameController,
    triggers_down: [bool; 2],
}

impl Devices {
    pub(super) fn new(sdl: &Sdl, video: VideoSubsystem) -> Result<Devices, String> {
        Ok(Devices {
            pads: Vec::new(),
            pad_system: None,
            last_pad: 0,
            pump: sdl.event_pump()?,
            video,
            caret: None,
        })
    }

    /// Looking for gamepads can take a while, so it waits until the first frame is up.
    pub fn look_for_pads(&mut self) {
        self.pad_system = self
            .video
            .sdl()
            .game_controller()
            .inspect_err(|error| log::info!("no gamepads: {error}"))
            .ok();
    }

    /// `window` is the window's size in the units of the pointer's events.
    pub fn poll(&mut self, window: Vec2) -> Vec<PlatformEvent> {
        let events: Vec<Event> = self.pump.poll_iter().collect();
        let translate = |event| match event {
            Event::Quit { .. } => Some(PlatformEvent::Quit),
            Event::Window {
                win_event: WindowEvent::Exposed | WindowEvent::Restored,
                ..
            } => Some(PlatformEvent::Exposed),
            Event::RenderDeviceReset { .. } => Some(PlatformEvent::DeviceReset),
            Event::Unknown {
                type_: KEYMAP_CHANGED,
                ..
            } => Some(PlatformEvent::LayoutChanged),
            Event::AudioDeviceAdded {
                iscapture: false, ..
            }
            | Event::AudioDeviceRemoved {
                iscapture: false, ..
            } => Some(PlatformEvent::SpeakersChanged),
            event => self
                .pad_input(&event)
                .or_else(|| self.input(event, window))
                .map(PlatformEvent::Input),
        };
        events.into_iter().filter_map(translate).collect()
    }

    /// What each key says in the active layout.
    pub fn key_labels(&self) -> HashMap<Key, String> {
        let label = |scancode| {
            Some((
                Key(scancode as u16),
                Keycode::from_scancode(scancode)?.name(),
            ))
            .filter(|(_, name)| !name.is_empty())
        };
        let capital = |name: String| {
            if name.chars().count() == 1 && name != "ß" {
                name.to_uppercase()
            } else {
                name
            }
        };
        self.pump
            .keyboard_state()
            .scancodes()
            .filter_map(|(scancode, _)| label(scancode))
            .map(|(key, name)| (key, capital(name)))
            .collect()
    }

    /// Text input is on only while there is a caret, here in the units of the pointer's events.
    pub fn set_caret(&mut self, caret: Option<Rect>) {
        let text_input = self.video.text_input();
        match (std::mem::replace(&mut self.caret, caret), caret) {
            (Some(_), None) => text_input.stop(),
            (before, Some(area)) if before != caret => {
                text_input.set_rect(to_sdl_rect(area));
                if before.is_none() {
                    text_input.start();
                }
            }
            _ => {}
        }
    }

    pub fn copy(&self, text: &str) {
        if let Err(error) = self
            .video
            .clipboard()
            .set_clipboard_text(&text.replace('\0', ""))
        {
            log::warn!("cannot copy: {error}");
        }
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let level = (strength * f32::from(u16::MAX)) as u16;
        for pad in self
            .pads
            .iter_mut()
            .filter(|pad| pad.controller.instance_id() == self.last_pad)
        {
            // Many pads have no motors.
            let _ = pad
                .controller
                .set_rumble(level, level, 80 + (250.0 * strength) as u32);
        }
    }

    fn input(&self, event: Event, window: Vec2) -> Option<DeviceEvent> {
        let share = |x: i32, y: i32| vec2(x as f32, y as f32) / window;
        let button = |button| match button {
            sdl2::mouse::MouseButton::Left => Some(MouseButton::Left),
            sdl2::mouse::MouseButton::Right => Some(MouseButton::Right),
            _ => None,
        };
        Some(match event {
            Event::KeyDown {
                scancode: Some(scancode),
                keycode,
                keymod,
                repeat,
                ..
            } => {
                let held = |keys: Mod| keymod.intersects(keys);
                // Windows reports AltGr, which types letters, as Ctrl with Alt.
                let command = held(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD)
                    && !held(Mod::RALTMOD);
                let modifiers = Modifiers {
                    shift: held(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
                    command,
                };
                let letter = keycode
                    .and_then(|code| char::from_u32(code.into_i32() as u32))
                    .filter(|letter| !letter.is_control());
                if self.caret.is_some()
                    && ((command && letter == Some('v'))
                        || (modifiers.shift && scancode == Scancode::Insert))
                {
                    return self
                        .video
                        .clipboard()
                        .clipboard_text()
                        .ok()
                        .map(DeviceEvent::Pasted);
                }
                DeviceEvent::KeyDown {
                    key: Key(scancode as u16),
                    letter,
                    modifiers,
                    repeat,
                }
            }
            Event::KeyUp {
                scancode: Some(scancode),
                ..
            } => DeviceEvent::KeyUp(Key(scancode as u16)),
            Event::TextInput { text, .. } => DeviceEvent::Typed(text),
            Event::TextEditing { text, .. } => DeviceEvent::Composing(text),
            Event::MouseMotion { x, y, .. } => DeviceEvent::MouseMoved(share(x, y)),
            Event::MouseButtonDown {
                mouse_btn, x, y, ..
            } => DeviceEvent::MouseDown(button(mouse_btn)?, share(x, y)),
            Event::MouseButtonUp {
                mouse_btn, x, y, ..
            } => DeviceEvent::MouseUp(button(mouse_btn)?, share(x, y)),
            Event::MouseWheel { precise_y, .. } => DeviceEvent::Wheel(precise_y),
            Event::FingerDown {
                finger_id, x, y, ..
            } => DeviceEvent::Finger(FingerPhase::Down, finger_id, vec2(x, y)),
            Event::FingerMotion {
                finger_id, x, y, ..
            } => DeviceEvent::Finger(FingerPhase::Moved, finger_id, vec2(x, y)),
            Event::FingerUp {
                finger_id, x, y, ..
            } => DeviceEvent::Finger(FingerPhase::Up, finger_id, vec2(x, y)),
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized,
                ..
            } => DeviceEvent::FocusLost,
            _ => return None,
        })
    }

    fn pad_input(&mut self, event: &Event) -> Option<DeviceEvent> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let controller = self.pad_system.as_ref()?.open(which).ok()?;
                self.pads.push(Pad {
                    controller,
                    triggers_down: [false; 2],
                });
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.pads
                    .retain(|pad| pad.controller.instance_id() != which);
                Some(DeviceEvent::PadRemoved)
            }
            Event::ControllerButtonDown { which, button, .. } => {
                self.last_pad = which;
                pad_button(button).map(DeviceEvent::PadDown)
            }
            Event::ControllerButtonUp { button, .. } => pad_button(button).map(DeviceEvent::PadUp),
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => {
                let pad = self
                    .pads
                    .iter_mut()
                    .find(|pad| pad.controller.instance_id() == which)?;
                let tilt = |axis| f32::from(pad.controller.axis(axis)) / f32::from(i16::MAX);
                let (side, trigger) = match axis {
                    Axis::LeftX | Axis::LeftY => {
                        return Some(DeviceEvent::Stick(vec2(
                            tilt(Axis::LeftX),
                            tilt(Axis::LeftY),
                        )));
                    }
                    Axis::TriggerLeft => (0, PadButton::LeftTrigger),
                    Axis::TriggerRight => (1, PadButton::RightTrigger),
                    Axis::RightX | Axis::RightY => return None,
                };
                let down = value > TRIGGER_PRESSED;
                let changed = std::mem::replace(&mut pad.triggers_down[side], down) != down;
                changed.then_some(if down {
                    DeviceEvent::PadDown(trigger)
                } else {
                    DeviceEvent::PadUp(trigger)
                })
            }
            _ => None,
        }
    }
}

pub(super) const PAD_BUTTONS: [(Button, PadButton); 14] = [
    (Button::A, PadButton::South),
    (Button::B, PadButton::East),
    (Button::X, PadButton::West),
    (Button::Y, PadButton::North),
    (Button::Back, PadButton::Back),
    (Button::Start, PadButton::Start),
    (Button::LeftStick, PadButton::LeftStick),
    (Button::RightStick, PadButton::RightStick),
    (Button::LeftShoulder, PadButton::LeftShoulder),
    (Button::RightShoulder, PadButton::RightShoulder),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

fn pad_button(button: Button) -> Option<PadButton> {
    PAD_BUTTONS
        .into_iter()
        .find(|(theirs, _)| *theirs == button)
        .map(|(_, ours)| ours)
}
