//! `find_pairs`: right is every pair that shares area, once, and no other.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Verdict;
use crate::collision::{BroadPhase, Counts, Method, NarrowPhase, Sprite, detect};
use crate::geometry::Rect;
use crate::kit::words::{counted, grouped};
use crate::labs::code::reply::Fault;
use crate::labs::code::wire::{Allowance, Wire};
use crate::labs::meteors::OwnCounts;
use crate::labs::{Finding, say};
use crate::letters::letters;
use crate::meteors::Growth;

const MOST_PAIRS_SPELT: usize = 4;

type Pair = [usize; 2];

pub(super) fn request(boxes: &[Rect]) -> Value {
    let sides = |rect: &Rect| [rect.left, rect.top, rect.size().x, rect.size().y];
    json!({ "boxes": boxes.iter().map(sides).collect::<Vec<[f64; 4]>>() })
}

/// Our sweep's pairs, and how many narrow tests it took.
fn ours(boxes: &[Rect]) -> (BTreeSet<Pair>, u64) {
    let sprites: Vec<Sprite> = boxes
        .iter()
        .map(|rect| Sprite::solid(rect.top_left(), rect.size()))
        .collect();
    let method = Method {
        broad: BroadPhase::Sweep,
        narrow: NarrowPhase::Box,
        ..Method::default()
    };
    let mut counts = Counts::default();
    // A scene with more hits than the limit does not open.
    let hits = detect(&sprites, method, &mut counts).unwrap_or_default();
    (
        hits.into_iter().map(Pair::from).collect(),
        counts.narrow_tests,
    )
}

fn ordered([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}

fn both([a, b]: Pair) -> String {
    format!("{} and {}", letters(a), letters(b))
}

fn listed(pairs: &[Pair]) -> String {
    match pairs.len() {
        0 => "no pair".into(),
        1..=MOST_PAIRS_SPELT => {
            let names = pairs
                .iter()
                .map(|&[a, b]| format!("{}–{}", letters(a), letters(b)));
            names.collect::<Vec<String>>().join(", ")
        }
        count => counted(count as u64, "pair"),
    }
}

fn are_places_in_order(boxes: &[Rect], got: &[Pair], expected: &BTreeSet<Pair>) -> bool {
    let mut order: Vec<usize> = (0..boxes.len()).collect();
    order.sort_by(|&a, &b| boxes[a].left.total_cmp(&boxes[b].left));
    let meant = got
        .iter()
        .map(|pair| ordered(pair.map(|place| order[place])));
    got.len() == expected.len() && meant.collect::<BTreeSet<Pair>>() == *expected
}

pub(super) fn judge(boxes: &[Rect], got: &[Pair], tested: Option<&[Pair]>) -> (Verdict, u64) {
    let (expected, our_tests) = ours(boxes);
    let (mut seen, mut mistakes) = (BTreeSet::new(), Vec::new());
    for pair @ [a, b] in got.iter().copied().map(ordered) {
        let is_new = seen.insert(pair);
        let touch = boxes[a].grown(1e-9).overlaps(boxes[b]);
        mistakes.push(match expected.contains(&pair) {
            _ if a == b => (
                pair,
                "paired with itself",
                format!("{} was paired with itself.", letters(a)),
            ),
            true if is_new => continue,
            true => (
                pair,
                "twice",
                format!("{} were returned more than once.", both(pair)),
            ),
            false if touch => (
                pair,
                "only touch",
                format!("{} only touch, but were returned as a pair.", both(pair)),
            ),
            false => (
                pair,
                "no overlap",
                format!(
                    "{} do not overlap, but were returned as a pair.",
                    both(pair)
                ),
            ),
        });
        if mistakes.len() == Finding::MOST_MARKED {
            seen.extend(got.iter().copied().map(ordered));
            break;
        }
    }
    let missed = expected
        .difference(&seen)
        .take(Finding::MOST_MARKED)
        .map(|&pair| {
            let how = match tested.map(|calls| calls.iter().any(|&call| ordered(call) == pair)) {
                Some(false) => "overlap, and were never tested",
                Some(true) => "overlap and were tested, but are not in the answer",
                None => "overlap, but are not in the answer",
            };
            (pair, "missed", format!("{} {how}.", both(pair)))
        });
    mistakes.splice(0..0, missed);

    let narration = match (mistakes.first(), tested) {
        (Some((.., why)), _) if are_places_in_order(boxes, got, &expected) => say(
            why,
            format!(
                "The code returned {}, which is right only as places in the sorted list. Return the boxes, or box.index.",
                listed(got)
            ),
        ),
        (Some((.., why)), Some(tested)) => say(
            why,
            format!(
                "The code tested {}, and returned {}.",
                listed(tested),
                listed(got)
            ),
        ),
        (Some((.., why)), None) => say(why, format!("The code returned {}.", listed(got))),
        (None, _) => say(
            format!("Right on this scene: it returned {}.", listed(got)),
            format!(
                "Our sweep needs {} of the {} possible tests. Check tries other scenes.",
                grouped(our_tests),
                grouped((boxes.len() * boxes.len().saturating_sub(1) / 2) as u64)
            ),
        ),
    };
    let marked = mistakes.iter().map(|&(pair, word, _)| {
        let names = if pair[0] == pair[1] {
            letters(pair[0])
        } else {
            both(pair)
        };
        Finding::wrong(pair.into(), format!("{word}: {names}"))
    });
    let found = expected
        .intersection(&seen)
        .map(|&pair| Finding::right(pair.into(), ""));
    let verdict = Verdict {
        is_wrong: !mistakes.is_empty(),
        narration,
        findings: found.chain(marked).collect(),
        expected: json!(expected),
        got: json!(got),
    };
    (verdict, our_tests)
}

/// Runs the code on the layouts of the growth plot.
pub(in crate::labs::code) async fn measure_growth(
    wire: &mut Wire,
    meteor_size: f64,
) -> Result<OwnCounts, Fault> {
    let growth = Growth::new(OwnCounts::plan(meteor_size));
    let (mut tests, mut lines) = (Vec::new(), Vec::new());
    for sprites in growth.layouts() {
        wire.report(
            "Measuring its growth",
            sprites.len() as f32 / growth.plan().most_sprites as f32,
        );
        let mut request = request(&sprites.iter().map(Sprite::bounds).collect::<Vec<Rect>>());
        request["counts_only"] = true.into();
        let reply = wire.ask(request, Allowance::USUAL).await?;
        if let Some(fault) = reply.error {
            return Err(fault);
        }
        tests.push((sprites.len(), reply.count as f64));
        lines.push((sprites.len(), reply.lines as f64));
    }
    Ok(OwnCounts::of(&tests, &lines))
}
