//! Held state, which the snake reads once a tick.

use super::Control;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// What the four steering keys mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ArrowMode {
    #[default]
    Directions,
    Turns,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steering {
    /// Hold the last heading.
    #[default]
    Keep,
    Along(Vec2),
    /// Toward a place on the screen, in points.
    Toward(Vec2),
    /// -1 for left, 1 for right, and 0 for straight on.
    Turn(f32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HeldState {
    pub steering: Steering,
    pub boost: bool,
    pub attack: bool,
}

/// The controls that are down, each by the source that holds it.
pub(super) struct Holding<Source> {
    down: Vec<(Source, Control)>,
    /// Pressed since the last tick, so that a tap shorter than a tick still counts.
    tapped: Vec<(Source, Control)>,
}

impl<Source> Default for Holding<Source> {
    fn default() -> Self {
        Holding {
            down: Vec::new(),
            tapped: Vec::new(),
        }
    }
}

impl<Source: Copy + PartialEq> Holding<Source> {
    pub fn press(&mut self, source: Source, control: Control) {
        for list in [&mut self.down, &mut self.tapped] {
            if !list.contains(&(source, control)) {
                list.push((source, control));
            }
        }
    }

    pub fn release(&mut self, which: impl Fn(Source) -> bool) {
        self.down.retain(|&(source, _)| !which(source));
    }

    /// As if `source` had never been pressed.
    pub fn take_back(&mut self, source: Source) {
        self.release(|other| other == source);
        self.tapped.retain(|&(other, _)| other != source);
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.down.iter().any(|&(_, held)| held == control)
    }

    /// Reads one tick's state. `steering` is from the last device used, unless that was the keyboard.
    pub fn read(&mut self, steering: Option<Steering>, arrows: ArrowMode) -> HeldState {
        let counts = |control| {
            self.is_down(control) || self.tapped.iter().any(|&(_, tapped)| tapped == control)
        };
        let axis = |less, more| f32::from(counts(more)) - f32::from(counts(less));
        let direction = vec2(
            axis(Control::Left, Control::Right),
            axis(Control::Up, Control::Down),
        );
        let by_keys = match arrows {
            ArrowMode::Turns => Steering::Turn(direction.x),
            ArrowMode::Directions if direction == Vec2::ZERO => Steering::Keep,
            ArrowMode::Directions => Steering::Along(direction),
        };
        let held = HeldState {
            steering: steering.unwrap_or(by_keys),
            boost: counts(Control::Boost),
            attack: counts(Control::Attack),
        };
        self.tapped.clear();
        held
    }
}
