//! Any run of edits saves to a file that opens as the same stage.

mod gestures;

use super::geometry::{rock_at, wall_between};
use super::*;
use crate::arena::{GameRng, Item, Point, Team, TeamCount, Twist};
use crate::assets::{GoalKind, Language, LessonGoal, Motif, Stage};
use crate::draw::Color;
use crate::store::SavedDrafts;
use crate::store::{Folders, SaveThread, replace_stage_file};
use crate::test_support::scale;
use crate::typed::toml_comments;
use glam::{Vec2, vec2};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use tempfile::TempDir;

const HAND_WRITTEN: &str = "\
# Rock pool, for Fridays
version = 1
name = \"Rock pool\"   # shown on the card

[field]
radius = 1500  # small on purpose
rocks = [
    { x = 0, y = 400, radius = 120 },  # the island
    { x = 500, y = 0, radius = 60 },  # a stepping stone
    { x = -500, y = 0, radius = 60 },  # its twin
]

# Not too many
[snakes]
population = 8

# The way to win
[goal]
kind = \"length\"  # or kills
target = 60
";

/// Other ways in which people write the same things.
const OTHER_STYLES: [&str; 3] = [
    "\u{feff}Version = 1\r\nname.en = 'A' # one\r\nname.ja = 'あ'\r\nSnakes.Population　＝　１２ # two\r\n",
    "version = 1\nname = { en = 'A' }\nsnakes = { population = 3, tempers = { hunters = 1 } }\n\
     field = { rocks = [], shrink = { to = 5, seconds = 9 } }\nlessons = [{ until = 'eat', text = 'x' }] # end",
    "version = 2\n[name]\nen = 'A' # one\n[snakes]\npopulation = 9\n[snakes.tempers]\ngrazers = 1\n\
     # two\n[[field.rocks]]\nx = 1\ny = 2 # three\nradius = 30\n[[field.rocks]]\nx = 300\ny = 2\nradius = 30\n\
     [[starts.two]]\nx = 0\ny = 500\n[[starts.two]]\nx = 0\ny = -500\n[field.shrink]\nto = 0\nseconds = 5",
];

const TEXTS: [&str; 8] = [
    "",
    " Pond ",
    "岩の池 ＡＢ",
    "It's \"Mine\"",
    "# No Comment",
    "a\\b\u{7f}\n'''",
    "\"\"\"'\"",
    "far too long a name for any stage's card",
];

fn history_of(source: &str) -> EditHistory {
    EditHistory::new(Stage::parse("pond.toml", source).unwrap())
}

fn pick<T: Copy>(options: &[T], rng: &mut GameRng) -> T {
    *options.choose(rng).unwrap()
}

fn maybe<T: Copy>(options: &[T], rng: &mut GameRng) -> Option<T> {
    rng.random_bool(0.8).then(|| pick(options, rng))
}

fn random_place(rng: &mut GameRng) -> Vec2 {
    vec2(rng.random_range(-2e3..2e3), rng.random_range(-2e3..2e3))
}

fn random_pieces(rng: &mut GameRng) -> Vec<FieldPiece> {
    let [one, other] = [random_place(rng), random_place(rng)];
    let marker = |kind, at: Vec2| FieldPiece::Marker(kind, Point::units(at.x as i32, at.y as i32));
    let item = MarkerKind::Item(pick(Item::VARIANTS, rng));
    let kinds = [
        MarkerKind::Start,
        MarkerKind::Finish,
        MarkerKind::Pellet,
        item,
        MarkerKind::Lantern,
    ];
    match rng.random_range(0..5) {
        0 => vec![FieldPiece::Rock(rock_at(one, rng.random_range(0.0..700.0)))],
        1 => {
            let bend = pick(&[0.0, -90.0, 3000.0], rng);
            vec![FieldPiece::Wall(wall_between(
                one,
                other,
                bend,
                pick(&[0, 40, 75], rng),
            ))]
        }
        2 => vec![
            marker(MarkerKind::Goal(Team::Red), one),
            marker(MarkerKind::Goal(Team::Blue), other),
        ],
        _ => vec![marker(pick(&kinds, rng), one)],
    }
}

