//! One search on show: its steps, and what was found as they were listed.

use std::collections::BTreeMap;

use super::findings::{Findings, SearchJob};
use super::frontier::Frontier;
use super::map::Map;
use super::steps::{LentFindings, Query, SearchRun};
use crate::replay::Recording;
use crate::search::{Cost, Node, Step, Strategy};

pub(crate) struct Runner {
    pub strategy: Strategy,
    pub recording: Recording<SearchRun>,
    pub findings: Box<Findings>,
    lent: LentFindings,
    /// By expansion, from 0: the node, and the frontier that it left.
    rows: BTreeMap<usize, (Node, Frontier)>,
    /// Keeping every node's history would cost more than searching again for the one that is clicked.
    watching: Option<SearchJob>,
}

impl Runner {
    pub fn new(query: &Query, strategy: Strategy) -> Self {
        let run = SearchRun::new(query, strategy);
        let lent = run.lent.clone();
        lent.set(Some(Box::default()));
        let recording = Recording::begin(run);
        Self {
            strategy,
            recording,
            findings: lent.take().unwrap_or_default(),
            lent,
            rows: BTreeMap::new(),
            watching: None,
        }
    }

    /// Does one slice. Returns false if there was nothing left to do.
    pub fn work(&mut self) -> bool {
        self.lent.set(Some(std::mem::take(&mut self.findings)));
        let worked = self.recording.work();
        self.findings = self.lent.take().unwrap_or_default();
        worked | self.watching.as_mut().is_some_and(SearchJob::work)
    }

    /// Starts on the history of `node`. Returns false if it already has.
    pub fn watch(&mut self, query: &Query, node: Node) -> bool {
        let is_new = self
            .watching
            .as_ref()
            .is_none_or(|job| job.findings.watched != Some(node));
        if is_new {
            self.watching = Some(SearchJob::new(query, self.strategy, Some(node)));
        }
        is_new
    }

    /// The node of an expansion, counted from 0, and the frontier at its end or else at `step`.
    pub fn row(&mut self, map: &Map, expansion: usize, step: u64) -> Option<(Node, Frontier)> {
        let events = &self.recording.outline().events;
        let (first, next) = (*events.get(expansion)?, events.get(expansion + 1).copied());
        let known = self.rows.get(&expansion).cloned();
        let (node, at_its_end) = match known {
            Some(row) => row,
            None => {
                let Step::Expand { node } = self.recording.moment(first).step else {
                    return None;
                };
                let end = &self
                    .recording
                    .moment(next.map_or(first, |next| next - 1))
                    .search;
                let row = (node, Frontier::with_whole_paths(map, end));
                self.rows.extend(next.map(|_| (expansion, row.clone())));
                row
            }
        };
        let is_over = next.is_some_and(|next| step >= next);
        Some((
            node,
            if is_over {
                at_its_end
            } else {
                Frontier::with_whole_paths(map, &self.recording.moment(step).search)
            },
        ))
    }

    /// The steps that were about the watched node, each with its g just after.
    pub fn history(&self) -> &[(u64, Step, Cost)] {
        self.watching
            .as_ref()
            .map_or(&[], |job| &job.findings.history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::presets;
    use crate::labs::search::SearchScene;

    #[test]
    fn findings_are_those_of_one_whole_search_however_it_is_stepped() {
        for preset in presets::all() {
            let Some(scene) = preset.scene.content.get::<SearchScene>() else {
                continue;
            };
            let mut runner = Runner::new(&scene.query(), scene.strategy);
            let mut alone = SearchJob::new(&scene.query(), scene.strategy, None);
            runner.recording.moment(3);
            while runner.work() | alone.work() {
                runner.recording.moment(5);
            }
            let own = runner.findings.finished().unwrap();
            let wanted = alone.finished().unwrap();
            assert_eq!(
                (&own.samples, &own.path, own.cost),
                (&wanted.samples, &wanted.path, wanted.cost)
            );
        }
    }
}
