//! A giant that shows each attack before it makes it, and loses a life when it charges into a player.

use super::food::random_point_in_circle;
use super::{
    Angle, Effect, Owner, Point, Snake, SnakeId, Steer, Tick, UNIT, Venom, World, seconds,
};
use rand::RngExt;
use serde::{Deserialize, Serialize};

const ATTACK_RANGE: i32 = 620 * UNIT;
const CHARGE_TICKS: i32 = seconds(2);
const REST_TICKS: i32 = seconds(4);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Boss {
    id: SnakeId,
    lives: u16,
    act: Act,
    until: Tick,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Act {
    /// Follows a player as carefully as any NPC, and then starts the given warning.
    Prowling(Effect),
    Warning(Effect),
    /// Straight and blind: the moment to lay a body in its way.
    Charging,
}

impl World {
    /// The boss and the lives that it has left.
    pub fn boss(&self) -> Option<(&Snake, u16)> {
        let boss = self.boss?;
        Some((self.snake(boss.id)?, boss.lives))
    }

    pub(super) fn spawn_boss(&mut self) {
        let Some(rules) = self.rules.boss else { return };
        let id = self.spawn(Owner::Boss, Point::ZERO, rules.segments);
        self.boss = Some(Boss {
            id,
            lives: rules.lives,
            act: Act::Prowling(Effect::ChargeWarning),
            until: self.now + REST_TICKS,
        });
        for _ in 0..rules.escort {
            let (name, at) = (
                self.rng.random(),
                random_point_in_circle(Point::ZERO, self.field.radius / 3, &mut self.rng),
            );
            self.spawn(Owner::Escort(name), at, self.rules.npc_segments[1]);
        }
    }

    pub(super) fn update_boss(&mut self) {
        let Some(mut boss) = self.boss else { return };
        let Some(head) = self.snake(boss.id).map(|snake| snake.head) else {
            return;
        };
        let prey = self.nearest_player(head.at).map(|snake| snake.head);
        let (now, due) = (self.now, self.now.since(boss.until) >= 0);
        let snake = &mut self.snakes[usize::from(boss.id.slot)];
        let mut begin = |act, ticks| (boss.act, boss.until) = (act, now + ticks);
        match (self.boss.map(|boss| boss.act), prey) {
            (Some(Act::Prowling(warning)), Some(prey))
                if due && head.is_solid() && prey.at.is_within(ATTACK_RANGE, head.at) =>
            {
                snake.start_effect(warning, now);
                snake.start_effect(Effect::Slowed, now);
                snake.head.steer = Steer {
                    heading: (prey.at - head.at).angle().into(),
                    boost: false,
                };
                begin(Act::Warning(warning), warning.ticks());
            }
            (Some(Act::Warning(Effect::ChargeWarning)), _) if due => {
                snake.head.steer = Steer {
                    heading: head.facing.into(),
                    boost: true,
                };
                begin(Act::Charging, CHARGE_TICKS);
            }
            (Some(Act::Warning(_)), _) if due => {
                self.venom.extend(Venom::volley(boss.id, &head));
                begin(Act::Prowling(Effect::ChargeWarning), REST_TICKS / 2);
            }
            (Some(Act::Charging), _) => {
                let room = head.size_stats().turning_radius() * 2 + head.radius();
                if due
                    || self
                        .field
                        .hazard(head.at + head.facing.offset(room), 0)
                        .is_some()
                {
                    snake.head.steer.boost = false;
                    begin(Act::Prowling(Effect::VolleyWarning), REST_TICKS);
                }
            }
            _ => {}
        }
        snake.is_brain_driving = matches!(boss.act, Act::Prowling(_));
        self.boss = Some(boss);
    }

    /// Only a charge can hurt a boss. That takes a life, and a part of its length if it has one to spare.
    pub(super) fn boss_survives_crash(&mut self, slot: u16) -> bool {
        let Some(boss) = self
            .boss
            .as_mut()
            .filter(|boss| boss.id == self.snakes[usize::from(slot)].id)
        else {
            return false;
        };
        if boss.act != Act::Charging {
            return true;
        }
        boss.lives = boss.lives.saturating_sub(1);
        if boss.lives == 0 {
            return false;
        }
        (boss.act, boss.until) = (Act::Prowling(Effect::VolleyWarning), self.now + REST_TICKS);
        let snake = &mut self.snakes[usize::from(slot)];
        snake.start_effect(Effect::Ghost, self.now);
        snake.head.steer = Steer {
            heading: snake.head.facing.turned(Angle::TURN / 3).into(),
            boost: false,
        };
        let lost = snake.head.segments / 8;
        self.knock_off_tail(slot, lost);
        true
    }
}
