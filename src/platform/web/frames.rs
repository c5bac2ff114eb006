//! The page's loop, which the browser drives.

use super::dom::{listen, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::Event;

/// What a frame is run for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameCause {
    /// The display is about to be refreshed. That never happens while the page is hidden.
    Refresh,
    /// A finger has been lifted. Only during that event does a phone let a field bring up its keyboard.
    Tap,
}

type FrameFunction = Rc<RefCell<dyn FnMut(FrameCause)>>;

/// Has the browser call `frame` for as long as the page lives, and returns at once.
pub fn run_frames(frame: impl FnMut(FrameCause) + 'static) {
    let frame: FrameFunction = Rc::new(RefCell::new(frame));
    let on_tap = Rc::clone(&frame);
    listen(&window(), "touchend", move |_: Event| {
        // It stays borrowed after a panic.
        if let Ok(mut frame) = on_tap.try_borrow_mut() {
            frame(FrameCause::Tap);
        }
    });
    request_refresh(frame);
}

fn request_refresh(frame: FrameFunction) {
    let callback = Closure::once_into_js(move || {
        frame.borrow_mut()(FrameCause::Refresh);
        request_refresh(frame);
    });
    let _ = window().request_animation_frame(callback.unchecked_ref());
}
