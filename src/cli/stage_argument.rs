//! A stage as the command line names it: by an id, a name or a path, which need not be UTF-8.

use crate::assets::{Stage, StageError, find_stage_file};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

const COMMAS: [char; 3] = [',', '，', '、'];

pub fn load_stage(argument: &OsStr, own_folder: &Path) -> Result<Stage, StageError> {
    if let Some(text) = argument.to_str() {
        return Stage::load(text, own_folder);
    }
    match find_file(argument, own_folder) {
        Some(path) => Stage::read(&path),
        None => Err(StageError::Unknown(argument.to_string_lossy().into())),
    }
}

/// The file at this path, or else the one of this name among the player's own.
pub fn find_file(argument: &OsStr, own_folder: &Path) -> Option<PathBuf> {
    if let Some(text) = argument.to_str() {
        return find_stage_file(text, own_folder);
    }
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
