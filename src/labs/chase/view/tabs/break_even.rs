//! One flow field beside a search for each monster, as the crowd grows.

use crate::chase::{Crowd, CrowdWork, Policy};
use crate::kit::theme::Palette;
use crate::kit::widgets::{Axis, Chart, Series};
use crate::labs::chase::steps::ObservedChase;
use crate::labs::chase::view::colour;
use crate::language::t;
use crate::replay::Timeline;

/// During play, the plot changes no more often than this.
const FRAMES_BETWEEN_RUNS: usize = 120;

#[derive(Default)]
pub(super) struct BreakEven {
    current: Option<Measured>,
}

struct Measured {
    /// The timeline's revision, and the monster that comes first.
    key: (u64, Policy),
    frame: usize,
    work: CrowdWork,
}

impl BreakEven {
    pub fn work(&mut self) -> bool {
        self.current
            .as_mut()
            .is_some_and(|measured| measured.work.work())
    }

    pub fn chart(
        &mut self,
        timeline: &Timeline<ObservedChase>,
        lead: Policy,
        is_playing: bool,
        colours: &Palette,
    ) -> Chart {
        let (key, frame) = ((timeline.revision(), lead), timeline.frame());
        self.current.take_if(|old| {
            old.key != key && (!is_playing || old.frame.abs_diff(frame) >= FRAMES_BETWEEN_RUNS)
        });
        let Measured { frame, work, .. } = self.current.get_or_insert_with(|| Measured {
            key,
            frame,
            work: CrowdWork::new(&timeline.after().chase, lead),
        });
        let points = |sums: &Vec<u64>| {
            let point = |(place, &sum): (usize, &u64)| [place as f64 + 1.0, sum as f64];
            sums.iter()
                .enumerate()
                .map(point)
                .filter(|point| point[1] > 0.0)
                .collect()
        };
        let least = work
            .expanded
            .iter()
            .flatten()
            .copied()
            .filter(|&sum| sum > 0)
            .min();
        let least = 10_f64.powi(least.unwrap_or(1).ilog10() as i32);
        let mut chart = Chart::new(
            Axis {
                to: Some(Crowd::MOST_MONSTERS as f64),
                ..Axis::logarithmic(t!("chase-plot-monsters"), 1.0)
            },
            Axis::logarithmic(t!("chase-plot-if-all-repath", frame = *frame), least),
            timeline.input().crowd.extras as f64 + 1.0,
        );
        let remark = |count: usize| {
            (
                [count as f64, work.expanded[1][count - 1] as f64],
                t!("chase-plot-pays-from", count),
            )
        };
        chart.remarks.extend(work.pays_from().map(remark));
        let lines = [t!("chase-astar-for-each"), t!("chase-plot-flow-field")]
            .into_iter()
            .zip(CrowdWork::POLICIES)
            .zip(&work.expanded);
        chart.with(
            lines.map(|((name, policy), sums)| {
                Series::new(name, colour(policy, colours), points(sums))
            }),
        )
    }
}
