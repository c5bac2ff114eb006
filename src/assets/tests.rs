//! Checks the embedded translations, stages, art and sounds, and the stage format's errors.

use super::*;
use crate::arena::{Item, Point, Team, TeamCount};
use crate::sound::Cue;
use fluent_bundle::FluentResource;
use std::collections::BTreeSet;
use strum::{EnumCount, VariantArray};

/// Every built-in stage. Panics, with the parser's error, at one that does not parse.
fn built_in_stages() -> impl Iterator<Item = Stage> {
    let sources = stage::built_in_stages();
    sources.map(|stage| Stage::parse(stage.id, stage.source).unwrap())
}

/// Parses a stage file whose fourth line, the first under `[snakes]`, starts `rest`.
fn parse_stage(rest: &str) -> Result<Stage, StageError> {
    let source = format!("version = 1\nname = \"Mine\"\n[snakes]\n{rest}");
    Stage::parse("mine.toml", &source)
}

/// A message's id, and the names of its arguments.
#[derive(Debug, PartialEq)]
struct MessageSignature {
    id: &'static str,
    arguments: BTreeSet<&'static str>,
}

fn message_signatures(language: Language) -> Vec<MessageSignature> {
    let mut signatures = Vec::new();
    for line in language.fluent_source().lines() {
        if line.starts_with(char::is_alphabetic) {
            signatures.push(MessageSignature {
                id: first_word(line),
                arguments: BTreeSet::new(),
            });
        }
        if let Some(message) = signatures.last_mut() {
            message
                .arguments
                .extend(line.split('$').skip(1).map(first_word));
        }
    }
    signatures
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap()
}

