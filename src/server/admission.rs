//! Who may come in. Keeps nothing about an address until that address is proven.

use crate::protocol::{Nonce, Refusal, SecretKey, Tag};
use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

/// A cookie holds for the rest of its period and the whole of the next.
const COOKIE_PERIOD: Duration = Duration::from_secs(10);
/// Each connection costs laminar 2 MB to set up; the others get in when they ask again.
const ADMISSIONS_A_BEAT: u32 = 2;
const MOST_GUESSERS: usize = 1024;
const LONGEST_WAIT: Duration = Duration::from_secs(16);
const FORGIVEN_AFTER: Duration = Duration::from_secs(120);

pub struct Admission {
    secret: SecretKey,
    opened: Instant,
    admissions_left: u32,
    salts_made: u64,
    banned: HashSet<IpAddr>,
    guessers: HashMap<IpAddr, Guesser>,
}

struct Guesser {
    last_guess: Tag,
    at: Instant,
    wait: Duration,
}

impl Admission {
    pub fn new(secret: SecretKey, now: Instant) -> Admission {
        Admission {
            secret,
            opened: now,
            admissions_left: ADMISSIONS_A_BEAT,
            salts_made: 0,
            banned: HashSet::new(),
            guessers: HashMap::new(),
        }
    }

    /// Names this server in adverts.
    pub fn server_id(&self) -> Nonce {
        self.secret.nonce(&"server id")
    }

    pub fn fresh_salt(&mut self) -> Nonce {
        self.salts_made += 1;
        self.secret.nonce(&("salt", self.salts_made))
    }

    pub fn cookie(&self, address: SocketAddr, now: Instant) -> Tag {
        self.cookie_of_period(address, self.period(now))
    }

    pub fn is_proven(&self, address: SocketAddr, cookie: Tag, now: Instant) -> bool {
        let period = self.period(now);
        [period, period.wrapping_sub(1)]
            .into_iter()
            .any(|period| self.cookie_of_period(address, period) == cookie)
    }

    pub fn open_for_a_few(&mut self) {
        self.admissions_left = ADMISSIONS_A_BEAT;
    }

    pub fn take_admission(&mut self) -> bool {
        self.admissions_left
            .checked_sub(1)
            .map(|left| self.admissions_left = left)
            .is_some()
    }

    pub fn ban(&mut self, ip: IpAddr) {
        self.banned.insert(ip);
    }

    /// Checks a proof of the password. Each wrong guess doubles the wait for the next.
    pub fn check(
        &mut self,
        ip: IpAddr,
        proof: Tag,
        expected: Tag,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.banned.contains(&ip) {
            return Err(Refusal::Kicked);
        }
        self.guessers
            .retain(|_, guesser| now - guesser.at < FORGIVEN_AFTER);
        let wait = match self.guessers.get(&ip) {
            Some(guesser) if guesser.last_guess == proof => return Err(Refusal::WrongPassword),
            Some(guesser) if now - guesser.at < guesser.wait => return Err(Refusal::Wait),
            Some(guesser) => (2 * guesser.wait).min(LONGEST_WAIT),
            None if self.guessers.len() >= MOST_GUESSERS => return Err(Refusal::Wait),
            None => Duration::from_secs(1),
        };
        if proof == expected {
            return Ok(());
        }
        self.guessers.insert(
            ip,
            Guesser {
                last_guess: proof,
                at: now,
                wait,
            },
        );
        Err(Refusal::WrongPassword)
    }

    fn period(&self, now: Instant) -> u64 {
        (now - self.opened).as_secs() / COOKIE_PERIOD.as_secs()
    }

    fn cookie_of_period(&self, address: SocketAddr, period: u64) -> Tag {
        self.secret.tag(&("cookie", address, period))
    }
}
