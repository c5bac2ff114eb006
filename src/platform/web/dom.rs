//! The few things that every part of the platform asks of the browser.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, Window};

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page, and not in a worker")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// The first element that `selector` matches, if it is a `T`.
pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// A new element, which is not in the document.
pub fn create<T: JsCast>(tag: &str) -> Option<T> {
    document().create_element(tag).ok()?.dyn_into().ok()
}

/// Calls `handle` with each event of this name, for as long as the page lives. It may prevent the
/// browser's own action.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(E) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        if let Ok(event) = event.dyn_into() {
            handle(event);
        }
    });
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.into_js_value().unchecked_ref(),
        &options,
    );
}
