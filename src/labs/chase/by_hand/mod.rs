//! The beginning of a chase as a student works it: a row for each repath.

mod picture;
mod rules;

use std::collections::BTreeSet;

use rand::RngExt;

use super::ChaseScene;
use super::algorithms::Paper;
use super::setup::Setup;
use super::trace::{outcome_of_repath, path_in_a_cell};
use crate::TICKS_PER_SECOND;
use crate::chase::{Chase, Monster, Route, Starts, Step, Timer, Tuning};
use crate::formats::{Cell, Problem, Sheet, row};
use crate::geometry::Vec2;
use crate::kit::paint::Pen;
use crate::lab::by_hand::{
    ByHand, Instructions, Names, Pick, Twist, Working, Written, at_most, is_not, written,
};
use crate::lab::{Content, Topic};
use crate::language::{Language, Phrase, phrase, sentences, t};
use crate::random::{Random, below};
use crate::replay::StepRef;
use crate::search::{self, Graph, Node, Search, Sketch, Verdict};
use crate::trace::Tracer;

/// A stuck monster goes on forever, so a worksheet asks for no more.
const REPATHS: usize = 8;
const MOST_TICKS: u64 = 7200;
const MOST_NODES: usize = 2500;
/// In pixels. A hand's positions are out by one or two.
const CLOSE: f64 = 4.0;

pub(super) struct ChaseByHand {
    /// With no sight and no patrol.
    setup: Setup,
    had_senses: bool,
    repaths: Vec<Repath>,
    /// In seconds.
    arrival: Option<f64>,
    working: Working,
}

#[derive(Default)]
struct Repath {
    tick: u64,
    position: Vec2,
    /// The monster's and the target's.
    nearest: Option<[Node; 2]>,
    starts: Option<Starts>,
    path: Vec<Node>,
    outcome: Option<Step>,
    /// Whether another path costs the same.
    is_tied: bool,
}

/// Notes the repaths of a chase's only monster.
#[derive(Default)]
struct Listener {
    tick: u64,
    repaths: Vec<Repath>,
    /// The nodes that the current search has reached at one cost by two routes.
    tied: BTreeSet<Node>,
}

impl Tracer<Step, Monster> for Listener {
    fn record(&mut self, step: Step, monster: &Monster) {
        if step == Step::CheckTimer(Timer::Due) {
            self.repaths.push(Repath {
                tick: self.tick,
                position: monster.position,
                ..Repath::default()
            });
            self.tied.clear();
        }
        let Some(repath) = self.repaths.last_mut() else {
            return;
        };
        match step {
            Step::FindNearest { own, goal } => repath.nearest = Some([own, goal]),
            Step::ChooseStarts(starts) => repath.starts = Some(starts),
            Step::Follow { .. } | Step::Lock { .. } | Step::Stand => repath.outcome = Some(step),
            _ => {}
        }
    }
}

impl Tracer<search::Step, Search> for Listener {
    fn record(&mut self, step: search::Step, search: &Search) {
        match (step, self.repaths.last_mut()) {
            (
                search::Step::Neighbour {
                    node,
                    neighbour,
                    move_cost,
                    verdict: Verdict::NoCheaper,
                },
                _,
            ) if !(search.g(node) + move_cost).is_clearly_above(search.g(neighbour)) => {
                self.tied.insert(neighbour);
            }
            (search::Step::Found, Some(repath)) => {
                repath.path = search.path().to_vec();
                repath.is_tied = repath.path.iter().any(|node| self.tied.contains(node));
            }
            _ => {}
        }
    }
}

