//! Adding snakes to the arena and removing them, and the choice of where a new one appears.
//!
//! Players and ordinary NPCs spawn at the centres of the body grid's cells.

use super::grid::{CELL_SIZE, Grid, GridCell};
use super::snake::BodySegment;
use super::tuning::mass_of;
use super::{
    Angle, Area, Brain, Effect, Head, Inventory, Owner, PlayerId, Point, RunStats, SEGMENT_SPACING,
    START_SEGMENTS, SizeStats, Snake, SnakeId, Steer, Temper, Tempers, World,
};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::collections::VecDeque;

/// The distance from a cell's centre to its corners.
const CELL_HALF_DIAGONAL: i32 = CELL_SIZE * 71 / 100;
/// This far from rocks and the boundary, a player has time to take the controls.
const SAFE_HAZARD_DISTANCE: i32 = 3 * CELL_SIZE / 2;
/// How many random cells are tried before a search gives up.
const MAX_CELL_ATTEMPTS: usize = 24;
/// A new snake faces the centre of the field, give or take this angle.
const MAX_FACING_DEVIATION: i32 = Angle::degrees(40);
/// Most snakes never outgrow this many segments, and so never allocate after they spawn.
const RESERVED_SEGMENTS: usize = 128;

impl World {
    /// Spawns all the snakes of a new round.
    pub(super) fn populate(&mut self, players: &[PlayerId]) {
        self.spawn_boss();
        // Players before NPCs, so that in a tight arena it is they who get the space.
        for &player in players {
            self.spawn_player(player);
        }

        let npc_count = usize::from(self.rules.population).saturating_sub(self.living_count());
        for at in self.starting_positions(npc_count) {
            self.spawn_npc(at);
        }
    }

    /// Spawns a player in a cell with no snake in or next to it, or at the centre of the field if
    /// there is no such cell.
    pub fn spawn_player(&mut self, player: PlayerId) -> SnakeId {
        let at = self
            .random_cell(World::is_safe_cell)
            .or_else(|| self.cell_centres().find(|&at| self.is_vacant_cell(at)))
            .unwrap_or(Point::ZERO);
        self.spawn(Owner::Player(player), at, START_SEGMENTS)
    }

    /// Removes a snake that nothing killed, as when its player leaves, and returns its results.
    /// Its body becomes food, but there is no event.
    pub fn remove(&mut self, id: SnakeId) -> Option<RunStats> {
        let stats = self.snake(id)?.run_stats(self.now);
        self.despawn(id.slot);
        Some(stats)
    }

    /// Spawns NPCs until the population is full again, if the rules let the dead come back.
    pub(super) fn respawn_npcs(&mut self) {
        while self.rules.respawn && self.living_count() < self.rules.population.into() {
            let cell = self
                .random_cell(World::is_safe_cell)
                .or_else(|| self.random_cell(World::is_open_cell));
            let Some(at) = cell else { return };
            self.spawn_npc(at);
        }
    }

    fn spawn_npc(&mut self, at: Point) {
        let temper = self.random_temper();
        let name = self.rng.random();
        let [min_segments, max_segments] = self.rules.npc_segments;
        let segments = self.rng.random_range(min_segments..=max_segments);
        self.spawn(Owner::Npc(name, temper), at, segments);
    }

    fn random_temper(&mut self) -> Temper {
        let Tempers {
            grazers,
            scavengers,
            hunters,
        } = self.rules.tempers;
        let total = grazers + scavengers + hunters;
        let roll = self.rng.random_range(0..total.max(1));
        if roll < hunters {
            Temper::Hunter
        } else if roll < hunters + scavengers {
            Temper::Scavenger
        } else {
            Temper::Grazer
        }
    }

    /// Adds a snake with its head at `at`, in the slot of a dead snake if there is one.
    pub(super) fn spawn(&mut self, owner: Owner, at: Point, segments: u16) -> SnakeId {
        let id = self.allocate_id();
        let mut snake = Snake {
            id,
            owner,
            head: self.new_head(at, segments),
            trail: self.empty_trail(id.slot),
            score: mass_of(segments).saturating_sub(mass_of(START_SEGMENTS)),
            kills: 0,
            born: self.now,
            inventory: Inventory::default(),
            alive: true,
            mass: mass_of(segments),
            brain: Brain::for_owner(owner, self.rules.difficulty),
            is_brain_driving: !owner.is_player(),
            attack: false,
        };
        snake.start_effect(Effect::Newborn, self.now);
        lay_coiled_body(&mut snake, &mut self.bodies);

        match self.snakes.get_mut(usize::from(id.slot)) {
            Some(dead) => *dead = snake,
            None => self.snakes.push(snake),
        }
        if owner.is_player() {
            self.player_slots.push(id.slot);
        }
        id
    }

