//! Finds the stage files in a folder, and the one that a player means by a name.

use crate::typed;
use std::fs;
use std::path::{Path, PathBuf};

/// The file that a player means: the one at this path, or else the one of this name in `folder`.
/// A name may leave out `.toml`, and be in any letter case or width.
pub fn find_stage_file(name_or_path: &str, folder: &Path) -> Option<PathBuf> {
    let paths = [Path::new(name_or_path), Path::new(name_or_path.trim())];
    if let Some(path) = paths.into_iter().find(|path| path.is_file()) {
        return Some(path.into());
    }

    let name = typed::fold(name_or_path);
    let names = [format!("{name}.toml"), name];
    let mut matches = stage_files(folder);
    matches.retain(|path| names.contains(&folded_name(path)));

    // Of two that differ only in their letter case, the one that was typed wins.
    let typed_name = name_or_path.trim().trim_end_matches(".toml");
    matches.sort_by_key(|path| path.file_stem() != Some(typed_name.as_ref()));
    matches.into_iter().next()
}

/// Hidden files are left out, since editors and other systems leave their own beside a stage.
pub fn stage_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| {
        let name = folded_name(path);
        name.ends_with(".toml") && !name.starts_with('.') && !path.is_dir()
    });
    files.sort_by_cached_key(|path| (folded_name(path), path.clone()));
    files
}

fn folded_name(path: &Path) -> String {
    typed::fold(&path.file_name().unwrap_or_default().to_string_lossy())
}
