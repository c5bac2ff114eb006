//! Compares and quotes typed text.

use unicode_normalization::UnicodeNormalization;

/// Folds a word, a number or an address: ordinary width, lower case, and no spaces around it.
pub fn fold(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// Whether two folded words differ only in how their parts are joined, as `last-alive`,
/// `last_alive` and `last alive` do.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let is_kept = |letter: &char| !matches!(letter, '-' | '_' | ' ');
    one.chars()
        .filter(is_kept)
        .eq(other.chars().filter(is_kept))
}

/// The number, counted from one, of the line that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// The start of an untrusted text, without control characters, so that it is safe to show.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    text.chars()
        .filter(|letter| !letter.is_control())
        .take(max_chars)
        .collect()
}
