//! The chase that follows from a setup, with its history. `edit.rs` changes it.

use std::sync::Arc;

use super::scene::ChaseScene;
use super::setup::Setup;
use super::steps::ObservedChase;
use crate::chase::{Input, Level, TargetMove};
use crate::geometry::Vec2;
use crate::lab::Job;
use crate::labs::search::Map;
use crate::language::t;
use crate::replay::Timeline;

pub(crate) type ChaseTimeline = Timeline<ObservedChase, Setup>;

pub(crate) struct ChaseModel {
    pub(in crate::labs) timeline: ChaseTimeline,
    /// The way that the player steers.
    pub(super) held: Option<Vec2>,
}

impl ChaseModel {
    pub(super) fn new(scene: &ChaseScene) -> Self {
        let timeline = scene.history().unwrap_or_else(|| {
            let (chase, input) = scene.opening();
            Timeline::begin(scene.setup.clone(), chase, input)
        });
        Self {
            timeline,
            held: None,
        }
    }

    /// `input` has a student's answers, as far as `last_frame`.
    pub fn answered(setup: &Setup, input: Input, last_frame: usize) -> Self {
        let first = || ObservedChase::with_a_students_monster(&setup.level);
        let mut timeline = Timeline::replayed(setup.clone(), first(), &input, last_frame)
            .unwrap_or_else(|| Timeline::new(setup.clone(), first(), input));
        timeline.seek(0);
        Self {
            timeline,
            held: None,
        }
    }

    /// With the controls as they are.
    pub(super) fn setup(&self) -> Setup {
        let Input { tuning, crowd, .. } = *self.timeline.wanted_input();
        Setup {
            tuning,
            crowd,
            ..self.timeline.setup().clone()
        }
    }

    /// As it was last made, even if that was in a later frame.
    pub(super) fn level(&self) -> &Level {
        &self.timeline.setup().level
    }

    /// The setup's level, for a frame that would otherwise have another.
    pub(super) fn level_in_place_of(&self, own: &Level) -> Option<Arc<Level>> {
        // Any change to walls, nodes or edges makes a new graph.
        let is_the_same =
            Arc::ptr_eq(&own.graph, &self.level().graph) && own.route == self.level().route;
        (!is_the_same).then(|| Arc::new(self.level().clone()))
    }

    pub fn next_frame(&mut self) {
        let target = self
            .held
            .filter(|&way| way != Vec2::ZERO)
            .map(TargetMove::Steer);
        if target.is_none() && !self.timeline.is_at_newest() {
            return self.timeline.seek(self.timeline.frame() + 1);
        }
        let level = self.level_in_place_of(self.timeline.after().chase.level());
        self.timeline.append(Input {
            target,
            level,
            ..self.timeline.next_input()
        });
    }

    /// Since when the crowd has had the policy that it has now. Earlier work was another policy's.
    pub(super) fn crowds_first_frame(&self) -> usize {
        let inputs = &self.timeline.inputs()[..=self.timeline.frame()];
        let policy = self.timeline.input().crowd.policy;
        let other = inputs
            .iter()
            .rposition(|input| input.crowd.policy != policy);
        other.map_or(0, |frame| frame + 1)
    }

    pub(super) fn map(&self) -> Map {
        Map::Waypoints(self.timeline.after().chase.level().graph.clone())
    }

    pub fn job(&self) -> Option<Job> {
        self.timeline.progress().map(|share| Job {
            name: t!("chase-job-playing"),
            share,
        })
    }
}
