//! Lays a long list out in columns, and in pages if those are not enough.

use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme;
use glam::vec2;

/// The space between two columns.
pub const GUTTER_POINTS: f32 = 24.0;

pub(super) const PAGE_SECONDS: f64 = 4.0;
const DOT_RADIUS_POINTS: f32 = 3.0;
const DOT_SPACING_POINTS: f32 = 12.0;

/// What the dots take under a list that has pages.
pub(super) const DOTS_HEIGHT_POINTS: f32 = 12.0;

/// How the rows of a list are spread over an area.
pub struct PagedList {
    area: Rect,
    row_height: f32,
    row_count: usize,
    columns: usize,
    rows_per_column: usize,
}

impl PagedList {
    /// Takes as few columns as hold the rows, and fills them evenly.
    pub fn new(row_count: usize, area: Rect, row_height: f32, min_column_width: f32) -> PagedList {
        let max_columns = columns_fitting(area.width(), min_column_width);
        let columns = row_count.div_ceil(rows_fitting(area.height(), row_height));
        PagedList::with_columns(row_count, area, row_height, columns.clamp(1, max_columns))
    }

    pub fn with_columns(
        row_count: usize,
        area: Rect,
        row_height: f32,
        columns: usize,
    ) -> PagedList {
        let has_pages = row_count > columns * rows_fitting(area.height(), row_height);
        let height = area.height() - f32::from(has_pages) * DOTS_HEIGHT_POINTS;
        let max_rows = rows_fitting(height, row_height);
        PagedList {
            area,
            row_height,
            row_count,
            columns,
            rows_per_column: row_count.div_ceil(columns).clamp(1, max_rows),
        }
    }

    /// The height that the rows take.
    pub fn height(&self) -> f32 {
        let dots = f32::from(self.page_count() > 1) * DOTS_HEIGHT_POINTS;
        self.rows_per_column as f32 * self.row_height + dots
    }

    pub fn column_count(&self) -> usize {
        self.columns
    }

    /// A strip such as a header, cut as the list's columns are.
    pub fn columns_of(&self, strip: Rect) -> impl Iterator<Item = Rect> {
        strip.columns(self.columns, GUTTER_POINTS)
    }

    /// Calls `draw_row` with the index and the area of each row on the page that is due after
    /// `seconds`.
    pub fn draw(&self, seconds: f64, ui: &mut Ui, mut draw_row: impl FnMut(usize, Rect, &mut Ui)) {
        let page = page_due(seconds, self.page_count());
        let mut indices = page * self.rows_per_page()..self.row_count;
        for mut column in self.columns_of(self.area) {
            for index in indices.by_ref().take(self.rows_per_column) {
                draw_row(index, column.cut_top(self.row_height), ui);
            }
        }
        let rows = Rect::at(self.area.min, vec2(self.area.width(), self.height()));
        draw_page_dots(page, self.page_count(), rows, ui);
    }

    fn rows_per_page(&self) -> usize {
        self.columns * self.rows_per_column
    }

    fn page_count(&self) -> usize {
        self.row_count.div_ceil(self.rows_per_page()).max(1)
    }
}

/// Shows which page is open, along the bottom of a `list` that has more than one.
pub(super) fn draw_page_dots(present_page: usize, page_count: usize, list: Rect, ui: &mut Ui) {
    if page_count <= 1 {
        return;
    }
    let strip = list.bottom_part(2.0 * DOT_RADIUS_POINTS);
    let strip = strip.centred(page_count as f32 * DOT_SPACING_POINTS, strip.height());
    let dots: Vec<Rect> = strip.columns(page_count, 0.0).collect();

    // Very many run together into a track, so the open page's is drawn last.
    for dot in &dots {
        ui.list.disc(dot.centre(), DOT_RADIUS_POINTS, theme::LINE);
    }
    let present = dots[present_page].centre();
    ui.list.disc(present, DOT_RADIUS_POINTS, theme::ACCENT);
}

/// The index of the page that shows after `seconds`, of pages that turn by themselves.
pub fn page_due(seconds: f64, page_count: usize) -> usize {
    (seconds / PAGE_SECONDS) as usize % page_count.max(1)
}

pub(super) fn columns_fitting(width: f32, min_column_width: f32) -> usize {
    (((width + GUTTER_POINTS) / (min_column_width + GUTTER_POINTS)) as usize).max(1)
}

pub(super) fn rows_fitting(height: f32, row_height: f32) -> usize {
    ((height / row_height) as usize).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::Canvas;
    use glam::Vec2;

    #[test]
    fn every_row_is_shown_once_in_order_and_inside_the_area() {
        let area = Rect::at(Vec2::ZERO, vec2(700.0, 200.0));
        for row_count in [0, 1, 6, 7, 12, 13, 256] {
            let list = PagedList::new(row_count, area, 30.0, 300.0);
            let mut canvas = Canvas::new();
            canvas.list.begin(1.0);
            let mut ui = canvas.ui();
            let mut shown = Vec::new();
            for page in 0..list.page_count() {
                let seconds = (page as f64 + 0.5) * PAGE_SECONDS;
                list.draw(seconds, &mut ui, |index, row, _| {
                    assert_eq!(area.intersection(row), row);
                    shown.push(index);
                });
            }
            assert_eq!(shown, Vec::from_iter(0..row_count));
        }
    }
}
