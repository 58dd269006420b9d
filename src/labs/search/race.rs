//! The searches on show, each run on the same query, and kept level by their expansions.

use super::findings::{Findings, SearchJob};
use super::runner::Runner;
use super::steps::Query;
use crate::search::{Algorithm, Audit, Node, Strategy};

pub(crate) struct Race {
    pub query: Query,
    asked: (Strategy, Vec<Algorithm>),
    pub runners: Vec<Runner>,
    /// The one that was clicked.
    pub followed: Option<usize>,
    /// How many expansions the others show once the followed one has ended.
    level_at_the_end: usize,
    /// Of the chosen search's h, on a graph where it has one.
    pub audit: Option<Audit>,
    /// One that cannot miss the cheapest path, if a runner may.
    best: Option<SearchJob>,

    pub is_cancelled: bool,
}

impl Race {
    /// Rivals share the heuristic, but not the weight. One that cannot run on this map is left out.
    pub fn new(query: &Query, strategy: Strategy, rivals: &[Algorithm]) -> Self {
        let can_jump = query.map.why_no_jumps().is_none();
        let mut own = strategy;
        if own.algorithm.jumps() && !can_jump {
            own.algorithm = Algorithm::default();
        }
        let runnable = rivals
            .iter()
            .filter(|&&algorithm| !algorithm.jumps() || can_jump);
        let others = runnable.map(|&algorithm| Strategy {
            weight: 1.0,
            ..own.with_algorithm(algorithm)
        });
        let is_another = |other: &Strategy| other.algorithm != own.algorithm || own.is_weighted();
        let strategies: Vec<Strategy> = [own]
            .into_iter()
            .chain(others.filter(is_another))
            .take(4)
            .collect();

        let may_miss = strategies
            .iter()
            .any(|&strategy| query.map.why_not_cheapest(strategy, query.goal).is_some());
        let runner = |strategy: Strategy| Runner::new(query, strategy);
        Self {
            query: query.clone(),
            asked: (strategy, rivals.to_vec()),
            runners: strategies.into_iter().map(runner).collect(),
            followed: None,
            level_at_the_end: usize::MAX,
            audit: (query
                .map
                .as_graph()
                .filter(|_| query.map.has_h(own, query.goal)))
            .map(|graph| Audit::of(graph, query.goal, own)),
            best: may_miss
                .then(|| SearchJob::new(query, query.map.surest_strategy(query.goal), None)),

            is_cancelled: false,
        }
    }

    /// Goes on following the same search, if that is still on show.
    pub fn run_again(&self, query: &Query, strategy: Strategy, rivals: &[Algorithm]) -> Self {
        let mut race = Self::new(query, strategy, rivals);
        race.followed = self.followed.and_then(|pane| match pane {
            0 => Some(0),
            _ => race.runners.iter().rposition(|runner| {
                runner.strategy.algorithm == self.runners[pane].strategy.algorithm
            }),
        });
        race
    }

    pub fn is_for(&self, query: &Query, strategy: Strategy, rivals: &[Algorithm]) -> bool {
        (strategy, rivals) == (self.asked.0, &self.asked.1[..]) && *query == self.query
    }

    /// The runner whose steps the playback moves through: unless one was clicked, the slowest.
    pub fn lead_index(&self) -> usize {
        let expansions = |&index: &usize| self.runners[index].recording.outline().events.len();
        self.followed
            .or((0..self.runners.len()).rev().max_by_key(expansions))
            .unwrap_or(0)
    }

    pub fn lead(&mut self) -> &mut Runner {
        let index = self.lead_index();
        &mut self.runners[index]
    }

    /// A runner's own step when the lead is at `step`: the end of the expansion with the same number.
    pub fn step_of(&self, index: usize, step: u64) -> u64 {
        if index == self.lead_index() {
            return step;
        }
        let outline = self.runners[index].recording.outline();
        outline
            .events
            .get(self.level_at(step))
            .map_or(outline.steps, |next| next - 1)
    }

    /// How many expansions the other runners show when the lead is at `step`.
    fn level_at(&self, step: u64) -> usize {
        let lead = self.runners[self.lead_index()].recording.outline();
        let expansions = lead.events.partition_point(|&at| at <= step);
        if step >= lead.steps {
            expansions.max(self.level_at_the_end)
        } else {
            expansions
        }
    }

    /// Makes a runner the lead, without moving any. Returns its step.
    pub fn follow(&mut self, index: usize, step: u64) -> u64 {
        let (own, level) = (self.step_of(index, step), self.level_at(step));
        let has_ended = own == self.runners[index].recording.outline().steps;
        self.level_at_the_end = if has_ended { level } else { usize::MAX };
        self.followed = Some(index);
        own
    }

    pub fn best(&self) -> Option<&Findings> {
        self.best.as_ref()?.finished()
    }

    /// Makes the lead find the history of `node`.
    pub fn watch(&mut self, node: Node) {
        let lead = self.lead_index();
        self.is_cancelled &= !self.runners[lead].watch(&self.query, node);
    }

    pub fn work(&mut self) -> bool {
        let mut runners = self.runners.iter_mut();
        !self.is_cancelled
            && (runners.any(Runner::work) || self.best.as_mut().is_some_and(SearchJob::work))
    }

    pub fn progress(&self) -> Option<f32> {
        self.runners
            .iter()
            .find_map(|runner| runner.recording.progress())
    }

    pub fn cancel(&mut self) {
        self.runners
            .iter_mut()
            .for_each(|runner| runner.recording.cancel());
        self.is_cancelled = true;
    }
}
