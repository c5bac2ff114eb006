//! A grid of tiles, with the selected one's details beside it, or under it where that is narrow.

use super::component::is_activation;
use super::list::{HEADING_HEIGHT_POINTS, ListCursor, ListEntries};
use super::theme::{self, CORNER_RADIUS, GAP, PAD};
use super::{Component, Height, Highlight, Response, RowKey, RowMemory, Ui};
use crate::draw::Rect;
use crate::input::{Control, Device, InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::{Vec2, vec2};
use std::rc::Rc;

const CURSOR_WIDTH_POINTS: f32 = 3.0;
/// How far the cursor reaches beyond its tile.
const CURSOR_SPREAD_POINTS: f32 = 2.0;
/// How far the cursor shrinks while the grid is pressed.
const PRESS_INSET_POINTS: f32 = 3.0;

/// The sign for a tile's menu is a disc of this radius, in the corner of the selected tile.
const MENU_SIGN_RADIUS_POINTS: f32 = 15.0;
const MENU_DOT_RADIUS_POINTS: f32 = 2.2;

/// Of rows that scroll, at most this many are whole, and this much of the next shows that they do.
const MAX_WHOLE_ROWS: f32 = 3.0;
const PEEKING_ROW_SHARE: f32 = 0.4;
/// The room around the tiles for the cursor, while they are clipped.
const CLIP_MARGIN_POINTS: f32 = 4.0;

/// In a narrower grid, the details go under the tiles.
const SIDE_BY_SIDE_WIDTH_POINTS: f32 = 540.0;
/// So they do in a grid that is narrower and taller than this, as on a tablet that is held upright.
const UPRIGHT_SIZE_POINTS: Vec2 = vec2(700.0, 540.0);
/// Beside the tiles, the details have at least the width of a short sentence.
const MIN_DETAILS_WIDTH_POINTS: f32 = 250.0;

/// How a [`TileGrid`] shares its room. Sizes are in points.
#[derive(Clone, Copy)]
pub struct GridShape {
    /// There are fewer where tiles would be too narrow.
    pub max_columns: usize,
    pub min_tile_size: Vec2,
    /// The fraction of the width that the details take beside the tiles.
    pub details_fraction: f32,
    /// The height that the details take under the tiles.
    pub details_height: f32,
}

impl GridShape {
    /// Cuts the details' part off a grid's area, which leaves the tiles' part.
    fn cut_details(self, area: &mut Rect) -> Rect {
        let is_upright =
            area.width() < UPRIGHT_SIZE_POINTS.x && area.height() > UPRIGHT_SIZE_POINTS.y;
        if area.width() < SIDE_BY_SIDE_WIDTH_POINTS || is_upright {
            let details = area.cut_bottom(self.details_height);
            area.cut_bottom(GAP);
            return details;
        }
        let width = area.width() * self.details_fraction;
        let details = area.cut_right(width.max(MIN_DETAILS_WIDTH_POINTS));
        area.cut_right(PAD);
        details
    }
}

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

    /// The message for the sign in its corner, and for the Menu key. Without one it has no sign.
    fn menu(&self) -> Option<Self::Message> {
        None
    }

    /// The heading that it stands under, with its neighbours that have the same.
    fn section(&self) -> Option<&str> {
        None
    }
}

/// A component of tiles in rows. The arrows and hovering select one, and activating it chooses it.
pub struct TileGrid<T> {
    tiles: Rc<[T]>,
    shape: GridShape,
    wanted: Option<RowKey>,
    /// Whether a few rows are as low as they would be among many, and leave the rest empty.
    has_even_rows: bool,
}

