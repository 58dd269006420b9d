//! The search tree as textbooks draw it, with a branch for each route that the search has kept.

use egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::kit::layout::cut_bottom;
use crate::kit::paint::Pen;
use crate::kit::theme::{bold, plain};
use crate::kit::widgets;
use crate::lab::PanelContext;
use crate::labs::search::findings::Branch;
use crate::labs::search::map::Map;
use crate::labs::search::narration::number;
use crate::labs::search::runner::Runner;
use crate::labs::search::view::marks::{Look, State};
use crate::language::t;
use crate::search::Step;

/// Sizes of text, each with whether f goes on a line of its own. The first that fits is taken.
const STYLES: [(f32, bool); 7] = [
    (18.0, true),
    (16.0, true),
    (16.0, false),
    (14.0, true),
    (14.0, false),
    (12.0, true),
    (12.0, false),
];
const LINE_HEIGHT: f32 = 21.0;

/// The whole tree is laid out, so that nothing moves as it grows.
struct Tree<'a> {
    branches: &'a [Branch],
    /// Each branch's name, and its f.
    words: Vec<[String; 2]>,
    children: Vec<Vec<usize>>,
    depths: Vec<usize>,
}

pub(super) fn draw(
    ui: &Ui,
    mut area: Rect,
    map: &Map,
    runner: &mut Runner,
    context: &PanelContext,
) {
    let pen = Pen::new(ui).within(area);
    let step = context.playback.step;
    let findings = &runner.findings;
    let (moment, strategy) = (runner.recording.moment(step), runner.strategy);
    let (look, colours) = (Look::new(moment), pen.colours);
    let words = |branch: &Branch| {
        let f = strategy.f(branch.g, strategy.h(map, branch.node, moment.search.goal()));
        [
            map.name(branch.node),
            if strategy.algorithm.is_best_first() {
                number(f)
            } else {
                String::new()
            },
        ]
    };
    let (first, branches) = round_at(&findings.tree, step);
    let tree = Tree::new(&branches, branches.iter().map(words).collect());
    let grown = branches.partition_point(|branch| branch.grown_at <= step);
    // In a tree search, the branches from the current path's end back to the start.
    let current = moment
        .search
        .current_path()
        .and_then(|path| path.checked_sub(first))
        .filter(|&path| path < grown);
    let lineage = Vec::from_iter(std::iter::successors(current, |&index| {
        branches[index].parent
    }));
    let is_endless = moment.step == Step::Endless;
    let lap = moment
        .search
        .last_loop()
        .filter(|_| is_endless)
        .map_or(0, |lap| lap.len() - 1);
    let remark = match strategy.algorithm.is_best_first() {
        _ if findings.is_tree_cut_short && first + grown == findings.tree.len() => {
            t!("search-tree-cut-short", grown)
        }
        _ if is_endless => t!("search-tree-loop").into(),
        _ if let Some(limit) = moment.search.depth_limit() => t!("search-tree-limit", limit),
        true if strategy.keeps_paths() => t!("search-tree-of-paths").into(),
        true => t!("search-tree-with-f").into(),
        false => t!("search-tree-depth-first").into(),
    };
    pen.line_in(
        cut_bottom(&mut area, 22.0).shrink2(vec2(6.0, 0.0)),
        Align2::CENTER_CENTER,
        &remark,
        plain(14.0),
        colours.dim,
    );
    widgets::announce(ui, area, ("tree", area.left() as i32), || {
        t!("search-tree-spoken", grown)
    });

    let is_beaten = |branch: &Branch| branch.beaten_at.is_some_and(|at| at <= step);
    let room = area.shrink(6.0);
    let top_down = STYLES
        .into_iter()
        .find_map(|style| Some((style, tree.top_down(&pen, room, style)?)));
    let in_focus = branches[..grown]
        .iter()
        .rposition(|branch| Some(branch.node) == look.neighbour.or(look.current));
    let in_focus = current.or(in_focus);
    let is_top_down = top_down.is_some();
    let ((size, is_stacked), places) = top_down.unwrap_or_else(|| {
        (
            (14.0, false),
            tree.outline(
                &pen,
                room,
                grown,
                in_focus.unwrap_or(grown.saturating_sub(1)),
            ),
        )
    });
    let whole_lines = (room.height() / LINE_HEIGHT).floor() * LINE_HEIGHT;
    let pen = pen.within(match is_top_down {
        true => area,
        false => area
            .with_min_y(room.top() - 1.0)
            .with_max_y(room.top() + whole_lines - 1.0),
    });
    for (index, branch) in branches[..grown].iter().enumerate() {
        let place = places[index];
        let (up, walked) = (
            lineage.iter().position(|&own| own == index),
            moment.search.path(),
        );
        let state = match up {
            _ if is_beaten(branch) => State::Closed,
            _ if !strategy.keeps_paths() => look.state(branch.node),
            Some(up) if up < walked.len() => State::Path,
            Some(0) if look.current.is_some() => State::Current,
            _ if branch.expanded_at.is_some_and(|(at, _)| at <= step) => State::Closed,
            _ => State::Open,
        };
        if let Some(above) = branch.parent.map(|parent| places[parent]) {
            // The walk back has reached the node, but has yet to leave it.
            let is_the_latest = up.is_some_and(|up| up + 1 == walked.len());
            let (width, ink) = if state == State::Path && !is_the_latest {
                (3.0, colours.good)
            } else if lineage.iter().take(lap).any(|&own| own == index) {
                (4.0, colours.trouble)
            } else if lineage.contains(&index) && moment.search.cost().is_none() {
                (3.0, colours.focus)
            } else {
                (1.5, colours.dim)
            };
            let corner = pos2(above.left() + 7.0, place.center().y);
            let line: Vec<Pos2> = match is_top_down {
                true => vec![above.center_bottom(), place.center_top()],
                false => vec![pos2(corner.x, above.bottom()), corner, place.left_center()],
            };
            pen.line(line, Stroke::new(width, ink));
        }
        state.plate(&pen, place, 5.0, state.fill(colours), 0.5);
        let ink = if is_beaten(branch) {
            colours.dim
        } else {
            colours.text
        };
        let [name, f] = &tree.words[index];
        if is_stacked && !f.is_empty() {
            let (top, bottom) = place.shrink(2.0).split_top_bottom_at_fraction(0.5);
            pen.line_in(top, Align2::CENTER_CENTER, name, bold(size), ink);
            pen.text(bottom.center(), Align2::CENTER_CENTER, f, plain(size), ink);
        } else {
            pen.line_in(
                place.shrink2(vec2(2.0, 0.0)),
                Align2::CENTER_CENTER,
                format!("{name}  {f}").trim_end(),
                bold(size),
                ink,
            );
        }
        if is_beaten(branch) {
            pen.line_segment(
                [place.left_bottom(), place.right_top()],
                Stroke::new(1.5, colours.trouble),
            );
        }
        if let Some((_, order)) = branch.expanded_at.filter(|&(at, _)| at <= step) {
            let (at, anchor) = match is_top_down {
                true if tree.children[index].is_empty() => {
                    (place.center_bottom(), Align2::CENTER_TOP)
                }
                // On the side that its own branch does not come from.
                true if branch
                    .parent
                    .is_some_and(|parent| places[parent].center().x < place.center().x - 1.0) =>
                {
                    (place.center_top() + vec2(5.0, 0.0), Align2::LEFT_BOTTOM)
                }
                true => (place.center_top() - vec2(5.0, 0.0), Align2::RIGHT_BOTTOM),
                false => (place.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER),
            };
            pen.text(
                at,
                anchor,
                format!("#{order}"),
                bold(size.min(14.0)),
                colours.focus,
            );
        }
    }
}

