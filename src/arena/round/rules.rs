//! The settings of a round, as a stage gives them. They do not change while it is played.

use crate::arena::{
    Goal, GoalRequirement, Item, MAX_PREY, Pace, Places, Point, PrizeKind, Rock, START_SEGMENTS,
    TeamStarts, Twists, UNIT, Wall,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The most snakes that an arena holds.
pub const MAX_POPULATION: u16 = 20_000;
/// The most NPCs in a round that has a prize.
pub const MAX_CHALLENGERS: u16 = 128;
/// The radius of the largest field, in units.
pub const MAX_RADIUS_UNITS: u32 = 120_000;
const MIN_RADIUS_UNITS: u32 = 700;
/// Venom would fly through a thinner wall between two ticks.
pub const MIN_WALL_WIDTH_UNITS: i32 = 20;
/// The default field has this radius times the square root of its population, so that each snake
/// has the same area in an arena of any size.
const ONE_SNAKE_RADIUS_UNITS: u64 = 670;
const PELLETS_PER_SNAKE: u32 = 80;
const SNAKES_PER_ITEM: u32 = 2;
/// The most pellets, and the most items, that resizing a field can lead to.
const MAX_FOOD_COUNT: u32 = PELLETS_PER_SNAKE * MAX_POPULATION as u32;

/// Everything that a stage and a host decide about a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The field's radius at the start, in units.
    pub radius_units: u32,
    /// The number of snakes: players plus NPCs.
    pub population: u16,
    /// A number of NPCs that holds however many players there are, in place of `population`.
    pub npcs: Option<u16>,
    pub tempers: Tempers,
    /// The least and the most segments that an NPC starts with.
    pub npc_segments: [u16; 2],
    /// Whether the dead, NPCs and players alike, come back.
    pub respawn: bool,
    /// The number of pellets that the field is topped up to.
    pub pellets: u32,
    /// Whether each empty cell gets pellets once a minute, even beyond the number in `pellets`.
    pub refill: bool,
    /// The number of items that the field is topped up to.
    pub items: u32,
    /// The kinds of item that appear, each as likely as another.
    pub item_kinds: Vec<Item>,
    /// The number of motes that the field is topped up to.
    pub prey: u16,
    /// Whether snakes can spit venom.
    pub venom: bool,
    pub rocks: Vec<Rock>,
    pub walls: Vec<Wall>,
    pub starts: TeamStarts,
    pub places: Places,
    pub shrink: Option<Shrink>,
    pub boss: Option<BossRules>,
    /// What clears the stage. A host's mode may drop it, and end the round in its own way.
    pub goal: Option<Goal>,
    /// With one, the NPCs are challengers, which the match puts in and the world does not replace.
    pub prize: Option<PrizeKind>,
    /// The length of the round, in seconds.
    pub time_limit_seconds: Option<u16>,
    pub difficulty: Difficulty,
    /// A stage's own twist, if it has one. [`Rules::apply_twists`] adds a host's, and carries them out.
    pub twists: Twists,
    /// The length of a player's new snake.
    pub start_segments: u16,
    pub pace: Pace,
    /// Whether each snake sees only by its own light.
    pub is_dark: bool,
    /// Whether sliding along another's body speeds a snake up.
    pub grazing: bool,
    /// Whether all snakes turn into ghosts together, every few seconds.
    pub blinking: bool,
    /// Whether snakes pass through each other.
    pub is_harmless: bool,
}

impl Rules {
    /// An arena with no goal, and the default size, food and tempers for its population.
    pub fn endless(population: u16) -> Rules {
        Rules {
            radius_units: default_radius_units(population),
            population,
            npcs: None,
            tempers: Tempers {
                grazers: 5,
                scavengers: 3,
                hunters: 2,
            },
            npc_segments: [10, 40],
            respawn: true,
            pellets: PELLETS_PER_SNAKE * u32::from(population),
            refill: true,
            items: u32::from(population).div_ceil(SNAKES_PER_ITEM),
            item_kinds: Item::VARIANTS.to_vec(),
            prey: 0,
            venom: true,
            rocks: Vec::new(),
            walls: Vec::new(),
            starts: TeamStarts::default(),
            places: Places::default(),
            shrink: None,
            boss: None,
            goal: None,
            prize: None,
            time_limit_seconds: None,
            difficulty: Difficulty::Normal,
            twists: Twists::default(),
            start_segments: START_SEGMENTS,
            pace: Pace::Usual,
            is_dark: false,
            grazing: false,
            blinking: false,
            is_harmless: false,
        }
    }

    /// Where the round's race ends, if it is one.
    pub fn finish(&self) -> Option<Point> {
        match self.goal?.requirement()? {
            GoalRequirement::Finish => self.places.finish,
            GoalRequirement::NoRespawn | GoalRequirement::Boss => None,
        }
    }

    /// Changes the radius, keeping the layout of all that is placed, and the density of food.
    pub fn resize(&mut self, radius_units: u32) {
        let old = i64::from(self.radius_units);
        let new = i64::from(radius_units.clamp(MIN_RADIUS_UNITS, MAX_RADIUS_UNITS));

        let scale = |length: &mut i32| *length = (i64::from(*length) * new / old) as i32;
        for rock in &mut self.rocks {
            scale(&mut rock.at.x);
            scale(&mut rock.at.y);
            scale(&mut rock.radius);
        }
        for wall in &mut self.walls {
            for end in [&mut wall.from, &mut wall.to] {
                scale(&mut end.x);
                scale(&mut end.y);
            }
            scale(&mut wall.bend);
            scale(&mut wall.radius);
            wall.radius = wall.radius.max(MIN_WALL_WIDTH_UNITS * UNIT / 2);
        }
        for point in self.starts.points_mut().chain(self.places.points_mut()) {
            scale(&mut point.x);
            scale(&mut point.y);
        }
        for count in [&mut self.pellets, &mut self.items] {
            let scaled = i64::from(*count) * new * new / (old * old);
            *count = scaled.min(MAX_FOOD_COUNT.into()) as u32;
        }
        if self.prey > 0 {
            let scaled = i64::from(self.prey) * new * new / (old * old);
            self.prey = scaled.clamp(1, MAX_PREY.into()) as u16;
        }
        self.radius_units = new as u32;
    }
}

/// The radius of a field with the default area for each of `population` snakes.
pub fn default_radius_units(population: u16) -> u32 {
    let radius = (ONE_SNAKE_RADIUS_UNITS.pow(2) * u64::from(population)).isqrt();
    (radius as u32).max(MIN_RADIUS_UNITS)
}

/// How an NPC behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temper {
    /// Eats what lies nearby, and flees from other heads.
    Grazer,
    /// Races to the remains of dead snakes.
    Scavenger,
    /// Chases other snakes, players above all.
    Hunter,
}

/// The relative odds of each temper for a new NPC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tempers {
    pub grazers: u16,
    pub scavengers: u16,
    pub hunters: u16,
}

/// The schedule of a field that shrinks at a steady rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shrink {
    /// The final radius, in units.
    pub to_units: u32,
    /// How many seconds into the round it starts.
    pub after_seconds: u16,
    /// How long it takes.
    pub seconds: u16,
}

/// The settings of a stage's boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BossRules {
    /// Its length at the start.
    pub segments: u16,
    /// How often it must charge into a player to die.
    pub lives: u16,
    /// The number of NPCs that guard it.
    pub escort: u16,
}

/// How well NPCs see and aim. The rules of play are the same at every level.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
