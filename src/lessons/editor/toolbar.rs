//! What a slide shows and points at, live numbers, and the lesson's own buttons.

use egui::{Id, Popup, PopupCloseBehavior, Rect, Ui};

use super::Editor;
use crate::action::Action;
use crate::formats::key_of;
use crate::kit::layout::{cut_left, cut_right};
use crate::kit::theme::Palette;
use crate::kit::widgets::Entry;
use crate::kit::widgets::{self, Button, Icon};
use crate::lab::Panel;
use crate::language::{Phrase, phrase, t};
use crate::lessons::Setting;
use crate::replay::Direction;

const PANELS: [(Panel, Phrase); 7] = [
    (Panel::Stage, phrase!("editor-stage")),
    (Panel::Code, phrase!("editor-pseudocode")),
    (Panel::Counters, phrase!("editor-counters")),
    (Panel::Plot, phrase!("editor-plot-panel")),
    (Panel::Narration, phrase!("editor-narration")),
    (Panel::Controls, phrase!("editor-control-panel")),
    (Panel::Timelines, phrase!("editor-timelines")),
];

/// What a stage may have, by the name that `point` takes.
const THINGS: [(&str, Phrase); 5] = [
    ("start", phrase!("editor-point-at-start")),
    ("goal", phrase!("editor-point-at-goal")),
    ("monster", phrase!("editor-point-at-monster")),
    ("target", phrase!("editor-point-at-target")),
    ("halfway", phrase!("editor-point-at-halfway")),
];

impl Editor<'_> {
    pub(super) fn show_toolbar(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        setting: Setting,
    ) -> Option<Action> {
        let mut action = None;
        for (button, width, its_action) in [
            (
                Button::new(t!("editor-finish-editing"))
                    .labelled(t!("editor-finish-label"))
                    .primary(),
                70.0,
                Action::EditLesson,
            ),
            (
                Button::new(t!("editor-save-the-lesson"))
                    .labelled(t!("editor-save-label"))
                    .key("Ctrl + S"),
                70.0,
                Action::Save,
            ),
            (Button::new(t!("editor-handout")), 92.0, Action::Handout),
            (
                Button::new(t!("editor-redo")).key("Ctrl + Y"),
                60.0,
                Action::Revise(Direction::Forward),
            ),
            (
                Button::new(t!("editor-undo")).key("Ctrl + Z"),
                60.0,
                Action::Revise(Direction::Back),
            ),
        ] {
            action = action.or(button
                .show(ui, cut_right(&mut row, width))
                .clicked()
                .then_some(its_action));
            cut_right(&mut row, 6.0);
        }
        if self.open.session().is_none() {
            return action;
        }
        let mut slot = |width: f32| {
            let slot = cut_left(&mut row, width);
            cut_left(&mut row, 6.0);
            slot
        };
        let controls = Button::new(t!("lesson-controls"))
            .key("C")
            .toggle(setting.is_unfolded)
            .show(ui, slot(90.0));
        self.panels_menu(ui, slot(96.0));
        self.pointer_menu(ui, slot(108.0));
        self.numbers_menu(ui, slot(170.0));
        action.or(controls.clicked().then_some(Action::ToggleControls))
    }

    fn panels_menu(&mut self, ui: &mut Ui, area: Rect) {
        let Some((mut show, hides)) = self
            .slide()
            .map(|slide| (slide.show.clone(), !slide.hide.is_empty()))
        else {
            return;
        };
        let button = Button::new(t!("editor-panels"))
            .icon(Icon::Unfold)
            .show(ui, area);
        let mut is_changed = false;
        let mut uncovers = false;
        Popup::menu(&button)
            .width(240.0)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| {
                for (panel, name) in PANELS {
                    let mut is_on = show.contains(&panel);
                    // With none, it would be a slide of words.
                    if widgets::switch(ui, name.text(), &mut is_on) && (is_on || show.len() > 1) {
                        show.retain(|&own| own != panel);
                        show.extend(is_on.then_some(panel));
                        is_changed = true;
                    }
                }
                uncovers = hides && ui.button(t!("editor-uncover-labels")).clicked();
            });
        if is_changed || uncovers {
            self.change_slide(|slide| {
                slide.show = show;
                slide.hide.retain(|_| !uncovers);
            });
        }
    }

    fn pointer_menu(&mut self, ui: &mut Ui, area: Rect) {
        let button = Button::new(t!("editor-point-at"))
            .icon(Icon::Unfold)
            .show(ui, area);
        let Some(showing) = self.open.shown_mut() else {
            return;
        };
        let has = |panel: Panel| showing.slide.show.contains(&panel);
        let counters = showing
            .session
            .readout(Palette::of(ui))
            .counters
            .into_iter();
        let counters = counters
            .filter(|counter| has(Panel::Counters) && !showing.slide.hide.contains(&counter.term));
        let panels = [
            (Panel::Code, "code", t!("editor-point-at-code")),
            (Panel::Plot, "plot", t!("editor-point-at-plot")),
        ]
        .into_iter()
        .filter(|&(panel, ..)| has(panel));
        let things = THINGS
            .into_iter()
            .filter(|(name, _)| showing.session.lab.place_of(name).is_some());
        let entries = (things.map(|(name, label)| (Some(name.into()), label.text().into())))
            .chain(panels.map(|(_, name, label)| (Some(name.into()), label.into())))
            .chain(counters.map(|counter| {
                (
                    Some(key_of(counter.term)),
                    t!("editor-point-at-counter", label = counter.label),
                )
            }))
            .chain([(None, t!("editor-point-at-nothing").into())]);
        let entry = |(name, label): (Option<String>, String)| {
            Entry::new(Some(name.clone()), label).chosen(name == showing.slide.point)
        };
        let by_click = Entry::new(None, t!("editor-point-by-click"));
        match widgets::pick(
            &button,
            240.0,
            [by_click].into_iter().chain(entries.map(entry)),
        ) {
            Some(Some(name)) => self.change_slide(|slide| slide.point = name),
            Some(None) => self.state.is_pointing = true,
            None => {}
        }
    }

    fn numbers_menu(&mut self, ui: &mut Ui, area: Rect) {
        type Facts = Vec<(&'static str, Phrase, String)>;
        let button = Button::new(t!("editor-insert-a-number"))
            .icon(Icon::Unfold)
            .show(ui, area);
        let id = Id::unique("facts on offer");

        // Some take a whole run, so they are worked out as the list opens.
        if let Some(session) = self.open.session().filter(|_| button.clicked()) {
            let (step, model) = (session.playback.step, session.lab.as_mut());
            let facts: Facts = model
                .facts()
                .iter()
                .filter_map(|&(name, what)| Some((name, what, model.fact(name, step)?)))
                .collect();
            ui.data_mut(|data| data.insert_temp(id, facts));
        }
        let facts: Facts = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let entries = facts
            .into_iter()
            .map(|(name, what, value)| Entry::new(name, what.text()).remark(value));
        let chosen = widgets::pick(&button, 340.0, entries);
        chosen
            .into_iter()
            .for_each(|name| self.insert_fact(ui, name));
    }
}
