//! A stage, and how to read one.
//!
//! Built-in stages and players' own files have the same format, which [`Stage::parse`] reads.

use super::stage_limits::MAX_FILE_BYTES;
use super::{Advice, DailyStage, Language, Msg, UnknownStage};
use crate::arena::{Par, Rules};
use crate::draw::Color;
use crate::typed;
use serde::Deserialize;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use strum::{IntoStaticStr, VariantArray};

/// A longer file name is cut to this when it becomes a stage's id.
const MAX_FILE_NAME_CHARS: usize = 60;

/// A stage that is built into the executable, not yet parsed.
#[derive(Clone, Copy)]
pub struct BuiltInStage {
    pub id: &'static str,
    pub source: &'static str,
}

/// Embeds, for each id, the text of `assets/stages/ID.toml`.
macro_rules! embed_stages {
    ($($id:literal),*) => {
        [$(BuiltInStage {
            id: $id,
            source: include_str!(concat!("../../assets/stages/", $id, ".toml")),
        }),*]
    };
}

/// The stages of the campaign. Clearing one unlocks the next.
pub const CAMPAIGN: [BuiltInStage; 8] = embed_stages!(
    "meadow",
    "first-strike",
    "orchard",
    "hunted",
    "stone-garden",
    "closing-ring",
    "crown",
    "orochi"
);
/// The open arenas, which have no goal.
const ENDLESS: [BuiltInStage; 3] = embed_stages!("endless-small", "endless", "endless-large");

/// The arenas that are made for rounds of two to four teams.
pub const PARTY: [BuiltInStage; 4] =
    embed_stages!("six-gates", "firefly-marsh", "pillar-hall", "serpents-den");

/// The stages whose goal is to reach a finish.
const COURSES: [BuiltInStage; 2] = embed_stages!("ring-maze", "river-race");

/// The stages that a mix is played on, unless its host chooses others.
pub const MIX_ARENAS: [&str; 7] = [
    "endless-small",
    "six-gates",
    "firefly-marsh",
    "pillar-hall",
    "serpents-den",
    "orchard",
    "stone-garden",
];

/// A place to play: its rules, its texts and its look.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// A built-in stage's id, or a file's name with its extension.
    pub id: String,
    /// The text that the stage was parsed from, which a host sends to its joiners.
    pub source: String,
    pub name: LocalizedText,
    /// A sentence or two that introduce the stage.
    pub about: LocalizedText,
    /// The story that is told once the stage is cleared.
    pub ending: Option<LocalizedText>,
    pub lessons: Vec<Lesson>,
    pub rules: Rules,
    /// The times or scores that earn more stars.
    pub par: Option<Par>,
    pub palette: Palette,
}

/// A text from a stage file, in every language.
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

/// A prompt that stays on the screen until the player has done what it asks.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub until: LessonGoal,
    pub text: LocalizedText,
}

/// What a player must do to finish a [`Lesson`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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

/// The colours and the ground pattern of a stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ground: Color,
    /// The colour of the pattern and the plants on the ground.
    pub ink: Color,
    /// The colour of lanterns and fireflies.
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

/// The pattern that tiles the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Motif {
    Waves,
    Hemp,
    Rings,
    Sand,
    Shell,
}

/// Why a stage could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StageError {
    #[error("{}", .0.explanation())]
    Unknown(UnknownStage),
    #[error("{file} cannot be read: {why}")]
    Unreadable { file: String, why: Advice },
    #[error("{0} is larger than a stage may be ({limit} KB)", limit = MAX_FILE_BYTES / 1024)]
    TooLarge(String),
    /// The file is not TOML, or breaks a rule of the stage format.
    #[error("{file}, line {line}, {key}: {expected}")]
    Invalid {
        file: String,
        line: usize,
        key: String,
        expected: Advice,
    },
}

impl Stage {
    /// The ids of the built-in stages, the campaign's first. The daily stages are built in too, but
    /// are not listed.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        built_in_stages().map(|stage| stage.id)
    }

    pub fn is_built_in_id(id: &str) -> bool {
        Stage::ids().any(|built_in| built_in == id) || DailyStage::of_id(id).is_some()
    }

    /// The built-in stage with exactly this id.
    pub fn built_in(id: &str) -> Option<Stage> {
        Stage::parse(id, &built_in_source(id)?).ok()
    }

    /// The id of the stage that has this id or path, however it was typed.
    pub fn id_of(id_or_path: &str) -> String {
        let folded = typed::fold(id_or_path);
        if Stage::is_built_in_id(&folded) {
            return folded;
        }

        Stage::id_of_file(Path::new(id_or_path.trim()))
    }

    /// Reads a stage file.
    pub fn read(path: &Path) -> Result<Stage, StageError> {
        Stage::parse(&Stage::id_of_file(path), &read_stage_source(path)?)
    }

    /// The id of the stage in a file. It has an extension, so that it is no built-in stage's.
    pub fn id_of_file(path: &Path) -> String {
        let file_name = path.file_name().unwrap_or_default();
        let id = typed::excerpt(&file_name.to_string_lossy(), MAX_FILE_NAME_CHARS);
        if id.contains('.') { id } else { id + ".toml" }
    }

    /// Whether this is a stage of the game's own, unchanged.
    pub fn is_built_in(&self) -> bool {
        built_in_source(&self.id).is_some_and(|source| source == self.source)
    }

    /// Reads a stage that a host has sent. Its id and its size are held to the rules for a file.
    pub fn from_host(id: &str, source: &str) -> Result<Stage, StageError> {
        let id = Stage::id_of(id);
        if source.len() > MAX_FILE_BYTES {
            return Err(StageError::TooLarge(id));
        }
        Stage::parse(&id, source)
    }

    /// The id of the campaign's stage that unlocks the stage `id`.
    pub fn id_before(id: &str) -> Option<&'static str> {
        let previous = campaign_index(id)?.checked_sub(1)?;
        campaign_id(previous)
    }

    /// The id of the campaign's stage after this one.
    pub fn next_id(&self) -> Option<&'static str> {
        campaign_id(campaign_index(&self.id)? + 1)
    }
}

pub(super) fn built_in_stages() -> impl Iterator<Item = BuiltInStage> {
    CAMPAIGN
        .into_iter()
        .chain(ENDLESS)
        .chain(COURSES)
        .chain(PARTY)
}

fn built_in_source(id: &str) -> Option<String> {
    let embedded = built_in_stages().find(|stage| stage.id == id);
    let daily = || DailyStage::of_id(id).map(DailyStage::source);
    embedded.map(|stage| stage.source.into()).or_else(daily)
}

fn campaign_index(id: &str) -> Option<usize> {
    CAMPAIGN.iter().position(|stage| stage.id == id)
}

fn campaign_id(index: usize) -> Option<&'static str> {
    CAMPAIGN.get(index).map(|stage| stage.id)
}

/// Reads a stage file, but never much more of it than a stage may be.
pub fn read_stage_source(path: &Path) -> Result<String, StageError> {
    let id = &Stage::id_of_file(path);
    let unreadable = |why| StageError::Unreadable {
        file: id.into(),
        why,
    };

    // Opening a pipe would block.
    if path.exists() && !path.is_file() {
        return Err(unreadable(Advice::new(Msg::AdviceNotAFile)));
    }
    let file = File::open(path).map_err(|error| unreadable(error.into()))?;
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(error.into()))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(StageError::TooLarge(id.into()));
    }

    String::from_utf8(bytes).map_err(|_| unreadable(Advice::new(Msg::AdviceNotUtf8)))
}
