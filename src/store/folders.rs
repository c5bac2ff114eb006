//! Where the game keeps each of its files.

use super::file;
use super::json_file::JsonFile;
use super::{Settings, StoreError, json_file, settings_file};
use directories::ProjectDirs;
use std::path::{Path, PathBuf};

/// The folder of the settings, and the folder of everything else. Neither need exist yet.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// Uses `chosen` for everything, or else the platform's own folders. `None` if the user has no
    /// home folder to hold those.
    pub fn new(chosen: Option<&Path>) -> Option<Folders> {
        if let Some(folder) = chosen {
            return Some(Folders {
                config: folder.into(),
                data: folder.into(),
            });
        }

        let platform = ProjectDirs::from("", "", "toguro")?;
        Some(Folders {
            config: platform.config_dir().into(),
            data: platform.data_dir().into(),
        })
    }

    pub fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    /// The player's own stages.
    pub fn stages(&self) -> PathBuf {
        self.data.join("stages")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub fn clips(&self) -> PathBuf {
        self.data.join("clips")
    }

    /// Reads the settings before the game has started. It reports nothing, since the game will.
    pub fn peek_settings(&self) -> Settings {
        let parsed = settings_file::read(&self.settings());
        parsed.unwrap_or_default().settings
    }

    /// Reads a file without a [`Store`](super::Store). One that is missing or blank gives the
    /// default.
    pub fn read<T: JsonFile>(&self) -> Result<T, StoreError> {
        let path = self.path_of::<T>();
        json_file::parse(&path, &file::read(&path)?)
    }

    /// Applies `edit` to what a file holds, and saves the result at once. It waits for the disk.
    pub fn update<T: JsonFile>(&self, mut edit: impl FnMut(&mut T)) -> Result<(), StoreError> {
        let path = self.path_of::<T>();
        file::update(&path, |text| json_file::edit(&path, text, &mut edit))
    }

    /// The same without the log's `saved=` line, for a change that no program waits for.
    pub(super) fn update_unannounced<T: JsonFile>(
        &self,
        mut edit: impl FnMut(&mut T),
    ) -> Result<(), StoreError> {
        let path = self.path_of::<T>();
        file::update_unannounced(&path, |text| json_file::edit(&path, text, &mut edit))
    }

    pub(super) fn path_of<T: JsonFile>(&self) -> PathBuf {
        self.data.join(T::NAME)
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}
