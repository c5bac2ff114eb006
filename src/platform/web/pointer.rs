//! The mouse and the touch screen, and keeping the browser from scrolling or zooming by them.

use super::dom::{find, listen, window};
use super::queue::EventQueue;
use crate::input::{DeviceEvent, FingerPhase, MouseButton};
use glam::{Vec2, vec2};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;
use web_sys::{Element, Event, PointerEvent, WheelEvent};

/// In the order of the bits of an event's `buttons`.
const MOUSE_BUTTONS: [MouseButton; 5] = [
    MouseButton::Left,
    MouseButton::Right,
    MouseButton::Middle,
    MouseButton::Back,
    MouseButton::Forward,
];
/// What the browser would do with these: select, drag, zoom, refresh, go back, or open a menu.
const PREVENTED_EVENTS: [&str; 6] = [
    "mousedown",
    "mouseup",
    "contextmenu",
    "touchstart",
    "touchmove",
    "gesturestart",
];
const WHEEL_PIXELS_PER_NOTCH: f64 = 100.0;
const WHEEL_LINES_PER_NOTCH: f64 = 3.0;

/// What the pointers are doing.
pub struct Pointers {
    queue: EventQueue,
    canvas: Option<Element>,
    fingers: RefCell<HashSet<i32>>,
    mouse_buttons: Cell<u16>,
    is_finger_in_use: Cell<bool>,
}

pub fn listen_to_pointers(queue: EventQueue, is_touched: bool) -> Rc<Pointers> {
    let pointers = Rc::new(Pointers {
        queue: queue.clone(),
        canvas: find("canvas"),
        fingers: RefCell::default(),
        mouse_buttons: Cell::new(0),
        is_finger_in_use: Cell::new(is_touched),
    });
    // On the window, so that a press on an input element reaches the game's field under it too.
    for (name, phase) in [
        ("pointerdown", FingerPhase::Down),
        ("pointermove", FingerPhase::Moved),
        ("pointerup", FingerPhase::Up),
    ] {
        let pointers = Rc::clone(&pointers);
        listen(&window(), name, move |event| {
            pointers.translate(phase, &event)
        });
    }

    let cancelled = Rc::clone(&pointers);
    listen(&window(), "pointercancel", move |_: Event| {
        cancelled.let_go()
    });
    if let Some(canvas) = &pointers.canvas {
        for name in PREVENTED_EVENTS {
            listen(canvas, name, |event: Event| event.prevent_default());
        }
        listen(canvas, "wheel", move |event: WheelEvent| {
            event.prevent_default();
            queue.push(DeviceEvent::Wheel(notches_of(&event)));
        });
    }
    pointers
}

impl Pointers {
    pub fn is_finger_down(&self) -> bool {
        !self.fingers.borrow().is_empty()
    }

    /// Whether a finger was the last to press, and not the mouse.
    pub fn is_finger_in_use(&self) -> bool {
        self.is_finger_in_use.get()
    }

    fn translate(&self, phase: FingerPhase, event: &PointerEvent) {
        let Some(at) = self.share_of_canvas(event) else {
            return;
        };
        let is_finger = event.pointer_type() != "mouse";
        if phase == FingerPhase::Down {
            self.is_finger_in_use.set(is_finger);
            // The browser's own action, which is prevented, would have given the page the focus.
            let _ = window().focus();
        }
        if is_finger {
            self.follow_finger(phase, event.pointer_id(), at);
        } else {
            self.follow_mouse(event.buttons(), at);
        }
    }

    /// The system has taken the fingers for a gesture of its own. That must press no button, so the
    /// game lets go as it does when it loses the focus.
    fn let_go(&self) {
        self.fingers.take();
        self.queue.push(DeviceEvent::FocusLost);
        self.queue.push(DeviceEvent::FocusGained);
    }

    /// A pen that hovers is no finger.
    fn follow_finger(&self, phase: FingerPhase, id: i32, at: Vec2) {
        let mut fingers = self.fingers.borrow_mut();
        let counts = match phase {
            FingerPhase::Down => fingers.insert(id),
            FingerPhase::Moved => fingers.contains(&id),
            FingerPhase::Up => fingers.remove(&id),
        };
        if counts {
            self.queue.push(DeviceEvent::Finger(phase, id.into(), at));
        }
    }

    /// A second button has no event of its own, and shows only in the `buttons` of a move.
    fn follow_mouse(&self, buttons: u16, at: Vec2) {
        self.queue.push(DeviceEvent::MouseMoved(at));
        let changed = self.mouse_buttons.replace(buttons) ^ buttons;
        for (bit, button) in MOUSE_BUTTONS.into_iter().enumerate() {
            if changed & buttons & (1 << bit) != 0 {
                self.queue.push(DeviceEvent::MouseDown(button, at));
            } else if changed & (1 << bit) != 0 {
                self.queue.push(DeviceEvent::MouseUp(button, at));
            }
        }
    }

    fn share_of_canvas(&self, event: &PointerEvent) -> Option<Vec2> {
        let area = self.canvas.as_ref()?.get_bounding_client_rect();
        let at = vec2(event.client_x() as f32, event.client_y() as f32);
        let corner = vec2(area.x() as f32, area.y() as f32);
        let size = vec2(area.width() as f32, area.height() as f32);
        Some((at - corner) / size.max(Vec2::ONE))
    }
}

/// Positive is away from the player.
fn notches_of(event: &WheelEvent) -> f32 {
    let per_notch = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => WHEEL_PIXELS_PER_NOTCH,
        WheelEvent::DOM_DELTA_LINE => WHEEL_LINES_PER_NOTCH,
        _ => 1.0,
    };
    (-event.delta_y() / per_notch) as f32
}
