//! Lays people out under their teams, in pages if there are too many.
//!
//! ```text
//! Red      Blue     a band: as many teams as fit side by side
//! Ann      Cy
//! Bo
//! Yellow   Violet   the next band, on this page if it has room
//! Di       Ed
//! ```
//!
//! A band that goes on to another page has its headings there again.

use super::pages::{
    DOTS_HEIGHT_POINTS, GUTTER_POINTS, columns_fitting, draw_page_dots, page_due, rows_fitting,
};
use crate::draw::Rect;
use crate::gui::Ui;
use glam::vec2;
use std::mem;
use std::ops::Range;

/// A heading, and a row under it.
const MIN_BAND_LINES: usize = 2;

/// A team's heading, or one of its members, and where that goes.
#[derive(Clone, Copy)]
pub(super) struct TeamCell {
    /// The team's index among the sizes that were given.
    pub team: usize,
    /// The index in that team, or `None` for its heading.
    pub member: Option<usize>,
    pub area: Rect,
}

/// The pages of a list of teams.
pub(super) struct TeamPages {
    area: Rect,
    pages: Vec<Vec<TeamCell>>,
}

/// The lines and columns that every page has.
struct TeamGrid {
    area: Rect,
    row_height: f32,
    lines: usize,
    teams_abreast: usize,
    columns_per_team: usize,
}

impl TeamPages {
    /// For teams of these sizes. Each takes as few columns as bring everyone onto one page.
    pub fn new(sizes: &[usize], area: Rect, row_height: f32, min_column_width: f32) -> TeamPages {
        let max_columns = columns_fitting(area.width(), min_column_width);
        let band_count = sizes.len().div_ceil(max_columns).max(1);
        let lines_in = |height| rows_fitting(height, row_height).max(MIN_BAND_LINES);
        let mut grid = TeamGrid {
            area,
            row_height,
            lines: lines_in(area.height()),
            teams_abreast: sizes.len().div_ceil(band_count).max(1),
            columns_per_team: 1,
        };

        for columns in 1..=max_columns / grid.teams_abreast {
            grid.columns_per_team = columns;
            let pages = grid.fill(sizes);
            if pages.len() == 1 {
                return TeamPages { area, pages };
            }
        }
        grid.lines = lines_in(area.height() - DOTS_HEIGHT_POINTS);
        let pages = grid.fill(sizes);
        TeamPages { area, pages }
    }

    /// Calls `draw_cell` for each cell of the page that is due after `seconds`.
    pub fn draw(&self, seconds: f64, ui: &mut Ui, mut draw_cell: impl FnMut(TeamCell, &mut Ui)) {
        let page = page_due(seconds, self.pages.len());
        for &cell in &self.pages[page] {
            draw_cell(cell, ui);
        }
        draw_page_dots(page, self.pages.len(), self.area, ui);
    }
}

impl TeamGrid {
    /// There is at least one page.
    fn fill(&self, sizes: &[usize]) -> Vec<Vec<TeamCell>> {
        let mut pages = Vec::new();
        let mut page = Vec::new();
        let mut line = 0;
        for (band, sizes) in sizes.chunks(self.teams_abreast).enumerate() {
            let largest = sizes.iter().copied().max().unwrap_or(0).max(1);
            let mut placed = 0;
            while placed < largest {
                if line + MIN_BAND_LINES > self.lines {
                    pages.push(mem::take(&mut page));
                    line = 0;
                }
                let wanted_rows = (largest - placed).div_ceil(self.columns_per_team);
                let rows = wanted_rows.min(self.lines - line - 1);
                let end = placed + rows * self.columns_per_team;

                let headings = self.line(line).columns(self.teams_abreast, GUTTER_POINTS);
                for (index, (heading, &size)) in headings.zip(sizes).enumerate() {
                    let team = band * self.teams_abreast + index;
                    page.extend(self.cells(team, placed..end.min(size), rows, heading));
                }
                placed = end;
                line += 1 + rows;
            }
        }
        pages.push(page);
        pages
    }

    fn line(&self, index: usize) -> Rect {
        let corner = self.area.min + vec2(0.0, index as f32 * self.row_height);
        Rect::at(corner, vec2(self.area.width(), self.row_height))
    }

    /// A team's heading, and under it these members in columns of this many rows.
    fn cells(
        &self,
        team: usize,
        mut members: Range<usize>,
        rows: usize,
        heading: Rect,
    ) -> Vec<TeamCell> {
        let cell = |member, area| TeamCell { team, member, area };
        let mut cells = vec![cell(None, heading)];
        for mut area in heading.columns(self.columns_per_team, GUTTER_POINTS) {
            for member in members.by_ref().take(rows) {
                area = area.moved(vec2(0.0, self.row_height));
                cells.push(cell(Some(member), area));
            }
        }
        cells
    }
}
