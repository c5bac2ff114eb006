//! Who is in the arena, and where newcomers appear.

use super::grid::{CELL_SIZE, GridCell};
use super::snake::BodySegment;
use super::tuning::mass_of;
use super::{
    Angle, Area, Brain, Effect, Head, Inventory, Owner, PlayerId, Point, RunStats, SEGMENT_SPACING,
    START_SEGMENTS, SizeStats, Snake, SnakeId, Steer, Temper, Tempers, World,
};
use rand::RngExt;
use rand::seq::SliceRandom;

/// From a cell's centre to its corners.
const CELL_REACH: i32 = CELL_SIZE * 71 / 100;
/// Most snakes never outgrow this many segments, and so never allocate.
const USUAL_LONGEST: usize = 128;
const RANDOM_TRIES: usize = 24;

impl World {
    pub(super) fn populate(&mut self, players: &[PlayerId]) {
        self.spawn_boss();
        // Players first, so that in a tight arena it is they who get the room.
        for &player in players {
            self.spawn_player(player);
        }
        let mut cells: Vec<Point> = self
            .cell_centres()
            .filter(|&centre| self.is_open_ground(centre))
            .collect();
        cells.shuffle(&mut self.rng);
        cells.sort_by_cached_key(|&centre| !self.is_clear(centre));
        let npcs = usize::from(self.rules.population).saturating_sub(self.living_count());
        cells.truncate(npcs);
        // In reading order, neighbours in memory are neighbours on the field and share cache lines.
        cells.sort_unstable_by_key(|centre| (centre.y, centre.x));
        for centre in cells {
            self.spawn_npc(centre);
        }
    }

    /// Puts a player in a cell with no snake in or next to it, or at the centre if there is none.
    pub fn spawn_player(&mut self, player: PlayerId) -> SnakeId {
        let place = self
            .random_clear_cell()
            .or_else(|| self.cell_centres().find(|&centre| self.is_clear(centre)));
        let id = self.spawn(
            Owner::Player(player),
            place.unwrap_or(Point::ZERO),
            START_SEGMENTS,
        );
        self.player_slots.push(id.slot);
        id
    }

    /// Ends a life that nothing killed.
    pub fn remove(&mut self, id: SnakeId) -> Option<RunStats> {
        let life = self.snake(id)?.run_stats(self.now);
        self.despawn(id.slot);
        Some(life)
    }

    pub(super) fn hold_population(&mut self) {
        while self.rules.respawn
            && self.living_count() < self.rules.population.into()
            && let Some(place) = self
                .random_clear_cell()
                .or_else(|| self.random_cell(World::is_open_ground))
        {
            self.spawn_npc(place);
        }
    }

    fn spawn_npc(&mut self, at: Point) {
        let Tempers {
            grazers,
            scavengers,
            hunters,
        } = self.rules.tempers;
        let temper = match self
            .rng
            .random_range(0..(grazers + scavengers + hunters).max(1))
        {
            roll if roll < hunters => Temper::Hunter,
            roll if roll < hunters + scavengers => Temper::Scavenger,
            _ => Temper::Grazer,
        };
        let [least, most] = self.rules.npc_segments;
        let (name, segments) = (self.rng.random(), self.rng.random_range(least..=most));
        self.spawn(Owner::Npc(name, temper), at, segments);
    }

    pub(super) fn spawn(&mut self, who: Owner, at: Point, segments: u16) -> SnakeId {
        let slot = self.free_slots.pop().unwrap_or(self.snakes.len() as u16);
        let earlier = self.snakes.get_mut(usize::from(slot));
        let (life, trail) = earlier
            .map(|dead| {
                (
                    dead.id.generation.wrapping_add(1),
                    std::mem::take(&mut dead.trail),
                )
            })
            .unwrap_or_default();
        let facing = (Point::ZERO - at).angle().turned(
            self.rng
                .random_range(-Angle::degrees(40)..Angle::degrees(40)),
        );
        let steer = Steer {
            heading: facing.into(),
            boost: false,
        };
        let mut snake = Snake {
            id: SnakeId {
                slot,
                generation: life,
            },
            owner: who,
            head: Head {
                at,
                facing,
                speed: SizeStats::of(segments).cruise_speed,
                segments,
                steer,
                ..Head::default()
            },
            trail,
            score: mass_of(segments).saturating_sub(mass_of(START_SEGMENTS)),
            kills: 0,
            born: self.now,
            inventory: Inventory::default(),
            alive: true,
            mass: mass_of(segments),
            brain: Brain::for_owner(who, self.rules.difficulty),
            is_brain_driving: who.player().is_none(),
            attack: false,
        };
        snake.trail.reserve(USUAL_LONGEST);
        snake.start_effect(Effect::Newborn, self.now);
        for at in coil(&snake.head) {
            snake.trail.push_back(at);
            self.bodies.insert(BodySegment { at, slot });
        }
        match self.snakes.get_mut(usize::from(slot)) {
            Some(place) => *place = snake,
            None => self.snakes.push(snake),
        }
        SnakeId {
            slot,
            generation: life,
        }
    }

    fn cell_centres(&self) -> impl Iterator<Item = Point> {
        (0..self.bodies.cell_count()).map(|cell| self.bodies.centre(GridCell(cell)))
    }

    /// Also clear of the boundary and of rocks, so that there is time to take the controls.
    fn random_clear_cell(&mut self) -> Option<Point> {
        self.random_cell(|world, centre| {
            world.field.hazard(centre, 3 * CELL_SIZE / 2).is_none() && world.is_clear(centre)
        })
    }

    fn random_cell(&mut self, suits: impl Fn(&World, Point) -> bool) -> Option<Point> {
        (0..RANDOM_TRIES).find_map(|_| {
            let cell = self.rng.random_range(0..self.bodies.cell_count() as u32);
            Some(self.bodies.centre(GridCell(cell as usize))).filter(|&centre| suits(self, centre))
        })
    }

    fn is_open_ground(&self, centre: Point) -> bool {
        self.field.hazard(centre, CELL_REACH).is_none()
    }

    fn is_clear(&self, centre: Point) -> bool {
        let mut clear = self.is_open_ground(centre);
        self.bodies
            .visit_near(Area::around(centre, CELL_SIZE), |_| clear = false);
        clear
    }
}

/// A new snake lies in a spiral behind its head, so that even a giant takes little room.
fn coil(head: &Head) -> impl Iterator<Item = Point> + use<> {
    let width = 2 * head.radius();
    let (mut at, mut backward) = (head.at, head.facing.turned(Angle::TURN / 2));
    (0..head.segments).rev().map(move |left| {
        let area = i64::from(left) * i64::from(SEGMENT_SPACING) * i64::from(width);
        let bend_radius = (area / 3).isqrt() as i32 + width;
        let segment = at.rounded();
        at = at + backward.offset(SEGMENT_SPACING);
        backward = backward.turned(SEGMENT_SPACING * Angle::RADIAN / bend_radius);
        segment
    })
}
