//! Keeps text from steering a terminal, or from changing how the rest of its line reads.

/// The text as one harmless line. A tab or a line break becomes a space, and any other character
/// that would steer the terminal is spelled out, as in `\u{202e}`.
pub fn printable(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if !steers(character) {
            line.push(character);
        } else if character.is_whitespace() {
            line.push(' ');
        } else {
            line.extend(character.escape_unicode());
        }
    }
    line
}

/// JSON with the same values, in which each character that would steer a terminal is an escape.
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        // Inside a string, JSON has escaped these already.
        if steers(character) && character >= ' ' {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Whether a character acts on a terminal or on the text around it. The joiners that emoji and some
/// scripts are written with do not count.
fn steers(character: char) -> bool {
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    );
    let is_invisible = matches!(
        character,
        '\u{200b}' | '\u{2060}'..='\u{2065}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
    );
    character.is_control() || breaks_line || sets_direction || is_invisible
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    const STEERING: &str = "a\u{202e}b\u{2066}c\u{1b}[2J\u{9b}1m\u{7f}\r\n\u{85}\u{2028}d";

    #[test]
    fn what_would_steer_a_terminal_is_spelled_out() {
        assert_eq!(
            printable(STEERING),
            r"a\u{202e}b\u{2066}c\u{1b}[2J\u{9b}1m\u{7f}    d"
        );
    }

    #[test]
    fn the_letters_of_any_script_stay() {
        let text = "Zoë 迷路　متاهة می\u{200c}روم 👩\u{200d}🚀 C:\\stages";
        assert_eq!(printable(text), text);
    }

    #[test]
    fn json_keeps_its_values() {
        let value = json!({ "stage": STEERING, "names": ["\\\u{202e}"] });

        let printed = printable_json(&format!("{value:#}"));

        assert!(printed.lines().all(|line| printable(line) == line));
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), value);
    }
}
