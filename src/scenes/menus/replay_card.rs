//! One replay in the list: its picture, stage, date, players and result.

use crate::assets::{DailyStage, Msg, Translations};
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::playback::{ReplayStill, describe_result};
use crate::replay::library::{Retention, given_name};
use crate::replay::{RecordedResult, Replay, ReplayCursor, ReplayError, ReplaySummary};
use crate::scenes::failure::describe_replay_error;
use crate::store::local_minute;
use crate::text::{Align, Text};
use crate::view::hud::format_clock;
use glam::{Vec2, vec2};
use std::path::{Path, PathBuf};

pub const PICTURE_ASPECT: f32 = 16.0 / 9.0;
pub const CAPTION_LINE_POINTS: f32 = 21.0;
const STAR_RADIUS_POINTS: f32 = 9.0;
const SCORE_WIDTH_POINTS: f32 = 70.0;
const KILLS_WIDTH_POINTS: f32 = 48.0;
/// The details have a picture if that leaves the players this height.
const MIN_PLAYERS_HEIGHT_POINTS: f32 = 3.0 * LINE_HEIGHT;
/// Narrower details have no list of the players.
const MIN_PLAYERS_WIDTH_POINTS: f32 = 220.0;
const MAX_LISTED_PLAYERS: usize = 12;
/// A run that has ended within this time has nothing to show.
const FALSE_START_SECONDS: u32 = 2;

/// What a worker has read of one file, in the player's language.
pub struct ListedReplay {
    path: PathBuf,
    retention: Retention,
    content: Result<ReplayPreview, ReplayError>,
}

struct ReplayPreview {
    still: ReplayStill,
    /// The name that the player has given it.
    name: Option<String>,
    stage: String,
    is_false_start: bool,
    is_daily: bool,
    /// Which round of a series it is.
    round: Option<String>,
    date: String,
    length: String,
    result: String,
    /// The best first, each with a score and kills.
    players: Vec<(String, u32, u16)>,
    player_count: usize,
}

impl ListedReplay {
    /// Waits for the disk, so call it off the main thread.
    pub fn read(path: PathBuf, retention: Retention, translations: &Translations) -> ListedReplay {
        let content = Replay::open(&path)
            .and_then(ReplayCursor::new)
            .and_then(|mut cursor| {
                let still = ReplayStill::take(&mut cursor)?;
                Ok(ReplayPreview::new(
                    still,
                    &path,
                    cursor.summary(),
                    translations,
                ))
            });
        ListedReplay {
            retention,
            path,
            content,
        }
    }

    /// Whether a crash has left it without a frame, so that there is nothing to list.
    pub fn is_empty(&self) -> bool {
        matches!(self.content, Err(ReplayError::Empty))
    }

    /// Whether it is of a run that has failed in a second or two.
    pub fn is_false_start(&self) -> bool {
        self.content
            .as_ref()
            .is_ok_and(|preview| preview.is_false_start)
    }

    pub fn stage(&self) -> Option<&str> {
        Some(&self.content.as_ref().ok()?.stage)
    }

    /// What it has been named, or else its stage.
    pub fn name(&self) -> String {
        match &self.content {
            Ok(preview) => preview.name.as_ref().unwrap_or(&preview.stage).clone(),
            Err(_) => self.file_name(),
        }
    }

    fn file_name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

impl ReplayPreview {
    fn new(
        still: ReplayStill,
        path: &Path,
        summary: &ReplaySummary,
        translations: &Translations,
    ) -> ReplayPreview {
        let round = summary.intro.round;
        let round = round.map(|n| translations.with(Msg::ReplayOfRound, [("n", n.into())]));
        let players = summary.players_best_first();
        let listed = players.iter().take(MAX_LISTED_PLAYERS);

        let seconds = summary.notes.listed_seconds(summary.seconds() as u32);
        let is_cleared = summary.notes.result == Some(RecordedResult::Cleared);

        ReplayPreview {
            still,
            name: given_name(path, &summary.intro),
            is_daily: DailyStage::of_id(&summary.intro.stage_id).is_some(),
            is_false_start: seconds <= FALSE_START_SECONDS && !is_cleared,
            stage: summary.stage.name.get(translations.language).to_owned(),
            round,
            date: local_minute(summary.intro.started),
            length: format_clock(seconds),
            result: describe_result(summary, translations),
            players: listed
                .map(|player| (player.name.to_string(), player.score, player.kills))
                .collect(),
            player_count: players.len(),
        }
    }
}

impl ListedReplay {
    fn draw_players(
        preview: &ReplayPreview,
        mut area: Rect,
        translations: &Translations,
        ui: &mut Ui,
    ) {
        let mut header = area.cut_top(LINE_HEIGHT);
        for (title, width) in [
            (Msg::Kills, KILLS_WIDTH_POINTS),
            (Msg::Score, SCORE_WIDTH_POINTS),
        ] {
            let title = Text::new(translations.get(title), theme::NOTE).aligned(Align::Right);
            ui.text(&title, header.cut_right(width));
        }
        let title = format!(
            "{} ({})",
            translations.get(Msg::Players),
            preview.player_count
        );
        ui.text(&Text::new(title, theme::NOTE).elided(), header);

        let room = (area.height() / LINE_HEIGHT) as usize;
        for (name, score, kills) in preview.players.iter().take(room) {
            let mut line = area.cut_top(LINE_HEIGHT);
            ui.number(
                kills,
                theme::SMALL,
                line.cut_right(KILLS_WIDTH_POINTS),
                Align::Right,
            );
            ui.number(
                score,
                theme::SMALL,
                line.cut_right(SCORE_WIDTH_POINTS),
                Align::Right,
            );
            ui.text(&Text::new(name, theme::SMALL).elided(), line);
        }
    }

