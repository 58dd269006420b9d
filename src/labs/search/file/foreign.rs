//! Formats that people try, and that are not read. Each is named, with what to save in its place.

use crate::formats::{Problem, filled_lines};
use crate::language::t;

pub(super) fn is_named_as_yaml(name: &str) -> bool {
    [".yaml", ".yml"]
        .iter()
        .any(|end| name.to_lowercase().ends_with(end))
}

pub(super) fn refuse(name: &str, text: &str) -> Result<(), Problem> {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("# ")
            || line.starts_with("/*")
            || line.starts_with('*')
    };
    let lines = || {
        filled_lines(text)
            .map(|(_, line)| line)
            .filter(|line| !is_comment(line))
            .take(50)
    };
    let first = lines().next().unwrap_or_default();
    // Its first brace comes after `strict digraph NAME` at the most.
    let head = Vec::from_iter(lines().take(2)).join(" ").to_lowercase();
    let head = head
        .split_once('{')
        .map(|(head, _)| head.trim_start_matches("strict "));
    let is_dot = head.is_some_and(|head| {
        let (keyword, id) = head.trim().split_once(' ').unwrap_or((head.trim(), ""));
        ["graph", "digraph"].contains(&keyword)
            && (id.trim().starts_with('"') || !id.trim().contains([' ', '=']))
    });
    let has_a_key = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(key, _)| key.contains(char::is_alphanumeric))
    };
    let is_yaml_line = |line: &&str| has_a_key(line) || line.starts_with("- ") || *line == "---";
    let has_keys = lines().any(|line| has_a_key(&line))
        && 3 * lines().filter(is_yaml_line).count() > 2 * lines().count();
    let is_nested = text.lines().any(|line| line.starts_with([' ', '-'])) && !first.contains('(');
    let is_yaml = is_named_as_yaml(name) || has_keys && is_nested;
    let refusal = match first {
        _ if first.starts_with('<') && text.contains("<svg") => t!("map-file-is-svg"),
        _ if first.starts_with('<') && text.contains("<map") => t!("map-file-is-tiled"),
        _ if first.starts_with('<') && text.contains('>') => t!("map-file-is-xml"),
        _ if is_dot => t!("map-file-is-dot"),
        _ if text.contains('{') && (first.starts_with(['{', '[']) || first.contains("= {")) => {
            t!("map-file-is-json")
        }
        _ if (is_yaml || has_keys) && text.contains("image:") => t!("map-file-is-robot-yaml"),
        _ if is_yaml => t!("map-file-is-yaml"),
        _ if has_keys => t!("map-file-no-known-form"),
        _ => return Ok(()),
    };
    Err(Problem::new(refusal))
}
