//! The work per frame over time, and against the number of sprites.

use super::{brute_force, narrow_test};
use crate::collision::BroadPhase;
use crate::meteors::{Growth, Settings};
use crate::replay::FrameSummary;
use crate::ui::theme::Palette;
use crate::ui::widgets::{Axis, Chart, Series, TimeWindow};

pub(super) fn over_time(
    frames: &[FrameSummary],
    frame: usize,
    settings: Settings,
    colours: &Palette,
) -> Chart {
    let window = TimeWindow::around(frame, 5.0);
    let line = |value: fn(&FrameSummary) -> u64| window.points(frames, |frame| value(frame) as f64);
    let tests = format!("{}s", narrow_test(settings.narrow));
    Chart {
        x: window.axis(),
        y: Axis::from_zero("count per frame"),
        now: Some(window.now),
        series: vec![
            Series::new(
                "brute force n(n−1)",
                colours.trouble,
                line(|frame| brute_force(frame.sprites)),
            )
            .dashed(true),
            Series::new("checks", colours.sought, line(|frame| frame.counts.checks)),
            Series::new(tests, colours.good, line(|frame| frame.counts.narrow_tests)),
        ],
    }
}

/// The measurements that suit a game of this size, started afresh if need be.
pub(super) fn growth_job(slot: &mut Option<Growth>, size: f64, sprites: usize) -> &mut Growth {
    let most = [20, 40, 100, 200]
        .into_iter()
        .find(|&most| most >= sprites)
        .unwrap_or(520);
    slot.take_if(|job| !job.measures(size, most));
    slot.get_or_insert_with(|| Growth::new(size, most))
}

pub(super) fn growth(job: &Growth, sprites: usize, colours: &Palette) -> Chart {
    let series = |(index, broad): (usize, BroadPhase)| {
        let (name, colour) = match broad {
            BroadPhase::OrderedPairs => ("ordered pairs", colours.trouble),
            BroadPhase::AllPairs => ("pairs once", colours.variant),
            BroadPhase::Sweep => ("sweep", colours.sought),
        };
        let points = job
            .samples()
            .iter()
            .map(|sample| [sample.sprites as f64, sample.checks[index]]);
        Series::new(name, colour, points.collect())
    };
    Chart {
        x: Axis::between("sprites", 0.0, job.most_sprites() as f64),
        y: Axis::from_zero("checks, measured on random fields"),
        now: Some(sprites as f64),
        series: BroadPhase::ALL
            .into_iter()
            .enumerate()
            .map(series)
            .collect(),
    }
}
