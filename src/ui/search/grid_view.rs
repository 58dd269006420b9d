//! A search on a grid. Detail thins out as the cells get smaller.

use egui::{Align2, Color32, ColorImage, Rect, Stroke, TextureHandle, TextureOptions, vec2};

use super::marks::{Look, State, badge};
use crate::geometry::{Rect as WorldRect, Vec2};
use crate::search::{Graph, Grid, Node, Terrain};
use crate::ui::camera::Camera;
use crate::ui::paint::Pen;
use crate::ui::theme::{Palette, plain};

/// In points. Smaller cells are drawn as one picture.
const SMALLEST_DRAWN_CELL: f32 = 12.0;
const SMALLEST_CELL_WITH_VALUES: f32 = 40.0;
const LONGEST_TEXTURE_SIDE: usize = 1024;

fn extent(grid: &Grid) -> WorldRect {
    WorldRect::new(
        Vec2::ZERO,
        Vec2::new(grid.width() as f64, grid.height() as f64),
    )
}

/// Leaves room for the rulers.
pub(super) fn fit(grid: &Grid, area: Rect) -> Camera {
    let left = 16.0 + 9.0 * (grid.height().max(1).ilog10() + 1) as f32;
    let inside = Rect::from_min_max(area.min + vec2(left, 24.0), area.max - vec2(12.0, 4.0));
    Camera::fitting(extent(grid), inside)
}

pub(super) fn draw(
    pen: &Pen,
    camera: Camera,
    grid: &Grid,
    look: &Look,
    texture: &mut Option<TextureHandle>,
) {
    let (side, colours) = (camera.length(1.0), pen.colours);
    let cell = |node: Node| {
        let (x, y) = grid.cell(node);
        camera.rect(WorldRect::new(
            Vec2::new(x as f64, y as f64),
            Vec2::new(1.0, 1.0),
        ))
    };
    rulers(pen, camera, grid);

    if side < SMALLEST_DRAWN_CELL {
        as_one_picture(pen, camera, grid, look, texture);
        if let Some(node) = look.current {
            pen.circle_stroke(cell(node).center(), 9.0, Stroke::new(2.5, colours.focus));
        }
    } else {
        for node in 0..grid.node_count() {
            draw_cell(pen, grid, look, node, cell(node));
        }
        for &node in look.search.reached() {
            if let Some(parent) = look.search.parent(node) {
                let (from, to) = (cell(node).center(), cell(parent).center());
                parent_arrow(pen, [from, to], side, look.arrow_colour(node, colours));
            }
        }
    }
    if side < SMALLEST_CELL_WITH_VALUES {
        let points = look.search.path().iter().map(|&node| cell(node).center());
        pen.line(points.collect(), Stroke::new(3.0, colours.good));
    }

    for (node, letter) in look
        .starts()
        .map(|node| (node, "S"))
        .chain([(look.search.goal(), "G")])
    {
        if side >= SMALLEST_CELL_WITH_VALUES && look.state(node) != State::Unseen {
            let (top, bottom) = cell(node)
                .shrink(side * 0.14)
                .split_top_bottom_at_fraction(0.62);
            badge(pen, top.center(), (top.height() / 2.0).max(9.0), letter);
            look.values(pen, grid, node, bottom.expand2(vec2(side * 0.1, 0.0)));
        } else {
            badge(
                pen,
                cell(node).center(),
                (side * 0.32).clamp(10.5, 24.0),
                letter,
            );
        }
    }
}

fn ground(terrain: Terrain, colours: &Palette) -> Color32 {
    match terrain {
        Terrain::Wall => colours.wall(),
        Terrain::Water => colours.stage.lerp_to_gamma(colours.other_variant, 0.3),
        Terrain::Ground(0 | 1) => colours.stage,
        Terrain::Ground(cost) => colours
            .stage
            .lerp_to_gamma(colours.variant, 0.06 + 0.022 * f32::from(cost)),
    }
}

fn draw_cell(pen: &Pen, grid: &Grid, look: &Look, node: Node, cell: Rect) {
    let (terrain, colours, side) = (grid.terrain(node), pen.colours, cell.width());
    pen.rect_filled(cell, 0.0, ground(terrain, colours));
    pen.outline(
        cell.expand(0.5),
        0.0,
        1.0,
        colours.rule.lerp_to_gamma(colours.stage, 0.35),
    );
    let is_reached = look.state(node) != State::Unseen;
    if is_reached {
        let inset = if terrain == Terrain::FREE { 0.03 } else { 0.09 };
        look.plate(pen, node, cell.shrink(side * inset), side * 0.09);
        // At the start f is h, and at the goal it is g, so those two have room for a badge.
        let is_an_end = node == look.search.goal() || look.search.parent(node).is_none();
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

fn as_one_picture(
    pen: &Pen,
    camera: Camera,
    grid: &Grid,
    look: &Look,
    texture: &mut Option<TextureHandle>,
) {
    let stride = grid
        .width()
        .max(grid.height())
        .div_ceil(LONGEST_TEXTURE_SIDE);
    let size = [grid.width(), grid.height()].map(|cells| cells.div_ceil(stride));
    let pixel = |index: usize| {
        let node = grid.node(index % size[0] * stride, index / size[0] * stride);
        match look.state(node) {
            State::Unseen => ground(grid.terrain(node), pen.colours),
            state => state.solid(pen.colours),
        }
    };
    let image = ColorImage::new(size, (0..size[0] * size[1]).map(pixel).collect());
    let options = TextureOptions {
        minification: egui::TextureFilter::Linear,
        ..TextureOptions::NEAREST
    };
    let area = camera.rect(extent(grid));
    pen.picture(texture, image, options, area);
    pen.outline(area.expand(1.0), 0.0, 1.0, pen.colours.rule);
}

/// Column and row numbers, since the narration names cells by them.
fn rulers(pen: &Pen, camera: Camera, grid: &Grid) {
    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    let is_roomy =
        |&step: &usize| camera.length(step as f64) >= if step < 10 { 26.0 } else { 42.0 };
    let step = steps.into_iter().find(is_roomy).unwrap_or(1000);
    let number =
        |at, anchor, index: usize| pen.text(at, anchor, index, plain(14.0), pen.colours.dim);
    for x in (0..grid.width()).step_by(step) {
        number(
            camera.point(Vec2::new(x as f64 + 0.5, 0.0)) - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            x,
        );
    }
    for y in (0..grid.height()).step_by(step) {
        number(
            camera.point(Vec2::new(0.0, y as f64 + 0.5)) - vec2(9.0, 0.0),
            Align2::RIGHT_CENTER,
            y,
        );
    }
}
