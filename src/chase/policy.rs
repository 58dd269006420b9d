//! How a monster that is between two nodes joins a fresh path: the bug, its workaround and its fix.
//!
//! The bug: short of halfway along an edge, the nearest node is the one just left. A monster that
//! repaths from there walks back to it, and may never arrive.

use serde::{Deserialize, Serialize};

use super::answers::TakeTheAnswer;
use super::flow_field::FollowTheField;
use super::monster::{Path, Surroundings};
use super::smoothing::Smoothed;
use super::{ChaseTracer, Footing, Level, Monster, Starts, Step};
use crate::search::Node;

/// How a monster that is between two nodes joins a fresh path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Policy {
    /// Start at the nearest node, even if that is the one just left (the bug)
    #[default]
    Nearest,
    /// The same, but finish the edge first if the path points backwards (the workaround)
    Forced,
    /// Start at both ends of the current edge (the fix)
    Edge,
    /// Read the path off a flow field, which all monsters share
    Flow,
    /// Search from the edge, and drop each waypoint that the monster can see past
    Smoothed,
    /// A student's code decides. Its answers come with each tick's input.
    #[doc(hidden)]
    #[serde(skip)]
    #[cfg_attr(feature = "app", value(skip))]
    Own,
}

impl Policy {
    /// Ours, which a user can choose from.
    pub(crate) const ALL: [Self; 5] = [
        Self::Nearest,
        Self::Forced,
        Self::Edge,
        Self::Flow,
        Self::Smoothed,
    ];

    /// The one that others are measured against.
    pub(crate) const REFERENCE: Self = Self::Edge;

    /// Its place among monsters that play side by side: ours, and then a student's.
    pub(crate) fn slot(self) -> usize {
        Self::ALL.iter().take_while(|&&ours| ours != self).count()
    }

    pub(super) fn repath(
        self,
        monster: &mut Monster,
        world: Surroundings,
        tracer: &mut impl ChaseTracer,
    ) {
        match self {
            Self::Nearest => monster.repath(NearestNode, world, tracer),
            Self::Forced => monster.repath(ForcedAdvance, world, tracer),
            Self::Edge => monster.repath(ReplanFromEdge, world, tracer),
            Self::Flow => monster.repath(FollowTheField, world, tracer),
            Self::Smoothed => monster.repath(Smoothed, world, tracer),
            Self::Own => monster.repath(TakeTheAnswer, world, tracer),
        }
    }
}

/// The choices in a repath. The defaults are the bug.
pub(super) trait Rule: Copy {
    /// Short of halfway along an edge, `nearest` is the node just left.
    fn starts(self, _monster: &Monster, _level: &Level, nearest: Node, _goal: Node) -> Starts {
        Starts::Nearest(nearest)
    }

    /// The nodes from one of `starts` to `goal`.
    fn find_nodes(
        self,
        monster: &mut Monster,
        world: Surroundings,
        starts: Starts,
        goal: Node,
        tracer: &mut impl ChaseTracer,
    ) -> Option<Vec<Node>> {
        tracer.record(Step::ChooseStarts(starts), monster);
        monster.search(&world.level.graph, starts, goal, tracer)
    }

    fn shorten(
        self,
        path: Path,
        _monster: &Monster,
        _level: &Level,
        _tracer: &mut impl ChaseTracer,
    ) -> Path {
        path
    }

    /// Whether it drops a fresh path that points straight back, and finishes its edge first.
    fn refuses_to_turn_back(self) -> bool {
        false
    }

    /// Whether it needs no search once it is walking straight at the target.
    fn keeps_to_its_last_leg(self) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
struct NearestNode;

impl Rule for NearestNode {}

#[derive(Clone, Copy)]
struct ForcedAdvance;

impl Rule for ForcedAdvance {
    fn refuses_to_turn_back(self) -> bool {
        true
    }
}

#[derive(Clone, Copy)]
pub(super) struct ReplanFromEdge;

impl Rule for ReplanFromEdge {
    fn starts(self, monster: &Monster, level: &Level, nearest: Node, goal: Node) -> Starts {
        match (monster.footing, monster.walking_to()) {
            (Footing::Edge(ends), _) => Starts::BothEnds(ends),
            (Footing::Node(node), _) => Starts::Underfoot(node),
            (Footing::OffGraph, Some(node)) => Starts::Ahead(node),
            (Footing::OffGraph, None) => {
                let nodes = 0..level.graph.positions().len();
                let leading_there = nodes.filter(|&node| level.graph.are_connected(node, goal));
                Starts::Nearest(
                    level
                        .nearest_in_sight_among(monster.position, leading_there)
                        .unwrap_or(nearest),
                )
            }
        }
    }

    /// Among walls, that leg can pass nearer to another node, which would be the bug again.
    fn keeps_to_its_last_leg(self) -> bool {
        true
    }
}
