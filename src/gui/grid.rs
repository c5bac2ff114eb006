//! A grid of tiles, with the selected one's details beside it.

use super::component::is_activation;
use super::list::{ListCursor, ListEntries};
use super::theme::{self, CORNER_RADIUS, GAP, PAD};
use super::{Component, Height, Highlight, Response, RowKey, RowMemory, Ui};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use glam::vec2;
use std::rc::Rc;

const CURSOR_WIDTH_POINTS: f32 = 3.0;
/// How far the cursor reaches beyond its tile.
const CURSOR_SPREAD_POINTS: f32 = 2.0;
/// How far the cursor shrinks while the grid is pressed.
const PRESS_INSET_POINTS: f32 = 3.0;

/// More rows than this scroll, and a part of the next one shows that they do.
const MAX_WHOLE_ROWS: usize = 3;
const SCROLLING_VISIBLE_ROWS: f32 = 3.4;
/// The room around the tiles for the cursor, while they are clipped.
const CLIP_MARGIN_POINTS: f32 = 4.0;

/// Something that a [`TileGrid`] shows, such as a stage or an item.
pub trait Tile {
    type Message;

    /// What the tile is about, so that the selection stays with it when the tiles change.
    fn key(&self) -> RowKey;

    /// Draws the tile in the grid, over a background that the grid has drawn.
    fn draw(&self, area: Rect, ui: &mut Ui);

    /// Draws the details beside the grid, while this tile is selected.
    fn draw_details(&self, area: Rect, ui: &mut Ui);

    /// The message for choosing this tile, or `None` if it cannot be chosen.
    fn message(&self) -> Option<Self::Message>;
}

/// A component of tiles in rows. The arrows and hovering select one, and activating it chooses it.
pub struct TileGrid<T> {
    tiles: Rc<[T]>,
    columns: usize,
    /// The fraction of the width that the details take.
    details_fraction: f32,
    wanted: Option<RowKey>,
    /// Whether a few rows are as low as they would be among many, and leave the rest empty.
    has_even_rows: bool,
}

/// What a form keeps for a grid.
#[derive(Default)]
struct GridMemory {
    cursor: ListCursor,
    /// The tile that was activated last, or else the one that was selected at the first event.
    last_activated: Option<usize>,
}

impl<T: Tile> TileGrid<T> {
    /// A grid whose details take `details_fraction` of its width. Tiles that take long to make can be
    /// made once, and be given as an [`Rc`].
    pub fn new(tiles: impl Into<Rc<[T]>>, columns: usize, details_fraction: f32) -> TileGrid<T> {
        TileGrid {
            tiles: tiles.into(),
            columns,
            details_fraction,
            wanted: None,
            has_even_rows: false,
        }
    }

    /// Selects the tile with this key when the grid is first filled, and whenever the key changes.
    pub fn selecting(mut self, key: RowKey) -> TileGrid<T> {
        self.wanted = Some(key);
        self
    }

    /// For a grid that may have any number of tiles.
    pub fn with_even_rows(mut self) -> TileGrid<T> {
        self.has_even_rows = true;
        self
    }

    fn rows(&self) -> usize {
        self.tiles.len().div_ceil(self.columns)
    }

    /// The tiles as a list, beside the details of a grid in `area`.
    fn entries(&self, area: Rect) -> ListEntries<'_> {
        let area = area.left_part(area.width() * (1.0 - self.details_fraction) - PAD);
        let visible_rows = if self.has_even_rows || self.rows() > MAX_WHOLE_ROWS {
            SCROLLING_VISIBLE_ROWS
        } else {
            self.rows().max(1) as f32
        };
        ListEntries {
            count: self.tiles.len(),
            key_at: Box::new(|index| self.tiles[index].key()),
            wanted: self.wanted.as_ref(),
            area,
            columns: self.columns,
            step: (area.size() + GAP) / vec2(self.columns as f32, visible_rows),
            gap: GAP,
        }
    }

    /// The index of the tile that `event` selects, if it selects one.
    fn tile_for(
        &self,
        event: &InputEvent,
        cursor: &ListCursor,
        entries: &ListEntries,
    ) -> Option<usize> {
        let selected = cursor.selected();
        let index = match *event {
            InputEvent::Nav(Nav::Left) => selected.checked_sub(1),
            InputEvent::Nav(Nav::Right) => Some(selected + 1),
            InputEvent::Nav(Nav::Up) => selected.checked_sub(self.columns),
            InputEvent::Nav(Nav::Down) => self.tile_below(selected),
            InputEvent::Nav(Nav::Confirm) => Some(selected),
            InputEvent::Pointer(phase, position) if phase != PointerPhase::Abandon => {
                cursor.entry_at(position, entries)
            }
            _ => None,
        };
        index.filter(|&index| index < self.tiles.len())
    }

    /// The tile below the one with this index. If the last row is too short, it is its last tile.
    fn tile_below(&self, index: usize) -> Option<usize> {
        let next_row = index / self.columns + 1;
        if next_row >= self.rows() {
            return None;
        }
        Some((index + self.columns).min(self.tiles.len() - 1))
    }
}

impl<T: Tile> Component<T::Message> for TileGrid<T> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<T::Message> {
        let entries = self.entries(area);
        let GridMemory {
            cursor,
            last_activated,
        } = memory.get();
        cursor.follow(&entries);
        let last_activated = last_activated.get_or_insert(cursor.selected());

        if let InputEvent::Scroll(points, _) = *event {
            cursor.scroll_by(points);
            return Response::Used;
        }
        let Some(index) = self.tile_for(event, cursor, &entries) else {
            return Response::Ignored;
        };
        cursor.select(index, event, &entries, ui);
        if !is_activation(event) {
            return Response::Used;
        }

        // A finger cannot hover, so its first tap on a tile only shows the details.
        let is_first_tap = ui.device == Device::Touch && *last_activated != index;
        *last_activated = index;
        if is_first_tap {
            return Response::Used;
        }

        let Some(message) = self.tiles[index].message() else {
            ui.play(Cue::Refuse);
            return Response::Used;
        };
        ui.play(Cue::Confirm);
        Response::Message(message)
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let entries = self.entries(area);
        let cursor = &mut memory.get::<GridMemory>().cursor;
        cursor.follow(&entries);

        let mark = cursor.update_and_draw_bar(&entries, ui);
        ui.clipped(entries.area.inset(-CLIP_MARGIN_POINTS), |ui| {
            for (index, tile_area) in cursor.visible(&entries) {
                ui.list.rounded(tile_area, CORNER_RADIUS, theme::RAISED);
                self.tiles[index].draw(tile_area, ui);
            }
            draw_cursor(mark, highlight, ui);
        });

        let details_area = area.right_part(area.width() * self.details_fraction);
        ui.inset_background(details_area);
        if let Some(tile) = self.tiles.get(cursor.selected()) {
            tile.draw_details(details_area.inset(PAD), ui);
        }
    }

    fn height(&self) -> Height {
        Height::Rest
    }
}

/// Draws the frame around the selected tile, which is at `area`.
fn draw_cursor(area: Rect, highlight: Highlight, ui: &mut Ui) {
    let inset = PRESS_INSET_POINTS * highlight.press - CURSOR_SPREAD_POINTS;
    ui.list.border(
        area.inset(inset),
        CORNER_RADIUS + CURSOR_SPREAD_POINTS,
        CURSOR_WIDTH_POINTS,
        theme::MUTED.faded(0.5).mix(theme::ACCENT, highlight.glow),
    );
}
