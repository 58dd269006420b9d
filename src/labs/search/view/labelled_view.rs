//! A search on a small graph as textbooks draw one: every name, cost and h, and arrows on one-way edges.

use std::collections::BTreeSet;

use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};

use super::marks::{Look, State};
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::paint::Pen;
use crate::kit::tags::{EdgeLabel, Tags, dots_along};
use crate::kit::theme::{bold, plain};
use crate::kit::words::shortened;
use crate::lab::Term;
use crate::labs::search::map::Map;
use crate::labs::search::narration::number;
use crate::language::t;
use crate::search::{Cost, Graph, Node, OpenNode, Rank, Waypoints};

pub(super) const MOST_NODES: usize = 60;
const MOST_COSTS: usize = 150;
/// The first that leaves every node and edge its room is taken.
const STYLES: [(f32, Detail); 11] = [
    (22.0, Detail::Sum),
    (20.0, Detail::Sum),
    (18.0, Detail::Sum),
    (16.0, Detail::Sum),
    (15.0, Detail::Sum),
    (14.0, Detail::Sum),
    (13.0, Detail::Sum),
    (12.0, Detail::Sum),
    (12.0, Detail::OneValue),
    (12.0, Detail::Name),
    (12.0, Detail::Initials),
];
/// How many letters of a name are left where room is shortest.
const INITIALS: usize = 3;
/// Between the two edges of a pair that run opposite ways.
const LANE: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Initials,
    Name,
    OneValue,
    Sum,
}

pub(super) fn fit(extent: WorldRect, area: Rect, graph: &Waypoints) -> Camera {
    let has_large_nodes = graph.node_count() <= 12 && area.width() >= 400.0;
    let side = if has_large_nodes || area.width() >= 800.0 {
        70.0
    } else {
        51.0
    };
    // A few nodes are drawn taller.
    let least = if graph.node_count() <= 6 { 35.0 } else { 24.0 };
    let margin = (area.height() / 9.0).min(side).max(least);
    // What the top can spare goes to the caption.
    let lift = ((margin - 32.0) / 2.0).clamp(0.0, 8.0);
    let mut room = area.shrink2(vec2(side, margin)).translate(vec2(0.0, -lift));
    if has_large_nodes {
        room.max.y = room.max.y.min(area.bottom() - CAPTION_HEIGHT - 22.0);
    }
    if graph.labels().is_schematic {
        Camera::filling(extent, room)
    } else {
        Camera::fitting(extent, room)
    }
}

struct Picture<'a> {
    pen: &'a Pen,
    painter: GraphPainter<'a>,
    map: &'a Map,
    graph: &'a Waypoints,
    look: &'a Look<'a>,
    has_h: bool,
    dearest: Cost,
    /// Whether its first letters tell each node from the others.
    starts_differ: bool,
}

/// `best` is a cheaper path than the one found. Returns each node's shape.
pub(super) fn draw(
    pen: &Pen,
    camera: Camera,
    (map, graph): (&Map, &Waypoints),
    look: &Look,
    best: &[Node],
) -> Vec<Rect> {
    let has_h =
        map.has_h(look.search.strategy(), look.search.goal()) && !look.hidden.contains(&Term::H);
    let starts = (0..graph.node_count()).map(|node| start_of(&graph.name(node)));
    let mut picture = Picture {
        painter: GraphPainter::new(pen, camera, graph.positions()),
        starts_differ: BTreeSet::from_iter(starts).len() == graph.node_count(),
        pen,
        map,
        graph,
        look,
        has_h,
        dearest: graph
            .arcs()
            .map(|(.., cost)| cost)
            .max()
            .unwrap_or_default(),
    };
    let fits = |&style: &(f32, Detail)| {
        let sizes = (0..graph.node_count()).map(|node| picture.size_of(node, style));
        picture.painter.sizes = sizes.collect();
        picture.has_room(style.0)
    };
    let style = STYLES
        .into_iter()
        .find(fits)
        .unwrap_or(STYLES[STYLES.len() - 1]);
    let shapes = picture.painter.shapes();

    let best = picture.draw_best(best, style.0);
    let lines = picture.draw_edges(style.0);
    let mut tags = Tags::around([shapes.clone(), best, picture.dash_drops()].concat());
    if style.1 > Detail::Initials && lines.len() <= MOST_COSTS {
        tags.write_along(pen, lines.clone(), (style.0 + 1.0).min(20.0));
    }
    (0..shapes.len()).for_each(|node| picture.draw_node(node, shapes[node], style));
    lines
        .iter()
        .for_each(|line| (0..4).for_each(|_| tags.keep_line_clear(line.ends)));
    let size = style.0.clamp(13.0, 17.0);
    picture.mark_faults(&shapes, &mut tags, size);
    for (node, word) in look
        .starts()
        .map(|node| (node, t!("search-tag-start")))
        .chain(
            look.goals(graph)
                .into_iter()
                .map(|goal| (goal, t!("search-tag-goal"))),
        )
    {
        tags.add(
            shapes[node].expand(size * 0.3),
            word,
            size,
            pen.colours.text,
        );
    }
    tags.keep_words_clear(picture.caption(style.1, size));
    tags.draw(pen);
    shapes
}

