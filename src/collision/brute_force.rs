//! The two brute-force broad phases, which hand every pair to the narrow phase.

use super::{Contact, Detection, Sprite, Step};
use crate::trace::Tracer;

impl Detection {
    /// One turn of "every ordered pair", which takes n(n−1) tests in all.
    pub(super) fn test_all_others(
        &mut self,
        a: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        tracer.record(Step::Take { a }, self);
        for b in (0..sprites.len()).filter(|&b| b != a) {
            self.test_pair(a, b, sprites, tracer);
        }
    }

    /// One turn of "every pair once", which takes n(n−1)/2 tests in all.
    pub(super) fn test_all_later(
        &mut self,
        a: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        tracer.record(Step::Take { a }, self);
        for b in a + 1..sprites.len() {
            self.test_pair(a, b, sprites, tracer);
        }
    }

    fn test_pair(
        &mut self,
        a: usize,
        b: usize,
        sprites: &[Sprite],
        tracer: &mut impl Tracer<Step, Self>,
    ) {
        let contact = self.method.narrow.test(&sprites[a], &sprites[b]);
        tracer.record(Step::TestPair { a, b, contact }, self);

        // A pair met twice must bounce only once.
        if contact == Contact::Hit && a < b {
            self.note_hit(a, b, tracer);
        }
    }
}
