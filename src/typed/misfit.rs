//! Why a value does not suit its key, in a form that can be said in any language.

use serde::de::{self, Deserializer, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What should have been written. It is the error of [`Lenient`](super::Lenient).
///
/// Serde lets a type fail only with a text. So a misfit displays as JSON, which
/// [`de::Error::custom`] reads back. The words for a player come from `assets::Advice`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Misfit {
    WholeNumber {
        min: i32,
        max: i32,
    },
    Number {
        min: i32,
        max: i32,
    },
    Seconds {
        min: i32,
        max: i32,
    },
    Flag,
    Text,
    LongText {
        max_chars: usize,
    },
    /// One of these words.
    Word(Vec<String>),
    Color,
    /// The name of a key on the keyboard.
    KeyName,
    Skin {
        max: u8,
    },
    Pair,
    List,
    /// A table with these keys.
    Table(Vec<String>),
    /// The key is none of these.
    UnknownKey(Vec<String>),
    MissingKey(String),
    RepeatedKey,
    /// A type has refused the value without saying what it takes.
    Other,
}

/// Takes any value, so that it fails only for a key that is missing.
#[derive(Deserialize)]
#[serde(untagged)]
enum TextOrOther {
    Text(String),
    Other(IgnoredAny),
}

/// Deserialises a value that is neither a list nor a table, by what `read` makes of its text.
pub fn read_text<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    misfit: Misfit,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let value = match TextOrOther::deserialize(deserializer)? {
        TextOrOther::Text(text) => read(&text),
        TextOrOther::Other(IgnoredAny) => None,
    };
    value.ok_or_else(|| de::Error::custom(misfit))
}

pub(super) fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl std::error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Misfit {
        serde_json::from_str(&message.to_string()).unwrap_or(Misfit::Other)
    }

    /// Only the key of a map gets here. `Lenient` matches the words of values itself.
    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Misfit {
        Misfit::UnknownKey(owned(expected))
    }

    fn unknown_field(_: &str, expected: &'static [&'static str]) -> Misfit {
        Misfit::UnknownKey(owned(expected))
    }

    fn missing_field(field: &'static str) -> Misfit {
        Misfit::MissingKey(field.into())
    }

    fn duplicate_field(_: &'static str) -> Misfit {
        Misfit::RepeatedKey
    }
}
