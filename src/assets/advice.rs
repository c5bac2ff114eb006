//! What is wrong in a file that a player wrote, kept until the reader's language is known.

use super::{Language, Msg, Translations};
use crate::typed::Misfit;
use std::fmt;
use std::io::{self, ErrorKind};

/// A message with its arguments, which says what to mend. It displays in English, for the terminal
/// and the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    message: Msg,
    arguments: Vec<(&'static str, String)>,
}

impl Advice {
    pub fn new(message: Msg) -> Advice {
        Advice {
            message,
            arguments: Vec::new(),
        }
    }

    /// The same, with one more argument.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Advice {
        self.arguments.push((name, value.to_string()));
        self
    }

    pub fn describe(&self, translations: &Translations) -> String {
        let arguments = self.arguments.iter();
        let arguments = arguments.map(|(name, value)| (*name, value.as_str()));
        translations.format(self.message, &arguments.collect())
    }
}

impl From<Misfit> for Advice {
    fn from(misfit: Misfit) -> Advice {
        let range = |message, min, max| Advice::new(message).with("min", min).with("max", max);
        let keys = |message, keys: Vec<String>| Advice::new(message).with("keys", keys.join(", "));
        match misfit {
            Misfit::WholeNumber { min, max } => range(Msg::AdviceWholeNumber, min, max),
            Misfit::Number { min, max } => range(Msg::AdviceNumber, min, max),
            Misfit::Seconds { min, max } => range(Msg::AdviceSeconds, min, max),
            Misfit::Flag => Advice::new(Msg::AdviceFlag),
            Misfit::Text => Advice::new(Msg::AdviceText),
            Misfit::LongText { max_chars } => Advice::new(Msg::AdviceShorten).with("n", max_chars),
            Misfit::Word(words) => {
                let words = format!("\"{}\"", words.join("\", \""));
                Advice::new(Msg::AdviceWord).with("words", words)
            }
            Misfit::Color => Advice::new(Msg::AdviceColor),
            Misfit::KeyName => Advice::new(Msg::AdviceKeyName),
            Misfit::Skin { max } => Advice::new(Msg::AdviceSkin).with("max", max),
            Misfit::Pair => Advice::new(Msg::AdvicePair),
            Misfit::List => Advice::new(Msg::AdviceList),
            Misfit::Table(known) => keys(Msg::AdviceTable, known),
            Misfit::UnknownKey(known) => keys(Msg::AdviceUnknownKey, known),
            Misfit::MissingKey(key) if key == "version" => Advice::new(Msg::AdviceAddVersion),
            Misfit::MissingKey(key) => Advice::new(Msg::AdviceMissingKey).with("key", key),
            Misfit::RepeatedKey => Advice::new(Msg::AdviceRepeatedKey),
            Misfit::Other => Advice::new(Msg::AdviceOtherValue),
        }
    }
}

impl From<io::Error> for Advice {
    fn from(error: io::Error) -> Advice {
        match error.kind() {
            ErrorKind::NotFound => Advice::new(Msg::AdviceNoFile),
            ErrorKind::PermissionDenied => Advice::new(Msg::AdviceNoPermission),
            _ => Advice::new(Msg::AdviceSystemSays).with("what", error),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(&Translations::new(Language::En)))
    }
}