    /// Turns a snake's body into food and frees its slot.
    pub(super) fn despawn(&mut self, slot: u16) {
        let snake = &mut self.snakes[usize::from(slot)];
        self.food
            .scatter_remains(snake, 0, snake.mass, &self.field, &mut self.rng);

        let middle = snake.trail.get(snake.trail.len() / 2);
        let site = middle.copied().unwrap_or(snake.head.at);
        self.death_sites.record(site, self.now);

        snake.trim_to(0, &mut self.bodies);
        snake.alive = false;
        self.free_slots.push(slot);
        self.player_slots.retain(|&other| other != slot);
    }

    fn allocate_id(&mut self) -> SnakeId {
        match self.free_slots.pop() {
            Some(slot) => SnakeId {
                slot,
                generation: self.snake_in(slot).id.generation.wrapping_add(1),
            },
            None => SnakeId {
                slot: self.snakes.len() as u16,
                generation: 0,
            },
        }
    }

    fn new_head(&mut self, at: Point, segments: u16) -> Head {
        let deviation = self
            .rng
            .random_range(-MAX_FACING_DEVIATION..MAX_FACING_DEVIATION);
        let facing = (Point::ZERO - at).angle().turned(deviation);
        Head {
            at,
            facing,
            speed: SizeStats::of(segments).cruise_speed,
            segments,
            steer: Steer::cruising(facing),
            ..Head::default()
        }
    }

    /// A trail for a new snake. It takes over the storage of the dead snake in `slot`, if any.
    fn empty_trail(&mut self, slot: u16) -> VecDeque<Point> {
        let mut trail = match self.snakes.get_mut(usize::from(slot)) {
            Some(dead) => std::mem::take(&mut dead.trail),
            None => VecDeque::new(),
        };
        trail.reserve(RESERVED_SEGMENTS);
        trail
    }

    /// The centres of up to `count` different open cells, chosen at random, vacant ones first.
    fn starting_positions(&mut self, count: usize) -> Vec<Point> {
        let mut centres: Vec<Point> = self
            .cell_centres()
            .filter(|&centre| self.is_open_cell(centre))
            .collect();
        centres.shuffle(&mut self.rng);
        centres.sort_by_cached_key(|&centre| !self.is_vacant_cell(centre));
        centres.truncate(count);
        // In reading order, neighbours in memory are neighbours on the field and share cache lines.
        centres.sort_unstable_by_key(|centre| (centre.y, centre.x));
        centres
    }

    fn cell_centres(&self) -> impl Iterator<Item = Point> {
        (0..self.bodies.cell_count()).map(|index| self.bodies.centre(GridCell(index)))
    }

    /// The centre of a random cell that `is_suitable` accepts, if a few attempts find one.
    fn random_cell(&mut self, is_suitable: impl Fn(&World, Point) -> bool) -> Option<Point> {
        for _ in 0..MAX_CELL_ATTEMPTS {
            let index = self.rng.random_range(0..self.bodies.cell_count() as u32);
            let centre = self.bodies.centre(GridCell(index as usize));
            if is_suitable(self, centre) {
                return Some(centre);
            }
        }
        None
    }

    /// Whether the cell lies wholly inside the field and touches no rock.
    fn is_open_cell(&self, centre: Point) -> bool {
        self.field.is_open(centre, CELL_HALF_DIAGONAL)
    }

    /// Whether the cell is open, and has no snake in it or in a cell next to it.
    fn is_vacant_cell(&self, centre: Point) -> bool {
        let mut is_snake_near = false;
        let neighbourhood = Area::around(centre, CELL_SIZE);
        self.bodies
            .visit_near(neighbourhood, |_| is_snake_near = true);
        !is_snake_near && self.is_open_cell(centre)
    }

    /// Whether the cell is vacant, and well away from rocks and the boundary.
    fn is_safe_cell(&self, centre: Point) -> bool {
        self.field.is_open(centre, SAFE_HAZARD_DISTANCE) && self.is_vacant_cell(centre)
    }
}

/// Lays a new snake's body in a spiral behind its head, so that even a giant takes little space.
fn lay_coiled_body(snake: &mut Snake, bodies: &mut Grid<BodySegment>) {
    let width = 2 * snake.head.radius();
    let mut at = snake.head.at;
    let mut direction = snake.head.facing.turned(Angle::HALF_TURN);

    for segments_left in (0..snake.head.segments).rev() {
        snake.extend_tail(at.rounded(), bodies);
        at = at + direction.offset(SEGMENT_SPACING);

        // Bend around a disc that is large enough for the rest of the body, taking π as 3.
        let area_left = i64::from(segments_left) * i64::from(SEGMENT_SPACING) * i64::from(width);
        let bend_radius = (area_left / 3).isqrt() as i32 + width;
        direction = direction.turned(SEGMENT_SPACING * Angle::RADIAN / bend_radius);
    }
}
