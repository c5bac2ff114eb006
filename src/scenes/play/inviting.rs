//! Keeps a game's invitation up to date with what its host offers.

use crate::client::Session;
use crate::game::Role;
use crate::site::Downloads;
use crate::view::Invitation;
use std::net::SocketAddr;

/// About as long as it takes to get a phone out, and scan.
const SECONDS_ALONE_BEFORE_ADVICE: f32 = 20.0;

/// What a machine's screens tell those who have not joined.
#[derive(Default)]
pub struct Inviting {
    invitation: Option<Invitation>,
    seconds_alone: f32,
}

impl Inviting {
    /// `None` unless the host has a site.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// Call in each frame. `downloads` are those that this machine offers.
    pub fn update(&mut self, session: &Session, downloads: Option<&Downloads>, seconds: f32) {
        let Some(site) = session.access.site else {
            self.invitation = None;
            return;
        };
        let address = likeliest_address(site.address, session.server_address());
        if self.invitation().is_none_or(|old| old.address() != address) {
            self.invitation = Invitation::to(address);
        }

        let roster = &session.roster;
        let is_elsewhere = |id| id != session.me && !roster.seat_mates.contains(&id);
        let others = roster.people().filter(|person| is_elsewhere(person.id));
        // To a TV the host's own player is one of the others, and has not had to find the game.
        if others.count() > usize::from(session.own_state().role == Role::Tv) {
            self.seconds_alone = 0.0;
        } else {
            self.seconds_alone += seconds;
        }

        if let Some(invitation) = &mut self.invitation {
            invitation.has_page = site.has_page;
            invitation.downloads = downloads.cloned();
            invitation.shows_advice = self.seconds_alone >= SECONDS_ALONE_BEFORE_ADVICE;
        }
    }
}

/// A host may be on several networks, and a guest is on the room's.
fn likeliest_address(told: SocketAddr, server: SocketAddr) -> SocketAddr {
    if server.is_ipv4() && !server.ip().is_loopback() {
        return SocketAddr::new(server.ip(), told.port());
    }
    told
}
