//! An elastic bounce along the line between two centres.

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
}

impl Bounce {
    pub(super) fn between(bodies: &mut [Body], sprites: [usize; 2]) -> Self {
        let [a, b] = sprites.map(|index| &bodies[index]);
        let masses = [a.mass, b.mass];
        // Both new velocities come from both old ones, or momentum would not be conserved.
        let before = [a.velocity, b.velocity];

        let normal = (b.centre() - a.centre()).direction();
        let normal = normal.unwrap_or(Vec2::new(1.0, 0.0));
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
