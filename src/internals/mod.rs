//! Ways in for this project's own benchmarks and fuzzer. None of this is a stable interface.

mod reading;
mod stepping;

#[cfg(feature = "app")]
pub use crate::ui::Rig;
pub use reading::{Reader, generated_maps, read_benchmark};
pub use stepping::{History, Stepper};
