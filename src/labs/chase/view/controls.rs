//! The chase lab's control panel, in four pages.

use std::ops::RangeInclusive;

use egui::Ui;

use super::level_editor::Tool;
use super::{ChaseView, verdict};
use crate::TICKS_PER_SECOND;
use crate::chase::{Crowd, Facing, Input, Level, NodeLayout, Policy, Timers, Tuning};
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Slider};
use crate::kit::words::rounded;
use crate::lab::Audience;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::edit::Edit;
use crate::labs::chase::notes::Event;
use crate::language::t;

pub(super) fn period() -> Slider<'static> {
    let text = |period| match Tuning::stalking(0.0, period).period_ticks() {
        1 => t!("chase-one-frame").into(),
        ticks => t!(
            "widget-seconds",
            seconds = rounded(ticks as f64 / TICKS_PER_SECOND, 2)
        ),
    };
    Slider::linear(t!("chase-repath-period"), 0.0..=3.0, 0.05, text)
}

pub(super) fn speed() -> Slider<'static> {
    Slider::logarithmic(t!("chase-monster-speed"), 10.0..=400.0, 1.0, |speed| {
        format!("{speed:.0} px/s")
    })
}

pub(super) fn monsters() -> Slider<'static> {
    let range = 1.0..=Crowd::MOST_MONSTERS as f64;
    Slider::logarithmic(t!("chase-monsters"), range, 1.0, |count| format!("{count}"))
}

fn budget() -> Slider<'static> {
    Slider::logarithmic(t!("chase-budget"), 100.0..=100_000.0, 100.0, |nodes| {
        t!("chase-budget-nodes", nodes = nodes as u64)
    })
}

fn distance(name: &'static str, range: RangeInclusive<f64>) -> Slider<'static> {
    Slider::linear(name, range, 5.0, |pixels| {
        format!("{} px", rounded(pixels, 1))
    })
}

pub(super) fn sight() -> Slider<'static> {
    distance(t!("chase-sees"), 20.0..=500.0)
}

pub(super) fn charge() -> Slider<'static> {
    distance(t!("chase-charges-from"), 20.0..=300.0)
}

