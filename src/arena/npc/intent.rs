//! What each temper wants, before it checks whether that is safe.

use super::{Brain, ObservedSnake, Role, Senses, Surroundings};
use crate::arena::tuning::BOOST_SPEED;
use crate::arena::{
    Angle, Area, Effect, FoodKind, Head, Item, Owner, Point, SEGMENT_SPACING, START_SEGMENTS,
    Temper, UNIT, Venom,
};

/// In thoughts, of which there are about four a second.
const CHASE: i16 = 45;
const REST: i16 = 22;
const FLEE_RANGE: i32 = 210 * UNIT;
const ESCORT_RANGE: i32 = 800 * UNIT;
const ITEM_WORTH: i64 = 14;

#[derive(Clone, Copy, Default)]
pub struct Intent {
    pub direction: Angle,
    pub boost: bool,
    pub attack: bool,
    /// It is after a snake, which takes skill.
    pub aimed: bool,
}

impl Intent {
    fn toward(from: &Head, place: Point) -> Intent {
        Intent {
            direction: (place - from.at).angle(),
            ..Intent::default()
        }
    }

    pub fn calls_for(&self, item: Item, doomed: bool) -> bool {
        match item {
            Item::Feast | Item::Scope => true,
            Item::Magnet => !self.aimed,
            Item::Haste => self.boost,
            Item::Ghost => doomed,
            Item::Fang => self.attack,
        }
    }
}

impl Brain {
    pub(super) fn wish(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        sight: &Surroundings,
        range: i32,
    ) -> Intent {
        let head = &me.head;
        let urge = match (sight.last_gap(head.at), self.role) {
            (Some(gap), _) => Some(Intent {
                direction: gap,
                boost: true,
                ..Intent::default()
            }),
            (_, Role::Autopilot | Role::Npc(Temper::Grazer)) => flee(head, sight),
            (_, Role::Npc(Temper::Scavenger)) => scavenge(head, senses, range),
            (_, Role::Npc(Temper::Hunter)) => self.hunt(me, senses, sight),
            (_, Role::Escort) => match senses.boss() {
                Some(boss) if !boss.at.is_within(ESCORT_RANGE, head.at) => {
                    Some(Intent::toward(head, boss.at))
                }
                _ => self.hunt(me, senses, sight),
            },
            (_, Role::Boss) => senses
                .hunt_target(me)
                .map(|prey| Intent::toward(head, prey.head.at)),
        };
        let mut wish = urge.unwrap_or_else(|| {
            graze(
                head,
                senses,
                range,
                self.role == Role::Npc(Temper::Scavenger),
            )
        });
        let can_spare_length =
            head.segments > START_SEGMENTS + 2 || head.effects.has(Effect::Haste);
        let spends = can_spare_length && !matches!(self.role, Role::Autopilot | Role::Boss);
        wish.boost &= spends;
        wish.attack &= spends;
        wish
    }

    /// Hunters tire, which gives their prey a breather and them time to eat.
    fn hunt(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        sight: &Surroundings,
    ) -> Option<Intent> {
        if self.chase < 0 || me.head.segments <= START_SEGMENTS {
            self.chase = (self.chase + 1).min(0);
            return None;
        }
        let rivals = sight.rivals.iter().filter(|rival| {
            !matches!(
                (me.owner, rival.owner),
                (Owner::Escort(_), Owner::Escort(_))
            )
        });
        let nearest = || {
            rivals
                .min_by_key(|rival| (rival.head.at - me.head.at).length_squared())
                .copied()
        };
        let prey = senses
            .hunt_target(me)
            .or_else(nearest)
            .filter(|prey| prey.head.is_solid())?;
        self.chase = if self.chase >= CHASE {
            -REST
        } else {
            self.chase + 1
        };
        let is_loaded =
            !me.head.effects.has(Effect::Reloading) && !prey.head.effects.has(Effect::Slowed);
        let in_range = prey.head.at.is_within(Venom::RANGE, me.head.at)
            && !prey.head.at.is_within(Venom::RANGE / 2, me.head.at);
        // By the time that venom gets there, the prey's body lies where its head is now.
        let taking_aim = (is_loaded && in_range).then(|| Intent::toward(&me.head, prey.head.at));
        let mut wish = encircle(&me.head, &prey.head)
            .or(taking_aim)
            .unwrap_or_else(|| cut_off(&me.head, &prey.head));
        wish.attack = is_loaded && is_in_line_of_fire(&me.head, sight);
        wish.aimed = true;
        Some(wish)
    }
}

