//! A scrolling table, whose rows may be chosen.

use super::component::is_activation;
use super::list::{ListCursor, ListEntries};
use super::theme::{self, GAP};
use super::{Component, Height, Highlight, Response, RowKey, RowMemory, Ui};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Style, Text};
use glam::vec2;
use std::rc::Rc;

const HEADER_HEIGHT_POINTS: f32 = 28.0;
/// In a narrower table, each row has its details on a second line.
const ONE_LINE_WIDTH_POINTS: f32 = 560.0;
/// In a narrower table, cells have small letters.
const LARGE_LETTERS_WIDTH_POINTS: f32 = 720.0;
const DETAILS_HEIGHT_POINTS: f32 = 22.0;
/// A detail that would have less room than this is left out.
const MIN_DETAIL_WIDTH_POINTS: f32 = 56.0;
const TWO_LINE_ROW_HEIGHT_POINTS: f32 = 54.0;
/// How many rows a table shows at least.
const MIN_VISIBLE_ROWS: f32 = 2.5;
const ICON_SIZE_POINTS: f32 = 24.0;
/// The room for the icon of a [`Cell::Marked`], and its size in that.
const MARK_WIDTH_POINTS: f32 = 24.0;
const MARK_SIZE_POINTS: f32 = 19.0;
/// How far the page keys move the selection.
const ROWS_PER_PAGE: usize = 8;

/// A column's title, width and alignment.
pub struct Column {
    /// The cells below it take its alignment.
    title: Text,
    weight: f32,
    /// What it has before the rest is shared out, in multiples of the size of its cells' letters.
    fixed_ems: f32,
    is_detail: bool,
}

impl Column {
    /// A column. The columns share the table's width in proportion to their weights.
    pub fn new(title: String, weight: f32, align: Align) -> Column {
        Column {
            title: Text::new(title, theme::NOTE).aligned(align),
            weight,
            fixed_ems: 0.0,
            is_detail: false,
        }
    }

    /// A column for something of a known width, in multiples of the size of its cells' letters.
    pub fn fixed(title: String, ems: f32, align: Align) -> Column {
        Column {
            fixed_ems: ems,
            ..Column::new(title, 0.0, align)
        }
    }

    /// Has a narrow table show this column's cells in small letters, under the rest of their row.
    pub fn detail(mut self) -> Column {
        self.is_detail = true;
        self
    }
}

/// What one column of one row shows.
pub enum Cell {
    /// Text, which ends in an ellipsis if it is too wide.
    Text(String),
    /// Digits and signs, drawn by [`Ui::number`] so that they can change often.
    Number(String),
    /// The icon with this number.
    Icon(usize),
    /// A text or a number, with the icon of this number beside it.
    Marked(Box<Cell>, usize),
}

impl Cell {
    pub fn number(number: impl ToString) -> Cell {
        Cell::Number(number.to_string())
    }

    /// The same cell with an icon beside it, if it has one.
    pub fn marked(self, icon: Option<impl Into<usize>>) -> Cell {
        match icon {
            Some(icon) => Cell::Marked(Box::new(self), icon.into()),
            None => self,
        }
    }

    /// Returns the part of `area` that it covers.
    fn draw(&self, mut area: Rect, style: Style, align: Align, ui: &mut Ui) -> Rect {
        match self {
            Cell::Text(text) => ui.text(&Text::new(text, style).aligned(align).elided(), area),
            Cell::Number(number) => ui.number(number, style, area, align),
            Cell::Icon(icon) => {
                ui.icon(*icon, area.centre(), ICON_SIZE_POINTS, style.color);
                area
            }
            Cell::Marked(cell, icon) => {
                // The mark is on the ragged side, so that the cells of a column still line up.
                let mut covered;
                let mark = if align == Align::Right {
                    covered = cell.draw(area, style, align, ui);
                    covered.min.x -= MARK_WIDTH_POINTS;
                    covered.left_part(MARK_WIDTH_POINTS)
                } else {
                    area.cut_right(MARK_WIDTH_POINTS);
                    covered = cell.draw(area, style, align, ui);
                    covered.max.x += MARK_WIDTH_POINTS;
                    covered.right_part(MARK_WIDTH_POINTS)
                };
                ui.icon(*icon, mark.centre(), MARK_SIZE_POINTS, Color::WHITE);
                covered
            }
        }
    }

