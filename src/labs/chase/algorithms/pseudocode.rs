//! The words of a monster's pseudocode.

use crate::chase::{Line, Policy};
use crate::lab::code_line;
use crate::language::t;

impl Line {
    pub fn listing(policy: Policy, has_senses: bool) -> Vec<(Self, String)> {
        let own = policy.algorithm().own_lines();
        let is_special = |line| {
            Policy::ALL
                .iter()
                .any(|other| other.algorithm().own_lines().contains(line))
        };
        let lines = Vec::from_iter(
            Self::ALL
                .iter()
                .filter(|&line| match line {
                    Self::Look | Self::Charge => has_senses,
                    _ => own.contains(line) || !is_special(line),
                })
                .copied(),
        );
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
            Self::SameNode if policy.algorithm().starts_at_the_nearest_node() => {
                (2, t!("chase-line-same"))
            }
            Self::SameNode => (2, t!("chase-line-same-or-last-leg")),
            Self::Starts => (2, policy.algorithm().line_of_starts()),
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
