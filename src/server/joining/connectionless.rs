//! Answers those who are not connected: discovery, and each step of the handshake.
//!
//! `protocol::handshake` shows the steps. Whether someone may join is decided in `join_check`.

use super::admission::Admission;
use super::guesses::Guesser;
use super::join_check::{AdmittedPlayer, JoinCheck};
use super::offer_queue::ReceivedOffer;
use super::queries;
use crate::game::Match;
use crate::protocol::{
    Applicant, Challenge, ConnectionlessPacket, Credential, ExchangeId, ExchangeRefusal,
    HandshakeReply, HandshakeRequest, KeyMessage, KeyOffer, Nonce, Password, Refusal,
    SealedMessage, ServerInfo, SharedKey, Tag, VERSION, VersionedPacket,
};
use crate::server::clients::connections::Connections;
use crate::server::{HostKind, ServerConfig};
use std::net::SocketAddr;
use std::time::Instant;

/// What it takes to answer one packet.
pub struct ConnectionlessHandler<'a> {
    pub config: &'a ServerConfig,
    pub game: &'a Match,
    pub connections: &'a Connections,
    pub admission: &'a mut Admission,
    /// Where the packet claims to come from.
    pub from: SocketAddr,
    pub now: Instant,
}

/// What the server is to do about a packet.
pub struct ConnectionlessOutcome {
    pub reply: ConnectionlessPacket,
    /// The connection to make, if the reply is a welcome.
    pub admitted: Option<AdmittedClient>,
}

/// A client that has passed every check.
pub struct AdmittedClient {
    pub player: AdmittedPlayer,
    pub key: SharedKey,
}

impl From<ConnectionlessPacket> for ConnectionlessOutcome {
    fn from(reply: ConnectionlessPacket) -> ConnectionlessOutcome {
        ConnectionlessOutcome {
            reply,
            admitted: None,
        }
    }
}

