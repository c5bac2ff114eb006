//! The table of a series: each one's place and its change, their round, and their points.

use super::line::cut_ems;
use super::live::measure_text;
use super::{GUTTER_POINTS, PagedList, StandingLine};
use crate::assets::Msg;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::game::{Measure, SeriesRecord};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, PAD};
use crate::text::{Align, Style, Text};
use crate::view::{SnakeLooks, ViewingDistance, WornSkin, line_height, team_color, team_name};
use glam::Vec2;
use std::cmp::Ordering;

/// The widths of the columns, in multiples of the text's size.
const CHANGE_WIDTH_EMS: f32 = 2.1;
const MEASURE_WIDTH_EMS: f32 = 3.7;
const AWARD_WIDTH_EMS: f32 = 2.6;
const TOTAL_WIDTH_EMS: f32 = 3.1;
const MIN_ROW_WIDTH_EMS: f32 = 18.5;
const MAX_ROW_WIDTH_EMS: f32 = 30.0;
const MAX_ROW_HEIGHT_EMS: f32 = 2.1;

/// A person or a team in the table.
pub(super) struct TableEntry {
    pub line: StandingLine,
    pub record: SeriesRecord,
    /// For a team, its best member's.
    pub skin: WornSkin,
}

impl TableEntry {
    pub fn of_teams(looks: &SnakeLooks) -> Vec<TableEntry> {
        let table = &looks.roster.table;

        let entries = table.teams.iter().map(|row| {
            let best = table.players.iter().find(|one| one.team == Some(row.team));
            TableEntry {
                line: StandingLine {
                    place: Some(row.record.place),
                    team: Some(row.team),
                    name: looks.translations.get(team_name(row.team)),
                    color: team_color(row.team),
                    is_own: looks.is_own_team(row.team),
                },
                record: row.record,
                skin: best.map_or(WornSkin::default(), |one| WornSkin::of(&one.profile)),
            }
        });
        entries.collect()
    }

    /// Those who have left are dimmed.
    pub fn of_players(looks: &SnakeLooks) -> Vec<TableEntry> {
        let entries = looks.roster.table.players.iter().map(|row| {
            let color = row.team.map_or(theme::TEXT, team_color);
            TableEntry {
                line: StandingLine {
                    place: Some(row.record.place),
                    team: row.team,
                    name: row.profile.name.to_string(),
                    color: color.faded(if row.player.is_some() { 1.0 } else { 0.55 }),
                    is_own: row
                        .player
                        .is_some_and(|player| looks.is_at_this_machine(player)),
                },
                record: row.record,
                skin: WornSkin::of(&row.profile),
            }
        });
        entries.collect()
    }
}

/// Draws the table of one series.
pub(super) struct TableView<'a> {
    pub looks: &'a SnakeLooks<'a>,
    pub stage: &'a ActiveStage,
    pub distance: ViewingDistance,
}

