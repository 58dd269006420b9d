//! The pseudocode that a search's steps light.

use crate::lab::code_line;
use crate::language::t;
use crate::search::{Algorithm, Line, Strategy, Ties};

impl Line {
    pub fn listing(strategy: Strategy) -> Vec<(Self, String)> {
        let Strategy {
            algorithm, reopen, ..
        } = strategy;
        let take = match algorithm {
            Algorithm::Astar | Algorithm::Jps => t!("search-code-take-lowest-sum"),
            Algorithm::Dijkstra => t!("search-code-take-lowest-g"),
            Algorithm::Greedy => t!("search-code-take-lowest-h"),
            Algorithm::Bfs => t!("search-code-take-fewest-moves"),
            Algorithm::Dfs => return Self::depth_first(),
        };
        let ties = match strategy.tie_rule() {
            Ties::H | Ties::Auto => t!("search-code-tie-h"),
            Ties::Index => t!("search-code-tie-index"),
            Ties::FirstIn => t!("search-code-tie-first-in"),
            Ties::LastIn => t!("search-code-tie-last-in"),
        };
        let closed = match reopen {
            true => t!("search-code-else-closed"),
            false => t!("search-code-closed"),
        };
        let jumps = algorithm == Algorithm::Jps;
        let each = match jumps {
            true => t!("search-code-each-jump-point"),
            false => t!("search-code-each-neighbour"),
        };
        let mut lines = vec![
            code_line(Self::Start, 0, t!("search-code-start")),
            code_line(Self::While, 0, t!("search-code-while")),
            code_line(Self::Take, 2, take),
            code_line(Self::Ties, 4, ties),
            code_line(Self::Goal, 2, t!("search-code-goal")),
            code_line(Self::Scan, 2, t!("search-code-scan")),
            code_line(Self::EachNeighbour, 2, each),
            code_line(Self::Reopen, 4, t!("search-code-reopen")),
            code_line(Self::Closed, 4, closed),
            code_line(Self::Add, 4, t!("search-code-add")),
            code_line(Self::Improve, 4, t!("search-code-improve")),
            code_line(Self::Keep, 4, t!("search-code-keep")),
            code_line(Self::WalkBack, 0, t!("search-code-walk-back")),
            code_line(Self::Report, 0, t!("search-code-report")),
        ];
        lines.retain(|&(line, _)| jumps || line != Self::Scan);
        lines.retain(|&(line, _)| reopen || line != Self::Reopen);
        lines.retain(|&(line, _)| strategy.tie_rule() != Ties::H || line != Self::Ties);
        lines
    }

    fn depth_first() -> Vec<(Self, String)> {
        vec![
            code_line(Self::Start, 0, t!("search-code-visit-start")),
            code_line(Self::Take, 0, t!("search-code-to-visit")),
            code_line(Self::Goal, 2, t!("search-code-goal")),
            code_line(Self::EachNeighbour, 2, t!("search-code-each-neighbour")),
            code_line(Self::Closed, 4, t!("search-code-pass")),
            code_line(Self::Add, 4, t!("search-code-visit-now")),
            code_line(Self::GoBack, 2, t!("search-code-go-back")),
            code_line(Self::WalkBack, 0, t!("search-code-walk-back")),
            code_line(Self::Report, 0, t!("search-code-report")),
        ]
    }
}
