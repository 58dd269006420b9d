//! Kept pairs.
//!
//! Each sprite has a fat box, a margin larger than its own. Two sprites that are inside their fat
//! boxes can touch only if those overlap. So the list of such pairs is kept from frame to frame,
//! and only a *stray*, which has left its fat box, is looked up again.

use super::fat_boxes::FatBoxes;
use super::frame::{Frame, Turn};
use super::pair_list::PairList;
use super::{Detection, MOST_HITS, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// What one frame leaves to the next. All of it follows from the fat boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Kept {
    pub margin: f64,
    pub fat: FatBoxes,
    /// Those whose fat boxes overlap.
    pub pairs: PairList,
}

#[derive(Clone, Debug, Default)]
pub(super) struct KeptPairs {
    /// How many sprites have been fitted, strays looked up, and pairs tested.
    fitted: usize,
    looked_up: usize,
    tested: usize,
    strays: Vec<usize>,
    is_stray: Vec<bool>,
    near: Vec<u32>,
    has_overflowed: bool,
}

impl KeptPairs {
    pub fn take_turn(&mut self, frame: &mut Frame<impl Tracer<Step, Detection>>) -> Turn {
        if self.fitted < frame.sprites.len() {
            self.find_strays(frame);
            return Turn::Paused(0.0);
        }
        if self.looked_up < self.strays.len() {
            while self.looked_up < self.strays.len() && frame.take_time_for(1) {
                self.look_up(self.strays[self.looked_up], frame);
                self.looked_up += 1;
            }
            if self.looked_up == self.strays.len() {
                frame.shown.kept.pairs.sort();
            }
            return Turn::Paused(self.looked_up as f32 / self.strays.len() as f32);
        }

        let all = frame.shown.kept.pairs.len();
        let places = frame.turn_of(&mut self.tested, all);
        frame.test_each(places, |shown, place| shown.kept.pairs.at(place));
        if self.tested == all && self.has_overflowed {
            frame.shown.kept = Kept::default();
        }
        Turn::after(self.tested, all)
    }

    /// Gives each stray a new fat box. After the last sprite, it drops the strays' pairs.
    fn find_strays(&mut self, frame: &mut Frame<impl Tracer<Step, Detection>>) {
        let (count, margin) = (frame.sprites.len(), frame.method().margin());
        for a in frame.turn_of(&mut self.fitted, count) {
            let bounds = frame.sprites[a].bounds();
            let has_left = !frame.shown.kept.fat.holds(a, bounds);
            frame.record(Step::Fit { a, has_left });
            if has_left {
                frame.shown.kept.fat.replace(a, bounds.grown(margin));
                self.strays.push(a);
                frame.record(Step::Refit { a });
            }
        }
        if self.fitted < count {
            return;
        }

        // A sprite that is gone loses its pairs too.
        let Kept { fat, pairs, .. } = &mut frame.shown.kept;
        self.is_stray = vec![false; count];
        self.is_stray.resize(fat.boxes().len(), true);
        self.strays.iter().for_each(|&a| self.is_stray[a] = true);
        fat.settle(count);
        let dropped = pairs.drop_those_of(&self.is_stray);
        frame.record(Step::DropPairs { dropped });
    }

    fn look_up(&mut self, a: usize, frame: &mut Frame<impl Tracer<Step, Detection>>) {
        frame.record(Step::LookUp { a });
        frame.shown.kept.fat.list_near(a, &mut self.near);
        frame.take_time_for(self.near.len());
        self.has_overflowed |= frame.shown.kept.pairs.len() > MOST_HITS;
        for b in self.near.iter().map(|&b| b as usize) {
            let Kept { fat, pairs, .. } = &mut frame.shown.kept;
            // An earlier stray has met this one already.
            let is_new = (b > a) | !self.is_stray[b];
            let is_kept = is_new & fat.boxes()[a].overlaps(fat.boxes()[b]);
            pairs.add_if(is_kept & !self.has_overflowed, a, b);
            if is_new {
                frame.record(Step::Near { a, b, is_kept });
            }
            // The list would fill the memory, so test the pair now, and keep nothing.
            if self.has_overflowed && is_kept {
                frame.test(a, b);
            }
        }
    }
}

impl Kept {
    /// As a frame that ended with these fat boxes left it.
    pub fn around(boxes: &[Rect], margin: f64) -> Self {
        let mut kept = Self {
            margin,
            ..Self::default()
        };
        (0..boxes.len()).for_each(|a| kept.fat.replace(a, boxes[a]));
        kept.fat.settle(boxes.len());
        let mut near = Vec::new();
        for a in 0..boxes.len() {
            kept.fat.list_near(a, &mut near);
            for b in near.iter().map(|&b| b as usize) {
                kept.pairs
                    .add_if(a < b && boxes[a].overlaps(boxes[b]), a, b);
            }
            if kept.pairs.len() > MOST_HITS {
                return Self::default();
            }
        }
        kept.pairs.sort();
        kept
    }

    pub fn bytes(&self) -> usize {
        self.fat.bytes() + self.pairs.bytes()
    }
}
