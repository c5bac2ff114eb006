//! Gives a file the name that a player has typed. It never leaves its folder, or replaces another.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// At four bytes each, this many still make a name that every file system takes.
pub const MAX_FILE_NAME_CHARS: usize = 40;
pub(super) const MAX_NAMESAKES: u32 = 999;
/// On Windows these name devices in every folder, some of them with a digit after.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// What some system forbids in a name, and the full-width sign that looks the same.
const FORBIDDEN_SIGNS: [(char, char); 9] = [
    ('/', '／'),
    ('\\', '＼'),
    (':', '：'),
    ('*', '＊'),
    ('?', '？'),
    ('"', '＂'),
    ('<', '＜'),
    ('>', '＞'),
    ('|', '｜'),
];

/// Renames a file, which keeps its extension, and returns its new path. It waits for the disk.
pub fn rename_file(path: &Path, typed: &str) -> io::Result<PathBuf> {
    let mut name = PathBuf::from(portable_stem(typed));
    name.add_extension(path.extension().unwrap_or_default());
    let wanted = path.with_file_name(name);

    // Where case does not count, a file would otherwise be in its own way.
    let is_same_file = fs::canonicalize(&wanted).ok() == Some(fs::canonicalize(path)?);
    if is_same_file && !path.is_symlink() && !wanted.is_symlink() {
        fs::rename(path, &wanted)?;
        return Ok(wanted);
    }
    move_without_replacing(path, &wanted)
}

/// Moves a file to `wanted`, or else to the first free name like `wanted (2)`, and returns that.
pub(super) fn move_without_replacing(path: &Path, wanted: &Path) -> io::Result<PathBuf> {
    let numbered = (2..=MAX_NAMESAKES).map(|number| {
        let mut name = wanted.file_stem().map(OsStr::to_owned).unwrap_or_default();
        name.push(format!(" ({number})"));
        let extension = wanted.extension().unwrap_or_default();
        wanted.with_file_name(name).with_added_extension(extension)
    });
    let mut candidates = std::iter::once(wanted.to_owned()).chain(numbered);
    let free = candidates.find(|candidate| fs::symlink_metadata(candidate).is_err());
    let free = free.ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// Whether Windows takes a file with this name, in lower case and without its extension, for a device.
pub(super) fn is_device_name(stem: &str) -> bool {
    DEVICE_NAMES.contains(&stem.trim_end_matches(char::is_numeric))
}

/// A name that reads as the typed one, is not hidden, and can be sent to a friend on any system.
fn portable_stem(typed: &str) -> String {
    let spaced = typed.replace(char::is_control, " ");
    let mut stem: String = spaced.trim().chars().take(MAX_FILE_NAME_CHARS).collect();
    for (forbidden, wide) in FORBIDDEN_SIGNS {
        stem = stem.replace(forbidden, &wide.to_string());
    }
    if stem.starts_with('.') {
        stem.replace_range(..1, "．");
    }

    let first_part = stem.split('.').next().unwrap_or_default().to_lowercase();
    if stem.is_empty() || is_device_name(first_part.trim_end()) {
        stem.insert(0, '_');
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    #[test]
    fn any_typed_name_stays_in_the_folder_and_reads_the_same() {
        let folder = TempDir::new().unwrap();
        let mut path = folder.path().join("first.gif");
        fs::write(&path, "mine").unwrap();

        for (typed, expected) in [
            ("  Mio wins! ", "Mio wins!.gif"),
            ("mio WINS!", "mio WINS!.gif"),
            ("mio WINS!", "mio WINS!.gif"),
            ("1:02 v2.5?", "1：02 v2.5？.gif"),
            ("../up", "．.／up.gif"),
            ("CON", "_CON.gif"),
            ("みおの\t勝ち", "みおの 勝ち.gif"),
        ] {
            path = rename_file(&path, typed).unwrap();
            assert_eq!(path, folder.path().join(expected));
        }
        assert_eq!(fs::read_to_string(path).unwrap(), "mine");
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        let folder = TempDir::new().unwrap();
        let [taken, other] = ["Best.gif", "other.gif"].map(|name| folder.path().join(name));
        fs::write(&taken, "first").unwrap();
        fs::write(&other, "second").unwrap();

        let renamed = rename_file(&other, "Best").unwrap();

        assert_eq!(renamed, folder.path().join("Best (2).gif"));
        assert_eq!(fs::read_to_string(taken).unwrap(), "first");
    }
}
