//! The files that a window is given: those dropped on it, and its screenshots.

use super::{App, resources_of};
use crate::draw::Image;
use crate::input::InputEvent;
use crate::replay::library::has_replay_extension;
use crate::scenes::replay::{ReplayPlayer, ReplayRequest, ReplayStart, is_replay_focus};
use std::path::PathBuf;

impl App {
    /// The player has dropped a file on the window.
    pub fn drop_file(&mut self, path: PathBuf) {
        let Some(mut resources) = resources_of(&mut self.tree) else {
            return;
        };
        if !has_replay_extension(&path) {
            resources.own_stages.add_file(path);
        } else if is_replay_focus(resources.input.focus()) {
            self.handle_event(InputEvent::DroppedReplay(path), None);
        } else {
            let request = ReplayRequest::File(path, ReplayStart::Beginning);
            let player = ReplayPlayer::new(request, &resources);
            self.alerts.play_replay(player, &mut resources);
        }
    }

    /// Saves the image that `FrameOutput::wants_screenshot` asked for.
    pub fn save_screenshot(&mut self, capture: Result<Image, String>) {
        if let Some(resources) = resources_of(&mut self.tree) {
            let folder = resources.saved.store().folders.screenshots();
            self.screenshots.save(capture, folder);
        }
    }
}
