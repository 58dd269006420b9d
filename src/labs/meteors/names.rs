//! What the remedies for tunnelling are called.

use crate::language::t;
use crate::meteors::Remedy;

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
