//! What a game with others leaves: the results of series, the last rules, and who had a seat.

use super::{read_file, start_saving_in, take_errors, write_file};
use crate::arena::{Difficulty, TeamCount, Twists};
use crate::game::{ArenaSize, HostOptions, Mode};
use crate::store::SavedSeats;
use crate::store::json_file::JsonFile;
use crate::store::{SavedPerson, SavedResults, SavedRules, SavedSeries, json_file};
use serde_json::{Value, json};
use std::path::Path;
use tempfile::TempDir;

const RESULTS_V1: &str = include_str!("../../../tests/fixtures/results-1.json");
const RESULTS_V2: &str = include_str!("../../../tests/fixtures/results-2.json");
const RULES_V2: &str = include_str!("../../../tests/fixtures/rules-2.json");
const RULES_V1: &str = include_str!("../../../tests/fixtures/rules-1.json");

fn as_json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn sample_series() -> SavedSeries {
    let mut results: SavedResults = json_file::parse(Path::new("sample"), RESULTS_V1).unwrap();
    results.series.remove(0)
}

#[test]
fn the_first_version_of_the_results_opens_whole() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "results.json", RESULTS_V1);
    let saver = start_saving_in(folder.path());
    saver.store.record_series(sample_series());
    saver.store.flush();

    let mut expected = as_json(RESULTS_V1);
    expected["version"] = json!(2);
    expected["series"][0]["awards"] = json!([]);
    expected["series"][0]["results"][0]["mode"] = Value::Null;
    expected["series"][0]["results"][0]["twists"] = json!([]);
    for side in ["players", "teams"] {
        for placing in expected["series"][0]["results"][0][side]
            .as_array_mut()
            .unwrap()
        {
            placing["finish_ms"] = Value::Null;
        }
    }
    assert_eq!(as_json(&read_file(&folder, "results.json")), expected);
    assert_eq!(sample_series().leaders(), ["blue"]);
    assert_eq!(take_errors(&saver), []);
}

#[test]
fn the_first_version_of_the_rules_opens_whole() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "rules.json", RULES_V1);
    let expected = SavedRules {
        playlist: vec!["endless-small".into(), "orchard".into()],
        options: HostOptions {
            twists: Twists::default(),
            difficulty: Difficulty::Hard,
            mode: Mode::LastStanding,
            round_seconds: 90,
            size: ArenaSize::Tight,
            snakes: None,
            npcs: Some(5),
            classic: true,
            team_count: Some(TeamCount::Three),
            guest_tvs: false,
            allows_bumpers: true,
            rounds: 4,
            intermission_seconds: 15,
        },
        max_players: Some(12),
    };
    assert_eq!(
        start_saving_in(folder.path()).store.read::<SavedRules>(),
        expected
    );
}

#[test]
fn the_second_version_of_the_results_and_of_the_rules_is_written_back_as_it_was_read() {
    fn rewritten<T: JsonFile>(text: &str) -> Value {
        as_json(&json_file::edit(Path::new("sample"), text, |_: &mut T| {}).unwrap())
    }

    assert_eq!(rewritten::<SavedResults>(RESULTS_V2), as_json(RESULTS_V2));
    assert_eq!(rewritten::<SavedRules>(RULES_V2), as_json(RULES_V2));
}

#[test]
fn no_result_is_lost_and_no_file_grows_too_large_to_read() {
    let mut longest = sample_series();
    let round = &mut longest.results[0];
    round.players = vec![round.players[0].clone(); 256];
    longest.results = vec![longest.results[0].clone(); 99];

    let folder = TempDir::new().unwrap();
    let saver = start_saving_in(folder.path());
    for id in 0..8 {
        saver.store.record_series(SavedSeries {
            id,
            ..longest.clone()
        });
    }
    let folders = saver.store.folders.clone();
    drop(saver);

    let saved = folders.all_series().unwrap();
    assert!(saved.iter().map(|series| series.id).eq(0..8));
}

#[test]
fn the_first_version_of_the_seats_opens_whole_and_takes_a_newcomer_first() {
    let folder = TempDir::new().unwrap();
    write_file(
        &folder,
        "seats.json",
        include_str!("../../../tests/fixtures/seats-1.json"),
    );
    let saver = start_saving_in(folder.path());
    let person = |name: &str, skin| SavedPerson {
        name: name.into(),
        skin,
        assists: Default::default(),
    };

    saver.store.remember_person(person("Zoë", 1));
    saver.store.flush();

    assert_eq!(
        saver.store.read::<SavedSeats>().people,
        [person("Zoë", 1), person("みお", 3)]
    );
    assert_eq!(take_errors(&saver), []);
}

#[test]
fn a_key_that_both_halves_of_the_keyboard_have_is_reported() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "settings.toml", "[left_keys]\nboost = \"／\"\n");
    let saver = start_saving_in(folder.path());

    saver.store.settings();

    let errors = take_errors(&saver);
    assert_eq!(errors.len(), 1);
    assert!(
        errors[0].to_string().contains("right_keys.boost"),
        "{errors:?}"
    );
}

#[test]
fn the_first_version_of_the_picker_s_place_opens_whole() {
    let folder = TempDir::new().unwrap();
    write_file(
        &folder,
        "picker.json",
        include_str!("../../../tests/fixtures/picker-1.json"),
    );
    let saver = start_saving_in(folder.path());

    let place: crate::store::PickerPlace = saver.store.read();

    assert_eq!(place.stage.as_deref(), Some("ring-maze"));
}
