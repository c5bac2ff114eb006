//! A list of named values of which one is selected: what is behind tabs and choosers.

use crate::input::Nav;
use crate::text::{Style, Text};

/// A value, and the name that the player sees for it.
struct NamedOption<T> {
    name: Text,
    value: T,
}

/// Named values in a ring: after the last comes the first.
pub(super) struct OptionList<T> {
    options: Vec<NamedOption<T>>,
    /// The index of the selected option.
    pub selected: usize,
}

impl<T> OptionList<T> {
    /// A list whose names are centred and in `style`. It has `current` selected, or the first option
    /// if that is not among them.
    pub fn new(
        options: impl IntoIterator<Item = (String, T)>,
        current: &T,
        style: Style,
    ) -> OptionList<T>
    where
        T: PartialEq,
    {
        let options = options.into_iter().map(|(name, value)| NamedOption {
            name: Text::new(name, style).centred(),
            value,
        });
        let options: Vec<_> = options.collect();
        let selected = options.iter().position(|option| option.value == *current);
        OptionList {
            options,
            selected: selected.unwrap_or(0),
        }
    }

    /// Lets a long name be cut short.
    pub fn elide_names(&mut self) {
        for option in &mut self.options {
            option.name = option.name.clone().elided();
        }
    }

    pub fn len(&self) -> usize {
        self.options.len()
    }

    pub fn is_empty(&self) -> bool {
        self.options.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.options.iter().map(|option| &option.name)
    }

    /// The selected option's name, unless the list is empty.
    pub fn selected_name(&self) -> Option<&Text> {
        Some(&self.options.get(self.selected)?.name)
    }

    /// The value of the option with this index.
    pub fn value(&self, index: usize) -> &T {
        &self.options[index].value
    }

    /// The index of the option beside the selected one. The list must not be empty.
    pub fn neighbour(&self, step: OptionStep) -> usize {
        match step {
            OptionStep::Previous => (self.selected + self.len() - 1) % self.len(),
            OptionStep::Next => (self.selected + 1) % self.len(),
        }
    }
}

/// A direction through an [`OptionList`].
#[derive(Clone, Copy)]
pub(super) enum OptionStep {
    Previous,
    Next,
}

impl OptionStep {
    /// The step that the sideways arrows and the page keys make.
    pub fn from_nav(nav: Nav) -> Option<OptionStep> {
        match nav {
            Nav::Left | Nav::PageBack => Some(OptionStep::Previous),
            Nav::Right | Nav::PageForward => Some(OptionStep::Next),
            Nav::Up | Nav::Down | Nav::Confirm | Nav::Cancel | Nav::Next | Nav::Previous => None,
        }
    }
}
