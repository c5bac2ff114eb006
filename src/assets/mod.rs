//! The embedded files, as stages, words, pixels and samples.

mod art;
mod names;
mod recipes;
mod stage;
mod stage_file;
#[cfg(test)]
mod tests;
mod translations;

pub use art::{Art, Atlas, Skin, StageArt, icon};
pub use names::generated_name;
pub use recipes::sound_bank;
pub use stage::{CAMPAIGN, Lesson, LessonGoal, LocalizedText, Motif, Palette, Stage, StageError};
#[cfg(test)]
pub use tests::all_words;
pub use translations::{Language, Msg, Translations};
