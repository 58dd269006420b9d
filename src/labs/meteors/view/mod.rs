//! How the meteors lab is shown and handled.

mod backdrop;
mod cells;
mod controls;
mod edges;
mod editor;
mod fat_boxes;
mod hud;
mod intervals;
mod list;
mod lit;
mod moves;
mod overlay;
mod readout;
mod snapshot;
pub(crate) mod sprites;
mod stage;
mod tabs;
mod tree;

use std::sync::Arc;

use egui::{Color32, Rect, Ui};

use super::MeteorOptions;
use super::file::MeteorScene;
use super::model::MeteorModel;
use crate::collision::BroadPhase;
use crate::formats::{Problem, Sheet};
use crate::kit::theme::Palette;
use crate::lab::{
    Lab, Marks, Model, PanelContext, PanelOutput, Readout, Tab, TimeUnit, Track, View,
};
use crate::language::t;
use crate::meteors::{Body, Edit, Kind, Picture};
use crate::replay::Playback;
use editor::Editor;
pub(crate) use lit::LitField;
use tabs::Tabs;
pub(crate) use tabs::growth::OwnCounts;

pub(crate) struct MeteorLab {
    model: MeteorModel,
    editor: Editor,
    tabs: Tabs,
}

impl MeteorLab {
    pub fn new(scene: &MeteorScene) -> Self {
        let model = MeteorModel::new(scene);
        let mut tabs = Tabs::new(model.timeline.after().bodies().len());
        tabs.offer_those_needed(&model);
        Self {
            tabs,
            model,
            editor: Editor::default(),
        }
    }

    fn apply(&mut self, edit: Edit) {
        if self.model.will_renumber() {
            self.editor.deselect();
        }
        self.model.apply(edit);
    }
}

/// A broad phase's name and colour, where several are compared.
fn badge(broad: BroadPhase, colours: &Palette) -> (&'static str, Color32) {
    match broad {
        BroadPhase::OrderedPairs => (t!("meteors-badge-ordered"), colours.trouble),
        BroadPhase::AllPairs => (t!("meteors-badge-once"), colours.variant),
        BroadPhase::Sweep => (t!("meteors-badge-sweep"), colours.sought),
        BroadPhase::SweepXy => (t!("meteors-badge-both-axes"), colours.other_variant),
        BroadPhase::Banded => (t!("meteors-badge-bands"), colours.text),
        BroadPhase::Grid => (t!("meteors-badge-grid"), colours.good),
        BroadPhase::Tree => (t!("meteors-badge-tree"), colours.dim),
        BroadPhase::KeptPairs => (t!("meteors-badge-kept"), colours.variant),
    }
}

impl Lab for MeteorLab {
    fn model(&self) -> &dyn Model {
        &self.model
    }

    fn model_mut(&mut self) -> &mut dyn Model {
        &mut self.model
    }

    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let options: MeteorOptions = view.options();
        self.model.panes.beside = options.beside;
        self.model.panes.focus = view.follow.unwrap_or(0).min(self.model.panes.count() - 1);
        self.tabs.growth.choices = options.growth.unwrap_or(self.tabs.growth.choices);
        self.tabs.offer(view.tab.as_deref());
        self.tabs.offer_those_needed(&self.model);
        Ok(())
    }

    fn view(&self) -> View {
        View {
            follow: (self.model.panes.focus > 0).then_some(self.model.panes.focus),
            ..View::with(MeteorOptions {
                beside: self.model.panes.beside,
                growth: self.tabs.growth.unusual_choices(),
            })
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        readout::of(
            &self.model.timeline,
            &mut self.model.panes,
            playback,
            colours,
        )
    }

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let frames = self.model.timeline.summaries();
        let mut marks = vec![match self.model.timeline.after().motion().is_watched {
            true => Marks::at(
                t!("meteors-mark-missed"),
                colours.variant,
                frames,
                |frame| frame.missed > 0,
            ),
            false => Marks::at(t!("meteors-mark-hit"), colours.dim, frames, |frame| {
                frame.counts.hits > 0
            }),
        }];
        if self.model.timeline.after().round().is_some() {
            marks.push(Marks::at(
                t!("meteors-mark-life-lost"),
                colours.trouble,
                frames,
                |frame| frame.lost_a_life,
            ));
        }
        Track {
            unit: TimeUnit::Frame,
            position: self.model.timeline.frame(),
            last: frames.len() - 1,
            marks,
            stretches: Vec::new(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, context: &PanelContext, output: &mut PanelOutput) {
        self.show_controls(ui, context, output);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, context: &PanelContext, output: &mut PanelOutput) {
        self.tabs.offer_those_needed(&self.model);
        self.show_stage(ui, area, context, output);
    }

    fn tabs(&self) -> &'static [Tab] {
        self.tabs.on_offer()
    }

    fn tab(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        tab: usize,
        context: &PanelContext,
        output: &mut PanelOutput,
    ) {
        self.show_tab(ui, area, tab, context, output);
    }

    fn tab_sheet(&mut self, tab: usize, context: &PanelContext) -> Option<Sheet> {
        self.sheet_of_tab(tab, context)
    }

    fn work_on_tab(&mut self, tab: usize) -> bool {
        self.tabs.work(tab, &self.model.timeline)
    }

    fn show_own_counts(&mut self, counts: Option<OwnCounts>) {
        self.tabs.growth.own = counts;
    }

    fn restart(&mut self) {
        self.model.restart();
        self.editor = Editor::default();
    }

    fn add_picture(&mut self, picture: Picture) -> Result<(), Problem> {
        let body = Body::pictured(Kind::Prop, &Arc::new(picture));
        let game = self.model.moved().clone();
        let edit = self.editor.add(body, game.screen().centre(), &game)?;
        self.apply(edit);
        Ok(())
    }
}
