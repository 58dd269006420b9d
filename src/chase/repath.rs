//! Finding a fresh path. The back-and-forth bug, its patch and its cure are all here.

use std::collections::VecDeque;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::monster::{Surroundings, Waypoint};
use super::{ChaseTracer, Footing, Monster, Starts, State, Step};
use crate::geometry::Vec2;
use crate::random;
use crate::search::{Cost, Node, Search, Waypoints};

/// How a monster that is between two nodes joins a fresh path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Policy {
    /// Start at the nearest node, even if that is the one just left (the bug)
    #[default]
    Nearest,
    /// The same, but finish the edge first if the path points backwards (the patch)
    Forced,
    /// Start at both ends of the current edge (the cure)
    Edge,
}

impl Policy {
    pub(crate) const ALL: [Self; 3] = [Self::Nearest, Self::Forced, Self::Edge];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Nearest => "Nearest node",
            Self::Forced => "Forced advance",
            Self::Edge => "Replan from edge",
        }
    }
}

impl Monster {
    pub(super) fn repath(&mut self, world: Surroundings, tracer: &mut impl ChaseTracer) {
        self.totals.repaths += 1;
        let Some(path) = self.fresh_path(world, tracer) else {
            self.path.clear();
            self.rebuild_flags();
            tracer.record(Step::Stand, self);
            return;
        };

        let points_back = self.lies_behind(path[0].position);
        if self.policy == Policy::Forced
            && points_back
            && let Some(node) = self.walking_to()
        {
            self.locked_until = Some(node);
            self.path.truncate(1);
            self.totals.forced_advances += 1;
            tracer.record(Step::Lock { node }, self);
        } else {
            self.path = path;
            self.rebuild_flags();
            tracer.record(Step::Follow { points_back }, self);
        }
    }

    /// The nodes to walk, and then the destination itself.
    fn fresh_path(
        &mut self,
        world: Surroundings,
        tracer: &mut impl ChaseTracer,
    ) -> Option<VecDeque<Waypoint>> {
        let (level, graph) = (world.level, &*world.level.graph);
        let (destination, goal) = self.destination(world)?;
        let own = level.nearest_in_sight(self.position)?;
        tracer.record(Step::FindNearest { own, goal }, self);

        let nodes = if own == goal {
            let is_hidden = !level.walls.leave_clear(self.position, destination);
            tracer.record(
                Step::SameNode {
                    node: own,
                    is_hidden,
                },
                self,
            );
            Vec::from_iter(is_hidden.then_some(own))
        } else {
            let starts = self.choose_starts(own);
            tracer.record(Step::ChooseStarts(starts), self);
            self.search(graph, starts, goal, tracer)?
        };

        let waypoint = |node: Node| Waypoint {
            position: graph.positions()[node],
            node: Some(node),
        };
        let target = Waypoint {
            position: destination,
            node: None,
        };
        Some(nodes.into_iter().map(waypoint).chain([target]).collect())
    }

    /// Where it wants to go, and the node nearest to that.
    fn destination(&mut self, world: Surroundings) -> Option<(Vec2, Node)> {
        let level = world.level;
        if self.state != State::Patrol {
            let node = world
                .node_by_target
                .get_or_init(|| level.nearest_in_sight(world.target));
            return Some((world.target, (*node)?));
        }
        let turn = self.goals_picked;
        self.goals_picked += 1;
        let goal = match (&level.patrol[..], level.graph.positions()) {
            ([], []) => return None,
            ([], nodes) => {
                nodes[random::stream(turn, 3).random_range(0..nodes.len() as u32) as usize]
            }
            (goals, _) => goals[(turn % goals.len() as u64) as usize],
        };
        let node = level.nearest_in_sight(goal)?;
        Some((level.graph.positions()[node], node))
    }

    fn choose_starts(&self, nearest: Node) -> Starts {
        match (self.policy, self.footing) {
            // The bug: short of halfway along an edge, this is the node just left.
            (Policy::Nearest | Policy::Forced, _) => Starts::Nearest(nearest),
            (Policy::Edge, Footing::Edge(ends)) => Starts::BothEnds(ends),
            (Policy::Edge, Footing::Node(node)) => Starts::Underfoot(node),
            (Policy::Edge, Footing::OffGraph) => self
                .walking_to()
                .map_or(Starts::Nearest(nearest), Starts::Ahead),
        }
    }

    fn search(
        &mut self,
        graph: &Waypoints,
        starts: Starts,
        goal: Node,
        tracer: &mut impl ChaseTracer,
    ) -> Option<Vec<Node>> {
        let mut search = Search::new(graph, goal);
        for &node in starts.nodes() {
            search.add_start(graph, node, self.cost_to_start(graph, starts, node), tracer);
        }
        while search.expand_next(graph, tracer) {}

        self.totals.searches += 1;
        self.totals.expanded += search.expanded() as u64;
        let step = Step::Searched {
            first: search.path().first().copied(),
            expanded: search.expanded(),
        };
        tracer.record(step, self);
        search.cost().map(|_| search.path().to_vec())
    }

    /// The cure: each end of the edge costs the share of the edge that it takes to get there.
    pub(crate) fn cost_to_start(&self, graph: &Waypoints, starts: Starts, start: Node) -> Cost {
        let Starts::BothEnds([a, b]) = starts else {
            return Cost::ZERO;
        };
        let at = graph.positions();
        let share = self.position.distance(at[start]) / at[a].distance(at[b]);
        Cost::new(share * graph.edge_cost(a, b).map_or(0.0, f64::from))
    }
}
