//! A*.

use super::pseudocode::best_first;
use super::{ShownAlgorithm, playing};
use crate::lab::Narration;
use crate::language::t;
use crate::search::{Line, Strategy};

pub(super) struct Astar;

impl ShownAlgorithm for Astar {
    fn title(&self) -> &'static str {
        t!("search-astar")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-astar")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        best_first(strategy, t!("search-code-take-lowest-sum"))
    }

    fn during_play(&self) -> Narration {
        playing(self, t!("search-playing-astar"))
    }

    fn doubt(&self, of_h: Option<&'static str>) -> Option<&'static str> {
        of_h
    }
}
