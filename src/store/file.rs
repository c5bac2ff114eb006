//! Reads and changes a text file so that neither a crash nor a second copy of the game loses
//! anything.
//!
//! A writer holds a lock file while it reads, edits and writes, which keeps other writers out. It
//! replaces the file by a rename, so a reader, or the next run after a crash, sees a whole file.

use super::StoreError;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_LOCK_ATTEMPTS: u32 = 2500;
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(2);
const MAX_SET_ASIDE_FILES: u32 = 999;

/// Reads a file. One that is not there reads as empty.
pub fn read(path: &Path) -> Result<String, StoreError> {
    let mut text = String::new();
    let length =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_string(&mut text));

    match length {
        Ok(length) if (length as u64) < MAX_FILE_BYTES => Ok(text),
        Ok(_) => Err(StoreError::unreadable(path, "it is larger than 16 MB")),
        Err(error) if is_missing(&error) => Ok(String::new()),
        Err(error) => Err(StoreError::unreadable(path, error)),
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Replaces a file's text with what `edit` makes of it.
///
/// If the file is [`StoreError::Unreadable`], as text or to `edit`, it is renamed and `edit` starts
/// again from an empty text. That save succeeds, but returns [`StoreError::SetAside`].
pub fn update(
    path: &Path,
    mut edit: impl FnMut(&str) -> Result<String, StoreError>,
) -> Result<(), StoreError> {
    let cannot_save = |error| StoreError::cannot_save(path, error);
    let _lock = lock(path).map_err(cannot_save)?;

    match read(path).and_then(|old_text| edit(&old_text)) {
        Ok(text) => replace(path, &text).map_err(cannot_save),
        Err(StoreError::Unreadable { .. }) => {
            let text = edit("")?;
            let kept_as = set_aside(path).map_err(cannot_save)?;
            replace(path, &text).map_err(cannot_save)?;
            Err(StoreError::SetAside { path: kept_as })
        }
        Err(error) => Err(error),
    }
}

/// Locks the file beside `path` that guards it, until the result is dropped.
fn lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let lock_file = File::options()
        .create(true)
        .append(true)
        .open(path.with_extension("lock"))?;

    for _ in 0..MAX_LOCK_ATTEMPTS {
        match lock_file.try_lock() {
            Ok(()) => return Ok(lock_file),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY_DELAY),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other("another program holds its lock"))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()?;
    log::info!("saved={}", path.display());
    Ok(())
}

/// Renames a file to the first free `NAME.unreadable-N`, and returns that path.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    for number in 1..=MAX_SET_ASIDE_FILES {
        let new_path = path.with_added_extension(format!("unreadable-{number}"));
        if !new_path.exists() {
            fs::rename(path, &new_path)?;
            return Ok(new_path);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
