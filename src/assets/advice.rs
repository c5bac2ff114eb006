//! What is wrong in a file that a player wrote, kept until the reader's language is known.

use super::{Language, Msg, Translations};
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
