//! Asks to join a game over a [`Handshake`], and makes the link once it is welcome.

use super::handshake::{AgreedKey, Handshake};
use super::link::HostLink;
use super::login::AdminLogin;
use super::send_schedule::SendSchedule;
use super::{ConnectionError, GivenPasswords};
use crate::arena::PlayerId;
use crate::game::{Profile, Role};
use crate::net::{Datagram, LinkKind, UdpFraming};
use crate::protocol::{
    Applicant, HandshakeReply, HandshakeRequest, PacketCodec, PlayerSecret, Refusal, Resumption,
    SeatGroup, SecretKey, Side, TokenSeat,
};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// All that it takes to join a game.
#[derive(Clone)]
pub struct JoinRequest {
    /// Every address that the host's name has. The first to answer is used.
    pub servers: Vec<SocketAddr>,
    pub link: LinkKind,
    pub profile: Profile,
    pub role: Role,
    pub seats: SeatGroup,
    pub passwords: GivenPasswords,
    /// With `token_seat`, what the game knows the player by if they come back.
    pub secret: PlayerSecret,
    pub token_seat: TokenSeat,
}

/// An attempt to join that has been neither accepted nor refused.
pub struct JoinAttempt {
    request: JoinRequest,
    resumption: Option<Resumption>,
    seed: SecretKey,
    handshake: Handshake,
}

impl JoinAttempt {
    pub fn new(
        request: JoinRequest,
        resumption: Option<Resumption>,
        seed: SecretKey,
        now: Instant,
    ) -> JoinAttempt {
        let servers = request.servers.clone();
        JoinAttempt {
            handshake: Handshake::new(servers, request.passwords.clone(), seed, now),
            request,
            resumption,
            seed,
        }
    }

    /// Sends what is due. Fails once the client has waited too long.
    pub fn update(
        &mut self,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        let ask_to_join = |agreed: &AgreedKey| {
            HandshakeRequest::Join(self.request.applicant(agreed, self.resumption))
        };
        self.handshake.update(now, ask_to_join, outgoing)
    }

    pub fn password_wait_seconds(&self) -> Option<u16> {
        self.handshake.password_wait_seconds()
    }

    /// Takes in a datagram, and returns the link if it holds the welcome.
    pub fn receive(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        now: Instant,
    ) -> Result<Option<HostLink>, ConnectionError> {
        match self.handshake.receive(from, datagram, now)? {
            Some(HandshakeReply::Welcome(player)) => Ok(self.make_link(player, now)),
            Some(HandshakeReply::Refused(Refusal::AskAgain) | HandshakeReply::Status(_)) | None => {
                Ok(None)
            }
            Some(HandshakeReply::Refused(refusal)) => Err(refusal.into()),
        }
    }

    fn make_link(&self, player: PlayerId, now: Instant) -> Option<HostLink> {
        let AgreedKey { sent, channel } = self.handshake.agreed_key()?;
        let mut link = HostLink {
            player,
            server: sent.server,
            host_name: None,
            credential: sent.offer.credential,
            round_trip: self.handshake.round_trip(now),
            codec: PacketCodec::new(Side::Client, player, channel.key(), UdpFraming::new(now)),
            login: AdminLogin::new(channel.key().binding(), self.seed),
            channel: Default::default(),
            is_willing_to_host: false,
            owes_events_ack: false,
            address_cookie: None,
            recent_datagrams: Default::default(),
            silence: Duration::ZERO,
            last_snapshot_arrival: now,
            schedule: SendSchedule::new(now),
        };

        if sent.offer.challenge.has_admin_password
            && let Some(password) = self.request.passwords.for_login(link.credential)
        {
            link.channel.send(&link.login.start(&password));
        }
        Some(link)
    }
}

impl JoinRequest {
    fn applicant(&self, agreed: &AgreedKey, resumption: Option<Resumption>) -> Applicant {
        let game = agreed.sent.offer.challenge.game;
        let binding = agreed.channel.key().binding();
        Applicant {
            profile: self.profile.clone(),
            role: self.role,
            seats: self.seats,
            link: self.link,
            resumption,
            server_ip: agreed.sent.server.ip(),
            proof: self.secret.prove(game, self.token_seat, binding),
        }
    }
}