impl ConnectionlessHandler<'_> {
    /// `None` for a packet that gets no answer.
    pub fn handle(&mut self, received: VersionedPacket) -> Option<ConnectionlessOutcome> {
        let reply = match received.packet? {
            ConnectionlessPacket::Discover(nonce) => self.answer_discovery(nonce)?,
            ConnectionlessPacket::Hello(nonce) => self.answer_hello(nonce, received.version),
            ConnectionlessPacket::Offer(offer) => {
                if !self
                    .admission
                    .is_valid_cookie(self.from, offer.challenge.cookie, self.now)
                {
                    return None;
                }
                self.answer_offer(offer)
            }
            ConnectionlessPacket::Request(request) => return self.answer_request(&request),
            // Only servers send these, or the server deals with them itself.
            ConnectionlessPacket::OtherVersion
            | ConnectionlessPacket::Info(..)
            | ConnectionlessPacket::Challenge(_)
            | ConnectionlessPacket::Answer(..)
            | ConnectionlessPacket::Refused(..)
            | ConnectionlessPacket::Reply(_)
            | ConnectionlessPacket::Probe(_)
            | ConnectionlessPacket::ProbeReply(_)
            | ConnectionlessPacket::Replication(..)
            | ConnectionlessPacket::AddressChallenge(_)
            | ConnectionlessPacket::NoConnection { .. } => return None,
        };
        Some(reply.into())
    }

    /// The offer's cookie must have been checked.
    pub fn answer_offer(&mut self, offer: KeyOffer) -> ConnectionlessPacket {
        match self.exchange_keys(offer) {
            Ok(answer) => ConnectionlessPacket::Answer(offer.id(), answer),
            Err(refusal) => ConnectionlessPacket::Refused(offer.id(), refusal),
        }
    }

    /// A solo game is not listed.
    fn answer_discovery(&self, nonce: Nonce) -> Option<ConnectionlessPacket> {
        match self.config.host_kind {
            HostKind::Solo(_) => None,
            HostKind::Hosted(_) | HostKind::Dedicated => {
                Some(ConnectionlessPacket::Info(nonce, self.info()))
            }
        }
    }

    fn answer_hello(&self, nonce: Nonce, version: u16) -> ConnectionlessPacket {
        if version != VERSION {
            return ConnectionlessPacket::OtherVersion;
        }
        let cookie = self.admission.cookie(self.from, self.now);
        ConnectionlessPacket::Challenge(self.challenge(nonce, cookie))
    }

    fn exchange_keys(&mut self, offer: KeyOffer) -> Result<KeyMessage, ExchangeRefusal> {
        let from = self.from;
        if let Some(repeated) = self.admission.exchanges.get_mut(from, offer.id()) {
            return Ok(repeated.answer);
        }

        if offer.challenge != self.challenge(offer.challenge.nonce, offer.challenge.cookie) {
            return Err(ExchangeRefusal::Outdated);
        }

        let guesser = Guesser {
            ip: from.ip(),
            credential: offer.credential,
        };
        self.admission.guesses.check(guesser, self.now)?;
        let password = self.password_of(offer.credential);
        let password = password.ok_or(ExchangeRefusal::WrongPassword)?;

        let received = ReceivedOffer { from, offer };
        self.admission
            .exchanges
            .start(received, &password, self.now)
    }

    fn password_of(&self, credential: Credential) -> Option<Password> {
        if let Credential::Ticket(id) = credential {
            return Some(self.admission.appointments.ticket(id)?.password());
        }
        self.config.passwords.of(credential)
    }

    fn answer_request(&mut self, sealed: &SealedMessage) -> Option<ConnectionlessOutcome> {
        let id = sealed.exchange;
        let exchange = self.admission.exchanges.get_mut(self.from, id)?;
        if let Err(refusal) = exchange.check_password(sealed, &mut self.admission.guesses, self.now)
        {
            return Some(ConnectionlessPacket::Refused(id, refusal).into());
        }

        match exchange.channel.open(sealed)? {
            HandshakeRequest::Join(applicant) => self.answer_join(id, applicant),
            HandshakeRequest::Status { first_entry } => {
                let may_see_names = self.config.passwords.admit(exchange.guesser.credential);
                let first_entry = may_see_names.then_some(first_entry);
                let status = queries::server_status(self.info(), first_entry, self.game);
                Some(self.seal(id, &HandshakeReply::Status(status))?.into())
            }
        }
    }

    fn answer_join(
        &mut self,
        id: ExchangeId,
        applicant: Applicant,
    ) -> Option<ConnectionlessOutcome> {
        let exchange = self.admission.exchanges.get_mut(self.from, id)?;
        // A client asks again when its welcome is lost.
        if let Some(player) = exchange.player {
            return Some(self.seal(id, &HandshakeReply::Welcome(player))?.into());
        }

        let credential = exchange.guesser.credential;
        let asked_at = exchange.started_at;
        if !self.config.passwords.admit(credential) {
            return self.refuse(id, Refusal::PasswordNeeded);
        }
        let token = match self
            .admission
            .exchanges
            .check_token(self.from, id, &applicant.proof)
        {
            Ok(token) => token?,
            Err(refusal) => return self.refuse(id, refusal),
        };

        let check = JoinCheck {
            applicant,
            token,
            credential,
            asked_at,
            ip: self.from.ip(),
            config: self.config,
            game: self.game,
            connections: self.connections,
            now: self.now,
        };
        let player = match check.admit(self.admission) {
            Ok(player) => player,
            Err(refusal) => return self.refuse(id, refusal),
        };

        let exchange = self.admission.exchanges.get_mut(self.from, id)?;
        exchange.player = Some(player.newcomer.id);
        let key = *exchange.channel.key();
        Some(ConnectionlessOutcome {
            reply: self.seal(id, &HandshakeReply::Welcome(player.newcomer.id))?,
            admitted: Some(AdmittedClient { player, key }),
        })
    }

    fn refuse(&mut self, id: ExchangeId, refusal: Refusal) -> Option<ConnectionlessOutcome> {
        Some(self.seal(id, &HandshakeReply::Refused(refusal))?.into())
    }

    /// `None` if there is no such exchange.
    fn seal(&mut self, id: ExchangeId, reply: &HandshakeReply) -> Option<ConnectionlessPacket> {
        let exchange = self.admission.exchanges.get_mut(self.from, id)?;
        Some(ConnectionlessPacket::Reply(exchange.channel.seal(reply)))
    }

    fn challenge(&self, nonce: Nonce, cookie: Tag) -> Challenge {
        Challenge {
            nonce,
            cookie,
            game: self.admission.game_id(),
            has_password: self.config.passwords.game.is_set(),
            has_admin_password: self.config.passwords.admin.is_set(),
        }
    }

    fn info(&self) -> ServerInfo {
        queries::server_info(self.admission.server_id(), self.config, self.game)
    }
}
