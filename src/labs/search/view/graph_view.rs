//! A search on a waypoint graph. Nodes are cards where there is room, and dots where there is not.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};

use super::marks::{Look, State};
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::layout::cut_left;
use crate::kit::paint::Pen;
use crate::kit::tags::{EdgeLabel, Tags};
use crate::kit::theme::bold;
use crate::kit::words::shortened;
use crate::labs::search::narration::number;
use crate::language::t;
use crate::search::{Graph, Node, Waypoints};

const CARD: Vec2 = vec2(86.0, 56.0);
const CHIP: Vec2 = vec2(40.0, 40.0);
const DISC: Vec2 = vec2(24.0, 24.0);
const DOT: Vec2 = vec2(7.0, 7.0);
/// Up to this many nodes, all have one size and a name, and every edge shows its cost.
const MOST_NODES_IN_FULL: usize = 30;
/// More would be a blur, and slow to draw.
const MOST_LINES: usize = 40_000;
const MOST_NODES_WITH_NAMES: usize = 300;

pub(crate) fn fit(extent: WorldRect, area: Rect) -> Camera {
    Camera::fitting(extent, area.shrink2(CARD / 2.0 + vec2(8.0, 14.0)))
}

/// For each node, the largest size at which it would not crowd any other of that size.
fn node_sizes(centres: &[Pos2]) -> Vec<Vec2> {
    let size_for = |(node, &centre): (usize, &Pos2)| {
        let fits = |size: &Vec2| {
            let is_clear = |(other, &at): (usize, &Pos2)| {
                other == node || ((at - centre).abs() / *size).max_elem() > 1.2
            };
            centres.len() <= MOST_NODES_WITH_NAMES && centres.iter().enumerate().all(is_clear)
        };
        [CARD, CHIP, DISC].into_iter().find(fits).unwrap_or(DOT)
    };
    let sizes = centres.iter().enumerate().map(size_for);
    if centres.len() > MOST_NODES_IN_FULL {
        return sizes.collect();
    }
    vec![sizes.fold(CARD, Vec2::min).max(DISC); centres.len()]
}

pub(crate) fn draw(pen: &Pen, camera: Camera, graph: &Waypoints, look: &Look) {
    let colours = pen.colours;
    let mut painter = GraphPainter::new(pen, camera, graph.positions());
    painter.sizes = node_sizes(&painter.centres);
    let GraphPainter { centres, sizes, .. } = &painter;
    let shape = |node: Node| painter.shape(node);
    let edges: Vec<_> = graph
        .edges()
        .filter(|&(a, b, _)| painter.is_in_view(a, b))
        .take(MOST_LINES + 1)
        .collect();
    let has_lines = edges.len() <= MOST_LINES;
    for &(a, b, _) in edges.iter().filter(|_| has_lines) {
        painter.edge(a, b, Stroke::new(1.5, colours.rule));
        if graph.is_one_way(a, b) && centres[a].distance(centres[b]) > 24.0 {
            let [_, tip] = painter.between(a, b, 2.0, 0.0);
            pen.arrowhead(tip, centres[b] - centres[a], 9.0, colours.dim);
        }
    }
    if let Some((a, b)) = look.current.zip(look.neighbour) {
        painter.edge(a, b, Stroke::new(9.0, colours.sought.gamma_multiply(0.45)));
    }
    for &node in look.search.reached() {
        if let Some(parent) = look.search.parent(node) {
            let colour = look.arrow_colour(node, colours);
            let width = if colour == colours.good {
                4.0
            } else if sizes[node] == DOT {
                1.0
            } else {
                2.2
            };
            let ends = painter.between(node, parent, 2.0, 0.0);
            match graph.is_directed() {
                _ if !painter.is_in_view(node, parent) || !has_lines && colour != colours.good => {}
                true => {
                    pen.line_segment(ends, Stroke::new(width, colour));
                }
                false => pen.arrow(ends[0], ends[1], width, colour),
            }
        }
    }
    let is_small = graph.node_count() <= MOST_NODES_IN_FULL;
    let mut tags = Tags::default();
    if is_small {
        tags = Tags::around(painter.shapes());
        let has_arrow = |a, b| look.search.parent(a) == Some(b) || look.search.parent(b) == Some(a);
        let is_wanted = |&(a, b, _): &(Node, Node, _)| {
            look.has_all_costs || look.current.is_some_and(|node| node == a || node == b)
        };
        let costed = |(a, b, cost): (Node, Node, _)| EdgeLabel {
            ends: [centres[a], centres[b]],
            text: number(cost),
            has_arrow: has_arrow(a, b),
            is_paired: false,
        };
        let labels = graph.edges().filter(is_wanted).map(costed).collect();
        tags.write_along(pen, labels, 15.0);
    }

    for node in (0..graph.node_count()).filter(|&node| painter.is_in_view(node, node)) {
        draw_node(pen, graph, look, node, shape(node), has_lines);
    }
    if !has_lines {
        pen.tag(
            pen.clip_rect().left_bottom(),
            Align2::LEFT_BOTTOM,
            t!("search-caption-zoom-in"),
            14.0,
            colours.dim,
        );
    }

    let ends = look
        .starts()
        .map(|node| (node, t!("search-tag-start"), true))
        .chain(
            look.goals(graph)
                .into_iter()
                .map(|goal| (goal, t!("search-tag-goal"), false)),
        );
    for (node, word, is_start) in ends {
        if sizes[node] == CARD {
            let (corner, anchor) = match is_start {
                true => (
                    shape(node).left_bottom() + vec2(6.0, -4.0),
                    Align2::LEFT_BOTTOM,
                ),
                false => (shape(node).left_top() + vec2(7.0, 3.0), Align2::LEFT_TOP),
            };
            pen.text(corner, anchor, word, bold(12.0), colours.text);
        } else {
            if sizes[node] == DOT {
                pen.circle_stroke(centres[node], 6.0, Stroke::new(2.0, colours.text));
            }
            tags.add(shape(node).expand(3.0), word, 14.0, colours.text);
        }
    }
    // A disc has room only for its name, and the open nodes' f is what the next step turns on.
    for node in (0..graph.node_count())
        .filter(|&node| is_small && sizes[node] == DISC && look.state(node) == State::Open)
    {
        tags.add(
            shape(node).expand(1.0),
            &format!("f {}", number(look.search.entry(graph, node).f)),
            14.0,
            colours.sought,
        );
    }
    // Any dot that the step is about is named, since the sentence names it.
    for node in [look.current, look.neighbour]
        .into_iter()
        .flatten()
        .filter(|&node| sizes[node] == DOT)
    {
        tags.add(
            shape(node).expand(4.0),
            &graph.name(node),
            17.0,
            look.state(node)
                .solid(colours)
                .lerp_to_gamma(colours.text, 0.4),
        );
    }
    tags.draw(pen);
}

