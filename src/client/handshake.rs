//! The client's side of the handshake, which `protocol::handshake` shows. It agrees on a key with a
//! server, and then carries its owner's requests. Each step is sent again until it is answered.
//!
//! Once the client has confirmed a key, it keeps to that exchange whatever it is told. Otherwise a
//! false host could have it start over, and test a guess each time.

use super::{ConnectionError, GivenPasswords, TriedAddresses};
use crate::net::Datagram;
use crate::protocol::{
    Challenge, ConnectionlessPacket, Credential, ExchangeId, ExchangeRefusal, HandshakeChannel,
    HandshakeReply, HandshakeRequest, KeyExchange, KeyMessage, KeyOffer, Nonce, SecretKey, Side,
    VERSION,
};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// The usual time between two copies of a request.
const RESEND_INTERVAL: Duration = Duration::from_millis(150);
/// The time without a reply after which the client gives up.
const REPLY_TIMEOUT: Duration = Duration::from_millis(4500);
/// The time after which it gives up even though the server keeps telling it to wait.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(30);
/// A wait for a turn to try the password can outlast a cookie, so an older one is replaced.
const MAX_COOKIE_AGE: Duration = Duration::from_secs(8);

/// For how long only a server's IPv4 addresses are tried. The list shows games by those, and a guest
/// who has joined by IPv6 cannot open a firewall together with one who has joined by IPv4.
const IPV4_HEAD_START: Duration = Duration::from_millis(400);

/// One attempt to reach a server.
pub struct Handshake {
    /// The first of these to answer is used.
    servers: Vec<SocketAddr>,
    passwords: GivenPasswords,
    /// The nonce, and the client's half of each exchange, are derived from it.
    seed: SecretKey,
    offers_made: u64,
    /// The passwords that the server has turned down.
    tried: Vec<Credential>,
    step: HandshakeStep,
    started_at: Instant,
    last_reply: Instant,
    /// When the present step's packet was last sent, if it has been.
    last_send: Option<Instant>,
    /// While the server says that it does not look at the password yet, for how much longer.
    wait_seconds: Option<u16>,
}

/// What the client is sending.
enum HandshakeStep {
    Hello,
    Offer(SentOffer, Box<KeyExchange>),
    Request(Box<AgreedKey>),
}

/// An offer, and where it goes.
#[derive(Clone, Copy)]
pub struct SentOffer {
    pub server: SocketAddr,
    pub offer: KeyOffer,
    challenged_at: Instant,
}

/// A finished exchange. Only a reply shows that the server has the same key.
pub struct AgreedKey {
    pub sent: SentOffer,
    pub channel: HandshakeChannel,
}

impl Handshake {
    /// `seed` must be random, and new for each handshake.
    pub fn new(
        servers: Vec<SocketAddr>,
        passwords: GivenPasswords,
        seed: SecretKey,
        now: Instant,
    ) -> Handshake {
        Handshake {
            servers,
            passwords,
            seed,
            offers_made: 0,
            tried: Vec::new(),
            step: HandshakeStep::Hello,
            started_at: now,
            last_reply: now,
            last_send: None,
            wait_seconds: None,
        }
    }

    /// Sends the present step's packet if it is due. Fails once the client has waited too long.
    pub fn update(
        &mut self,
        now: Instant,
        request: impl FnOnce(&AgreedKey) -> HandshakeRequest,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        self.check_patience(now)?;
        let interval = self.resend_interval();
        if self.last_send.is_some_and(|last| now - last < interval) {
            return Ok(());
        }
        self.last_send = Some(now);

        if let HandshakeStep::Offer(sent, _) = &self.step
            && now - sent.challenged_at > MAX_COOKIE_AGE
        {
            self.step = HandshakeStep::Hello;
        }
        let (packet, peers) = match &mut self.step {
            HandshakeStep::Hello => (
                ConnectionlessPacket::Hello(self.nonce()),
                self.servers_to_try(now),
            ),
            HandshakeStep::Offer(sent, _) => {
                (ConnectionlessPacket::Offer(sent.offer), vec![sent.server])
            }
            HandshakeStep::Request(agreed) => {
                let request = request(agreed);
                let sealed = agreed.channel.seal(&request);
                (
                    ConnectionlessPacket::Request(sealed),
                    vec![agreed.sent.server],
                )
            }
        };
        for peer in peers {
            let bytes = packet.to_bytes();
            outgoing.push(Datagram { peer, bytes });
        }
        Ok(())
    }