    pub fn retention_note(&self) -> Msg {
        match self.retention {
            Retention::Recent => Msg::ReplayIsRecent,
            Retention::PersonalBest
                if self.content.as_ref().is_ok_and(|preview| preview.is_daily) =>
            {
                Msg::ReplayIsBestToday
            }
            Retention::PersonalBest => Msg::ReplayIsBest,
            Retention::Kept | Retention::Foreign | Retention::Elsewhere => Msg::ReplayIsKept,
        }
    }

    pub fn draw(&self, area: Rect, translations: &Translations, ui: &mut Ui) {
        let mut inside = area.inset(GAP);
        let Ok(preview) = &self.content else {
            let warning = translations.get(Msg::CannotPlayReplay);
            ui.text(
                &Text::new(self.file_name(), theme::NOTE).centred().elided(),
                inside.cut_bottom(LINE_HEIGHT),
            );
            ui.text(
                &Text::new(warning, theme::SMALL.colored(theme::DANGER))
                    .centred()
                    .wrapped(),
                inside,
            );
            return;
        };

        ui.text(
            &Text::new(&preview.result, theme::NOTE).elided(),
            inside.cut_bottom(CAPTION_LINE_POINTS),
        );
        let title = inside.cut_bottom(CAPTION_LINE_POINTS + GAP / 2.0);
        ui.text(&Text::new(self.name(), theme::SMALL.bold()).elided(), title);

        preview.still.draw(inside, translations, ui);
        draw_badge(&preview.length, inside, Vec2::ONE, ui);
        if let Some(round) = &preview.round {
            draw_badge(round, inside, Vec2::ZERO, ui);
        }
        if !matches!(self.retention, Retention::Recent | Retention::Elsewhere) {
            let centre = vec2(inside.min.x, inside.max.y) + vec2(1.6, -1.6) * STAR_RADIUS_POINTS;
            ui.list.disc(
                centre,
                1.4 * STAR_RADIUS_POINTS,
                theme::BACKGROUND.faded(0.8),
            );
            ui.list.star(centre, STAR_RADIUS_POINTS, theme::ACCENT);
        }
    }

    pub fn draw_details(
        &self,
        mut area: Rect,
        note: String,
        translations: &Translations,
        ui: &mut Ui,
    ) {
        let preview = match &self.content {
            Ok(preview) => preview,
            Err(error) => {
                let why = describe_replay_error(&self.path, error, translations);
                return ui.paragraph(&Text::new(why, theme::SMALL).wrapped(), &mut area);
            }
        };

        let note = Text::new(note, theme::NOTE).wrapped();
        let title_style = if ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        let title = match &preview.name {
            Some(name) => format!("{name} · {}", preview.stage),
            None => preview.stage.clone(),
        };
        let title = ui.excerpt(
            &title,
            title_style.bold(),
            area.size() - vec2(0.0, 2.0 * LINE_HEIGHT),
        );
        let [note_height, title_height] =
            [&note, &title].map(|text| ui.measure(text, area.width()).y);

        let picture_height = area.width() / PICTURE_ASPECT;
        let words_height = title_height + 2.0 * LINE_HEIGHT + note_height + 2.0 * GAP;
        if picture_height + words_height + MIN_PLAYERS_HEIGHT_POINTS <= area.height() {
            preview
                .still
                .draw(area.cut_top(picture_height), translations, ui);
            area.cut_top(GAP);
        }
        ui.paragraph(&title, &mut area);
        ui.text(
            &Text::new(&preview.date, theme::NOTE),
            area.cut_top(LINE_HEIGHT),
        );
        let result = Text::new(&preview.result, theme::SMALL.bold().colored(theme::ACCENT));
        ui.text(&result.elided(), area.cut_top(LINE_HEIGHT));

        if note_height <= area.height() {
            ui.text(&note, area.cut_bottom(note_height));
        }
        area.cut_top(GAP);
        if area.width() >= MIN_PLAYERS_WIDTH_POINTS && area.height() >= 2.0 * LINE_HEIGHT {
            Self::draw_players(preview, area, translations, ui);
        }
    }
}

/// Draws a few words in a corner of a `picture`, which is given as shares of its width and height.
fn draw_badge(words: &str, picture: Rect, corner: Vec2, ui: &mut Ui) {
    let text = Text::new(words, theme::SMALL).centred();
    let size = vec2(ui.width_of(&text) + GAP, CAPTION_LINE_POINTS);
    let room = picture.inset(GAP / 4.0);
    let badge = Rect::at(room.min + (room.size() - size) * corner, size);
    ui.list
        .rounded(badge, GAP / 2.0, theme::BACKGROUND.faded(0.8));
    ui.text(&text, badge);
}
