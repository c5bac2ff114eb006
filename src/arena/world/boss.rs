//! The boss: a giant snake that warns of each attack, and loses a life when it charges into a
//! player's body.
//!
//! It is a state machine that alternates between its two attacks:
//!
//! ```text
//! Following(Charge) → Warning(Charge) → Charging → Following(Volley) → Warning(Volley) → repeat
//! ```

use crate::arena::{
    Angle, Effect, Head, Owner, Point, Snake, SnakeId, Steer, Tick, UNIT, Venom, World, seconds,
};
use serde::{Deserialize, Serialize};

/// A boss starts an attack only on a player who is this near.
const ATTACK_RANGE: i32 = 620 * UNIT;
const CHARGE_TICKS: i32 = seconds(2);
/// The least time without an attack after a charge, and at the start of the round.
const REST_TICKS: i32 = seconds(4);
const REST_AFTER_VOLLEY_TICKS: i32 = seconds(2);
/// With each life, a boss loses one segment in this many.
const LIFE_LOSS_DIVISOR: u16 = 8;
/// How far a boss turns away from the body that it has charged into.
const RECOIL_ANGLE: i32 = Angle::degrees(120);

/// The state that a boss has in addition to its [`Snake`].
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Boss {
    id: SnakeId,
    lives: u16,
    phase: BossPhase,
    /// When the phase's time is up.
    phase_end: Tick,
}

/// What a boss is doing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum BossPhase {
    /// Follows a player as carefully as any NPC, until it is ready for this attack.
    Following(BossAttack),
    /// Slows down, aims, and shows which attack is coming.
    Warning(BossAttack),
    /// Boosts straight ahead and avoids no snake: the moment to lay a body in its way.
    Charging,
}

/// One of the two ways in which a boss attacks.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum BossAttack {
    Charge,
    /// A wide fan of venom.
    Volley,
}

impl BossAttack {
    fn warning(self) -> Effect {
        match self {
            BossAttack::Charge => Effect::ChargeWarning,
            BossAttack::Volley => Effect::VolleyWarning,
        }
    }
}

impl Boss {
    fn enter(&mut self, phase: BossPhase, phase_end: Tick) {
        self.phase = phase;
        self.phase_end = phase_end;
    }

    fn start_warning(&mut self, attack: BossAttack, target: Point, snake: &mut Snake, now: Tick) {
        snake.start_effect(attack.warning(), now);
        snake.start_effect(Effect::Slowed, now);
        snake.head.steer = Steer::cruising((target - snake.head.at).angle());
        self.enter(BossPhase::Warning(attack), now + attack.warning().ticks());
    }

    fn start_charge(&mut self, snake: &mut Snake, now: Tick) {
        snake.head.steer = Steer::boosting(snake.head.facing);
        self.enter(BossPhase::Charging, now + CHARGE_TICKS);
    }

    fn end_charge(&mut self, snake: &mut Snake, now: Tick) {
        snake.head.steer.boost = false;
        self.enter(BossPhase::Following(BossAttack::Volley), now + REST_TICKS);
    }

    fn spit_volley(&mut self, snake: &Snake, venom: &mut Vec<Venom>, now: Tick) {
        venom.extend(Venom::volley(self.id, &snake.head));
        let rest_end = now + REST_AFTER_VOLLEY_TICKS;
        self.enter(BossPhase::Following(BossAttack::Charge), rest_end);
    }
}

impl World {
    /// The boss's snake, while it lives.
    pub fn boss(&self) -> Option<&Snake> {
        self.snake(self.boss?.id)
    }

    /// The lives that the boss has left: zero if it is dead, or if the stage has none.
    pub fn boss_lives(&self) -> u16 {
        match self.boss {
            Some(boss) if self.snake(boss.id).is_some() => boss.lives,
            _ => 0,
        }
    }