    fn is_text(&self) -> bool {
        match self {
            Cell::Text(_) => true,
            Cell::Marked(cell, _) => cell.is_text(),
            Cell::Number(_) | Cell::Icon(_) => false,
        }
    }

    /// The cell on a row's second line, after `separator`. A number comes after its column's `title`.
    fn as_detail(&self, separator: &str, title: &Text) -> Option<Cell> {
        match self {
            Cell::Text(text) if !text.is_empty() => Some(Cell::Text(format!("{separator}{text}"))),
            Cell::Number(number) if !number.is_empty() => {
                Some(Cell::Text(format!("{separator}{} {number}", title.plain())))
            }
            Cell::Marked(cell, icon) => Some(cell.as_detail(separator, title)?.marked(Some(*icon))),
            Cell::Text(_) | Cell::Number(_) | Cell::Icon(_) => None,
        }
    }
}

/// A row of a table.
pub struct TableRow<M> {
    /// What the row is about, so that the selection stays with it when the rows change.
    pub key: RowKey,
    /// One cell for each column.
    pub cells: Vec<Cell>,
    pub color: Color,
    /// The message for choosing this row, or `None` if it cannot be chosen.
    pub message: Option<M>,
}

/// A component with a header and rows. The arrows and hovering select a row, and activating it
/// chooses it.
pub struct Table<M> {
    columns: Vec<Column>,
    rows: Rc<[TableRow<M>]>,
    /// What shows while there are no rows.
    placeholder: Text,
    wanted: Option<RowKey>,
}

impl<M> Table<M> {
    /// A table that shows `placeholder` if it has no rows. Rows that take long to make can be made
    /// once, and be given as an [`Rc`].
    pub fn new(
        columns: impl Into<Vec<Column>>,
        rows: impl Into<Rc<[TableRow<M>]>>,
        placeholder: String,
    ) -> Table<M> {
        let placeholder = Text::new(placeholder, theme::BODY.colored(theme::MUTED))
            .centred()
            .wrapped();
        Table {
            columns: columns.into(),
            rows: rows.into(),
            placeholder,
            wanted: None,
        }
    }

    /// Selects the row with this key when the table is first filled, and whenever the key changes.
    pub fn selecting(mut self, key: RowKey) -> Table<M> {
        self.wanted = Some(key);
        self
    }

    /// The rows as a list, under the header of a table in `area`.
    fn entries(&self, mut area: Rect, ui: &Ui) -> ListEntries<'_> {
        area.cut_top(HEADER_HEIGHT_POINTS);
        ListEntries {
            count: self.rows.len(),
            key_at: Box::new(|index| self.rows[index].key.clone()),
            wanted: self.wanted.as_ref(),
            area,
            columns: 1,
            step: vec2(area.width(), self.row_height(area.width(), ui)),
            gap: 0.0,
            section_starts: Vec::new(),
        }
    }

    fn has_two_lines(&self, width: f32) -> bool {
        width < ONE_LINE_WIDTH_POINTS && self.columns.iter().any(|column| column.is_detail)
    }

    fn row_height(&self, width: f32, ui: &Ui) -> f32 {
        if self.has_two_lines(width) {
            return TWO_LINE_ROW_HEIGHT_POINTS;
        }
        ui.target_size()
    }

    /// The index of each column of the first line, with its part of the header or of a row.
    fn column_areas(&self, row_area: Rect) -> Vec<(usize, Rect)> {
        let has_two_lines = self.has_two_lines(row_area.width());
        let mut shown: Vec<_> = self.columns.iter().enumerate().collect();
        shown.retain(|(_, column)| !(has_two_lines && column.is_detail));

        let total_weight: f32 = shown.iter().map(|(_, column)| column.weight).sum();
        let mut remaining = row_area.inset_by(GAP, 0.0);
        let em = f32::from(cell_style(row_area.width()).size);
        let fixed_ems: f32 = shown.iter().map(|(_, column)| column.fixed_ems).sum();
        let width_per_weight =
            (remaining.width() - fixed_ems * em) / total_weight.max(f32::EPSILON);
        let areas = shown.into_iter().map(|(index, column)| {
            let area = remaining.cut_left(column.fixed_ems * em + column.weight * width_per_weight);
            (index, area.inset_by(GAP / 2.0, 0.0))
        });
        areas.collect()
    }

    fn draw_row(&self, row: &TableRow<M>, mut area: Rect, ui: &mut Ui) {
        let style = cell_style(area.width());
        if self.has_two_lines(area.width()) {
            area = area.inset_by(0.0, GAP / 2.0);
            let mut line = area
                .cut_bottom(DETAILS_HEIGHT_POINTS)
                .inset_by(1.5 * GAP, 0.0);
            // It starts under the row's first words.
            let mut columns = self.column_areas(area).into_iter();
            let is_text = |index: usize| row.cells.get(index).is_some_and(Cell::is_text);
            if let Some((_, first_text)) = columns.find(|(index, _)| is_text(*index)) {
                line.min.x = first_text.min.x;
            }
            self.draw_details(row, line, ui);
        }

        for (index, cell_area) in self.column_areas(area) {
            if let Some(cell) = row.cells.get(index) {
                let align = self.columns[index].title.align();
                cell.draw(cell_area, style.colored(row.color), align, ui);
            }
        }
    }

    /// Draws a row's second line.
    fn draw_details(&self, row: &TableRow<M>, mut line: Rect, ui: &mut Ui) {
        let mut separator = "";
        for (column, cell) in self.columns.iter().zip(&row.cells) {
            if column.is_detail
                && line.width() >= MIN_DETAIL_WIDTH_POINTS
                && let Some(detail) = cell.as_detail(separator, &column.title)
            {
                line.min.x = detail.draw(line, theme::NOTE, Align::Left, ui).max.x;
                separator = " · ";
            }
        }
    }
}

