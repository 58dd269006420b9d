//! An elastic bounce.

use super::Body;
use crate::geometry::Vec2;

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
    pub(super) fn between(bodies: &mut [Body], sprites: [usize; 2], timing: Timing) -> Self {
        let [a, b] = sprites.map(|index| &bodies[index]);
        let masses = [a.mass, b.mass];
        // Both new velocities come from both old ones, or momentum would not be conserved.
        let before = [a.velocity, b.velocity];

        let is_a_box = |body: &Body| body.picture.is_none();
        let normal = match timing {
            Timing::Prevented => Vec2::ZERO,
            Timing::AtContact(_) if is_a_box(a) || is_a_box(b) => across_the_touching_side(a, b),
            Timing::AtContact(_) | Timing::AtTheEnd => between_the_centres(a, b),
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

/// At a first contact, that is the side on which the boxes overlap the least.
fn across_the_touching_side(a: &Body, b: &Body) -> Vec2 {
    let (way, reach) = (b.centre() - a.centre(), (a.size + b.size) * 0.5);
    match reach.x - way.x.abs() <= reach.y - way.y.abs() {
        true => Vec2::new(way.x.signum(), 0.0),
        false => Vec2::new(0.0, way.y.signum()),
    }
}
