//! Questions on fresh scenes, each made from a seed and its own number.

use std::collections::BTreeMap;

use rand::RngExt;
use std::sync::Arc;

use super::by_hand::TraceByHand;
use super::prepared::PreparedSlide;
use super::shown_slide::Vote;
use crate::chase::{Level, NodeLayout, Route, Tuning};
use crate::documents::{Drill, Slide, Until};
use crate::formats::Problem;
use crate::geometry::Vec2;
use crate::lab::{Content, Panel, Question, Scene, Topic, View};
use crate::labs::chase::{ChaseOptions, ChaseScene, ChaseSetup};
use crate::labs::meteors::{MeteorScene, MeteorSetup};
use crate::labs::search::{Map, SearchScene};
use crate::language::t;
use crate::meteors::{Cast, Pattern, Settings};
use crate::random::{self, Random};
use crate::replay::StepRef;
use crate::search::{
    Edge, GivenH, Grid, Labels, Moves, Node, Sketch, Terrain, Waypoints, find_path,
};
use crate::trace::NoTrace;

/// How many scenes are tried for one that has the wanted answer.
const TRIES: u64 = 40;

impl Drill {
    fn topics(self) -> &'static [Topic] {
        use Topic::{Arrive, F, Improve, Next, Prune, Start, Turn};
        match self {
            Self::Sweep => &[Prune, Prune, Topic::Tests],
            Self::Search => &[Next, F, Next, Improve, Topic::Consistent],
            Self::Chase => &[Start, Turn, Arrive],
            Self::Mixed => &[Prune, Next, Turn, F, Start, Improve, Arrive],
        }
    }
}

pub(super) struct Practice {
    pub questions: Questions,
    /// By question: whether the first try was right, or `None` if the answer was shown unasked.
    pub marks: BTreeMap<usize, Option<bool>>,
    /// By question: the [number](Vote::number) of a first try that was wrong.
    pub wrong_picks: BTreeMap<usize, usize>,
}

pub(super) enum Questions {
    Fresh { drill: Drill, seed: u64 },
    Trace(Box<TraceByHand>),
}

impl Questions {
    pub fn tracing(scene: &Scene) -> Result<Self, Problem> {
        Ok(Self::Trace(Box::new(TraceByHand::new(scene)?)))
    }
}

impl Practice {
    pub fn new(questions: Questions) -> Self {
        Self {
            questions,
            marks: BTreeMap::new(),
            wrong_picks: BTreeMap::new(),
        }
    }

    /// A question that already has a mark keeps it.
    pub fn mark(&mut self, number: usize, question: &Question, vote: Option<&Vote>) {
        let is_right = vote.map(|vote| vote.is_right(question));
        self.marks.entry(number).or_insert(is_right);
        let wrong = vote.filter(|_| is_right == Some(false));
        let pick = wrong.and_then(|vote| vote.number(question));
        self.wrong_picks.extend(pick.map(|pick| (number, pick)));
    }

    pub fn trace(&self) -> Option<&TraceByHand> {
        match &self.questions {
            Questions::Fresh { .. } => None,
            Questions::Trace(trace) => Some(trace),
        }
    }

    pub fn last_page(&self) -> usize {
        self.trace().map_or(usize::MAX, |trace| trace.len() + 1)
    }

    pub fn place_in_words(&self, page: usize) -> String {
        match &self.questions {
            Questions::Fresh { seed, .. } => t!(
                "lesson-question-of-seed",
                number = page.to_string(),
                seed = seed.to_string()
            ),
            Questions::Trace(trace) => {
                let [number, count] = [page.min(trace.len()), trace.len()].map(|n| n.to_string());
                t!("lesson-pick-of", number, count)
            }
        }
    }

    /// The right answers, and the questions answered.
    pub fn score(&self) -> (usize, usize) {
        let tried = self.marks.values().flatten();
        (
            tried.clone().filter(|&&is_right| is_right).count(),
            tried.count(),
        )
    }

