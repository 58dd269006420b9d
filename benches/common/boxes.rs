//! Moving boxes, of the game's sizes and speeds.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use sweepstar::collision::Sprite;
use sweepstar::geometry::Vec2;

/// The share of the field that boxes cover, as in the game.
const COVERAGE: f64 = 0.15;
const SIDES: std::ops::Range<f64> = 24.0..64.0;
const MEAN_SIDE: f64 = 44.0;
const PIXELS_PER_FRAME: f64 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Uniform,
    Column,
    Clusters,
    Giant,
    /// Uniform, but in each frame 1% of the boxes jump to anywhere.
    Jumping,
}

pub struct Boxes {
    movers: Vec<Mover>,
    jumps_per_frame: usize,
    side: f64,
    random: ChaCha8Rng,
}

struct Mover {
    at: Vec2,
    size: Vec2,
    velocity: Vec2,
}

impl Boxes {
    pub fn new(layout: Layout, count: usize) -> Self {
        let mut random = super::random();
        let side = MEAN_SIDE * (count as f64 / COVERAGE).sqrt();
        let mover = |index: usize| {
            let mut pair = |range: std::ops::Range<f64>| {
                Vec2::new(
                    random.random_range(range.clone()),
                    random.random_range(range),
                )
            };
            let (share, size, velocity) = (
                pair(0.0..1.0),
                pair(SIDES),
                pair(-1.0..1.0) * PIXELS_PER_FRAME,
            );
            match layout {
                Layout::Giant if index == 0 => Mover {
                    at: Vec2::new(0.14, 0.3) * side,
                    size: Vec2::new(0.72, 0.4) * side,
                    velocity,
                },
                Layout::Uniform | Layout::Giant | Layout::Jumping => Mover {
                    at: share * side,
                    size,
                    velocity,
                },
                Layout::Column => Mover {
                    at: Vec2::new(share.x * 20.0, share.y * 1.2 * MEAN_SIDE * count as f64),
                    size,
                    velocity: Vec2::new(0.0, velocity.y),
                },
                Layout::Clusters => {
                    let corner = [
                        Vec2::new(0.1, 0.2),
                        Vec2::new(0.4, 0.7),
                        Vec2::new(0.8, 0.3),
                    ][index % 3];
                    Mover {
                        at: (corner + share * 0.15) * side,
                        size,
                        velocity,
                    }
                }
            }
        };
        Self {
            movers: (0..count).map(mover).collect(),
            jumps_per_frame: if layout == Layout::Jumping {
                count / 100
            } else {
                0
            },
            side,
            random,
        }
    }

    /// Left and top edges lie on quarters, and the others on odd eighths. So `f32` holds them
    /// exactly, and no two boxes merely touch, which the libraries would count as an overlap.
    pub fn next_frame(&mut self) -> Vec<Sprite> {
        for _ in 0..self.jumps_per_frame {
            let jumper = self.random.random_range(0..self.movers.len());
            let [x, y] = [(); 2].map(|()| self.random.random_range(0.0..self.side));
            self.movers[jumper].at = Vec2::new(x, y);
        }
        let snapped = |at: Vec2, extra: f64| {
            Vec2::new(
                (at.x * 4.0).round() / 4.0 + extra,
                (at.y * 4.0).round() / 4.0 + extra,
            )
        };
        let moved = |mover: &mut Mover| {
            mover.at += mover.velocity;
            Sprite::solid(snapped(mover.at, 0.0), snapped(mover.size, 0.125))
        };
        self.movers.iter_mut().map(moved).collect()
    }
}
