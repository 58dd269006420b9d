//! Finding the pairs of sprites that touch.
//!
//! A *broad phase* picks the pairs worth a closer look, and a *narrow phase* takes that look.
//!
//! ```
//! use sweepstar::collision::{Counts, Method, Sprite, detect};
//! use sweepstar::geometry::Vec2;
//!
//! let size = Vec2::new(50.0, 50.0);
//! let sprites = [300.0, 0.0, 30.0].map(|x| Sprite::solid(Vec2::new(x, 0.0), size));
//!
//! let mut counts = Counts::default();
//! let hits = detect(&sprites, Method::default(), &mut counts);
//!
//! assert_eq!(hits, [(1, 2)]);
//! assert_eq!((counts.checks, counts.narrow_tests), (3, 1));
//! ```

mod brute_force;
mod detection;
mod mask;
mod merge_sort;
mod method;
mod narrow;
mod steps;
mod sweep;
#[cfg(test)]
mod tests;

pub use detection::{Detection, Hit, detect};
pub use mask::Mask;
pub use method::{BroadPhase, Method, NarrowPhase};
pub use narrow::{Contact, Sprite};
pub(crate) use steps::Line;
pub use steps::{Counts, Step};
