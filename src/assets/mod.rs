//! The embedded files, as stages, words, pixels and samples.

mod art;
mod names;
mod recipes;
mod stage;
mod stage_file;
#[cfg(test)]
mod tests;
mod words;

pub use art::{Art, Sheet, Skin, StageArt, icon};
pub use names::made_up_name;
pub use recipes::sound_bank;
pub use stage::{CAMPAIGN, Deed, Lesson, Motif, Palette, Stage, StageError, Wording};
#[cfg(test)]
pub use tests::all_words;
pub use words::{Language, Msg, Words};
