//! Iterative deepening: depth-first search again and again, each time one move deeper.

use super::ShownAlgorithm;
use super::depth_first::DepthFirst;
use crate::kit::theme::Palette;
use crate::lab::{Counter, Narration, Term, code_line, narration, say};
use crate::labs::search::map::Map;
use crate::labs::search::numbers::number;
use crate::labs::search::steps::SearchMoment;
use crate::language::t;
use crate::search::{Line, Search, Step, Strategy};

pub(super) struct IterativeDeepening;

impl ShownAlgorithm for IterativeDeepening {
    fn title(&self) -> &'static str {
        t!("search-deepening")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-deepening")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        let mut lines = DepthFirst.pseudocode(strategy);
        lines.splice(
            3..3,
            [code_line(Line::CutOff, 2, t!("search-code-cut-off"))],
        );
        lines.splice(
            ..1,
            [
                code_line(Line::Start, 0, t!("search-code-first-round")),
                code_line(Line::Round, 0, t!("search-code-next-round")),
            ],
        );
        lines
    }

    fn during_play(&self) -> Narration {
        narration!("search-playing-deepening")
    }

    fn doubt(&self, _of_h: Option<&'static str>) -> Option<&'static str> {
        Some(t!("search-doubt-deepening"))
    }

    fn sentence(&self, map: &Map, moment: &SearchMoment) -> Option<Narration> {
        let search = &moment.search;
        let (limit, expanded) = (search.depth_limit()?, search.expanded());
        Some(match moment.step {
            Step::Start { node } => narration!("search-deepening-starts", node = map.name(node)),
            Step::Expand { node } if search.stack().len() > limit => say(
                t!("search-dfs-tree-visit", node = map.name(node)),
                t!("search-dfs-depth", moves = limit),
            ),
            Step::Found => narration!(
                "search-deepening-found",
                cost = number(search.cost()?),
                moves = search.path().len() - 1,
                expanded,
                rounds = limit + 1
            ),
            Step::NoPath => narration!("search-deepening-no-path", limit),
            _ => return DepthFirst.sentence(map, moment),
        })
    }

    fn own_counter(&self, search: &Search, colours: &Palette) -> Option<Counter> {
        let limit = search.depth_limit()?.to_string();
        Some(Counter::new(
            Term::Scanned,
            t!("search-count-depth-limit"),
            limit,
            colours.focus,
        ))
    }
}
