//! What a host's window says of its successors.

use super::game_server::GameServer;
use crate::assets::Msg;

use crate::scenes::game_status::HandoverOffer;
use crate::scenes::resources::Resources;
use crate::server::HandoverOutlook;

#[derive(Default)]
pub struct SuccessorRole {
    has_told_of_size: bool,
}

impl SuccessorRole {
    pub fn tell_of_size(&mut self, server: &GameServer, resources: &mut Resources) {
        let is_too_large = outlook(server) == Some(HandoverOutlook::ArenaTooLarge);
        if is_too_large && server.is_host() && !self.has_told_of_size {
            let presenter = &mut resources.presenter;
            presenter.toast(presenter.translate(Msg::TooLargeToMove));
        }
        self.has_told_of_size = is_too_large;
    }
}

/// `None` unless this machine hosts, and has a successor.
pub fn handover_offer(server: &GameServer) -> Option<HandoverOffer> {
    let GameServer::Local { thread, .. } = server else {
        return None;
    };
    let HandoverOutlook::Candidates(candidates) = outlook(server)? else {
        return None;
    };
    Some(HandoverOffer {
        successor: candidates.into_iter().find(|one| one.is_ready)?.name,
        control: thread.handover().clone(),
    })
}

fn outlook(server: &GameServer) -> Option<HandoverOutlook> {
    match server {
        GameServer::Local { thread, .. } if server.is_host() => {
            thread.ask(|server, _| server.handover_outlook())
        }
        GameServer::Local { .. } | GameServer::Remote(_) => None,
    }
}
