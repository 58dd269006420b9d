//! A broad phase's task and rules in words, and its worked steps.

use super::SweepByHand;
use crate::collision::{Axis, BroadPhase, Method};
use crate::formats::{Sheet, row};
use crate::geometry::Rect;
use crate::kit::words::{counted, rounded};
use crate::labs::by_hand::{Instructions, MOST_ROWS_PRINTED, written};
use crate::letters::letters;

pub(super) fn instructions(own: &SweepByHand) -> Instructions {
    let (method, count, table) = (own.method, own.boxes.len(), &own.working.table);
    let [start, end, ..] = sides(method);
    let column = |column: &String| match &**column {
        "a" | "b" => (String::new(), 1.0),
        "a_edge" => (format!("a's {end} edge"), 2.0),
        "b_edge" => (format!("b's {start} edge"), 2.0),
        _ => (String::new(), 4.0),
    };
    let decimals = decimals_needed(&own.boxes);
    let given = |(sprite, own): (usize, &Rect)| {
        let [left, right, top, bottom] =
            [own.left, own.right, own.top, own.bottom].map(|side| rounded(side, decimals));
        row![letters(sprite), left, right, top, bottom]
    };
    let cell = |row: usize, column: &str| table.cell(row, column).map(written).unwrap_or_default();
    let rows = || 0..table.rows.len();
    let hits: Vec<String> = rows()
        .filter(|&row| cell(row, "result") == "hit")
        .map(|row| format!("{} and {}", cell(row, "a"), cell(row, "b")))
        .collect();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| {
        method
            .oriented(own.boxes[a])
            .left
            .total_cmp(&method.oriented(own.boxes[b]).left)
    });
    let order = method.broad.sweeps().then(|| {
        format!(
            "The sorted list is {}. ",
            order
                .into_iter()
                .map(letters)
                .collect::<Vec<String>>()
                .join(", ")
        )
    });
    let pairs = count * count.saturating_sub(1) / 2;
    Instructions {
        title: format!("{}, by hand", method.broad.title()),
        task: "Find the boxes that hit, by the rules below. Write one row for each check, in order. y grows downwards.".into(),
        rules: rules(own),
        givens: Some(Sheet::new(&["box", "left", "right", "top", "bottom"], &[], own.boxes.iter().enumerate().map(given))),
        columns: table.columns.iter().map(column).collect(),
        room: match method.broad {
            BroadPhase::Sweep | BroadPhase::SweepXy | BroadPhase::AllPairs => pairs,
            BroadPhase::OrderedPairs => 2 * pairs,
            BroadPhase::Banded | BroadPhase::Grid | BroadPhase::Tree | BroadPhase::KeptPairs => 4 * pairs,
        }
        .min(MOST_ROWS_PRINTED),
        steps: rows().map(|row| own.reason(table, row).unwrap_or_default()).collect(),
        result: format!(
            "{}It takes {}. {}",
            order.unwrap_or_default(),
            counted(table.rows.len() as u64, "check"),
            if hits.is_empty() { "No boxes hit.".into() } else { format!("These hit: {}.", hits.join("; ")) }
        ),
        legend: "Shared area is dark.",
        warnings: Vec::from_iter(own.had_masks.then(|| "pixel masks cannot be worked by hand, so the worksheet tests boxes".into())),
    }
}

/// Where a box starts and ends along the sweep, and the names of that axis and the other.
fn sides(method: Method) -> [&'static str; 4] {
    match method.axis {
        Axis::Y if method.broad.sweeps() => ["top", "bottom", "y", "x"],
        _ => ["left", "right", "x", "y"],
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
    let (method, [start, end, _, across]) = (own.method, sides(own.method));
    let side = rounded(own.cell_side().unwrap_or(0.0), 2);
    let sort =
        format!("Sort the boxes by {start} edge. Equal edges keep their alphabetical order.");
    let scan = format!(
        "Take each box a in that order, and check it against each later box b. If a's {end} edge is less than b's {start} edge, the result is “prune”: go on to the next a. Equal edges do not prune."
    );
    let screen = method
        .skip_outside
        .map(|screen| method.oriented(screen))
        .filter(|_| method.broad.sweeps());
    let skip = screen.map(|screen| {
        format!(
            "A box whose {end} edge is below {}, or whose {start} edge is above {}, is off screen. When its turn as box a comes, pass over it, with no row. It is still checked as box b.",
            rounded(screen.left, 2),
            rounded(screen.right, 2)
        )
    });
    let test = "if the two share area, the result is “hit”, and if not, “boxes apart”. Boxes that only touch share no area.";
    let elsewhere = |group: &str, corner: &str| {
        format!(
            "A pair is tested only in the {group} that holds {corner}. In any other, the result is “left to another cell”."
        )
    };
    let steps = match method.broad {
        BroadPhase::Sweep => vec![sort, scan],
        BroadPhase::SweepXy => vec![sort, scan, format!("If there is a gap between the two on {across}, the result is “apart on the other axis”. Touching is no gap.")],
        BroadPhase::Banded => vec![
            sort,
            format!("Bands begin at each multiple of {side} on {across}, as the dashed lines show. A box is in every band that it reaches, even by its edge. Work through the bands from the lowest {across}, each on its own, as follows."),
            scan,
            elsewhere("band", &format!("the later of its two starts on {across}")),
        ],
        BroadPhase::Grid => vec![
            format!("Cells begin at each multiple of {side}, as the dashed lines show. A box is in every cell that it reaches, even by its edge."),
            "Take the cells row by row. In each, take each box a in alphabetical order, and check it against each later box b.".into(),
            elsewhere("cell", "the larger of its left edges and the larger of its top edges"),
        ],
        BroadPhase::Tree | BroadPhase::KeptPairs => unreachable!("these have no worksheet"),
        BroadPhase::AllPairs => vec!["Take each box a in alphabetical order, and check it against each later box b.".into()],
        BroadPhase::OrderedPairs => vec!["Take each box a in alphabetical order, and check it against every other box b, in that order too.".into()],
    };
    let test = format!(
        "{} the boxes: {test}",
        if method.broad.is_brute_force() {
            "Each check tests"
        } else {
            "Otherwise test"
        }
    );
    steps.into_iter().chain([test]).chain(skip).collect()
}

/// `None` for a result that is not a check's.
pub(super) fn reason(
    method: Method,
    [a, b]: [&str; 2],
    boxes: [Rect; 2],
    result: &str,
) -> Option<String> {
    let ([own, other], [.., across]) = (boxes.map(|own| method.oriented(own)), sides(method));
    let [end, start] = [own.right, other.left].map(|edge| rounded(edge, 2));
    let outcome = match result {
        "prune" => {
            return Some(format!(
                "{a} ends at {end}, before {b} starts at {start}: prune."
            ));
        }
        "hit" => "They share area: hit.".into(),
        "boxes apart" if own.grown(1e-9).overlaps(other) => "They only touch: boxes apart.".into(),
        "boxes apart" => "They share no area: boxes apart.".into(),
        "pixels miss" => "Their boxes overlap, but the pixels miss.".into(),
        "apart on the other axis" => {
            format!("They have a gap on {across}: apart on the other axis.")
        }
        "left to another cell" => "They are left to another cell.".into(),
        _ => return None,
    };
    Some(match method.broad.sweeps() {
        true => format!(
            "{a} ends at {end}, not before {b} starts at {start}, so there is no prune. {outcome}"
        ),
        false => format!("{a} against {b}. {outcome}"),
    })
}
