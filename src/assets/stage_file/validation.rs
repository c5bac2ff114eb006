//! Checks a stage file's values against one another, and builds the [`Stage`].
//!
//! The types in [`tables`](super::tables) have bounded every number, so no cast here can lose
//! anything.

use super::limits::{
    MAX_LESSONS, MAX_NAME_CHARS, MAX_ROCKS, food_capacity, is_in_field, snake_capacity,
};
use super::tables::{
    BossTable, FieldTable, FoodTable, GoalTable, LessonTable, PaletteTable, PointTable, RockTable,
    ShrinkTable, SnakesTable, StageFile, StartsTable, TemperTable,
};
use super::{FormatViolation, GoalKind};
use crate::arena::{
    BossRules, Goal, GoalRequirement, Par, Point, Rock, Rules, Shrink, TeamCount, Tempers, UNIT,
};
use crate::assets::{Lesson, LocalizedText, Palette, Stage};
use crate::typed::Within;
use toml::Spanned;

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
        let capacity = snake_capacity(rules.radius_units);
        count_within_capacity(&self.snakes.population, "snakes.population", capacity)?;

        self.food.apply(&mut rules)?;
        self.snakes.apply(&mut rules)?;
        self.field.apply(&mut rules)?;
        self.starts.apply(&mut rules)?;

        rules.boss = self.boss.as_ref().map(BossTable::to_rules);

        // The goal comes last, since some kinds need a boss or forbid respawning.
        if let Some(goal) = &self.goal {
            let table = goal.get_ref();
            rules.goal = Some(table.goal(&rules)?);
            rules.time_limit_seconds = table.time_limit.map(|Within(seconds)| seconds as u16);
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
        let capacity = food_capacity(rules.radius_units);

        rules.pellets = match &self.pellets {
            Some(pellets) => count_within_capacity(pellets, "food.pellets", capacity)?,
            None => rules.pellets.min(capacity as u32),
        };
        rules.refill = self.refill.unwrap_or(true);
        if let Some(items) = &self.items {
            rules.items = count_within_capacity(items, "food.items", capacity)?;
        }
        if let Some(prey) = &self.prey {
            rules.prey = prey.get_ref().0 as u16;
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

impl StartsTable {
    /// The lists that the file gives.
    fn lists(&self) -> impl Iterator<Item = (TeamCount, &Spanned<Vec<PointTable>>)> {
        let lists = [
            (TeamCount::Two, &self.two),
            (TeamCount::Three, &self.three),
            (TeamCount::Four, &self.four),
        ];
        lists
            .into_iter()
            .filter_map(|(count, list)| Some((count, list.as_ref()?)))
    }

    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        for (count, list) in self.lists() {
            let key = format!("starts.{}", super::starts_key(count));
            let tables = list.get_ref().iter();
            let points: Vec<Point> = tables.map(|at| Point::units(at.x.0, at.y.0)).collect();
            if points.len() != count.teams().len() {
                let expected = format!("{} points, one for each team", count.teams().len());
                return Err(violation(list, &key, &expected));
            }
            if !points.iter().all(|&at| is_in_field(at, rules.radius_units)) {
                let expected = format!("places within {} of the centre", rules.radius_units);
                return Err(violation(list, &key, &expected));
            }
            rules.starts.set(count, points);
        }
        Ok(())
    }
}

fn validate_rock(table: &Spanned<RockTable>, field_radius: u32) -> Validated<Rock> {
    let RockTable { x, y, radius } = table.get_ref();
    let at = Point::units(x.0, y.0);
    if !is_in_field(at, field_radius) {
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
    fn goal(&self, rules: &Rules) -> Validated<Goal> {
        let kind = self.kind.get_ref().0;
        let target = self.target(kind)?;
        let goal = kind.with_target(target);
        let expected = match goal.requirement() {
            Some(GoalRequirement::NoRespawn) if rules.respawn => {
                "respawn = false under [snakes] for this kind of goal"
            }
            Some(GoalRequirement::Boss) if rules.boss.is_none() => {
                "a [boss] table for this kind of goal"
            }
            Some(GoalRequirement::NoRespawn | GoalRequirement::Boss) | None => return Ok(goal),
        };
        Err(violation(&self.kind, "goal.kind", expected))
    }

    /// Zero for a kind of goal that takes no target.
    fn target(&self, kind: GoalKind) -> Validated<i32> {
        match (kind.targets(), &self.target) {
            (None, None) => Ok(0),
            (Some(range), Some(given)) if range.contains(&given.get_ref().0) => {
                Ok(given.get_ref().0)
            }
            (Some(range), Some(given)) => {
                let expected = format!("a whole number from {} to {}", range.start(), range.end());
                Err(violation(given, "goal.target", &expected))
            }
            (Some(_), None) => {
                let expected = "a target for this kind of goal";
                Err(violation(&self.kind, "goal.target", expected))
            }
            (None, Some(given)) => {
                let expected = "no target for this kind of goal";
                Err(violation(given, "goal.target", expected))
            }
        }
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
