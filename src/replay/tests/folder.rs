//! The folder of replays: what its budget removes, and what is never lost from it.

use super::{frames, intro, open};
use crate::replay::library::{self, DiskBudget, ReplayShelf, Retention};
use crate::replay::{ReplayFrame, ReplayIntro};
use crate::store::{Folders, PersonalRun, RunFate, SaveThread};
use crate::test_support::SAMPLE_REPLAY;
use enum_map::EnumMap;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

fn record_into(folders: &Folders, run: u32, frames: &[ReplayFrame]) -> PathBuf {
    let (mut writer, path) = library::create(folders, &intro()).unwrap();
    library::note_run(folders, &path, run);
    writer.add_frame(frames[0].clone()).unwrap();
    writer.finish().unwrap();
    path
}

#[test]
fn the_budget_removes_only_the_game_s_own_oldest_recordings() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let frames = frames(1);
    let [best, kept, overwritten, oldest, older, newer, newest] =
        [1, 2, 3, 4, 5, 6, 7].map(|run| record_into(&folders, run, &frames));

    let save_thread = SaveThread::start(folders.clone()).unwrap();
    let measures = EnumMap::from_array([1; 4]);
    save_thread.store.record_personal_run(PersonalRun {
        stage: "endless".into(),
        id: 1,
        measures,
        had_bumpers: false,
        end: RunFate::Alive,
        finish_ticks: None,
    });
    save_thread.store.flush();
    library::set_kept(&folders, &kept, true).unwrap();
    fs::write(&overwritten, SAMPLE_REPLAY).unwrap();
    let friend_s = folders
        .replays()
        .join("19990101-000000-endless-00000000.replay");
    fs::copy(&oldest, &friend_s).unwrap();

    library::keep_within(
        DiskBudget {
            bytes: u64::MAX,
            files: 3,
        },
        &folders,
    );
    assert!(!oldest.exists() && older.exists());
    let bytes = newest.metadata().unwrap().len() * 5 / 2;
    library::keep_within(DiskBudget { bytes, files: 100 }, &folders);
    assert!(!older.exists() && newer.exists());
    library::keep_within(DiskBudget { bytes: 0, files: 0 }, &folders);

    let shelf = ReplayShelf::read(&folders).unwrap();
    let retentions =
        [&best, &kept, &overwritten, &friend_s, &newest].map(|path| shelf.retention(path));
    let expected = [
        Retention::PersonalBest,
        Retention::Kept,
        Retention::Foreign,
        Retention::Foreign,
        Retention::Recent,
    ];
    assert_eq!(retentions, expected);
    assert_eq!(shelf.files().len(), expected.len());
}

#[test]
fn keeping_a_replay_from_elsewhere_never_costs_one_that_is_in_the_folder() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let intro = open(SAMPLE_REPLAY).unwrap().summary().intro.clone();
    let source = folder.path().join("friend.replay");
    let cut = &SAMPLE_REPLAY[..50_000];
    let zeroed = [cut, &vec![0; SAMPLE_REPLAY.len() - cut.len()]].concat();
    let contents = [&zeroed, cut, SAMPLE_REPLAY, SAMPLE_REPLAY];

    let copies = contents.map(|bytes| {
        fs::write(&source, bytes).unwrap();
        library::import(&folders, &source, &intro).unwrap()
    });
    fs::remove_file(&source).unwrap();
    assert!(library::import(&folders, &source, &intro).is_err());

    assert!(copies.map(|path| fs::read(path).unwrap()) == contents);
    assert_eq!(ReplayShelf::read(&folders).unwrap().files().len(), 3);
}

#[test]
fn a_recording_that_failed_is_removed_only_if_it_has_no_picture() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let (_, empty) = library::create(&folders, &intro()).unwrap();
    let watchable = record_into(&folders, 1, &frames(1));

    library::remove_if_empty(&empty);
    library::remove_if_empty(&watchable);

    assert_eq!(ReplayShelf::read(&folders).unwrap().files(), [watchable]);
}

#[test]
fn nothing_is_removed_while_the_records_cannot_be_read() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let frames = frames(1);
    let paths = [1, 2].map(|run| record_into(&folders, run, &frames));
    fs::write(folder.path().join("records.json"), "{ half a fi").unwrap();

    library::keep_within(DiskBudget { bytes: 0, files: 0 }, &folders);
    assert!(paths.iter().all(|path| path.exists()));
}

#[test]
fn a_deleted_replay_whose_name_has_been_taken_is_known_again_when_it_is_back() {
    let folder = TempDir::new().unwrap();
    let folders = Folders::new(Some(folder.path())).unwrap();
    let stage = crate::assets::Stage::built_in("meadow").unwrap();
    let [first, second] = [1, 2].map(|run| {
        let (_, path) = library::create(&folders, &ReplayIntro::new(&stage, &stage.rules)).unwrap();
        library::note_run(&folders, &path, run);
        path
    });
    let first = library::rename(&folders, &first, "Best").unwrap();
    let deleted = crate::store::trash::delete(&first, jiff::Timestamp::now()).unwrap();
    let second = library::rename(&folders, &second, "Best").unwrap();

    let first = crate::store::trash::restore(&deleted).unwrap();
    library::note_restored(&folders, &first);

    let files = ReplayShelf::read(&folders).unwrap().files_of_runs();
    assert_eq!([&files[&1], &files[&2]], [&first, &second]);
}
