//! A web page's files, which are texts in its browser's storage. A browser changes one at once and
//! whole, so there is no lock and no temporary file.

use super::StoreError;
use std::io;
use std::path::Path;
use std::sync::OnceLock;

static STORAGE: OnceLock<Box<dyn TextStorage + Send + Sync>> = OnceLock::new();

/// Where the platform keeps texts by their names.
pub trait TextStorage {
    fn get(&self, name: &str) -> Option<String>;
    fn set(&self, name: &str, text: &str) -> io::Result<()>;
}

/// Installs the platform's storage, as a logger is installed: once, before anything needs it.
pub fn keep_files_in(storage: impl TextStorage + Send + Sync + 'static) {
    STORAGE.get_or_init(|| Box::new(storage));
}

/// Reads a file. One that is not there reads as empty.
pub fn read(path: &Path) -> Result<String, StoreError> {
    let text = STORAGE
        .get()
        .and_then(|storage| storage.get(&path.to_string_lossy()));
    Ok(text.unwrap_or_default())
}

/// Replaces a file's text with what `edit` makes of it. A damaged one is kept under another name, and
/// `edit` starts again from an empty text.
pub fn update(
    path: &Path,
    mut edit: impl FnMut(&str) -> Result<String, StoreError>,
) -> Result<(), StoreError> {
    let old_text = read(path)?;
    match edit(&old_text) {
        Err(StoreError::Damaged { .. }) => {
            let kept_as = path.with_added_extension("unreadable");
            write(&kept_as, &old_text)?;
            write(path, &edit("")?)?;
            Err(StoreError::SetAside { path: kept_as })
        }
        edited => write(path, &edited?),
    }
}

/// A page logs no save, since no program waits for one.
pub use update as update_unannounced;

fn write(path: &Path, text: &str) -> Result<(), StoreError> {
    let storage = STORAGE.get().ok_or(io::ErrorKind::Unsupported.into());
    let written = storage.and_then(|storage| storage.set(&path.to_string_lossy(), text));
    written.map_err(|error| StoreError::cannot_save(path, error))
}
