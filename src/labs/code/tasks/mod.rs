//! A scene as an exercise puts it to a student's code, and the verdict on the answer.
//! Our own algorithms say what is right.

mod pairs;
mod path;
mod repath;

use std::sync::Arc;

use serde_json::Value;

use super::exercise::Exercise;
use super::file::Answer;
use super::marks::in_words;
use super::reply::{Fault, FaultKind, Reply};
use super::wire::{Allowance, Wire};
use super::wordings::Wordings;
use crate::formats::quoted;
use crate::geometry::{Rect, Vec2};
use crate::kit::words::rounded;
use crate::labs::chase::ChaseScene;
use crate::labs::search::Query;
use crate::labs::{Content, Finding, Narration};
use crate::language::t;
use crate::letters::letters;
use crate::search::{Graph, Node};
pub(super) use pairs::measure_growth;
pub(super) use path::strategy_for;

const MOST_NODES_SPELT: usize = 6;

#[derive(Clone)]
pub(crate) enum Task {
    Pairs(Arc<[Rect]>),
    Path(Query),
    Repath(Box<ChaseScene>),
}

/// One go of the code at one scene.
#[derive(Clone)]
pub(crate) struct Attempt {
    /// Each call of the function, with its frame. Only a chase has more than one.
    pub replies: Vec<(usize, Reply)>,
    /// `None` if there was none that can be read.
    pub answer: Option<Answer>,
    pub fault: Option<Fault>,
    pub verdict: Verdict,
    /// The calls of `collide` or `neighbours` that ours needs.
    pub our_calls: u64,
}

#[derive(Clone)]
pub(crate) struct Verdict {
    pub is_wrong: bool,
    /// The findings are for the stage.
    words: Wordings<(Narration, Vec<Finding>)>,
    pub expected: Value,
    pub got: Value,
}

impl Verdict {
    pub fn narration(&self) -> &Narration {
        &self.words.current().0
    }

    pub fn findings(&self) -> &[Finding] {
        &self.words.current().1
    }
}

impl Task {
    pub fn of(subject: &Content) -> Self {
        match subject {
            Content::Meteors(scene) => Self::Pairs(
                scene
                    .game()
                    .bodies()
                    .iter()
                    .map(|body| body.bounds())
                    .collect(),
            ),
            Content::Search(scene) => Self::Path(scene.query()),
            Content::Chase(scene) => Self::Repath(Box::new(scene.afresh())),
            Content::Code(scene) => Self::of(&scene.subject),
        }
    }

    pub fn exercise(&self) -> Exercise {
        match self {
            Self::Pairs(_) => Exercise::Sweep,
            Self::Path(_) => Exercise::Path,
            Self::Repath(_) => Exercise::Repath,
        }
    }

    /// How many sprites or nodes it has.
    pub fn size(&self) -> usize {
        match self {
            Self::Pairs(boxes) => boxes.len(),
            Self::Path(query) => query.map.node_count(),
            Self::Repath(scene) => scene.level.graph.node_count(),
        }
    }

    /// What the stage calls a sprite or a node.
    pub fn name(&self, thing: usize) -> String {
        match self {
            _ if thing >= self.size() => thing.to_string(),
            Self::Pairs(_) => letters(thing),
            Self::Path(query) => query.map.name(thing),
            Self::Repath(scene) => scene.level.graph.name(thing),
        }
    }

    /// The middle of a long one is left out.
    pub fn route(&self, nodes: &[Node]) -> String {
        let mut names: Vec<String> = nodes
            .iter()
            .take(MOST_NODES_SPELT)
            .map(|&node| self.name(node))
            .collect();
        if let Some(&last) = nodes.last().filter(|_| nodes.len() > MOST_NODES_SPELT) {
            names.splice(2.., ["…".into(), self.name(last)]);
        }
        names.join(" → ")
    }

    /// A small scene for a terminal, with each thing's number as the code sees it.
    pub fn in_words(&self) -> Vec<String> {
        let (called, number) = (
            |thing: usize| format!("{} ({thing})", self.name(thing)),
            |value: f64| rounded(value, 2),
        );
        let sides = |rect: Rect| {
            let [left, top, right, bottom] =
                [rect.left, rect.top, rect.right, rect.bottom].map(number);
            t!("code-scene-sides", left, top, right, bottom)
        };
        let edges = |list: Vec<(Node, f64)>| {
            let edges: Vec<String> = list
                .into_iter()
                .map(|(near, cost)| {
                    t!(
                        "code-scene-edge",
                        node = self.name(near),
                        cost = number(cost)
                    )
                })
                .collect();
            if edges.is_empty() {
                t!("code-scene-no-edge").into()
            } else {
                edges.join(", ")
            }
        };
        let place = |at: Vec2| format!("{},{}", number(at.x), number(at.y));
        let things = 0..self.size();
        match self {
            Self::Pairs(boxes) if boxes.is_empty() => vec![t!("code-scene-no-boxes").into()],
            Self::Pairs(boxes) => things
                .map(|index| format!("{}: {}", called(index), sides(boxes[index])))
                .collect(),
            Self::Path(Query { map, start, goal }) => {
                let node = |node: Node| {
                    format!(
                        "{}: h {}; {}",
                        called(node),
                        number(map.estimate(node, *goal).into()),
                        edges(neighbours_of(map, node))
                    )
                };
                things
                    .map(node)
                    .chain([t!(
                        "code-scene-query",
                        start = self.name(*start),
                        goal = self.name(*goal)
                    )])
                    .collect()
            }
            Self::Repath(scene) => {
                let (level, tuning) = (&scene.level, scene.tuning);
                let node = |node: Node| {
                    t!(
                        "code-scene-node",
                        node = called(node),
                        place = place(level.graph.positions()[node]),
                        edges = edges(neighbours_of(&*level.graph, node))
                    )
                };
                let walls = level
                    .walls
                    .0
                    .iter()
                    .map(|&wall| t!("code-scene-wall", sides = sides(wall)));
                let chase = t!(
                    "code-scene-chase",
                    start = place(level.start),
                    target = place(level.route.position_at(0.0)),
                    speed = number(tuning.speed),
                    period = number(tuning.period)
                );
                things.map(node).chain(walls).chain([chase]).collect()
            }
        }
    }

