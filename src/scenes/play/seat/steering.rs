//! From what the player holds to the snake's input for one tick, and what shows of it.

use crate::arena::{Angle, Heading, Input, Steer};
use crate::assets::Msg;
use crate::client::PredictedState;
use crate::input::{HeldState, InputMapper, Steering};
use crate::scenes::resources::Resources;
use crate::view::{Camera, draw_boost_chip, draw_thumb_stick};
use glam::Vec2;
use std::f32::consts::TAU;

/// With the pointer this near the head, its direction is only noise.
const POINTER_DEAD_ZONE_POINTS: f32 = 8.0;
/// How far to the side of its facing a held turn key aims the snake.
const TURN_KEY_DEGREES: i32 = 45;

/// The snake or the firefly that the player steers, as far as steering needs to know it.
pub struct Steered {
    on_screen: Vec2,
    facing: Angle,
    /// It is kept while the player asks for no other.
    heading: Heading,
}

impl Steered {
    pub fn of(state: &PredictedState, camera: &Camera) -> Option<Steered> {
        if let Some(own) = state.own_firefly() {
            return Some(Steered {
                on_screen: camera.to_screen(own.at),
                facing: own.firefly.facing,
                heading: own.firefly.heading,
            });
        }
        let snake = state.steered()?;
        Some(Steered {
            on_screen: camera.to_screen(snake.at),
            facing: snake.facing,
            heading: snake.head.steer.heading,
        })
    }

    pub fn input_for(&mut self, held: HeldState) -> Input {
        self.heading = match held.steering {
            Steering::Along(direction) => heading_along(direction),
            Steering::Toward(pointer)
                if pointer.distance(self.on_screen) > POINTER_DEAD_ZONE_POINTS =>
            {
                heading_along(pointer - self.on_screen)
            }
            Steering::Turn(side) => self
                .facing
                .turned(side as i32 * Angle::degrees(TURN_KEY_DEGREES))
                .into(),
            Steering::Toward(_) | Steering::Keep => self.heading,
        };
        Input {
            steer: Steer {
                heading: self.heading,
                boost: held.boost,
            },
            attack: held.attack,
        }
    }
}

/// Lets go of a toggled boost that has nothing left to burn, or else it would burn each new meal.
pub fn end_spent_boost(state: &PredictedState, mapper: &mut InputMapper) {
    let can_boost = state.steered().is_some_and(|snake| {
        let mut head = snake.head;
        head.steer.boost = true;
        head.is_boosting()
    });
    let can_leave_food = state
        .own_firefly()
        .is_some_and(|own| own.firefly.rest_ticks == 0);
    if !can_boost && !can_leave_food {
        mapper.toggle_boost_off();
    }
}

/// Draws what the player holds, where no key or button under their finger shows it.
pub fn draw_held_controls(resources: &mut Resources) {
    let mapper = &resources.input.mapper;
    let presenter = &mut resources.presenter;
    if mapper.is_boost_toggled_on() {
        draw_boost_chip(presenter.translate(Msg::BoostIsOn), &mut presenter.ui);
    }
    if let Some(stick) = mapper.thumb_stick() {
        draw_thumb_stick(stick, &mut presenter.ui);
    }
}

fn heading_along(direction: Vec2) -> Heading {
    let turns = direction.to_angle() / TAU;
    Angle(0).turned((turns * Angle::TURN as f32) as i32).into()
}
