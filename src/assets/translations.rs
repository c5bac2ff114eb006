//! The game's texts in each language, from the Fluent files in `assets/lang/`.
//!
//! `build.rs` makes a [`Msg`] variant of each id in `en/`, so a new message needs no Rust:
//! write `title-play = Play` in a file of each language, and ask for `Msg::TitlePlay`.

use crate::bounded_text::isolated;
use crate::typed;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use strum::{IntoStaticStr, VariantArray};
use unic_langid::LanguageIdentifier;

// Defines `Msg` and `MESSAGE_IDS`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A language that the game is translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    En,
    Ja,
}

impl Language {
    /// The first of the system's preferred languages that the game has, or else English.
    pub fn of_system() -> Language {
        Language::first_of(sys_locale::get_locales())
    }

    /// The first of these locales' languages that the game has, or else English.
    pub fn first_of(mut locales: impl Iterator<Item = impl AsRef<str>>) -> Language {
        locales
            .find_map(|locale| Language::named(locale.as_ref()))
            .unwrap_or(Language::En)
    }

    /// The language of a locale such as `ja-JP` or `en_US.UTF-8`, or with this name.
    pub fn named(text: &str) -> Option<Language> {
        let folded = typed::fold(text);
        match folded
            .split(|letter: char| !letter.is_alphabetic())
            .next()?
        {
            "en" | "eng" | "english" | "英語" | "えいご" => Some(Language::En),
            "ja" | "jp" | "jpn" | "japanese" | "日本語" | "にほんご" => Some(Language::Ja),
            _ => None,
        }
    }

    /// The language's two-letter code.
    fn tag(self) -> &'static str {
        self.into()
    }

    pub(super) fn fluent_source(self) -> &'static str {
        match self {
            Language::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Language::Ja => include_str!(concat!(env!("OUT_DIR"), "/ja.ftl")),
        }
    }
}

/// Every message in one language.
pub struct Translations {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translations {
    pub fn new(language: Language) -> Translations {
        let locale = language.tag().parse::<LanguageIdentifier>();
        let mut bundle = FluentBundle::new(locale.into_iter().collect());
        // A terminal would show the marks that isolate each argument.
        bundle.set_use_isolating(false);

        let resource = FluentResource::try_new(language.fluent_source().into())
            .unwrap_or_else(|(readable_part, _errors)| readable_part);
        bundle.add_resource_overriding(resource);

        Translations { language, bundle }
    }

    /// The messages for drawing, in which a name that runs from right to left keeps its place.
    pub fn for_screen(language: Language) -> Translations {
        let mut translations = Translations::new(language);
        translations
            .bundle
            .set_formatter(Some(|argument, _| match argument {
                FluentValue::String(text) => Some(isolated(text)),
                _ => None,
            }));
        translations
    }

    /// The text of a message that takes no arguments.
    pub fn get(&self, message: Msg) -> String {
        self.with(message, [])
    }

    /// The text of a message with these named arguments. They are put in as they are, and never
    /// read as messages themselves. A message that the language lacks shows as its id.
    pub fn with<const N: usize>(
        &self,
        message: Msg,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        self.format(message, &FluentArgs::from_iter(arguments))
    }

    pub(super) fn format(&self, message: Msg, arguments: &FluentArgs) -> String {
        let id = MESSAGE_IDS[message as usize];
        let translation = self.bundle.get_message(id);
        let Some(pattern) = translation.and_then(|translation| translation.value()) else {
            return id.into();
        };

        let mut ignored_errors = Vec::new();
        self.bundle
            .format_pattern(pattern, Some(arguments), &mut ignored_errors)
            .into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text of every message in a language, in lower case.
    fn texts(language: Language) -> impl Iterator<Item = String> {
        let bundle = Translations::new(language).bundle;
        MESSAGE_IDS.into_iter().map(move |id| {
            let pattern = bundle.get_message(id).unwrap().value().unwrap();
            let text = bundle.format_pattern(pattern, None, &mut Vec::new());
            text.to_lowercase()
        })
    }

    #[test]
    fn a_screen_gets_a_right_to_left_name_between_marks_and_a_terminal_does_not() {
        let joined = |translations: Translations| {
            translations.with(Msg::FeedJoined, [("name", "אב".into())])
        };

        let isolated = crate::bounded_text::isolated("אב");
        assert!(
            joined(Translations::for_screen(Language::En)).contains(&format!("{isolated} joined"))
        );
        assert_eq!(joined(Translations::new(Language::En)), "אב joined");
    }

    #[test]
    fn a_skin_has_one_japanese_word_which_means_nothing_else() {
        for (english, japanese) in texts(Language::En).zip(texts(Language::Ja)) {
            let is_about_skins = english.contains("skin");
            assert_eq!(japanese.contains("もよう"), is_about_skins, "{japanese}");
            for other_word in ["スキン", "模様"] {
                assert!(!japanese.contains(other_word), "{japanese}");
            }
        }
    }
}
