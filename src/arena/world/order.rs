//! The input of a step: what a snake can be told to do, and how the world carries it out.

use crate::arena::items::item::ItemAction;
use crate::arena::snakes::tuning::mass_of;
use crate::arena::{ArenaEvent, Input, Item, SnakeId, World};
use serde::{Deserialize, Serialize};

/// An instruction to one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Hold these controls until the next order. This also turns the autopilot off.
    Drive(Input),
    /// Like `Drive`, but swerve if that would soon end in a crash. It is for a player who cannot
    /// see or cannot be heard just now, and looks ahead only in the tick that it is given.
    DriveGuarded(Input),
    /// Let the snake's [`Brain`](crate::arena::Brain) steer.
    Autopilot,
    /// Use one item of this kind, if the bag holds one.
    Use(Item),
}

/// An order, and the snake that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnakeOrder {
    pub snake: SnakeId,
    pub order: Order,
}

impl Order {
    /// Addresses this order to a snake.
    pub fn to(self, snake: SnakeId) -> SnakeOrder {
        SnakeOrder { snake, order: self }
    }
}

impl World {
    /// Carries out an order. One for a snake that is gone does nothing.
    pub(in crate::arena) fn apply_order(&mut self, id: SnakeId, order: Order) {
        if self.snake(id).is_none() {
            return;
        }
        let snake = self.snake_in_mut(id.slot);
        match order {
            Order::Drive(input) => {
                snake.is_brain_driving = false;
                snake.head.steer = input.steer;
                snake.attack = input.attack;
            }
            Order::DriveGuarded(input) => {
                let steer = self.guard_steer(id.slot, input.steer);
                self.apply_order(id, Order::Drive(Input { steer, ..input }));
            }
            Order::Autopilot => {
                // The order may be repeated, and must not then undo what the brain has decided.
                if !snake.is_brain_driving {
                    snake.is_brain_driving = true;
                    snake.head.steer.boost = false;
                    snake.attack = false;
                }
            }
            Order::Use(item) => self.use_item(id.slot, item),
        }
    }

    fn use_item(&mut self, slot: u16, item: Item) {
        let snake = &mut self.snakes[usize::from(slot)];
        if !snake.inventory.take(item) {
            return;
        }
        match item.action() {
            ItemAction::Grow { segments } => {
                let grown_mass = mass_of(snake.head.segments + segments);
                snake.eat(grown_mass - snake.mass);
            }
            ItemAction::Start(effect) => snake.start_effect(effect, self.now),
        }
        self.events.push(ArenaEvent::ItemUsed {
            owner: snake.owner,
            item,
        });
    }
}
