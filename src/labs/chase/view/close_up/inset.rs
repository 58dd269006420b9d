//! The whole level in small, with the close-up's edge picked out.

use egui::{Align2, Pos2, Rect, Stroke, Vec2};

use super::{CloseUp, Parts};
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::paint::Pen;
use crate::kit::tags::Tags;
use crate::kit::theme::plain;
use crate::labs::chase::algorithms::colour;
use crate::labs::chase::edge::Region;
use crate::labs::chase::view::{figures, terrain};
use crate::language::t;

const CAPTION_HEIGHT: f32 = 22.0;

pub(super) fn camera(view: &CloseUp, parts: &Parts) -> Camera {
    let area = parts.inset.with_min_y(parts.inset.top() + CAPTION_HEIGHT);
    Camera::fitting(view.pane.chase.level().field, area.shrink(14.0))
}

pub(super) fn draw(view: &CloseUp, pen: &Pen, parts: &Parts, regions: &[Region]) {
    let pen = &pen.within(parts.inset);
    let camera = camera(view, parts);
    let chase = view.pane.chase;
    let colours = pen.colours;
    pen.rect_filled(parts.inset, 6.0, colours.page);
    let caption = parts.inset.with_max_y(parts.inset.top() + CAPTION_HEIGHT);
    pen.line_in(
        caption,
        Align2::CENTER_BOTTOM,
        t!("chase-inset-caption"),
        plain(parts.text(14.0).max(12.0)),
        colours.dim,
    );
    let painter = GraphPainter::new(pen, camera, chase.level().graph.positions());
    let centres = &painter.centres;
    if terrain::draw(pen, camera, chase.level(), &painter) > 12.0 {
        for &centre in centres {
            pen.circle_filled(centre, 2.5, colours.dim);
        }
    }
    pen.line_segment(
        view.edge.ends.map(|end| centres[end]),
        Stroke::new(4.0, colours.text),
    );
    view.pane.trail(pen, camera);

    let dot = |centre: Pos2| Rect::from_center_size(centre, Vec2::splat(12.0));
    let mut tags = Tags::default();
    tags.keep_words_clear(caption);
    tags.keep_clear(dot(camera.point(view.edge.middle())));
    figures::target(pen, camera.point(chase.target()), 6.0);
    let rivals = view
        .rivals
        .iter()
        .map(|&policy| &chase.monsters()[policy.slot()]);
    for monster in rivals.chain([view.pane.monster]) {
        let centre = camera.point(monster.position);
        pen.circle(
            centre,
            5.5,
            colour(monster.policy, colours),
            Stroke::new(1.5, colours.stage),
        );
    }
    let mut named: Vec<_> = regions
        .iter()
        .map(|region| region.node)
        .chain(view.edge.ends)
        .collect();
    named.sort_unstable();
    named.dedup();
    for node in named {
        tags.add(
            dot(centres[node]),
            &view.pane.chase.node_name(node),
            parts.text(14.0).max(12.0),
            colours.text,
        );
    }
    tags.draw(pen);
}
