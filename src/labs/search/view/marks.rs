//! How a node looks at one step of a search, on either kind of map.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};

use super::shading::Shading;
use crate::kit::legend::Legend;
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, bold, plain};
use crate::kit::words::{rounded, short};
use crate::lab::Term;
use crate::labs::search::steps::SearchMoment;
use crate::language::t;
use crate::search::{Audit, Cost, Graph, Node, OpenNode, Search, Status, Step};

pub(crate) const LEGEND_HEIGHT: f32 = 30.0;

pub(crate) struct Look<'a> {
    pub search: &'a Search,
    /// The node being expanded, or walked back to.
    pub current: Option<Node>,
    /// The neighbour being offered a route.
    pub neighbour: Option<Node>,
    pub(super) shading: Option<Shading<'a>>,
    pub hidden: &'a [Term],
    /// What is wrong with h, if that is to be marked.
    pub audit: Option<&'a Audit>,
    /// Otherwise only the edges of the current node show theirs.
    pub has_all_costs: bool,
    path: BTreeSet<Node>,
    /// A student's, which take the place of the search's.
    expansions: Option<Expansions>,
}

pub(super) struct Expansions {
    pub states: Vec<State>,
    pub start: Node,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    Unseen,
    Open,
    Closed,
    Current,
    Path,
}

impl<'a> Look<'a> {
    pub fn new(moment: &'a SearchMoment) -> Self {
        let search = &moment.search;
        let (current, neighbour) = match moment.step {
            Step::Start { node } | Step::Round { start: node, .. } => (None, Some(node)),
            Step::Expand { node }
            | Step::Scan { node, .. }
            | Step::CutOff { node }
            | Step::WalkBack { parent: node, .. } => (Some(node), None),
            Step::Neighbour {
                node, neighbour, ..
            } => (Some(node), Some(neighbour)),
            Step::GoBack { node } => (search.parent(node), None),
            Step::GoalTaken => (Some(search.goal_reached()), None),
            Step::Found | Step::NoPath | Step::GaveUp | Step::Endless => (None, None),
        };
        Self {
            search,
            current,
            neighbour,
            shading: None,
            hidden: &[],
            audit: None,
            has_all_costs: true,
            path: nodes_on_the_path(search),
            expansions: None,
        }
    }

    pub(super) fn of_a_students(idle: &'a Search, expansions: Expansions) -> Self {
        Self {
            search: idle,
            current: None,
            neighbour: None,
            shading: None,
            hidden: &[Term::G, Term::H, Term::F, Term::Parent],
            audit: None,
            has_all_costs: true,
            path: BTreeSet::new(),
            expansions: Some(expansions),
        }
    }

    /// Whether the search has g, h and f for it.
    pub(super) fn has_values(&self, node: Node) -> bool {
        self.search.status(node) != Status::Unseen
    }

    pub(super) fn state(&self, node: Node) -> State {
        match self.search.status(node) {
            _ if let Some(expansions) = &self.expansions => expansions.states[node],
            // A jump skips cells that the search never reached.
            Status::Unseen => State::Unseen,
            // A goal that was tested on generation is never closed.
            Status::Open if self.path.contains(&node) => State::Path,
            Status::Open => State::Open,
            Status::Closed if self.current == Some(node) => State::Current,
            Status::Closed if self.path.contains(&node) => State::Path,
            Status::Closed => State::Closed,
        }
    }

    /// The nodes that the search began at.
    pub(super) fn starts(&self) -> impl Iterator<Item = Node> {
        let first_reached = self.search.reached().iter().copied().take(2);
        // In a tree search, a path may lead back to the start.
        let own = first_reached.filter(|&node| {
            self.search.parent(node).is_none()
                || node == self.search.reached()[0] && self.search.strategy().keeps_paths()
        });
        own.chain(self.expansions.as_ref().map(|expansions| expansions.start))
    }

    pub(super) fn goals(&self, graph: &impl Graph) -> Vec<Node> {
        let others = graph
            .other_goals()
            .iter()
            .copied()
            .filter(|&other| other != self.search.goal());
        others.chain([self.search.goal()]).collect()
    }

    pub(super) fn arrow_colour(&self, node: Node, colours: &Palette) -> Color32 {
        let parent_is_on_path = self
            .search
            .parent(node)
            .is_some_and(|parent| self.path.contains(&parent));
        match self.path.contains(&node) && parent_is_on_path {
            true => colours.good,
            false => colours.text,
        }
    }

    pub(super) fn shade(&self, node: Node, colours: &Palette) -> Option<Color32> {
        self.shading.as_ref()?.colour(node, colours)
    }

