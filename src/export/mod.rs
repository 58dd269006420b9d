//! Pictures of the real interface, made with no window and no GPU.

mod raster;

use egui::{Context, RawInput, Rect, vec2};

use crate::ui::{self, App, Part, Theme};
pub(crate) use raster::Canvas;

/// Enough for fonts to load and for every glide to end.
const PASSES: u32 = 3;

/// Draws `part` of the app as it stands, at `size` in pixels.
pub(crate) fn draw(app: &mut App, part: Part, theme: Theme, size: [usize; 2]) -> Canvas {
    let pixels = vec2(size[0] as f32, size[1] as f32);
    let zoom = match part {
        Part::Window => ui::zoom_to_fill(pixels),
        // About as large, in points, as each is in the window.
        Part::Stage => (pixels / vec2(720.0, 460.0)).min_elem(),
        Part::Plot => (pixels / vec2(480.0, 270.0)).min_elem(),
    };
    let context = Context::default();
    ui::install(&context, theme);

    let mut canvas = Canvas::new(size);
    for pass in 1..=PASSES {
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, pixels / zoom)),
            time: Some(f64::from(pass)),
            max_texture_side: Some(8192),
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(zoom);

        let mut output = context.run_ui(input, |ui| app.show(ui, part));
        app.finish_work();
        canvas.update_textures(&mut output.textures_delta);
        if pass == PASSES {
            canvas.paint(&context.tessellate(output.shapes, zoom), zoom);
        }
    }
    canvas
}
