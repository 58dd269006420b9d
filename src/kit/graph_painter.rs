//! A graph's nodes as areas of the window, and the edges between them.

use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2};

use super::camera::Camera;
use super::paint::Pen;
use crate::geometry::Vec2 as WorldPoint;

pub(crate) struct GraphPainter<'a> {
    pen: &'a Pen,
    pub centres: Vec<Pos2>,
    pub sizes: Vec<Vec2>,
}

impl<'a> GraphPainter<'a> {
    /// The nodes begin as points.
    pub fn new(pen: &'a Pen, camera: Camera, positions: &[WorldPoint]) -> Self {
        let centres = positions.iter().map(|&at| camera.point(at)).collect();
        let sizes = vec![Vec2::ZERO; positions.len()];
        Self {
            pen,
            centres,
            sizes,
        }
    }

    pub fn shape(&self, node: usize) -> Rect {
        Rect::from_center_size(self.centres[node], self.sizes[node])
    }

    pub fn shapes(&self) -> Vec<Rect> {
        (0..self.centres.len())
            .map(|node| self.shape(node))
            .collect()
    }

    pub fn is_in_view(&self, a: usize, b: usize) -> bool {
        let span = Rect::from_two_pos(self.centres[a], self.centres[b]);
        self.pen.clip_rect().expand(50.0).intersects(span)
    }

    /// From the rim of one node to that of the other, `gap` short of each and `aside` of the middle.
    pub fn between(&self, a: usize, b: usize, gap: f32, aside: f32) -> [Pos2; 2] {
        let aside = (self.centres[b] - self.centres[a]).normalized().rot90() * aside;
        [(a, b), (b, a)].map(|(from, to)| {
            let way = self.centres[to] - self.centres[from];
            let reach = self.sizes[from] / 2.0 + Vec2::splat(gap);
            self.centres[from] + way * (reach / way.abs()).min_elem().min(0.5) + aside
        })
    }

    /// From centre to centre, so it goes under the nodes.
    pub fn edge(&self, a: usize, b: usize, stroke: Stroke) -> [Pos2; 2] {
        let ends = [self.centres[a], self.centres[b]];
        self.pen.add(Shape::line_segment(ends, stroke));
        ends
    }

    pub fn disc(&self, node: usize, rim: Stroke) {
        let radius = self.sizes[node].y / 2.0;
        self.pen
            .circle(self.centres[node], radius, self.pen.colours.stage, rim);
    }

    pub fn name(&self, node: usize, name: String, font: FontId, ink: Color32) {
        self.pen
            .text(self.centres[node], Align2::CENTER_CENTER, name, font, ink);
    }
}
