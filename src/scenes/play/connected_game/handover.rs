//! What a window makes of its game's moving. The move itself is its `Peer`'s work.

use super::ConnectedGame;
use crate::assets::Msg;
use crate::net::Address;
use crate::peer::{PeerNews, PeerSeat, Willingness};
use crate::protocol::HostName;
use crate::scenes::plan::Joining;
use crate::scenes::play::game_server::GameServer;
use crate::scenes::resources::Resources;
use crate::server::{OwnGame, ServerThread};

impl ConnectedGame {
    pub(super) fn update_peer(&mut self, resources: &Resources) {
        let is_willing =
            resources.allows_handover && resources.preferences.settings().take_over_games;
        let willingness = if is_willing {
            Willingness::Willing(resources.saved.store(), resources.platform.web_page())
        } else {
            Willingness::Unwilling
        };
        for news in self.seats.machine.update(willingness) {
            match news {
                PeerNews::TookOver(thread, game) => self.become_host(*thread, &game),
                PeerNews::Moved => self.arrive_at_new_host(resources),
            }
        }
    }

    fn become_host(&mut self, thread: ServerThread, game: &OwnGame) {
        let mut hosting = self.server.present_rules(self.stage(), self.session());
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.password = game.password.as_str().into();
            lan.role = self.session().own_state().role;
        }
        self.server = GameServer::Local {
            hosting: Box::new(hosting),
            thread,
        };
        self.server.set_host_in_menu(self.screen.is_menu());
        if game.is_shared {
            self.sharing.start();
        }
    }

    fn arrive_at_new_host(&mut self, resources: &Resources) {
        let translations = &resources.presenter.translations;
        let line = if self.seats.machine.peer.is_host() {
            translations.get(Msg::YouAreHost)
        } else {
            self.sharing.stop(&mut self.server);
            self.note_where_to_rejoin();
            match self.session().host_name() {
                Some(HostName::Player(name)) => {
                    translations.with(Msg::NewHost, [("name", name.to_string().into())])
                }
                Some(HostName::BigScreen) | None => translations.get(Msg::BigScreenIsHost),
            }
        };
        for seat in self.seats.iter_mut() {
            seat.show_announcement(line.clone(), &resources.presenter.ui);
        }
    }

    fn note_where_to_rejoin(&mut self) {
        let request = self.seats.machine.peer.first().client().seat_mate_request();
        let password = request
            .map(|request| request.passwords.game)
            .unwrap_or_default();
        self.server = GameServer::Remote(Joining {
            address: Address::from(self.session().server_address()).to_string(),
            password: password.as_str().into(),
            admin_password: String::new(),
            role: self.session().own_state().role,
        });
    }
}