    /// A node's shape, coloured by its state.
    pub(super) fn plate(&self, pen: &Pen, node: Node, rect: Rect, corner: f32) {
        self.plate_with_rim(pen, node, rect, corner, 1.0);
    }

    /// `weight` thins the rim, for a shape that is full of text.
    pub(super) fn plate_with_rim(
        &self,
        pen: &Pen,
        node: Node,
        rect: Rect,
        corner: f32,
        weight: f32,
    ) {
        let state = self.state(node);
        state.plate(
            pen,
            rect,
            corner,
            self.shade(node, pen.colours)
                .unwrap_or(state.fill(pen.colours)),
            weight,
        );
        // A blue rim would make a closed neighbour look open.
        if self.neighbour == Some(node) && state == State::Closed {
            pen.dashed_outline(rect, 2.0 * weight, pen.colours.text);
        } else if self.neighbour == Some(node) {
            pen.outline(
                rect,
                corner,
                (rect.height() / 6.0).min(4.0 * weight),
                pen.colours.sought,
            );
        }
    }

    /// Writes as much of g, h and f as fits in `area`.
    pub(super) fn values(&self, pen: &Pen, graph: &impl Graph, node: Node, area: Rect) {
        // Depth-first search looks at none of them.
        if !self.has_values(node) || !self.search.strategy().algorithm.is_best_first() {
            return;
        }
        let colours = pen.colours;
        let (g, OpenNode { f, h, .. }) = (self.search.g(node), self.search.entry(graph, node));
        let text = |cost: Cost| match f64::from(cost) {
            cost @ ..10.0 => rounded(cost, 2),
            cost @ ..100.0 if area.width() > 66.0 => rounded(cost, 2),
            cost @ ..100.0 => rounded(cost, 1),
            cost @ ..10_000.0 => rounded(cost, 0),
            cost => short(cost),
        };
        let strong = if self.state(node) == State::Closed && self.shading.is_none() {
            colours.dim
        } else {
            colours.text
        };
        let size = (area.height() / 3.3)
            .min(area.width() / 3.3)
            .min(26.0)
            .floor();
        // All three just fit a cell of 40 points, with their rows set close.
        let is_tight = size < 12.0 && area.size().min_elem() >= 35.0;
        let size = if is_tight { 12.0 } else { size };
        if size >= 12.0 {
            let rows = [
                (-1.0, "g", g, Term::G),
                (0.0, "h", h, Term::H),
                (1.0, "f", f, Term::F),
            ];
            for (row, name, cost, _) in rows
                .into_iter()
                .filter(|(.., term)| !self.hidden.contains(term))
            {
                let (font, ink) = if name == "f" {
                    (bold(size), strong)
                } else {
                    (plain(size), colours.dim)
                };
                let at = area.center()
                    + vec2(
                        -size * if is_tight { 1.15 } else { 1.25 },
                        row * size * if is_tight { 0.95 } else { 1.1 },
                    );
                pen.text(at, Align2::CENTER_CENTER, name, font.clone(), ink);
                pen.text(
                    at + vec2(size * if is_tight { 0.42 } else { 0.55 }, 0.0),
                    Align2::LEFT_CENTER,
                    text(cost),
                    font,
                    ink,
                );
            }
        } else if let Some(term) = self.main_value().filter(|_| area.width() >= 30.0) {
            let (name, cost) = if term == Term::F {
                ("f ", f)
            } else {
                ("h ", h)
            };
            pen.line_in(
                area,
                Align2::CENTER_CENTER,
                &format!(
                    "{}{}",
                    if area.width() >= 33.0 { name } else { "" },
                    text(cost)
                ),
                bold(14.0),
                strong,
            );
        }
    }

    /// The one to write where there is room for only one.
    pub fn main_value(&self) -> Option<Term> {
        [Term::F, Term::H]
            .into_iter()
            .find(|term| !self.hidden.contains(term))
    }
}

/// A cell that the path only jumps over may have a g and a parent from another route.
fn nodes_on_the_path(search: &Search) -> BTreeSet<Node> {
    let cells: BTreeSet<Node> = search.path().iter().copied().collect();
    if cells.is_empty() || !search.strategy().algorithm.jumps() {
        return cells;
    }
    let jump_points = search.route_back_from(search.goal_reached()).into_iter();
    jump_points.filter(|node| cells.contains(node)).collect()
}

impl State {
    pub fn add_to(self, legend: &mut Legend, name: &str) {
        let pen = legend.pen;
        legend.add(17.0, name, |square| {
            self.plate(pen, square, 3.0, self.fill(pen.colours), 1.0)
        });
    }

