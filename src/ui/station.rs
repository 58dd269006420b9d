//! One lab together with its own playback, so that each keeps its place when another is shown.

use egui::{Rect, Ui, vec2};

use super::chase::ChaseLab;
use super::lab::{Cue, Lab, Narration, Readout};
use super::layout::{GAP, Layout, child, cut_right, cut_top};
use super::meteors::MeteorLab;
use super::pace::Pace;
use super::search::SearchLab;
use super::theme::{CORNER, Palette};
use super::transport;
use super::widgets::{self, Button, Icon};
use crate::files::{Content, Problem, Scene, View};
use crate::meteors::Cast;
use crate::replay::{Command, Mode, Playback};

/// How long a playing scene shows its note.
const NOTE_FRAMES: usize = 180;
const MOST_TABS_SIDE_BY_SIDE: usize = 6;
/// Work that ends sooner than this shows no progress bar.
const PATIENCE_SECONDS: f64 = 0.3;

pub(super) struct Station {
    pub lab: Box<dyn Lab>,
    pub playback: Playback,
    pub title: String,
    pub tab: usize,
    /// Whether the tab has taken the pseudocode's room, and some of the stage's.
    pub is_enlarged: bool,
    /// What went wrong last, until the next click.
    pub problem: Option<Problem>,
    note: String,
    opening_step: u64,
    /// During play, the sentence on show and the time at which it went up.
    held_narration: Option<(Narration, f64)>,
    /// The frame on show when the current long work began, and the time.
    busy_since: Option<(Option<usize>, f64)>,
    pace: Pace,
}

impl Station {
    pub fn new(scene: &Scene) -> Self {
        let View {
            paused,
            step,
            tab,
            enlarged,
            beside,
            ..
        } = &scene.view;
        let (mut lab, plays): (Box<dyn Lab>, bool) = match &scene.content {
            Content::Meteors(meteors) => (
                Box::new(MeteorLab::new(meteors, *beside)),
                matches!(meteors.cast, Cast::Scattered),
            ),
            Content::Search(search) => (Box::new(SearchLab::new(search, &scene.view)), false),
            Content::Chase(chase) => (Box::new(ChaseLab::new(chase, &scene.view)), true),
        };
        let mut playback = Playback::new(Mode::Paused);
        playback.apply(Command::SeekStep(*step), lab.as_mut());
        let opening_step = playback.step;
        if !paused.unwrap_or(!plays) {
            playback.apply(Command::TogglePlay, lab.as_mut());
        }
        Self {
            tab: (lab.tabs().iter())
                .position(|known| Some(known.key) == tab.as_deref())
                .unwrap_or(0),
            lab,
            playback,
            title: scene.title.clone(),
            is_enlarged: *enlarged,
            problem: None,
            note: scene.note.clone(),
            opening_step,
            held_narration: None,
            busy_since: None,
            pace: Pace::default(),
        }
    }

    pub fn apply(&mut self, command: Command) {
        self.playback.apply(command, self.lab.as_mut());
    }

    pub fn finish_job(&mut self) {
        while self.lab.job().is_some() && self.lab.work(self.tab) {}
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
        // A message has done its job once the user goes on to something else.
        self.problem
            .take_if(|_| ui.input(|input| input.pointer.any_pressed()));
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
        self.show_side(ui, layout.side, &readout);
        self.show_banners(ui, layout.stage);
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

    fn show_side(&mut self, ui: &mut Ui, mut side: Rect, readout: &Readout) {
        if !self.is_enlarged {
            let code_height = widgets::pseudocode_height(&readout.code, side.height());
            widgets::pseudocode(ui, cut_top(&mut side, code_height), &readout.code);
            cut_top(&mut side, GAP);
        }
        widgets::counters(ui, cut_top(&mut side, 58.0), &readout.counters);
        cut_top(&mut side, GAP);

        let mut bar = cut_top(&mut side, 28.0);
        let resize = match self.is_enlarged {
            true => Button::new("Shrink this view").icon(Icon::Shrink),
            false => Button::new("Enlarge this view").icon(Icon::Enlarge),
        };
        if resize
            .labelled("")
            .key("E")
            .show(ui, cut_right(&mut bar, 28.0))
            .clicked()
        {
            self.is_enlarged = !self.is_enlarged;
            ui.ctx().request_repaint();
        }
        let titles: Vec<(usize, &str)> = self
            .lab
            .tabs()
            .iter()
            .map(|tab| tab.title)
            .enumerate()
            .collect();
        bar.max.x -= 4.0;
        if titles.len() <= MOST_TABS_SIDE_BY_SIDE {
            widgets::tabs(ui, bar, &mut self.tab, &titles);
        } else {
            widgets::carousel(ui, bar, "View", &mut self.tab, &titles);
        }
        cut_top(&mut side, 4.0);
        self.show_tab(ui, side);
    }

    fn show_banners(&mut self, ui: &mut Ui, stage: Rect) {
        let (job, now) = (self.lab.job(), ui.input(|input| input.time));
        let (frame, since) = (self.lab.frame(), self.busy_since);
        let since = since
            .filter(|since| since.0 == frame)
            .unwrap_or((frame, now));
        self.busy_since = job.as_ref().map(|_| since);
        if let Some(share) = self.pace.shortfall(&self.playback, frame, now) {
            let words = format!(
                "Slowed to {:.0}%: this is more than the machine can do in time.",
                (share * 100.0).max(1.0)
            );
            widgets::warning(ui, stage, &words);
        }
        if let Some(job) = job.filter(|_| now - since.1 >= PATIENCE_SECONDS) {
            let strip = Rect::from_min_size(stage.min, vec2(stage.width(), 40.0));
            ui.painter().rect_filled(
                strip,
                CORNER,
                Palette::of(ui)
                    .page
                    .lerp_to_gamma(Palette::of(ui).stage, 0.3),
            );
            if widgets::progress(ui, strip.shrink(2.0), job.name, job.share, "Cancel") {
                self.lab.cancel();
                self.playback.mode = Mode::Paused;
            }
        }
        self.problem
            .take_if(|problem| widgets::alert(ui, stage, &problem.to_string()));
    }

    fn with_cue(&mut self, panel: impl FnOnce(&mut dyn Lab, &mut Cue)) -> bool {
        let mut cue = Cue::new(self.playback);
        panel(self.lab.as_mut(), &mut cue);
        cue.commands
            .into_iter()
            .for_each(|command| self.apply(command));
        self.tab = (self.lab.tabs().iter())
            .position(|tab| Some(tab.key) == cue.wanted_tab)
            .unwrap_or(self.tab);
        self.problem = cue.problem.or(self.problem.take());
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
