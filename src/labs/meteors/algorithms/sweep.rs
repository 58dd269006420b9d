//! Sweep and prune, on one axis and on both.

use egui::Color32;

use super::narration::{Narrator, px};
use super::{Algorithm, Listing, Paper};
use crate::collision::{Axis, Line, Method, Sort};
use crate::kit::theme::Palette;
use crate::lab::{Narration, narration, say};
use crate::language::{sentences, t};
use crate::letters::letters;

pub(super) struct Sweep;

impl Algorithm for Sweep {
    fn title(&self) -> &'static str {
        t!("meteors-sweep-and-prune")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-sweep"), colours.sought)
    }

    fn pseudocode(&self, method: Method, test: &'static str) -> Listing {
        let outer_loop = vec![(Line::EachA, t!("sweep-line-each-sprite"))];
        [
            sort_lines(method),
            outer_loop,
            scan_lines(method, None, test),
        ]
        .concat()
    }

    fn turn_of(&self, narrator: &Narrator, a: usize, _later: u64) -> String {
        narrator.span_of(a)
    }

    fn close_pair(&self, narrator: &Narrator, a: usize, b: usize) -> [String; 2] {
        let (only_meet, (axis, other)) = (narrator.only_meet(a, b), narrator.axes());
        let (a, b, test) = (letters(a), letters(b), narrator.test());
        [
            t!("sweep-close-needs-test", a, b, only_meet, axis, test),
            t!("sweep-close-needs-test.why", other),
        ]
    }

    fn rules_on_paper(&self, paper: &Paper) -> Option<Vec<String>> {
        let axis = paper.axis;
        Some(vec![
            t!("sheet-sweep-sort", axis),
            t!("sheet-sweep-scan", axis),
        ])
    }
}

pub(super) struct SweepOnBothAxes;

impl Algorithm for SweepOnBothAxes {
    fn title(&self) -> &'static str {
        t!("meteors-sweep-both-axes")
    }

    fn badge(&self, colours: &Palette) -> (&'static str, Color32) {
        (t!("meteors-badge-both-axes"), colours.other_variant)
    }

    fn pseudocode(&self, method: Method, test: &'static str) -> Listing {
        let across = match method.axis {
            Axis::X => t!("sweep-line-apart-on-y"),
            Axis::Y => t!("sweep-line-apart-on-x"),
        };
        let mut lines = Sweep.pseudocode(method, test);
        lines.insert(lines.len() - 2, (Line::CheckAcross, across));
        lines
    }

    fn turn_of(&self, narrator: &Narrator, a: usize, _later: u64) -> String {
        narrator.span_of(a)
    }

    fn close_pair(&self, narrator: &Narrator, a: usize, b: usize) -> [String; 2] {
        let (only_meet, (axis, other)) = (narrator.only_meet(a, b), narrator.axes());
        let (a, b, test) = (letters(a), letters(b), narrator.test());
        [
            t!("sweep-close-looks-across", a, b, only_meet, axis, other),
            t!("sweep-close-looks-across.why", test),
        ]
    }

    fn rules_on_paper(&self, paper: &Paper) -> Option<Vec<String>> {
        let mut rules = Sweep.rules_on_paper(paper)?;
        rules.push(t!("sheet-sweep-gap", across = paper.across));
        Some(rules)
    }
}

pub(super) fn sort_lines(method: Method) -> Listing {
    let (compare, place) = match (method.sort, method.axis) {
        (Sort::Merge, Axis::X) => (
            t!("sweep-line-compare-left"),
            t!("sweep-line-move-leftmost"),
        ),
        (Sort::Merge, Axis::Y) => (t!("sweep-line-compare-top"), t!("sweep-line-move-topmost")),
        (Sort::Insertion, _) => (t!("sweep-line-compare-neighbours"), t!("sweep-line-swap")),
    };
    let first = match method.sort {
        Sort::Merge => (Line::Gather, t!("sweep-line-gather")),
        Sort::Insertion => (Line::Gather, t!("sweep-line-last-list")),
    };
    vec![first, (Line::Compare, compare), (Line::Move, place)]
}

