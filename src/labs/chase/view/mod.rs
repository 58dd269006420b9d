//! The chase lab: the policies side by side on one clock, and the steps inside any repath.

pub(crate) mod close_up;
mod controls;
mod figures;
mod header;
mod level_editor;
mod pane;
mod stage;
pub(crate) mod tabs;
mod terrain;
mod trail;
mod verdict;

use std::sync::Arc;

use egui::{Color32, Rect, Ui};

use super::file::ChaseScene;
use super::notes::Event;
use super::panes::{self, Panes};
use super::steps::{ChaseSummary, ObservedChase};
use super::{narration, standings};
use crate::chase::{Facing, Input, Level, Line, Policy, State, TargetMove};
use crate::formats::{Problem, Trace};
use crate::geometry::Vec2;
use crate::kit::theme::Palette;
use crate::kit::words::compact;
use crate::labs::search::{Map, view};
use crate::labs::{
    Changes, Code, Content, Counter, Cue, Job, Lab, Marks, Readout, Revision, Tab, Term, Track,
    View, pick, spell,
};
use crate::replay::{Playable, Playback, Simulation, Steps, Timeline};
use controls::{BREAKS, Page};
use level_editor::Editor;
use tabs::Tabs;

pub(crate) struct ChaseLab {
    scene: ChaseScene,
    seed: u64,
    pub timeline: Timeline<ObservedChase>,
    pub panes: Panes,
    held: Option<Vec2>,
    facing: Facing,
    pub is_close_up: bool,
    break_on: Option<Event>,
    page: Page,
    editor: Editor,
    pub tabs: Tabs,
    hand_edits: u64,
}

impl ChaseLab {
    pub fn new(scene: &ChaseScene) -> Self {
        Self {
            timeline: (scene.history())
                .unwrap_or_else(|| start(scene.observed(), scene.opening_input())),
            scene: scene.clone(),
            seed: 0,
            panes: Panes::new(scene.crowd.policy, &[]),
            held: None,
            facing: scene.facing,
            is_close_up: false,
            break_on: None,
            page: Page::Timing,
            editor: Editor::default(),
            tabs: Tabs::default(),
            hand_edits: 0,
        }
    }

    /// As it was last made, even if that was in a later frame.
    fn level(&self) -> Arc<Level> {
        let edited = self.timeline.input_with_later_edits().level;
        edited.unwrap_or_else(|| self.timeline.after().chase.level().clone())
    }

    fn set_level(&mut self, level: Level) {
        if level != *self.level() {
            let (state, edit) = (
                self.timeline.before().clone(),
                Input {
                    level: Some(Arc::new(level)),
                    ..Input::default()
                },
            );
            self.timeline
                .edit(|input| state.keep_handiwork(input, &edit));
        }
    }

    /// Where the target was last put by hand, unless it has had a new route since.
    fn placed_target(&self) -> Option<TargetMove> {
        let saved = self
            .scene
            .state
            .as_deref()
            .map(|state| &state.chase)
            .filter(|chase| chase.route_began().is_none());
        let first = Input {
            target: saved.map(|chase| TargetMove::Place(chase.target())),
            ..Input::default()
        };
        self.timeline
            .with_handiwork(first, 0, self.timeline.keyframe(0).1)
            .target
    }

    fn restart_with(&mut self, target: Option<TargetMove>) {
        let input = Input {
            target,
            ..self.timeline.wanted_input().carried_on()
        };
        self.timeline
            .replace_with(start(ObservedChase::new(&self.level()), input));
        self.scene.state = None;
    }

    fn content_with(&self, input: &Input) -> Content {
        let level = input
            .level
            .as_ref()
            .unwrap_or(self.timeline.before().chase.level());
        let scene = ChaseScene {
            level: Level::clone(level),
            tuning: input.tuning,
            crowd: input.crowd,
            facing: self.facing,
            state: None,
        };
        Content::Chase(scene.at(self.timeline.before(), input))
    }

    fn map(&self) -> Map {
        Map::Waypoints(self.timeline.after().chase.level().graph.clone())
    }

