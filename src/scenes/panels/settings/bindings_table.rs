//! The table of bindings, and the chooser that says which it lists.

use crate::assets::Msg;
use crate::gui::{Cell, Chooser, Column, RowKey, Table, TableRow, theme};
use crate::input::{Control, KeyLayout, KeyboardHalf};
use crate::scenes::panels::rebind::control_name;
use crate::scenes::resources::Presenter;
use crate::text::Align;

/// What the table lists. A narrow screen has room for one device. Any other shows all three.
#[derive(Clone, Copy, PartialEq)]
pub enum BindingList {
    Keys,
    Mouse,
    /// The buttons of the gamepad that was used last.
    Gamepad,
    /// The keys of one half of a shared keyboard.
    Half(KeyboardHalf),
}

impl BindingList {
    pub fn half(self) -> Option<KeyboardHalf> {
        match self {
            BindingList::Half(half) => Some(half),
            BindingList::Keys | BindingList::Mouse | BindingList::Gamepad => None,
        }
    }

    /// The lists that are shown side by side when this one is chosen.
    fn columns(self, presenter: &Presenter) -> Vec<BindingList> {
        if presenter.ui.is_narrow() {
            return vec![self];
        }
        let keys = self.half().map_or(BindingList::Keys, BindingList::Half);
        vec![keys, BindingList::Mouse, BindingList::Gamepad]
    }

    fn device_name(self) -> Msg {
        match self {
            BindingList::Keys | BindingList::Half(_) => Msg::Keyboard,
            BindingList::Mouse => Msg::CapMouse,
            BindingList::Gamepad => Msg::Gamepad,
        }
    }

    fn can_hold(self, control: Control, layout: &KeyLayout) -> bool {
        match self {
            BindingList::Keys | BindingList::Gamepad => true,
            BindingList::Mouse => control.takes_mouse_button(),
            BindingList::Half(half) => layout.halves[half].contains_key(&control),
        }
    }

    /// The key or button that `control` has in this list.
    fn label_of(
        self,
        control: Control,
        layout: &KeyLayout,
        presenter: &Presenter,
    ) -> Option<String> {
        let hint_bar = presenter.hint_bar();
        Some(match self {
            BindingList::Keys => hint_bar.key_label(*layout.whole.keys.get(&control)?),
            BindingList::Mouse => hint_bar.mouse_button_label(*layout.whole.mouse.get(&control)?),
            BindingList::Gamepad => hint_bar.bindings.pad.get(&control)?.label().to_owned(),
            BindingList::Half(half) => hint_bar.key_label(*layout.halves[half].get(&control)?),
        })
    }
}

/// A row for each control, which answers with its `message`.
pub fn bindings_table<M>(
    layout: &KeyLayout,
    chosen: BindingList,
    message: fn(Control) -> M,
    presenter: &Presenter,
) -> Table<M> {
    let lists = chosen.columns(presenter);
    let mut columns = vec![Column::new(
        presenter.translate(Msg::Action),
        1.6,
        Align::Left,
    )];
    for list in &lists {
        columns.push(Column::new(
            presenter.translate(list.device_name()),
            1.0,
            Align::Left,
        ));
    }

    let mut rows = Vec::new();
    for &control in layout.whole.keys.keys() {
        if !lists[0].can_hold(control, layout) {
            continue;
        }
        let mut cells = vec![Cell::Text(control_name(control, presenter.translations))];
        for list in &lists {
            let label = list.label_of(control, layout, presenter);
            cells.push(Cell::Text(label.unwrap_or_default()));
        }
        rows.push(TableRow {
            key: RowKey::new(control),
            cells,
            color: theme::TEXT,
            message: Some(message(control)),
        });
    }
    Table::new(columns, rows, String::new())
}

pub fn list_chooser<M: 'static>(
    chosen: BindingList,
    message: fn(BindingList) -> M,
    presenter: &Presenter,
) -> Chooser<BindingList, M> {
    let (label, mut options) = if presenter.ui.is_narrow() {
        let devices = [BindingList::Keys, BindingList::Mouse, BindingList::Gamepad];
        (
            Msg::ShowBindings,
            Vec::from(devices.map(|list| (list.device_name(), list))),
        )
    } else {
        (Msg::Keys, vec![(Msg::KeysOfOne, BindingList::Keys)])
    };
    options.push((Msg::KeysOfLeft, BindingList::Half(KeyboardHalf::Left)));
    options.push((Msg::KeysOfRight, BindingList::Half(KeyboardHalf::Right)));

    let options = options
        .into_iter()
        .map(|(name, list)| (presenter.translate(name), list));
    Chooser::new(presenter.translate(label), options, &chosen, message)
}
