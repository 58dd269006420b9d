//! `find_pairs`: right is every pair that shares area, once, and no other.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Cause, Verdict};
use crate::collision::{BroadPhase, Counts, Method, NarrowPhase, Sprite, detect};
use crate::geometry::Rect;
use crate::lab::{Finding, narration, say};
use crate::labs::code::reply::{Fault, Reply};
use crate::labs::code::wire::{Allowance, Wire};
use crate::labs::code::wordings::Wordings;
use crate::labs::meteors::OwnCounts;
use crate::language::{phrase, t};
use crate::letters::letters;
use crate::meteors::Growth;

const MOST_PAIRS_SPELT: usize = 4;

type Pair = [usize; 2];

pub(super) fn request(boxes: &[Rect]) -> Value {
    let sides = |rect: &Rect| [rect.left, rect.top, rect.size().x, rect.size().y];
    json!({ "boxes": boxes.iter().map(sides).collect::<Vec<[f64; 4]>>() })
}

/// Three boxes with one overlap, for a module to answer before the scene that counts.
pub(super) fn earlier_request() -> Value {
    json!({ "boxes": [[30, 0, 20, 20], [0, 0, 20, 20], [40, 10, 20, 20]] })
}

/// The turns of our sort and of our sweep, to set beside the runs of a student's busiest line.
pub(super) fn our_work(boxes: &[Rect]) -> u64 {
    let (_, counts) = ours(boxes);
    counts.sort_comparisons + counts.checks
}

fn ours(boxes: &[Rect]) -> (BTreeSet<Pair>, Counts) {
    let sprites: Vec<Sprite> = boxes
        .iter()
        .map(|rect| Sprite::solid(rect.top_left(), rect.size()))
        .collect();
    let method = Method {
        broad: BroadPhase::default(),
        narrow: NarrowPhase::Box,
        ..Method::default()
    };
    let mut counts = Counts::default();
    // A scene with more hits than the limit does not open.
    let hits = detect(&sprites, method, &mut counts).unwrap_or_default();
    (hits.into_iter().map(Pair::from).collect(), counts)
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
    fn cause(self) -> Cause {
        match self {
            Self::WithItself | Self::Twice => Cause::RepeatedPair,
            Self::OnlyTouch | Self::Apart => Cause::FalsePair,
            Self::Missed(_) => Cause::MissedPair,
        }
    }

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

/// A box's place in the sorted list, taken for its index.
#[derive(Clone, Copy)]
enum MixUp {
    InTheAnswer,
    /// With the places of the pair that it got wrong.
    InCollide(Pair),
}

fn mix_up(boxes: &[Rect], got: &[Pair], wrong: Pair, reply: &Reply) -> Option<MixUp> {
    let mut order: Vec<usize> = (0..boxes.len()).collect();
    order.sort_by(|&a, &b| boxes[a].left.total_cmp(&boxes[b].left));
    let places = ordered(wrong.map(|index| order.iter().take_while(|&&own| own != index).count()));
    let was_tested = |pair: Pair| reply.calls.iter().any(|&call| ordered(call) == pair);
    let is_returned = got.iter().any(|&pair| ordered(pair) == wrong);
    let follows_the_places = is_returned == boxes[places[0]].overlaps(boxes[places[1]]);
    if reply.tests_indices && places != wrong && was_tested(places) && follows_the_places {
        return Some(MixUp::InCollide(places));
    }
    let meant = (got.iter()).map(|pair| ordered(pair.map(|place| order[place])));
    let (expected, _) = ours(boxes);
    let are_places = got.len() == expected.len() && meant.collect::<BTreeSet<Pair>>() == expected;
    (are_places && !reply.returns_boxes).then_some(MixUp::InTheAnswer)
}

pub(super) fn judge(
    boxes: &[Rect],
    got: &[Pair],
    reply: &Reply,
    tested: Option<&[Pair]>,
) -> (Verdict, u64) {
    let (expected, counts) = ours(boxes);
    let our_tests = counts.narrow_tests;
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

    let mix_up = (mistakes.first()).and_then(|&(_, pair)| mix_up(boxes, got, pair, reply));
    let narration = || {
        let got = listed(got);
        let Some(&(mistake, pair)) = mistakes.first() else {
            let possible = boxes.len() * boxes.len().saturating_sub(1) / 2;
            return narration!("code-pairs-right", got, ours = our_tests, possible);
        };
        let detail = match (mix_up, tested.map(listed)) {
            (Some(MixUp::InTheAnswer), _) => t!("code-pairs-are-places", got),
            (Some(MixUp::InCollide(places)), _) => {
                let ([i, j], [a, b]) = (places.map(|place| place.to_string()), places.map(letters));
                t!("code-collide-got-places", i, j, a, b)
            }
            (None, Some(tested)) => t!("code-pairs-tested-and-returned", tested, got),
            (None, None) => t!("code-pairs-returned", got),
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
        cause: mistakes.first().map(|(mistake, _)| mistake.cause()),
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
        let request = request(&sprites.iter().map(Sprite::bounds).collect::<Vec<Rect>>());
        let reply = wire.ask(request, Allowance::USUAL).await?;
        if let Some(fault) = reply.error {
            return Err(fault);
        }
        tests.push((sprites.len(), reply.count as f64));
        lines.push((sprites.len(), reply.lines as f64));
    }
    Ok(OwnCounts::of(&tests, &lines))
}
