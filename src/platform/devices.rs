//! Turns SDL's events into the game's own, and carries out the few requests that go the other way:
//! text input, the clipboard and rumble.

use super::gamepads::Gamepads;
use super::joysticks::Joysticks;
use super::keyboard::{self, Keyboard};
use super::text_input::{TextInput, WindowExtent};
use super::{foreign_text, pointer};
use crate::draw::Rect;
use crate::input::{DeviceEvent, Key, Rumble};
use glam::Vec2;
use sdl2::event::{Event, WindowEvent};
use sdl2::{EventPump, Sdl, VideoSubsystem};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The `sdl2` crate has no variant for this event.
const KEYMAP_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;

/// Something that has happened outside the game.
pub enum PlatformEvent {
    Input(DeviceEvent),
    /// The window has been asked to close.
    Quit,
    FileDropped(PathBuf),

    /// The window must be drawn again.
    Exposed,
    /// The graphics device has been reset, and every texture has been lost.
    DeviceReset,
    /// The keyboard has another layout.
    LayoutChanged,
    /// An audio output has been plugged in or unplugged.
    SpeakersChanged,
}

/// The keyboard, mouse, touch screen and gamepads, and the queue of SDL's events.
pub struct Devices {
    keyboard: Keyboard,
    gamepads: Gamepads,
    joysticks: Joysticks,
    event_pump: EventPump,
    pub(super) video: VideoSubsystem,
    text_input: TextInput,
}

impl Devices {
    pub(super) fn new(sdl: &Sdl, video: VideoSubsystem) -> Result<Devices, String> {
        Ok(Devices {
            keyboard: Keyboard::default(),
            gamepads: Gamepads::default(),
            joysticks: Joysticks::default(),
            event_pump: sdl.event_pump()?,
            text_input: TextInput::new(&video),
            video,
        })
    }

    /// Starts looking for gamepads. That can take a while, so call it once the first frame is up.
    pub fn start_gamepads(&mut self) {
        self.gamepads.start(&self.video.sdl());
        self.joysticks.start(&self.video.sdl());
    }

    /// All that has been pumped since the last call. `window_size` is in window coordinates.
    pub fn poll(&mut self, window_size: Vec2) -> Vec<PlatformEvent> {
        let mut events = Vec::new();
        while let Some(event) = foreign_text::poll_event(&mut self.event_pump) {
            let raw = self.joysticks.translate(&event);
            events.extend(raw.into_iter().map(PlatformEvent::Input));
            if let Some(event) = self.translate(event, window_size) {
                let pasted = self.text_pasted_by(&event);
                events.push(event);
                events.extend(pasted.map(PlatformEvent::Input));
            }
        }
        events
    }

    fn translate(&mut self, event: Event, window_size: Vec2) -> Option<PlatformEvent> {
        match event {
            Event::Quit { .. } => Some(PlatformEvent::Quit),
            Event::Window {
                win_event: WindowEvent::FocusGained,
                ..
            } => {
                self.text_input.on_focus(&self.video);
                Some(PlatformEvent::Input(DeviceEvent::FocusGained))
            }
            Event::DropFile { filename, .. } => Some(PlatformEvent::FileDropped(filename.into())),
            Event::Window { win_event, .. } => translate_window_event(win_event),
            Event::RenderDeviceReset { .. } => Some(PlatformEvent::DeviceReset),
            Event::Unknown {
                type_: KEYMAP_CHANGED,
                ..
            } => Some(PlatformEvent::LayoutChanged),
            Event::AudioDeviceAdded { iscapture, .. }
            | Event::AudioDeviceRemoved { iscapture, .. }
                if !iscapture =>
            {
                Some(PlatformEvent::SpeakersChanged)
            }
            event => {
                let input = self.translate_input(event, window_size)?;
                Some(PlatformEvent::Input(input))
            }
        }
    }

    fn translate_input(&mut self, event: Event, window_size: Vec2) -> Option<DeviceEvent> {
        self.gamepads
            .translate(&event)
            .or_else(|| pointer::translate(&event, window_size))
            .or_else(|| self.keyboard.translate(event))
    }

    /// The clipboard's text, if it has any and `event` asks for it in a text field.
    fn text_pasted_by(&self, event: &PlatformEvent) -> Option<DeviceEvent> {
        let is_paste = matches!(event, PlatformEvent::Input(input) if input.is_paste_shortcut());
        if !is_paste || !self.text_input.is_on() {
            return None;
        }
        let text = foreign_text::clipboard_text(&self.video);
        (!text.is_empty()).then_some(DeviceEvent::Pasted(text))
    }

    /// What each key says in the active keyboard layout.
    pub fn key_labels(&self) -> HashMap<Key, String> {
        keyboard::key_labels()
    }

    /// Says where text is being typed, in fractions of the window, or that none is.
    pub fn set_caret(&mut self, caret: Option<Rect>, window: WindowExtent) {
        self.text_input.set_caret(caret, window, &self.video);
    }

    /// Puts text on the clipboard.
    pub fn copy_to_clipboard(&self, text: &str) {
        // SDL takes a C string.
        let text = text.replace('\0', "");
        if let Err(error) = self.video.clipboard().set_clipboard_text(&text) {
            log::warn!("cannot copy: {error}");
        }
    }

    /// Has the system open an absolute path: a folder in its file manager, or a file in its viewer.
    pub fn open_outside(&self, path: &Path) {
        let url = if cfg!(windows) {
            path.to_string_lossy().into_owned()
        } else {
            let bytes = path.as_os_str().as_encoded_bytes().iter();
            let escaped = bytes.map(|&byte| match byte {
                b'/' | b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' => char::from(byte).into(),
                _ => format!("%{byte:02X}"),
            });
            format!("file://{}", escaped.collect::<String>())
        };
        if let Err(error) = sdl2::url::open_url(&url) {
            log::warn!("cannot open {}: {error}", path.display());
        }
    }

    /// Shakes a gamepad, if it is still plugged in.
    pub fn rumble(&mut self, rumble: Rumble) {
        self.gamepads.rumble(rumble);
    }
}

fn translate_window_event(event: WindowEvent) -> Option<PlatformEvent> {
    match event {
        WindowEvent::Exposed | WindowEvent::Restored => Some(PlatformEvent::Exposed),
        WindowEvent::FocusLost | WindowEvent::Minimized => {
            Some(PlatformEvent::Input(DeviceEvent::FocusLost))
        }
        _ => None,
    }
}
