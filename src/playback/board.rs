//! The board in the corner of a replay: who is ahead at the moment that is shown.

use super::{Playback, looks};
use crate::arena::{Ball, Owner, Pitch, Prize};
use crate::assets::Translations;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::replay::{MAX_BOARD_LINES, RecordedScore, ScoringSide};
use crate::text::{Align, Text};
use crate::view::{SnakeLooks, draw_team_mark, team_color, team_name};
use glam::vec2;
use std::cmp::Reverse;

struct BoardLine {
    score: RecordedScore,
    /// Whether the camera is on its snake.
    is_followed: bool,
}

impl Playback {
    /// Draws the best scores and the followed snake's, from the top of `area` down.
    pub fn draw_board(&self, area: Rect, translations: &Translations, ui: &mut Ui) {
        let is_race = self.state().field.course.is_some();
        let lines = match self.state().prize.map(|shown| shown.prize) {
            Some(Prize::Ball(ball)) => return draw_goals(ball, area, ui),
            Some(Prize::Lantern(_) | Prize::Crown(_)) => self.lines_of_round(),
            None if is_race => self.lines_of_round(),
            None => self.lines_of_snakes_in_sight(),
        };
        let unit = if is_race { "%" } else { "" };
        draw_lines(lines, unit, area, &looks(&self.cursor, translations), ui);
    }

    fn lines_of_round(&self) -> Vec<BoardLine> {
        let mut snakes = self.state().snakes.iter();
        let followed = snakes.find(|snake| Some(snake.id) == self.camera.followed());
        let followed = followed.map(|snake| ScoringSide::Snake(snake.owner));
        let lines = self.cursor.scores().iter().map(|&score| BoardLine {
            score,
            is_followed: Some(score.side) == followed,
        });
        lines.collect()
    }

    /// Players come before NPCs.
    fn lines_of_snakes_in_sight(&self) -> Vec<BoardLine> {
        let mut snakes: Vec<_> = self.state().snakes.iter().collect();
        snakes.sort_by_key(|snake| Reverse((snake.owner.is_player(), snake.score)));
        let lines = snakes.into_iter().map(|snake| BoardLine {
            score: RecordedScore {
                side: ScoringSide::Snake(snake.owner),
                points: snake.score,
            },
            is_followed: Some(snake.id) == self.camera.followed(),
        });
        lines.collect()
    }
}

/// Draws the followed line and as many of the first as there is room for, with the best on top.
fn draw_lines(lines: Vec<BoardLine>, unit: &str, mut area: Rect, looks: &SnakeLooks, ui: &mut Ui) {
    let fitting = ((area.height() - 2.0 * GAP) / LINE_HEIGHT) as usize;
    let mut lines: Vec<_> = lines.into_iter().enumerate().collect();
    lines.sort_by_key(|(_, line)| !line.is_followed);
    lines.truncate(MAX_BOARD_LINES.min(fitting));
    lines.sort_by_key(|(index, line)| (Reverse(line.score.points), *index));
    if lines.is_empty() {
        return;
    }

    let board = area.cut_top(lines.len() as f32 * LINE_HEIGHT + 2.0 * GAP);
    ui.backing(board);
    let mut rows = board.inset_by(PAD, GAP);
    for (_, line) in lines {
        let mut row = rows.cut_top(LINE_HEIGHT);
        if line.is_followed {
            ui.list
                .disc(vec2(row.min.x - GAP, row.centre().y), 3.0, theme::TEXT);
        }
        let points = format!("{}{unit}", line.score.points);
        let points = ui.number(points, theme::SMALL, row, Align::Right);
        row.max.x = points.min.x - GAP;
        ui.text(&name_of(line.score.side, looks).elided(), row);
    }
}

fn name_of(side: ScoringSide, looks: &SnakeLooks) -> Text {
    match side {
        ScoringSide::Team(team) => Text::new(
            looks.translations.get(team_name(team)),
            theme::SMALL.bold().colored(team_color(team)),
        ),
        ScoringSide::Snake(owner @ Owner::Player(_)) => Text::new(
            looks.name(owner),
            theme::SMALL.bold().colored(looks.color(owner)),
        ),
        ScoringSide::Snake(owner) => {
            Text::new(looks.name(owner), theme::SMALL.colored(looks.color(owner)))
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
