//! All that a broad phase is given: the sprites, somewhere to tell its steps, and the narrow phase.

use std::ops::Range;

use super::tiling::StartsHere;
use super::{Contact, Detection, Method, Sprite, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// A turn goes on to the next sprite until it may have looked at this many pairs.
const PAIRS_PER_TURN: usize = 1024;

pub(super) struct Frame<'a, T> {
    pub sprites: &'a [Sprite],
    /// What a viewer sees at each step.
    pub shown: &'a mut Detection,
    pub tracer: &'a mut T,
    /// In this turn.
    pub pairs_seen: usize,
}

/// A sprite with a copy of its box, so that a scan reads memory in order.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpriteBox {
    pub sprite: usize,
    /// Turned so that a sweep's axis is x.
    pub bounds: Rect,
    /// In a cell or a band, whether the box starts there.
    pub starts: StartsHere,
}

/// How a broad phase's turn ended.
pub(super) enum Turn {
    /// With a rough share of its work done, from 0 to 1.
    Paused(f32),
    Finished,
}

impl Turn {
    pub fn after(done: usize, all: usize) -> Self {
        if done < all {
            Self::Paused(done as f32 / all as f32)
        } else {
            Self::Finished
        }
    }
}

impl<T: Tracer<Step, Detection>> Frame<'_, T> {
    #[inline(always)]
    pub fn method(&self) -> &Method {
        &self.shown.method
    }

    #[inline(always)]
    pub fn record(&mut self, step: Step) {
        self.tracer.record(step, self.shown);
    }

    #[inline(always)]
    pub fn box_of(&self, sprite: usize) -> SpriteBox {
        SpriteBox {
            sprite,
            bounds: self.method().oriented(self.sprites[sprite].bounds()),
            starts: StartsHere::default(),
        }
    }

    /// Counts so many more pairs against this turn. Returns false if it was already used up.
    /// Short turns make stepping quick.
    #[inline(always)]
    pub fn take_time_for(&mut self, pairs: usize) -> bool {
        self.pairs_seen += pairs;
        self.pairs_seen - pairs < PAIRS_PER_TURN
    }

    /// For work of one check an item: the items of this turn, which `done` then counts in.
    #[inline(always)]
    pub fn turn_of(&self, done: &mut usize, all: usize) -> Range<usize> {
        let end = all.min(*done + PAIRS_PER_TURN);
        std::mem::replace(done, end)..end
    }

    /// What the narrow phase says of a pair. A swept test also notes when they first touch.
    #[inline(always)]
    pub fn contact(&mut self, a: usize, b: usize) -> Contact {
        let (narrow, [first, second]) = (self.method().narrow, [a, b].map(|n| &self.sprites[n]));
        match &mut self.shown.swept {
            _ if !first.bounds().overlaps(second.bounds()) => Contact::BoxesApart,
            Some(swept) => swept.test(narrow, (a.min(b), a.max(b))),
            None => narrow.test_overlapping(first, second, &mut 0),
        }
    }

    /// Hands a pair to the narrow phase, and notes a hit.
    #[inline(always)]
    pub fn test(&mut self, a: usize, b: usize) {
        let contact = self.contact(a, b);
        self.record(Step::NarrowTest { a, b, contact });
        if contact == Contact::Hit {
            self.note_hit(a, b);
        }
    }

    /// Tests a pair if `is_wanted`. An `if` in the caller would do the same, but with no tracer, this
    /// is the only branch that most pairs meet.
    #[inline(always)]
    pub fn test_if(&mut self, is_wanted: bool, first: &SpriteBox, second: &SpriteBox) {
        let (a, b) = (first.sprite, second.sprite);
        if is_wanted & first.bounds.overlaps(second.bounds) {
            self.test(a, b);
        } else if is_wanted {
            self.record(Step::NarrowTest {
                a,
                b,
                contact: Contact::BoxesApart,
            });
        }
    }

    /// Tests the pairs at `places` of a list. It compares many pairs' boxes first, with no branch, so
    /// that the waits for memory overlap.
    #[inline(always)]
    pub fn test_each(
        &mut self,
        places: Range<usize>,
        pair_at: impl Fn(&Detection, usize) -> [usize; 2],
    ) {
        let (mut close, mut count) = ([0; PAIRS_PER_TURN + 1], 0);
        for place in places.clone() {
            let [a, b] = pair_at(self.shown, place);
            close[count] = place;
            count += usize::from(self.sprites[a].bounds().overlaps(self.sprites[b].bounds()));
        }
        close[count] = places.end;
        let mut next = places.start;
        for &place in &close[..=count] {
            for apart in (next..place).take_while(|_| T::LISTENS) {
                let ([a, b], contact) = (pair_at(self.shown, apart), Contact::BoxesApart);
                self.record(Step::NarrowTest { a, b, contact });
            }
            if place < places.end {
                let [a, b] = pair_at(self.shown, place);
                self.test(a, b);
            }
            next = place + 1;
        }
    }

    #[inline]
    pub fn note_hit(&mut self, a: usize, b: usize) {
        self.shown.hits.push((a.min(b), a.max(b)));
        self.record(Step::Hit { a, b });
    }
}
