//! What a number or an id means in a released link to a built-in lesson.
//! Such links are in people's course pages,
//! so these lists never change, however the lessons grow.

use super::slide::SUMMARY;

const ORDERS: [(&str, &str); 4] = [
    (
        "from-56-to-8",
        "who-touches boxes false-hit masks masks-cost brute-force square each-pair-once \
         order sort spans first-prune safe-prune overlap mask-test rest-of-sweep pairs real-game",
    ),
    (
        "what-the-sweep-costs",
        "bill fresh-sort same-work keep-order insertion about-n same-screen larger-world column \
         along-y near-on-x y-first grid grid-or-sweep row bands all-six",
    ),
    (
        "astar-by-hand",
        "task g h f open-list lowest-f working-out-f look-back loop walk-back improved \
         only-cheaper dijkstra greedy greedy-pays manhattan overestimate weight",
    ),
    (
        "indecisive-monster",
        "states timer nearest short-of-halfway bug for-ever straight bug-map denser faster forced \
         patch-beside-bug patch-price third-node cure cure-beside-patch how-often staggered shared-timer",
    ),
];

/// `number` counts from 1. One past the last slide is the summary.
/// Links to a later lesson have always had ids, so it has no list.
pub(super) fn id(lesson: &str, number: usize) -> Option<&'static str> {
    let (_, ids) = ORDERS.iter().find(|(name, _)| *name == lesson)?;
    Some(ids.split_whitespace().nth(number - 1).unwrap_or(SUMMARY))
}

/// The lesson that a slide of `lesson` has moved to.
pub(super) fn new_home(lesson: &str, id: &str) -> Option<&'static str> {
    let moved = "states straight bug-map facing facing-wrong third-region third-node loop \
                 cure-beside-patch how-often shared-timer staggered";
    let has_moved = lesson == "indecisive-monster" && moved.split_whitespace().any(|own| own == id);
    has_moved.then_some("more-monster-bugs")
}
