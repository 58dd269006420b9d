//! One tick of a monster: look, repath if it is time, walk, and see whether the target is caught.

use std::collections::VecDeque;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{ChaseTracer, FlowField, Footing, Level, Policy, State, Step, Timer, Tuning};
use crate::TICKS_PER_SECOND;
use crate::geometry::Vec2;
use crate::search::{Node, Waypoints};

/// One pursuer, with its path and its timer.
#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    pub(crate) policy: Policy,
    pub(crate) state: State,
    pub(crate) position: Vec2,
    pub(crate) footing: Footing,
    /// The direction of the last movement.
    pub(crate) heading: Option<Vec2>,
    /// What is left to walk.
    pub(crate) path: Path,
    /// The tick of the last repath. `None` makes the next one due at once.
    pub(crate) repathed_at: Option<i64>,
    /// During a forced advance, the node to reach before repathing again.
    pub(crate) locked_until: Option<Node>,
    /// The last tick at which it saw the target.
    pub(crate) seen_at: Option<u64>,
    pub(crate) goals_picked: u64,
    /// The "turned yet" flags, and the way that they last let it turn. See `facing`.
    pub(crate) turned: VecDeque<bool>,
    pub(crate) turned_to: Option<Vec2>,
    pub(crate) caught: bool,
    pub(crate) totals: Totals,
}

pub(crate) type Path = VecDeque<Waypoint>;

/// A point of a path. The last one is where the target was, which need not be a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Waypoint {
    pub position: Vec2,
    pub node: Option<Node>,
}

/// What a monster has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Totals {
    /// In pixels.
    pub walked: f64,
    pub reversals: u64,
    pub forced_advances: u64,
    pub repaths: u64,
    pub searches: u64,
    /// Nodes expanded, over all searches.
    pub expanded: u64,
}

/// What a monster knows of the world during one tick.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub tick: u64,
    pub level: &'a Level,
    pub target: Vec2,
    pub node_by_target: &'a OnceLock<Option<Node>>,
    /// Towards that node.
    pub field: &'a OnceLock<FlowField>,
    pub tuning: Tuning,
    /// What [`Policy::Own`] is told, if it asks in this tick.
    pub answer: Option<&'a [Node]>,
}

impl Monster {
    pub(super) fn new(policy: Policy, graph: &Waypoints, position: Vec2) -> Self {
        Self {
            policy,
            state: State::default(),
            position,
            footing: Footing::at(graph, position),
            heading: None,
            path: VecDeque::new(),
            repathed_at: None,
            locked_until: None,
            seen_at: None,
            goals_picked: 0,
            turned: VecDeque::new(),
            turned_to: None,
            caught: false,
            totals: Totals::default(),
        }
    }

    pub(super) fn tick(&mut self, world: Surroundings, tracer: &mut impl ChaseTracer) {
        self.caught &= self.can_reach_target(world);
        if self.caught {
            tracer.record(Step::Rest, self);
            return;
        }

        self.look(world, tracer);
        if self.state == State::Direct {
            self.aim_at(world.target);
            tracer.record(Step::Charge, self);
        } else {
            let timer = self.timer(world.tick, world.tuning);
            tracer.record(Step::CheckTimer(timer), self);
            if timer == Timer::Due {
                self.repathed_at = Some(world.tick as i64);
                self.policy.repath(self, world, tracer);
            }
        }

        self.walk(world, tracer);

        if self.can_reach_target(world) {
            // If the target gets away, a new chase starts.
            (self.caught, self.locked_until, self.repathed_at) = (true, None, None);
            self.path.clear();
            self.turned.clear();
            tracer.record(Step::Catch, self);
        }
    }

    pub(crate) fn timer(&self, tick: u64, tuning: Tuning) -> Timer {
        if let Some(node) = self.locked_until {
            return Timer::Locked { node };
        }
        if self.state == State::Patrol && !self.path.is_empty() {
            return Timer::Patrolling;
        }
        let due_at = self
            .repathed_at
            .map(|last| last + tuning.period_ticks() as i64);
        match due_at.map_or(0, |due_at| (due_at - tick as i64).max(0) as u64) {
            0 => Timer::Due,
            ticks_left => Timer::Waiting { ticks_left },
        }
    }

    pub(super) fn aim_at(&mut self, position: Vec2) {
        self.path.clear();
        self.path.push_back(Waypoint {
            position,
            node: None,
        });
        if self.turned.is_empty() {
            self.rebuild_flags();
        }
    }

    fn walk(&mut self, world: Surroundings, tracer: &mut impl ChaseTracer) {
        let stride = world.tuning.speed / TICKS_PER_SECOND;
        let reversals_before = self.totals.reversals;
        let mut distance = 0.0;
        let mut unlocked_at = None;

        while let Some(&next) = self.path.front() {
            distance += self.move_towards(next, stride - distance, &world.level.graph);
            if self.position.distance(next.position) >= Vec2::NEGLIGIBLE {
                break;
            }
            self.path.pop_front();
            self.turned.pop_front();
            if let Some(node) = next.node {
                self.footing = Footing::Node(node);
                if self.locked_until == Some(node) {
                    unlocked_at = Some(node);
                    break;
                }
            }
        }
        if self.state == State::Patrol && self.path.is_empty() && distance > 0.0 {
            self.repathed_at = None;
        }
        let reversed = self.totals.reversals > reversals_before;
        tracer.record(Step::Walk { distance, reversed }, self);

        if let Some(node) = unlocked_at {
            (self.locked_until, self.repathed_at) = (None, None);
            tracer.record(Step::Unlock { node }, self);
        }
    }

    /// Moves at most `reach`, and returns how far it went.
    fn move_towards(&mut self, goal: Waypoint, reach: f64, graph: &Waypoints) -> f64 {
        let way = goal.position - self.position;
        let Some(direction) = way.direction().filter(|_| reach >= Vec2::NEGLIGIBLE) else {
            return 0.0;
        };
        if self.lies_behind(goal.position) {
            self.totals.reversals += 1;
        }
        let distance = way.length().min(reach);
        self.position += direction * distance;
        self.heading = Some(direction);
        self.turn_if_not_yet(direction);
        self.footing = self.footing.after_move(graph, self.position, goal.node);
        self.totals.walked += distance;
        distance
    }

    /// Whether the way to `point` is opposite to the last movement.
    pub(crate) fn lies_behind(&self, point: Vec2) -> bool {
        let way = (point - self.position).direction();
        way.zip(self.heading)
            .is_some_and(|(a, b)| a.dot(b) < -0.999)
    }

    fn can_reach_target(&self, world: Surroundings) -> bool {
        self.position.distance(world.target) < world.level.catch_radius + Vec2::NEGLIGIBLE
            && world.level.walls.leave_clear(self.position, world.target)
    }

    /// Drops everything that names a node, for when the nodes have been laid anew.
    pub(super) fn forget_nodes(&mut self, graph: &Waypoints) {
        self.footing = Footing::at(graph, self.position);
        self.path.clear();
        self.turned.clear();
        (self.locked_until, self.repathed_at) = (None, None);
    }

    pub(crate) fn walking_to(&self) -> Option<Node> {
        self.path.front()?.node
    }

    pub fn policy(&self) -> Policy {
        self.policy
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }
}
