//! Small parts that several screens share, such as a row of stars and a row of labelled numbers.

use super::resources::Presenter;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::game::MAX_STARS;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Rows, Ui};
use crate::text::Align;
use glam::vec2;
use std::fmt::Debug;

/// A number with its label, such as a score.
pub struct Statistic {
    label: Msg,
    value: String,
}

impl Statistic {
    pub fn new(label: Msg, value: impl ToString) -> Statistic {
        Statistic {
            label,
            value: value.to_string(),
        }
    }
}

/// Draws numbers side by side, each under its label.
pub fn draw_statistics(statistics: &[Statistic], area: Rect, presenter: &mut Presenter) {
    let columns = area.columns(statistics.len(), GAP);
    for (statistic, mut column) in statistics.iter().zip(columns) {
        let label = presenter.text(statistic.label, theme::NOTE).centred();
        let ui = &mut presenter.ui;
        ui.text(&label, column.cut_top(LINE_HEIGHT));
        ui.number(&statistic.value, theme::LEAD, column, Align::Centre);
    }
}

/// Draws the stars in the middle of `area`, as large as it is tall.
///
/// `lit` is how many are earned. A fraction shows the last one as it pops up.
pub fn draw_stars(lit: f32, area: Rect, ui: &mut Ui) {
    let radius = area.height() / 2.0;
    for index in 0..MAX_STARS {
        let from_middle = f32::from(index) - f32::from(MAX_STARS / 2);
        let centre = area.centre() + vec2(from_middle * area.height() * 1.1, 0.0);
        ui.list.star(centre, radius, theme::LINE);

        let growth = (lit - index as f32).min(1.0);
        if growth > 0.0 {
            // It overshoots its size a little on the way.
            let lit_radius = radius * growth * (2.6 - 1.6 * growth);
            ui.list.star(centre, lit_radius, theme::ACCENT);
        }
    }
}

/// One row of buttons with these labels and messages. Each has its message as its key.
pub fn button_row<M: Clone + Debug + 'static>(
    buttons: Vec<(Msg, M)>,
    presenter: &Presenter,
) -> Rows<M> {
    let mut rows = Rows::new();
    for (label, message) in buttons {
        rows.beside(&message, presenter.button(label, message.clone()))
            .weighted(button_weight(label));
    }
    rows
}

/// How wide a button with this label is against the others, in a row that is short of room.
fn button_weight(label: Msg) -> f32 {
    match label {
        Msg::Menu | Msg::Chat | Msg::RulesShort | Msg::Watch => 0.72,
        Msg::ChangeRules | Msg::SeeReplay => 1.15,
        _ => 1.0,
    }
}
