//! Dijkstra's algorithm.

use super::pseudocode::best_first;
use super::{ShownAlgorithm, playing};
use crate::lab::Narration;
use crate::language::t;
use crate::search::{Line, Strategy};

pub(super) struct Dijkstra;

impl ShownAlgorithm for Dijkstra {
    fn title(&self) -> &'static str {
        t!("search-dijkstra")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-dijkstra")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        best_first(strategy, t!("search-code-take-lowest-g"))
    }

    fn during_play(&self) -> Narration {
        playing(self, t!("search-playing-dijkstra"))
    }

    fn doubt(&self, _of_h: Option<&'static str>) -> Option<&'static str> {
        None
    }
}
