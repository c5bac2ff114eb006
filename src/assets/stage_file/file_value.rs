//! What a file must say for a stage: each of its keys with its value, defaults included.

use super::{GoalKind, starts_key};
use crate::arena::{Par, Point, Rock, Rules, TeamCount, UNIT};
use crate::assets::{Lesson, LocalizedText, Palette, Stage};
use strum::VariantArray;

/// A TOML value whose tables keep their keys in the order of the manual.
#[derive(Clone, PartialEq)]
pub enum FileValue {
    Integer(i64),
    Flag(bool),
    Text(String),
    List(Vec<FileValue>),
    Table(FileTable),
}

/// The keys of a table that have a value.
#[derive(Clone, Default, PartialEq)]
pub struct FileTable(pub Vec<(&'static str, FileValue)>);

impl FileTable {
    pub fn get(&self, wanted: &str) -> Option<&FileValue> {
        let entry = self.0.iter().find(|(key, _)| *key == wanted);
        entry.map(|(_, value)| value)
    }

    fn with(self, key: &'static str, value: FileValue) -> FileTable {
        self.with_optional(key, Some(value))
    }

    fn with_optional(mut self, key: &'static str, value: Option<FileValue>) -> FileTable {
        self.0.extend(value.map(|value| (key, value)));
        self
    }

    fn with_number(self, key: &'static str, value: impl Into<i64>) -> FileTable {
        self.with(key, number(value))
    }

    fn into_value(self) -> FileValue {
        FileValue::Table(self)
    }

    /// The top level of a stage's file, but for its version, which no edit changes.
    pub fn of_stage(stage: &Stage) -> FileTable {
        let rules = &stage.rules;
        let about = Some(&stage.about).filter(|about| **about != LocalizedText::default());

        FileTable::default()
            .with("name", text(&stage.name))
            .with_optional("about", about.map(text))
            .with_optional("ending", stage.ending.as_ref().map(text))
            .with("field", field(rules))
            .with_optional("starts", starts(rules))
            .with("snakes", snakes(rules))
            .with("food", food(rules))
            .with_optional("boss", boss(rules))
            .with_optional("goal", goal(rules, stage.par))
            .with("palette", palette(stage.palette))
            .with_optional("lessons", list_unless_empty(&stage.lessons, lesson))
    }
}

fn number(value: impl Into<i64>) -> FileValue {
    FileValue::Integer(value.into())
}

fn keyword(value: impl Into<&'static str>) -> FileValue {
    FileValue::Text(value.into().into())
}

fn list<T>(items: &[T], value_of: impl Fn(&T) -> FileValue) -> FileValue {
    FileValue::List(items.iter().map(value_of).collect())
}

fn list_unless_empty<T>(items: &[T], value_of: impl Fn(&T) -> FileValue) -> Option<FileValue> {
    (!items.is_empty()).then(|| list(items, value_of))
}

fn text(text: &LocalizedText) -> FileValue {
    if text.en == text.ja {
        return FileValue::Text(text.en.clone());
    }
    FileTable::default()
        .with("en", FileValue::Text(text.en.clone()))
        .with("ja", FileValue::Text(text.ja.clone()))
        .into_value()
}

fn place(at: Point) -> FileTable {
    let (x, y) = at.to_units();
    FileTable::default().with_number("x", x).with_number("y", y)
}

fn rock(rock: &Rock) -> FileValue {
    let table = place(rock.at).with_number("radius", rock.radius / UNIT);
    table.into_value()
}

fn field(rules: &Rules) -> FileValue {
    let shrink = rules.shrink.map(|shrink| {
        FileTable::default()
            .with_number("to", shrink.to_units)
            .with_number("after", shrink.after_seconds)
            .with_number("seconds", shrink.seconds)
            .into_value()
    });
    FileTable::default()
        .with_number("radius", rules.radius_units)
        .with_optional("shrink", shrink)
        .with_optional("rocks", list_unless_empty(&rules.rocks, rock))
        .into_value()
}

fn starts(rules: &Rules) -> Option<FileValue> {
    let mut table = FileTable::default();
    for &count in TeamCount::VARIANTS {
        let points = rules.starts.for_count(count);
        let points = list_unless_empty(points, |&at| place(at).into_value());
        table = table.with_optional(starts_key(count), points);
    }
    (!rules.starts.is_empty()).then(|| table.into_value())
}

fn snakes(rules: &Rules) -> FileValue {
    let tempers = FileTable::default()
        .with_number("grazers", rules.tempers.grazers)
        .with_number("scavengers", rules.tempers.scavengers)
        .with_number("hunters", rules.tempers.hunters);
    FileTable::default()
        .with_number("population", rules.population)
        .with("tempers", tempers.into_value())
        .with(
            "segments",
            list(&rules.npc_segments, |&count| number(count)),
        )
        .with("respawn", FileValue::Flag(rules.respawn))
        .with("venom", FileValue::Flag(rules.venom))
        .into_value()
}

fn food(rules: &Rules) -> FileValue {
    FileTable::default()
        .with_number("pellets", rules.pellets)
        .with("refill", FileValue::Flag(rules.refill))
        .with_number("items", rules.items)
        .with("item_kinds", list(&rules.item_kinds, |&kind| keyword(kind)))
        .with_optional("prey", (rules.prey > 0).then(|| number(rules.prey)))
        .into_value()
}

fn boss(rules: &Rules) -> Option<FileValue> {
    let boss = rules.boss?;
    let table = FileTable::default()
        .with_number("segments", boss.segments)
        .with_number("lives", boss.lives)
        .with_number("escort", boss.escort);
    Some(table.into_value())
}

fn goal(rules: &Rules, par: Option<Par>) -> Option<FileValue> {
    let goal = rules.goal?;
    let table = FileTable::default()
        .with("kind", keyword(GoalKind::of(goal)))
        .with_optional("target", goal.target().map(number))
        .with_optional("time_limit", rules.time_limit_seconds.map(number));

    let table = match par {
        Some(Par::Seconds(pair)) => table.with("par_seconds", list(&pair, |&one| number(one))),
        Some(Par::Score(pair)) => table.with("par_score", list(&pair, |&one| number(one))),
        None => table,
    };
    Some(table.into_value())
}

fn palette(palette: Palette) -> FileValue {
    FileTable::default()
        .with("ground", FileValue::Text(palette.ground.css()))
        .with("ink", FileValue::Text(palette.ink.css()))
        .with("light", FileValue::Text(palette.light.css()))
        .with("motif", keyword(palette.motif))
        .into_value()
}

fn lesson(lesson: &Lesson) -> FileValue {
    FileTable::default()
        .with("until", keyword(lesson.until))
        .with("text", text(&lesson.text))
        .into_value()
}
