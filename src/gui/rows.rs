//! What a screen says that its form shows: components in rows, each with a key.
//!
//! Rows are a plain value with no focus, scroll or position. A screen makes them from its state
//! whenever it handles an event or draws, and its [`Form`](super::Form) knows them again by their keys.

use super::theme::GAP;
use super::{Component, Height};
use crate::input::Nav;
use std::fmt::Debug;

/// What tells a component from the others in its form, or an entry from the others in its list.
///
/// It names what the component is for, and stays the same while its label and its place change.
#[derive(Clone, Debug, PartialEq)]
pub struct RowKey(String);

impl RowKey {
    /// The key for a word, an id, a variant or a tuple of those. Values that print alike are one key.
    pub fn new(key: impl Debug) -> RowKey {
        RowKey(format!("{key:?}"))
    }
}

/// A component, and where it stands among the others.
pub(super) struct RowItem<M> {
    pub key: RowKey,
    pub component: Box<dyn Component<M>>,
    /// The number of its row, from zero at the top.
    pub row: usize,
    /// Whether its row stays at the bottom of the form's area.
    pub is_footer: bool,
    /// Its share of its row's width, against the others' weights.
    pub weight: f32,
}

/// The components of a form, which answer with the screen's own message type `M`.
pub struct Rows<M> {
    /// In reading order.
    pub(super) items: Vec<RowItem<M>>,
    /// The index of the item that has the focus when the form is new.
    pub(super) first_focus: usize,
    /// The messages for the steps that go to no component.
    pub(super) shortcuts: Vec<(Nav, M)>,
}

impl<M> Rows<M> {
    pub fn new() -> Rows<M> {
        Rows {
            items: Vec::new(),
            first_focus: 0,
            shortcuts: Vec::new(),
        }
    }

    /// Adds a component on a new row. No other component may have its `key`.
    pub fn row(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        let row = self.items.last().map_or(0, |last| last.row + 1);
        self.add(RowKey::new(key), Box::new(component), row)
    }

    /// Adds a component to the last row, whose components share its width equally.
    pub fn beside(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        let row = self.items.last().map_or(0, |last| last.row);
        self.add(RowKey::new(key), Box::new(component), row)
    }

    /// Adds a component on a new, last row, which stays at the bottom of the form's area.
    pub fn footer(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        self.row(key, component);
        if let Some(last) = self.items.last_mut() {
            last.is_footer = true;
        }
        self
    }

    /// Adds components with their keys on new rows, of which each holds up to `columns`.
    pub fn in_columns(
        &mut self,
        columns: usize,
        components: impl IntoIterator<Item = (impl Debug, impl Component<M> + 'static)>,
    ) -> &mut Self {
        for (index, (key, component)) in components.into_iter().enumerate() {
            if index.is_multiple_of(columns) {
                self.row(key, component);
            } else {
                self.beside(key, component);
            }
        }
        self
    }

    /// Makes the component that was added last this many times as wide as the others in its row.
    pub fn weighted(&mut self, weight: f32) -> &mut Self {
        if let Some(last) = self.items.last_mut() {
            last.weight = weight;
        }
        self
    }

    /// Has a new form's focus start on the component that was added last, and not on the first.
    pub fn focused(&mut self) -> &mut Self {
        self.first_focus = self.items.len().saturating_sub(1);
        self
    }

    /// Answers Cancel with `message`, whichever component has the focus.
    pub fn on_cancel(&mut self, message: M) -> &mut Self {
        self.shortcuts.push((Nav::Cancel, message));
        self
    }

    /// Answers the page keys, the shoulder buttons and a swipe, whichever component has the focus.
    pub fn on_page_turn(&mut self, back: M, forward: M) -> &mut Self {
        self.shortcuts.push((Nav::PageBack, back));
        self.shortcuts.push((Nav::PageForward, forward));
        self
    }

    /// The height that the rows need. A row of [`Height::Rest`] needs none.
    pub fn height(&self) -> f32 {
        let with_trailing_gap: f32 = self.by_row().map(|row| row_height(row, 0.0) + GAP).sum();
        with_trailing_gap - GAP
    }

    /// The items of each row, from the top down.
    pub(super) fn by_row(&self) -> impl Iterator<Item = &[RowItem<M>]> {
        self.items.chunk_by(|left, right| left.row == right.row)
    }

    fn add(&mut self, key: RowKey, component: Box<dyn Component<M>>, row: usize) -> &mut Self {
        debug_assert!(
            self.items.iter().all(|item| item.key != key),
            "two components of one form have the key {}",
            key.0
        );
        self.items.push(RowItem {
            key,
            component,
            row,
            is_footer: false,
            weight: 1.0,
        });
        self
    }
}

/// The height of a row's tallest component, in a form that has `spare_height` for [`Height::Rest`].
pub(super) fn row_height<M>(row: &[RowItem<M>], spare_height: f32) -> f32 {
    row.iter()
        .map(|item| match item.component.height() {
            Height::Fixed(height) => height,
            Height::Rest => spare_height,
        })
        .fold(0.0, f32::max)
}
