//! Checks a stage file's values against one another, and builds the [`Stage`].
//!
//! The types in [`tables`](super::tables) have bounded every number, so no cast here can lose
//! anything.

use super::FormatViolation;
use super::tables::{
    BossTable, FieldTable, FoodTable, GoalKind, GoalTable, LessonTable, MAX_SECONDS, PaletteTable,
    RockTable, ShrinkTable, SnakesTable, StageFile, TemperTable,
};
use crate::arena::{BossRules, Goal, MAX_SEGMENTS, Par, Point, Rock, Rules, Shrink, Tempers, UNIT};
use crate::assets::{Lesson, LocalizedText, Palette, Stage};
use crate::typed::Within;
use std::ops::RangeInclusive;
use toml::Spanned;

const MAX_ROCKS: usize = 200;
const MAX_LESSONS: usize = 12;
const MAX_NAME_CHARS: usize = 24;
const MIN_SQUARE_UNITS_PER_SNAKE: u64 = 100_000;
/// Pellets and items are each held to this on their own.
const MIN_SQUARE_UNITS_PER_FOOD: u64 = 2_000;

const LENGTH_TARGETS: RangeInclusive<i32> = 11..=MAX_SEGMENTS as i32;
const KILL_TARGETS: RangeInclusive<i32> = 1..=10_000;
const SCORE_TARGETS: RangeInclusive<i32> = 1..=i32::MAX;
const SECONDS_TARGETS: RangeInclusive<i32> = 1..=MAX_SECONDS;

/// A value that has passed validation, or the first thing wrong with it.
type Validated<T> = Result<T, FormatViolation>;

/// A violation that points at `value`, and says what was `expected` of `key`.
fn violation<T>(value: &Spanned<T>, key: &str, expected: &str) -> FormatViolation {
    FormatViolation {
        offset: value.span().start,
        key: key.into(),
        expected: format!("expected {expected}"),
    }
}

impl StageFile {
    pub(super) fn into_stage(self, id: &str, source: &str) -> Validated<Stage> {
        let rules = self.rules()?;
        let par = match &self.goal {
            Some(goal) => goal.get_ref().par()?,
            None => None,
        };

        Ok(Stage {
            id: id.into(),
            source: source.into(),
            name: validate_name(self.name)?,
            about: self.about.unwrap_or_default(),
            ending: self.ending,
            lessons: validate_lessons(self.lessons)?,
            rules,
            par,
            palette: self.palette.to_palette(),
        })
    }

    /// The rules of an endless stage of this population, changed by whatever the file gives.
    fn rules(&self) -> Validated<Rules> {
        let mut rules = Rules::endless(self.snakes.population.get_ref().0 as u16);

        // The radius comes first, since most limits depend on it.
        if let Some(Within(radius)) = self.field.radius {
            rules.radius_units = radius as u32;
        }
        self.snakes.check_population(&rules)?;

        self.food.apply(&mut rules)?;
        self.snakes.apply(&mut rules)?;
        self.field.apply(&mut rules)?;
        rules.boss = self.boss.as_ref().map(BossTable::to_rules);

        // The goal comes last, since some kinds need a boss or forbid respawning.
        if let Some(goal) = &self.goal {
            goal.get_ref().apply(&mut rules)?;
        }
        Ok(rules)
    }
}

fn validate_name(name: Spanned<LocalizedText>) -> Validated<LocalizedText> {
    let LocalizedText { en, ja } = name.get_ref();
    for translation in [en, ja] {
        if !(1..=MAX_NAME_CHARS).contains(&translation.chars().count()) {
            let expected = format!("1 to {MAX_NAME_CHARS} characters");
            return Err(violation(&name, "name", &expected));
        }
    }
    Ok(name.into_inner())
}

