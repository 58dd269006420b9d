//! A search on a grid. Detail thins out as the cells get smaller.

use std::ops::Range;
use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::{Align2, Color32, Rect, Shape, Stroke, pos2, vec2};

use super::marks::{Look, State, badge};
use super::overview;
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::kit::camera::Camera;
use crate::kit::layout::nearest_in;
use crate::kit::paint::Pen;
use crate::kit::theme::{Palette, plain};
use crate::lab::Term;
use crate::search::{Grid, Node, Search, Terrain};

/// In points. Smaller cells are drawn as one picture.
const SMALLEST_DRAWN_CELL: f32 = 12.0;
const SMALLEST_CELL_WITH_VALUES: f32 = 40.0;
const ROOMY_CELL: f32 = 46.0;
const MOST_RAYS_DRAWN: usize = 2000;

fn extent(grid: &Grid) -> WorldRect {
    WorldRect::new(
        Vec2::ZERO,
        Vec2::new(grid.width() as f64, grid.height() as f64),
    )
}

/// Leaves room for the rulers.
pub(super) fn fit(grid: &Grid, area: Rect) -> Camera {
    Camera::fitting(extent(grid), inside_rulers(grid, area))
}

fn inside_rulers(grid: &Grid, area: Rect) -> Rect {
    let left = 16.0 + 9.0 * (grid.height().max(1).ilog10() + 1) as f32;
    Rect::from_min_max(
        area.min + vec2(left, 24.0),
        area.max - vec2(if area.width() < 480.0 { 3.0 } else { 12.0 }, 4.0),
    )
}

/// On a narrow stage, leaves out what the search has not reached, if that makes room for values.
pub(super) fn fit_for_values(grid: &Grid, area: Rect, search: &Search) -> Camera {
    let around = |nodes: &mut dyn Iterator<Item = Node>| {
        let corners = nodes
            .map(|node| grid.cell(node))
            .flat_map(|(x, y)| [0.0, 1.0].map(|far| Vec2::new(x as f64 + far, y as f64 + far)));
        WorldRect::around(corners)
    };
    let reached = || search.reached().iter().copied();
    let near = around(&mut reached())
        .map(|part| part.union(WorldRect::new(part.top_left(), Vec2::new(5.0, 1.0))));
    let whole = Some(extent(grid));
    let with_goal = around(&mut reached().chain([search.goal()]));
    let choices = [
        (whole, ROOMY_CELL),
        (with_goal, ROOMY_CELL),
        (whole, SMALLEST_CELL_WITH_VALUES),
        (with_goal, SMALLEST_CELL_WITH_VALUES),
        (near, SMALLEST_CELL_WITH_VALUES),
    ];
    let fits = |(part, side): (Option<WorldRect>, f32)| {
        Some(Camera::fitting(part?, inside_rulers(grid, area)))
            .filter(|camera| camera.length(1.0) >= side)
    };
    choices
        .into_iter()
        .find_map(fits)
        .unwrap_or_else(|| fit(grid, area))
}

