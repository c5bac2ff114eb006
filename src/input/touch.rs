//! Touch gestures.
//!
//! | Gesture | In play | In a menu |
//! | --- | --- | --- |
//! | Tap | presses a button on the screen | clicks |
//! | Drag | steers and boosts, with a [`ThumbStick`] | scrolls if vertical, turns the page if horizontal |
//! | A second finger | boosts | |
//! | Pinch | zooms | zooms |
//!
//! On the editor's canvas one finger drags as the mouse does, and two pan and zoom.

use super::{FingerPhase, InputEvent, InputMode, Nav, PointerPhase, ThumbStick};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A finger that has moved no further than this is still tapping.
const MIN_DRAG_POINTS: f32 = 12.0;
/// Two fingers pinch once each has moved this far, in opposite directions.
const MIN_PINCH_POINTS: f32 = 20.0;
const MIN_SWIPE_POINTS: f32 = 90.0;
const MAX_FINGERS: usize = 10;

/// The side of the screen on which a touch screen's buttons stand in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum ButtonSide {
    Left,
    #[default]
    Right,
}

/// A finger that is on the screen. Positions are in points.
struct TouchPoint {
    id: i64,
    position: Vec2,
    /// Where it was when the latest finger went down. Gestures are measured from here.
    gesture_start: Vec2,
    stick: ThumbStick,
    is_scrolling: bool,
}

impl TouchPoint {
    fn new(id: i64, position: Vec2) -> TouchPoint {
        TouchPoint {
            id,
            position,
            gesture_start: position,
            stick: ThumbStick::new(position),
            is_scrolling: false,
        }
    }

    /// How far it has moved in the current gesture.
    fn travel(&self) -> Vec2 {
        self.position - self.gesture_start
    }

    fn move_to(&mut self, position: Vec2) {
        self.position = position;
        self.stick.move_to(position);
    }

    /// The event for a lone finger that has just moved by `step` in a menu.
    fn drag_in_menu(&mut self, step: Vec2) -> InputEvent {
        let travel = self.travel().abs();
        if travel.y > MIN_DRAG_POINTS && travel.y > travel.x {
            self.is_scrolling = true;
        }
        if self.is_scrolling {
            InputEvent::Scroll(-step.y, self.gesture_start)
        } else {
            InputEvent::Pointer(PointerPhase::Move, self.position)
        }
    }
}

/// The fingers that are on the screen, and the gesture that they are making.
#[derive(Default)]
pub(super) struct Touches {
    /// In the order in which they went down.
    fingers: Vec<TouchPoint>,
    /// The ids of those that have pressed a button, until they are lifted.
    on_buttons: Vec<i64>,
    is_pinching: bool,
}

impl Touches {
    /// The stick under the first finger, unless that is pinching.
    pub fn stick(&self) -> Option<ThumbStick> {
        if self.is_pinching {
            return None;
        }
        Some(self.fingers.first()?.stick)
    }

    /// The direction that the first finger steers in, if it is dragging.
    pub fn direction(&self) -> Option<Vec2> {
        self.stick()?.direction()
    }

    pub fn is_boosting(&self) -> bool {
        self.stick()
            .is_some_and(|stick| stick.is_on_boost_pad() || self.fingers.len() > 1)
    }

    pub fn is_pinching(&self) -> bool {
        self.is_pinching
    }

    /// Sets aside the newest finger, which pressed a button and must not also steer or boost.
    pub fn set_aside_newest(&mut self) {
        if let Some(finger) = self.fingers.pop() {
            self.on_buttons.push(finger.id);
        }
    }

    /// Lets time pass.
    pub fn update(&mut self, elapsed_seconds: f32) {
        if let Some(finger) = self.fingers.first_mut() {
            finger.stick.update(elapsed_seconds);
        }
    }

    /// Follows one finger, and returns the events of its gesture.
    pub fn handle(
        &mut self,
        phase: FingerPhase,
        id: i64,
        position: Vec2,
        mode: InputMode,
    ) -> Vec<InputEvent> {
        let index = self.fingers.iter().position(|finger| finger.id == id);
        if phase != FingerPhase::Moved {
            self.on_buttons.retain(|&other| other != id);
        }
        match (phase, index) {
            (FingerPhase::Down, None) => self.finger_down(id, position),
            (FingerPhase::Moved, Some(index)) => self.finger_moved(index, position, mode),
            (FingerPhase::Up, Some(index)) => self.finger_up(index, position, mode),
            (FingerPhase::Moved, None) if mode == InputMode::Steering => {
                self.adopt(id, position);
                Vec::new()
            }
            // A finger that is down already, or one that has been forgotten.
            (FingerPhase::Down, Some(_)) | (FingerPhase::Moved | FingerPhase::Up, None) => {
                Vec::new()
            }
        }
    }

