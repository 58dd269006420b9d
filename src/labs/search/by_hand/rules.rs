//! A search's task and rules in words, and its worked steps.

use super::SearchByHand;
use crate::kit::words::rounded;
use crate::lab::by_hand::{Instructions, MOST_ROWS_PRINTED};
use crate::labs::search::narration::{number, of_tie, paths};
use crate::labs::search::{Map, Query};
use crate::language::{Phrase, phrase, sentences, t};
use crate::search::{
    Graph, Heuristic, Moves, Neighbours, Node, Rank, Revisits, Search, Step, Strategy, Terrain,
    Ties, Verdict,
};

pub(super) fn instructions(own: &SearchByHand) -> Instructions {
    let (Query { map, start, goal }, strategy) = (&own.query, own.scene.strategy);
    let algorithm = strategy.algorithm.shown().name_on_paper();
    let column = |column: &String| match &**column {
        "node" => (t!("sheet-search-under-node"), 2.0),
        "g" => (t!("sheet-search-under-g"), 1.45),
        "h" => (t!("sheet-search-under-h"), 1.2),
        "f" if strategy.algorithm.rank() == Rank::H => ("= h", 1.2),
        "f" => ("= g + h", 1.2),
        "parent" => (t!("sheet-search-under-parent"), 2.0),
        _ if strategy.algorithm.is_best_first() => (t!("sheet-search-under-frontier"), 6.5),
        _ => (t!("sheet-search-under-stack"), 6.5),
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
        title: t!("sheet-search-title", algorithm = strategy.algorithm.title()),
        task: t!(
            "sheet-search-task",
            algorithm,
            start = map.name(*start),
            goal = own
                .query
                .goals()
                .map(|goal| map.name(goal))
                .reduce(|a, b| t!("sheet-search-either", a, b))
                .unwrap_or_default(),
            on_generation = strategy.tests_on_generation()
        ),
        rules: [moves(map, strategy), estimate(map, strategy, *goal)]
            .into_iter()
            .flatten()
            .chain(order(map, strategy))
            .chain(conventions(&own.query, strategy))
            .chain(
                own.finished
                    .is_endless()
                    .then(|| t!("sheet-search-stop-after", rows = own.expansions.len())),
            )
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
        room: (free
            * if strategy.reopen || strategy.keeps_paths() {
                3
            } else {
                1
            })
        .max(if strategy.keeps_paths() {
            own.expansions.len().next_multiple_of(10)
        } else {
            0
        })
        .min(MOST_ROWS_PRINTED),
        steps: steps(own),
        result: match own.finished.cost() {
            Some(_) if strategy.algorithm.counts_moves() => t!(
                "sheet-search-path-in-moves",
                path = path.join(" → "),
                moves = path.len() - 1
            ),
            Some(cost) => t!(
                "sheet-search-path",
                path = path.join(" → "),
                cost = number(cost)
            ),
            None if own.finished.is_endless() => t!(
                "sheet-search-endless",
                lap = paths::loop_in_words(map, &own.finished)
            ),
            None => t!("sheet-search-no-path").into(),
        },
        legend: match map {
            Map::Grid(_) => t!("sheet-search-grid-legend"),
            Map::Waypoints(_) => t!("sheet-search-graph-legend"),
        },
        warnings: Vec::new(),
    }
}

fn moves(map: &Map, strategy: Strategy) -> Option<String> {
    let counts_moves = strategy.algorithm.counts_moves();
    let grid = match map {
        Map::Grid(grid) => grid,
        Map::Waypoints(graph) => {
            let ways = if graph.is_directed() {
                t!("sheet-search-directed")
            } else {
                t!("sheet-search-undirected")
            };
            let cost = if counts_moves {
                t!("sheet-search-counts-edges")
            } else {
                t!("sheet-search-edge-costs")
            };
            return Some(sentences([ways, cost]));
        }
    };
    let has =
        |test: fn(Terrain) -> bool| (0..grid.node_count()).any(|node| test(grid.terrain(node)));
    let parts = [
        (true, t!("sheet-search-cells")),
        (grid.moves() == Moves::Four, t!("sheet-search-four-moves")),
        (grid.moves() == Moves::Eight, t!("sheet-search-eight-moves")),
        (
            counts_moves || grid.moves() == Moves::Four,
            t!("sheet-search-unit-costs"),
        ),
        (
            !counts_moves && grid.moves() == Moves::Eight,
            t!("sheet-search-diagonal-costs"),
        ),
        (
            !counts_moves && has(|terrain| matches!(terrain, Terrain::Ground(2..))),
            t!("sheet-search-dear-cells"),
        ),
        (
            has(|terrain| terrain == Terrain::Water),
            t!("sheet-search-water"),
        ),
    ];
    Some(sentences(
        parts
            .iter()
            .filter_map(|&(is_so, words)| is_so.then_some(words)),
    ))
}

