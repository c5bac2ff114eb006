//! What a screen says that its form shows: components in rows, each with a key.
//!
//! Rows are a plain value with no focus, scroll or position. A screen makes them from its state
//! whenever it handles an event or draws, and its [`Form`](super::Form) knows them again by their keys.
//!
//! They are added in reading order: a header, one or more panes, and a footer. Only the panes scroll.

use super::Component;
use super::theme::GAP;
use crate::input::Nav;
use std::fmt::Debug;
use std::ops::Range;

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

    /// Its share of its row's width, against the others' weights.
    pub weight: f32,
}

/// The part of a form that a row is in. They come in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum RowSection {
    Header,
    /// The pane with this index.
    Pane(usize),
    Footer,
}

/// What holds for all the components of one row.
pub(super) struct RowShape {
    pub section: RowSection,
    /// Whether it breaks into lines where its components do not fit side by side.
    pub can_break: bool,
    /// Whether Left and Right go from one of its ends to the other.
    pub goes_round: bool,
    /// In a wider form it is centred.
    pub max_width: f32,
}

/// How wide a pane is beside others.
pub(super) struct PaneWidth {
    pub min_width: f32,
    /// Its share of the width that is left over, against the others' weights.
    pub weight: f32,
}

/// The components of a form, which answer with the screen's own message type `M`.
pub struct Rows<M> {
    /// In reading order.
    pub(super) items: Vec<RowItem<M>>,
    /// One for each row.
    pub(super) shapes: Vec<RowShape>,
    /// From left to right. It is never empty.
    pub(super) panes: Vec<PaneWidth>,
    /// The space between neighbouring components.
    pub(super) gap: f32,
    /// The index of the item that has the focus when the form is new.
    pub(super) first_focus: usize,
    /// The messages for the steps that go to no component.
    pub(super) shortcuts: Vec<(Nav, M)>,
}

impl<M> Rows<M> {
    pub fn new() -> Rows<M> {
        Rows {
            items: Vec::new(),
            shapes: Vec::new(),
            panes: vec![PaneWidth {
                min_width: 0.0,
                weight: 1.0,
            }],
            gap: GAP,
            first_focus: 0,
            shortcuts: Vec::new(),
        }
    }

    /// Adds a component on a new row, in the last pane or else in the footer once that has begun. No
    /// other component may have its `key`.
    pub fn row(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        let section = match self.shapes.last() {
            Some(last) if last.section == RowSection::Footer => RowSection::Footer,
            Some(_) | None => RowSection::Pane(self.panes.len() - 1),
        };
        self.begin_row(section).beside(key, component)
    }

    /// Adds a component to the last row, whose components share its width equally.
    pub fn beside(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        let Some(row) = self.shapes.len().checked_sub(1) else {
            return self.row(key, component);
        };
        let key = RowKey::new(key);
        debug_assert!(
            self.items.iter().all(|item| item.key != key),
            "two components of one form have the key {}",
            key.0
        );
        self.items.push(RowItem {
            key,
            component: Box::new(component),
            row,
            weight: 1.0,
        });
        self
    }

    /// Adds a component on a new row that stays at the top of the form. It comes before all others.
    pub fn header(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        self.begin_row(RowSection::Header).beside(key, component)
    }

    /// Adds a component on a new row that stays at the bottom of the form, as all rows after it do.
    pub fn footer(&mut self, key: impl Debug, component: impl Component<M> + 'static) -> &mut Self {
        self.begin_row(RowSection::Footer).beside(key, component)
    }

    /// Begins a pane: a column of rows to the right of the last one. Panes share the spare width by
    /// their weights, and stand one above another where they cannot all have their `min_width`.
    pub fn pane(&mut self, min_width: f32, weight: f32) -> &mut Self {
        self.panes.push(PaneWidth { min_width, weight });
        self
    }

    /// Keeps the components of the last row side by side, however narrow that makes them.
    pub fn unbroken(&mut self) -> &mut Self {
        if let Some(last) = self.shapes.last_mut() {
            last.can_break = false;
        }
        self
    }

    /// Has Left and Right go round the last row, so that either arrow leads from No to Yes.
    pub fn going_round(&mut self) -> &mut Self {
        if let Some(last) = self.shapes.last_mut() {
            last.goes_round = true;
        }
        self
    }

    /// Centres the last row in a form that is wider than this.
    pub fn no_wider_than(&mut self, width: f32) -> &mut Self {
        if let Some(last) = self.shapes.last_mut() {
            last.max_width = width;
        }
        self
    }

    /// Leaves this much space between neighbouring components.
    pub fn with_gap(&mut self, gap: f32) -> &mut Self {
        self.gap = gap;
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

    /// The indices of the components in a section.
    pub(super) fn in_section(&self, section: RowSection) -> Range<usize> {
        let section_of = |item: &RowItem<M>| self.shapes[item.row].section;
        let start = self
            .items
            .partition_point(|item| section_of(item) < section);
        let end = self
            .items
            .partition_point(|item| section_of(item) <= section);
        start..end
    }

    fn begin_row(&mut self, section: RowSection) -> &mut Self {
        debug_assert!(
            self.shapes
                .last()
                .is_none_or(|last| last.section <= section),
            "rows are added from the header to the footer"
        );
        self.shapes.push(RowShape {
            section,
            can_break: true,
            goes_round: false,
            max_width: f32::MAX,
        });
        self
    }
}
