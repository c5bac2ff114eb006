//! A grid of tiles, with the selected one's details beside it.

use super::form::is_activation;
use super::theme::{self, GAP, PAD};
use super::{Component, Eased, Height, Highlight, Response, Ui};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use glam::vec2;

pub trait Tile {
    type Message;

    fn draw(&self, area: Rect, ui: &mut Ui);
    fn draw_details(&self, area: Rect, ui: &mut Ui);
    /// `None` if it cannot be chosen.
    fn message(&self) -> Option<Self::Message>;
}

pub struct TileGrid<T> {
    pub tiles: Vec<T>,
    columns: usize,
    /// The details' share of the width.
    details: f32,
    selected: usize,
    /// A finger cannot hover, so its first tap on a tile only shows the details.
    tapped: Option<usize>,
    cursor: [Eased; 2],
}

impl<T> TileGrid<T> {
    pub fn new(tiles: Vec<T>, columns: usize, details: f32, selected: usize) -> TileGrid<T> {
        let cursor = [selected % columns, selected / columns].map(|line| Eased(line as f32));
        TileGrid {
            tiles,
            columns,
            details,
            selected,
            tapped: Some(selected),
            cursor,
        }
    }

    fn place(&self, column: f32, row: f32, area: Rect) -> Rect {
        let room = vec2(area.width() * (1.0 - self.details) - PAD, area.height());
        let step = (room + GAP)
            / vec2(
                self.columns as f32,
                self.tiles.len().div_ceil(self.columns) as f32,
            );
        Rect::at(area.min + step * vec2(column, row), step - GAP)
    }

    fn place_of(&self, index: usize, area: Rect) -> Rect {
        self.place(
            (index % self.columns) as f32,
            (index / self.columns) as f32,
            area,
        )
    }
}

impl<T: Tile> Component<T::Message> for TileGrid<T> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<T::Message> {
        let (from, count, columns) = (self.selected, self.tiles.len(), self.columns);
        let wanted = match *event {
            InputEvent::Nav(Nav::Left) => from.checked_sub(1),
            InputEvent::Nav(Nav::Right) => Some(from + 1),
            InputEvent::Nav(Nav::Up) => from.checked_sub(columns),
            InputEvent::Nav(Nav::Down) => (from / columns < count.saturating_sub(1) / columns)
                .then(|| (from + columns).min(count - 1)),
            InputEvent::Nav(Nav::Confirm) => Some(from),
            InputEvent::Pointer(phase, at) if phase != PointerPhase::Abandon => {
                (0..count).find(|&index| self.place_of(index, area).contains(at))
            }
            _ => None,
        };
        let Some(index) = wanted.filter(|&index| index < count) else {
            return Response::Ignored;
        };
        if std::mem::replace(&mut self.selected, index) != index {
            ui.play(Cue::Move);
        }
        if !is_activation(event)
            || (self.tapped.replace(index) != Some(index) && ui.device == Device::Touch)
        {
            return Response::Used;
        }
        let message = self.tiles[index].message();
        ui.play(if message.is_some() {
            Cue::Confirm
        } else {
            Cue::Refuse
        });
        message.map_or(Response::Used, Response::Message)
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        for (index, tile) in self.tiles.iter().enumerate() {
            let place = self.place_of(index, area);
            ui.list.rounded(place, theme::CORNER, theme::RAISED);
            tile.draw(place, ui);
        }
        let (column, row) = (
            (self.selected % self.columns) as f32,
            (self.selected / self.columns) as f32,
        );
        let (column, row) = (
            self.cursor[0].toward(column, ui),
            self.cursor[1].toward(row, ui),
        );
        ui.list.border(
            self.place(column, row, area).inset(3.0 * look.press - 2.0),
            theme::CORNER + 2.0,
            3.0,
            theme::MIST.faded(0.5).mix(theme::LANTERN, look.glow),
        );
        let details = { area }.cut_right(area.width() * self.details);
        ui.list
            .rounded(details, theme::CORNER, theme::NIGHT.faded(0.55));
        if let Some(tile) = self.tiles.get(self.selected) {
            tile.draw_details(details.inset(PAD), ui);
        }
    }

    fn height(&self) -> Height {
        Height::Rest
    }
}
