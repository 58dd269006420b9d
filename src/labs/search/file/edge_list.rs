//! A graph with one edge in each row.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{decimal, number};
use super::edge_columns::Way;
use super::edge_costs::{cost, refuse_doubtful_marks};
use super::graph_rows::{GraphRows, NamesAndEdges, in_order};
use super::rows::Row;
use crate::formats::graph_table::node_name;
use crate::formats::{Problem, quoted};
use crate::language::t;
use crate::search::Edge;

impl<'a> GraphRows<'a> {
    /// Whether the first row is no edge, although it has no heading that is known.
    fn has_another_first_row(
        &self,
        margin: usize,
        warnings: &mut Vec<String>,
    ) -> Result<bool, Problem> {
        let (first, rest) = (self.rows[0], &self.rows[1..]);
        let ends = || {
            rest.iter()
                .flat_map(|row| [row.get(margin), row.get(margin + 1)])
        };
        let [a, b] = [margin, margin + 1].map(|column| first.get(column));
        let is_apart = || !ends().any(|end| end == a || end == b);
        let is_shorter = !rest.is_empty() && rest.iter().all(|row| row.len() > first.len());
        if first.len() > margin + 2 {
            let has_a_cost = first.get(margin + 2).contains(|c: char| c.is_ascii_digit());
            return Ok(!rest.is_empty() && !has_a_cost && !first.has_an_arrow && is_apart());
        }
        let line = first.line.to_string();
        let warning = match (number(a), number(b)) {
            (Some(nodes), Some(edges))
                if edges == rest.len() as f64
                    && (is_shorter || ends().all(|end| number(end) <= Some(nodes))) =>
            {
                t!("map-file-taken-for-counts", line)
            }
            (Some(nodes), Some(_))
                if nodes == BTreeSet::from_iter(ends()).len() as f64 && !rest.is_empty() =>
            {
                let doubt = t!(
                    "map-file-wrong-counts",
                    line,
                    edges = rest.len().to_string()
                );
                if is_shorter {
                    return Err(Problem::new(doubt));
                }
                warnings.push(doubt);
                return Ok(false);
            }
            (None, None)
                if rest.len() > 1 && is_apart() && a.chars().take(3).eq(b.chars().take(3)) =>
            {
                t!("map-file-taken-for-heading", line)
            }
            _ => return Ok(false),
        };
        // Among rows with costs, it could hardly be an edge.
        if rest.iter().all(|row| row.len() == first.len()) {
            warnings.push(warning);
        }
        Ok(true)
    }