impl ChaseByHand {
    pub fn new(source: &ChaseScene) -> Result<Self, Problem> {
        let algorithm = source.setup.crowd.policy.algorithm();
        if algorithm.on_paper().is_none() {
            let is_flow = algorithm.reads_a_field();
            return Err(Problem::new(t!("sheet-not-this-policy", is_flow)));
        }
        at_most(MOST_NODES, source.setup.level.graph.node_count(), "node")?;
        let setup = Setup {
            tuning: Tuning::stalking(source.setup.tuning.speed, source.setup.tuning.period),
            ..source.afresh()
        };
        let mut chase = Chase::new(&setup.level, &[setup.crowd.policy]);
        let input = setup.quiet_input();
        let mut listener = Listener::default();
        while listener.repaths.len() < REPATHS
            && !chase.monsters()[0].caught
            && chase.ticks() < MOST_TICKS
        {
            listener.tick = chase.ticks();
            chase.tick(&input, &mut listener);
        }
        let repaths = listener.repaths;
        let arrival = chase.monsters()[0].caught.then(|| chase.seconds());
        let row = |repath: &Repath| {
            row![
                repath.tick as f64 / TICKS_PER_SECOND,
                repath.position.x,
                repath.position.y,
                repath.nearest.map(|[own, _]| chase.node_name(own)),
                path_in_a_cell(&repath.path, &chase),
                repath
                    .outcome
                    .and_then(|step| outcome_of_repath(step, &chase)),
            ]
        };
        let mut twists: BTreeSet<Twist> = repaths
            .iter()
            .flat_map(|repath| twists_of(repath, &setup))
            .flatten()
            .collect();
        twists.extend(arrival.map(|_| Twist::Succeeds));
        let columns = ["seconds", "x", "y", "nearest", "path", "result"];
        Ok(Self {
            working: Working::new(
                &columns,
                repaths.iter().map(row).collect(),
                "repath",
                twists,
            ),
            had_senses: source.setup.tuning.has_senses(),
            setup,
            repaths,
            arrival,
        })
    }

    /// In the current language.
    fn paper(&self) -> Paper {
        let paper = self.setup.crowd.policy.algorithm().on_paper();
        paper.expect("a policy that has none is refused")
    }

    fn name(&self, node: Node) -> String {
        self.setup.level.graph.name(node)
    }

    fn is_still(&self) -> bool {
        let stops = self.setup.level.route.stops();
        stops.iter().all(|stop| stop.1 == stops[0].1)
    }
}

/// The nodes in clear sight with their distances, the nearest first.
fn nodes_by_distance(setup: &Setup, from: Vec2) -> Vec<(f64, Node)> {
    let places = setup.level.graph.positions().iter().enumerate();
    let in_sight = places.filter(|&(_, &at)| setup.level.walls.leave_clear(from, at));
    let mut nodes: Vec<(f64, Node)> = in_sight
        .map(|(node, at)| (at.distance(from), node))
        .collect();
    nodes.sort_by(|a, b| a.0.total_cmp(&b.0));
    nodes
}

fn twists_of(repath: &Repath, setup: &Setup) -> [Option<Twist>; 3] {
    let target = setup
        .level
        .route
        .position_at(repath.tick as f64 / TICKS_PER_SECOND);
    let is_close = |at: Vec2| matches!(nodes_by_distance(setup, at)[..], [(first, _), (second, _), ..] if second - first < CLOSE);
    let is_nearly_caught = repath.position.distance(target) < setup.level.catch_radius + CLOSE;
    // Only a forced advance is sure to end right on a node.
    let is_timed = repath.tick > 0 && repath.tick.is_multiple_of(setup.tuning.period_ticks());
    let nearest = nodes_by_distance(setup, repath.position).first().copied();
    let is_within = |reach: f64| is_timed && nearest.is_some_and(|(distance, _)| distance < reach);
    let is_on_a_node = is_within(Vec2::NEGLIGIBLE);
    let is_by_a_node = is_within(CLOSE) && !is_on_a_node;
    let outcome = match repath.outcome {
        Some(Step::Follow { points_back: true }) => Some(Twist::TurnsBack),
        Some(Step::Lock { .. }) => Some(Twist::Forced),
        _ => None,
    };
    [
        outcome,
        is_on_a_node.then_some(Twist::OnANode),
        (repath.is_tied
            || is_by_a_node
            || is_nearly_caught
            || is_close(repath.position)
            || is_close(target))
        .then_some(Twist::CloseCall),
    ]
}

impl ByHand for ChaseByHand {
    fn working(&self) -> &Working {
        &self.working
    }

    fn content(&self) -> Content {
        ChaseScene::from(self.setup.clone()).into()
    }

    fn instructions(&self) -> Instructions {
        rules::instructions(self)
    }

    fn check_picture(&self) -> Result<(), Problem> {
        let level = &self.setup.level;
        at_most(40, level.graph.node_count(), "node")?;
        at_most(8, level.walls.0.len(), "wall")?;
        at_most(12, level.route.stops().len(), "stop")
    }

    fn picture_shape(&self) -> f32 {
        let size = picture::extent(self).size();
        ((size.x / size.y) as f32).clamp(1.0, 3.0).max(
            if self.setup.level.graph.node_count() <= 16 {
                2.1
            } else {
                1.5
            },
        )
    }

