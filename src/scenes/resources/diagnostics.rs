//! The measurements that the diagnostics key shows, and that the benchmark reads.

use super::presenter::Presenter;
use crate::client::Traffic;
use crate::view::hud;

/// The weight of the newest frame in the smoothed frame time.
const FRAME_TIME_SMOOTHING: f32 = 0.05;

/// The latest measurements of the window and of the game, and whether they are on the screen.
#[derive(Default)]
pub struct DiagnosticsOverlay {
    is_shown: bool,
    smoothed_frame_seconds: f32,
    /// How many batches the game's arena took, without its HUD. Zero while none is shown.
    pub world_batches: usize,
}

impl DiagnosticsOverlay {
    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
    }

    pub fn update(&mut self, frame_seconds: f32) {
        let error = frame_seconds - self.smoothed_frame_seconds;
        self.smoothed_frame_seconds += error * FRAME_TIME_SMOOTHING;
    }

    /// `traffic` is the connection's, while there is one.
    pub fn draw(&self, traffic: Option<Traffic>, presenter: &mut Presenter) {
        if self.is_shown {
            hud::draw_diagnostics(
                traffic,
                self.smoothed_frame_seconds,
                presenter.translations,
                &mut presenter.ui,
            );
        }
    }
}
