//! Parsers for the values of command-line options.

use super::stage_argument::split_list;
use crate::arena::{TeamCount, Twist, Twists};
use crate::assets::Language;
use crate::game::{MAX_PLAYLIST_STAGES, Mode};
use crate::typed;
use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use std::ffi::OsString;
use std::fmt::Display;
use std::net::{AddrParseError, IpAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::VariantArray;

/// Parses an IP address, in characters of any width.
pub fn ip_address(text: &str) -> Result<IpAddr, AddrParseError> {
    typed::fold(text).parse()
}

/// Parses a language's code, locale or name.
pub fn language(text: &str) -> Result<Language, &'static str> {
    Language::named(text).ok_or("expected en or ja")
}

/// A parser of a whole number in `range`, in digits of any width.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| match typed::fold(text).parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!(
            "expected a whole number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

/// A parser of seconds in `range`, with or without a fraction, in digits of any width.
pub fn seconds_within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| match typed::fold(text).parse() {
        Ok(seconds) if range.contains(&seconds) => Ok(seconds),
        _ => Err(format!(
            "expected seconds from {} to {}, such as 12 or 7.5",
            range.start(),
            range.end()
        )),
    }
}

/// Parses a number of teams.
pub fn team_count(text: &str) -> Result<TeamCount, &'static str> {
    let number = typed::fold(text).parse().ok();
    number.and_then(TeamCount::new).ok_or("expected 2, 3 or 4")
}

/// The stages of a playlist, each as an id or a path. The alias makes clap take it for one value.
pub type StageList = Vec<OsString>;

/// A parser of stages between commas.
pub fn stage_list() -> impl TypedValueParser<Value = StageList> {
    OsStringValueParser::new().try_map(|list| {
        let names = split_list(&list);
        match names.len() {
            0 => Err("expected at least one stage".into()),
            1..=MAX_PLAYLIST_STAGES => Ok(names),
            _ => Err(format!("expected at most {MAX_PLAYLIST_STAGES} stages")),
        }
    })
}

/// A parser of twists between commas.
pub fn twist_list() -> impl TypedValueParser<Value = Twists> {
    OsStringValueParser::new().try_map(|list| {
        let mut twists = Twists::default();
        for name in split_list(&list) {
            let twist: Twist = variant_named(&name.to_string_lossy()).ok_or_else(|| {
                let names: Vec<&str> = Twist::VARIANTS.iter().map(Into::into).collect();
                format!("expected some of {}", names.join(", "))
            })?;
            if let Some(earlier) = twists.conflict_with(twist) {
                let [one, other]: [&str; 2] = [earlier.into(), twist.into()];
                return Err(format!(
                    "{one} and {other} cannot both hold, since each sets the speed"
                ));
            }
            twists = twists.with(twist);
        }
        Ok(twists)
    })
}

/// A parser of the name of one of an enum's variants.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(names).try_map(|name| variant_named(&name).ok_or("no such value"))
}

/// A parser of a mode, which `--help` describes. It also takes the names that people would guess.
pub fn mode_by_name() -> impl TypedValueParser<Value = Mode> {
    let value_of = |&mode: &Mode| {
        let aliases: &[&str] = match mode {
            Mode::Hill => &["lantern"],
            Mode::Football => &["soccer"],
            Mode::Mix => &["party", "party-mix"],
            Mode::Stage | Mode::Timed | Mode::LastStanding | Mode::Crown => &[],
        };
        PossibleValue::new(<&str>::from(mode))
            .aliases(aliases)
            .help(mode.description().help)
    };
    let values: Vec<PossibleValue> = Mode::VARIANTS.iter().map(value_of).collect();
    PossibleValuesParser::new(values.clone()).try_map(move |name| {
        let index = values.iter().position(|value| value.matches(&name, true));
        index
            .map(|index| Mode::VARIANTS[index])
            .ok_or("no such mode")
    })
}

/// The variant that `word` names, in letters of any case and width.
pub fn variant_named<T>(word: &str) -> Option<T>
where
    T: VariantArray + Into<&'static str> + Copy,
{
    let word = typed::fold(word);
    let mut variants = T::VARIANTS.iter().copied();
    variants.find(|&variant| word.eq_ignore_ascii_case(variant.into()))
}
