//! What a brain can find out about the arena. The server's `World` answers for NPCs, and a
//! client's predicted state answers for a bot.

use crate::arena::{
    Allegiance, Area, Field, FoodGroup, Head, Owner, Point, Prey, Prize, SnakeId, Team,
};
use std::ops::ControlFlow;

/// The part of a snake that others can see, without its body.
#[derive(Clone, Copy, Debug)]
pub struct ObservedSnake {
    pub id: SnakeId,
    pub owner: Owner,
    pub team: Option<Team>,
    pub head: Head,
}

impl ObservedSnake {
    pub fn allegiance(&self) -> Allegiance {
        Allegiance {
            owner: self.owner,
            team: self.team,
        }
    }
}

/// The questions that a brain asks about the arena.
pub trait Senses {
    fn field(&self) -> &Field;

    /// Visits the segments inside `area`, and perhaps others, of every snake but `except`. One
    /// snake may come several times, with another part of its body. Stops when `visit` says so.
    fn bodies(
        &self,
        area: Area,
        except: SnakeId,
        visit: impl FnMut(&ObservedSnake, &[Point]) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Visits the food inside `area`, and perhaps other food.
    fn food(&self, area: Area, visit: impl FnMut(&FoodGroup));

    /// All the prey that it knows of.
    fn prey(&self) -> impl Iterator<Item = &Prey>;

    /// A snake that `me` should hunt even if it is out of sight.
    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake>;

    /// A position not far from `near` where a snake has just died.
    fn recent_death(&self, near: Point) -> Option<Point>;

    /// The head of the boss, while there is one.
    fn boss(&self) -> Option<Head>;

    /// The prize, which everyone can tell the place of.
    fn prize(&self) -> Option<Prize>;
}
