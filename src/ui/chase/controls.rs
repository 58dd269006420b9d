//! The chase lab's control panel.

use egui::Ui;

use super::{colour, verdict};
use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Input, Policy, Tuning};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Slider};
use crate::ui::words::rounded;

/// The spacing slider stops where the lattice would have more nodes than this.
const MOST_NODES: f64 = 10_000.0;

const PERIOD: Slider = Slider {
    name: "Repath period",
    range: 0.0..=3.0,
    step: 0.05,
    logarithmic: false,
    text: |period| match (Tuning { period, speed: 0.0 }).period_ticks() {
        1 => "1 frame".into(),
        ticks => format!("{} s", rounded(ticks as f64 / TICKS_PER_SECOND, 2)),
    },
};

const SPEED: Slider = Slider {
    name: "Monster speed",
    range: 10.0..=400.0,
    step: 1.0,
    logarithmic: true,
    text: |speed| format!("{speed:.0} px/s"),
};

pub(super) fn show(
    ui: &mut Ui,
    shown: &mut Vec<Policy>,
    input: &mut Input,
    seed: &mut u64,
    chase: &Chase,
) {
    let colours = Palette::of(ui);
    widgets::heading(ui, "Compare");
    let is_ticked = |&policy: &Policy| {
        let mut is_on = shown.contains(&policy);
        widgets::switch(ui, policy.title(), &mut is_on, colour(policy, colours));
        is_on
    };
    let ticked: Vec<Policy> = Policy::ALL.into_iter().filter(is_ticked).collect();
    if !ticked.is_empty() {
        *shown = ticked;
    }

    widgets::heading(ui, "Timing");
    PERIOD.show(ui, &mut input.tuning.period);
    SPEED.show(ui, &mut input.tuning.speed);
    if let Some(spacing) = &mut input.spacing {
        let size = chase.field().size();
        let tightest = ((size.x * size.y / MOST_NODES)
            .sqrt()
            .max(size.length() / 1000.0)
            / 5.0)
            .ceil()
            * 5.0;
        let least = tightest.max(25.0);
        let slider = Slider {
            name: "Node spacing",
            range: least..=least * 6.0,
            step: 5.0,
            logarithmic: false,
            text: |spacing| format!("{spacing:.0} px"),
        };
        slider.show(ui, spacing);
    }

    widgets::heading(ui, "Theory, for nearest node");
    let card = verdict::predict(input, chase.graph(), colours);
    widgets::card(ui, card.title, &card.reason, card.colour);

    widgets::more(ui, |ui| {
        widgets::seed(ui, seed);
        widgets::hint(
            ui,
            "Seed 0 is the scene's own route. Other seeds send the target wandering.",
        );
    });
}
