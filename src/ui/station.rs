//! One lab together with its own playback, so that each keeps its place when another is shown.

use egui::{Rect, Ui};

use super::chase::ChaseLab;
use super::lab::{Cue, Lab, Narration, Readout};
use super::layout::{GAP, Layout, child, cut_top};
use super::meteors::MeteorLab;
use super::search::SearchLab;
use super::theme::{CORNER, Palette};
use super::{transport, widgets};
use crate::files::{Content, Scene};
use crate::replay::{Command, Mode, Playback};

/// How long a playing scene shows its note.
const NOTE_FRAMES: usize = 180;

pub(super) struct Station {
    pub lab: Box<dyn Lab>,
    pub playback: Playback,
    pub title: String,
    pub tab: usize,
    note: String,
    opening_step: u64,
    /// During play, the sentence on show and the time at which it went up.
    held_narration: Option<(Narration, f64)>,
}

impl Station {
    pub fn new(scene: &Scene) -> Self {
        let (mut lab, plays): (Box<dyn Lab>, bool) = match &scene.content {
            Content::Meteors(meteors) => {
                (Box::new(MeteorLab::new(meteors)), meteors.bodies.is_none())
            }
            Content::Search(search) => (Box::new(SearchLab::new(search)), false),
            Content::Chase(chase) => (Box::new(ChaseLab::new(chase, &scene.view.compare)), true),
        };
        let mut playback = Playback::new(Mode::Paused);
        playback.apply(Command::SeekStep(scene.view.step), lab.as_mut());
        let opening_step = playback.step;
        if !scene.view.paused.unwrap_or(!plays) {
            playback.apply(Command::TogglePlay, lab.as_mut());
        }
        let wanted_tab = scene.view.tab.as_deref();
        Self {
            tab: (lab.tabs().iter())
                .position(|tab| Some(tab.key) == wanted_tab)
                .unwrap_or(0),
            lab,
            playback,
            title: scene.title.clone(),
            note: scene.note.clone(),
            opening_step,
            held_narration: None,
        }
    }

    pub fn apply(&mut self, command: Command) {
        self.playback.apply(command, self.lab.as_mut());
    }

    pub fn restart(&mut self) {
        self.lab.restart();
        self.held_narration = None;
        let is_lone_run = self.lab.frame().is_none();
        self.playback.step = match self.playback.mode {
            _ if is_lone_run => 1,
            Mode::Playing => 0,
            _ => self.opening_step,
        };
    }

    pub fn readout(&mut self, colours: &Palette) -> Readout {
        let mut readout = self.lab.readout(&self.playback, colours);
        let frame = self.lab.frame();
        let at_opening = match self.playback.mode {
            Mode::Playing => frame.is_some_and(|frame| frame < NOTE_FRAMES),
            _ => frame.unwrap_or(0) == 0 && self.playback.step == self.opening_step,
        };
        if at_opening && !self.note.is_empty() && self.lab.is_as_opened() {
            readout.narration.detail = self.note.clone();
        }
        readout
    }

    /// Draws every part but the top bar. Returns whether the user asked to steer.
    pub fn show(&mut self, ui: &mut Ui, layout: &Layout) -> bool {
        // Whatever can change the instant goes first, so that the rest all show the same one.
        self.with_cue(|lab, cue| transport::show(ui, layout.transport, lab, cue));
        self.with_cue(|lab, cue| {
            let mut ui = child(ui, "controls", layout.controls);
            egui::ScrollArea::vertical().show(&mut ui, |ui| lab.controls(ui, cue));
        });
        let wants_to_steer = self.show_stage(ui, layout.stage);

        let mut readout = self.readout(Palette::of(ui));
        self.hold_while_playing(&mut readout.narration, ui.input(|input| input.time));
        widgets::narration(ui, layout.narration, &readout.narration);

        let mut side = layout.side;
        let code_height = widgets::pseudocode_height(&readout.code, side.height());
        widgets::pseudocode(ui, cut_top(&mut side, code_height), &readout.code);
        cut_top(&mut side, GAP);
        widgets::counters(ui, cut_top(&mut side, 58.0), &readout.counters);
        cut_top(&mut side, GAP);
        let titles: Vec<&str> = self.lab.tabs().iter().map(|tab| tab.title).collect();
        widgets::tabs(ui, cut_top(&mut side, 28.0), &titles, &mut self.tab);
        cut_top(&mut side, 4.0);
        self.show_tab(ui, side);
        wants_to_steer
    }

    pub fn show_stage(&mut self, ui: &mut Ui, area: Rect) -> bool {
        ui.painter()
            .rect_filled(area, CORNER, Palette::of(ui).stage);
        self.with_cue(|lab, cue| lab.stage(&mut child(ui, "stage", area), area, cue))
    }

    pub fn show_tab(&mut self, ui: &mut Ui, area: Rect) {
        ui.painter()
            .rect_filled(area, CORNER, Palette::of(ui).stage);
        let tab = self.tab;
        self.with_cue(|lab, cue| lab.tab(&mut child(ui, "tab", area), area, tab, cue));
    }

    fn with_cue(&mut self, panel: impl FnOnce(&mut dyn Lab, &mut Cue)) -> bool {
        let mut cue = Cue::new(self.playback);
        panel(self.lab.as_mut(), &mut cue);
        cue.commands
            .into_iter()
            .for_each(|command| self.apply(command));
        // An edit may have left the frame with fewer steps.
        if self.playback.step > 0 {
            self.playback.step = self.playback.step.min(self.lab.outline().steps);
        }
        cue.wants_to_steer
    }

    /// Nobody can read a sentence that changes more than once a second.
    fn hold_while_playing(&mut self, narration: &mut Narration, now: f64) {
        match &self.held_narration {
            _ if self.playback.mode != Mode::Playing => self.held_narration = None,
            Some((held, since)) if held == narration || now - since < 1.0 => {
                *narration = held.clone()
            }
            _ => self.held_narration = Some((narration.clone(), now)),
        }
    }
}
