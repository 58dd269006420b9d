//! The chase lab's control panel, in four pages.

use std::ops::RangeInclusive;

use egui::Ui;

use super::level_editor::Tool;
use super::{ChaseLab, colour, verdict};
use crate::TICKS_PER_SECOND;
use crate::chase::{Crowd, Facing, Input, Level, NodeLayout, Policy, Timers, Tuning};
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Slider};
use crate::kit::words::{grouped, rounded};
use crate::labs::chase::notes::Event;
use crate::labs::chase::panes::Panes;
use crate::labs::{Audience, PanelContext, PanelOutput};

pub(super) const PERIOD: Slider =
    Slider::linear(
        "Repath period",
        0.0..=3.0,
        0.05,
        |period| match Tuning::stalking(0.0, period).period_ticks() {
            1 => "1 frame".into(),
            ticks => format!("{} s", rounded(ticks as f64 / TICKS_PER_SECOND, 2)),
        },
    );
const SPEED: Slider = Slider::logarithmic("Monster speed", 10.0..=400.0, 1.0, |speed| {
    format!("{speed:.0} px/s")
});
const MONSTERS: Slider = Slider::logarithmic(
    "Monsters",
    1.0..=Crowd::MOST_MONSTERS as f64,
    1.0,
    |count| format!("{count}"),
);
const BUDGET: Slider = Slider::logarithmic("Budget", 100.0..=100_000.0, 100.0, |nodes| {
    format!("{} nodes", grouped(nodes as u64))
});

const fn distance(name: &'static str, range: RangeInclusive<f64>) -> Slider<'static> {
    Slider::linear(name, range, 5.0, |pixels| {
        format!("{} px", rounded(pixels, 1))
    })
}

pub(super) const BREAKS: [(Option<Event>, &str); 7] = [
    (None, "nothing"),
    (Some(Event::Repath), "repath"),
    (Some(Event::Reversal), "reversal"),
    (Some(Event::Lock), "lock"),
    (Some(Event::Unlock), "unlock"),
    (Some(Event::StateChange), "state change"),
    (Some(Event::Catch), "catch"),
];

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Page {
    Timing,
    Sight,
    Crowd,
    Edit,
}

impl Page {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Timing, "Timing"),
        (Self::Sight, "Sight"),
        (Self::Crowd, "Crowd"),
        (Self::Edit, "Edit"),
    ];
}

impl ChaseLab {
    pub(super) fn show_controls(
        &mut self,
        ui: &mut Ui,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        self.policies(ui, context, output);
        if widgets::switch(
            ui,
            if crate::kit::touch::is_phone(ui) {
                "Close-up"
            } else {
                "Close-up (V)"
            },
            &mut self.model.is_close_up,
            Palette::of(ui).sought,
        ) {
            self.editor.tool = Tool::Target;
        }
        let chosen = BREAKS
            .iter()
            .find(|(event, _)| *event == self.model.break_on)
            .map_or("", |(_, name)| name);
        let area = widgets::control_row(ui, 36.0, 4.0);
        widgets::menu(
            ui,
            area,
            "Break on",
            &format!("Break on {chosen}"),
            &mut self.model.break_on,
            &BREAKS,
        );
        for row in Page::ALL.chunks(if ui.available_width() > 260.0 { 4 } else { 2 }) {
            widgets::segments(ui, &mut self.page, row);
        }
        ui.add_space(6.0);

        let shown = self.model.timeline.wanted_input().clone();
        let mut input = shown.clone();
        let level = match self.page {
            Page::Timing => self.timing(ui, &mut input.tuning, context),
            Page::Edit => self.editing(ui),
            Page::Sight => {
                self.sight(ui, &mut input.tuning);
                None
            }
            Page::Crowd => {
                self.crowd(ui, &mut input);
                None
            }
        };
        if input != shown {
            self.model
                .timeline
                .edit(|current| (current.tuning, current.crowd) = (input.tuning, input.crowd));
        }
        level
            .into_iter()
            .for_each(|level| self.model.set_level(level));
        if self.page != Page::Edit {
            self.editor.tool = Tool::Target;
        }
    }

    fn policies(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput) {
        widgets::heading(ui, "Compare");
        let shown = &self.model.panes.shown;
        let mut ticked = Vec::new();
        let mut tick_box = |ui: &mut Ui, policy: Policy| {
            let mut is_on = shown.contains(&policy);
            widgets::switch(
                ui,
                policy.title(),
                &mut is_on,
                colour(policy, Palette::of(ui)),
            );
            ticked.extend(is_on.then_some(policy));
        };
        // Those that play no part in the bug's story are folded away.
        let (first, later) = Policy::ALL.split_at(3);
        first.iter().for_each(|&policy| tick_box(ui, policy));
        self.offers_all_policies |= later.iter().any(|policy| shown.contains(policy));
        match self.offers_all_policies {
            true => later.iter().for_each(|&policy| tick_box(ui, policy)),
            false => self.offers_all_policies = widgets::unfold(ui, "More ways to repath"),
        }
        if let Some(&first) = ticked.first() {
            if !ticked.contains(&self.model.panes.focus) {
                output.commands.extend(self.model.panes.move_focus(
                    first,
                    &self.model.timeline,
                    &context.playback,
                ));
            }
            self.model.panes.shown = ticked;
        }
    }

