//! Tells an edge list from an adjacency matrix, and reads the matrix.

use std::collections::BTreeSet;

use super::cells::{decimal, number};
use super::edge_columns::EdgeColumns;
use super::edge_costs::{cost, refuse_doubtful_marks};
use super::rows::{Row, Rows};
use super::{MOST_NODES, comments};
use crate::formats::graph_table::{checked_graph, node_name};
use crate::formats::{Problem, quoted, within};
use crate::geometry::Vec2;
use crate::language::t;
use crate::search::{Edge, Labels, Sketch, Waypoints};

/// In a matrix, beside 0.
const NO_EDGE: [&str; 7] = ["", "-", "–", "inf", "infinity", "∞", "none"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphForm {
    EdgeList,
    Matrix,
    /// Each node with its neighbours.
    Lists,
}

/// Each edge has its line.
pub(super) type NamesAndEdges = (Vec<String>, Vec<(usize, Edge)>);

/// The rows that hold a graph, without titles and comments.
pub(super) struct GraphRows<'a> {
    pub rows: Vec<&'a Row>,
    pub separator: Option<char>,
    /// About a row that was left out.
    doubt: Option<String>,
}

impl<'a> GraphRows<'a> {
    pub fn new(all: &'a Rows) -> Self {
        let (rows, doubt) = comments::leave_out(&all.rows, all.separator.is_some());
        let is_title =
            |row: &&Row| row.filled().len() == 1 && row.get(0).contains(char::is_alphabetic);
        let mut rows: Vec<&Row> = rows.into_iter().skip_while(is_title).collect();
        rows.pop_if(|row| is_a_closing_line(&Vec::from_iter(row.filled()).join(" ")));
        rows.drain(..lines_of_counts(&rows));
        Self {
            rows,
            separator: all.separator,
            doubt,
        }
    }

    /// `None` unless names show that it is a graph.
    pub fn evident_form(&self) -> Option<GraphForm> {
        let is_name =
            |field: &str| number(field).is_none() && field.contains(char::is_alphanumeric);
        let is_edge = |row: &Row| {
            let fields: Vec<&str> = row.filled().take(4).collect();
            match fields[..] {
                [_, _, ..] if row.has_an_arrow => true,
                // Longer ones are halves of a sentence.
                [a, b] => [a, b]
                    .iter()
                    .all(|end| is_name(end) && end.split(' ').count() <= 4),
                [a, b, cost, ..] => {
                    is_name(a)
                        && is_name(b)
                        && cost.starts_with(|c: char| c.is_ascii_digit() || c == '-')
                }
                _ => false,
            }
        };
        let edges = self.rows.iter().filter(|row| is_edge(row)).count();
        if self.has_names_on_both_sides() {
            Some(GraphForm::Matrix)
        } else {
            let is_list = self.columns_by_heading().is_some()
                || 2 * edges >= self.rows.len()
                    && (edges > 1 || edges == 1 && is_edge(self.rows.last()?));
            is_list.then_some(GraphForm::EdgeList)
        }
    }

    /// For one that is said to be a graph. A square of three could be either, but for its diagonal.
    pub fn likeliest_form(&self) -> GraphForm {
        self.evident_form().unwrap_or_else(|| {
            let body = &self.rows[usize::from(self.has_a_heading_only())..];
            let widest = self.rows.iter().map(|row| row.len()).max().unwrap_or(0);
            let has_no_loops = body
                .iter()
                .enumerate()
                .all(|(index, row)| is_no_edge(row.get(index)));
            if widest > 3 || widest >= body.len() && body.len() > 1 && has_no_loops {
                GraphForm::Matrix
            } else {
                GraphForm::EdgeList
            }
        })
    }

    fn has_names_on_both_sides(&self) -> bool {
        let Some((heading, body)) = self.rows.split_first().filter(|(_, body)| body.len() >= 2)
        else {
            return false;
        };
        let margin = body[0].margin();
        let side: BTreeSet<&str> = body.iter().map(|row| row.get(margin)).collect();
        let top = self.top_names(body.len());
        let has_a_corner = heading.filled().len() > body.len();
        // Numbers could be a maze's first row, unless the corner is empty.
        let are_names = top.iter().all(|name| number(name).is_none())
            || !has_a_corner && heading.margin() > margin;
        are_names
            && 2 * top.iter().filter(|&name| side.contains(name)).count() > body.len()
            && !top.contains(&"")
            && heading.filled().len() >= body.len()
            && body.iter().all(|row| {
                decimal(row.get(margin + 1)).is_some() || is_no_edge(row.get(margin + 1))
            })
            && heading.filled().len() <= body.len() + 1
    }

