//! What lies under the monsters: mud, edges, walls, the target's route and the reach of a monster's sight.

use std::f64::consts::TAU;

use egui::{Align2, Mesh, Pos2, Rect, Stroke, vec2};

use crate::chase::{Chase, Level, Monster, Tuning};
use crate::geometry::Vec2;
use crate::kit::camera::Camera;
use crate::kit::graph_painter::GraphPainter;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;

const SIGHT_RAYS: u32 = 240;
const MOST_STOPS_DRAWN: usize = 40;

/// Returns a typical edge's length, in points.
pub(super) fn draw(pen: &Pen, camera: Camera, level: &Level, painter: &GraphPainter) -> f32 {
    let centres = &painter.centres;
    let mut lengths: Vec<f32> = level
        .graph
        .edges()
        .map(|(a, b, _)| centres[a].distance(centres[b]))
        .collect();
    // The lower quartile, so that one short edge does not shrink every node.
    let typical = match lengths.len() {
        0 => f32::MAX,
        count => *lengths.select_nth_unstable_by(count / 4, f32::total_cmp).1,
    };
    let stroke = Stroke::new(
        1.0,
        pen.colours
            .rule
            .gamma_multiply((typical / 30.0).clamp(0.3, 1.0)),
    );
    mud(pen, camera, level);
    for (a, b, _) in level.graph.edges() {
        painter.edge(a, b, stroke);
    }
    walls(pen, camera, level);
    typical
}

fn mud(pen: &Pen, camera: Camera, level: &Level) {
    for mud in level.mud.iter() {
        let area = camera.rect(mud.area);
        pen.rect_filled(area, 0.0, pen.colours.mud(mud.cost));
        if area.size().min_elem() >= 40.0 {
            let (corner, cost) = (area.left_top() + vec2(3.0, 1.0), format!("×{}", mud.cost));
            pen.text(
                corner,
                Align2::LEFT_TOP,
                cost,
                plain(14.0),
                pen.colours.text,
            );
        }
    }
}

pub(super) fn walls(pen: &Pen, camera: Camera, level: &Level) {
    for &wall in &level.walls.0 {
        // However far off the camera is, a wall stays in sight.
        let area = camera.rect(wall);
        pen.rect_filled(
            Rect::from_center_size(
                area.center(),
                (area.size() + vec2(1.0, 1.0)).max(vec2(2.0, 2.0)),
            ),
            2.0,
            pen.colours.wall(),
        );
    }
}

/// Returns where the route ahead first meets a wall.
pub(super) fn route(pen: &Pen, camera: Camera, chase: &Chase) -> Option<Pos2> {
    let stops: Vec<Vec2> = [chase.target()]
        .into_iter()
        .chain(chase.route_ahead().take(MOST_STOPS_DRAWN))
        .collect();
    let mut first_wall = None;
    for leg in stops.windows(2) {
        let share = chase.level().walls.clear_share(leg[0], leg[1]);
        let ink = if share < 1.0 {
            pen.colours.trouble
        } else {
            pen.colours.sought.gamma_multiply(0.6)
        };
        pen.dashed([leg[0], leg[1]].map(|at| camera.point(at)), 1.5, ink);
        first_wall = first_wall.or((share < 1.0).then(|| camera.point(leg[0].lerp(leg[1], share))));
    }
    first_wall
}

/// What the monster can see, with the walls' shadows cut out, and inside that where it charges.
pub(super) fn senses(pen: &Pen, camera: Camera, level: &Level, monster: &Monster, tuning: Tuning) {
    let charge = tuning
        .charge
        .map(|charge| charge.min(tuning.sight.unwrap_or(f64::MAX)));
    for (radius, colour) in [
        (tuning.sight, pen.colours.sought),
        (charge, pen.colours.variant),
    ] {
        let Some(radius) = radius.filter(|_| !monster.caught) else {
            continue;
        };
        let mut fan = Mesh::default();
        let tint = colour.gamma_multiply(0.13);
        fan.colored_vertex(camera.point(monster.position), tint);
        for ray in 0..SIGHT_RAYS {
            let end = monster.position
                + Vec2::from_angle(TAU * f64::from(ray) / f64::from(SIGHT_RAYS)) * radius;
            let seen = monster
                .position
                .lerp(end, level.walls.clear_share(monster.position, end));
            fan.colored_vertex(camera.point(seen), tint);
            fan.add_triangle(0, ray + 1, (ray + 1) % SIGHT_RAYS + 1);
        }
        pen.add(fan);
    }
}
