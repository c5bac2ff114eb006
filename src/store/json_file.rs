//! The JSON files, such as the ranking and the campaign's progress. Each is one object with a `version`.

use super::StoreError;
use super::error::FORMAT_VERSION;
use crate::typed::BYTE_ORDER_MARK;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The contents of one file in the data folder.
pub trait JsonFile: Serialize + DeserializeOwned + Default {
    const NAME: &str;
    /// The version of its format that this game writes, and the newest that it reads.
    const VERSION: u32 = FORMAT_VERSION;
}

/// A file's object: the format's version, beside the fields of `T`.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Accepts any fields, for reading only the version of a file.
#[derive(Deserialize)]
struct IgnoredContent {}

/// A file's text after `edit`. `path` only names the file in an error.
pub fn edit<T: JsonFile>(
    path: &Path,
    old_text: &str,
    edit: impl FnOnce(&mut T),
) -> Result<String, StoreError> {
    let mut content = parse(path, old_text)?;
    edit(&mut content);
    to_text(path, content)
}

/// The text of a file that holds `content`. `path` only names the file in an error.
pub fn to_text<T: JsonFile>(path: &Path, content: T) -> Result<String, StoreError> {
    let versioned = Versioned {
        version: T::VERSION,
        content,
    };
    match serde_json::to_string_pretty(&versioned) {
        Ok(text) => Ok(text + "\n"),
        Err(error) => Err(StoreError::cannot_save(path, error)),
    }
}

/// Parses a file's text. `path` only names the file in an error.
pub fn parse<T: JsonFile>(path: &Path, text: &str) -> Result<T, StoreError> {
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    if text.trim().is_empty() {
        return Ok(T::default());
    }
    let damaged = |error| StoreError::damaged(path, error);

    // The version comes first: a newer file may not parse as `T`, and must not pass for damaged.
    let header: Versioned<IgnoredContent> = serde_json::from_str(text).map_err(damaged)?;
    if header.version > T::VERSION {
        return Err(StoreError::Newer { path: path.into() });
    }

    let whole: Versioned<T> = serde_json::from_str(text).map_err(damaged)?;
    Ok(whole.content)
}
