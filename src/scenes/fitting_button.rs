//! The button of a screen that has many.

use super::resources::Presenter;
use crate::assets::Msg;
use crate::gui::Button;

/// A button that has small letters where room is short, so that more stand side by side.
pub fn fitting_button<M>(label: Msg, message: M, presenter: &Presenter) -> Button<M> {
    if presenter.ui.is_compact() {
        Button::small(presenter.translate(label), message)
    } else {
        presenter.button(label, message)
    }
}
