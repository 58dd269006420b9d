//! The pseudocode that all best-first searches share.

use crate::lab::code_line;
use crate::language::t;
use crate::search::{Line, Revisits, Strategy, Ties};

/// `take` is the line that picks the next node.
pub(super) fn best_first(strategy: Strategy, take: &'static str) -> Vec<(Line, String)> {
    let (jumps, reopen) = (strategy.algorithm.jumps(), strategy.reopens());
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

    let each = match jumps {
        true => t!("search-code-each-jump-point"),
        false => t!("search-code-each-neighbour"),
    };
    let mut lines = vec![
        code_line(Line::Start, 0, t!("search-code-start")),
        code_line(Line::While, 0, t!("search-code-while")),
        code_line(Line::Take, 2, take),
        code_line(Line::Ties, 4, ties),
        code_line(Line::Goal, 2, t!("search-code-goal")),
        code_line(Line::Scan, 2, t!("search-code-scan")),
        code_line(Line::EachNeighbour, 2, each),
        code_line(Line::Reopen, 4, t!("search-code-reopen")),
        code_line(Line::Closed, 4, closed),
        code_line(Line::Add, 4, t!("search-code-add")),
        code_line(Line::Improve, 4, t!("search-code-improve")),
        code_line(Line::Keep, 4, t!("search-code-keep")),
        code_line(Line::WalkBack, 0, t!("search-code-walk-back")),
        code_line(Line::Report, 0, t!("search-code-report")),
    ];
    if strategy.keeps_paths() {
        keep_paths(&mut lines, strategy.revisit_rule());
    }
    if strategy.tests_on_generation() {
        lines.retain(|&(line, _)| line != Line::Goal);
        lines.insert(
            lines.len() - 2,
            code_line(Line::Goal, 4, t!("search-code-goal-generated")),
        );
    }
    lines.retain(|&(line, _)| jumps || line != Line::Scan);
    lines.retain(|&(line, _)| reopen || line != Line::Reopen);
    lines.retain(|&(line, _)| strategy.tie_rule() != Ties::H || line != Line::Ties);
    lines
}

fn keep_paths(lines: &mut Vec<(Line, String)>, revisits: Revisits) {
    let has_loops = revisits == Revisits::Always;
    let add = if has_loops {
        t!("search-code-add-path")
    } else {
        t!("search-code-else-add-path")
    };
    let own = [
        code_line(Line::Closed, 4, t!("search-code-on-the-path")),
        code_line(Line::Add, 4, add),
    ];
    lines.retain(|(line, _)| {
        !(matches!(line, Line::Improve | Line::Keep) || has_loops && *line == Line::Closed)
    });
    for (line, text) in own {
        lines
            .iter_mut()
            .filter(|(other, _)| *other == line)
            .for_each(|(_, old)| old.clone_from(&text));
    }
}