/// Each round of iterative deepening has a tree of its own. Also returns the number of its root.
fn round_at(all: &[Branch], step: u64) -> (usize, Vec<Branch>) {
    let is_a_root = |branch: &Branch| branch.parent.is_none();
    let first = all
        .iter()
        .rposition(|branch| is_a_root(branch) && branch.grown_at <= step)
        .unwrap_or(0);
    let own = all
        .iter()
        .enumerate()
        .skip(first)
        .take_while(|&(index, branch)| index == first || !is_a_root(branch));
    let renumbered = |(_, branch): (usize, &Branch)| Branch {
        parent: branch.parent.map(|parent| parent - first),
        ..*branch
    };
    (first, own.map(renumbered).collect())
}

impl<'a> Tree<'a> {
    /// A parent comes before its children.
    fn new(branches: &'a [Branch], words: Vec<[String; 2]>) -> Self {
        let mut children = vec![Vec::new(); branches.len()];
        let mut depths = vec![0; branches.len()];
        for (index, branch) in branches.iter().enumerate() {
            if let Some(parent) = branch.parent {
                children[parent].push(index);
                depths[index] = depths[parent] + 1;
            }
        }
        Self {
            branches,
            words,
            children,
            depths,
        }
    }

    /// `None` if it does not fit with text of this size.
    fn top_down(
        &self,
        pen: &Pen,
        room: Rect,
        (size, is_stacked): (f32, bool),
    ) -> Option<Vec<Rect>> {
        let has_f = is_stacked && self.words.iter().any(|[_, f]| !f.is_empty());
        let height = size * if has_f { 2.3 } else { 1.2 } + 6.0;
        let levels = *self.depths.iter().max()? as f32 + 1.0;
        let pitch = ((room.height() - 12.0) / levels).min(height * 2.4);
        if pitch < height + 14.0 {
            return None;
        }
        let width = |[name, f]: &[String; 2]| {
            let first = if is_stacked {
                name.clone()
            } else {
                format!("{name}  {f}")
            };
            pen.measure(first.trim_end(), bold(size))
                .x
                .max(pen.measure(f, plain(size)).x)
                .max(size)
                + 10.0
        };
        let sizes: Vec<Vec2> = self
            .words
            .iter()
            .map(|words| vec2(width(words), height))
            .collect();
        let mut spans = vec![0.0; sizes.len()];
        for index in (0..sizes.len()).rev() {
            spans[index] = (sizes[index].x + 4.0)
                .max(self.children[index].iter().map(|&child| spans[child]).sum());
        }
        let spread = Some(room.width() / spans[0])
            .filter(|&spread| spread >= 1.0)?
            .min(2.0);
        let mut centres = vec![room.center().x; sizes.len()];
        for (index, children) in self.children.iter().enumerate() {
            let mut left = centres[index]
                - spread * children.iter().map(|&child| spans[child]).sum::<f32>() / 2.0;
            for &child in children {
                centres[child] = left + spread * spans[child] / 2.0;
                left += spread * spans[child];
            }
        }
        let y = |index: usize| room.top() + 14.0 + height / 2.0 + pitch * self.depths[index] as f32;
        Some(
            (0..sizes.len())
                .map(|index| Rect::from_center_size(pos2(centres[index], y(index)), sizes[index]))
                .collect(),
        )
    }

