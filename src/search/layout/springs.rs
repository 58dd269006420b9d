//! Stress majorisation: each two nodes try to be as far apart as the number of edges between them.

use std::collections::VecDeque;

use super::Neighbours;
use crate::geometry::Vec2;
use crate::search::Node;

const ROUNDS: usize = 60;

/// In the result, the goal lies straight to the right of the start.
pub(super) fn relax(
    neighbours: &Neighbours,
    mut at: Vec<Vec2>,
    [start, goal]: [Node; 2],
) -> Vec<Vec2> {
    let count = neighbours.len();
    let hops: Vec<Vec<Option<u32>>> = (0..count).map(|node| hops_from(neighbours, node)).collect();
    let cut_off = hops
        .iter()
        .flatten()
        .flatten()
        .max()
        .map_or(1, |most| most / 2 + 1);
    for _ in 0..ROUNDS {
        for node in 0..count {
            let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
            for other in (0..count).filter(|&other| other != node) {
                let wanted = f64::from(hops[node][other].unwrap_or(cut_off));
                let (way, weight) = (at[node] - at[other], (wanted * wanted).recip());
                sum += (at[other] + way * (wanted / way.length().max(1e-6))) * weight;
                weights += weight;
            }
            if weights > 0.0 {
                at[node] = sum * weights.recip();
            }
        }
    }
    let way = at[goal] - at[start];
    if way.length() < 1e-6 {
        return at;
    }
    let turned = |at: Vec2| Vec2::new(at.x * way.x + at.y * way.y, at.y * way.x - at.x * way.y);
    at.into_iter().map(turned).collect()
}

fn hops_from(neighbours: &Neighbours, first: Node) -> Vec<Option<u32>> {
    let (mut hops, mut waiting) = (vec![None; neighbours.len()], VecDeque::from([(first, 0)]));
    while let Some((node, count)) = waiting.pop_front() {
        if hops[node].is_none() {
            hops[node] = Some(count);
            waiting.extend(neighbours[node].iter().map(|&next| (next, count + 1)));
        }
    }
    hops
}
