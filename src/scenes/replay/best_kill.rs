//! A round's best kill in slow motion, which a TV shows before the results.

use crate::arena::TICKS_PER_SECOND;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, MARGIN, PAD};
use crate::playback::Playback;
use crate::replay::{PendingRecording, RecordedDeath, Replay, ReplayCursor};
use crate::scenes::resources::{Background, Presenter};
use crate::scenes::worker::Worker;
use crate::text::{Align, Text};
use crate::view::{StageLook, ViewingDistance, line_height};

const SPEED: f32 = 0.35;
const MAX_SECONDS: f32 = 4.5;
/// The table has the rest of the time between two rounds.
const MAX_INTERMISSION_SHARE: f32 = 0.45;
/// How far into the showing the kill comes.
const KILL_SHARE: f32 = 0.7;
const ZOOM: f32 = 1.3;

/// The showing, from when the round has ended until its time is up.
pub struct BestKillShowing {
    opener: Worker<Option<ReplayCursor>>,
    shown: Option<(Playback, RecordedDeath)>,
    seconds_left: f32,
}

impl BestKillShowing {
    pub fn start(recording: PendingRecording, intermission_seconds: u16) -> BestKillShowing {
        BestKillShowing {
            opener: Worker::start(|_| {
                Replay::open(&recording.wait()?)
                    .and_then(ReplayCursor::new)
                    .ok()
            }),
            shown: None,
            seconds_left: MAX_SECONDS.min(MAX_INTERMISSION_SHARE * f32::from(intermission_seconds)),
        }
    }

    /// Returns false once it is over, or has turned out to have nothing to show.
    pub fn update(&mut self, presenter: &mut Presenter) -> bool {
        self.seconds_left -= presenter.ui.elapsed_seconds;
        if let Some(opened) = self.opener.poll() {
            self.shown = opened.ok().flatten().and_then(|cursor| self.cue_up(cursor));
            if self.shown.is_none() {
                return false;
            }
        }
        if self.seconds_left <= 0.0 {
            return false;
        }

        if let Some((playback, _)) = &mut self.shown {
            let ui = &mut presenter.ui;
            let Ok(sounds) = playback.update(ui.screen, presenter.translations, ui) else {
                return false;
            };
            ui.sounds.extend(sounds);
            *presenter.cover = Some(Background::MovingArena);
        }
        true
    }

    /// Draws the arena, with who got whom along the bottom of `area`.
    pub fn draw(&self, look: StageLook, mut area: Rect, presenter: &mut Presenter) {
        let Some((playback, kill)) = &self.shown else {
            return;
        };
        let distance = ViewingDistance::of_tv(presenter.ui.screen);
        let heading = presenter.text(Msg::BestKill, distance.lead().colored(theme::ACCENT));
        let (translations, ui) = (&presenter.translations, &mut presenter.ui);
        playback.draw(look, distance, translations, ui);

        let words = playback.describe_death(kill, translations);
        let one_line = Text::new(&words, distance.lead()).aligned(Align::Right);
        let heading_height = line_height(distance.lead());
        let background = theme::BACKGROUND.faded(0.92);
        if ui.width_of(&heading) + ui.width_of(&one_line) + 3.0 * MARGIN <= area.width() {
            let bar = area.cut_bottom(heading_height + 2.0 * PAD);
            ui.list.fill(bar, background);
            ui.text(&heading, bar.inset_by(MARGIN, 0.0));
            ui.text(&one_line, bar.inset_by(MARGIN, 0.0));
            return;
        }

        let words = Text::new(words, distance.body().bold()).centred().wrapped();
        let words_height = ui.measure(&words, area.width() - 2.0 * PAD).y;
        let bar = area.cut_bottom(heading_height + words_height + 2.0 * GAP);
        ui.list.fill(bar, background);
        let mut lines = bar.inset_by(PAD, GAP);
        ui.text(&heading.centred(), lines.cut_top(heading_height));
        ui.text(&words, lines);
    }

    fn cue_up(&self, cursor: ReplayCursor) -> Option<(Playback, RecordedDeath)> {
        let kill = *cursor.summary().best_kill()?;
        log::info!(
            "best_kill={:.1}",
            f64::from(kill.tick) / f64::from(TICKS_PER_SECOND)
        );

        let lead_seconds = KILL_SHARE * self.seconds_left * SPEED;
        let mut playback = Playback::new(cursor);
        playback.jump_to(&kill, f64::from(lead_seconds) * f64::from(TICKS_PER_SECOND));
        playback.transport.speed = SPEED;
        playback.camera.setting.zoom_by(ZOOM);
        Some((playback, kill))
    }
}
