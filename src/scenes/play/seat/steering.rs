//! From what the player holds to the snake's input for one tick, and what shows of it.

use crate::arena::{Angle, Heading, Input, Steer};
use crate::assets::Msg;
use crate::client::PredictedSnake;
use crate::input::{HeldState, InputMapper, Steering};
use crate::scenes::resources::Resources;
use crate::view::{draw_boost_chip, draw_thumb_stick};
use glam::Vec2;
use std::f32::consts::TAU;

/// With the pointer this near the head, its direction is only noise.
const POINTER_DEAD_ZONE_POINTS: f32 = 8.0;
/// How far to the side of its facing a held turn key aims the snake.
const TURN_KEY_DEGREES: i32 = 45;

/// `last_heading` is kept while the player asks for no other.
pub fn input_for(
    held: HeldState,
    snake: &PredictedSnake,
    last_heading: Heading,
    head_on_screen: Vec2,
) -> Input {
    let heading = match held.steering {
        Steering::Along(direction) => heading_along(direction),
        Steering::Toward(pointer)
            if pointer.distance(head_on_screen) > POINTER_DEAD_ZONE_POINTS =>
        {
            heading_along(pointer - head_on_screen)
        }
        Steering::Turn(side) => {
            let turn = side as i32 * Angle::degrees(TURN_KEY_DEGREES);
            snake.facing.turned(turn).into()
        }
        Steering::Toward(_) | Steering::Keep => last_heading,
    };
    Input {
        steer: Steer {
            heading,
            boost: held.boost,
        },
        attack: held.attack,
    }
}

/// Lets go of a toggled boost that has nothing left to burn, or else it would burn each new meal.
pub fn end_spent_boost(snake: Option<&PredictedSnake>, mapper: &mut InputMapper) {
    let can_boost = snake.is_some_and(|snake| {
        let mut head = snake.head;
        head.steer.boost = true;
        head.is_boosting()
    });
    if !can_boost {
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