    pub fn fill(self, colours: &Palette) -> Color32 {
        match self {
            Self::Unseen => colours.stage,
            Self::Open => colours.wash(colours.sought),
            Self::Closed => colours.stage.lerp_to_gamma(colours.text, 0.14),
            Self::Current => colours.wash(colours.focus),
            Self::Path => colours.wash(colours.good),
        }
    }

    /// For marks too small to have both a fill and a rim.
    pub fn solid(self, colours: &Palette) -> Color32 {
        match self {
            Self::Unseen => colours.stage,
            Self::Open => colours.sought,
            Self::Closed => colours.stage.lerp_to_gamma(colours.text, 0.42),
            Self::Current => colours.focus,
            Self::Path => colours.good,
        }
    }

    /// The rims differ in weight, so colour is not the only cue.
    pub fn plate(self, pen: &Pen, rect: Rect, corner: f32, fill: Color32, weight: f32) {
        pen.rect_filled(rect, corner, fill);
        let rim = match self {
            Self::Unseen | Self::Closed => return,
            Self::Open => 1.6,
            Self::Path => 3.2,
            Self::Current => 4.5,
        };
        pen.outline(
            rect,
            corner,
            (rect.height() / 5.0)
                .min(rim * weight)
                .max(1.2 * f32::from(weight < 1.0)),
            self.solid(pen.colours),
        );
    }
}

/// The round badge of the start or the goal.
pub(super) fn badge(pen: &Pen, centre: Pos2, radius: f32, letter: &str) {
    pen.circle(
        centre,
        radius,
        pen.colours.text,
        Stroke::new(1.5, pen.colours.stage),
    );
    pen.text(
        centre,
        Align2::CENTER_CENTER,
        letter,
        bold((radius * 1.35).round()),
        pen.colours.stage,
    );
}

/// Where edges have arrows of their own, the way from a parent is a bold line.
pub(crate) fn legend(pen: &Pen, area: Rect, hidden: &[Term], look: &Look, is_directed: bool) {
    let closed = match look.search.strategy().keeps_paths() {
        true => t!("search-count-expanded"),
        false => t!("search-legend-closed"),
    };
    let states = [
        (State::Open, t!("search-legend-open"), Term::Open),
        (State::Current, t!("search-legend-current"), Term::Expanded),
        (State::Closed, closed, Term::Closed),
        (State::Path, t!("search-legend-path"), Term::Cost),
    ];
    let y = area.center().y - 2.0;
    let (size, gap) = if area.width() < 440.0 {
        (12.0, 5.0)
    } else {
        (15.0, 16.0)
    };
    let x =
        (area.center().x - if area.width() < 440.0 { 178.0 } else { 214.0 }).max(area.left() + 2.0);
    let mut legend = Legend {
        pen,
        at: pos2(x, y),
        text_size: size,
        ink: pen.colours.dim,
        gap,
    };
    for (state, name, _) in states
        .into_iter()
        .filter(|(.., term)| !hidden.contains(term))
    {
        state.add_to(&mut legend, name);
    }
    if hidden.contains(&Term::Parent) {
        return;
    }
    match is_directed {
        true => legend.add(20.0, t!("search-legend-route"), |at| {
            pen.hline(at.x_range(), y, Stroke::new(2.6, pen.colours.text));
        }),
        false => legend.add(20.0, t!("search-legend-to-parent"), |at| {
            pen.arrow(at.left_center(), at.right_center(), 2.0, pen.colours.text)
        }),
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Algorithm, Grid, Moves, Strategy, Terrain};
    use crate::trace::NoTrace;

    #[test]
    fn an_open_node_that_the_path_jumps_over_still_looks_open() {
        let mut grid = Grid::new(15, 8, Moves::Eight);
        for (x, rows) in [(5, 1..6), (10, 2..7)] {
            rows.for_each(|y| grid.set(grid.node(x, y), Terrain::Wall));
        }
        let strategy = Strategy {
            algorithm: Algorithm::Jps,
            ..Strategy::default()
        };
        let mut search = Search::with_strategy(&grid, grid.node(13, 4), strategy);
        search.run_from(&grid, grid.node(1, 3), &mut NoTrace);
        let moment = SearchMoment {
            step: Step::Found,
            search,
            lines: Default::default(),
        };
        let (look, passed_over) = (Look::new(&moment), grid.node(9, 1));
        assert!(moment.search.path().contains(&passed_over));
        assert!(look.state(passed_over) == State::Open);
        assert!(look.state(grid.node(11, 1)) == State::Path);
    }
}
