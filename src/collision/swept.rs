//! The swept test: do two sprites touch at any time during their moves, and when first?
//!
//! Time runs from 0, where they were, to 1, where they are. Only their move relative to each other
//! matters, so `a` is held still, and `b` makes all of it.

use std::sync::Arc;

use super::narrow::share_a_pixel;
use super::{Contact, Hit, MOST_HITS, NarrowPhase, Sprite};
use crate::geometry::{Rect, Vec2};

/// A sprite where its move ended, and that move.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    pub sprite: Sprite,
    pub moved: Vec2,
}

impl Mover {
    pub fn bounds_at(&self, time: f64) -> Rect {
        self.sprite.bounds().shifted(self.moved * (time - 1.0))
    }

    /// What the broad phase is given: the box stretched over the whole move.
    pub fn stretched(&self) -> Sprite {
        Sprite::filling(self.bounds_at(0.0).union(self.sprite.bounds()))
    }
}

/// A frame's moves, and the contacts that have been found in them.
#[derive(Clone, Debug)]
pub(crate) struct Swept {
    pub movers: Arc<[Mover]>,
    /// Those whose stretched boxes overlap, as far as the limit on hits.
    pub close_pairs: Vec<Hit>,
    /// Each with its time. A finished search has them in order of time.
    pub contacts: Vec<(f64, Hit)>,
}

impl Swept {
    pub(super) fn test(&mut self, narrow: NarrowPhase, (a, b): Hit) -> Contact {
        let time = narrow.first_contact(&self.movers[a], &self.movers[b]);
        self.close_pairs
            .extend((self.close_pairs.len() < MOST_HITS).then_some((a, b)));
        self.contacts.extend(time.map(|time| (time, (a, b))));
        time.map_or(Contact::NeverMeet, |_| Contact::Hit)
    }

    pub(super) fn sort_by_time(&mut self) {
        self.contacts
            .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        // Every ordered pair finds each twice.
        self.contacts.dedup();
    }
}

impl NarrowPhase {
    pub(crate) fn first_contact(self, a: &Mover, b: &Mover) -> Option<f64> {
        let (moved, a, b) = (b.moved - a.moved, &a.sprite, &b.sprite);
        let (ours, theirs) = (a.bounds(), b.bounds());
        let on_x = times_of_overlap(
            [ours.left, ours.right],
            [theirs.left, theirs.right],
            moved.x,
        )?;
        let on_y = times_of_overlap(
            [ours.top, ours.bottom],
            [theirs.top, theirs.bottom],
            moved.y,
        )?;
        // The boxes overlap while they do on both axes.
        let from = on_x[0].max(on_y[0]).max(0.0);
        let until = on_x[1].min(on_y[1]).min(1.0);

        let first = match self {
            _ if from >= until => None,
            Self::Mask if a.has_mask() || b.has_mask() => {
                first_shared_pixel(a, b, moved, [from, until])
            }
            Self::Mask | Self::Box => Some(from),
        };
        // Rounding must never lose what the plain test finds.
        first.or_else(|| (self.test(a, b) == Contact::Hit).then_some(1.0))
    }
}

/// On one axis, when the span `theirs` enters the span `ours`, and when it leaves.
fn times_of_overlap(ours: [f64; 2], theirs: [f64; 2], moved: f64) -> Option<[f64; 2]> {
    if ours[0] >= ours[1] || theirs[0] >= theirs[1] {
        return None;
    }
    if moved == 0.0 {
        return (theirs[0] < ours[1] && ours[0] < theirs[1]).then_some([0.0, 1.0]);
    }
    let [one, other] = [ours[0] - theirs[1], ours[1] - theirs[0]].map(|gap| 1.0 + gap / moved);
    Some([one.min(other), one.max(other)])
}

/// Which pixels lie over which changes only when an edge crosses into another pixel. So one mask
/// test between each crossing and the next misses nothing.
fn first_shared_pixel(
    a: &Sprite,
    b: &Sprite,
    moved: Vec2,
    [mut time, until]: [f64; 2],
) -> Option<f64> {
    if !a.has_mask() {
        return first_shared_pixel(b, a, moved * -1.0, [time, until]);
    }
    let size = a.bounds().size();
    let cover = b.bounds().shifted(a.bounds().top_left() * -1.0);
    let mut edges = match b.has_mask() {
        // Two masks are laid over each other at the nearest whole pixel.
        true => [
            Crossings::of(cover.left + 0.5, moved.x, [-cover.size().x, size.x], time),
            Crossings::of(cover.top + 0.5, moved.y, [-cover.size().y, size.y], time),
            Crossings::NONE,
            Crossings::NONE,
        ],
        false => [
            Crossings::of(cover.left, moved.x, [0.0, size.x], time),
            Crossings::of(cover.top, moved.y, [0.0, size.y], time),
            Crossings::of(cover.right, moved.x, [0.0, size.x], time),
            Crossings::of(cover.bottom, moved.y, [0.0, size.y], time),
        ],
    };
    while time < until {
        let soonest = edges.iter_mut().min_by(|a, b| a.next.total_cmp(&b.next))?;
        let next = soonest.pass().min(until);
        if next > time && share_a_pixel(a, b, moved * ((time + next) / 2.0 - 1.0), &mut 0) {
            return Some(time);
        }
        time = time.max(next);
    }
    None
}

/// The times at which a moving edge crosses from one pixel into the next.
#[derive(Clone, Copy)]
struct Crossings {
    next: f64,
    every: f64,
    left: u32,
}

impl Crossings {
    const NONE: Self = Self {
        next: f64::INFINITY,
        every: 0.0,
        left: 0,
    };

    /// Those `after` a time, and among `pixels`, of an edge whose move ends at `end`.
    fn of(end: f64, moved: f64, pixels: [f64; 2], after: f64) -> Self {
        let [low, high] = pixels.map(f64::round);
        let first = 1.0 + (if moved > 0.0 { low } else { high } - end) / moved;
        let every = 1.0 / moved.abs();
        let passed = ((after - first) / every).ceil().max(0.0);
        match first.is_finite() && passed <= high - low {
            true => Self {
                next: first + passed * every,
                every,
                left: (high - low - passed) as u32,
            },
            false => Self::NONE,
        }
    }

    fn pass(&mut self) -> f64 {
        let passed = self.next;
        *self = self.left.checked_sub(1).map_or(Self::NONE, |left| Self {
            next: passed + self.every,
            left,
            ..*self
        });
        passed
    }
}