impl<T: Tile> TileGrid<T> {
    /// Tiles that take long to make can be made once, and be given as an [`Rc`].
    pub fn new(tiles: impl Into<Rc<[T]>>, shape: GridShape) -> TileGrid<T> {
        TileGrid {
            tiles: tiles.into(),
            shape,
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

    /// The tiles as a list, apart from the details of a grid in `area`.
    fn entries(&self, mut area: Rect, ui: &Ui) -> ListEntries<'_> {
        self.shape.cut_details(&mut area);
        let min_step = self.shape.min_tile_size.max(Vec2::splat(ui.target_size())) + GAP;
        let fitting_columns = ((area.width() + GAP) / min_step.x) as usize;
        let columns = fitting_columns.min(self.shape.max_columns).max(1);

        let mut entries = ListEntries {
            count: self.tiles.len(),
            key_at: Box::new(|index| self.tiles[index].key()),
            wanted: self.wanted.as_ref(),
            area,
            columns,
            step: min_step,
            gap: GAP,
            section_starts: self.section_starts(),
        };

        let rows = entries.row_count();
        let fitting_rows = (area.height() + GAP) / min_step.y;
        let visible_rows = if self.has_even_rows || rows > fitting_rows.max(1.0) {
            let whole_rows = (fitting_rows - PEEKING_ROW_SHARE).floor();
            whole_rows.clamp(1.0, MAX_WHOLE_ROWS) + PEEKING_ROW_SHARE
        } else {
            rows.max(1.0)
        };
        // The first heading is always among what is seen.
        let heading_height = entries.section_starts.len().min(1) as f32 * HEADING_HEIGHT_POINTS;
        let room = area.size() + GAP - vec2(0.0, heading_height);
        let step = room / vec2(columns as f32, visible_rows);
        entries.step = vec2(step.x, step.y.max(min_step.y));
        entries
    }

    fn section_starts(&self) -> Vec<usize> {
        let section_before = |index: usize| self.tiles[index.checked_sub(1)?].section();
        let indices = 0..self.tiles.len();
        let starts = indices.filter(|&index| self.tiles[index].section() != section_before(index));
        starts.collect()
    }

    /// The message of the selected tile's menu, if `event` asks for that.
    fn menu_for(
        &self,
        event: &InputEvent,
        cursor: &ListCursor,
        entries: &ListEntries,
        ui: &Ui,
    ) -> Option<T::Message> {
        let is_asked_for = match *event {
            InputEvent::Control(Control::Menu) => true,
            InputEvent::Pointer(PointerPhase::Release, position) => {
                let tile = cursor.entry_area(cursor.selected(), entries);
                let corner = tile.right_part(ui.target_size()).cut_top(ui.target_size());
                corner.intersection(entries.area).contains(position)
            }
            _ => false,
        };
        if !is_asked_for {
            return None;
        }
        self.tiles.get(cursor.selected())?.menu()
    }

    fn draw_headings(&self, cursor: &ListCursor, entries: &ListEntries, ui: &mut Ui) {
        for &start in &entries.section_starts {
            let size = vec2(entries.area.width(), HEADING_HEIGHT_POINTS);
            let line = Rect::at(
                cursor.entry_area(start, entries).min - size.with_x(0.0),
                size,
            );
            if let Some(heading) = self.tiles[start].section()
                && line.overlaps(entries.area)
            {
                let heading = Text::new(heading, theme::NOTE.bold()).elided();
                ui.text(&heading, line.moved(vec2(0.0, -CURSOR_SPREAD_POINTS)));
            }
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
            InputEvent::Nav(Nav::Up) => entries.above(selected),
            InputEvent::Nav(Nav::Down) => entries.below(selected),
            InputEvent::Nav(Nav::Confirm) => Some(selected),
            InputEvent::Pointer(phase, position)
                if phase != PointerPhase::Abandon && entries.area.contains(position) =>
            {
                cursor.entry_at(position, entries)
            }
            _ => None,
        };
        index.filter(|&index| index < self.tiles.len())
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
        let entries = self.entries(area, ui);
        let cursor: &mut ListCursor = memory.get();
        cursor.follow(&entries);

        if let InputEvent::Scroll(points, _) = *event {
            return cursor.scroll_by(points);
        }
        if let Some(message) = self.menu_for(event, cursor, &entries, ui) {
            ui.play(Cue::Confirm);
            return Response::Message(message);
        }
        let Some(index) = self.tile_for(event, cursor, &entries) else {
            return Response::Ignored;
        };

        // A finger cannot hover, so its first tap on a tile shows the details. It may have come to scroll.
        let is_finger = ui.device == Device::Touch && matches!(event, InputEvent::Pointer(..));
        if is_finger && !is_activation(event) {
            return Response::Used;
        }
        let is_first_tap = is_finger && index != cursor.selected();
        cursor.select(index, event, &entries, ui);
        if is_first_tap || !is_activation(event) {
            return Response::Used;
        }

        let Some(message) = self.tiles[index].message() else {
            ui.play(Cue::Refuse);
            return Response::Used;
        };
        ui.play(Cue::Confirm);
        Response::Message(message)
    }

    fn draw(&self, mut area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let entries = self.entries(area, ui);
        let cursor: &mut ListCursor = memory.get();
        cursor.follow(&entries);

        let mark = cursor.update_and_draw_bar(&entries, ui);
        ui.clipped(entries.area, |ui| {
            for (index, tile_area) in cursor.visible(&entries) {
                ui.list.rounded(tile_area, CORNER_RADIUS, theme::RAISED);
                self.tiles[index].draw(tile_area, ui);
                if index == cursor.selected() && self.tiles[index].menu().is_some() {
                    draw_menu_sign(tile_area, ui);
                }
            }
            self.draw_headings(cursor, &entries, ui);
        });
        ui.clipped(entries.area.inset(-CLIP_MARGIN_POINTS), |ui| {
            draw_cursor(mark, highlight, ui);
        });

        let details_area = self.shape.cut_details(&mut area);
        ui.inset_background(details_area);
        if let Some(tile) = self.tiles.get(cursor.selected()) {
            let margin = if ui.is_compact() { GAP } else { PAD };
            tile.draw_details(details_area.inset(margin), ui);
        }
    }

    fn height(&self, width: f32, _: &mut Ui) -> Height {
        let tiles_height = self.shape.min_tile_size.y;
        if width < SIDE_BY_SIDE_WIDTH_POINTS {
            return Height::AtLeast(tiles_height + GAP + self.shape.details_height);
        }
        Height::AtLeast(tiles_height)
    }
}

/// Draws three dots in the top right corner of the tile at `area`.
fn draw_menu_sign(area: Rect, ui: &mut Ui) {
    let inset = MENU_SIGN_RADIUS_POINTS + GAP / 2.0;
    let centre = vec2(area.max.x - inset, area.min.y + inset);
    ui.list.disc(centre, MENU_SIGN_RADIUS_POINTS, theme::ACCENT);
    for place in [-1.0, 0.0, 1.0] {
        let dot = centre + vec2(place * MENU_SIGN_RADIUS_POINTS / 2.0, 0.0);
        ui.list.disc(dot, MENU_DOT_RADIUS_POINTS, theme::BACKGROUND);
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
