//! The browser's input events as the game's own, and the few requests that go the other way.

use super::dom::{document, listen, window};
use super::fields::InputElements;
use super::frames::FrameCause;
use super::gamepads::PageGamepads;
use super::pointer::Pointers;
use super::queue::EventQueue;
use super::{back_gesture, keyboard, pointer};
use crate::gui::NativeField;
use crate::input::{DeviceEvent, Rumble};
use std::rc::Rc;
use web_sys::Event;

/// The keyboard, the mouse, the touch screen, the gamepads and the text fields.
pub struct PageDevices {
    queue: EventQueue,
    pointers: Rc<Pointers>,
    gamepads: PageGamepads,
    fields: InputElements,
}

impl PageDevices {
    /// Starts to listen.
    pub fn start() -> PageDevices {
        let queue = EventQueue::default();
        keyboard::listen_to_keys(queue.clone());
        back_gesture::listen_to_going_back(queue.clone());
        listen_to_focus(&queue);
        PageDevices {
            pointers: pointer::listen_to_pointers(queue.clone(), PageDevices::is_touched()),
            gamepads: PageGamepads::default(),
            fields: InputElements::new(queue.clone()),
            queue,
        }
    }

    /// Whether a finger is the device's main pointer.
    pub fn is_touched() -> bool {
        let query = window().match_media("(pointer: coarse)");
        query.ok().flatten().is_some_and(|query| query.matches())
    }

    /// All that has happened since the last call.
    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let mut events = self.queue.take();
        self.gamepads.poll(&mut events);
        events
    }

    /// Lays an input element over each field. `density` is the canvas's pixels in a logical one.
    pub fn show_fields(&mut self, fields: &[NativeField], density: f32, cause: FrameCause) {
        // A keyboard that came or went would move the page under the finger.
        if self.pointers.is_finger_down() {
            return;
        }
        let may_take_focus = cause == FrameCause::Tap || !self.pointers.is_finger_in_use();
        self.fields.show(fields, density, may_take_focus);
    }

    pub fn rumble(&self, rumble: Rumble) {
        self.gamepads.rumble(rumble);
    }
}

fn listen_to_focus(queue: &EventQueue) {
    for (name, event) in [
        ("blur", DeviceEvent::FocusLost),
        ("focus", DeviceEvent::FocusGained),
    ] {
        let queue = queue.clone();
        listen(&window(), name, move |_: Event| queue.push(event.clone()));
    }
    // A phone that is locked or unlocked may say only this.
    let queue = queue.clone();
    listen(&document(), "visibilitychange", move |_: Event| {
        queue.push(if document().hidden() {
            DeviceEvent::FocusLost
        } else {
            DeviceEvent::FocusGained
        });
    });
}
