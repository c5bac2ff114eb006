//! Rows in one column, as `taffy`'s flexbox lays them out.
//!
//! The column holds a box for each row. The components of a row share its width by their weights, and
//! break into even lines where one would be narrower than it can be. A row in which a component
//! asks for [`Height::AtLeast`] takes a share of the height that the others leave.

use crate::draw::Rect;
use crate::gui::rows::RowShape;
use crate::gui::{Height, Rows, Ui};
use glam::{Vec2, vec2};
use std::ops::Range;
use taffy::prelude::{
    AlignSelf, AvailableSpace, FlexDirection, FlexWrap, NodeId, Size, Style, TaffyTree, auto,
    length,
};
use taffy::{TaffyResult, compute_leaf_layout};

/// Each leaf has the index of its component.
type FlowTree = TaffyTree<usize>;

/// What a flow needs to know of [`Rows`]. It is used as `dyn`, or else the layout would be compiled anew
/// for each screen's type of message.
pub(super) trait FlowRows {
    fn gap(&self) -> f32;
    fn item(&self, index: usize) -> FlowItem<'_>;
    fn height_of(&self, index: usize, width: f32, ui: &mut Ui) -> Height;
    fn min_width_of(&self, index: usize, ui: &mut Ui) -> f32;
}

/// Where a component stands among the others.
pub(super) struct FlowItem<'a> {
    row: usize,
    shape: &'a RowShape,
    weight: f32,
}

impl<M> FlowRows for Rows<M> {
    fn gap(&self) -> f32 {
        self.gap
    }

    fn item(&self, index: usize) -> FlowItem<'_> {
        let item = &self.items[index];
        FlowItem {
            row: item.row,
            shape: &self.shapes[item.row],
            weight: item.weight,
        }
    }

    fn height_of(&self, index: usize, width: f32, ui: &mut Ui) -> Height {
        self.items[index].component.height(width, ui)
    }

    fn min_width_of(&self, index: usize, ui: &mut Ui) -> f32 {
        self.items[index].component.min_width(ui)
    }
}

/// Some of a form's components, from the top down.
pub(super) struct Flow {
    /// Their indices.
    pub items: Range<usize>,
    /// Their areas, from the column's top left corner.
    pub areas: Vec<Rect>,
    /// Of the column: its least height, unless the rows need more.
    pub height: f32,
}

impl Flow {
    pub fn new(
        rows: &dyn FlowRows,
        items: Range<usize>,
        width: f32,
        min_height: f32,
        ui: &mut Ui,
    ) -> Flow {
        let mut flow = Flow {
            items,
            areas: Vec::new(),
            height: 0.0,
        };
        if !flow.items.is_empty() {
            let size = vec2(width, min_height).max(Vec2::ZERO);
            flow.lay_out(rows, size, ui)
                .expect("taffy fails only for a node of another tree");
        }
        flow
    }

    /// The height with a `gap` after it, or zero if there are no rows.
    pub fn height_with(&self, gap: f32) -> f32 {
        if self.items.is_empty() {
            return 0.0;
        }
        self.height + gap
    }

    fn lay_out(&mut self, rows: &dyn FlowRows, size: Vec2, ui: &mut Ui) -> TaffyResult<()> {
        let mut tree = FlowTree::new();
        tree.disable_rounding();
        let column = tree.new_leaf(column_style(size, rows.gap()))?;

        let indices: Vec<usize> = self.items.clone().collect();
        for row in indices.chunk_by(|&left, &right| rows.item(left).row == rows.item(right).row) {
            let shape = rows.item(row[0]).shape;
            let width = size.x.min(shape.max_width);
            let grows = row
                .iter()
                .any(|&index| rows.height_of(index, width, ui).grows());
            let row_node = tree.new_leaf(row_style(shape, width, grows, rows.gap()))?;
            tree.add_child(column, row_node)?;

            for &index in row {
                let leaf = tree.new_leaf_with_context(item_style(rows, index, width, ui), index)?;
                tree.add_child(row_node, leaf)?;
            }
        }

        compute(&mut tree, column, size.x, rows, ui)?;

        self.height = tree.layout(column)?.size.height;
        for row_node in tree.children(column)? {
            let row_corner = area_of(row_node, &tree)?.min;
            for leaf in tree.children(row_node)? {
                self.areas.push(area_of(leaf, &tree)?.moved(row_corner));
            }
        }
        Ok(())
    }
}

fn compute(
    tree: &mut FlowTree,
    column: NodeId,
    width: f32,
    rows: &dyn FlowRows,
    ui: &mut Ui,
) -> TaffyResult<()> {
    let room = Size {
        width: AvailableSpace::Definite(width),
        height: AvailableSpace::MaxContent,
    };
    tree.compute_layout_with_measure(column, room, |input, _, index, style| {
        let measure = |_, _| {
            let (Some(&mut index), Some(width)) = (index, input.known_dimensions.width) else {
                return Size::ZERO;
            };
            let (Height::Fixed(height) | Height::AtLeast(height)) =
                rows.height_of(index, width, ui);
            Size { width, height }
        };
        compute_leaf_layout(input, style, |_, _| 0.0, measure)
    })
}

fn column_style(least_size: Vec2, gap: f32) -> Style {
    Style {
        flex_direction: FlexDirection::Column,
        size: Size {
            width: length(least_size.x),
            height: auto(),
        },
        min_size: Size {
            width: auto(),
            height: length(least_size.y),
        },
        gap: length(gap),
        ..Style::default()
    }
}

fn row_style(shape: &RowShape, width: f32, grows: bool, gap: f32) -> Style {
    Style {
        flex_wrap: if shape.can_break {
            FlexWrap::Balance
        } else {
            FlexWrap::NoWrap
        },
        flex_grow: f32::from(grows),
        flex_shrink: 0.0,
        align_self: Some(AlignSelf::CENTER),
        size: Size {
            width: length(width),
            height: auto(),
        },
        gap: length(gap),
        ..Style::default()
    }
}

fn item_style(rows: &dyn FlowRows, index: usize, row_width: f32, ui: &mut Ui) -> Style {
    let item = rows.item(index);
    let min_width = if item.shape.can_break {
        rows.min_width_of(index, ui).min(row_width)
    } else {
        0.0
    };
    Style {
        flex_basis: length(0.0),
        // Flexbox leaves a part of a line empty if its weights add up to less than one.
        flex_grow: 100.0 * item.weight,
        min_size: Size {
            width: length(min_width),
            height: auto(),
        },
        ..Style::default()
    }
}

/// The area of a node, from its parent's top left corner.
fn area_of(node: NodeId, tree: &FlowTree) -> TaffyResult<Rect> {
    let layout = tree.layout(node)?;
    Ok(Rect::at(
        vec2(layout.location.x, layout.location.y),
        vec2(layout.size.width, layout.size.height),
    ))
}