    fn any_shown_has(&self, frame: &ChaseSummary, event: Event) -> bool {
        self.panes
            .shown
            .iter()
            .any(|&policy| frame.leads[policy as usize].events.has(event))
    }
}

/// A crowd's first frame may be slow, so it follows as an edit, which can be cancelled.
fn start(observed: ObservedChase, input: Input) -> Timeline<ObservedChase> {
    let mut alone = input.clone();
    alone.crowd.extras = 0;
    let mut timeline = Timeline::new(observed, alone);
    timeline.correct(|first| *first = input);
    timeline
}

fn colour(policy: Policy, colours: &Palette) -> Color32 {
    match policy {
        Policy::Nearest => colours.trouble,
        Policy::Forced => colours.good,
        Policy::Edge => colours.other_variant,
    }
}

fn state_colour(state: State, colours: &Palette) -> Color32 {
    match state {
        State::Patrol => colours.dim,
        State::Stalking => colours.sought,
        State::Direct => colours.variant,
    }
}

impl Playable for ChaseLab {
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
            ..self.timeline.input().carried_on()
        });
    }

    fn may_have_event(&self, frame: usize) -> bool {
        let events = self.timeline.summaries()[frame].leads[self.panes.focus as usize].events;
        Event::STOPS.into_iter().any(|event| events.has(event))
    }

    fn has_no_more_events(&self) -> bool {
        let chase = &self.timeline.after().chase;
        let mut later = self.timeline.frame() + 1..self.timeline.summaries().len();
        chase.monsters()[self.panes.focus as usize].caught
            && chase.route_ahead().next().is_none()
            && !later.any(|frame| self.may_have_event(frame))
    }

    fn breakpoint(&mut self) -> Option<u64> {
        self.panes.focus_on(self.break_on?, &self.timeline)
    }

    fn is_busy(&self) -> bool {
        self.timeline.progress().is_some()
    }

    fn steps(&mut self) -> &mut dyn Steps {
        self.panes.steps(&self.timeline)
    }
}

impl Lab for ChaseLab {
    fn set_view(&mut self, view: &View) -> Result<(), Problem> {
        let followed = view.follow.and_then(|pane| view.compare.get(pane).copied());
        self.panes = Panes::new(followed.unwrap_or(self.scene.crowd.policy), &view.compare);
        self.is_close_up = view.close_up;
        self.tabs.budget = view.budget.unwrap_or(self.tabs.budget);
        self.page = pick("view.controls", &view.controls, &Page::ALL)?.unwrap_or(self.page);
        self.break_on = pick("view.break_on", &view.break_on, &BREAKS)?.flatten();
        Ok(())
    }

    fn view(&self) -> View {
        let Panes { shown, focus, .. } = &self.panes;
        let is_usual = *focus == self.timeline.input().crowd.policy;
        View {
            compare: shown.clone(),
            close_up: self.is_close_up,
            follow: shown
                .iter()
                .position(|policy| policy == focus)
                .filter(|_| !is_usual),
            controls: spell(self.page, &Page::ALL),
            break_on: spell(self.break_on, &BREAKS),
            budget: Some(self.tabs.budget).filter(|&budget| budget != tabs::USUAL_BUDGET),
            ..View::default()
        }
    }

    fn content(&mut self) -> Content {
        self.content_with(self.timeline.input())
    }

    fn content_with_later_edits(&mut self) -> Option<Content> {
        self.timeline
            .has_later_edits()
            .then(|| self.content_with(&self.timeline.input_with_later_edits()))
    }

    fn trace(&mut self) -> Trace {
        Trace::of_chase(&self.timeline, &self.panes.shown)
    }

    fn changes(&self) -> Changes {
        Changes {
            all: self.timeline.changes(),
            by_hand: self.hand_edits,
        }
    }

