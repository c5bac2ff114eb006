//! Which save of a series stands, and that none is lost however many there are.

use super::*;
use crate::game::{MAX_PLAYERS, MAX_ROUNDS};
use crate::store::Folders;
use serde_json::json;
use std::fs;
use tempfile::TempDir;

/// A series that is to have the most rounds, and has had `played` of them.
fn series(id: u32, played: u8, player_count: u16) -> SavedSeries {
    let placing = |place| SavedPlacing {
        finish_ms: None,
        place,
        name: format!("P{place}"),
        score: 1000,
        kills: 0,
        points: 1,
    };
    let round = SavedRound {
        stage: "meadow".into(),
        mode: Some(Mode::Timed),
        twists: Twists::default(),
        players: (1..=player_count).map(placing).collect(),
        teams: Vec::new(),
    };
    SavedSeries {
        id,
        time: Timestamp::UNIX_EPOCH,
        game: "Game".into(),
        mode: "timed".into(),
        rounds: MAX_ROUNDS,
        standings: Vec::new(),
        teams: Vec::new(),
        results: vec![round; played.into()],
        awards: Vec::new(),
    }
}

fn results_of(all: impl IntoIterator<Item = SavedSeries>) -> SavedResults {
    let mut results = SavedResults::default();
    for one in all {
        results.add(&one);
    }
    results
}

#[test]
fn a_series_that_goes_on_replaces_its_earlier_save_even_with_new_names() {
    let mut later = series(1, 2, 3);
    later.results[0].players[0].name = "Renamed".into();
    assert_eq!(results_of([series(1, 1, 3), later.clone()]).series, [later]);
}

#[test]
fn another_series_with_the_same_id_replaces_nothing() {
    let saved = series(1, 2, 3);
    let mut other_scores = series(1, 3, 3);
    other_scores.results[1].players[2].score = 5;
    let mut other_names = saved.clone();
    other_names.results[0].players[0].name = "Forged".into();
    let mut other_names_next_day = series(1, 3, 3);
    other_names_next_day.results[0].players[0].name = "Forged".into();
    other_names_next_day.time = Timestamp::from_second(86_400).unwrap();

    for other in [
        other_scores,
        other_names,
        other_names_next_day,
        series(1, 1, 3),
        series(1, 2, 4),
        series(1, 3, 0),
    ] {
        assert_eq!(results_of([saved.clone(), other]).series[0], saved);
    }
}

fn folders() -> (TempDir, Folders) {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    (folder, folders)
}

fn single_rounds(ids: std::ops::Range<u32>) -> Vec<SavedSeries> {
    ids.map(|id| series(id, 1, 2)).collect()
}

#[test]
fn no_series_is_lost_and_the_file_that_a_save_rewrites_stays_small() {
    let (_kept, folders) = folders();
    let all = single_rounds(0..1600);

    for batch in [&all[..500], &all[500..501], &all[501..]] {
        folders.add_series(batch).unwrap();
        assert!(folders.read::<SavedResults>().unwrap().series.len() <= 500);
    }

    assert!(folders.all_series().unwrap() == all);
}

#[test]
fn the_largest_series_keep_every_place() {
    let (_kept, folders) = folders();
    let all = [1, 2, 3].map(|id| series(id, MAX_ROUNDS, MAX_PLAYERS));

    folders.add_series(&all).unwrap();

    assert!(folders.all_series().unwrap() == all);
}

#[test]
fn a_crash_after_a_page_was_written_doubles_nothing() {
    let (_kept, folders) = folders();
    let all = single_rounds(0..501);
    folders.add_series(&all[..500]).unwrap();
    let full_file = fs::read(folders.path_of::<SavedResults>()).unwrap();
    folders.add_series(&all[500..]).unwrap();

    fs::write(folders.path_of::<SavedResults>(), full_file).unwrap();
    assert!(folders.all_series().unwrap() == all[..500]);

    folders.add_series(&all[500..]).unwrap();
    assert!(folders.all_series().unwrap() == all);
    assert_eq!(fs::read_dir(folders.older_results()).unwrap().count(), 1);
}

#[test]
fn a_series_that_goes_on_after_it_was_moved_stands_once() {
    let (_kept, folders) = folders();
    let mut all = single_rounds(0..501);
    folders.add_series(&all).unwrap();

    folders.add_series(&[series(0, 2, 2)]).unwrap();

    all.remove(0);
    all.push(series(0, 2, 2));
    assert!(folders.all_series().unwrap() == all);
}

#[test]
fn nothing_leaves_the_file_while_no_page_can_be_written() {
    let (_kept, folders) = folders();
    let all = single_rounds(0..501);
    folders.add_series(&all[..500]).unwrap();
    fs::write(folders.older_results(), "in the way").unwrap();

    assert!(folders.add_series(&all[500..]).is_err());

    assert!(folders.all_series().unwrap() == all[..500]);
}

#[test]
fn a_damaged_page_costs_only_its_own_series() {
    let (_kept, folders) = folders();
    let all = single_rounds(0..800);
    folders.add_series(&all).unwrap();

    fs::write(folders.older_results().join("000001.json"), "{ half").unwrap();

    assert!(folders.all_series().unwrap() == all[250..]);
}

#[test]
fn the_first_version_of_a_page_opens_whole() {
    let (_kept, folders) = folders();
    let page = include_str!("../../../tests/fixtures/results-page-1.json");
    fs::create_dir(folders.older_results()).unwrap();
    fs::write(folders.older_results().join("000001.json"), page).unwrap();

    let opened = serde_json::to_value(folders.all_series().unwrap()).unwrap();

    let mut written: serde_json::Value = serde_json::from_str(page).unwrap();
    for series in written["series"].as_array_mut().unwrap() {
        series["awards"] = json!([]);
        for round in series["results"].as_array_mut().unwrap() {
            round["mode"] = json!(null);
            round["twists"] = json!([]);
            for side in ["players", "teams"] {
                for placing in round[side].as_array_mut().unwrap() {
                    placing["finish_ms"] = json!(null);
                }
            }
        }
    }
    assert_eq!(opened, written["series"]);
}
