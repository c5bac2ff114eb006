//! The stage format, with its limits. `docs/stages.md` describes it.

use super::{Lesson, LessonGoal, LocalizedText, Motif, Palette, Stage, StageError};
use crate::arena::{
    BossRules, Goal, Item, MAX_POPULATION, MAX_RADIUS, MAX_SEGMENTS, Par, Point, Rock, Rules,
    Shrink, Tempers, UNIT,
};
use crate::draw::Color;
use crate::typed::{self, Within, Word};
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use std::fmt;
use std::ops::Range;
use toml::Spanned;

const VERSION: i32 = 1;
const MOST_ROCKS: usize = 200;
const MOST_LESSONS: usize = 12;
const LONGEST_NAME: usize = 24;
const LONGEST_TEXT: usize = 400;
/// Square units of field for each snake and for each pellet or item, at the least.
const ROOM_A_SNAKE: u64 = 100_000;
const ROOM_A_MORSEL: u64 = 2_000;

const RADIUS: i32 = MAX_RADIUS as i32;
type Seconds = Within<1, 36_000>;
type Segments = Within<7, { MAX_SEGMENTS as i32 }>;
type Coordinate = Within<{ -RADIUS }, RADIUS>;
type Score = Within<1, 10_000_000>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Within<VERSION, VERSION>,
    name: Spanned<LocalizedText>,
    about: Option<LocalizedText>,
    ending: Option<LocalizedText>,
    snakes: Snakes,
    #[serde(default)]
    field: Field,
    #[serde(default)]
    food: Food,
    goal: Option<Spanned<GoalTable>>,
    boss: Option<Boss>,
    #[serde(default)]
    palette: PaletteTable,
    #[serde(default)]
    lessons: Vec<Spanned<LessonTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Snakes {
    population: Spanned<Within<1, { MAX_POPULATION as i32 }>>,
    tempers: Option<Spanned<TemperTable>>,
    segments: Option<Spanned<[Segments; 2]>>,
    respawn: Option<bool>,
    venom: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct TemperTable {
    grazers: Within<0, 1000>,
    scavengers: Within<0, 1000>,
    hunters: Within<0, 1000>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Field {
    radius: Option<Within<700, RADIUS>>,
    rocks: Vec<Spanned<RockTable>>,
    shrink: Option<Spanned<ShrinkTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RockTable {
    x: Coordinate,
    y: Coordinate,
    radius: Within<20, 600>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShrinkTable {
    to: Within<0, RADIUS>,
    #[serde(default)]
    after: Within<0, 36_000>,
    seconds: Seconds,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Food {
    pellets: Option<Spanned<Within<0, 1_600_000>>>,
    items: Option<Spanned<Within<0, 20_000>>>,
    item_kinds: Option<Vec<Word<Item>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GoalTable {
    kind: Spanned<Word<GoalKind>>,
    target: Option<Spanned<Score>>,
    time_limit: Option<Seconds>,
    par_seconds: Option<[Seconds; 2]>,
    par_score: Option<Spanned<[Score; 2]>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GoalKind {
    Length,
    Kills,
    Score,
    Survive,
    LastAlive,
    Lead,
    Boss,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Boss {
    segments: Segments,
    lives: Within<1, 20>,
    #[serde(default)]
    escort: Within<0, 30>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct PaletteTable {
    ground: Option<Hex>,
    ink: Option<Hex>,
    light: Option<Hex>,
    motif: Option<Word<Motif>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonTable {
    until: Word<LessonGoal>,
    text: LocalizedText,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Hex(Color);

impl TryFrom<String> for Hex {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Hex, Self::Error> {
        let digits = typed::fold(&typed).trim_start_matches('#').to_owned();
        let rgb = u32::from_str_radix(&digits, 16)
            .ok()
            .filter(|_| digits.len() == 6);
        rgb.map(|rgb| Hex(Color::hex(rgb)))
            .ok_or("expected a colour such as \"#1a2b3c\"")
    }
}

/// Where it is, which key it is, and what was expected.
struct Mistake(Range<usize>, &'static str, String);

fn require<T>(
    holds: bool,
    place: &Spanned<T>,
    key: &'static str,
    expected: impl fmt::Display,
) -> Result<(), Mistake> {
    if holds {
        Ok(())
    } else {
        Err(Mistake(place.span(), key, format!("expected {expected}")))
    }
}

impl Stage {
    pub fn parse(id: &str, source: &str) -> Result<Stage, StageError> {
        let text = typed::fold_toml(source);
        let mistake = |span: Option<Range<usize>>, key: Option<String>, expected: &str| {
            let line = typed::line_at(&text, span.unwrap_or_default().start);
            let written = || {
                text.lines()
                    .nth(line - 1)
                    .and_then(|line| line.split('=').next())
                    .unwrap_or_default()
                    .trim()
                    .to_owned()
            };
            let printable = |text: &str| {
                text.chars()
                    .filter(|letter| !letter.is_control())
                    .take(240)
                    .collect()
            };
            StageError::Mistake {
                file: printable(id),
                line,
                key: printable(&key.unwrap_or_else(written)),
                expected: printable(expected),
            }
        };
        let parser = toml::Deserializer::parse(&text)
            .map_err(|error| mistake(error.span(), None, error.message()))?;
        let file: File = serde_path_to_error::deserialize(parser).map_err(|error| {
            let path = error.path().to_string();
            let keys: Vec<&str> = path
                .split('.')
                .filter(|key| !key.is_empty() && !key.starts_with('$'))
                .collect();
            mistake(
                error.inner().span(),
                Some(if keys.is_empty() {
                    "top level".into()
                } else {
                    keys.join(".")
                }),
                error.inner().message(),
            )
        })?;
        file.into_stage(id, source)
            .map_err(|Mistake(span, key, expected)| {
                mistake(Some(span), Some(key.into()), &expected)
            })
    }
}

impl File {
    fn into_stage(self, id: &str, source: &str) -> Result<Stage, Mistake> {
        let mut rules = self.rules()?;
        let mut par = None;
        if let Some(goal) = &self.goal {
            rules.goal = Some(goal.get_ref().goal(&rules)?);
            rules.time_limit = goal.get_ref().time_limit.map(|limit| limit.0 as u16);
            par = goal.get_ref().par()?;
        }
        let LocalizedText { en, ja } = self.name.get_ref();
        require(
            [en, ja]
                .iter()
                .all(|name| (1..=LONGEST_NAME).contains(&name.chars().count())),
            &self.name,
            "name",
            format!("1 to {LONGEST_NAME} characters"),
        )?;
        if let Some(extra) = self.lessons.get(MOST_LESSONS) {
            require(
                false,
                extra,
                "lessons",
                format!("at most {MOST_LESSONS} lessons"),
            )?;
        }
        let (
            usual,
            PaletteTable {
                ground,
                ink,
                light,
                motif,
            },
        ) = (Palette::default(), self.palette);
        let or = |given: Option<Hex>, usual| given.map_or(usual, |hex| hex.0);
        Ok(Stage {
            id: id.into(),
            source: source.into(),
            name: self.name.into_inner(),
            about: self.about.unwrap_or_default(),
            ending: self.ending,
            lessons: self
                .lessons
                .into_iter()
                .map(Spanned::into_inner)
                .map(|lesson| Lesson {
                    until: lesson.until.0,
                    text: lesson.text,
                })
                .collect(),
            rules,
            par,
            palette: Palette {
                ground: or(ground, usual.ground),
                ink: or(ink, usual.ink),
                light: or(light, usual.light),
                motif: motif.map_or(usual.motif, |motif| motif.0),
            },
        })
    }

    fn rules(&self) -> Result<Rules, Mistake> {
        let File {
            snakes,
            field,
            food,
            ..
        } = self;
        let mut rules = Rules::endless(snakes.population.get_ref().0 as u16);
        rules.radius = field.radius.map_or(rules.radius, |radius| radius.0 as u32);
        let area = 3 * u64::from(rules.radius).pow(2);
        require(
            u64::from(rules.population) <= area / ROOM_A_SNAKE,
            &snakes.population,
            "snakes.population",
            format!("at most {} on a field of this radius", area / ROOM_A_SNAKE),
        )?;
        let most_morsels = (area / ROOM_A_MORSEL) as u32;
        rules.pellets = rules.pellets.min(most_morsels);
        for (given, number, key) in [
            (
                food.pellets
                    .as_ref()
                    .map(|given| (given.span(), given.get_ref().0)),
                &mut rules.pellets,
                "food.pellets",
            ),
            (
                food.items
                    .as_ref()
                    .map(|given| (given.span(), given.get_ref().0)),
                &mut rules.items,
                "food.items",
            ),
        ] {
            if let Some((span, given)) = given {
                *number = given as u32;
                require(
                    *number <= most_morsels,
                    &Spanned::new(span, ()),
                    key,
                    format!("at most {most_morsels} on a field of this radius"),
                )?;
            }
        }
        if let Some(kinds) = &food.item_kinds {
            rules.item_kinds = kinds.iter().map(|kind| kind.0).collect();
        }
        if let Some(tempers) = &snakes.tempers {
            let TemperTable {
                grazers,
                scavengers,
                hunters,
            } = tempers.get_ref();
            require(
                grazers.0 + scavengers.0 + hunters.0 > 0,
                tempers,
                "snakes.tempers",
                "at least one temper above zero",
            )?;
            rules.tempers = Tempers {
                grazers: grazers.0 as u16,
                scavengers: scavengers.0 as u16,
                hunters: hunters.0 as u16,
            };
        }
        if let Some(segments) = &snakes.segments {
            rules.npc_segments = segments.get_ref().map(|segments| segments.0 as u16);
            require(
                rules.npc_segments.is_sorted(),
                segments,
                "snakes.segments",
                "the smaller number first",
            )?;
        }
        (rules.respawn, rules.venom) =
            (snakes.respawn.unwrap_or(true), snakes.venom.unwrap_or(true));
        for (index, rock) in field.rocks.iter().enumerate() {
            let RockTable { x, y, radius } = rock.get_ref();
            let at = Point::units(x.0, y.0);
            require(
                index < MOST_ROCKS,
                rock,
                "field.rocks",
                format!("at most {MOST_ROCKS} rocks"),
            )?;
            require(
                at.is_within(rules.radius as i32 * UNIT, Point::ZERO),
                rock,
                "field.rocks",
                format!("a place within {} of the centre", rules.radius),
            )?;
            rules.rocks.push(Rock {
                at,
                radius: radius.0 * UNIT,
            });
        }
        if let Some(shrink) = &field.shrink {
            let ShrinkTable { to, after, seconds } = shrink.get_ref();
            require(
                (to.0 as u32) < rules.radius,
                shrink,
                "field.shrink.to",
                format!("less than the radius, {}", rules.radius),
            )?;
            rules.shrink = Some(Shrink {
                to: to.0 as u32,
                after: after.0 as u16,
                seconds: seconds.0 as u16,
            });
        }
        rules.boss = self.boss.as_ref().map(|boss| BossRules {
            segments: boss.segments.0 as u16,
            lives: boss.lives.0 as u16,
            escort: boss.escort.0 as u16,
        });
        Ok(rules)
    }
}

impl GoalTable {
    fn goal(&self, rules: &Rules) -> Result<Goal, Mistake> {
        let target = |least: i32, most: i32| {
            let given = self.target.as_ref().ok_or_else(|| {
                Mistake(
                    self.kind.span(),
                    "goal.target",
                    "expected a target for this kind of goal".into(),
                )
            })?;
            require(
                (least..=most).contains(&given.get_ref().0),
                given,
                "goal.target",
                format!("a whole number from {least} to {most}"),
            )?;
            Ok(given.get_ref().0)
        };
        let without_target = |goal, holds, expected| {
            self.target.iter().try_for_each(|given| {
                require(
                    false,
                    given,
                    "goal.target",
                    "no target for this kind of goal",
                )
            })?;
            require(holds, &self.kind, "goal.kind", expected).map(|()| goal)
        };
        match self.kind.get_ref().0 {
            GoalKind::Length => Ok(Goal::Length(target(11, MAX_SEGMENTS.into())? as u16)),
            GoalKind::Kills => Ok(Goal::Kills(target(1, 10_000)? as u16)),
            GoalKind::Score => Ok(Goal::Score(target(1, i32::MAX)? as u32)),
            GoalKind::Survive => Ok(Goal::Survive(target(1, 36_000)? as u16)),
            GoalKind::Lead => Ok(Goal::Lead(target(1, 36_000)? as u16)),
            GoalKind::LastAlive => without_target(
                Goal::LastAlive,
                !rules.respawn,
                "respawn = false under [snakes] for this kind of goal",
            ),
            GoalKind::Boss => without_target(
                Goal::Boss,
                rules.boss.is_some(),
                "a [boss] table for this kind of goal",
            ),
        }
    }

    fn par(&self) -> Result<Option<Par>, Mistake> {
        let Some(score) = &self.par_score else {
            return Ok(self
                .par_seconds
                .map(|limits| Par::Seconds(limits.map(|limit| limit.0 as u32))));
        };
        require(
            self.par_seconds.is_none(),
            score,
            "goal.par_score",
            "either par_seconds or par_score, not both",
        )?;
        Ok(Some(Par::Score(score.get_ref().map(|mark| mark.0 as u32))))
    }
}

/// One string for every language, or a table with one for each.
impl<'de> Deserialize<'de> for LocalizedText {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<LocalizedText, D::Error> {
        let wording = source.deserialize_any(LocalizedText::default())?;
        if wording.en.chars().count().max(wording.ja.chars().count()) > LONGEST_TEXT {
            return Err(de::Error::custom(format!(
                "expected at most {LONGEST_TEXT} characters"
            )));
        }
        Ok(wording)
    }
}

impl<'de> Visitor<'de> for LocalizedText {
    type Value = LocalizedText;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a string, or a table with `en` and `ja`")
    }

    fn visit_str<E>(self, text: &str) -> Result<LocalizedText, E> {
        Ok(LocalizedText::of(text, text))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<LocalizedText, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Translated {
            en: String,
            ja: Option<String>,
        }
        let Translated { en, ja } =
            Translated::deserialize(de::value::MapAccessDeserializer::new(table))?;
        Ok(LocalizedText::of(&en, ja.as_ref().unwrap_or(&en)))
    }
}

impl LocalizedText {
    fn of(en: &str, ja: &str) -> LocalizedText {
        let clean = |text: &str| text.trim().replace('\r', "");
        LocalizedText {
            en: clean(en),
            ja: clean(ja),
        }
    }
}