    fn readout(&mut self, playback: &Playback, colours: &Palette) -> Readout {
        let policy = self.panes.focus;
        let moment = self.panes.moment(policy, &self.timeline, playback);
        if let Some(search) = moment.as_ref().and_then(|moment| moment.search.as_ref()) {
            return view::readout(
                &self.map(),
                search,
                &format!("{}: inside A*", policy.title()),
                colours,
            );
        }
        let (observed, tuning) = (self.timeline.after(), self.timeline.input().tuning);
        let (monster, notes) = panes::subject(observed, policy, moment.as_ref());
        let crowd = self.timeline.input().crowd;
        let narration = match &moment {
            Some(moment) => narration::of_step(moment, &observed.chase, tuning),
            None if crowd.extras > 0 && crowd.policy == policy => standings::of_crowd(
                &self.timeline.summaries()[..=self.timeline.frame()],
                crowd,
                tuning,
                self.tabs.budget,
            ),
            None => standings::of_frame(observed, &self.panes.shown, policy, self.facing),
        };
        let totals = monster.totals();
        let middle = match policy {
            Policy::Forced => Counter::new(
                Term::Forced,
                "times forced",
                compact(totals.forced_advances),
                colours.focus,
            ),
            _ => Counter::new(
                Term::Searches,
                "searches",
                compact(totals.searches),
                colours.focus,
            ),
        };
        let listing = Line::listing(policy, tuning.has_senses() || notes.last_change.is_some());
        let lit = moment.as_ref().map(|moment| moment.step.line());
        Readout {
            narration,
            code: Code::new(
                format!("{}: so far", policy.title()),
                &listing,
                &notes.lines,
                lit,
            ),
            counters: vec![
                Counter::new(
                    Term::Reversals,
                    "reversals",
                    compact(totals.reversals),
                    colour(policy, colours),
                ),
                middle,
                Counter::new(
                    Term::Expanded,
                    "expanded",
                    compact(totals.expanded),
                    colours.text,
                ),
            ],
        }
    }

    fn track(&mut self, _playback: &Playback, colours: &Palette) -> Track {
        let (frames, focus) = (self.timeline.summaries(), self.panes.focus as usize);
        let state = |frame: usize| frames[frame].leads[focus].state;
        let changes =
            (0..frames.len()).filter(|&frame| frame == 0 || state(frame) != state(frame - 1));
        let mut stretches: Vec<_> = changes
            .map(|frame| (frame, state_colour(state(frame), colours)))
            .collect();
        if stretches.len() == 1 && state(0) == State::Stalking {
            stretches.clear();
        }
        Track {
            unit: "Frame",
            position: self.timeline.frame(),
            last: frames.len() - 1,
            marks: vec![
                Marks::at("reversal", colours.trouble, frames, |frame| {
                    self.any_shown_has(frame, Event::Reversal)
                }),
                Marks::at("repath", colours.focus, frames, |frame| {
                    frame.leads[focus].events.has(Event::Repath)
                }),
            ],
            stretches,
        }
    }

    fn controls(&mut self, ui: &mut Ui, cue: &mut Cue) {
        self.show_controls(ui, cue);
    }

    fn stage(&mut self, ui: &mut Ui, area: Rect, cue: &mut Cue) {
        self.show_stage(ui, area, cue);
    }

    fn tabs(&self) -> &'static [Tab] {
        &tabs::ALL
    }

    fn tab(&mut self, ui: &mut Ui, area: Rect, tab: usize, cue: &mut Cue) {
        self.show_tab(ui, area, tab, cue);
    }

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        self.restart_with(self.placed_target());
    }

    fn revise(&mut self, revision: Revision) -> bool {
        let changed = revision.apply_to(&mut self.timeline);
        self.hand_edits += u64::from(changed && self.hand_edits > 0);
        changed
    }

    fn is_as_opened(&self) -> bool {
        let chase = &self.timeline.after().chase;
        let is_untouched = self.timeline.input().carried_on() == self.scene.opening_input()
            && self.facing == self.scene.facing;
        is_untouched && chase.route_began().is_some() && **chase.level() == self.scene.level
    }

    fn work(&mut self, tab: Option<usize>) -> bool {
        self.timeline.work() || tab.is_some_and(|tab| self.tabs.work(tab))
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
}
