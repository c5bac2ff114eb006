//! Deserialises a stage's texts. Each is one string for every language, or a table with one for
//! each.

use super::limits::MAX_TEXT_CHARS;
use crate::assets::{Language, LocalizedText};
use crate::typed::{self, Misfit};
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

impl<'de> Deserialize<'de> for LocalizedText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LocalizedText, D::Error> {
        let text = deserializer.deserialize_any(LocalizedTextVisitor)?;
        for translation in [&text.en, &text.ja] {
            if translation.chars().count() > MAX_TEXT_CHARS {
                let max_chars = MAX_TEXT_CHARS;
                return Err(de::Error::custom(Misfit::LongText { max_chars }));
            }
        }
        Ok(text)
    }
}

/// A key of a text that is written as a table.
struct LanguageKey(Language);

impl<'de> Deserialize<'de> for LanguageKey {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LanguageKey, D::Error> {
        let misfit = Misfit::UnknownKey(vec!["en".into(), "ja".into()]);
        typed::read_text(deserializer, misfit, Language::named).map(LanguageKey)
    }
}

/// Accepts either way of writing a text.
struct LocalizedTextVisitor;

impl<'de> Visitor<'de> for LocalizedTextVisitor {
    type Value = LocalizedText;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string, or a table with `en` and `ja`")
    }

    fn visit_str<E>(self, text: &str) -> Result<LocalizedText, E> {
        Ok(LocalizedText {
            en: tidy(text),
            ja: tidy(text),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<LocalizedText, A::Error> {
        Err(de::Error::custom(Misfit::Text))
    }

    /// Either language stands in for the other, if that is left out.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<LocalizedText, A::Error> {
        let mut en = None;
        let mut ja = None;
        while let Some((LanguageKey(language), text)) = map.next_entry::<_, String>()? {
            let slot = match language {
                Language::En => &mut en,
                Language::Ja => &mut ja,
            };
            if slot.replace(tidy(&text)).is_some() {
                return Err(de::Error::custom(Misfit::RepeatedKey));
            }
        }

        let en = en
            .or(ja.clone())
            .ok_or_else(|| de::Error::custom(Misfit::Text))?;
        let ja = ja.unwrap_or(en.clone());
        Ok(LocalizedText { en, ja })
    }
}

/// Removes the spaces around a text, and the carriage returns of a file saved on Windows.
fn tidy(text: &str) -> String {
    text.trim().replace('\r', "")
}
