//! Slows down guessing: each wrong password doubles the wait for that address's next try.

use crate::protocol::{AdminRefusal, Refusal, Tag};
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// How many addresses with a wrong guess are remembered.
const MAX_BACKOFFS: usize = 1024;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(16);
const BACKOFF_FORGOTTEN_AFTER: Duration = Duration::from_secs(120);

/// The addresses that have lately given a wrong password, be it the game's or the admin's.
#[derive(Default)]
pub struct GuessLimiter {
    backoffs: HashMap<IpAddr, Backoff>,
}

/// An address's last wrong guess, and how long it must wait after it.
struct Backoff {
    wrong_proof: Tag,
    guessed_at: Instant,
    wait: Duration,
}

/// Why a proof of a password is not accepted.
pub enum GuessError {
    Wrong,
    /// It was not looked at. Try again after this long.
    TooSoon {
        seconds: u16,
    },
}

impl GuessLimiter {
    /// Accepts `proof` if it is the `expected` one, and the address need not wait.
    pub fn check(
        &mut self,
        ip: IpAddr,
        proof: Tag,
        expected: Tag,
        now: Instant,
    ) -> Result<(), GuessError> {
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
        Err(GuessError::Wrong)
    }

    /// Whether an address may guess now. If so, returns the wait that a wrong guess would cost it.
    fn allow_guess(
        &mut self,
        ip: IpAddr,
        proof: Tag,
        now: Instant,
    ) -> Result<Duration, GuessError> {
        self.backoffs
            .retain(|_, backoff| now - backoff.guessed_at < BACKOFF_FORGOTTEN_AFTER);

        match self.backoffs.get(&ip) {
            // The same datagram again, because the refusal was lost. It is no new guess.
            Some(backoff) if backoff.wrong_proof == proof => Err(GuessError::Wrong),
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
}

fn wait_until(end: Instant, now: Instant) -> GuessError {
    let seconds = (end - now).as_secs_f32().ceil() as u16;
    GuessError::TooSoon { seconds }
}

impl From<GuessError> for Refusal {
    fn from(error: GuessError) -> Refusal {
        match error {
            GuessError::Wrong => Refusal::WrongPassword,
            GuessError::TooSoon { seconds } => Refusal::Wait { seconds },
        }
    }
}

impl From<GuessError> for AdminRefusal {
    fn from(error: GuessError) -> AdminRefusal {
        match error {
            GuessError::Wrong => AdminRefusal::WrongPassword,
            GuessError::TooSoon { seconds } => AdminRefusal::TooManyGuesses { seconds },
        }
    }
}
