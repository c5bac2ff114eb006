//! The files that a host offers with `--share`, and their checksums.
//!
//! They are read into memory once. So a request never names a file on the disk, and what is sent is
//! what the checksums were taken from.

use sha2::{Digest, Sha256};
use std::env::{self, consts};
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

/// The files are held in memory. A package is about 10 MB.
pub(super) const MAX_PACKAGES: usize = 5;
pub(super) const MAX_PACKAGE_BYTES: u64 = 64_000_000;

/// It is passed around bare, so it counts as a package beside another system's executable.
const WINDOWS_EXECUTABLE: &str = "toguro.exe";
const PACKAGE_EXTENSIONS: [&str; 2] = [".zip", ".tar.gz"];
/// Each system's name in a package's name, which is Rust's, and its name for people.
const SYSTEMS: [(&str, &str); 3] = [
    ("windows", "Windows"),
    ("linux", "Linux"),
    ("macos", "macOS"),
];
const DIGITS_PER_GROUP: usize = 4;
/// As many as people will compare by eye.
const SHORT_CHECKSUM_GROUPS: usize = 4;

/// This executable, and then the packages that lie beside it. Never empty.
pub type Downloads = Arc<[SharedFile]>;

/// A file that the host offers.
pub struct SharedFile {
    /// Only of characters that need no escaping in a URL, a header or HTML.
    pub name: String,
    /// What it runs on, such as `Windows`, if that is known.
    pub system: Option<&'static str>,
    /// Its SHA-256 in hexadecimal, which every system has a command for.
    pub checksum: String,
    pub(super) bytes: Arc<[u8]>,
}

impl SharedFile {
    fn read(path: &Path, name: String, system: Option<&'static str>) -> io::Result<SharedFile> {
        let bytes = fs::read(path)?;
        let digest = Sha256::digest(&bytes);
        Ok(SharedFile {
            name,
            system,
            checksum: digest.iter().map(|byte| format!("{byte:02x}")).collect(),
            bytes: bytes.into(),
        })
    }

    /// The start of the checksum, like `9f86 d081 884c 7d65`.
    pub fn short_checksum(&self) -> String {
        let starts = (0..SHORT_CHECKSUM_GROUPS).map(|group| group * DIGITS_PER_GROUP);
        let groups: Vec<&str> = starts
            .map(|start| &self.checksum[start..start + DIGITS_PER_GROUP])
            .collect();
        groups.join(" ")
    }

    /// Its system and its size, like `Windows · 16.2 MB`.
    pub fn summary(&self) -> String {
        let size = format!("{:.1} MB", self.bytes.len() as f64 / 1e6);
        match self.system {
            Some(system) => format!("{system} · {size}"),
            None => size,
        }
    }
}

/// It reads the files, so call it off the main thread.
pub fn read_downloads() -> io::Result<Downloads> {
    read_offer(&env::current_exe()?)
}

/// The executable under its usual name, and then the packages in its folder.
pub(super) fn read_offer(executable: &Path) -> io::Result<Downloads> {
    let name = format!("toguro{}", consts::EXE_SUFFIX);
    let system = system_named_in(consts::OS);
    let mut files = vec![SharedFile::read(executable, name, system)?];

    let folder = executable.parent().unwrap_or(executable);
    let mut names = package_names(folder).unwrap_or_default();
    names.sort();
    if names.len() > MAX_PACKAGES {
        log::warn!("only the last {MAX_PACKAGES} packages by name are shared");
        names.drain(..names.len() - MAX_PACKAGES);
    }
    for name in names {
        let path = folder.join(&name);
        let system = if name == WINDOWS_EXECUTABLE {
            system_named_in("windows")
        } else {
            system_named_in(&name)
        };
        match SharedFile::read(&path, name, system) {
            Ok(file) => files.push(file),
            Err(error) => log::warn!("{} is not shared: {error}", path.display()),
        }
    }
    Ok(files.into())
}

/// A link is no package, since it may lead to any file at all.
fn package_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_for_other_system = name == WINDOWS_EXECUTABLE && !cfg!(windows);
        if (is_package_name(&name) || is_for_other_system)
            && let Ok(metadata) = entry.metadata()
            && metadata.is_file()
        {
            if metadata.len() <= MAX_PACKAGE_BYTES {
                names.push(name);
            } else {
                log::warn!("{name} is not shared: it is over {MAX_PACKAGE_BYTES} bytes");
            }
        }
    }
    Ok(names)
}

/// The executable may lie among someone's downloads. So an archive must be named as a release is:
/// `toguro-`, and then a version or a system.
fn is_package_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let Some(rest) = name.strip_prefix("toguro-") else {
        return false;
    };
    let has_version = rest
        .split('.')
        .take(2)
        .all(|part| part.parse::<u8>().is_ok());
    let is_release = has_version || system_named_in(rest).is_some();
    let is_archive = PACKAGE_EXTENSIONS.iter().any(|end| rest.ends_with(end));
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    is_release && is_archive && rest.chars().all(is_plain)
}

fn system_named_in(text: &str) -> Option<&'static str> {
    let text = text.to_ascii_lowercase();
    let (_, system) = SYSTEMS.into_iter().find(|(id, _)| text.contains(id))?;
    Some(system)
}