fn draw_node(
    pen: &Pen,
    graph: &Waypoints,
    look: &Look,
    node: Node,
    mut shape: Rect,
    is_sparse: bool,
) {
    let (state, colours) = (look.state(node), pen.colours);
    if shape.width() < DISC.x - 1.0 {
        let fill = if state == State::Unseen {
            colours.card
        } else {
            state.solid(colours)
        };
        if !is_sparse && matches!(state, State::Unseen | State::Open | State::Closed) {
            // A square takes a small part of a circle's triangles.
            let mut mesh = egui::Mesh::default();
            mesh.add_colored_rect(
                Rect::from_center_size(shape.center(), Vec2::splat(2.5)),
                fill,
            );
            pen.add(mesh);
            return;
        }
        pen.circle_filled(
            shape.center(),
            if state == State::Current { 7.0 } else { 3.5 },
            fill,
        );
        return;
    }
    look.plate(pen, node, shape, 10.0);
    if state == State::Unseen {
        pen.outline(shape, 10.0, 1.5, colours.rule);
    }
    let name = shortened(
        &graph.name(node),
        if shape.width() < CHIP.x - 1.0 { 2 } else { 3 },
    );
    if !look.has_values(node) || shape.width() < CHIP.x - 1.0 {
        let size = if shape.width() < CHIP.x - 1.0 {
            14.0
        } else {
            20.0
        };
        pen.line_in(
            shape,
            Align2::CENTER_CENTER,
            &name,
            bold(size),
            colours.text,
        );
    } else if shape.width() < CARD.x - 1.0 {
        let (top, bottom) = shape.shrink(3.0).split_top_bottom_at_fraction(0.5);
        pen.line_in(top, Align2::CENTER_CENTER, &name, bold(15.0), colours.text);
        look.values(pen, graph, node, bottom);
    } else {
        let side = cut_left(&mut shape, 32.0).translate(vec2(3.0, 0.0));
        pen.line_in(side, Align2::CENTER_CENTER, &name, bold(18.0), colours.text);
        look.values(pen, graph, node, shape.shrink2(vec2(3.0, 4.0)));
    }
}
