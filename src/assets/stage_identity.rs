//! What makes two stages the same one, so that they share their stars, bests and ranking.
//!
//! A built-in stage is known by its id. Any other is known by a hash of how it plays, so its
//! results follow it into another file, and stay behind when it is made easier. Its texts, its
//! colours and the way in which its file is written do not count.

use super::stage_limits::MAX_NAME_CHARS;
use super::{GoalKind, Language, Stage};
use crate::arena::{
    BossRules, Item, Par, Places, Point, Rock, Rules, Shrink, TeamCount, Tempers, UNIT, Wall,
};
use crate::bounded_text::BoundedText;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

const KEY_DIGITS: usize = 32;

/// What a stage that has every kind of item is hashed with, however many kinds the game gains.
const FIRST_ITEM_KINDS: [Item; 6] = [
    Item::Feast,
    Item::Magnet,
    Item::Haste,
    Item::Ghost,
    Item::Scope,
    Item::Fang,
];

/// A stage, as the results that were earned on it refer to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageIdentity {
    /// What its results are kept under; see [`Stage::key`].
    pub key: String,
    /// A built-in stage's id, or the name of the file.
    pub id: String,
    pub name: StageName,
}

/// A stage's name as one clean line in each language, to be sent or saved without the stage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageName {
    en: BoundedText<MAX_NAME_CHARS, { 4 * MAX_NAME_CHARS }>,
    ja: BoundedText<MAX_NAME_CHARS, { 4 * MAX_NAME_CHARS }>,
}

impl StageName {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::En => self.en.as_str(),
            Language::Ja => self.ja.as_str(),
        }
    }
}

impl StageIdentity {
    pub fn is_built_in(&self) -> bool {
        self.key == self.id
    }
}

impl Stage {
    /// A built-in stage's id, or else a hash of how the stage plays, in hexadecimal.
    pub fn key(&self) -> String {
        if Stage::is_built_in_id(&self.id) {
            return self.id.clone();
        }
        let text = play_lines(&self.rules, self.par).join("\n");
        blake3::hash(text.as_bytes()).to_hex()[..KEY_DIGITS].into()
    }

    /// Whether a text has the form of a [`Stage::key`].
    pub fn is_key(text: &str) -> bool {
        let is_hash = text.len() == KEY_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_hash || Stage::is_built_in_id(text)
    }

    pub fn identity(&self) -> StageIdentity {
        StageIdentity {
            key: self.key(),
            id: self.id.clone(),
            name: StageName {
                en: BoundedText::new(&self.name.en),
                ja: BoundedText::new(&self.name.ja),
            },
        }
    }
}

/// All that a stage's file decides about play, as the text that is hashed.
///
/// Players' results are saved under that hash, so these lines never change. A new key of the stage
/// format gets a line only in a stage where its value is not that of a file without the key.
fn play_lines(rules: &Rules, par: Option<Par>) -> Vec<String> {
    let Rules {
        radius_units,
        population,
        tempers,
        npc_segments: [least_segments, most_segments],
        respawn,
        pellets,
        refill,
        items,
        item_kinds,
        prey,
        venom,
        rocks,
        walls,
        starts,
        places,
        twists,
        shrink,
        boss,
        goal,
        time_limit_seconds,
        // A host chooses these, and no file.
        npcs: _,
        difficulty: _,
        prize: _,
        start_segments: _,
        pace: _,
        is_dark: _,
        grazing: _,
        blinking: _,
        is_harmless: _,
    } = rules;

    let mut lines = vec![
        format!("radius {radius_units}"),
        format!("population {population}"),
        tempers_line(tempers),
        format!("segments {least_segments} {most_segments}"),
        format!("respawn {respawn}"),
        format!("venom {venom}"),
        format!("pellets {pellets}"),
        format!("refill {refill}"),
        format!("items {items}"),
        format!("prey {prey}"),
    ];
    lines.extend(item_lines(item_kinds));
    lines.extend(rocks.iter().map(rock_line));
    lines.extend(walls.iter().map(wall_line));
    for &count in TeamCount::VARIANTS {
        let points = starts.for_count(count);
        for (team, point) in points.iter().enumerate() {
            let (x, y) = point.to_units();
            lines.push(format!("start {team} of {} {x} {y}", points.len()));
        }
    }
    lines.extend(place_lines(places));
    lines.extend(
        twists
            .iter()
            .map(|twist| format!("twist {}", <&str>::from(twist))),
    );
    lines.extend(shrink.map(shrink_line));
    lines.extend(boss.map(boss_line));
    if let Some(goal) = *goal {
        let kind: &str = GoalKind::of(goal).into();
        lines.push(format!("goal {kind} {}", goal.target().unwrap_or(0)));
    }
    lines.extend(time_limit_seconds.map(|seconds| format!("time_limit {seconds}")));
    lines.extend(par.map(par_line));

    // The order of a file's rocks, walls and items makes no difference.
    lines.sort();
    lines
}

