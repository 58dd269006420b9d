//! The card that says what the sliders predict for the `nearest` policy.

use egui::Color32;

use crate::chase::Trapped::{self, Always, Never, Sometimes};
use crate::chase::{Level, Tuning};
use crate::kit::theme::Palette;

pub(super) struct Verdict {
    pub title: &'static str,
    pub reason: String,
    pub colour: Color32,
}

pub(super) fn predict(tuning: Tuning, level: &Level, colours: &Palette) -> Verdict {
    let Some((shortest, longest)) = level.edge_lengths() else {
        return Verdict {
            title: "Nothing to trap it",
            reason: "The level has no edges.".into(),
            colour: colours.dim,
        };
    };
    let (short, long, only_long) = match level.layout.filter(|layout| layout.scatter.is_none()) {
        _ if longest - shortest < 0.5 => ("an edge", "an edge", ""),
        Some(_) => ("a straight edge", "a diagonal", "Only diagonals trap"),
        None => ("the shortest edge", "the longest", "Only long edges trap"),
    };

    let stride = tuning.pixels_per_period();
    let share = |prediction| match prediction {
        Sometimes(share) => {
            format!("{:.0} times in 100", (share * 100.0_f64).clamp(1.0, 99.0))
        }
        _ => "always".to_owned(),
    };
    let (title, colour, reason) = match [shortest, longest]
        .map(|length| Trapped::on_edge(length, stride))
    {
        [Always, _] => (
            "Always stuck",
            colours.trouble,
            format!(
                "does not pass the middle of {short} ({:.0} px).",
                shortest / 2.0
            ),
        ),
        [on_short @ Sometimes(_), _] => (
            "Sticks in the end",
            colours.focus,
            format!(
                "is short of {short} ({shortest:.0} px), which traps it {}.",
                share(on_short)
            ),
        ),
        [Never, Never] => (
            "No edge traps it",
            colours.good,
            format!("covers any edge (up to {longest:.0} px). A node beside an edge still could."),
        ),
        [Never, on_long] => (
            if only_long.is_empty() {
                "Sticks in the end"
            } else {
                only_long
            },
            colours.focus,
            format!(
                "covers {short}, but not {long} ({longest:.0} px), which traps it {}.",
                share(on_long)
            ),
        ),
    };
    Verdict {
        title,
        reason: format!("{stride:.0} px per period {reason}"),
        colour,
    }
}
