//! The tables of a stage file, with the limits of each value on its own.
//!
//! A value is [`Spanned`] where validation may have to point at its line. Serde's errors name a
//! table by its type, or by `expecting` where that is given.

use crate::arena::{Item, MAX_POPULATION, MAX_RADIUS_UNITS, MAX_SEGMENTS};
use crate::assets::{LessonGoal, LocalizedText, Motif};
use crate::draw::Color;
use crate::typed::{self, Keyword, Within};
use serde::Deserialize;
use toml::Spanned;

const FORMAT_VERSION: i32 = 1;
/// The longest time that a stage may name: ten hours.
pub const MAX_SECONDS: i32 = 36_000;
const MAX_LENGTH_UNITS: i32 = MAX_RADIUS_UNITS as i32;

type BoundedSeconds = Within<1, MAX_SECONDS>;
type BoundedSegments = Within<7, { MAX_SEGMENTS as i32 }>;
type BoundedCoordinate = Within<{ -MAX_LENGTH_UNITS }, MAX_LENGTH_UNITS>;
type BoundedScore = Within<1, 10_000_000>;

/// The top level of a stage file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageFile {
    #[serde(rename = "version")]
    _version: Within<FORMAT_VERSION, FORMAT_VERSION>,
    pub name: Spanned<LocalizedText>,
    pub about: Option<LocalizedText>,
    pub ending: Option<LocalizedText>,
    pub snakes: SnakesTable,
    #[serde(default)]
    pub field: FieldTable,
    #[serde(default)]
    pub food: FoodTable,
    pub goal: Option<Spanned<GoalTable>>,
    pub boss: Option<BossTable>,
    #[serde(default)]
    pub palette: PaletteTable,
    #[serde(default)]
    pub lessons: Vec<Spanned<LessonTable>>,
}

/// `[snakes]`: how many there are, and what they may do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Snakes")]
pub struct SnakesTable {
    pub population: Spanned<Within<1, { MAX_POPULATION as i32 }>>,
    pub tempers: Option<Spanned<TemperTable>>,
    /// The least and the most segments that an NPC spawns with.
    pub segments: Option<Spanned<[BoundedSegments; 2]>>,
    pub respawn: Option<bool>,
    pub venom: Option<bool>,
}

/// `snakes.tempers`: the relative weight of each kind of NPC.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct TemperTable {
    pub grazers: Within<0, 1000>,
    pub scavengers: Within<0, 1000>,
    pub hunters: Within<0, 1000>,
}

/// `[field]`: its size and its obstacles.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "struct Field")]
pub struct FieldTable {
    pub radius: Option<Within<700, MAX_LENGTH_UNITS>>,
    pub rocks: Vec<Spanned<RockTable>>,
    pub shrink: Option<Spanned<ShrinkTable>>,
}

/// One of `field.rocks`, placed from the field's centre.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RockTable {
    pub x: BoundedCoordinate,
    pub y: BoundedCoordinate,
    pub radius: Within<20, 600>,
}

/// `field.shrink`: the field waits for `after` seconds, then takes `seconds` to reach radius `to`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShrinkTable {
    pub to: Within<0, MAX_LENGTH_UNITS>,
    #[serde(default)]
    pub after: Within<0, MAX_SECONDS>,
    pub seconds: BoundedSeconds,
}

/// `[food]`: how many pellets and items lie on the field.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Food")]
pub struct FoodTable {
    pub pellets: Option<Spanned<Within<0, 1_600_000>>>,
    /// Whether empty cells get pellets once a minute.
    pub refill: Option<bool>,
    pub items: Option<Spanned<Within<0, 20_000>>>,
    pub item_kinds: Option<Vec<Keyword<Item>>>,
}

/// `[goal]`: what clears the stage, and what earns more stars.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalTable {
    pub kind: Spanned<Keyword<GoalKind>>,
    /// A length, a count, a score or seconds, as `kind` says.
    pub target: Option<Spanned<BoundedScore>>,
    pub time_limit: Option<BoundedSeconds>,
    pub par_seconds: Option<[BoundedSeconds; 2]>,
    pub par_score: Option<Spanned<[BoundedScore; 2]>>,
}

/// `goal.kind`: a [`Goal`](crate::arena::Goal) without its target.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GoalKind {
    Length,
    Kills,
    Score,
    Survive,
    LastAlive,
    Lead,
    Boss,
}

/// `[boss]`: the giant snake, and how many small ones escort it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "struct Boss")]
pub struct BossTable {
    pub segments: BoundedSegments,
    pub lives: Within<1, 20>,
    #[serde(default)]
    pub escort: Within<0, 30>,
}

/// `[palette]`: whatever differs from the default palette.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PaletteTable {
    pub ground: Option<HexColor>,
    pub ink: Option<HexColor>,
    pub light: Option<HexColor>,
    pub motif: Option<Keyword<Motif>>,
}

/// One of `[[lessons]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonTable {
    pub until: Keyword<LessonGoal>,
    pub text: LocalizedText,
}

/// A colour written as six hexadecimal digits, with or without a `#`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct HexColor(pub Color);

impl TryFrom<String> for HexColor {
    type Error = &'static str;

    fn try_from(text: String) -> Result<HexColor, Self::Error> {
        let folded = typed::fold(&text);
        let digits = folded.trim_start_matches('#');
        match u32::from_str_radix(digits, 16) {
            Ok(rgb) if digits.len() == 6 => Ok(HexColor(Color::hex(rgb))),
            _ => Err("expected a colour such as \"#1a2b3c\""),
        }
    }
}
