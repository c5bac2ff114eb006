//! Something wrong in a stage file, and where it stands.

use crate::assets::{Advice, Msg, StageError};
use crate::typed;
use toml::Spanned;
use toml::de::DeValue;

/// The longest that a file's name or a key may be in an error.
const MAX_QUOTED_CHARS: usize = 80;

/// A value that is wrong, and what to do about it.
pub struct WrongValue {
    /// The keys that lead to it, and for an item of a list its index.
    pub path: Vec<String>,
    pub advice: Advice,
}

/// Something wrong at a place in the text.
pub struct FormatViolation {
    /// Where it starts, in bytes from the start of the folded text.
    pub offset: usize,
    pub key: String,
    pub advice: Advice,
}

impl WrongValue {
    /// `dotted_path` is one such as `field.rocks.3`.
    pub fn new(dotted_path: &str, advice: impl Into<Advice>) -> WrongValue {
        WrongValue {
            path: dotted_path.split('.').map(String::from).collect(),
            advice: advice.into(),
        }
    }

    /// Finds it in the file. One that is missing is placed at the table that lacks it.
    pub fn locate(self, toml: &DeValue) -> FormatViolation {
        let mut offset = 0;
        let mut value = toml;
        for step in &self.path {
            let Some(part) = part_of(value, step) else {
                break;
            };
            offset = part.span().start;
            value = part.get_ref();
        }

        let mut keys = self.path;
        keys.retain(|step| step.parse::<usize>().is_err());
        FormatViolation {
            offset,
            key: keys.join("."),
            advice: self.advice,
        }
    }
}

/// A value that has passed validation, or the first thing wrong with it.
pub type Validated<T> = Result<T, WrongValue>;

/// The value at `path` breaks a rule.
pub fn broken_rule(path: &str, advice: Msg) -> WrongValue {
    WrongValue::new(path, Advice::new(advice))
}

/// The value at `path` breaks a limit, which the advice gives.
pub fn broken_limit(path: &str, advice: Msg, limit: impl ToString) -> WrongValue {
    WrongValue::new(path, Advice::new(advice).with("n", limit))
}

impl FormatViolation {
    pub fn into_error(self, id: &str, folded_text: &str) -> StageError {
        StageError::Invalid {
            file: typed::excerpt(id, MAX_QUOTED_CHARS),
            line: typed::line_at(folded_text, self.offset),
            key: typed::excerpt(&self.key, MAX_QUOTED_CHARS),
            expected: self.advice,
        }
    }
}

/// Whether a key as it is written is this step of a path.
pub fn is_step(key: &str, step: &str) -> bool {
    typed::is_same_word(&typed::fold(key), &typed::fold(step))
}

fn part_of<'a, 'i>(value: &'a DeValue<'i>, step: &str) -> Option<&'a Spanned<DeValue<'i>>> {
    let Some(table) = value.as_table() else {
        return value.get(step.parse::<usize>().ok()?);
    };
    let entry = table.iter().find(|(key, _)| is_step(key.get_ref(), step));
    entry.map(|(_, part)| part)
}
