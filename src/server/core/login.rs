//! How a connected guest becomes an admin. `protocol::login` shows the steps.

use super::Server;
use crate::arena::PlayerId;
use crate::protocol::{
    AdminRefusal, Credential, KeyConfirmation, KeyMessage, ServerEvent, Side, start_login,
};
use crate::server::ServerReport;
use crate::server::clients::connection::{ClientConnection, LoginStep};
use crate::server::clients::long_messages::LongMessage;
use crate::server::joining::guesses::Guesser;
use web_time::Instant;

impl Server {
    /// Has a client's offer wait for its turn. Without an admin password, there is nothing to say.
    pub(super) fn queue_login(&mut self, player: PlayerId, offer: KeyMessage, now: Instant) {
        if let Some(connection) = self.connections.get_mut(player)
            && self.config.passwords.admin.is_set()
            && !connection.is_admin
        {
            connection.login = LoginStep::Offered(offer, now);
        }
    }

    /// Answers the offer that has waited longest. One in each update is the budget.
    pub(super) fn answer_next_login(&mut self) {
        let waiting = self.connections.iter_mut().filter_map(|connection| {
            let LoginStep::Offered(offer, since) = connection.login else {
                return None;
            };
            Some((since, offer, connection))
        });
        let Some((_, offer, connection)) = waiting.min_by_key(|(since, ..)| *since) else {
            return;
        };

        let password = &self.config.passwords.admin;
        let seed = self.admission.exchanges.next_seed();
        let exchange = start_login(Side::Server, password, connection.binding, seed);
        let answer = exchange.message();
        let key = exchange.finish(&offer);
        connection.login = key.map_or(LoginStep::None, LoginStep::Answered);
        connection.send(&ServerEvent::LoginAnswer { offer, answer });
    }

    /// Makes a client an admin if its key is the server's.
    pub(super) fn finish_login(
        &mut self,
        player: PlayerId,
        confirmation: &KeyConfirmation,
        now: Instant,
    ) {
        let Some(connection) = self.connections.get_mut(player) else {
            return;
        };
        let LoginStep::Answered(key) = std::mem::take(&mut connection.login) else {
            return;
        };

        let guesser = admin_guesser(connection);
        if let Err(wait) = self.admission.guesses.check(guesser, now) {
            connection.send(&ServerEvent::Refused(wait.into()));
            return;
        }
        if !key.is_confirmed(Side::Client, confirmation) {
            self.admission.guesses.note_wrong(guesser, now);
            connection.send(&ServerEvent::Refused(AdminRefusal::WrongPassword));
            return;
        }
        connection.is_admin = true;
        connection.due[LongMessage::Access] = true;
        self.report_admin(player);
    }

    /// Call when the admin password has changed, so that the old one makes nobody else an admin.
    pub(super) fn cancel_logins(&mut self) {
        for connection in self.connections.iter_mut() {
            connection.login = LoginStep::None;
        }
    }

    pub(super) fn report_admin(&mut self, player: PlayerId) {
        if let Some(admin) = self.game.player(player) {
            let name = admin.profile.name.clone();
            log::info!("admin={:?}", name.as_str());
            self.reports.push(ServerReport::BecameAdmin(name));
        }
    }
}

fn admin_guesser(connection: &ClientConnection) -> Guesser {
    Guesser {
        ip: connection.address.ip(),
        credential: Credential::Admin,
    }
}
