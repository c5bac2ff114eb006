//! How prey chooses its way, is caught, and is replaced.

use crate::arena::food::prey::{Gait, Prey, PreyId};
use crate::arena::geometry::point::random_point_in_circle;
use crate::arena::{
    Angle, Area, Field, GameRng, Heading, MAX_PREY, Point, Snake, UNIT, World, seconds,
};
use crate::untrusted::at_most;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// The mass and the score for a catch: about five seconds of a new snake's boost.
const CATCH_VALUE: u32 = 30;
/// A mote flees from a head within this range.
const ALARM_RANGE: i32 = 260 * UNIT;
/// A new mote appears no nearer than this to any snake.
const MIN_SPAWN_DISTANCE: i32 = 2 * ALARM_RANGE;
const SPAWN_ATTEMPTS: usize = 8;

/// A fresh mote can flee for this long. It rests three times as long to get that back.
const FULL_STAMINA_TICKS: u16 = seconds(3) as u16;

/// How often a mote looks around. Even a boosting head cannot pass one in this time.
const LOOK_PERIOD_TICKS: u32 = 3;
/// A caught mote is replaced within this time, so that no place is worth waiting at.
const RESTOCK_PERIOD_TICKS: u32 = seconds(10) as u32;
/// A drifting mote picks another way at one look in this many.
const WANDER_ODDS: u32 = 25;
const MAX_WANDER_TURN: i32 = Angle::degrees(70);

/// A mote keeps this far from rocks and the boundary, so that a snake can follow it.
const HAZARD_MARGIN: i32 = 50 * UNIT;
/// The distances ahead at which it checks its way.
const PROBE_DISTANCES: [i32; 2] = [40 * UNIT, 110 * UNIT];
/// The turns from the wanted direction that it tries, smallest first.
const DETOURS_DEGREES: [i32; 10] = [0, 35, -35, 70, -70, 105, -105, 140, -140, 180];

/// A mote, with what only the server knows of it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Mote {
    prey: Prey,
    stamina_ticks: u16,
}

impl Mote {
    /// Chooses a gait and a heading. `threat` is the nearest head within the alarm range.
    fn react(&mut self, threat: Option<Point>, field: &Field, rng: &mut GameRng) {
        self.update_gait(threat.is_some());

        let prey = &mut self.prey;
        let mut wanted = Angle::from(prey.heading);
        if let Some(head) = threat {
            wanted = (prey.at - head).angle();
        } else if rng.random_ratio(1, WANDER_ODDS) {
            wanted = wanted.turned(rng.random_range(-MAX_WANDER_TURN..=MAX_WANDER_TURN));
        }
        prey.heading = open_direction(prey, wanted, field).into();
    }

    /// A tired mote runs again only once it has had half of its breath back.
    fn update_gait(&mut self, is_threatened: bool) {
        let ticks = LOOK_PERIOD_TICKS as u16;
        self.stamina_ticks = if is_threatened {
            self.stamina_ticks.saturating_sub(ticks)
        } else {
            (self.stamina_ticks + ticks / 3).min(FULL_STAMINA_TICKS)
        };

        let is_recovering =
            self.prey.gait == Gait::Tired && self.stamina_ticks < FULL_STAMINA_TICKS / 2;
        self.prey.gait = if self.stamina_ticks == 0 || is_recovering {
            Gait::Tired
        } else if is_threatened {
            Gait::Fleeing
        } else {
            Gait::Drifting
        };
    }
}

/// All the prey of an arena.
#[derive(Default, Serialize, Deserialize)]
pub struct PreyFlock {
    #[serde(deserialize_with = "at_most::<{ MAX_PREY as usize }, _, _>")]
    motes: Vec<Mote>,
    next_id: PreyId,
}

impl PreyFlock {
    /// Whether a field of this radius, which is topped up to `wanted` motes, could have these.
    pub(super) fn is_possible(&self, wanted: u16, radius: i32) -> bool {
        // One that has left the field goes only at its next look.
        let is_on_field = |prey: &Prey| prey.at.is_within(radius + HAZARD_MARGIN, Point::ZERO);
        self.motes.len() <= wanted.into()
            && self.motes.iter().all(|mote| {
                mote.stamina_ticks <= FULL_STAMINA_TICKS
                    && i32::from(mote.prey.speed) <= Gait::Fleeing.speed()
                    && is_on_field(&mote.prey)
            })
    }
}

