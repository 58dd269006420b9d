//! Sentences for building the tree of boxes, and for going down it.

use super::{Narrator, named};
use crate::collision::{Axis, Subtree};
use crate::kit::words::counted;
use crate::labs::{Narration, say};
use crate::letters::letters;

impl Narrator<'_> {
    fn subtree(&self, node: usize) -> Option<Subtree> {
        self.moment.detection.subtree(node)
    }

    fn contents(&self, part: Option<Subtree>) -> String {
        let mut sprites: Vec<usize> = part
            .into_iter()
            .flat_map(|part| self.moment.detection.sprites_of(part))
            .collect();
        sprites.sort_unstable();
        named(&sprites)
    }

    pub(super) fn split(&self, node: usize, axis: Axis) -> Narration {
        let part = self.subtree(node);
        let halves = part.and_then(Subtree::halves);
        let [one, other] = [0, 1].map(|half| self.contents(halves.map(|halves| halves[half])));
        let (name, sides) = match axis {
            Axis::X => ("x", ["on the left", "on the right"]),
            Axis::Y => ("y", ["above", "below"]),
        };
        say(
            format!("One box goes round {}.", self.contents(part)),
            format!(
                "Their centres spread most on {name}, so they are halved that way: {one} {}, and {other} {}.",
                sides[0], sides[1]
            ),
        )
    }

    pub(super) fn visited(
        &self,
        a: usize,
        node: usize,
        b: Option<usize>,
        apart: bool,
    ) -> Narration {
        let (a, part) = (letters(a), self.subtree(node));
        let inside = self.contents(part);
        let is_inside = part.is_some_and(|part| part.places().contains(&self.place_of_a()));
        match (b.map(letters), apart) {
            (None, true) if is_inside => say(
                format!("{a} has no area, so it overlaps no box."),
                "That holds even for a box that it is in.",
            ),
            (Some(b), true) => say(
                format!("{a} misses the box of {b}."),
                format!("That box holds only {b}, so this branch ends here."),
            ),
            (Some(b), false) => say(
                format!(
                    "{a} overlaps the box of {b}, so they need a {}.",
                    self.test()
                ),
                format!("That box holds only {b}, at the bottom of the tree."),
            ),
            (None, true) => say(
                format!("{a} misses the box round {inside}."),
                "That took one check, however many sprites the box holds.",
            ),
            (None, false) if is_inside => say(
                format!("{a} is itself in the box round {inside}."),
                "So it overlaps that box, and goes on to the halves that hold a later sprite.",
            ),
            (None, false) => say(
                format!("{a} overlaps the box round {inside}."),
                "It may touch something inside, so it goes on to that box's two halves.",
            ),
        }
    }

    fn place_of_a(&self) -> usize {
        let (a, _) = self.moment.step.subjects();
        a.map_or(0, |a| self.rank(a).0 - 1)
    }

    pub(super) fn skipped_subtree(&self, a: usize, node: usize) -> Narration {
        let part = self.subtree(node);
        let count = part.map_or(0, |part| part.count as u64);
        say(
            format!(
                "Skip: {} needs no look at {}.",
                letters(a),
                self.contents(part)
            ),
            format!(
                "Whatever misses a box misses all that is inside it. One check has ruled out {}.",
                counted(count, "sprite")
            ),
        )
    }
}
