//! A command's result, as JSON or as a readable table.

use super::arguments::Format;
use comfy_table::Table;
use serde_json::Value;
use std::io::{self, ErrorKind, Write};

/// Players' text must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect()
}

/// `result` is a list of objects, or an object that may hold such lists.
pub fn print(result: &Value, when_empty: &str, format: Format) -> anyhow::Result<()> {
    let text = if format.json {
        format!("{result:#}")
    } else {
        readable(result).unwrap_or_else(|| when_empty.into())
    };
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn readable(result: &Value) -> Option<String> {
    let cell = |value: &Value| {
        printable(
            &value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned),
        )
    };
    let (mut table, mut lists) = (Table::new(), Vec::new());
    table.load_style(comfy_table::presets::NOTHING);
    if let Some(rows) = result.as_array() {
        table.set_header(rows.first()?.as_object()?.keys());
        table.add_rows(
            rows.iter()
                .filter_map(Value::as_object)
                .map(|row| row.values().map(cell)),
        );
    }
    for (key, value) in result.as_object().into_iter().flatten() {
        match value.is_array() {
            true => lists.extend(readable(value)),
            false => _ = table.add_row([key.clone(), cell(value)]),
        }
    }
    lists.insert(0, table.trim_fmt());
    Some(lists.join("\n\n"))
}

/// To two decimals.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
