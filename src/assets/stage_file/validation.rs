//! Checks a stage file's values against one another, and builds the [`Stage`].
//!
//! The types in [`tables`](super::tables) have bounded every number, so no cast here can lose
//! anything.

use super::limits::{MAX_LESSONS, MAX_NAME_CHARS, food_capacity, snake_capacity};
use super::tables::{
    BossTable, FoodTable, GoalTable, LessonTable, PaletteTable, SnakesTable, StageFile, TemperTable,
};
use super::violation::{Validated, WrongValue, broken_limit, broken_rule};
use crate::arena::{BossRules, Goal, GoalRequirement, Par, Rules, Tempers};
use crate::assets::{Lesson, LocalizedText, Msg, Palette, Stage};
use crate::typed::{self, Misfit, Rounded, Seconds, Within};

impl StageFile {
    pub(super) fn into_stage(self, id: &str, source: &str) -> Validated<Stage> {
        let rules = self.rules()?;
        let par = match &self.goal {
            Some(goal) => goal.par()?,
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
        let mut rules = Rules::endless(self.snakes.population.0 as u16);

        // The radius comes first, since most limits depend on it.
        if let Some(Rounded(radius)) = self.field.radius {
            rules.radius_units = radius as u32;
        }
        let capacity = snake_capacity(rules.radius_units);
        count_within_capacity(self.snakes.population, "snakes.population", capacity)?;

        self.food.apply(&mut rules)?;
        self.snakes.apply(&mut rules)?;
        self.field.apply(&mut rules)?;
        self.starts.apply(&mut rules)?;
        rules.places = self.places.validate(rules.radius_units)?;

        rules.twists = self.twist.into();
        rules.boss = self.boss.as_ref().map(BossTable::to_rules);

        // The goal comes last, since some kinds need a boss or forbid respawning.
        if let Some(table) = &self.goal {
            rules.goal = Some(table.goal(&rules)?);
            rules.time_limit_seconds = table.time_limit.map(|Seconds(seconds)| seconds as u16);
        }
        Ok(rules)
    }
}

fn validate_name(name: LocalizedText) -> Validated<LocalizedText> {
    for translation in [&name.en, &name.ja] {
        if !(1..=MAX_NAME_CHARS).contains(&translation.chars().count()) {
            return Err(broken_limit("name", Msg::AdviceNameLength, MAX_NAME_CHARS));
        }
    }
    Ok(name)
}

fn validate_lessons(tables: Vec<LessonTable>) -> Validated<Vec<Lesson>> {
    if tables.len() > MAX_LESSONS {
        let path = format!("lessons.{MAX_LESSONS}");
        return Err(broken_limit(&path, Msg::AdviceTooMany, MAX_LESSONS));
    }

    let lessons = tables.into_iter().map(|table| Lesson {
        until: table.until,
        text: table.text,
    });
    Ok(lessons.collect())
}

/// The number of snakes, pellets or items that `key` asks for, if the field has room for them.
fn count_within_capacity<const MIN: i32, const MAX: i32>(
    given: Within<MIN, MAX>,
    key: &str,
    capacity: u64,
) -> Validated<u32> {
    let count = given.0 as u32;
    if u64::from(count) > capacity {
        return Err(broken_limit(key, Msg::AdviceCapacity, capacity));
    }
    Ok(count)
}

impl SnakesTable {
    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        if let Some(tempers) = &self.tempers {
            rules.tempers = validate_tempers(tempers)?;
        }

        if let Some(segments) = &self.segments {
            rules.npc_segments = segments.map(|Within(count)| count as u16);
            if !rules.npc_segments.is_sorted() {
                return Err(broken_rule("snakes.segments", Msg::AdviceSmallerFirst));
            }
        }

        rules.respawn = self.respawn.unwrap_or(true);
        rules.venom = self.venom.unwrap_or(true);
        Ok(())
    }
}

fn validate_tempers(weights: &TemperTable) -> Validated<Tempers> {
    let tempers = Tempers {
        grazers: weights.grazers.0 as u16,
        scavengers: weights.scavengers.0 as u16,
        hunters: weights.hunters.0 as u16,
    };
    if tempers.grazers + tempers.scavengers + tempers.hunters == 0 {
        return Err(broken_rule("snakes.tempers", Msg::AdviceSomeTemper));
    }
    Ok(tempers)
}

impl FoodTable {
    fn apply(&self, rules: &mut Rules) -> Validated<()> {
        let capacity = food_capacity(rules.radius_units);

        rules.pellets = match self.pellets {
            Some(pellets) => count_within_capacity(pellets, "food.pellets", capacity)?,
            None => rules.pellets.min(capacity as u32),
        };
        rules.refill = self.refill.unwrap_or(true);
        if let Some(items) = self.items {
            rules.items = count_within_capacity(items, "food.items", capacity)?;
        }
        if let Some(prey) = &self.prey {
            rules.prey = prey.0 as u16;
        }
        if let Some(kinds) = &self.item_kinds {
            rules.item_kinds.clone_from(kinds);
        }
        Ok(())
    }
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
        let goal = self.kind.with_target(self.target()?);
        let advice = match goal.requirement() {
            Some(GoalRequirement::NoRespawn) if rules.respawn => Msg::AdviceNoRespawn,
            Some(GoalRequirement::Boss) if rules.boss.is_none() => Msg::AdviceAddBoss,
            Some(GoalRequirement::Finish) if rules.places.finish.is_none() => Msg::AdviceAddFinish,
            Some(GoalRequirement::NoRespawn | GoalRequirement::Boss | GoalRequirement::Finish)
            | None => return Ok(goal),
        };
        Err(broken_rule("goal.kind", advice))
    }

    /// Zero for a kind of goal that takes no target.
    fn target(&self) -> Validated<i32> {
        const PATH: &str = "goal.target";
        let (range, text) = match (self.kind.targets(), &self.target) {
            (Some(range), Some(text)) => (range, text),
            (None, None) => return Ok(0),
            (None, Some(_)) => return Err(broken_rule(PATH, Msg::AdviceNoTarget)),
            (Some(_), None) => {
                return Err(WrongValue::new(PATH, Misfit::MissingKey("target".into())));
            }
        };

        let (min, max) = range.clone().into_inner();
        let (target, misfit) = if self.kind.is_timed() {
            (typed::seconds(text), Misfit::Seconds { min, max })
        } else {
            (typed::exact_number(text), Misfit::WholeNumber { min, max })
        };
        let target = target.filter(|target| range.contains(target));
        target.ok_or_else(|| WrongValue::new(PATH, misfit))
    }

    fn par(&self) -> Validated<Option<Par>> {
        match (self.par_seconds, &self.par_score) {
            (None, None) => Ok(None),
            (Some(times), None) => {
                let times = times.map(|Seconds(seconds)| seconds as u32);
                Ok(Some(Par::Seconds(times)))
            }
            (None, Some(scores)) => {
                let scores = scores.map(|Within(score)| score as u32);
                Ok(Some(Par::Score(scores)))
            }
            (Some(_), Some(_)) => Err(broken_rule("goal.par_score", Msg::AdviceOnePar)),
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
            motif: self.motif.unwrap_or(default.motif),
        }
    }
}
