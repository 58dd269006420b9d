//! Depth-first search, which has no open list and no f.

use super::ShownAlgorithm;
use crate::lab::{Narration, code_line, narration, say};
use crate::labs::search::map::Map;
use crate::labs::search::numbers::number;
use crate::labs::search::steps::SearchMoment;
use crate::language::{sentences, t};
use crate::search::{Line, Neighbours, Node, Revisits, Search, Step, Strategy, Verdict};

pub(super) struct DepthFirst;

impl ShownAlgorithm for DepthFirst {
    fn title(&self) -> &'static str {
        t!("search-depth-first")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-dfs")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        let (visit, skip, enter) = match strategy.revisit_rule() {
            Revisits::Never | Revisits::Auto => (
                t!("search-code-to-visit"),
                Some(t!("search-code-pass")),
                t!("search-code-visit-now"),
            ),
            Revisits::NoLoops => (
                t!("search-code-to-visit-again"),
                Some(t!("search-code-on-the-path")),
                t!("search-code-visit-now"),
            ),
            Revisits::Always => (
                t!("search-code-to-visit-again"),
                None,
                t!("search-code-visit-anyway"),
            ),
        };
        let mut lines = vec![
            code_line(Line::Start, 0, t!("search-code-visit-start")),
            code_line(Line::Take, 0, visit),
            code_line(Line::Goal, 2, t!("search-code-goal")),
            code_line(Line::EachNeighbour, 2, t!("search-code-each-neighbour")),
            code_line(Line::Closed, 4, skip.unwrap_or_default()),
            code_line(Line::Add, 4, enter),
            code_line(Line::GoBack, 2, t!("search-code-go-back")),
            code_line(Line::WalkBack, 0, t!("search-code-walk-back")),
            code_line(Line::Report, 0, t!("search-code-report")),
        ];
        lines.retain(|&(line, _)| skip.is_some() || line != Line::Closed);
        lines
    }

    fn during_play(&self) -> Narration {
        narration!("search-playing-dfs")
    }

    fn doubt(&self, _of_h: Option<&'static str>) -> Option<&'static str> {
        Some(t!("search-doubt-dfs"))
    }

    fn sentence(&self, map: &Map, moment: &SearchMoment) -> Option<Narration> {
        of_step(map, moment)
    }
}

fn of_step(map: &Map, moment: &SearchMoment) -> Option<Narration> {
    let search = &moment.search;
    let order = match map {
        Map::Grid(_) => t!("search-dfs-reading-order"),
        Map::Waypoints(_) if search.strategy().neighbours == Neighbours::Listed => {
            t!("search-dfs-listed-order")
        }
        Map::Waypoints(_) => t!("search-dfs-name-order"),
    };
    let is_a_tree = search.strategy().revisit_rule() != Revisits::Never;
    let expanded = search.expanded();
    Some(match moment.step {
        Step::Start { node } if is_a_tree => {
            narration!("search-dfs-tree-starts", node = map.name(node))
        }
        Step::Start { node } => narration!("search-dfs-starts", node = map.name(node)),
        Step::Expand { node } => say(
            match is_a_tree {
                true => t!("search-dfs-tree-visit", node = map.name(node)),
                false => t!("search-dfs-visit", node = map.name(node)),
            },
            match search.stack().len() - 1 {
                0 => order.into(),
                moves => sentences([&t!("search-dfs-depth", moves), order]),
            },
        ),
        Step::Neighbour {
            node,
            neighbour,
            verdict: Verdict::Added,
            ..
        } => {
            let [from, to] = [node, neighbour].map(|node| map.name(node));
            match is_a_tree {
                true => narration!("search-dfs-tree-next", from, to),
                false => narration!("search-dfs-new", from, to),
            }
        }
        Step::Neighbour {
            neighbour,
            verdict: Verdict::AlreadyClosed,
            ..
        } => narration!("search-dfs-visited", to = map.name(neighbour)),
        Step::Found => say(
            t!(
                "search-found",
                cost = number(search.cost()?),
                moves = search.path().len() - 1
            ),
            t!("search-dfs-found-work", expanded),
        ),
        Step::NoPath => narration!("search-dfs-no-path", expanded),
        Step::Neighbour {
            verdict:
                Verdict::Improved { .. }
                | Verdict::NoCheaper
                | Verdict::Reopened { .. }
                | Verdict::OnThePath,
            ..
        }
        | Step::Scan { .. }
        | Step::GoBack { .. }
        | Step::GaveUp
        | Step::Endless
        | Step::Round { .. }
        | Step::CutOff { .. }
        | Step::GoalTaken
        | Step::WalkBack { .. } => return None,
    })
}

pub(crate) fn gone_back(map: &Map, search: &Search, node: Node) -> Narration {
    let (parent, node) = (search.parent(node), map.name(node));
    match parent {
        Some(parent) => narration!("search-dfs-back", node, parent = map.name(parent)),
        None => narration!("search-dfs-back-at-start", node),
    }
}
