//! The ways out of the back-and-forth bug, as changes to one chase.

use std::sync::Arc;

use super::{Level, MOST_NODES, NodeLayout, Policy, Tuning};
use crate::search::Sketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    None,
    DenserNodes,
    FasterMonster,
    ForcedAdvance,
    ReplanFromEdge,
}

impl Remedy {
    pub const ALL: [Self; 5] = [
        Self::None,
        Self::DenserNodes,
        Self::FasterMonster,
        Self::ForcedAdvance,
        Self::ReplanFromEdge,
    ];

    pub fn policy(self) -> Policy {
        match self {
            Self::ForcedAdvance => Policy::Forced,
            Self::ReplanFromEdge => Policy::Edge,
            Self::None | Self::DenserNodes | Self::FasterMonster => Policy::Nearest,
        }
    }

    /// The first two go just far enough for one period's walk to cover the longest edge.
    pub fn apply(self, level: &Arc<Level>, tuning: Tuning) -> (Arc<Level>, Tuning) {
        let stride = tuning.pixels_per_period();
        let longest = level.edge_lengths().map_or(0.0, |(_, longest)| longest);
        match self {
            _ if stride > longest => (level.clone(), tuning),
            Self::DenserNodes => (Arc::new(denser(level, stride / longest)), tuning),
            Self::FasterMonster => {
                let per_speed = Tuning {
                    speed: 1.0,
                    ..tuning
                }
                .pixels_per_period();
                let speed = (longest / per_speed).floor() + 1.0;
                (level.clone(), Tuning { speed, ..tuning })
            }
            Self::None | Self::ForcedAdvance | Self::ReplanFromEdge => (level.clone(), tuning),
        }
    }
}

/// With edges under `share` of the longest, or as near to that as the limit on nodes allows.
fn denser(level: &Level, share: f64) -> Level {
    let parts = (1.0 / share).floor() + 1.0;
    if let Some(layout) = level.layout {
        // A whole fraction of the spacing keeps every old node, and so the target's.
        let spacing = layout.spacing / parts;
        return level.with_layout(NodeLayout { spacing, ..layout });
    }
    let mut sketch = Sketch::clone(&level.sketch);
    let room = MOST_NODES.saturating_sub(sketch.positions.len()) / sketch.edges.len().max(1);
    let lengths = sketch
        .edges
        .iter()
        .map(|edge| sketch.ends_of(edge))
        .map(|[a, b]| a.distance(b));
    let longest = lengths.fold(0.0, f64::max);
    sketch.subdivide(longest / parts.min(room as f64 + 1.0) * 1.000_001);
    level.with_sketch(sketch)
}
