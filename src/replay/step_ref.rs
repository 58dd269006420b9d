//! A step named by what happens in it, such as "the second prune", which outlasts its number.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepRef {
    /// From 1. At 0, the frame as a whole.
    Number(u64),
    /// The `nth` step of this name, from 1. The count runs on into later frames.
    Named {
        name: &'static str,
        nth: u64,
    },
    Last,
}

impl Default for StepRef {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl StepRef {
    /// Reads `last`, `prune` or `prune 2`, where `prune` is among `names`.
    pub fn parse(text: &str, mut names: impl Iterator<Item = &'static str>) -> Option<Self> {
        let (word, nth) = match text.split_whitespace().collect::<Vec<&str>>()[..] {
            ["last"] => return Some(Self::Last),
            // A file cannot hold a number above that of `i64`.
            [word] if word.parse::<i64>().is_ok() => return word.parse().ok().map(Self::Number),
            [word] => (word, 1),
            [word, nth] => (word, nth.parse().ok().filter(|&nth| nth > 0)?),
            _ => return None,
        };

        let name = names.find(|name| name.eq_ignore_ascii_case(word))?;
        Some(Self::Named { name, nth })
    }
}

impl Display for StepRef {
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
macro_rules! step_names {
    ($list:ident, $step:ty, $($pattern:pat => $name:literal,)*) => {
        pub(crate) const $list: &[&str] = &[$($name),*];

        impl $crate::replay::Named for $step {
            #[inline]
            fn name(self) -> &'static str {
                match self {
                    $($pattern => $name,)*
                }
            }
        }
    };
}

pub(crate) use step_names;
