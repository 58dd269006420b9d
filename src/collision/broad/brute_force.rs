//! The two brute-force broad phases, which hand every pair to the narrow phase.

use crate::collision::frame_context::{FrameContext, Turn, paused_or_finished};
use crate::collision::{Contact, Detection, Step};
use crate::trace::Tracer;

#[derive(Clone, Debug, Default)]
pub(in crate::collision) struct BruteForce {
    next: usize,
}

impl BruteForce {
    /// Every ordered pair, which takes n(n−1) tests in all.
    pub fn test_all_others(
        &mut self,
        frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    ) -> Turn {
        let count = frame.sprites.len();
        self.take_turn(frame, |a| (0..count).filter(move |&b| b != a))
    }

    /// Every pair once, which takes n(n−1)/2 tests in all.
    pub fn test_all_later(
        &mut self,
        frame: &mut FrameContext<impl Tracer<Step, Detection>>,
    ) -> Turn {
        let count = frame.sprites.len();
        self.take_turn(frame, |a| a + 1..count)
    }

    fn take_turn<Partners: Iterator<Item = usize>>(
        &mut self,
        frame: &mut FrameContext<impl Tracer<Step, Detection>>,
        partners_of: impl Fn(usize) -> Partners,
    ) -> Turn {
        let sprites = frame.sprites;
        while self.next < sprites.len() && frame.take_time_for(sprites.len()) {
            let a = self.next;
            frame.record(Step::Take { a });
            for b in partners_of(a) {
                let contact = frame.contact(a, b);
                frame.record(Step::TestPair { a, b, contact });
                // A pair met twice must bounce only once.
                if contact == Contact::Hit && a < b {
                    frame.note_hit(a, b);
                }
            }
            self.next += 1;
        }
        paused_or_finished(self.next, sprites.len())
    }
}
