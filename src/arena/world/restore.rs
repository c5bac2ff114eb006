//! Makes a world again from its serialised form, which may come from a dishonest machine.
//!
//! Whatever follows from something else is not in that form, and so cannot disagree with it: the
//! rules, the field, the grids and the counts are made anew. What is left is checked to be
//! something that the rules could have led to.

use super::World;
use super::boss::Boss;
use super::fireflies::Swarm;
use super::prey::PreyFlock;
use crate::arena::food::death_sites::{DeathSite, DeathSites};
use crate::arena::food::food_grid::{FoodGrid, UncheckedFood};
use crate::arena::npc::names::NpcNames;
use crate::arena::snakes::body_grid::BodyGrid;
use crate::arena::snakes::recent_deaths::RecentDeaths;
use crate::arena::{
    Area, Field, FoodKind, GameRng, Item, MAX_CHALLENGERS, MAX_SEGMENTS, Point, Prize, Rules,
    SizeStats, Snake, Surroundings, Tick, UNIT, Venom,
};
use crate::untrusted::{Impossible, at_most, require};
use rand::RngExt;
use serde::Deserialize;

const MAX_SLOTS: usize = u16::MAX as usize;
/// More shots, or sites of deaths, than fit in a match that is small enough to be copied.
const MAX_RESTORED_PLACES: usize = 1 << 19;
/// More heads than fit in a cell side by side. A heap of them would make every search slow.
const MAX_NPCS_PER_CELL: usize = 128;
/// How far a head can be beyond the field's first boundary, with much to spare. Only a boss
/// survives there, and it turns back.
const MAX_STRAY_DISTANCE: i32 = 2000 * UNIT;

/// What a [`World`] serialises, field for field.
#[derive(Deserialize)]
pub struct UncheckedWorld {
    now: Tick,
    started: Tick,
    rng: GameRng,
    #[serde(deserialize_with = "at_most::<MAX_SLOTS, _, _>")]
    snakes: Vec<Snake>,
    free_slots: Vec<u16>,
    player_slots: Vec<u16>,
    body_order: Vec<u32>,
    max_snake_radius: i32,
    recent_deaths: RecentDeaths,
    food: UncheckedFood,
    #[serde(deserialize_with = "at_most::<MAX_RESTORED_PLACES, _, _>")]
    death_sites: Vec<DeathSite>,
    #[serde(deserialize_with = "at_most::<MAX_RESTORED_PLACES, _, _>")]
    venom: Vec<Venom>,
    flock: PreyFlock,
    swarm: Swarm,
    boss: Option<Boss>,
    prize: Option<Prize>,
}

impl World {
    /// The world that was serialised, if it is one that `rules` and up to `max_players` players
    /// could have made. The rules themselves must be valid.
    pub fn restore(
        unchecked: UncheckedWorld,
        rules: Rules,
        max_players: usize,
    ) -> Result<World, Impossible> {
        let field = Field::new(&rules);
        let radius = field.radius;
        let mut world = World {
            rules,
            field,
            now: unchecked.now,
            started: unchecked.started,
            rng: unchecked.rng,
            snakes: unchecked.snakes,
            free_slots: unchecked.free_slots,
            player_slots: unchecked.player_slots,
            bodies: BodyGrid::new(radius),
            max_snake_radius: unchecked.max_snake_radius,
            npc_names: NpcNames::new(),
            recent_deaths: unchecked.recent_deaths,
            food: FoodGrid::restore(unchecked.food, radius)?,
            death_sites: DeathSites::restore(unchecked.death_sites, radius),
            venom: unchecked.venom,
            flock: unchecked.flock,
            swarm: unchecked.swarm,
            boss: unchecked.boss,
            prize: unchecked.prize,
            events: Vec::new(),
            crashes: Vec::new(),
            surroundings: Surroundings::default(),
        };

        require(is_moving(&world.rng), "random generator")?;
        require(world.are_slots_consistent(), "slots")?;
        require(world.is_population_possible(max_players), "population")?;
        require(world.are_snakes_possible(), "snake")?;
        require(world.are_heads_near_field(radius), "place of a snake")?;
        require(!world.has_heap_of_npcs(), "crowd")?;
        require(world.is_boss_possible(), "boss")?;
        require(world.prize.map(Prize::kind) == world.rules.prize, "prize")?;
        require(world.prize.is_none_or(Prize::is_possible), "prize")?;

        require(world.is_food_possible(radius), "food")?;
        require(world.is_venom_possible(), "venom")?;
        require(world.flock.is_possible(world.rules.prey, radius), "prey")?;
        require(world.swarm.is_possible(radius), "fireflies")?;

        world
            .recent_deaths
            .forget_impossible(&world.snakes, world.now);
        world.field.shrink(&world.rules, world.elapsed_ticks());
        world.index_snakes(&unchecked.body_order);
        Ok(world)
    }

