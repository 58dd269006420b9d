//! A search's task and rules in words, and its worked steps.

use super::SearchByHand;
use crate::kit::words::{counted, rounded};
use crate::labs::by_hand::{Instructions, MOST_ROWS_PRINTED};
use crate::labs::search::narration::{number, why_it_wins_the_tie};
use crate::labs::search::{Map, Query};
use crate::search::{
    Algorithm, Graph, Heuristic, Moves, Search, Step, Strategy, Terrain, Ties, Verdict,
};

pub(super) fn instructions(own: &SearchByHand) -> Instructions {
    let (Query { map, start, goal }, strategy) = (&own.query, own.scene.strategy);
    let name = match strategy.algorithm {
        Algorithm::Astar => "A*",
        Algorithm::Dijkstra => "Dijkstra's search (uniform cost)",
        Algorithm::Greedy => "greedy best-first search",
        Algorithm::Bfs => "breadth-first search",
        Algorithm::Jps => "jump point search",
        Algorithm::Dfs => "depth-first search",
    };
    let column = |column: &String| match &**column {
        "node" => ("that is expanded", 2.0),
        "g" => ("cost so far", 1.45),
        "h" => ("estimate", 1.2),
        "f" if strategy.algorithm == Algorithm::Greedy => ("= h", 1.2),
        "f" => ("= g + h", 1.2),
        "parent" => ("blank for the start", 2.0),
        _ if strategy.algorithm.is_best_first() => (
            "afterwards: each open node and its f, in any order, like X 7; Y 9",
            6.5,
        ),
        _ => (
            "afterwards: the way from the start, up to the node that comes next",
            6.5,
        ),
    };
    let free = (0..map.node_count())
        .filter(|&node| !map.is_wall(node))
        .count();
    let path: Vec<String> = own
        .finished
        .path()
        .iter()
        .map(|&node| map.name(node))
        .collect();
    Instructions {
        title: format!("{} search by hand", strategy.algorithm.title()),
        task: format!(
            "Trace {name} from {} to {}. Write one row for each node that is expanded, the start first. Stop after the row of the goal, or when nothing is left to expand.",
            map.name(*start),
            map.name(*goal)
        ),
        rules: [moves(map, strategy), estimate(map, strategy, *goal)]
            .into_iter()
            .flatten()
            .chain(order(map, strategy))
            .collect(),
        givens: None,
        columns: own
            .working
            .table
            .columns
            .iter()
            .map(column)
            .map(|(hint, width)| (hint.into(), width))
            .collect(),
        room: (free * if strategy.reopen { 3 } else { 1 }).min(MOST_ROWS_PRINTED),
        steps: steps(own),
        result: match own.finished.cost() {
            Some(cost) => format!(
                "The path is {}, and costs {}.",
                path.join(" → "),
                number(cost)
            ),
            None => "Nothing is left to expand, so there is no path.".into(),
        },
        legend: match map {
            Map::Grid(_) => "Each expanded cell has its row's number, and any path is grey.",
            Map::Waypoints(_) => "Any path is grey.",
        },
        warnings: Vec::new(),
    }
}

fn moves(map: &Map, strategy: Strategy) -> Option<String> {
    let counts_moves = strategy.algorithm == Algorithm::Bfs;
    let grid = match map {
        Map::Grid(grid) => grid,
        Map::Waypoints(graph) => {
            let ways = if graph.is_directed() {
                "An edge with an arrow goes that way only, and any other both ways."
            } else {
                "Each edge goes both ways."
            };
            let cost = if counts_moves {
                "Here g counts edges, whatever they cost."
            } else {
                "Its number is its cost."
            };
            return Some(format!("{ways} {cost}"));
        }
    };
    let has =
        |test: fn(Terrain) -> bool| (0..grid.node_count()).any(|node| test(grid.terrain(node)));
    let parts = [
        (
            true,
            "A cell is written (column, row). Dark cells are walls.",
        ),
        (
            grid.moves() == Moves::Four,
            "A move goes up, down, left or right.",
        ),
        (
            grid.moves() == Moves::Eight,
            "A move goes to any of the 8 cells around, but not diagonally past a wall: neither cell beside the move may be one.",
        ),
        (
            counts_moves || grid.moves() == Moves::Four,
            "Each move costs 1.",
        ),
        (
            !counts_moves && grid.moves() == Moves::Eight,
            "A straight move costs 1, and a diagonal √2. Use 1.41 throughout, so that ties stay ties.",
        ),
        (
            !counts_moves && has(|terrain| matches!(terrain, Terrain::Ground(2..))),
            "A move into a cell marked × costs that many times as much.",
        ),
        (
            has(|terrain| terrain == Terrain::Water),
            "Water, marked ~, cannot be entered from land.",
        ),
    ];
    Some(
        parts
            .iter()
            .filter_map(|&(is_so, words)| is_so.then_some(words))
            .collect::<Vec<&str>>()
            .join(" "),
    )
}