    /// Takes in a datagram, and returns the reply to a request if it holds one.
    pub fn receive(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        now: Instant,
    ) -> Result<Option<HandshakeReply>, ConnectionError> {
        let Some(parsed) = ConnectionlessPacket::parse(datagram) else {
            return Ok(None);
        };
        let awaits_challenge = matches!(self.step, HandshakeStep::Hello);

        match parsed.packet {
            Some(ConnectionlessPacket::OtherVersion) => {
                if awaits_challenge && parsed.version != VERSION {
                    return Err(ConnectionError::OtherVersion(parsed.version));
                }
            }
            Some(ConnectionlessPacket::Challenge(challenge)) => {
                if awaits_challenge && challenge.nonce == self.nonce() {
                    self.make_offer(from, challenge, now, now)?;
                }
            }
            Some(ConnectionlessPacket::Answer(id, answer)) => self.receive_answer(id, &answer, now),
            Some(ConnectionlessPacket::Refused(id, refusal)) => {
                self.receive_refusal(id, refusal, now)?;
            }
            Some(ConnectionlessPacket::Reply(sealed)) => {
                if let HandshakeStep::Request(agreed) = &mut self.step
                    && let Some(reply) = agreed.channel.open(&sealed)
                {
                    self.last_reply = now;
                    self.wait_seconds = None;
                    return Ok(Some(reply));
                }
            }
            Some(
                ConnectionlessPacket::Hello(_)
                | ConnectionlessPacket::Discover(_)
                | ConnectionlessPacket::Info(..)
                | ConnectionlessPacket::Offer(_)
                | ConnectionlessPacket::Request(_)
                | ConnectionlessPacket::Probe(_)
                | ConnectionlessPacket::ProbeReply(_)
                | ConnectionlessPacket::Replication(..)
                | ConnectionlessPacket::Punch
                | ConnectionlessPacket::AddressChallenge(_)
                | ConnectionlessPacket::NoConnection { .. },
            )
            | None => {}
        }
        Ok(None)
    }

    /// Has the next update send at once, since the owner has something new to ask.
    pub fn send_next(&mut self) {
        self.last_send = None;
    }

    pub fn agreed_key(&self) -> Option<&AgreedKey> {
        match &self.step {
            HandshakeStep::Request(agreed) => Some(agreed),
            HandshakeStep::Hello | HandshakeStep::Offer(..) => None,
        }
    }

    /// The time since the last packet was sent, which is a round trip if its reply has just come.
    pub fn round_trip(&self, now: Instant) -> Duration {
        self.last_send.map_or(Duration::ZERO, |sent| now - sent)
    }

    /// How long the server last said that it will be until it looks at the password.
    pub fn password_wait_seconds(&self) -> Option<u16> {
        self.wait_seconds
    }

    fn servers_to_try(&self, now: Instant) -> Vec<SocketAddr> {
        let mut servers = self.servers.clone();
        if now - self.started_at < IPV4_HEAD_START && servers.iter().any(SocketAddr::is_ipv4) {
            servers.retain(SocketAddr::is_ipv4);
        }
        servers
    }

    fn nonce(&self) -> Nonce {
        self.seed.nonce(&"hello")
    }

    fn sent_offer(&self) -> Option<SentOffer> {
        match &self.step {
            HandshakeStep::Hello => None,
            HandshakeStep::Offer(sent, _) => Some(*sent),
            HandshakeStep::Request(agreed) => Some(agreed.sent),
        }
    }

    fn check_patience(&self, now: Instant) -> Result<(), ConnectionError> {
        if now - self.last_reply > REPLY_TIMEOUT {
            let tried = TriedAddresses(self.servers.clone());
            return Err(ConnectionError::NoAnswer(tried));
        }
        if now - self.started_at > HANDSHAKE_TIMEOUT {
            return Err(match self.wait_seconds {
                Some(seconds) => ConnectionError::TooManyGuesses { seconds },
                None => ConnectionError::Busy,
            });
        }
        Ok(())
    }

