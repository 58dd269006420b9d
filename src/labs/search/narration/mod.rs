//! One sentence for each step of a search.

// A new algorithm or step must get words of its own.
#![deny(clippy::wildcard_enum_match_arm)]

mod depth_first;

use super::map::Map;
use super::steps::SearchMoment;
use crate::kit::words::{counted, grouped, rounded};
use crate::labs::{Narration, say};
use crate::search::{
    Algorithm, Audit, Cost, Node, OpenNode, Search, Status, Step, Strategy, Ties, Verdict,
};

pub(super) fn during_play(strategy: Strategy) -> Narration {
    let rule = match strategy.algorithm {
        Algorithm::Astar => "f = g + h: the cost of the way so far, plus an estimate of the rest.",
        Algorithm::Dijkstra => "f = g: the cost of the way so far, with no idea where the goal is.",
        Algorithm::Greedy => "f = h: the estimate of the rest, whatever the way so far has cost.",
        Algorithm::Bfs => "f = g, which counts moves and ignores what they cost.",
        Algorithm::Jps => "f = g + h, but it opens only the cells where a best path may turn.",
        Algorithm::Dfs => {
            return say(
                "Depth-first search goes on as deep as it can.",
                "It takes the first neighbour not yet expanded, and goes back only when there is none.",
            );
        }
    };
    say(
        format!(
            "{} keeps expanding the node with the lowest f.",
            strategy.algorithm.title()
        ),
        rule,
    )
}

/// In a few words, and then with the numbers.
pub(super) fn verdict_on_h(map: &Map, audit: &Audit) -> (&'static str, String) {
    let too_high = audit.overestimates.first().map(|over| {
        format!(
            "{} has h = {}, but its best path costs {}.",
            map.name(over.node),
            number(over.h),
            number(over.true_cost)
        )
    });
    let too_steep = audit.drops.first().map(|drop| {
        let ([from, to], [before, after]) =
            (drop.ends.map(|node| map.name(node)), drop.h.map(number));
        format!(
            "From {from} to {to}, h falls from {before} to {after}, but the edge costs only {}.",
            number(drop.cost)
        )
    });
    match (too_high, too_steep) {
        (None, None) => (
            "Admissible and consistent",
            "h is nowhere too high, and along no edge does it fall by more than the edge costs."
                .into(),
        ),
        (None, Some(too_steep)) => ("Admissible, not consistent", too_steep),
        (Some(too_high), None) => ("Consistent, not admissible", too_high),
        (Some(too_high), Some(too_steep)) => (
            "Neither admissible nor consistent",
            format!("{too_high} {too_steep}"),
        ),
    }
}

/// Why `own` is taken before `other`, whose f is the same.
pub(super) fn why_it_wins_the_tie(map: &Map, ties: Ties, own: OpenNode, other: OpenNode) -> String {
    let order = match map {
        Map::Grid(_) => "reading order",
        Map::Waypoints(_) => "the order of names",
    };
    match ties {
        Ties::H if other.h > own.h => format!(
            "on f, but the lower h wins: {} against {}.",
            number(own.h),
            number(other.h)
        ),
        Ties::H => format!("on both f and h, so {order} decides."),
        Ties::Index => format!("on f, so {order} decides."),
        Ties::FirstIn => format!("on f, but {} was first in.", map.name(own.node)),
        Ties::LastIn => format!("on f, but {} was last in.", map.name(own.node)),
    }
}

/// Why `other` is not expanded next, where `next` is. `search` has yet to take either.
pub(super) fn why_not_next(map: &Map, search: &Search, next: Node, other: Node) -> String {
    let ([own, rival], name, right) = (
        [next, other].map(|node| search.entry(map, node)),
        map.name(other),
        map.name(next),
    );
    match search.status(other) {
        _ if map.is_wall(other) => format!("{name} is a wall. The next is {right}."),
        Status::Closed => format!("{name} has been expanded already. The next is {right}."),
        _ if !search.strategy().algorithm.is_best_first() => {
            let from = search
                .parent(next)
                .map_or("the start".into(), |parent| map.name(parent));
            format!(
                "{right} comes before {name}: it is the first neighbour of {from} that has not been expanded."
            )
        }
        Status::Unseen => format!(
            "{name} is not open: no expanded node has offered it a route. The next is {right}."
        ),
        Status::Open if rival.f == own.f => {
            format!(
                "{name} ties with {right} {}",
                why_it_wins_the_tie(map, search.strategy().ties, own, rival)
            )
        }
        Status::Open => {
            let decimals = if number(rival.f) == number(own.f) {
                6
            } else {
                2
            };
            let [theirs, lowest] = [rival.f, own.f].map(|f| rounded(f.into(), decimals));
            format!("{name} has f = {theirs}, but {right} has {lowest}.")
        }
    }
}

