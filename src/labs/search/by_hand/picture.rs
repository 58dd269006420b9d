//! A map in black and white, with every number that a search needs.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::SearchByHand;
use crate::formats::Problem;
use crate::geometry::Rect as WorldRect;
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::paint::Pen;
use crate::kit::tags::{EdgeLabel, Tags};
use crate::kit::theme::{bold, plain};
use crate::lab::by_hand::at_most;
use crate::labs::search::Map;
use crate::labs::search::narration::number;
use crate::language::t;
use crate::search::{Graph, Grid, Node, Terrain, Waypoints};

const MARGIN: f32 = 14.0;
const PATH_WIDTH: f32 = 7.0;

pub(super) fn check(map: &Map) -> Result<(), Problem> {
    match map {
        Map::Grid(grid) => {
            at_most(32, grid.width(), "column").and(at_most(24, grid.height(), "row"))
        }
        Map::Waypoints(graph) => {
            at_most(30, graph.node_count(), "node").and(at_most(70, graph.edges().count(), "edge"))
        }
    }
}

fn extent(graph: &Waypoints) -> WorldRect {
    WorldRect::around(graph.positions().iter().copied())
        .unwrap_or_default()
        .grown(1e-3)
}

pub(super) fn shape(map: &Map) -> f32 {
    match map {
        // A small grid need not fill the width.
        Map::Grid(grid) => (grid.width().max(11) as f32 + 0.5) / (grid.height() as f32 + 0.5),
        Map::Waypoints(graph) => {
            let size = extent(graph).size();
            ((size.x / size.y) as f32)
                .clamp(1.0, 3.0)
                .max(if graph.node_count() <= 10 { 2.4 } else { 1.5 })
        }
    }
}

pub(super) fn draw(pen: &Pen, area: Rect, own: &SearchByHand, is_key: bool) {
    match &own.query.map {
        Map::Grid(grid) => draw_grid(pen, area, grid, own, is_key),
        Map::Waypoints(graph) => draw_graph(pen, area, graph, own, is_key),
    }
}

fn draw_path(pen: &Pen, own: &SearchByHand, place: &dyn Fn(Node) -> Pos2) {
    pen.line(
        own.finished
            .path()
            .iter()
            .map(|&node| place(node))
            .collect(),
        Stroke::new(PATH_WIDTH, pen.colours.rule),
    );
}

fn draw_grid(pen: &Pen, area: Rect, grid: &Grid, own: &SearchByHand, is_key: bool) {
    let cells = vec2(grid.width() as f32, grid.height() as f32);
    let side = ((area.size() - Vec2::splat(MARGIN + 1.0)) / cells).min_elem();
    let corner = pos2(
        area.center().x - (cells.x * side - MARGIN) / 2.0,
        area.top() + MARGIN,
    );
    let square = |node: Node| {
        let (x, y) = grid.cell(node);
        Rect::from_min_size(corner + vec2(x as f32, y as f32) * side, Vec2::splat(side))
    };
    let ink = pen.colours.text;
    for node in 0..grid.node_count() {
        let (fill, mark) = match grid.terrain(node) {
            Terrain::Wall => (pen.colours.dim, String::new()),
            Terrain::Water => (pen.colours.card, "~".into()),
            Terrain::Ground(cost @ 2..) => (pen.colours.card, format!("×{cost}")),
            Terrain::Ground(_) => (Color32::TRANSPARENT, String::new()),
        };
        pen.rect(
            square(node),
            0.0,
            fill,
            Stroke::new(0.5, ink),
            egui::StrokeKind::Middle,
        );
        pen.text(
            square(node).right_bottom() - vec2(1.5, 0.0),
            Align2::RIGHT_BOTTOM,
            mark,
            plain((side * 0.3).clamp(6.0, 10.0)),
            ink,
        );
    }
    for x in 0..grid.width() {
        pen.text(
            square(grid.node(x, 0)).center_top() - vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            x,
            plain(9.0),
            ink,
        );
    }
    for y in 0..grid.height() {
        pen.text(
            square(grid.node(0, y)).left_center() - vec2(3.0, 0.0),
            Align2::RIGHT_CENTER,
            y,
            plain(9.0),
            ink,
        );
    }
    let ends = Vec::from_iter(
        [(own.query.start, "S")]
            .into_iter()
            .chain(own.query.goals().map(|goal| (goal, "G"))),
    );
    if is_key {
        draw_path(pen, own, &|node| square(node).center());
        for node in 0..grid.node_count() {
            let order = own
                .finished
                .order(node)
                .map(|order| order.to_string())
                .unwrap_or_default();
            pen.text(
                square(node).left_top() + vec2(1.5, 0.0),
                Align2::LEFT_TOP,
                order,
                bold((side * 0.32).clamp(6.0, 11.0)),
                ink,
            );
        }
    }
    for (node, letter) in ends {
        pen.text(
            square(node).center(),
            Align2::CENTER_CENTER,
            letter,
            bold((side * 0.5).min(18.0)),
            ink,
        );
    }
}

