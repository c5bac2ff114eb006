//! A scrolling table, whose rows may be chosen.

use super::easing::Scroll;
use super::form::is_activation;
use super::theme::{self, GAP};
use super::{Component, Eased, Height, Highlight, Response, Ui};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::vec2;

const HEAD: f32 = 28.0;
const ROW: f32 = 36.0;
const PAGE: usize = 8;

pub struct Column {
    title: Text,
    /// Its share of the width, relative to the others.
    weight: f32,
}

impl Column {
    pub fn new(title: String, weight: f32, align: Align) -> Column {
        Column {
            title: Text::new(title, theme::NOTE).aligned(align),
            weight,
        }
    }
}

pub enum Cell {
    Text(String),
    /// Digits and signs, drawn without caching the whole.
    Number(String),
    /// An icon's place on the sheet.
    Icon(usize),
}

impl Cell {
    pub fn number(number: impl ToString) -> Cell {
        Cell::Number(number.to_string())
    }
}

pub struct Row<M> {
    pub cells: Vec<Cell>,
    pub color: Color,
    pub message: Option<M>,
}

pub struct Table<M> {
    columns: Vec<Column>,
    rows: Vec<Row<M>>,
    when_empty: Text,
    selected: usize,
    cursor: Eased,
    scroll: Scroll,
    offset: f32,
    reveal: bool,
}

impl<M> Table<M> {
    pub fn new(columns: impl Into<Vec<Column>>, when_empty: String) -> Table<M> {
        let when_empty = Text::new(when_empty, theme::BODY.colored(theme::MIST))
            .centred()
            .wrapped();
        Table {
            columns: columns.into(),
            rows: Vec::new(),
            when_empty,
            selected: 0,
            cursor: Eased(0.0),
            scroll: Scroll::default(),
            offset: 0.0,
            reveal: false,
        }
    }

    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<M>>) {
        self.rows = rows.into_iter().collect();
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }

    pub fn select(&mut self, row: usize) {
        (self.selected, self.reveal) = (row.min(self.rows.len().saturating_sub(1)), true);
    }

    fn places(&self, row: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        let (mut left, total) = (
            row.inset_by(GAP, 0.0),
            self.columns.iter().map(|column| column.weight).sum::<f32>(),
        );
        let width = left.width();
        self.columns.iter().map(move |column| {
            (
                column,
                left.cut_left(width * column.weight / total)
                    .inset_by(GAP, 0.0),
            )
        })
    }
}

impl<M: Clone> Component<M> for Table<M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let before = self.selected;
        match *event {
            InputEvent::Nav(Nav::Up) if before > 0 => self.select(before - 1),
            InputEvent::Nav(Nav::Down) if before + 1 < self.rows.len() => self.select(before + 1),
            InputEvent::Nav(Nav::PageBack) => self.select(before.saturating_sub(PAGE)),
            InputEvent::Nav(Nav::PageForward) => self.select(before + PAGE),
            InputEvent::Scroll(points, _) => self.scroll.target += points,
            InputEvent::Pointer(phase, at) if phase != PointerPhase::Abandon => {
                let row = ((at.y - area.min.y - HEAD + self.offset) / ROW) as usize;
                if at.y < area.min.y + HEAD || row >= self.rows.len() {
                    return Response::Used;
                }
                self.selected = row;
            }
            InputEvent::Nav(Nav::Confirm) => {}
            _ => return Response::Ignored,
        }
        if self.selected != before {
            ui.play(Cue::Move);
        }
        let message = self
            .rows
            .get(self.selected)
            .and_then(|row| row.message.clone())
            .filter(|_| is_activation(event));
        message
            .inspect(|_| ui.play(Cue::Confirm))
            .map_or(Response::Used, Response::Message)
    }

    fn draw(&mut self, mut area: Rect, look: Highlight, ui: &mut Ui) {
        for (column, place) in self.places(area.cut_top(HEAD)) {
            ui.text(&column.title, place);
        }
        ui.list
            .rounded(area, theme::CORNER, theme::NIGHT.faded(0.55));
        if self.rows.is_empty() {
            ui.text(&self.when_empty, area.inset_by(theme::MARGIN, 0.0));
            return;
        }
        if std::mem::take(&mut self.reveal) {
            self.scroll.reveal(
                self.selected as f32 * ROW,
                (self.selected + 1) as f32 * ROW,
                area.height(),
            );
        }
        self.offset = self.scroll.draw(area, self.rows.len() as f32 * ROW, ui);
        let cursor = self.cursor.toward(self.selected as f32, ui);
        let place_of = |row: f32| {
            Rect::at(
                area.min + vec2(0.0, row * ROW - self.offset),
                vec2(area.width(), ROW),
            )
        };
        ui.clipped(area, |ui| {
            ui.faded(look.glow, vec2(0.0, 0.0), |ui| {
                _ = look.back(place_of(cursor), ui)
            });
            let visible = self
                .rows
                .iter()
                .enumerate()
                .map(|(index, row)| (row, place_of(index as f32)))
                .filter(|(_, place)| place.overlaps(area));
            for (row, place) in visible {
                for (cell, (column, place)) in row.cells.iter().zip(self.places(place)) {
                    let (style, align) = (theme::BODY.colored(row.color), column.title.align());
                    match cell {
                        Cell::Text(text) => {
                            _ = ui.text(&Text::new(text, style).aligned(align).elided(), place)
                        }
                        Cell::Number(number) => _ = ui.number(number, style, place, align),
                        Cell::Icon(icon) => ui.icon(*icon, place.centre(), 24.0, row.color),
                    }
                }
            }
        });
    }

    fn height(&self) -> Height {
        Height::Rest
    }

    fn can_focus(&self) -> bool {
        !self.rows.is_empty()
    }
}
