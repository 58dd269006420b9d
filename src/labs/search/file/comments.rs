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
pub(super) fn leave_out(rows: &[Row]) -> (Vec<&Row>, Option<String>) {
    let filled = || rows.iter().filter(|row| row.len() > 0);
    if !filled().any(is_marked) {
        return (filled().collect(), None);
    }
    let may_hold_names = |row: &&Row| !is_marked(row) || name_of(row).is_some();
    let names: BTreeSet<&str> = (filled().filter(may_hold_names))
        .flat_map(|row| row.filled().skip(usize::from(is_marked(row))))
        .collect();
    let plain_starts = filled().filter(|row| !is_marked(row)).map(|row| row.get(0));
    let has_numbered_nodes = plain_starts.filter_map(number).next().is_some();

    let (mut kept, mut doubt) = (Vec::new(), None);
    for row in filled() {
        let Some(name) = name_of(row).filter(|_| is_marked(row)) else {
            kept.extend((!is_marked(row)).then_some(row));
            continue;
        };
        let is_a_node = names.contains(row.get(0))
            || after_the_mark(row.get(1)).is_some()
            || number(name).is_some() && !has_numbered_nodes && looks_like_an_edge(row);
        if is_a_node {
            kept.push(row);
        } else if doubt.is_none() && looks_like_an_edge(row) && !names.contains(name) {
            let (line, name) = (row.line.to_string(), quoted(row.get(0)));
            doubt = Some(t!("map-file-taken-for-comment", line, name));
        }
    }
    (kept, doubt)
}

fn looks_like_an_edge(row: &Row) -> bool {
    row.len() > 2 && row.get(2).starts_with(|first: char| first.is_ascii_digit())
}
