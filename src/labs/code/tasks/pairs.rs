//! `find_pairs`: right is every pair that shares area, once, and no other.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Verdict;
use crate::collision::{BroadPhase, Counts, Method, NarrowPhase, Sprite, detect};
use crate::geometry::Rect;
use crate::labs::code::reply::Fault;
use crate::labs::code::wire::{Allowance, Wire};
use crate::labs::code::wordings::Wordings;
use crate::labs::meteors::OwnCounts;
use crate::labs::{Finding, narration, say};
use crate::language::{phrase, t};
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

#[derive(Clone, Copy)]
enum Mistake {
    WithItself,
    Twice,
    OnlyTouch,
    Apart,
    /// With whether it was tested, if that is known.
    Missed(Option<bool>),
}

impl Mistake {
    fn sentence(self, pair: Pair) -> String {
        let [a, b] = pair.map(letters);
        match self {
            Self::WithItself => t!("code-pair-with-itself", a),
            Self::Twice => t!("code-pair-twice", a, b),
            Self::OnlyTouch => t!("code-pair-only-touch", a, b),
            Self::Apart => t!("code-pair-apart", a, b),
            Self::Missed(Some(false)) => t!("code-pair-untested", a, b),
            Self::Missed(Some(true)) => t!("code-pair-dropped", a, b),
            Self::Missed(None) => t!("code-pair-missed", a, b),
        }
    }

    fn finding(self, pair: Pair) -> Finding {
        let [a, b] = pair.map(letters);
        let tag = match self {
            Self::WithItself => t!("code-pair-with-itself.tag", a),
            Self::Twice => t!("code-pair-twice.tag", a, b),
            Self::OnlyTouch => t!("code-pair-only-touch.tag", a, b),
            Self::Apart => t!("code-pair-apart.tag", a, b),
            Self::Missed(_) => t!("code-pair-missed.tag", a, b),
        };
        Finding::wrong(pair.into(), tag)
    }
}

fn listed(pairs: &[Pair]) -> String {
    match pairs.len() {
        1..=MOST_PAIRS_SPELT => {
            let names = pairs
                .iter()
                .map(|&[a, b]| format!("{}–{}", letters(a), letters(b)));
            names.collect::<Vec<String>>().join(", ")
        }
        count => t!("code-pair-count", count),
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
        let mistake = match expected.contains(&pair) {
            _ if a == b => Mistake::WithItself,
            true if is_new => continue,
            true => Mistake::Twice,
            false if touch => Mistake::OnlyTouch,
            false => Mistake::Apart,
        };
        mistakes.push((mistake, pair));
        if mistakes.len() == Finding::MOST_MARKED {
            seen.extend(got.iter().copied().map(ordered));
            break;
        }
    }
    let missed = expected
        .difference(&seen)
        .take(Finding::MOST_MARKED)
        .map(|&pair| {
            let was_tested = tested.map(|calls| calls.iter().any(|&call| ordered(call) == pair));
            (Mistake::Missed(was_tested), pair)
        });
    mistakes.splice(0..0, missed);

    let are_places = !mistakes.is_empty() && are_places_in_order(boxes, got, &expected);
    let narration = || {
        let got = listed(got);
        let Some(&(mistake, pair)) = mistakes.first() else {
            let possible = boxes.len() * boxes.len().saturating_sub(1) / 2;
            return narration!("code-pairs-right", got, ours = our_tests, possible);
        };
        let detail = match tested.map(listed) {
            _ if are_places => t!("code-pairs-are-places", got),
            Some(tested) => t!("code-pairs-tested-and-returned", tested, got),
            None => t!("code-pairs-returned", got),
        };
        say(mistake.sentence(pair), detail)
    };
    let findings = || {
        let found = expected
            .intersection(&seen)
            .map(|&pair| Finding::right(pair.into(), ""));
        let marked = mistakes
            .iter()
            .map(|&(mistake, pair)| mistake.finding(pair));
        found.chain(marked).collect()
    };
    let verdict = Verdict {
        is_wrong: !mistakes.is_empty(),
        words: Wordings::new(|| (narration(), findings())),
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
            phrase!("code-measuring"),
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