    /// Questions count from 1. Yes and no are made about equally likely.
    pub fn slide(&self, number: usize) -> Slide {
        let (topics, seed) = match &self.questions {
            Questions::Fresh { drill, seed } => (drill.topics(), *seed),
            Questions::Trace(trace) => return trace.slide(number, self.score().0),
        };
        let topic = topics[(number - 1) % topics.len()];
        let random = &mut random::stream(seed, number as u64);
        let wanted = random.random_range(0..2_u32) as usize;
        // Grids and graphs take turns.
        let is_on_a_graph = topic == Topic::Consistent
            || matches!(topic, Topic::Next | Topic::F | Topic::Improve) && (number - 1) % 4 >= 2;
        let mut fallback = None;
        for _ in 0..TRIES {
            let slide = make(topic, is_on_a_graph, random);
            match PreparedSlide::of(&slide)
                .ok()
                .and_then(|prepared| prepared.question)
            {
                Some(question) if question.choices.len() > 2 || question.answer == wanted => {
                    return slide;
                }
                Some(_) => fallback = Some(slide),
                None => {}
            }
        }
        fallback.unwrap_or_else(|| make(topic, is_on_a_graph, random))
    }
}

fn make(topic: Topic, is_on_a_graph: bool, random: &mut Random) -> Slide {
    let mut after = |name: &'static str, most: u32| StepRef::Named {
        name,
        nth: random.random_range(2..=most).into(),
    };
    let (step, say) = match topic {
        Topic::Prune => (after("take", 6), t!("lesson-hint-prune")),
        Topic::Tests => (
            StepRef::Named {
                name: "take",
                nth: 1,
            },
            t!("lesson-hint-tests"),
        ),
        Topic::Consistent => (StepRef::Number(1), t!("lesson-hint-consistent")),
        Topic::Next if is_on_a_graph => (after("expand", 2), t!("lesson-hint-next-node")),
        Topic::F | Topic::Improve if is_on_a_graph => {
            (StepRef::Number(2), t!("lesson-hint-graph-costs"))
        }
        Topic::Next => (after("expand", 5), t!("lesson-hint-next-cell")),
        Topic::F => (after("expand", 4), t!("lesson-hint-grid-costs")),
        Topic::Improve => (after("expand", 4), t!("lesson-hint-mud-costs")),
        _ => (StepRef::Number(0), t!("lesson-hint-chase")),
    };
    let content = match topic {
        _ if is_on_a_graph => Content::from(graph(random, topic)),
        Topic::Prune | Topic::Tests => Content::from(sprites(random)),
        Topic::Next | Topic::F | Topic::Improve => {
            Content::from(grid(random, topic == Topic::Improve))
        }
        _ => Content::from(chase(random, topic)),
    };
    let until = matches!(topic, Topic::Start | Topic::Turn).then(|| {
        Until::Step(StepRef::Named {
            name: "repath",
            nth: 2,
        })
    });
    let view = View {
        step,
        paused: Some(true),
        ..View::with(ChaseOptions {
            close_up: until.is_some(),
            ..ChaseOptions::default()
        })
    };
    let scene = Scene {
        title: t!("lesson-title-of-practice").into(),
        note: String::new(),
        view,
        content,
        warnings: Vec::new(),
    };
    Slide {
        ask: Some(topic),
        say: say.into(),
        until,
        show: vec![Panel::Stage],
        ..Slide::of(scene)
    }
}

fn sprites(random: &mut Random) -> MeteorScene {
    let settings = Settings {
        meteors: 7,
        size: 56.0,
        ..Settings::default()
    };
    let seed = random.random_range(0..100_000_u32).into();
    MeteorSetup::new(
        settings,
        seed,
        Vec2::new(900.0, 260.0),
        Cast::Pattern(Pattern::Uniform),
    )
    .into()
}

