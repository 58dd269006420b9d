//! Formats that people try, and that are not read. Each is named, with what to save in its place.

use crate::formats::{Problem, filled_lines};

const AS_EDGES: &str = "save its edges as CSV, one `from, to, cost` a line";
const AS_EITHER: &str =
    "save a graph as CSV, one `from, to, cost` a line, or a maze as rows of `#` and `.`";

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
    let first_word = first
        .split([' ', '{'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let has_a_key = |line: &&str| {
        line.split_once(':')
            .is_some_and(|(key, _)| key.contains(char::is_alphanumeric))
    };
    let is_yaml_line = |line: &&str| has_a_key(line) || line.starts_with("- ") || *line == "---";
    let is_yaml = [".yaml", ".yml"]
        .iter()
        .any(|end| name.to_lowercase().ends_with(end))
        || lines().any(|line| has_a_key(&line))
            && 3 * lines().filter(is_yaml_line).count() > 2 * lines().count();
    let (what, advice) = match first {
        _ if first.starts_with('<') && text.contains("<svg") => (
            "an SVG drawing",
            "export it as a PNG with one pixel for each cell, or save a graph's edges as CSV",
        ),
        _ if first.starts_with('<') && text.contains("<map") => (
            "a Tiled map in XML",
            "export its layer as CSV, and name the floor with --floor",
        ),
        _ if first.starts_with('<') && text.contains('>') => ("XML, such as GraphML", AS_EDGES),
        _ if ["digraph", "graph", "strict"].contains(&&*first_word)
            && text.contains('{')
            && !first.contains("= {") =>
        {
            ("a Graphviz DOT file", AS_EDGES)
        }
        _ if text.contains('{') && (first.starts_with(['{', '[']) || first.contains("= {")) => {
            ("a JSON object or a Python dictionary", AS_EITHER)
        }
        _ if is_yaml && text.contains("image:") => (
            "a robot map's YAML",
            "open the PGM or PNG that its `image` names",
        ),
        _ if is_yaml => ("YAML, or a list of each node's neighbours", AS_EITHER),
        _ => return Ok(()),
    };
    Err(Problem::new(format!(
        "this is {what}, which Sweepstar does not read; {advice}"
    )))
}
