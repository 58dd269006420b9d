//! Sentences for building the tree of boxes, and for going down it.

use super::{Narrator, named};
use crate::collision::{Axis, Subtree};
use crate::lab::{Narration, narration, say};
use crate::language::t;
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
        let detail = match axis {
            Axis::X => t!("sweep-halved-on-x", one, other),
            Axis::Y => t!("sweep-halved-on-y", one, other),
        };
        say(t!("sweep-boxed", sprites = self.contents(part)), detail)
    }

    pub(super) fn visited(
        &self,
        a: usize,
        node: usize,
        b: Option<usize>,
        apart: bool,
    ) -> Narration {
        let (a, part) = (letters(a), self.subtree(node));
        let sprites = self.contents(part);
        let is_inside = part.is_some_and(|part| part.places().contains(&self.place_of_a()));
        match (b.map(letters), apart) {
            (None, true) if is_inside => narration!("sweep-has-no-area", a),
            (Some(b), true) => narration!("sweep-misses-leaf", a, b),
            (Some(b), false) => narration!("sweep-overlaps-leaf", a, b, test = self.test()),
            (None, true) => narration!("sweep-misses-branch", a, sprites),
            (None, false) if is_inside => narration!("sweep-inside-branch", a, sprites),
            (None, false) => narration!("sweep-overlaps-branch", a, sprites),
        }
    }

    fn place_of_a(&self) -> usize {
        let (a, _) = self.moment.step.subjects();
        a.map_or(0, |a| self.rank(a).0 - 1)
    }

    pub(super) fn skipped_subtree(&self, a: usize, node: usize) -> Narration {
        let part = self.subtree(node);
        let (sprites, count) = (self.contents(part), part.map_or(0, |part| part.count));
        narration!("sweep-skips-branch", a = letters(a), sprites, count)
    }
}
