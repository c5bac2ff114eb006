//! How fireflies are steered, what they leave, and what a mist does.

use crate::arena::food::piece::random_hue;
use crate::arena::snakes::tuning::MAX_NECK_LENGTH;
use crate::arena::{
    Angle, Area, Effect, Firefly, FoodKind, Input, Mist, Order, Owner, PlayerId, Point, Team, UNIT,
    World,
};
use crate::untrusted::at_most;
use serde::{Deserialize, Serialize};

/// More than a match has players.
const MAX_FIREFLIES: usize = 512;
/// A gift of food is this many pellets in a small ring.
const GIFT_PELLETS: i32 = 3;
const GIFT_PELLET_VALUE: u8 = 4;
const GIFT_RADIUS: i32 = 22 * UNIT;

/// All the fireflies of an arena, and their mists.
#[derive(Default, Serialize, Deserialize)]
pub struct Swarm {
    #[serde(deserialize_with = "at_most::<MAX_FIREFLIES, _, _>")]
    flights: Vec<Flight>,
    #[serde(deserialize_with = "at_most::<{ Mist::MAX_COUNT }, _, _>")]
    mists: Vec<Mist>,
}

/// A firefly, with what only the server knows of it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Flight {
    firefly: Firefly,
    team: Option<Team>,
    /// What its player holds. Without that it follows the nearest player's snake, as a camera would.
    input: Option<Input>,
}

impl Swarm {
    pub(super) fn is_possible(&self, radius: i32) -> bool {
        let places = self.flights.iter().map(|flight| flight.firefly.at);
        let mut places = places.chain(self.mists.iter().map(|mist| mist.at));
        places.all(|at| at.is_within(2 * radius, Point::ZERO))
    }
}

impl World {
    pub fn fireflies(&self) -> impl Iterator<Item = &Firefly> {
        self.swarm.flights.iter().map(|flight| &flight.firefly)
    }

    pub fn firefly_of(&self, player: PlayerId) -> Option<&Firefly> {
        self.fireflies().find(|firefly| firefly.player == player)
    }

    pub fn mists(&self) -> &[Mist] {
        &self.swarm.mists
    }

    /// Gives a player a firefly, unless they have one. It appears where the round is being played.
    pub fn add_firefly(&mut self, player: PlayerId, team: Option<Team>) {
        if self.firefly_of(player).is_some() {
            return;
        }

        let host = self.players().min_by_key(|snake| snake.team != team);
        let head = host.map(|snake| snake.head).unwrap_or_default();
        let firefly = Firefly {
            player,
            at: head.at,
            facing: head.facing,
            heading: head.facing.into(),
            rest_ticks: Firefly::FOOD_REST_TICKS,
        };
        self.swarm.flights.push(Flight {
            firefly,
            team,
            input: None,
        });
    }

    pub fn remove_firefly(&mut self, player: PlayerId) {
        self.swarm
            .flights
            .retain(|flight| flight.firefly.player != player);
    }

    /// Has a player's firefly follow an order from the next tick on, if they have one.
    pub fn steer_firefly(&mut self, player: PlayerId, order: Order) {
        let mut flights = self.swarm.flights.iter_mut();
        if let Some(flight) = flights.find(|flight| flight.firefly.player == player) {
            flight.input = match order {
                Order::Drive(input) | Order::DriveGuarded(input) => Some(input),
                Order::Autopilot | Order::Use(_) => None,
            };
        }
    }

    pub(super) fn update_fireflies(&mut self) {
        for index in 0..self.swarm.flights.len() {
            self.swarm.flights[index] = self.fly(self.swarm.flights[index]);
        }

        self.swarm.mists.retain_mut(|mist| {
            mist.ticks_left = mist.ticks_left.saturating_sub(1);
            mist.ticks_left > 0
        });
        for index in 0..self.swarm.mists.len() {
            self.slow_heads_in(self.swarm.mists[index]);
        }
    }

    fn fly(&mut self, mut flight: Flight) -> Flight {
        let firefly = &mut flight.firefly;
        if let Some(input) = flight.input {
            firefly.heading = input.steer.heading;
        } else if let Some(snake) = self.nearest_player(firefly.at) {
            firefly.heading = (snake.head.at - firefly.at).angle().into();
        }
        firefly.advance(self.field.radius);

        let input = flight.input.unwrap_or_default();
        if firefly.rest_ticks > 0 {
            return flight;
        }
        if input.attack && self.swarm.mists.len() < Mist::MAX_COUNT {
            firefly.rest_ticks = Firefly::MIST_REST_TICKS;
            self.swarm.mists.push(Mist {
                at: firefly.at.rounded(),
                team: flight.team,
                ticks_left: Mist::TICKS,
            });
        } else if input.steer.boost {
            firefly.rest_ticks = Firefly::FOOD_REST_TICKS;
            self.leave_food(firefly.at);
        }
        flight
    }

    fn leave_food(&mut self, centre: Point) {
        let pellet = FoodKind::Pellet {
            value: GIFT_PELLET_VALUE,
            hue: random_hue(&mut self.rng),
        };
        for index in 0..GIFT_PELLETS {
            let at = centre
                + Angle(0)
                    .turned(Angle::TURN * index / GIFT_PELLETS)
                    .offset(GIFT_RADIUS);
            self.food.place(at, pellet, &self.field);
        }
    }

    fn slow_heads_in(&mut self, mist: Mist) {
        if !mist.has_gathered() {
            return;
        }

        let mut caught = Vec::new();
        self.body_parts_near(
            Area::around(mist.at, Mist::RADIUS + MAX_NECK_LENGTH),
            |snake, _| {
                let is_spared =
                    snake.owner == Owner::Boss || (mist.team.is_some() && snake.team == mist.team);
                if !is_spared
                    && snake.head.is_solid()
                    && snake.head.at.is_within(Mist::RADIUS, mist.at)
                {
                    caught.push(snake.id);
                }
            },
        );
        for snake in caught {
            self.sustain(snake, Effect::Slowed);
        }
    }
}