fn draw_graph(pen: &Pen, area: Rect, graph: &Waypoints, own: &SearchByHand, is_key: bool) {
    let (strategy, ink) = (own.scene.strategy, pen.colours.text);
    let size = if graph.node_count() <= 12 { 10.5 } else { 8.0 };
    let has_h = own.query.map.has_h(strategy, own.query.goal);
    let lines = |node: Node| {
        let role = [(own.query.start, t!("sheet-search-start"))]
            .into_iter()
            .chain(
                own.query
                    .goals()
                    .map(|goal| (goal, t!("sheet-search-goal"))),
            )
            .find(|&(end, _)| end == node);
        let h = has_h.then(|| {
            (
                format!("h = {}", number(strategy.h(graph, node, own.query.goal))),
                plain(size),
            )
        });
        [
            role.map(|(_, role)| (role.to_owned(), plain(size - 1.5))),
            Some((graph.name(node), bold(size))),
            h,
        ]
        .into_iter()
        .flatten()
        .map(|(words, font)| pen.layout(words, font, ink, 90.0))
        .collect::<Vec<_>>()
    };
    let extent_of = |node: Node| {
        lines(node).iter().fold(vec2(10.0, 0.0), |all, line| {
            vec2(all.x.max(line.size().x), all.y + line.size().y - 1.0)
        }) + vec2(7.0, 4.0)
    };
    let largest = (0..graph.node_count())
        .map(extent_of)
        .fold(Vec2::ZERO, Vec2::max);
    let (world, room) = (extent(graph), area.shrink2(largest / 2.0 + vec2(2.0, 2.0)));
    // Costs are written down, so the drawing may be stretched to give them room.
    let camera = Camera::filling(world, room);
    let mut painter = GraphPainter::new(pen, camera, graph.positions());
    painter.sizes = (0..graph.node_count()).map(extent_of).collect();
    let mut boxes = painter.shapes();
    push_apart(&mut boxes, area);
    painter.centres = boxes.iter().map(Rect::center).collect();

    if is_key {
        draw_path(pen, own, &|node| boxes[node].center());
    }
    let mut costed = Vec::new();
    for (from, to, cost) in graph.arcs() {
        let back = graph.edge_cost(to, from);
        let (has_arrow, is_paired) = (back != Some(cost), back.is_some_and(|back| back != cost));
        if has_arrow || from < to {
            let ends = painter.between(from, to, 0.0, if is_paired { 3.5 } else { 0.0 });
            match has_arrow {
                true => pen.arrow(ends[0], ends[1], 1.0, ink),
                false => drop(pen.line_segment(ends, Stroke::new(1.0, ink))),
            }
            costed.push(EdgeLabel {
                ends,
                text: number(cost),
                has_arrow,
                is_paired,
            });
        }
    }
    for (node, &place) in boxes.iter().enumerate() {
        let is_an_end = node == own.query.start || own.query.goals().any(|goal| goal == node);
        pen.rect_filled(place, 4.0, pen.colours.stage);
        pen.outline(place, 4.0, if is_an_end { 1.8 } else { 0.7 }, ink);
        let mut top = place.top() + 1.5;
        for line in lines(node) {
            let size = line.size();
            pen.galley(pos2(place.center().x - size.x / 2.0, top), line, ink);
            top += size.y - 1.0;
        }
    }
    if !strategy.algorithm.counts_moves() {
        Tags::around(boxes).write_along(pen, costed, size + 0.5);
    }
}

/// So that each edge is long enough for its cost.
fn push_apart(boxes: &mut [Rect], area: Rect) {
    const CLEARANCE: Vec2 = vec2(11.0, 7.0);
    for _ in 0..60 {
        for a in 0..boxes.len() {
            for b in 0..a {
                let shared = boxes[a]
                    .expand2(CLEARANCE)
                    .intersect(boxes[b].expand2(CLEARANCE));
                if shared.is_positive() {
                    let way =
                        (boxes[a].center() - boxes[b].center() + vec2(1e-3, 0.0)).normalized();
                    let push = way * shared.size().min_elem().min(2.0);
                    (boxes[a], boxes[b]) = (boxes[a].translate(push), boxes[b].translate(-push));
                }
            }
            let inside = crate::kit::layout::nearest_in(
                area.shrink2(boxes[a].size() / 2.0 + vec2(1.0, 1.0)),
                boxes[a].center(),
            );
            boxes[a].set_center(inside);
        }
    }
}
