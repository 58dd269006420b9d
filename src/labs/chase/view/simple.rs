//! The chase lab's controls in the simple view.

use egui::Ui;

use super::level_editor::Tool;
use super::{ChaseView, controls};
use crate::chase::{Input, Policy};
use crate::kit::widgets;
use crate::labs::chase::options::{Choice, Quantity, Simple};
use crate::language::t;

const ALL: [Quantity; 6] = [
    Quantity::Count,
    Quantity::Period,
    Quantity::Speed,
    Quantity::Spacing,
    Quantity::Sight,
    Quantity::Charge,
];

impl ChaseView<'_> {
    pub(super) fn show_simple_controls(&mut self, ui: &mut Ui) {
        let simple = self.tools.simple.clone().unwrap_or(Simple {
            choice: Choice::Policy,
            algorithms: Vec::new(),
            sliders: vec![Quantity::Period, Quantity::Speed, Quantity::Spacing],
        });
        let (mut input, mut level) = (self.model.timeline.wanted_input().clone(), None);
        let followed = self.panes.focus;
        let named = self.context.named_controls;
        for choice in simple.choices(named) {
            match choice {
                Choice::Policy => self.choose_policy(ui, &simple, &mut input),
                Choice::Timers => {
                    widgets::one_of(
                        ui,
                        t!("chase-heading-timers"),
                        &mut input.crowd.timers,
                        &controls::timers(),
                    );
                }
                Choice::Facing => self.facing(ui),
            }
        }
        let (tuning, mut count) = (&mut input.tuning, input.crowd.extras as f64 + 1.0);
        for quantity in simple.sliders_among(ALL, named) {
            let (slider, value) = match quantity {
                Quantity::Count => (controls::monsters(), Some(&mut count)),
                Quantity::Period => (controls::period(), Some(&mut tuning.period)),
                Quantity::Speed => (controls::speed(), Some(&mut tuning.speed)),
                Quantity::Sight => (controls::sight(), tuning.sight.as_mut()),
                Quantity::Charge => (controls::charge(), tuning.charge.as_mut()),
                Quantity::Spacing => {
                    level = self.spacing(ui);
                    continue;
                }
            };
            if let Some(value) = value {
                slider.show(ui, value);
            }
        }
        if count as usize != input.crowd.extras + 1 {
            (input.crowd.extras, input.crowd.policy) = (count as usize - 1, self.panes.focus);
        }
        self.tools.editor.tool = Tool::Target;
        // A change would show nothing on a monster that has arrived, so its walk is played again.
        let timeline = &self.model.timeline;
        let is_changed = followed != self.panes.focus
            || level.is_some()
            || input.tuning != timeline.wanted_input().tuning;
        self.output.wants_to_replay = is_changed
            && input.crowd.extras == 0
            && timeline.after().chase.monsters()[self.panes.focus.slot()].caught;
        self.ask_for(input, level);
    }

    fn choose_policy(&mut self, ui: &mut Ui, simple: &Simple, input: &mut Input) {
        let mut chosen = self.panes.focus;
        let offered = simple.offer(&Policy::ALL, &Policy::ALL[..3], chosen);
        let titled = Vec::from_iter(
            offered
                .into_iter()
                .map(|policy| (policy, policy.algorithm().title_with_its_role())),
        );
        if !widgets::one_of(ui, t!("chase-heading-policy"), &mut chosen, &titled) {
            return;
        }
        // In a comparison the first pane stays, and the choice takes the other.
        let mut beside = self.panes.shown.clone();
        if !beside.contains(&chosen) {
            beside.pop();
        }
        let timeline = &self.model.timeline;
        self.output.commands.extend(self.panes.move_focus(
            chosen,
            timeline,
            &self.context.playback,
        ));
        self.panes.show(chosen, &beside);
        if input.crowd.extras > 0 {
            input.crowd.policy = chosen;
        }
    }
}
