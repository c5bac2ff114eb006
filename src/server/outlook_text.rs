//! A [`HandoverOutlook`] in words, which the host's window and the console share.

use super::handover::{HandoverOutlook, SuccessorCandidate};
use crate::assets::{Msg, Translations};
use crate::protocol::HostName;

/// Any more of those who would be left behind are only counted.
const MAX_NAMES: usize = 3;

impl HandoverOutlook {
    /// The best first. Empty if the game cannot move.
    pub fn candidates(&self) -> &[SuccessorCandidate] {
        match self {
            HandoverOutlook::Candidates(candidates) => candidates,
            HandoverOutlook::Off
            | HandoverOutlook::NoSuccessor
            | HandoverOutlook::ArenaTooLarge => &[],
        }
    }

    /// Who would get the game now, or else who is expected to be ready first.
    pub fn next_host(&self) -> Option<&SuccessorCandidate> {
        let candidates = self.candidates();
        let ready = candidates.iter().find(|candidate| candidate.is_ready);
        ready.or(candidates.first())
    }

    /// Says to whom the game could move and who would be left behind, or why it cannot move.
    pub fn describe(&self, translations: &Translations) -> String {
        let Some(next_host) = self.next_host() else {
            return translations.get(match self {
                HandoverOutlook::Off => Msg::OutlookOff,
                HandoverOutlook::ArenaTooLarge => Msg::OutlookTooLarge,
                HandoverOutlook::NoSuccessor | HandoverOutlook::Candidates(_) => {
                    Msg::OutlookNobodyWilling
                }
            });
        };

        if next_host.is_ready && !next_host.can_be_elected {
            return translations.get(Msg::OutlookGuestsApart);
        }
        let name = [("name", self.name_of(next_host, translations).into())];
        if !next_host.is_heard {
            return translations.with(Msg::OutlookSilent, name);
        }

        let message = if !next_host.is_ready {
            Msg::OutlookGettingReady
        } else if next_host.is_at_host {
            Msg::OutlookSameComputer
        } else {
            Msg::OutlookMoves
        };
        let first = translations.with(message, name);
        match self.describe_left_behind(next_host, translations) {
            Some(then) => {
                let sentences = [("first", first.into()), ("then", then.into())];
                translations.with(Msg::TwoSentences, sentences)
            }
            None => first,
        }
    }

    /// What people call a candidate. A TV is the big screen, and several are numbered as they came.
    pub fn name_of(&self, candidate: &SuccessorCandidate, translations: &Translations) -> String {
        if !candidate.is_tv {
            return candidate.name.to_string();
        }
        let tvs = self.candidates().iter().filter(|other| other.is_tv);
        if tvs.clone().count() == 1 {
            return translations.get(Msg::TheBigScreen);
        }
        let number = tvs.filter(|tv| tv.player <= candidate.player).count();
        translations.with(Msg::NumberedBigScreen, [("n", number.into())])
    }

    /// Names the guests who could not follow the game to this candidate. `None` if all could.
    pub fn describe_left_behind(
        &self,
        candidate: &SuccessorCandidate,
        translations: &Translations,
    ) -> Option<String> {
        let count = candidate.left_behind.len();
        let named = candidate.left_behind.iter().take(MAX_NAMES);
        let mut names: Vec<String> = named
            .map(|name| match name {
                HostName::Player(name) => name.to_string(),
                HostName::BigScreen => translations.get(Msg::TheBigScreen),
            })
            .collect();
        if count > MAX_NAMES {
            let others = [("n", (count - MAX_NAMES).into())];
            names.push(translations.with(Msg::OtherGuests, others));
        }

        let arguments = [
            ("names", list(names, translations)?.into()),
            ("name", self.name_of(candidate, translations).into()),
        ];
        Some(translations.with(Msg::LeftBehind, arguments))
    }
}

/// Such as "Ann, Bob and Cy". `None` for no names.
fn list(mut names: Vec<String>, translations: &Translations) -> Option<String> {
    let join = |message, first: String, then: String| {
        translations.with(message, [("first", first.into()), ("then", then.into())])
    };
    let last = names.pop()?;
    let others = names
        .into_iter()
        .reduce(|first, then| join(Msg::ListComma, first, then));
    Some(match others {
        Some(others) => join(Msg::ListAnd, others, last),
        None => last,
    })
}

