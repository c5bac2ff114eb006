//! What went wrong with a saved file, in the player's language.

use crate::assets::{Msg, Translations};
use crate::store::StoreError;
use std::path::Path;

/// What went wrong with a saved file, for the player.
pub fn describe_store_error(error: &StoreError, translations: &Translations) -> String {
    match error {
        StoreError::Unreadable { path, .. } | StoreError::Damaged { path, .. } => {
            with_path(Msg::FileUnreadable, path, translations)
        }
        StoreError::SetAside { path } => with_path(Msg::FileSetAside, path, translations),
        StoreError::Newer { path } => with_path(Msg::FileNewer, path, translations),
        StoreError::CannotSave { path, .. } => with_path(Msg::FileCannotSave, path, translations),
        StoreError::BadValue { line, key, why, .. } => {
            let arguments = [
                ("line", line.into()),
                ("key", key.into()),
                ("why", why.describe(translations).into()),
            ];
            translations.with(Msg::FileBadValue, arguments)
        }
        StoreError::SameBinding {
            line,
            key,
            first,
            second,
            ..
        } => {
            let arguments = [
                ("line", line.into()),
                ("key", key.into()),
                ("first", first.into()),
                ("second", second.into()),
            ];
            translations.with(Msg::FileSameBinding, arguments)
        }
    }
}

fn with_path(message: Msg, path: &Path, translations: &Translations) -> String {
    translations.with(message, [("path", path.display().to_string().into())])
}
