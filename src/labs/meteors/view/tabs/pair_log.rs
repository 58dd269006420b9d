//! What became of each pair in one frame, and at which step.

use crate::collision::{Counts, Detection, Step};
use crate::meteors::{Frame, Game};
use crate::trace::{Tracer, as_dyn_tracer};

/// In order of how far a pair got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Waiting,
    /// Ruled out without a look, by a prune, a skip or sharing no cell.
    NeverLookedAt,
    Checked,
    Tested,
    Hit,
}

pub(super) struct PairLog {
    /// The sprites in the order of the matrix's rows: sorted, if the broad phase sorts.
    pub order: Vec<usize>,
    /// Whether (a, b) and (b, a) are different cells.
    pub is_ordered: bool,
    /// For each pair, the steps at which it met a fate.
    fates: Vec<Vec<(u64, Fate)>>,
}

impl PairLog {
    /// Runs the frame's search for hits, whose steps are the first of the frame.
    pub fn new(moved: &Game) -> Self {
        let (sprites, method) = (moved.bodies(), moved.method());
        let mut log = Self {
            order: (0..sprites.len()).collect(),
            is_ordered: method.broad.algorithm().has_ordered_pairs(),
            fates: vec![Vec::new(); sprites.len() * sprites.len()],
        };
        let (mut number, mut last_deal) = (0, 0);
        let mut tracer = |step: Step, detection: &Detection| {
            number += 1;
            let mut counts = Counts::default();
            counts.record(step, detection);
            let mut rule_out_after = |a: usize, last_seen: usize| {
                let later = detection
                    .places()
                    .skip_while(|entry| entry.sprite != last_seen)
                    .skip(1);
                later.for_each(|entry| log.note(a, entry.sprite, number, Fate::NeverLookedAt));
            };
            match step {
                Step::Skip { a } => rule_out_after(a, a),
                Step::Prune { a, b } => rule_out_after(a, b),
                Step::SkipSubtree { a, node } => {
                    let part = detection.subtree(node);
                    let inside = part.into_iter().flat_map(|part| detection.sprites_of(part));
                    inside.for_each(|b| log.note(a, b, number, Fate::NeverLookedAt));
                }
                Step::Deal { .. }
                | Step::SetAside { .. }
                | Step::DropPairs { .. }
                | Step::LookUp { .. } => last_deal = number,

                Step::NarrowTest { a, b, .. } | Step::TestPair { a, b, .. } => {
                    log.note(a, b, number, Fate::Tested)
                }
                Step::Hit { a, b } => log.note(a, b, number, Fate::Hit),
                _ if counts.checks > 0
                    && let (Some(a), Some(b)) = step.subjects() =>
                {
                    log.note(a, b, number, Fate::Checked)
                }
                _ => {}
            }
        };
        let detection = Frame::new(moved, method).search(&mut as_dyn_tracer(&mut tracer));

        // What is left shares no band, cell or kept pair, which is known once the last sprite is dealt
        // or looked up.
        for fates in log.fates.iter_mut().filter(|fates| fates.is_empty()) {
            fates.push((last_deal, Fate::NeverLookedAt));
        }
        log.order = detection.order();
        log
    }

    fn index(&self, a: usize, b: usize) -> usize {
        let (a, b) = if self.is_ordered {
            (a, b)
        } else {
            (a.min(b), a.max(b))
        };
        a * self.order.len() + b
    }

    fn note(&mut self, a: usize, b: usize, step: u64, fate: Fate) {
        let index = self.index(a, b);
        self.fates[index].push((step, fate));
    }

    pub fn fate_at(&self, a: usize, b: usize, step: u64) -> Fate {
        let so_far = self.fates[self.index(a, b)]
            .iter()
            .filter(|&&(at, _)| at <= step);
        so_far.map(|&(_, fate)| fate).max().unwrap_or(Fate::Waiting)
    }

    /// The first step that gave the pair its final fate.
    pub fn deciding_step(&self, a: usize, b: usize) -> u64 {
        let last = self.fate_at(a, b, u64::MAX);
        let mut fates = self.fates[self.index(a, b)].iter();
        fates
            .find(|&&(_, fate)| fate == last)
            .map_or(0, |&(step, _)| step)
    }
}
