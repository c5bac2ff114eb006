//! What a host's window says, without being asked, of whether its game could move.

use super::game_server::GameServer;
use crate::assets::{Msg, Translations};
use crate::scenes::resources::Presenter;
use crate::server::HandoverOutlook;

/// The quiet line under a list of players. `None` unless this machine hosts a game for others.
pub fn outlook_line(
    server: &GameServer,
    has_guests: bool,
    translations: &Translations,
) -> Option<String> {
    let outlook = server.handover()?.outlook();
    if *outlook == HandoverOutlook::NoSuccessor && !has_guests {
        return Some(translations.get(Msg::OutlookNoGuests));
    }
    Some(outlook.describe(translations))
}

/// Shows the host a toast each time that its arena has become too large to move.
#[derive(Default)]
pub struct SizeWarning {
    was_too_large: bool,
}

impl SizeWarning {
    pub fn update(&mut self, server: &GameServer, presenter: &mut Presenter) {
        let is_too_large = server
            .handover()
            .is_some_and(|handover| *handover.outlook() == HandoverOutlook::ArenaTooLarge);
        if is_too_large && !self.was_too_large {
            presenter.toast(presenter.translate(Msg::TooLargeToMove));
        }
        self.was_too_large = is_too_large;
    }
}
