//! The chase as a simulation: one clock, one target, and any number of monsters.

use std::sync::{Arc, OnceLock};

use rand::RngExt;

use super::monster::Surroundings;
use super::{
    ChaseTracer, Crowd, FlowField, Input, Level, Monster, Policy, Remedy, TargetMove, Timers,
    Totals, Tuning,
};
use crate::geometry::Vec2;
use crate::search::Node;
use crate::{TICKS_PER_SECOND, random};

/// In pixels per second.
const STEERED_TARGET_SPEED: f64 = 150.0;

/// The state of a chase, which changes only in [`Self::tick`].
#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    level: Arc<Level>,
    ticks: u64,
    tuning: Tuning,
    target: Vec2,
    /// Worked out at most once a tick, however many monsters ask.
    node_by_target: OnceLock<Option<Node>>,
    field: OnceLock<FlowField>,
    /// The tick at which the target set out on its route, unless it has left it.
    route_began: Option<u64>,
    /// One for each policy asked for, and then the crowd.
    monsters: Vec<Monster>,
    crowd: Crowd,
    /// From this tick's input.
    answer: Option<Arc<[Node]>>,
}

impl Chase {
    /// A chase with one monster for each of `policies`.
    pub fn new(level: &Level, policies: &[Policy]) -> Self {
        let monster = |&policy| Monster::new(policy, &level.graph, level.start);
        Self {
            level: Arc::new(level.clone()),
            ticks: 0,
            tuning: Tuning::default(),
            target: level.route.position_at(0.0),
            node_by_target: OnceLock::new(),
            field: OnceLock::new(),
            route_began: Some(0),
            monsters: policies.iter().map(monster).collect(),
            crowd: Crowd::default(),
            answer: None,
        }
    }

    /// Goes on from a saved frame. `target` is its position and [`Self::route_began`].
    pub(crate) fn resume(
        &mut self,
        ticks: u64,
        target: (Vec2, Option<u64>),
        monsters: Vec<Monster>,
        input: &Input,
    ) {
        (self.ticks, self.monsters) = (ticks, monsters);
        (self.target, self.route_began) = target;
        (self.tuning, self.crowd) = (input.tuning, input.crowd);
    }

    /// The same level and target, with one monster and no crowd.
    pub(crate) fn with_only(&self, monster: Monster) -> Self {
        Self {
            level: self.level.clone(),
            node_by_target: OnceLock::new(),
            field: OnceLock::new(),
            monsters: vec![monster],
            crowd: Crowd::default(),
            answer: None,
            ..*self
        }
    }

    /// The same with one policy's monster and the crowd, all with their counts at 0.
    pub(crate) fn counted_afresh(&self, policy: Policy) -> Self {
        let lead = self
            .monsters
            .iter()
            .find(|monster| monster.policy == policy);
        let afresh = |monster: &Monster| Monster {
            totals: Totals::default(),
            ..monster.clone()
        };
        Self {
            monsters: lead.into_iter().chain(self.extras()).map(afresh).collect(),
            ..self.clone()
        }
    }

    /// A tick under way in which the most monsters there can be, all with `policy`, are due to repath.
    pub(super) fn all_about_to_repath(&self, lead: Policy, policy: Policy) -> Self {
        let mut chase = self.counted_afresh(lead);
        let crowd = Crowd {
            extras: Crowd::MOST_MONSTERS - 1,
            policy,
            timers: Timers::Shared,
        };
        chase.muster(crowd, 1);
        for monster in &mut chase.monsters {
            (monster.policy, monster.repathed_at, monster.locked_until) = (policy, None, None);
        }
        chase
    }

    /// Plays 1/60 s: the target moves, and then each monster in turn.
    pub fn tick(&mut self, input: &Input, tracer: &mut impl ChaseTracer) {
        self.begin_tick(input);
        (0..self.monsters.len()).for_each(|index| self.tick_monster(index, tracer));
        self.end_tick();
    }

    pub(crate) fn begin_tick(&mut self, input: &Input) {
        if let Some(level) = &input.level {
            self.change_level(level.clone());
        }
        let with_policy = |policy: Policy| {
            self.monsters
                .iter()
                .position(|monster| monster.policy == policy)
        };
        if let Some((policy, (heir, stuck))) = input.takes_over.and_then(|policy| {
            Some((
                policy,
                with_policy(policy).zip(with_policy(Remedy::None.policy()))?,
            ))
        }) {
            self.monsters[heir] = Monster {
                policy,
                // The stuck monster's reversals are not this policy's doing.
                totals: Default::default(),
                ..self.monsters[stuck].clone()
            };
        }
        if (input.crowd, input.tuning.period_ticks()) != (self.crowd, self.tuning.period_ticks()) {
            self.muster(input.crowd, input.tuning.period_ticks());
        }
        self.tuning = input.tuning;
        self.answer = input
            .answers
            .as_ref()
            .and_then(|answers| answers.get(&self.ticks).cloned());
        self.move_target(input.target);
    }

