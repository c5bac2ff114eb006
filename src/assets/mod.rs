//! The files under `assets/`, embedded in the executable and turned into what the game uses.
//!
//! | Files | Become |
//! | --- | --- |
//! | `stages/*.toml`, or a player's own file | a [`Stage`] |
//! | `lang/*/*.ftl` | [`Translations`], with a [`Msg`] for each message |
//! | `art/**/*.svg` | an [`Atlas`] of pixels, indexed by [`Art`] or [`StageArt`] |
//! | `sounds/*.toml` | samples, from [`sound_bank`] |
//!
//! Rendering art and synthesising sounds are slow, so callers do both on a worker thread.

mod advice;
mod art;
mod atlas;
mod daily;
mod food_hue;
#[cfg(not(web))]
mod licences;
mod names;
mod own_stages;
mod skin;
mod stage;
mod stage_error_text;
mod stage_file;
mod stage_identity;
mod stage_search;
mod stage_warnings;
mod svg;
mod synth;
#[cfg(test)]
mod tests;
mod translations;
mod unknown_stage;

pub use advice::Advice;
pub use art::{Art, StageArt};
pub use atlas::{Atlas, AtlasRenderer, icon};
pub use daily::DailyStage;
pub use food_hue::FoodHue;
#[cfg(not(web))]
pub use licences::{Licence, licences, licences_text};
pub use names::{generated_name, is_generated_name};
pub use own_stages::{OwnStage, read_own_stages};
pub use skin::Skin;
#[cfg(test)]
pub use stage::PARTY;
pub use stage::{
    CAMPAIGN, Lesson, LessonGoal, LocalizedText, MIX_ARENAS, Motif, Palette, Stage, StageError,
    read_stage_source,
};
pub use stage_file::{GoalKind, limits as stage_limits};
pub use stage_identity::{StageIdentity, StageName};
pub use stage_search::{FoundStage, find_stage, is_same_name};
pub use stage_warnings::StageWarning;
pub use synth::Synthesiser;
pub use translations::{Language, Msg, Translations};
pub use unknown_stage::UnknownStage;
