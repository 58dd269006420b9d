//! Still layouts that tell the broad phases apart, at any number of sprites.

use std::f64::consts::TAU;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::field::{MOST_COVERAGE, random_meteor, random_point};
use super::{Body, Gallery, SHAPES, SizeClass};
use crate::geometry::{Rect, Vec2};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pattern {
    Uniform,
    Column,
    Row,
    Clusters,
    /// One very large sprite among small ones.
    Giant,
}

impl Pattern {
    /// Returns `count` bodies, and by how much `screen` must grow to hold them.
    pub fn lay_out(
        self,
        count: usize,
        gallery: &Gallery,
        screen: Vec2,
        random: &mut Random,
    ) -> (Vec<Body>, f64) {
        let body = |slot: usize| match self {
            Self::Uniform | Self::Clusters => random_meteor(gallery, slot, random),
            Self::Column | Self::Row => Body::meteor(gallery, SizeClass::Medium, slot % SHAPES),
            Self::Giant => Body::meteor(gallery, SizeClass::Small, slot % SHAPES),
        };
        let mut bodies: Vec<Body> = (0..count).map(body).collect();

        let width = gallery.meteor(SizeClass::Medium, 0).size().x;
        let line_length = 1.2 * width * count as f64;
        let covered: f64 = bodies.iter().map(|body| body.size.x * body.size.y).sum();
        let growth = match self {
            Self::Column => line_length / screen.y,
            Self::Row => line_length / screen.x,
            _ => (covered / MOST_COVERAGE / (screen.x * screen.y)).sqrt(),
        };
        let growth = growth.max(1.0);
        self.place(&mut bodies, Rect::new(Vec2::ZERO, screen * growth), random);
        (bodies, growth)
    }

    /// Moves the bodies to their places on a screen. For the giant, it replaces the first.
    pub fn place(self, bodies: &mut [Body], screen: Rect, random: &mut Random) {
        let (size, count) = (screen.size(), bodies.len());
        let at = |x: f64, y: f64| Vec2::new(size.x * x, size.y * y);
        let giant = Rect::new(at(0.14, 0.3), at(0.72, 0.4));
        // Shuffled, so that the sort has work to do.
        let mut ranks: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| ranks.swap(last, random.random_range(0..=last as u32) as usize));

        for (body, rank) in bodies.iter_mut().zip(ranks) {
            let along = (rank as f64 + 0.5) / count as f64;
            let sway = body.size.x * random.random_range(-0.3..0.3);
            let room = screen.grown(-body.size.x / 2.0);
            body.set_centre(match self {
                Self::Uniform => random_point(random, room),
                Self::Column => at(0.5, along) + Vec2::new(sway, 0.0),
                Self::Row => at(along, 0.5) + Vec2::new(0.0, sway),
                Self::Clusters => {
                    let centre = [at(0.18, 0.3), at(0.48, 0.72), at(0.82, 0.34)][rank % 3];
                    let radius = 0.17 * size.y * random.random_range(0.0..1.0_f64).sqrt();
                    centre + Vec2::from_angle(random.random_range(0.0..TAU)) * radius
                }
                Self::Giant => {
                    let mut tries = std::iter::repeat_with(|| random_point(random, room)).take(20);
                    let is_clear =
                        |point: &Vec2| giant.clamp(*point).distance(*point) > body.size.x * 0.4;
                    tries.find(is_clear).unwrap_or(room.top_left())
                }
            });
        }
        if let (Self::Giant, Some(first)) = (self, bodies.first_mut()) {
            let whole = |at: Vec2| Vec2::new(at.x.round(), at.y.round());
            *first = Body::solid(whole(giant.size()));
            first.position = whole(giant.top_left());
        }
    }
}
