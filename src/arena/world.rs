//! The arena as a whole: a step takes orders and returns events.

use super::boss::Boss;
use super::food::FoodGrid;
use super::grid::Grid;
use super::npc::Surroundings;
use super::snake::BodySegment;
use super::tuning::mass_of;
use super::{
    Area, Effect, Field, Food, FoodKind, GameRng, Input, Item, Owner, PlayerId, Point, Rules,
    RunStats, Snake, SnakeId, Tick, UNIT, Venom, seconds,
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

const JUDGE_PERIOD: u32 = 2;
const BOOST_COST_PERIOD: u32 = 20;
const FEAST_SEGMENTS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Holds until the next one, and takes the snake back from the autopilot.
    Drive(Input),
    Autopilot,
    Use(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeathCause {
    Boundary,
    Rock,
    Snake(SnakeId, Owner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArenaEvent {
    Died {
        snake: SnakeId,
        owner: Owner,
        at: Point,
        stats: RunStats,
        cause: DeathCause,
    },
    Stowed {
        owner: Owner,
        item: Item,
    },
    Used {
        owner: Owner,
        item: Item,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub players: u32,
    pub npcs: u32,
    pub food: u32,
    pub segments: u32,
}

#[derive(Serialize, Deserialize)]
pub struct World {
    pub(super) rules: Rules,
    pub(super) field: Field,
    pub(super) now: Tick,
    started: Tick,
    pub(super) rng: GameRng,
    /// Indexed by slot. The dead keep their place, so that their storage is used again.
    pub(super) snakes: Vec<Snake>,
    pub(super) free_slots: Vec<u16>,
    pub(super) player_slots: Vec<u16>,
    pub(super) bodies: Grid<BodySegment>,
    /// No living snake is wider than this, which bounds every search for a touch.
    pub(super) max_snake_radius: i32,
    pub(super) food: FoodGrid,
    pub(super) venom: Vec<Venom>,
    pub(super) boss: Option<Boss>,
    pub(super) events: Vec<ArenaEvent>,
    #[serde(skip)]
    pub(super) doomed: Vec<(u16, DeathCause)>,
    #[serde(skip)]
    pub(super) sight: Surroundings,
}

impl World {
    /// A fresh arena at `now`, with `players` in it and NPCs in the other places.
    pub fn new(rules: Rules, seed: u64, now: Tick, players: &[PlayerId]) -> World {
        let field = Field::new(&rules);
        let mut world = World {
            bodies: Grid::new(field.radius),
            food: FoodGrid::new(field.radius),
            rules,
            field,
            now,
            started: now,
            rng: GameRng::seed_from_u64(seed),
            snakes: Vec::new(),
            free_slots: Vec::new(),
            player_slots: Vec::new(),
            max_snake_radius: 0,
            venom: Vec::new(),
            boss: None,
            events: Vec::new(),
            doomed: Vec::new(),
            sight: Surroundings::default(),
        };
        world
            .food
            .sprinkle(&world.rules, &world.field, 1, &mut world.rng);
        world.populate(players);
        world
    }

    /// Runs one tick. Orders for snakes that are gone do nothing.
    pub fn step(&mut self, orders: &[(SnakeId, Order)]) {
        self.events.clear();
        self.now = self.now + 1;
        self.field.shrink(&self.rules, self.now.since(self.started));
        for &(snake, order) in orders {
            self.apply_order(snake, order);
        }
        self.run_brains();
        self.update_boss();
        self.move_snakes();
        self.move_venom();
        if self.now.is_turn(JUDGE_PERIOD, 0) {
            self.judge();
            self.hold_population();
        }
        self.restock();
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[ArenaEvent] {
        &self.events
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn now(&self) -> Tick {
        self.now
    }

    pub fn started(&self) -> Tick {
        self.started
    }

    pub fn snake(&self, id: SnakeId) -> Option<&Snake> {
        self.snakes
            .get(usize::from(id.slot))
            .filter(|snake| snake.alive && snake.id == id)
    }

    pub fn snakes(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.alive)
    }

    pub fn players(&self) -> impl Iterator<Item = &Snake> {
        self.player_slots
            .iter()
            .map(|&slot| &self.snakes[usize::from(slot)])
    }

    pub fn snake_of(&self, player: PlayerId) -> Option<&Snake> {
        self.players()
            .find(|snake| snake.owner == Owner::Player(player))
    }

    pub fn venom(&self) -> &[Venom] {
        &self.venom
    }

    pub fn totals(&self) -> Totals {
        let players = self.player_slots.len();
        Totals {
            players: players as u32,
            npcs: (self.living_count() - players) as u32,
            food: self.food.pellets() as u32,
            segments: self.bodies.len() as u32,
        }
    }

    pub fn food_in(&self, area: Area, mut visit: impl FnMut(&Food)) {
        self.food.grid.visit_near(area, |morsel| {
            if area.contains(morsel.at) {
                visit(morsel);
            }
        });
    }

    /// Visits each segment inside `area`, with its snake.
    pub fn segments_in<'a>(&'a self, area: Area, mut visit: impl FnMut(Point, &'a Snake)) {
        self.bodies.visit_near(area, |segment| {
            if area.contains(segment.at) {
                visit(segment.at, &self.snakes[usize::from(segment.slot)]);
            }
        });
    }

    pub(super) fn living_count(&self) -> usize {
        self.snakes.len() - self.free_slots.len()
    }

    pub(super) fn apply_order(&mut self, id: SnakeId, order: Order) {
        if self.snake(id).is_none() {
            return;
        }
        let snake = &mut self.snakes[usize::from(id.slot)];
        match order {
            Order::Drive(input) => {
                (snake.head.steer, snake.attack, snake.is_brain_driving) =
                    (input.steer, input.attack, false)
            }
            Order::Autopilot if snake.is_brain_driving => {}
            Order::Autopilot => {
                (snake.head.steer.boost, snake.attack, snake.is_brain_driving) =
                    (false, false, true)
            }
            Order::Use(item) if snake.inventory.take(item) => {
                match item.effect() {
                    Some(effect) => snake.start_effect(effect, self.now),
                    None => snake.eat(mass_of(snake.head.segments + FEAST_SEGMENTS) - snake.mass),
                }
                self.events.push(ArenaEvent::Used {
                    owner: snake.owner,
                    item,
                });
            }
            Order::Use(_) => {}
        }
    }

    pub fn move_snakes(&mut self) {
        self.max_snake_radius = 0;
        for snake in self.snakes.iter_mut().filter(|snake| snake.alive) {
            if !snake.head.effects.is_empty() {
                snake.head.effects = snake.inventory.expire(self.now);
            }
            snake.advance(&mut self.bodies);
            self.max_snake_radius = self.max_snake_radius.max(snake.head.radius());
            if snake.attack && self.rules.venom {
                snake.spit(self.now, &mut self.venom, &mut self.bodies);
            }
            let pays = !snake.head.effects.has(Effect::Haste) && snake.owner != Owner::Boss;
            if snake.head.is_boosting()
                && pays
                && self.now.is_turn(BOOST_COST_PERIOD, snake.id.slot.into())
            {
                // Half is left behind, so circling on one's own trail is no way to score.
                let value = snake
                    .lose_mass(2 + u32::from(snake.head.segments) / 16, &mut self.bodies)
                    .div_ceil(2) as u8;
                self.food.place(
                    snake.tail(),
                    FoodKind::Pellet {
                        value,
                        hue: snake.id.slot as u8,
                    },
                    &self.field,
                );
            }
        }
    }

    fn restock(&mut self) {
        if self.rules.pellets > 0 {
            self.food
                .refill_bare_cells(&self.field, self.now, &mut self.rng);
        }
        self.food
            .sprinkle(&self.rules, &self.field, seconds(20) as u32, &mut self.rng);
        if self.rules.shrink.is_some() && self.now.is_turn(seconds(2) as u32, 0) {
            self.food
                .clear_outside(&self.field, self.rules.radius as i32 * UNIT);
        }
    }
}
