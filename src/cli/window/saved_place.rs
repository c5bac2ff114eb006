//! Remembers the window's size and place, and whether it is maximised, from one run to the next.

use crate::platform::{WindowPlace, WindowState};
use crate::store::{Folders, SaveThread, Settings};
use std::io;
use std::time::Duration;
use web_time::Instant;

/// A window that has stayed as it is for this long is no longer being dragged.
const SETTLE_TIME: Duration = Duration::from_millis(500);

/// How the settings have the window.
pub fn place_in(settings: &Settings) -> WindowPlace {
    WindowPlace {
        size: settings.window_size(),
        position: settings.window_position(),
        is_maximised: settings.window_maximised,
    }
}

/// Saves each state that the player gives the window, once it has settled or when this is dropped.
pub struct PlaceSaver {
    /// Not the game's own, which has stopped by the time that the player has quit.
    save_thread: SaveThread,
    /// The settings, with the place that the file has.
    saved: Settings,
    /// The state that was saved last, or that the window opened in.
    settled: Option<WindowState>,
    latest: Option<WindowState>,
    /// When the window took the latest state. `None` if there is nothing to save.
    changed_at: Option<Instant>,
}

impl PlaceSaver {
    /// `opened` is not saved: the window may have been cut down to fit a display.
    pub fn start(
        folders: Folders,
        saved: Settings,
        opened: Option<WindowState>,
    ) -> io::Result<PlaceSaver> {
        Ok(PlaceSaver {
            save_thread: SaveThread::start(folders)?,
            saved,
            settled: opened,
            latest: opened,
            changed_at: None,
        })
    }

    /// Call it every frame. `state` is `None` while the window has one that is not to be kept.
    pub fn update(&mut self, state: Option<WindowState>, now: Instant) {
        if state.is_some() && state != self.latest {
            self.latest = state;
            self.changed_at = Some(now);
        }
        if self.changed_at.is_some_and(|at| now - at >= SETTLE_TIME) {
            self.save();
        }
    }

    /// Only the latest state counts. A window grows a moment before it is said to be maximised, and
    /// must not go back to that size.
    fn save(&mut self) {
        let Some(state) = self.changed_at.take().and(self.latest) else {
            return;
        };
        let before = self.saved.clone();
        self.saved.window_maximised = state == WindowState::Maximised;
        if let WindowState::Normal { size, position } = state {
            let was_only_moved =
                matches!(self.settled, Some(WindowState::Normal { size: old, .. }) if old == size);
            if !was_only_moved {
                self.saved.set_window_size(size);
            }
            self.saved.set_window_position(position);
        }
        self.settled = self.latest;
        self.save_thread.store.change_settings(&before, &self.saved);
    }
}

impl Drop for PlaceSaver {
    fn drop(&mut self) {
        self.save();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::{IVec2, UVec2, ivec2, uvec2};
    use tempfile::TempDir;

    const OPENED_SIZE: UVec2 = uvec2(1024, 600);
    const DRAGGED_SIZE: UVec2 = uvec2(900, 520);

    fn normal(size: UVec2) -> Option<WindowState> {
        let position = IVec2::ZERO;
        Some(WindowState::Normal { size, position })
    }

    fn folders_in(folder: &TempDir) -> Folders {
        Folders::new(Some(folder.path())).unwrap()
    }

    fn start_saver(folder: &TempDir) -> PlaceSaver {
        PlaceSaver::start(folders_in(folder), Settings::default(), normal(OPENED_SIZE)).unwrap()
    }

    fn place_in_file(folder: &TempDir) -> WindowPlace {
        place_in(&folders_in(folder).peek_settings())
    }

    #[test]
    fn a_drag_is_saved_only_once_it_has_settled() {
        let folder = TempDir::new().unwrap();
        let mut saver = start_saver(&folder);
        let mut now = Instant::now();
        for step in (0..10).rev() {
            now += SETTLE_TIME / 2;
            saver.update(normal(DRAGGED_SIZE + step), now);
        }
        saver.save_thread.store.flush();
        assert!(!folder.path().join("settings.toml").exists());

        saver.update(normal(DRAGGED_SIZE), now + SETTLE_TIME);
        saver.save_thread.store.flush();
        assert_eq!(place_in_file(&folder).size, DRAGGED_SIZE);
    }

    #[test]
    fn quitting_from_full_screen_saves_the_size_before_it() {
        let folder = TempDir::new().unwrap();
        let mut saver = start_saver(&folder);
        saver.update(normal(DRAGGED_SIZE), Instant::now());
        saver.update(None, Instant::now());
        drop(saver);
        assert_eq!(place_in_file(&folder).size, DRAGGED_SIZE);
    }

    #[test]
    fn a_size_that_the_player_did_not_choose_is_not_saved() {
        let folder = TempDir::new().unwrap();
        start_saver(&folder).update(normal(OPENED_SIZE), Instant::now());
        assert!(!folder.path().join("settings.toml").exists());
    }

    #[test]
    fn a_maximised_window_keeps_the_size_that_it_goes_back_to() {
        let folder = TempDir::new().unwrap();
        let mut saver = start_saver(&folder);
        let now = Instant::now();
        saver.update(normal(uvec2(1920, 1040)), now);
        saver.update(Some(WindowState::Maximised), now);
        drop(saver);

        let place = place_in_file(&folder);
        assert!(place.is_maximised);
        assert_eq!(place.size, Settings::default().window_size());
    }

    #[test]
    fn a_move_to_a_display_on_the_left_is_saved_without_the_size() {
        let folder = TempDir::new().unwrap();
        let position = ivec2(-1500, 40);
        let moved = WindowState::Normal {
            size: OPENED_SIZE,
            position,
        };
        start_saver(&folder).update(Some(moved), Instant::now());

        let place = place_in_file(&folder);
        assert_eq!(place.position, Some(position));
        assert_eq!(place.size, Settings::default().window_size());
    }
}
