//! The translations.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use strum::{IntoStaticStr, VariantArray};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    En,
    Ja,
}

impl Language {
    pub fn of_system() -> Language {
        let known = |locale: String| match locale.get(..2) {
            Some("ja") => Some(Language::Ja),
            Some("en") => Some(Language::En),
            _ => None,
        };
        sys_locale::get_locales()
            .find_map(known)
            .unwrap_or(Language::En)
    }

    pub(super) fn source(self) -> (&'static str, &'static str) {
        match self {
            Language::En => ("en", include_str!("../../assets/lang/en.ftl")),
            Language::Ja => ("ja", include_str!("../../assets/lang/ja.ftl")),
        }
    }
}

pub struct Translations {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translations {
    pub fn new(language: Language) -> Translations {
        let (tag, source) = language.source();
        let mut bundle = FluentBundle::new(
            tag.parse::<unic_langid::LanguageIdentifier>()
                .into_iter()
                .collect(),
        );
        // The font has no glyphs for the marks that would isolate each argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
        );
        Translations { language, bundle }
    }

    pub fn get(&self, message: Msg) -> String {
        self.with(message, [])
    }

    /// Arguments are put in as they are, and never read as messages themselves.
    pub fn with<const N: usize>(
        &self,
        message: Msg,
        arguments: [(&str, FluentValue); N],
    ) -> String {
        let id = IDS[message as usize];
        let Some(pattern) = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value())
        else {
            return id.into();
        };
        self.bundle
            .format_pattern(
                pattern,
                Some(&FluentArgs::from_iter(arguments)),
                &mut Vec::new(),
            )
            .into_owned()
    }
}
