//! A game's rules, and where it stands, in words.

use crate::arena::{Rules, TICKS_PER_SECOND, Twists};
use crate::assets::{Msg, Translations};
use crate::bounded_text::isolated;
use crate::client::ActiveStage;
use crate::game::{HostOptions, MAX_STARS, Mode, RaceProgress};

/// How the game is won, and then whatever else is out of the ordinary.
pub fn rules_sentence(rules: &Rules, options: &HostOptions, translations: &Translations) -> String {
    let terms = options.mode.terms(rules);
    let length = [
        ("rounds", options.rounds.into()),
        ("time", format_clock(options.round_seconds.into()).into()),
        ("goal", terms.objective.text(translations).into()),
    ];
    let mut sentence = translations.with(options.mode.description().rules, length);

    let mut add = |message, number: u16| {
        let more = translations.with(message, [("n", number.into())]);
        let parts = [("first", sentence.clone().into()), ("then", more.into())];
        sentence = translations.with(Msg::TwoSentences, parts);
    };
    if let Some(count) = options.with_teams_of_mode().team_count {
        add(
            if options.mode.is_mix() {
                Msg::RulesTeams
            } else {
                terms.board.teams_rule
            },
            count as u16,
        );
    }
    if let Some(npcs) = options.npcs {
        add(Msg::RulesNpcs, npcs);
    }
    if options.classic {
        add(Msg::RulesClassic, 0);
    }
    if rules.twists.is_empty() {
        return sentence;
    }

    let list = [("list", twist_names(rules.twists, translations).into())];
    let twists = translations.with(Msg::RulesTwists, list);
    translations.with(
        Msg::TwoSentences,
        [("first", sentence.into()), ("then", twists.into())],
    )
}

/// Such as "Lantern + Dark". `None` for a stage that is played as it is.
pub fn unusual_rules(mode: Mode, twists: Twists, translations: &Translations) -> Option<String> {
    let mode = mode
        .is_contest()
        .then(|| translations.get(mode.description().name));
    let twists = (!twists.is_empty()).then(|| twist_names(twists, translations));
    let names: Vec<String> = mode.into_iter().chain(twists).collect();
    (!names.is_empty()).then(|| names.join(" + "))
}

/// Such as "Dark + Rush".
fn twist_names(twists: Twists, translations: &Translations) -> String {
    let names = twists
        .iter()
        .map(|twist| translations.get(twist.description().name));
    names.collect::<Vec<_>>().join(" + ")
}

/// What the places on the live board go by, in a few words.
pub fn deciding_measure(stage: &ActiveStage) -> Msg {
    let board = stage.terms().board;
    match stage.options.team_count {
        Some(_) => board.teams_title,
        None => board.title,
    }
}

/// Such as "Round 2 of 5". `None` unless the game is a series.
pub fn round_label(
    round: u8,
    options: &HostOptions,
    translations: &Translations,
) -> Option<String> {
    let numbers = [("n", round.into()), ("of", options.rounds.into())];
    options
        .is_series()
        .then(|| translations.with(Msg::RoundOf, numbers))
}

/// The names of the playlist's stages, starting with the present one. Those of a mix have no order.
pub fn playlist_names(stage: &ActiveStage, translations: &Translations) -> String {
    if stage.hosts_options.mode.is_mix() {
        return translations.get(Msg::ModeMix);
    }

    let mut names = vec![isolated(stage.stage.name.get(translations.language))];
    let later = stage
        .coming_stages()
        .take(stage.playlist.len().saturating_sub(1));
    names.extend(later.map(|listed| isolated(listed.name.get(translations.language))));
    names.join(" → ")
}

/// Such as "Stage clear!  ★★☆".
pub fn cleared_with_stars(stars: u8, translations: &Translations) -> String {
    let marks = (0..MAX_STARS).map(|index| if index < stars { '★' } else { '☆' });
    let marks: String = marks.collect();
    format!("{}  {marks}", translations.get(Msg::StageClear))
}

/// A time in minutes and seconds, such as `2:05`.
pub fn format_clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A time to a tenth of a second, such as `0:41.3`.
pub fn format_race_time(ticks: u32) -> String {
    let per_second = TICKS_PER_SECOND as u32;
    format!(
        "{}.{}",
        format_clock(ticks / per_second),
        ticks % per_second * 10 / per_second
    )
}

/// A finisher's time, or else how much of the way has been made, such as `63%`.
pub fn race_text(progress: Option<RaceProgress>) -> String {
    match progress.and_then(RaceProgress::finish_ticks) {
        Some(ticks) => format_race_time(ticks),
        None => format!("{}%", progress.map_or(0, RaceProgress::percent)),
    }
}
