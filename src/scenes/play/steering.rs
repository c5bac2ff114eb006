//! From what the player holds to the snake's input, once a tick.

use super::{PlayNode, Showing};
use crate::arena::{Angle, Heading, Input, Steer};
use crate::client::PredictedSnake;
use crate::gui::Focus;
use crate::input::{HeldState, Steering};
use crate::scenes::root::RootNode;
use glam::Vec2;

/// In points. With the pointer this near the head, its direction is only noise.
const POINTER_DEAD_ZONE: f32 = 8.0;

impl PlayNode {
    /// Runs the connection. In a menu or in chat, a game that goes on is left to the autopilot.
    pub(super) fn steer(&mut self, root: &mut RootNode) {
        let hands_off = if self.showing == Showing::Play {
            root.focus == Focus::TEXT
        } else {
            !self.is_alone()
        };
        let Some(line) = &mut self.line else { return };
        let mut last: Option<Heading> = None;
        line.connection.update(|picture| {
            let own = picture.own().filter(|_| !hands_off)?;
            let input = input_for(
                root.mapper.held(),
                own,
                last.unwrap_or(own.head.steer.heading),
                self.view.to_screen(own.at),
            );
            last = Some(input.steer.heading);
            self.tutor.watch_input(input, own);
            Some(input)
        });
    }
}

fn input_for(held: HeldState, own: &PredictedSnake, last: Heading, head_on_screen: Vec2) -> Input {
    let along = |direction: Vec2| {
        Angle(0)
            .turned((direction.to_angle() / std::f32::consts::TAU * Angle::TURN as f32) as i32)
            .into()
    };
    let heading = match held.steering {
        Steering::Along(direction) => along(direction),
        Steering::Toward(pointer) if pointer.distance(head_on_screen) > POINTER_DEAD_ZONE => {
            along(pointer - head_on_screen)
        }
        Steering::Turn(side) => own.facing.turned(side as i32 * Angle::degrees(45)).into(),
        Steering::Toward(_) | Steering::Keep => last,
    };
    Input {
        steer: Steer {
            heading,
            boost: held.boost,
        },
        attack: held.attack,
    }
}
