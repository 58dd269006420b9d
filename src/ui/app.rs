//! The whole window: which lab is shown, and where keys and time go.

use std::time::{Duration, Instant};

use egui::{Context, Ui};

use super::keys::Keyboard;
use super::lab::Revision;
use super::layout::{Layout, largest_zoom, zoom_to_fill};
use super::station::Station;
use super::theme::{DARK, Palette, Theme};
use super::{help, top_bar};
use crate::files::{Content, Problem, Scene, presets, read_picture};
use crate::replay::{Command, Mode};

/// How much of each pass may go to simulating, and how much to long work.
const TIME_SLICE: Duration = Duration::from_millis(8);

pub(crate) struct App {
    /// Each is set up when it is first shown.
    stations: [Option<Station>; LabKind::ALL.len()],
    shown: LabKind,
    theme: Theme,
    /// `None` follows the window's size.
    zoom: Option<f32>,
    keyboard: Keyboard,
    help_is_open: bool,
    wants_to_open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LabKind {
    Meteors,
    Search,
    Chase,
}

impl LabKind {
    pub const ALL: [Self; 3] = [Self::Meteors, Self::Search, Self::Chase];

    pub fn of(scene: &Scene) -> Self {
        match scene.content {
            Content::Meteors(_) => Self::Meteors,
            Content::Search(_) => Self::Search,
            Content::Chase(_) => Self::Chase,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Meteors => "Meteors",
            Self::Search => "A* search",
            Self::Chase => "Chase",
        }
    }

    pub fn presets(self) -> impl Iterator<Item = &'static Scene> {
        let scenes = presets::all().iter().map(|preset| &preset.scene);
        scenes.filter(move |scene| Self::of(scene) == self)
    }
}

/// What a key or the top bar asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Time(Command),
    ShowLab(LabKind),
    Open(&'static Scene),
    OpenFile,
    Restart,
    Revise(Revision),
    SwitchTheme,
    ToggleEnlarged,
    /// Multiplies the zoom, or with `None` lets it follow the window again.
    Zoom(Option<f32>),
    ToggleHelp,
}

/// How much of the window to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Part {
    #[default]
    Window,
    Stage,
    /// The view in the tabbed slot
    Plot,
}

impl App {
    pub fn new(scene: &Scene, theme: Theme) -> Self {
        let mut app = Self {
            stations: Default::default(),
            shown: LabKind::Meteors,
            theme,
            zoom: None,
            keyboard: Keyboard::default(),
            help_is_open: false,
            wants_to_open: false,
        };
        app.open(scene);
        app
    }

    pub fn open(&mut self, scene: &Scene) {
        self.shown = LabKind::of(scene);
        self.stations[self.shown as usize] = Some(Station::new(scene));
    }

    pub(super) fn station(&mut self) -> &mut Station {
        let first_preset = self.shown.presets().next().expect("every lab has a preset");
        self.stations[self.shown as usize].get_or_insert_with(|| Station::new(first_preset))
    }

    /// Whether the user has asked for the file dialog since the last call.
    pub fn take_wish_to_open(&mut self) -> bool {
        std::mem::take(&mut self.wants_to_open)
    }

    /// Adds a Moving AI scenario's queries to the open map.
    pub fn add_queries(&mut self, scen: &[u8]) -> Result<(), Problem> {
        let station = self.station();
        station.lab.add_queries(scen)?;
        station.lab.revise(Revision::EndGesture);
        station.apply(Command::SeekStep(0));
        Ok(())
    }

    pub fn takes_pictures(&self) -> bool {
        self.shown == LabKind::Meteors
    }

    /// Adds a PNG to the scene as a sprite.
    pub fn add_picture(&mut self, png: &[u8]) -> Result<(), Problem> {
        let station = self.station();
        station.lab.add_picture(read_picture(png)?)?;
        station.apply(Command::SeekStep(0));
        Ok(())
    }

    /// Shows a message until it is dismissed.
    pub fn report(&mut self, problem: Problem) {
        self.station().problem = Some(problem);
    }

    /// Pauses at a frame and a step, however long that takes. In a search, frames are expansions.
    pub fn pause_at(&mut self, frame: Option<usize>, step: Option<u64>) {
        let station = self.station();
        station.playback.mode = Mode::Paused;
        let mut steps_before = 0;
        if let Some(frame) = frame {
            while station.lab.frame().is_some_and(|current| current < frame) {
                station.finish_job();
                station.lab.next_frame();
                station.finish_job();
            }
            station.apply(Command::SeekFrame(frame));
            steps_before = station.playback.step.saturating_sub(1);
        }
        station.finish_job();
        station.lab.outline();
        station.finish_job();
        if let Some(step) = step {
            station.apply(Command::SeekStep(step.saturating_add(steps_before)));
        }
    }

