//! Tests of the rules, one file for each subject, and the helpers that set up their scenes.

mod ball;
mod body_grid;
mod boss;
mod bumpers;
mod collisions;
mod fireflies;
mod food;
mod food_grid;
mod golden;
mod items;
mod motion;
mod npcs;
mod population;
mod prey;
mod reach;
mod restoring;
mod spawning;
mod teams;
mod twists;
mod venom;
mod walls;
mod ways;
mod world;

use super::world::spawn_fit::new_head;
use super::*;

const RIGHT: Angle = Angle(0);
const DOWN: Angle = Angle(Angle::QUARTER_TURN as u16);
const LEFT: Angle = Angle(Angle::HALF_TURN as u16);

/// A world with no snakes and no food.
fn empty_world(radius_units: u32) -> World {
    let rules = Rules {
        radius_units,
        population: 0,
        pellets: 0,
        items: 0,
        ..Rules::endless(1)
    };
    World::new(rules, 1, Tick(0), &[])
}

/// A straight wall of the usual width, between two places in units.
fn wall([from_x, from_y]: [i32; 2], [to_x, to_y]: [i32; 2]) -> Wall {
    Wall {
        from: Point::units(from_x, from_y),
        to: Point::units(to_x, to_y),
        bend: 0,
        radius: 20 * UNIT,
    }
}

/// The rules of a field of radius 2,000 with these walls, and with no snakes and no food.
fn walled_rules(walls: &[Wall]) -> Rules {
    Rules {
        walls: walls.to_vec(),
        ..empty_world(2000).rules
    }
}

/// Four walls around the centre, this far from it in units. The top one has a gate, if that has a width.
fn pen(half_side: i32, gate_width: i32) -> Vec<Wall> {
    let [near, far] = [-half_side, half_side];
    let post = if gate_width == 0 {
        0
    } else {
        gate_width / 2 + 20
    };
    vec![
        wall([near, near], [-post, near]),
        wall([post, near], [far, near]),
        wall([far, near], [far, far]),
        wall([far, far], [near, far]),
        wall([near, far], [near, near]),
    ]
}

fn world_of(rules: Rules, seed: u64) -> World {
    World::new(rules, seed, Tick(0), &[])
}

impl World {
    /// Adds a solid, straight snake that holds its heading, with its head at `at`.
    fn add_snake(&mut self, owner: Owner, at: Point, facing: Angle, segments: u16) -> SnakeId {
        let id = self.spawn(owner, new_head(at, facing, segments));
        let snake = &mut self.snakes[usize::from(id.slot)];
        snake.is_brain_driving = false;
        snake.inventory = Inventory::default();
        snake.head.effects = Effects::default();
        snake.head.facing = facing;
        snake.head.steer = Steer::cruising(facing);

        snake.trim_to(0, &mut self.bodies);
        let segment_at = |index| (at - facing.offset(index * SEGMENT_SPACING)).rounded();
        snake.lay_body((0..segments.into()).map(segment_at), &mut self.bodies);
        id
    }

    /// Adds such a snake for a new player. The first snake of a world belongs to `PlayerId(0)`.
    fn add_player(&mut self, at: Point, facing: Angle, segments: u16) -> SnakeId {
        let player = PlayerId(self.snakes.len() as u16);
        self.add_snake(Owner::Player(player), at, facing, segments)
    }

    fn add_rock(&mut self, rock: Rock) {
        self.rules.rocks.push(rock);
        self.field = Field::new(&self.rules);
    }

    fn add_pellet(&mut self, at: Point, value: u8) {
        let pellet = FoodKind::Pellet { value, hue: 0 };
        self.food.place(at, pellet, &self.field);
    }

    fn add_item(&mut self, at: Point, item: Item) {
        self.food.place(at, FoodKind::Item(item), &self.field);
    }

    /// Steps without orders, and returns the events of all those ticks.
    fn run(&mut self, ticks: i32) -> Vec<ArenaEvent> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.step(&[]);
            events.extend(self.events());
        }
        events
    }

    fn hold_steer(&mut self, id: SnakeId, steer: Steer) {
        let attack = false;
        self.apply_order(id, Order::Drive(Input { steer, attack }));
    }

    fn hold_attack(&mut self, id: SnakeId) {
        let steer = self.head(id).steer;
        let attack = true;
        self.apply_order(id, Order::Drive(Input { steer, attack }));
    }

    fn head(&self, id: SnakeId) -> Head {
        self.snake(id).expect("the snake is alive").head
    }

    pub(crate) fn set_score(&mut self, id: SnakeId, score: u32) {
        self.snake_in_mut(id.slot).score = score;
    }

    /// Spawns a player on a field that has room.
    pub(crate) fn spawn_player(&mut self, player: PlayerId) -> SnakeId {
        self.try_spawn_player(player).expect("the field has room")
    }

    /// The id of a player's snake, which is spawned first if the player has none.
    fn snake_or_respawn(&mut self, player: PlayerId) -> SnakeId {
        match self.snake_of(player) {
            Some(snake) => snake.id,
            None => self.spawn_player(player),
        }
    }

    fn all_food_in(&self, area: Area) -> Vec<Food> {
        let mut found = Vec::new();
        self.food_in(area, |food| found.push(*food));
        found
    }

    /// The value of all pellets on the field.
    fn pellet_value(&self) -> u32 {
        let mut sum = 0;
        for food in self.all_food_in(Area::around(Point::ZERO, self.field.radius)) {
            if let FoodKind::Pellet { value, .. } = food.kind {
                sum += u32::from(value);
            }
        }
        sum
    }

    /// Checks that the body grid and the totals agree with the snakes and the food themselves.
    pub(crate) fn assert_consistent(&self) {
        // The tail of a new giant can reach far beyond a small field.
        let everywhere = Area::around(Point::ZERO, 2 * MAX_RADIUS_UNITS as i32 * UNIT);

        let mut in_grid = Vec::new();
        self.segments_in(everywhere, |at, snake| in_grid.push((snake.id, at)));
        let mut in_trails = Vec::new();
        for snake in self.snakes() {
            in_trails.extend(snake.trail.iter().map(|&at| (snake.id, at)));
        }
        in_grid.sort_unstable();
        in_trails.sort_unstable();
        assert_eq!(in_grid, in_trails);

        let mut pellets = self.all_food_in(everywhere);
        pellets.retain(|food| matches!(food.kind, FoodKind::Pellet { .. }));
        let players = self.snakes().filter(|snake| snake.owner.is_player());
        let npcs = self.snakes().filter(|snake| !snake.owner.is_player());
        let counted = Totals {
            players: players.count() as u32,
            npcs: npcs.count() as u32,
            food: pellets.len() as u32,
            segments: in_trails.len() as u32,
        };
        assert_eq!(self.totals(), counted);
    }
}

/// Who died and of what: the part of [`ArenaEvent::Died`] that tests compare.
#[derive(Debug, PartialEq)]
struct Casualty {
    snake: SnakeId,
    cause: DeathCause,
}

fn deaths(events: &[ArenaEvent]) -> Vec<Casualty> {
    let mut deaths = Vec::new();
    for event in events {
        if let ArenaEvent::Died { snake, cause, .. } = *event {
            deaths.push(Casualty { snake, cause });
        }
    }
    deaths
}
