//! A step named by what happens in it, such as "the second prune", which outlasts its number.

use std::fmt::{self, Display};

use crate::{chase, collision, meteors, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// From 1. At 0, the frame as a whole.
    Number(u64),
    /// The `nth` step of this name, from 1. The count runs on into later frames.
    Named {
        name: &'static str,
        nth: u64,
    },
    Last,
}

impl Default for Stop {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl Stop {
    /// Reads `last`, `prune` or `prune 2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (word, nth) = match text.split_whitespace().collect::<Vec<&str>>()[..] {
            ["last"] => return Some(Self::Last),
            // A file cannot hold a number above that of `i64`.
            [word] if word.parse::<i64>().is_ok() => return word.parse().ok().map(Self::Number),
            [word] => (word, 1),
            [word, nth] => (word, nth.parse().ok().filter(|&nth| nth > 0)?),
            _ => return None,
        };
        let mut names = METEOR_STEPS.iter().chain(SEARCH_STEPS).chain(CHASE_STEPS);
        let name = names.find(|name| name.eq_ignore_ascii_case(word))?;
        Some(Self::Named { name, nth })
    }
}

impl Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(step) => write!(f, "{step}"),
            Self::Named { name, nth } => write!(f, "{name} {nth}"),
            Self::Last => write!(f, "last"),
        }
    }
}

/// Saved files hold these names, so none may change its meaning.
pub(crate) trait Named: Copy {
    fn name(self) -> &'static str;
}

/// Makes a list of the names and an exhaustive match from one table.
macro_rules! names {
    ($list:ident, $step:ty, $($pattern:pat => $name:literal,)*) => {
        pub(crate) const $list: &[&str] = &[$($name),*];

        impl Named for $step {
            #[inline]
            fn name(self) -> &'static str {
                match self {
                    $($pattern => $name,)*
                }
            }
        }
    };
}

names!(METEOR_STEPS, meteors::Step,
    Self::Detect(collision::Step::Gather { .. }) => "gather",
    Self::Detect(collision::Step::Compare { .. }) => "compare",
    Self::Detect(collision::Step::Move { .. } | collision::Step::Swap { .. }) => "move",
    Self::Detect(collision::Step::Deal { .. }) => "deal",
    Self::Detect(collision::Step::Enter { .. }) => "enter",
    Self::Detect(collision::Step::Take { .. }) => "take",
    Self::Detect(collision::Step::Skip { .. }) => "skip",
    Self::Detect(collision::Step::Check { .. } | collision::Step::Meet { .. }) => "check",
    Self::Detect(collision::Step::Prune { .. }) => "prune",
    Self::Detect(collision::Step::CheckAcross { .. }) => "across",
    Self::Detect(collision::Step::Repeat { .. }) => "repeat",
    Self::Detect(collision::Step::NarrowTest { .. } | collision::Step::TestPair { .. }) => "test",
    Self::Detect(collision::Step::Hit { .. }) => "hit",
    Self::Bounce(_) => "bounce",
    Self::Draw => "draw",
);

names!(SEARCH_STEPS, search::Step,
    Self::Start { .. } => "start",
    Self::Expand { .. } => "expand",
    Self::Scan { .. } => "scan",
    Self::Neighbour { verdict: search::Verdict::Added, .. } => "add",
    Self::Neighbour { verdict: search::Verdict::Improved { .. }, .. } => "improve",
    Self::Neighbour { verdict: search::Verdict::NoCheaper, .. } => "keep",
    Self::Neighbour { verdict: search::Verdict::AlreadyClosed, .. } => "closed",
    Self::GoalTaken => "goal",
    Self::WalkBack { .. } => "walk-back",
    Self::Found | Self::NoPath => "result",
);

names!(CHASE_STEPS, chase::Step,
    Self::ChangeState { .. } => "state",
    Self::Charge => "charge",
    Self::CheckTimer(chase::Timer::Due) => "repath",
    Self::CheckTimer(_) => "wait",
    Self::FindNearest { .. } => "nearest",
    Self::SameNode { .. } => "same-node",
    Self::KeepStraight { .. } => "last-leg",
    Self::ChooseStarts(_) => "starts",
    Self::Searched { .. } => "searched",
    Self::Follow { .. } => "follow",
    Self::Lock { .. } => "lock",
    Self::Stand => "stand",
    Self::Walk { reversed: true, .. } => "reversal",
    Self::Walk { .. } => "walk",
    Self::Unlock { .. } => "unlock",
    Self::Catch => "catch",
    Self::Rest => "rest",
);
