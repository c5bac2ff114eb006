//! Where a line may break, and how well.

use unicode_linebreak::linebreaks;

/// How well a line breaks at some place, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BreakQuality {
    /// Only a word that is longer than the line breaks here.
    Forbidden,
    Good,
}

/// How well `text` breaks before each of its bytes.
pub fn break_qualities(text: &str) -> Vec<BreakQuality> {
    let mut qualities = vec![BreakQuality::Forbidden; text.len() + 1];
    for (offset, _) in linebreaks(text) {
        qualities[offset] = BreakQuality::Good;
    }
    qualities
}
