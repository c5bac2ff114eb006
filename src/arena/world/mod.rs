//! The state of a whole arena, the order of the work in a tick, and the queries that others ask.
//!
//! The parts of a tick are methods of [`World`] too, each in the file of its subject.

mod boss;
mod brains;
pub mod collision;
pub mod event;
mod fireflies;
pub mod order;
pub mod population;
mod prefetch;
mod prey;
mod restock;
pub mod restore;
pub mod spawn_fit;
mod spawn_search;
mod twists;
mod venom;

use super::{
    Area, ArenaEvent, DeadSnake, Effect, Entrant, Field, Food, GameRng, Hazards, Owner, PlayerId,
    Point, Prize, Rules, Snake, SnakeId, SnakeOrder, Surroundings, Team, Tick, Venom, seconds,
};
use crate::arena::food::death_sites::DeathSites;
use crate::arena::food::food_grid::FoodGrid;
use crate::arena::food::food_journal::FoodJournal;
use crate::arena::npc::names::NpcNames;
use crate::arena::snakes::body_grid::BodyGrid;
use crate::arena::snakes::recent_deaths::RecentDeaths;
use boss::Boss;
use collision::Crash;
use fireflies::Swarm;
use prey::PreyFlock;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// How often collisions are tested. Even a boosting head cannot cross a body in this time.
const COLLISION_PERIOD_TICKS: u32 = 2;

/// The numbers of things in an arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub players: u32,
    pub npcs: u32,
    /// Pellets only, without items.
    pub food: u32,
    pub segments: u32,
}

/// Everything in an arena at one tick.
///
/// It serialises only what follows from nothing else, and [`World::restore`] reads that.
#[derive(Serialize)]
pub struct World {
    #[serde(skip)]
    pub(super) rules: Rules,
    #[serde(skip)]
    pub(super) field: Field,
    pub(super) now: Tick,
    started: Tick,
    pub(super) rng: GameRng,

    /// Indexed by slot. A dead snake stays until its slot is reused, and so does its storage.
    pub(super) snakes: Vec<Snake>,
    /// The slots of dead snakes.
    pub(super) free_slots: Vec<u16>,
    /// The slots of the living players' snakes.
    pub(super) player_slots: Vec<u16>,
    /// The segments of all living snakes.
    pub(super) bodies: BodyGrid,
    /// The radius of the widest snake since they last moved. It bounds every search for a touch.
    pub(super) max_snake_radius: i32,
    #[serde(skip)]
    pub(super) npc_names: NpcNames,
    pub(super) recent_deaths: RecentDeaths,

    pub(super) food: FoodGrid,
    pub(super) death_sites: DeathSites,
    pub(super) venom: Vec<Venom>,
    pub(super) flock: PreyFlock,
    pub(super) swarm: Swarm,
    pub(super) boss: Option<Boss>,
    /// It is there if the rules have one. The mode moves it.
    pub prize: Option<Prize>,
    #[serde(skip)]
    pub(super) events: Vec<ArenaEvent>,

    // Scratch buffers, kept only so that a tick does not allocate.
    #[serde(skip)]
    crashes: Vec<Crash>,
    #[serde(skip)]
    pub(super) surroundings: Surroundings,
}

impl World {
    /// A new arena at `now`, with a snake for each of `players` and NPCs for the rest of the
    /// population. If the field has no room for all, the last of `players` get none.
    pub fn new(rules: Rules, seed: u64, now: Tick, players: &[PlayerId]) -> World {
        let entrants: Vec<Entrant> = players.iter().copied().map(Entrant::from).collect();
        World::with_entrants(rules, seed, now, &entrants)
    }

