//! The table of a series, laid out for its area.
//!
//! It is one column, with the teams over the players, unless that is too long and the area is wide.
//! Then two teams each head a column of their own players, and more stand beside the list of all.

use super::line::list_style;
use super::pages::{DOTS_HEIGHT_POINTS, columns_fitting};
use super::table_entry::TableEntry;
use super::table_row::TableColumns;
use super::team_pages::TeamPages;
use super::{GUTTER_POINTS, PagedList};
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::GAP;
use crate::view::{SnakeLooks, ViewingDistance, line_height};

/// The limits of a row, in multiples of the text's size. A wider one is hard to read along.
const MIN_ROW_WIDTH_EMS: f32 = 17.5;
const MAX_ROW_WIDTH_EMS: f32 = 30.0;
const MAX_ROW_HEIGHT_EMS: f32 = 2.1;
/// The teams stay in view while the players' pages turn, if that leaves this many rows to a page.
const MIN_PLAYER_ROWS: usize = 2;

/// What the table of a series is drawn from, for one frame.
pub struct TableView<'a> {
    pub looks: &'a SnakeLooks<'a>,
    pub stage: &'a ActiveStage,
    pub distance: ViewingDistance,
}

/// A table as it is being drawn.
struct TablePainter<'a> {
    columns: TableColumns<'a>,
    has_legend: bool,
    /// The time that turns the pages.
    seconds: f64,
}

impl TableView<'_> {
    /// The height beyond which the table has no use for more.
    pub(super) fn max_height(&self) -> f32 {
        let table = &self.looks.roster.table;
        let row_count = (table.teams.len() + table.players.len()) as f32;
        let row_height = MAX_ROW_HEIGHT_EMS * f32::from(self.distance.body().size);
        line_height(self.distance.note()) + GAP + row_count * row_height
    }

    /// `seconds` turns the pages.
    pub fn draw(&self, seconds: f64, area: Rect, ui: &mut Ui) {
        let teams = TableEntry::of_teams(self.looks);
        let players = self.players();
        let style = list_style(self.distance, area);
        let painter = TablePainter {
            columns: TableColumns {
                looks: self.looks,
                stage: self.stage,
                distance: self.distance,
                style,
            },
            has_legend: players.iter().any(|entry| entry.line.has_bumpers),
            seconds,
        };

        let em = f32::from(style.size);
        let rows_height = (teams.len() + players.len()) as f32 * line_height(style);
        let is_crowded = painter.header_height() + GAP + rows_height > area.height();
        let is_wide = columns_fitting(area.width(), MIN_ROW_WIDTH_EMS * em) >= 2;
        if !(is_crowded && is_wide) {
            let column = area.centred(MAX_ROW_WIDTH_EMS * em, area.height());
            return painter.draw_in_one_column(teams, players, column, ui);
        }

        let mut area = area.centred(2.0 * MAX_ROW_WIDTH_EMS * em, area.height());
        let is_in_a_team =
            |player: &TableEntry| teams.iter().any(|team| team.line.team == player.line.team);
        if teams.is_empty() {
            painter.draw_list(&players, 2, area, ui);
        } else if teams.len() == 2 && players.iter().all(is_in_a_team) {
            painter.draw_team_columns(&teams, &players, area, ui);
        } else {
            let left = area.cut_left((area.width() - GUTTER_POINTS) / 2.0);
            area.cut_left(GUTTER_POINTS);
            painter.draw_list(&teams, 1, left, ui);
            painter.draw_list(&players, 1, area, ui);
        }
    }

    fn players(&self) -> Vec<TableEntry> {
        let mut players = TableEntry::of_players(self.looks);
        if !self.stage.options.is_series() {
            // A single round's table has no points, which would put team-mates together.
            for entry in &mut players {
                entry.line.place = entry.record.last_round.map(|award| award.performance.place);
            }
            players.sort_by_key(|entry| entry.line.place.unwrap_or(u16::MAX));
        }
        players
    }
}

impl TablePainter<'_> {
    fn draw_in_one_column(
        &self,
        mut teams: Vec<TableEntry>,
        players: Vec<TableEntry>,
        mut area: Rect,
        ui: &mut Ui,
    ) {
        let height = area.height() - self.header_height() - GAP;
        let row_height = self.row_height(teams.len() + players.len(), height);
        let least_rows = teams.len() + MIN_PLAYER_ROWS;
        if teams.is_empty() || least_rows as f32 * row_height + DOTS_HEIGHT_POINTS > height {
            teams.extend(players);
            return self.draw_list(&teams, 1, area, ui);
        }

        let header = area.cut_top(self.header_height());
        self.columns.draw_header(self.has_legend, header, ui);
        for (index, team) in teams.iter().enumerate() {
            let row = area.cut_top(row_height);
            self.columns.draw_row(team, index, row, ui);
        }
        area.cut_top(GAP);
        let list = PagedList::with_columns(players.len(), area, row_height, 1);
        self.draw_rows(&players, &list, ui);
    }

    /// Draws `entries` in this many columns, each with a header.
    fn draw_list(&self, entries: &[TableEntry], columns: usize, mut area: Rect, ui: &mut Ui) {
        let has_legend = entries.iter().any(|entry| entry.line.has_bumpers);
        self.draw_headers(columns, has_legend, &mut area, ui);
        let row_height = self.row_height(entries.len().div_ceil(columns), area.height());
        let list = PagedList::with_columns(entries.len(), area, row_height, columns);
        self.draw_rows(entries, &list, ui);
    }

    fn draw_team_columns(
        &self,
        teams: &[TableEntry],
        players: &[TableEntry],
        mut area: Rect,
        ui: &mut Ui,
    ) {
        let members = teams.iter().map(|team| {
            let is_member = |player: &&TableEntry| player.line.team == team.line.team;
            players.iter().filter(is_member).collect()
        });
        let members: Vec<Vec<&TableEntry>> = members.collect();
        let sizes: Vec<usize> = members.iter().map(Vec::len).collect();

        self.draw_headers(teams.len(), self.has_legend, &mut area, ui);
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let row_height = self.row_height(1 + largest, area.height());
        // There is room for two columns that are a third of the width, but not for three.
        let pages = TeamPages::new(&sizes, area, row_height, area.width() / 3.0);
        pages.draw(self.seconds, ui, |cell, ui| match cell.member {
            Some(index) => {
                let member = members[cell.team][index];
                self.columns.draw_row(member, index + 1, cell.area, ui);
            }
            None => self.columns.draw_row(&teams[cell.team], 0, cell.area, ui),
        });
    }

    /// Cuts a line off the top of `area` for the headers of this many columns.
    fn draw_headers(&self, columns: usize, has_legend: bool, area: &mut Rect, ui: &mut Ui) {
        let line = area.cut_top(self.header_height());
        for (index, header) in line.columns(columns, GUTTER_POINTS).enumerate() {
            let has_legend = has_legend && index == 0;
            self.columns.draw_header(has_legend, header, ui);
        }
    }

    fn draw_rows(&self, entries: &[TableEntry], list: &PagedList, ui: &mut Ui) {
        list.draw(self.seconds, ui, |index, row, ui| {
            self.columns.draw_row(&entries[index], index, row, ui);
        });
    }

    fn header_height(&self) -> f32 {
        line_height(self.columns.distance.note())
    }

    /// A short table has taller rows.
    fn row_height(&self, row_count: usize, height: f32) -> f32 {
        let style = self.columns.style;
        let tallest = (MAX_ROW_HEIGHT_EMS * f32::from(style.size)).floor();
        let share = (height / row_count.max(1) as f32).floor();
        share.clamp(line_height(style), tallest)
    }
}
