//! The columns of a series' table: each one's place and its change, their round, and their points.

use super::line::cut_ems;
use super::live::measure_text;
use super::table_entry::TableEntry;
use super::{StandingLine, draw_bumper_legend};
use crate::assets::Msg;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::game::{Measure, SeriesRecord};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::{Align, Style, Text};
use crate::view::{SnakeLooks, ViewingDistance};
use glam::Vec2;
use std::cmp::Ordering;

/// The widths of the columns, in multiples of the text's size.
const CHANGE_WIDTH_EMS: f32 = 2.1;
const MEASURE_WIDTH_EMS: f32 = 4.1;
const AWARD_WIDTH_EMS: f32 = 2.6;
const TOTAL_WIDTH_EMS: f32 = 3.1;
/// A narrower row leaves out the change of place.
const MIN_FULL_ROW_WIDTH_EMS: f32 = 22.0;

/// Draws a table's header and its rows, wherever those are put.
pub(super) struct TableColumns<'a> {
    pub looks: &'a SnakeLooks<'a>,
    pub stage: &'a ActiveStage,
    pub distance: ViewingDistance,
    /// That of the rows.
    pub style: Style,
}

impl TableColumns<'_> {
    /// The names have no heading, which leaves room to explain the bumpers' mark.
    pub fn draw_header(&self, has_legend: bool, mut row: Rect, ui: &mut Ui) {
        let (last, last_area, first) = if self.stage.options.is_series() {
            let area = cut_ems(&mut row, TOTAL_WIDTH_EMS, self.style);
            (Msg::Total, area, Msg::ThisRound)
        } else {
            let area = row.cut_right(self.measure_width(ui));
            (self.measure_name(), area, Msg::Kills)
        };
        ui.text(&self.title(last), last_area);
        row.max.x = ui.text(&self.title(first), row).min.x - GAP;
        if has_legend {
            draw_bumper_legend(self.looks.translations, self.distance.note(), row, ui);
        }
    }

    /// `index` is the row's in its list, of which every other one has a plate.
    pub fn draw_row(&self, entry: &TableEntry, index: usize, mut row: Rect, ui: &mut Ui) {
        if entry.is_team {
            entry.line.draw_team_plate(row, ui);
        } else {
            if index.is_multiple_of(2) {
                StandingLine::draw_plate(row, theme::RAISED.faded(0.55), ui);
            }
            entry.line.draw_background(row, ui);
        }

        let style = self.style;
        let em = f32::from(style.size);
        let is_full = row.width() >= MIN_FULL_ROW_WIDTH_EMS * em;
        entry.line.draw_place(&mut row, style, ui);
        if self.stage.options.is_series() {
            if is_full && self.looks.roster.table.rounds_played > 1 {
                let area = row.cut_left(CHANGE_WIDTH_EMS * em);
                draw_change_of_place(entry.record, area, self.distance.small(), ui);
            }
            self.draw_series_columns(entry.record, &mut row, ui);
        } else if let Some(award) = entry.record.last_round {
            let measure = measure_text(award.performance, self.stage, self.looks.translations);
            let area = row.cut_right(self.measure_width(ui));
            ui.number(measure, style.bold(), area, Align::Right);
            let muted = style.colored(theme::MUTED);
            let kills = ui.number(award.performance.kills, muted, row, Align::Right);
            row.max.x = kills.min.x - GAP;
        }
        entry.line.draw_name(row, style, ui);
    }

    fn title(&self, message: Msg) -> Text {
        Text::new(self.looks.translations.get(message), self.distance.note()).aligned(Align::Right)
    }

    fn measure_name(&self) -> Msg {
        let board = self.stage.terms().board;
        match board.measure {
            Measure::Score | Measure::Held | Measure::Goals | Measure::Race => board.score_name,
            Measure::Survival => Msg::Lasted,
        }
    }

    /// The width of a single round's last column, which has room for its heading.
    fn measure_width(&self, ui: &mut Ui) -> f32 {
        let title_width = ui.width_of(&self.title(self.measure_name()));
        title_width.max(MEASURE_WIDTH_EMS * f32::from(self.style.size)) + GAP
    }

    fn draw_series_columns(&self, record: SeriesRecord, row: &mut Rect, ui: &mut Ui) {
        let style = self.style;
        let area = cut_ems(row, TOTAL_WIDTH_EMS, style);
        ui.number(record.points, style.bold(), area, Align::Right);

        let award_area = cut_ems(row, AWARD_WIDTH_EMS, style);
        let muted = style.colored(theme::MUTED);
        let Some(award) = record.last_round else {
            ui.number("–", muted, award_area, Align::Right);
            return;
        };
        let gained = format!("+{}", award.points);
        let green = style.colored(theme::SUCCESS);
        ui.number(gained, green, award_area, Align::Right);
        let measure = measure_text(award.performance, self.stage, self.looks.translations);
        row.max.x = ui.number(measure, muted, *row, Align::Right).min.x - GAP;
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
