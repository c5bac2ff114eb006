//! Explains the firewall to a host whom nobody reaches.
//!
//! A firewall drops datagrams without a word, so all that the host can know is that none has come.

use crate::assets::{Msg, Translations};
use crate::text::Text;
use crate::view::{ViewingDistance, firewall_text};
use std::env::consts::OS;

/// About as long as friends take to open the Join screen.
const SILENCE_BEFORE_ADVICE_SECONDS: f32 = 20.0;

/// For how long a host has heard from no other machine, when it should have.
#[derive(Default)]
pub struct FirewallAdvice {
    is_alone: bool,
    silent_seconds: f32,
}

impl FirewallAdvice {
    /// Returns true once, when the advice falls due among guests. Their game goes on, so its host
    /// may be on no screen that shows it.
    pub fn update(&mut self, is_kept_waiting: bool, is_alone: bool, seconds: f32) -> bool {
        let was_due = self.is_due();
        self.is_alone = is_alone;
        if is_kept_waiting {
            self.silent_seconds += seconds;
        } else {
            self.silent_seconds = 0.0;
        }

        self.is_due() && !was_due && !is_alone
    }

    /// What to do about this system's firewall, under its heading, once it is time to say so.
    pub fn note(&self, translations: &Translations) -> Option<Text> {
        let heading = if self.is_alone {
            Msg::NobodyHasReached
        } else {
            Msg::NewcomersKeptOut
        };
        self.is_due().then(|| {
            firewall_text(
                heading,
                &advice(translations),
                ViewingDistance::Near,
                translations,
            )
        })
    }

    /// The advice alone, for a TV. It covers the picture, so it is given only while nobody watches.
    pub fn for_empty_room(&self, translations: &Translations) -> Option<String> {
        (self.is_due() && self.is_alone).then(|| advice(translations))
    }

    fn is_due(&self) -> bool {
        self.silent_seconds >= SILENCE_BEFORE_ADVICE_SECONDS
    }
}

fn advice(translations: &Translations) -> String {
    translations.with(Msg::FirewallAdvice, [("system", OS.into())])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Language;

    #[test]
    fn a_new_host_whose_guests_knock_in_vain_is_told_once_and_until_a_knock_comes() {
        let translations = Translations::new(Language::En);
        let mut advice = FirewallAdvice::default();
        let told = (0..60).map(|_| advice.update(true, false, 1.0));

        assert_eq!(told.filter(|&is_told| is_told).count(), 1);
        assert!(advice.note(&translations).is_some());
        assert!(advice.for_empty_room(&translations).is_none());

        advice.update(false, false, 1.0);
        assert!(advice.note(&translations).is_none());
    }

    #[test]
    fn windows_is_told_of_the_firewall_s_question_and_of_public_networks() {
        let advice_in = |language| {
            Translations::new(language).with(Msg::FirewallAdvice, [("system", "windows".into())])
        };

        assert!(advice_in(Language::En).contains("Windows asks"));
        assert!(advice_in(Language::En).contains("public network"));
        assert!(advice_in(Language::Ja).contains("パブリック ネットワーク"));
    }
}
