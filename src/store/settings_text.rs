//! Finds the settings in a hand-edited text, and changes one without touching any other byte.
//!
//! A TOML parser gives up at the first mistake, and cannot write back what it could not read. So
//! the text is cut into [`SettingLine`]s here, and only their values go to the parser.

use super::written_value::{COMMENT_SIGNS, LINE_BREAKS, WrittenValue};
use crate::typed::{self, BYTE_ORDER_MARK};
use std::ops::Range;

const EQUALS_SIGNS: [char; 2] = ['=', '＝'];

/// The text of a settings file, and where things stand in it.
pub struct SettingsText<'a> {
    text: &'a str,
    pub lines: Vec<SettingLine>,
    headers: Vec<TableHeader>,
}

/// A line that is not blank, a comment or a table's header. Its value may go on over more lines.
pub struct SettingLine {
    /// Counted from one.
    pub number: usize,
    /// The folded keys that lead to the value, those of its table's header first.
    pub keys: Vec<String>,
    pub value: WrittenValue,
    /// How many of the keys come from the header.
    header_depth: usize,
    /// The bytes that a new value replaces.
    value_span: Range<usize>,
    /// The offset of the line break after the value.
    end: usize,
}

/// A line such as `[keys]`.
struct TableHeader {
    keys: Vec<String>,
    /// The offset of its line break.
    end: usize,
}

