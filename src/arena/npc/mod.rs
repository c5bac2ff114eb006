//! Drivers that are not people: NPCs, the autopilot and test clients share one brain.
//!
//! A thought has three parts: look around ([`sight`]), want something ([`wish`]), and take the
//! safe course nearest to that wish ([`course`]).

mod course;
mod intent;
mod senses;

pub use senses::{ObservedSnake, Obstacle, Senses, Surroundings};

use super::Head;
use super::{
    Angle, Difficulty, GameRng, Input, Inventory, Item, Order, Owner, SnakeId, Steer, Temper, UNIT,
    World,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub(super) const THINK_PERIOD: u32 = 16;

/// What a brain is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Role {
    Npc(Temper),
    /// Minds a player's snake: it spends nothing and picks no fights.
    Autopilot,
    Escort,
    Boss,
}

/// How well a brain sees and aims. The rules are the same for all.
#[derive(Clone, Copy, Debug)]
struct Skill {
    sight: i32,
    /// How many ticks of another head's way it foresees.
    foresight: i32,
    aim_error: i32,
    /// One thought in this many overlooks other snakes.
    lapse_odds: Option<u32>,
}

impl From<Difficulty> for Skill {
    fn from(difficulty: Difficulty) -> Skill {
        let (sight, foresight, aim_error, lapse_odds) = match difficulty {
            Difficulty::Easy => (200, 0, 14, Some(5)),
            Difficulty::Normal => (280, 20, 6, Some(14)),
            Difficulty::Hard => (340, 44, 1, None),
        };
        Skill {
            sight: sight * UNIT,
            foresight,
            aim_error: Angle::degrees(aim_error),
            lapse_odds,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Brain {
    role: Role,
    difficulty: Difficulty,
    /// Thoughts spent on the present hunt; negative while resting from one.
    chase: i16,
}

impl Brain {
    pub fn new(temper: Temper, difficulty: Difficulty) -> Brain {
        Brain {
            role: Role::Npc(temper),
            difficulty,
            chase: 0,
        }
    }

    pub(super) fn for_owner(who: Owner, difficulty: Difficulty) -> Brain {
        let (role, difficulty) = match who {
            Owner::Player(_) => (Role::Autopilot, Difficulty::Hard),
            Owner::Npc(_, temper) => (Role::Npc(temper), difficulty),
            Owner::Escort(_) => (Role::Escort, difficulty),
            Owner::Boss => (Role::Boss, Difficulty::Hard),
        };
        Brain {
            role,
            difficulty,
            chase: 0,
        }
    }

    /// Decides what to hold until the next thought, and perhaps an item to use.
    pub fn think(
        &mut self,
        me: &ObservedSnake,
        pack: &Inventory,
        senses: &impl Senses,
        sight: &mut Surroundings,
        dice: &mut GameRng,
    ) -> (Input, Option<Item>) {
        let skill = Skill::from(self.difficulty);
        sight.look(me, senses, skill.sight, skill.foresight);
        let mut wish = self.wish(me, senses, sight, skill.sight);
        if wish.aimed {
            wish.direction = wish
                .direction
                .turned(dice.random_range(-skill.aim_error..=skill.aim_error));
            sight.overlook_paths();
        }
        if skill
            .lapse_odds
            .is_some_and(|odds| dice.random_ratio(1, odds))
        {
            sight.overlook_snakes();
        }
        let course = course::safest(&me.head, wish.direction, wish.boost, sight, senses.field());
        let item = match self.role {
            Role::Npc(_) | Role::Escort => pack
                .items()
                .find(|&item| wish.calls_for(item, course.doomed)),
            Role::Autopilot | Role::Boss => None,
        };
        (
            Input {
                steer: steady(&me.head, course.steer),
                attack: wish.attack,
            },
            item,
        )
    }
}

/// Keeps the present heading over one that hardly differs, so that a snake does not shiver.
fn steady(head: &Head, steer: Steer) -> Steer {
    let change = Angle::from(head.steer.heading).turn_to(steer.heading.into());
    let heading = if change.abs() < Angle::degrees(4) {
        head.steer.heading
    } else {
        steer.heading
    };
    Steer { heading, ..steer }
}

impl World {
    /// Lets one snake in sixteen think, so that each does every sixteenth tick.
    pub(super) fn run_brains(&mut self) {
        let (mut sight, mut dice) = (std::mem::take(&mut self.surroundings), self.rng.clone());
        for slot in
            ((self.now.0 % THINK_PERIOD) as usize..self.snakes.len()).step_by(THINK_PERIOD as usize)
        {
            let snake = &self.snakes[slot];
            if !(snake.alive && snake.is_brain_driving) {
                continue;
            }
            let (id, mut brain): (SnakeId, Brain) = (snake.id, snake.brain);
            let (input, item) =
                brain.think(&snake.into(), &snake.inventory, self, &mut sight, &mut dice);
            let snake = &mut self.snakes[slot];
            (snake.brain, snake.head.steer, snake.attack) = (brain, input.steer, input.attack);
            if let Some(item) = item {
                self.apply_order(id, Order::Use(item));
            }
        }
        (self.surroundings, self.rng) = (sight, dice);
    }
}