    /// The same, for players who may have start points.
    pub fn with_entrants(rules: Rules, seed: u64, now: Tick, entrants: &[Entrant]) -> World {
        let field = Field::new(&rules);
        let radius = field.radius;
        let mut world = World {
            prize: Prize::first(&rules, &field),
            rules,
            field,
            now,
            started: now,
            rng: GameRng::seed_from_u64(seed),
            snakes: Vec::new(),
            free_slots: Vec::new(),
            player_slots: Vec::new(),
            bodies: BodyGrid::new(radius),
            max_snake_radius: 0,
            npc_names: NpcNames::new(),
            recent_deaths: RecentDeaths::new(),
            food: FoodGrid::new(radius),
            death_sites: DeathSites::new(radius),
            venom: Vec::new(),
            flock: PreyFlock::default(),
            swarm: Swarm::default(),
            boss: None,
            events: Vec::new(),
            crashes: Vec::new(),
            surroundings: Surroundings::default(),
        };
        world.stock_food();
        world.populate(entrants);
        world.stock_prey();
        world
    }

    /// Runs one tick. Orders for snakes that are gone do nothing.
    pub fn step(&mut self, orders: &[SnakeOrder]) {
        self.events.clear();
        self.now = self.now + 1;
        self.recent_deaths.forget_old(self.now);
        self.field.shrink(&self.rules, self.elapsed_ticks());

        for &SnakeOrder { snake, order } in orders {
            self.apply_order(snake, order);
        }
        self.run_brains();
        self.update_boss();

        self.move_snakes();
        self.move_venom();
        self.update_prey();
        self.update_fireflies();
        if self.rules.blinking {
            self.blink();
        }
        if self.now.is_every(COLLISION_PERIOD_TICKS, 0) {
            self.resolve_collisions();
            self.respawn_npcs();
            if self.rules.grazing {
                self.reward_grazing();
            }
        }
        self.restock_food();
    }

    /// Moves every snake by one tick, and lets it attack and pay for its boost. This is one part
    /// of [`World::step`], public so that `toguro bench length` can time it alone.
    pub fn move_snakes(&mut self) {
        let hazards = Hazards {
            rules: &self.rules,
            terrain: &self.field.terrain,
            elapsed_ticks: self.elapsed_ticks(),
        };
        self.max_snake_radius = 0;
        for slot in 0..self.snakes.len() {
            self.prefetch_later_moves(slot);
            let snake = &mut self.snakes[slot];
            if !snake.alive {
                continue;
            }
            if !snake.head.effects.is_empty() {
                snake.head.effects = snake.inventory.expire(self.now);
            }

            snake.advance(hazards, &mut self.bodies);
            self.max_snake_radius = self.max_snake_radius.max(snake.head.radius());

            if snake.attack && self.rules.venom {
                snake.spit(self.now, &mut self.venom, &mut self.bodies);
            }
            if snake.owner != Owner::Boss && snake.head.pays_for_boost(snake.id, self.now) {
                let pellet = snake.pay_for_boost(&mut self.bodies);
                self.food.place(snake.tail(), pellet, &self.field);
            }
        }
    }

    /// Moves a snake to a team, or out of all teams. One that is gone stays as it is.
    pub fn set_team(&mut self, id: SnakeId, team: Option<Team>) {
        if self.snake(id).is_some() {
            self.snake_in_mut(id.slot).team = team;
        }
    }

    /// Sets how many crashes into other snakes a snake survives.
    pub fn set_shields(&mut self, id: SnakeId, shields: u8) {
        if self.snake(id).is_some() {
            self.snake_in_mut(id.slot).inventory.shields = shields;
        }
    }

    /// Keeps an effect going on a snake, for as long as this is called in every tick.
    pub fn sustain(&mut self, id: SnakeId, effect: Effect) {
        let Some(snake) = self.snake(id) else { return };
        // Each start changes what its player is sent, so the effect runs down a little first.
        if snake.inventory.ticks_left(effect, self.now) <= Some(effect.ticks() / 2) {
            self.snakes[usize::from(id.slot)].start_effect(effect, self.now);
        }
    }

