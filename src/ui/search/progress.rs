//! How the numbers of expanded and open nodes change over a search's steps.

use crate::replay::Query;
use crate::search::{Line, Search, Step, find_path};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Axis, Chart, Series};

const MOST_SAMPLES: usize = 512;

#[derive(Default)]
pub(super) struct Progress {
    /// The step, the nodes expanded and the nodes open.
    samples: Vec<[f64; 3]>,
    /// The expansions, counted from 1, that improved a neighbour.
    pub improving_expansions: Vec<usize>,
}

impl Progress {
    pub fn measure(query: &Query) -> Self {
        let mut progress = Self::default();
        let (mut steps, mut stride) = (0_u64, 1);
        find_path(
            &query.map,
            query.start,
            query.goal,
            &mut |step: Step, search: &Search| {
                if progress.samples.len() == MOST_SAMPLES {
                    progress.samples = progress.samples.iter().copied().step_by(2).collect();
                    stride *= 2;
                }
                if steps.is_multiple_of(stride) || step.line() == Line::Report {
                    let sample = [steps as usize + 1, search.expanded(), search.open_count()];
                    progress.samples.push(sample.map(|count| count as f64));
                }
                if step.line() == Line::Improve {
                    progress.improving_expansions.push(search.expanded());
                }
                steps += 1;
            },
        );
        progress
    }

    pub fn chart(&self, step: u64, colours: &Palette) -> Chart {
        let line = |column: usize| {
            self.samples
                .iter()
                .map(|sample| [sample[0], sample[column]])
                .collect()
        };
        let last_step = self.samples.last().map_or(1.0, |sample| sample[0]);
        Chart::new(
            Axis::between("step", 0.0, last_step),
            Axis::from_zero("nodes"),
            step as f64,
        )
        .with([
            Series::new("expanded", colours.text, line(1)),
            Series::new("open", colours.sought, line(2)),
        ])
    }
}