/// The inner loop, with a line that may come before the narrow phase.
pub(super) fn scan_lines(
    method: Method,
    own: Option<(Line, &'static str)>,
    test: &'static str,
) -> Listing {
    let check = match method.axis {
        Axis::X => t!("sweep-line-check-on-x"),
        Axis::Y => t!("sweep-line-check-on-y"),
    };
    let skip = method
        .skip_outside
        .map(|_| (Line::Skip, t!("sweep-line-off-screen")));
    let scan = [
        (Line::EachLaterB, t!("sweep-line-each-later")),
        (Line::Check, check),
        (Line::Prune, t!("sweep-line-prune")),
    ];
    let tested = [(Line::NarrowTest, test), (Line::Hit, t!("sweep-line-hit"))];
    skip.into_iter()
        .chain(scan)
        .chain(own)
        .chain(tested)
        .collect()
}

impl Narrator<'_> {
    pub(super) fn span_of(&self, a: usize) -> String {
        let ((a, bounds), (axis, _)) = (self.sprite(a), self.axes());
        t!(
            "sweep-spans",
            a,
            axis,
            start = px(bounds.left),
            end = px(bounds.right)
        )
    }

    pub(super) fn only_meet(&self, a: usize, b: usize) -> bool {
        self.sprite(a).1.right == self.sprite(b).1.left
    }

    pub(super) fn skipped(&self, a: usize) -> Narration {
        let ((a, bounds), (axis, _)) = (self.sprite(a), self.axes());
        let screen = self.method.oriented(self.game.screen());
        let reason = if bounds.right < screen.left {
            t!("sweep-before-screen", axis, end = px(bounds.right))
        } else {
            let (start, end) = (px(bounds.left), px(screen.right));
            t!("sweep-after-screen", axis, start, end)
        };
        say(t!("sweep-skipped", a), reason)
    }

    pub(super) fn checked(&self, a: usize, b: usize, apart: bool) -> Narration {
        let pair = [a, b];
        let ((a, a_box), (b, b_box), (axis, _)) = (self.sprite(a), self.sprite(b), self.axes());
        let (end, start) = (px(a_box.right), px(b_box.left));
        if apart {
            return narration!("sweep-apart", a, b, axis, start, end);
        }
        let [headline, remark] = self
            .method
            .broad
            .algorithm()
            .close_pair(self, pair[0], pair[1]);
        let edges = t!("sweep-close-edges", a, b, axis, start, end);
        say(headline, sentences([edges, remark]))
    }

    pub(super) fn pruned(&self, a: usize, b: usize) -> Narration {
        let ((_, later), (a, a_box), (b, b_box)) = (self.rank(b), self.sprite(a), self.sprite(b));
        let ((axis, _), group) = (self.axes(), self.group());
        let (end, start) = (px(a_box.right), px(b_box.left));
        match later {
            0 => narration!("sweep-pruned-last", a, b, group),
            _ => narration!("sweep-pruned", a, b, later, group, axis, start, end),
        }
    }

    pub(super) fn checked_across(&self, a: usize, b: usize, apart: bool) -> Narration {
        let ((a, a_box), (b, b_box), (_, other)) = (self.sprite(a), self.sprite(b), self.axes());
        let [a_start, a_end, b_start, b_end] =
            [a_box.top, a_box.bottom, b_box.top, b_box.bottom].map(px);
        let spans = t!(
            "sweep-spans-across",
            a,
            b,
            other,
            a_start,
            a_end,
            b_start,
            b_end
        );
        let test = self.test();
        match apart {
            true => say(
                t!("sweep-apart-across", a, b, other, test),
                sentences([spans, t!("sweep-prunes-nobody-else", other)]),
            ),
            false => say(t!("sweep-close-across", a, b, other, test), spans),
        }
    }
}
