//! One search as steps.

use std::cell::Cell;
use std::rc::Rc;

use super::findings::Findings;
use super::map::Map;
use crate::formats::Problem;
use crate::language::t;
use crate::replay::{Named, Stepped, Watcher, step_names};
use crate::search::{Cost, Graph, Line, Node, Search, Step, Strategy, Verdict};
use crate::trace::LineCounts;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Query {
    pub map: Map,
    pub start: Node,
    pub goal: Node,
}

#[derive(Clone)]
pub(crate) struct SearchRun {
    query: Query,
    search: Search,
    lines: LineCounts,
    pub(super) lent: LentFindings,
}

/// Findings are lent to a run while it is first played, so that a replay adds nothing to them.
pub(super) type LentFindings = Rc<Cell<Option<Box<Findings>>>>;

#[derive(Clone, Debug)]
pub(crate) struct SearchMoment {
    pub step: Step,
    pub search: Search,
    pub lines: LineCounts,
}

/// Refuses a search that has given up, and so has no answer.
pub(super) fn check_limit(search: &Search) -> Result<(), Problem> {
    match search.has_given_up() {
        true => Err(past_the_limit(search.strategy(), search.expanded())),
        false => Ok(()),
    }
}

pub(super) fn past_the_limit(strategy: Strategy, expanded: usize) -> Problem {
    Problem::new(match strategy.keeps_paths() {
        true => t!("search-too-many-paths", expanded),
        false => t!("search-too-many-expansions", expanded),
    })
}

impl SearchRun {
    pub fn new(query: &Query, strategy: Strategy) -> Self {
        Self {
            query: query.clone(),
            search: Search::with_strategy(&query.map, query.goal, strategy),
            lines: LineCounts::default(),
            lent: Rc::default(),
        }
    }
}

impl Stepped for SearchRun {
    const STEP_COST: u64 = 5;
    type Moment = SearchMoment;

    fn name(moment: &SearchMoment) -> &'static str {
        moment.step.name()
    }

    fn turn(&mut self, watcher: &mut Watcher<SearchMoment>) -> bool {
        let mut findings = self.lent.take();
        let mut tracer = |step: Step, search: &Search| {
            if let Some(findings) = &mut findings {
                findings.take(step, search);
            }
            self.lines.count(step.line());
            let phase = match step.line() {
                Line::WalkBack => "walk back",
                Line::Report => "result",
                _ if search.depth_limit().is_some() => "round",
                Line::Start => "start",
                Line::While
                | Line::Round
                | Line::Take
                | Line::Goal
                | Line::Scan
                | Line::EachNeighbour
                | Line::Closed
                | Line::Add
                | Line::Improve
                | Line::Keep
                | Line::Reopen
                | Line::GoBack
                | Line::CutOff
                | Line::Ties => "expand nodes",
            };
            if step.line() == Line::Round {
                watcher.begin_phase(phase);
            }
            watcher.see(step, phase, step.line() == Line::Take, || SearchMoment {
                step,
                search: search.clone(),
                lines: self.lines,
            });
        };
        let Query { map, start, .. } = &self.query;
        let has_more = if self.search.reached().is_empty() {
            self.search.add_start(map, *start, Cost::ZERO, &mut tracer);
            true
        } else {
            self.search.expand_next(map, &mut tracer)
        };
        self.lent.set(findings);
        has_more
    }

    fn bytes(&self) -> usize {
        // Checkpoints matter more to a search than to a frame, so it asks for a larger share.
        self.search.bytes() / 4
    }

    fn progress(&self) -> f32 {
        self.search.expanded() as f32 / self.query.map.node_count() as f32
    }
}

step_names!(SEARCH_STEPS, Step,
    Self::Start { .. } => "start",
    Self::Expand { .. } => "expand",
    Self::Scan { .. } => "scan",
    Self::Neighbour { verdict: Verdict::Added, .. } => "add",
    Self::Neighbour { verdict: Verdict::Improved { .. }, .. } => "improve",
    Self::Neighbour { verdict: Verdict::NoCheaper, .. } => "keep",
    Self::Neighbour { verdict: Verdict::AlreadyClosed, .. } => "closed",
    Self::Neighbour { verdict: Verdict::Reopened { .. }, .. } => "reopen",
    Self::Neighbour { verdict: Verdict::OnThePath, .. } => "on-the-path",
    Self::GoBack { .. } => "go-back",
    Self::Round { .. } => "round",
    Self::CutOff { .. } => "cut-off",
    Self::GoalTaken => "goal",
    Self::WalkBack { .. } => "walk-back",
    Self::Found | Self::NoPath | Self::GaveUp | Self::Endless => "result",
);
