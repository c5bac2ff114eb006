//! The screens that tell how a game has gone.

use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::scenes::RootRoute;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::inspection::{in_each_language, with_the_widest_name};
use crate::scenes::tests::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, join, play, solo_on};
use crate::test_support::SAMPLE_REPLAY;
use glam::uvec2;
use serde_json::{Value, json};
use std::fs;
use std::net::UdpSocket;

fn ranking(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_and_inspect(Msg::Ranking, Msg::NoRuns);
    assert!(!game.shows(Msg::WithBumpers));
    game.press("x");

    let run = |index: u32| {
        json!({
            "stage": "meadow",
            "name": rival(index),
            "score": 123_456 / (index + 1),
            "kills": 12,
            "bumpers": index.is_multiple_of(3),
            "time": "2026-12-29T10:48:00Z",
        })
    };
    let runs: Vec<Value> = (0..20).map(run).collect();
    save(&game, "ranking.json", json!({ "version": 1, "runs": runs }));
    game.click_and_inspect(Msg::Ranking, Msg::WithBumpers);
    game.press("x");

    let race = |index: u32| {
        let mut run = run(index);
        run["stage"] = "ring-maze".into();
        run["finish_ticks"] = (index < 4).then_some(2478 + 12_000 * index).into();
        run
    };
    let runs: Vec<Value> = (0..6).map(race).collect();
    save(&game, "ranking.json", json!({ "version": 1, "runs": runs }));
    game.click_and_inspect(Msg::Ranking, Msg::Time);
    assert!(game.shows_text("0:41.3"));
}

fn records(language: Language) {
    let mut game = Harness::new(language, RootRoute::Title);
    game.click_and_inspect(Msg::Records, Msg::NoRecords);
    game.press("x");

    let best = |value: u32, bumpers: bool| json!({ "value": value, "run": 1, "bumpers": bumpers });
    let bests = json!({
        "score": best(123_456, true),
        "kills": best(12, false),
        "length": best(345, true),
        "seconds_alive": best(201, false),
    });
    let records = json!({
        "version": 1,
        "bests": Value::from_iter(Stage::ids().map(|id| (id, bests.clone()))),
        "finishes": { "meadow": best(2478, true) },
        "runs": 1234,
        "deaths": 987,
        "totals": { "score": 1_234_567, "kills": 2345, "length": 9, "seconds_alive": 45_678 },
        "killers": Value::from_iter((0..6).map(|index| (rival(index), 20 - index))),
        "recent_scores": [120, 480, 310, 900, 640, 1500],
    });
    save(&game, "records.json", records);
    game.click_and_inspect(Msg::Records, Msg::WithBumpers);
    game.show_on(uvec2(1280, 720), 100);
    assert!(game.shows_text("0:41.3"));

    game.show_on(uvec2(360, 640), 100);
    game.click_and_inspect(Msg::RecordTotals, Msg::GotYouMost);
}

fn replays(language: Language) {
    let mut game = Harness::new(language, RootRoute::Title);
    game.click_and_inspect(Msg::Replays, Msg::NoReplays);
    game.press("x");

    let folder = game.data_folder.path().join("replays");
    fs::create_dir_all(&folder).unwrap();
    for number in 0..7 {
        fs::write(folder.join(format!("{number}.replay")), SAMPLE_REPLAY).unwrap();
    }
    game.click_and_inspect(Msg::Replays, Msg::ReplayIsKept);

    game.press("enter");
    game.reach("Replays", "replay");
    game.press("space");
    game.press_and_inspect("right right", Msg::ReplayMakeClip);
    game.press_and_inspect("down right", Msg::ReplayPlay);
}

fn loading(language: Language) {
    let silent_host = UdpSocket::bind("127.0.0.1:0").unwrap();
    let mut game = Harness::new(
        language,
        join(silent_host.local_addr().unwrap().to_string()),
    );
    game.inspect_at(Msg::Cancel);
}

/// Every other one has the widest name.
fn rival(index: u32) -> String {
    if index.is_multiple_of(2) {
        return format!("Rival {index}");
    }
    let widest = Name::new(&"Ｗ".repeat(Name::LETTERS));
    widest.numbered(index).to_string()
}

fn save(game: &Harness, file: &str, contents: Value) {
    fs::write(game.data_folder.path().join(file), contents.to_string()).unwrap();
}

fn clear_and_ending(language: Language) {
    let ending = Stage::built_in("orochi").unwrap().ending.unwrap();
    let goal = r#"goal = { kind = "length", target = 11 }"#;
    let body = format!("ending = {:?}{RICH_FIELD}{goal}", ending.get(language));
    let mut game = Harness::new(language, play(solo_on("orochi", &body)));

    game.reach("Clear", "menu");
    game.inspect_at(Msg::StageClear);
    game.press("z");
    game.inspect();
    game.press_and_inspect("z", Msg::Tagline);
}

fn game_over(language: Language) {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.inspect_at(Msg::GameOver);
    game.press_and_inspect("s", Msg::PausedNote);
    game.press("s");
    game.reach("GameOver", "menu");
    game.click_and_inspect(Msg::Ranking, Msg::When);
    game.press_and_inspect("x x", Msg::Enter);
}

in_each_language!(
    ranking,
    records,
    replays,
    loading,
    clear_and_ending,
    game_over
);
