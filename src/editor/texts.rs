//! The texts of a stage, and when typing one in one language changes it in the other too.

use crate::assets::stage_limits::{MAX_NAME_CHARS, MAX_TEXT_CHARS};
use crate::assets::{Language, LocalizedText, Stage};
use std::sync::LazyLock;

/// The name of the empty stage, which no author means to keep in either language.
static PLACEHOLDER_NAME: LazyLock<LocalizedText> = LazyLock::new(|| {
    let empty = Stage::parse("", include_str!("../../assets/stages/empty.toml"));
    empty.map(|stage| stage.name).unwrap_or_default()
});

/// The texts that the copy of a built-in stage starts with.
static BUILT_IN_TEXTS: LazyLock<Vec<LocalizedText>> = LazyLock::new(|| {
    let mut texts = Vec::new();
    for stage in Stage::ids().filter_map(Stage::built_in) {
        texts.extend([stage.name, stage.about]);
        texts.extend(stage.ending);
        texts.extend(stage.lessons.into_iter().map(|lesson| lesson.text));
    }
    texts
});

/// A text of a stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKey {
    Name,
    About,
    Ending,
    /// With the lesson's index.
    Lesson(usize),
}

impl TextKey {
    /// Empty if the stage has no such text.
    pub fn get(self, stage: &Stage) -> LocalizedText {
        let text = match self {
            TextKey::Name => Some(&stage.name),
            TextKey::About => Some(&stage.about),
            TextKey::Ending => stage.ending.as_ref(),
            TextKey::Lesson(index) => stage.lessons.get(index).map(|lesson| &lesson.text),
        };
        text.cloned().unwrap_or_default()
    }

    pub fn max_chars(self) -> usize {
        match self {
            TextKey::Name => MAX_NAME_CHARS,
            TextKey::About | TextKey::Ending | TextKey::Lesson(_) => MAX_TEXT_CHARS,
        }
    }

    pub(super) fn set(self, text: LocalizedText, stage: &mut Stage) {
        match self {
            TextKey::Name => stage.name = text,
            TextKey::About => stage.about = text,
            TextKey::Ending => stage.ending = (text != LocalizedText::default()).then_some(text),
            TextKey::Lesson(index) => {
                if let Some(lesson) = stage.lessons.get_mut(index) {
                    lesson.text = text;
                }
            }
        }
    }
}

/// What `old` becomes when `typed` is its text in `language`, or without one in both.
pub(super) fn retyped(
    old: LocalizedText,
    language: Option<Language>,
    typed: &str,
) -> LocalizedText {
    let text = |en: &str, ja: &str| LocalizedText {
        en: en.into(),
        ja: ja.into(),
    };
    match language {
        // The prompt has only one line, so confirming it unchanged gives spaces for line breaks.
        Some(language) if old.get(language).replace('\n', " ") == typed => old,
        Some(Language::Ja) if typed.is_empty() => text(&old.en, &old.en),
        Some(Language::En) if has_own_japanese(&old, typed) => text(typed, &old.ja),
        Some(Language::Ja) if has_own_english(&old) => text(&old.en, typed),
        _ => text(typed, typed),
    }
}

/// Whether its author has written a Japanese text, which an English one does not replace.
fn has_own_japanese(text: &LocalizedText, new_english: &str) -> bool {
    if text.en == text.ja {
        return is_japanese(&text.ja) && !is_japanese(new_english) && !new_english.is_empty();
    }
    !is_untouched(text, Language::Ja)
}

/// Whether its author has written an English text, which a Japanese one does not replace.
fn has_own_english(text: &LocalizedText) -> bool {
    let is_stand_in = text.en == text.ja && is_japanese(&text.en);
    !is_stand_in && !is_untouched(text, Language::En)
}

fn is_untouched(text: &LocalizedText, language: Language) -> bool {
    let words = text.get(language);
    words.is_empty() || words == PLACEHOLDER_NAME.get(language) || BUILT_IN_TEXTS.contains(text)
}

/// Whether it has any kana or kanji.
fn is_japanese(text: &str) -> bool {
    text.contains(|letter| matches!(letter, 'ぁ'..='\u{9fff}' | 'ｦ'..='ﾟ'))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::{EditSession, StageEdit};
    use Language::{En, Ja};

    /// A text of the session's stage, in English and Japanese, after these have been typed for it.
    fn after(mut session: EditSession, key: TextKey, typed: &[(Language, &str)]) -> [String; 2] {
        for &(language, text) in typed {
            let edit = StageEdit::SetText(key, Some(language), text.into());
            session.history.apply(edit).unwrap();
        }
        let LocalizedText { en, ja } = key.get(session.stage());
        [en, ja]
    }

    fn new_name(typed: &[(Language, &str)]) -> [String; 2] {
        after(EditSession::empty().unwrap(), TextKey::Name, typed)
    }

    fn copy_of_meadow() -> EditSession {
        EditSession::from_copy_of(Stage::built_in("meadow").unwrap())
    }

    #[test]
    fn an_untouched_name_follows_the_other_language_for_good() {
        assert_eq!(new_name(&[(En, "Labyrinth")]), ["Labyrinth"; 2]);
        assert_eq!(new_name(&[(En, "Labyrinth"), (En, "Maze")]), ["Maze"; 2]);
        assert_eq!(new_name(&[(Ja, "迷路"), (Ja, "迷宮")]), ["迷宮"; 2]);
        assert_eq!(new_name(&[(En, "迷路"), (En, "迷宮")]), ["迷宮"; 2]);
    }

    #[test]
    fn what_the_author_has_typed_stays_in_either_order() {
        assert_eq!(new_name(&[(En, "Maze"), (Ja, "迷路")]), ["Maze", "迷路"]);
        assert_eq!(new_name(&[(Ja, "迷路"), (En, "Maze")]), ["Maze", "迷路"]);

        let renamed = new_name(&[(En, "Meadow"), (Ja, "迷路"), (Ja, "迷宮")]);
        assert_eq!(renamed, ["Meadow", "迷宮"]);
    }

    #[test]
    fn every_text_of_a_copied_or_an_empty_stage_follows_too() {
        for key in [
            TextKey::Name,
            TextKey::About,
            TextKey::Ending,
            TextKey::Lesson(0),
        ] {
            assert_eq!(after(copy_of_meadow(), key, &[(En, "Go")]), ["Go"; 2]);
            assert_eq!(after(copy_of_meadow(), key, &[(Ja, "進め")]), ["進め"; 2]);
        }
    }

    #[test]
    fn confirming_a_text_unchanged_keeps_its_translation() {
        let kept = new_name(&[(En, "New stage")]);
        assert_eq!(kept, ["New stage", "新しいステージ"]);
    }
}
