//! What released chases hold in place of names. People have such files, so these lists never change.

use crate::chase::{Line, Policy};

/// A saved chase's first monsters, where they name no policy.
pub(super) const POLICIES: [Policy; 3] = [Policy::Nearest, Policy::Forced, Policy::Edge];

/// How many counts a monster's `lines` has, where it is a list, and what the first ones count.
pub(super) const LINE_COUNTS: usize = 20;

pub(super) const LINES: [Line; 13] = [
    Line::Look,
    Line::Charge,
    Line::Timer,
    Line::Nearest,
    Line::SameNode,
    Line::Starts,
    Line::Search,
    Line::Stand,
    Line::Lock,
    Line::Follow,
    Line::Walk,
    Line::Unlock,
    Line::Catch,
];
