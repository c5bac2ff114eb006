//! The folder of replays. Everything here waits for the disk, so call it off the main thread.
//!
//! The game lists each recording that it writes in an index, and removes no file that is not there.
//! So a replay from a friend, or one that the player has renamed, stays for good.

use super::error::ReplayError;
use super::notes::ReplayIntro;
use super::reader::Replay;
use super::writer::{ReplayWriter, write_intro};
use crate::atomic_file::AtomicFile;
use crate::store::{
    Folders, IndexedRecording, PersonalRecords, ReplayIndex, StoreError, file_stem, rename_file,
    trash,
};
use jiff::tz::TimeZone;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "replay";

/// How much the recordings may take that are neither kept nor a personal best.
#[derive(Clone, Copy)]
pub struct DiskBudget {
    pub bytes: u64,
    pub files: usize,
}

impl DiskBudget {
    pub const USUAL: DiskBudget = DiskBudget {
        bytes: 200_000_000,
        files: 300,
    };
}

/// Whether a replay will stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Retention {
    /// It makes way for newer ones in time.
    Recent,
    /// The player has said to keep it.
    Kept,
    /// It holds a personal best, and stays for as long as that stands.
    PersonalBest,
    /// It is in the folder, and the game did not write it.
    Foreign,
    /// It is not in the folder.
    Elsewhere,
}

/// What the index and the records say of the folder.
pub struct ReplayShelf {
    folder: PathBuf,
    index: ReplayIndex,
    best_runs: Vec<u32>,
}

impl ReplayShelf {
    pub fn read(folders: &Folders) -> Result<ReplayShelf, StoreError> {
        Ok(ReplayShelf {
            folder: folders.replays(),
            index: folders.read()?,
            best_runs: folders.read::<PersonalRecords>()?.best_runs().collect(),
        })
    }

    /// The same for a screen, which can do without what cannot be read.
    pub fn read_or_empty(folders: &Folders) -> ReplayShelf {
        ReplayShelf::read(folders).unwrap_or_else(|error| {
            log::warn!("{error}");
            ReplayShelf {
                folder: folders.replays(),
                index: ReplayIndex::default(),
                best_runs: Vec::new(),
            }
        })
    }

    /// Whether the file holds a run that is a personal best, whether or not it is kept too.
    pub fn holds_best(&self, path: &Path) -> bool {
        let recording = self.index.get(&file_name(path));
        recording.is_some_and(|recording| self.has_best_run(recording))
    }

    pub fn retention(&self, path: &Path) -> Retention {
        if !is_in(&self.folder, path) {
            return Retention::Elsewhere;
        }
        match self.index.get(&file_name(path)) {
            Some(recording) => self.retention_of(recording),
            None => Retention::Foreign,
        }
    }

    /// The file of each run that has one, by the run's id.
    pub fn files_of_runs(&self) -> HashMap<u32, PathBuf> {
        let mut files = HashMap::new();
        for recording in &self.index.recordings {
            let path = self.folder.join(&recording.file);
            if path.is_file() {
                files.extend(recording.runs.iter().map(|&run| (run, path.clone())));
            }
        }
        files
    }

    /// The replays in the folder, in no order.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        paths.filter(|path| has_replay_extension(path)).collect()
    }

    fn has_best_run(&self, recording: &IndexedRecording) -> bool {
        recording
            .runs
            .iter()
            .any(|run| self.best_runs.contains(run))
    }

    fn retention_of(&self, recording: &IndexedRecording) -> Retention {
        if recording.is_kept {
            Retention::Kept
        } else if self.has_best_run(recording) {
            Retention::PersonalBest
        } else {
            Retention::Recent
        }
    }
}

pub fn has_replay_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// Marks one of the game's own recordings as kept, or as recent again.
pub fn set_kept(folders: &Folders, path: &Path, is_kept: bool) -> Result<(), StoreError> {
    folders.update(|index: &mut ReplayIndex| {
        if let Some(recording) = index.get_mut(&file_name(path)) {
            recording.is_kept = is_kept;
        }
    })
}

/// The name that someone has given to a replay's file. `None` while it has the one that the game gave it.
pub fn given_name(path: &Path, intro: &ReplayIntro) -> Option<String> {
    let stem = path.file_stem()?.to_string_lossy();
    let is_own = stem.contains(&format!("-{:08x}", intro.id));
    (!is_own).then(|| stem.into_owned())
}

/// Gives a replay the name that a player has typed, and returns its new path. One with a name is kept.
pub fn rename(folders: &Folders, path: &Path, name: &str) -> io::Result<PathBuf> {
    let renamed = rename_file(path, name)?;
    let [old_name, new_name] = [path, &renamed].map(file_name);
    change_index(folders, |index| {
        // The name may have been that of a recording which is deleted, and may come back.
        if new_name != old_name
            && let Some(other) = index.get_mut(&new_name)
        {
            other.file.clear();
        }
        if let Some(recording) = index.get_mut(&old_name) {
            recording.file.clone_from(&new_name);
            recording.is_kept = true;
        }
    });
    Ok(renamed)
}

/// Tells the index of a deleted replay that has come back, perhaps under another name.
pub fn note_restored(folders: &Folders, path: &Path) {
    let Ok(intro) = Replay::read_intro(path) else {
        return;
    };
    change_index(folders, |index| {
        let mut recordings = index.recordings.iter_mut();
        if let Some(recording) =
            recordings.find(|recording| recording.id == intro.id && recording.file.is_empty())
        {
            recording.file = file_name(path);
        }
    });
}

