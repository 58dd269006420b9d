//! How an algorithm tells what it does without knowing who listens.
//!
//! A tracer of your own, which finds the most nodes that A* ever has open:
//!
//! ```
//! use sweepstar::search::{Grid, Moves, Search, Step, find_path};
//! use sweepstar::trace::Tracer;
//!
//! struct WidestFrontier(usize);
//!
//! impl Tracer<Step, Search> for WidestFrontier {
//!     fn record(&mut self, step: Step, search: &Search) {
//!         if let Step::Neighbour { .. } = step {
//!             self.0 = self.0.max(search.open_count());
//!         }
//!     }
//! }
//!
//! let grid = Grid::new(3, 3, Moves::Eight);
//! let mut widest = WidestFrontier(0);
//! find_path(&grid, grid.node(1, 1), grid.node(2, 2), &mut widest);
//!
//! assert_eq!(widest.0, 8);
//! ```

/// Hears each step of an algorithm, along with the algorithm's state just after that step.
///
/// Any closure `|step, state: &State|` is a tracer.
pub trait Tracer<Step, State> {
    /// If false, an algorithm may leave out work whose only use is to tell a step.
    #[doc(hidden)]
    const LISTENS: bool = true;
    fn record(&mut self, step: Step, state: &State);
}

/// Hears nothing. The compiler removes its calls, so the algorithm runs at full speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoTrace;

impl<Step, State> Tracer<Step, State> for NoTrace {
    const LISTENS: bool = false;
    fn record(&mut self, _step: Step, _state: &State) {}
}

impl<Step, State, F: FnMut(Step, &State)> Tracer<Step, State> for F {
    #[inline(always)]
    fn record(&mut self, step: Step, state: &State) {
        self(step, state);
    }
}

/// Each type of tracer compiles an algorithm again. Those that need no speed share this one, which
/// keeps the web site small.
pub(crate) fn as_dyn_tracer<Step, State>(
    listener: &mut dyn FnMut(Step, &State),
) -> &mut dyn FnMut(Step, &State) {
    listener
}

/// One line of an algorithm's pseudocode.
pub(crate) trait CodeLine: Copy + PartialEq {
    /// The line's slot in [`LineCounts`].
    fn slot(self) -> usize;

    /// The line that always runs just before this one and has no step of its own, such as a
    /// loop's head.
    fn reached_through(self) -> Option<Self>;
}

/// Of one lab's pseudocode, with all of its algorithms together.
const MOST_LINES: usize = 48;

/// How often each line of pseudocode has run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineCounts([u64; MOST_LINES]);

impl Default for LineCounts {
    fn default() -> Self {
        Self([0; MOST_LINES])
    }
}

impl LineCounts {
    pub fn set(&mut self, line: impl CodeLine, count: u64) {
        self.0[line.slot()] = count;
    }

    pub fn count(&mut self, line: impl CodeLine) {
        self.0[line.slot()] += 1;
        if let Some(head) = line.reached_through() {
            self.0[head.slot()] += 1;
        }
    }

    pub fn of(&self, line: impl CodeLine) -> u64 {
        self.0[line.slot()]
    }
}
