//! A row for each expansion.

use super::steps::Query;
use crate::formats::{Row, Sheet, Trace, row};
use crate::search::{Cost, Search, Step, Strategy, Verdict};
use crate::trace::NoTrace;

const ANSWERS: [&str; 8] = [
    "node",
    "g",
    "h",
    "f",
    "parent",
    "opened",
    "improved",
    "open_after",
];

impl Trace {
    pub fn of_search(query: &Query, strategy: Strategy) -> Self {
        let Query { map, start, goal } = query.clone();
        let mut search = Search::with_strategy(&map, goal, strategy);
        search.add_start(&map, start, Cost::ZERO, &mut NoTrace);
        let turn = move |rows: &mut Vec<Row>| {
            let (mut taken, mut opened, mut improved) = (None, Vec::new(), Vec::new());
            let has_more = search.expand_next(&map, &mut |step, _: &Search| match step {
                Step::Expand { node } => taken = Some(node),
                Step::Neighbour {
                    neighbour, verdict, ..
                } => match verdict {
                    Verdict::Added => opened.push(map.name(neighbour)),
                    Verdict::Improved { .. } => improved.push(map.name(neighbour)),
                    Verdict::AlreadyClosed | Verdict::NoCheaper => {}
                },
                _ => {}
            });
            if let Some(node) = taken {
                let entry = search.entry(&map, node);
                rows.push(row![
                    search.expanded() as u64,
                    map.name(node),
                    f64::from(search.g(node)),
                    f64::from(entry.h),
                    f64::from(entry.f),
                    search.parent(node).map(|parent| map.name(parent)),
                    opened.join(" "),
                    improved.join(" "),
                    search.open_count() as u64,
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
