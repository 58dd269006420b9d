//! Jump point search.

use super::pseudocode::best_first;
use super::{ShownAlgorithm, playing};
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::lab::{Counter, Narration, Term, say};
use crate::labs::search::map::Map;
use crate::language::t;
use crate::search::{Line, Node, Search, Strategy};

pub(super) struct JumpPoints;

impl ShownAlgorithm for JumpPoints {
    fn title(&self) -> &'static str {
        t!("search-jump-point")
    }

    fn name_on_paper(&self) -> &'static str {
        t!("sheet-search-jps")
    }

    fn pseudocode(&self, strategy: Strategy) -> Vec<(Line, String)> {
        best_first(strategy, t!("search-code-take-lowest-sum"))
    }

    fn during_play(&self) -> Narration {
        playing(self, t!("search-playing-jps"))
    }

    fn doubt(&self, of_h: Option<&'static str>) -> Option<&'static str> {
        of_h
    }

    fn own_counter(&self, search: &Search, colours: &Palette) -> Option<Counter> {
        Some(Counter::new(
            Term::Scanned,
            t!("search-count-scanned"),
            compact(search.scanned()),
            colours.other_variant,
        ))
    }
}

pub(crate) fn scanned(
    map: &Map,
    search: &Search,
    node: Node,
    end: Node,
    cells: u64,
    found: bool,
) -> Narration {
    let (from, to) = (map.name(node), map.name(end));
    let headline = match found {
        false => t!("search-scan-runs-out", from, to),
        true if end == search.goal() => t!("search-scan-meets-goal", from),
        true => t!("search-scan-stops", from, to),
    };
    say(headline, t!("search-scan-work", cells))
}
