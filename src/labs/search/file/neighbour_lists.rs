//! A graph with a line for each node, such as `A: B 1, C 4`, `A,B:1,C:4` or `A B C`. Each edge runs one way.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::number;
use super::graph_rows::{NamesAndEdges, in_order, is_a_closing_line};
use crate::formats::graph_table::{COST, node_name};
use crate::formats::{Problem, filled_lines, quoted, within};
use crate::language::t;
use crate::search::Edge;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const NO_NEIGHBOURS: [&str; 5] = ["-", "–", "none", "None", "(none)"];

pub(super) struct List<'a> {
    pub line: usize,
    pub node: &'a str,
    /// Each with its cost, if it has one.
    pub neighbours: Vec<(&'a str, Option<&'a str>)>,
}

/// `None` unless the text has this form.
pub(super) fn read(text: &str) -> Option<Vec<List<'_>>> {
    let is_a_comment = |line: &str| line.starts_with("# ") || line.starts_with("//");
    let lines = filled_lines(text).filter(|(_, line)| !is_a_comment(line));
    let mut lines = Vec::from_iter(lines.map(|(number, line)| (number, without_a_remark(line))));
    lines.pop_if(|(_, line)| is_a_closing_line(line));
    let is_nested = text
        .lines()
        .any(|line| line.starts_with([' ', '\t']) && line.contains(':'))
        && lines.iter().any(|(_, line)| line.ends_with(':'));
    if is_nested || text.contains(['{', '[', '"']) {
        return None;
    }
    if !text.contains(':') {
        return of_bare_names(&lines);
    }
    let has_separators = lines.iter().any(|(_, line)| line.contains(SEPARATORS));
    let has_heads = lines.iter().all(|(_, line)| {
        line.split_once(':').is_some_and(|(head, rest)| {
            !head.contains(SEPARATORS)
                && (has_separators || !head.trim().contains(' ') || rest.starts_with(' '))
        })
    });
    let is_a_gap = |c: char| SEPARATORS.contains(&c) || !has_separators && c == ' ';
    let split = |line| match has_heads {
        true => str::split_once(line, ':').unwrap_or((line, "")),
        false => str::split_once(line, is_a_gap).unwrap_or((line, "")),
    };
    let are_numbered = lines
        .iter()
        .all(|&(_, line)| number(split(line).0.trim()).is_some());
    let list = |&(line, text)| {
        let (node, rest) = split(text);
        let mut neighbours: Vec<(&str, Option<&str>)> = Vec::new();
        for field in rest
            .split(is_a_gap)
            .map(str::trim)
            .filter(|field| !field.is_empty())
        {
            let with_a_space = field
                .rsplit_once(' ')
                .filter(|(_, cost)| number(cost).is_some());
            match (
                field.rsplit_once(':').or(with_a_space),
                neighbours.last_mut(),
            ) {
                (Some((name, cost)), _) => neighbours.push((name.trim(), Some(cost.trim()))),
                (None, Some((_, cost @ None))) if !are_numbered && number(field).is_some() => {
                    *cost = Some(field)
                }
                (None, _) => neighbours.push((field, None)),
            }
        }
        List {
            line,
            node: node.trim(),
            neighbours,
        }
    };
    let mut lists = Vec::from_iter(lines.iter().map(list));
    let nodes = BTreeSet::from_iter(lists.iter().map(|list| list.node));
    for List { neighbours, .. } in lists.iter_mut().filter(|list| list.neighbours.len() == 1) {
        neighbours.retain(|(name, _)| nodes.contains(name) || !NO_NEIGHBOURS.contains(name));
    }
    let neighbours = || lists.iter().flat_map(|list| &list.neighbours);
    let all_have_costs = neighbours().all(|(_, cost)| cost.and_then(number).is_some());
    let is_joined = neighbours().any(|(name, _)| nodes.contains(name));
    let have_colons = || {
        lines.iter().all(|&(_, line)| {
            split(line)
                .1
                .split(is_a_gap)
                .all(|field| field.trim().is_empty() || field.contains(':'))
        })
    };
    let is_its_own = if has_heads {
        is_joined || all_have_costs
    } else {
        have_colons() && (is_joined || all_have_costs)
    };
    (is_its_own && neighbours().next().is_some()).then_some(lists)
}