#[cfg(test)]
impl SuccessorCandidate {
    /// A player at another computer, whom everyone can reach, and who could take over now.
    pub fn ready(player: u16, name: &str) -> SuccessorCandidate {
        SuccessorCandidate {
            player: crate::arena::PlayerId(player),
            name: crate::bounded_text::Name::new(name),
            is_tv: false,
            is_ready: true,
            is_heard: true,
            is_at_host: false,
            left_behind: Vec::new(),
            can_be_elected: true,
        }
    }

    pub fn leaving_behind<'a>(
        self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> SuccessorCandidate {
        let names = names.into_iter().map(crate::bounded_text::Name::new);
        SuccessorCandidate {
            left_behind: names.map(HostName::Player).collect(),
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Language;

    fn describe<const N: usize>(candidates: [SuccessorCandidate; N]) -> String {
        HandoverOutlook::Candidates(candidates.into()).describe(&Translations::new(Language::En))
    }

    fn tv(player: u16) -> SuccessorCandidate {
        SuccessorCandidate {
            is_tv: true,
            ..SuccessorCandidate::ready(player, "Mone")
        }
    }

    #[test]
    fn the_first_who_is_ready_is_named() {
        let mut ann = SuccessorCandidate::ready(1, "Ann");
        ann.is_ready = false;
        let bob = SuccessorCandidate::ready(2, "Bob");

        assert!(describe([ann.clone()]).ends_with("Ann is getting ready to take it over."));
        assert!(describe([ann, bob]).ends_with("can move to Bob."));
    }

    #[test]
    fn a_silent_successor_is_not_said_to_be_getting_ready_or_to_leave_anyone_behind() {
        let mut ann = SuccessorCandidate::ready(1, "Ann").leaving_behind(["Bob"]);
        ann.is_ready = false;
        ann.is_heard = false;
        assert!(describe([ann]).ends_with("Ann does not answer."));
    }

    #[test]
    fn a_tv_is_the_big_screen_and_several_are_numbered_as_they_came() {
        assert!(describe([tv(7)]).ends_with("can move to the big screen."));
        assert!(describe([tv(7), tv(3)]).ends_with("can move to big screen 2."));
        assert!(describe([tv(3), tv(7)]).ends_with("can move to big screen 1."));
    }

    #[test]
    fn a_tv_that_would_be_left_behind_is_the_big_screen_too() {
        let mut ann = SuccessorCandidate::ready(1, "Ann");
        ann.left_behind = vec![HostName::BigScreen];
        assert!(describe([ann]).contains("leave behind the big screen,"));
    }

    #[test]
    fn a_successor_that_would_go_with_the_host_s_computer_is_pointed_out() {
        let mut ann = SuccessorCandidate::ready(1, "Ann");
        ann.is_at_host = true;
        assert!(describe([ann]).contains("this same computer"));
    }

    #[test]
    fn a_successor_whom_too_few_reach_is_not_promised_after_a_crash() {
        let mut ann = SuccessorCandidate::ready(1, "Ann");
        ann.can_be_elected = false;
        assert!(describe([ann]).starts_with("If this computer drops out, the game ends:"));
    }

    #[test]
    fn a_few_who_would_be_left_behind_are_named_and_the_rest_counted() {
        for (names, expected) in [
            ("Bob", "Bob"),
            ("Bob Cy", "Bob and Cy"),
            ("Bob Cy {$name}", "Bob, Cy and {$name}"),
            ("Bob Cy Di Ed", "Bob, Cy, Di and 1 other"),
            ("Bob Cy Di Ed Flo", "Bob, Cy, Di and 2 others"),
        ] {
            let ann = SuccessorCandidate::ready(1, "Ann").leaving_behind(names.split(' '));
            let text = describe([ann]);
            assert!(
                text.contains(&format!("behind {expected}, who cannot reach Ann")),
                "{text}"
            );
        }
    }
}
