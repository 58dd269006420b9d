//! The chase lab: the policies side by side on one clock, and the steps inside any repath.

mod controls;
mod figures;
mod narration;
mod pane;
mod plots;
mod stage;
mod verdict;

use egui::{Color32, Rect, Ui};

use super::lab::{Code, Counter, Cue, Job, Lab, Marks, Readout, Revision, Tab, Track};
use super::search;
use super::theme::Palette;
use super::words::grouped;
use crate::chase::{Input, Level, Line, Monster, Policy, TargetMove};
use crate::files::ChaseScene;
use crate::geometry::Vec2;
use crate::replay::{
    ChaseFrame, ChaseMoment, Command, Map, Mode, Outline, Playback, Pursuit, Recording, Sample,
    Tape, Timeline,
};

const TABS: [Tab; 3] = [
    Tab::new("distance", "Distance"),
    Tab::new("expanded", "Search work"),
    Tab::new("open", "Open list"),
];

pub(super) struct ChaseLab {
    scene: ChaseScene,
    seed: u64,
    timeline: Timeline<Pursuit>,
    /// The policies on show, in the order of [`Policy::ALL`]. Never empty.
    shown: Vec<Policy>,
    /// The one whose steps the playback moves through.
    focus: Policy,
    insides: [Option<Inside>; Policy::ALL.len()],
    held: Option<Vec2>,
}

/// One pane's part of the current frame, opened up.
struct Inside {
    revision: u64,
    recording: Recording<ChaseFrame>,
    /// Where this pane was left when another took the focus.
    step: u64,
}

impl ChaseLab {
    pub fn new(scene: &ChaseScene, compare: &[Policy]) -> Self {
        let is_shown = |policy: &Policy| compare.contains(policy) || *policy == scene.policy;
        Self {
            timeline: Timeline::new(Pursuit::new(&scene.level), opening_input(scene)),
            scene: scene.clone(),
            seed: 0,
            shown: Policy::ALL.into_iter().filter(is_shown).collect(),
            focus: scene.policy,
            insides: Default::default(),
            held: None,
        }
    }

    fn level(&self) -> Level {
        match self.seed {
            0 => self.scene.level.clone(),
            seed => self.scene.level.with_random_route(seed),
        }
    }

    fn inside(&mut self, policy: Policy) -> &mut Inside {
        let (timeline, slot) = (&self.timeline, &mut self.insides[policy as usize]);
        slot.take_if(|inside| inside.revision != timeline.revision());
        slot.get_or_insert_with(|| Inside {
            revision: timeline.revision(),
            recording: Recording::new(ChaseFrame {
                before: timeline.before().clone(),
                input: *timeline.input(),
                policy,
            }),
            step: 0,
        })
    }

    /// The step that a pane is at, or `None` if it shows the frame as a whole.
    fn moment(&mut self, policy: Policy, playback: &Playback) -> Option<ChaseMoment> {
        let step = match playback.mode {
            Mode::Playing => 0,
            _ if policy == self.focus => playback.step,
            _ => self.inside(policy).step,
        };
        (step > 0).then(|| self.inside(policy).recording.moment(step).clone())
    }

    /// A monster as its pane shows it.
    fn monster(&mut self, policy: Policy, playback: &Playback) -> Monster {
        match self.moment(policy, playback) {
            Some(moment) => moment.monster,
            None => self.timeline.after().chase.monsters()[policy as usize].clone(),
        }
    }

    fn move_focus(&mut self, policy: Policy, cue: &mut Cue) {
        if policy != self.focus && !cue.is_playing() {
            self.inside(self.focus).step = cue.playback.step;
            cue.playback.step = self.inside(policy).step;
            cue.commands.push(Command::SeekStep(cue.playback.step));
        }
        self.focus = policy;
    }

    fn map(&self) -> Map {
        Map::Waypoints(self.timeline.after().chase.graph().clone())
    }

    fn any_shown(&self, samples: &[Sample], test: impl Fn(&Sample) -> bool) -> bool {
        self.shown
            .iter()
            .any(|&policy| test(&samples[policy as usize]))
    }
}

fn opening_input(scene: &ChaseScene) -> Input {
    Input {
        tuning: scene.tuning,
        target: None,
        spacing: scene.level.spacing,
    }
}

fn colour(policy: Policy, colours: &Palette) -> Color32 {
    match policy {
        Policy::Nearest => colours.trouble,
        Policy::Forced => colours.good,
        Policy::Edge => colours.other_variant,
    }
}

impl Tape for ChaseLab {
    fn frame(&self) -> Option<usize> {
        Some(self.timeline.frame())
    }

    fn seek(&mut self, frame: usize) {
        self.timeline.seek(frame);
    }

    fn next_frame(&mut self) {
        let target = self
            .held
            .filter(|&way| way != Vec2::ZERO)
            .map(TargetMove::Steer);
        if target.is_none() && !self.timeline.is_at_newest() {
            return self.timeline.seek(self.timeline.frame() + 1);
        }
        self.timeline.append(Input {
            target,
            ..*self.timeline.input()
        });
    }

