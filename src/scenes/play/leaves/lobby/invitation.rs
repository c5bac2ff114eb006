//! The lobby's QR code: a pane of its own in a large window, and otherwise a card on the board.

use super::action::LobbyAction;
use crate::gui::{Form, Rows, Space, Ui};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::resources::Presenter;
use crate::view::{Invitation, ViewingDistance};

pub const PANE_WIDTH: f32 = 290.0;
const MIN_SCREEN_WIDTH_FOR_PANE: f32 = 1180.0;
/// On a lower screen a guest's card would take the place of the list of people.
const MIN_SCREEN_HEIGHT_FOR_GUEST: f32 = 700.0;

pub fn has_pane(game: &ConnectedGame, ui: &Ui) -> bool {
    let is_large = ui.screen.width() >= MIN_SCREEN_WIDTH_FOR_PANE && !ui.is_low();
    game.inviting.invitation().is_some() && is_large && !ui.screen.is_upright()
}

pub fn add_pane(rows: &mut Rows<LobbyAction>, game: &ConnectedGame, ui: &Ui) {
    if has_pane(game, ui) {
        rows.pane(PANE_WIDTH, 0.0)
            .row("invitation pane", Space::at_least(PANE_WIDTH));
    }
}

pub fn add_card(rows: &mut Rows<LobbyAction>, game: &ConnectedGame, ui: &Ui) {
    let has_room = game.server.is_host() || ui.screen.height() >= MIN_SCREEN_HEIGHT_FOR_GUEST;
    if game.inviting.invitation().is_some() && has_room && !has_pane(game, ui) {
        rows.row(
            "invitation card",
            Space::fixed(Invitation::CARD_HEIGHT_POINTS),
        );
    }
}

/// Fills whichever of the two is there, once `form` has been drawn.
pub fn draw(form: &Form, game: &ConnectedGame, presenter: &mut Presenter) {
    let Some(invitation) = game.inviting.invitation() else {
        return;
    };
    let translations = &presenter.translations;
    form.draw_in("invitation pane", &mut presenter.ui, |area, ui| {
        invitation.draw_column(ViewingDistance::Near, area, translations, ui);
    });
    form.draw_in("invitation card", &mut presenter.ui, |area, ui| {
        invitation.draw_card(area, translations, ui);
    });
}
