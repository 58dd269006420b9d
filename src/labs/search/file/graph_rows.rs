//! Edge lists and adjacency matrices.

use std::collections::{BTreeMap, BTreeSet};

use super::MOST_NODES;
use super::cells::number;
use super::rows::{Row, Rows};
use crate::formats::graph_table::{COST, checked_graph, node_name};
use crate::formats::{Problem, quoted, within};
use crate::geometry::Vec2;
use crate::language::t;
use crate::search::{Edge, Labels, Sketch, Waypoints};

/// The headings of an edge list's columns.
const FROM: [&str; 12] = [
    "from", "source", "src", "start", "origin", "tail", "u", "node1", "city1", "nodea", "fromnode",
    "출발",
];
const TO: [&str; 14] = [
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "head",
    "v",
    "node2",
    "city2",
    "nodeb",
    "tonode",
    "neighbour",
    "도착",
];
const COSTS: [&str; 9] = [
    "cost", "weight", "distance", "length", "dist", "km", "w", "비용", "거리",
];
/// In a matrix, beside 0.
const NO_EDGE: [&str; 7] = ["", "-", "–", "inf", "infinity", "∞", "none"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GraphForm {
    EdgeList,
    Matrix,
}

/// Each edge has its line.
type NamesAndEdges = (Vec<String>, Vec<(usize, Edge)>);

/// The rows that hold a graph, without titles and comments.
pub(super) struct GraphRows<'a> {
    rows: Vec<&'a Row>,
    is_delimited: bool,
}

impl<'a> GraphRows<'a> {
    pub fn new(all: &'a Rows) -> Self {
        // A maze's row may begin with the same marks, but then it ends with one too.
        let is_comment = |row: &Row| {
            let is_words = row
                .filled()
                .any(|field| field.contains(char::is_alphanumeric))
                && !row.get(row.len() - 1).ends_with(['#', '%']);
            is_words && (row.get(0).starts_with(['#', '%']) || row.get(0).starts_with("//"))
        };
        let rows = all
            .rows
            .iter()
            .filter(|row| row.len() > 0 && !is_comment(row));
        let is_title =
            |row: &&Row| row.filled().len() == 1 && row.get(0).contains(char::is_alphabetic);
        let mut rows: Vec<&Row> = rows.skip_while(is_title).collect();
        let is_the_size =
            |row: &&Row| row.len() == 1 && number(row.get(0)) == Some((rows.len() - 1) as f64);
        if rows.first().is_some_and(is_the_size) {
            rows.remove(0);
        }
        Self {
            rows,
            is_delimited: all.is_delimited,
        }
    }

