//! For a small graph: nudges the nodes until names, edges and costs all have room.

use rand::RngExt;

use super::{FRAME, Neighbours, in_the_frame, springs};
use crate::geometry::Vec2;
use crate::random::{self, Random};
use crate::search::Node;

const TRIES: u64 = 6;
/// In one try. A nudge takes longer the more edges meet at its node, so a dense graph gets fewer.
const MOST_NUDGES: usize = 6000;
const MOST_EFFORT: usize = 3_000_000;
/// In points of [`FRAME`], for a name of one letter and a sum such as 140+253=393.
const SMALLEST_LABEL: Vec2 = Vec2::new(84.0, 34.0);
const LETTER_WIDTH: f64 = 7.0;
/// What an edge needs between two labels, for its cost.
const COST_ROOM: Vec2 = Vec2::new(36.0, 24.0);

struct Drawing<'a> {
    neighbours: &'a Neighbours,
    edges: &'a [[Node; 2]],
    /// Half of each label.
    reach: &'a [Vec2],
    ends: [Node; 2],
    at: Vec<Vec2>,
}

pub(super) fn best_drawing(
    neighbours: &Neighbours,
    names: &[String],
    ends: [Node; 2],
    layered: &[Vec2],
) -> Vec<Vec2> {
    let pairs = (0..names.len()).flat_map(|a| neighbours[a].iter().map(move |&b| [a, b]));
    let edges: Vec<[Node; 2]> = pairs.filter(|[a, b]| a < b).collect();
    let reach = |name: &String| {
        let width = name.chars().count().min(20) as f64 * LETTER_WIDTH;
        Vec2::new(width.max(SMALLEST_LABEL.x), SMALLEST_LABEL.y) * 0.5
    };
    let reach: Vec<Vec2> = names.iter().map(reach).collect();
    let attempt = |seed: u64| {
        let random = &mut random::stream(seed, 0);
        let shake = 0.05 + seed as f64 / 2.0;
        let shaken = layered
            .iter()
            .map(|&at| at + offset(random) * shake)
            .collect();
        let at = in_the_frame(springs::relax(neighbours, shaken, ends));
        let mut drawing = Drawing {
            neighbours,
            edges: &edges,
            reach: &reach,
            ends,
            at,
        };
        drawing.improve(random);
        let ugliness: f64 = (0..names.len()).map(|node| drawing.ugliness(node)).sum();
        (ugliness, drawing.at)
    };
    let best = (0..TRIES).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, at)| at).unwrap_or_default()
}

fn offset(random: &mut Random) -> Vec2 {
    Vec2::new(
        random.random_range(-1.0..1.0),
        random.random_range(-1.0..1.0),
    )
}

impl Drawing<'_> {
    /// At first it takes large nudges, and some that do harm, so that a node can get past an edge.
    fn improve(&mut self, random: &mut Random) {
        let count = self.at.len();
        let effort_of_one = (self.edges.len() + count) * (2 * self.edges.len() / count + 1);
        let nudges = (MOST_EFFORT / effort_of_one)
            .min(MOST_NUDGES)
            .min(400 * count);
        for nudge in 0..nudges {
            let (node, left) = (nudge % count, 1.0 - nudge as f64 / nudges as f64);
            let (old, before) = (self.at[node], self.ugliness(node));
            let moved = old + offset(random) * (4.0 + 120.0 * left * left);
            self.at[node] = Vec2::new(moved.x.clamp(0.0, FRAME.x), moved.y.clamp(0.0, FRAME.y));
            if self.ugliness(node) > before + 6.0 * left * left * left {
                self.at[node] = old;
            }
        }
    }

    /// All that is wrong with the picture and would change if this node moved.
    fn ugliness(&self, node: Node) -> f64 {
        let at = self.at[node];
        let mut sum = 0.0;
        for other in (0..self.at.len()).filter(|&other| other != node) {
            let is_joined = self.neighbours[node].contains(&other);
            let spare = if is_joined {
                COST_ROOM
            } else {
                Vec2::new(10.0, 10.0)
            };
            let needed = self.reach[node] + self.reach[other] + spare;
            let way = self.at[other] - at;
            let gap = (way.x.abs() / needed.x).max(way.y.abs() / needed.y);
            sum += 150.0 * (1.0 - gap).max(0.0) + 9000.0 / (way.length() * way.length() + 900.0);
            sum += f64::from(is_joined) * way.length() * way.length() / 9000.0;
        }
        for &edge in self.edges.iter().filter(|edge| !edge.contains(&node)) {
            sum += self.cover(edge, node);
            let crosses =
                |&&other: &&Node| !edge.contains(&other) && self.cross(edge, [node, other]);
            sum += 25.0 * self.neighbours[node].iter().filter(crosses).count() as f64;
        }
        for &end in &self.neighbours[node] {
            let others = (0..self.at.len()).filter(|other| ![node, end].contains(other));
            sum += others
                .map(|other| self.cover([node, end], other))
                .sum::<f64>();
        }
        let [start, goal] = self.ends;
        sum + 0.06 * (f64::from(node == start) * at.x + f64::from(node == goal) * (FRAME.x - at.x))
    }

    /// How badly an edge runs through the label of a node that is not its own.
    fn cover(&self, [a, b]: [Node; 2], node: Node) -> f64 {
        let reach = self.reach[node] + Vec2::new(20.0, 14.0);
        let squeezed = |end: Node| {
            let way = self.at[end] - self.at[node];
            Vec2::new(way.x / reach.x, way.y / reach.y)
        };
        90.0 * (1.15 - Vec2::ZERO.distance_to_segment(squeezed(a), squeezed(b))).max(0.0)
    }

    fn cross(&self, first: [Node; 2], second: [Node; 2]) -> bool {
        let parts = |[a, b]: [Node; 2], others: [Node; 2]| {
            let way = self.at[b] - self.at[a];
            let [c, d] = others.map(|node| self.at[node] - self.at[a]);
            (way.x * c.y - way.y * c.x) * (way.x * d.y - way.y * d.x) < 0.0
        };
        parts(first, second) && parts(second, first)
    }
}