/// The direction nearest to `wanted` that leads to no rock and not to the boundary.
fn open_direction(prey: &Prey, wanted: Angle, field: &Field) -> Angle {
    // It goes round an obstacle on the side that it has begun to take.
    let side = if wanted.turn_to(prey.facing) < 0 {
        -1
    } else {
        1
    };
    let is_open = |direction: &Angle| {
        let mut probes = PROBE_DISTANCES.into_iter();
        probes.all(|distance| field.is_open(prey.at + direction.offset(distance), HAZARD_MARGIN))
    };

    DETOURS_DEGREES
        .into_iter()
        .map(|degrees| wanted.turned(side * Angle::degrees(degrees)))
        .find(is_open)
        .unwrap_or((Point::ZERO - prey.at).angle())
}

impl World {
    /// The prey of the whole arena.
    pub fn prey(&self) -> impl Iterator<Item = &Prey> {
        self.flock.motes.iter().map(|mote| &mote.prey)
    }

    /// Adds as many motes as are missing, as far as there are places out of every snake's way.
    pub(super) fn stock_prey(&mut self) {
        for _ in self.flock.motes.len()..self.rules.prey.into() {
            if let Some(at) = self.find_place_for_prey() {
                self.add_prey(at);
            }
        }
    }

    /// Moves every mote, and removes those that are caught or have left the open ground.
    pub(super) fn update_prey(&mut self) {
        // Taken out for the loop, because a catch changes the rest of the world.
        let mut motes = std::mem::take(&mut self.flock.motes);
        motes.retain_mut(|mote| {
            mote.prey.advance();
            let is_its_turn = self.now.is_every(LOOK_PERIOD_TICKS, mote.prey.id.0.into());
            !is_its_turn || self.survives_look(mote)
        });
        self.flock.motes = motes;

        if self.now.is_every(RESTOCK_PERIOD_TICKS, 0) {
            self.stock_prey();
        }
    }

    /// Lets a mote react to the nearest head, unless that has caught it.
    fn survives_look(&mut self, mote: &mut Mote) -> bool {
        let at = mote.prey.at;
        let hunter = self.nearest_head(at);
        if let Some(snake) = hunter
            && at.is_within(snake.head.food_reach(), snake.head.at)
            && !snake.is_on_autopilot()
        {
            self.snake_in_mut(snake.id.slot).eat(CATCH_VALUE);
            return false;
        }

        mote.react(
            hunter.map(|snake| snake.head.at),
            &self.field,
            &mut self.rng,
        );
        self.field.is_open(at, 0)
    }

    /// The snake whose head is nearest, within the alarm range. Heads are found by their necks.
    fn nearest_head(&self, to: Point) -> Option<&Snake> {
        let mut nearest = None;
        let mut least_distance_squared = (ALARM_RANGE as u64).pow(2);
        let neighbourhood = Area::around(to, ALARM_RANGE);
        self.bodies.visit_near(neighbourhood, |stretch| {
            let snake = self.snake_in(stretch.slot);
            let distance_squared = (snake.head.at - to).length_squared();
            if distance_squared < least_distance_squared {
                nearest = Some(snake);
                least_distance_squared = distance_squared;
            }
        });
        nearest
    }

    /// An open place far from snakes, or else any open place that a few attempts have found.
    fn find_place_for_prey(&mut self) -> Option<Point> {
        let mut open_place = None;
        for _ in 0..SPAWN_ATTEMPTS {
            let at = random_point_in_circle(Point::ZERO, self.field.radius, &mut self.rng);
            if !self.field.is_reachable(at, HAZARD_MARGIN) {
                continue;
            }
            open_place = Some(at);
            let mut is_near_snake = false;
            let neighbourhood = Area::around(at, MIN_SPAWN_DISTANCE);
            self.segments_in(neighbourhood, |_, _| is_near_snake = true);
            if !is_near_snake {
                break;
            }
        }
        open_place
    }

    pub(in crate::arena) fn add_prey(&mut self, at: Point) {
        let id = self.flock.next_id;
        self.flock.next_id = PreyId(id.0.wrapping_add(1));

        let heading = Heading(self.rng.random());
        let prey = Prey {
            id,
            at,
            facing: heading.into(),
            heading,
            speed: 0,
            gait: Gait::Drifting,
        };
        self.flock.motes.push(Mote {
            prey,
            stamina_ticks: FULL_STAMINA_TICKS,
        });
    }
}
