//! Finding a fresh path. The back-and-forth bug, its patch and its cure are all here.

use std::collections::VecDeque;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::monster::{Surroundings, Waypoint};
use super::{ChaseTracer, Footing, Level, Monster, Starts, State, Step};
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
        let own = level.nearest_in_sight(self.position);
        if let Some(own) = own {
            tracer.record(Step::FindNearest { own, goal }, self);
        }
        let is_hidden = !level.walls.leave_clear(self.position, destination);

        let nodes = if own == Some(goal) && !is_hidden {
            tracer.record(
                Step::SameNode {
                    node: goal,
                    is_hidden,
                },
                self,
            );
            Vec::new()
        } else if self.policy == Policy::Edge && self.is_on_last_leg(level, destination, goal) {
            tracer.record(Step::KeepStraight { goal }, self);
            Vec::new()
        } else if own == Some(goal) {
            tracer.record(
                Step::SameNode {
                    node: goal,
                    is_hidden,
                },
                self,
            );
            vec![goal]
        } else {
            let starts = self.choose_starts(level, own?, goal);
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

    /// Whether it is walking straight at a target whose node has not changed. Among walls, that
    /// leg can pass nearer to another node, and starting from there would be the bug again.
    fn is_on_last_leg(&self, level: &Level, target: Vec2, goal: Node) -> bool {
        let Some(end) = self.path.front().filter(|next| next.node.is_none()) else {
            return false;
        };
        // A leg that was clear stays so, even where rounding makes it graze a corner.
        end.position == target
            || level.walls.leave_clear(self.position, target)
                && level.nearest_in_sight(end.position) == Some(goal)
    }

    fn choose_starts(&self, level: &Level, nearest: Node, goal: Node) -> Starts {
        match (self.policy, self.footing, self.walking_to()) {
            // The bug: short of halfway along an edge, this is the node just left.
            (Policy::Nearest | Policy::Forced, ..) => Starts::Nearest(nearest),
            (Policy::Edge, Footing::Edge(ends), _) => Starts::BothEnds(ends),
            (Policy::Edge, Footing::Node(node), _) => Starts::Underfoot(node),
            (Policy::Edge, Footing::OffGraph, Some(node)) => Starts::Ahead(node),
            (Policy::Edge, Footing::OffGraph, None) => {
                let nodes = 0..level.graph.positions().len();
                let leading_there = nodes.filter(|&node| level.graph.are_connected(node, goal));
                Starts::Nearest(
                    level
                        .nearest_in_sight_among(self.position, leading_there)
                        .unwrap_or(nearest),
                )
            }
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
            search.add_start(
                graph,
                node,
                starts.cost_from(self.position, graph, node),
                tracer,
            );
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
}

impl Starts {
    /// The cure: each end of the edge costs the share of the edge that it takes to get there.
    pub(crate) fn cost_from(self, position: Vec2, graph: &Waypoints, start: Node) -> Cost {
        let Self::BothEnds([a, b]) = self else {
            return Cost::ZERO;
        };
        let at = graph.positions();
        let share = position.distance(at[start]) / at[a].distance(at[b]);
        Cost::new(share * graph.edge_cost(a, b).map_or(0.0, f64::from))
    }
}
