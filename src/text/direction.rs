//! Which way each part of a text runs, by Unicode's bidirectional algorithm.
//!
//! The game's own languages run from left to right, and so does the order of a text's spans. Each
//! span takes its direction from its own first letter, so a name never reorders what is around it.

use crate::bounded_text::has_right_to_left;
use std::ops::Range;
use unicode_bidi::{BidiInfo, Level};

/// A stretch of a span that runs one way.
pub struct DirectionRun {
    pub bytes: Range<usize>,
    /// How deep it lies in text of the other direction. An odd level runs from right to left.
    pub level: Level,
}

/// The runs of a span, in the order of writing. White space beside another span only parts the two,
/// and stays between them.
pub fn direction_runs(span: &str, is_first: bool, is_last: bool) -> Vec<DirectionRun> {
    if !has_right_to_left(span) {
        return vec![DirectionRun {
            bytes: 0..span.len(),
            level: Level::ltr(),
        }];
    }

    let mut levels = BidiInfo::new(span, None).levels;
    if !is_first {
        levels[..span.len() - span.trim_start().len()].fill(Level::ltr());
    }
    if !is_last {
        levels[span.trim_end().len()..].fill(Level::ltr());
    }

    let mut runs = Vec::new();
    let mut start = 0;
    for same in levels.chunk_by(|one, next| one == next) {
        runs.push(DirectionRun {
            bytes: start..start + same.len(),
            level: same[0],
        });
        start += same.len();
    }
    runs
}

/// The character to draw: a bracket faces the other way in text that runs from right to left.
pub fn facing(character: char, level: Level) -> char {
    if level.is_rtl() {
        unicode_bidi_mirroring::get_mirrored(character).unwrap_or(character)
    } else {
        character
    }
}
