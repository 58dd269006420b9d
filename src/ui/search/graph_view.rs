//! A search on a waypoint graph. Nodes are cards where there is room, and dots where there is not.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};

use super::marks::{Look, State, badge};
use crate::geometry::Rect as WorldRect;
use crate::search::{Graph, Node, Waypoints};
use crate::ui::camera::Camera;
use crate::ui::layout::cut_left;
use crate::ui::paint::Pen;
use crate::ui::theme::{bold, plain};
use crate::ui::words::{letters, short};

const CARD: Vec2 = vec2(86.0, 56.0);
const CHIP: Vec2 = vec2(40.0, 40.0);
const DISC: Vec2 = vec2(24.0, 24.0);
const DOT: Vec2 = vec2(7.0, 7.0);
const MOST_PRICED_EDGES: usize = 24;
const MOST_NODES_WITH_NAMES: usize = 300;

pub(crate) fn fit(graph: &Waypoints, area: Rect) -> Camera {
    let extent = WorldRect::around(graph.positions().iter().copied()).unwrap_or_default();
    Camera::fitting(extent, area.shrink2(CARD / 2.0 + vec2(16.0, 14.0)))
}

/// The largest size at which no two nodes crowd each other.
fn node_size(centres: &[Pos2]) -> Vec2 {
    let fits = |size: &Vec2| {
        let apart = |a: Pos2, b: Pos2| {
            (a.x - b.x).abs() > size.x * 1.25 || (a.y - b.y).abs() > size.y * 1.3
        };
        (0..centres.len()).all(|index| {
            centres[..index]
                .iter()
                .all(|&other| apart(centres[index], other))
        })
    };
    let sizes = [CARD, CHIP, DISC]
        .into_iter()
        .filter(|_| centres.len() <= MOST_NODES_WITH_NAMES);
    sizes.into_iter().find(fits).unwrap_or(DOT)
}

pub(crate) fn draw(pen: &Pen, camera: Camera, graph: &Waypoints, look: &Look) {
    let colours = pen.colours;
    let centres: Vec<Pos2> = graph
        .positions()
        .iter()
        .map(|&at| camera.point(at))
        .collect();
    let size = node_size(&centres);
    let shape = |node: Node| Rect::from_center_size(centres[node], size);
    // Where the line from one node to another leaves the first one's shape.
    let rim = |from: Node, to: Node| {
        let way = centres[to] - centres[from];
        centres[from]
            + way
                * ((size / 2.0 + Vec2::splat(2.0)) / way.abs())
                    .min_elem()
                    .min(0.5)
    };

    for (a, b, _) in graph.edges() {
        pen.line_segment([centres[a], centres[b]], Stroke::new(1.5, colours.rule));
    }
    if let Some((a, b)) = look.current.zip(look.neighbour) {
        pen.line_segment(
            [centres[a], centres[b]],
            Stroke::new(9.0, colours.sought.gamma_multiply(0.45)),
        );
    }
    for &node in look.search.reached() {
        if let Some(parent) = look.search.parent(node) {
            let colour = look.arrow_colour(node, colours);
            let width = if colour == colours.good {
                4.0
            } else if size == DOT {
                1.0
            } else {
                2.2
            };
            pen.arrow(rim(node, parent), rim(parent, node), width, colour);
        }
    }
    if size.x >= CHIP.x && graph.edges().count() <= MOST_PRICED_EDGES {
        for (a, b, cost) in graph.edges() {
            let middle = centres[a].lerp(centres[b], 0.5);
            let beside = (centres[b] - centres[a]).normalized().rot90() * vec2(22.0, 13.0);
            pen.text(
                middle + beside,
                Align2::CENTER_CENTER,
                short(cost.into()),
                plain(15.0),
                colours.dim,
            );
        }
    }

    for node in 0..graph.node_count() {
        draw_node(pen, graph, look, node, shape(node));
    }
    for (node, word) in look
        .starts()
        .map(|node| (node, "start"))
        .chain([(look.search.goal(), "goal")])
    {
        if size == CARD {
            let corner = shape(node).left_bottom() + vec2(6.0, -4.0);
            pen.text(corner, Align2::LEFT_BOTTOM, word, bold(12.0), colours.text);
        } else if size.x >= DISC.x {
            pen.tag(
                shape(node).center_top() - vec2(0.0, 1.0),
                Align2::CENTER_BOTTOM,
                word,
                14.0,
                colours.text,
            );
        } else {
            badge(pen, centres[node], 10.5, &word[..1].to_uppercase());
        }
    }
}

fn draw_node(pen: &Pen, graph: &Waypoints, look: &Look, node: Node, mut shape: Rect) {
    let (state, colours) = (look.state(node), pen.colours);
    if shape.width() < DISC.x - 1.0 {
        let fill = if state == State::Unseen {
            colours.card
        } else {
            state.solid(colours)
        };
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
    let name = letters(node);
    if state == State::Unseen || shape.width() < CHIP.x - 1.0 {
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
        let side = cut_left(&mut shape, 32.0).translate(vec2(3.0, -3.0));
        pen.line_in(side, Align2::CENTER_CENTER, &name, bold(19.0), colours.text);
        look.values(pen, graph, node, shape.shrink2(vec2(3.0, 4.0)));
    }
}
