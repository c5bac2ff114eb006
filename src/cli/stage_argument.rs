//! A stage as the command line names it: by an id, a name or a path, which need not be UTF-8.

use crate::assets::{FoundStage, Stage, StageError, UnknownStage, find_stage};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

const COMMAS: [char; 3] = [',', '，', '、'];

pub fn load_stage(argument: &OsStr, own_folder: &Path) -> Result<Stage, StageError> {
    locate_stage(argument, own_folder)
        .map_err(StageError::Unknown)?
        .load()
}

/// Loads the stages of a list. A name that has commas is put together again from its pieces.
pub fn load_stages(mut pieces: &[OsString], own_folder: &Path) -> Result<Vec<Stage>, StageError> {
    let mut stages = Vec::new();
    while !pieces.is_empty() {
        let joined = |count: usize| pieces[..count].join(OsStr::new(","));
        let is_stage = |count: &usize| locate_stage(&joined(*count), own_folder).is_ok();
        // If no run of pieces is a stage, the error is about the first.
        let count = (1..=pieces.len()).find(is_stage).unwrap_or(1);
        stages.push(load_stage(&joined(count), own_folder)?);
        pieces = &pieces[count..];
    }
    Ok(stages)
}

pub fn locate_stage(argument: &OsStr, own_folder: &Path) -> Result<FoundStage, UnknownStage> {
    if let Some(text) = argument.to_str() {
        return find_stage(text, own_folder);
    }
    let file = find_file(argument, own_folder).map(FoundStage::File);
    file.ok_or_else(|| argument.to_string_lossy().into())
}

/// The file at this path, which is not UTF-8, or else the one of this name among the player's own.
fn find_file(argument: &OsStr, own_folder: &Path) -> Option<PathBuf> {
    // Made into text, two such names may look the same. So only the very bytes match.
    let own = own_folder.join(argument);
    let paths = [argument.into(), own.with_added_extension("toml"), own];
    paths.into_iter().find(|path: &PathBuf| path.is_file())
}

/// The stages between commas, which may be Japanese ones, without the spaces around them.
pub fn split_list(list: &OsStr) -> Vec<OsString> {
    let mut names = Vec::new();
    let mut name = OsString::new();
    for chunk in list.as_encoded_bytes().utf8_chunks() {
        for (index, text) in chunk.valid().split(COMMAS).enumerate() {
            if index > 0 {
                names.push(std::mem::take(&mut name));
            }
            name.push(text);
        }
        name.push(from_bytes(chunk.invalid()));
    }
    names.push(name);

    let names = names.iter().map(|name| trimmed(name));
    names.filter(|name| !name.is_empty()).collect()
}

pub fn trimmed(argument: &OsStr) -> OsString {
    match argument.to_str() {
        Some(text) => text.trim().into(),
        None => from_bytes(argument.as_encoded_bytes().trim_ascii()),
    }
}

#[cfg(unix)]
fn from_bytes(bytes: &[u8]) -> OsString {
    use std::os::unix::ffi::OsStrExt;
    OsStr::from_bytes(bytes).into()
}

/// On Windows a name is Unicode.
#[cfg(not(unix))]
fn from_bytes(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_list_keeps_the_bytes_of_each_name() {
        let list = [
            b"caf\xe9/a.toml , meadow".as_slice(),
            "、".as_bytes(),
            b" \xff \xfe,",
        ]
        .concat();
        let names: [&[u8]; 3] = [b"caf\xe9/a.toml", b"meadow", b"\xff \xfe"];
        assert_eq!(split_list(&from_bytes(&list)), names.map(from_bytes));
    }

    #[test]
    fn of_two_names_that_look_the_same_the_given_one_is_found() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [b"\xe8.toml", b"\xe9.toml"].map(|name| folder.path().join(from_bytes(name)));
        for path in &paths {
            fs::write(path, "").unwrap();
        }

        let by_name = find_file(&from_bytes(b"\xe9"), folder.path());
        let by_path = find_file(paths[1].as_os_str(), "elsewhere".as_ref());

        assert_eq!(by_name.as_ref(), Some(&paths[1]));
        assert_eq!(by_path.as_ref(), Some(&paths[1]));
    }
}
