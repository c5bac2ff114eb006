//! The server's side of the key exchanges of the last half minute.
//!
//! Each is kept under its offer's hash. So a repeated offer gets the same answer, a repeated
//! request gets the same verdict, and neither can leave the two sides with different keys.

use super::guesses::{GuessLimiter, Guesser};
use super::offer_queue::{OfferQueue, ReceivedOffer};
use crate::arena::PlayerId;
use crate::game::PlayerToken;
use crate::protocol::{
    Credential, ExchangeId, ExchangeRefusal, HandshakeChannel, KeyExchange, KeyMessage, Password,
    Refusal, SealedMessage, SecretKey, Side, TokenProof,
};
use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// An exchange takes a fifth of a millisecond.
const MAX_EXCHANGES_PER_UPDATE: u32 = 4;
/// A signature takes a quarter of that. A client could save exchanges up, and send all at once.
const MAX_TOKEN_CHECKS_PER_UPDATE: u32 = 8;
/// Longer than a client's handshake and than a cookie. With the budget, it bounds how many are kept.
const EXCHANGE_LIFETIME: Duration = Duration::from_secs(35);

/// The exchanges that have been answered, and the budget and the queue for more.
pub struct OpenExchanges {
    secret: SecretKey,
    seeds_made: u64,
    budget: u32,
    token_budget: u32,
    queue: OfferQueue,
    by_key: HashMap<ExchangeKey, OpenExchange>,
    oldest_first: VecDeque<ExchangeKey>,
}

/// An exchange holds only at the address whose cookie began it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ExchangeKey {
    from: SocketAddr,
    id: ExchangeId,
}

/// One exchange that the server has answered.
pub struct OpenExchange {
    pub guesser: Guesser,
    pub answer: KeyMessage,
    pub channel: HandshakeChannel,
    pub started_at: Instant,
    /// The player that it has let in. It never lets in a second, whose keys would be the same.
    pub player: Option<PlayerId>,
    verdict: GuessVerdict,
    token: TokenCheck,
}

/// What has come of an exchange's one guess at the password.
#[derive(Clone, Copy)]
enum GuessVerdict {
    Pending,
    Right,
    Wrong,
}

/// A signature is slow to check, so each exchange has only its first one checked.
#[derive(Clone, Copy)]
enum TokenCheck {
    Pending,
    Done(Option<PlayerToken>),
}

impl OpenExchanges {
    pub fn new(secret: SecretKey) -> OpenExchanges {
        OpenExchanges {
            secret,
            seeds_made: 0,
            budget: MAX_EXCHANGES_PER_UPDATE,
            token_budget: MAX_TOKEN_CHECKS_PER_UPDATE,
            queue: OfferQueue::default(),
            by_key: HashMap::new(),
            oldest_first: VecDeque::new(),
        }
    }

    /// Refills the budget, and forgets old exchanges. Call once in each update.
    pub fn begin_update(&mut self, now: Instant) {
        self.budget = MAX_EXCHANGES_PER_UPDATE;
        self.token_budget = MAX_TOKEN_CHECKS_PER_UPDATE;
        while let Some(oldest) = self.oldest_first.front()
            && now - self.by_key[oldest].started_at > EXCHANGE_LIFETIME
        {
            self.by_key.remove(oldest);
            self.oldest_first.pop_front();
        }
    }

    pub fn get_mut(&mut self, from: SocketAddr, id: ExchangeId) -> Option<&mut OpenExchange> {
        self.by_key.get_mut(&ExchangeKey { from, id })
    }

    /// Answers a new offer, or queues it if this update's budget is spent.
    pub fn start(
        &mut self,
        received: ReceivedOffer,
        password: &Password,
        now: Instant,
    ) -> Result<KeyMessage, ExchangeRefusal> {
        if self.budget == 0 {
            self.queue.push(received);
            return Err(ExchangeRefusal::Busy);
        }
        self.budget -= 1;

        let ReceivedOffer { from, offer } = received;
        let context = (offer.challenge, offer.credential);
        let exchange = KeyExchange::start(Side::Server, password, &context, self.next_seed());
        let answer = exchange.message();
        let shared_key = exchange
            .finish(&offer.message)
            .ok_or(ExchangeRefusal::WrongPassword)?;

        let id = offer.id();
        let open = OpenExchange {
            guesser: Guesser {
                ip: from.ip(),
                credential: offer.credential,
            },
            answer,
            channel: HandshakeChannel::new(id, Side::Server, shared_key),
            started_at: now,
            player: None,
            verdict: GuessVerdict::Pending,
            token: TokenCheck::Pending,
        };
        let key = ExchangeKey { from, id };
        if self.by_key.insert(key, open).is_none() {
            self.oldest_first.push_back(key);
        }
        Ok(answer)
    }

    /// The token of an exchange's client. `None` if its first proof was bad.
    pub fn check_token(
        &mut self,
        from: SocketAddr,
        id: ExchangeId,
        proof: &TokenProof,
    ) -> Result<Option<PlayerToken>, Refusal> {
        let Some(exchange) = self.by_key.get_mut(&ExchangeKey { from, id }) else {
            return Ok(None);
        };
        if let TokenCheck::Done(token) = exchange.token {
            return Ok(token);
        }

        self.token_budget = self.token_budget.checked_sub(1).ok_or(Refusal::AskAgain)?;
        let token = proof.verify(exchange.channel.key().binding());
        exchange.token = TokenCheck::Done(token);
        Ok(token)
    }

    pub fn has_queued(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The offer that has waited longest, while there is budget for it.
    pub fn next_queued(&mut self) -> Option<ReceivedOffer> {
        if self.budget == 0 {
            return None;
        }
        self.queue.pop()
    }

    /// The random part of the server's half of an exchange.
    pub fn next_seed(&mut self) -> SecretKey {
        self.seeds_made += 1;
        self.secret.derive(&("exchange", self.seeds_made))
    }

    /// Call when a password has changed, so that the old one lets nobody else in.
    pub fn revoke(&mut self, credential: Credential) {
        for exchange in self.by_key.values_mut() {
            if exchange.guesser.credential == credential && exchange.player.is_none() {
                exchange.verdict = GuessVerdict::Wrong;
            }
        }
    }
}

impl OpenExchange {
    /// Whether the client has the password. Its first request that need not wait settles that.
    pub fn check_password(
        &mut self,
        request: &SealedMessage,
        guesses: &mut GuessLimiter,
        now: Instant,
    ) -> Result<(), ExchangeRefusal> {
        match self.verdict {
            GuessVerdict::Right => return Ok(()),
            GuessVerdict::Wrong => return Err(ExchangeRefusal::WrongPassword),
            GuessVerdict::Pending => guesses.check(self.guesser, now)?,
        }

        if !self.channel.is_confirmed_by(request) {
            self.verdict = GuessVerdict::Wrong;
            guesses.note_wrong(self.guesser, now);
            return Err(ExchangeRefusal::WrongPassword);
        }
        self.verdict = GuessVerdict::Right;
        if self.guesser.credential == Credential::Admin {
            guesses.forgive_game_guesses(self.guesser.ip);
        }
        Ok(())
    }
}
