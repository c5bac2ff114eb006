//! The ways in which authors write a stage: what each is taken for, or what they are told.

use crate::assets::{Language, Stage, Translations};

const HEAD: &str = "version = 1\nname = 'A'\nsnakes.population = 5\n";

/// The stage without its text, so that two ways of writing it compare equal.
#[track_caller]
fn meaning(source: &str) -> Stage {
    let stage = Stage::parse("a.toml", source).unwrap_or_else(|error| panic!("{source}\n{error}"));
    Stage {
        source: String::new(),
        ..stage
    }
}

/// Lines as they are written, each with its clean form.
const LOOSE_FORMS: [(&str, &str); 25] = [
    ("about = “Mio’s Maze”", "about = 'Mio’s Maze'"),
    (
        "about = { ja = ”迷路”, en = ＂Maze＂ }",
        "about = { ja = '迷路', en = 'Maze' }",
    ),
    ("＃ Mio's\nabout = ‘Maze’", "about = 'Maze'"),
    ("about = { ja = '迷路' }", "about = '迷路'"),
    (
        "about = { JP = 'あ', English = 'A' }",
        "about = { en = 'A', ja = 'あ' }",
    ),
    ("about.'ja-JP' = 'あ'", "about = 'あ'"),
    ("about = 2048", "about = '2048'"),
    ("field.radius = 1500.4", "field.radius = 1500"),
    ("field.radius = '1,500'", "field.radius = 1500"),
    ("field.radius = 1.5e3", "field.radius = 1500"),
    (
        "field.rocks = [{ x = 1.5, y = -20.2, radius = 59.9 }, [0, 400, 120]]",
        "field.rocks = [{ x = 2, y = -20, radius = 60 }, { x = 0, y = 400, radius = 120 }]",
    ),
    (
        "starts.two = [{ x = 0.3, y = 707.107 }, { x = 0, y = '−707' }]",
        "starts.two = [{ x = 0, y = 707 }, { x = 0, y = -707 }]",
    ),
    (
        "field.shrink = { to = 99.5, after = '30s', seconds = '1:30' }",
        "field.shrink = { to = 100, after = 30, seconds = 90 }",
    ),
    ("palette.ink = '#123'", "palette.ink = '#112233'"),
    ("palette.ink = '＃ＡＢＣ'", "palette.ink = '#aabbcc'"),
    ("palette.ink = 0x1a2b3c", "palette.ink = '#1a2b3c'"),
    ("palette.motif = 'Ring'", "palette.motif = 'rings'"),
    ("food.item-kinds = 'Ghost'", "food.item_kinds = ['ghost']"),
    ("snakes.venom = 'off'", "snakes.venom = false"),
    (
        "snakes.respawn = 0\ngoal.kind = 'last_alive'",
        "snakes.respawn = false\ngoal.kind = 'last-alive'",
    ),
    (
        "snakes.respawn = 'No'\ngoal.kind = 'Last Alive'",
        "snakes.respawn = false\ngoal.kind = 'last-alive'",
    ),
    (
        "goal = { kind = 'survive', target = '1分', time_limit = '2:00' }",
        "goal = { kind = 'survive', target = 60, time_limit = 120 }",
    ),
    (
        "goal = { kind = 'kill', target = 3, timeLimit = 02:00 }",
        "goal = { kind = 'kills', target = 3, time_limit = 120 }",
    ),
    (
        "goal = { kind = 'score', target = '1,000', par-seconds = ['2 min', '1:20'] }",
        "goal = { kind = 'score', target = 1000, par_seconds = [120, 80] }",
    ),
    (
        "lessons = [{ until = 'use_item', text = { ja = 'あ' } }]",
        "lessons = [{ until = 'use-item', text = 'あ' }]",
    ),
];

#[test]
fn a_loose_form_means_what_its_clean_form_does() {
    for (loose, clean) in LOOSE_FORMS {
        let [loose, clean] = [loose, clean].map(|lines| format!("{HEAD}{lines}"));
        assert_eq!(meaning(&loose), meaning(&clean), "{loose}");
    }
}

#[test]
fn any_kind_of_line_break_will_do() {
    for line_break in ["\r\n", "\r"] {
        assert_eq!(meaning(&HEAD.replace('\n', line_break)), meaning(HEAD));
    }
}

#[test]
fn any_loose_form_can_be_rewritten_as_any_other_stage() {
    let stages = LOOSE_FORMS.map(|(loose, _)| Stage::parse("a.toml", &format!("{HEAD}{loose}")));
    let stages = stages.map(Result::unwrap);
    for stage in &stages {
        for wanted in &stages {
            let rewritten = stage.rewritten_as(wanted);
            let rewritten = rewritten.unwrap_or_else(|error| panic!("{}\n{error}", stage.source));
            assert_eq!(meaning(&rewritten.source), meaning(&wanted.source));
        }
    }
}