    /// The last `count` fields of the first row.
    fn top_names(&self, count: usize) -> Vec<&'a str> {
        let heading = self.rows[0].filled();
        heading
            .clone()
            .skip(heading.len().saturating_sub(count))
            .collect()
    }

    fn has_a_heading_only(&self) -> bool {
        self.rows.first().is_some_and(|heading| {
            heading.len() + 1 == self.rows.len()
                && heading
                    .filled()
                    .all(|name| number(name).is_none() && !is_no_edge(name))
        })
    }

    pub fn columns_by_heading(&self) -> Option<EdgeColumns<'a>> {
        EdgeColumns::of(self.rows.first()?)
    }

    /// Its nodes all lie at 0,0.
    pub fn read(
        &self,
        form: GraphForm,
        is_directed: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Waypoints, Problem> {
        if self.rows.is_empty() {
            return Err(Problem::new(t!("map-file-no-edges")));
        }
        warnings.extend(self.doubt.clone());
        let (edges, is_directed) = match form {
            GraphForm::EdgeList | GraphForm::Lists => self.edge_list(is_directed, warnings)?,
            GraphForm::Matrix => (self.matrix(warnings)?, true),
        };
        graph_of(edges, is_directed, warnings)
    }

    fn matrix(&self, warnings: &mut Vec<String>) -> Result<NamesAndEdges, Problem> {
        let has_side = self.has_names_on_both_sides();
        let has_top = has_side || self.has_a_heading_only();
        let body = &self.rows[usize::from(has_top)..];
        let top = self.top_names(body.len());
        let names: Vec<String> = match has_top {
            true => top
                .iter()
                .map(|name| node_name(name))
                .collect::<Result<_, _>>()?,
            false => (0..body.len()).map(|node| node.to_string()).collect(),
        };
        if names.iter().collect::<BTreeSet<&String>>().len() < names.len() {
            return Err(Problem::on_line(
                self.rows[0].line,
                t!("map-file-columns-alike"),
            ));
        }
        let first_column = if has_side { body[0].margin() + 1 } else { 0 };
        let costs = body
            .iter()
            .flat_map(|row| (first_column..row.len()).map(|column| (row.line, row.get(column))));
        refuse_doubtful_marks(costs, self.separator)?;
        let (mut edges, mut has_a_row) = (Vec::new(), BTreeSet::new());
        for (index, row) in body.iter().enumerate() {
            let width = row.len().saturating_sub(first_column);
            if width > names.len() || width < names.len() && self.separator.is_none() {
                let message = t!(
                    "map-file-matrix-not-square",
                    rows = names.len().to_string(),
                    width = width.to_string()
                );
                return Err(Problem::on_line(row.line, message));
            }
            let own = has_side.then(|| {
                let name = node_name(row.get(first_column - 1))
                    .map_err(|problem| Problem::on_line(row.line, problem))?;
                let own = names
                    .iter()
                    .position(|column| *column == name)
                    .filter(|&own| has_a_row.insert(own));
                own.ok_or_else(|| {
                    Problem::on_line(
                        row.line,
                        t!("map-file-row-without-column", name = quoted(&name)),
                    )
                })
            });
            let own = own.transpose()?;
            for to in (0..width).filter(|to| !is_no_edge(row.get(first_column + to))) {
                edges.push((
                    row.line,
                    Edge {
                        ends: [own.unwrap_or(index), to],
                        cost: cost(row, first_column + to)?,
                    },
                ));
            }
        }
        let is_blank = |&(_, Edge { ends: [a, b], .. }): &(usize, Edge)| {
            body[b].get(first_column + a).is_empty()
        };
        let go_down = edges
            .iter()
            .filter(|(_, edge)| edge.ends[0] > edge.ends[1])
            .count();
        if edges.len() > 2 && [0, edges.len()].contains(&go_down) && edges.iter().all(is_blank) {
            warnings.push(t!("map-file-one-triangle").into());
        }
        Ok((names, edges))
    }
}

/// How many first lines give the number of nodes, of edges, or both. They must agree with the rest.
fn lines_of_counts(rows: &[&Row]) -> usize {
    let count = |row: &&Row| number(row.get(0)).filter(|_| row.len() == 1);
    let counts = Vec::from_iter(rows.iter().take(2).map_while(count));
    let rest = &rows[counts.len()..];
    let nodes = || BTreeSet::from_iter(rest.iter().flat_map(|row| row.filled().take(2))).len();
    let agrees = match counts[..] {
        [only] => only == rest.len() as f64 || only == nodes() as f64,
        _ => counts.contains(&(rest.len() as f64)),
    };
    if agrees { counts.len() } else { 0 }
}

pub(super) fn is_a_closing_line(line: &str) -> bool {
    let line = line.trim().to_uppercase();
    ["END", "EOF"].contains(&&*line)
        || line
            .strip_prefix("END OF ")
            .is_some_and(|rest| rest.chars().all(char::is_alphabetic))
}

/// By code point, or by value if all are whole numbers.
pub(super) fn in_order(names: BTreeSet<String>) -> Vec<String> {
    let mut names = Vec::from_iter(names);
    if names.iter().all(|name| name.parse::<u64>().is_ok()) {
        names.sort_by_cached_key(|name| name.parse::<u64>().ok());
    }
    names
}

/// Its nodes all lie at 0,0.
pub(super) fn graph_of(
    (names, edges): NamesAndEdges,
    is_directed: bool,
    warnings: &mut Vec<String>,
) -> Result<Waypoints, Problem> {
    within(
        t!("map-file-number-of-nodes"),
        names.len() as f64,
        1.0..=MOST_NODES as f64,
    )?;
    let sketch = Sketch {
        positions: vec![Vec2::ZERO; names.len()],
        edges: edges.iter().map(|&(_, edge)| edge).collect(),
        is_directed,
        labels: Labels {
            names,
            given_h: None,
            is_schematic: true,
            ..Labels::default()
        },
    };
    checked_graph(
        &sketch,
        |index| t!("map-file-line", line = edges[index].0.to_string()),
        warnings,
    )
}

fn is_no_edge(field: &str) -> bool {
    number(field) == Some(0.0) || NO_EDGE.iter().any(|none| none.eq_ignore_ascii_case(field))
}