fn random_edit(stage: &Stage, rng: &mut GameRng) -> StageEdit {
    let symmetry = Symmetry {
        turns: pick(&Symmetry::TURN_CHOICES, rng),
        mirrors: rng.random(),
    };
    let pieces = FieldPiece::all_of(&stage.rules);
    let index = rng.random_range(0..=pieces.len());
    let step = random_place(rng);
    let moved = pieces
        .get(index)
        .map(|piece| piece.moved(|place| place + step).grown(10));
    let lesson = rng.random_range(0..=stage.lessons.len());
    let flags = [
        FlagKey::Shrink,
        FlagKey::Respawn,
        FlagKey::Venom,
        FlagKey::Refill,
        FlagKey::ItemKind(pick(Item::VARIANTS, rng)),
        FlagKey::Boss,
        FlagKey::TimeLimit,
    ];
    let texts = [
        TextKey::Name,
        TextKey::About,
        TextKey::Ending,
        TextKey::Lesson(lesson),
    ];

    match rng.random_range(0..25) {
        0 | 19..24 => StageEdit::AddPieces(random_pieces(rng), symmetry),
        1 => StageEdit::ChangePiece(index, moved.unwrap_or(random_pieces(rng)[0]), symmetry),
        2 => StageEdit::RemovePieces(vec![index], symmetry),
        3 => {
            let places = (0..rng.random_range(1..=4))
                .map(|_| random_place(rng))
                .collect();
            StageEdit::SetStarts(pick(TeamCount::VARIANTS, rng), places)
        }
        4..8 => {
            let value = pick(&[-1, 0, 1, 9, 150, 900, 2500, 40_000, i32::MAX], rng);
            StageEdit::SetNumber(pick(NumberKey::VARIANTS, rng), value)
        }
        8..10 => StageEdit::SetFlag(pick(&flags, rng), rng.random()),
        10..12 => {
            let language = maybe(Language::VARIANTS, rng);
            StageEdit::SetText(pick(&texts, rng), language, pick(&TEXTS, rng).into())
        }
        12 => StageEdit::SetGoal(maybe(GoalKind::VARIANTS, rng)),
        13 => StageEdit::SetPar(maybe(ParKind::VARIANTS, rng)),
        14 => StageEdit::SetColor(pick(ColorKey::VARIANTS, rng), Color::hex(rng.random())),
        15 => StageEdit::SetMotif(pick(Motif::VARIANTS, rng)),
        24 => StageEdit::SetTwist(maybe(Twist::VARIANTS, rng)),
        16 => StageEdit::AddLesson,
        17 => StageEdit::RemoveLesson(lesson),
        _ => StageEdit::SetLessonGoal(lesson, pick(LessonGoal::VARIANTS, rng)),
    }
}

fn sorted_comments(source: &str) -> Vec<&str> {
    let mut comments = toml_comments(source);
    comments.sort_unstable();
    comments
}

/// The expected stage is edited only in memory, and never goes through a file.
#[test]
fn any_run_of_edits_saves_to_a_file_that_opens_as_the_same_stage() {
    let mut sources: Vec<String> = Stage::ids()
        .filter_map(Stage::built_in)
        .map(|stage| stage.source)
        .collect();
    sources.extend(OTHER_STYLES.map(String::from));
    sources.extend(
        [
            HAND_WRITTEN,
            include_str!("../../../tests/fixtures/stage-1.toml"),
            include_str!("../../../tests/fixtures/stage-3.toml"),
        ]
        .map(String::from),
    );
    let folder = TempDir::new().unwrap();

    for seed in 0..scale(100, 5000) {
        let mut rng = GameRng::seed_from_u64(seed);
        let source = &sources[seed as usize % sources.len()];
        let mut history = history_of(source);
        let mut expected = history.stage().clone();

        // A goal that follows a goal is an edit of the stage before both.
        let mut before_goal: Option<Stage> = None;

        for _ in 0..60 {
            let edit = random_edit(&expected, &mut rng);
            let is_goal = matches!(edit, StageEdit::SetGoal(_));
            let base = match &before_goal {
                Some(stage) if is_goal => stage.clone(),
                _ => expected.clone(),
            };
            let mut edited = base.clone();
            let outcome = edit.apply(&mut edited);
            let before = history.stage().source.clone();
            assert_eq!(
                history.apply(edit.clone()),
                outcome,
                "{edit:?} on\n{before}"
            );
            if outcome.is_ok() {
                if is_goal || edited != base {
                    before_goal = (is_goal && edited != base).then_some(base);
                }
                expected = edited;
            }
            expected.source.clone_from(&history.stage().source);
            assert_eq!(*history.stage(), expected, "{edit:?} on\n{before}");
        }

        let path = folder.path().join(seed.to_string()).join("pond.toml");
        replace_stage_file(&path, "", &expected.source).unwrap();
        assert_eq!(Stage::read(&path).unwrap(), expected);
        assert_eq!(sorted_comments(&expected.source), sorted_comments(source));
    }
}

#[test]
fn undo_goes_back_to_the_first_text_and_redo_to_the_last() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut history = history_of(HAND_WRITTEN);
    for _ in 0..200 {
        history.apply(random_edit(history.stage(), &mut rng)).ok();
    }
    let last = history.stage().clone();

    while history.can_undo() {
        history.undo();
    }
    assert_eq!(history.stage().source, HAND_WRITTEN);
    while history.can_redo() {
        history.redo();
    }
    assert_eq!(*history.stage(), last);
}

