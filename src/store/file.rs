//! Reads and changes a text file so that neither a crash nor a second copy of the game loses
//! anything.
//!
//! A writer holds a lock file while it reads, edits and writes, which keeps other writers out. It
//! replaces the file by a rename, so a reader, or the next run after a crash, sees a whole file.

use super::StoreError;
use crate::atomic_file::AtomicFile;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;
use web_time::Instant;

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_LOCK_WAIT: Duration = Duration::from_secs(1);
const LOCK_RETRY_DELAY: Duration = Duration::from_millis(2);
const MAX_SET_ASIDE_FILES: u32 = 999;
/// A longer chain of symbolic links is taken for a circle.
const MAX_LINKS: u32 = 40;
/// Reads a file. One that is not there reads as empty.
pub fn read(path: &Path) -> Result<String, StoreError> {
    let bytes = match read_bytes(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => Vec::new(),
        Err(error) => return Err(StoreError::unreadable(path, error)),
    };

    if bytes.len() as u64 == MAX_FILE_BYTES {
        return Err(StoreError::damaged(path, "it is larger than 16 MB"));
    }
    String::from_utf8(bytes).map_err(|_| StoreError::damaged(path, "it is not UTF-8 text"))
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would block, and a save must never replace a device.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }

    let mut bytes = Vec::new();
    let file = File::open(path)?;
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Replaces a file's text with what `edit` makes of it. A symbolic link stays, and the file that it
/// leads to is replaced.
///
/// If the file is [`StoreError::Damaged`], as text or to `edit`, it is renamed and `edit` starts
/// again from an empty text. That save succeeds, but returns [`StoreError::SetAside`]. An I/O error
/// leaves the file as it is, and returns [`StoreError::CannotSave`].
pub fn update(
    path: &Path,
    edit: impl FnMut(&str) -> Result<String, StoreError>,
) -> Result<(), StoreError> {
    let outcome = update_unannounced(path, edit);
    if matches!(outcome, Ok(()) | Err(StoreError::SetAside { .. })) {
        log::info!("saved={}", path.display());
    }
    outcome
}

/// The same without the log's `saved=` line, by which programs wait for a player's data.
pub fn update_unannounced(
    path: &Path,
    mut edit: impl FnMut(&str) -> Result<String, StoreError>,
) -> Result<(), StoreError> {
    let cannot_save = |error| StoreError::cannot_save(path, error);
    let target = follow_links(path).map_err(cannot_save)?;
    let _lock = lock(&target).map_err(cannot_save)?;

    let mut outcome = Ok(());
    let replacement = match read(&target).and_then(|old_text| edit(&old_text)) {
        Ok(text) => write_replacement(&target, &text).map_err(cannot_save)?,
        Err(StoreError::Damaged { .. }) => {
            // Written first, so that on a full disk nothing is moved.
            let replacement = write_replacement(&target, &edit("")?).map_err(cannot_save)?;
            let kept_as = set_aside(&target).map_err(cannot_save)?;
            outcome = Err(StoreError::SetAside { path: kept_as });
            replacement
        }
        Err(StoreError::Unreadable { why, .. }) => return Err(StoreError::cannot_save(path, why)),
        Err(error) => return Err(error),
    };

    replacement.commit().map_err(cannot_save)?;
    outcome
}

/// Replaces a file's text without a lock, for a file that lies among the player's own.
pub fn replace(path: &Path, text: &str) -> Result<(), StoreError> {
    let write = || {
        let target = follow_links(path)?;
        fs::create_dir_all(target.parent().unwrap_or(&target))?;
        write_replacement(&target, text)?.commit()
    };
    write().map_err(|error| StoreError::cannot_save(path, error))?;
    log::info!("saved={}", path.display());
    Ok(())
}

/// The end of the chain of symbolic links that starts at `path`. It need not exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        let next = fs::read_link(&target)?;
        // A relative link starts from the folder that holds it.
        target.pop();
        target.push(next);
    }
    Err(io::Error::other("its symbolic links form a circle"))
}

/// Locks the file beside `path` that guards it, until the result is dropped.
fn lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let lock_file = open_lock_file(&path.with_extension("lock"))?;

    let started = Instant::now();
    while started.elapsed() < MAX_LOCK_WAIT {
        match lock_file.try_lock() {
            Ok(()) => return Ok(lock_file),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY_DELAY),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other("another program holds its lock"))
}

/// Windows locks a file only through a handle that reads or writes it. Appending is not enough.
pub(super) fn open_lock_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // One that another user made can still be locked through a handle that only reads.
    let opened = options.open(path);
    opened.or_else(|error| File::open(path).or(Err(error)))
}

/// Writes a file, with the permissions of the one at `path`, that replaces it once it is committed.
fn write_replacement(path: &Path, text: &str) -> io::Result<AtomicFile> {
    // A rename asks only for the folder's permission.
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }

    let mut file = AtomicFile::create(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file)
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
