//! What a platform's loop tells automatic effects of its frames.

use super::{App, resources_of};
#[cfg(web)]
use crate::scenes::resources::{QualityGovernor, QualityStep};
use crate::store::EffectsQuality;
use std::time::Duration;

/// One stall must not pass for a slow machine.
const MAX_JUDGED_FRAME_TIME: Duration = Duration::from_millis(200);

impl App {
    /// Has automatic effects begin low, where high ones would make the first seconds crawl.
    #[cfg(web)]
    pub fn expect_slow_frames(&mut self) {
        if let Some(resources) = resources_of(&mut self.tree) {
            resources.graphics.quality = QualityGovernor::starting_at(QualityStep::Plain);
        }
    }

    /// Tells automatic effects how long the last frame took. Leave out one that was slowed on purpose.
    pub fn note_frame_time(&mut self, elapsed: Duration) {
        let Some(resources) = resources_of(&mut self.tree) else {
            return;
        };
        let settings = resources.preferences.settings();
        if settings.effects == EffectsQuality::Auto {
            let seconds = elapsed.min(MAX_JUDGED_FRAME_TIME).as_secs_f32();
            let quality = &mut resources.graphics.quality;
            let before = quality.step();
            quality.note_frame(seconds, settings.frame_cap.0 as u32);
            if quality.step() != before {
                log::debug!("quality={:?}", quality.step());
            }
        }
    }
}
