//! The pair cache, which files and flags call `kept-pairs`.
//!
//! Each sprite has a *fat box*: its own, enlarged by a margin. Two sprites that are inside their fat
//! boxes can touch only if those overlap. So the list of such pairs is kept from frame to frame,
//! and only a *stray*, which has left its fat box, is looked up again.

use crate::collision::fat_boxes::FatBoxes;
use crate::collision::frame_context::{Cursor, FINISHED, FrameContext, Turn};
use crate::collision::pair_list::PairList;
use crate::collision::workings::Workings;
use crate::collision::{Detection, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

impl KeptPairs {
    /// `?` pauses a stage that has more to do, and the next turn goes on with it.
    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        self.find_strays(frame)?;
        self.look_up_strays(frame)?;
        self.test_the_pairs(frame)
    }

    /// Gives each stray a new fat box, and drops its pairs.
    fn find_strays(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        let (sprites, margin) = (frame.sprites, frame.method().margin());
        while let Some(a) = self.each_sprite.next(sprites.len(), frame)? {
            let has_left = !frame.own::<Kept>().fat.holds(a, sprites[a].bounds());
            frame.record(Step::Fit { a, has_left });
            if has_left {
                frame
                    .own::<Kept>()
                    .fat
                    .replace(a, sprites[a].bounds().grown(margin));
                self.strays.push(a);
                frame.record(Step::Refit { a });
            }
        }
        if self.each_sprite.has_just_ended() {
            let dropped;
            (self.is_stray, dropped) = frame
                .own::<Kept>()
                .drop_pairs_of(&self.strays, sprites.len());
            if !sprites.is_empty() {
                frame.record(Step::DropPairs { dropped });
            }
        }
        FINISHED
    }

    /// Pairs each stray with the sprites whose fat boxes overlap its own.
    fn look_up_strays(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        while let Some(stray) = self.each_stray.next(self.strays.len(), frame)? {
            let a = self.strays[stray];
            frame.record(Step::LookUp { a });
            frame.own::<Kept>().fat.list_near(a, &mut self.near);
            frame.take_time_for(self.near.len());
            for b in self.near.iter().map(|&b| b as usize) {
                // An earlier stray has met this one already.
                let is_new = (b > a) | !self.is_stray[b];
                keep_if_close(a, b, is_new, frame);
            }
        }
        if self.each_stray.has_just_ended() {
            frame.own::<Kept>().pairs.sort();
        }
        FINISHED
    }

    fn test_the_pairs(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        let all = frame.own::<Kept>().pairs.len();
        frame.test_each(&mut self.tested, all, |kept: &Kept, place| {
            kept.pairs.at(place)
        })
    }
}

/// How far each stage has got.
#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct KeptPairs {
    each_sprite: Cursor,
    each_stray: Cursor,
    tested: usize,
    strays: Vec<usize>,
    is_stray: Vec<bool>,
    near: Vec<u32>,
}

/// Whether boxes overlap cannot be predicted, so with no tracer this has no branch on that.
#[inline(always)]
fn keep_if_close(
    a: usize,
    b: usize,
    is_new: bool,
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
) {
    let Kept { fat, pairs } = frame.own();
    let is_kept = is_new & fat.boxes()[a].overlaps(fat.boxes()[b]);
    let has_room = pairs.add_if(is_kept, a, b);
    if is_new {
        frame.record(Step::Near { a, b, is_kept });
    }
    // A pair that cannot be kept for the last stage is tested now.
    if !has_room && is_kept {
        frame.test(a, b);
    }
}

/// What one frame leaves to the next. All of it follows from the fat boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Kept {
    pub fat: FatBoxes,
    /// Those whose fat boxes overlap.
    pub pairs: PairList,
}

impl Kept {
    /// Returns which sprites those were, and how many pairs. One that is gone loses its pairs too.
    fn drop_pairs_of(&mut self, strays: &[usize], sprites: usize) -> (Vec<bool>, usize) {
        let mut is_stray = vec![false; sprites];
        is_stray.resize(self.fat.boxes().len(), true);
        strays.iter().for_each(|&a| is_stray[a] = true);
        self.fat.settle(sprites);
        let dropped = self.pairs.drop_those_of(&is_stray);
        (is_stray, dropped)
    }

    /// As a frame that ended with these fat boxes left it.
    pub fn around(boxes: &[Rect]) -> Self {
        let mut kept = Self::default();
        (0..boxes.len()).for_each(|a| kept.fat.replace(a, boxes[a]));
        kept.fat.settle(boxes.len());
        let mut near = Vec::new();
        for a in 0..boxes.len() {
            kept.fat.list_near(a, &mut near);
            for b in near.iter().map(|&b| b as usize) {
                kept.pairs
                    .add_if(a < b && boxes[a].overlaps(boxes[b]), a, b);
            }
            if kept.pairs.is_full() {
                return Self::default();
            }
        }
        kept.pairs.sort();
        kept
    }
}

impl Workings for Kept {
    fn bytes(&self) -> usize {
        self.fat.bytes() + self.pairs.bytes()
    }

    /// A list that lacks some pairs is of no use to the next frame.
    fn finish(&mut self, is_complete: bool) {
        if !is_complete || self.pairs.is_full() {
            *self = Self::default();
        }
    }

    fn restart(&mut self) {}

    fn is_carried_over(&self) -> bool {
        !self.fat.boxes().is_empty()
    }
}
