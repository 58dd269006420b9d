//! The pseudocode of a frame, and the line that each step lights.

use super::{Axis, BroadPhase, Method, NarrowPhase, Sort, Step};
use crate::trace::CodeLine;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Gather,
    Compare,
    Move,
    Deal,
    EachCell,
    EachA,
    Skip,
    EachLaterB,
    Check,
    Prune,
    CheckAcross,
    EachPairInCell,
    Repeat,
    NarrowTest,
    EachPairedB,
    TestPair,
    Hit,
    Bounce,
    Draw,
    SetAside,
    CheckGiant,
    Split,
    EachBox,
    Visit,
    SkipSubtree,
    Fit,
    Refit,
    DropPairs,
    LookUp,
    Near,
    /// What a frame does before it gathers, or a loop's head that no step counts.
    Uncounted,
}

impl Step {
    pub(crate) fn line(self) -> Line {
        match self {
            Self::Gather { .. } => Line::Gather,
            Self::Compare { .. } => Line::Compare,
            Self::Move { .. } | Self::Swap { .. } => Line::Move,
            Self::Deal { .. } => Line::Deal,
            Self::Enter { .. } => Line::EachCell,
            Self::Take { .. } => Line::EachA,
            Self::Skip { .. } => Line::Skip,
            Self::Check { .. } => Line::Check,
            Self::Prune { .. } => Line::Prune,
            Self::CheckAcross { .. } => Line::CheckAcross,
            Self::Meet { .. } => Line::EachPairInCell,
            Self::Repeat { .. } => Line::Repeat,
            Self::NarrowTest { .. } => Line::NarrowTest,
            Self::TestPair { .. } => Line::TestPair,
            Self::Hit { .. } => Line::Hit,
            Self::SetAside { .. } => Line::SetAside,
            Self::CheckGiant { .. } => Line::CheckGiant,
            Self::Split { .. } => Line::Split,
            Self::Visit { .. } => Line::Visit,
            Self::SkipSubtree { .. } => Line::SkipSubtree,
            Self::Fit { .. } => Line::Fit,
            Self::Refit { .. } => Line::Refit,
            Self::DropPairs { .. } => Line::DropPairs,
            Self::LookUp { .. } => Line::LookUp,
            Self::Near { .. } => Line::Near,
        }
    }
}

