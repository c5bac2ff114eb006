//! Reads and writes the stage format, which `docs/manual/stages.md` describes.
//!
//! The text is first deserialised into [`tables`], whose types check each value on its own. Then
//! [`validation`] checks the values against one another and builds the [`Stage`]. A failure at
//! either step names its line, its key and what was expected.
//!
//! A joiner parses whatever its host sends, so no text is trusted.
//!
//! The editor goes the other way: [`file_value`] says what a file must hold for a stage, and
//! [`rewrite`] changes as little of a file's text as it takes to hold that.

mod all_errors;
mod file_value;
pub mod limits;
mod localized_text;
mod rewrite;
mod tables;
mod validation;

pub use tables::GoalKind;

use super::{Advice, Msg, Stage, StageError};
use crate::arena::TeamCount;
use crate::typed;
use tables::StageFile;
use toml::Spanned;
use toml::de::DeTable;

/// The longest that each part of an error may be, since it can quote the file.
const MAX_ERROR_PART_CHARS: usize = 240;

/// A file's TOML, of which each part knows its place in the text.
type ParsedToml<'a> = Spanned<DeTable<'a>>;
/// A value that does not fit its key, with the keys that lead to it.
type MisfitValue = serde_path_to_error::Error<toml::de::Error>;

/// Something wrong in a stage file.
struct FormatViolation {
    /// Where it starts, in bytes from the start of the folded text.
    offset: usize,
    key: String,
    expected: String,
}

impl FormatViolation {
    fn of_misfit(error: &MisfitValue) -> FormatViolation {
        FormatViolation {
            offset: error.inner().span().unwrap_or_default().start,
            key: dotted_key(error.path()),
            expected: error.inner().message().into(),
        }
    }

    fn into_error(self, id: &str, folded_text: &str) -> StageError {
        StageError::Invalid {
            file: typed::excerpt(id, MAX_ERROR_PART_CHARS),
            line: typed::line_at(folded_text, self.offset),
            key: typed::excerpt(&self.key, MAX_ERROR_PART_CHARS),
            expected: Advice::new(Msg::AdviceSystemSays)
                .with("what", typed::excerpt(&self.expected, MAX_ERROR_PART_CHARS)),
        }
    }
}

impl Stage {
    /// Parses and validates the text of a stage file.
    pub fn parse(id: &str, source: &str) -> Result<Stage, StageError> {
        let text = typed::fold_toml(source);
        let stage = parse_toml(&text).and_then(|toml| {
            let file = deserialize(toml).map_err(|error| FormatViolation::of_misfit(&error))?;
            file.into_stage(id, source)
        });
        stage.map_err(|violation| violation.into_error(id, &text))
    }
}

/// The version is looked at first, since a newer file's keys would pass for mistakes.
fn parse_toml(text: &str) -> Result<ParsedToml<'_>, FormatViolation> {
    let toml = DeTable::parse(text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        FormatViolation {
            offset,
            key: key_as_written(text, offset).into(),
            expected: error.message().into(),
        }
    })?;

    if let Some(version) = toml.get_ref().get("version")
        && let Some(number) = version.get_ref().as_integer()
        && let Ok(number) = number.as_str().parse::<i32>()
        && number > limits::NEWEST_VERSION
    {
        return Err(FormatViolation {
            offset: version.span().start,
            key: "version".into(),
            expected: format!(
                "version {number} needs a newer game; this one reads up to version {}",
                limits::NEWEST_VERSION
            ),
        });
    }
    Ok(toml)
}

fn deserialize(toml: ParsedToml) -> Result<StageFile, MisfitValue> {
    serde_path_to_error::deserialize(toml::Deserializer::from(toml))
}

/// What stands before the `=` on the line of a syntax error, for which the parser knows no key.
fn key_as_written(text: &str, offset: usize) -> &str {
    let line_index = typed::line_at(text, offset) - 1;
    let line = text.lines().nth(line_index).unwrap_or_default();
    line.split('=').next().unwrap_or_default().trim()
}

/// A path as a stage's author would write it, without the `$` keys that `toml::Spanned` adds.
fn dotted_key(path: &serde_path_to_error::Path) -> String {
    let path = path.to_string();
    let keys: Vec<&str> = path
        .split('.')
        .filter(|key| !key.is_empty() && !key.starts_with('$'))
        .collect();
    if keys.is_empty() {
        "top level".into()
    } else {
        keys.join(".")
    }
}

/// The key under `[starts]` for this number of teams.
fn starts_key(count: TeamCount) -> &'static str {
    match count {
        TeamCount::Two => "two",
        TeamCount::Three => "three",
        TeamCount::Four => "four",
    }
}