fn tempers_line(tempers: &Tempers) -> String {
    let Tempers {
        grazers,
        scavengers,
        hunters,
    } = tempers;
    format!("tempers {grazers} {scavengers} {hunters}")
}

fn item_lines(kinds: &[Item]) -> Vec<String> {
    let mut kinds = kinds.to_vec();
    kinds.sort();
    if kinds == Item::VARIANTS {
        kinds = FIRST_ITEM_KINDS.into();
    }
    let names = kinds.into_iter().map(<&str>::from);
    names.map(|name| format!("item {name}")).collect()
}

fn rock_line(Rock { at, radius }: &Rock) -> String {
    let (x, y) = at.to_units();
    format!("rock {x} {y} {}", radius / UNIT)
}

/// The same from either end.
fn wall_line(wall: &Wall) -> String {
    let bend = if wall.from < wall.to {
        wall.bend
    } else {
        -wall.bend
    };
    let [first, last] = [wall.from.min(wall.to), wall.from.max(wall.to)].map(coordinates);
    format!(
        "wall {first} {last} {} {}",
        bend / UNIT,
        2 * wall.radius / UNIT
    )
}

fn place_lines(places: &Places) -> Vec<String> {
    let Places {
        start,
        finish,
        food,
        lanterns,
        goals,
    } = places;

    let mut lines = Vec::from_iter(start.map(|at| format!("start {}", coordinates(at))));
    lines.extend(finish.map(|at| format!("finish {}", coordinates(at))));
    for food in food {
        let kind = food.item.map_or("pellet", <&str>::from);
        lines.push(format!("place {kind} {}", coordinates(food.at)));
    }
    for (turn, &at) in lanterns.iter().enumerate() {
        lines.push(format!("lantern {turn} {}", coordinates(at)));
    }
    for (team, &at) in goals.iter().flatten().enumerate() {
        lines.push(format!("goal_of {team} {}", coordinates(at)));
    }
    lines
}

fn coordinates(at: Point) -> String {
    let (x, y) = at.to_units();
    format!("{x} {y}")
}

fn shrink_line(shrink: Shrink) -> String {
    let Shrink {
        to_units,
        after_seconds,
        seconds,
    } = shrink;
    format!("shrink {to_units} {after_seconds} {seconds}")
}

fn boss_line(boss: BossRules) -> String {
    let BossRules {
        segments,
        lives,
        escort,
    } = boss;
    format!("boss {segments} {lives} {escort}")
}

