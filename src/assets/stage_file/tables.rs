//! The tables of a stage file, with the limits of each value on its own.

use super::limits;
use super::limits::{
    MAX_BOSS_LIVES, MAX_ESCORTS, MAX_ITEMS, MAX_PELLETS, MAX_RADIUS, MAX_ROCK_RADIUS, MAX_SCORE,
    MAX_SECONDS, MAX_SNAKE_SEGMENTS, MAX_TEMPER_ODDS, MAX_WALL_WIDTH, MIN_RADIUS, MIN_ROCK_RADIUS,
    MIN_SNAKE_SEGMENTS, MIN_WALL_WIDTH, NEWEST_VERSION,
};
use crate::arena::{Goal, Item, MAX_POPULATION, MAX_PREY, Twist};
use crate::assets::{LessonGoal, LocalizedText, Motif};
use crate::draw::Color;
use crate::typed::{self, Misfit, Rounded, Seconds, Within};
use serde::{Deserialize, Deserializer};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

type BoundedSeconds = Seconds<1, MAX_SECONDS>;
type BoundedSegments = Within<MIN_SNAKE_SEGMENTS, MAX_SNAKE_SEGMENTS>;
type BoundedCoordinate = Rounded<{ -MAX_RADIUS }, MAX_RADIUS>;
type BoundedScore = Within<1, MAX_SCORE>;

/// The top level of a stage file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageFile {
    /// Required and checked, and of no further use.
    #[serde(rename = "version")]
    _version: Within<1, NEWEST_VERSION>,
    pub name: LocalizedText,
    pub about: Option<LocalizedText>,
    pub ending: Option<LocalizedText>,
    pub twist: Option<Twist>,
    pub snakes: SnakesTable,
    #[serde(default)]
    pub field: FieldTable,
    #[serde(default)]
    pub food: FoodTable,
    #[serde(default)]
    pub starts: StartsTable,
    #[serde(default)]
    pub places: PlacesTable,
    pub goal: Option<GoalTable>,
    pub boss: Option<BossTable>,
    #[serde(default)]
    pub palette: PaletteTable,
    #[serde(default)]
    pub lessons: Vec<LessonTable>,
}

/// `[snakes]`: how many there are, and what they may do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SnakesTable {
    pub population: Within<1, { MAX_POPULATION as i32 }>,
    pub tempers: Option<TemperTable>,
    /// The least and the most segments that an NPC spawns with.
    pub segments: Option<[BoundedSegments; 2]>,
    pub respawn: Option<bool>,
    pub venom: Option<bool>,
}

/// `snakes.tempers`: the relative weight of each kind of NPC.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct TemperTable {
    pub grazers: Within<0, MAX_TEMPER_ODDS>,
    pub scavengers: Within<0, MAX_TEMPER_ODDS>,
    pub hunters: Within<0, MAX_TEMPER_ODDS>,
}

/// `[field]`: its size and its obstacles.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct FieldTable {
    pub radius: Option<Rounded<MIN_RADIUS, MAX_RADIUS>>,
    pub rocks: Vec<RockTable>,
    pub walls: Vec<WallTable>,
    pub shrink: Option<ShrinkTable>,
}

/// One of `field.rocks`, placed from the field's centre.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RockTable {
    pub x: BoundedCoordinate,
    pub y: BoundedCoordinate,
    pub radius: Rounded<MIN_ROCK_RADIUS, MAX_ROCK_RADIUS>,
}

/// One of `field.walls`. An end, like any point, may also be a list of its x and its y.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WallTable {
    pub from: PointTable,
    pub to: PointTable,
    pub bend: Option<Rounded<{ -2 * MAX_RADIUS }, { 2 * MAX_RADIUS }>>,
    pub width: Option<Rounded<MIN_WALL_WIDTH, MAX_WALL_WIDTH>>,
}

/// `[starts]`: for each number of teams, a point for every team.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartsTable {
    pub two: Option<Vec<PointTable>>,
    pub three: Option<Vec<PointTable>>,
    pub four: Option<Vec<PointTable>>,
}

/// `[places]`: what is to be in a particular place.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PlacesTable {
    pub start: Option<PointTable>,
    pub finish: Option<PointTable>,
    pub food: Vec<PlacedFoodTable>,
    pub lanterns: Vec<PointTable>,
    pub goals: Option<Vec<PointTable>>,
}

/// One of `places.food`: an item, or else a pellet.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacedFoodTable {
    pub x: BoundedCoordinate,
    pub y: BoundedCoordinate,
    pub item: Option<Item>,
}

