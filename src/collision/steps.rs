//! What collision detection tells its tracer.

use super::Contact;
use crate::trace::Tracer;

/// One small fact about the work. `a`, `b` and `sprite` are indices into the sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// All sprites were put in one list, in last frame's order if that was `reused`.
    Gather { reused: bool },
    /// The sort compared two left edges. `a` is the earlier in the list.
    Compare { a: usize, b: usize },
    /// The merge sort moved a sprite to a place in the list.
    Move { sprite: usize, place: usize },
    /// The insertion sort moved `b` in front of `a`.
    Swap { a: usize, b: usize },
    /// A sprite was dealt to each band or cell that its box reaches.
    Deal { sprite: usize },
    /// The scan went on to a band or a cell that holds at least two sprites.
    Enter { cell: usize },
    /// The outer loop went on to `a`.
    Take { a: usize },
    /// `a` is off screen, and was passed over.
    Skip { a: usize },
    /// The sweep asked whether `a` ends before `b` starts. This is one check.
    Check { a: usize, b: usize, apart: bool },
    /// `b` and all after it were ruled out for `a`.
    Prune { a: usize, b: usize },
    /// A pair that passed its check was compared on the other axis.
    CheckAcross { a: usize, b: usize, apart: bool },
    /// Two sprites share a cell. This is one check.
    Meet { a: usize, b: usize },
    /// The pair is left to another band or cell that it shares.
    Repeat { a: usize, b: usize },
    /// A pair went to the narrow phase.
    NarrowTest {
        a: usize,
        b: usize,
        contact: Contact,
    },
    /// Brute force tested a pair, which counts as one check and one narrow test.
    TestPair {
        a: usize,
        b: usize,
        contact: Contact,
    },
    /// A pair was noted as a hit.
    Hit { a: usize, b: usize },
}

impl Step {
    /// The sprite that the step is about, and the one that it looks at.
    pub(crate) fn subjects(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Gather { .. } | Self::Enter { .. } => (None, None),
            Self::Move { sprite: a, .. }
            | Self::Deal { sprite: a }
            | Self::Take { a }
            | Self::Skip { a } => (Some(a), None),
            Self::Compare { a, b }
            | Self::Swap { a, b }
            | Self::Check { a, b, .. }
            | Self::Prune { a, b }
            | Self::CheckAcross { a, b, .. }
            | Self::Meet { a, b }
            | Self::Repeat { a, b }
            | Self::NarrowTest { a, b, .. }
            | Self::TestPair { a, b, .. }
            | Self::Hit { a, b } => (Some(a), Some(b)),
        }
    }
}

/// A tracer that counts the work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    pub sort_comparisons: u64,
    pub checks: u64,
    pub narrow_tests: u64,
    pub hits: u64,
}

impl<State> Tracer<Step, State> for Counts {
    fn record(&mut self, step: Step, _state: &State) {
        match step {
            Step::Compare { .. } => self.sort_comparisons += 1,
            Step::Check { .. } | Step::Meet { .. } => self.checks += 1,
            Step::NarrowTest { .. } => self.narrow_tests += 1,
            Step::TestPair { .. } => {
                self.checks += 1;
                self.narrow_tests += 1;
            }
            Step::Hit { .. } => self.hits += 1,
            Step::Gather { .. }
            | Step::Move { .. }
            | Step::Swap { .. }
            | Step::Deal { .. }
            | Step::Enter { .. }
            | Step::Take { .. }
            | Step::Skip { .. }
            | Step::Prune { .. }
            | Step::CheckAcross { .. }
            | Step::Repeat { .. } => {}
        }
    }
}

impl Counts {
    /// A measure of time spent that needs no clock, for cutting long work into slices.
    pub(crate) fn effort(self) -> u64 {
        self.sort_comparisons + self.checks + 8 * self.hits
    }
}
