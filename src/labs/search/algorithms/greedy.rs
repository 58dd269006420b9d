//! Greedy best-first search.

use super::pseudocode::best_first;
use super::{ShownAlgorithm, playing};
use crate::lab::Narration;
use crate::language::t;
use crate::search::{Line, Strategy};

pub(super) struct Greedy;

impl ShownAlgorithm for Greedy {
    fn title(&self) -> &'static str {
        t!("search-greedy")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-greedy")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        best_first(strategy, t!("search-code-take-lowest-h"))
    }

    fn during_play(&self) -> Narration {
        playing(self, t!("search-playing-greedy"))
    }

    fn doubt(&self, _of_h: Option<&'static str>) -> Option<&'static str> {
        Some(t!("search-doubt-greedy"))
    }
}
