//! Venom, the snakes' ranged attack. A hit slows and shortens a snake, and never kills it.

use super::body_grid::BodyGrid;
use super::tuning::{mass_of, per_tick};
use crate::arena::{
    Angle, Effect, Head, MIN_SEGMENTS, Owner, Point, Snake, SnakeId, Tick, UNIT, World,
};
use serde::{Deserialize, Serialize};

const SPEED: i32 = per_tick(840);
const FLIGHT_TICKS: u8 = 25;
/// The angle between neighbouring shots of one attack.
const FAN_ANGLE: i32 = Angle::degrees(16);
const FANG_SHOTS: i32 = 3;
const VOLLEY_SHOTS: i32 = 7;
/// A hit takes one segment in this many.
const HIT_LOSS_DIVISOR: u16 = 10;
const BOSS_HIT_LOSS_DIVISOR: u16 = 60;

/// The mass that one attack costs a snake of this length.
fn attack_cost(segments: u16) -> u32 {
    3 + u32::from(segments) / 10
}

/// One shot of venom in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venom {
    pub shooter: SnakeId,
    pub at: Point,
    pub direction: Angle,
    pub ticks_left: u8,
}

impl Venom {
    pub const RADIUS: i32 = 12 * UNIT;
    /// How far a shot flies if it hits nothing.
    pub const RANGE: i32 = SPEED * FLIGHT_TICKS as i32;

    /// The shots of an attack by this head: none while it reloads or has no mass to pay with.
    pub fn spat_by(shooter: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        let shots = if !head.can_attack() {
            0
        } else if head.effects.has(Effect::Fang) {
            FANG_SHOTS
        } else {
            1
        };
        Venom::fan(shooter, head, shots)
    }

    /// The shots of a boss's volley.
    pub fn volley(shooter: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        Venom::fan(shooter, head, VOLLEY_SHOTS)
    }

    /// Shots that leave the front of a head, with the middle one going straight ahead.
    fn fan(shooter: SnakeId, head: &Head, shots: i32) -> impl Iterator<Item = Venom> + use<> {
        let at = head.ahead(head.radius());
        let leftmost = head.facing.turned(-(shots / 2) * FAN_ANGLE);
        (0..shots).map(move |shot| Venom {
            shooter,
            at,
            direction: leftmost.turned(shot * FAN_ANGLE),
            ticks_left: FLIGHT_TICKS,
        })
    }

    /// Moves by one tick. Returns false once the shot has reached the end of its range.
    pub fn fly(&mut self) -> bool {
        self.at = self.at + self.direction.offset(SPEED);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0
    }
}

impl Head {
    fn can_attack(&self) -> bool {
        self.segments > MIN_SEGMENTS && !self.effects.has(Effect::Reloading)
    }
}

impl Snake {
    /// Attacks if it can: adds its shots to `venom`, pays for them and starts to reload.
    pub(in crate::arena) fn spit(
        &mut self,
        now: Tick,
        venom: &mut Vec<Venom>,
        bodies: &mut BodyGrid,
    ) {
        if self.head.can_attack() {
            venom.extend(Venom::spat_by(self.id, &self.head));
            self.lose_mass(attack_cost(self.head.segments), bodies);
            self.start_effect(Effect::Reloading, now);
        }
    }
}

impl World {
    /// Moves every shot, applies the hits, and removes the shots that are spent.
    pub(in crate::arena) fn move_venom(&mut self) {
        // Taken out for the loop, because a hit changes the rest of the world.
        let mut shots = std::mem::take(&mut self.venom);
        shots.retain_mut(|shot| {
            let is_in_range = shot.fly();
            if let Some(victim) = self.snake_hit_by(shot) {
                self.apply_venom_hit(victim.slot);
                return false;
            }
            is_in_range && self.field.is_open(shot.at, 0)
        });
        self.venom = shots;
    }

    fn snake_hit_by(&self, shot: &Venom) -> Option<SnakeId> {
        let shooter = self.snake_in(shot.shooter.slot).allegiance();
        let victim = self.snake_touching(shot.at, Venom::RADIUS, shot.shooter, |other| {
            other.is_harmed_by(shooter)
        })?;
        Some(victim.id)
    }

    fn apply_venom_hit(&mut self, slot: u16) {
        let victim = self.snake_in(slot);
        // One loss for each slowing, so that a fan or a crowd cannot strip a snake at once.
        if victim.head.effects.has(Effect::Slowed) {
            return;
        }
        let divisor = if victim.owner == Owner::Boss {
            BOSS_HIT_LOSS_DIVISOR
        } else {
            HIT_LOSS_DIVISOR
        };
        self.knock_off_tail(slot, victim.head.segments.div_ceil(divisor));
        self.snakes[usize::from(slot)].start_effect(Effect::Slowed, self.now);
    }

    /// Turns up to `lost_segments` of a snake's tail into food.
    pub(in crate::arena) fn knock_off_tail(&mut self, slot: u16, lost_segments: u16) {
        let snake = &mut self.snakes[usize::from(slot)];
        let segments = snake.head.segments;
        let kept = segments.saturating_sub(lost_segments).max(MIN_SEGMENTS);
        let lost_mass = snake.mass - mass_of(kept);
        self.food
            .scatter_remains(snake, kept.into(), lost_mass, &self.field, &mut self.rng);
        snake.lose_mass(lost_mass, &mut self.bodies);
    }
}
