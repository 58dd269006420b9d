//! The steps of one call: one for each line that ran, and one for the result.

use super::exercise::Exercise;
use super::workbench::Workbench;
use crate::replay::{Outline, Phase, StepRef, Steps};

#[derive(Default)]
pub(super) struct Lines {
    /// The exercise, its revision and the frame.
    key: Option<(Exercise, u64, Option<usize>)>,
    outline: Outline,
}

impl Lines {
    pub fn follow(&mut self, bench: &Workbench) {
        let key = Some((bench.exercise(), bench.revision, bench.frame()));
        if self.key != key {
            (self.key, self.outline) = (key, Self::outline_of(bench));
        }
    }

    fn outline_of(bench: &Workbench) -> Outline {
        let steps = bench.reply().map_or(&[][..], |reply| &reply.steps);
        let last = steps.len() as u64 + 1;
        let makes_a_call = |&number: &u64| {
            let index = number as usize - 1;
            steps[index].count > index.checked_sub(1).map_or(0, |before| steps[before].count)
        };
        let phases = [
            ("your lines", 1..=last - 1),
            (
                if bench.attempt.is_some() {
                    "result"
                } else {
                    "no run yet"
                },
                last..=last,
            ),
        ];
        Outline {
            steps: last,
            is_partial: false,
            phases: phases
                .into_iter()
                .filter(|(_, steps)| !steps.is_empty())
                .map(|(name, steps)| Phase {
                    name,
                    nth: 0,
                    steps,
                })
                .collect(),
            events: if bench.chase().is_some() {
                vec![1]
            } else {
                (1..last).filter(makes_a_call).collect()
            },
        }
    }
}

/// No file can name one of these steps, since opening a file runs nothing.
impl Steps for Lines {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn is_unfinished(&self) -> bool {
        false
    }

    fn count(&self, _name: &'static str, _until: u64) -> u64 {
        0
    }

    fn find(&self, _name: &'static str, _nth: u64) -> Result<u64, u64> {
        Err(0)
    }

    fn stop_at(&mut self, _step: u64) -> StepRef {
        StepRef::Number(0)
    }
}
