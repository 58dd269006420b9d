//! What the searches are called.

use crate::language::t;
use crate::search::Algorithm;

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Astar => t!("search-astar"),
            Self::Dijkstra => t!("search-dijkstra"),
            Self::Greedy => t!("search-greedy"),
            Self::Bfs => t!("search-breadth-first"),
            Self::Jps => t!("search-jump-point"),
            Self::Dfs => t!("search-depth-first"),
        }
    }
}
