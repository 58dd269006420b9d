//! One lab together with its own playback, so that each keeps its place when another is shown.

use std::any::Any;
use std::time::Duration;

use web_time::Instant;

use super::choices::pick;
use super::panels::Panels;
use super::panels::phone::OpenPanel;
use super::parts::Lab;
use super::readout::Readout;
use super::run::Job;
use super::scene::Scene;
use super::view_table::View;
use super::{LabKind, Request, preset_files};
use crate::formats::{Problem, quoted};
use crate::kit::theme::Palette;
use crate::language::{Phrase, t};
use crate::replay::{
    Command, Direction, Mode, Moment, Place, Playback, Progress, SeekJob, StepRef, Unit,
};

/// How long a playing scene shows its note.
const NOTE_FRAMES: usize = 180;
/// A moment that takes longer to reach shows its progress.
const WAIT_AT_OPENING: Duration = Duration::from_millis(50);

pub(crate) struct LabSession {
    pub lab: Box<dyn Lab>,
    pub kind: &'static LabKind,
    pub playback: Playback,
    pub title: String,
    pub tab: usize,
    /// Whether the scene names its tab, even the first.
    names_a_tab: bool,
    /// Whether the tab has taken the pseudocode's room, and some of the stage's.
    pub is_enlarged: bool,
    /// Whether it is the first screen, and the user has not asked for all controls.
    pub is_welcoming: bool,
    /// As [`View::lesson`].
    pub lesson: Option<String>,
    pub usual_lesson: &'static str,
    /// What went wrong last, until the window takes it up.
    pub problem: Option<Problem>,
    /// A panel's, until the window takes it up.
    pub request: Option<Request>,
    /// The stamp of the last edit by hand when the scene was last saved. `None` for rescued or renamed work.
    pub saved_at: Option<u64>,
    pub panels: Panels,
    note: String,
    opening: Moment,
    seek: Option<PendingSeek>,
    /// The moment on show, and what is kept of it when a setting changes the run.
    anchor: Option<(Moment, Place)>,
}

/// The way to a moment that has been asked for.
struct PendingSeek {
    job: SeekJob,
    share: f32,
    is_opening: bool,
    then: AfterSeek,
}

#[derive(Clone, Copy)]
enum AfterSeek {
    Rest,
    Play,
    PlayUntil(Moment),
    /// If it never comes, goes back to this moment, and says this.
    RestOrReturn(Moment, Phrase),
}

