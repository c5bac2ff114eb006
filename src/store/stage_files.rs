//! Writes stage files. Both functions wait for the disk, so call them off the main thread.

use super::file_names::{MAX_FILE_NAME_CHARS, MAX_NAMESAKES, is_device_name};
use super::{StoreError, file};
use crate::atomic_file::AtomicFile;
use crate::typed;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const FALLBACK_STEM: &str = "stage";

/// Where [`add_stage_file`] has left a stage.
#[derive(Debug, PartialEq)]
pub struct AddedStage {
    pub path: PathBuf,
    /// False if the folder held the very same text already.
    pub is_new: bool,
}

/// Puts a stage into `folder`, in a file that is called much like `name`. The name may come from
/// anyone: it never leads out of the folder, and never replaces a file.
pub fn add_stage_file(folder: &Path, name: &str, text: &str) -> Result<AddedStage, StoreError> {
    fs::create_dir_all(folder).map_err(|error| StoreError::cannot_save(folder, error))?;

    let stem = file_stem(name);
    for number in 1..=MAX_NAMESAKES {
        let path = match number {
            1 => folder.join(format!("{stem}.toml")),
            _ => folder.join(format!("{stem}-{number}.toml")),
        };
        match create(&path, text) {
            Ok(()) => return Ok(AddedStage { path, is_new: true }),
            Err(error) if error.kind() != ErrorKind::AlreadyExists && !path.exists() => {
                return Err(StoreError::cannot_save(&path, error));
            }
            Err(_) if file::read(&path).is_ok_and(|held| held == text) => {
                let is_new = false;
                return Ok(AddedStage { path, is_new });
            }
            Err(_) => {}
        }
    }
    let why = "too many stages have this name";
    Err(StoreError::cannot_save(folder, why))
}

/// Saves a stage over the file that it was read from, and returns its path. If something else has
/// changed that file since it held `last_read`, both are kept, and the path is a new one beside it.
pub fn replace_stage_file(path: &Path, last_read: &str, text: &str) -> Result<PathBuf, StoreError> {
    let is_untouched = |held: String| held.is_empty() || held == last_read || held == text;
    if file::read(path).is_ok_and(is_untouched) {
        file::replace(path, text)?;
        return Ok(path.into());
    }

    let folder = path.parent().unwrap_or(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(add_stage_file(folder, &name, text)?.path)
}

/// Fails if the file exists, and leaves no half of one behind.
fn create(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let mut file = AtomicFile::create(path)?;
    file.write_all(text.as_bytes())?;
    file.commit_new()?;
    log::info!("saved={}", path.display());
    Ok(())
}

/// The letters and digits of a name, in lower case, with a hyphen between its words.
pub fn file_stem(name: &str) -> String {
    let folded = typed::fold(name);
    let words = folded
        .trim_end_matches(".toml")
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("-");
    let stem = typed::excerpt(&joined, MAX_FILE_NAME_CHARS);

    if stem.is_empty() {
        FALLBACK_STEM.into()
    } else if is_device_name(&stem) {
        format!("{FALLBACK_STEM}-{stem}")
    } else {
        stem
    }
}