fn grid(random: &mut Random, has_mud: bool) -> SearchScene {
    const SIZE: (usize, usize) = (8, 4);
    let mut grid = Grid::new(SIZE.0, SIZE.1, Moves::Eight);
    let [start, goal] =
        [1, SIZE.0 - 1].map(|x| grid.node(x, random.random_range(0..SIZE.1 as u32) as usize));
    for node in (0..SIZE.0 * SIZE.1).filter(|&node| node != start && node != goal) {
        match random.random_range(0..10) {
            0..2 => grid.set(node, Terrain::Wall),
            2..5 if has_mud => grid.set(node, Terrain::Ground(3)),
            _ => {}
        }
    }
    SearchScene {
        start: Some(start),
        goal: Some(goal),
        ..SearchScene::on(Map::Grid(Arc::new(grid)))
    }
}

/// An exam's graph: small whole costs, and an h that is admissible and now and then inconsistent.
fn graph(random: &mut Random, topic: Topic) -> SearchScene {
    const NAMES: [&str; 7] = ["A", "B", "C", "D", "E", "G", "S"];
    const PLACES: [(f64, f64); 7] = [
        (2.0, 0.0),
        (2.0, 2.0),
        (4.0, 1.0),
        (6.0, 0.0),
        (6.0, 2.0),
        (8.0, 1.0),
        (0.0, 1.0),
    ];
    const ALWAYS: [[Node; 2]; 6] = [[6, 0], [6, 1], [0, 2], [2, 4], [3, 5], [4, 5]];
    const MAYBE: [[Node; 2]; 6] = [[0, 1], [1, 2], [0, 3], [1, 4], [2, 3], [3, 4]];
    let (start, goal) = (6, 5);
    let ends: Vec<[Node; 2]> = ALWAYS
        .into_iter()
        .chain(MAYBE.into_iter().filter(|_| random.random_bool(0.6)))
        .collect();
    let edges = ends
        .into_iter()
        .map(|ends| Edge {
            ends,
            cost: Some(random.random_range(1..=7_u32).into()),
        })
        .collect();
    let labels = Labels {
        names: NAMES.map(String::from).into(),
        given_h: None,
        is_schematic: true,
        ..Labels::default()
    };
    let positions = PLACES.map(|(x, y)| Vec2::new(x * 100.0, y * 170.0)).into();
    let mut sketch = Sketch {
        positions,
        edges,
        is_directed: false,
        labels,
    };
    let graph = sketch.graph();
    let most_slack = if topic == Topic::Consistent { 4_u32 } else { 1 };
    let h = |node: Node| {
        let true_cost = find_path(&graph, node, goal, &mut NoTrace)
            .cost()
            .map_or(0.0, f64::from);
        (true_cost - f64::from(random.random_range(0..=most_slack))).max(0.0)
    };
    sketch.labels.given_h = Some(GivenH {
        goal,
        by_node: (0..NAMES.len()).map(h).collect(),
    });
    SearchScene {
        start: Some(start),
        goal: Some(goal),
        ..SearchScene::on(Map::Waypoints(Arc::new(sketch.graph())))
    }
}

fn chase(random: &mut Random, topic: Topic) -> ChaseScene {
    let corner = Vec2::new(300.0, f64::from(random.random_range(0..3_u32)) * 100.0);
    let mut level = Level::new(
        Waypoints::lattice(Vec2::ZERO, 4, 3, 100.0),
        8,
        Route::still(corner),
    );
    level.layout = Some(NodeLayout {
        spacing: 100.0,
        scatter: None,
    });
    // Arrival can be told from the stride alone only if that is under half of an edge, or over all.
    let speeds = if topic == Topic::Arrive {
        [30, 35, 40, 45, 145, 150, 160, 175]
    } else {
        [30, 40, 45, 60, 80, 90, 120, 130]
    };
    let speed = speeds[random.random_range(0..speeds.len() as u32) as usize];
    ChaseSetup::new(level, Tuning::stalking(speed.into(), 1.0)).into()
}
