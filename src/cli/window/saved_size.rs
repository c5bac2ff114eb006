//! Remembers the window's size from one run to the next.

use crate::store::{Folders, SaveThread, Settings};
use glam::UVec2;
use std::io;
use std::time::{Duration, Instant};

/// A size that has lasted this long is no longer being dragged.
const SETTLE_TIME: Duration = Duration::from_millis(500);

/// Saves each size that the player gives the window, once it has settled or when this is dropped.
pub struct SizeSaver {
    /// Not the game's own, which has stopped by the time that the player has quit.
    save_thread: SaveThread,
    /// The settings, with the size that the file has.
    saved: Settings,
    size: UVec2,
    /// When the window took that size. `None` if there is nothing to save.
    resized_at: Option<Instant>,
}

impl SizeSaver {
    /// `opened_size` is not saved: it may have been cut down to fit a display.
    pub fn start(folders: Folders, saved: Settings, opened_size: UVec2) -> io::Result<SizeSaver> {
        Ok(SizeSaver {
            save_thread: SaveThread::start(folders)?,
            saved,
            size: opened_size,
            resized_at: None,
        })
    }

    /// Call it every frame. `size` is `None` while the window has one that is not to be kept.
    pub fn update(&mut self, size: Option<UVec2>, now: Instant) {
        if let Some(size) = size
            && size != self.size
        {
            self.size = size;
            self.resized_at = Some(now);
        }
        if self.resized_at.is_some_and(|at| now - at >= SETTLE_TIME) {
            self.save();
        }
    }

    fn save(&mut self) {
        if self.resized_at.take().is_none() {
            return;
        }
        let before = self.saved.clone();
        self.saved.set_window_size(self.size);
        self.save_thread.store.change_settings(&before, &self.saved);
    }
}

impl Drop for SizeSaver {
    fn drop(&mut self) {
        self.save();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::uvec2;
    use tempfile::TempDir;

    const OPENED_SIZE: UVec2 = uvec2(1024, 600);
    const DRAGGED_SIZE: UVec2 = uvec2(900, 520);

    fn folders_in(folder: &TempDir) -> Folders {
        Folders::new(Some(folder.path())).unwrap()
    }

    fn start_saver(folder: &TempDir) -> SizeSaver {
        SizeSaver::start(folders_in(folder), Settings::default(), OPENED_SIZE).unwrap()
    }

    fn size_in_file(folder: &TempDir) -> UVec2 {
        folders_in(folder).peek_settings().window_size()
    }

    #[test]
    fn a_drag_is_saved_only_once_it_has_settled() {
        let folder = TempDir::new().unwrap();
        let mut saver = start_saver(&folder);
        let mut now = Instant::now();
        for step in (0..10).rev() {
            now += SETTLE_TIME / 2;
            saver.update(Some(DRAGGED_SIZE + step), now);
        }
        saver.save_thread.store.flush();
        assert!(!folder.path().join("settings.toml").exists());

        saver.update(Some(DRAGGED_SIZE), now + SETTLE_TIME);
        saver.save_thread.store.flush();
        assert_eq!(size_in_file(&folder), DRAGGED_SIZE);
    }

    #[test]
    fn quitting_from_full_screen_saves_the_size_before_it() {
        let folder = TempDir::new().unwrap();
        let mut saver = start_saver(&folder);
        saver.update(Some(DRAGGED_SIZE), Instant::now());
        saver.update(None, Instant::now());
        drop(saver);
        assert_eq!(size_in_file(&folder), DRAGGED_SIZE);
    }

    #[test]
    fn a_size_that_the_player_did_not_choose_is_not_saved() {
        let folder = TempDir::new().unwrap();
        start_saver(&folder).update(Some(OPENED_SIZE), Instant::now());
        assert!(!folder.path().join("settings.toml").exists());
    }
}
