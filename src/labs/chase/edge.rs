//! The edge that a close-up shows, and which node is nearest along it.

use super::notes::Notes;
use crate::chase::{Footing, Level, Monster};
use crate::geometry::Vec2;
use crate::search::Node;

/// In pixels. Walking adds up small errors.
const ON_THE_EDGE: f64 = 1e-4;
const SAMPLES: u32 = 48;

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// The end that the monster came in by, and the other.
    pub ends: [Node; 2],
    pub points: [Vec2; 2],
}

/// A stretch of the edge, in pixels from its first end, on which one node is the nearest.
#[derive(Debug, PartialEq)]
pub(super) struct Region {
    pub node: Node,
    pub from: f64,
    pub to: f64,
}

impl Edge {
    /// The one that it is on, or was on last, or is about to take, or else the nearest.
    pub fn of(monster: &Monster, notes: &Notes, level: &Level) -> Option<Self> {
        let (graph, at) = (&level.graph, level.graph.positions());
        let (underfoot, planned) = match monster.footing {
            Footing::Edge(ends) => (Some(ends), None),
            Footing::Node(node) => {
                let next = monster
                    .path
                    .iter()
                    .filter_map(|stop| stop.node)
                    .find(|&next| next != node);
                (None, next.map(|next| [node, next]))
            }
            Footing::OffGraph => (None, None),
        };
        let edge = |ends: [Node; 2]| Self {
            ends,
            points: ends.map(|end| at[end]),
        };
        let is_real = |edge: &Self| {
            edge.length() > ON_THE_EDGE && graph.edge_cost(edge.ends[0], edge.ends[1]).is_some()
        };
        let distance = |edge: &Self| {
            monster
                .position
                .distance_to_segment(edge.points[0], edge.points[1])
        };
        [underfoot, notes.last_edge, planned]
            .into_iter()
            .flatten()
            .map(edge)
            .find(is_real)
            .or_else(|| {
                let edges = graph
                    .edges()
                    .map(|(a, b, _)| edge([a, b]))
                    .filter(|edge| edge.length() > ON_THE_EDGE);
                edges.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            })
    }

    pub fn length(self) -> f64 {
        self.points[0].distance(self.points[1])
    }

    pub fn middle(self) -> Vec2 {
        self.points[0].lerp(self.points[1], 0.5)
    }

    /// How far `point` is from the first end, if it lies on the edge.
    pub fn along(self, point: Vec2) -> Option<f64> {
        let [from, to] = self.points;
        (point.distance_to_segment(from, to) < ON_THE_EDGE).then(|| from.distance(point))
    }

    /// How much of it is nearer to some other node than to its own ends.
    pub fn taken_by_other_nodes(self, level: &Level) -> f64 {
        let others = self
            .regions(level)
            .into_iter()
            .filter(|region| !self.ends.contains(&region.node));
        others.map(|region| region.to - region.from).sum()
    }

    /// Asks the monsters' own rule, so that a third node or a wall shows as it would act.
    pub(super) fn regions(self, level: &Level) -> Vec<Region> {
        let ([from, to], length) = (self.points, self.length());
        // Both ends are in sight all along, so no node further off can be the nearest.
        let near: Vec<Node> = (0..level.graph.positions().len())
            .filter(|&node| level.graph.positions()[node].distance(self.middle()) <= length)
            .collect();
        let owner = |along: f64| {
            level.nearest_in_sight_among(from.lerp(to, along / length), near.iter().copied())
        };
        let mut regions: Vec<Region> = Vec::new();
        let pitch = length / f64::from(SAMPLES);
        for along in (0..SAMPLES).map(|sample| (f64::from(sample) + 0.5) * pitch) {
            let Some(node) = owner(along) else { continue };
            let mut border = 0.0;
            if let Some(last) = regions.last_mut() {
                if last.node == node {
                    continue;
                }
                let mut before = along - pitch;
                border = along;
                for _ in 0..16 {
                    let middle = before.midpoint(border);
                    *(if owner(middle) == Some(last.node) {
                        &mut before
                    } else {
                        &mut border
                    }) = middle;
                }
                last.to = border;
            }
            regions.push(Region {
                node,
                from: border,
                to: length,
            });
        }
        regions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::chase::ChaseScene;
    use crate::labs::presets;

    fn borders(preset: &str, ends: [Node; 2]) -> Vec<(Node, f64)> {
        let Some(scene) = presets::find(preset).unwrap().content.get::<ChaseScene>() else {
            panic!("{preset} is no chase")
        };
        let points = ends.map(|end| scene.setup.level.graph.positions()[end]);
        let regions = Edge { ends, points }.regions(&scene.setup.level);
        regions
            .iter()
            .map(|region| (region.node, region.to.round()))
            .collect()
    }

    #[test]
    fn regions_meet_halfway_unless_a_third_node_is_nearer() {
        assert_eq!(borders("back-and-forth", [6, 3]), [(6, 71.0), (3, 141.0)]);
        assert_eq!(
            borders("third-node", [0, 1]),
            [(0, 91.0), (2, 209.0), (1, 300.0)]
        );
    }
}
