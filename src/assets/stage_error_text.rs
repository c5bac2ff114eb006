//! Why a stage cannot be used, in the player's language.

use super::stage_limits::MAX_FILE_BYTES;
use super::{Advice, Msg, StageError, Translations};

impl StageError {
    /// What the window says. The terminal and the log have the English of `Display`.
    pub fn describe(&self, translations: &Translations) -> String {
        let text = match self {
            StageError::Unknown(name) => Advice::new(Msg::StageUnknown).with("name", name),
            StageError::Unreadable { file, why } => Advice::new(Msg::StageUnreadable)
                .with("file", file)
                .with("why", why.describe(translations)),
            StageError::TooLarge(file) => Advice::new(Msg::StageTooLarge)
                .with("file", file)
                .with("n", MAX_FILE_BYTES / 1024),
            StageError::Invalid {
                file,
                line,
                key,
                expected,
            } => Advice::new(Msg::StageInvalid)
                .with("file", file)
                .with("line", line)
                .with("key", key)
                .with("why", expected.describe(translations)),
        };
        text.describe(translations)
    }
}
