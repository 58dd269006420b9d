//! What plots and tables need to know of a whole search, and a job that runs one just for that.

use super::steps::Query;
use crate::search::{Cost, Line, Node, Search, Step, Strategy, Verdict};

const MOST_SAMPLES: usize = 512;
const MOST_BRANCHES: usize = 300;
const WORK_PER_SLICE: u64 = 60_000;

pub(crate) struct SearchJob {
    query: Query,
    /// Let go once it is over, since a large one takes much memory.
    search: Option<Search>,
    pub findings: Findings,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub watched: Option<Node>,
    /// The steps that were about the watched node, each with its g just after.
    pub history: Vec<(u64, Step, Cost)>,
    /// The step, the nodes expanded and the nodes open.
    pub samples: Vec<[f64; 3]>,
    /// The step and the expansion of each improvement.
    pub improvements: Vec<(u64, usize)>,
    /// The search tree, as far as it is small.
    pub tree: Vec<Branch>,
    pub is_tree_cut_short: bool,
    pub goal_taken_at: Option<u64>,
    pub largest_open: usize,
    pub expanded: usize,
    pub scanned: u64,
    pub cost: Option<Cost>,
    pub path: Vec<Node>,
    pub has_given_up: bool,
    pub is_endless: bool,
    /// The step at which each round of iterative deepening after the first begins, and the expansions before it.
    pub rounds: Vec<(u64, usize)>,
    is_finished: bool,
    steps: u64,
    /// Samples are taken every 2 to the power of this many steps.
    halvings: u32,
}

/// A route to a node. A node that is improved or reopened has one for each of its routes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Branch {
    pub node: Node,
    pub g: Cost,
    /// Its place in the tree.
    pub parent: Option<usize>,
    pub grown_at: u64,
    /// The step, and the number of the expansion.
    pub expanded_at: Option<(u64, usize)>,
    /// When a cheaper route took its place.
    pub beaten_at: Option<u64>,
}

impl SearchJob {
    /// Does the first slice at once.
    pub fn new(query: &Query, strategy: Strategy, watched: Option<Node>) -> Self {
        let mut search = Search::with_strategy(&query.map, query.goal, strategy);
        let mut findings = Findings {
            watched,
            ..Findings::default()
        };
        search.add_start(
            &query.map,
            query.start,
            Cost::ZERO,
            &mut |step, search: &Search| findings.take(step, search),
        );
        let mut job = Self {
            query: query.clone(),
            search: Some(search),
            findings,
        };
        job.work();
        job
    }

    /// Does one slice. Returns false if there was nothing left to do.
    pub fn work(&mut self) -> bool {
        let Some(search) = &mut self.search else {
            return false;
        };
        let findings = &mut self.findings;
        let stop_at = findings.steps + findings.scanned / 16 + WORK_PER_SLICE;
        while findings.steps + findings.scanned / 16 < stop_at {
            if !search.expand_next(&self.query.map, &mut |step, search: &Search| {
                findings.take(step, search)
            }) {
                self.search = None;
                break;
            }
        }
        true
    }

    pub fn finished(&self) -> Option<&Findings> {
        self.findings.finished()
    }
}

impl Findings {
    pub fn finished(&self) -> Option<&Self> {
        self.is_finished.then_some(self)
    }

    pub(super) fn take(&mut self, step: Step, search: &Search) {
        if step.line() == Line::Report {
            (self.cost, self.path, self.is_finished) =
                (search.cost(), search.path().to_vec(), true);
            (self.has_given_up, self.is_endless) = (step == Step::GaveUp, step == Step::Endless);
        }
        if self.samples.len() == MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.halvings += 1;
        }
        if self.steps.is_multiple_of(1 << self.halvings) || step.line() == Line::Report {
            let sample = [
                self.steps as usize + 1,
                search.expanded(),
                search.open_count(),
            ];
            self.samples.push(sample.map(|count| count as f64));
        }
        self.steps += 1;
        (self.expanded, self.scanned) = (search.expanded(), search.scanned());
        let on_the_stack = if search.strategy().keeps_paths() {
            search.stack().len()
        } else {
            0
        };
        self.largest_open = self.largest_open.max(search.open_count() + on_the_stack);

        let subject = match step {
            Step::Start { node }
            | Step::Expand { node }
            | Step::Neighbour {
                neighbour: node,
                verdict: Verdict::Added,
                ..
            } => Some(node),
            Step::Neighbour {
                neighbour,
                verdict: Verdict::Improved { .. } | Verdict::Reopened { .. },
                ..
            } => {
                self.improvements.push((self.steps, self.expanded));
                Some(neighbour)
            }
            Step::Round { start, .. } => {
                self.rounds.push((self.steps, self.expanded));
                Some(start)
            }
            Step::GoalTaken => {
                self.goal_taken_at = Some(self.steps);
                None
            }
            _ => None,
        };
        if let Some(node) = subject.filter(|_| !self.is_tree_cut_short) {
            self.grow(node, step, search);
        }
        if let Some(node) = subject.filter(|_| subject == self.watched) {
            self.history.push((self.steps, step, search.g(node)));
        }
    }

    fn grow(&mut self, node: Node, step: Step, search: &Search) {
        let latest = |node: Node| self.tree.iter().rposition(|branch| branch.node == node);
        let (own, parent) = match step {
            _ if !search.strategy().keeps_paths() => {
                (latest(node), search.parent(node).and_then(latest))
            }
            // Each path is a branch, with the same number.
            Step::Expand { .. } => (search.current_path(), None),
            _ => (None, search.current_path()),
        };
        match (own, step) {
            (Some(own), Step::Expand { .. }) => {
                return self.tree[own].expanded_at = Some((self.steps, self.expanded));
            }
            (Some(own), _) => self.tree[own].beaten_at = Some(self.steps),
            (None, _) => {}
        }
        self.tree.push(Branch {
            node,
            g: search.g(node),
            parent,
            grown_at: self.steps,
            expanded_at: None,
            beaten_at: None,
        });
        self.is_tree_cut_short = self.tree.len() == MOST_BRANCHES;
    }
}
