//! Changing a file so that neither a crash nor a second copy of the game loses anything.

use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// Of every stored format.
pub const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 16 << 20;
const LOCK_TRIES: u32 = 2500;
const LOCK_PAUSE: Duration = Duration::from_millis(2);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("{} cannot be read and is kept as it is: {why}", path.display())]
    Unreadable { path: PathBuf, why: String },
    #[error("a file that could not be read is kept as {}", path.display())]
    SetAside { path: PathBuf },
    #[error("{} is from a newer version of the game and is left alone", path.display())]
    Newer { path: PathBuf },
    #[error("cannot save {}: {why}", path.display())]
    CannotSave { path: PathBuf, why: String },
    #[error("{}, line {line}: {key} is ignored: {why}", path.display())]
    BadValue {
        path: PathBuf,
        line: usize,
        key: String,
        why: String,
    },
}

impl StoreError {
    pub(super) fn unreadable(path: &Path, why: impl ToString) -> StoreError {
        StoreError::Unreadable {
            path: path.into(),
            why: why.to_string(),
        }
    }
}

/// A file that is not there reads as empty. Needs no lock, since writers replace files whole.
pub fn read_text(path: &Path) -> Result<String, StoreError> {
    let mut text = String::new();
    match File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_string(&mut text)) {
        Ok(length) if length as u64 == LARGEST_FILE => {
            Err(StoreError::unreadable(path, "it is larger than 16 MB"))
        }
        Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Err(StoreError::unreadable(path, error))
        }
        _ => Ok(text),
    }
}

/// Reads, edits and replaces a file under a lock. One that cannot be read is set aside first.
pub fn update(
    path: &Path,
    mut edit: impl FnMut(&str) -> Result<String, StoreError>,
) -> Result<(), StoreError> {
    let cannot_save = |error: io::Error| StoreError::CannotSave {
        path: path.into(),
        why: error.to_string(),
    };
    let _lock = lock(path).map_err(cannot_save)?;
    let (text, outcome) = match read_text(path).and_then(|old| edit(&old)) {
        Err(StoreError::Unreadable { .. }) => (
            edit("")?,
            Err(StoreError::SetAside {
                path: set_aside(path).map_err(cannot_save)?,
            }),
        ),
        edited => (edited?, Ok(())),
    };
    let mut file = AtomicWriteFile::open(path).map_err(cannot_save)?;
    file.write_all(text.as_bytes())
        .and_then(|()| file.commit())
        .map_err(cannot_save)?;
    log::info!("saved={}", path.display());
    outcome
}

fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::options()
        .create(true)
        .append(true)
        .open(path.with_extension("lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other("another program holds its lock"))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names =
        (1..1000).map(|number| path.with_added_extension(format!("unreadable-{number}")));
    let free = names
        .find(|name| !name.exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

pub fn read_json<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoreError> {
    parse_json(path, &read_text(path)?)
}

pub fn update_json<T: Serialize + DeserializeOwned + Default>(
    path: &Path,
    mut edit: impl FnMut(&mut T),
) -> Result<(), StoreError> {
    update(path, |old| {
        let mut content = parse_json(path, old)?;
        edit(&mut content);
        let text = serde_json::to_string_pretty(&Versioned {
            version: VERSION,
            content,
        });
        text.map(|text| text + "\n")
            .map_err(|error| StoreError::CannotSave {
                path: path.into(),
                why: error.to_string(),
            })
    })
}

pub fn parse_json<T: DeserializeOwned + Default>(path: &Path, text: &str) -> Result<T, StoreError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    let unreadable = |error| StoreError::unreadable(path, error);
    if serde_json::from_str::<Versioned<Anything>>(text)
        .map_err(unreadable)?
        .version
        > VERSION
    {
        return Err(StoreError::Newer { path: path.into() });
    }
    Ok(serde_json::from_str::<Versioned<T>>(text)
        .map_err(unreadable)?
        .content)
}
