//! Prints a command's result, as JSON or as a readable table.
//!
//! A result is a JSON value either way: a list of objects, or an object that may hold such lists.

pub use super::terminal::printable;

use super::arguments::OutputFormat;
use super::terminal::{print_result, printable_json};
use comfy_table::Table;
use serde_json::{Map, Value};
use std::time::Duration;

/// Prints a result. `when_empty` stands in for the table of an empty list.
pub fn print(result: &Value, when_empty: &str, format: OutputFormat) -> anyhow::Result<()> {
    let text = if format.json {
        printable_json(&format!("{result:#}"))
    } else {
        tabulate(result).unwrap_or_else(|| when_empty.into())
    };

    print_text(&text)
}

/// Prints lines. Make text from outside [`printable`] first, so that it stays within its line.
pub fn print_text(text: &str) -> anyhow::Result<()> {
    Ok(print_result(text)?)
}

/// Rounds a measurement to two decimals.
pub fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// A duration in milliseconds, to two decimals.
pub fn rounded_ms(duration: Duration) -> f64 {
    rounded(duration.as_secs_f64() * 1e3)
}

/// A result as readable text, or `None` if there is nothing to show.
fn tabulate(result: &Value) -> Option<String> {
    match result {
        Value::Array(rows) => tabulate_list(rows),
        Value::Object(fields) => Some(tabulate_object(fields)),
        _ => None,
    }
}

/// A row for each object, under a header of the first one's keys.
fn tabulate_list(rows: &[Value]) -> Option<String> {
    let mut table = borderless_table();
    table.set_header(rows.first()?.as_object()?.keys());
    for row in rows.iter().filter_map(Value::as_object) {
        table.add_row(row.values().map(cell_text));
    }
    Some(table.trim_fmt())
}

/// A row for each plain field, and below them a table for each list that is not empty.
fn tabulate_object(fields: &Map<String, Value>) -> String {
    let mut table = borderless_table();
    for (key, value) in fields {
        if !value.is_array() {
            table.add_row([key.clone(), cell_text(value)]);
        }
    }

    let mut sections = vec![table.trim_fmt()];
    let lists = fields.values().filter_map(Value::as_array);
    sections.extend(lists.filter_map(|rows| tabulate_list(rows)));
    sections.join("\n\n")
}

pub fn borderless_table() -> Table {
    let mut table = Table::new();
    table.load_style(comfy_table::presets::NOTHING);
    table
}

fn cell_text(value: &Value) -> String {
    match value {
        Value::String(text) => printable(text),
        Value::Null => "-".into(),
        other => printable(&other.to_string()),
    }
}
