//! `find_path`: right is a real path of least cost, or none where there is none.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Task, Verdict, neighbours_of};
use crate::kit::words::{counted, grouped, rounded};
use crate::labs::code::reply::{Fault, FaultKind};
use crate::labs::code::wire::pause;
use crate::labs::search::{Map, Query};
use crate::labs::{Finding, say};
use crate::search::{Cost, Graph, Node, Search, Strategy};
use crate::trace::NoTrace;

const MOST_NODES: usize = 1024 * 1024;
const NODES_AT_ONCE: usize = 5000;

/// The h that a student is given is consistent, so one that is not becomes 0.
pub(in crate::labs::code) fn strategy_for(query: &Query) -> Strategy {
    query.map.surest_strategy(query.goal)
}

pub(super) async fn request(query: &Query) -> Result<Value, Fault> {
    let Query { map, start, goal } = query;
    if map.node_count() > MOST_NODES {
        let [count, most] = [map.node_count(), MOST_NODES].map(|count| grouped(count as u64));
        return Err(Fault::new(
            FaultKind::Unavailable,
            format!("this map has {count} cells, and your code can be given {most}"),
        ));
    }
    let (strategy, mut estimates) = (strategy_for(query), Vec::new());
    // A grid's cells share a few lists of differences, which keeps a large one short.
    let (mut lists, mut shapes, mut known) = (Vec::new(), Vec::new(), BTreeMap::new());
    for node in 0..map.node_count() {
        estimates.push(f64::from(strategy.h(map, node, *goal)));
        if let Map::Grid(grid) = map {
            let mut shape = Vec::new();
            grid.for_each_neighbour(node, |near, cost| {
                shape.push((near as i64 - node as i64, cost))
            });
            shapes.push(
                *known
                    .entry(shape)
                    .or_insert_with_key(|shape: &Vec<(i64, Cost)>| {
                        lists.push(
                            shape
                                .iter()
                                .map(|&(by, cost)| json!([by, f64::from(cost)]))
                                .collect(),
                        );
                        lists.len() - 1
                    }),
            );
        } else {
            lists.push(json!(neighbours_of(map, node)));
        }
        if (node + 1).is_multiple_of(NODES_AT_ONCE) {
            pause().await;
        }
    }
    let mut request = json!({ "estimates": estimates, "start": start, "goal": goal });
    request["neighbours"] = Value::Array(lists);
    if !shapes.is_empty() {
        request["shapes"] = shapes.into();
    }
    Ok(request)
}

/// Or else the first leg that is no edge.
fn cost_of(map: &Map, path: &[Node]) -> Result<Cost, [Node; 2]> {
    path.array_windows()
        .try_fold(Cost::ZERO, |total, &[from, to]| {
            let edge = neighbours_of(map, from)
                .into_iter()
                .find(|&(near, _)| near == to);
            edge.map(|(_, cost)| total + Cost::new(cost))
                .ok_or([from, to])
        })
}

pub(super) fn judge(task: &Task, query: &Query, got: Option<&[Node]>) -> (Verdict, u64) {
    let Query { map, start, goal } = query;
    let mut ours = Search::with_strategy(map, *goal, strategy_for(query));
    ours.run_from(map, *start, &mut NoTrace);
    let number = |cost: Cost| rounded(cost.into(), 2);
    let [from, to] = [*start, *goal].map(|node| task.name(node));
    let best = match ours.cost() {
        Some(cost) => format!(
            "The cheapest path is {}, which costs {}.",
            task.route(ours.path()),
            number(cost)
        ),
        None => format!("No path leads from {from} to {to}."),
    };
    let (path, cost) = (
        got.unwrap_or_default(),
        cost_of(map, got.unwrap_or_default()),
    );
    let (route, ends) = (task.route(path), path.first().zip(path.last()));

    let mistake = match (ends, cost, ours.cost()) {
        (None, _, None) if got.is_none() => None,
        (None, _, None) => {
            Some("With no path, it must return None, but it returned an empty list.".into())
        }
        (None, ..) if start == goal => Some(format!(
            "{from} is both start and goal, so the path is that one node, but it returned no path."
        )),
        (None, _, Some(_)) if got.is_none() => Some(format!(
            "It returned None, but a path leads from {from} to {to}."
        )),
        (None, ..) => Some(format!(
            "It returned an empty list, but a path leads from {from} to {to}."
        )),
        (Some(ends), ..) if ends == (goal, start) && start != goal => {
            Some(format!("The path {route} runs from the goal to the start."))
        }
        (Some((first, _)), ..) if first != start => Some(format!(
            "The path begins at {}, but the start is {from}.",
            task.name(*first)
        )),
        (Some((_, last)), ..) if last != goal => Some(format!(
            "The path ends at {}, but the goal is {to}.",
            task.name(*last)
        )),
        (_, Err([a, b]), _) => Some(format!(
            "The path goes from {} to {}, but no edge does.",
            task.name(a),
            task.name(b)
        )),
        (_, Ok(cost), Some(least)) if cost.is_clearly_above(least) => Some(format!(
            "The path {route} costs {}, but {} costs {}.",
            number(cost),
            task.route(ours.path()),
            number(least)
        )),
        (_, Ok(_), _) => None,
    };
    // Ours counts the goal, whose neighbours nobody needs to list.
    let our_calls = ours.expanded() as u64 - u64::from(ours.cost().is_some());
    let ours_took = format!(
        "Our A* lists the neighbours of {}.",
        counted(our_calls, "node")
    );
    let priced = |whose: &str, cost: Option<Cost>| {
        cost.map_or(whose.into(), |cost| format!("{whose}: {}", number(cost)))
    };
    let yours = priced("yours", cost.ok());
    let (narration, mut findings) = match (&mistake, ours.cost()) {
        (Some(why), least) => (
            say(
                why,
                if cost.is_ok() && ends == Some((start, goal)) {
                    "It is a real path, but not a cheapest one.".into()
                } else {
                    best
                },
            ),
            vec![
                Finding::right(ours.path().into(), priced("cheapest", least)),
                Finding::wrong(path.into(), yours),
            ],
        ),
        (None, Some(least)) => (
            say(
                format!("Right on this scene: {route} costs {}.", number(least)),
                format!("{ours_took} Check tries other scenes."),
            ),
            vec![Finding::right(path.into(), yours)],
        ),
        (None, None) => (
            say(
                "Right on this scene: there is no path.",
                format!("{ours_took} Check tries other scenes."),
            ),
            Vec::new(),
        ),
    };
    findings.retain(|finding| !finding.things.is_empty());
    let verdict = Verdict {
        is_wrong: mistake.is_some(),
        narration,
        findings,
        expected: json!(ours.cost().map(|_| ours.path())),
        got: json!(got),
    };
    (verdict, our_calls)
}
