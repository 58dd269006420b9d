//! What a monster's states are called.

use crate::chase::State;
use crate::language::t;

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