    /// `None` unless names show that it is a graph.
    pub fn evident_form(&self) -> Option<GraphForm> {
        let is_name =
            |field: &str| number(field).is_none() && field.contains(char::is_alphanumeric);
        let is_edge = |row: &Row| {
            let fields: Vec<&str> = row.filled().take(4).collect();
            match fields[..] {
                [a, b] => is_name(a) && is_name(b),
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
                number(&row.get(margin + 1).replace(',', ".")).is_some()
                    || is_no_edge(row.get(margin + 1))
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

    /// The columns of an edge's two ends, and of its cost.
    fn columns_by_heading(&self) -> Option<([usize; 2], Option<usize>)> {
        let heading = self.rows.first()?;
        let find = |known: &[&str]| {
            let plain = |index: usize| {
                heading
                    .get(index)
                    .split('(')
                    .next()
                    .unwrap_or_default()
                    .to_lowercase()
                    .replace([' ', '_', '-'], "")
            };
            (0..heading.len().min(50)).find(|&index| known.contains(&&*plain(index)))
        };
        let ends = [find(&FROM)?, find(&TO)?];
        let third = (0..heading.len())
            .find(|index| !ends.contains(index) && !heading.get(*index).is_empty());
        // An edge from a node `u` to a node `v` is no heading.
        let is_an_edge = third.is_some_and(|third| number(heading.get(third)).is_some());
        let is_numeric = |&column: &usize| {
            heading.filled().len() == 3
                && self
                    .rows
                    .get(1)
                    .is_some_and(|row| cost(row, column).is_ok())
        };
        (!is_an_edge).then(|| (ends, find(&COSTS).or(third.filter(is_numeric))))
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
        self.refuse_mixed_decimals()?;
        let (names, edges) = match form {
            GraphForm::EdgeList => self.edge_list(warnings)?,
            GraphForm::Matrix => self.matrix(warnings)?,
        };
        within(
            t!("map-file-number-of-nodes"),
            names.len() as f64,
            1.0..=MOST_NODES as f64,
        )?;
        let sketch = Sketch {
            positions: vec![Vec2::ZERO; names.len()],
            edges: edges.iter().map(|&(_, edge)| edge).collect(),
            is_directed: is_directed || form == GraphForm::Matrix || self.is_typed_as_directed(),
            labels: Labels {
                names,
                given_h: None,
                is_schematic: true,
            },
        };
        checked_graph(
            &sketch,
            |index| t!("map-file-line", line = edges[index].0.to_string()),
            warnings,
        )
    }

    /// As Gephi writes it.
    fn is_typed_as_directed(&self) -> bool {
        let says_so = |row: &&Row| {
            row.filled()
                .skip(2)
                .any(|field| field.eq_ignore_ascii_case("directed"))
        };
        self.rows.len() > 1 && self.rows[1..].iter().all(says_so)
    }

    /// Whether the first row is no edge, although it has no heading that is known.
    fn has_another_first_row(&self, margin: usize, warnings: &mut Vec<String>) -> bool {
        let (first, rest) = (self.rows[0], &self.rows[1..]);
        if first.len() > margin + 2 {
            return !rest.is_empty()
                && !first.get(margin + 2).contains(|c: char| c.is_ascii_digit());
        }
        let ends = || {
            rest.iter()
                .flat_map(|row| [row.get(margin), row.get(margin + 1)])
        };
        let [a, b] = [margin, margin + 1].map(|column| first.get(column));
        let line = first.line.to_string();
        let warning = match (number(a), number(b)) {
            (Some(nodes), Some(edges))
                if edges == rest.len() as f64
                    && (rest.iter().all(|row| row.len() > first.len())
                        || ends().all(|end| number(end) <= Some(nodes))) =>
            {
                t!("map-file-taken-for-counts", line)
            }
            (None, None)
                if rest.len() > 1
                    && !ends().any(|end| end == a || end == b)
                    && a.chars().take(3).eq(b.chars().take(3)) =>
            {
                t!("map-file-taken-for-heading", line)
            }
            _ => return false,
        };
        // Among rows with costs, it could hardly be an edge.
        if rest.iter().all(|row| row.len() == first.len()) {
            warnings.push(warning);
        }
        true
    }

    /// Beside `4,5`, `1.200` may be twelve hundred.
    fn refuse_mixed_decimals(&self) -> Result<(), Problem> {
        let with = |mark: char| {
            let is_one =
                |field: &&str| field.contains(mark) && number(&field.replace(',', ".")).is_some();
            self.rows
                .iter()
                .find_map(|row| Some((row.line, quoted(row.filled().find(is_one)?))))
        };
        match with(',').and_then(|comma| Some((comma, with('.')?))) {
            Some(((_, comma), (line, point))) => Err(Problem::on_line(
                line,
                t!("map-file-mixed-decimals", point, comma),
            )),
            None => Ok(()),
        }
    }

    fn edge_list(&self, warnings: &mut Vec<String>) -> Result<NamesAndEdges, Problem> {
        let (first, margin) = (
            self.rows[0],
            self.rows.iter().map(|row| row.margin()).min().unwrap_or(0),
        );
        let by_heading = self.columns_by_heading();
        let has_heading = by_heading.is_some() || self.has_another_first_row(margin, warnings);
        let body = &self.rows[usize::from(has_heading)..];
        let (columns, cost_column) = by_heading.unwrap_or(([margin, margin + 1], Some(margin + 2)));
        let is_unused = |&column: &usize| {
            let is_noise =
                ["", "id", "label", "type"].contains(&&*first.get(column).to_lowercase());
            by_heading.is_some()
                && !columns.contains(&column)
                && Some(column) != cost_column
                && !is_noise
        };
        let unused: Vec<String> = (0..first.len())
            .filter(is_unused)
            .take(5)
            .map(|column| quoted(first.get(column)))
            .collect();
        if !unused.is_empty() {
            let unused = unused.join(", ");
            warnings.push(match cost_column.map(|column| quoted(first.get(column))) {
                Some(cost) => t!("map-file-unused-columns", cost, unused),
                None => t!("map-file-unused-columns-no-cost", unused),
            });
        }

        let mut numbers: BTreeMap<&str, usize> = BTreeMap::new();
        let (mut written, mut edges, mut without_cost) = (Vec::new(), Vec::new(), None);
        for row in body {
            let fail = |message: &str| Problem::on_line(row.line, message);
            if by_heading.is_none() && row.len() > margin + 3 {
                return Err(fail(match self.is_delimited {
                    true => t!("map-file-extra-fields"),
                    false => t!("map-file-extra-words"),
                }));
            }
            let mut node = |name: &'a str| {
                let number = *numbers.entry(name).or_insert(written.len());
                if number == written.len() {
                    written.push(
                        node_name(name).map_err(|problem| Problem::on_line(row.line, problem))?,
                    );
                }
                Ok::<usize, Problem>(number)
            };
            let [from, to] = columns.map(|column| row.get(column));
            if from.is_empty() || to.is_empty() {
                return Err(fail(t!("map-file-edge-needs-ends")));
            }
            let cost = cost_column
                .map(|column| cost(row, column))
                .transpose()?
                .flatten();
            without_cost = without_cost.or(cost.is_none().then_some(row.line));
            edges.push((
                row.line,
                Edge {
                    ends: [node(from)?, node(to)?],
                    cost,
                },
            ));
        }
        if let Some(line) =
            without_cost.filter(|_| edges.iter().any(|(_, edge)| edge.cost.is_some()))
        {
            warnings.push(t!("map-file-no-cost", line = line.to_string()));
        }

        let mut names = Vec::from_iter(written.iter().cloned().collect::<BTreeSet<String>>());
        if names.iter().all(|name| name.parse::<u64>().is_ok()) {
            names.sort_by_cached_key(|name| name.parse::<u64>().ok());
        }
        let nodes: BTreeMap<&String, usize> = names.iter().zip(0..).collect();
        let sorted: Vec<usize> = written.iter().map(|name| nodes[name]).collect();
        edges
            .iter_mut()
            .for_each(|(_, edge)| edge.ends = edge.ends.map(|end| sorted[end]));
        Ok((names, edges))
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
        let (mut edges, mut has_a_row) = (Vec::new(), BTreeSet::new());
        for (index, row) in body.iter().enumerate() {
            let width = row.len().saturating_sub(first_column);
            if width > names.len() || width < names.len() && !self.is_delimited {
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

fn is_no_edge(field: &str) -> bool {
    number(field) == Some(0.0) || NO_EDGE.iter().any(|none| none.eq_ignore_ascii_case(field))
}

/// `None` if the field is empty.
fn cost(row: &Row, column: usize) -> Result<Option<f64>, Problem> {
    let field = row.get(column);
    let fail = |message: String| Problem::on_line(row.line, message);
    let value = match field.split_once(',') {
        None if field.is_empty() => return Ok(None),
        None => number(field),
        Some((whole, part)) if part.len() == 3 && whole != "0" => {
            return Err(fail(t!("map-file-cost-with-comma", cost = quoted(field))));
        }
        Some(_) => number(&field.replace(',', ".")),
    };
    let value =
        value.ok_or_else(|| fail(t!("map-file-cost-not-a-number", cost = quoted(field))))?;
    within(t!("map-file-the-cost"), value, COST)
        .map(Some)
        .map_err(|problem| Problem::on_line(row.line, problem))
}
