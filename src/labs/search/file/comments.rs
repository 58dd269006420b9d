//! Tells a graph file's comments from the rows of a node whose name starts like one, such as `#1`.

use std::collections::BTreeSet;

use super::cells::number;
use super::rows::Row;
use crate::formats::quoted;
use crate::language::t;

const MARKS: [&str; 3] = ["#", "%", "//"];

fn after_the_mark(field: &str) -> Option<&str> {
    MARKS.iter().find_map(|mark| field.strip_prefix(mark))
}

/// A maze's row may begin with the same marks, but then it ends with one too.
fn is_marked(row: &Row) -> bool {
    after_the_mark(row.get(0)).is_some()
        && !row.get(row.len() - 1).ends_with(['#', '%'])
        && row
            .filled()
            .any(|field| field.contains(char::is_alphanumeric))
}

/// What follows a marked row's mark, unless that stands alone, as in `# roads`.
fn name_of(row: &Row) -> Option<&str> {
    after_the_mark(row.get(0)).filter(|name| name.starts_with(char::is_alphanumeric))
}

/// The filled rows that are no comments, and a warning if one of the others may be an edge.
pub(super) fn leave_out(rows: &[Row], has_separators: bool) -> (Vec<&Row>, Option<String>) {
    let filled = || rows.iter().filter(|row| row.len() > 0);
    if !filled().any(is_marked) {
        return (filled().collect(), None);
    }
    let plain = filled().filter(|row| !is_marked(row));
    let names: BTreeSet<&str> = plain.flat_map(Row::filled).collect();
    let marked = || filled().filter(|row| name_of(row).is_some());
    let marked_ends: BTreeSet<&str> = marked().map(|row| row.get(1)).collect();
    let starts: BTreeSet<&str> = marked().map(|row| row.get(0)).collect();
    let plain_starts = filled().filter(|row| !is_marked(row)).map(|row| row.get(0));
    let has_numbered_nodes = plain_starts.filter_map(number).next().is_some();

    let (mut kept, mut doubt) = (Vec::new(), None);
    for row in filled() {
        let Some(name) = name_of(row).filter(|_| is_marked(row)) else {
            kept.extend((!is_marked(row)).then_some(row));
            continue;
        };
        let (first, second) = (row.get(0), row.get(1));
        let joins_a_known_node = names.contains(second) && (row.len() == 2 || has_a_cost(row));
        // Between spaces, `#2024 exam 1` has the shape of an edge by chance.
        let is_like_an_edge = joins_a_known_node || has_separators && has_a_cost(row);
        let is_a_node = names.contains(first)
            || marked_ends.contains(first)
            || after_the_mark(second).is_some() && (has_a_cost(row) || starts.contains(second))
            || number(name).is_some() && !has_numbered_nodes && is_like_an_edge;
        if is_a_node {
            kept.push(row);
        } else if doubt.is_none() && is_like_an_edge && !names.contains(name) {
            let (line, name) = (row.line.to_string(), quoted(row.get(0)));
            doubt = Some(t!("map-file-taken-for-comment", line, name));
        }
    }
    (kept, doubt)
}

fn has_a_cost(row: &Row) -> bool {
    row.len() > 2 && row.get(2).starts_with(|first: char| first.is_ascii_digit())
}
