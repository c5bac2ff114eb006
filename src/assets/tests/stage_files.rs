//! How a stage file is found and read, and the errors and warnings that it can get.

use crate::arena::{Item, Point, Team, TeamCount};
use crate::assets::{Stage, StageError, StageWarning, read_own_stages};

/// Parses a stage file whose fourth line, the first under `[snakes]`, starts `rest`.
fn parse_stage(rest: &str) -> Result<Stage, StageError> {
    let source = format!("version = 1\nname = \"Mine\"\n[snakes]\n{rest}");
    Stage::parse("mine.toml", &source)
}

#[test]
fn the_first_version_of_the_stage_format_still_opens() {
    let source = include_str!("../../../tests/fixtures/stage-1.toml");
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

#[test]
fn the_second_version_of_the_stage_format_still_opens() {
    let source = include_str!("../../../tests/fixtures/stage-2.toml");
    let rules = Stage::parse("v2.toml", source).unwrap().rules;

    assert_eq!(rules.prey, 9);
    assert!(!rules.refill);
    assert_eq!(
        rules.starts.of_team(TeamCount::Three, Team::Blue),
        Some(Point::units(1212, 700))
    );
}

#[test]
fn a_file_of_the_third_version_opens_whole() {
    let stage = Stage::parse(
        "a.toml",
        include_str!("../../../tests/fixtures/stage-3.toml"),
    )
    .unwrap();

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
fn a_stage_s_id_is_found_however_it_was_typed() {
    assert_eq!(Stage::load(" Ｍeadow ", "".as_ref()).unwrap().id, "meadow");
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
