//! What a slide shows and points at, live numbers, and the lesson's own buttons.

use egui::{Id, Popup, PopupCloseBehavior, Rect, RichText, ScrollArea, Ui};

use crate::formats::key_of;
use crate::kit::layout::{cut_left, cut_right};
use crate::kit::theme::Palette;
use crate::kit::widgets::{self, Button, Icon};
use crate::labs::{Panel, Revision};
use crate::lessons::{Lessons, Setting};
use crate::shell::Action;

const PANELS: [(Panel, &str); 7] = [
    (Panel::Stage, "Stage"),
    (Panel::Code, "Pseudocode"),
    (Panel::Counters, "Counters"),
    (Panel::Plot, "Plot panel"),
    (Panel::Narration, "Each step's sentence"),
    (Panel::Controls, "Control panel"),
    (Panel::Timelines, "Timelines"),
];

impl Lessons {
    pub(super) fn show_toolbar(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        setting: Setting,
    ) -> Option<Action> {
        let mut action = None;
        for (button, width, its_action) in [
            (
                Button::new("Finish editing").labelled("Done").primary(),
                70.0,
                Action::EditLesson,
            ),
            (
                Button::new("Save the lesson")
                    .labelled("Save…")
                    .key("Ctrl + S"),
                70.0,
                Action::Save,
            ),
            (Button::new("Handout…"), 92.0, Action::Handout),
            (
                Button::new("Redo").key("Ctrl + Y"),
                60.0,
                Action::Revise(Revision::Redo),
            ),
            (
                Button::new("Undo").key("Ctrl + Z"),
                60.0,
                Action::Revise(Revision::Undo),
            ),
        ] {
            action = action.or(button
                .show(ui, cut_right(&mut row, width))
                .clicked()
                .then_some(its_action));
            cut_right(&mut row, 6.0);
        }
        if self.session().is_none() {
            return action;
        }
        let mut slot = |width: f32| {
            let slot = cut_left(&mut row, width);
            cut_left(&mut row, 6.0);
            slot
        };
        let controls = Button::new("Controls")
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
        let (button, mut is_changed, mut uncovers) = (
            Button::new("Panels").icon(Icon::Unfold).show(ui, area),
            false,
            false,
        );
        Popup::menu(&button)
            .width(240.0)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| {
                for (panel, name) in PANELS {
                    let mut is_on = show.contains(&panel);
                    // With none, it would be a slide of words.
                    if widgets::switch(ui, name, &mut is_on, Palette::of(ui).sought)
                        && (is_on || show.len() > 1)
                    {
                        show.retain(|&own| own != panel);
                        show.extend(is_on.then_some(panel));
                        is_changed = true;
                    }
                }
                uncovers = hides && ui.button("Show the labels that it hides").clicked();
            });
        if is_changed || uncovers {
            self.change_slide(|slide| {
                slide.show = show;
                slide.hide.retain(|_| !uncovers);
            });
        }
    }

    fn pointer_menu(&mut self, ui: &mut Ui, area: Rect) {
        let (button, mut chosen, mut picks) = (
            Button::new("Point at").icon(Icon::Unfold).show(ui, area),
            None,
            false,
        );
        let Some(showing) = self.showing() else {
            return;
        };
        Popup::menu(&button).width(240.0).show(|ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            picks = ui.button("Something that I click…").clicked();
            let has = |panel: Panel| showing.slide.show.contains(&panel);
            let counters = showing
                .session
                .readout(Palette::of(ui))
                .counters
                .into_iter();
            let counters = counters.filter(|counter| {
                has(Panel::Counters) && !showing.slide.hide.contains(&counter.term)
            });
            let panels = [
                (Panel::Code, "code", "The lit line"),
                (Panel::Plot, "plot", "The plot"),
            ]
            .into_iter()
            .filter(|&(panel, ..)| has(panel));
            let things = ["start", "goal", "monster", "target", "halfway"]
                .into_iter()
                .filter(|name| showing.session.lab.model_mut().place_of(name).is_some());
            let entries = (things.map(|name| (Some(name.to_owned()), format!("The {name}"))))
                .chain(panels.map(|(_, name, label)| (Some(name.into()), label.into())))
                .chain(counters.map(|counter| {
                    (
                        Some(key_of(counter.term)),
                        format!("The counter “{}”", counter.label),
                    )
                }))
                .chain([(None, "Nothing".into())]);
            for (name, label) in entries.collect::<Vec<(Option<String>, String)>>() {
                if ui
                    .add(egui::Button::selectable(name == showing.slide.point, label))
                    .clicked()
                {
                    chosen = Some(name);
                }
            }
        });
        self.editor
            .iter_mut()
            .for_each(|editor| editor.is_pointing |= picks);
        if let Some(name) = chosen {
            self.change_slide(|slide| slide.point = name);
        }
    }

    fn numbers_menu(&mut self, ui: &mut Ui, area: Rect) {
        type Facts = Vec<(&'static str, &'static str, String)>;
        let (button, id, mut chosen) = (
            Button::new("Insert a number")
                .icon(Icon::Unfold)
                .show(ui, area),
            Id::unique("facts on offer"),
            None,
        );
        // Some take a whole run, so they are worked out as the list opens.
        if let Some(session) = self.session().filter(|_| button.clicked()) {
            let (step, model) = (session.playback.step, session.lab.model_mut());
            let facts: Facts = model
                .facts()
                .iter()
                .filter_map(|&(name, what)| Some((name, what.text(), model.fact(name, step)?)))
                .collect();
            ui.data_mut(|data| data.insert_temp(id, facts));
        }
        Popup::menu(&button).width(340.0).show(|ui| {
            let height = ui.ctx().content_rect().height() * 0.7;
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
                    ui.spacing_mut().interact_size.y = 28.0;
                    for (name, what, value) in ui
                        .data(|data| data.get_temp::<Facts>(id))
                        .unwrap_or_default()
                    {
                        let entry = ui.add(
                            egui::Button::new(what)
                                .right_text(RichText::new(value).color(Palette::of(ui).focus)),
                        );
                        ui.ctx()
                            .accesskit_node_builder(entry.id, |node| node.set_label(what));
                        chosen = chosen.or(entry.clicked().then_some(name));
                    }
                });
        });
        chosen
            .into_iter()
            .for_each(|name| self.insert_fact(ui, name));
    }
}