    /// The branches grown so far, one a line, each under its parent. It scrolls to keep one in view.
    fn outline(&self, pen: &Pen, room: Rect, grown: usize, in_focus: usize) -> Vec<Rect> {
        let mut lines = vec![0.0; self.branches.len()];
        let mut waiting = Vec::from_iter((grown > 0).then_some(0));
        let mut count = 0.0;
        while let Some(index) = waiting.pop() {
            (lines[index], count) = (count, count + 1.0);
            waiting.extend(
                self.children[index]
                    .iter()
                    .rev()
                    .filter(|&&child| child < grown),
            );
        }
        let fitting = (room.height() / LINE_HEIGHT).floor();
        let first = (lines.get(in_focus).unwrap_or(&0.0) - (fitting / 2.0).floor())
            .min(count - fitting)
            .max(0.0);
        let deepest = self.depths[..grown]
            .iter()
            .max()
            .map_or(1.0, |&depth| depth.max(1) as f32);
        let indent = ((room.width() - 190.0) / deepest).clamp(0.0, 18.0);
        let place = |index: usize| {
            let corner = room.min
                + vec2(
                    indent * self.depths[index] as f32,
                    LINE_HEIGHT * (lines[index] - first),
                );
            let width = pen.measure(&self.words[index].join("  "), bold(14.0)).x + 12.0;
            Rect::from_min_size(
                corner,
                vec2(width.min(room.right() - corner.x - 34.0), LINE_HEIGHT - 2.0),
            )
        };
        (0..grown).map(place).collect()
    }
}
