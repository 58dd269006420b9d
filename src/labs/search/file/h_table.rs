//! A file with a name and its h in each row.

use std::collections::BTreeMap;

use super::cells::decimal;
use super::edge_costs::refuse_doubtful_marks;
use super::graph_rows::GraphRows;
use super::rows::{Row, Rows};
use crate::formats::graph_table::{given_h, node_name};
use crate::formats::{Problem, decode_sheets, quoted};
use crate::language::t;
use crate::search::{GivenH, Node, Waypoints};

pub(crate) struct HTable {
    by_name: BTreeMap<String, f64>,
    has_a_heading: bool,
    /// Told when the table is used, since until then the file may be something else.
    doubt: Option<Problem>,
}

fn value(text: &str) -> Option<f64> {
    let is_infinite = ["inf", "infinity", "∞"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text));
    decimal(text).or(is_infinite.then_some(f64::INFINITY))
}

impl HTable {
    pub fn read(bytes: &[u8], warnings: &mut Vec<String>) -> Result<Self, Problem> {
        let rows = Rows::of(&decode_sheets(bytes, warnings)?.remove(0).1)?;
        let is_spaced = rows.separator.is_none();
        let filled = GraphRows::new(&rows).rows;
        let last = |row: &&'_ Row| row.filled().last().and_then(value);
        let has_a_heading = filled.first().is_some_and(|row| last(row).is_none());
        let body = &filled[usize::from(has_a_heading)..];
        let doubt = refuse_doubtful_marks(
            body.iter().map(|row| (row.line, row.get(row.len() - 1))),
            rows.separator,
        )
        .err();
        let mut by_name = BTreeMap::new();
        for row in body {
            let fail = |message: String| Problem::on_line(row.line, message);
            let words = Vec::from_iter(row.filled().take(row.filled().len() - 1));
            let h = last(row).filter(|_| words.len() == 1 || is_spaced && !words.is_empty());
            let h = h.ok_or_else(|| fail(t!("map-file-not-a-row-of-h").into()))?;
            let name = node_name(words.join(" ").trim_end_matches([':', '=', ' ']))
                .map_err(|problem| fail(problem.to_string()))?;
            if by_name.insert(name.clone(), h).is_some() {
                return Err(fail(t!("map-file-h-twice", name = quoted(&name))));
            }
        }
        match by_name.is_empty() {
            true => Err(Problem::new(t!("map-file-not-a-row-of-h"))),
            false => Ok(Self {
                by_name,
                has_a_heading,
                doubt,
            }),
        }
    }

    /// For one that nobody has said to be h. Between numbered nodes, two columns could be edges too.
    pub fn is_about(&self, graph: &Waypoints) -> bool {
        let is_a_node = |name: &str| graph.node_named(name).is_some();
        let are_edges =
            !self.has_a_heading && self.by_name.values().all(|h| is_a_node(&h.to_string()));
        let sample = || self.by_name.keys().take(100);
        !are_edges && 2 * sample().filter(|name| is_a_node(name)).count() > sample().count()
    }

    pub fn given_h(&self, graph: &Waypoints, goal: Option<Node>) -> Result<GivenH, Problem> {
        match &self.doubt {
            Some(doubt) => Err(doubt.clone()),
            None => given_h(graph, &self.by_name, goal, "h"),
        }
    }
}