/// `best` is a cheaper path than the one found. Returns a place for a shape between the cells and their arrows.
pub(super) fn draw(
    pen: &Pen,
    camera: Camera,
    grid: &Arc<Grid>,
    look: &Look,
    best: &[Node],
    pane: usize,
) -> Option<ShapeIdx> {
    let (side, colours) = (camera.length(1.0), pen.colours);
    let cell = |node: Node| {
        let (x, y) = grid.cell(node);
        camera.rect(WorldRect::new(
            Vec2::new(x as f64, y as f64),
            Vec2::new(1.0, 1.0),
        ))
    };
    let ((columns, rows), mut under_arrows) = (visible(pen, camera, grid), None);
    if side < SMALLEST_DRAWN_CELL {
        overview::draw(pen, camera, grid, (columns, rows), look, pane);
        if let Some(node) = look.current {
            pen.circle_stroke(cell(node).center(), 9.0, Stroke::new(2.5, colours.focus));
        }
    } else {
        let nodes = || {
            rows.clone()
                .flat_map(|y| columns.clone().map(move |x| grid.node(x, y)))
        };
        // After a jump, the parent is further off than the next cell.
        let links = nodes()
            .filter(|_| !look.hidden.contains(&Term::Parent))
            .filter_map(|node| {
                let (from, to) = (
                    cell(node).center(),
                    cell(look.search.parent(node)?).center(),
                );
                let next = from + (to - from) * (side / (to - from).abs().max_elem());
                Some((node, [from, next, to]))
            });
        nodes().for_each(|node| draw_ground(pen, grid.terrain(node), cell(node)));
        for (_, [from, next, to]) in links.clone() {
            if next.distance(to) > 1.0 {
                pen.line_segment(
                    [from.lerp(next, 0.5), to + (from - next) * 0.5],
                    Stroke::new(1.0, colours.dim),
                );
            }
        }
        nodes().for_each(|node| draw_cell(pen, grid, look, node, cell(node)));
        under_arrows = (side >= SMALLEST_CELL_WITH_VALUES).then(|| pen.add(Shape::Noop));
        for (node, [from, next, _]) in links {
            parent_arrow(pen, [from, next], side, look.arrow_colour(node, colours));
        }
    }
    for &(from, to) in look.search.rays().iter().rev().take(MOST_RAYS_DRAWN) {
        let width = if Some(from) == look.current { 3.5 } else { 1.2 };
        let (from, to) = (cell(from).center(), cell(to).center());
        let clear_of_values =
            (to - from).normalized() * if width > 2.0 { side * 0.45 } else { 0.0 };
        pen.arrow(from + clear_of_values, to, width, colours.other_variant);
    }
    if side < SMALLEST_CELL_WITH_VALUES
        || look.hidden.contains(&Term::G) && look.main_value().is_none()
        || look.search.strategy().algorithm.jumps()
    {
        route(pen, camera, grid, look, look.search.path(), colours.good);
    }
    route(pen, camera, grid, look, best, colours.variant);
    rulers(pen, camera, grid);

    for (node, letter) in look
        .starts()
        .map(|node| (node, "S"))
        .chain(look.goals(&**grid).into_iter().map(|goal| (goal, "G")))
    {
        let centre = cell(node).center();
        if !pen.clip_rect().contains(centre) {
            // It is out of view, so its badge waits at the edge and points to it.
            let at = nearest_in(pen.clip_rect().shrink(26.0), centre);
            pen.arrowhead(
                at + (centre - at).normalized() * 24.0,
                centre - at,
                14.0,
                colours.text,
            );
            badge(pen, at, 12.0, letter);
        } else if side >= SMALLEST_CELL_WITH_VALUES
            && look.state(node) != State::Unseen
            && look.main_value().is_some()
        {
            let (top, bottom) = cell(node)
                .shrink(side * 0.14)
                .split_top_bottom_at_fraction(0.62);
            badge(pen, top.center(), (top.height() / 2.0).max(9.0), letter);
            look.values(pen, &**grid, node, bottom.expand2(vec2(side * 0.1, 0.0)));
        } else {
            badge(
                pen,
                cell(node).center(),
                (side * 0.32).clamp(10.5, 24.0),
                letter,
            );
        }
    }
    under_arrows
}

/// A line along a path, which leaves out the cells that have values written in them.
fn route(pen: &Pen, camera: Camera, grid: &Grid, look: &Look, path: &[Node], colour: Color32) {
    let centre = |node: Node| {
        let (x, y) = grid.cell(node);
        camera.point(Vec2::new(x as f64 + 0.5, y as f64 + 0.5))
    };
    let has_values = |node: Node| {
        camera.length(1.0) >= SMALLEST_CELL_WITH_VALUES
            && look.state(node) != State::Unseen
            && (look.main_value().is_some() || !look.hidden.contains(&Term::G))
    };
    for leg in path.windows(2) {
        let ends = [(leg[0], leg[1]), (leg[1], leg[0])].map(|(own, other)| {
            centre(own).lerp(centre(other), if has_values(own) { 0.36 } else { 0.0 })
        });
        pen.line_segment(ends, Stroke::new(3.5, colour));
    }
}

/// The columns and the rows that reach into the pen's area.
fn visible(pen: &Pen, camera: Camera, grid: &Grid) -> (Range<usize>, Range<usize>) {
    let seen = camera.world_rect(pen.clip_rect());
    let span = |from: f64, to: f64, count: usize| {
        (from as usize).min(count - 1)..(to as usize + 1).min(count)
    };
    (
        span(seen.left, seen.right, grid.width()),
        span(seen.top, seen.bottom, grid.height()),
    )
}

pub(super) fn ground(terrain: Terrain, colours: &Palette) -> Color32 {
    match terrain {
        Terrain::Wall => colours.wall(),
        Terrain::Water => colours.stage.lerp_to_gamma(colours.other_variant, 0.3),
        Terrain::Ground(0 | 1) => colours.stage,
        Terrain::Ground(cost) => colours.mud(cost),
    }
}

fn draw_ground(pen: &Pen, terrain: Terrain, cell: Rect) {
    let colours = pen.colours;
    pen.rect_filled(cell, 0.0, ground(terrain, colours));
    pen.outline(
        cell.expand(0.5),
        0.0,
        1.0,
        colours.rule.lerp_to_gamma(colours.stage, 0.35),
    );
}

