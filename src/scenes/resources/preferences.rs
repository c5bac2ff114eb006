//! The player's settings, and the name, skin and language that follow from them.

use crate::assets::{Language, Skin, generated_name};
use crate::bounded_text::Name;
use crate::game::Profile;
use crate::store::{LanguageChoice, Settings, Store};
use crate::view::WornSkin;

/// Sets the hash that gives a player's name and skin apart from other uses of their secret.
const FALLBACK_CONTEXT: &str = "toguro fallback name and skin";

/// The saved settings, under what the command line overrides. Every change is saved.
pub struct Preferences {
    settings: Settings,
    store: Store,
    /// From the command line, until the player changes the name.
    name_override: Option<String>,
    /// From the command line, until the player chooses a language.
    language_override: Option<Language>,
    /// Used while the player has given no name.
    fallback_name: String,
    /// Used while the player has chosen no skin, or wants another at each start.
    fallback_skin: u8,
    /// The number of the first made-up name that is offered to those who take a seat.
    pub(super) seat_name_number: u8,
}

impl Preferences {
    pub(super) fn load(
        store: Store,
        name_override: Option<String>,
        language_override: Option<Language>,
    ) -> Preferences {
        let settings = store.settings();
        // Drawn from the player's secret, they are the same at each start. Writing them into the
        // settings instead would replace a line or a file that the player has yet to mend.
        let secret = store.folders.player_secret();
        let [name_number, own_skin, seat_name_number, ..] =
            blake3::derive_key(FALLBACK_CONTEXT, secret.as_bytes());
        let skin_number = if settings.skin == Some(0) {
            rand::random()
        } else {
            own_skin
        };

        Preferences {
            settings,
            store,
            name_override,
            language_override,
            fallback_name: generated_name(name_number),
            fallback_skin: skin_number % Skin::CHOICES,
            seat_name_number,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The name and skin that others see.
    pub fn profile(&self) -> Profile {
        let mut name = self.given_name();
        if name.is_empty() {
            name = Name::new(&self.fallback_name);
        }
        let settings = &self.settings;
        Profile {
            name,
            skin: self.skin_number(),
            custom_skin: settings.wears_custom_skin.then_some(settings.custom_skin),
        }
    }

    /// Empty if the player has given none.
    pub fn given_name(&self) -> Name {
        Name::new(self.name_override.as_ref().unwrap_or(&self.settings.name))
    }

    pub fn fallback_name(&self) -> &str {
        &self.fallback_name
    }

    pub fn rename(&mut self, name: Name) {
        if name != self.given_name() {
            self.name_override = None;
            self.change(|settings| settings.name = name.to_string());
        }
    }

    pub fn skin(&self) -> WornSkin {
        WornSkin::of(&self.profile())
    }

    /// Counted from zero. The settings count from one, and keep zero for a random one.
    fn skin_number(&self) -> u8 {
        let saved = self.settings.skin.unwrap_or(0);
        saved.checked_sub(1).unwrap_or(self.fallback_skin)
    }

    pub fn choose_skin(&mut self, skin: WornSkin) {
        self.change(|settings| {
            settings.wears_custom_skin = matches!(skin, WornSkin::Custom(_));
            match skin {
                WornSkin::Numbered(skin) => settings.skin = Some(skin as u8 + 1),
                WornSkin::Custom(custom) => settings.custom_skin = custom,
            }
        });
    }

    pub(super) fn language(&self) -> Language {
        if let Some(language) = self.language_override {
            return language;
        }
        match self.settings.language {
            LanguageChoice::System => Language::of_system(),
            LanguageChoice::En => Language::En,
            LanguageChoice::Ja => Language::Ja,
        }
    }

    pub(super) fn choose_language(&mut self, language: LanguageChoice) {
        self.language_override = None;
        self.change(|settings| settings.language = language);
    }

    /// Saves a change, but does not apply it: `Resources::change_settings` does both.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if before != self.settings {
            self.store.change_settings(&before, &self.settings);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Folders, SaveThread};
    use std::collections::BTreeSet;
    use std::fs;
    use tempfile::TempDir;

    /// So many starts do not all draw the same one of 14 skins by chance.
    const STARTS: usize = 12;

    /// How many names, and how many skins, the player has over several starts.
    fn count_names_and_skins(settings: &str) -> (usize, usize) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, settings).unwrap();

        let mut names = BTreeSet::new();
        let mut skins = BTreeSet::new();
        for _ in 0..STARTS {
            let saver = SaveThread::start(Folders::new(Some(folder.path())).unwrap()).unwrap();
            let profile = Preferences::load(saver.store.clone(), None, None).profile();
            names.insert(profile.name.to_string());
            skins.insert(profile.skin);
        }

        assert_eq!(fs::read_to_string(path).unwrap(), settings);
        (names.len(), skins.len())
    }

    #[test]
    fn a_player_who_chooses_nothing_is_the_same_at_each_start() {
        assert_eq!(count_names_and_skins(""), (1, 1));
        assert_eq!(count_names_and_skins("name = ''\nskin = 'Lion'"), (1, 1));
    }

    #[test]
    fn skin_zero_is_another_at_each_start() {
        let (names, skins) = count_names_and_skins("skin = 0");
        assert_eq!(names, 1);
        assert!(skins > 1);
    }
}