impl<'a> SettingsText<'a> {
    pub fn scan(text: &'a str) -> SettingsText<'a> {
        let mut scanned = SettingsText {
            text,
            lines: Vec::new(),
            headers: Vec::new(),
        };

        let mut number = 1;
        let mut start = 0;
        while start < text.len() {
            let end = scanned.scan_line(start, number);
            number += 1 + text[start..end].matches('\n').count();
            start = end
                + if text[end..].starts_with("\r\n") {
                    2
                } else {
                    1
                };
        }
        scanned
    }

    /// Takes in the line at `start`, and returns the offset of the line break that ends it.
    fn scan_line(&mut self, start: usize, number: usize) -> usize {
        let end = self.line_end(start);
        let is_blank = |letter: char| letter.is_whitespace() || letter == BYTE_ORDER_MARK;
        let line = self.text[start..end].trim_start_matches(is_blank);
        let code = line.split(COMMENT_SIGNS).next().unwrap_or_default();

        if code.is_empty() {
            return end;
        }
        if code.starts_with(['[', '［']) {
            let keys = fold_keys(code);
            self.headers.push(TableHeader { keys, end });
            return end;
        }

        let line = self.setting_line(code, end - line.len(), number);
        let end = line.end;
        self.lines.push(line);
        end
    }

    /// Reads the line at `start`. `code` is the part of it before any comment sign.
    fn setting_line(&self, code: &str, start: usize, number: usize) -> SettingLine {
        let (key, value, value_span);
        if let Some((before_sign, after_sign)) = code.split_once(EQUALS_SIGNS) {
            let value_start = start + code.len() - after_sign.trim_start().len();
            let (written, length) = WrittenValue::at_start_of(&self.text[value_start..]);
            key = before_sign;
            value = written;
            value_span = value_start..value_start + length;
        } else {
            let ends_key = |letter: char| letter.is_whitespace() || matches!(letter, ':' | '：');
            key = code.split(ends_key).next().unwrap_or_default();
            value = WrittenValue::NoEqualsSign;
            value_span = start + key.len()..start + code.trim_end().len();
        }

        let header = self.headers.last();
        let header_keys = header.map_or(&[][..], |header| &header.keys);
        SettingLine {
            number,
            keys: [header_keys, &fold_keys(key)].concat(),
            value,
            header_depth: header_keys.len(),
            end: self.line_end(value_span.end),
            value_span,
        }
    }

    fn line_end(&self, offset: usize) -> usize {
        let rest = &self.text[offset..];
        offset + rest.find(LINE_BREAKS).unwrap_or(rest.len())
    }

    /// The line that counts for a setting: the first of those that are written best.
    pub fn line_of(&self, keys: &[String]) -> Option<&SettingLine> {
        let lines = self.lines.iter().filter(|line| line.keys == keys);
        lines.min_by_key(|line| line.value.distance_from_toml())
    }

    /// The text with one setting changed: on its own line, even a broken one, or else on a new one.
    pub fn with_value(&self, keys: &[String], value: &toml::Value) -> String {
        let Some((key, table)) = keys.split_last() else {
            return self.text.into();
        };
        let value = value.to_string();

        if let Some(line) = self.line_of(keys) {
            return self.with_value_on(line, &value);
        }
        if let Some(line) = self.line_of(table)
            && let Some(inline_table) = self.inline_table_with(line, key, &value)
        {
            return self.with_value_on(line, &inline_table);
        }

        let is_sibling = |line: &&SettingLine| {
            let has_depth = line.keys.len() == keys.len() && line.header_depth < keys.len();
            has_depth && line.keys.starts_with(table)
        };
        if let Some(sibling) = self.lines.iter().rfind(is_sibling) {
            let dotted_key = keys[sibling.header_depth..].join(".");
            return self.with_lines_after(sibling.end, &[&format!("{dotted_key} = {value}")]);
        }
        self.with_first_line_of(table, &format!("{key} = {value}"))
    }

    fn with_value_on(&self, line: &SettingLine, value: &str) -> String {
        let before = &self.text[..line.value_span.start];
        let after = &self.text[line.value_span.end..];
        if let WrittenValue::NoEqualsSign = line.value {
            format!("{before} = {value}{after}")
        } else {
            format!("{before}{value}{after}")
        }
    }

    /// The value of a line such as `keys = { boost = "b" }`, with one key set.
    fn inline_table_with(&self, line: &SettingLine, key: &str, value: &str) -> Option<String> {
        let written = &self.text[line.value_span.clone()];
        let parsed = written.parse();
        let mut parsed: toml_edit::Value =
            parsed.or_else(|_| typed::fold_toml(written).parse()).ok()?;
        let table = parsed.as_inline_table_mut()?;

        let mut value: toml_edit::Value = value.parse().ok()?;
        let old = table.iter_mut().find(|(old, _)| typed::fold(old) == key);
        if let Some((_, old_value)) = old {
            *value.decor_mut() = old_value.decor().clone();
            *old_value = value;
        } else {
            table.insert(key, value);
        }
        Some(parsed.to_string())
    }

    /// The text with a line added to a table that has none yet. No keys mean the top level.
    fn with_first_line_of(&self, table: &[String], line: &str) -> String {
        if table.is_empty() {
            let body = self.text.trim_start_matches(BYTE_ORDER_MARK);
            let mark = &self.text[..self.text.len() - body.len()];
            return [mark, line, self.line_break(), body].concat();
        }
        if let Some(header) = self.headers.iter().find(|header| header.keys == table) {
            return self.with_lines_after(header.end, &[line]);
        }

        let header = format!("[{}]", table.join("."));
        let end = self.text.trim_end_matches(LINE_BREAKS).len();
        self.with_lines_after(end, &["", &header, line])
    }

    /// The text with lines added after the one that ends at `end`.
    fn with_lines_after(&self, end: usize, lines: &[&str]) -> String {
        let (before, after) = self.text.split_at(end);
        let line_break = self.line_break();
        [before, line_break, &lines.join(line_break), after].concat()
    }

    /// The line break for new lines.
    fn line_break(&self) -> &'static str {
        if self.text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        }
    }
}

/// The folded parts of a dotted key, without the quotes or brackets around them.
fn fold_keys(written: &str) -> Vec<String> {
    let is_wrapping = |letter: char| letter.is_whitespace() || "[]\"'".contains(letter);
    typed::fold(written)
        .split('.')
        .map(|key| key.trim_matches(is_wrapping).to_owned())
        .collect()
}