    fn may_have_event(&self, frame: usize) -> bool {
        self.timeline.summaries()[frame][self.focus as usize].has_event
    }

    fn has_no_more_events(&self) -> bool {
        let chase = &self.timeline.after().chase;
        let target_moves = chase.follows_route()
            && chase
                .level()
                .route
                .points_after(chase.seconds())
                .next()
                .is_some();
        let later = self.timeline.frame() + 1..self.timeline.summaries().len();
        chase.monsters()[self.focus as usize].caught
            && !target_moves
            && !later.into_iter().any(|frame| self.may_have_event(frame))
    }

    fn is_busy(&self) -> bool {
        self.timeline.progress().is_some()
    }

    fn outline(&mut self) -> &Outline {
        self.inside(self.focus).recording.outline()
    }
}

impl Lab for ChaseLab {
    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let (policy, moment) = (self.focus, self.moment(self.focus, playback));
        if let Some(search) = moment.as_ref().and_then(|moment| moment.search.as_ref()) {
            return search::readout(
                &self.map(),
                search,
                &format!("{}: inside A*", policy.title()),
                colours,
            );
        }
        let monster = self.monster(policy, playback);
        let (pursuit, tuning) = (self.timeline.after(), self.timeline.input().tuning);
        let (narration, lines) = match &moment {
            Some(moment) => (
                narration::of_step(moment, &pursuit.chase, tuning),
                &moment.notes.lines,
            ),
            None => (
                narration::of_frame(pursuit, &self.shown, policy),
                &pursuit.notes[policy as usize].lines,
            ),
        };
        let totals = monster.totals();
        let middle = match policy {
            Policy::Forced => Counter::new(
                "times forced",
                grouped(totals.forced_advances),
                colours.focus,
            ),
            _ => Counter::new("searches", grouped(totals.searches), colours.focus),
        };
        let lit = moment.as_ref().map(|moment| moment.step.line());
        Readout {
            narration,
            code: Code::new(
                format!("{}: so far", policy.title()),
                &Line::listing(policy),
                lines,
                lit,
            ),
            counters: vec![
                Counter::new(
                    "reversals",
                    grouped(totals.reversals),
                    colour(policy, colours),
                ),
                middle,
                Counter::new("expanded", grouped(totals.expanded), colours.text),
            ],
        }
    }

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let frames = self.timeline.summaries();
        Track {
            unit: "Frame",
            position: self.timeline.frame(),
            last: frames.len() - 1,
            marks: vec![
                Marks::at("reversal", colours.trouble, frames, |frame| {
                    self.any_shown(frame, |sample| sample.reversed)
                }),
                Marks::at("repath", colours.focus, frames, |frame| {
                    frame[self.focus as usize].repathed
                }),
            ],
        }
    }

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        let (mut input, mut seed) = (*self.timeline.wanted_input(), self.seed);
        controls::show(
            ui,
            &mut self.shown,
            &mut input,
            &mut seed,
            &self.timeline.after().chase,
        );
        self.timeline.edit(|current| *current = input);
        if !self.shown.contains(&self.focus) {
            self.move_focus(self.shown[0], cue);
        }
        if seed != self.seed {
            self.seed = seed;
            self.restart();
        }
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue) {
        self.show_stage(ui, area, cue);
    }

    fn tabs(&self) -> &'static [Tab] {
        &TABS
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        let search = self
            .moment(self.focus, &cue.playback)
            .and_then(|moment| moment.search);
        let plot = plots::Plots {
            timeline: &self.timeline,
            shown: &self.shown,
            colours: Palette::of(ui),
        };
        match (TABS[tab].key, search) {
            ("distance", _) => plot.distance().show(ui, area),
            ("expanded", _) => plot.expanded().show(ui, area),
            (_, Some(search)) => search::draw_open_table(ui, area, &self.map(), &search),
            (_, None) => super::widgets::notice(
                ui,
                area,
                "Press PageDown for the next repath, and step on into its search.",
            ),
        }
    }

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        let input = Input {
            target: None,
            ..*self.timeline.input()
        };
        self.timeline = Timeline::new(Pursuit::new(&self.level()), input);
        self.insides = Default::default();
    }

    fn revise(&mut self, revision: Revision) -> bool {
        revision.apply_to(&mut self.timeline)
    }

    fn work(&mut self, _tab: usize) -> bool {
        self.timeline.work()
    }

    fn job(&self) -> Option<Job> {
        self.timeline.progress().map(|share| Job {
            name: "Playing",
            share,
        })
    }

    fn cancel(&mut self) {
        self.timeline.cancel();
    }

    fn is_as_opened(&self) -> bool {
        let chase = &self.timeline.after().chase;
        self.seed == 0
            && chase.follows_route()
            && *self.timeline.input() == opening_input(&self.scene)
    }
}
