//! Which of two open nodes with the same f goes first.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cost, Node};

/// Which open node goes first among those with equal f.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ties {
    /// The lower h, and then the lower index
    #[default]
    H,
    /// The lower index, which for names is the first in the alphabet
    Index,
    /// The one that has been open the longest. A node that is improved enters anew
    FirstIn,
    /// The one that was opened or improved last
    LastIn,
}

/// Gives each entry of the open list a number. Of two with the same f, the lower goes first.
#[derive(Clone, Debug, Default)]
pub(super) struct TieBreaker {
    entered: u64,
    /// Where the order of entry counts, each open node's latest number.
    latest: BTreeMap<Node, u64>,
}

impl TieBreaker {
    #[inline(always)]
    pub fn number(&mut self, rule: Ties, node: Node, h: Cost) -> u64 {
        match rule {
            Ties::H => h.to_bits(),
            Ties::Index => 0,
            Ties::FirstIn => self.enter(node, self.entered),
            Ties::LastIn => self.enter(node, u64::MAX - self.entered),
        }
    }

    fn enter(&mut self, node: Node, number: u64) -> u64 {
        self.entered += 1;
        self.latest.insert(node, number);
        number
    }

    /// Where f ignores g, only this tells an improved node's old entry from its new one.
    #[inline(always)]
    pub fn is_latest(&self, node: Node, number: u64) -> bool {
        self.entered == 0 || self.latest.get(&node) == Some(&number)
    }

    #[inline(always)]
    pub fn forget(&mut self, node: Node) {
        if self.entered > 0 {
            self.latest.remove(&node);
        }
    }
}
