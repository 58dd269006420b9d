//! The words of a monster's pseudocode.

use crate::chase::{Line, Policy};
use crate::lab::code_line;
use crate::language::t;

impl Line {
    pub fn listing(policy: Policy, has_senses: bool) -> Vec<(Self, String)> {
        let lines = Self::used_by(policy, has_senses);
        let locks = lines.contains(&Self::Lock);
        let worded = |line: Self| {
            let (indent, text) = line.words(policy, locks);
            code_line(line, indent, text)
        };
        lines.into_iter().map(worded).collect()
    }

    /// Its indent and its text.
    fn words(self, policy: Policy, locks: bool) -> (usize, &'static str) {
        match self {
            Self::Look => (0, t!("chase-line-look")),
            Self::Charge => (0, t!("chase-line-charge")),
            Self::Timer if locks => (0, t!("chase-line-timer-and-lock")),
            Self::Timer => (0, t!("chase-line-timer")),
            Self::Nearest => (2, t!("chase-line-nearest")),
            Self::SameNode if policy.starts_at_the_nearest_node() => (2, t!("chase-line-same")),
            Self::SameNode => (2, t!("chase-line-same-or-last-leg")),
            Self::Starts => match policy {
                Policy::Nearest | Policy::Forced => (2, t!("chase-line-start-nearest")),
                Policy::Edge | Policy::Flow => (2, t!("chase-line-start-both-ends")),
                Policy::Smoothed => (2, t!("chase-line-start-ahead")),
                Policy::Own => (2, t!("chase-line-ask")),
            },
            Self::Search => (2, t!("chase-line-search")),
            Self::Field => (2, t!("chase-line-field")),
            Self::GiveArrow => (4, t!("chase-line-give-arrows")),
            Self::ReadArrows => (2, t!("chase-line-read-arrows")),
            Self::Stand => (2, t!("chase-line-stand")),
            Self::Smooth => (2, t!("chase-line-smooth")),
            Self::DropNode => (4, t!("chase-line-drop-node")),
            Self::KeepNode => (4, t!("chase-line-keep-node")),
            Self::Lock => (2, t!("chase-line-lock")),
            Self::Follow if locks => (2, t!("chase-line-else-follow")),
            Self::Follow => (2, t!("chase-line-follow")),
            Self::Walk => (0, t!("chase-line-walk")),
            Self::Unlock => (0, t!("chase-line-unlock")),
            Self::Catch => (0, t!("chase-line-catch")),
        }
    }
}
