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
//! assert_eq!(hits, Ok(vec![(1, 2)]));
//! assert_eq!((counts.checks, counts.narrow_tests), (3, 1));
//! ```

mod bands;
mod brute_force;
mod cell_lists;
mod cells;
mod detection;
mod fat_boxes;
mod frame;
mod giants;
mod grid;
mod insertion_sort;
mod kept_pairs;
mod mask;
mod merge_sort;
mod method;
mod narrow;
mod pair_list;
mod pseudocode;
mod sorting;
#[cfg(test)]
mod spatial_tests;
mod steps;
mod subtree;
mod sweep;
mod swept;
#[cfg(test)]
mod swept_tests;
#[cfg(test)]
mod tests;
mod tiling;
mod tree;

pub use detection::{Detection, Hit, MOST_HITS, TooManyHits, detect};
pub(crate) use kept_pairs::Kept;
pub use mask::Mask;
pub(crate) use method::Family;
pub use method::{Axis, BroadPhase, Method, NarrowPhase, Sort};
pub use narrow::{Contact, Sprite};
pub(crate) use pseudocode::Line;
pub use steps::{Counts, Step};
pub(crate) use subtree::Subtree;
pub(crate) use swept::{Mover, Swept};
