//! Adding snakes to the arena and removing them. [`super::spawn_search`] chooses where a new one
//! appears.

use super::spawn_fit::{coiled_body, first_segments};
use crate::arena::snakes::clearing::Clearing;
use crate::arena::snakes::tuning::mass_of;
use crate::arena::{
    Brain, Effect, Head, Inventory, Owner, PlayerId, Point, RunStats, Snake, SnakeId, Temper,
    Tempers, World,
};
use rand::RngExt;
use std::collections::VecDeque;

/// Most snakes never outgrow this many segments, and so never allocate after they spawn.
const RESERVED_SEGMENTS: usize = 256;
const MIN_LAID_SEGMENTS: usize = 3;

/// A player who is to get a snake.
#[derive(Clone, Copy)]
pub struct Entrant {
    pub player: PlayerId,
    /// Where they should start, if the round says.
    pub start: Option<Point>,
}

impl From<PlayerId> for Entrant {
    fn from(player: PlayerId) -> Entrant {
        Entrant {
            player,
            start: None,
        }
    }
}

impl World {
    /// Spawns the snakes of a new round, as far as there is room.
    pub(super) fn populate(&mut self, entrants: &[Entrant]) {
        self.spawn_boss();
        // Players before NPCs, so that in a tight arena it is they who get the space.
        for &entrant in entrants {
            if self.try_spawn_player(entrant).is_none() {
                break;
            }
        }
        self.spawn_escort();

        let mut cells = self.starting_cells(self.missing_npcs());
        for cell in cells.assigned {
            let segments = self.random_npc_segments();
            if let Some(head) = self.find_starting_npc_head(segments, cell, &mut cells.spare) {
                self.spawn_npc(head);
            }
        }
        // Among walls, there may have been fewer open cells than NPCs.
        if !self.field.terrain.is_empty() {
            self.spawn_missing_npcs();
        }
    }

    /// Spawns a player near their start point, or in a cell with no snake in or next to it, or else
    /// in the clearest spot. Returns `None` if every spot is in a rock, on a new snake, or leaves
    /// no time to turn.
    pub fn try_spawn_player(&mut self, entrant: impl Into<Entrant>) -> Option<SnakeId> {
        let Entrant { player, start } = entrant.into();
        self.try_spawn_contender(Owner::Player(player), start)
    }

    /// Spawns a player or a challenger, as [`World::try_spawn_player`] says.
    pub fn try_spawn_contender(&mut self, owner: Owner, start: Option<Point>) -> Option<SnakeId> {
        let near_start = match &self.field.course {
            Some(course) => self.find_racer_head(course),
            None => start.and_then(|start| self.find_head_near(start)),
        };
        let head = near_start.or_else(|| self.find_player_head())?;
        Some(self.spawn(owner, head))
    }

    /// Whether a player could spawn near this start point, or on it if it is that of a race.
    pub fn has_room_near(&self, start: Point) -> bool {
        if let Some(course) = self
            .field
            .course
            .as_ref()
            .filter(|course| course.start() == start)
        {
            return self.find_racer_head(course).is_some();
        }
        self.find_head_near(start).is_some()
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
        if self.rules.respawn {
            self.spawn_missing_npcs();
        }
    }

    /// Gives up at the first for which no place is found.
    fn spawn_missing_npcs(&mut self) {
        while self.missing_npcs() > 0 {
            let segments = self.random_npc_segments();
            let Some(head) = self.find_npc_head(segments) else {
                return;
            };
            self.spawn_npc(head);
        }
    }

    /// How many NPCs the arena lacks.
    fn missing_npcs(&self) -> usize {
        if self.rules.prize.is_some() {
            return 0;
        }

        let wanted_snakes = match self.rules.npcs {
            Some(npcs) => usize::from(npcs) + self.player_slots.len(),
            // In a race, one place is kept for a player even while they are all out.
            None if self.field.course.is_some() && self.player_slots.is_empty() => {
                usize::from(self.rules.population).saturating_sub(1)
            }
            None => self.rules.population.into(),
        };
        wanted_snakes.saturating_sub(self.living_count())
    }

    fn spawn_npc(&mut self, head: Head) {
        let temper = self.random_temper();
        let name = self.npc_names.pick(&mut self.rng);
        self.spawn(Owner::Npc(name, temper), head);
    }

    fn random_npc_segments(&mut self) -> u16 {
        let [min_segments, max_segments] = self.rules.npc_segments;
        self.rng.random_range(min_segments..=max_segments)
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

    /// Adds a snake with this head, in the slot of a dead snake if there is one.
    pub(in crate::arena) fn spawn(&mut self, owner: Owner, head: Head) -> SnakeId {
        let segments = head.segments;
        let id = self.allocate_id();
        let mut snake = Snake {
            id,
            owner,
            team: owner.npc_team(),
            head,
            trail: self.empty_trail(id.slot),
            score: mass_of(segments).saturating_sub(mass_of(self.rules.start_segments)),
            kills: 0,
            born: self.now,
            inventory: Inventory::default(),
            alive: true,
            mass: mass_of(segments),
            brain: Brain::for_owner(owner, self.rules.difficulty),
            is_brain_driving: !owner.is_player(),
            attack: false,
            clearing: Clearing::default(),
        };
        snake.start_effect(Effect::Newborn, self.now);
        if owner.is_contender() {
            // The start of a race may be so near a wall that the rest has to unroll.
            let open =
                first_segments(&head).take_while(|&at| self.field.is_open(at, head.radius()));
            let body = first_segments(&head).take(open.count().max(MIN_LAID_SEGMENTS));
            snake.lay_body(body, &mut self.bodies);
        } else {
            snake.lay_body(coiled_body(&head), &mut self.bodies);
        }
        self.max_snake_radius = self.max_snake_radius.max(head.radius());
        self.npc_names.note_spawn(owner);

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
        self.npc_names.note_despawn(snake.owner);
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

    /// A trail for a new snake. It takes over the storage of the dead snake in `slot`, if any.
    fn empty_trail(&mut self, slot: u16) -> VecDeque<Point> {
        let mut trail = match self.snakes.get_mut(usize::from(slot)) {
            Some(dead) => std::mem::take(&mut dead.trail),
            None => VecDeque::new(),
        };
        trail.reserve(RESERVED_SEGMENTS);
        trail
    }
}
