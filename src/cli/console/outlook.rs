//! Tells the console whether the game could move, and to whom.

use crate::assets::{Language, Translations};
use crate::cli::output::printable;
use crate::server::{HandoverOutlook, Server};
use std::time::Duration;
use web_time::Instant;

/// Longer than a guest usually takes from joining to being ready, so that only the result is told.
const SETTLING_TIME: Duration = Duration::from_secs(3);

/// The server's outlook. `None` while nobody is connected, since there is then no game to lose.
pub fn outlook_of(server: &Server) -> Option<HandoverOutlook> {
    let has_players = server.game().players().next().is_some();
    has_players.then(|| server.handover_outlook())
}

/// An outlook as a line of the console.
pub fn outlook_line(outlook: &HandoverOutlook) -> String {
    thread_local! {
        static ENGLISH: Translations = Translations::new(Language::En);
    }
    ENGLISH.with(|english| printable(&outlook.describe(english)))
}

/// Picks out the outlooks that are worth printing: those that are new, and have lasted.
pub struct OutlookNarrator {
    latest: Option<String>,
    latest_since: Instant,
    settled: Option<String>,
}

impl OutlookNarrator {
    pub fn new(now: Instant) -> OutlookNarrator {
        OutlookNarrator {
            latest: None,
            latest_since: now,
            settled: None,
        }
    }

    /// Takes the present [`outlook_line`], and returns it if it is to be printed now.
    pub fn follow(&mut self, line: Option<String>, now: Instant) -> Option<String> {
        if line != self.latest {
            self.latest = line;
            self.latest_since = now;
        }
        if self.latest == self.settled || now - self.latest_since < SETTLING_TIME {
            return None;
        }
        self.settled.clone_from(&self.latest);
        self.settled.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is printed if each letter is the line of one second, and a dot stands for nobody.
    fn printed(seconds: &str) -> String {
        let mut now = Instant::now();
        let mut narrator = OutlookNarrator::new(now);
        let mut printed = String::new();
        for letter in seconds.chars() {
            now += Duration::from_secs(1);
            let line = (letter != '.').then(|| letter.to_string());
            printed.extend(narrator.follow(line, now));
        }
        printed
    }

    #[test]
    fn a_line_is_printed_once_when_it_has_lasted() {
        assert_eq!(printed("aaaaaaaabbbbbbbb"), "ab");
    }

    #[test]
    fn a_flicker_prints_nothing() {
        assert_eq!(printed("abababab"), "");
        assert_eq!(printed("aaaabaaaa"), "a");
    }

    #[test]
    fn an_empty_game_prints_nothing_and_its_next_guest_is_news() {
        assert_eq!(printed("....aaaa....aaaa"), "aa");
    }
}