fn start_of(name: &str) -> String {
    let fits = name.chars().count() <= INITIALS + 1;
    name.chars().take(INITIALS + usize::from(fits)).collect()
}

impl Picture<'_> {
    fn name(&self, node: Node, detail: Detail) -> String {
        let name = self.graph.name(node);
        match detail {
            Detail::Initials if self.starts_differ => start_of(&name),
            Detail::Initials => shortened(&name, INITIALS),
            _ => shortened(&name, 18),
        }
    }

    /// The line under a node's name. `g` is `None` until it is reached.
    fn values(&self, g: Option<Cost>, h: Cost, detail: Detail) -> String {
        let strategy = self.look.search.strategy();
        let hides = |term: Term| self.look.hidden.contains(&term);
        let is_ranked_by_g =
            matches!(strategy.algorithm.rank(), Rank::GPlusH | Rank::G) && !hides(Term::G);
        match (g.filter(|_| is_ranked_by_g), self.has_h) {
            _ if detail < Detail::OneValue => String::new(),
            (None, false) => String::new(),
            (Some(g), false) => format!("g {}", number(g)),
            (Some(g), true) if !hides(Term::F) && detail == Detail::Sum => {
                format!("{}+{}={}", number(g), number(h), number(g + h))
            }
            (Some(g), true) if !hides(Term::F) => format!("f {}", number(g + h)),
            (_, true) => format!("h {}", number(h)),
        }
    }

    /// It has room for any values that it may get, so that it keeps its size during the search.
    fn size_of(&self, node: Node, (size, detail): (f32, Detail)) -> Vec2 {
        let OpenNode { h, .. } = self.look.search.entry(self.map, node);

        let values = self.values(Some(self.dearest * 2), h, detail);
        let name = self
            .pen
            .measure(&self.name(node, detail), bold(size))
            .x
            .min(size * 11.0);
        let width = name.max(self.pen.measure(&values, plain(size)).x).max(size) + size * 0.7;
        vec2(
            width,
            size * if values.is_empty() { 1.2 } else { 2.3 } + size * 0.45,
        )
    }

    fn has_room(&self, size: f32) -> bool {
        let shapes = self.painter.shapes();
        let are_apart = |a: Node, b: Node| {
            let is_joined = self
                .graph
                .edge_cost(a, b)
                .or(self.graph.edge_cost(b, a))
                .is_some();
            // Larger text must earn its place by leaving the edges long.
            let spare = if is_joined {
                6.0 + (size - 12.0) * 6.0
            } else {
                2.0 + (size - 12.0)
            };
            !shapes[a].expand(spare).intersects(shapes[b])
        };
        (0..shapes.len()).all(|a| (0..a).all(|b| are_apart(a, b)))
    }

    fn line(&self, a: Node, b: Node) -> [Pos2; 2] {
        let is_paired = self.graph.is_one_way(a, b)
            && self.graph.edge_cost(a, b).is_some()
            && self.graph.edge_cost(b, a).is_some();
        self.painter
            .between(a, b, 1.0, if is_paired { LANE } else { 0.0 })
    }

    /// Beside its edges, whose own colours and arrows still matter. Returns the room taken.
    fn draw_best(&self, best: &[Node], size: f32) -> Vec<Rect> {
        let mut taken = Vec::new();
        for leg in best.windows(2) {
            let ends = self.line(leg[0], leg[1]);
            let aside = (ends[1] - ends[0]).normalized().rot90() * size * 0.42;
            let ends = ends.map(|end| end + aside);
            let stroke = Stroke::new(size * 0.3, self.pen.colours.variant);
            self.pen.line_segment(ends, stroke);
            taken.extend(dots_along(ends));
        }
        taken
    }

    fn draw_edges(&self, size: f32) -> Vec<EdgeLabel> {
        let (pen, look, colours) = (self.pen, self.look, self.pen.colours);

        if let Some((a, b)) = look.current.zip(look.neighbour) {
            pen.line_segment(
                self.line(a, b),
                Stroke::new(size * 0.75, colours.sought.gamma_multiply(0.45)),
            );
        }
        let draw = |(a, b, cost): (Node, Node, Cost)| {
            let ([from, to], is_one_way) = (self.line(a, b), self.graph.is_one_way(a, b));
            let child = [(a, b), (b, a)]
                .into_iter()
                .take(if is_one_way { 1 } else { 2 })
                .find(|&(parent, child)| look.search.parent(child) == Some(parent));
            let child = child
                .map(|(_, child)| child)
                .filter(|_| !look.hidden.contains(&Term::Parent));
            let ink = child.map_or(colours.dim.gamma_multiply(0.75), |child| {
                look.arrow_colour(child, colours)
            });
            let width = match child {
                None => 1.5,
                Some(_) if ink == colours.good => 4.0,
                Some(_) => 2.6,
            };
            match child {
                // Where edges have arrows of their own, one to the parent would point the wrong way.
                Some(child) if !self.graph.is_directed() => pen.arrow(
                    if child == a { from } else { to },
                    if child == a { to } else { from },
                    width,
                    ink,
                ),
                _ if is_one_way => {
                    pen.line_segment(
                        [from, to - (to - from).normalized() * size * 0.5],
                        Stroke::new(width, ink),
                    );
                    pen.arrowhead(to, to - from, size * 0.55 + width * 1.5, ink);
                }
                _ => {
                    pen.line_segment([from, to], Stroke::new(width, ink));
                }
            }
            let is_paired = is_one_way && self.graph.edge_cost(b, a).is_some();
            EdgeLabel {
                ends: [from, to],
                text: number(cost),
                has_arrow: is_one_way || child.is_some(),
                is_paired,
            }
        };
        self.graph.edges().map(draw).collect()
    }

    fn draw_node(&self, node: Node, shape: Rect, (size, detail): (f32, Detail)) {
        let (pen, state, colours) = (self.pen, self.look.state(node), self.pen.colours);
        self.look
            .plate_with_rim(pen, node, shape, size * 0.45, (size / 22.0).min(1.0));
        if state == State::Unseen {
            pen.outline(shape, size * 0.45, 1.5, colours.rule);
        }
        let g = self.look.has_values(node).then(|| self.look.search.g(node));
        let values = self.values(g, self.look.search.entry(self.map, node).h, detail);
        let inside = shape.shrink2(vec2(2.0, size * 0.2));
        let (top, bottom) =
            inside.split_top_bottom_at_fraction(if values.is_empty() { 1.0 } else { 0.5 });
        pen.line_in(
            top,
            Align2::CENTER_CENTER,
            &self.name(node, detail),
            bold(size),
            colours.text,
        );
        let ink = if matches!(state, State::Unseen | State::Closed) {
            colours.dim
        } else {
            colours.text
        };
        pen.text(
            bottom.center(),
            Align2::CENTER_CENTER,
            values,
            plain(size),
            ink,
        );
    }

    /// Says, in a corner, how to read the picture.
    fn caption(&self, detail: Detail, size: f32) -> Rect {
        let (pen, search) = (self.pen, self.look.search);
        let has_sums = self
            .values(Some(Cost::ZERO), Cost::ZERO, detail)
            .contains('=');
        let (words, ink) = match self.map.why_no_h(search.strategy(), search.goal()) {
            Some(reason) => (reason, pen.colours.focus),
            None if self.look.audit.is_some_and(|audit| !audit.is_consistent()) => {
                (t!("search-caption-dashed").into(), pen.colours.trouble)
            }
            None => (
                if has_sums { "g + h = f" } else { "" }.into(),
                pen.colours.dim,
            ),
        };
        let stage = pen.clip_rect();
        let row = stage
            .with_min_y(stage.bottom() - CAPTION_HEIGHT)
            .shrink2(vec2(8.0, 0.0));
        pen.line_in(row, Align2::LEFT_BOTTOM, &words, plain(size), ink)
    }

    /// Outlines each overestimate, and gives the worst fault of each kind its numbers.
    fn mark_faults(&self, shapes: &[Rect], tags: &mut Tags, size: f32) {
        let (Some(audit), pen, ink) = (self.look.audit, self.pen, self.pen.colours.trouble) else {
            return;
        };
        for (index, over) in audit.overestimates.iter().enumerate() {
            pen.outline(shapes[over.node].expand(4.0), 9.0, 2.0, ink);
            if index == 0 {
                tags.add(
                    shapes[over.node].expand(4.0),
                    &t!(
                        "search-tag-too-high",
                        h = number(over.h),
                        cost = number(over.true_cost)
                    ),
                    size,
                    ink,
                );
            }
        }
        if let Some(drop) = audit.drops.first() {
            let [from, to] = self.line(drop.ends[0], drop.ends[1]);
            let words = format!(
                "{} − {} > {}",
                number(drop.h[0]),
                number(drop.h[1]),
                number(drop.cost)
            );
            tags.add_towards(
                Rect::from_center_size(from.lerp(to, 0.5), Vec2::splat(20.0)),
                -(to - from).normalized().rot90(),
                &words,
                size,
                ink,
            );
        }
    }

    /// Beside each edge along which h falls too fast. Returns the room taken.
    fn dash_drops(&self) -> Vec<Rect> {
        let mut taken = Vec::new();
        for drop in self.look.audit.iter().flat_map(|audit| &audit.drops) {
            let ends = self.line(drop.ends[0], drop.ends[1]);
            let aside = (ends[1] - ends[0]).normalized().rot90() * -7.0;
            let ends = ends.map(|end| end + aside);
            self.pen.dashed(ends, 2.0, self.pen.colours.trouble);
            taken.extend(dots_along(ends));
        }
        taken
    }
}
