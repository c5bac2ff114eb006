//! Says how to mend a line that is not TOML, in the place of the parser's terms of grammar.

use super::reading::all_misfits;
use super::violation::FormatViolation;
use crate::assets::{Advice, Msg};
use crate::typed::{self, TYPOGRAPHIC_QUOTES};
use toml::de::{DeTable, DeValue};

/// How the parser's messages begin, and what each means to an author. The first that fits counts.
const ADVICE_BY_MESSAGE: [(&str, Msg); 20] = [
    ("duplicate key", Msg::AdviceRepeatedKey),
    ("cannot extend", Msg::AdviceRepeatedKey),
    ("invalid basic string", Msg::AdviceCloseQuotes),
    ("invalid literal string", Msg::AdviceCloseQuotes),
    ("invalid multi-line", Msg::AdviceBrokenValue),
    ("missing opening quote", Msg::AdviceQuotes),
    ("missing escaped value", Msg::AdviceBackslash),
    ("too few unicode", Msg::AdviceBackslash),
    ("extra comma", Msg::AdviceExtraComma),
    ("missing assignment", Msg::AdviceKeyAndValue),
    ("missing value", Msg::AdviceKeyAndValue),
    ("missing key", Msg::AdviceKeyAndValue),
    ("missing", Msg::AdvicePunctuation),
    ("unclosed", Msg::AdvicePunctuation),
    ("unexpected `=`", Msg::AdvicePunctuation),
    ("key", Msg::AdviceKeyAndValue),
    ("extra", Msg::AdviceKeyAndValue),
    ("invalid key", Msg::AdviceKeyAndValue),
    ("invalid unquoted key", Msg::AdviceKeyAndValue),
    ("unquoted keys", Msg::AdviceKeyAndValue),
];

/// The line on which the parser has stumbled, cut in two at that place.
struct BrokenLine<'a> {
    before: &'a str,
    after: &'a str,
}

/// Parses a folded text into a table of which each part knows its place, or finds its first mistake.
pub fn parse_toml(text: &str) -> Result<DeValue<'_>, FormatViolation> {
    let (table, errors) = DeTable::parse_recoverable(text);
    let toml = DeValue::Table(table.into_inner());
    let start_of = |error: &toml::de::Error| error.span().unwrap_or_default().start;
    let Some(error) = errors.into_iter().min_by_key(start_of) else {
        return Ok(toml);
    };

    let offset = text.floor_char_boundary(start_of(&error).min(text.trim_end().len()));
    let line = BrokenLine {
        before: text[..offset].rsplit('\n').next().unwrap_or_default(),
        after: text[offset..].lines().next().unwrap_or_default(),
    };
    let advice = line.evident_advice().or_else(|| {
        let mut known = ADVICE_BY_MESSAGE.into_iter();
        let (_, message) = known.find(|(start, _)| error.message().starts_with(start))?;
        Some(Advice::new(message))
    });
    let advice = advice.unwrap_or_else(|| {
        let so_far = offset - line.before.len()..=offset;
        let mut misfits = all_misfits(toml).into_iter();
        let misfit = misfits.rfind(|misfit| so_far.contains(&misfit.offset) && misfit.offset > 0);
        let has_surplus = error.message().starts_with("unexpected key");
        line.advice_on_value(misfit.map(|misfit| misfit.advice), has_surplus)
    });

    let key = line.key();
    Err(FormatViolation {
        offset,
        key,
        advice,
    })
}

impl BrokenLine<'_> {
    /// The last key before the mistake, or else the start of the line.
    fn key(&self) -> String {
        let Some((head, _)) = self.before.rsplit_once('=') else {
            let line = [self.before, self.after].concat();
            return line.split('=').next().unwrap_or_default().trim().into();
        };
        let key = head.rsplit(['{', ',']).next().unwrap_or_default();
        key.trim().into()
    }

    /// Advice for the mistakes that the line shows better than the parser's message does.
    fn evident_advice(&self) -> Option<Advice> {
        if let Some(number) = self.number_with_comma() {
            return Some(match typed::whole_number(&number) {
                Some(number) => Advice::new(Msg::AdviceLeaveOutComma).with("n", number),
                None => Advice::new(Msg::AdviceDecimalComma),
            });
        }

        let rest = self.after.trim_start();
        let lacks_value = self.before.trim_end().ends_with('=');
        let is_color = |digits: &str| digits.starts_with(|digit: char| digit.is_ascii_hexdigit());
        let message = if rest.starts_with(TYPOGRAPHIC_QUOTES) || rest.starts_with('「') {
            Msg::AdviceStraightQuotes
        } else if rest.starts_with(|letter: char| letter.is_control() || is_invisible(letter)) {
            Msg::AdviceStrayCharacter
        } else if self.before.trim().is_empty() && rest.contains('=') && !self.key().is_ascii() {
            Msg::AdviceEnglishKey
        } else if lacks_value && rest.strip_prefix('#').is_some_and(is_color) {
            Msg::AdviceQuotes
        } else if lacks_value && (rest.is_empty() || rest.starts_with(['#', ',', '}'])) {
            Msg::AdviceNoValue
        } else if self.before.ends_with('"') && rest.starts_with(char::is_alphanumeric) {
            Msg::AdviceBackslash
        } else {
            return None;
        };
        Some(Advice::new(message))
    }

    /// Advice for a value that is not TOML, or after which the line has a surplus. Quotes mend the
    /// value, unless its key has a `misfit` even with what the parser has made of it.
    fn advice_on_value(&self, misfit: Option<Advice>, has_surplus: bool) -> Advice {
        if has_surplus {
            return misfit.unwrap_or(Advice::new(Msg::AdviceOneValue));
        }
        // A header reads as a value only in a list that has not been closed.
        if self.before.trim() == "[" {
            return Advice::new(Msg::AdvicePunctuation);
        }

        let head = self.before.rsplit(['=', '[', ',']).next();
        let tail = self.after.split([',', ']', '}', '#']).next();
        let mut letters = head.into_iter().chain(tail).flat_map(str::chars);
        if letters.all(|letter| letter.is_ascii_digit() || " .-+_".contains(letter)) {
            return Advice::new(Msg::AdvicePlainDigits);
        }
        misfit.unwrap_or(Advice::new(Msg::AdviceQuotes))
    }

    /// The digits around the mistake, if a comma stands among them.
    fn number_with_comma(&self) -> Option<String> {
        let ends_number = |letter: char| !letter.is_ascii_digit() && !matches!(letter, ',' | '-');
        let head = self.before.trim_end().rsplit(ends_number).next()?;
        let tail = self.after.split(ends_number).next()?;
        let number = [head, tail].concat().trim_matches(',').to_owned();
        let is_in_one_piece = !self.before.ends_with(' ') || tail.is_empty();
        (is_in_one_piece && number.contains(',') && !number.contains(",,")).then_some(number)
    }
}

/// Whether it is one of the characters without width that come along with a paste.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
