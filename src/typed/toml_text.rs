//! Tells the strings and comments of a TOML file from the rest, even if the file is broken.

use unicode_normalization::UnicodeNormalization;

/// What some editors put at the start of a UTF-8 file.
pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// The quotation marks of word processors and input methods, which TOML does not know.
pub const TYPOGRAPHIC_QUOTES: [char; 6] = ['“', '”', '‘', '’', '＂', '＇'];
/// TOML's string delimiters, the longest first.
const TOML_QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];

/// Folds the keys and bare values of a TOML file, and straightens its quotes. What is in strings
/// and comments stays as it is, and so do line numbers.
pub fn fold_toml(source: &str) -> String {
    // Old Macs end a line with a carriage return alone.
    let line_break = if source.contains('\n') { "\r" } else { "\n" };
    let source = source.replace('\r', line_break);
    let ends_bare = |letter| "\"'#＃".contains(letter) || TYPOGRAPHIC_QUOTES.contains(&letter);

    let mut folded = String::with_capacity(source.len());
    let mut rest = source.trim_start_matches(BYTE_ORDER_MARK);
    while !rest.is_empty() {
        let (bare, after_bare) = rest.split_at(rest.find(ends_bare).unwrap_or(rest.len()));
        folded.extend(bare.nfkc().flat_map(char::to_lowercase));

        if let Some((text, after_text)) = typographic_string(after_bare) {
            folded.push_str(&toml::Value::from(text).to_string());
            rest = after_text;
            continue;
        }
        let (verbatim, after_verbatim) = after_bare.split_at(string_or_comment_length(after_bare));
        match verbatim.strip_prefix('＃') {
            Some(comment) => folded.extend(["#", comment]),
            None => folded.push_str(verbatim),
        }
        rest = after_verbatim;
    }
    folded
}

/// If `text` starts with a string in typographic quotes, what is in it and what follows it.
fn typographic_string(text: &str) -> Option<(&str, &str)> {
    let (opened, closers) = match text.strip_prefix(['“', '”', '＂']) {
        Some(opened) => (opened, ['“', '”', '＂', '"']),
        None => (text.strip_prefix(['‘', '’', '＇'])?, ['‘', '’', '＇', '\'']),
    };
    let (inside, after) = opened.split_once(closers)?;
    (!inside.contains('\n')).then_some((inside, after))
}

/// The comments of a TOML file, each with its `#`.
pub fn toml_comments(source: &str) -> Vec<&str> {
    let mut comments = Vec::new();
    let mut rest = source;
    while let Some(start) = rest.find(['"', '\'', '#']) {
        let (verbatim, after) = rest[start..].split_at(string_or_comment_length(&rest[start..]));
        if verbatim.starts_with('#') {
            comments.push(verbatim.trim_end());
        }
        rest = after;
    }
    comments
}

/// The length in bytes of the string or comment that `text` starts with.
fn string_or_comment_length(text: &str) -> usize {
    let mut quotes = TOML_QUOTES.into_iter();
    match quotes.find(|quote| text.starts_with(quote)) {
        Some(quote) => string_length(text, quote),
        None => text.find('\n').unwrap_or(text.len()),
    }
}

/// The length in bytes of the string that `text` opens with `quote`. One that is never closed ends
/// with its line, or with the file if it may span lines.
fn string_length(text: &str, quote: &str) -> usize {
    let is_single_line = quote.len() == 1;
    let has_escapes = quote.starts_with('"');

    let mut is_escaped = false;
    for (offset, letter) in text.char_indices().skip(quote.len()) {
        if !is_escaped && text[offset..].starts_with(quote) {
            // A string of several lines may end in quotes of its own, just before the closing ones.
            let after = &text[offset + quote.len()..];
            let own_quotes = if is_single_line {
                0
            } else {
                after.len() - after.trim_start_matches(letter).len()
            };
            return offset + own_quotes + quote.len();
        }
        if is_single_line && letter == '\n' {
            return offset;
        }
        is_escaped = has_escapes && !is_escaped && letter == '\\';
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn toml_is_folded_only_outside_strings_and_comments() {
        let source = concat!(
            "\u{feff}Name　＝ \"Ａ\\\"Ｂ\" # It's Ｃ\r\n",
            "Size = １２\n",
            "On = TRUE\n",
            "text = '''Ｄ\nＥ'''",
        );
        let folded = concat!(
            "name = \"Ａ\\\"Ｂ\" # It's Ｃ\r\n",
            "size = 12\n",
            "on = true\n",
            "text = '''Ｄ\nＥ'''",
        );
        assert_eq!(fold_toml(source), folded);
    }
}