/// The letters of the cells in a table of this width.
fn cell_style(width: f32) -> Style {
    if width < LARGE_LETTERS_WIDTH_POINTS {
        theme::SMALL
    } else {
        theme::BODY
    }
}

impl<M: Clone> Component<M> for Table<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let entries = self.entries(area, ui);
        let cursor: &mut ListCursor = memory.get();
        cursor.follow(&entries);

        let old = cursor.selected();
        let index = match *event {
            // At either end the arrow is ignored, so that it moves the focus out of the table.
            InputEvent::Nav(Nav::Up) if old > 0 => old - 1,
            InputEvent::Nav(Nav::Down) if old + 1 < entries.count => old + 1,
            InputEvent::Nav(Nav::PageBack) => old.saturating_sub(ROWS_PER_PAGE),
            InputEvent::Nav(Nav::PageForward) => old + ROWS_PER_PAGE,
            InputEvent::Nav(Nav::Confirm) => old,
            InputEvent::Scroll(points, _) => return cursor.scroll_by(points),
            InputEvent::Pointer(phase, position) if phase != PointerPhase::Abandon => {
                match cursor.entry_at(position, &entries) {
                    Some(index) if entries.area.contains(position) => index,
                    Some(_) | None => return Response::Used,
                }
            }
            _ => return Response::Ignored,
        };
        cursor.select(index, event, &entries, ui);

        if is_activation(event)
            && let Some(row) = self.rows.get(index)
            && let Some(message) = &row.message
        {
            ui.play(Cue::Confirm);
            return Response::Message(message.clone());
        }
        Response::Used
    }

    fn draw(&self, mut area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let entries = self.entries(area, ui);
        for (index, title_area) in self.column_areas(area.cut_top(HEADER_HEIGHT_POINTS)) {
            ui.text(&self.columns[index].title, title_area);
        }

        ui.inset_background(entries.area);
        if self.rows.is_empty() {
            ui.text(&self.placeholder, entries.area.inset_by(theme::MARGIN, 0.0));
            return;
        }

        let cursor: &mut ListCursor = memory.get();
        cursor.follow(&entries);
        let mark = cursor.update_and_draw_bar(&entries, ui);
        ui.clipped(entries.area, |ui| {
            highlight.draw_cursor(mark, ui);
            for (index, row_area) in cursor.visible(&entries) {
                self.draw_row(&self.rows[index], row_area, ui);
            }
        });
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        Height::AtLeast(HEADER_HEIGHT_POINTS + MIN_VISIBLE_ROWS * self.row_height(width, ui))
    }

    fn can_focus(&self, _memory: &mut RowMemory) -> bool {
        !self.rows.is_empty()
    }
}
