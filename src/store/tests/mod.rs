//! Saves and reads real files: old, damaged, shared, and cut off by a kill.

mod edited_settings;
mod faults;
mod hosting;
#[cfg(unix)]
mod links;
mod records;
mod stage_files;
mod stage_results;

use super::*;
use crate::arena::GameRng;
use crate::input::{Control, Key, PadButton};
use crate::test_support::{mangle, scale, this_test_alone};
use crate::typed::Within;
use rand::{RngExt, SeedableRng};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, process, thread};
use tempfile::TempDir;

const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/settings-1.toml");
const RANKING_V1: &str = include_str!("../../../tests/fixtures/ranking-1.json");
const PROGRESS_V1: &str = include_str!("../../../tests/fixtures/progress-1.json");

const FILE_NAMES: [&str; 3] = ["settings.toml", "ranking.json", "progress.json"];

const ANY_RESULT: BestResult = BestResult {
    stars: 1,
    seconds: 9,
    score: 9,
};

fn write_file(folder: &TempDir, name: &str, text: &str) {
    fs::write(folder.path().join(name), text).unwrap();
}

fn read_file(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn start_saving_in(folder: &Path) -> SaveThread {
    SaveThread::start(Folders::new(Some(folder)).unwrap()).unwrap()
}

/// The errors that have been reported since the last call.
fn take_errors(saver: &SaveThread) -> Vec<StoreError> {
    saver.errors.try_iter().collect()
}

pub(super) fn entry(stage: &str, score: u32) -> RankingEntry {
    RankingEntry {
        stage: stage.into(),
        stage_key: None,
        name: "A".into(),
        score,
        kills: 0,
        finish_ticks: None,
        had_bumpers: false,
        time: jiff::Timestamp::UNIX_EPOCH,
        id: None,
    }
}

/// Queues what `edit` changes in the default settings.
fn edit_settings(store: &Store, edit: impl FnOnce(&mut Settings)) {
    let mut after = Settings::default();
    edit(&mut after);
    store.change_settings(&Settings::default(), &after);
}

/// Saves one change to each of the three files, and waits for it.
fn save_everything(store: &Store) {
    store.record_run(entry("a", 1));
    store.record_clear("a", ANY_RESULT);
    edit_settings(store, |settings| settings.music_volume = Within(5));
    store.flush();
}

/// Asserts that the files hold what [`save_everything`] changes.
#[track_caller]
fn assert_everything_is_saved(folder: &Path) {
    let saver = start_saving_in(folder);
    assert_eq!(saver.store.ranking().of_stage("a").count(), 1);
    assert_eq!(
        saver.store.read::<CampaignProgress>().best("a"),
        Some(ANY_RESULT)
    );
    assert_eq!(saver.store.settings().music_volume, Within(5));
}

fn write_first_versions(folder: &TempDir) {
    write_file(folder, "settings.toml", SETTINGS_V1);
    write_file(folder, "ranking.json", RANKING_V1);
    write_file(folder, "progress.json", PROGRESS_V1);
}

#[test]
fn the_first_version_of_each_format_opens_whole() {
    let folder = TempDir::new().unwrap();
    write_first_versions(&folder);
    let saver = start_saving_in(folder.path());

    let settings = saver.store.settings();
    assert_eq!(settings.name, "へび太郎");
    assert_eq!(settings.ui_scale, Within(110));
    assert_eq!(settings.keys[&Control::Boost], Key(225));
    assert_eq!(settings.pad[&Control::Attack], PadButton::LeftTrigger);
    assert_eq!(saver.store.ranking().runs[0].score, 1200);
    assert_eq!(
        saver
            .store
            .read::<CampaignProgress>()
            .best("meadow")
            .unwrap()
            .stars,
        2
    );
    assert_eq!(take_errors(&saver), []);
}

#[test]
fn two_copies_that_both_save_lose_nothing_and_each_stage_keeps_its_best_hundred() {
    let folder = TempDir::new().unwrap();
    let one = start_saving_in(folder.path());
    let other = start_saving_in(folder.path());

    for number in 0..120 {
        let saver = if number % 2 == 0 { &one } else { &other };
        saver.store.record_run(entry("endless", number));
        saver.store.record_clear(&number.to_string(), ANY_RESULT);
    }
    edit_settings(&one.store, |settings| settings.name = "One".into());
    edit_settings(&other.store, |settings| settings.vsync = false);
    drop(other);

    let ranking = one.store.ranking();
    let scores: Vec<u32> = ranking.runs.iter().map(|run| run.score).collect();
    assert_eq!(scores, Vec::from_iter((20..120).rev()));

    let progress = one.store.read::<CampaignProgress>();
    for stage in 0..120 {
        assert!(progress.best(&stage.to_string()).is_some(), "{stage}");
    }

    let with_both_changes = Settings {
        name: "One".into(),
        vsync: false,
        ..Settings::default()
    };
    assert_eq!(one.store.settings(), with_both_changes);
}

#[test]
fn a_damaged_file_is_set_aside() {
    let prose = "not a file of ours\n".repeat(20);
    let folder = TempDir::new().unwrap();
    for name in FILE_NAMES {
        write_file(&folder, name, &prose);
    }
    let saver = start_saving_in(folder.path());

    save_everything(&saver.store);

    let errors = take_errors(&saver);
    assert_eq!(errors.len(), 3);
    for error in errors {
        let StoreError::SetAside { path } = error else {
            panic!("{error}");
        };
        assert_eq!(fs::read_to_string(path).unwrap(), prose);
    }
    assert_eq!(saver.store.ranking().runs.len(), 1);
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let newer_files = [
        ("settings.toml", "version = 2"),
        ("ranking.json", r#"{"version":2}"#),
        ("progress.json", r#"{"version":2}"#),
    ];
    let folder = TempDir::new().unwrap();
    for (name, text) in newer_files {
        write_file(&folder, name, text);
    }
    let saver = start_saving_in(folder.path());

    save_everything(&saver.store);

    let errors = take_errors(&saver);
    assert!(
        matches!(errors[..], [StoreError::Newer { .. }]),
        "{errors:?}"
    );
    for (name, text) in newer_files {
        assert_eq!(read_file(&folder, name), text);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "file", "");
    let saver = start_saving_in(&folder.path().join("file/below"));

    for _ in 0..3 {
        save_everything(&saver.store);
    }

    let errors = take_errors(&saver);
    assert!(
        matches!(errors[..], [StoreError::CannotSave { .. }]),
        "{errors:?}"
    );
}

fn mangled(text: &str, rng: &mut GameRng) -> String {
    String::from_utf8_lossy(&mangle(text.as_bytes(), rng)).into_owned()
}

#[test]
fn mangled_files_are_read_or_refused() {
    let mut rng = GameRng::seed_from_u64(1);
    let path = Path::new("x");

    let mut files_read = 0;
    for _ in 0..scale(300, 100_000) {
        let settings = mangled(SETTINGS_V1, &mut rng);
        let ranking = mangled(RANKING_V1, &mut rng);
        let progress = mangled(PROGRESS_V1, &mut rng);

        files_read += u32::from(settings_file::parse(path, &settings).is_ok());
        files_read += u32::from(json_file::parse::<Ranking>(path, &ranking).is_ok());
        files_read += u32::from(json_file::parse::<CampaignProgress>(path, &progress).is_ok());
    }
    assert!(files_read > 0, "some damage is harmless");
}

/// In a child process: saves results for one new stage after another, and confirms each on
/// standard output.
fn save_and_confirm(folder: &Path) {
    let saver = start_saving_in(folder);
    for number in 0..1000 {
        let stage = format!("{}-{number}", process::id());
        saver.store.record_run(entry(&stage, 1));
        saver.store.record_clear(&stage, ANY_RESULT);
        saver.store.flush();
        println!("confirmed {stage}");
    }
}

/// Runs the current test in a child process, kills that `delay` after its first confirmation, and
/// returns the stages that it had confirmed.
fn kill_a_saving_child(folder: &Path, delay: Duration) -> Vec<String> {
    let mut child = this_test_alone(folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut confirmations = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map_while(Result::ok)
        .filter_map(|line| Some(line.split_once("confirmed ")?.1.to_owned()));

    let mut stages = vec![confirmations.next().unwrap()];
    // This waits for nothing: it moves the kill to another point of a save.
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();

    stages.extend(confirmations);
    stages
}

#[test]
fn two_hundred_kills_in_the_middle_of_saves_lose_no_confirmed_result() {
    if let Some(folder) = env::var_os("TOGURO_ALONE") {
        save_and_confirm(folder.as_ref());
        return;
    }

    let folder = TempDir::new().unwrap();
    let mut rng = GameRng::seed_from_u64(1);
    let mut confirmed = Vec::new();
    for _ in 0..200 {
        let delay = Duration::from_micros(rng.random_range(0..4000));
        confirmed.extend(kill_a_saving_child(folder.path(), delay));
    }

    let saver = start_saving_in(folder.path());
    let ranking = saver.store.ranking();
    let progress = saver.store.read::<CampaignProgress>();
    for stage in &confirmed {
        assert_eq!(ranking.of_stage(stage).count(), 1, "{stage}");
        assert!(progress.best(stage).is_some(), "{stage}");
    }
    assert_eq!(take_errors(&saver), []);
}
