//! One sentence for each step of a search.

use super::{name, number};
use crate::replay::{Map, SearchMoment};
use crate::search::{Cost, Graph, Node, Search, Step, Verdict};
use crate::ui::lab::{Narration, say};
use crate::ui::words::{counted, grouped};

pub(super) fn during_play() -> Narration {
    say(
        "A* keeps expanding the open node with the lowest f.",
        "f = g + h: the cost of the way so far, plus an estimate of the rest. Pause to follow each step.",
    )
}

pub(super) fn of_step(map: &Map, moment: &SearchMoment) -> Narration {
    let search = &moment.search;
    let teller = Teller { map, search };
    let expanded = counted(search.expanded() as u64, "node");
    let cost = number(search.cost().unwrap_or_default());
    match moment.step {
        Step::Start { node } => {
            let (g, h) = teller.g_and_h(node);
            say(
                format!(
                    "The search starts with {} on the open list.",
                    name(map, node)
                ),
                format!(
                    "Getting there costs g = {}, and the rest is estimated at h = {}. So f = g + h = {}.",
                    number(g),
                    number(h),
                    number(g + h)
                ),
            )
        }
        Step::Expand { node } => teller.expanded(node),
        Step::Neighbour {
            node,
            neighbour,
            move_cost,
            verdict,
        } => teller.offered(node, neighbour, move_cost, verdict),
        Step::GoalTaken => say(
            format!(
                "{} is the goal, so the search stops.",
                name(map, search.goal())
            ),
            format!(
                "Its route costs {cost}. No open node has a lower f, and h never overestimates, so no route is cheaper."
            ),
        ),
        Step::WalkBack { node, parent } => say(
            format!(
                "Walk back from {} to its parent, {}.",
                name(map, node),
                name(map, parent)
            ),
            match search.parent(parent) {
                Some(_) => "Each node remembers which neighbour gave it its cheapest route.",
                None => "That is where the search started, so the path is complete.",
            },
        ),
        Step::Found => say(
            format!(
                "The cheapest path costs {cost}, in {}.",
                counted(search.path().len() as u64 - 1, "move")
            ),
            format!(
                "A* expanded {expanded} to find it, and left {} on the open list.",
                grouped(search.open_count() as u64)
            ),
        ),
        Step::NoPath => say(
            "The open list is empty, so there is no path.",
            format!(
                "A* expanded all that it could reach, which is {expanded}, and never met the goal."
            ),
        ),
    }
}

struct Teller<'a> {
    map: &'a Map,
    search: &'a Search,
}

impl Teller<'_> {
    fn g_and_h(&self, node: Node) -> (Cost, Cost) {
        (
            self.search.g(node),
            self.map.estimate(node, self.search.goal()),
        )
    }

    fn expanded(&self, node: Node) -> Narration {
        let (own, (g, h)) = (name(self.map, node), self.g_and_h(node));
        let f = number(g + h);
        let reason = match self.search.open_list().first() {
            None => "It was the only open node.".to_owned(),
            Some(next) => {
                let rival = name(self.map, next.node);
                if next.f > g + h && number(next.f) == f {
                    format!("{rival} comes next, behind by less than 0.01.")
                } else if next.f > g + h {
                    format!("The next best, {rival}, has f = {}.", number(next.f))
                } else if next.h > h {
                    format!(
                        "{rival} ties on f, but the lower h wins: {} against {}.",
                        number(h),
                        number(next.h)
                    )
                } else {
                    let order = if matches!(self.map, Map::Grid(_)) {
                        "reading order"
                    } else {
                        "the order of names"
                    };
                    format!("{rival} ties on both f and h, so {order} decides.")
                }
            }
        };
        say(
            format!("Expand {own}: no open node has a lower f than its {f}."),
            format!("f = g + h = {} + {}. {reason}", number(g), number(h)),
        )
    }

    fn offered(&self, node: Node, neighbour: Node, move_cost: Cost, verdict: Verdict) -> Narration {
        let (from, to) = (name(self.map, node), name(self.map, neighbour));
        let (g, h) = self.g_and_h(neighbour);
        let offer = self.search.g(node) + move_cost;
        let route = format!(
            "Through {from}, g = {} + {} = {}",
            number(self.search.g(node)),
            number(move_cost),
            number(offer)
        );
        match verdict {
            Verdict::AlreadyClosed => say(
                format!("{to} is closed, so it is passed over."),
                format!(
                    "It was expanded with g = {}, and no route to an expanded node can be cheaper.",
                    number(g)
                ),
            ),
            Verdict::Added => say(
                format!("{to} is new, so it joins the open list."),
                format!(
                    "{route}. With h = {}, that makes f = {}.",
                    number(h),
                    number(g + h)
                ),
            ),
            Verdict::Improved { old_g } => say(
                format!("{to} gets a cheaper route, and {from} as its parent."),
                format!(
                    "{route}, which beats its old {}. Its f drops to {}.",
                    number(old_g),
                    number(g + h)
                ),
            ),
            Verdict::NoCheaper => say(
                format!("{to} keeps the route that it has."),
                format!("{route}, which is no cheaper than its {}.", number(g)),
            ),
        }
    }
}
