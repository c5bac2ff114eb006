//! Held state: the controls that are down, which the snake reads once a tick.

use super::{Control, Key, MouseButton, PadButton, PadId};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// What the four steering keys mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArrowMode {
    /// Each key is a direction on the screen.
    #[default]
    Directions,
    /// Left and right turn the snake, as seen from its head.
    Turns,
}

/// Where the player wants the snake to go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steering {
    /// Keep the last heading.
    #[default]
    Keep,
    /// Head in this direction on the screen. The vector may have any length.
    Along(Vec2),
    /// Head toward this position on the screen, in points.
    Toward(Vec2),
    /// Turn left at -1, turn right at 1, and go straight on at 0.
    Turn(f32),
}

/// The player's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeldState {
    pub steering: Steering,
    pub boost: bool,
    pub attack: bool,
}

/// The physical thing that was pressed. Releasing it releases whatever it holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PressSource {
    Key(Key),
    Mouse(MouseButton),
    PadButton(PadId, PadButton),
    Stick(PadId),
    /// The boost pad of a thumb's stick, or a second finger.
    Fingers,
    OnScreenButton,
}

impl PressSource {
    /// The gamepad that it is part of, if any.
    pub fn pad(self) -> Option<PadId> {
        match self {
            PressSource::PadButton(pad, _) | PressSource::Stick(pad) => Some(pad),
            PressSource::Key(_)
            | PressSource::Mouse(_)
            | PressSource::Fingers
            | PressSource::OnScreenButton => None,
        }
    }
}

/// A control, and what pressed it. A key and a button may hold the same control at once.
#[derive(Clone, Copy, PartialEq)]
struct ControlPress {
    source: PressSource,
    control: Control,
}

/// The controls that are down, or were at some time during this tick.
#[derive(Default)]
pub(super) struct HeldControls {
    down: Vec<ControlPress>,
    /// Kept until the tick ends, so that a tap shorter than a tick still counts.
    pressed_this_tick: Vec<ControlPress>,
    /// Turned over by each press of the boost. It counts if the boost is a toggle.
    pub is_boost_toggled: bool,
}

impl HeldControls {
    pub fn press(&mut self, source: PressSource, control: Control) {
        let press = ControlPress { source, control };
        if control == Control::Boost && !self.down.contains(&press) {
            self.is_boost_toggled = !self.is_boost_toggled;
        }
        for presses in [&mut self.down, &mut self.pressed_this_tick] {
            if !presses.contains(&press) {
                presses.push(press);
            }
        }
    }

    /// Releases what the matching sources hold. It still counts for this tick if it began in it.
    pub fn release_where(&mut self, is_released: impl Fn(PressSource) -> bool) {
        self.down.retain(|press| !is_released(press.source));
    }

    /// Forgets `source`, as if it had never been pressed.
    pub fn undo_press(&mut self, source: PressSource) {
        let control = Control::Boost;
        if self.down.contains(&ControlPress { source, control }) {
            self.is_boost_toggled = !self.is_boost_toggled;
        }
        self.down.retain(|press| press.source != source);
        self.pressed_this_tick
            .retain(|press| press.source != source);
    }

    /// Whether `control` is down right now.
    pub fn is_down(&self, control: Control) -> bool {
        self.down.iter().any(|press| press.control == control)
    }

    /// Whether `control` is down, or was pressed during this tick.
    pub fn is_active(&self, control: Control) -> bool {
        let mut presses = self.down.iter().chain(&self.pressed_this_tick);
        presses.any(|press| press.control == control)
    }

    /// The steering that the four steering keys ask for.
    pub fn steering(&self, arrows: ArrowMode) -> Steering {
        let direction = vec2(
            self.axis(Control::Left, Control::Right),
            self.axis(Control::Up, Control::Down),
        );
        match arrows {
            ArrowMode::Turns => Steering::Turn(direction.x),
            ArrowMode::Directions if direction == Vec2::ZERO => Steering::Keep,
            ArrowMode::Directions => Steering::Along(direction),
        }
    }

    /// Forgets the taps that this tick has read.
    pub fn end_tick(&mut self) {
        self.pressed_this_tick.clear();
    }

    /// -1, 0 or 1 for a pair of opposite controls.
    fn axis(&self, negative: Control, positive: Control) -> f32 {
        f32::from(self.is_active(positive)) - f32::from(self.is_active(negative))
    }
}
