//! The work per frame, over time.

use crate::meteors::Game;
use crate::replay::{FrameSummary, Timeline};
use crate::ui::meteors::{brute_force, narrow_test};
use crate::ui::theme::Palette;
use crate::ui::widgets::{Axis, Chart, Series, TimeWindow};

const SECONDS_SHOWN: f64 = 5.0;
/// With more sprites, brute force would flatten the other lines against a linear axis.
const MOST_ON_A_LINEAR_AXIS: usize = 60;

pub(super) fn over_time(timeline: &Timeline<Game>, colours: &Palette) -> Chart {
    let window = TimeWindow::around(timeline.frame(), SECONDS_SHOWN);
    let line = |value: fn(&FrameSummary) -> u64| {
        window.points(timeline.summaries(), |frame| value(frame) as f64)
    };
    let tests = format!("{}s", narrow_test(timeline.input().settings.narrow));
    let y = match timeline.after().bodies().len() {
        ..=MOST_ON_A_LINEAR_AXIS => Axis::from_zero("count per frame"),
        _ => Axis::logarithmic("count per frame, on a log scale", 1.0),
    };
    Chart::new(window.axis(), y, window.now).with([
        Series::formula(
            "brute force n(n−1)",
            colours.trouble,
            line(|frame| brute_force(frame.sprites)),
        ),
        Series::new("checks", colours.sought, line(|frame| frame.counts.checks)),
        Series::new(tests, colours.good, line(|frame| frame.counts.narrow_tests)),
    ])
}

pub(super) fn sort(timeline: &Timeline<Game>, colours: &Palette) -> Chart {
    let window = TimeWindow::around(timeline.frame(), SECONDS_SHOWN);
    let line = |value: fn(&FrameSummary, f64) -> f64| {
        window.points(timeline.summaries(), |frame| {
            value(frame, frame.sprites.max(1) as f64)
        })
    };
    Chart::new(
        window.axis(),
        Axis::from_zero("sort comparisons per frame"),
        window.now,
    )
    .with([
        Series::formula("n log₂ n", colours.dim, line(|_, n| n * n.log2())),
        Series::formula("n − 1", colours.good, line(|_, n| n - 1.0)),
        Series::new(
            "measured",
            colours.other_variant,
            line(|frame, _| frame.counts.sort_comparisons as f64),
        ),
    ])
}
