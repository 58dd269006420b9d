//! A tree of boxes. Each box holds its two halves, so a sprite that misses a box misses everything
//! inside it.

use crate::collision::frame_context::{
    FINISHED, FrameContext, SpriteBox, Turn, paused_or_finished,
};
use crate::collision::subtree::Subtree;
use crate::collision::workings::{Held, Workings};
use crate::collision::{Axis, Detection, Step};
use crate::geometry::Rect;
use crate::trace::Tracer;

/// About what one sprite's way down the tree takes.
const CHECKS_PER_SPRITE: usize = 32;

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct Tree {
    /// The parts of the list that have no box yet, the next one last.
    unboxed: Vec<Subtree>,
    next: usize,
}

/// The boxes so far, by their numbers.
#[derive(Clone, Debug, Default)]
pub(crate) struct TreeBoxes(Vec<Rect>);

impl Tree {
    pub fn take_turn(&mut self, frame: &mut FrameContext<impl Tracer<Step, Detection>>) -> Turn {
        let count = frame.sprites.len();
        let Some(root) = Subtree::root(count) else {
            return FINISHED;
        };
        if frame.own::<TreeBoxes>().0.is_empty() {
            self.unboxed.push(root);
        }
        while let Some(part) = self.unboxed.pop_if(|part| frame.take_time_for(part.count)) {
            box_and_halve(part, frame);
            self.unboxed
                .extend(part.halves().into_iter().flatten().rev());
        }
        while self.next < count && frame.take_time_for(CHECKS_PER_SPRITE) {
            let first = frame.box_of(frame.shown.list.sprite_at(self.next));
            frame.record(Step::Take { a: first.sprite });
            look_in(root, &first, self.next, frame);
            self.next += 1;
        }
        paused_or_finished(self.next, count)
    }
}

/// Finds what `first`, which is at `place` in the list, touches among the later sprites of `part`.
fn look_in(
    part: Subtree,
    first: &SpriteBox,
    place: usize,
    frame: &mut FrameContext<impl Tracer<Step, Detection>>,
) {
    if !part.reaches_past(place) {
        return;
    }
    let (a, node) = (first.sprite, part.node);
    let b = (part.count == 1).then(|| frame.shown.list.sprite_at(part.first));
    let apart = !frame.own::<TreeBoxes>().0[node].overlaps(first.bounds);
    frame.record(Step::Visit { a, node, b, apart });
    match part.halves() {
        Some(_) if apart => frame.record(Step::SkipSubtree { a, node }),
        Some([one, other]) => {
            look_in(one, first, place, frame);
            look_in(other, first, place, frame);
        }
        None if apart => {}
        None => frame.test(a, frame.shown.list.sprite_at(part.first)),
    }
}

/// Puts a box round `part`, and parts its sprites at the middle one, on the axis where their
/// centres spread the most.
fn box_and_halve(part: Subtree, frame: &mut FrameContext<impl Tracer<Step, Detection>>) {
    let bounds = |sprite: usize| frame.sprites[sprite].bounds();
    let entries = &mut frame.shown.list.entries[part.places()];
    let (mut whole, mut centres) = (Rect::NOTHING, Rect::NOTHING);
    for own in entries.iter().map(|entry| bounds(entry.sprite)) {
        whole = whole.union(own);
        centres = centres.including(own.centre());
    }
    TreeBoxes::within_mut(&mut frame.shown.workings)
        .0
        .push(whole);
    let Some([earlier, _]) = part.halves() else {
        return;
    };

    let spread = centres.size();
    let axis = if spread.x >= spread.y {
        Axis::X
    } else {
        Axis::Y
    };
    for entry in entries.iter_mut() {
        let centre = bounds(entry.sprite).centre();
        entry.key = if axis == Axis::X { centre.x } else { centre.y };
    }
    entries.select_nth_unstable_by(earlier.count, |a, b| {
        a.key.total_cmp(&b.key).then(a.sprite.cmp(&b.sprite))
    });
    frame.record(Step::Split {
        node: part.node,
        axis,
    });
}

impl Workings for TreeBoxes {
    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    fn restart(&mut self) {
        self.0.clear();
    }
}

/// The tree as a viewer sees it.
impl Detection {
    /// Its root, once it has a box.
    pub(crate) fn tree(&self) -> Option<Subtree> {
        Subtree::root(self.list.entries.len()).filter(|_| self.box_of_node(0).is_some())
    }

    pub(crate) fn subtree(&self, node: usize) -> Option<Subtree> {
        self.tree()?.way_to(node).last()
    }

    /// `None` until the tree has put that box round its sprites.
    pub(crate) fn box_of(&self, part: Subtree) -> Option<Rect> {
        self.box_of_node(part.node)
    }

    pub(crate) fn sprites_of(&self, part: Subtree) -> impl Iterator<Item = usize> {
        part.places().map(|place| self.list.sprite_at(place))
    }

    fn box_of_node(&self, node: usize) -> Option<Rect> {
        self.workings::<TreeBoxes>()?.0.get(node).copied()
    }
}