    fn draw(&self, pen: &Pen, area: egui::Rect, is_key: bool) {
        picture::draw(pen, area, self, is_key);
    }

    fn names(&self) -> Vec<String> {
        let nodes = 0..self.setup.level.graph.node_count();
        nodes.map(|node| self.name(node)).collect()
    }

    /// A chase goes by ticks, and a hand by whole periods.
    fn accepts(&self, column: &str, answer: f64, given: Written) -> bool {
        let leeway = match column {
            "x" | "y" => 2.0,
            "seconds" => 0.06,
            _ => 0.0,
        };
        (given.value - answer).abs() <= leeway
    }

    fn why_not(&self, key: &Sheet, row: usize, column: &str, given: &str) -> Option<String> {
        let number = |column: &str| match key.cell(row, column) {
            Some(&Cell::Number(number)) => Some(number),
            _ => None,
        };
        let at = Vec2::new(number("x")?, number("y")?);
        let answer = written(key.cell(row, column)?);

        // A trace may hold other policies too, and names them in English.
        let title = Language::ENGLISH.speak(|| self.setup.crowd.policy.title());
        let is_own = |repath: &&Repath| {
            repath.position == at
                && key
                    .cell(row, "policy")
                    .is_none_or(|policy| written(policy) == title)
        };
        let reason = match column {
            "x" | "y" | "seconds" => t!(
                "mark-repath-comes-at",
                seconds = written(key.cell(row, "seconds")?),
                at = rules::point(at)
            ),
            "nearest" => {
                let (graph, all) = (&self.setup.level.graph, self.names());
                let names = Names::of(&all);
                let other = all
                    .iter()
                    .position(|name| names.are_the_same(name, given))?;
                return Some(super::algorithms::narration::why_not_nearest(
                    &self.setup.level,
                    at,
                    graph.node_named(&answer)?,
                    other,
                ));
            }
            "path" | "result" => rules::decision(self, self.repaths.iter().find(is_own)?),
            _ => return None,
        };
        Some(sentences([reason, is_not(column, given)]))
    }

    fn picks(&self) -> Vec<Pick> {
        let picks = |repath: &Repath| {
            let pick = |topic: Topic, hint: Phrase| Pick {
                frame: repath.tick as usize,
                from: StepRef::Number(0),
                until: None,
                topic,
                hint,
            };
            let has_one_start = matches!(repath.starts, Some(Starts::Nearest(_)))
                && self
                    .setup
                    .crowd
                    .policy
                    .algorithm()
                    .starts_at_the_nearest_node();
            [
                has_one_start.then(|| pick(Topic::Start, phrase!("sheet-hint-start"))),
                (repath.outcome != Some(Step::Stand)).then(|| pick(Topic::Turn, self.paper().hint)),
            ]
        };
        self.repaths
            .iter()
            .skip(1)
            .flat_map(picks)
            .flatten()
            .collect()
    }

    fn first_variant(&self) -> Content {
        self.content()
    }

    fn vary(&self, variant: &Content, random: &mut Random) -> Content {
        let Some(mut setup) = variant.get::<ChaseScene>().map(|scene| scene.setup.clone()) else {
            return variant.clone();
        };
        let places = setup.level.graph.positions();
        let Some(&node) = places.get(below(places.len().max(1), random)) else {
            return variant.clone();
        };
        let usual = self.setup.tuning.speed;
        match below(5, random) {
            // A lattice stays one.
            2 if setup.level.graph.node_count() <= 8 && setup.level.walls.0.is_empty() => {
                let mut sketch = Sketch::clone(&setup.level.sketch);
                let drawn = self.setup.level.graph.positions();
                let index = below(drawn.len(), random);
                let mut shift = || f64::from(random.random_range(-3..=3)) * 10.0;
                let old = sketch.positions[index];
                let new = drawn[index] + Vec2::new(shift(), shift());
                let is_an_end = old == setup.level.start
                    || setup.level.route.stops().iter().any(|stop| stop.1 == old);
                if !is_an_end
                    && sketch
                        .positions
                        .iter()
                        .all(|&other| other == old || other.distance(new) >= 40.0)
                {
                    sketch.positions[index] = new;
                    setup.level = setup.level.with_sketch(sketch);
                }
            }
            0 => setup.level.start = node,
            1 if self.is_still() => setup.level.route = Route::still(node),
            _ => setup.tuning.speed = (usual * random.random_range(0.4..1.6)).round().max(1.0),
        }
        ChaseScene::from(setup).into()
    }
}
