//! What collision detection tells its tracer, and the pseudocode that those steps light.

use super::{BroadPhase, Contact, Method, NarrowPhase};
use crate::trace::{CodeLine, Tracer};

/// One small fact about the work. `a`, `b` and `sprite` are indices into the sprites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// All sprites were put in one list.
    Gather,
    /// The sort compared two left edges. `a` is the earlier in the list.
    Compare { a: usize, b: usize },
    /// The sort moved a sprite to a place in the list.
    Move { sprite: usize, place: usize },
    /// The outer loop went on to `a`.
    Take { a: usize },
    /// `a` is off screen, and was passed over.
    Skip { a: usize },
    /// The sweep asked whether `a` ends before `b` starts.
    Check { a: usize, b: usize, apart: bool },
    /// `b` and all after it were ruled out for `a`.
    Prune { a: usize, b: usize },
    /// A pair that passed its check went to the narrow phase.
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
            Step::Check { .. } => self.checks += 1,
            Step::NarrowTest { .. } => self.narrow_tests += 1,
            Step::TestPair { .. } => {
                self.checks += 1;
                self.narrow_tests += 1;
            }
            Step::Hit { .. } => self.hits += 1,
            _ => {}
        }
    }
}

/// A line of a frame's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Gather,
    Compare,
    Move,
    EachA,
    Skip,
    EachLaterB,
    Check,
    Prune,
    NarrowTest,
    EachPairedB,
    TestPair,
    Hit,
    Bounce,
    Draw,
}

impl Step {
    pub(crate) fn line(self) -> Line {
        match self {
            Self::Gather => Line::Gather,
            Self::Compare { .. } => Line::Compare,
            Self::Move { .. } => Line::Move,
            Self::Take { .. } => Line::EachA,
            Self::Skip { .. } => Line::Skip,
            Self::Check { .. } => Line::Check,
            Self::Prune { .. } => Line::Prune,
            Self::NarrowTest { .. } => Line::NarrowTest,
            Self::TestPair { .. } => Line::TestPair,
            Self::Hit { .. } => Line::Hit,
        }
    }
}

impl Line {
    /// The pseudocode of a whole frame that is played with `method`.
    pub fn listing(method: Method) -> Vec<(Self, &'static str)> {
        let test = match method.narrow {
            NarrowPhase::Mask => "    if masks overlap:",
            NarrowPhase::Box => "    if boxes overlap:",
        };
        let mut lines = vec![(Self::Gather, "gather sprites in a list")];
        match method.broad {
            BroadPhase::OrderedPairs => lines.extend([
                (Self::EachA, "for each sprite a:"),
                (Self::EachPairedB, "  for each other sprite b:"),
                (Self::TestPair, test),
                (Self::Hit, "      note a hit, if new"),
            ]),
            BroadPhase::AllPairs => lines.extend([
                (Self::EachA, "for each sprite a:"),
                (Self::EachPairedB, "  for each later sprite b:"),
                (Self::TestPair, test),
                (Self::Hit, "      note a hit"),
            ]),
            BroadPhase::Sweep => {
                lines.extend([
                    (Self::Compare, "sort: compare left edges"),
                    (Self::Move, "      move the leftmost"),
                    (Self::EachA, "for each sprite a:"),
                ]);
                if method.skip_outside.is_some() {
                    lines.push((Self::Skip, "  if a is off screen: skip"));
                }
                lines.extend([
                    (Self::EachLaterB, "  for each later sprite b:"),
                    (Self::Check, "    if a.right < b.left:"),
                    (Self::Prune, "      prune the rest"),
                    (Self::NarrowTest, test),
                    (Self::Hit, "      note a hit"),
                ]);
            }
        }
        lines.extend([
            (Self::Bounce, "for each hit: bounce"),
            (Self::Draw, "draw the frame"),
        ]);
        lines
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
            _ => None,
        }
    }
}