/// A place, from the field's centre.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointTable {
    pub x: BoundedCoordinate,
    pub y: BoundedCoordinate,
}

/// `field.shrink`: the field waits for `after` seconds, then takes `seconds` to reach radius `to`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShrinkTable {
    pub to: Rounded<0, MAX_RADIUS>,
    #[serde(default)]
    pub after: Seconds<0, MAX_SECONDS>,
    pub seconds: BoundedSeconds,
}

/// `[food]`: how many pellets, items and prey are on the field.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoodTable {
    pub pellets: Option<Within<0, MAX_PELLETS>>,
    /// Whether empty cells get pellets once a minute.
    pub refill: Option<bool>,
    pub items: Option<Within<0, MAX_ITEMS>>,
    pub item_kinds: Option<Vec<Item>>,
    pub prey: Option<Within<0, { MAX_PREY as i32 }>>,
}

/// `[goal]`: what clears the stage, and what earns more stars.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalTable {
    pub kind: GoalKind,
    /// A length, a count, a score or a time, so it is read once `kind` is known.
    pub target: Option<String>,
    pub time_limit: Option<BoundedSeconds>,
    pub par_seconds: Option<[BoundedSeconds; 2]>,
    pub par_score: Option<[BoundedScore; 2]>,
}

/// `goal.kind`: a [`Goal`] without its target.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GoalKind {
    Length,
    Kills,
    Score,
    Survive,
    LastAlive,
    Lead,
    Boss,
    Reach,
}

impl GoalKind {
    pub fn of(goal: Goal) -> GoalKind {
        match goal {
            Goal::Length(_) => GoalKind::Length,
            Goal::Kills(_) => GoalKind::Kills,
            Goal::Score(_) => GoalKind::Score,
            Goal::Survive(_) => GoalKind::Survive,
            Goal::LastAlive => GoalKind::LastAlive,
            Goal::Lead(_) => GoalKind::Lead,
            Goal::Boss => GoalKind::Boss,
            Goal::Reach => GoalKind::Reach,
        }
    }

    /// What `goal.target` may be. `None` if this kind takes no target.
    pub fn targets(self) -> Option<RangeInclusive<i32>> {
        match self {
            GoalKind::Length => Some(limits::LENGTH_TARGETS),
            GoalKind::Kills => Some(limits::KILL_TARGETS),
            GoalKind::Score => Some(limits::SCORE_TARGETS),
            GoalKind::Survive | GoalKind::Lead => Some(limits::SECONDS_TARGETS),
            GoalKind::LastAlive | GoalKind::Boss | GoalKind::Reach => None,
        }
    }

    /// Whether its target is a number of seconds.
    pub fn is_timed(self) -> bool {
        matches!(self, GoalKind::Survive | GoalKind::Lead)
    }

    /// The goal of this kind, with a target that is among [`Self::targets`].
    pub fn with_target(self, target: i32) -> Goal {
        match self {
            GoalKind::Length => Goal::Length(target as u16),
            GoalKind::Kills => Goal::Kills(target as u16),
            GoalKind::Score => Goal::Score(target as u32),
            GoalKind::Survive => Goal::Survive(target as u16),
            GoalKind::LastAlive => Goal::LastAlive,
            GoalKind::Lead => Goal::Lead(target as u16),
            GoalKind::Boss => Goal::Boss,
            GoalKind::Reach => Goal::Reach,
        }
    }
}

/// `[boss]`: the giant snake, and how many small ones escort it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossTable {
    pub segments: BoundedSegments,
    pub lives: Within<1, MAX_BOSS_LIVES>,
    #[serde(default)]
    pub escort: Within<0, MAX_ESCORTS>,
}

/// `[palette]`: whatever differs from the default palette.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaletteTable {
    pub ground: Option<HexColor>,
    pub ink: Option<HexColor>,
    pub light: Option<HexColor>,
    pub motif: Option<Motif>,
}

/// One of `[[lessons]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonTable {
    pub until: LessonGoal,
    pub text: LocalizedText,
}

/// A colour in hexadecimal digits.
#[derive(Clone, Copy)]
pub struct HexColor(pub Color);

impl<'de> Deserialize<'de> for HexColor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<HexColor, D::Error> {
        typed::read_text(deserializer, Misfit::Color, |text| {
            Color::from_css(typed::fold(text).trim_start_matches("0x")).map(HexColor)
        })
    }
}