/// Heads for the best food that it need not turn hard for, or else for open ground.
fn graze(head: &Head, senses: &impl Senses, range: i32, races: bool) -> Intent {
    let field = senses.field();
    let turning = head.size_stats().turning_radius();
    let safe_radius = field.radius - turning - 2 * head.radius();
    let mut best: Option<(i64, Point, bool)> = None;
    senses.food(
        Area::around(head.at + head.facing.offset(range / 2), range * 3 / 4),
        |morsel| {
            let offset = morsel.at - head.at;
            let (distance, ahead) = (offset.length(), offset.along(head.facing));
            // Food beside the head lies inside its turning circle: it would be orbited, not eaten.
            if distance < 2 * turning && ahead < distance / 2 {
                return;
            }
            let worth = match morsel.kind {
                FoodKind::Pellet { value, .. } => i64::from(value),
                FoodKind::Item(_) => ITEM_WORTH,
            };
            let appeal = (worth << 24) / i64::from(3 * distance - 2 * ahead + 60 * UNIT);
            if best.is_none_or(|(most, ..)| appeal > most)
                && morsel.at.is_within(safe_radius, Point::ZERO)
            {
                best = Some((appeal, morsel.at, morsel.kind.is_rich()));
            }
        },
    );
    match best {
        Some((_, place, rich)) => Intent {
            boost: rich && races,
            ..Intent::toward(head, place)
        },
        None if head.at.is_within(field.radius * 2 / 3, Point::ZERO) => Intent {
            direction: head.facing,
            ..Intent::default()
        },
        None => Intent::toward(head, Point::ZERO),
    }
}

fn flee(head: &Head, sight: &Surroundings) -> Option<Intent> {
    let closing = |other: &&Head| {
        other.at.is_within(FLEE_RANGE, head.at) && (head.at - other.at).along(other.facing) > 0
    };
    let threat = sight.rivals.iter().map(|rival| &rival.head).find(closing)?;
    Some(Intent {
        direction: (head.at - threat.at).angle(),
        boost: threat.is_boosting(),
        ..Intent::default()
    })
}

fn scavenge(head: &Head, senses: &impl Senses, range: i32) -> Option<Intent> {
    let remains = senses
        .recent_death(head.at)
        .filter(|place| !place.is_within(range, head.at))?;
    let mut some_left = false;
    senses.food(Area::around(remains, range / 2), |morsel| {
        some_left |= morsel.kind.is_rich()
    });
    some_left.then(|| Intent {
        boost: true,
        ..Intent::toward(head, remains)
    })
}

/// Draws level with the prey on one side, overtakes it, and turns across its way.
fn cut_off(head: &Head, prey: &Head) -> Intent {
    let offset = head.at - prey.at;
    let right = prey.facing.turned(Angle::TURN / 4);
    let (lead, aside) = (offset.along(prey.facing), offset.along(right));
    let side = if aside < 0 { -1 } else { 1 };
    let gap = head.radius() + prey.radius();
    let distance = offset.length();
    let target = if lead > gap + aside.abs() / 2 {
        prey.at + prey.facing.offset((lead + gap).min(5 * gap)) + right.offset(-side * 3 * gap)
    } else {
        let flight = distance.min(Venom::RANGE) / BOOST_SPEED;
        prey.at
            + prey.facing.offset(prey.speed * flight + 4 * gap)
            + right.offset(side * (gap + 25 * UNIT))
    };
    Intent {
        boost: distance < Venom::RANGE && lead < 5 * gap,
        ..Intent::toward(head, target)
    }
}

/// Circles a much smaller snake, if the body is long enough to close the ring.
fn encircle(head: &Head, prey: &Head) -> Option<Intent> {
    let ring = (head.size_stats().turning_radius() + 2 * head.radius()).max(130 * UNIT);
    let offset = prey.at - head.at;
    let distance = offset.length();
    let closes = i32::from(head.segments) * SEGMENT_SPACING > 8 * ring;
    (closes && head.segments > 2 * prey.segments && distance < 2 * ring).then(|| {
        let bearing = offset.angle();
        let side = if bearing.turn_to(head.facing) < 0 {
            -1
        } else {
            1
        };
        let inward =
            Angle::degrees(15) + Angle::degrees(60) * ((distance - ring) / UNIT) / (ring / UNIT);
        Intent {
            direction: bearing.turned(side * (Angle::TURN / 4 - inward)),
            boost: true,
            ..Intent::default()
        }
    })
}

fn is_in_line_of_fire(head: &Head, sight: &Surroundings) -> bool {
    let right = head.facing.turned(Angle::TURN / 4);
    sight.bodies.iter().any(|body| {
        let offset = body.at - head.at;
        (0..Venom::RANGE).contains(&offset.along(head.facing))
            && offset.along(right).abs() < body.radius + Venom::RADIUS
    })
}
