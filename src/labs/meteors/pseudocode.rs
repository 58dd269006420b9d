//! The pseudocode of a frame.

use crate::collision::{Axis, BroadPhase, Line, Method, NarrowPhase, Sort};
use crate::language::t;

type Listing = Vec<(Line, &'static str)>;

impl Line {
    /// The pseudocode of a whole frame that is played with `method`.
    pub fn listing(method: Method, is_swept: bool, has_giants: bool) -> Listing {
        let test = match method.narrow {
            _ if is_swept => t!("sweep-line-meet-on-the-way"),
            NarrowPhase::Mask => t!("sweep-line-masks-overlap"),
            NarrowPhase::Box => t!("sweep-line-boxes-overlap"),
        };
        let gather = (Self::Gather, t!("sweep-line-gather"));
        let hit = (Self::Hit, t!("sweep-line-hit"));
        let brute_force = |inner_loop, hit| {
            let outer_loop = (Self::EachA, t!("sweep-line-each-sprite"));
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
                t!("sweep-line-each-other"),
                (Self::Hit, t!("sweep-line-hit-if-new")),
            ),
            BroadPhase::AllPairs => brute_force(t!("sweep-line-each-later"), hit),
            BroadPhase::Grid => vec![
                gather,
                (Self::Deal, t!("sweep-line-deal-to-cells")),
                (Self::EachCell, t!("sweep-line-each-cell")),
                (Self::EachPairInCell, t!("sweep-line-each-in-cell")),
                (Self::Repeat, t!("sweep-line-met-before")),
                (Self::NarrowTest, test),
                hit,
            ],
            BroadPhase::Tree => vec![
                gather,
                (Self::Split, t!("sweep-line-split")),
                (Self::EachA, t!("sweep-line-each-sprite")),
                (Self::EachBox, t!("sweep-line-each-box")),
                (Self::Visit, t!("sweep-line-box-misses")),
                (Self::SkipSubtree, t!("sweep-line-skip-inside")),
                (Self::Uncounted, t!("sweep-line-box-is-sprite")),
                (Self::NarrowTest, test),
                hit,
            ],
            BroadPhase::KeptPairs => vec![
                (Self::Gather, t!("sweep-line-last-pairs")),
                (Self::Fit, t!("sweep-line-has-strayed")),
                (Self::Refit, t!("sweep-line-refit")),
                (Self::DropPairs, t!("sweep-line-drop-pairs")),
                (Self::LookUp, t!("sweep-line-each-stray")),
                (Self::Near, t!("sweep-line-keep")),
                (Self::Uncounted, t!("sweep-line-each-kept")),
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
            lines.insert(deal + 1, (Self::SetAside, t!("sweep-line-set-aside")));
            lines.push((Self::CheckGiant, t!("sweep-line-check-giants")));
        }
        if is_swept {
            lines.insert(0, (Self::Uncounted, t!("sweep-line-stretch")));
        }
        lines.extend([
            (
                Self::Bounce,
                if is_swept {
                    t!("sweep-line-rewind")
                } else {
                    t!("sweep-line-bounce")
                },
            ),
            (Self::Draw, t!("sweep-line-draw")),
        ]);
        lines
    }
}

fn sort_lines(method: Method, gather: (Line, &'static str)) -> Listing {
    let (compare, place) = match (method.sort, method.axis) {
        (Sort::Merge, Axis::X) => (
            t!("sweep-line-compare-left"),
            t!("sweep-line-move-leftmost"),
        ),
        (Sort::Merge, Axis::Y) => (t!("sweep-line-compare-top"), t!("sweep-line-move-topmost")),
        (Sort::Insertion, _) => (t!("sweep-line-compare-neighbours"), t!("sweep-line-swap")),
    };
    let first = match method.sort {
        Sort::Merge => gather,
        Sort::Insertion => (Line::Gather, t!("sweep-line-last-list")),
    };
    vec![first, (Line::Compare, compare), (Line::Move, place)]
}

fn sweep_lines(method: Method) -> Listing {
    let (check, across) = match method.axis {
        Axis::X => (t!("sweep-line-check-on-x"), t!("sweep-line-apart-on-y")),
        Axis::Y => (t!("sweep-line-check-on-y"), t!("sweep-line-apart-on-x")),
    };
    let in_bands = method.broad == BroadPhase::Banded;
    let lines = [
        (in_bands, Line::Deal, t!("sweep-line-deal-to-bands")),
        (in_bands, Line::EachCell, t!("sweep-line-each-band")),
        (in_bands, Line::EachA, t!("sweep-line-each-in-band")),
        (!in_bands, Line::EachA, t!("sweep-line-each-sprite")),
        (
            method.skip_outside.is_some(),
            Line::Skip,
            t!("sweep-line-off-screen"),
        ),
        (true, Line::EachLaterB, t!("sweep-line-each-later")),
        (true, Line::Check, check),
        (true, Line::Prune, t!("sweep-line-prune")),
        (
            method.broad == BroadPhase::SweepXy,
            Line::CheckAcross,
            across,
        ),
        (in_bands, Line::Repeat, t!("sweep-line-met-before")),
    ];
    let wanted = lines.into_iter().filter(|&(is_wanted, ..)| is_wanted);
    wanted.map(|(_, line, text)| (line, text)).collect()
}
