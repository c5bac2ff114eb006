//! Parses the stage format, which `docs/stages.md` describes.
//!
//! The text is first deserialised into [`tables`], whose types check each value on its own. Then
//! [`validation`] checks the values against one another and builds the [`Stage`]. A failure at
//! either step names its line, its key and what was expected.
//!
//! A joiner parses whatever its host sends, so no text is trusted.

mod localized_text;
mod tables;
mod validation;

use super::{Stage, StageError};
use crate::typed;
use tables::StageFile;

/// The longest that each part of an error may be, since it can quote the file.
const MAX_ERROR_PART_CHARS: usize = 240;

/// Something wrong in a stage file.
struct FormatViolation {
    /// Where it starts, in bytes from the start of the folded text.
    offset: usize,
    key: String,
    expected: String,
}

impl Stage {
    /// Parses and validates the text of a stage file.
    pub fn parse(id: &str, source: &str) -> Result<Stage, StageError> {
        let text = typed::fold_toml(source);
        let stage = deserialize(&text).and_then(|file| file.into_stage(id, source));

        stage.map_err(|violation| StageError::Invalid {
            file: typed::excerpt(id, MAX_ERROR_PART_CHARS),
            line: typed::line_at(&text, violation.offset),
            key: typed::excerpt(&violation.key, MAX_ERROR_PART_CHARS),
            expected: typed::excerpt(&violation.expected, MAX_ERROR_PART_CHARS),
        })
    }
}

fn deserialize(text: &str) -> Result<StageFile, FormatViolation> {
    let document = toml::Deserializer::parse(text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        FormatViolation {
            offset,
            key: key_as_written(text, offset).into(),
            expected: error.message().into(),
        }
    })?;

    serde_path_to_error::deserialize(document).map_err(|error| FormatViolation {
        offset: error.inner().span().unwrap_or_default().start,
        key: dotted_key(error.path()),
        expected: error.inner().message().into(),
    })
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
