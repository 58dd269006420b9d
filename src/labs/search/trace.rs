//! A row for each expansion.

use super::frontier::Frontier;
use super::steps::Query;
use crate::formats::{Cell, Row, Sheet, Trace, row};
use crate::language::Language;
use crate::search::{Cost, Search, Step, Strategy, Verdict};
use crate::trace::NoTrace;

const ANSWERS: [&str; 10] = [
    "node",
    "g",
    "h",
    "f",
    "parent",
    "opened",
    "improved",
    "open_after",
    "reopened",
    "frontier",
];

impl Trace {
    pub fn of_search(query: &Query, strategy: Strategy) -> Self {
        let Query { map, start, goal } = query.clone();
        let mut search = Search::with_strategy(&map, goal, strategy);
        search.add_start(&map, start, Cost::ZERO, &mut NoTrace);
        // A name may have a space in it.
        let gap = if map
            .as_graph()
            .is_some_and(|graph| !graph.labels().names.is_empty())
        {
            "; "
        } else {
            " "
        };
        let turn = move |rows: &mut Vec<Row>| {
            let mut taken = None;
            let [mut opened, mut improved, mut reopened] = [const { Vec::new() }; 3];
            let has_more = search.expand_next(&map, &mut |step, search: &Search| match step {
                Step::Expand { node } => {
                    taken = Some((search.entry(&map, node), search.parent(node)))
                }
                Step::Neighbour {
                    neighbour, verdict, ..
                } => match verdict {
                    Verdict::Added => opened.push(map.name(neighbour)),
                    Verdict::Improved { .. } => improved.push(map.name(neighbour)),
                    Verdict::Reopened { .. } => reopened.push(map.name(neighbour)),
                    Verdict::AlreadyClosed | Verdict::NoCheaper | Verdict::OnThePath => {}
                },
                _ => {}
            });
            if let Some((own, parent)) = taken {
                let entry = strategy.algorithm.is_best_first().then_some(own);
                let frontier = Frontier::of(&map, &search);
                let frontier = Language::ENGLISH
                    .speak(|| frontier.entries(&map))
                    .into_iter();
                rows.push(row![
                    search.expanded() as u64,
                    map.name(own.node),
                    f64::from(own.g),
                    entry.map(|entry| f64::from(entry.h)),
                    entry.map(|entry| f64::from(entry.f)),
                    parent.map(|parent| map.name(parent)),
                    Cell::List(opened, gap),
                    Cell::List(improved, gap),
                    search.open_count() as u64,
                    Cell::List(reopened, gap),
                    Cell::List(frontier.map(|(_, words)| words).collect(), "; "),
                ]);
            }
            has_more
        };
        Self {
            sheet: Sheet::new(&["expansion"], &ANSWERS, []),
            turn: Box::new(turn),
        }
    }
}
