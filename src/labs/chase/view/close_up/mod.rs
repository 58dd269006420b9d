//! The edge that a monster is on, large enough for the back row, with its track against time.

mod band;
mod inset;
pub(crate) mod track;

use egui::{Rangef, Rect, vec2};

use crate::chase::Policy;
use crate::kit::camera::Camera;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top};
use crate::kit::paint::Pen;
use crate::labs::chase::edge::Edge;
use crate::labs::chase::snapshot::Pane;

/// Any lower, and its caption would run into the band.
const LOWEST_TRACK: f32 = 24.0;

pub(super) struct CloseUp<'a> {
    pub pane: Pane<'a>,
    pub edge: Edge,
    /// The other policies on show, whose tracks are dashed.
    pub rivals: Vec<Policy>,
}

/// Where the parts go.
pub(super) struct Parts {
    pub header: Rect,
    pub inset: Rect,
    distances: Rect,
    band: Rect,
    /// What the last repath made of it: a fresh path, a lock, or the starting costs.
    decision: Rect,
    track: Rect,
    /// For the timer, where the header has no room.
    pub footer: Rect,
    /// From one end of the edge to the other.
    span: Rangef,
    /// Sizes are given for a stage of 620 by 410 points, and multiplied by this.
    scale: f32,
    is_narrow: bool,
}

impl Parts {
    pub fn new(area: Rect) -> Self {
        let scale = (area.size() / vec2(620.0, 410.0))
            .min_elem()
            .clamp(0.85, 1.5);
        let mut rest = area.shrink2(vec2(10.0, 6.0));
        let is_narrow = area.width() < 480.0;
        // A narrow stage leaves only the time beside the track, and has the level on top if it is tall.
        let left = cut_left(
            &mut rest,
            if is_narrow {
                6.0
            } else {
                (area.width() * 0.2).clamp(104.0 * scale, 170.0 * scale)
            },
        );
        cut_left(&mut rest, 8.0);
        let header = cut_top(&mut rest, 32.0 * scale);
        let above = cut_top(
            &mut rest,
            if is_narrow && area.height() > 440.0 {
                (area.height() - 340.0).min(160.0)
            } else {
                0.0
            },
        );
        let [distances, band, decision] =
            [42.0, 88.0, 30.0].map(|height| cut_top(&mut rest, height * scale));
        let footer = cut_bottom(&mut rest, if is_narrow { 18.0 } else { 0.0 });
        let footer = footer.with_min_y(footer.bottom() - 22.0);
        let mut span = rest;
        cut_left(&mut span, 22.0 * scale);
        cut_right(&mut span, if is_narrow { 24.0 } else { 30.0 } * scale);
        let inset = if is_narrow {
            Rect::from_center_size(above.center(), vec2(200.0, above.height() - 6.0))
        } else {
            left.with_max_y(decision.center().y)
        };
        Self {
            header: if is_narrow {
                header.with_min_x(left.left())
            } else {
                header
            },
            inset,
            distances,
            band,
            decision,
            footer: footer
                .with_min_x(left.left())
                .with_max_x(area.center().x + 10.0),
            track: rest.with_min_x(if is_narrow { area.left() } else { left.left() }),
            span: span.x_range(),
            scale,
            is_narrow,
        }
    }

    /// A size of text, in whole points.
    fn text(&self, size: f32) -> f32 {
        (size * self.scale).round()
    }
}

impl CloseUp<'_> {
    pub fn inset_camera(&self, parts: &Parts) -> Camera {
        inset::camera(self, parts)
    }

    /// Returns where the things are that a slide can point at.
    pub fn draw(&self, pen: &Pen, parts: &Parts) -> Vec<(String, Rect)> {
        let regions = self.edge.regions(self.pane.chase.level());
        if parts.inset.is_positive() {
            inset::draw(self, pen, parts, &regions);
        }
        if parts.track.height() >= LOWEST_TRACK {
            track::draw(self, pen, parts);
        }
        band::draw(self, pen, parts, &regions)
    }

    /// Where a point that is `along` pixels from the first end is drawn.
    fn x(&self, parts: &Parts, along: f64) -> f32 {
        egui::lerp(parts.span, (along / self.edge.length()) as f32)
    }
}
