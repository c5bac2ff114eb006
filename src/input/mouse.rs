//! The mouse: where it is, whether the player is really using it, and its buttons and wheel.

use super::event::ZOOM_STEP;
use super::{Control, InputEvent, MouseButton, PointerPhase};
use glam::Vec2;

const SCROLL_POINTS_PER_NOTCH: f32 = 56.0;

/// The mouse pointer's position, in points.
#[derive(Default)]
pub(super) struct MousePointer {
    pub position: Vec2,
    /// Whether a button other than the left is dragging the editor's view.
    pub is_panning: bool,
    /// Where it was when another device was last used.
    ///
    /// It is `None` until the first motion, which a window reports without the mouse having moved.
    rest_position: Option<Vec2>,
}

impl MousePointer {
    pub fn move_to(&mut self, position: Vec2) {
        self.position = position;
        self.rest_position.get_or_insert(position);
    }

    pub fn distance_from_rest(&self) -> f32 {
        self.rest_position
            .map_or(0.0, |rest| rest.distance(self.position))
    }

    /// Notes that the player is using another device.
    pub fn rest(&mut self) {
        if self.rest_position.is_some() {
            self.rest_position = Some(self.position);
        }
    }

    /// The events for a turn of the wheel. It both scrolls and zooms, and a screen takes either.
    pub fn wheel_events(&self, notches: f32) -> Vec<InputEvent> {
        vec![
            InputEvent::Scroll(-notches * SCROLL_POINTS_PER_NOTCH, self.position),
            InputEvent::Zoom(ZOOM_STEP.powf(notches)),
        ]
    }
}

impl MouseButton {
    /// Whether it can be bound to `control`. The left button also presses the HUD's buttons, so it
    /// can only have a control that such a press is able to take back.
    pub fn suits(self, control: Control) -> bool {
        if self == MouseButton::Left {
            matches!(control, Control::Boost | Control::Attack)
        } else {
            control.takes_mouse_button()
        }
    }

    /// The events for pressing or releasing it. Only the left button is a pointer.
    pub(super) fn pointer_events(self, phase: PointerPhase, position: Vec2) -> Vec<InputEvent> {
        if self == MouseButton::Left {
            vec![InputEvent::Pointer(phase, position)]
        } else {
            Vec::new()
        }
    }
}