#[test]
fn every_language_is_valid_fluent() {
    for language in Language::VARIANTS {
        if let Err((_, errors)) = FluentResource::try_new(language.fluent_source().into()) {
            panic!("{language:?}: {errors:?}");
        }
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = message_signatures(Language::En);
    for &language in Language::VARIANTS {
        assert_eq!(message_signatures(language), english, "{language:?}");
    }
}

#[test]
fn a_goal_of_one_is_in_the_singular() {
    let translations = Translations::new(Language::En);
    let with_one = |goal| translations.with(goal, [("n", 1.into())]);

    assert_eq!(with_one(Msg::GoalNone), "Endless, with 1 snake");
    assert_eq!(with_one(Msg::GoalKills), "Defeat a snake");
    assert_eq!(with_one(Msg::GoalScore), "Score 1 point");
    assert_eq!(with_one(Msg::GoalSurvive), "Survive for 1 second");
}

#[test]
fn a_player_s_text_is_never_read_as_a_message() {
    let translations = Translations::new(Language::En);
    let text = translations.with(Msg::YouGot, [("name", "<b>{$name}</b>".into())]);
    assert_eq!(text, "You got <b>{$name}</b>!");
}

#[test]
fn every_built_in_stage_parses_and_is_translated() {
    for stage in built_in_stages() {
        let mut texts = vec![&stage.name, &stage.about];
        texts.extend(&stage.ending);
        texts.extend(stage.lessons.iter().map(|lesson| &lesson.text));

        for text in texts {
            assert_ne!(text.en, text.ja, "{}", stage.id);
        }
    }
}

#[test]
fn a_built_in_stage_has_a_par_exactly_when_it_has_a_goal() {
    for stage in built_in_stages() {
        let has_goal = stage.rules.goal.is_some();
        assert_eq!(stage.par.is_some(), has_goal, "{}", stage.id);
    }
}

#[test]
fn the_first_version_of_the_stage_format_still_opens() {
    let source = include_str!("../../tests/fixtures/stage-1.toml");
    let stage = Stage::parse("v1.toml", source).unwrap();

    assert_eq!(stage.rules.radius_units, 2000);
    assert_eq!(stage.rules.rocks.len(), 1);
    assert_eq!(stage.rules.item_kinds, [Item::Ghost, Item::Fang]);
    assert_eq!(stage.rules.time_limit_seconds, Some(300));
    assert!(stage.rules.boss.is_some());
    assert!(stage.rules.shrink.is_some());
    assert!(stage.ending.is_some());
    assert_eq!(stage.lessons.len(), 1);
}

#[track_caller]
fn assert_refused(rest: &str, error_start: &str) {
    let error = parse_stage(rest).unwrap_err().to_string();
    let expected = format!("mine.toml, {error_start}");
    assert!(error.starts_with(&expected), "{error}");
}

#[test]
fn an_error_gives_its_line_its_key_and_what_was_expected() {
    assert_refused(
        "population = 5\nrespwan = true",
        "line 5, snakes.respwan: there is no such key here; write one of population, ",
    );
    assert_refused(
        "population = 99999999999",
        "line 4, snakes.population: write a whole number from 1 to 20000",
    );
    assert_refused(
        "population = 500\n[field]\nradius = 700",
        "line 4, snakes.population: a field of this radius holds at most 14",
    );
    assert_refused(
        "population = 5\n[goal]\nkind = \"boss\"",
        "line 6, goal.kind: this kind of goal needs a [boss]",
    );
    assert_refused(
        "population = 5\n[goal]\nkind = \"win\"",
        "line 6, goal.kind: write one of \"length\"",
    );
    assert_refused(
        "population = 5\n[palette]\nink = \"blue\"",
        "line 6, palette.ink: write a colour",
    );
    assert_refused(
        "population = five",
        "line 4, population: write a whole number",
    );
}

#[test]
fn a_stage_reads_the_same_however_it_was_typed_or_saved() {
    let clean = parse_stage("population = 12\n[goal]\nkind = \"kills\"\ntarget = 3").unwrap();
    let untidy_source = concat!(
        "\u{feff}version = 1\r\n",
        "Name = \" Mine \"\r\n",
        "[Snakes]\r\n",
        "population　＝　１２ \r\n",
        "[goal]\r\n",
        "kind = \"Kills\"\r\n",
        "target = \"３\"\r\n",
    );

    let mut untidy = Stage::parse("mine.toml", untidy_source).unwrap();
    untidy.source.clone_from(&clean.source);
    assert_eq!(untidy, clean);
}

#[test]
fn a_stage_s_id_is_found_however_it_was_typed() {
    assert_eq!(Stage::load(" Ｍeadow ", "".as_ref()).unwrap().id, "meadow");
}

#[test]
fn all_shared_art_renders_and_no_two_drawings_are_alike() {
    let atlas = AtlasRenderer::shared(0.5).finish().unwrap();
    let last_index = usize::from(Art::Head(Skin::BOSS));
    assert_eq!(atlas.pieces.len(), last_index + 1);

    let images = atlas.pieces.iter().map(|piece| &piece.image.pixels);
    let distinct: BTreeSet<_> = images.collect();
    assert_eq!(distinct.len(), atlas.pieces.len());
}

#[test]
fn the_art_of_every_built_in_stage_renders() {
    for stage in built_in_stages() {
        let atlas = AtlasRenderer::of_stage(stage.palette, 0.5).finish();
        assert!(atlas.is_ok(), "{}", stage.id);
    }
}

#[test]
fn the_icon_renders() {
    assert!(icon().is_some());
}

#[test]
fn every_skin_but_the_boss_s_can_be_chosen() {
    let mut others = Skin::VARIANTS.to_vec();
    others.retain(|&skin| skin != Skin::BOSS);
    assert_eq!(Skin::choices().collect::<Vec<_>>(), others);
}

#[test]
fn each_skin_has_a_name_of_its_own() {
    let translations = Translations::new(Language::En);
    let names: BTreeSet<String> = Skin::VARIANTS
        .iter()
        .map(|skin| translations.get(skin.name()))
        .collect();
    assert_eq!(names.len(), Skin::VARIANTS.len());
}

#[test]
fn every_cue_has_a_sound_that_neither_clips_nor_clicks() {
    let bank = Synthesiser::new().unwrap().finish();
    assert_eq!(bank.len(), Cue::COUNT);

    for (cue, samples) in bank {
        let levels = samples.iter().map(|sample| sample.unsigned_abs());
        let peak = levels.max().unwrap();
        assert!((1000..30_000).contains(&peak), "{cue:?} peaks at {peak}");

        let first = samples[0];
        let last = samples[samples.len() - 1];
        assert!(first.abs_diff(last) < 200, "{cue:?} ends with a click");

        // The music loops, so its last notes ring on over its start.
        if cue != Cue::Music {
            assert_eq!(first, 0, "{cue:?} starts with a click");
        }
    }
}

#[test]
fn the_second_version_of_the_stage_format_still_opens() {
    let source = include_str!("../../tests/fixtures/stage-2.toml");
    let rules = Stage::parse("v2.toml", source).unwrap().rules;

    assert_eq!(rules.prey, 9);
    assert!(!rules.refill);
    assert_eq!(
        rules.starts.of_team(TeamCount::Three, Team::Blue),
        Some(Point::units(1212, 700))
    );
}

#[test]
fn a_stage_has_neither_prey_nor_start_points_unless_it_asks_for_them() {
    let rules = parse_stage("population = 5").unwrap().rules;
    assert_eq!(rules.prey, 0);
    assert!(rules.starts.is_empty());
}

#[test]
fn a_newer_stage_is_told_from_a_wrong_one() {
    let error = Stage::parse("new.toml", "aaa = 1\nversion = 4").unwrap_err();
    assert!(
        error
            .to_string()
            .contains("line 2, version: version 4 needs a newer game"),
        "{error}"
    );
}

#[test]
fn a_thorough_parse_finds_each_wrong_value_and_no_other() {
    let source = "version = 1\nname = []\n[snakes]\npopulation = 0\nsegments = [1, 20]\nvenon = true\n\
        [field]\nrocks = [\n{ x = 0, y = 0, radius = 1 },\n{ x = 0, y = 0, radius = 30 },\n{ x = 0, y = 0 },\n]";

    let errors = Stage::parse_thoroughly("bad.toml", source).unwrap_err();

    let place = |error: &StageError| match error {
        StageError::Invalid { line, key, .. } => format!("{line} {key}"),
        other => panic!("{other}"),
    };
    let expected = [
        "2 name",
        "4 snakes.population",
        "5 snakes.segments",
        "6 snakes.venon",
        "9 field.rocks.radius",
        "11 field.rocks.radius",
    ];
    assert_eq!(errors.iter().map(place).collect::<Vec<_>>(), expected);
}

#[test]
fn no_built_in_stage_has_a_warning() {
    for stage in built_in_stages() {
        assert_eq!(stage.warnings(), [], "{}", stage.id);
    }
}

#[test]
fn a_valid_stage_that_cannot_be_played_gets_a_warning() {
    for (rest, warning) in [
        (
            "population = 1\n[field]\nradius = 700\nrocks = [{ x = 0, y = 0, radius = 600 }]",
            StageWarning::NoRoomToStart,
        ),
        (
            "population = 3\nrespawn = false\n[goal]\nkind = 'kills'\ntarget = 3",
            StageWarning::TooFewNpcs,
        ),
        (
            "population = 1\n[food]\npellets = 0\nitems = 0\n[goal]\nkind = 'length'\ntarget = 11",
            StageWarning::TooLittleFood,
        ),
        (
            "population = 5\n[goal]\nkind = 'survive'\ntarget = 90\ntime_limit = 60",
            StageWarning::GoalOutlastsTimeLimit,
        ),
        (
            "population = 5\n[field]\nshrink = { to = 0, seconds = 60 }\n[goal]\nkind = 'survive'\ntarget = 90",
            StageWarning::FieldClosesBeforeGoal,
        ),
        (
            "population = 5\nvenom = false\n[[lessons]]\nuntil = 'attack'\ntext = 'Spit'",
            StageWarning::ImpossibleLesson(1),
        ),
    ] {
        assert_eq!(parse_stage(rest).unwrap().warnings(), [warning]);
    }
}

#[test]
fn an_own_stage_is_found_by_its_name_after_the_built_in_ones() {
    let folder = tempfile::TempDir::new().unwrap();
    let source = "version = 1\nname = 'Mine'\nsnakes.population = 2";
    for (name, text) in [
        ("Pond.toml", source),
        ("meadow.toml", source),
        ("bad.toml", "?"),
        (".x.toml", "?"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let id_of = |name| Stage::load(name, folder.path()).unwrap().id;

    assert_eq!(id_of(" ｐond "), "Pond.toml");
    assert_eq!(id_of("meadow"), "meadow");
    assert_eq!(id_of("meadow.toml"), "meadow.toml");

    let own_stages = read_own_stages(folder.path());
    let validity: Vec<bool> = own_stages.iter().map(|own| own.stage.is_ok()).collect();
    assert_eq!(validity, [false, true, true]);
}

#[test]
fn a_language_is_known_by_its_code_its_locale_and_its_name() {
    for name in ["ja", "ja-JP", "ja_JP.UTF-8", " ＪＰ", "Japanese", "日本語"] {
        assert_eq!(Language::named(name), Some(Language::Ja), "{name}");
    }
    for name in ["EN", "en-GB", "English (US)", "英語"] {
        assert_eq!(Language::named(name), Some(Language::En), "{name}");
    }
    for name in ["", "fr", "jam", "de-JP"] {
        assert_eq!(Language::named(name), None, "{name}");
    }
}

fn warnings_of(body: &str) -> Vec<StageWarning> {
    let ring = "{ from = [-600, 0], to = [600, 0], bend = 600 }, { from = [600, 0], to = [-600, 0], bend = 600 }";
    let source = format!(
        "version = 3\nname = 'A'\nsnakes.population = 3\nfield = {{ radius = 2000, walls = [{ring}] }}\n{body}"
    );
    Stage::parse("a.toml", &source).unwrap().warnings()
}

#[test]
fn what_a_ring_of_walls_cuts_off_is_warned_of() {
    let race = |start, finish| {
        format!(
            "goal.kind = 'reach'\nplaces = {{ start = {{ x = {start}, y = 0 }}, finish = {{ x = {finish}, y = 0 }} }}"
        )
    };
    for (body, expected) in [
        (race(1000, 0), vec![StageWarning::FinishOutOfReach]),
        (race(0, 1000), vec![StageWarning::FinishOutOfReach]),
        (race(1000, 600), vec![StageWarning::FinishOutOfReach]),
        (race(1000, 1050), vec![StageWarning::FinishAtStart]),
        (race(600, 1500), vec![StageWarning::NoRoomAtLoneStart]),
        (race(1000, -1000), vec![]),
        (
            race(1000, -1000) + "\ngoal.time_limit = 2",
            vec![StageWarning::GoalOutlastsTimeLimit],
        ),
        (
            "places.goals = [{ x = 900, y = 100 }, { x = 900, y = -100 }]".into(),
            vec![StageWarning::GoalsOverlap],
        ),
        (
            "places.finish = { x = 900, y = 0 }".into(),
            vec![StageWarning::FinishUnused],
        ),
        (
            "goal.kind = 'boss'\nboss = { segments = 99, lives = 1 }".into(),
            vec![StageWarning::BossWalledIn],
        ),
        (
            "places.food = [{ x = 0, y = 0 }, { x = 600, y = 0 }, { x = 900, y = 0 }]".into(),
            vec![StageWarning::PlacesOutOfReach(2)],
        ),
        (
            "starts.two = [{ x = 0, y = 0 }, { x = 0, y = 1200 }]".into(),
            vec![StageWarning::StartPointWalledOff(
                crate::arena::TeamCount::Two,
            )],
        ),
    ] {
        assert_eq!(warnings_of(&body), expected, "{body}");
    }
}

#[test]
fn a_stage_that_cannot_run_in_real_time_is_warned_of_and_the_largest_usual_one_is_not() {
    let is_heavy = |keys: &str| {
        let stage = Stage::parse("a.toml", &format!("version = 1\nname = 'A'\n{keys}")).unwrap();
        stage.warnings() == [StageWarning::TooHeavy]
    };

    assert!(is_heavy(
        "snakes = { population = 20000, segments = [1000, 1000] }"
    ));
    assert!(is_heavy("snakes.population = 20000\nfield.radius = 26000"));
    assert!(!is_heavy("snakes.population = 20000"));
}

#[test]
fn a_wall_s_ends_may_be_written_as_other_places_are() {
    let walls = |ends: &str| {
        let source =
            format!("version = 3\nname = 'A'\nsnakes.population = 3\nfield.walls = [{{ {ends} }}]");
        Stage::parse("a.toml", &source).map(|stage| stage.rules.walls)
    };

    let as_tables = walls("from = { x = 1, y = 2 }, to = { x = 300, y = 4 }");

    assert_eq!(
        as_tables.unwrap(),
        walls("from = [1, 2], to = [300, 4]").unwrap()
    );
}

#[test]
fn a_file_of_the_third_version_opens_whole() {
    let stage = Stage::parse("a.toml", include_str!("../../tests/fixtures/stage-3.toml")).unwrap();

    let rules = &stage.rules;
    assert_eq!(rules.walls[1].middle().to_units(), (0, 800));
    assert_eq!(rules.finish().map(|at| at.to_units()), Some((1200, 0)));
    assert_eq!(
        [rules.places.food.len(), rules.places.lanterns.len()],
        [2, 2]
    );
    assert!(rules.places.goals.is_some() && !rules.twists.is_empty());
    assert_eq!(stage.warnings(), []);
}

#[test]
fn a_wrong_wall_is_told_by_its_key() {
    for (wall, words) in [
        (
            "from = [5, 5], to = [5, 5]",
            "field.walls: a wall needs two different ends",
        ),
        (
            "from = [5, 5], to = [5, 900]",
            "field.walls.to: keep within 700",
        ),
        (
            "from = [5, 5], to = [5, 90], bend = 1500",
            "field.walls.bend: a wall on this field bends",
        ),
        (
            "from = [5, 5], to = [5, 90], width = 5",
            "field.walls.width",
        ),
        ("from = [5], to = [5, 90]", "field.walls.from"),
    ] {
        let source =
            format!("version = 3\nname = 'A'\nsnakes.population = 1\nfield.walls = [{{ {wall} }}]");
        let error = Stage::parse("a.toml", &source).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
