//! What the policies and the states are called.

use crate::chase::{Policy, State};
use crate::language::t;

impl Policy {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Nearest => t!("chase-nearest-node"),
            Self::Forced => t!("chase-forced-advance"),
            Self::Edge => t!("chase-replan-from-edge"),
            Self::Flow => t!("chase-flow-field"),
            Self::Smoothed => t!("chase-smoothed-path"),
            Self::Own => t!("chase-your-repath"),
        }
    }

    /// The case by which `chase-monster-of-policy` names its monster.
    pub(super) fn case(self) -> &'static str {
        match self {
            Self::Nearest => "nearest",
            Self::Forced => "forced",
            Self::Edge => "edge",
            Self::Flow => "flow",
            Self::Smoothed => "smoothed",
            Self::Own => "own",
        }
    }
}

impl State {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Patrol => t!("chase-state-patrol"),
            Self::Stalking => t!("chase-state-stalking"),
            Self::Direct => t!("chase-state-direct"),
        }
    }
}

pub(super) fn yes_or_no(holds: bool) -> &'static str {
    match holds {
        true => t!("chase-yes"),
        false => t!("chase-no"),
    }
}
