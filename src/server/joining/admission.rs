//! Who may join: the server's checks during a handshake.
//!
//! A client first gets a cookie, which is a keyed hash of its address. Sending it back proves that
//! the address is its own, and until then the server keeps nothing about it. A client with a
//! cookie then proves the password in one of the `exchanges`, as fast as `guesses` allows.

use super::bans::{Ban, BanList};
use super::exchanges::OpenExchanges;
use super::guesses::GuessLimiter;
use super::reservations::SeatReservations;
use super::tickets::ValidTickets;
use crate::protocol::{Nonce, Refusal, SecretKey, Tag};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// A cookie holds for the rest of its period and the whole of the next.
const COOKIE_PERIOD: Duration = Duration::from_secs(10);
/// Each connection costs laminar 2 MB to set up. The others get in when they ask again.
const MAX_ADMISSIONS_PER_UPDATE: u32 = 2;

/// The secret, the bans and the limits that decide whether a handshake succeeds.
pub struct Admission {
    secret: SecretKey,
    started: Instant,
    admissions_left: u32,
    game_id: Nonce,
    pub tickets: ValidTickets,
    pub exchanges: OpenExchanges,
    pub bans: BanList,
    pub guesses: GuessLimiter,
    pub reservations: SeatReservations,
}

impl Admission {
    pub fn new(secret: SecretKey, now: Instant) -> Admission {
        Admission {
            secret,
            started: now,
            admissions_left: MAX_ADMISSIONS_PER_UPDATE,
            game_id: secret.nonce(&"game id"),
            tickets: ValidTickets::default(),
            exchanges: OpenExchanges::new(secret),
            bans: BanList::of(Vec::new()),
            guesses: GuessLimiter::default(),
            reservations: SeatReservations::default(),
        }
    }

    /// A random id that tells this server from others in a list of games.
    pub fn server_id(&self) -> Nonce {
        self.secret.nonce(&"server id")
    }

    /// A random id that a game keeps when it moves.
    pub fn game_id(&self) -> Nonce {
        self.game_id
    }

    /// Goes on from another host's admission.
    pub fn take_over(&mut self, game_id: Nonce, bans: Vec<Ban>, tickets: ValidTickets) {
        self.game_id = game_id;
        self.bans = BanList::of(bans);
        self.tickets = tickets;
    }

    pub fn cookie(&self, address: SocketAddr, now: Instant) -> Tag {
        self.cookie_of_period(address, self.period(now))
    }

    /// Whether `cookie` is one that this server sent to `address` a short while ago.
    pub fn is_valid_cookie(&self, address: SocketAddr, cookie: Tag, now: Instant) -> bool {
        let period = self.period(now);
        cookie == self.cookie_of_period(address, period)
            || cookie == self.cookie_of_period(address, period.wrapping_sub(1))
    }

    /// Call once in each update.
    pub fn begin_update(&mut self, now: Instant) {
        self.exchanges.begin_update(now);
        self.admissions_left = MAX_ADMISSIONS_PER_UPDATE;
    }

    /// Counts one admission against this update's budget.
    pub fn spend_budget(&mut self) -> Result<(), Refusal> {
        if self.admissions_left == 0 {
            return Err(Refusal::AskAgain);
        }
        self.admissions_left -= 1;
        Ok(())
    }

    fn period(&self, now: Instant) -> u64 {
        (now - self.started).as_secs() / COOKIE_PERIOD.as_secs()
    }

    fn cookie_of_period(&self, address: SocketAddr, period: u64) -> Tag {
        self.secret.tag(&("cookie", address, period))
    }
}