fn validate_lessons(tables: Vec<Spanned<LessonTable>>) -> Validated<Vec<Lesson>> {
    if let Some(one_too_many) = tables.get(MAX_LESSONS) {
        let expected = format!("at most {MAX_LESSONS} lessons");
        return Err(violation(one_too_many, "lessons", &expected));
    }

    let tables = tables.into_iter().map(Spanned::into_inner);
    let lessons = tables.map(|table| Lesson {
        until: table.until.0,
        text: table.text,
    });
    Ok(lessons.collect())
}

/// How many things the field holds if each needs this much of it. Pi is taken as 3.
fn field_capacity(rules: &Rules, square_units_each: u64) -> u64 {
    3 * u64::from(rules.radius_units).pow(2) / square_units_each
}

/// The number of snakes, pellets or items that `key` asks for, if the field has room for them.
fn count_within_capacity<const MIN: i32, const MAX: i32>(
    given: &Spanned<Within<MIN, MAX>>,
    key: &str,
    capacity: u64,
) -> Validated<u32> {
    let count = given.get_ref().0 as u32;
    if u64::from(count) > capacity {
        let expected = format!("at most {capacity} on a field of this radius");
        return Err(violation(given, key, &expected));
    }
    Ok(count)
}

impl SnakesTable {
    fn check_population(&self, rules: &Rules) -> Validated<()> {
        let capacity = field_capacity(rules, MIN_SQUARE_UNITS_PER_SNAKE);
        count_within_capacity(&self.population, "snakes.population", capacity)?;
        Ok(())
    }

    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        if let Some(tempers) = &self.tempers {
            rules.tempers = validate_tempers(tempers)?;
        }

        if let Some(segments) = &self.segments {
            rules.npc_segments = segments.get_ref().map(|Within(count)| count as u16);
            if !rules.npc_segments.is_sorted() {
                let expected = "the smaller number first";
                return Err(violation(segments, "snakes.segments", expected));
            }
        }

        rules.respawn = self.respawn.unwrap_or(true);
        rules.venom = self.venom.unwrap_or(true);
        Ok(())
    }
}

fn validate_tempers(table: &Spanned<TemperTable>) -> Validated<Tempers> {
    let weights = table.get_ref();
    let tempers = Tempers {
        grazers: weights.grazers.0 as u16,
        scavengers: weights.scavengers.0 as u16,
        hunters: weights.hunters.0 as u16,
    };
    if tempers.grazers + tempers.scavengers + tempers.hunters == 0 {
        let expected = "at least one temper above zero";
        return Err(violation(table, "snakes.tempers", expected));
    }
    Ok(tempers)
}

impl FoodTable {
    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        let capacity = field_capacity(rules, MIN_SQUARE_UNITS_PER_FOOD);

        rules.pellets = match &self.pellets {
            Some(pellets) => count_within_capacity(pellets, "food.pellets", capacity)?,
            None => rules.pellets.min(capacity as u32),
        };
        rules.refill = self.refill.unwrap_or(true);
        if let Some(items) = &self.items {
            rules.items = count_within_capacity(items, "food.items", capacity)?;
        }
        if let Some(kinds) = &self.item_kinds {
            rules.item_kinds = kinds.iter().map(|kind| kind.0).collect();
        }
        Ok(())
    }
}

impl FieldTable {
    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        for (index, rock) in self.rocks.iter().enumerate() {
            if index >= MAX_ROCKS {
                let expected = format!("at most {MAX_ROCKS} rocks");
                return Err(violation(rock, "field.rocks", &expected));
            }
            rules.rocks.push(validate_rock(rock, rules.radius_units)?);
        }

        if let Some(shrink) = &self.shrink {
            rules.shrink = Some(validate_shrink(shrink, rules.radius_units)?);
        }
        Ok(())
    }
}

fn validate_rock(table: &Spanned<RockTable>, field_radius: u32) -> Validated<Rock> {
    let RockTable { x, y, radius } = table.get_ref();
    let at = Point::units(x.0, y.0);
    if !at.is_within(field_radius as i32 * UNIT, Point::ZERO) {
        let expected = format!("a place within {field_radius} of the centre");
        return Err(violation(table, "field.rocks", &expected));
    }

    Ok(Rock {
        at,
        radius: radius.0 * UNIT,
    })
}

