//! Finds the settings in a hand-edited text, and changes one without touching any other byte.

use super::written_value::{VALUE_ENDS, bare_text, first_line, leading_toml, leading_words};
use crate::typed::{self, BYTE_ORDER_MARK};
use std::ops::Range;
use toml::Value;
use toml_edit::{InlineTable, Key};

/// The text of a settings file, and where things stand in it.
pub struct SettingsText<'a> {
    text: &'a str,
    pub lines: Vec<SettingLine>,
    /// Each table's header, such as `[keys]`: its keys, and the offset of its line break.
    headers: Vec<(Vec<String>, usize)>,
}

/// A line that is not blank, a comment or a table's header. Its value may go on over more lines.
pub struct SettingLine {
    /// The folded keys that lead to the value, those of its table's header first.
    pub keys: Vec<String>,
    /// `None` if it is missing or broken.
    pub value: Option<Value>,
    /// The bytes that a new value replaces.
    pub value_span: Range<usize>,
    pub has_equals_sign: bool,
    is_toml: bool,
    /// How many of the keys come from the header.
    header_depth: usize,
}

impl<'a> SettingsText<'a> {
    pub fn scan(text: &'a str) -> SettingsText<'a> {
        let mut scanned = SettingsText {
            text,
            lines: Vec::new(),
            headers: Vec::new(),
        };
        let is_written = |letter: char| !letter.is_whitespace() && letter != BYTE_ORDER_MARK;

        let mut offset = 0;
        while let Some(blank_length) = text[offset..].find(is_written) {
            offset += blank_length;
            let code = text[offset..].split(VALUE_ENDS).next().unwrap_or_default();
            if code.starts_with(['[', '［']) {
                let header = (fold_keys(code), scanned.line_end(offset));
                scanned.headers.push(header);
            } else if !code.is_empty() {
                let line = scanned.setting_line(code, offset);
                offset = line.value_span.end;
                scanned.lines.push(line);
            }
            offset = scanned.line_end(offset);
        }
        scanned
    }

    /// Reads the line at `start`. `code` is the part of it before any comment sign.
    fn setting_line(&self, code: &str, start: usize) -> SettingLine {
        let header = self.headers.last().map_or(&[][..], |(keys, _)| keys);
        let halves = code.split_once(['=', '＝']);
        let first_word = code.split([' ', '　', '\t', ':', '：']).next();
        let key = halves.map(|(key, _)| key).or(first_word).unwrap_or(code);
        let mut line = SettingLine {
            keys: [header, &fold_keys(key)].concat(),
            value: None,
            value_span: start + key.len()..start + code.trim_end().len().max(key.len()),
            has_equals_sign: halves.is_some(),
            is_toml: false,
            header_depth: header.len(),
        };

        if let Some((_, after_sign)) = halves {
            let start = start + code.len() - after_sign.trim_start().len();
            let words = leading_words(&self.text[start..]);
            let (value, length) = leading_toml(&self.text[start..]).unzip();
            line.is_toml = value.is_some();
            line.value = value.or(bare_text(words).map(Value::from));
            line.value_span = start..start + length.unwrap_or(words.len());
        }
        line
    }

    fn line_end(&self, offset: usize) -> usize {
        offset + first_line(&self.text[offset..]).len()
    }

    /// Counted from one.
    pub fn number_of(&self, line: &SettingLine) -> usize {
        typed::line_at(self.text, line.value_span.start)
    }

    /// The line that counts for a setting: the first of those that are written best.
    pub fn line_of(&self, keys: &[String]) -> Option<&SettingLine> {
        let lines = self.lines.iter().filter(|line| are_same(&line.keys, keys));
        lines.min_by_key(|line| (!line.is_toml, line.value.is_none(), !line.has_equals_sign))
    }

    /// The text with one setting changed: on its own line, even a broken one, or else on a new one.
    pub fn with_value(&self, keys: &[String], value: &Value) -> String {
        let (span, written) = self.change_for(keys, &value.to_string());
        let has_crlf = self.text.contains("\r\n");
        let written = written.replace('\n', if has_crlf { "\r\n" } else { "\n" });
        [&self.text[..span.start], &written, &self.text[span.end..]].concat()
    }

    /// The bytes to replace for a setting to have this value, and what replaces them.
    fn change_for(&self, keys: &[String], value: &str) -> (Range<usize>, String) {
        if let Some(line) = self.line_of(keys) {
            let sign = if line.has_equals_sign { "" } else { " = " };
            return (line.value_span.clone(), format!("{sign}{value}"));
        }
        let (table, key) = keys.split_at(keys.len().saturating_sub(1));
        if let Some(line) = self.line_of(table)
            && let Some(changed) = self.inline_table_with(line, &key.concat(), value)
        {
            return (line.value_span.clone(), changed);
        }

        let is_sibling = |line: &&SettingLine| {
            let has_depth = line.keys.len() == keys.len() && line.header_depth < keys.len();
            has_depth && are_same(&line.keys[..table.len()], table)
        };
        let new_line = |header_depth: usize| format!("{} = {value}", dotted(&keys[header_depth..]));
        let header = self.headers.iter().find(|(keys, _)| are_same(keys, table));
        let (offset, written) = if let Some(sibling) = self.lines.iter().rfind(is_sibling) {
            let end = self.line_end(sibling.value_span.end);
            (end, format!("\n{}", new_line(sibling.header_depth)))
        } else if let Some(&(_, end)) = header {
            (end, format!("\n{}", new_line(table.len())))
        } else if table.is_empty() {
            let body = self.text.trim_start_matches(BYTE_ORDER_MARK);
            (self.text.len() - body.len(), format!("{}\n", new_line(0)))
        } else {
            let lines = format!("\n\n[{}]\n{}", dotted(table), new_line(table.len()));
            (self.text.trim_end_matches(['\r', '\n']).len(), lines)
        };
        (offset..offset, written)
    }

    /// The value of a line such as `keys = { boost = "b" }`, with one key set.
    fn inline_table_with(&self, line: &SettingLine, key: &str, value: &str) -> Option<String> {
        let written = &self.text[line.value_span.clone()];
        let parse = |text: &str| text.parse::<toml_edit::Value>().ok();
        let parsed = parse(written).or_else(|| parse(&typed::fold_toml(written)))?;
        let mut table: InlineTable = parsed.as_inline_table()?.clone();

        let is_meant = |old_key: &&str| typed::is_same_word(&typed::fold(old_key), key);
        let old_key = table.iter().map(|(old_key, _)| old_key).find(is_meant);
        table.insert(old_key.unwrap_or(key).to_owned(), parse(value)?);
        Some(table.to_string().replace("\r\n", "\n"))
    }
}

fn are_same(keys: &[String], others: &[String]) -> bool {
    let mut pairs = keys.iter().zip(others);
    keys.len() == others.len() && pairs.all(|(key, other)| typed::is_same_word(key, other))
}

fn dotted(keys: &[String]) -> String {
    let keys: Vec<String> = keys.iter().map(|key| Key::new(key).to_string()).collect();
    keys.join(".")
}

/// The folded parts of a dotted key, without the quotes or brackets around them.
fn fold_keys(written: &str) -> Vec<String> {
    let is_wrapping = |letter: char| letter.is_whitespace() || "[]\"'".contains(letter);
    let folded = typed::fold(written);
    let keys = folded.split('.').map(|key| key.trim_matches(is_wrapping));
    keys.map(String::from).collect()
}
