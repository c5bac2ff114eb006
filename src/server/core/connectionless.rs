//! Answers those who are not connected: discovery, and each step of the handshake.
//!
//! `protocol::handshake` shows the steps. Whether someone may join is decided in `join_check`.

use super::{Server, Tenure};
use crate::assets::StageName;
use crate::net::Datagram;
use crate::protocol::{
    Applicant, Challenge, ConnectionlessPacket, Credential, ExchangeId, ExchangeRefusal,
    HandshakeReply, HandshakeRequest, KeyMessage, Nonce, Password, Refusal, SealedMessage,
    ServerInfo, Tag, VERSION, VersionedPacket,
};
use crate::server::HostKind;
use crate::server::joining::guesses::Guesser;
use crate::server::joining::join_check::JoinCheck;
use crate::server::joining::offer_queue::ReceivedOffer;
use crate::server::joining::queries;
use std::net::SocketAddr;
use web_time::Instant;

impl Server {
    /// Answers someone who is not connected. `None` for a packet that gets no answer.
    pub(super) fn receive_connectionless(
        &mut self,
        received: VersionedPacket,
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        match received.packet? {
            ConnectionlessPacket::Replication(epoch, sealed) => {
                self.successors.receive_report(epoch, &sealed, now);
                None
            }
            ConnectionlessPacket::ProbeReply(reply) => {
                self.receive_probe_reply(&reply, now);
                None
            }
            // A server that is handing its game over hears only its successors.
            _ if self.tenure != Tenure::Hosting => None,

            ConnectionlessPacket::Discover(nonce) => self.answer_discovery(nonce, received.version),
            ConnectionlessPacket::Hello(_) if received.version != VERSION => {
                Some(ConnectionlessPacket::OtherVersion)
            }
            ConnectionlessPacket::Hello(nonce) => {
                let cookie = self.admission.cookie(from, now);
                Some(ConnectionlessPacket::Challenge(
                    self.challenge(nonce, cookie),
                ))
            }
            ConnectionlessPacket::Offer(offer) => {
                let cookie = offer.challenge.cookie;
                let is_proved = self.admission.is_valid_cookie(from, cookie, now);
                is_proved.then(|| self.answer_offer(ReceivedOffer { from, offer }, now))
            }
            ConnectionlessPacket::Request(request) => self.answer_request(&request, from, now),
            // None of these is meant for a server.
            ConnectionlessPacket::OtherVersion
            | ConnectionlessPacket::Probe(_)
            | ConnectionlessPacket::Punch
            | ConnectionlessPacket::Info(..)
            | ConnectionlessPacket::Challenge(_)
            | ConnectionlessPacket::Answer(..)
            | ConnectionlessPacket::Refused(..)
            | ConnectionlessPacket::Reply(_)
            | ConnectionlessPacket::AddressChallenge(_)
            | ConnectionlessPacket::NoConnection { .. } => None,
        }
    }

    pub(super) fn answer_queued_offers(&mut self, now: Instant) {
        while let Some(queued) = self.admission.exchanges.next_queued() {
            let bytes = self.answer_offer(queued, now).to_bytes();
            let peer = queued.from;
            self.outgoing.push(Datagram { peer, bytes });
        }
    }

    fn answer_offer(&mut self, received: ReceivedOffer, now: Instant) -> ConnectionlessPacket {
        let id = received.offer.id();
        match self.exchange_keys(received, now) {
            Ok(answer) => ConnectionlessPacket::Answer(id, answer),
            Err(refusal) => ConnectionlessPacket::Refused(id, refusal),
        }
    }

    /// A solo game is not listed.
    fn answer_discovery(&self, nonce: Nonce, version: u16) -> Option<ConnectionlessPacket> {
        match self.config.host_kind {
            HostKind::Solo(_) => None,
            HostKind::Hosted(_) | HostKind::Dedicated => {
                let mut info = self.info();
                // Another version shows no stage, and its question may leave no room for a name.
                if version != VERSION {
                    *info.stage_name = StageName::default();
                }
                Some(ConnectionlessPacket::Info(nonce, info))
            }
        }
    }

    fn exchange_keys(
        &mut self,
        received: ReceivedOffer,
        now: Instant,
    ) -> Result<KeyMessage, ExchangeRefusal> {
        let ReceivedOffer { from, offer } = received;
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
        self.admission.guesses.check(guesser, now)?;
        let password = self.password_of(offer.credential);
        let password = password.ok_or(ExchangeRefusal::WrongPassword)?;

        self.admission.exchanges.start(received, &password, now)
    }

    fn password_of(&self, credential: Credential) -> Option<Password> {
        if let Credential::Ticket(id) = credential {
            return self.admission.tickets.password_of(id);
        }
        self.config.passwords.of(credential)
    }

    fn answer_request(
        &mut self,
        sealed: &SealedMessage,
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let id = sealed.exchange;
        let exchange = self.admission.exchanges.get_mut(from, id)?;
        if let Err(refusal) = exchange.check_password(sealed, &mut self.admission.guesses, now) {
            return Some(ConnectionlessPacket::Refused(id, refusal));
        }

        let reply = match exchange.channel.open(sealed)? {
            HandshakeRequest::Join(applicant) => self.answer_join(id, applicant, from, now)?,
            HandshakeRequest::Status { first_entry } => {
                let may_see_names = self.config.passwords.admit(exchange.guesser.credential);
                let first_entry = may_see_names.then_some(first_entry);
                HandshakeReply::Status(queries::server_status(self.info(), first_entry, &self.game))
            }
        };

        let exchange = self.admission.exchanges.get_mut(from, id)?;
        Some(ConnectionlessPacket::Reply(exchange.channel.seal(&reply)))
    }

    /// Connects the applicant if they are admitted. `None` if the proof of their token is bad.
    fn answer_join(
        &mut self,
        id: ExchangeId,
        applicant: Applicant,
        from: SocketAddr,
        now: Instant,
    ) -> Option<HandshakeReply> {
        let exchanges = &mut self.admission.exchanges;
        let exchange = exchanges.get_mut(from, id)?;
        // A client asks again when its welcome is lost.
        if let Some(player) = exchange.player {
            return Some(HandshakeReply::Welcome(player));
        }

        let credential = exchange.guesser.credential;
        let asked_at = exchange.started_at;
        if !self.config.passwords.admit(credential) {
            return Some(HandshakeReply::Refused(Refusal::PasswordNeeded));
        }
        let token = match exchanges.check_token(from, id, &applicant.proof) {
            Ok(token) => token?,
            Err(refusal) => return Some(HandshakeReply::Refused(refusal)),
        };

        let check = JoinCheck {
            applicant,
            token,
            credential,
            asked_at,
            ip: from.ip(),
            config: &self.config,
            game: &self.game,
            connections: &self.connections,
            now,
        };
        let admitted = match check.admit(&mut self.admission) {
            Ok(admitted) => admitted,
            Err(refusal) => return Some(HandshakeReply::Refused(refusal)),
        };

        let player = admitted.newcomer.id;
        let exchange = self.admission.exchanges.get_mut(from, id)?;
        exchange.player = Some(player);
        let key = *exchange.channel.key();
        self.connect(admitted, &key, from, now);
        Some(HandshakeReply::Welcome(player))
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
        queries::server_info(self.admission.server_id(), &self.config, &self.game)
    }
}
