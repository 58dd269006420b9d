//! Ways in for this project's own benchmarks and fuzzer. None of this is a stable interface.

mod headless;
mod reading;
mod stepping;

pub use headless::{HeadlessApp, HeadlessApp as Rig};
pub use reading::{Reader, generated_maps, read_benchmark};
pub use stepping::{History, Stepper};
