//! Where on the graph a monster stands.

use crate::geometry::Vec2;
use crate::search::{Graph, Node, Waypoints};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Node(Node),
    Edge([Node; 2]),
    OffGraph,
}

impl Footing {
    /// Works the footing out from a position alone.
    pub(super) fn at(graph: &Waypoints, position: Vec2) -> Self {
        let at = graph.positions();
        if let Some(node) = at
            .iter()
            .position(|node| node.distance(position) < Vec2::NEGLIGIBLE)
        {
            return Self::Node(node);
        }
        let under = graph
            .edges()
            .find(|&(a, b, _)| position.distance_to_segment(at[a], at[b]) < Vec2::NEGLIGIBLE);
        under.map_or(Self::OffGraph, |(a, b, _)| Self::Edge([a, b]))
    }

    /// The footing after a straight move to `position`, on the way to the node `bound_for`.
    pub(super) fn after_move(
        self,
        graph: &Waypoints,
        position: Vec2,
        bound_for: Option<Node>,
    ) -> Self {
        let holds = |[a, b]: [Node; 2]| {
            let at = graph.positions();
            position.distance_to_segment(at[a], at[b]) < Vec2::NEGLIGIBLE
        };
        let edge = match self {
            Self::Edge(ends) => holds(ends).then_some(ends),
            Self::OffGraph => None,
            Self::Node(left) => {
                let mut found = None;
                graph.for_each_neighbour(left, |next, _| {
                    // Edges may lie on top of each other; the one on the path wins.
                    if holds([left, next]) && (found.is_none() || Some(next) == bound_for) {
                        found = Some([left, next]);
                    }
                });
                found
            }
        };
        let Some(ends) = edge else {
            return Self::OffGraph;
        };
        let underfoot = |&end: &Node| graph.positions()[end].distance(position) < Vec2::NEGLIGIBLE;
        let end = ends.into_iter().find(underfoot);
        end.map_or(Self::Edge(ends), Self::Node)
    }
}