fn as_shown(cost: Cost) -> f64 {
    (f64::from(cost) * 100.0).round() / 100.0
}

/// "1 + 2 = 3". Where rounding makes the numbers on show miss by a hundredth, the sign says so.
fn sum_of(a: Cost, b: Cost) -> String {
    let is_exact = (as_shown(a) + as_shown(b) - as_shown(a + b)).abs() < 0.005;
    format!(
        "{} + {} {} {}",
        number(a),
        number(b),
        if is_exact { "=" } else { "≈" },
        number(a + b)
    )
}

/// The result of a search that may have missed the cheapest path.
pub(super) fn against_the_best(search: &Search, found: Cost, best: Cost) -> Narration {
    let work = format!("It expanded {}.", counted(search.expanded() as u64, "node"));
    let name = title(search.strategy());
    if !found.is_clearly_above(best) {
        return say(
            format!(
                "{name} finds a cheapest path, which costs {}.",
                number(found)
            ),
            work,
        );
    }
    let excess = match number(found) == number(best) {
        true => "under 0.01".into(),
        false => rounded(as_shown(found) - as_shown(best), 2),
    };
    say(
        format!(
            "{name} pays {}, where {} is possible.",
            number(found),
            number(best)
        ),
        format!("{work} Its path costs {excess} more than the best one, which is drawn in pink."),
    )
}

pub(super) fn of_step(map: &Map, moment: &SearchMoment) -> Narration {
    let search = &moment.search;
    let (strategy, goal) = (search.strategy(), search.goal());
    let is_sure = map.why_not_cheapest(strategy, goal).is_none();
    let narrator = Narrator {
        map,
        search,
        closes_for_good: map.closes_for_good(strategy, goal),
    };
    if let Some(own) = (!strategy.algorithm.is_best_first())
        .then(|| depth_first::of_step(map, moment))
        .flatten()
    {
        return own;
    }
    let (expanded, own) = (
        counted(search.expanded() as u64, "node"),
        title(search.strategy()),
    );
    let cost = number(search.cost().unwrap_or_default());
    match moment.step {
        Step::Start { node } => say(
            format!(
                "The search starts with {} on the open list.",
                map.name(node)
            ),
            format!(
                "Getting there costs g = {}. Its rank is {}.",
                number(search.g(node)),
                narrator.sum(node)
            ),
        ),
        Step::Expand { node } => narrator.expanded(node),
        Step::Neighbour {
            node,
            neighbour,
            move_cost,
            verdict,
        } => narrator.offered(node, neighbour, move_cost, verdict),
        Step::Scan {
            node,
            end,
            cells,
            found,
        } => narrator.scanned(node, end, cells, found),
        Step::GoalTaken => say(
            format!(
                "{} is the goal, so the search stops.",
                map.name(search.goal())
            ),
            match is_sure {
                true if !narrator.closes_for_good => format!(
                    "Its route costs {cost}. No open node has a lower f, h is admissible and nodes are reopened, so no route is cheaper."
                ),
                true => format!(
                    "Its route costs {cost}. No open node has a lower f, and h is consistent, so no route is cheaper."
                ),
                false => format!(
                    "Its route costs {cost}, but nothing here promises that no route is cheaper."
                ),
            },
        ),
        Step::GoBack { node } => depth_first::gone_back(map, search, node),
        Step::WalkBack { node, parent } => say(
            format!(
                "Walk back from {} to its parent, {}.",
                map.name(node),
                map.name(parent)
            ),
            match search.parent(parent) {
                Some(_) => {
                    "Each node remembers which node gave it the best route that it was offered."
                }
                None => "That is where the search started, so the path is complete.",
            },
        ),
        Step::Found => say(
            format!(
                "The {}path costs {cost}, in {}.",
                if is_sure { "cheapest " } else { "" },
                counted(search.path().len() as u64 - 1, "move")
            ),
            format!(
                "{own} expanded {expanded} to find it, and left {} on the open list.",
                grouped(search.open_count() as u64)
            ),
        ),
        Step::NoPath => say(
            "The open list is empty, so there is no path.",
            format!(
                "{own} expanded all that it could reach, which is {expanded}, and never met the goal."
            ),
        ),
    }
}

struct Narrator<'a> {
    map: &'a Map,
    search: &'a Search,
    /// Whether it is certain that no closed node can be reached more cheaply.
    closes_for_good: bool,
}

