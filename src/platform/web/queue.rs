//! The events that have come since the last frame.

use crate::input::DeviceEvent;
use std::cell::RefCell;
use std::rc::Rc;

/// Listeners add to it, and each frame empties it. Clones share one queue.
#[derive(Clone, Default)]
pub struct EventQueue(Rc<RefCell<Vec<DeviceEvent>>>);

impl EventQueue {
    pub fn push(&self, event: DeviceEvent) {
        self.0.borrow_mut().push(event);
    }

    pub fn take(&self) -> Vec<DeviceEvent> {
        self.0.take()
    }
}
