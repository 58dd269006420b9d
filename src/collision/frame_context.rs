//! All that a broad phase is given: the sprites, somewhere to tell its steps, and the narrow phase.

use std::ops::ControlFlow;

use super::tiling::StartsHere;
use super::workings::Held;
use super::{Contact, Detection, Hit, Method, NarrowPhase, Sprite, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// A turn goes on to the next sprite until it may have looked at this many pairs.
const PAIRS_PER_TURN: usize = 1024;

pub(super) struct FrameContext<'a, T> {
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

/// How a broad phase's turn ended: with a pause, and a rough share of its work done, or finished.
/// So `?` after one stage of the work ends the turn unless that stage is finished.
pub(super) type Turn = ControlFlow<f32>;

pub(super) const FINISHED: Turn = Turn::Continue(());

pub(super) fn paused(share: f32) -> Turn {
    Turn::Break(share)
}

pub(super) fn paused_or_finished(done: usize, all: usize) -> Turn {
    if done < all {
        paused(done as f32 / all as f32)
    } else {
        FINISHED
    }
}

/// A loop over `0..all` that can pause, and go on in the next turn.
#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    next: usize,
    has_ended: bool,
}

impl Cursor {
    #[inline(always)]
    pub fn next(
        &mut self,
        all: usize,
        frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    ) -> ControlFlow<f32, Option<usize>> {
        if self.next == all {
            return ControlFlow::Continue(None);
        }
        if !frame.take_time_for(1) {
            return ControlFlow::Break(self.next as f32 / all as f32);
        }
        self.next += 1;
        ControlFlow::Continue(Some(self.next - 1))
    }

    /// True only once, for what comes after the loop.
    pub fn has_just_ended(&mut self) -> bool {
        !std::mem::replace(&mut self.has_ended, true)
    }
}

impl<T: Tracer<Step, Detection>> FrameContext<'_, T> {
    #[inline(always)]
    pub fn method(&self) -> &Method {
        &self.shown.method
    }

    /// The broad phase's own [`Workings`](super::workings::Workings).
    #[inline(always)]
    pub fn own<W: Held>(&mut self) -> &mut W {
        W::within_mut(&mut self.shown.workings)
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

    /// What the narrow phase says of a pair. A swept test also notes when they first touch.
    #[inline(always)]
    pub fn contact(&mut self, a: usize, b: usize) -> Contact {
        match self.sprites[a].bounds().overlaps(self.sprites[b].bounds()) {
            true => self.contact_of_overlapping(a, b),
            false => Contact::BoxesApart,
        }
    }

    #[inline(always)]
    fn contact_of_overlapping(&mut self, a: usize, b: usize) -> Contact {
        let narrow = self.method().narrow;
        match &mut self.shown.swept {
            Some(swept) => swept.test(narrow, (a.min(b), a.max(b))),
            None => narrow.test_overlapping(&self.sprites[a], &self.sprites[b], &mut 0),
        }
    }

    /// Hands a pair to the narrow phase, and notes a hit.
    #[inline(always)]
    pub fn test(&mut self, a: usize, b: usize) {
        let contact = self.contact(a, b);
        self.note(a, b, contact);
    }

    #[inline(always)]
    fn test_overlapping(&mut self, a: usize, b: usize) {
        let contact = self.contact_of_overlapping(a, b);
        self.note(a, b, contact);
    }

    #[inline(always)]
    fn note(&mut self, a: usize, b: usize, contact: Contact) {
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
            self.test_overlapping(a, b);
        } else if is_wanted {
            self.record(Step::NarrowTest {
                a,
                b,
                contact: Contact::BoxesApart,
            });
        }
    }

    /// All of `later`. If nobody listens, it leaves out those that can have no hit with `first` in
    /// this cell, and has no branch on each of them.
    #[inline(always)]
    pub fn worth_meeting<'a>(
        &self,
        first: &'a SpriteBox,
        later: &'a [SpriteBox],
    ) -> impl Iterator<Item = &'a SpriteBox> + use<'a, T> {
        let (mut unread, mut read, mut chosen) = (later, later, 0_u64);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if T::LISTENS {
                    return unread.split_off_first();
                }
                while chosen == 0 && !unread.is_empty() {
                    (read, unread) = unread.split_at(unread.len().min(64));
                    for second in read.iter().rev() {
                        let starts = (first.starts.in_column | second.starts.in_column)
                            & (first.starts.in_row | second.starts.in_row);
                        chosen =
                            chosen << 1 | u64::from(starts & first.bounds.overlaps(second.bounds));
                    }
                }
                let place = chosen.trailing_zeros() as usize;
                chosen &= chosen.wrapping_sub(1);
                read.get(place)
            },
        )
    }

    /// Tests a turn's worth of a list of `all` pairs, from `done` on. It compares many pairs' boxes
    /// first, with no branch, so that the waits for memory overlap.
    #[inline(always)]
    pub fn test_each<W: Held>(
        &mut self,
        done: &mut usize,
        all: usize,
        pair_at: impl Fn(&W, usize) -> [usize; 2],
    ) -> Turn {
        let end = all.min(*done + PAIRS_PER_TURN);
        let places = std::mem::replace(done, end)..end;
        let (mut close, mut count) = ([0; PAIRS_PER_TURN + 1], 0);
        let (sprites, list) = (self.sprites, &*self.own());
        for place in places.clone() {
            let [a, b] = pair_at(list, place);
            close[count] = place;
            count += usize::from(sprites[a].bounds().overlaps(sprites[b].bounds()));
        }
        if !T::LISTENS && self.method().narrow == NarrowPhase::Box && self.shown.swept.is_none() {
            // The boxes have settled it.
            let Detection { workings, hits, .. } = self.shown;
            let list = &*W::within_mut(workings);
            hits.extend(
                close[..count]
                    .iter()
                    .map(|&place| Hit::from(pair_at(list, place))),
            );
            return paused_or_finished(end, all);
        }
        close[count] = places.end;
        let mut next = places.start;
        for &place in &close[..=count] {
            for apart in (next..place).take_while(|_| T::LISTENS) {
                let ([a, b], contact) = (pair_at(self.own(), apart), Contact::BoxesApart);
                self.record(Step::NarrowTest { a, b, contact });
            }
            if place < places.end {
                let [a, b] = pair_at(self.own(), place);
                self.test_overlapping(a, b);
            }
            next = place + 1;
        }
        paused_or_finished(end, all)
    }

    #[inline]
    pub fn note_hit(&mut self, a: usize, b: usize) {
        self.shown.hits.push((a.min(b), a.max(b)));
        self.record(Step::Hit { a, b });
    }
}
