//! Runs the interface in a context of its own, at any size.

use std::collections::BTreeSet;

use egui::epaint::ClippedShape;
use egui::{ClippedPrimitive, Context, Pos2, RawInput, Rect, vec2};

use super::glyphs::{self, Outlines};
use super::textures::Textures;
use crate::kit::theme::install;

use crate::shell::{App, ExportOptions, Part};

pub(super) struct OffscreenRenderer {
    /// In pixels.
    pub size: [usize; 2],
    /// Pixels to a point, in the last pass.
    pub zoom: f32,
    pub textures: Textures,
    pub missing: BTreeSet<char>,
    context: Context,
    passes: u32,
    phone: bool,
}

impl OffscreenRenderer {
    pub fn new(
        &ExportOptions {
            theme, size, phone, ..
        }: &ExportOptions,
    ) -> Self {
        let context = Context::default();
        install(&context, theme, false);
        Self {
            size,
            zoom: 1.0,
            textures: Textures::default(),
            missing: BTreeSet::new(),
            context,
            passes: 0,
            phone,
        }
    }

    pub fn draw(&mut self, app: &mut App, part: Part) -> Vec<ClippedShape> {
        let pixels = vec2(self.size[0] as f32, self.size[1] as f32);
        let filling = app.frame.fit_to(pixels, self.phone);
        self.zoom = match part {
            Part::Window => filling,
            // About as large, in points, as each is in the window.
            Part::Stage => (pixels / vec2(720.0, 460.0)).min_elem(),
            Part::Plot => (pixels / vec2(480.0, 270.0)).min_elem(),
        };
        self.passes += 1;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, pixels / self.zoom)),
            time: Some(f64::from(self.passes)),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(self.zoom);
        let mut output = self.context.run_ui(input, |ui| app.draw(ui, part));
        self.textures.update(&mut output.textures_delta);
        for clipped in &output.shapes {
            glyphs::for_each_text(&clipped.shape, &mut |text| {
                self.missing.extend(Outlines::missing_from(text))
            });
        }
        output.shapes
    }

    pub fn tessellate(&self, shapes: Vec<ClippedShape>) -> Vec<ClippedPrimitive> {
        self.context.tessellate(shapes, self.zoom)
    }
}
