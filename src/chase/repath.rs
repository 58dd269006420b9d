//! Finding a fresh path. Where the search starts, and whether its path is taken, is up to the
//! [policy](super::policy).

use std::collections::VecDeque;

use super::monster::{Surroundings, Waypoint};
use super::{ChaseTracer, Level, Monster, Policy, Starts, Step};
use crate::geometry::Vec2;
use crate::search::{Cost, Node, Search, Waypoints};

impl Monster {
    pub(super) fn repath(&mut self, world: Surroundings, tracer: &mut impl ChaseTracer) {
        self.totals.repaths += 1;
        let Some(mut path) = self.fresh_path(world, tracer) else {
            self.take_path(VecDeque::new());
            tracer.record(Step::Stand, self);
            return;
        };

        if self.policy.rule().smooths() {
            path = self.smooth(path, &world.level.in_the_way_of_short_cuts(), tracer);
        }
        let points_back = self.lies_behind(path[0].position);
        if self.policy.rule().refuses_to_turn_back()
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
        world: Surroundings,
        tracer: &mut impl ChaseTracer,
    ) -> Option<VecDeque<Waypoint>> {
        let (level, graph) = (world.level, &*world.level.graph);
        let (destination, goal) = self.destination(world)?;
        let nearest = level.nearest_in_sight(self.position);
        if let Some(own) = nearest {
            tracer.record(Step::FindNearest { own, goal }, self);
        }
        let is_hidden = !level.walls.leave_clear(self.position, destination);
        let rule = self.policy.rule();
        let keeps_straight =
            rule.keeps_to_its_last_leg() && self.is_on_last_leg(level, destination, goal);

        let mut arrives = true;
        let nodes = if nearest == Some(goal) && !is_hidden {
            tracer.record(
                Step::SameNode {
                    node: goal,
                    is_hidden,
                },
                self,
            );
            vec![]
        } else if keeps_straight {
            tracer.record(Step::KeepStraight { goal }, self);
            vec![]
        } else if nearest == Some(goal) {
            tracer.record(
                Step::SameNode {
                    node: goal,
                    is_hidden,
                },
                self,
            );
            vec![goal]
        } else if self.policy == Policy::Own && nearest.is_some() {
            let nodes;
            (nodes, arrives) = self.take_answer(world, goal, tracer);
            nodes
        } else {
            let starts = rule.starts(self, level, nearest?, goal);
            tracer.record(Step::ChooseStarts(starts), self);
            match self.policy {
                Policy::Flow => self.follow_the_field(world, starts, goal, tracer)?,
                _ => self.search(graph, starts, goal, tracer)?,
            }
        };

        let waypoint = |node: Node| Waypoint {
            position: graph.positions()[node],
            node: Some(node),
        };
        let target = Waypoint {
            position: destination,
            node: None,
        };
        let path = nodes
            .into_iter()
            .map(waypoint)
            .chain(arrives.then_some(target));
        Some(path.collect::<VecDeque<Waypoint>>()).filter(|path| !path.is_empty())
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
        let other_end = if start == a { b } else { a };
        Cost::new(share * graph.edge_cost(other_end, start).map_or(0.0, f64::from))
    }
}
