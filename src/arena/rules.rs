//! What a stage decides, and how a host's options change it.

use super::{Goal, Item, Point, Rock};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub const MAX_POPULATION: u16 = 20_000;
/// In units.
pub const MAX_RADIUS: u32 = 120_000;
const MIN_RADIUS: u32 = 700;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// In units.
    pub radius: u32,
    /// Players plus NPCs.
    pub population: u16,
    pub tempers: Tempers,
    /// The least and the most segments that an NPC starts with.
    pub npc_segments: [u16; 2],
    /// Whether the dead, NPCs and players alike, come back.
    pub respawn: bool,
    pub pellets: u32,
    pub items: u32,
    pub item_kinds: Vec<Item>,
    pub venom: bool,
    pub rocks: Vec<Rock>,
    pub shrink: Option<Shrink>,
    pub boss: Option<BossRules>,
    pub goal: Option<Goal>,
    /// In seconds.
    pub time_limit: Option<u16>,
    pub difficulty: Difficulty,
}

impl Rules {
    /// An endless arena with the usual room, food, items and tempers for its population.
    pub fn endless(population: u16) -> Rules {
        let snakes = u32::from(population);
        Rules {
            radius: ((670 * 670 * u64::from(snakes)).isqrt() as u32).max(MIN_RADIUS),
            population,
            tempers: Tempers {
                grazers: 5,
                scavengers: 3,
                hunters: 2,
            },
            npc_segments: [10, 40],
            respawn: true,
            pellets: 80 * snakes,
            items: snakes.div_ceil(2),
            item_kinds: Item::VARIANTS.to_vec(),
            venom: true,
            rocks: Vec::new(),
            shrink: None,
            boss: None,
            goal: None,
            time_limit: None,
            difficulty: Difficulty::Normal,
        }
    }

    pub fn with(mut self, options: &HostOptions) -> Rules {
        self.difficulty = options.difficulty;
        if let Some(snakes) = options.snakes {
            let snakes = snakes.clamp(1, MAX_POPULATION);
            self.resize(Rules::endless(snakes).radius);
            self.population = snakes;
        }
        self.resize(self.radius * options.size.percent() / 100);
        if options.classic {
            (self.venom, self.items) = (false, 0);
        }
        let seconds = options.round_seconds.max(1);
        match options.mode {
            Mode::Stage => {}
            Mode::Timed => {
                (self.goal, self.time_limit) = (Some(Goal::HighestScore), Some(seconds));
                (self.respawn, self.shrink) = (true, None);
            }
            Mode::LastStanding => {
                (self.goal, self.time_limit, self.respawn) = (Some(Goal::LastAlive), None, false);
                self.shrink = Some(Shrink {
                    to: 0,
                    after: seconds / 8,
                    seconds,
                });
            }
        }
        self
    }

    /// Changes the radius, and keeps the look of the field and how thickly food lies on it.
    fn resize(&mut self, radius: u32) {
        let (old, new) = (
            i64::from(self.radius),
            i64::from(radius.clamp(MIN_RADIUS, MAX_RADIUS)),
        );
        let by_length = |length: i32| (i64::from(length) * new / old) as i32;
        let by_area = |count: u32| {
            (i64::from(count) * new * new / (old * old)).min(80 * i64::from(MAX_POPULATION)) as u32
        };
        for rock in &mut self.rocks {
            *rock = Rock {
                at: Point {
                    x: by_length(rock.at.x),
                    y: by_length(rock.at.y),
                },
                radius: by_length(rock.radius),
            };
        }
        (self.pellets, self.items, self.radius) =
            (by_area(self.pellets), by_area(self.items), new as u32);
    }
}

/// The odds of each temper for a new NPC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tempers {
    pub grazers: u16,
    pub scavengers: u16,
    pub hunters: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temper {
    Grazer,
    Scavenger,
    Hunter,
}

/// `after` seconds in, the radius starts to fall, and reaches `to` units `seconds` later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shrink {
    pub to: u32,
    pub after: u16,
    pub seconds: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BossRules {
    pub segments: u16,
    /// How often its head must charge into a player.
    pub lives: u16,
    pub escort: u16,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// The stage's own goal, if it has one
    #[default]
    Stage,
    /// The highest score when time runs out wins
    Timed,
    /// The field shrinks and nobody respawns
    LastStanding,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ArenaSize {
    Tight,
    #[default]
    Normal,
    Roomy,
}

impl ArenaSize {
    fn percent(self) -> u32 {
        match self {
            ArenaSize::Tight => 70,
            ArenaSize::Normal => 100,
            ArenaSize::Roomy => 125,
        }
    }
}

/// What a host may choose on top of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostOptions {
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub round_seconds: u16,
    pub size: ArenaSize,
    pub snakes: Option<u16>,
    /// No venom and no items.
    pub classic: bool,
}

impl Default for HostOptions {
    fn default() -> HostOptions {
        HostOptions {
            difficulty: Difficulty::Normal,
            mode: Mode::Stage,
            round_seconds: 180,
            size: ArenaSize::Normal,
            snakes: None,
            classic: false,
        }
    }
}
