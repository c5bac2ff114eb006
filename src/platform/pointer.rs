//! SDL's mouse and touch events as the game's own.
//!
//! The game takes places as shares of the window, from 0 to 1. SDL gives a finger's place that way
//! already, and the mouse's in window coordinates.

use crate::input::{DeviceEvent, FingerPhase, MouseButton};
use glam::{Vec2, vec2};
use sdl2::event::Event;

/// `None` for an event of any other device, or of a button that the game does not use.
pub fn translate(event: &Event, window_size: Vec2) -> Option<DeviceEvent> {
    let share_of_window = |x, y| vec2(x as f32, y as f32) / window_size;

    let translated = match *event {
        Event::MouseMotion { x, y, .. } => DeviceEvent::MouseMoved(share_of_window(x, y)),
        Event::MouseButtonDown {
            mouse_btn, x, y, ..
        } => DeviceEvent::MouseDown(to_mouse_button(mouse_btn)?, share_of_window(x, y)),
        Event::MouseButtonUp {
            mouse_btn, x, y, ..
        } => DeviceEvent::MouseUp(to_mouse_button(mouse_btn)?, share_of_window(x, y)),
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

        _ => return None,
    };
    Some(translated)
}

fn to_mouse_button(button: sdl2::mouse::MouseButton) -> Option<MouseButton> {
    match button {
        sdl2::mouse::MouseButton::Left => Some(MouseButton::Left),
        sdl2::mouse::MouseButton::Middle => Some(MouseButton::Middle),
        sdl2::mouse::MouseButton::Right => Some(MouseButton::Right),
        sdl2::mouse::MouseButton::X1 => Some(MouseButton::Back),
        sdl2::mouse::MouseButton::X2 => Some(MouseButton::Forward),
        sdl2::mouse::MouseButton::Unknown => None,
    }
}