impl LabSession {
    pub fn new(scene: &Scene, may_play: bool) -> Self {
        let view = &scene.view;
        let (lab, plays) = (scene.content.open(view), scene.content.opens_playing());
        let mut session = Self {
            lab,
            kind: scene.content.kind(),
            playback: Playback::new(Mode::Paused),
            title: scene.title.clone(),
            tab: 0,
            names_a_tab: false,
            is_enlarged: view.enlarged,
            is_welcoming: view.welcome,
            lesson: view.lesson.clone(),
            usual_lesson: scene.content.lesson(),
            problem: None,
            request: None,
            saved_at: Some(0),
            panels: Panels::default(),
            note: scene.note.clone(),
            opening: Moment::default(),
            seek: None,
            anchor: None,
        };
        session.panels.open_panel = session.kind.has_editor.then_some(OpenPanel::Code);
        session.problem = session.set_view(view).err();
        let frame = session.moment().frame + view.frame;
        session.seek = Some(PendingSeek {
            job: SeekJob::new(Moment { frame, step: 0 }, view.step),
            share: 0.0,
            is_opening: true,
            then: if may_play && !view.paused.unwrap_or(!plays) {
                AfterSeek::Play
            } else {
                AfterSeek::Rest
            },
        });
        session.settle_within(WAIT_AT_OPENING);
        session
    }

    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let playback = &mut self.playback;
        playback.speed = view.speed.unwrap_or(playback.speed);
        playback.steps_per_second = view.steps_per_second.unwrap_or(playback.steps_per_second);
        self.lab.set_view(view)?;
        self.panels.zoom.aim = view.camera.clone();
        if let Some(name) = &view.camera.on
            && self.lab.place_of(name).is_none()
        {
            let problem = t!("problem-nothing-on-stage", name = quoted(name));
            return Err(Problem::new(problem).at("view.camera.on"));
        }
        let keys = self
            .lab
            .tabs()
            .iter()
            .map(|tab| (tab.key, tab.title))
            .collect::<Vec<_>>();
        let chosen = pick("view.tab", &view.tab, &keys)?;
        self.names_a_tab = chosen.is_some();
        self.tab = keys
            .iter()
            .position(|&(key, _)| Some(key) == chosen)
            .unwrap_or(0);
        Ok(())
    }

    pub fn has_chosen_a_tab(&self) -> bool {
        self.tab > 0 || self.names_a_tab
    }

    /// How the scene is shown, apart from the moment.
    pub fn view(&self) -> View {
        let (own, usual) = (self.playback, Playback::new(Mode::Paused));
        View {
            tab: self
                .has_chosen_a_tab()
                .then(|| self.lab.tabs()[self.tab].key.into()),
            enlarged: self.is_enlarged,
            lesson: self.lesson.clone(),
            camera: self.panels.zoom.aim.clone(),
            speed: Some(own.speed).filter(|&speed| speed != usual.speed),
            steps_per_second: Some(own.steps_per_second)
                .filter(|&pace| pace != usual.steps_per_second),
            ..self.lab.own_view()
        }
    }

    /// The step on show, by its name where it has one.
    pub fn stop(&mut self) -> StepRef {
        match self.playback.step {
            0 => StepRef::Number(0),
            step => self.lab.steps().stop_at(step),
        }
    }

    /// A scene that opens at this very moment.
    pub fn scene(&mut self) -> Scene {
        let step = self.stop();
        let is_at_opening = self.moment() == self.opening && self.lab.is_as_opened();
        Scene {
            title: self.title.clone(),
            note: if is_at_opening {
                self.note.clone()
            } else {
                String::new()
            },
            view: View {
                paused: Some(self.playback.mode != Mode::Playing),
                step,
                ..self.view()
            },
            content: self.lab.content(),
            warnings: Vec::new(),
        }
    }

    /// `None` if it is another lab's.
    pub fn lab_as<T: Lab>(&mut self) -> Option<&mut T> {
        (self.lab.as_mut() as &mut dyn Any).downcast_mut()
    }

    /// Call it after anything that may have changed the model.
    pub fn catch_up(&mut self) {
        for command in self.lab.catch_up() {
            self.apply(command);
        }
        self.keep_place();
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.saved_at != Some(self.lab.stamps().by_hand)
    }

    pub fn moment(&self) -> Moment {
        Moment {
            frame: self.lab.frame().unwrap_or(0),
            step: self.playback.step,
        }
    }

    pub fn apply(&mut self, command: Command) {
        (self.seek, self.anchor) = (None, None);
        self.playback.apply(command, self.lab.as_mut());
        self.keep_place();
    }

    /// Call it before and after anything that may change the run. The end stays the end, and the
    /// third prune the third prune.
    pub fn keep_place(&mut self) {
        let now = self.moment();
        if now.step == 0 || self.seek.is_some() {
            self.anchor = None;
            return;
        }
        let outline = self.lab.outline();
        let kept = self.anchor.filter(|&(moment, _)| moment == now);
        self.playback.step = kept.map_or(now.step.min(outline.steps), |(_, place)| {
            place.step_in(outline)
        });
        let place = kept.map_or_else(|| Place::of(now.step, outline), |(_, place)| place);
        self.anchor = Some((self.moment(), place));
    }

    /// Undoes or redoes an edit.
    pub fn revise(&mut self, direction: Direction) {
        self.keep_place();
        let frame = self.lab.frame();
        if self.lab.revise(direction) {
            (self.seek, self.playback.mode, self.playback.until) = (None, Mode::Paused, None);
            if self.lab.frame() != frame {
                self.playback.step = 0;
            }
            self.catch_up();
        }
    }

    /// Pauses, and sets out for a moment. A name is counted from just after `from`.
    pub fn head_for(&mut self, from: Moment, stop: StepRef) {
        (self.playback.mode, self.playback.until) = (Mode::Paused, None);
        let job = SeekJob::new(from, stop);
        self.seek = Some(PendingSeek {
            job,
            share: 0.0,
            is_opening: false,
            then: AfterSeek::Rest,
        });
    }

    pub fn head_for_moment(&mut self, moment: Moment) {
        self.head_for(moment, StepRef::Number(moment.step));
    }

    pub fn head_for_next_event(&mut self) {
        let Some((name, excuse)) = self.lab_view().next_event().step else {
            return self.apply(Command::Move(Unit::Event, Direction::Forward));
        };
        let now = self.moment();
        self.head_for(now, StepRef::Named { name, nth: 1 });
        self.seek
            .iter_mut()
            .for_each(|seek| seek.then = AfterSeek::RestOrReturn(now, excuse));
    }

    /// Sets out for `from`, and plays from there as far as `to`.
    pub fn play_between(&mut self, from: Moment, to: Moment) {
        self.head_for_moment(from);
        self.seek
            .iter_mut()
            .for_each(|seek| seek.then = AfterSeek::PlayUntil(to));
    }

    /// Stops time. What was playing towards a moment goes straight there.
    pub fn pause(&mut self) {
        let planned = self.seek.as_ref().map(|seek| seek.then);
        match (planned, self.playback.until) {
            (Some(AfterSeek::PlayUntil(goal)), _) | (_, Some(goal)) => self.head_for_moment(goal),
            _ => self.playback.mode = Mode::Paused,
        }
    }

    /// Does a short piece of whatever long work is waiting. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        let tab = self.panels.tab_on_show;
        self.keep_place();
        let worked = self.go_on_seeking()
            || self.lab.work()
            || tab.is_some_and(|tab| self.open_tab(tab).work());
        self.catch_up();
        worked
    }

    fn go_on_seeking(&mut self) -> bool {
        let Some(mut seek) = self.seek.take() else {
            return false;
        };
        // Naming a step takes the whole frame's steps, so the lab's own work comes first.
        let progress = match self.lab.job() {
            Some(_) if self.lab.work() => Progress::UnderWay(seek.share),
            _ => seek.job.advance(self.lab.as_mut()),
        };
        match progress {
            Progress::UnderWay(share) => {
                self.playback.step = u64::from(self.lab.frame().is_none());
                self.seek = Some(PendingSeek { share, ..seek });
            }
            Progress::TooFew(_) if let AfterSeek::RestOrReturn(moment, excuse) = seek.then => {
                self.head_for_moment(moment);
                self.problem = Some(Problem::new(excuse.text()));
            }
            Progress::TooFew(count) => {
                let stop = seek.job.stop();
                self.apply(Command::SeekStep(0));
                self.problem = Some(Problem::new(t!(
                    "problem-step-never-comes",
                    stop = stop.to_string(),
                    count = count.to_string()
                )));
            }
            Progress::Arrived(moment) => {
                self.apply(Command::SeekStep(moment.step));
                self.opening = if seek.is_opening {
                    moment
                } else {
                    self.opening
                };
                match seek.then {
                    AfterSeek::Rest | AfterSeek::RestOrReturn(..) => {}
                    AfterSeek::Play => self.apply(Command::TogglePlay),
                    AfterSeek::PlayUntil(goal) => self.playback.play_until(goal, self.lab.as_mut()),
                }
            }
        }
        true
    }

    /// Returns whether the moment that was asked for has been reached.
    pub fn settle_within(&mut self, patience: Duration) -> bool {
        let began = Instant::now();
        while began.elapsed() < patience && self.go_on_seeking() {}
        self.seek.is_none()
    }

    pub fn job(&self) -> Option<Job> {
        let seek = self.seek.as_ref();
        let seek = seek.map(|seek| Job {
            name: t!("job-going-to-the-moment"),
            share: seek.share,
        });
        self.lab.job().or(seek)
    }

    pub fn cancel(&mut self) {
        self.lab.cancel();
        (self.seek, self.playback.mode) = (None, Mode::Paused);
    }

    pub fn restart(&mut self) {
        self.lab.restart();
        self.panels.forget_narration();
        (self.seek, self.anchor, self.playback.until) = (None, None, None);
        self.playback.step = match self.playback.mode {
            _ if self.lab.frame().is_none() => 1,
            Mode::Playing => 0,
            _ if self.opening.frame == 0 => self.opening.step,
            _ => 0,
        };
    }

    pub fn readout(&mut self, colours: &Palette) -> Readout {
        let mut readout = self.lab_view().readout(colours);
        let at_opening = match self.playback.mode {
            Mode::Playing => self.lab.frame().is_some_and(|frame| frame < NOTE_FRAMES),
            _ => self.moment() == self.opening,
        };
        if at_opening && !self.note.is_empty() && self.lab.is_as_opened() {
            readout.narration.detail = preset_files::in_current_language(&self.note).into();
        }
        readout
    }
}