/// Lines that are refused, each with how its advice begins.
const REFUSED_FORMS: [(&str, &str); 48] = [
    ("名前 = 'A'", "keys are English words"),
    ("field.radius = 01500", "write a number plainly"),
    ("field.radius = 10 000", "write a number plainly"),
    ("field.rocks = [{ x = .5 }]", "write a number plainly"),
    ("about = Maze", "put it in quotes"),
    ("about = The big maze", "put it in quotes"),
    ("about = 迷路", "put it in quotes"),
    ("about = Mio's maze", "put it in quotes"),
    ("about = Maze\"", "put it in quotes"),
    ("about = 2 rooms", "put it in quotes"),
    ("about = { ja = 迷路 }", "put it in quotes"),
    ("palette.ink = #1a2b3c", "put it in quotes"),
    ("about = 「迷路」", "use straight quotes"),
    ("about = “Maze", "use straight quotes"),
    ("about = \"Maze", "close the quotes"),
    ("about = \"C:\\maze\"", "inside quotes"),
    ("about = \"The \"big\" maze\"", "inside quotes"),
    ("about =", "write a value"),
    ("about = 'A' 'B'", "write one value"),
    ("about = ['A']", "write one text"),
    (
        "about = { fr = 'A' }",
        "there is no such key here; write one of en, ja",
    ),
    ("about: Maze", "write key = value"),
    ("// a comment", "write key = value"),
    ("time limit = 5", "write key = value"),
    ("\u{200b}about = 'A'", "remove the invisible"),
    ("name = 'B'", "it is given twice"),
    ("field.radius = 1,500", "leave out the comma: 1500"),
    ("field.radius = １，５００", "leave out the comma: 1500"),
    (
        "field.rocks = [{ x = -1,200, y = 0 }]",
        "leave out the comma: -1200",
    ),
    (
        "field.rocks = [{ y = 0, x = 1,200 }]",
        "leave out the comma: 1200",
    ),
    (
        "goal.par_score = [1,000, 2,000]",
        "leave out the comma: 1000",
    ),
    ("field.radius = 1500,5", "write a fraction with a point"),
    ("field.radius = 1500px", "write a number from 700 to 120000"),
    ("field.radius = large", "write a number from 700 to 120000"),
    (
        "field.radius = 99999999999999999999",
        "write a number from 700",
    ),
    ("food.items = 1.5", "write a whole number from 0 to 20000"),
    (
        "field.shrink = { to = 5, seconds = '1:75' }",
        "write 1 to 36000 seconds",
    ),
    ("field.shrink = { to = 5 }", "add the key seconds"),
    ("field.shrink = true", "write its keys between { and }"),
    ("field.rocks = { x = 0 }", "write a list"),
    (
        "field.rocks = [{ x = 0 } { x = 1 }]",
        "a comma or a bracket",
    ),
    ("snakes.segments = [10, 40", "a comma or a bracket"),
    ("[food", "a comma or a bracket"),
    ("snakes.segments = [10,, 40]", "remove the extra comma"),
    ("snakes.segments = 10, 40", "write two numbers in brackets"),
    ("snakes.venom = maybe", "write true or false"),
    ("palette.motif = 'dots'", "write one of \"waves\", \"hemp\""),
    ("palette.ink = '#12'", "write a colour"),
];

#[test]
fn a_refused_form_is_told_its_line_and_what_to_write() {
    let mut wrongly_told = Vec::new();
    for (line, advice) in REFUSED_FORMS {
        let error = Stage::parse("a.toml", &format!("{HEAD}{line}\n")).unwrap_err();
        let error = error.to_string();
        if !error.starts_with("a.toml, line 4, ") || !error.contains(&format!(": {advice}")) {
            wrongly_told.push(format!("{line} => {error}"));
        }
    }
    assert!(wrongly_told.is_empty(), "{wrongly_told:#?}");
}

#[test]
fn in_japanese_a_refusal_has_no_two_english_words_in_a_row() {
    let japanese = Translations::new(Language::Ja);
    for (line, _) in REFUSED_FORMS {
        let error = Stage::parse("a.toml", &format!("{HEAD}{line}\n")).unwrap_err();
        let text = error.describe(&japanese);
        let (_, advice) = text.split_once("）：").unwrap();
        let phrases = advice.split(|letter: char| !letter.is_ascii_alphabetic() && letter != ' ');
        for phrase in phrases {
            assert!(phrase.split_whitespace().count() <= 1, "{text}");
        }
    }
}

#[test]
fn the_first_broken_line_is_the_one_that_is_told() {
    let source = "version = 1\nname = Maze\n[field]\nradius = 1,500";
    let error = Stage::parse("a.toml", source).unwrap_err().to_string();
    assert!(error.starts_with("a.toml, line 2, name: put it"), "{error}");
}

#[test]
fn a_list_that_runs_into_the_next_table_is_told_to_close() {
    let source = format!("{HEAD}[field]\nrocks = [\n[0, 0, 50],\n[food]\nitems = 1");
    let error = Stage::parse("a.toml", &source).unwrap_err().to_string();
    assert!(error.contains("line 7, [food]: a comma or a"), "{error}");
}

#[test]
fn an_empty_file_is_told_what_to_start_with() {
    let error = Stage::parse("a.toml", "").unwrap_err().to_string();
    assert!(
        error.ends_with("add the line version = 1 at the top"),
        "{error}"
    );
}
