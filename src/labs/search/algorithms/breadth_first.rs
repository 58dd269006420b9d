//! Breadth-first search.

use super::pseudocode::best_first;
use super::{ShownAlgorithm, playing};
use crate::lab::Narration;
use crate::language::t;
use crate::search::{Line, Strategy};

pub(super) struct BreadthFirst;

impl ShownAlgorithm for BreadthFirst {
    fn title(&self) -> &'static str {
        t!("search-breadth-first")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-bfs")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        best_first(strategy, t!("search-code-take-fewest-moves"))
    }

    fn during_play(&self) -> Narration {
        playing(self, t!("search-playing-bfs"))
    }

    fn doubt(&self, _of_h: Option<&'static str>) -> Option<&'static str> {
        Some(t!("search-doubt-bfs"))
    }
}
