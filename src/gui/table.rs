//! A scrolling table, whose rows may be chosen.

use super::component::is_activation;
use super::scroll::Scroll;
use super::theme::{self, GAP};
use super::{Component, Eased, Height, Highlight, Response, Ui};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::vec2;

const HEADER_HEIGHT_POINTS: f32 = 28.0;
const ROW_HEIGHT_POINTS: f32 = 36.0;
const ICON_SIZE_POINTS: f32 = 24.0;
/// How far the page keys move the selection.
const ROWS_PER_PAGE: usize = 8;

/// A column's title, width and alignment.
pub struct Column {
    /// The cells below it take its alignment.
    title: Text,
    weight: f32,
}

impl Column {
    /// A column. The columns share the table's width in proportion to their weights.
    pub fn new(title: String, weight: f32, align: Align) -> Column {
        Column {
            title: Text::new(title, theme::NOTE).aligned(align),
            weight,
        }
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
}

impl Cell {
    pub fn number(number: impl ToString) -> Cell {
        Cell::Number(number.to_string())
    }

    fn draw(&self, area: Rect, color: Color, align: Align, ui: &mut Ui) {
        let style = theme::BODY.colored(color);
        match self {
            Cell::Text(text) => {
                ui.text(&Text::new(text, style).aligned(align).elided(), area);
            }
            Cell::Number(number) => {
                ui.number(number, style, area, align);
            }
            Cell::Icon(icon) => ui.icon(*icon, area.centre(), ICON_SIZE_POINTS, color),
        }
    }
}

/// A row of a table.
pub struct Row<M> {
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
    rows: Vec<Row<M>>,
    /// What shows while there are no rows.
    placeholder: Text,
    selected: usize,
    /// The position of the highlight that slides to the selected row, in rows from the top.
    cursor: Eased,
    scroll: Scroll,
    /// Whether the next draw scrolls the selected row into view.
    should_reveal_selected: bool,
}

impl<M> Table<M> {
    /// An empty table, which shows `placeholder` until it has rows.
    pub fn new(columns: impl Into<Vec<Column>>, placeholder: String) -> Table<M> {
        let placeholder = Text::new(placeholder, theme::BODY.colored(theme::MUTED))
            .centred()
            .wrapped();
        Table {
            columns: columns.into(),
            rows: Vec::new(),
            placeholder,
            selected: 0,
            cursor: Eased(0.0),
            scroll: Scroll::default(),
            should_reveal_selected: false,
        }
    }

    /// Replaces the rows, and keeps the selection and the scroll where they are.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<M>>) {
        self.rows = rows.into_iter().collect();
        self.selected = self.selected.min(self.last_index());
    }

    /// Selects the row with this index, or the last one, and scrolls it into view.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.last_index());
        self.should_reveal_selected = true;
    }

    fn last_index(&self) -> usize {
        self.rows.len().saturating_sub(1)
    }

    /// The index of the row at the height `y` on the screen, in a table that was drawn in `area`.
    fn row_at(&self, y: f32, area: Rect) -> Option<usize> {
        if y < area.min.y + HEADER_HEIGHT_POINTS {
            return None;
        }
        let content_y = y - area.min.y - HEADER_HEIGHT_POINTS + self.scroll.offset();
        let index = (content_y / ROW_HEIGHT_POINTS) as usize;
        (index < self.rows.len()).then_some(index)
    }

    /// The area of a row in the table's `body`. The index is a fraction while the cursor slides.
    fn row_area(&self, index: f32, body: Rect) -> Rect {
        let top = index * ROW_HEIGHT_POINTS - self.scroll.offset();
        let size = vec2(body.width(), ROW_HEIGHT_POINTS);
        Rect::at(body.min + vec2(0.0, top), size)
    }

    /// Each column, with its part of the header or of a row.
    fn column_areas(&self, row_area: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        let total_weight: f32 = self.columns.iter().map(|column| column.weight).sum();
        let mut remaining = row_area.inset_by(GAP, 0.0);
        let total_width = remaining.width();
        self.columns.iter().map(move |column| {
            let area = remaining.cut_left(total_width * column.weight / total_weight);
            (column, area.inset_by(GAP, 0.0))
        })
    }

    fn scroll_and_draw_bar(&mut self, body: Rect, ui: &mut Ui) {
        if self.should_reveal_selected {
            self.should_reveal_selected = false;
            let top = self.selected as f32 * ROW_HEIGHT_POINTS;
            let span = top..top + ROW_HEIGHT_POINTS;
            self.scroll.reveal(span, body.height());
        }
        let content_height = self.rows.len() as f32 * ROW_HEIGHT_POINTS;
        self.scroll.update_and_draw(body, content_height, ui);
    }

    fn draw_visible_rows(&self, body: Rect, ui: &mut Ui) {
        for (index, row) in self.rows.iter().enumerate() {
            let row_area = self.row_area(index as f32, body);
            if !row_area.overlaps(body) {
                continue;
            }
            for (cell, (column, area)) in row.cells.iter().zip(self.column_areas(row_area)) {
                cell.draw(area, row.color, column.title.align(), ui);
            }
        }
    }
}

impl<M: Clone> Component<M> for Table<M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let old = self.selected;
        match *event {
            // At either end the arrow is ignored, so that it moves the focus out of the table.
            InputEvent::Nav(Nav::Up) if old > 0 => self.select(old - 1),
            InputEvent::Nav(Nav::Down) if old < self.last_index() => self.select(old + 1),
            InputEvent::Nav(Nav::PageBack) => self.select(old.saturating_sub(ROWS_PER_PAGE)),
            InputEvent::Nav(Nav::PageForward) => self.select(old + ROWS_PER_PAGE),
            InputEvent::Nav(Nav::Confirm) => {}
            InputEvent::Scroll(points, _) => self.scroll.scroll_by(points),
            InputEvent::Pointer(phase, position) if phase != PointerPhase::Abandon => {
                let Some(index) = self.row_at(position.y, area) else {
                    return Response::Used;
                };
                self.selected = index;
            }
            _ => return Response::Ignored,
        }
        if self.selected != old {
            ui.play(Cue::Move);
        }

        if is_activation(event)
            && let Some(row) = self.rows.get(self.selected)
            && let Some(message) = &row.message
        {
            ui.play(Cue::Confirm);
            return Response::Message(message.clone());
        }
        Response::Used
    }

    fn draw(&mut self, area: Rect, highlight: Highlight, ui: &mut Ui) {
        let mut body = area;
        let header = body.cut_top(HEADER_HEIGHT_POINTS);
        for (column, title_area) in self.column_areas(header) {
            ui.text(&column.title, title_area);
        }

        ui.inset_background(body);
        if self.rows.is_empty() {
            ui.text(&self.placeholder, body.inset_by(theme::MARGIN, 0.0));
            return;
        }

        self.scroll_and_draw_bar(body, ui);
        let cursor = self.cursor.toward(self.selected as f32, ui);
        ui.clipped(body, |ui| {
            highlight.draw_cursor(self.row_area(cursor, body), ui);
            self.draw_visible_rows(body, ui);
        });
    }

    fn height(&self) -> Height {
        Height::Rest
    }

    fn can_focus(&self) -> bool {
        !self.rows.is_empty()
    }
}