    pub(crate) fn tick_monster(&mut self, index: usize, tracer: &mut impl ChaseTracer) {
        let is_extra = index + self.crowd.extras >= self.monsters.len();
        let every_frame = is_extra && self.crowd.timers == Timers::EveryFrame;
        let world = Surroundings {
            tick: self.ticks,
            level: &self.level,
            target: self.target,
            node_by_target: &self.node_by_target,
            field: &self.field,
            answer: self.answer.as_deref(),
            tuning: Tuning {
                period: if every_frame { 0.0 } else { self.tuning.period },
                ..self.tuning
            },
        };
        self.monsters[index].tick(world, tracer);
    }

    pub(crate) fn end_tick(&mut self) {
        self.node_by_target.take();
        self.field.take();
        self.ticks += 1;
    }

    fn change_level(&mut self, level: Arc<Level>) {
        if level.route != self.level.route {
            self.route_began = Some(self.ticks);
        }
        if !Arc::ptr_eq(&level.graph, &self.level.graph) {
            self.monsters
                .iter_mut()
                .for_each(|monster| monster.forget_nodes(&level.graph));
        }
        self.level = level;
    }

    /// Brings the crowd to its size, and sets its timers.
    fn muster(&mut self, crowd: Crowd, period_ticks: u64) {
        let leads = self.monsters.len() - self.crowd.extras;
        self.monsters.truncate(leads + crowd.extras);
        while self.monsters.len() < leads + crowd.extras {
            let number = (self.monsters.len() - leads) as u64 + 1;
            let (nodes, random) = (self.level.graph.positions(), &mut random::stream(number, 2));
            let tries = (0..20).filter_map(|_| {
                nodes.get(random.random_range(0..nodes.len().max(1) as u32) as usize)
            });
            let start = tries
                .copied()
                .find(|&at| !self.level.walls.cover(at))
                .unwrap_or(self.level.start);
            let monster = Monster::new(crowd.policy, &self.level.graph, start);
            self.monsters.push(Monster {
                goals_picked: number << 32,
                ..monster
            });
        }
        for (index, monster) in self.monsters[leads..].iter_mut().enumerate() {
            let wait = match crowd.timers {
                Timers::Staggered => index as u64 * period_ticks / crowd.extras as u64,
                Timers::Shared | Timers::EveryFrame => 0,
            };
            monster.policy = crowd.policy;
            monster.repathed_at =
                (wait > 0).then_some((self.ticks + wait) as i64 - period_ticks as i64);
        }
        self.crowd = crowd;
    }

    fn move_target(&mut self, order: Option<TargetMove>) {
        self.route_began = self.route_began.filter(|_| order.is_none());
        let (field, walls) = (self.level.field, &self.level.walls);
        self.target = match order {
            Some(TargetMove::Place(position)) => field.clamp(position),
            Some(TargetMove::Steer(way)) => {
                let stride =
                    way.direction().unwrap_or_default() * (STEERED_TARGET_SPEED / TICKS_PER_SECOND);
                // It slides along a wall, and can always leave one that it was put in.
                let ways = [stride, Vec2::new(stride.x, 0.0), Vec2::new(0.0, stride.y)];
                let is_open =
                    |&to: &Vec2| walls.cover(self.target) || walls.leave_clear(self.target, to);
                ways.map(|way| field.clamp(self.target + way))
                    .into_iter()
                    .find(is_open)
                    .unwrap_or(self.target)
            }
            None => self
                .route_seconds()
                .map_or(self.target, |seconds| self.level.route.position_at(seconds)),
        };
    }

    fn route_seconds(&self) -> Option<f64> {
        self.route_began
            .map(|began| (self.ticks - began) as f64 / TICKS_PER_SECOND)
    }

    /// The time played so far.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / TICKS_PER_SECOND
    }

    pub fn target(&self) -> Vec2 {
        self.target
    }

    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    pub(crate) fn extras(&self) -> &[Monster] {
        &self.monsters[self.monsters.len() - self.crowd.extras..]
    }

    pub(crate) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn route_began(&self) -> Option<u64> {
        self.route_began
    }

    /// The stops that the target has yet to pass.
    pub(crate) fn route_ahead(&self) -> impl Iterator<Item = Vec2> {
        self.route_seconds()
            .into_iter()
            .flat_map(|seconds| self.level.route.points_after(seconds))
    }
}

impl Chase {
    pub(crate) fn node_name(&self, node: crate::search::Node) -> String {
        self.level().graph.name(node)
    }
}
