//! A broad phase's task and rules in words, and its worked steps.

use super::SweepByHand;
use crate::collision::{Axis, Method};
use crate::formats::{Outcome, Sheet, row};
use crate::geometry::Rect;
use crate::kit::words::rounded;
use crate::lab::by_hand::{Instructions, MOST_ROWS_PRINTED, written};
use crate::labs::meteors::algorithms::{Group, Paper};
use crate::labs::meteors::outcomes::{
    APART_ACROSS, BOXES_APART, HIT, LEFT_TO_ANOTHER_CELL, PIXELS_MISS, PRUNE,
};
use crate::language::{sentences, t};
use crate::letters::letters;

pub(super) fn instructions(own: &SweepByHand) -> Instructions {
    let (method, count, table) = (own.method, own.boxes.len(), &own.working.table);
    let [axis, _] = axes(method);
    let column = |column: &String| match &**column {
        "a" | "b" => (String::new(), 1.0),
        "a_edge" => (t!("sheet-sweep-a-edge", axis), 2.0),
        "b_edge" => (t!("sheet-sweep-b-edge", axis), 2.0),
        _ => (String::new(), 4.0),
    };
    let decimals = decimals_needed(&own.boxes);
    let given = |(sprite, own): (usize, &Rect)| {
        let [left, right, top, bottom] =
            [own.left, own.right, own.top, own.bottom].map(|side| rounded(side, decimals));
        row![letters(sprite), left, right, top, bottom]
    };
    let headings = [
        t!("sheet-given-box"),
        t!("sheet-given-left"),
        t!("sheet-given-right"),
        t!("sheet-given-top"),
        t!("sheet-given-bottom"),
    ];
    let pairs = count * count.saturating_sub(1) / 2;
    Instructions {
        title: t!("sheet-sweep-title", method = method.broad.title()),
        task: t!("sheet-sweep-task").into(),
        rules: rules(own),
        givens: Some(Sheet::new(
            &headings,
            &[],
            own.boxes.iter().enumerate().map(given),
        )),
        columns: table.columns.iter().map(column).collect(),
        // A pair may share four cells.
        room: match method.broad.algorithm() {
            own if own.group() != Group::List => 4 * pairs,
            own if own.has_ordered_pairs() => 2 * pairs,
            _ => pairs,
        }
        .min(MOST_ROWS_PRINTED),
        steps: (0..table.rows.len())
            .map(|row| own.reason(table, row).unwrap_or_default())
            .collect(),
        result: result(own),
        legend: t!("sheet-sweep-legend"),
        warnings: Vec::from_iter(own.had_masks.then(|| t!("sheet-sweep-no-masks").into())),
    }
}

fn result(own: &SweepByHand) -> String {
    let (method, table) = (own.method, &own.working.table);
    let cell = |row: usize, column: &str| table.cell(row, column).map(written).unwrap_or_default();
    let hits: Vec<String> = (0..table.rows.len())
        .filter(|&row| table.outcome(row) == Some(HIT))
        .map(|row| t!("sheet-sweep-pair", a = cell(row, "a"), b = cell(row, "b")))
        .collect();
    let sorted = method.broad.sweeps().then(|| {
        let start = |sprite: usize| method.oriented(own.boxes[sprite]).left;
        let mut order: Vec<usize> = (0..own.boxes.len()).collect();
        order.sort_by(|&a, &b| start(a).total_cmp(&start(b)));
        let names: Vec<String> = order.into_iter().map(letters).collect();
        t!("sheet-sweep-sorted", list = names.join(", "))
    });
    sentences([
        sorted.unwrap_or_default(),
        t!("sheet-sweep-checks", count = table.rows.len()),
        match hits.is_empty() {
            true => t!("sheet-sweep-no-hits").into(),
            false => t!("sheet-sweep-hits", pairs = hits.join("; ")),
        },
    ])
}

/// The sweep's, and the other.
fn axes(method: Method) -> [&'static str; 2] {
    match method.axis {
        Axis::Y if method.broad.sweeps() => ["y", "x"],
        _ => ["x", "y"],
    }
}

/// So many that no two edges look equal unless they are.
fn decimals_needed(boxes: &[Rect]) -> usize {
    let edges: Vec<f64> = boxes
        .iter()
        .flat_map(|own| [own.left, own.right, own.top, own.bottom])
        .collect();
    let tell_apart = |&decimals: &usize| {
        edges.iter().all(|&a| {
            edges
                .iter()
                .all(|&b| a == b || rounded(a, decimals) != rounded(b, decimals))
        })
    };
    (2..8).find(tell_apart).unwrap_or(2)
}

fn rules(own: &SweepByHand) -> Vec<String> {
    let (method, [axis, across]) = (own.method, axes(own.method));
    let side = rounded(own.cell_side().unwrap_or(0.0), 2);

    let screen = method
        .skip_outside
        .map(|screen| method.oriented(screen))
        .filter(|_| method.broad.sweeps());
    let skip = screen.map(|screen| {
        let [least, most] = [screen.left, screen.right].map(|edge| rounded(edge, 2));
        t!("sheet-sweep-skip", axis, least, most)
    });
    let steps = method
        .broad
        .algorithm()
        .rules_on_paper(&Paper { axis, across, side });
    let test = t!(
        "sheet-sweep-test",
        is_brute_force = method.broad.is_brute_force()
    );
    steps
        .into_iter()
        .flatten()
        .chain([test])
        .chain(skip)
        .collect()
}

/// `None` for a result that is not a check's.
pub(super) fn reason(
    method: Method,
    [a, b]: [&str; 2],
    boxes: [Rect; 2],
    result: Outcome,
) -> Option<String> {
    let ([own, other], [_, across]) = (boxes.map(|own| method.oriented(own)), axes(method));
    let [end, start] = [own.right, other.left].map(|edge| rounded(edge, 2));
    let outcome = match result {
        PRUNE => return Some(t!("sheet-sweep-pruned", a, end, b, start)),
        HIT => t!("sheet-sweep-share-area").into(),
        BOXES_APART if own.grown(1e-9).overlaps(other) => t!("sheet-sweep-only-touch").into(),
        BOXES_APART => t!("sheet-sweep-share-no-area").into(),
        PIXELS_MISS => t!("sheet-sweep-pixels-miss").into(),
        APART_ACROSS => {
            t!("sheet-sweep-have-a-gap", across)
        }
        LEFT_TO_ANOTHER_CELL => t!("sheet-sweep-are-left").into(),
        _ => return None,
    };
    let check = match method.broad.sweeps() {
        true => t!("sheet-sweep-not-pruned", a, end, b, start),
        false => t!("sheet-sweep-against", a, b),
    };
    Some(sentences([check, outcome]))
}