    /// Whether the boss's state fits the rules, and no other snake passes for the boss.
    pub(super) fn is_boss_possible(&self) -> bool {
        let mut giants = self.snakes().filter(|snake| snake.owner == Owner::Boss);
        let (Some(boss), Some(rules)) = (self.boss, self.rules.boss) else {
            return self.boss.is_none() && self.rules.boss.is_none() && giants.next().is_none();
        };
        // In an attack nothing steers it, so a long one would take it off the field.
        let is_following = matches!(boss.phase, BossPhase::Following(_));
        let ends_soon = boss.phase_end.since(self.now) <= REST_TICKS;

        boss.lives <= rules.lives
            && (is_following || ends_soon || self.boss().is_none())
            && giants.all(|snake| snake.id == boss.id)
            && self.boss().is_none_or(|snake| snake.owner == Owner::Boss)
    }

    /// Spawns the stage's boss, if it has one, at the centre or as near to it as rocks allow.
    pub(super) fn spawn_boss(&mut self) {
        let Some(rules) = self.rules.boss else { return };
        let head = self.find_boss_head(rules.segments);
        self.boss = Some(Boss {
            id: self.spawn(Owner::Boss, head),
            lives: rules.lives,
            phase: BossPhase::Following(BossAttack::Charge),
            phase_end: self.now + REST_TICKS,
        });
    }

    /// Spawns the boss's escort around it, as far as there is room.
    pub(super) fn spawn_escort(&mut self) {
        let Some(rules) = self.rules.boss else { return };
        let Some(boss) = self.boss() else { return };
        let boss_at = boss.head.at;
        let [_, max_npc_segments] = self.rules.npc_segments;
        for _ in 0..rules.escort {
            if let Some(head) = self.find_escort_head(boss_at, max_npc_segments) {
                let name = self.npc_names.pick(&mut self.rng);
                self.spawn(Owner::Escort(name), head);
            }
        }
    }

    /// Runs one tick of the boss's state machine.
    pub(super) fn update_boss(&mut self) {
        let Some(mut boss) = self.boss else { return };
        let Some(&Snake { head, .. }) = self.snake(boss.id) else {
            return;
        };
        let now = self.now;
        let is_time_up = now.since(boss.phase_end) >= 0;
        let target = self.boss_target(&head);
        let snake = &mut self.snakes[usize::from(boss.id.slot)];

        match boss.phase {
            BossPhase::Following(attack) => {
                if is_time_up
                    && head.is_solid()
                    && let Some(target) = target
                {
                    boss.start_warning(attack, target, snake, now);
                }
            }
            BossPhase::Warning(attack) => {
                if is_time_up {
                    match attack {
                        BossAttack::Charge => boss.start_charge(snake, now),
                        BossAttack::Volley => boss.spit_volley(snake, &mut self.venom, now),
                    }
                }
            }
            BossPhase::Charging => {
                // A charge stops while there is still room to turn from a rock or the boundary.
                let room_to_turn = 2 * head.size_stats().turning_radius() + head.radius();
                if is_time_up || !self.field.is_open(head.ahead(room_to_turn), 0) {
                    boss.end_charge(snake, now);
                }
            }
        }

        snake.is_brain_driving = matches!(boss.phase, BossPhase::Following(_));
        self.boss = Some(boss);
    }

    /// The position of the nearest player, if that is in range of an attack.
    fn boss_target(&self, boss: &Head) -> Option<Point> {
        let target = self.nearest_player(boss.at)?.head.at;
        target.is_within(ATTACK_RANGE, boss.at).then_some(target)
    }

    /// Applies a crash of the snake in `slot` to the boss, if it is the boss, and returns whether
    /// it survives. Any other snake does not.
    ///
    /// Only a crash in a charge hurts a boss. It costs a life and a part of its length.
    pub(super) fn boss_survives_crash(&mut self, slot: u16) -> bool {
        let snake = &mut self.snakes[usize::from(slot)];
        let Some(boss) = &mut self.boss else {
            return false;
        };
        if boss.id != snake.id {
            return false;
        }
        if boss.phase != BossPhase::Charging {
            return true;
        }

        boss.lives = boss.lives.saturating_sub(1);
        if boss.lives == 0 {
            return false;
        }

        boss.end_charge(snake, self.now);
        snake.start_effect(Effect::Ghost, self.now);
        snake.head.steer = Steer::cruising(snake.head.facing.turned(RECOIL_ANGLE));
        let lost_segments = snake.head.segments / LIFE_LOSS_DIVISOR;
        self.knock_off_tail(slot, lost_segments);
        true
    }
}