fn estimate(map: &Map, strategy: Strategy, goal: usize) -> Option<String> {
    if !map.has_h(strategy, goal) {
        return strategy
            .algorithm
            .uses_heuristic()
            .then(|| "h is 0 everywhere.".into());
    }
    let Map::Grid(grid) = map else {
        let weight = strategy.is_weighted().then(|| {
            format!(
                " It has been multiplied by {} already.",
                rounded(strategy.weight, 2)
            )
        });
        return Some(format!(
            "Each node shows its h.{}",
            weight.unwrap_or_default()
        ));
    };
    let formula = match (strategy.heuristic, grid.moves()) {
        (Heuristic::Manhattan, _) | (Heuristic::Auto, Moves::Four) => "dx + dy",
        (Heuristic::Octile | Heuristic::Auto, _) => "max(dx, dy) + (√2 − 1) × min(dx, dy)",
        (Heuristic::Euclidean, _) => "√(dx² + dy²)",
        (Heuristic::Chebyshev, _) => "max(dx, dy)",
        (Heuristic::Zero, _) => "0",
    };
    let formula = if strategy.is_weighted() {
        format!("{} × ({formula})", rounded(strategy.weight, 2))
    } else {
        formula.into()
    };
    Some(format!(
        "h = {formula}, where the goal is dx columns and dy rows away."
    ))
}

