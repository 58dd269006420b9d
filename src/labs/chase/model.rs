//! The chase with its history, and which of its monsters are being looked at.

use std::sync::Arc;

use super::file::ChaseScene;
use super::notes::Event;
use super::panes::Panes;
use super::steps::{ChaseSummary, ObservedChase};
use crate::chase::{Facing, Input, Level, Policy, TargetMove};
use crate::formats::Trace;
use crate::geometry::Vec2;
use crate::lab::{Changes, Content, Job, Model, Revision};
use crate::labs::search::Map;
use crate::language::t;
use crate::replay::{Playable, Simulation, Steps, Timeline};

pub(crate) const USUAL_BUDGET: f64 = 5000.0;

pub(crate) struct ChaseModel {
    pub scene: ChaseScene,
    pub timeline: Timeline<ObservedChase>,
    pub panes: Panes,
    pub held: Option<Vec2>,
    pub facing: Facing,
    pub is_close_up: bool,
    pub break_on: Option<Event>,
    /// The nodes that a frame may expand. Nothing enforces it.
    pub budget: f64,
    pub hand_edits: u64,
}

impl ChaseModel {
    pub fn new(scene: &ChaseScene) -> Self {
        Self {
            timeline: (scene.history())
                .unwrap_or_else(|| start(scene.observed(), scene.opening_input())),
            scene: scene.clone(),
            panes: Panes::new(scene.crowd.policy, &[]),
            held: None,
            facing: scene.facing,
            is_close_up: false,
            break_on: None,
            budget: USUAL_BUDGET,
            hand_edits: 0,
        }
    }

    /// `input` has a student's answers, as far as `last_frame`.
    pub fn answered(scene: &ChaseScene, input: Input, last_frame: usize) -> Self {
        let first = || ObservedChase::with_a_students_monster(&scene.level);
        let mut timeline = Timeline::replayed(first(), &input, last_frame)
            .unwrap_or_else(|| Timeline::new(first(), input));
        timeline.seek(0);
        Self {
            timeline,
            panes: Panes::new(Policy::Own, &[]),
            ..Self::new(scene)
        }
    }

    /// A student's answers hold for one level and one target, so nothing may change those.
    pub fn is_fixed(&self) -> bool {
        self.panes.shown.contains(&Policy::Own)
    }

    /// As it was last made, even if that was in a later frame.
    pub fn level(&self) -> Arc<Level> {
        let edited = self.timeline.input_with_later_edits().level;
        edited.unwrap_or_else(|| self.timeline.after().chase.level().clone())
    }

    pub fn set_level(&mut self, level: Level) {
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
    pub fn placed_target(&self) -> Option<TargetMove> {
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

    pub fn restart_with(&mut self, target: Option<TargetMove>) {
        let input = Input {
            target,
            ..self.timeline.wanted_input().carried_on()
        };
        self.timeline
            .replace_with(start(ObservedChase::new(&self.level()), input));
        self.scene.state = None;
    }

    /// Since when the crowd has had the policy that it has now. Earlier work was another policy's.
    pub fn crowds_first_frame(&self) -> usize {
        let (inputs, policy) = (
            &self.timeline.inputs()[..=self.timeline.frame()],
            self.timeline.input().crowd.policy,
        );
        let other = inputs
            .iter()
            .rposition(|input| input.crowd.policy != policy);
        other.map_or(0, |frame| frame + 1)
    }

    pub fn map(&self) -> Map {
        Map::Waypoints(self.timeline.after().chase.level().graph.clone())
    }

    pub fn any_shown_has(&self, frame: &ChaseSummary, event: Event) -> bool {
        self.panes
            .shown
            .iter()
            .any(|&policy| frame.leads[policy.slot()].events.has(event))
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
        Content::from(scene.at(self.timeline.before(), input))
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

impl Playable for ChaseModel {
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
        let events = self.timeline.summaries()[frame].leads[self.panes.focus.slot()].events;
        Event::STOPS.into_iter().any(|event| events.has(event))
    }

    fn has_no_more_events(&self) -> bool {
        let chase = &self.timeline.after().chase;
        let mut later = self.timeline.frame() + 1..self.timeline.summaries().len();
        chase.monsters()[self.panes.focus.slot()].caught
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

impl Model for ChaseModel {
    fn content(&mut self) -> Content {
        self.content_with(self.timeline.input())
    }

    fn content_with_later_edits(&mut self) -> Option<Content> {
        self.timeline
            .has_later_edits()
            .then(|| self.content_with(&self.timeline.input_with_later_edits()))
    }

    fn followed_content(&mut self) -> Content {
        let mut content = self.content();
        if let Some(scene) = content.get_mut::<ChaseScene>() {
            scene.crowd.policy = self.panes.focus;
        }
        content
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

    fn steer(&mut self, held: Option<Vec2>) {
        self.held = held;
    }

    fn restart(&mut self) {
        self.restart_with(self.placed_target());
    }

    fn forget_future(&mut self) {
        self.timeline.forget_future();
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

    fn work(&mut self) -> bool {
        self.timeline.work()
    }

    fn job(&self) -> Option<Job> {
        self.timeline.progress().map(|share| Job {
            name: t!("chase-job-playing"),
            share,
        })
    }

    fn cancel(&mut self) {
        self.timeline.cancel();
    }
}