/// Copies a replay into the folder for good, and returns the copy's path. It replaces no file.
pub fn import(folders: &Folders, source: &Path, intro: &ReplayIntro) -> anyhow::Result<PathBuf> {
    let hash = hash_of(source)?;

    // The folder may have the same recording, cut off or damaged at another place.
    let mut path = path_for(folders, intro);
    if hash_of(&path).is_ok_and(|held| held != hash) {
        path.set_extension(format!("{}.{EXTENSION}", &hash.to_hex()[..8]));
    }
    if !path.try_exists()? {
        fs::create_dir_all(folders.replays())?;
        let mut copy = AtomicFile::create(&path)?;
        io::copy(&mut File::open(source)?, &mut copy)?;
        copy.commit()?;
    }

    // It may be one of the game's own, which has been away.
    set_kept(folders, &path, true)?;
    Ok(path)
}

fn hash_of(path: &Path) -> io::Result<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    Ok(hasher.update_reader(File::open(path)?)?.finalize())
}

/// Starts a new recording's file, and lists it in the index.
pub(super) fn create(
    folders: &Folders,
    intro: &ReplayIntro,
) -> Result<(ReplayWriter<File>, PathBuf), StoreError> {
    let path = path_for(folders, intro);
    let cannot_save = |error| StoreError::cannot_save(&path, error);
    fs::create_dir_all(folders.replays()).map_err(cannot_save)?;
    let mut file = AtomicFile::create(&path).map_err(cannot_save)?;
    write_intro(&mut file, intro).map_err(cannot_save)?;

    // Listed first, since a file that the index misses would stay for good.
    change_index(folders, |index| {
        index.recordings.push(IndexedRecording {
            file: file_name(&path),
            id: intro.id,
            is_kept: false,
            runs: Vec::new(),
        });
    });
    let file = file.commit_new().map_err(cannot_save)?;
    Ok((ReplayWriter::after_intro(file), path))
}

/// Removes a recording that this program has given up, if there is nothing in it to watch.
/// Returns whether it has.
pub(super) fn remove_if_empty(path: &Path) -> bool {
    Replay::open(path).err() == Some(ReplayError::Empty) && fs::remove_file(path).is_ok()
}

/// Lists a run as being in a recording.
pub(super) fn note_run(folders: &Folders, path: &Path, run: u32) {
    change_index(folders, |index| {
        if let Some(recording) = index.get_mut(&file_name(path)) {
            recording.runs.push(run);
        }
    });
}

/// Removes the oldest recent recordings, until the rest fit the budget. The newest always stays.
pub(super) fn keep_within(budget: DiskBudget, folders: &Folders) {
    // Without the index or the records, there is no telling what must stay.
    let Ok(shelf) = ReplayShelf::read(folders) else {
        return;
    };

    // These may be brought back.
    let deleted = trash::deleted_files(&shelf.folder);
    let deleted: Vec<String> = deleted.iter().map(|path| file_name(path)).collect();

    let newest_first = shelf.index.recordings.iter().rev();
    let recent =
        newest_first.filter(|recording| shelf.retention_of(recording) == Retention::Recent);
    let mut used = DiskBudget { bytes: 0, files: 0 };
    let mut forgotten = Vec::new();
    for recording in recent {
        let path = shelf.folder.join(&recording.file);
        let Ok(file) = path.metadata() else {
            if matches!(path.try_exists(), Ok(false)) && !deleted.contains(&recording.file) {
                forgotten.push(recording.id);
            }
            continue;
        };
        used.bytes += file.len();
        used.files += 1;
        let is_over = used.files > 1 && (used.bytes > budget.bytes || used.files > budget.files);
        if is_over && remove_if_own(&path, recording).is_ok() {
            forgotten.push(recording.id);
        }
    }

    if !forgotten.is_empty() {
        change_index(folders, |index| {
            index
                .recordings
                .retain(|recording| !forgotten.contains(&recording.id))
        });
    }
}

/// Leaves a file alone that has only the name of the recording.
fn remove_if_own(path: &Path, recording: &IndexedRecording) -> io::Result<()> {
    let is_own = file_name(path) == recording.file
        && Replay::read_intro(path).is_ok_and(|intro| intro.id == recording.id);
    if is_own {
        fs::remove_file(path)
    } else {
        Ok(())
    }
}

/// A recording that the index misses is only never removed, so a failure stops nothing.
fn change_index(folders: &Folders, change: impl FnMut(&mut ReplayIndex)) {
    if let Err(error) = folders.update(change) {
        log::warn!("{error}");
    }
}

fn path_for(folders: &Folders, intro: &ReplayIntro) -> PathBuf {
    let time = TimeZone::system()
        .to_datetime(intro.started)
        .strftime("%Y%m%d-%H%M%S");
    let stage = file_stem(&intro.stage_id);
    folders
        .replays()
        .join(format!("{time}-{stage}-{:08x}.{EXTENSION}", intro.id))
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn is_in(folder: &Path, path: &Path) -> bool {
    let own_folder = fs::canonicalize(folder).ok();
    own_folder.is_some()
        && fs::canonicalize(path)
            .ok()
            .as_deref()
            .and_then(Path::parent)
            == own_folder.as_deref()
}
