//! The parts of a lab's screen, as a slide names them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    Stage,
    Code,
    Counters,
    Plot,
    Narration,
    Controls,
    Timelines,
}
