//! Obstacles, which block both walking and sight.

use crate::geometry::{Rect, Vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Walls(pub Vec<Rect>);

impl Walls {
    /// Whether the line from `a` to `b` is clear. Touching a wall blocks it, so that two walls
    /// that meet leave no seam.
    pub fn leave_clear(&self, a: Vec2, b: Vec2) -> bool {
        self.0.iter().all(|&wall| first_touch(wall, a, b).is_none())
    }

    /// The same, with every wall `room` larger on each side.
    pub fn leave_room(&self, a: Vec2, b: Vec2, room: f64) -> bool {
        self.0
            .iter()
            .all(|&wall| first_touch(wall.grown(room), a, b).is_none())
    }

    /// How far along the line from `a` to `b` the first wall is, from 0 to 1.
    pub fn clear_share(&self, a: Vec2, b: Vec2) -> f64 {
        self.0
            .iter()
            .filter_map(|&wall| first_touch(wall, a, b))
            .fold(1.0, f64::min)
    }

    pub fn cover(&self, point: Vec2) -> bool {
        !self.leave_clear(point, point)
    }
}

/// Cuts the line down to the wall's span on each axis in turn, and sees whether any is left.
fn first_touch(wall: Rect, a: Vec2, b: Vec2) -> Option<f64> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (from, to, low, high) in [
        (a.x, b.x, wall.left, wall.right),
        (a.y, b.y, wall.top, wall.bottom),
    ] {
        if from.max(to) < low || from.min(to) > high {
            return None;
        }
        if from != to {
            let [at_low, at_high] = [low, high].map(|side| (side - from) / (to - from));
            enters = enters.max(at_low.min(at_high));
            leaves = leaves.min(at_low.max(at_high));
        }
    }
    (enters <= leaves).then_some(enters)
}
