//! On a web page, screenshots are the browser's to take.

use super::resources::Presenter;

/// It is never given one.
#[derive(Default)]
pub struct ScreenshotSaver {}

impl ScreenshotSaver {
    pub fn update(&mut self, _: &mut Presenter) {}
}
