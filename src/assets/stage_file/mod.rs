//! Reads and writes the stage format, which `docs/manual/stages.md` describes.
//!
//! The text is parsed by [`syntax`], and read into [`tables`], whose types check each value on its
//! own. Then [`validation`] checks the values against one another and builds the [`Stage`]. A
//! failure at any step names its line and its key, and says what to write.
//!
//! A joiner parses whatever its host sends, so no text is trusted.
//!
//! The editor goes the other way: [`file_value`] says what a file must hold for a stage, and
//! [`rewrite`] changes as little of a file's text as it takes to hold that.

mod file_value;
mod layout;
pub mod limits;
mod localized_text;
mod reading;
mod rewrite;
mod syntax;
mod tables;
#[cfg(test)]
mod tests;
mod validation;
mod violation;

pub use tables::GoalKind;

use super::{Stage, StageError};
use crate::arena::TeamCount;
use crate::typed;

impl Stage {
    /// Parses and validates the text of a stage file.
    pub fn parse(id: &str, source: &str) -> Result<Stage, StageError> {
        let text = typed::fold_toml(source);
        let stage = syntax::parse_toml(&text).and_then(|toml| {
            let stage = reading::read_tables(&toml).and_then(|file| file.into_stage(id, source));
            stage.map_err(|wrong| wrong.locate(&toml))
        });
        stage.map_err(|violation| violation.into_error(id, &text))
    }

    /// Like [`Stage::parse`], with every error in the order of their lines. Broken TOML gives only
    /// its first, and values are checked against one another only once each is right by itself.
    pub fn parse_thoroughly(id: &str, source: &str) -> Result<Stage, Vec<StageError>> {
        Stage::parse(id, source).map_err(|first| {
            let text = typed::fold_toml(source);
            let toml = syntax::parse_toml(&text);
            let misfits = toml.map(reading::all_misfits).unwrap_or_default();
            if misfits.is_empty() {
                return vec![first];
            }
            let misfits = misfits.into_iter();
            misfits.map(|one| one.into_error(id, &text)).collect()
        })
    }
}

/// The key under `[starts]` for this number of teams.
fn starts_key(count: TeamCount) -> &'static str {
    match count {
        TeamCount::Two => "two",
        TeamCount::Three => "three",
        TeamCount::Four => "four",
    }
}
