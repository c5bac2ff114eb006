//! What can go wrong with a stored file.

use crate::assets::Advice;
use std::path::{Path, PathBuf};

/// The version of every stored format. A file with a higher one is neither read nor replaced.
pub const FORMAT_VERSION: u32 = 1;

/// A problem with a stored file, to be told to the player. None of them stops the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The system would not give the file's contents, which may well be sound.
    #[error("{} cannot be read and is kept as it is: {why}", path.display())]
    Unreadable { path: PathBuf, why: String },
    /// The file was read, and its contents are not of its format.
    #[error("{} cannot be read and is kept as it is: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    /// A save succeeded, after it had moved a damaged file to `path`.
    #[error("a file that could not be read is kept as {}", path.display())]
    SetAside { path: PathBuf },
    #[error("{} is from a newer version of the game and is left alone", path.display())]
    Newer { path: PathBuf },
    /// A save failed, and will be tried again.
    #[error("cannot save {}: {why}", path.display())]
    CannotSave { path: PathBuf, why: String },
    /// One line of the settings is wrong. The others still count.
    #[error("{}, line {line}: {key} is ignored: {why}", path.display())]
    BadValue {
        path: PathBuf,
        line: usize,
        key: String,
        why: Advice,
    },
    /// A line of the settings gives a key or a button to `second`, though it also does `first`.
    #[error("{}, line {line}: {key} is bound to both {first} and {second}", path.display())]
    SameBinding {
        path: PathBuf,
        line: usize,
        key: String,
        first: String,
        second: String,
    },
}

impl StoreError {
    pub(super) fn unreadable(path: &Path, why: impl ToString) -> StoreError {
        StoreError::Unreadable {
            path: path.into(),
            why: why.to_string(),
        }
    }

    pub(super) fn damaged(path: &Path, why: impl ToString) -> StoreError {
        StoreError::Damaged {
            path: path.into(),
            why: why.to_string(),
        }
    }

    pub fn cannot_save(path: &Path, why: impl ToString) -> StoreError {
        StoreError::CannotSave {
            path: path.into(),
            why: why.to_string(),
        }
    }
}
