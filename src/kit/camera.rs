//! From a world's pixels to the window's points.

use egui::{Context, Id, Pos2, pos2};

use super::theme::glide_seconds;
use crate::geometry::{Rect, Vec2};

/// Far enough to be outside any window, and near enough for f32 to stay exact.
const FARTHEST_POINT: f64 = 1e6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    world_centre: Vec2,
    window_centre: Pos2,
    points_per_pixel: f64,
    /// How much more it magnifies down than across.
    stretch: f64,
    /// Of the area that it fills, in points.
    size: egui::Vec2,
}

impl Camera {
    /// Shows all of `world` in the middle of `area`, as large as it fits.
    pub fn fitting(world: Rect, area: egui::Rect) -> Self {
        let fit = |room: f32, length: f64| f64::from(room.max(1.0)) / length.max(1.0);
        Self {
            world_centre: world.centre(),
            window_centre: area.center(),
            stretch: 1.0,
            size: area.size().max(egui::Vec2::splat(1.0)),
            points_per_pixel: fit(area.width(), world.size().x)
                .min(fit(area.height(), world.size().y)),
        }
    }

    /// For a drawing in which lengths mean nothing: fills `area` both ways, as far as that looks right.
    pub fn filling(world: Rect, area: egui::Rect) -> Self {
        let fitted = Self::fitting(world, area);
        let [across, down] = [
            (area.width(), world.size().x),
            (area.height(), world.size().y),
        ]
        .map(|(room, length)| {
            (f64::from(room.max(1.0)) / length.max(1.0)).min(3.0 * fitted.points_per_pixel)
        });
        Self {
            points_per_pixel: across,
            stretch: down / across,
            ..fitted
        }
    }

    /// Glides from wherever the camera with this id last was.
    pub fn eased(self, context: &Context, id: Id) -> Self {
        let ease = |part: u8, value: f64| {
            let eased = context.animate_value_with_time(
                id.with(part),
                value as f32,
                glide_seconds(context),
            );
            if eased == value as f32 {
                value
            } else {
                f64::from(eased)
            }
        };
        Self {
            world_centre: Vec2::new(ease(0, self.world_centre.x), ease(1, self.world_centre.y)),
            window_centre: pos2(
                ease(2, self.window_centre.x.into()) as f32,
                ease(3, self.window_centre.y.into()) as f32,
            ),
            points_per_pixel: ease(4, self.points_per_pixel),
            ..self
        }
    }

    /// Closer by `factor`, and as near to `centre` as it can look without leaving what it showed.
    pub fn zoomed(self, factor: f64, centre: Option<Vec2>) -> Self {
        let slack = self.reach() * (1.0 - factor.recip());
        Self {
            world_centre: Rect::new(self.world_centre - slack, slack * 2.0)
                .clamp(centre.unwrap_or(self.world_centre)),
            points_per_pixel: self.points_per_pixel * factor,
            ..self
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.world_centre
    }

    /// From its centre to its corner, in the world.
    pub fn reach(&self) -> Vec2 {
        Vec2::new(self.size.x.into(), f64::from(self.size.y) / self.stretch)
            * (0.5 / self.points_per_pixel)
    }

    pub fn point(&self, world: Vec2) -> Pos2 {
        let offset = (world - self.world_centre) * self.points_per_pixel;
        let near = |points: f64| points.clamp(-FARTHEST_POINT, FARTHEST_POINT) as f32;
        self.window_centre + egui::vec2(near(offset.x), near(offset.y * self.stretch))
    }

    pub fn rect(&self, world: Rect) -> egui::Rect {
        let bottom_right = Vec2::new(world.right, world.bottom);
        egui::Rect::from_min_max(self.point(world.top_left()), self.point(bottom_right))
    }

    pub fn length(&self, pixels: f64) -> f32 {
        (pixels * self.points_per_pixel) as f32
    }

    pub fn world_rect(&self, area: egui::Rect) -> Rect {
        Rect::new(
            self.world(area.min),
            self.world(area.max) - self.world(area.min),
        )
    }

    pub fn world(&self, point: Pos2) -> Vec2 {
        let offset = point - self.window_centre;
        self.world_centre
            + Vec2::new(offset.x.into(), f64::from(offset.y) / self.stretch)
                * (1.0 / self.points_per_pixel)
    }
}

/// A direction in a world, as a direction in the window.
pub(crate) fn on_screen(way: Vec2) -> egui::Vec2 {
    egui::vec2(way.x as f32, way.y as f32)
}
