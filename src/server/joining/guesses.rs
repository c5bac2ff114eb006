//! Slows down guessing: each wrong password doubles the wait for that address's next try.

use crate::protocol::{AdminRefusal, Credential, ExchangeRefusal};
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;
use web_time::Instant;

/// How many wrong guessers are remembered. One more takes the place of the earliest, so that no
/// number of them makes anyone else wait.
const MAX_BACKOFFS: usize = 8192;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(16);
const BACKOFF_FORGOTTEN_AFTER: Duration = Duration::from_secs(120);

/// The addresses that have lately given a wrong password.
#[derive(Default)]
pub struct GuessLimiter {
    backoffs: HashMap<Guesser, Backoff>,
    /// In the order of their first wrong guesses.
    guessers: VecDeque<Guesser>,
}

/// An address, and the password that it tries. Each of the two passwords has its own wait.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guesser {
    pub ip: IpAddr,
    pub credential: Credential,
}

/// A guesser's last wrong guess, and how long it must wait after it.
#[derive(Clone, Copy)]
struct Backoff {
    guessed_at: Instant,
    wait: Duration,
}

/// A guess is not looked at. Try again after this long.
#[derive(Debug, PartialEq, Eq)]
pub struct MustWait {
    seconds: u16,
}

impl GuessLimiter {
    /// Whether a guess may be looked at now.
    pub fn check(&self, guesser: Guesser, now: Instant) -> Result<(), MustWait> {
        let Some(backoff) = self.backoffs.get(&guesser) else {
            return Ok(());
        };
        let left = (backoff.guessed_at + backoff.wait).saturating_duration_since(now);
        if left.is_zero() {
            return Ok(());
        }
        let seconds = left.as_secs_f32().ceil() as u16;
        Err(MustWait { seconds })
    }

    pub fn note_wrong(&mut self, guesser: Guesser, now: Instant) {
        // The empty password is no secret, and a ticket cannot be guessed.
        if let Credential::Anonymous | Credential::Ticket(_) = guesser.credential {
            return;
        }
        let wait = match self.backoffs.get(&guesser) {
            Some(last) if now - last.guessed_at < BACKOFF_FORGOTTEN_AFTER => {
                (2 * last.wait).min(MAX_BACKOFF)
            }
            Some(_) | None => FIRST_BACKOFF,
        };

        let backoff = Backoff {
            guessed_at: now,
            wait,
        };
        if self.backoffs.insert(guesser, backoff).is_none() {
            self.guessers.push_back(guesser);
        }
        if self.guessers.len() > MAX_BACKOFFS
            && let Some(earliest) = self.guessers.pop_front()
        {
            self.backoffs.remove(&earliest);
        }
    }

    /// Call when an address has proved the admin password. A client tries that as the game's
    /// password first, which should cost its machine's other seats nothing.
    pub fn forgive_game_guesses(&mut self, ip: IpAddr) {
        let credential = Credential::Game;
        self.backoffs.remove(&Guesser { ip, credential });
    }
}

impl From<MustWait> for ExchangeRefusal {
    fn from(MustWait { seconds }: MustWait) -> ExchangeRefusal {
        ExchangeRefusal::Wait { seconds }
    }
}

impl From<MustWait> for AdminRefusal {
    fn from(MustWait { seconds }: MustWait) -> AdminRefusal {
        AdminRefusal::TooManyGuesses { seconds }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::Ipv4Addr;

    fn guesser(number: usize) -> Guesser {
        Guesser {
            ip: Ipv4Addr::from_bits(number as u32).into(),
            credential: Credential::Game,
        }
    }

    #[test]
    fn a_full_table_makes_no_newcomer_wait_and_still_slows_the_latest_guesser() {
        let now = Instant::now();
        let mut limiter = GuessLimiter::default();
        for number in 0..=MAX_BACKOFFS {
            limiter.note_wrong(guesser(number), now);
        }

        assert_eq!(limiter.backoffs.len(), MAX_BACKOFFS);
        assert_eq!(limiter.check(guesser(MAX_BACKOFFS + 1), now), Ok(()));
        let latest = limiter.check(guesser(MAX_BACKOFFS), now);
        assert_eq!(latest, Err(MustWait { seconds: 1 }));
    }
}
