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

mod broad;
mod cell_lists;
mod cells;
mod detection;
mod fat_boxes;
mod frame_context;
mod giants;
mod hit_order;
mod insertion_sort;
mod mask;
mod merge_sort;
mod method;
mod narrow;
mod pair_list;

mod sorting;
#[cfg(test)]
mod spatial_tests;
mod steps;
mod subtree;
mod swept;
#[cfg(test)]
mod swept_tests;
#[cfg(test)]
mod tests;
mod tiling;
mod workings;

pub use detection::{Detection, Hit, MOST_HITS, TooManyHits, detect};

pub use broad::BroadPhase;
pub(crate) use broad::{Family, Kept};
use cell_lists::CellLists;
pub use mask::Mask;
pub use method::{Axis, Method, NarrowPhase, Sort};
pub use narrow::{Contact, Sprite};
pub(crate) use steps::Line;
pub use steps::{Counts, Step};
pub(crate) use subtree::Subtree;
pub(crate) use swept::{Mover, Swept};
pub(crate) use workings::Workings;
