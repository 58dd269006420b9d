//! The rules on which textbooks differ.

use serde::{Deserialize, Serialize};

use super::{Algorithm, Strategy, Ties};

/// The order in which a node's neighbours are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Neighbours {
    /// By index, which for names is alphabetical
    #[default]
    Index,
    /// As the graph's file lists its edges
    Listed,
}

/// When a best-first search stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GoalTest {
    /// When it takes a goal from the frontier
    #[default]
    Expand,
    /// When it adds a goal to the frontier
    Generate,
}

/// Whether a node can be expanded again, as the end of another path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Revisits {
    /// Graph search
    Never,
    /// Tree search, in which no path has a node twice
    NoLoops,
    /// Tree search, which may never end
    Always,
    /// `NoLoops` in iterative deepening, and `Never` in the others
    #[default]
    Auto,
}

impl Strategy {
    /// The rule that `revisits` stands for in this search. It is never [`Revisits::Auto`].
    pub(crate) fn revisit_rule(self) -> Revisits {
        match self.revisits {
            _ if self.algorithm.jumps() => Revisits::Never,
            Revisits::Auto => self.algorithm.usual_revisits(),
            given => given,
        }
    }

    /// Whether its frontier holds paths, and not nodes.
    pub(crate) fn keeps_paths(self) -> bool {
        self.revisit_rule() != Revisits::Never || self.algorithm.deepens()
    }

    #[inline(always)]
    pub(crate) fn tests_on_generation(self) -> bool {
        self.goal_test == GoalTest::Generate && self.algorithm.can_reopen()
    }

    pub(crate) fn reopens(self) -> bool {
        self.reopen && self.algorithm.can_reopen() && !self.keeps_paths()
    }

    /// A book's rules differ from one search to another, so these follow.
    pub(crate) fn with_algorithm(self, algorithm: Algorithm) -> Self {
        let other = Self { algorithm, ..self };
        Book::followed_by(self).map_or(other, |book| book.apply(other))
    }
}

/// A course whose published code fixes all the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub(crate) enum Book {
    RussellNorvig,
    Cs188,
    PooleMackworth,
}

impl Book {
    pub const ALL: [Self; 3] = [Self::RussellNorvig, Self::Cs188, Self::PooleMackworth];

    pub fn followed_by(strategy: Strategy) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|book| book.apply(strategy) == strategy)
    }

    pub fn apply(self, strategy: Strategy) -> Strategy {
        let (is_a_queue, deepens) = (
            strategy.algorithm.is_breadth_first(),
            strategy.algorithm.deepens(),
        );
        let (ties, goal_test, revisits) = match self {
            Self::RussellNorvig if is_a_queue => {
                (Ties::FirstIn, GoalTest::Generate, Revisits::Auto)
            }
            Self::RussellNorvig if deepens => (Ties::Index, GoalTest::Expand, Revisits::Always),
            Self::RussellNorvig => (Ties::Index, GoalTest::Expand, Revisits::Auto),
            Self::Cs188 => (Ties::FirstIn, GoalTest::Expand, Revisits::Auto),
            Self::PooleMackworth if is_a_queue => {
                (Ties::FirstIn, GoalTest::Expand, Revisits::Always)
            }
            Self::PooleMackworth => (Ties::LastIn, GoalTest::Expand, Revisits::Always),
        };
        Strategy {
            ties,
            goal_test,
            revisits,
            reopen: false,
            neighbours: Neighbours::Listed,
            ..strategy
        }
    }
}