fn order(map: &Map, strategy: Strategy) -> Vec<String> {
    let names: Vec<String> = (0..map.node_count())
        .filter(|_| map.as_graph().is_some())
        .map(|node| map.name(node))
        .collect();
    let earlier = match map {
        Map::Grid(_) => "reading order: by row, and then by column".into(),
        _ if names.is_sorted() && names.is_sorted_by_key(|name| name.to_lowercase()) => {
            "alphabetical order".into()
        }
        _ => format!("this order: {}", names.join(", ")),
    };
    let f = match strategy.algorithm {
        Algorithm::Astar | Algorithm::Jps => "g + h",
        Algorithm::Dijkstra | Algorithm::Bfs => "g",
        Algorithm::Greedy => "h",
        Algorithm::Dfs => {
            return vec![
                "Go on to the first neighbour that has not been expanded. Where there is none, go back the way that you came, and try there. Going back gets no row.".into(),
                format!("Try neighbours in {earlier}."),
            ];
        }
    };
    let ties = match strategy.ties {
        Ties::H if strategy.algorithm.uses_heuristic() && f != "h" => {
            format!("Among equal f, take the lowest h, and among those the first in {earlier}.")
        }
        Ties::H | Ties::Index => format!("Among equal f, take the first in {earlier}."),
        Ties::FirstIn => format!(
            "Among equal f, take the one that has been open the longest. An improved node enters anew. Neighbours enter in {earlier}."
        ),
        Ties::LastIn => format!(
            "Among equal f, take the one that was opened or improved last. Neighbours enter in {earlier}."
        ),
    };
    let closed = match strategy.reopen && strategy.algorithm.can_reopen() {
        true => {
            "So does an expanded one, which is then open again, and gets another row when it is taken."
        }
        false => "An expanded node is never opened again.",
    };
    let jumps = (strategy.algorithm == Algorithm::Jps).then(|| {
        "In place of neighbours, scan in straight lines, and open the first jump point on each: the goal, a cell just past the end of a wall that ran beside a straight scan, or a cell on a diagonal from which either of its straight parts finds one. From the start, scan all 8 ways. After a diagonal, scan it and its two parts. After a straight move, scan on, and also sideways and diagonally onward on any side where a wall has just ended.".into()
    });
    [
        Some(format!("Always expand the open node with the lowest f = {f}. The goal counts when it is expanded, not when it is opened, and opens nothing.")),
        Some(ties),
        jumps,
        Some(format!("An open node takes a new g and parent only from a strictly cheaper route. {closed}")),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// For the window, where the numbers are on the stage.
pub(super) fn hint(map: &Map, strategy: Strategy) -> &'static str {
    let is_a_grid = map.as_graph().is_none();
    match strategy.ties {
        _ if !strategy.algorithm.is_best_first() => {
            "Pick the first neighbour not yet expanded. With none, go back until there is one."
        }
        Ties::H if is_a_grid => {
            "Pick the open node with the lowest f. Ties go to the lowest h, and then by row and column."
        }
        Ties::H => {
            "Pick the open node with the lowest f. Ties go to the lowest h, and then by name."
        }
        Ties::Index if is_a_grid => {
            "Pick the open node with the lowest f. Ties go by row and column."
        }
        Ties::Index => "Pick the open node with the lowest f. Ties go by name.",
        Ties::FirstIn => {
            "Pick the open node with the lowest f. Ties go to the one that has been open the longest."
        }
        Ties::LastIn => {
            "Pick the open node with the lowest f. Ties go to the one that was opened or improved last."
        }
    }
}

fn steps(own: &SearchByHand) -> Vec<String> {
    let (map, mut search, mut steps) = (&own.query.map, own.after(0), Vec::<String>::new());
    let mut tell = |step: Step, search: &Search| {
        let is_best_first = search.strategy().algorithm.is_best_first();
        let words = match step {
            Step::Expand { node } => {
                steps.push(format!("Expand {}", map.name(node)));
                let (entry, open) = (search.entry(map, node), search.open_list(map));
                match open.first() {
                    _ if !is_best_first => ".".into(),
                    None => format!(" (f = {}), the only open node.", number(entry.f)),
                    Some(next) if next.f > entry.f => format!(
                        " (f = {}), the lowest of {}.",
                        number(entry.f),
                        counted(open.len() as u64 + 1, "open node")
                    ),
                    Some(&next) => format!(
                        " (f = {}). {} ties {}",
                        number(entry.f),
                        map.name(next.node),
                        why_it_wins_the_tie(map, search.strategy().ties, entry, next)
                    ),
                }
            }
            Step::Neighbour {
                neighbour, verdict, ..
            } => {
                let (name, g) = (map.name(neighbour), number(search.g(neighbour)));
                match verdict {
                    Verdict::Added if !is_best_first => format!(" Go on to {name}."),
                    Verdict::Added => format!(
                        " Open {name} with g = {g} and f = {}.",
                        number(search.entry(map, neighbour).f)
                    ),
                    Verdict::Improved { old_g } => {
                        format!(" Improve {name} from g = {} to {g}.", number(old_g))
                    }
                    Verdict::Reopened { old_g } => {
                        format!(" Reopen {name}, from g = {} to {g}.", number(old_g))
                    }
                    Verdict::NoCheaper if map.as_graph().is_some() => {
                        format!(" {name} keeps g = {g}.")
                    }
                    Verdict::NoCheaper | Verdict::AlreadyClosed => return,
                }
            }
            Step::GoBack { node } => format!(" Go back from {}.", map.name(node)),
            Step::GoalTaken => " It is the goal.".into(),
            _ => return,
        };
        steps
            .last_mut()
            .into_iter()
            .for_each(|last| *last += &words);
    };
    while search.expand_next(map, &mut tell) {}
    steps
}
