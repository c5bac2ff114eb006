//! Faults of the system rather than of a file's contents: they cost neither the file nor the save.

use super::*;
use std::fs::File;
use std::io::Read;
use web_time::Instant;

/// Only a test that is failing waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Makes each file unreadable, even to root, by putting a folder in its place.
fn hide_files(folder: &TempDir) {
    for name in FILE_NAMES {
        let path = folder.path().join(name);
        fs::rename(&path, path.with_extension("hidden")).unwrap();
        fs::create_dir(path).unwrap();
    }
}

fn restore_files(folder: &TempDir) {
    for name in FILE_NAMES {
        let path = folder.path().join(name);
        let no_save = File::create(path.with_extension("lock")).unwrap();
        no_save.lock().unwrap();
        fs::remove_dir(&path).unwrap();
        fs::rename(path.with_extension("hidden"), path).unwrap();
    }
}

/// A folder of files that cannot be read until they are restored, and a thread that saves there.
fn start_with_hidden_files() -> (TempDir, SaveThread) {
    let folder = TempDir::new().unwrap();
    write_first_versions(&folder);
    hide_files(&folder);
    let saver = start_saving_in(folder.path());
    (folder, saver)
}

#[test]
fn files_that_are_unreadable_for_a_while_keep_their_contents_and_gain_the_changes_on_exit() {
    let (folder, saver) = start_with_hidden_files();
    save_everything(&saver.store);

    restore_files(&folder);
    drop(saver);

    assert_everything_is_saved(folder.path());
    let saver = start_saving_in(folder.path());
    assert_eq!(saver.store.settings().name, "へび太郎");
    assert!(
        saver
            .store
            .read::<CampaignProgress>()
            .best("meadow")
            .is_some()
    );
    assert!(read_file(&folder, "ranking.json").contains("Zoë"));
}

#[test]
fn a_failed_save_is_tried_again_unasked_and_reported_once() {
    let (folder, saver) = start_with_hidden_files();
    save_everything(&saver.store);
    saver.store.flush();

    restore_files(&folder);

    let started = Instant::now();
    while saver.store.read::<CampaignProgress>().best("a").is_none() {
        assert!(started.elapsed() < TIMEOUT, "it was not tried again");
        thread::sleep(Duration::from_millis(20));
    }
    let errors = take_errors(&saver);
    assert!(
        matches!(errors[..], [StoreError::CannotSave { .. }]),
        "{errors:?}"
    );
}

#[test]
fn addresses_that_could_not_be_read_at_the_start_outlive_a_new_one() {
    let (folder, saver) = start_with_hidden_files();
    assert_eq!(saver.store.settings(), Settings::default());
    restore_files(&folder);

    edit_settings(&saver.store, |settings| {
        settings.remember_address("den".into())
    });
    saver.store.flush();

    assert_eq!(
        saver.store.settings().recent_addresses,
        ["den", "192.168.1.20"]
    );
}

#[test]
fn a_save_waits_for_a_lock_that_another_program_holds() {
    let folder = TempDir::new().unwrap();
    let lock = File::create(folder.path().join("ranking.lock")).unwrap();
    lock.lock().unwrap();
    let saver = start_saving_in(folder.path());

    save_everything(&saver.store);
    assert!(!folder.path().join("ranking.json").exists());

    drop(lock);
    drop(saver);
    assert_everything_is_saved(folder.path());
}

#[test]
fn a_lock_file_is_opened_with_the_access_that_windows_needs_to_lock_it() {
    let folder = TempDir::new().unwrap();
    let mut lock_file = file::open_lock_file(&folder.path().join("new.lock")).unwrap();

    assert_eq!(lock_file.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    write_first_versions(&folder);
    let path = folder.path().join("settings.toml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();

    save_everything(&start_saving_in(folder.path()).store);

    assert_eq!(read_file(&folder, "settings.toml"), SETTINGS_V1);
}