    /// Turns a snake's bumpers on or off.
    pub fn set_bumpers(&mut self, id: SnakeId, is_on: bool) {
        if self.snake(id).is_some() {
            let head = &mut self.snake_in_mut(id.slot).head;
            head.bumpers = head.bumpers.switched(is_on);
        }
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

    /// The tick at which the world was made.
    pub fn started(&self) -> Tick {
        self.started
    }

    /// How many ticks it has run.
    pub fn elapsed_ticks(&self) -> i32 {
        self.now.since(self.started)
    }

    /// Whether the rules have a time limit, and it has passed.
    pub fn is_time_up(&self) -> bool {
        let time_limit = self.rules().time_limit_seconds;
        time_limit.is_some_and(|limit| self.elapsed_ticks() >= seconds(limit))
    }

    /// The snake with this id, while it lives.
    pub fn snake(&self, id: SnakeId) -> Option<&Snake> {
        self.snakes
            .get(usize::from(id.slot))
            .filter(|snake| snake.alive && snake.id == id)
    }

    /// All living snakes.
    pub fn snakes(&self) -> impl Iterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| snake.alive)
    }

    /// The living snakes that belong to players.
    pub fn players(&self) -> impl Iterator<Item = &Snake> {
        self.player_slots.iter().map(|&slot| self.snake_in(slot))
    }

    /// A player's snake, if the player has a living one.
    pub fn snake_of(&self, player: PlayerId) -> Option<&Snake> {
        self.players()
            .find(|snake| snake.owner == Owner::Player(player))
    }

    /// The snakes that have crashed in the last few seconds, newest first. One whose player left
    /// is not among them.
    pub fn recent_deaths(&self) -> impl Iterator<Item = &DeadSnake> {
        self.recent_deaths.newest_first()
    }

    /// The shots in flight.
    pub fn venom(&self) -> &[Venom] {
        &self.venom
    }

    pub fn totals(&self) -> Totals {
        let players = self.player_slots.len();
        Totals {
            players: players as u32,
            npcs: (self.living_count() - players) as u32,
            food: self.food.pellet_count() as u32,
            segments: self.bodies.segment_count() as u32,
        }
    }

    /// Visits each piece of food inside `area`.
    pub fn food_in(&self, area: Area, mut visit: impl FnMut(&Food)) {
        self.food.visit_near(area, |group| {
            for food in group.iter() {
                if area.contains(food.at) {
                    visit(&food);
                }
            }
        });
    }

    pub fn food_journal(&self) -> &FoodJournal {
        &self.food.journal
    }

    /// Visits each segment inside `area`, with its snake.
    pub fn segments_in<'a>(&'a self, area: Area, mut visit: impl FnMut(Point, &'a Snake)) {
        self.body_parts_near(area, |snake, segments| {
            for &segment in segments {
                if area.contains(segment) {
                    visit(segment, snake);
                }
            }
        });
    }

    /// Visits each segment inside `area`, and some just outside, several of one snake at a time.
    pub fn body_parts_near<'a>(&'a self, area: Area, mut visit: impl FnMut(&'a Snake, &[Point])) {
        self.bodies.visit_near(area, |stretch| {
            let snake = self.snake_in(stretch.slot);
            for part in snake.segments_in(stretch) {
                visit(snake, part);
            }
        });
    }

    /// The snake in a slot, living or dead.
    pub(super) fn snake_in(&self, slot: u16) -> &Snake {
        &self.snakes[usize::from(slot)]
    }

    pub(super) fn snake_in_mut(&mut self, slot: u16) -> &mut Snake {
        &mut self.snakes[usize::from(slot)]
    }

    /// The snakes that have died and not been replaced.
    pub(super) fn dead_count(&self) -> usize {
        self.free_slots.len()
    }

    pub(super) fn living_count(&self) -> usize {
        self.snakes.len() - self.free_slots.len()
    }

    pub(super) fn nearest_player(&self, to: Point) -> Option<&Snake> {
        self.players()
            .min_by_key(|player| (player.head.at - to).length_squared())
    }
}
