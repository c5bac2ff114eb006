//! Saves screenshots in the background, and tells the player how that went.

use super::failure::Task;
use super::resources::Presenter;
use super::worker::Worker;
use crate::assets::{Msg, Translations};
use crate::atomic_file;
use crate::draw::Image;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use std::fs;
use std::path::{Path, PathBuf};

/// The screenshots that are still being encoded or written.
#[derive(Default)]
pub struct ScreenshotSaver {
    pending: Vec<Worker<anyhow::Result<PathBuf>>>,
}

impl ScreenshotSaver {
    /// `capture` is the platform's image, or why there is none.
    pub fn save(&mut self, capture: Result<Image, String>, folder: PathBuf) {
        let worker = Worker::start(move |_| write_png(capture, &folder));
        self.pending.push(worker);
    }

    /// Tells the player of each screenshot that has been saved or has failed.
    pub fn update(&mut self, presenter: &mut Presenter) {
        self.pending.retain(|worker| {
            let Some(result) = worker.poll() else {
                return true;
            };
            match result {
                Ok(saved) => presenter.toast(describe(saved, presenter.translations)),
                Err(cause) => presenter.report(Task::Screenshot.failed(cause)),
            }
            false
        });
    }
}

fn write_png(capture: Result<Image, String>, folder: &Path) -> anyhow::Result<PathBuf> {
    let now = TimeZone::system().to_datetime(Timestamp::now());
    let path = folder.join(file_name(now));

    fs::create_dir_all(folder)?;
    let image = capture.map_err(anyhow::Error::msg)?;
    atomic_file::write(&path, &image.to_png()?)?;
    log::info!("saved={}", path.display());
    Ok(path)
}

fn describe(result: anyhow::Result<PathBuf>, translations: &Translations) -> String {
    match result {
        Ok(path) => {
            let path = path.display().to_string();
            translations.with(Msg::ScreenshotSaved, [("path", path.into())])
        }
        Err(error) => {
            translations.with(Msg::ScreenshotFailed, [("what", error.to_string().into())])
        }
    }
}

fn file_name(local_time: DateTime) -> String {
    local_time
        .strftime("toguro-%Y%m%d-%H%M%S-%3f.png")
        .to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_named_by_its_moment() {
        let moment = "2026-03-04T17:06:07.089".parse().unwrap();
        assert_eq!(file_name(moment), "toguro-20260304-170607-089.png");
    }
}