impl Narrator<'_> {
    /// How a node's f comes about.
    fn sum(&self, node: Node) -> String {
        let (g, OpenNode { f, h, .. }) = (self.search.g(node), self.search.entry(self.map, node));
        match self.search.strategy().algorithm {
            Algorithm::Astar | Algorithm::Jps => {
                format!("f = g + h = {}", sum_of(g, h))
            }
            Algorithm::Dijkstra | Algorithm::Dfs => format!("f = g = {}", number(f)),
            Algorithm::Bfs => format!("f = g = {}", counted(f64::from(f) as u64, "move")),
            Algorithm::Greedy => format!("f = h = {}", number(f)),
        }
    }

    fn expanded(&self, node: Node) -> Narration {
        let own = self.search.entry(self.map, node);
        let reason = match self.search.open_list(self.map).first() {
            None => "It was the only open node.".to_owned(),
            Some(next) => {
                let rival = self.map.name(next.node);
                if next.f > own.f && number(next.f) == number(own.f) {
                    format!("{rival} comes next, behind by less than 0.01.")
                } else if next.f > own.f {
                    format!("The next best, {rival}, has f = {}.", number(next.f))
                } else {
                    format!(
                        "{rival} ties {}",
                        why_it_wins_the_tie(self.map, self.search.strategy().ties, own, *next)
                    )
                }
            }
        };
        say(
            format!(
                "Expand {}: no open node has a lower f.",
                self.map.name(node)
            ),
            format!("{}. {reason}", self.sum(node)),
        )
    }

    fn scanned(&self, node: Node, end: Node, cells: u64, found: bool) -> Narration {
        let (from, to) = (self.map.name(node), self.map.name(end));
        let work = format!(
            "It stepped on {}, side scans included, and opened none of those on the way.",
            counted(cells, "cell")
        );
        match found {
            false => say(
                format!("The scan from {from} runs out at {to}, with nothing found."),
                work,
            ),
            true if end == self.search.goal() => {
                say(format!("The scan from {from} meets the goal."), work)
            }
            true => say(
                format!("The scan from {from} stops at {to}, where a path may turn."),
                work,
            ),
        }
    }

    fn offered(&self, node: Node, neighbour: Node, move_cost: Cost, verdict: Verdict) -> Narration {
        let (from, to) = (self.map.name(node), self.map.name(neighbour));
        let (g, before) = (number(self.search.g(neighbour)), self.search.g(node));
        let route = format!("Through {from}, g = {}", sum_of(before, move_cost));
        match verdict {
            Verdict::AlreadyClosed => say(
                format!("{to} is closed, so it is passed over."),
                match self.closes_for_good {
                    false if self.search.strategy().reopen => format!(
                        "{route}, which is no cheaper than the {g} that it was expanded with."
                    ),
                    false
                        if matches!(self.map, Map::Waypoints(_))
                            && before + move_cost < self.search.g(neighbour) =>
                    {
                        format!(
                            "{route}, which beats its {g}. But it is never opened again, so that route is lost."
                        )
                    }
                    true => format!(
                        "It was expanded with g = {g}, and no route to an expanded node can be cheaper."
                    ),
                    false => format!(
                        "It was expanded with g = {g}, and is never opened again, even for a cheaper route."
                    ),
                },
            ),
            Verdict::Added => say(
                format!("{to} is new, so it joins the open list."),
                format!("{route}. Its rank is {}.", self.sum(neighbour)),
            ),
            Verdict::Improved { old_g } => say(
                format!("{to} gets a cheaper route, and {from} as its parent."),
                format!(
                    "{route}, which beats its old {}. Now {}.",
                    number(old_g),
                    self.sum(neighbour)
                ),
            ),
            Verdict::Reopened { old_g } => say(
                format!("{to} was closed, but gets a cheaper route, so it is reopened."),
                format!(
                    "{route}, which beats its old {}. It will be expanded again, with {}.",
                    number(old_g),
                    self.sum(neighbour)
                ),
            ),
            Verdict::NoCheaper => say(
                format!("{to} keeps the route that it has."),
                format!("{route}, which is no cheaper than its {g}."),
            ),
        }
    }
}

pub(super) fn number(cost: Cost) -> String {
    rounded(cost.into(), 2)
}

pub(super) fn title(strategy: Strategy) -> String {
    match strategy.is_weighted() {
        true => format!(
            "{}, h × {}",
            strategy.algorithm.title(),
            rounded(strategy.weight, 2)
        ),
        false => strategy.algorithm.title().into(),
    }
}
