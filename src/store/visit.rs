//! The game that a web page is in, so that a reload returns to it without a question.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};

/// The contents of `visit.json`, which only a page keeps. It is emptied when the player leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedVisit {
    /// The game's id, as its page names it.
    pub game: String,
    /// As it was typed.
    pub password: String,
}

impl JsonFile for SavedVisit {
    const NAME: &str = "visit.json";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::json_file;
    use std::path::Path;

    #[test]
    fn version_1_opens_whole() {
        let text = include_str!("../../tests/fixtures/visit-1.json");

        let visit: SavedVisit = json_file::parse(Path::new(SavedVisit::NAME), text).unwrap();

        assert_eq!(visit.game, "00c0ffee12345678");
        assert_eq!(visit.password, "ひみつ");
    }
}
