//! The two sides of the handshake, step by step, for tests that do what no real program would.

use super::{SERVER_ADDRESS, TestNetwork};
use crate::arena::PlayerId;
use crate::client::Client;
use crate::game::{Profile, Role};
use crate::net::LinkKind;
use crate::protocol::{
    Applicant, Challenge, ConnectionlessPacket, Credential, HandshakeChannel, HandshakeReply,
    HandshakeRequest, KeyExchange, KeyOffer, Nonce, Password, PlayerSecret, SeatGroup, SecretKey,
    Side, TokenSeat,
};
use std::net::SocketAddr;
use web_time::Instant;

/// A client that has been challenged, and has made its offer.
pub struct ScriptedClient {
    pub address: SocketAddr,
    pub offer: KeyOffer,
    exchange: Option<KeyExchange>,
}

impl ScriptedClient {
    /// Gets a cookie straight from the server. `number` makes its keys differ from any other's.
    pub fn new(
        network: &mut TestNetwork,
        address: SocketAddr,
        password: &str,
        number: u64,
    ) -> ScriptedClient {
        let nonce = Nonce(number.to_le_bytes());
        let answer = network.ask(address, &ConnectionlessPacket::Hello(nonce).to_bytes());
        let Some(ConnectionlessPacket::Challenge(challenge)) = answer else {
            panic!("{answer:?} is no challenge");
        };

        let password = Password::new(password);
        let credential = if password.is_set() {
            Credential::Game
        } else {
            Credential::Anonymous
        };
        let seed = SecretKey([3; 32]).derive(&number);
        let exchange = KeyExchange::start(Side::Client, &password, &(challenge, credential), seed);
        ScriptedClient {
            address,
            offer: KeyOffer {
                challenge,
                credential,
                message: exchange.message(),
            },
            exchange: Some(exchange),
        }
    }

    pub fn offer_bytes(&self) -> Vec<u8> {
        ConnectionlessPacket::Offer(self.offer).to_bytes()
    }

    /// Sends the offer straight to the server. `None` unless that answers it at once.
    pub fn exchange_keys(&mut self, network: &mut TestNetwork) -> Option<HandshakeChannel> {
        let answer = network.ask(self.address, &self.offer_bytes())?;
        let ConnectionlessPacket::Answer(id, message) = answer else {
            return None;
        };
        let key = self.exchange.take()?.finish(&message)?;
        Some(HandshakeChannel::new(id, Side::Client, key))
    }

    /// A request to join that holds for `channel`, with a token of this client's own.
    pub fn applicant(&self, profile: Profile, channel: &HandshakeChannel) -> Applicant {
        let secret = PlayerSecret::of_text(&format!("{:?}", self.offer.challenge.nonce));
        Applicant {
            link: LinkKind::Udp,
            profile,
            role: Role::Player,
            resumption: None,
            server_ip: super::SERVER_ADDRESS.ip(),
            seats: SeatGroup::last_at(self.offer.challenge.nonce),
            proof: secret.prove(
                self.offer.challenge.game,
                TokenSeat::Window(0),
                channel.key().binding(),
            ),
        }
    }

    /// Sends a request straight to the server, and returns its sealed reply.
    pub fn ask(
        &self,
        request: &HandshakeRequest,
        channel: &mut HandshakeChannel,
        network: &mut TestNetwork,
    ) -> Option<HandshakeReply> {
        let packet = ConnectionlessPacket::Request(channel.seal(request));
        let ConnectionlessPacket::Reply(reply) = network.ask(self.address, &packet.to_bytes())?
        else {
            return None;
        };
        channel.open(&reply)
    }
}

/// A host that answers one real client with a password of its own choice.
pub struct ScriptedHost {
    pub password: Password,
    pub has_password: bool,
    pub has_admin_password: bool,
    /// Of the latest offer.
    pub channel: Option<HandshakeChannel>,
}

impl ScriptedHost {
    pub const PLAYER: PlayerId = PlayerId(1);

    pub fn new(password: &str) -> ScriptedHost {
        ScriptedHost {
            password: Password::new(password),
            has_password: !password.is_empty(),
            has_admin_password: false,
            channel: None,
        }
    }

    /// The next step of the handshake. A request is welcomed, whether or not its key is right.
    pub fn answer(&mut self, packet: &ConnectionlessPacket) -> Option<ConnectionlessPacket> {
        if let ConnectionlessPacket::Hello(nonce) = packet {
            return Some(ConnectionlessPacket::Challenge(self.challenge(*nonce)));
        }
        let ConnectionlessPacket::Offer(offer) = packet else {
            let welcome = HandshakeReply::Welcome(Self::PLAYER);
            return Some(ConnectionlessPacket::Reply(
                self.channel.as_mut()?.seal(&welcome),
            ));
        };

        let context = (offer.challenge, offer.credential);
        let seed = SecretKey([4; 32]).derive(offer);
        let exchange = KeyExchange::start(Side::Server, &self.password, &context, seed);
        let answer = ConnectionlessPacket::Answer(offer.id(), exchange.message());
        let key = exchange.finish(&offer.message)?;
        self.channel = Some(HandshakeChannel::new(offer.id(), Side::Server, key));
        Some(answer)
    }

    /// Answers each of the handshake's three steps.
    pub fn welcome(&mut self, client: &mut Client, now: Instant) {
        for _ in 0..3 {
            for packet in Self::packets_from(client, now) {
                let answer = self.answer(&packet).unwrap();
                client.receive(SERVER_ADDRESS, &answer.to_bytes(), now);
            }
        }
    }

    /// Updates a client, and returns the connectionless packets that it sends.
    pub fn packets_from(client: &mut Client, now: Instant) -> Vec<ConnectionlessPacket> {
        let new_ticks = client.advance(now);
        client.send_inputs(&vec![None; new_ticks]);
        let datagrams = client.take_datagrams();
        datagrams
            .filter_map(|datagram| ConnectionlessPacket::parse(&datagram.bytes)?.packet)
            .collect()
    }

    fn challenge(&self, nonce: Nonce) -> Challenge {
        Challenge {
            nonce,
            cookie: SecretKey([4; 32]).tag(&"cookie"),
            game: Nonce([4; 8]),
            has_password: self.has_password,
            has_admin_password: self.has_admin_password,
        }
    }
}