    fn timing(
        &mut self,
        ui: &mut Ui,
        tuning: &mut Tuning,
        context: &PanelContext,
    ) -> Option<Level> {
        PERIOD.show(ui, &mut tuning.period);
        SPEED.show(ui, &mut tuning.speed);
        let respaced = self.spacing(ui);
        let shows = |policies: [Policy; 2]| {
            policies
                .iter()
                .any(|policy| self.model.panes.shown.contains(policy))
        };
        let is_about_the_bug =
            shows([Policy::Nearest, Policy::Forced]) || !shows([Policy::Flow, Policy::Smoothed]);
        if context.audience == Audience::Guessing || !is_about_the_bug {
            return respaced;
        }
        widgets::heading(ui, "Theory, for nearest node");
        let card = verdict::predict(
            *tuning,
            respaced
                .as_ref()
                .unwrap_or(self.model.timeline.after().chase.level()),
            Palette::of(ui),
        );
        widgets::card(ui, card.title, &card.reason, card.colour);
        respaced
    }

    fn spacing(&self, ui: &mut Ui) -> Option<Level> {
        let (level, mut layout) = (self.model.level(), self.model.level().layout?);
        let least = level.tightest_spacing().max(15.0);
        let slider = distance("Node spacing", least..=least.max(25.0) * 6.0);
        slider
            .show(ui, &mut layout.spacing)
            .then(|| level.with_layout(layout))
    }

    fn sight(&mut self, ui: &mut Ui, tuning: &mut Tuning) {
        let ink = Palette::of(ui).sought;
        for (name, radius, usual, slider) in [
            (
                "Must see the target",
                &mut tuning.sight,
                160.0,
                distance("Sees", 20.0..=500.0),
            ),
            (
                "Charges (Direct)",
                &mut tuning.charge,
                80.0,
                distance("Charges from", 20.0..=300.0),
            ),
        ] {
            let mut is_on = radius.is_some();
            widgets::switch(ui, name, &mut is_on, ink);
            *radius = is_on.then(|| radius.unwrap_or(usual));
            if let Some(radius) = radius {
                slider.show(ui, radius);
            }
        }
        widgets::heading(ui, "Facing comes from");
        widgets::radios(
            ui,
            &mut self.model.facing,
            &[
                (Facing::Flags, "Flags (the bug)"),
                (Facing::Movement, "Movement"),
            ],
        );
    }

    fn crowd(&mut self, ui: &mut Ui, input: &mut Input) {
        let mut count = input.crowd.extras as f64 + 1.0;
        if MONSTERS.show(ui, &mut count) {
            input.crowd.extras = count as usize - 1;
            input.crowd.policy = self.model.panes.focus;
        }
        if input.crowd.extras > 0 {
            let mut shares = input.crowd.policy == Policy::Flow;
            if widgets::switch(
                ui,
                "Share a flow field",
                &mut shares,
                Palette::of(ui).sought,
            ) {
                let (old, new) = (
                    input.crowd.policy,
                    if shares { Policy::Flow } else { Policy::Edge },
                );
                input.crowd.policy = new;
                let beside = self
                    .model
                    .panes
                    .shown
                    .iter()
                    .copied()
                    .filter(|&policy| policy != old);
                self.model.panes = Panes::new(new, &beside.collect::<Vec<Policy>>());
            }
        }
        PERIOD.show(ui, &mut input.tuning.period);
        let timers = [
            (Timers::EveryFrame, "Repath every frame"),
            (Timers::Shared, "One shared timer"),
            (Timers::Staggered, "Staggered timers"),
        ];
        widgets::radios(ui, &mut input.crowd.timers, &timers);
        ui.add_space(6.0);
        BUDGET.show(ui, &mut self.model.budget);
        widgets::hint(
            ui,
            "The crowd takes the policy of the pane that you follow when you move the slider.",
        );
    }

    fn editing(&mut self, ui: &mut Ui) -> Option<Level> {
        widgets::radios(ui, &mut self.editor.tool, &Tool::ALL);
        self.model.is_close_up &= self.editor.tool == Tool::Target;
        if self.model.placed_target().is_some() && widgets::wide_button(ui, "Restart on its route")
        {
            self.model.restart_with(None);
        }
        widgets::heading(ui, "Generate");
        let (level, mut changed) = (self.model.level(), None);
        let spacing = level
            .layout
            .map_or(level.field.size().length() / 6.0, |layout| layout.spacing);
        let next_scatter = level
            .layout
            .and_then(|layout| layout.scatter)
            .map_or(1, |seed| seed + 1);
        for (name, scatter) in [
            ("A lattice of nodes", None),
            ("A scatter of nodes", Some(next_scatter)),
        ] {
            if widgets::wide_button(ui, name) {
                changed = Some(level.with_layout(NodeLayout {
                    spacing: spacing.round(),
                    scatter,
                }));
            }
        }
        changed = changed.or(self.spacing(ui));
        if widgets::seed(ui, &mut self.seed) {
            changed = Some(match self.seed {
                0 => Level {
                    route: self.model.scene.level.route.clone(),
                    ..Level::clone(&level)
                },
                seed => level.with_random_route(seed),
            });
        }
        widgets::hint(ui, "A seed above 0 sends the target wandering.");
        changed
    }
}
