//! Fingers: drag to steer, a second finger to boost, pinch to zoom; tap and swipe in menus.

use super::{FingerPhase, InputEvent, Nav, PointerPhase};
use glam::Vec2;

/// In points.
const SLOP: f32 = 12.0;
/// The drag's origin trails the finger at this distance, so that a turn never needs a long way back.
const LEASH: f32 = 48.0;
const PINCH: f32 = 20.0;
const SWIPE: f32 = 90.0;
const MOST_FINGERS: usize = 10;

struct Finger {
    id: i64,
    landed: Vec2,
    origin: Vec2,
    at: Vec2,
    scrolling: bool,
}

#[derive(Default)]
pub struct Touches {
    /// In the order in which they landed.
    fingers: Vec<Finger>,
    pinching: bool,
}

impl Touches {
    pub fn direction(&self) -> Option<Vec2> {
        let finger = self.fingers.first().filter(|_| !self.pinching)?;
        Some(finger.at - finger.origin).filter(|drag| drag.length() > SLOP)
    }

    pub fn is_boosting(&self) -> bool {
        self.fingers.len() > 1 && !self.pinching
    }

    /// The newest finger pressed a button, and is not to steer or boost.
    pub fn forget_newest(&mut self) {
        self.fingers.pop();
    }

    pub fn handle(
        &mut self,
        phase: FingerPhase,
        id: i64,
        at: Vec2,
        steering: bool,
        events: &mut Vec<InputEvent>,
    ) {
        match (
            phase,
            self.fingers.iter().position(|finger| finger.id == id),
        ) {
            (FingerPhase::Down, None) if self.fingers.len() < MOST_FINGERS => {
                self.fingers
                    .iter_mut()
                    .for_each(|finger| finger.landed = finger.at);
                self.fingers.push(Finger {
                    id,
                    landed: at,
                    origin: at,
                    at,
                    scrolling: false,
                });
                events.extend([
                    InputEvent::Pointer(PointerPhase::Move, at),
                    InputEvent::Pointer(PointerPhase::Press, at),
                ]);
            }
            (FingerPhase::Moved, Some(index)) => self.drag(index, at, steering, events),
            (FingerPhase::Up, Some(index)) => {
                let finger = self.fingers.remove(index);
                let stroke = at - finger.landed;
                let swiped =
                    !steering && !self.pinching && !finger.scrolling && stroke.x.abs() > SWIPE;
                events.push(InputEvent::Pointer(
                    if swiped || finger.scrolling || self.pinching {
                        PointerPhase::Abandon
                    } else {
                        PointerPhase::Release
                    },
                    at,
                ));
                events.extend(swiped.then_some(InputEvent::Nav(if stroke.x < 0.0 {
                    Nav::PageForward
                } else {
                    Nav::PageBack
                })));
                self.pinching &= self.fingers.len() > 1;
            }
            _ => {}
        }
    }

    fn drag(&mut self, index: usize, at: Vec2, steering: bool, events: &mut Vec<InputEvent>) {
        let span = |fingers: &[Finger]| {
            fingers
                .get(1)
                .map(|second| second.at.distance(fingers[0].at).max(1.0))
        };
        let span_before = span(&self.fingers);
        let finger = &mut self.fingers[index];
        let (step, stroke) = (
            at - std::mem::replace(&mut finger.at, at),
            at - finger.landed,
        );
        finger.origin = at - (at - finger.origin).clamp_length_max(LEASH);
        if let (Some(before), Some(after)) = (span_before, span(&self.fingers)) {
            let [one, other] =
                [0, 1].map(|index| self.fingers[index].at - self.fingers[index].landed);
            self.pinching |= one.length().min(other.length()) > PINCH && one.dot(other) < 0.0;
            events.extend(self.pinching.then_some(InputEvent::Zoom(after / before)));
        } else if !steering {
            let finger = &mut self.fingers[index];
            finger.scrolling |= stroke.y.abs() > SLOP.max(stroke.x.abs());
            events.push(if finger.scrolling {
                InputEvent::Scroll(-step.y, finger.landed)
            } else {
                InputEvent::Pointer(PointerPhase::Move, at)
            });
        }
    }
}
