//! A stage: its rules, its words and its look.

use super::Language;
use crate::arena::{Par, Rules};
use crate::draw::Color;
use crate::typed;
use serde::Deserialize;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const MAX_STAGE_BYTES: usize = 32 * 1024;

macro_rules! built_in {
    ($($id:literal),*) => { [$(($id, include_str!(concat!("../../assets/stages/", $id, ".toml")))),*] };
}

/// Ids and sources. Clearing one unlocks the next.
pub const CAMPAIGN: [(&str, &str); 8] = built_in!(
    "meadow",
    "first-strike",
    "orchard",
    "hunted",
    "stone-garden",
    "closing-ring",
    "crown",
    "orochi"
);
pub const ENDLESS: [(&str, &str); 3] = built_in!("endless-small", "endless", "endless-large");

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// A built-in stage's id, or a file's name with its extension.
    pub id: String,
    /// What a host sends to its joiners.
    pub source: String,
    pub name: LocalizedText,
    pub about: LocalizedText,
    pub ending: Option<LocalizedText>,
    pub lessons: Vec<Lesson>,
    pub rules: Rules,
    pub par: Option<Par>,
    pub palette: Palette,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalizedText {
    pub en: String,
    pub ja: String,
}

impl LocalizedText {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::En => &self.en,
            Language::Ja => &self.ja,
        }
    }
}

/// A prompt that stays until the player has done what it asks.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub until: LessonGoal,
    pub text: LocalizedText,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LessonGoal {
    Steer,
    Eat,
    Boost,
    Menu,
    Attack,
    Kill,
    Collect,
    UseItem,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ground: Color,
    /// The pattern and the plants on the ground.
    pub ink: Color,
    /// Lanterns and fireflies.
    pub light: Color,
    pub motif: Motif,
}

impl Default for Palette {
    fn default() -> Palette {
        Palette {
            ground: Color::hex(0x101a2b),
            ink: Color::hex(0x2b4468),
            light: Color::hex(0xffc46b),
            motif: Motif::Waves,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motif {
    Waves,
    Hemp,
    Rings,
    Sand,
    Shell,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StageError {
    #[error("{0:?} is neither a file nor one of the stages: {ids}", ids = Stage::ids().collect::<Vec<_>>().join(", "))]
    Unknown(String),
    #[error("{file} cannot be read: {why}")]
    Unreadable { file: String, why: String },
    #[error("{0} is larger than a stage may be ({limit} KB)", limit = MAX_STAGE_BYTES / 1024)]
    TooLarge(String),
    #[error("{file}, line {line}, {key}: {expected}")]
    Mistake {
        file: String,
        line: usize,
        key: String,
        expected: String,
    },
}

impl Stage {
    pub fn ids() -> impl Iterator<Item = &'static str> {
        CAMPAIGN.into_iter().chain(ENDLESS).map(|(id, _)| id)
    }

    pub fn built_in(id: &str) -> Option<Stage> {
        let (id, source) = CAMPAIGN
            .into_iter()
            .chain(ENDLESS)
            .find(|(known, _)| *known == id)?;
        Stage::parse(id, source).ok()
    }

    /// The id that a stage's runs are kept under, from what a player typed.
    pub fn id_of(typed: &str) -> String {
        let file_name = Path::new(typed.trim())
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let plain: String = file_name
            .chars()
            .filter(|letter| !letter.is_control())
            .take(60)
            .collect();
        match Stage::ids().find(|id| *id == typed::fold(typed)) {
            Some(id) => id.into(),
            // With its extension, a file can never stand in for a built-in stage.
            None if plain.contains('.') => plain,
            None => plain + ".toml",
        }
    }

    /// A built-in stage by its id, or else a file by its path.
    pub fn load(typed: &str) -> Result<Stage, StageError> {
        let id = Stage::id_of(typed);
        if let Some(stage) = Stage::built_in(&id) {
            return Ok(stage);
        }
        let Some(path) = [typed, typed.trim()]
            .map(Path::new)
            .into_iter()
            .find(|path| path.is_file())
        else {
            return Err(StageError::Unknown(typed.into()));
        };
        let unreadable = |why: String| StageError::Unreadable {
            file: id.clone(),
            why,
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_STAGE_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| unreadable(error.to_string()))?;
        if bytes.len() > MAX_STAGE_BYTES {
            return Err(StageError::TooLarge(id));
        }
        Stage::parse(
            &id,
            str::from_utf8(&bytes)
                .map_err(|_| unreadable("it is not UTF-8 text; save it as UTF-8".into()))?,
        )
    }

    /// The campaign's stage that unlocks this one.
    pub fn id_before(id: &str) -> Option<&'static str> {
        CAMPAIGN
            .windows(2)
            .find(|pair| pair[1].0 == id)
            .map(|pair| pair[0].0)
    }

    /// The campaign's stage after this one.
    pub fn next_id(&self) -> Option<&'static str> {
        CAMPAIGN
            .windows(2)
            .find(|pair| pair[0].0 == self.id)
            .map(|pair| pair[1].0)
    }
}