impl TableView<'_> {
    /// Draws the teams, if there are any, over the players. `seconds` turns the pages.
    pub fn draw(&self, seconds: f32, area: Rect, ui: &mut Ui) {
        let style = self.distance.body();
        let teams = TableEntry::of_teams(self.looks);
        let mut players = TableEntry::of_players(self.looks);
        if !self.stage.options.is_series() {
            // A single round's table has no points, which would put team-mates together.
            for entry in &mut players {
                entry.line.place = entry.record.last_round.map(|award| award.performance.place);
            }
            players.sort_by_key(|entry| entry.line.place.unwrap_or(u16::MAX));
        }
        let layout = TableLayout::new(teams.len(), players.len(), self.distance, area);

        for cell in layout.players.columns_of(layout.header) {
            self.draw_header(cell, style, ui);
        }
        layout.teams.draw(0.0, ui, |index, row, ui| {
            let team = &teams[index];
            StandingLine::draw_plate(row, theme::RAISED.mix(team.line.color, 0.16), ui);
            self.draw_row(team, row, style, ui);
        });
        layout.players.draw(seconds.into(), ui, |index, row, ui| {
            if index % 2 == 0 {
                StandingLine::draw_plate(row, theme::RAISED.faded(0.55), ui);
            }
            players[index].line.draw_background(row, ui);
            self.draw_row(&players[index], row, style, ui);
        });
    }

    fn draw_header(&self, mut row: Rect, style: Style, ui: &mut Ui) {
        let mut title = |message, area| {
            let text = Text::new(self.looks.translations.get(message), self.distance.note());
            ui.text(&text.aligned(Align::Right), area);
        };
        if self.stage.options.is_series() {
            title(Msg::Total, cut_ems(&mut row, TOTAL_WIDTH_EMS, style));
            title(Msg::ThisRound, row);
        } else {
            let board = self.stage.terms().board;
            let measure = match board.measure {
                Measure::Score => board.score_name,
                Measure::Survival => Msg::Lasted,
            };
            title(measure, cut_ems(&mut row, MEASURE_WIDTH_EMS, style));
            title(Msg::Kills, row);
        }
    }

    fn draw_row(&self, entry: &TableEntry, mut row: Rect, style: Style, ui: &mut Ui) {
        entry.line.draw_place(&mut row, style, ui);
        if self.stage.options.is_series() {
            self.draw_series_columns(entry.record, &mut row, style, ui);
        } else if let Some(award) = entry.record.last_round {
            let measure = measure_text(award.performance, self.stage, self.looks.translations);
            let area = cut_ems(&mut row, MEASURE_WIDTH_EMS, style);
            ui.number(measure, style.bold(), area, Align::Right);
            let area = cut_ems(&mut row, TOTAL_WIDTH_EMS, style);
            let muted = style.colored(theme::MUTED);
            ui.number(award.performance.kills, muted, area, Align::Right);
        }
        entry.line.draw_name(row, style, ui);
    }

    fn draw_series_columns(&self, record: SeriesRecord, row: &mut Rect, style: Style, ui: &mut Ui) {
        if self.looks.roster.table.rounds_played > 1 {
            let area = row.cut_left(CHANGE_WIDTH_EMS * f32::from(style.size));
            draw_change_of_place(record, area, self.distance.small(), ui);
        }
        let area = cut_ems(row, TOTAL_WIDTH_EMS, style);
        ui.number(record.points, style.bold(), area, Align::Right);

        let award_area = cut_ems(row, AWARD_WIDTH_EMS, style);
        let muted = style.colored(theme::MUTED);
        let Some(award) = record.last_round else {
            ui.number("–", muted, award_area, Align::Right);
            return;
        };
        let gained = format!("+{}", award.points);
        ui.number(
            gained,
            style.colored(theme::SUCCESS),
            award_area,
            Align::Right,
        );
        let measure = measure_text(award.performance, self.stage, self.looks.translations);
        let area = cut_ems(row, MEASURE_WIDTH_EMS, style);
        row.max.x = ui.number(measure, muted, area, Align::Right).min.x - GAP;
    }
}

/// Where the parts of the table go.
struct TableLayout {
    header: Rect,
    teams: PagedList,
    players: PagedList,
}

impl TableLayout {
    /// A short table has taller rows, and is no wider than is easy to read along.
    fn new(
        team_count: usize,
        player_count: usize,
        distance: ViewingDistance,
        mut area: Rect,
    ) -> TableLayout {
        let em = f32::from(distance.body().size);
        let min_row_height = line_height(distance.body());
        let header_height = line_height(distance.note());
        let gap = if team_count == 0 { 0.0 } else { PAD };
        let height = area.height() - header_height - gap;

        let is_crowded = (team_count + player_count) as f32 * min_row_height > height;
        let has_room = area.width() >= 2.0 * MIN_ROW_WIDTH_EMS * em + GUTTER_POINTS;
        let columns = if is_crowded && has_room { 2 } else { 1 };
        let team_rows = team_count.div_ceil(columns);
        let rows = team_rows + player_count.div_ceil(columns);
        let row_height = (height / rows as f32)
            .floor()
            .clamp(min_row_height, MAX_ROW_HEIGHT_EMS * em);

        area = area.centred(MAX_ROW_WIDTH_EMS * em * columns as f32, area.height());
        let header = area.cut_top(header_height);
        let team_area = area.cut_top(team_rows as f32 * row_height + gap);
        TableLayout {
            header,
            teams: PagedList::with_columns(team_count, team_area, row_height, columns),
            players: PagedList::with_columns(player_count, area, row_height, columns),
        }
    }
}

/// An arrow up or down, with the number of places.
fn draw_change_of_place(record: SeriesRecord, mut area: Rect, style: Style, ui: &mut Ui) {
    let before = record.place_before.unwrap_or(record.place);
    let (direction, color) = match record.place.cmp(&before) {
        Ordering::Less => (Vec2::NEG_Y, theme::SUCCESS),
        Ordering::Greater => (Vec2::Y, theme::DANGER),
        Ordering::Equal => return,
    };
    let size = 0.65 * f32::from(style.size);
    ui.list
        .chevron(area.cut_left(size + 2.0).centre(), size, direction, color);
    let places = before.abs_diff(record.place).min(99);
    ui.number(places, style.colored(color), area, Align::Left);
}
