//! Makes a phone's Back the game's Escape.
//!
//! A thumb that starts to steer at the screen's edge makes that gesture by accident, and a page cannot
//! prevent it. So each touch leaves an entry in the history for it to use up. Going back twice with no
//! touch between still leaves the page.

use super::dom::{listen, window};
use super::queue::EventQueue;
use crate::input::{DeviceEvent, Key, Modifiers};
use wasm_bindgen::JsValue;
use web_sys::Event;

pub fn listen_to_going_back(queue: EventQueue) {
    // A browser skips an entry that was not added during a gesture.
    listen(&window(), "touchend", |_: Event| {
        let _ = add_spare_entry();
    });
    listen(&window(), "popstate", move |_: Event| {
        queue.push(DeviceEvent::KeyDown {
            key: Key::ESCAPE,
            letter: None,
            modifiers: Modifiers::default(),
            repeat: false,
        });
        queue.push(DeviceEvent::KeyUp(Key::ESCAPE));
    });
}

/// The spare entry is the one that has a state.
fn add_spare_entry() -> Result<(), JsValue> {
    let history = window().history()?;
    if history.state()?.is_null() {
        history.push_state(&JsValue::TRUE, "")?;
    }
    Ok(())
}
