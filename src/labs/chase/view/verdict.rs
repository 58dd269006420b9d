//! The card that says what the sliders predict for the `nearest` policy.

use egui::Color32;

use crate::chase::Trapped::{self, Always, Never, Sometimes};
use crate::chase::{Level, Tuning};
use crate::kit::theme::Palette;
use crate::kit::words::rounded;
use crate::language::t;

pub(super) struct Verdict {
    pub title: String,
    pub reason: String,
    pub colour: Color32,
}

pub(super) fn predict(tuning: Tuning, level: &Level, colours: &Palette) -> Verdict {
    let Some((shortest, longest)) = level.edge_lengths() else {
        return Verdict {
            title: t!("chase-theory-no-edges").into(),
            reason: t!("chase-theory-no-edges.why").into(),
            colour: colours.dim,
        };
    };
    let edges = match level.layout.filter(|layout| layout.scatter.is_none()) {
        _ if longest - shortest < 0.5 => "alike",
        Some(_) => "lattice",
        None => "mixed",
    };
    let stride = tuning.pixels_per_period();
    let predictions = [shortest, longest].map(|length| Trapped::on_edge(length, stride));
    let [stride, half, shortest, longest] =
        [stride, shortest / 2.0, shortest, longest].map(|length| rounded(length, 0));
    let in_100 = |share: f64| rounded((share * 100.0).clamp(1.0, 99.0), 0);
    let (title, colour, reason) = match predictions {
        [Always, _] => (
            t!("chase-theory-always").into(),
            colours.trouble,
            t!("chase-theory-short-of-halfway", stride, edges, half),
        ),
        [Sometimes(share), _] => (
            t!("chase-theory-in-the-end").into(),
            colours.focus,
            t!(
                "chase-theory-short-of-an-edge",
                stride,
                edges,
                shortest,
                times = in_100(share)
            ),
        ),
        [Never, Never] => (
            t!("chase-theory-never").into(),
            colours.good,
            t!("chase-theory-covers-all", stride, longest),
        ),
        [Never, Sometimes(share)] => (
            t!("chase-theory-only-long", edges),
            colours.focus,
            t!(
                "chase-theory-long-traps-sometimes",
                stride,
                edges,
                longest,
                times = in_100(share)
            ),
        ),
        [Never, Always] => (
            t!("chase-theory-only-long", edges),
            colours.focus,
            t!("chase-theory-long-traps-always", stride, edges, longest),
        ),
    };
    Verdict {
        title,
        reason,
        colour,
    }
}
