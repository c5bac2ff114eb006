//! The attack. It slows and shortens, and never kills.

use super::grid::Grid;
use super::snake::BodySegment;
use super::tuning::{mass_of, per_tick};
use super::{Angle, Effect, Head, MIN_SEGMENTS, Owner, Point, Snake, SnakeId, Tick, UNIT, World};
use serde::{Deserialize, Serialize};

const SPEED: i32 = per_tick(840);
const FLIGHT_TICKS: u8 = 25;
const FAN: i32 = Angle::degrees(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venom {
    pub shooter: SnakeId,
    pub at: Point,
    pub direction: Angle,
    pub ticks_left: u8,
}

impl Venom {
    pub const RADIUS: i32 = 12 * UNIT;
    pub const RANGE: i32 = SPEED * FLIGHT_TICKS as i32;

    /// What an attack by this head lets fly: nothing while it reloads or has no length to pay with.
    pub fn spat_by(owner: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        let able = head.segments > MIN_SEGMENTS && !head.effects.has(Effect::Reloading);
        let sides = i32::from(head.effects.has(Effect::Fang));
        Venom::fan(owner, head, sides).filter(move |_| able)
    }

    /// A boss's attack.
    pub fn volley(owner: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        Venom::fan(owner, head, 3)
    }

    /// One shot straight ahead, and `sides` more on either side.
    fn fan(owner: SnakeId, head: &Head, sides: i32) -> impl Iterator<Item = Venom> + use<> {
        let (at, facing) = (head.at + head.facing.offset(head.radius()), head.facing);
        (-sides..=sides).map(move |side| Venom {
            shooter: owner,
            at,
            direction: facing.turned(side * FAN),
            ticks_left: FLIGHT_TICKS,
        })
    }

    /// Flies one tick. False once it is spent.
    pub fn fly(&mut self) -> bool {
        self.at = self.at + self.direction.offset(SPEED);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0
    }
}

impl Snake {
    pub(super) fn spit(
        &mut self,
        now: Tick,
        flying: &mut Vec<Venom>,
        bodies: &mut Grid<BodySegment>,
    ) {
        let before = flying.len();
        flying.extend(Venom::spat_by(self.id, &self.head));
        if flying.len() > before {
            self.lose_mass(3 + u32::from(self.head.segments) / 10, bodies);
            self.start_effect(Effect::Reloading, now);
        }
    }
}

impl World {
    pub(super) fn move_venom(&mut self) {
        let mut flying = std::mem::take(&mut self.venom);
        flying.retain_mut(|venom| {
            let in_flight = venom.fly() && self.field.hazard(venom.at, 0).is_none();
            let spitter = self.snakes[usize::from(venom.shooter.slot)].owner;
            let Some(victim) = self.snake_touching(venom.at, Venom::RADIUS, venom.shooter, |who| {
                who.is_harmed_by(spitter)
            }) else {
                return in_flight;
            };
            self.sting(victim.id.slot);
            false
        });
        self.venom = flying;
    }

    fn sting(&mut self, slot: u16) {
        let victim = &self.snakes[usize::from(slot)];
        // One loss for each slowing, so that a fan or a crowd cannot strip a snake at once.
        if !victim.head.effects.has(Effect::Slowed) {
            let share = if victim.owner == Owner::Boss { 60 } else { 10 };
            self.knock_off_tail(slot, victim.head.segments.div_ceil(share));
            self.snakes[usize::from(slot)].start_effect(Effect::Slowed, self.now);
        }
    }

    pub(super) fn knock_off_tail(&mut self, slot: u16, segments: u16) {
        let snake = &mut self.snakes[usize::from(slot)];
        let kept = snake
            .head
            .segments
            .saturating_sub(segments)
            .max(MIN_SEGMENTS);
        let lost = snake.mass - mass_of(kept);
        self.food
            .scatter_remains(snake, kept.into(), lost, &self.field, &mut self.rng);
        snake.lose_mass(lost, &mut self.bodies);
    }
}
