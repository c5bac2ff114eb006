//! Where the game keeps each of its files.

use super::records::PersonalRecords;
use super::replay_index::ReplayIndex;
use super::{Ranking, SavedResults, Settings, StoreError, json_file, settings_file};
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

    /// Reads the ranking without a [`Store`](super::Store), for a command that saves nothing.
    pub fn read_ranking(&self) -> Result<Ranking, StoreError> {
        json_file::read(&self.ranking())
    }

    /// Reads the results of series, in the same way.
    pub fn read_results(&self) -> Result<SavedResults, StoreError> {
        json_file::read(&self.results())
    }

    /// Reads the personal records, in the same way.
    pub fn read_records(&self) -> Result<PersonalRecords, StoreError> {
        json_file::read(&self.records())
    }

    /// Reads the index of replays, in the same way.
    pub fn read_replay_index(&self) -> Result<ReplayIndex, StoreError> {
        json_file::read(&self.replay_index())
    }

    /// Changes that index at once, for a thread that writes or removes the replays themselves.
    pub fn change_replay_index(
        &self,
        change: impl FnMut(&mut ReplayIndex),
    ) -> Result<(), StoreError> {
        json_file::update(&self.replay_index(), change)
    }

    fn replay_index(&self) -> PathBuf {
        self.data.join("replays.json")
    }

    pub(super) fn identity(&self) -> PathBuf {
        self.data.join("identity.json")
    }

    pub(super) fn records(&self) -> PathBuf {
        self.data.join("records.json")
    }

    pub(super) fn results(&self) -> PathBuf {
        self.data.join("results.json")
    }

    pub(super) fn rules(&self) -> PathBuf {
        self.data.join("rules.json")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts.json")
    }

    pub(super) fn seats(&self) -> PathBuf {
        self.data.join("seats.json")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn ranking(&self) -> PathBuf {
        self.data.join("ranking.json")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }
}