    /// Each client has its own, so that a crowd which started together does not stay in step.
    fn resend_interval(&self) -> Duration {
        let random_share = f32::from(self.nonce().0[0]) / 256.0;
        RESEND_INTERVAL.mul_f32(0.5 + random_share)
    }

    /// Starts an exchange with the next password to try.
    fn make_offer(
        &mut self,
        server: SocketAddr,
        challenge: Challenge,
        challenged_at: Instant,
        now: Instant,
    ) -> Result<(), ConnectionError> {
        let credential = self.passwords.next_credential(&challenge, &self.tried)?;
        let password = self.passwords.of(credential);
        self.offers_made += 1;
        let seed = self.seed.derive(&("exchange", self.offers_made));
        let exchange = KeyExchange::start(Side::Client, &password, &(challenge, credential), seed);

        let offer = KeyOffer {
            challenge,
            credential,
            message: exchange.message(),
        };
        let sent = SentOffer {
            server,
            offer,
            challenged_at,
        };
        self.step = HandshakeStep::Offer(sent, Box::new(exchange));
        self.last_reply = now;
        self.send_next();
        Ok(())
    }

    /// Only the first answer to an offer counts. After a malformed one, the client starts over.
    fn receive_answer(&mut self, id: ExchangeId, answer: &KeyMessage, now: Instant) {
        match std::mem::replace(&mut self.step, HandshakeStep::Hello) {
            HandshakeStep::Offer(sent, exchange) if sent.offer.id() == id => {
                if let Some(key) = exchange.finish(answer) {
                    let channel = HandshakeChannel::new(id, Side::Client, key);
                    self.step = HandshakeStep::Request(Box::new(AgreedKey { sent, channel }));
                    self.last_reply = now;
                    self.send_next();
                }
            }
            unchanged => self.step = unchanged,
        }
    }

    fn receive_refusal(
        &mut self,
        id: ExchangeId,
        refusal: ExchangeRefusal,
        now: Instant,
    ) -> Result<(), ConnectionError> {
        let Some(sent) = self.sent_offer().filter(|sent| sent.offer.id() == id) else {
            return Ok(());
        };
        self.last_reply = now;

        match refusal {
            ExchangeRefusal::WrongPassword => {
                self.tried.push(sent.offer.credential);
                self.make_offer(sent.server, sent.offer.challenge, sent.challenged_at, now)?;
            }
            ExchangeRefusal::Outdated => {
                if let HandshakeStep::Offer(..) = self.step {
                    self.step = HandshakeStep::Hello;
                }
            }
            ExchangeRefusal::Busy => self.wait_seconds = None,
            ExchangeRefusal::Wait { seconds } => {
                if Duration::from_secs(seconds.into()) > HANDSHAKE_TIMEOUT {
                    return Err(ConnectionError::TooManyGuesses { seconds });
                }
                if self.wait_seconds.is_none() {
                    log::warn!(
                        "there have been wrong passwords: waiting {seconds} s to try this one"
                    );
                }
                self.wait_seconds = Some(seconds);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IPV4: &str = "10.0.0.1:10960";
    const IPV6: &str = "[fd00::1]:10960";

    /// Where a hello goes, this long after the start.
    fn greeted(servers: &[&str], elapsed: Duration) -> Vec<String> {
        let servers = servers.iter().map(|one| one.parse().unwrap()).collect();
        let start = Instant::now();
        let mut handshake = Handshake::new(
            servers,
            GivenPasswords::default(),
            SecretKey([1; 32]),
            start,
        );
        let mut outgoing = Vec::new();
        handshake
            .update(start + elapsed, |_| unreachable!(), &mut outgoing)
            .unwrap();
        outgoing.iter().map(|one| one.peer.to_string()).collect()
    }

    #[test]
    fn a_name_s_ipv6_address_is_tried_only_if_its_ipv4_address_is_silent() {
        assert_eq!(greeted(&[IPV6, IPV4], Duration::ZERO), [IPV4]);
        assert_eq!(greeted(&[IPV6, IPV4], IPV4_HEAD_START), [IPV6, IPV4]);
    }

    #[test]
    fn an_ipv6_address_alone_is_tried_at_once() {
        assert_eq!(greeted(&[IPV6], Duration::ZERO), [IPV6]);
    }
}
