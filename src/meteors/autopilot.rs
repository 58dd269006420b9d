//! Steers the ship while nobody else does.

use std::f64::consts::TAU;

use super::Body;
use crate::geometry::{Rect, Vec2};

const DIRECTIONS: u32 = 12;
const LOOK_AHEAD_SECONDS: [f64; 5] = [0.1, 0.2, 0.35, 0.55, 0.8];
/// The gap that it tries to keep from meteors, in pixels.
const COMFORTABLE_GAP: f64 = 22.0;
const SIGHT: f64 = 320.0;

/// Imagines a short flight in each direction, and picks the least dangerous.
pub(super) fn steer(bodies: &[Body], screen: Rect, top_speed: f64) -> Vec2 {
    let (ship, meteors) = (&bodies[0], &bodies[1..]);
    let in_sight = |meteor: &&Body| meteor.centre().distance(ship.centre()) < SIGHT;
    let threats: Vec<&Body> = meteors.iter().filter(in_sight).collect();

    let danger = |direction: Vec2| -> f64 {
        let velocity = ship.velocity.lerp(direction * top_speed, 0.7);
        let danger_after = |seconds: f64| {
            let at = screen.clamp(ship.centre() + velocity * seconds);
            let intrusion = |meteor: &&Body| {
                let distance = at.distance(meteor.centre() + meteor.velocity * seconds);
                let gap = distance - (ship.size.x + meteor.size.x) / 2.0;
                (COMFORTABLE_GAP - gap).max(0.0)
            };
            let crowding: f64 = threats.iter().map(intrusion).map(|px| px * px).sum();
            crowding / seconds + (at.distance(screen.centre()) - screen.size().y / 4.0).max(0.0)
        };
        // A small cost for changing course keeps the ship from trembling.
        LOOK_AHEAD_SECONDS.map(danger_after).iter().sum::<f64>() + velocity.distance(ship.velocity)
    };

    let ways =
        (0..DIRECTIONS).map(|n| Vec2::from_angle(TAU * f64::from(n) / f64::from(DIRECTIONS)));
    let rated = [Vec2::ZERO]
        .into_iter()
        .chain(ways)
        .map(|way| (danger(way), way));
    let safest = rated.min_by(|a, b| a.0.total_cmp(&b.0));
    safest.map_or(Vec2::ZERO, |(_, way)| way)
}