    /// An error means that the code cannot be run at all.
    pub(super) async fn attempt(
        &self,
        wire: &mut Wire,
        allowance: Allowance,
    ) -> Result<Attempt, Fault> {
        let size = self.size() as f64;
        let (request, allowance) = match self {
            Self::Pairs(boxes) => (
                pairs::request(boxes),
                allowance.for_lines(10.0 * size * size),
            ),
            Self::Path(query) => (
                path::request(query).await?,
                allowance.for_lines(200.0 * size),
            ),
            Self::Repath(scene) => return repath::attempt(self, scene, wire, allowance).await,
        };
        let mut reply = wire.ask(request, allowance).await?;
        reply.keep_below(self.size());
        let answer = match self {
            _ if let Some(fault) = &reply.error => Err(fault.clone()),
            Self::Pairs(_) => self.read(&reply.answer).map(Answer::Pairs),
            _ => self.read(&reply.answer).map(Answer::Path),
        };
        let tested =
            Some(&reply).filter(|reply| wire.has_called && reply.count == reply.calls.len() as u64);
        let mut attempt = self.judge(answer, tested.map(|reply| &*reply.calls));
        attempt.replies = vec![(0, reply)];
        Ok(attempt)
    }

    /// `tested` is every call of `collide`, where that is known. A chase is judged as it is played.
    pub(super) fn judge(
        &self,
        answer: Result<Answer, Fault>,
        tested: Option<&[[usize; 2]]>,
    ) -> Attempt {
        let given = answer.as_ref().ok();
        let (mut verdict, our_calls) = match (self, given) {
            (Self::Pairs(boxes), Some(Answer::Pairs(pairs))) => pairs::judge(boxes, pairs, tested),
            (Self::Pairs(boxes), _) => pairs::judge(boxes, &[], None),
            (Self::Path(query), Some(Answer::Path(path))) => {
                path::judge(self, query, path.as_deref())
            }
            (Self::Path(query), _) => path::judge(self, query, None),
            (Self::Repath(_), _) => (repath::as_saved(), 0),
        };
        if let Err(fault) = &answer {
            verdict = self.failed(fault, verdict.expected);
        }
        Attempt {
            replies: Vec::new(),
            fault: answer.clone().err(),
            answer: answer.ok(),
            verdict,
            our_calls,
        }
    }

    fn failed(&self, fault: &Fault, expected: Value) -> Verdict {
        let name = |thing| self.name(thing);
        Verdict {
            is_wrong: true,
            words: Wordings::new(|| (fault.narration(self.exercise(), &name), Vec::new())),
            expected,
            got: Value::Null,
        }
    }

    /// Refuses an answer of another shape, or with a number that is nothing in this scene.
    fn read<T: serde::de::DeserializeOwned>(&self, answer: &Value) -> Result<T, Fault> {
        fn is_below(value: &Value, size: usize) -> bool {
            match value {
                Value::Array(items) => items.iter().all(|item| is_below(item, size)),
                other => other.as_u64().is_none_or(|number| number < size as u64),
            }
        }
        let read = T::deserialize(answer)
            .ok()
            .filter(|_| is_below(answer, self.size()));
        read.ok_or_else(|| {
            Fault::new(
                FaultKind::Answer,
                quoted(&answer.to_string()).trim_matches('`'),
            )
        })
    }
}

impl Attempt {
    pub fn calls(&self) -> u64 {
        self.replies.iter().map(|(_, reply)| reply.count).sum()
    }

    pub fn printed(&self) -> String {
        self.replies
            .iter()
            .map(|(_, reply)| in_words(&reply.printed))
            .collect()
    }

    pub fn reply_at(&self, frame: usize) -> Option<&Reply> {
        let place = self
            .replies
            .binary_search_by_key(&frame, |&(frame, _)| frame);
        Some(&self.replies[place.ok()?].1)
    }
}

/// Each node's neighbours with their costs, as a request has them.
fn neighbours_of(graph: &impl Graph, node: Node) -> Vec<(Node, f64)> {
    let mut list = Vec::new();
    graph.for_each_neighbour(node, |near, cost| list.push((near, cost.into())));
    list
}
