//! Which of two open nodes with the same f goes first.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cost, Node, Rank, Strategy};

/// Which open node goes first among those with equal f.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The lower h, and then the lower index
    H,
    /// The lower index, which for names is the first in the alphabet
    Index,
    /// The one that has been open the longest. A node that is improved enters anew
    FirstIn,
    /// The one that was opened or improved last
    LastIn,
    /// `FirstIn` in breadth-first search, which makes it a queue, and `H` in the others
    #[default]
    Auto,
}

/// Gives each entry of the open list a number. Of two with the same f, the lower goes first.
#[derive(Clone, Debug, Default)]
pub(super) struct TieBreaker {
    entered: u64,
    /// Where the order of entry counts and f ignores g, each open node's latest number.
    latest: BTreeMap<Node, u64>,
}

impl TieBreaker {
    #[inline(always)]
    pub fn number(&mut self, strategy: Strategy, node: Node, h: Cost) -> u64 {
        let number = match strategy.tie_rule() {
            Ties::H | Ties::Auto => return h.to_bits(),
            Ties::Index => return 0,
            Ties::FirstIn => self.entered,
            Ties::LastIn => u64::MAX - self.entered,
        };
        self.entered += 1;
        if strategy.algorithm.rank() == Rank::H {
            self.latest.insert(node, number);
        }
        number
    }

    /// Where f ignores g, only this tells an improved node's old entry from its new one.
    #[inline(always)]
    pub fn is_latest(&self, node: Node, number: u64) -> bool {
        self.latest.is_empty() || self.latest.get(&node) == Some(&number)
    }

    #[inline(always)]
    pub fn forget(&mut self, node: Node) {
        if !self.latest.is_empty() {
            self.latest.remove(&node);
        }
    }
}
