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

mod answers;
mod crowd_work;
mod destination;
mod facing;
mod flow_field;
mod footing;
mod level;
mod monster;
mod policy;
mod prediction;
mod remedy;
mod repath;
mod route;
mod runs;
mod senses;
mod smoothing;
mod steps;
#[cfg(test)]
mod tests;
mod tuning;
mod walls;
mod world;

pub(crate) use answers::Answers;
pub(crate) use crowd_work::CrowdWork;
pub(crate) use facing::Facing;
pub(crate) use flow_field::FlowField;
pub(crate) use footing::Footing;
pub use level::Level;
pub(crate) use level::{MOST_NODES, MOST_WALLS, Mud, NodeLayout};
pub(crate) use monster::Waypoint;
pub use monster::{Monster, Totals};
pub use policy::Policy;
pub(crate) use prediction::Trapped;
pub(crate) use remedy::Remedy;
pub use route::Route;
pub use runs::Outcome;
pub(crate) use runs::{Batch, Run};
pub(crate) use senses::MEMORY_SECONDS;
pub use senses::{Reason, State};

pub(crate) use steps::Line;
pub use steps::{ChaseTracer, Starts, Step, Timer};
pub(crate) use tuning::{Crowd, Timers};
pub use tuning::{Input, TargetMove, Tuning};
pub(crate) use walls::Walls;
pub use world::Chase;