fn validate_shrink(table: &Spanned<ShrinkTable>, field_radius: u32) -> Validated<Shrink> {
    let ShrinkTable { to, after, seconds } = table.get_ref();
    if to.0 as u32 >= field_radius {
        let expected = format!("less than the radius, {field_radius}");
        return Err(violation(table, "field.shrink.to", &expected));
    }

    Ok(Shrink {
        to_units: to.0 as u32,
        after_seconds: after.0 as u16,
        seconds: seconds.0 as u16,
    })
}

impl BossTable {
    fn to_rules(&self) -> BossRules {
        BossRules {
            segments: self.segments.0 as u16,
            lives: self.lives.0 as u16,
            escort: self.escort.0 as u16,
        }
    }
}

impl GoalTable {
    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        rules.goal = Some(self.goal(rules)?);
        rules.time_limit_seconds = self.time_limit.map(|Within(seconds)| seconds as u16);
        Ok(())
    }

    fn goal(&self, rules: &Rules) -> Validated<Goal> {
        let goal = match self.kind.get_ref().0 {
            GoalKind::Length => Goal::Length(self.target_within(LENGTH_TARGETS)? as u16),
            GoalKind::Kills => Goal::Kills(self.target_within(KILL_TARGETS)? as u16),
            GoalKind::Score => Goal::Score(self.target_within(SCORE_TARGETS)? as u32),
            GoalKind::Survive => Goal::Survive(self.target_within(SECONDS_TARGETS)? as u16),
            GoalKind::Lead => Goal::Lead(self.target_within(SECONDS_TARGETS)? as u16),
            GoalKind::LastAlive => {
                self.check_no_target()?;
                if rules.respawn {
                    let expected = "respawn = false under [snakes] for this kind of goal";
                    return Err(violation(&self.kind, "goal.kind", expected));
                }
                Goal::LastAlive
            }
            GoalKind::Boss => {
                self.check_no_target()?;
                if rules.boss.is_none() {
                    let expected = "a [boss] table for this kind of goal";
                    return Err(violation(&self.kind, "goal.kind", expected));
                }
                Goal::Boss
            }
        };
        Ok(goal)
    }

    fn target_within(&self, range: RangeInclusive<i32>) -> Validated<i32> {
        let Some(given) = &self.target else {
            let expected = "a target for this kind of goal";
            return Err(violation(&self.kind, "goal.target", expected));
        };

        let Within(target) = *given.get_ref();
        if !range.contains(&target) {
            let expected = format!("a whole number from {} to {}", range.start(), range.end());
            return Err(violation(given, "goal.target", &expected));
        }
        Ok(target)
    }

    fn check_no_target(&self) -> Validated<()> {
        if let Some(given) = &self.target {
            let expected = "no target for this kind of goal";
            return Err(violation(given, "goal.target", expected));
        }
        Ok(())
    }

    fn par(&self) -> Validated<Option<Par>> {
        match (self.par_seconds, &self.par_score) {
            (None, None) => Ok(None),
            (Some(times), None) => {
                let times = times.map(|Within(seconds)| seconds as u32);
                Ok(Some(Par::Seconds(times)))
            }
            (None, Some(scores)) => {
                let scores = scores.get_ref().map(|Within(score)| score as u32);
                Ok(Some(Par::Score(scores)))
            }
            (Some(_), Some(scores)) => {
                let expected = "either par_seconds or par_score, not both";
                Err(violation(scores, "goal.par_score", expected))
            }
        }
    }
}

impl PaletteTable {
    fn to_palette(&self) -> Palette {
        let default = Palette::default();
        Palette {
            ground: self.ground.map_or(default.ground, |color| color.0),
            ink: self.ink.map_or(default.ink, |color| color.0),
            light: self.light.map_or(default.light, |color| color.0),
            motif: self.motif.map_or(default.motif, |motif| motif.0),
        }
    }
}
