//! The layout pass: from a screen's rows and an area to a rectangle for each component.
//!
//! ```text
//! with room             without
//! +-----------------+   +--------+
//! | header          |   | header |
//! +--------+--------+   +--------+
//! | pane   | pane   |   | pane   |  one region,
//! |        |        |   | pane   |  which scrolls
//! +--------+--------+   +--------+
//! | footer          |   | footer |
//! +-----------------+   +--------+
//! ```
//!
//! Each box is a [`FormRegion`], which scrolls by itself if its rows are taller than it is. `flow` puts
//! the rows into a region. Nothing here knows what kind of screen the area is on.

use super::flow::Flow;
use crate::draw::Rect;
use crate::gui::rows::RowSection;
use crate::gui::{Rows, Ui};
use glam::{Vec2, vec2};
use std::ops::Range;

/// The space between two panes, which has room for a scroll bar.
const PANE_GAP_POINTS: f32 = 20.0;
/// The header and the footer stay put only if they leave this many rows between them.
const MIN_SCROLLING_ROWS: f32 = 1.5;
/// Rows may be this much taller than their region without scrolling, to allow for rounding.
const OVERFLOW_TOLERANCE_POINTS: f32 = 0.5;

/// A part of a form that scrolls by itself.
#[derive(Clone)]
pub(super) struct FormRegion {
    pub area: Rect,
    /// The indices of its components.
    pub items: Range<usize>,
    /// The height of its rows.
    pub content_height: f32,
}

impl FormRegion {
    pub fn scrolls(&self) -> bool {
        self.content_height > self.area.height() + OVERFLOW_TOLERANCE_POINTS
    }
}

/// The places of a form's components, before scrolling.
#[derive(Default)]
pub(super) struct FormLayout {
    /// In reading order.
    pub regions: Vec<FormRegion>,
    /// The area of each component.
    pub areas: Vec<Rect>,
}

/// The components of a pane, and where that is from left to right.
struct PaneColumn {
    items: Range<usize>,
    left: f32,
    width: f32,
}

impl FormLayout {
    pub fn new<M>(rows: &Rows<M>, area: Rect, ui: &mut Ui) -> FormLayout {
        let width = area.width();
        let header = Flow::new(rows, rows.in_section(RowSection::Header), width, 0.0, ui);
        let footer = Flow::new(rows, rows.in_section(RowSection::Footer), width, 0.0, ui);

        let mut body = area;
        body.cut_top(header.height_with(rows.gap));
        body.cut_bottom(footer.height_with(rows.gap));
        let panes = pane_columns(rows, width).into_iter().map(|pane| {
            let corner = body.min + vec2(pane.left, 0.0);
            let area = Rect::at(corner, vec2(pane.width, body.height()));
            (
                Flow::new(rows, pane.items, pane.width, body.height(), ui),
                area,
            )
        });
        let panes: Vec<(Flow, Rect)> = panes.collect();

        let mut layout = FormLayout::default();
        let tallest = panes
            .iter()
            .map(|(flow, _)| flow.height)
            .fold(0.0, f32::max);
        let least_height = tallest.min(MIN_SCROLLING_ROWS * ui.target_size());
        if !panes.is_empty() && body.height() + OVERFLOW_TOLERANCE_POINTS < least_height {
            let everything = Flow::new(rows, 0..rows.items.len(), width, area.height(), ui);
            layout.add(everything, area);
            return layout;
        }

        let header_area = Rect::at(area.min, vec2(width, header.height));
        let footer_area = area.bottom_part(footer.height.min(area.height()));
        layout.add(header, header_area);
        for (flow, area) in panes {
            layout.add(flow, area);
        }
        layout.add(footer, footer_area);
        layout
    }

    fn add(&mut self, flow: Flow, area: Rect) {
        if flow.items.is_empty() {
            return;
        }
        let areas = flow.areas.iter().map(|item| item.moved(area.min));
        self.areas.extend(areas);
        self.regions.push(FormRegion {
            area,
            items: flow.items,
            content_height: flow.height,
        });
    }
}

impl<M> Rows<M> {
    /// The height in which the rows need no scrolling, in a form of this width.
    pub fn height(&self, width: f32, ui: &mut Ui) -> f32 {
        let mut height_of =
            |items, width| Flow::new(self, items, width, 0.0, ui).height_with(self.gap);
        let header = height_of(self.in_section(RowSection::Header), width);
        let footer = height_of(self.in_section(RowSection::Footer), width);
        let panes = pane_columns(self, width).into_iter();
        let tallest = panes.map(|pane| height_of(pane.items, pane.width));
        (header + tallest.fold(0.0, f32::max) + footer - self.gap).max(0.0)
    }

    /// An area in the middle of `room` that is at most this wide, and as tall as the rows need
    /// inside a `frame` that adds this much to their size.
    pub fn fitted_in(&self, room: Rect, width: f32, frame: Vec2, ui: &mut Ui) -> Rect {
        let width = width.min(room.width());
        room.centred(width, self.height(width - frame.x, ui) + frame.y)
    }
}

/// The panes side by side if each has its least width so, and otherwise all in one column.
fn pane_columns<M>(rows: &Rows<M>, width: f32) -> Vec<PaneColumn> {
    let panes = rows.panes.iter().enumerate();
    let panes = panes.map(|(index, pane)| (rows.in_section(RowSection::Pane(index)), pane));
    let panes: Vec<_> = panes.filter(|(items, _)| !items.is_empty()).collect();
    let (Some((first, _)), Some((last, _))) = (panes.first(), panes.last()) else {
        return Vec::new();
    };

    let least_width: f32 = panes.iter().map(|(_, pane)| pane.min_width).sum();
    let spare_width = width - least_width - PANE_GAP_POINTS * (panes.len() - 1) as f32;
    if panes.len() == 1 || spare_width < 0.0 {
        let items = first.start..last.end;
        return vec![PaneColumn {
            items,
            left: 0.0,
            width,
        }];
    }

    let total_weight: f32 = panes.iter().map(|(_, pane)| pane.weight).sum();
    let mut columns = Vec::new();
    let mut left = 0.0;
    for (items, pane) in panes {
        let width = pane.min_width + spare_width * pane.weight / total_weight.max(f32::EPSILON);
        columns.push(PaneColumn { items, left, width });
        left += width + PANE_GAP_POINTS;
    }
    columns
}
