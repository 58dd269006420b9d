//! What collision detection tells its tracer, and the lines of pseudocode that those steps light.

use super::{Axis, Contact};
use crate::trace::{CodeLine, Tracer};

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
    /// A sprite would fill too many cells, so it was dealt to none.
    SetAside { sprite: usize },
    /// The box of `a`, which was set aside, was compared with another. This is one check.
    CheckGiant { a: usize, b: usize, apart: bool },
    /// The tree put a box round some sprites, and parted them into two halves on an axis.
    Split { node: usize, axis: Axis },
    /// `a` was compared with a box of the tree, which is `b`'s own if it holds no other. This is one
    /// check.
    Visit {
        a: usize,
        node: usize,
        b: Option<usize>,
        apart: bool,
    },
    /// Everything inside a box of the tree was ruled out for `a`.
    SkipSubtree { a: usize, node: usize },
    /// `a` was compared with its fat box. This is one check.
    Fit { a: usize, has_left: bool },
    /// `a` got a new fat box.
    Refit { a: usize },
    /// The pairs of the sprites that got new fat boxes were taken off the list.
    DropPairs { dropped: usize },
    /// The search for the fat boxes that overlap `a`'s new one began.
    LookUp { a: usize },
    /// Two fat boxes were compared, and the pair was kept if they overlap. This is one check.
    Near { a: usize, b: usize, is_kept: bool },
}

impl Step {
    /// The sprite that the step is about, and the one that it looks at.
    pub(crate) fn subjects(self) -> (Option<usize>, Option<usize>) {
        match self {
            Self::Gather { .. }
            | Self::Enter { .. }
            | Self::Split { .. }
            | Self::DropPairs { .. } => (None, None),
            Self::Visit { a, b, .. } => (Some(a), b),
            Self::Move { sprite: a, .. }
            | Self::Deal { sprite: a }
            | Self::SetAside { sprite: a }
            | Self::SkipSubtree { a, .. }
            | Self::Fit { a, .. }
            | Self::Refit { a }
            | Self::LookUp { a }
            | Self::Take { a }
            | Self::Skip { a } => (Some(a), None),
            Self::Compare { a, b }
            | Self::Swap { a, b }
            | Self::Check { a, b, .. }
            | Self::Prune { a, b }
            | Self::CheckAcross { a, b, .. }
            | Self::Meet { a, b }
            | Self::CheckGiant { a, b, .. }
            | Self::Near { a, b, .. }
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
    /// Sprites that had left their fat boxes.
    pub look_ups: u64,
}

impl<State> Tracer<Step, State> for Counts {
    #[inline(always)]
    fn record(&mut self, step: Step, _state: &State) {
        match step {
            Step::Compare { .. } => self.sort_comparisons += 1,
            Step::Check { .. }
            | Step::Meet { .. }
            | Step::CheckGiant { .. }
            | Step::Visit { .. }
            | Step::Fit { .. }
            | Step::Near { .. } => self.checks += 1,
            Step::LookUp { .. } => self.look_ups += 1,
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
            | Step::SetAside { .. }
            | Step::Split { .. }
            | Step::SkipSubtree { .. }
            | Step::Refit { .. }
            | Step::DropPairs { .. }
            | Step::Repeat { .. } => {}
        }
    }
}

impl Counts {
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self {
            sort_comparisons: self.sort_comparisons - earlier.sort_comparisons,
            checks: self.checks - earlier.checks,
            narrow_tests: self.narrow_tests - earlier.narrow_tests,
            hits: self.hits - earlier.hits,
            look_ups: self.look_ups - earlier.look_ups,
        }
    }

    /// A measure of time spent that needs no clock, for cutting long work into slices.
    pub(crate) fn effort(self) -> u64 {
        self.sort_comparisons + self.checks.max(self.narrow_tests) + 8 * self.hits
    }
}

/// A line of a frame's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Gather,
    Compare,
    Move,
    Deal,
    EachCell,
    EachA,
    Skip,
    EachLaterB,
    Check,
    Prune,
    CheckAcross,
    EachPairInCell,
    Repeat,
    NarrowTest,
    EachPairedB,
    TestPair,
    Hit,
    Normal,
    ClosingSpeed,
    Separating,
    Impulse,
    FirstVelocity,
    SecondVelocity,
    PushOut,
    Bounce,
    Stuck,
    Draw,
    SetAside,
    CheckGiant,
    Split,
    EachBox,
    Visit,
    SkipSubtree,
    Fit,
    Refit,
    DropPairs,
    LookUp,
    Near,
    /// What a frame does before it gathers, or a loop's head that no step counts.
    Uncounted,
}

impl Step {
    /// A line such as "if fat boxes meet: keep" counts only the times that it acts.
    pub(crate) fn counts_on_its_line(self) -> bool {
        !matches!(
            self,
            Self::Near { is_kept: false, .. } | Self::CheckAcross { apart: false, .. }
        )
    }

    pub(crate) fn line(self) -> Line {
        match self {
            Self::Gather { .. } => Line::Gather,
            Self::Compare { .. } => Line::Compare,
            Self::Move { .. } | Self::Swap { .. } => Line::Move,
            Self::Deal { .. } => Line::Deal,
            Self::Enter { .. } => Line::EachCell,
            Self::Take { .. } => Line::EachA,
            Self::Skip { .. } => Line::Skip,
            Self::Check { .. } => Line::Check,
            Self::Prune { .. } => Line::Prune,
            Self::CheckAcross { .. } => Line::CheckAcross,
            Self::Meet { .. } => Line::EachPairInCell,
            Self::Repeat { .. } => Line::Repeat,
            Self::NarrowTest { .. } => Line::NarrowTest,
            Self::TestPair { .. } => Line::TestPair,
            Self::Hit { .. } => Line::Hit,
            Self::SetAside { .. } => Line::SetAside,
            Self::CheckGiant { .. } => Line::CheckGiant,
            Self::Split { .. } => Line::Split,
            Self::Visit { .. } => Line::Visit,
            Self::SkipSubtree { .. } => Line::SkipSubtree,
            Self::Fit { .. } => Line::Fit,
            Self::Refit { .. } => Line::Refit,
            Self::DropPairs { .. } => Line::DropPairs,
            Self::LookUp { .. } => Line::LookUp,
            Self::Near { .. } => Line::Near,
        }
    }
}

impl CodeLine for Line {
    fn slot(self) -> usize {
        self as usize
    }

    fn reached_through(self) -> Option<Self> {
        match self {
            Self::Check => Some(Self::EachLaterB),
            Self::TestPair => Some(Self::EachPairedB),
            Self::Visit => Some(Self::EachBox),
            _ => None,
        }
    }
}
