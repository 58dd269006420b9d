//! The simple view: the scene's few controls, one plot, and one row for time.

use egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{COUNTERS_HEIGHT, readouts, scrubbers, transport};
use crate::kit::layout::{GAP, child, cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, plain};
use crate::kit::touch;
use crate::kit::widgets::Button;
use crate::lab::{LabSession, Readout, Request, TimeUnit};
use crate::language::t;
use crate::replay::{Command, Mode, Unit};

pub(super) const SWITCH_WIDTH: f32 = 116.0;
const SHORTEST_TIMELINE: f32 = 90.0;
const NARROWEST_COUNTER: f32 = 76.0;

impl LabSession {
    /// They take the top of `side`, and leave the rest.
    pub(super) fn show_simple_controls(&mut self, ui: &mut Ui, side: &mut Rect) {
        let scroll = ScrollArea::vertical().max_height(side.height() / 2.0);
        let ui = &mut child(ui, "simple controls", *side);
        self.run_panel(|session| {
            scroll
                .show(ui, |ui| session.lab_view().simple_controls(ui))
                .inner
        });
        cut_top(side, ui.min_rect().height() + GAP);
    }

    pub(super) fn show_plot_or_code(&mut self, ui: &mut Ui, mut area: Rect, readout: &Readout) {
        if self.is_enlarged || !self.is_stepping() {
            return self.show_this_tab(ui, area, self.simple_tab());
        }
        let height =
            readouts::pseudocode_height(&readout.code, area.height() - COUNTERS_HEIGHT - GAP);
        readouts::pseudocode(ui, cut_top(&mut area, height), &readout.code);
        cut_top(&mut area, GAP);
        let fit_in_a_row = (area.width() / NARROWEST_COUNTER).max(1.0) as usize;
        let count = readout.counters.len().max(1);
        let in_a_row = count.div_ceil(count.div_ceil(fit_in_a_row));
        for (index, row) in readout.counters.chunks(in_a_row).enumerate() {
            if area.height() >= COUNTERS_HEIGHT {
                let slot = cut_top(&mut area, COUNTERS_HEIGHT);
                readouts::counters(&child(ui, &format!("counters {index}"), slot), slot, row);
                cut_top(&mut area, 6.0);
            }
        }
    }

    pub fn simple_tab(&self) -> usize {
        let mut tabs = self.lab.tabs().into_iter();
        let usual = tabs.position(|tab| Some(tab.key) == self.kind.simple_tab);
        usual
            .filter(|_| !self.has_chosen_a_tab())
            .unwrap_or(self.tab)
    }

    /// A search is always at some step, so it counts as stepping between its first and its last.
    fn is_stepping(&mut self) -> bool {
        let step = self.playback.step;
        match self.lab.frame() {
            _ if self.playback.mode == Mode::Playing => false,
            Some(_) => step > 0,
            None => step > 1 && step < self.lab.outline().steps,
        }
    }

    pub(super) fn show_time_row(&mut self, ui: &mut Ui, area: Rect) {
        let mut row = area.shrink2(vec2(GAP, 0.0));
        cut_bottom(&mut row, GAP);
        let switch = cut_right(&mut row, SWITCH_WIDTH);
        self.show_time_controls(ui, row);
        self.show_layout_switch(ui, switch, t!("window-all-controls"));
    }

    /// A narrow row leaves out the event, then the frames, and then the timeline.
    pub(super) fn show_time_controls(&mut self, ui: &mut Ui, mut row: Rect) {
        let (pen, room) = (Pen::new(ui), row.width());
        let mut slot = |width: f32| {
            let slot = cut_left(&mut row, width);
            cut_left(&mut row, GAP);
            slot
        };
        let mut commands = Vec::from_iter(transport::play_button(
            ui,
            slot(if room < 400.0 { 44.0 } else { 92.0 }),
            self.playback.mode,
        ));
        if self.lab.frame().is_some() && room >= 480.0 {
            commands.extend(transport::stepper(
                ui,
                slot(120.0),
                t!("panel-frame"),
                Unit::Frame,
                ["[", "]"],
            ));
        }
        commands.extend(transport::stepper(
            ui,
            slot(touch::reach(ui, 28.0) * 2.0 + if room < 240.0 { 40.0 } else { 56.0 }),
            t!("panel-step"),
            Unit::Step,
            ["←", "→"],
        ));
        let event = self.lab_view().next_event().label;
        let width = pen.measure(event, plain(16.0)).x + 28.0;
        if room >= 660.0 && Button::new(event).show(ui, slot(width)).clicked() {
            self.head_for_next_event();
            ui.ctx().request_repaint();
        }
        let rail = row.shrink2(vec2(GAP, 0.0));
        let has_timeline = rail.width() >= SHORTEST_TIMELINE;
        if has_timeline {
            commands.extend(self.show_timeline(ui, rail.translate(vec2(0.0, 3.0))));
        }
        commands.into_iter().for_each(|command| self.apply(command));
        if has_timeline {
            self.show_position(&pen, rail);
        }
    }

    fn show_position(&mut self, pen: &Pen, rail: Rect) {
        let frame = self
            .lab
            .frame()
            .map(|position| t!("panel-at-frame", position));
        let step = (self.playback.step > 0)
            .then(|| transport::step_caption(self.lab.outline(), self.playback.step));
        let position = Vec::from_iter(frame.into_iter().chain(step)).join("  ·  ");
        pen.line_in(
            rail,
            Align2::LEFT_TOP,
            &position,
            plain(14.0),
            pen.colours.dim,
        );
    }

    /// Inside a frame it runs over that frame's steps.
    fn show_timeline(&mut self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let mut track = self.lab_view().track(Palette::of(ui));
        (track.marks, track.stretches) = (Vec::new(), Vec::new());
        let has_frames = self.lab.frame().is_some();
        if !has_frames || !self.is_stepping() {
            // A search ends with its result, which comes after its last expansion.
            return scrubbers::frames(ui, area, &track).map(|place| {
                match has_frames || place < track.last {
                    true => Command::SeekFrame(place),
                    false => Command::SeekStep(u64::MAX),
                }
            });
        }
        (track.unit, track.position, track.last) = (
            TimeUnit::Step,
            self.playback.step as usize,
            self.lab.outline().steps as usize,
        );
        scrubbers::frames(ui, area, &track).map(|step| Command::SeekStep(step.max(1) as u64))
    }

    pub(super) fn show_layout_switch(&mut self, ui: &mut Ui, area: Rect, name: &str) {
        if Button::new(name).key("C").show(ui, area).clicked() {
            self.request = Some(Request::SwitchLayout);
        }
    }
}
