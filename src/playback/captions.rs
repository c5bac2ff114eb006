//! The words over a replay: who has just got whom, what came of it all, and a clip's caption.

use super::{CameraMode, Playback, looks};
use crate::arena::{Owner, TICKS_PER_SECOND};
use crate::assets::{Msg, Translations};
use crate::bounded_text::isolated;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{GAP, PAD};
use crate::replay::{RecordedCause, RecordedDeath, RecordedResult, ReplaySummary};
use crate::text::Text;
use crate::view::{ViewingDistance, line_height, team_name};

const FEED_TICKS: u32 = 4 * TICKS_PER_SECOND as u32;
const MAX_FEED_LINES: usize = 3;

impl Playback {
    pub fn describe_death(&self, death: &RecordedDeath, translations: &Translations) -> String {
        let looks = looks(&self.cursor, translations);
        let victim = ("name", looks.name(death.victim.into()).into());
        match death.cause {
            RecordedCause::Boundary => translations.with(Msg::FeedBoundary, [victim]),
            RecordedCause::Rock => translations.with(Msg::FeedRock, [victim]),
            RecordedCause::Wall => translations.with(Msg::FeedWall, [victim]),
            RecordedCause::Snake(killer) => {
                let killer = ("killer", looks.name(Owner::from(killer)).into());
                translations.with(Msg::FeedKill, [killer, victim])
            }
        }
    }

    /// The game, the stage, and the player whom the camera is on or else who has recorded.
    pub fn clip_caption(&self, translations: &Translations) -> String {
        let summary = self.summary();
        let player = match self.camera.setting.mode {
            CameraMode::Player(player) => Some(player),
            CameraMode::AsRecorded
            | CameraMode::Snake(_)
            | CameraMode::Director
            | CameraMode::Roaming => summary.viewer(),
        };
        let stage = isolated(summary.stage.name.get(translations.language));
        let player = player.and_then(|player| summary.player(player.0));
        match player {
            Some(player) => format!("Toguro · {stage} · {}", isolated(player.name.as_str())),
            None => format!("Toguro · {stage}"),
        }
    }

    /// Draws the deaths of the last few seconds, from the top left of `area` down.
    pub fn draw_feed(
        &self,
        mut area: Rect,
        distance: ViewingDistance,
        translations: &Translations,
        ui: &mut Ui,
    ) {
        let now = self.state().tick.0;
        let deaths = &self.summary().notes.deaths;
        let past = &deaths[..deaths.partition_point(|death| death.tick <= now)];
        let recent = past
            .iter()
            .rev()
            .take_while(|death| now - death.tick < FEED_TICKS);

        let height = line_height(distance.small()) + GAP;
        let fitting = (area.height() / (height + GAP / 2.0)) as usize;
        for death in recent.take(MAX_FEED_LINES.min(fitting)) {
            let text =
                Text::new(self.describe_death(death, translations), distance.small()).elided();
            let width = ui.measure(&text, area.width() - 2.0 * PAD).x + 2.0 * PAD;
            let line = area.cut_top(height).left_part(width);
            area.cut_top(GAP / 2.0);
            ui.backing(line);
            ui.text(&text.centred(), line);
        }
    }
}

/// One line on what came of a recording: who won, or else how the viewer did.
pub fn describe_result(summary: &ReplaySummary, translations: &Translations) -> String {
    let result = describe_known_result(summary, translations);
    if summary.is_complete {
        result
    } else {
        format!("{} · {result}", translations.get(Msg::ReplayIncomplete))
    }
}

fn describe_known_result(summary: &ReplaySummary, translations: &Translations) -> String {
    let won = |name: String| translations.with(Msg::ReplayWinner, [("name", name.into())]);
    let viewer = summary.intro.viewer.and_then(|id| summary.player(id));

    match (summary.notes.result, viewer) {
        (Some(RecordedResult::PlayerWon(id)), _) => won(summary
            .player(id)
            .map(|player| player.name.to_string())
            .unwrap_or_default()),
        (Some(RecordedResult::TeamWon(team)), _) => won(translations.get(team_name(team))),
        (Some(RecordedResult::NpcWon), _) => translations.get(Msg::ReplayNpcWon),
        (Some(RecordedResult::Draw), _) => translations.get(Msg::ReplayDraw),
        (Some(RecordedResult::Cleared), _) => translations.get(Msg::StageClear),
        (_, Some(viewer)) => translations.with(
            Msg::RunSummary,
            [
                ("score", viewer.score.into()),
                ("kills", viewer.kills.into()),
            ],
        ),
        (Some(RecordedResult::OutOfTime), None) => translations.get(Msg::OutOfTime),
        (Some(RecordedResult::WipedOut), None) => translations.get(Msg::WipedOut),
        (None, None) => translations.get(Msg::ReplayWatched),
    }
}
