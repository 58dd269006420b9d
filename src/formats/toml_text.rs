//! What all of our TOML files share: messages that point at a line, and a tidy layout.

use std::ops::Range;

use super::limits;
use super::problem::{Problem, quoted};
use super::toml_words::reworded;
use crate::language::t;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeString, DeTable, DeValue, Deserializer, ValueDeserializer};
use toml::{Spanned, Table, Value};

const WIDEST_LINE: usize = 100;

pub(crate) fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Problem> {
    limits::check_counts(text)?;
    let parsed = DeTable::parse(text).map_err(|error| located(&error, text))?;
    limits::check_texts(parsed.get_ref())?;
    Ok(parsed)
}

pub(crate) fn read<T: DeserializeOwned>(table: Spanned<DeTable>, text: &str) -> Result<T, Problem> {
    T::deserialize(Deserializer::from(table)).map_err(|error| located(&error, text))
}

pub(crate) fn read_value<T: DeserializeOwned>(
    value: Spanned<DeValue>,
    text: &str,
) -> Result<T, Problem> {
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| located(&error, text))
}

pub(crate) fn unknown_key(key: &Spanned<DeString>, known: &[&str], text: &str) -> Problem {
    let (name, known) = (key.get_ref(), known.join("`, `"));
    let message = format!("unknown field `{name}`, expected one of `{known}`");
    at_its_line(&message, Some(key.span()), text)
}

pub(super) fn located(error: &toml::de::Error, text: &str) -> Problem {
    at_its_line(error.message(), error.span(), text)
}

pub(crate) fn at_its_line(message: &str, span: Option<Range<usize>>, text: &str) -> Problem {
    let message = (message.trim().replace("unknown field", "unknown key"))
        .replace("missing field", "missing key");
    let message = reworded(&message);
    let Some(before) = span
        .filter(|span| span.end > 0)
        .and_then(|span| text.get(..span.start))
    else {
        return Problem::new(message);
    };
    let line = before.matches('\n').count();
    let source = text.lines().nth(line).unwrap_or_default().trim();
    Problem::on_line(
        line + 1,
        t!("problem-in-source", message, source = quoted(source)),
    )
}

pub(crate) fn table_of(value: impl Serialize) -> Table {
    Table::try_from(value).expect("our files hold only tables, lists, text and small numbers")
}

/// Laid out as a person would: one sprite or stop a line, and whole numbers with no point.
/// `heading` is the name of the table that `table` is, if it is part of a larger file.
pub(crate) fn write(heading: &str, table: &Table) -> String {
    let mut text = String::new();
    for (key, value) in table.iter().filter(|(_, value)| !value.is_table()) {
        text += &format!("{} = {}\n", key_text(key), value_text(value));
    }
    for (key, inner) in table
        .iter()
        .filter_map(|(key, value)| Some((key, value.as_table()?)))
    {
        let name = [heading, &key_text(key)].join(if heading.is_empty() { "" } else { "." });
        text += &format!("\n[{name}]\n{}", write(&name, inner));
    }
    text
}

fn key_text(key: &str) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    match key.chars().all(is_bare) && !key.is_empty() {
        true => key.to_owned(),
        false => serde_json::Value::from(key).to_string(),
    }
}

fn value_text(value: &Value) -> String {
    let Value::Array(items) = value else {
        return inline(value);
    };
    let items: Vec<String> = items.iter().map(inline).collect();
    if items.iter().map(|item| item.len() + 2).sum::<usize>() < WIDEST_LINE - 20 {
        return format!("[{}]", items.join(", "));
    }
    let (mut text, mut width) = (String::from("["), WIDEST_LINE);
    for item in items {
        if item.starts_with('{') || width + item.len() + 2 > WIDEST_LINE {
            (text, width) = (text + "\n ", 1);
        }
        text += &format!(" {item},");
        width += item.len() + 2;
    }
    text + "\n]"
}

fn inline(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            (*number as i64).to_string()
        }
        Value::Array(items) => format!("[{}]", joined(items.iter().map(inline).collect())),
        Value::Table(table) => {
            let entry =
                |(key, value): (&String, &Value)| format!("{} = {}", key_text(key), inline(value));
            format!("{{ {} }}", joined(table.iter().map(entry).collect()))
        }
        other => other.to_string(),
    }
}

/// How a file spells one of an enum's values.
pub(crate) fn key_of(value: impl Serialize) -> String {
    let value = Value::try_from(value).ok();
    value
        .as_ref()
        .and_then(Value::as_str)
        .unwrap_or_default()
        .into()
}

/// The value of an enum that a file would spell like this.
pub(crate) fn from_key<T: serde::de::DeserializeOwned>(key: &str) -> Option<T> {
    Value::from(key).try_into().ok()
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
