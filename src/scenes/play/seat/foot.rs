//! What a leaf puts at the foot of a screen that has the HUD: a card, or a row of hints.

use crate::gui::{Form, Rows, Ui};
use crate::scenes::resources::Presenter;
use crate::view::Hint;
use crate::view::hud::HudRoom;
use glam::{Vec2, vec2};

/// Draws a panel that is at most this wide, and as tall as its rows.
pub fn draw_foot_card<M>(
    form: &mut Form,
    rows: &Rows<M>,
    max_width: f32,
    room: &mut HudRoom,
    ui: &mut Ui,
) {
    let margins = 2.0 * ui.panel_margin();
    let width = max_width.min(room.foot_width());
    let height = rows.height(width - margins, ui) + margins;
    let inside = ui.panel(room.take_foot(vec2(width, height)));
    form.draw(rows, inside, ui);
}

/// Draws nothing if the device has no key to name.
pub fn draw_foot_hints(hints: &[Hint], room: &mut HudRoom, presenter: &mut Presenter) {
    let ui = &mut presenter.ui;
    let hint_bar = presenter
        .key_names
        .hint_bar(ui.device, presenter.translations);
    let size = hint_bar.size(hints, room.foot_width(), ui);
    if size != Vec2::ZERO {
        presenter.draw_hints_in(hints, room.take_foot(size));
    }
}
