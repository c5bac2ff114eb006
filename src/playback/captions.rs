//! The words over a replay: who has just got whom, and how the snakes in sight are doing.

use super::{Playback, looks};
use crate::arena::{Ball, Owner, Pitch, Prize, TICKS_PER_SECOND};
use crate::assets::{Msg, Translations};
use crate::client::PredictedSnake;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::replay::{RecordedCause, RecordedDeath, RecordedResult, ReplaySummary};
use crate::text::{Align, Text};
use crate::view::{ViewingDistance, draw_team_mark, line_height, team_color, team_name};
use glam::vec2;
use std::cmp::Reverse;

const FEED_TICKS: u32 = 4 * TICKS_PER_SECOND as u32;
const MAX_FEED_LINES: usize = 3;
const MAX_BOARD_LINES: usize = 6;

impl Playback {
    pub fn describe_death(&self, death: &RecordedDeath, translations: &Translations) -> String {
        let looks = looks(&self.cursor, translations);
        let victim = ("name", looks.name(death.victim.into()).into());
        match death.cause {
            RecordedCause::Boundary => translations.with(Msg::FeedBoundary, [victim]),
            RecordedCause::Rock => translations.with(Msg::FeedRock, [victim]),
            RecordedCause::Snake(killer) => {
                let killer = ("killer", looks.name(Owner::from(killer)).into());
                translations.with(Msg::FeedKill, [killer, victim])
            }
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

    /// Draws the scores of the best snakes in sight and of the followed one, from the top of `area` down.
    pub fn draw_board(&self, mut area: Rect, translations: &Translations, ui: &mut Ui) {
        // In a round with a prize, what a snake has eaten is not its score.
        match self.state().prize.map(|shown| shown.prize) {
            Some(Prize::Ball(ball)) => return draw_goals(ball, area, ui),
            Some(Prize::Lantern(_) | Prize::Crown(_)) => return,
            None => {}
        }

        let followed = self.camera.followed();
        let is_followed = |snake: &PredictedSnake| Some(snake.id) == followed;
        let mut snakes: Vec<&PredictedSnake> = self.state().snakes.iter().collect();
        snakes.sort_by_key(|snake| {
            Reverse((is_followed(snake), snake.owner.is_player(), snake.score))
        });
        let fitting = ((area.height() - 2.0 * GAP) / LINE_HEIGHT) as usize;
        snakes.truncate(MAX_BOARD_LINES.min(fitting));
        snakes.sort_by_key(|snake| Reverse(snake.score));
        if snakes.is_empty() {
            return;
        }

        let board = area.cut_top(snakes.len() as f32 * LINE_HEIGHT + 2.0 * GAP);
        ui.backing(board);
        let mut lines = board.inset_by(PAD, GAP);
        let looks = looks(&self.cursor, translations);
        for snake in snakes {
            let mut line = lines.cut_top(LINE_HEIGHT);
            let plain = theme::SMALL.colored(looks.color(snake.owner));
            let style = if snake.owner.is_player() {
                plain.bold()
            } else {
                plain
            };
            if is_followed(snake) {
                ui.list
                    .disc(vec2(line.min.x - GAP, line.centre().y), 3.0, theme::TEXT);
            }
            let score = ui.number(snake.score, theme::SMALL, line, Align::Right);
            line.max.x = score.min.x - GAP;
            ui.text(&Text::new(looks.name(snake.owner), style).elided(), line);
        }
    }
}

/// In football the board has the goals, since nothing else counts.
fn draw_goals(ball: Ball, mut area: Rect, ui: &mut Ui) {
    let board = area.cut_top(LINE_HEIGHT + 2.0 * GAP);
    ui.backing(board);
    let halves = board.inset_by(PAD, GAP).columns(Pitch::TEAMS.len(), GAP);
    for ((team, goals), mut half) in Pitch::TEAMS.into_iter().zip(ball.goals).zip(halves) {
        draw_team_mark(
            team,
            half.cut_left(LINE_HEIGHT).centre(),
            0.8 * LINE_HEIGHT,
            ui,
        );
        ui.number(
            goals,
            theme::BODY.bold().colored(team_color(team)),
            half,
            Align::Centre,
        );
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
