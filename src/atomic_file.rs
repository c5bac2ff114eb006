//! Writes a file whole or not at all, and clears away what a killed writer has left.
//!
//! The bytes go to a temporary file in the same folder, which then takes the real name. A writer
//! that is killed cannot remove that file, so the next one does. It knows such a file by a name that
//! only the game gives, and knows that its writer is gone because the file is no longer locked.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

const PREFIX: &str = ".toguro-unfinished-";
const RANDOM_LETTERS: usize = 12;
const SUFFIX: &str = ".tmp";
const MAX_CREATE_ATTEMPTS: u32 = 10;

/// A file that appears at its path only once it is committed. Dropping it leaves nothing.
pub struct AtomicFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl AtomicFile {
    /// The new file gets the permissions of the one at `path`, if there is one.
    pub fn create(path: &Path) -> io::Result<AtomicFile> {
        let path = path::absolute(path)?;
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        remove_leftovers(folder);

        let temporary = create_locked(folder)?;
        inherit_access(temporary.as_file(), &path);
        Ok(AtomicFile { temporary, path })
    }

    /// Puts the file in the place of whatever has its path, and returns it, still open.
    pub fn commit(self) -> io::Result<File> {
        self.rename_by(|temporary, path| Ok(temporary.persist(path)?))
    }

    /// Like [`Self::commit`], but fails if the path is taken.
    pub fn commit_new(self) -> io::Result<File> {
        self.rename_by(|temporary, path| match temporary.persist_noclobber(path) {
            // Some file systems, such as exFAT, cannot rename on that condition.
            Err(refusal) if fs::symlink_metadata(path).is_err() => {
                Ok(refusal.path.persist(path)?)
            }
            outcome => Ok(outcome?),
        })
    }

    fn rename_by(self, rename: fn(TempPath, &Path) -> io::Result<()>) -> io::Result<File> {
        let (file, temporary) = self.temporary.into_parts();
        file.sync_all()?;
        // On Windows a lock keeps readers out, so it must not go with the file to its real name.
        if cfg!(windows) {
            let _ = file.unlock();
        }
        rename(temporary, &self.path)?;
        let _ = file.unlock();

        // The rename outlasts a power cut once the folder is synced. Windows opens no folder.
        if let Some(Ok(folder)) = self.path.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(file)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file_mut().flush()
    }
}

/// Replaces the file at `path`, or leaves it as it is.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit().map(drop)
}

/// Removes the temporary files in `folder` that nobody is writing.
pub fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_temporary_name(&entry.file_name())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock_shared().is_ok()
        {
            // What cannot be removed now is tried again by the next writer.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_temporary_name(name: &OsStr) -> bool {
    let random = name
        .to_str()
        .and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
    random.is_some_and(|letters| letters.len() == RANDOM_LETTERS)
}

fn create_locked(folder: &Path) -> io::Result<NamedTempFile> {
    for _ in 0..MAX_CREATE_ATTEMPTS {
        let temporary = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .suffix(SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // Where files cannot be locked, none is taken for a leftover either.
        let _ = temporary.as_file().lock();
        // Until it was locked, it looked like a leftover to other writers.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
    Err(io::Error::other("its temporary file keeps being removed"))
}

/// Only root may give a file away, and some file systems have no permissions. Neither fails a save.
#[cfg(unix)]
fn inherit_access(file: &File, replaced: &Path) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if let Ok(old) = fs::metadata(replaced) {
        let _ = fchown(file, Some(old.uid()), Some(old.gid()));
        let _ = file.set_permissions(old.permissions());
    }
}

/// On Windows a file has the permissions of its folder.
#[cfg(not(unix))]
fn inherit_access(_: &File, _: &Path) {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{this_test_alone, wait_until};
    use std::io::Read;
    use std::process::Stdio;
    use tempfile::TempDir;

    fn file_count(folder: &TempDir) -> usize {
        fs::read_dir(folder).unwrap().count()
    }

    #[test]
    fn a_file_that_is_not_committed_leaves_the_old_one_and_nothing_else() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        write(&path, b"old").unwrap();

        let mut abandoned = AtomicFile::create(&path).unwrap();
        abandoned.write_all(b"new").unwrap();
        drop(abandoned);
        let refused = AtomicFile::create(&path).unwrap().commit_new();

        assert_eq!(refused.unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(path).unwrap(), b"old");
        assert_eq!(file_count(&folder), 1);
    }

    #[test]
    fn another_process_s_file_stays_while_it_lives_and_goes_once_it_is_killed() {
        if let Some(path) = std::env::var_os("TOGURO_ALONE") {
            let mut file = AtomicFile::create(path.as_ref()).unwrap();
            file.write_all(b"half").unwrap();
            io::stdin().read_to_end(&mut Vec::new()).unwrap();
            return;
        }

        let folder = TempDir::new().unwrap();
        let mut writer = this_test_alone(folder.path().join("theirs"));
        writer.stdin(Stdio::piped()).stdout(Stdio::null());
        let mut writer = writer.spawn().unwrap();
        wait_until(|| {
            let mut entries = fs::read_dir(&folder).unwrap().flatten();
            entries.any(|entry| entry.path().metadata().unwrap().len() > 0)
        });

        remove_leftovers(folder.path());
        assert_eq!(file_count(&folder), 1);

        writer.kill().unwrap();
        writer.wait().unwrap();
        write(&folder.path().join("ours"), b"whole").unwrap();
        assert_eq!(file_count(&folder), 1);
    }

    #[test]
    fn a_player_s_files_are_no_leftovers() {
        let folder = TempDir::new().unwrap();
        let names = [
            ".settings.toml.backup",
            "notes.tmp",
            ".toguro-unfinished-ideas.tmp",
        ];
        for name in names {
            fs::write(folder.path().join(name), "").unwrap();
        }

        remove_leftovers(folder.path());

        assert_eq!(file_count(&folder), names.len());
    }

    #[test]
    fn writers_in_one_folder_do_not_disturb_each_other() {
        let folder = TempDir::new().unwrap();
        std::thread::scope(|scope| {
            for name in ["a", "b", "c"] {
                let path = folder.path().join(name);
                scope.spawn(move || (0..30).try_for_each(|_| write(&path, b"whole")).unwrap());
            }
        });
        assert_eq!(file_count(&folder), 3);
    }
}
