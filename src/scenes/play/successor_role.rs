//! What a host's window says of its successors.

use super::game_server::GameServer;
use crate::assets::Msg;
use crate::client::Session;
use crate::protocol::HandoverOutlook;
use crate::scenes::game_status::HandoverOffer;
use crate::scenes::resources::Resources;

#[derive(Default)]
pub struct SuccessorRole {
    has_told_of_size: bool,
}

impl SuccessorRole {
    pub fn tell_of_size(
        &mut self,
        server: &GameServer,
        session: &Session,
        resources: &mut Resources,
    ) {
        let is_too_large = session.handover_outlook == HandoverOutlook::ArenaTooLarge;
        if is_too_large && server.is_host() && !self.has_told_of_size {
            let presenter = &mut resources.presenter;
            presenter.toast(presenter.translate(Msg::TooLargeToMove));
        }
        self.has_told_of_size = is_too_large;
    }
}

/// `None` unless this machine hosts, and has a successor.
pub fn handover_offer(server: &GameServer, session: &Session) -> Option<HandoverOffer> {
    let GameServer::Local { thread, .. } = server else {
        return None;
    };
    let HandoverOutlook::Successor(name) = &session.handover_outlook else {
        return None;
    };
    Some(HandoverOffer {
        successor: name.clone(),
        switch: thread.handover_switch(),
    })
}