fn par_line(par: Par) -> String {
    match par {
        Par::Seconds([two, three]) => format!("par_seconds {two} {three}"),
        Par::Score([two, three]) => format!("par_score {two} {three}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST_VERSION: &str = include_str!("../../tests/fixtures/stage-1.toml");
    const SECOND_VERSION: &str = include_str!("../../tests/fixtures/stage-2.toml");
    const THIRD_VERSION: &str = include_str!("../../tests/fixtures/stage-3.toml");

    fn key_of(source: &str) -> String {
        Stage::parse("a.toml", source).unwrap().key()
    }

    #[track_caller]
    fn has_same_key_after(source: &str, old: &str, new: &str) -> bool {
        assert!(source.contains(old));
        key_of(&source.replacen(old, new, 1)) == key_of(source)
    }

    /// If this fails, players lose their stars. Mend the code, and never these keys.
    #[test]
    fn a_stage_keeps_its_key_in_every_release() {
        let keys = [FIRST_VERSION, SECOND_VERSION, THIRD_VERSION].map(key_of);
        assert_eq!(
            keys,
            [
                "273eb309ce46b1b91b1253034bf27247",
                "80b41bb605c20aed616beb8f8fc8f1b0",
                "50361e2112a688faec8ad20153218deb"
            ]
        );
    }

    #[test]
    fn a_file_s_name_does_not_count_but_only_a_built_in_stage_has_a_built_in_key() {
        let meadow = Stage::built_in("meadow").unwrap();
        let copy = Stage::parse("meadow.toml", &meadow.source).unwrap();

        assert_eq!(meadow.key(), "meadow");
        assert_ne!(copy.key(), meadow.key());
        assert_eq!(copy.key(), key_of(&meadow.source));
    }

    #[test]
    fn texts_colours_comments_order_and_defaults_do_not_count() {
        for (old, new) in [
            ("Everything", "Another name"),
            ("Well done.", "Bravo"),
            ("#101a2b", "#000000"),
            ("Try your venom.", "Spit"),
            ("[field]", "# A comment\n[FIELD]"),
            ("version = 1", "version = 2"),
            ("respawn = true", ""),
            (r#""ghost", "fang""#, r#""fang", "ghost""#),
        ] {
            assert!(has_same_key_after(FIRST_VERSION, old, new), "{new}");
        }
    }

    #[test]
    fn every_change_to_play_makes_another_stage() {
        for (old, new) in [
            ("radius = 2000", "radius = 2001"),
            ("x = 900", "x = 901"),
            ("radius = 120 ", "radius = 20 "),
            ("after = 60", "after = 61"),
            ("population = 12", "population = 11"),
            ("hunters = 1", "hunters = 0"),
            ("[10, 30]", "[10, 20]"),
            ("respawn = true", "respawn = false"),
            ("venom = true", "venom = false"),
            ("pellets = 900", "pellets = 999"),
            ("items = 6", "items = 7"),
            (r#""ghost", "#, ""),
            ("lives = 2", "lives = 1"),
            (r#"kind = "boss""#, "kind = 'kills'\ntarget = 1"),
            ("time_limit = 300", "time_limit = 900"),
            ("[200, 100]", "[200, 199]"),
        ] {
            assert!(!has_same_key_after(FIRST_VERSION, old, new), "{new}");
        }
        for (old, new) in [
            ("x = 1212", "x = 1200"),
            ("refill = false", ""),
            ("prey = 9", ""),
        ] {
            assert!(!has_same_key_after(SECOND_VERSION, old, new), "{old}");
        }
        for (old, new) in [
            ("dark", "slow"),
            ("bend = 300", "bend = -300"),
            ("width = 60", "width = 61"),
            ("x = -1200", "x = -1201"),
            ("x = 1200", "x = 1201"),
            ("haste", "ghost"),
            ("y = 1100", "y = 1101"),
            ("y = -1400", "y = -1401"),
        ] {
            assert!(!has_same_key_after(THIRD_VERSION, old, new), "{old}");
        }
    }

    #[test]
    fn a_wall_is_the_same_from_either_end() {
        let forward = "from = [-600, 500], to = [600, 500], bend = 300";
        let backward = "from = [600, 500], to = [-600, 500], bend = -300";

        assert!(has_same_key_after(THIRD_VERSION, forward, backward));
    }
}
