use super::*;
use crate::arena::Item;
use crate::sound::Cue;
use std::collections::BTreeSet;

pub fn all_words() -> String {
    let stages = Stage::ids()
        .filter_map(Stage::built_in)
        .map(|stage| stage.source);
    [Language::En, Language::Ja]
        .map(|language| language.source().1.to_owned())
        .into_iter()
        .chain(stages)
        .collect()
}

fn parse(rest: &str) -> Result<Stage, StageError> {
    Stage::parse(
        "mine.toml",
        &format!("version = 1\nname = \"Mine\"\n[snakes]\n{rest}"),
    )
}

#[test]
fn both_languages_have_every_message_with_the_same_arguments() {
    let [english, japanese] = [Language::En, Language::Ja].map(|language| {
        let source = language.source().1;
        fluent_bundle::FluentResource::try_new(source.into())
            .map_err(|(_, errors)| errors)
            .unwrap();
        let arguments = |line: &'static str| {
            line.split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next())
                .collect::<BTreeSet<_>>()
        };
        source
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .map(|line| (line.split(' ').next(), arguments(line)))
            .collect::<Vec<_>>()
    });
    assert_eq!(english, japanese);
}

#[test]
fn a_goal_of_one_is_in_the_singular() {
    let words = Translations::new(Language::En);
    let goals = [
        Msg::GoalNone,
        Msg::GoalKills,
        Msg::GoalScore,
        Msg::GoalSurvive,
    ];
    assert_eq!(
        goals.map(|goal| words.with(goal, [("n", 1.into())])),
        [
            "Endless, with 1 snake",
            "Defeat a snake",
            "Score 1 point",
            "Survive for 1 second"
        ]
    );
}

#[test]
fn a_player_s_text_is_never_read_as_a_message() {
    assert_eq!(
        Translations::new(Language::En).with(Msg::YouGot, [("name", "<b>{$name}</b>".into())]),
        "You got <b>{$name}</b>!"
    );
}

#[test]
fn every_built_in_stage_parses_and_is_translated() {
    for (id, source) in CAMPAIGN.into_iter().chain(stage::ENDLESS) {
        let stage = Stage::parse(id, source).unwrap();
        let mut texts = [&stage.name, &stage.about]
            .into_iter()
            .chain(&stage.ending)
            .chain(stage.lessons.iter().map(|lesson| &lesson.text));
        assert!(
            texts.all(|text| text.en != text.ja)
                && stage.rules.goal.is_some() == stage.par.is_some(),
            "{id}"
        );
    }
}

#[test]
fn the_first_version_of_the_stage_format_still_opens() {
    let stage = Stage::parse("v1.toml", include_str!("../../tests/fixtures/stage-1.toml")).unwrap();
    let rules = &stage.rules;
    assert_eq!(
        (
            rules.radius,
            rules.rocks.len(),
            rules.item_kinds.as_slice(),
            rules.time_limit
        ),
        (2000, 1, [Item::Ghost, Item::Fang].as_slice(), Some(300))
    );
    assert!(
        rules.boss.is_some()
            && rules.shrink.is_some()
            && stage.ending.is_some()
            && stage.lessons.len() == 1
    );
}

#[test]
fn a_mistake_gets_its_line_its_key_and_what_was_expected() {
    for (rest, told) in [
        (
            "population = 5\nrespwan = true",
            "line 5, snakes.respwan: unknown field `respwan`, expected one of `population`",
        ),
        (
            "population = 99999999999",
            "line 4, snakes.population: invalid value: integer `99999999999`, expected a whole number from 1 to 20000",
        ),
        (
            "population = 500\n[field]\nradius = 700",
            "line 4, snakes.population: expected at most 14 on a field",
        ),
        (
            "population = 5\n[goal]\nkind = \"boss\"",
            "line 6, goal.kind: expected a [boss] table",
        ),
        (
            "population = 5\n[goal]\nkind = \"win\"",
            "line 6, goal.kind: unknown variant `win`, expected one of `length`",
        ),
        (
            "population = 5\n[palette]\nink = \"blue\"",
            "line 6, palette.ink: expected a colour",
        ),
        ("population = five", "line 4, population: "),
    ] {
        let message = parse(rest).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("mine.toml, {told}")),
            "{message}"
        );
    }
}

#[test]
fn a_stage_reads_the_same_however_it_was_typed_or_saved() {
    let clean = parse("population = 12\n[goal]\nkind = \"kills\"\ntarget = 3").unwrap();
    let typed = "\u{feff}version = 1\r\nName = \" Mine \"\r\n[Snakes]\r\npopulation　＝　１２ \r\n[goal]\r\nkind = \"Kills\"\r\ntarget = \"３\"\r\n";
    assert_eq!(
        Stage {
            source: clean.source.clone(),
            ..Stage::parse("mine.toml", typed).unwrap()
        },
        clean
    );
    assert_eq!(Stage::load(" Ｍeadow ").unwrap().id, "meadow");
}

#[test]
fn all_art_renders_and_each_skin_is_its_own() {
    let sheet = Atlas::shared(0.5, |_| true).unwrap();
    assert_eq!(sheet.pieces.len(), usize::from(Art::Head(Skin::BOSS)) + 1);
    assert_eq!(
        sheet
            .pieces
            .iter()
            .map(|(_, image)| &image.pixels)
            .collect::<BTreeSet<_>>()
            .len(),
        sheet.pieces.len()
    );
    assert!(
        Stage::ids()
            .filter_map(Stage::built_in)
            .all(|stage| Atlas::of_stage(stage.palette, 0.5, |_| true).is_some())
            && icon().is_some()
    );
}

#[test]
fn every_cue_has_a_sound_that_neither_clips_nor_clicks() {
    let bank = sound_bank().unwrap();
    assert_eq!(bank.len(), Cue::Music as usize + 1);
    for (cue, samples) in bank {
        let (peak, first, last) = (
            samples
                .iter()
                .map(|sample| sample.unsigned_abs())
                .max()
                .unwrap(),
            samples[0],
            samples[samples.len() - 1],
        );
        assert!(
            (1000..30_000).contains(&peak)
                && first.abs_diff(last) < 200
                && (cue == Cue::Music || first == 0),
            "{cue:?} peaks at {peak}"
        );
    }
}
