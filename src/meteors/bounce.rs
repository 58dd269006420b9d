//! An elastic bounce.

use super::Body;
use crate::collision::{Contact, NarrowPhase};
use crate::geometry::Vec2;

/// A box counts as part of the level if it is so many times as heavy as what hits it.
const TILE_MASS: f64 = 10.0;
/// In pixels. A gap between two boxes that is no wider than this is closed.
const SEAM: f64 = 0.001;

/// What one hit did to its two sprites.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bounce {
    pub sprites: [usize; 2],
    pub masses: [f64; 2],
    /// Velocities, in pixels per second.
    pub before: [Vec2; 2],
    pub after: [Vec2; 2],
    pub(crate) timing: Timing,
}

/// Where in their moves the two were.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Timing {
    AtTheEnd,
    /// They were taken back to their first contact, at this time from 0 to 1.
    AtContact(f64),
    /// An earlier bounce stopped one of them, and so they never met.
    Prevented,
}

impl Bounce {
    /// `moved` is the second sprite's last move, as seen from the first.
    pub(super) fn between(
        bodies: &mut [Body],
        sprites: [usize; 2],
        timing: Timing,
        moved: Vec2,
        narrow: NarrowPhase,
    ) -> Self {
        let [a, b] = sprites.map(|index| &bodies[index]);
        let masses = [a.mass, b.mass];
        // Both new velocities come from both old ones, or momentum would not be conserved.
        let before = [a.velocity, b.velocity];

        let is_a_box = |body: &Body| body.picture.is_none();
        let normal = match timing {
            Timing::Prevented => Vec2::ZERO,
            _ if is_a_box(a) || is_a_box(b) => {
                let [best, other] = sides_that_were_hit(a, b, moved, narrow);
                if is_a_seam(bodies, sprites, best) {
                    other
                } else {
                    best
                }
            }
            _ => between_the_centres(a, b),
        };
        // A pair that is already separating gets no impulse, or it would stick.
        let closing_speed = (a.velocity - b.velocity).dot(normal).max(0.0);
        let impulse = normal * (2.0 * closing_speed / (1.0 / a.mass + 1.0 / b.mass));
        let after = [
            a.velocity - impulse * (1.0 / a.mass),
            b.velocity + impulse * (1.0 / b.mass),
        ];

        for (index, velocity) in sprites.into_iter().zip(after) {
            bodies[index].velocity = velocity;
        }
        Self {
            sprites,
            masses,
            before,
            after,
            timing,
        }
    }

    /// The pair's total momentum at `velocities`, which are `before` or `after`.
    pub fn momentum(&self, velocities: [Vec2; 2]) -> Vec2 {
        velocities[0] * self.masses[0] + velocities[1] * self.masses[1]
    }

    /// False if the pair was not closing, and so kept its velocities.
    pub fn had_impulse(&self) -> bool {
        self.before != self.after
    }
}

fn between_the_centres(a: &Body, b: &Body) -> Vec2 {
    let way = (b.centre() - a.centre()).direction();
    way.unwrap_or(Vec2::new(1.0, 0.0))
}

/// A normal on each axis. First comes the one on which the two overlap the least, unless they have
/// just come together along the other.
/// Without that, a sprite that lands deep in a floor, or on its very end, would pass through.
fn sides_that_were_hit(a: &Body, b: &Body, moved: Vec2, narrow: NarrowPhase) -> [Vec2; 2] {
    let (way, reach) = (b.centre() - a.centre(), (a.size + b.size) * 0.5);
    let side_on = |axis: Vec2| {
        let along = moved.dot(axis);
        let back = axis * -(along + Vec2::NEGLIGIBLE.copysign(along));
        let came_in_here =
            along != 0.0 && narrow.test(&a.sprite(), &b.sprite().shifted(back)) != Contact::Hit;
        let side = if came_in_here {
            -along
        } else {
            (way - moved).dot(axis)
        };
        let normal = axis * side.signum();
        let overlap = reach.dot(axis) - way.dot(normal);
        ((!came_in_here, overlap), normal)
    };
    let [across, down] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(side_on);
    match across.0 <= down.0 {
        true => [across.1, down.1],
        false => [down.1, across.1],
    }
}

/// Whether `normal` crosses a side of a heavy box that another lies against, as between floor tiles.
fn is_a_seam(bodies: &[Body], [a, b]: [usize; 2], normal: Vec2) -> bool {
    let (light, tile, outwards) = match bodies[a].mass < bodies[b].mass {
        true => (&bodies[a], &bodies[b], normal * -1.0),
        false => (&bodies[b], &bodies[a], normal),
    };
    let is_a_tile = |body: &Body| body.picture.is_none() && body.mass >= TILE_MASS * light.mass;
    let way = light.centre() - tile.centre();
    let room = (tile.size - light.size) * 0.5;
    // Only a hit on a corner can go either way, and asking that first spares the search.
    let is_on_a_corner = way.x.abs() > room.x && way.y.abs() > room.y;
    // Just inside the side's ends, and just outside the side.
    let along = Vec2::new(outwards.y.abs(), outwards.x.abs());
    let reach = (tile.size.dot(along) * 0.5 - SEAM).max(0.0);
    let depth = (tile.size * 0.5).dot(outwards).abs() + SEAM;
    let beside = tile.centre() + outwards * depth + along * way.dot(along).clamp(-reach, reach);
    is_on_a_corner
        && is_a_tile(tile)
        && bodies
            .iter()
            .any(|other| is_a_tile(other) && other.is_solid_at(beside))
}
