//! Finding a fresh path. Where the search starts, and whether its path is taken, is up to the
//! [policy](super::policy).

use super::monster::{Path, Surroundings, Waypoint};
use super::policy::Rule;
use super::{ChaseTracer, Level, Monster, Starts, Step};
use crate::geometry::Vec2;
use crate::search::{Cost, Node, Search, Waypoints};

impl Monster {
    pub(super) fn repath(
        &mut self,
        rule: impl Rule,
        world: Surroundings,
        tracer: &mut impl ChaseTracer,
    ) {
        self.totals.repaths += 1;
        let Some(path) = self.fresh_path(rule, world, tracer) else {
            self.take_path(Path::new());
            tracer.record(Step::Stand, self);
            return;
        };

        let path = rule.shorten(path, self, world.level, tracer);
        let points_back = self.lies_behind(path[0].position);
        if rule.refuses_to_turn_back()
            && points_back
            && let Some(node) = self.walking_to()
        {
            self.locked_until = Some(node);
            self.path.truncate(1);
            self.totals.forced_advances += 1;
            tracer.record(Step::Lock { node }, self);
        } else {
            self.take_path(path);
            tracer.record(Step::Follow { points_back }, self);
        }
    }

    /// The nodes to walk, and then the destination itself.
    fn fresh_path(
        &mut self,
        rule: impl Rule,
        world: Surroundings,
        tracer: &mut impl ChaseTracer,
    ) -> Option<Path> {
        let (level, (destination, goal)) = (world.level, self.destination(world)?);
        let nearest = level.nearest_in_sight(self.position);
        if let Some(own) = nearest {
            tracer.record(Step::FindNearest { own, goal }, self);
        }

        if let Some((step, node)) =
            self.way_without_a_search(rule, level, nearest, (destination, goal))
        {
            tracer.record(step, self);
            return path_of(level, node, Some(destination));
        }

        let starts = rule.starts(self, level, nearest?, goal);
        let nodes = rule.find_nodes(self, world, starts, goal, tracer)?;
        let end = (nodes.last() == Some(&goal)).then_some(destination);
        path_of(level, nodes, end)
    }

    /// If no search is needed: the step that says why, and any node that the way goes through.
    fn way_without_a_search(
        &self,
        rule: impl Rule,
        level: &Level,
        nearest: Option<Node>,
        (destination, goal): (Vec2, Node),
    ) -> Option<(Step, Option<Node>)> {
        let is_hidden = !level.walls.leave_clear(self.position, destination);
        let same_node = Step::SameNode {
            node: goal,
            is_hidden,
        };
        if nearest == Some(goal) && !is_hidden {
            Some((same_node, None))
        } else if rule.keeps_to_its_last_leg() && self.is_on_last_leg(level, destination, goal) {
            Some((Step::KeepStraight { goal }, None))
        } else {
            (nearest == Some(goal)).then_some((same_node, Some(goal)))
        }
    }

    /// Whether it is walking straight at a target whose node has not changed.
    fn is_on_last_leg(&self, level: &Level, target: Vec2, goal: Node) -> bool {
        let Some(end) = self.path.front().filter(|next| next.node.is_none()) else {
            return false;
        };
        // A leg that was clear stays so, even where rounding makes it graze a corner.
        end.position == target
            || level.walls.leave_clear(self.position, target)
                && level.nearest_in_sight(end.position) == Some(goal)
    }

    pub(super) fn search(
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

/// `None` if there is nothing to walk.
fn path_of(
    level: &Level,
    nodes: impl IntoIterator<Item = Node>,
    end: Option<Vec2>,
) -> Option<Path> {
    let on_nodes = nodes.into_iter().map(|node| Waypoint {
        position: level.graph.positions()[node],
        node: Some(node),
    });
    let end = end.map(|position| Waypoint {
        position,
        node: None,
    });
    Some(Path::from_iter(on_nodes.chain(end))).filter(|path| !path.is_empty())
}

impl Starts {
    /// This fixes the back-and-forth bug. Each end of the edge costs the share of the edge that it
    /// takes to get there, so turning back is no longer free.
    pub(crate) fn cost_from(self, position: Vec2, graph: &Waypoints, start: Node) -> Cost {
        let Self::BothEnds([a, b]) = self else {
            return Cost::ZERO;
        };
        let at = graph.positions();
        let share = position.distance(at[start]) / at[a].distance(at[b]);
        let other_end = if start == a { b } else { a };
        Cost::new(share * graph.edge_cost(other_end, start).map_or(0.0, f64::from))
    }
}
