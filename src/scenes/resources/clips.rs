//! Makes a clip in the background, whichever screens come and go meanwhile.

use super::Presenter;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::ProgressBar;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::playback::{ClipPlan, save_clip};
use crate::replay::{Replay, ReplayCursor};
use crate::scenes::failure::Task;
use crate::scenes::worker::{WorkError, Worker};
use anyhow::Context;
use glam::{Vec2, vec2};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use std::fs;
use std::path::PathBuf;

const CARD_SIZE_POINTS: Vec2 = vec2(260.0, 56.0);

/// The clip that is being made, if one is.
#[derive(Default)]
pub struct ClipSaver {
    worker: Option<Worker<anyhow::Result<PathBuf>>>,
    bar: ProgressBar,
    saved_count: u32,
}

impl ClipSaver {
    /// Starts to make a clip of a replay, in `folder`. False while another is being made.
    pub fn start(&mut self, replay: PathBuf, plan: ClipPlan, folder: PathBuf) -> bool {
        if self.worker.is_some() {
            return false;
        }

        self.bar = ProgressBar::default();
        self.worker = Some(Worker::start(move |progress| {
            let cursor = Replay::open(&replay)
                .and_then(ReplayCursor::new)
                .context("the replay")?;
            let now = TimeZone::system().to_datetime(Timestamp::now());
            let path = folder.join(now.strftime("toguro-%Y%m%d-%H%M%S-%3f.gif").to_string());
            fs::create_dir_all(&folder)?;
            save_clip(cursor, plan, &path, |share| progress.report(share))?;
            Ok(path)
        }));
        true
    }

    /// How many it has saved, so that a list can tell when it lacks one.
    pub fn saved_count(&self) -> u32 {
        self.saved_count
    }

    /// Tells the player when the clip is saved, or has failed.
    pub fn update(&mut self, presenter: &mut Presenter) {
        let Some(outcome) = self.worker.as_ref().and_then(Worker::poll) else {
            return;
        };
        self.worker = None;
        match outcome.and_then(|saved| saved.map_err(WorkError::from)) {
            Ok(path) => {
                self.saved_count += 1;
                let path = [("path", path.display().to_string().into())];
                presenter.toast(presenter.translations.with(Msg::ScreenshotSaved, path));
            }
            Err(cause) => presenter.report(Task::Clip.failed(cause)),
        }
    }

    pub fn draw_progress(&mut self, presenter: &mut Presenter) {
        let Some(worker) = &self.worker else {
            return;
        };
        let label = presenter.text(Msg::MakingClip, theme::SMALL).centred();
        let ui = &mut presenter.ui;
        let centre = vec2(
            ui.window.centre().x,
            ui.window.min.y + PAD + CARD_SIZE_POINTS.y / 2.0,
        );
        let card = Rect::around(centre, CARD_SIZE_POINTS);
        ui.backing(card);

        let mut inside = card.inset_by(PAD, GAP);
        ui.text(&label, inside.cut_top(LINE_HEIGHT));
        self.bar.draw(
            worker.progress(),
            theme::ACCENT,
            inside.inset_by(0.0, GAP / 2.0),
            ui,
        );
    }
}
