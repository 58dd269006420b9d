//! Each search as the lab shows it, and the one list of them.

mod astar;
mod breadth_first;
pub(super) mod depth_first;
mod dijkstra;
mod greedy;
mod iterative_deepening;
pub(super) mod jump_points;
mod pseudocode;

use super::map::Map;
use super::steps::SearchMoment;
use crate::kit::theme::Palette;
use crate::lab::{Counter, Narration, say};
use crate::language::t;
use crate::search::{Algorithm, Line, Search, Strategy};

impl Algorithm {
    pub(in crate::labs::search) fn shown(self) -> &'static dyn ShownAlgorithm {
        match self {
            Algorithm::Astar => &astar::Astar,
            Algorithm::Dijkstra => &dijkstra::Dijkstra,
            Algorithm::Greedy => &greedy::Greedy,
            Algorithm::Bfs => &breadth_first::BreadthFirst,
            Algorithm::Jps => &jump_points::JumpPoints,
            Algorithm::Dfs => &depth_first::DepthFirst,
            Algorithm::IterativeDeepening => &iterative_deepening::IterativeDeepening,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.shown().title()
    }
}

pub(super) trait ShownAlgorithm {
    fn title(&self) -> &'static str;

    /// As a worksheet's sentences have it.
    fn name_on_paper(&self) -> &'static str;

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)>;

    fn during_play(&self) -> Narration;

    /// Why its path may not be the cheapest. `of_h` is any such doubt that the estimate raises.
    fn doubt(&self, of_h: Option<&'static str>) -> Option<&'static str>;

    /// `None` for a step that it tells as A* does.
    fn sentence(&self, _map: &Map, _moment: &SearchMoment) -> Option<Narration> {
        None
    }

    fn own_counter(&self, _search: &Search, _colours: &Palette) -> Option<Counter> {
        None
    }
}

fn playing(search: &impl ShownAlgorithm, rule: &str) -> Narration {
    say(t!("search-playing", search = search.title()), rule)
}