fn without_a_remark(line: &str) -> &str {
    let marks = [" # ", "\t# ", " //", "\t//"].into_iter();
    line[..marks
        .filter_map(|mark| line.find(mark))
        .min()
        .unwrap_or(line.len())]
        .trim_end()
}

/// `0: 1 5` is two neighbours, or one with its cost. Numbers that begin no line point to costs.
pub(super) fn refuse_doubtful_costs(lists: &[List]) -> Result<(), Problem> {
    let nodes = BTreeSet::from_iter(lists.iter().map(|list| list.node));
    let pairs = || {
        lists
            .iter()
            .flat_map(|list| list.neighbours.chunks(2).map(|pair| (list.line, pair)))
    };
    let may_be_costs = pairs()
        .all(|(_, pair)| matches!(pair, [(_, None), (cost, None)] if number(cost).is_some()));
    match pairs().find(|(_, pair)| may_be_costs && !nodes.contains(pair[1].0)) {
        Some((line, pair)) => Err(Problem::on_line(
            line,
            t!(
                "map-file-cost-or-neighbour",
                name = pair[0].0,
                cost = pair[1].0
            ),
        )),
        None => Ok(()),
    }
}

/// With no colons, it shows only in that each name begins one line, and that not all lines are pairs.
fn of_bare_names<'a>(lines: &[(usize, &'a str)]) -> Option<Vec<List<'a>>> {
    let mut nodes = BTreeSet::new();
    let list = |&(line, text): &(usize, &'a str)| {
        let mut names = text
            .split([' ', ',', ';', '\t'])
            .filter(|name| !["", "->", "→"].contains(name));
        let node = names
            .next()
            .filter(|name| name.contains(char::is_alphabetic) && nodes.insert(*name))?;
        let neighbours = names.map(|name| (name, None)).collect();
        Some(List {
            line,
            node,
            neighbours,
        })
    };
    let lists: Vec<List> = lines.iter().map(list).collect::<Option<_>>()?;
    let counts = || lists.iter().map(|list| list.neighbours.len());
    let is_no_edge_list = counts().any(|count| count != 1) && counts().any(|count| count > 0);
    let is_another_node = |list: &List, name: &str| name != list.node && nodes.contains(name);
    let is_closed = |list: &List| {
        list.neighbours
            .iter()
            .all(|(name, _)| is_another_node(list, name))
    };
    (is_no_edge_list && lists.iter().all(is_closed)).then_some(lists)
}

pub(super) fn numbered(lists: Vec<List>) -> Result<NamesAndEdges, Problem> {
    let mut names = BTreeSet::new();
    let name_at = |line: usize, name: &str| {
        node_name(name).map_err(|problem| Problem::on_line(line, problem))
    };
    for List {
        line,
        node,
        neighbours,
    } in &lists
    {
        for name in neighbours.iter().map(|(name, _)| name).chain([node]) {
            names.insert(name_at(*line, name)?);
        }
    }
    let names = in_order(names);
    let nodes: BTreeMap<&String, usize> = names.iter().zip(0..).collect();
    let has_costs = lists
        .iter()
        .flat_map(|list| &list.neighbours)
        .any(|(_, cost)| cost.is_some());
    let mut edges = Vec::new();
    for List {
        line,
        node,
        neighbours,
    } in lists
    {
        let cost_of = |text: &str| {
            let value = number(text).ok_or_else(|| {
                Problem::new(t!("map-file-cost-not-a-number", cost = quoted(text)))
            })?;
            within(t!("map-file-the-cost"), value, COST)
        };
        for (name, cost) in neighbours {
            if has_costs && cost.is_none() {
                return Err(Problem::on_line(line, t!("map-file-no-cost")));
            }
            let cost = cost
                .map(cost_of)
                .transpose()
                .map_err(|problem| Problem::on_line(line, problem))?;
            let ends = [nodes[&name_at(line, node)?], nodes[&name_at(line, name)?]];
            edges.push((line, Edge { ends, cost }));
        }
    }
    Ok((names, edges))
}