    /// Gives a stick to a thumb that has been down since before play began, as it is when a new
    /// life follows a death.
    fn adopt(&mut self, id: i64, position: Vec2) {
        if self.fingers.is_empty() && !self.on_buttons.contains(&id) {
            self.fingers.push(TouchPoint::new(id, position));
        }
    }

    fn finger_down(&mut self, id: i64, position: Vec2) -> Vec<InputEvent> {
        if self.fingers.len() >= MAX_FINGERS {
            return Vec::new();
        }
        // A new finger starts a new gesture: steering until now is no part of a pinch.
        for finger in &mut self.fingers {
            finger.gesture_start = finger.position;
        }
        self.fingers.push(TouchPoint::new(id, position));
        vec![
            InputEvent::Pointer(PointerPhase::Move, position),
            InputEvent::Pointer(PointerPhase::Press, position),
        ]
    }

    fn finger_moved(&mut self, index: usize, position: Vec2, mode: InputMode) -> Vec<InputEvent> {
        let old_spread = self.spread();
        let step = position - self.fingers[index].position;
        self.fingers[index].move_to(position);

        if mode == InputMode::Canvas {
            return self.drag_on_canvas(position, step, old_spread);
        }

        if let Some(old_spread) = old_spread
            && let Some(new_spread) = self.spread()
        {
            self.detect_pinch();
            if self.is_pinching {
                return vec![InputEvent::Zoom(new_spread / old_spread)];
            }
        } else if mode != InputMode::Steering {
            return vec![self.fingers[index].drag_in_menu(step)];
        }
        Vec::new()
    }

    fn drag_on_canvas(
        &mut self,
        position: Vec2,
        step: Vec2,
        old_spread: Option<f32>,
    ) -> Vec<InputEvent> {
        let Some((old_spread, new_spread)) = old_spread.zip(self.spread()) else {
            return vec![InputEvent::Pointer(PointerPhase::Move, position)];
        };
        self.is_pinching = true;
        let middle = self.fingers[0].position.midpoint(self.fingers[1].position);
        vec![
            InputEvent::Pointer(PointerPhase::Abandon, middle),
            InputEvent::Pan(step / 2.0),
            InputEvent::Zoom(new_spread / old_spread),
        ]
    }

    fn finger_up(&mut self, index: usize, position: Vec2, mode: InputMode) -> Vec<InputEvent> {
        let finger = self.fingers.remove(index);
        let was_pinching = self.is_pinching;
        if self.fingers.len() < 2 {
            self.is_pinching = false;
        }

        let abandon = InputEvent::Pointer(PointerPhase::Abandon, position);
        if was_pinching || finger.is_scrolling {
            return vec![abandon];
        }
        if !matches!(mode, InputMode::Steering | InputMode::Canvas)
            && let Some(page_turn) = swipe(position - finger.gesture_start)
        {
            return vec![abandon, InputEvent::Nav(page_turn)];
        }
        vec![InputEvent::Pointer(PointerPhase::Release, position)]
    }

    /// The distance between the first two fingers. It is at least 1, so that it can be divided by.
    fn spread(&self) -> Option<f32> {
        let [first, second] = self.fingers.first_chunk()?;
        Some(second.position.distance(first.position).max(1.0))
    }

    /// Starts a pinch if the first two fingers have moved in opposite directions.
    fn detect_pinch(&mut self) {
        let Some([first, second]) = self.fingers.first_chunk() else {
            return;
        };
        let shorter_travel = first.travel().length().min(second.travel().length());
        let are_opposed = first.travel().dot(second.travel()) < 0.0;
        if shorter_travel > MIN_PINCH_POINTS && are_opposed {
            self.is_pinching = true;
        }
    }
}

/// The page turn that a finger makes by moving this far, if it makes one.
fn swipe(travel: Vec2) -> Option<Nav> {
    if travel.x < -MIN_SWIPE_POINTS {
        Some(Nav::PageForward)
    } else if travel.x > MIN_SWIPE_POINTS {
        Some(Nav::PageBack)
    } else {
        None
    }
}