    /// Whether each snake is in its own slot, and the two lists of slots name just those that
    /// they should. Only their order is free.
    fn are_slots_consistent(&self) -> bool {
        let mut by_slot = self.snakes.iter().enumerate();
        by_slot.all(|(slot, snake)| usize::from(snake.id.slot) == slot)
            && self.lists_exactly(&self.free_slots, |snake| !snake.alive)
            && self.lists_exactly(&self.player_slots, |snake| {
                snake.alive && snake.owner.is_player()
            })
    }

    fn lists_exactly(&self, slots: &[u16], belongs: impl Fn(&Snake) -> bool) -> bool {
        let mut listed = slots.to_vec();
        listed.sort_unstable();
        let expected = self.snakes.iter().filter(|snake| belongs(snake));
        expected.map(|snake| snake.id.slot).eq(listed)
    }

    fn is_population_possible(&self, max_players: usize) -> bool {
        // A boss and its escort spawn whatever the population.
        let boss_party = self.rules.boss.map_or(0, |boss| 1 + boss.escort);
        let wanted_npcs = self.rules.npcs.unwrap_or(self.rules.population);
        let max_npcs = usize::from(match self.rules.prize {
            Some(_) => MAX_CHALLENGERS + boss_party,
            None => wanted_npcs.max(boss_party),
        });

        let players = self.player_slots.len();
        players <= max_players
            && self.living_count() - players <= max_npcs
            && self.snakes.len() <= max_npcs + max_players
    }

    fn are_snakes_possible(&self) -> bool {
        let widest = SizeStats::of(MAX_SEGMENTS).radius;
        (0..=widest).contains(&self.max_snake_radius)
            && self.snakes.iter().all(|snake| snake.is_possible(self.now))
    }

    fn are_heads_near_field(&self, radius: i32) -> bool {
        let mut heads = self.snakes().map(|snake| snake.head.at);
        heads.all(|at| at.is_within(radius + MAX_STRAY_DISTANCE, Point::ZERO))
    }

    fn has_heap_of_npcs(&self) -> bool {
        let grid = self.bodies.grid();
        let npcs = self.snakes().filter(|snake| !snake.owner.is_player());
        let mut cells: Vec<usize> = npcs
            .map(|npc| grid.index_of(grid.cell_at(npc.head.at)))
            .collect();
        cells.sort_unstable();
        let mut by_cell = cells.chunk_by(|one, other| one == other);
        by_cell.any(|heads| heads.len() > MAX_NPCS_PER_CELL)
    }

    fn is_food_possible(&self, radius: i32) -> bool {
        // A placed item comes back even if another has made up for it meanwhile.
        let placed: Vec<Item> = self.rules.places.items().collect();
        let mut is_possible =
            self.food.item_count() <= self.rules.items as usize + 2 * placed.len();
        let every_cell = Area::around(Point::ZERO, 2 * radius);
        self.food.visit_near(every_cell, |group| {
            for food in group.iter() {
                is_possible &= self.field.encloses(food.at, 0);
                is_possible &= match food.kind {
                    FoodKind::Pellet { hue, .. } => hue < FoodKind::HUES,
                    FoodKind::Item(item) => {
                        self.rules.item_kinds.contains(&item) || placed.contains(&item)
                    }
                };
            }
        });
        is_possible
    }

    fn is_venom_possible(&self) -> bool {
        let slot_count = self.snakes.len();
        self.venom.len() <= slot_count * Venom::MAX_IN_FLIGHT_PER_SLOT
            && self.venom.iter().all(|shot| {
                usize::from(shot.shooter.slot) < slot_count && self.field.encloses(shot.at, 0)
            })
    }

    /// Fills the body grid, and counts the NPCs' names.
    fn index_snakes(&mut self, body_order: &[u32]) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.alive) {
            let body = std::mem::take(&mut snake.trail);
            snake.lay_body(body.into_iter(), &mut self.bodies);
            self.npc_names.note_spawn(snake.owner);
        }
        self.bodies.restore_order(body_order);
    }
}

/// A generator whose state is all zeros stays so for ever, and no seed gives that one.
fn is_moving(rng: &GameRng) -> bool {
    let mut next = rng.clone();
    next.random::<u64>();
    next != *rng
}