fn estimate(map: &Map, strategy: Strategy, goal: usize) -> Option<String> {
    if !map.has_h(strategy, goal) {
        return strategy
            .algorithm
            .uses_heuristic()
            .then(|| t!("sheet-search-no-h").into());
    }
    let Map::Grid(grid) = map else {
        return Some(match strategy.is_weighted() {
            true => t!(
                "sheet-search-shows-weighted-h",
                weight = rounded(strategy.weight, 2)
            ),
            false => t!("sheet-search-shows-h").into(),
        });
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
    Some(t!("sheet-search-formula", formula))
}

fn is_alphabetical(map: &Map) -> bool {
    let names = || (0..map.node_count()).map(|node| map.name(node));
    names().is_sorted() && names().is_sorted_by_key(|name| name.to_lowercase())
}

/// How the nodes are ordered, and their names in that order.
fn order_of_nodes(map: &Map) -> (&'static str, String) {
    let names: Vec<String> = (0..map.node_count())
        .filter(|_| map.as_graph().is_some())
        .map(|node| map.name(node))
        .collect();
    let order = match map {
        Map::Grid(_) => "reading",
        _ if is_alphabetical(map) => "alphabet",
        _ => "listed",
    };
    (order, names.join(", "))
}

fn order(map: &Map, strategy: Strategy) -> Vec<String> {
    let (order, names) = order_of_nodes(map);
    let of_neighbours = if is_listed(map, strategy) {
        "own"
    } else {
        order
    };
    let (is_a_tree, on_generation) = (
        strategy.revisit_rule() != Revisits::Never,
        strategy.tests_on_generation(),
    );
    let f = match strategy.algorithm.rank() {
        Rank::GPlusH => "g + h",
        Rank::G => "g",
        Rank::H => "h",
        Rank::Depth => {
            return vec![
                if is_a_tree {
                    t!("sheet-search-go-deep-in-a-tree")
                } else {
                    t!("sheet-search-go-deep")
                }
                .into(),
                t!("sheet-search-try-neighbours", order = of_neighbours, names),
            ];
        }
    };
    let ties = match strategy.tie_rule() {
        Ties::H if strategy.algorithm.uses_heuristic() && f != "h" => {
            t!("sheet-search-ties-h", order, names)
        }
        Ties::H | Ties::Auto | Ties::Index => t!("sheet-search-ties-order", order, names),
        ties @ (Ties::FirstIn | Ties::LastIn) if is_a_tree => t!(
            "sheet-search-ties-of-paths",
            order = of_neighbours,
            names,
            is_first = ties == Ties::FirstIn
        ),
        Ties::FirstIn => t!("sheet-search-ties-first-in", order = of_neighbours, names),
        Ties::LastIn => t!("sheet-search-ties-last-in", order = of_neighbours, names),
    };
    let may_stay_tied = is_a_tree && !matches!(strategy.tie_rule(), Ties::FirstIn | Ties::LastIn);
    let last_resort = may_stay_tied.then(|| t!("sheet-search-still-tied").into());
    let closed = match strategy.reopen && strategy.algorithm.can_reopen() {
        true => {
            t!("sheet-search-reopen")
        }
        false => t!("sheet-search-never-reopen"),
    };
    let jumps = (strategy.algorithm.jumps()).then(|| t!("sheet-search-jumps").into());
    [
        Some(t!("sheet-search-lowest-f", f, on_generation)),
        Some(sentences([ties].into_iter().chain(last_resort))),
        jumps,
        Some(match is_a_tree {
            true => t!("sheet-search-frontier-of-paths").into(),
            false => sentences([t!("sheet-search-improve"), closed]),
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn is_listed(map: &Map, strategy: Strategy) -> bool {
    strategy.neighbours == Neighbours::Listed
        && map
            .as_graph()
            .is_some_and(|graph| graph.has_its_own_order())
}

/// Those that most sheets do not need.
fn conventions(Query { map, .. }: &Query, strategy: Strategy) -> impl Iterator<Item = String> {
    let revisits = match strategy.revisit_rule() {
        Revisits::Never | Revisits::Auto => None,
        Revisits::NoLoops => Some(t!("sheet-search-no-loops")),
        Revisits::Always => Some(t!("sheet-search-with-loops")),
    };
    let rounds = strategy
        .algorithm
        .deepens()
        .then(|| t!("sheet-search-rounds"));
    let order = listed_order(map, strategy, 0..map.node_count());
    rounds
        .into_iter()
        .chain(revisits)
        .map(String::from)
        .chain(order)
}

/// The order in which a depth-first search tries the neighbours of these nodes.
pub(super) fn order_to_try(
    map: &Map,
    strategy: Strategy,
    nodes: impl IntoIterator<Item = Node>,
) -> Option<String> {
    if is_listed(map, strategy) {
        return listed_order(map, strategy, nodes);
    }
    let (order, names) = order_of_nodes(map);
    Some(t!("sheet-search-try-neighbours", order, names))
}

/// The neighbours of these nodes, if the picture does not show their order.
fn listed_order(
    map: &Map,
    strategy: Strategy,
    nodes: impl IntoIterator<Item = Node>,
) -> Option<String> {
    let list = |node: Node| {
        let listed = map
            .listed_neighbours(node)
            .filter(|_| is_listed(map, strategy))?;
        let names = Vec::from_iter(listed.iter().map(|&(near, _)| map.name(near)));
        (names.len() > 1).then(|| format!("{}: {}", map.name(node), names.join(", ")))
    };
    let lists = Vec::from_iter(nodes.into_iter().filter_map(list)).join("; ");
    (!lists.is_empty()).then(|| t!("sheet-search-own-order", lists))
}

/// For the window, where the numbers are on the stage.
pub(super) fn hint(map: &Map, strategy: Strategy) -> Phrase {
    let is_a_grid = map.as_graph().is_none();
    match strategy.tie_rule() {
        _ if strategy.algorithm.deepens() => phrase!("sheet-hint-deepening"),
        _ if !strategy.algorithm.is_best_first() => match strategy.revisit_rule() {
            Revisits::Never | Revisits::Auto => phrase!("sheet-hint-depth-first"),
            Revisits::NoLoops => phrase!("sheet-hint-no-loops"),
            Revisits::Always => phrase!("sheet-hint-with-loops"),
        },
        Ties::H if is_a_grid => {
            phrase!("sheet-hint-h-then-cell")
        }
        Ties::H | Ties::Auto if !is_alphabetical(map) => phrase!("sheet-hint-h-then-listed"),
        Ties::H | Ties::Auto => {
            phrase!("sheet-hint-h-then-name")
        }
        Ties::Index if is_a_grid => {
            phrase!("sheet-hint-cell")
        }
        Ties::Index if !is_alphabetical(map) => phrase!("sheet-hint-listed"),
        Ties::Index => phrase!("sheet-hint-name"),
        Ties::FirstIn => {
            phrase!("sheet-hint-first-in")
        }
        Ties::LastIn => {
            phrase!("sheet-hint-last-in")
        }
    }
}

fn steps(own: &SearchByHand) -> Vec<String> {
    let (map, mut search, mut rows) = (&own.query.map, own.after(0), Vec::<Vec<String>>::new());
    let mut tell = |step: Step, search: &Search| {
        if matches!(step, Step::Expand { .. }) {
            rows.push(Vec::new());
        }
        if let Some(row) = rows.last_mut() {
            row.extend(step_in_words(map, search, step));
        }
    };
    while search.expand_next(map, &mut tell) {}
    rows.into_iter().map(sentences).collect()
}

fn step_in_words(map: &Map, search: &Search, step: Step) -> Option<String> {
    let is_best_first = search.strategy().algorithm.is_best_first();
    Some(match step {
        Step::Expand { node } if is_best_first => why_expanded(map, search, node),
        Step::Expand { node } => t!("sheet-search-expand", name = map.name(node)),
        Step::Neighbour {
            neighbour, verdict, ..
        } => {
            let (name, g) = (map.name(neighbour), number(search.g(neighbour)));
            match verdict {
                Verdict::Added if !is_best_first => t!("sheet-search-go-on", name),
                Verdict::Added => {
                    let f = number(search.entry(map, neighbour).f);
                    t!("sheet-search-opened", name, g, f)
                }
                Verdict::Improved { old_g } => {
                    t!("sheet-search-improved", name, old_g = number(old_g), g)
                }
                Verdict::Reopened { old_g } => {
                    t!("sheet-search-reopened", name, old_g = number(old_g), g)
                }
                Verdict::NoCheaper if map.as_graph().is_some() => t!("sheet-search-kept", name, g),
                Verdict::NoCheaper | Verdict::AlreadyClosed | Verdict::OnThePath => return None,
            }
        }
        Step::GoBack { node } => t!("sheet-search-go-back", name = map.name(node)),
        Step::CutOff { node } => t!("sheet-search-cut-off", name = map.name(node)),
        Step::Round { limit, .. } => t!("sheet-search-next-round", limit),
        Step::GoalTaken if search.strategy().tests_on_generation() => t!(
            "sheet-search-goal-generated",
            name = map.name(search.goal_reached())
        ),
        Step::GoalTaken => t!("sheet-search-is-the-goal").into(),
        _ => return None,
    })
}

fn why_expanded(map: &Map, search: &Search, node: Node) -> String {
    let (entry, open) = (search.entry(map, node), search.open_list(map));
    let (name, f) = (paths::name_of(map, search, entry), number(entry.f));
    match open.first() {
        None => t!("sheet-search-expand-only", name, f),
        Some(next) if next.f > entry.f => t!(
            "sheet-search-expand-lowest",
            name,
            f,
            count = open.len() + 1
        ),
        Some(&next) => sentences([
            t!("sheet-search-expand-tied", name, f),
            of_tie(
                phrase!("search-tie-with-expanded"),
                map,
                search,
                [entry, next],
            ),
        ]),
    }
}
