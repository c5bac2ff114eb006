//! A web page has no replays to make clips of.

use super::Presenter;

/// It never makes one.
#[derive(Default)]
pub struct ClipSaver {}

impl ClipSaver {
    pub fn update(&mut self, _: &mut Presenter) {}

    pub fn draw_progress(&mut self, _: &mut Presenter) {}
}