pub(super) fn timers() -> [(Timers, &'static str); 3] {
    [
        (Timers::EveryFrame, t!("chase-repath-every-frame")),
        (Timers::Shared, t!("chase-one-shared-timer")),
        (Timers::Staggered, t!("chase-staggered-timers")),
    ]
}

pub(crate) fn breaks() -> [(Option<Event>, &'static str); 7] {
    [
        (None, t!("chase-event-nothing")),
        (Some(Event::Repath), t!("chase-event-repath")),
        (Some(Event::Reversal), t!("chase-event-reversal")),
        (Some(Event::Lock), t!("chase-event-lock")),
        (Some(Event::Unlock), t!("chase-event-unlock")),
        (Some(Event::StateChange), t!("chase-event-state-change")),
        (Some(Event::Catch), t!("chase-event-catch")),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Page {
    Timing,
    Sight,
    Crowd,
    Edit,
}

impl Page {
    pub fn all() -> [(Self, &'static str); 4] {
        [
            (Self::Timing, t!("chase-timing")),
            (Self::Sight, t!("chase-sight")),
            (Self::Crowd, t!("chase-crowd")),
            (Self::Edit, t!("search-edit")),
        ]
    }
}

impl ChaseView<'_> {
    pub(super) fn show_controls(&mut self, ui: &mut Ui) {
        self.policies(ui);
        if widgets::switch(
            ui,
            if crate::kit::touch::is_phone(ui) {
                t!("chase-close-up")
            } else {
                t!("chase-close-up-key")
            },
            &mut self.panes.is_close_up(&self.model.timeline),
        ) {
            self.toggle_close_up();
        }
        let breaks = breaks();
        let event = breaks
            .iter()
            .find(|(event, _)| *event == self.panes.break_on)
            .map_or("", |&(_, name)| name);
        let area = widgets::control_row(ui, 36.0, 4.0);
        widgets::menu(
            ui,
            area,
            t!("chase-break-on"),
            &t!("chase-break-on-event", event),
            &mut self.panes.break_on,
            &breaks,
        );
        for row in Page::all().chunks(if ui.available_width() > 260.0 { 4 } else { 2 }) {
            widgets::segments(ui, &mut self.tools.page, row);
        }
        ui.add_space(6.0);

        let mut input = self.model.timeline.wanted_input().clone();
        let level = match self.tools.page {
            Page::Timing => self.timing(ui, &mut input.tuning),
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
        self.ask_for(input, level);
        if self.tools.page != Page::Edit {
            self.tools.editor.tool = Tool::Target;
        }
    }

    /// Controls work on a copy of the input. This asks for what they have changed.
    pub(super) fn ask_for(&mut self, input: Input, level: Option<Level>) {
        let shown = self.model.timeline.wanted_input();
        self.edits
            .extend((input.tuning != shown.tuning).then_some(Edit::Tuning(input.tuning)));
        self.edits
            .extend((input.crowd != shown.crowd).then_some(Edit::Crowd(input.crowd)));
        self.edits.extend(level.map(Edit::GenerateLevel));
    }

    fn policies(&mut self, ui: &mut Ui) {
        widgets::heading(ui, t!("chase-heading-compare"));
        let shown = &self.panes.shown;
        let mut ticked = Vec::new();
        let mut tick_box = |ui: &mut Ui, policy: Policy| {
            let mut is_on = shown.contains(&policy);
            widgets::switch_in(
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
        self.tools.offers_all_policies |= later.iter().any(|policy| shown.contains(policy));
        match self.tools.offers_all_policies {
            true => later.iter().for_each(|&policy| tick_box(ui, policy)),
            false => {
                self.tools.offers_all_policies =
                    widgets::unfold(ui, t!("chase-more-ways-to-repath"))
            }
        }
        if let Some(&first) = ticked.first() {
            if !ticked.contains(&self.panes.focus) {
                self.output.commands.extend(self.panes.move_focus(
                    first,
                    &self.model.timeline,
                    &self.context.playback,
                ));
            }
            self.panes.shown = ticked;
        }
    }

    fn timing(&mut self, ui: &mut Ui, tuning: &mut Tuning) -> Option<Level> {
        period().show(ui, &mut tuning.period);
        speed().show(ui, &mut tuning.speed);
        let respaced = self.spacing(ui);
        let shown = || self.panes.shown.iter().map(|policy| policy.algorithm());
        let is_about_the_bug = shown().any(|own| own.starts_at_the_nearest_node())
            || shown().all(|own| own.is_about_the_bug());
        if self.context.audience == Audience::Guessing || !is_about_the_bug {
            return respaced;
        }
        widgets::heading(ui, t!("chase-heading-theory"));
        let card = verdict::predict(
            *tuning,
            respaced
                .as_ref()
                .unwrap_or(self.model.timeline.after().chase.level()),
            Palette::of(ui),
        );
        widgets::card(ui, &card.title, &card.reason, card.colour);
        respaced
    }

    pub(super) fn spacing(&self, ui: &mut Ui) -> Option<Level> {
        let (level, mut layout) = (self.model.level(), self.model.level().layout?);
        let least = level.tightest_spacing().max(15.0);
        let slider = distance(t!("chase-node-spacing"), least..=least.max(25.0) * 6.0);
        slider
            .show(ui, &mut layout.spacing)
            .then(|| level.with_layout(layout))
    }

    fn sight(&mut self, ui: &mut Ui, tuning: &mut Tuning) {
        for (name, radius, usual, slider) in [
            (
                t!("chase-must-see-the-target"),
                &mut tuning.sight,
                160.0,
                sight(),
            ),
            (
                t!("chase-charges-direct"),
                &mut tuning.charge,
                80.0,
                charge(),
            ),
        ] {
            let mut is_on = radius.is_some();
            widgets::switch(ui, name, &mut is_on);
            *radius = is_on.then(|| radius.unwrap_or(usual));
            if let Some(radius) = radius {
                slider.show(ui, radius);
            }
        }
        self.facing(ui);
    }

    pub(super) fn facing(&mut self, ui: &mut Ui) {
        let mut facing = self.model.timeline.setup().facing;
        let ways = [
            (Facing::Flags, t!("chase-flags-the-bug")),
            (Facing::Movement, t!("chase-movement")),
        ];
        if widgets::one_of(ui, t!("chase-heading-facing"), &mut facing, &ways)
            && facing != self.model.timeline.setup().facing
        {
            self.edits.push(Edit::Facing(facing));
        }
    }

    fn crowd(&mut self, ui: &mut Ui, input: &mut Input) {
        let mut count = input.crowd.extras as f64 + 1.0;
        if monsters().show(ui, &mut count) {
            input.crowd.extras = count as usize - 1;
            input.crowd.policy = self.panes.focus;
        }
        if input.crowd.extras > 0 {
            let mut shares = input.crowd.policy.algorithm().reads_a_field();
            if widgets::switch(ui, t!("chase-share-a-flow-field"), &mut shares) {
                let old = input.crowd.policy;
                let new = if shares {
                    Policy::Flow
                } else {
                    Policy::REFERENCE
                };
                input.crowd.policy = new;
                let beside = self
                    .panes
                    .shown
                    .iter()
                    .copied()
                    .filter(|&policy| policy != old);
                self.panes.show(new, &beside.collect::<Vec<Policy>>());
            }
        }
        period().show(ui, &mut input.tuning.period);
        widgets::radios(ui, &mut input.crowd.timers, &timers());
        ui.add_space(6.0);
        budget().show(ui, &mut self.panes.budget);
        widgets::hint(ui, t!("chase-hint-crowd"));
    }

    fn editing(&mut self, ui: &mut Ui) -> Option<Level> {
        widgets::radios(ui, &mut self.tools.editor.tool, &Tool::all());
        if self.tools.editor.tool != Tool::Target {
            self.panes.set_close_up(false);
        }
        if self.model.timeline.setup().placed_target.is_some()
            && widgets::wide_button(ui, t!("chase-restart-on-its-route"))
        {
            self.edits.push(Edit::RestartOnItsRoute);
        }
        widgets::heading(ui, t!("chase-heading-generate"));
        let (level, mut changed) = (self.model.level(), None);
        let spacing = level
            .layout
            .map_or(level.field.size().length() / 6.0, |layout| layout.spacing);
        let next_scatter = level
            .layout
            .and_then(|layout| layout.scatter)
            .map_or(1, |seed| seed + 1);
        for (name, scatter) in [
            (t!("chase-a-lattice-of-nodes"), None),
            (t!("chase-a-scatter-of-nodes"), Some(next_scatter)),
        ] {
            if widgets::wide_button(ui, name) {
                changed = Some(level.with_layout(NodeLayout {
                    spacing: spacing.round(),
                    scatter,
                }));
            }
        }
        changed = changed.or(self.spacing(ui));
        if widgets::seed(ui, &mut self.tools.seed) {
            changed = Some(match self.tools.seed {
                0 => Level {
                    route: self.tools.first_route.clone(),
                    ..level.clone()
                },
                seed => level.with_random_route(seed),
            });
        }
        widgets::hint(ui, t!("chase-hint-seed"));
        changed
    }
}
