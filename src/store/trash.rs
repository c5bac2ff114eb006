//! Where a deleted stage, replay or clip waits to be brought back. All of it waits for the disk.
//!
//! A file goes from `FOLDER/NAME` to `FOLDER/.deleted/MILLISECONDS/NAME`, by the time of its deletion.
//! So the trash needs no list of its own, and each step is one rename.

use super::file_names::{MAX_NAMESAKES, move_without_replacing};
use jiff::{SignedDuration, Timestamp};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const TRASH_FOLDER: &str = ".deleted";
/// How long a deleted file can be brought back.
pub const KEPT_DAYS: i64 = 30;

/// Moves a file to its folder's trash, and returns its path there.
pub fn delete(path: &Path, now: Timestamp) -> io::Result<PathBuf> {
    let name = path.file_name().ok_or(ErrorKind::InvalidInput)?;
    let trash = path.with_file_name(TRASH_FOLDER);
    let times = (now.as_millisecond()..).take(MAX_NAMESAKES as usize);
    let mut bins = times.map(|time| trash.join(time.to_string()));
    let bin = bins
        .find(|bin| !bin.exists())
        .ok_or(ErrorKind::AlreadyExists)?;

    fs::create_dir_all(&bin)?;
    move_without_replacing(path, &bin.join(name))
}

/// Brings a deleted file back, and returns its path. If its name has been taken, it gets a number.
pub fn restore(deleted: &Path) -> io::Result<PathBuf> {
    let name = deleted.file_name().ok_or(ErrorKind::InvalidInput)?;
    let folder = deleted.ancestors().nth(3).ok_or(ErrorKind::InvalidInput)?;
    let restored = move_without_replacing(deleted, &folder.join(name))?;
    remove_bin_of(deleted);
    Ok(restored)
}

/// Removes a deleted file for good.
pub fn erase(deleted: &Path) -> io::Result<()> {
    fs::remove_file(deleted)?;
    remove_bin_of(deleted);
    Ok(())
}

/// When a file was deleted. `None` if it is not in a trash.
pub fn deletion_time(path: &Path) -> Option<Timestamp> {
    let bin = path.parent()?;
    if bin.parent()?.file_name()? != TRASH_FOLDER {
        return None;
    }
    Timestamp::from_millisecond(bin.file_name()?.to_str()?.parse().ok()?).ok()
}

/// The files that have been deleted from `folder`, the latest first.
pub fn deleted_files(folder: &Path) -> Vec<PathBuf> {
    let paths_in = |folder: PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let mut files: Vec<PathBuf> = paths_in(folder.join(TRASH_FOLDER))
        .flat_map(paths_in)
        .collect();
    files.retain(|path| deletion_time(path).is_some());
    files.sort_by_key(|path| std::cmp::Reverse(deletion_time(path)));
    files
}

/// Erases what was deleted from `folder` more than [`KEPT_DAYS`] ago.
pub(super) fn erase_old(folder: &Path, now: Timestamp) {
    let is_old = |time| now.duration_since(time) > SignedDuration::from_hours(24 * KEPT_DAYS);
    for path in deleted_files(folder) {
        if deletion_time(&path).is_some_and(is_old) {
            // What cannot be erased now is tried again at the next start.
            let _ = erase(&path);
        }
    }
}

/// A bin that is not empty stays.
fn remove_bin_of(deleted: &Path) {
    let _ = deleted.parent().map(fs::remove_dir);
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn day(number: i64) -> Timestamp {
        Timestamp::from_second(1_800_000_000 + number * 24 * 3600).unwrap()
    }

    fn write_and_delete(folder: &TempDir, text: &str, now: Timestamp) -> PathBuf {
        let path = folder.path().join("maze.toml");
        fs::write(&path, text).unwrap();
        delete(&path, now).unwrap()
    }

    #[test]
    fn two_files_of_one_name_are_deleted_at_once_and_both_come_back() {
        let folder = TempDir::new().unwrap();
        let deleted = ["first", "second"].map(|text| write_and_delete(&folder, text, day(0)));

        let restored = deleted.map(|path| restore(&path).unwrap());

        let names = ["maze.toml", "maze (2).toml"];
        assert_eq!(restored, names.map(|name| folder.path().join(name)));
        assert_eq!(
            restored.map(|path| fs::read_to_string(path).unwrap()),
            ["first", "second"]
        );
        assert!(deleted_files(folder.path()).is_empty());
    }

    #[test]
    fn only_what_was_deleted_over_thirty_days_ago_is_erased() {
        let folder = TempDir::new().unwrap();
        let [_, recent, from_a_wrong_clock] =
            [0, 2, 400].map(|number| write_and_delete(&folder, "", day(number)));

        erase_old(folder.path(), day(31));

        assert_eq!(deleted_files(folder.path()), [from_a_wrong_clock, recent]);
    }

    /// If this fails, what players have deleted can no longer be brought back.
    #[test]
    fn the_first_layout_of_the_trash_opens_whole() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(".deleted/1800000000000/maze.toml");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "").unwrap();

        assert_eq!(deletion_time(&path), Some(day(0)));
        assert_eq!(deleted_files(folder.path()), [path]);
    }
}