fn draw_cell(pen: &Pen, grid: &Grid, look: &Look, node: Node, cell: Rect) {
    let (terrain, colours, side) = (grid.terrain(node), pen.colours, cell.width());
    let is_reached = look.state(node) != State::Unseen;
    if is_reached {
        let inset = match terrain {
            Terrain::FREE => 0.03,
            _ if side < SMALLEST_CELL_WITH_VALUES => 0.22,
            _ => 0.09,
        };
        let plate = cell.shrink(side * inset);
        look.plate(pen, node, plate, side * 0.09);
        // Costly ground stays visible around the plate, and through it.
        if terrain != Terrain::FREE {
            pen.rect_filled(
                plate.shrink(2.0),
                side * 0.09,
                ground(terrain, colours).gamma_multiply(0.55),
            );
        }
        // At the start f is h, and at the goal it is g, so those two have room for a badge.
        let is_an_end = look.search.is_goal(grid, node) || look.starts().any(|start| start == node);
        if side >= SMALLEST_CELL_WITH_VALUES && !is_an_end {
            look.values(
                pen,
                grid,
                node,
                cell.shrink(((side - 40.0) / 2.0).clamp(2.0, side * 0.16)),
            );
        }
    }
    if let Terrain::Ground(cost @ 2..) = terrain {
        let text = format!("×{cost}");
        if !is_reached && side >= 22.0 {
            let font = plain((side * 0.3).clamp(13.0, 20.0).round());
            pen.text(
                cell.center(),
                Align2::CENTER_CENTER,
                text,
                font,
                colours.text,
            );
        } else if side >= SMALLEST_CELL_WITH_VALUES {
            pen.tag(
                cell.lerp_inside(vec2(0.76, 0.04)),
                Align2::CENTER_CENTER,
                &text,
                12.0,
                colours.variant,
            );
        }
    }
}

/// Beside values, an arrow keeps to the border between the two cells.
fn parent_arrow(pen: &Pen, [from, to]: [egui::Pos2; 2], side: f32, colour: Color32) {
    let way = (to - from).normalized();
    if side < SMALLEST_CELL_WITH_VALUES {
        return pen.arrow(
            from - way * side * 0.25,
            from + way * side * 0.38,
            1.3,
            colour,
        );
    }
    let (border, half) = (from.lerp(to, 0.5), (side * 0.085).min(10.0));
    if colour == pen.colours.good {
        // The path's links are heavy, so that it reads as one chain.
        pen.circle_filled(border, half * 1.7, colour);
        return pen.arrow(
            border - way * half,
            border + way * half * 1.2,
            1.6,
            pen.colours.stage,
        );
    }
    pen.circle_filled(border, half * 1.25, pen.colours.stage);
    pen.arrow(border - way * half, border + way * half * 1.2, 1.6, colour);
}

/// Column and row numbers, since the narration names cells by them.
fn rulers(pen: &Pen, camera: Camera, grid: &Grid) {
    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    let is_roomy =
        |&step: &usize| camera.length(step as f64) >= if step < 10 { 26.0 } else { 42.0 };
    let step = steps.into_iter().find(is_roomy).unwrap_or(1000);
    let (columns, rows) = visible(pen, camera, grid);
    // When the map's own edge is out of view, they keep to the edge of the pane.
    let (corner, pane) = (camera.point(Vec2::ZERO), pen.clip_rect());
    let width = 7.0 + 9.0 * (grid.height().ilog10() + 1) as f32;
    let edge = pane.min + vec2(width, 19.0);
    // Cells that slide under the numbers would read as part of the map.
    let covered = edge + vec2(5.0, 2.0);
    if corner.x < edge.x {
        pen.rect_filled(pane.with_max_x(covered.x), 0.0, pen.colours.stage);
    }
    if corner.y < edge.y {
        pen.rect_filled(pane.with_max_y(covered.y), 0.0, pen.colours.stage);
    }
    let number = |at, anchor, index: usize| {
        let galley = pen.layout_no_wrap(index.to_string(), plain(14.0), pen.colours.dim);
        let patch = Align2::anchor_size(anchor, at, galley.size());
        if pane.contains_rect(patch) {
            pen.rect_filled(patch.expand(1.5), 3.0, pen.colours.stage);
            pen.galley(patch.min, galley, pen.colours.dim);
        }
    };
    let centre = |index: usize| camera.point(Vec2::new(index as f64 + 0.5, index as f64 + 0.5));
    // In the corner, a row's number would read as a column's.
    for x in columns.filter(|&x| x.is_multiple_of(step) && centre(x).x >= edge.x) {
        number(
            pos2(centre(x).x, (corner.y - 3.0).max(edge.y)),
            Align2::CENTER_BOTTOM,
            x,
        );
    }
    for y in rows.filter(|&y| y.is_multiple_of(step) && centre(y).y >= covered.y) {
        number(
            pos2((corner.x - 9.0).max(edge.x), centre(y).y),
            Align2::RIGHT_CENTER,
            y,
        );
    }
}
