//! What a file must say for a stage: each of its keys with its value, defaults included.

use super::limits::USUAL_WALL_WIDTH;
use super::{GoalKind, starts_key};
use crate::arena::{
    BossRules, Par, PlacedFood, Places, Point, Rock, Rules, Shrink, TeamCount, UNIT, Wall,
};
use crate::assets::{Lesson, LocalizedText, Palette, Stage};
use FileValue::Absent;
use strum::VariantArray;

/// A TOML value whose tables keep their keys in the order of the manual.
#[derive(Clone, PartialEq)]
pub enum FileValue {
    /// That of a key which is left out.
    Absent,
    Integer(i64),
    Flag(bool),
    Text(String),
    List(Vec<FileValue>),
    /// The keys that have a value.
    Table(Vec<(&'static str, FileValue)>),
}

impl FileValue {
    /// The top level of a stage's file.
    pub fn of_stage(stage: &Stage) -> FileValue {
        let rules = &stage.rules;
        let about = Some(&stage.about).filter(|about| **about != LocalizedText::default());

        table([
            ("version", number(least_version(rules))),
            ("name", text(&stage.name)),
            ("about", about.map_or(Absent, text)),
            ("ending", stage.ending.as_ref().map_or(Absent, text)),
            ("twist", rules.twists.iter().next().map_or(Absent, keyword)),
            ("field", field(rules)),
            ("starts", starts(rules)),
            ("places", places(&rules.places)),
            ("snakes", snakes(rules)),
            ("food", food(rules)),
            ("boss", rules.boss.map_or(Absent, boss)),
            ("goal", goal(stage)),
            ("palette", palette(stage.palette)),
            ("lessons", list_unless_empty(&stage.lessons, lesson)),
        ])
    }

    pub fn get(&self, wanted: &str) -> &FileValue {
        let entry = self.entries().iter().find(|(key, _)| *key == wanted);
        entry.map_or(&Absent, |(_, value)| value)
    }

    /// Empty unless it is a table.
    pub fn entries(&self) -> &[(&'static str, FileValue)] {
        match self {
            FileValue::Table(entries) => entries,
            _ => &[],
        }
    }
}

/// Every release that has an editor reads version 2, so a file asks for more only if it must.
fn least_version(rules: &Rules) -> i32 {
    let has_later_keys =
        !rules.walls.is_empty() || rules.places != Places::default() || !rules.twists.is_empty();
    if has_later_keys { 3 } else { 2 }
}

fn table(entries: impl IntoIterator<Item = (&'static str, FileValue)>) -> FileValue {
    let present = entries.into_iter().filter(|(_, value)| *value != Absent);
    FileValue::Table(present.collect())
}

fn number(value: impl Into<i64>) -> FileValue {
    FileValue::Integer(value.into())
}

fn pair(numbers: [impl Into<i64>; 2]) -> FileValue {
    FileValue::List(numbers.map(number).into())
}

fn keyword(value: impl Into<&'static str>) -> FileValue {
    FileValue::Text(value.into().into())
}

fn list_unless_empty<T>(items: &[T], value_of: impl Fn(&T) -> FileValue) -> FileValue {
    if items.is_empty() {
        return Absent;
    }
    FileValue::List(items.iter().map(value_of).collect())
}

fn text(text: &LocalizedText) -> FileValue {
    let en = FileValue::Text(text.en.clone());
    if text.en == text.ja {
        return en;
    }
    table([("en", en), ("ja", FileValue::Text(text.ja.clone()))])
}

fn place(at: &Point) -> FileValue {
    let (x, y) = at.to_units();
    table([("x", number(x)), ("y", number(y))])
}

fn rock(rock: &Rock) -> FileValue {
    let (x, y) = rock.at.to_units();
    let radius = number(rock.radius / UNIT);
    table([("x", number(x)), ("y", number(y)), ("radius", radius)])
}

fn wall(wall: &Wall) -> FileValue {
    let end = |at: Point| pair(<[i32; 2]>::from(at.to_units()));
    let number_unless = |usual, value: i32| {
        if value == usual {
            Absent
        } else {
            number(value)
        }
    };
    table([
        ("from", end(wall.from)),
        ("to", end(wall.to)),
        ("bend", number_unless(0, wall.bend / UNIT)),
        (
            "width",
            number_unless(USUAL_WALL_WIDTH, 2 * wall.radius / UNIT),
        ),
    ])
}

fn shrink(shrink: Shrink) -> FileValue {
    table([
        ("to", number(shrink.to_units)),
        ("after", number(shrink.after_seconds)),
        ("seconds", number(shrink.seconds)),
    ])
}

fn field(rules: &Rules) -> FileValue {
    table([
        ("radius", number(rules.radius_units)),
        ("shrink", rules.shrink.map_or(Absent, shrink)),
        ("rocks", list_unless_empty(&rules.rocks, rock)),
        ("walls", list_unless_empty(&rules.walls, wall)),
    ])
}

fn starts(rules: &Rules) -> FileValue {
    if rules.starts.is_empty() {
        return Absent;
    }
    table(TeamCount::VARIANTS.iter().map(|&count| {
        let points = rules.starts.for_count(count);
        (starts_key(count), list_unless_empty(points, place))
    }))
}

fn places(places: &Places) -> FileValue {
    if *places == Places::default() {
        return Absent;
    }
    table([
        ("start", places.start.as_ref().map_or(Absent, place)),
        ("finish", places.finish.as_ref().map_or(Absent, place)),
        ("food", list_unless_empty(&places.food, placed_food)),
        ("lanterns", list_unless_empty(&places.lanterns, place)),
        (
            "goals",
            places
                .goals
                .map_or(Absent, |goals| list_unless_empty(&goals, place)),
        ),
    ])
}

fn placed_food(food: &PlacedFood) -> FileValue {
    let (x, y) = food.at.to_units();
    let item = food.item.map_or(Absent, keyword);
    table([("x", number(x)), ("y", number(y)), ("item", item)])
}

fn snakes(rules: &Rules) -> FileValue {
    let tempers = table([
        ("grazers", number(rules.tempers.grazers)),
        ("scavengers", number(rules.tempers.scavengers)),
        ("hunters", number(rules.tempers.hunters)),
    ]);
    table([
        ("population", number(rules.population)),
        ("tempers", tempers),
        ("segments", pair(rules.npc_segments)),
        ("respawn", FileValue::Flag(rules.respawn)),
        ("venom", FileValue::Flag(rules.venom)),
    ])
}

fn food(rules: &Rules) -> FileValue {
    let kinds = rules.item_kinds.iter().map(|&kind| keyword(kind));
    let prey = (rules.prey > 0).then_some(rules.prey);
    table([
        ("pellets", number(rules.pellets)),
        ("refill", FileValue::Flag(rules.refill)),
        ("items", number(rules.items)),
        ("item_kinds", FileValue::List(kinds.collect())),
        ("prey", prey.map_or(Absent, number)),
    ])
}

fn boss(boss: BossRules) -> FileValue {
    table([
        ("segments", number(boss.segments)),
        ("lives", number(boss.lives)),
        ("escort", number(boss.escort)),
    ])
}

fn goal(stage: &Stage) -> FileValue {
    let Some(goal) = stage.rules.goal else {
        return Absent;
    };
    let time_limit = stage.rules.time_limit_seconds;
    table([
        ("kind", keyword(GoalKind::of(goal))),
        ("target", goal.target().map_or(Absent, number)),
        ("time_limit", time_limit.map_or(Absent, number)),
        match stage.par {
            Some(Par::Seconds(times)) => ("par_seconds", pair(times)),
            Some(Par::Score(scores)) => ("par_score", pair(scores)),
            None => ("par_score", Absent),
        },
    ])
}

fn palette(palette: Palette) -> FileValue {
    table([
        ("ground", FileValue::Text(palette.ground.css())),
        ("ink", FileValue::Text(palette.ink.css())),
        ("light", FileValue::Text(palette.light.css())),
        ("motif", keyword(palette.motif)),
    ])
}

fn lesson(lesson: &Lesson) -> FileValue {
    let until = keyword(lesson.until);
    table([("until", until), ("text", text(&lesson.text))])
}
