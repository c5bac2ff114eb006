//! Rows in one column, as `taffy`'s flexbox lays them out.
//!
//! The column holds a box for each row. The components of a row share its width by their weights, and
//! break into even lines where one would be narrower than it can be. A row in which a component
//! asks for [`Height::AtLeast`] takes a share of the height that the others leave.

use crate::draw::Rect;
use crate::gui::rows::{RowItem, RowShape};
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
    pub fn new<M>(
        rows: &Rows<M>,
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

    fn lay_out<M>(&mut self, rows: &Rows<M>, size: Vec2, ui: &mut Ui) -> TaffyResult<()> {
        let mut tree = FlowTree::new();
        tree.disable_rounding();
        let column = tree.new_leaf(column_style(size, rows.gap))?;

        let mut index = self.items.start;
        for row in rows.items[self.items.clone()].chunk_by(|left, right| left.row == right.row) {
            let shape = &rows.shapes[row[0].row];
            let width = size.x.min(shape.max_width);
            let grows = row
                .iter()
                .any(|item| item.component.height(width, ui).grows());
            let row_node = tree.new_leaf(row_style(shape, width, grows, rows.gap))?;
            tree.add_child(column, row_node)?;

            for item in row {
                let leaf = tree.new_leaf_with_context(item_style(item, shape, width, ui), index)?;
                tree.add_child(row_node, leaf)?;
                index += 1;
            }
        }

        compute(&mut tree, column, size.x, &mut |index, width| {
            rows.items[index].component.height(width, ui)
        })?;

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

/// `height_of` gives a component's height, by its index and its width. It is `dyn` because all of
/// `taffy` is compiled anew for each type of closure, which would be each screen.
fn compute(
    tree: &mut FlowTree,
    column: NodeId,
    width: f32,
    height_of: &mut dyn FnMut(usize, f32) -> Height,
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
            let (Height::Fixed(height) | Height::AtLeast(height)) = height_of(index, width);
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

fn item_style<M>(item: &RowItem<M>, shape: &RowShape, row_width: f32, ui: &mut Ui) -> Style {
    let min_width = if shape.can_break {
        item.component.min_width(ui).min(row_width)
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