    /// The frame and the step on show, and how many steps that frame has.
    pub fn position(&mut self) -> (usize, u64, u64) {
        let Station { lab, playback, .. } = self.station();
        let frame = lab.track(playback, &DARK).position;
        (frame, playback.step, lab.outline().steps)
    }

    /// Does all long work now, for a picture that must be complete.
    pub fn finish_work(&mut self) {
        let station = self.station();
        while station.lab.work(station.tab) {}
    }

    /// Takes the keys and lets time pass. Call it once before each frame's passes.
    pub fn update(&mut self, context: &Context) {
        let is_playing = self.station().playback.mode == Mode::Playing;
        for action in self.keyboard.read(context, is_playing) {
            if !self.help_is_open || matches!(action, Action::ToggleHelp) {
                self.act(action, context);
            }
        }
        self.fit_zoom(context);

        let held = self.keyboard.steering(context);
        let station = self.station();
        station.lab.steer(held);
        if !context.input(|input| input.pointer.any_down()) {
            station.lab.revise(Revision::EndGesture);
        }

        let began = Instant::now();
        let seconds = f64::from(context.input(|input| input.stable_dt));
        let has_time = || began.elapsed() < TIME_SLICE;
        station
            .playback
            .pass(seconds, station.lab.as_mut(), has_time);
    }

    pub fn show(&mut self, ui: &mut Ui, part: Part) {
        let window = ui.max_rect();
        ui.painter().rect_filled(window, 0.0, Palette::of(ui).page);
        let before = self.station().playback;
        match part {
            Part::Window => self.show_window(ui),
            Part::Stage => {
                self.station().show_stage(ui, window);
            }
            Part::Plot => self.station().show_tab(ui, window),
        }

        let station = self.station();
        let began = Instant::now();
        // Where drawing is slow anyway, long work gets a fair share of the time.
        let last_pass = Duration::from_secs_f32(ui.input(|input| input.stable_dt).clamp(0.0, 0.06));
        let mut worked = false;
        while began.elapsed() < TIME_SLICE.max(last_pass / 2) && station.lab.work(station.tab) {
            worked = true;
        }
        if worked || station.playback.mode != Mode::Paused || station.playback != before {
            ui.ctx().request_repaint();
        }
    }

    fn show_window(&mut self, ui: &mut Ui) {
        let layout = Layout::new(ui.max_rect(), self.station().is_enlarged);
        let (shown, theme) = (self.shown, self.theme);
        let title = self.station().title.clone();
        if let Some(action) = top_bar::show(ui, layout.top_bar, shown, &title, theme) {
            self.act(action, ui.ctx());
        }
        if self.station().show(ui, &layout) {
            self.keyboard.start_steering();
        }
        self.help_is_open = self.help_is_open && help::show(ui.ctx());
    }

    fn act(&mut self, action: Action, context: &Context) {
        match action {
            Action::Time(command) => self.station().apply(command),
            Action::ShowLab(lab) => {
                self.keyboard.stop_steering(context);
                self.shown = lab;
            }
            Action::Open(scene) => {
                self.keyboard.stop_steering(context);
                self.open(scene);
            }
            Action::OpenFile => self.wants_to_open = true,
            Action::Restart => self.station().restart(),
            Action::Revise(revision) => {
                let station = self.station();
                if station.lab.revise(revision) {
                    station.apply(Command::SeekStep(0));
                }
            }
            Action::SwitchTheme => {
                self.theme = self.theme.other();
                self.theme.apply(context);
            }
            Action::Zoom(factor) => {
                self.zoom = factor.map(|factor| (context.zoom_factor() * factor).max(0.5));
            }
            Action::ToggleEnlarged => self.station().is_enlarged ^= true,
            Action::ToggleHelp => self.help_is_open = !self.help_is_open,
        }
        context.request_repaint();
    }

    fn fit_zoom(&self, context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        let wanted = self
            .zoom
            .map_or(zoom_to_fill(size), |zoom| zoom.min(largest_zoom(size)));
        // The size comes back rounded, which must not start an endless chase.
        if (wanted - context.zoom_factor()).abs() > 0.005 {
            context.set_zoom_factor(wanted);
        }
    }
}
