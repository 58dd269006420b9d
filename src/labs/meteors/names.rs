//! What the broad phases and the remedies are called.

use crate::collision::BroadPhase;
use crate::language::t;
use crate::meteors::Remedy;

impl BroadPhase {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::OrderedPairs => t!("meteors-every-ordered-pair"),
            Self::AllPairs => t!("meteors-every-pair-once"),
            Self::Sweep => t!("meteors-sweep-and-prune"),
            Self::SweepXy => t!("meteors-sweep-both-axes"),
            Self::Banded => t!("meteors-sweep-in-bands"),
            Self::Grid => t!("meteors-uniform-grid"),
            Self::Tree => t!("meteors-tree-of-boxes"),
            Self::KeptPairs => t!("meteors-kept-pairs"),
        }
    }
}

impl Remedy {
    pub fn title(self) -> &'static str {
        match self {
            Self::None => t!("meteors-no-remedy"),
            Self::SpeedLimit => t!("meteors-speed-limit"),
            Self::SmallerSteps => t!("meteors-smaller-steps"),
            Self::Swept => t!("meteors-swept-test"),
        }
    }
}