    /// With `is_directed`, each row runs one way, whatever it says. Also returns whether any does.
    pub fn edge_list(
        &self,
        is_directed: bool,
        warnings: &mut Vec<String>,
    ) -> Result<(NamesAndEdges, bool), Problem> {
        let margin = self.rows.iter().map(|row| row.margin()).min().unwrap_or(0);
        let heading = self.columns_by_heading();
        let has_heading = heading.is_some() || self.has_another_first_row(margin, warnings)?;
        let body = &self.rows[usize::from(has_heading)..];
        let (columns, cost_column, way_column) = match &heading {
            Some(heading) => {
                let (cost, way) = (heading.cost(body)?, heading.way(body));
                warnings.extend(heading.warning_of_unused(cost, way));
                (heading.ends, cost, way)
            }
            None => {
                refuse_coordinates(body, margin)?;
                ([margin, margin + 1], Some(margin + 2), None)
            }
        };
        if let Some(column) = cost_column {
            let costs = body.iter().map(|row| (row.line, row.get(column)));
            refuse_doubtful_marks(costs, self.separator)?;
        }

        let mut numbers: BTreeMap<&str, usize> = BTreeMap::new();
        let (mut written, mut edges, mut ways) = (Vec::new(), Vec::new(), Vec::new());
        for row in body {
            let fail = |message: &str| Problem::on_line(row.line, message);
            if heading.is_none() && row.len() > margin + 3 {
                return Err(fail(match self.separator {
                    Some(_) => t!("map-file-extra-fields"),
                    None => t!("map-file-extra-words"),
                }));
            }
            if heading
                .as_ref()
                .is_some_and(|heading| heading.has_a_stray_number(row, cost_column))
            {
                return Err(fail(t!("map-file-beyond-the-heading")));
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
            let way = match heading.as_ref().zip(way_column) {
                Some((heading, column)) => heading.way_of(row, column)?,
                None if row.has_an_arrow => Way::Forwards,
                None => Way::Both,
            };
            let mut ends = columns.map(|column| row.get(column));
            if ends.contains(&"") {
                return Err(fail(t!("map-file-edge-needs-ends")));
            }
            if way == Way::Backwards {
                ends.reverse();
            }
            let cost = cost_column
                .map(|column| cost(row, column))
                .transpose()?
                .flatten();
            let ends = [node(ends[0])?, node(ends[1])?];
            edges.push((row.line, Edge { ends, cost }));
            ways.push(way);
        }
        let with_cost = |is_wanted: bool| {
            edges
                .iter()
                .find(|(_, edge)| edge.cost.is_some() == is_wanted)
        };
        if let Some((&(line, _), _)) = with_cost(false).zip(with_cost(true)) {
            return Err(Problem::on_line(line, t!("map-file-no-cost")));
        }
        let has_one_way_rows = ways.iter().any(|&way| way != Way::Both);
        if has_one_way_rows && !is_directed {
            add_the_ways_back(&mut edges, &ways);
        }

        let names = in_order(written.iter().cloned().collect());
        let nodes: BTreeMap<&String, usize> = names.iter().zip(0..).collect();
        let sorted: Vec<usize> = written.iter().map(|name| nodes[name]).collect();
        edges
            .iter_mut()
            .for_each(|(_, edge)| edge.ends = edge.ends.map(|end| sorted[end]));
        Ok(((names, edges), is_directed || has_one_way_rows))
    }
}

/// For the rows that run both ways, unless another row says just the same.
fn add_the_ways_back(edges: &mut Vec<(usize, Edge)>, ways: &[Way]) {
    let key = |edge: Edge| (edge.ends, edge.cost.map(f64::to_bits));
    let listed: BTreeSet<_> = edges.iter().map(|&(_, edge)| key(edge)).collect();
    let back = |(&(line, Edge { ends: [a, b], cost }), &way): (&(usize, Edge), &Way)| {
        let ends = [b, a];
        (way == Way::Both && !listed.contains(&key(Edge { ends, cost })))
            .then_some((line, Edge { ends, cost }))
    };
    let backs: Vec<(usize, Edge)> = edges.iter().zip(ways).filter_map(back).collect();
    edges.extend(backs);
    // Each stays beside its row, which is where it is listed.
    edges.sort_by_key(|&(line, _)| line);
}

/// Rows of a name and two numbers would pass for edges to nodes that nothing else mentions.
fn refuse_coordinates(rows: &[&Row], margin: usize) -> Result<(), Problem> {
    let is_decimal = |field: &str| field.contains(['.', ',']) && decimal(field).is_some();
    let is_named = |row: &Row, column: usize| {
        number(row.get(margin + column)).is_none() && !is_decimal(row.get(margin + column))
    };
    let has_two_numbers =
        |row: &&&Row| row.len() == margin + 3 && !is_named(row, 1) && !is_named(row, 2);
    let Some(first) = rows.iter().position(|row| has_two_numbers(&row)) else {
        return Ok(());
    };
    let starts: BTreeSet<&str> = rows.iter().map(|row| row.get(margin)).collect();
    let leads_nowhere = |row: &Row| !starts.contains(row.get(margin + 1));
    let has_a_decimal_end = |row: &&&Row| {
        is_decimal(row.get(margin + 1)) && !is_decimal(row.get(margin)) && leads_nowhere(row)
    };
    // With whole numbers, only a block of such rows beside edges between names shows it.
    let block: Vec<&&Row> = rows[first..].iter().take_while(has_two_numbers).collect();
    let names: BTreeSet<&str> = block.iter().map(|row| row.get(margin)).collect();
    let is_a_block = (2..rows.len()).contains(&block.len())
        && names.len() == block.len()
        && block.len() == rows.iter().filter(has_two_numbers).count()
        && block
            .iter()
            .all(|row| is_named(row, 0) && leads_nowhere(row));
    let doubtful = rows.iter().filter(has_two_numbers).find(has_a_decimal_end);
    match doubtful.or(is_a_block.then_some(&rows[first])) {
        Some(row) => {
            let name = quoted(row.get(margin));
            Err(Problem::on_line(row.line, t!("map-file-coordinates", name)))
        }
        None => Ok(()),
    }
}
