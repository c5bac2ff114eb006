//! Who may join: the server's checks during a handshake.
//!
//! A client first gets a cookie, which is a keyed hash of its address. Sending it back proves that
//! the address is its own, and until then the server keeps nothing about it. A client with a
//! cookie then proves the password, and each wrong guess doubles the wait for the next.

use crate::protocol::{Nonce, Refusal, SecretKey, Tag};
use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

/// A cookie holds for the rest of its period and the whole of the next.
const COOKIE_PERIOD: Duration = Duration::from_secs(10);
/// Each connection costs laminar 2 MB to set up. The others get in when they ask again.
const MAX_ADMISSIONS_PER_UPDATE: u32 = 2;
/// How many addresses with a wrong guess are remembered.
const MAX_BACKOFFS: usize = 1024;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(16);
const BACKOFF_FORGOTTEN_AFTER: Duration = Duration::from_secs(120);

/// The secret, the bans and the limits that decide whether a handshake succeeds.
pub struct Admission {
    secret: SecretKey,
    started: Instant,
    admissions_left: u32,
    salts_made: u64,
    banned: HashSet<IpAddr>,
    backoffs: HashMap<IpAddr, Backoff>,
}

/// An address's last wrong guess at the password, and how long it must wait after it.
struct Backoff {
    wrong_proof: Tag,
    guessed_at: Instant,
    wait: Duration,
}

impl Admission {
    pub fn new(secret: SecretKey, now: Instant) -> Admission {
        Admission {
            secret,
            started: now,
            admissions_left: MAX_ADMISSIONS_PER_UPDATE,
            salts_made: 0,
            banned: HashSet::new(),
            backoffs: HashMap::new(),
        }
    }

    /// A random id that tells this server from others in a list of games.
    pub fn server_id(&self) -> Nonce {
        self.secret.nonce(&"server id")
    }

    /// A number that no other connection's keys are made from.
    pub fn next_salt(&mut self) -> Nonce {
        self.salts_made += 1;
        self.secret.nonce(&("salt", self.salts_made))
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
    pub fn refill_budget(&mut self) {
        self.admissions_left = MAX_ADMISSIONS_PER_UPDATE;
    }

    /// Counts one admission against this update's budget.
    pub fn spend_budget(&mut self) -> Result<(), Refusal> {
        if self.admissions_left == 0 {
            return Err(Refusal::Busy);
        }
        self.admissions_left -= 1;
        Ok(())
    }

    pub fn is_banned(&self, ip: IpAddr) -> bool {
        self.banned.contains(&ip)
    }

    pub fn ban(&mut self, ip: IpAddr) {
        self.banned.insert(ip);
    }

    /// Checks that an address is not banned, and that its proof of the password is the expected
    /// one.
    pub fn check_proof(
        &mut self,
        ip: IpAddr,
        proof: Tag,
        expected: Tag,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.is_banned(ip) {
            return Err(Refusal::Kicked);
        }
        let wait_if_wrong = self.allow_guess(ip, proof, now)?;
        if proof == expected {
            return Ok(());
        }
        let backoff = Backoff {
            wrong_proof: proof,
            guessed_at: now,
            wait: wait_if_wrong,
        };
        self.backoffs.insert(ip, backoff);
        Err(Refusal::WrongPassword)
    }

    /// Whether an address may guess now. If so, returns the wait that a wrong guess would cost it.
    fn allow_guess(&mut self, ip: IpAddr, proof: Tag, now: Instant) -> Result<Duration, Refusal> {
        self.backoffs
            .retain(|_, backoff| now - backoff.guessed_at < BACKOFF_FORGOTTEN_AFTER);
        match self.backoffs.get(&ip) {
            // The same datagram again, because the refusal was lost. It is no new guess.
            Some(backoff) if backoff.wrong_proof == proof => Err(Refusal::WrongPassword),
            Some(backoff) if now - backoff.guessed_at < backoff.wait => {
                Err(wait_until(backoff.guessed_at + backoff.wait, now))
            }
            Some(backoff) => Ok((2 * backoff.wait).min(MAX_BACKOFF)),
            None if self.backoffs.len() >= MAX_BACKOFFS => {
                let guesses = self.backoffs.values().map(|backoff| backoff.guessed_at);
                let oldest = guesses.min().unwrap_or(now);
                Err(wait_until(oldest + BACKOFF_FORGOTTEN_AFTER, now))
            }
            None => Ok(FIRST_BACKOFF),
        }
    }

    fn period(&self, now: Instant) -> u64 {
        (now - self.started).as_secs() / COOKIE_PERIOD.as_secs()
    }

    fn cookie_of_period(&self, address: SocketAddr, period: u64) -> Tag {
        self.secret.tag(&("cookie", address, period))
    }
}

fn wait_until(end: Instant, now: Instant) -> Refusal {
    let seconds = (end - now).as_secs_f32().ceil() as u16;
    Refusal::Wait { seconds }
}