type Listing = Vec<(Line, &'static str)>;

impl Line {
    /// The pseudocode of a whole frame that is played with `method`.
    pub fn listing(method: Method, is_swept: bool, has_giants: bool) -> Listing {
        let test = match method.narrow {
            _ if is_swept => "    if they meet on the way:",
            NarrowPhase::Mask => "    if masks overlap:",
            NarrowPhase::Box => "    if boxes overlap:",
        };
        let gather = (Self::Gather, "gather sprites in a list");
        let hit = (Self::Hit, "      note a hit");
        let brute_force = |inner_loop, hit| {
            let outer_loop = (Self::EachA, "for each sprite a:");
            vec![
                gather,
                outer_loop,
                (Self::EachPairedB, inner_loop),
                (Self::TestPair, test),
                hit,
            ]
        };
        let mut lines = match method.broad {
            BroadPhase::OrderedPairs => brute_force(
                "  for each other sprite b:",
                (Self::Hit, "      note a hit, if new"),
            ),
            BroadPhase::AllPairs => brute_force("  for each later sprite b:", hit),
            BroadPhase::Grid => vec![
                gather,
                (Self::Deal, "deal each to its cells"),
                (Self::EachCell, "for each cell with a pair:"),
                (Self::EachPairInCell, "  for each pair a, b in it:"),
                (Self::Repeat, "    if met before: pass"),
                (Self::NarrowTest, test),
                hit,
            ],
            BroadPhase::Tree => vec![
                gather,
                (Self::Split, "box it, halve it, repeat"),
                (Self::EachA, "for each sprite a:"),
                (Self::EachBox, " for each box, from the top:"),
                (Self::Visit, "  if it misses a:"),
                (Self::SkipSubtree, "    skip all inside it"),
                (Self::Uncounted, "  else if it is a sprite:"),
                (Self::NarrowTest, test),
                hit,
            ],
            BroadPhase::KeptPairs => vec![
                (Self::Gather, "take last frame's pairs"),
                (Self::Fit, "if a has left its fat box:"),
                (Self::Refit, "  give it a new one"),
                (Self::DropPairs, "drop these strays' pairs"),
                (Self::LookUp, "for each stray a:"),
                (Self::Near, "  if fat boxes meet: keep"),
                (Self::Uncounted, "for each kept pair a, b:"),
                (Self::NarrowTest, test),
                hit,
            ],
            BroadPhase::Sweep | BroadPhase::SweepXy | BroadPhase::Banded => [
                sort_lines(method, gather),
                sweep_lines(method),
                vec![(Self::NarrowTest, test), hit],
            ]
            .concat(),
        };
        if let Some(deal) = lines
            .iter()
            .position(|line| has_giants && line.0 == Self::Deal)
        {
            lines.insert(deal + 1, (Self::SetAside, "  but set giants aside"));
            lines.push((Self::CheckGiant, "check each giant with all"));
        }
        if is_swept {
            lines.insert(0, (Self::Uncounted, "stretch boxes over moves"));
        }
        lines.extend([
            (
                Self::Bounce,
                if is_swept {
                    "for each hit: rewind, bounce"
                } else {
                    "for each hit: bounce"
                },
            ),
            (Self::Draw, "draw the frame"),
        ]);
        lines
    }
}

fn sort_lines(method: Method, gather: (Line, &'static str)) -> Listing {
    let (compare, place) = match (method.sort, method.axis) {
        (Sort::Merge, Axis::X) => ("sort: compare left edges", "      move the leftmost"),
        (Sort::Merge, Axis::Y) => ("sort: compare top edges", "      move the topmost"),
        (Sort::Insertion, _) => ("sort: compare neighbours", "      swap if out of order"),
    };
    let first = match method.sort {
        Sort::Merge => gather,
        Sort::Insertion => (Line::Gather, "take last frame's list"),
    };
    vec![first, (Line::Compare, compare), (Line::Move, place)]
}

fn sweep_lines(method: Method) -> Listing {
    let (check, across) = match method.axis {
        Axis::X => ("    if a.right < b.left:", "    if apart on y: pass"),
        Axis::Y => ("    if a.bottom < b.top:", "    if apart on x: pass"),
    };
    let in_bands = method.broad == BroadPhase::Banded;
    let lines = [
        (in_bands, Line::Deal, "deal each to its bands"),
        (in_bands, Line::EachCell, "for each band with a pair:"),
        (in_bands, Line::EachA, " for each sprite a in it:"),
        (!in_bands, Line::EachA, "for each sprite a:"),
        (
            method.skip_outside.is_some(),
            Line::Skip,
            "  if a is off screen: skip",
        ),
        (true, Line::EachLaterB, "  for each later sprite b:"),
        (true, Line::Check, check),
        (true, Line::Prune, "      prune the rest"),
        (
            method.broad == BroadPhase::SweepXy,
            Line::CheckAcross,
            across,
        ),
        (in_bands, Line::Repeat, "    if met before: pass"),
    ];
    let wanted = lines.into_iter().filter(|&(is_wanted, ..)| is_wanted);
    wanted.map(|(_, line, text)| (line, text)).collect()
}

impl CodeLine for Line {
    fn slot(self) -> usize {
        self as usize
    }

    fn reached_through(self) -> Option<Self> {
        match self {
            Self::Check => Some(Self::EachLaterB),
            Self::TestPair => Some(Self::EachPairedB),
            Self::Visit => Some(Self::EachBox),
            _ => None,
        }
    }
}
