//! Reads the folders of replays and clips, with what has been deleted from them. It waits for the disk.

use super::clip_card::ListedClip;
use super::replay_card::ListedReplay;
use crate::assets::{Language, Translations};
use crate::replay::library::{ReplayShelf, Retention, has_replay_extension};
use crate::scenes::worker::WorkProgress;
use crate::store::{Folders, Store, trash};
use jiff::Timestamp;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

/// What tells whether a file has to be read again.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FileStamp {
    pub path: PathBuf,
    pub retention: Retention,
    pub holds_best: bool,
    modified: Option<Timestamp>,
}

/// A file in the list.
pub struct ListedFile {
    pub stamp: FileStamp,
    /// `None` if it is known already.
    pub content: Option<ListedContent>,
}

/// What has been read of a file.
pub enum ListedContent {
    Replay(Box<ListedReplay>),
    Clip(ListedClip),
}

/// Which files are wanted.
pub struct ListingRequest {
    /// The newest come first.
    pub max_files: usize,
    pub known: HashSet<FileStamp>,
    pub language: Language,
}

impl ListingRequest {
    pub fn read(self, store: &Store, progress: &WorkProgress) -> Vec<ListedFile> {
        // The last run may be a personal best.
        store.flush();
        let translations = Translations::for_screen(self.language);
        let stamps = stamps(&store.folders).into_iter().take(self.max_files);
        let wanted = stamps.take_while(|_| progress.report(0.0));
        let files = wanted.map(|stamp| ListedFile {
            content: (!self.known.contains(&stamp)).then(|| stamp.read(&translations)),
            stamp,
        });
        files.collect()
    }
}

impl FileStamp {
    fn read(&self, translations: &Translations) -> ListedContent {
        if has_replay_extension(&self.path) {
            let replay = ListedReplay::read(self.path.clone(), self.retention, translations);
            return ListedContent::Replay(Box::new(replay));
        }
        ListedContent::Clip(ListedClip::read(&self.path, self.modified, translations))
    }
}

/// Those of all the files, the one that was written or deleted last first.
fn stamps(folders: &Folders) -> Vec<FileStamp> {
    let shelf = ReplayShelf::read_or_empty(folders);
    let is_gif = |path: &PathBuf| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("gif"))
    };
    let clips = fs::read_dir(folders.clips())
        .into_iter()
        .flatten()
        .flatten();
    let mut paths = shelf.files();
    paths.extend(clips.map(|entry| entry.path()).filter(is_gif));
    paths.extend(trash::deleted_files(&folders.replays()));
    paths.extend(trash::deleted_files(&folders.clips()));

    let stamps = paths.into_iter().map(|path| {
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        FileStamp {
            retention: shelf.retention(&path),
            holds_best: shelf.holds_best(&path),
            modified: modified.and_then(|time| time.try_into().ok()),
            path,
        }
    });
    let mut stamps: Vec<FileStamp> = stamps.collect();
    stamps.sort_by_cached_key(|stamp| {
        let time = trash::deletion_time(&stamp.path).or(stamp.modified);
        Reverse((time, stamp.path.clone()))
    });
    stamps
}
