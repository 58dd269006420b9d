//! A monster that follows A* paths to a moving target, and searches again on a timer.
//!
//! ```
//! use sweepstar::chase::{Chase, Level, Policy, Route, Tuning};
//! use sweepstar::geometry::Vec2;
//! use sweepstar::search::Waypoints;
//!
//! let nodes = Waypoints::lattice(Vec2::ZERO, 4, 4, 100.0);
//! let level = Level::new(nodes, 0, Route::still(Vec2::new(300.0, 300.0)));
//! let arrives = |policy| Chase::run(&level, policy, Tuning::default(), 60.0).arrived;
//!
//! assert!(!arrives(Policy::Nearest));
//! assert!(arrives(Policy::Forced));
//! ```

mod footing;
mod level;
mod monster;
mod prediction;
mod repath;
mod steps;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use footing::Footing;
pub use level::{Level, Route};
pub use monster::{Monster, Totals};
pub(crate) use prediction::Trapped;
pub use repath::Policy;
pub(crate) use steps::Line;
pub use steps::{ChaseTracer, Starts, Step, Timer};
pub use world::{Chase, Input, Outcome, TargetMove, Tuning};