#[test]
fn an_edit_changes_only_its_own_lines_of_a_hand_written_file() {
    let mut history = history_of(HAND_WRITTEN);
    let new_rock = rock_at(vec2(7.0, -8.0), 90.0);
    for edit in [
        StageEdit::SetText(TextKey::Name, None, "Tide pool".into()),
        StageEdit::SetNumber(NumberKey::GoalTarget, 80),
        StageEdit::AddPieces(vec![FieldPiece::Rock(new_rock)], Symmetry::NONE),
        StageEdit::RemovePieces(vec![1], Symmetry::NONE),
    ] {
        history.apply(edit).unwrap();
    }

    let expected = HAND_WRITTEN
        .replace("\"Rock pool\"", "\"Tide pool\"")
        .replace("target = 60", "target = 80")
        .replace("twin\n", "twin\n    { x = 7, y = -8, radius = 90 },\n")
        .replace(
            "    { x = 500, y = 0, radius = 60 },  # a stepping stone\n",
            "",
        );
    assert_eq!(history.stage().source, expected + "# a stepping stone\n");
}

#[test]
fn stepping_through_the_goals_and_back_changes_nothing() {
    let source = "version = 1\nname = \"Race\"\n[snakes]\npopulation = 5\nrespawn = false\n\
        [goal]\nkind = \"length\"\ntarget = 333\ntime_limit = 99\npar_seconds = [70, 50]\n";
    let mut history = history_of(source);
    for kind in [
        None,
        Some(GoalKind::LastAlive),
        Some(GoalKind::Boss),
        Some(GoalKind::Length),
    ] {
        history.apply(StageEdit::SetGoal(kind)).unwrap();
    }

    assert_eq!(history.stage().source, source);
    assert!(!history.can_undo());
}

#[test]
fn a_file_s_version_rises_only_with_a_key_that_needs_it() {
    let mut history = history_of(HAND_WRITTEN);
    history
        .apply(StageEdit::SetNumber(NumberKey::Prey, 3))
        .unwrap();
    assert!(history.stage().source.contains("version = 1\n"));

    history
        .apply(StageEdit::SetGoal(Some(GoalKind::Reach)))
        .unwrap();

    assert!(history.stage().source.contains("version = 3\n"));
}

#[test]
fn every_goal_takes_a_time_limit() {
    for &kind in GoalKind::VARIANTS {
        let mut history = history_of(HAND_WRITTEN);
        history.apply(StageEdit::SetGoal(Some(kind))).unwrap();

        history
            .apply(StageEdit::SetFlag(FlagKey::TimeLimit, true))
            .unwrap();

        assert!(
            history.stage().rules.time_limit_seconds.is_some(),
            "{kind:?}"
        );
    }
}

#[test]
fn a_removed_rock_leaves_its_neighbours_their_own_comments() {
    let [north, centre, south] =
        [-400, 0, 400].map(|y| format!("  # at {y}\n  {{ x = 0, y = {y}, radius = 60 }}, # {y}\n"));
    let head = "version = 1\nname = \"Row\"\nsnakes.population = 5\n";
    let file = |rocks: &str| format!("{head}[field]\nrocks = [\n{rocks}]\n");
    let stage = Stage::parse("row.toml", &file(&format!("{north}{centre}{south}"))).unwrap();

    let mut wanted = stage.clone();
    wanted.rules.rocks.remove(1);

    let expected = file(&format!("{north}{south}")) + "# at 0\n# 0\n";
    assert_eq!(stage.rewritten_as(&wanted).unwrap().source, expected);
}

#[test]
fn a_file_of_the_first_version_takes_any_edit_and_opens_again() {
    let starts = vec![vec2(0.0, 900.0), vec2(0.0, -900.0)];
    for edit in [
        StageEdit::SetFlag(FlagKey::Boss, true),
        StageEdit::SetNumber(NumberKey::Prey, 3),
        StageEdit::SetFlag(FlagKey::Refill, false),
        StageEdit::SetStarts(TeamCount::Two, starts),
    ] {
        let mut history = history_of(HAND_WRITTEN);
        history.apply(edit.clone()).unwrap();
        let saved = history.stage();
        assert_ne!(saved.source, HAND_WRITTEN, "{edit:?}");
        assert_eq!(Stage::parse(&saved.id, &saved.source).unwrap(), *saved);
    }
}

#[test]
fn the_first_version_of_the_drafts_still_opens() {
    let folder = TempDir::new().unwrap();
    let text = include_str!("../../../tests/fixtures/drafts-1.json");
    std::fs::write(folder.path().join("drafts.json"), text).unwrap();
    let saver = SaveThread::start(Folders::new(Some(folder.path())).unwrap()).unwrap();

    let mut session = EditSession::of_draft(&saver.store.read::<SavedDrafts>().drafts[0]).unwrap();
    assert_eq!(session.stage().rules.population, 8);
    session.history.undo();
    assert_eq!(session.stage().rules.population, 5);
}
