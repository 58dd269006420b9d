//! The whole interface with no window, for the benchmark of frame times.

use egui::{Context, Pos2, RawInput, Rect, vec2};

use crate::documents::Document;
use crate::formats::{Preferences, Theme, no_files};
use crate::kit::theme::install;
use crate::replay::Command;
use crate::shell::App;

/// At 1920×1080.
pub struct HeadlessApp {
    app: App,
    context: Context,
    passes: u32,
}

impl HeadlessApp {
    /// `scene` is the text of a scene file.
    pub fn new(scene: &str) -> Result<Self, String> {
        let document =
            Document::read("a.toml", scene.as_bytes(), &no_files).map_err(|why| why.to_string())?;
        let mut app = App::new(document, Preferences::default());
        let context = Context::default();
        app.driver().finish_work().map_err(|why| why.to_string())?;
        install(&context, Theme::Dark, true);
        Ok(Self {
            app,
            context,
            passes: 0,
        })
    }

    /// Plays 1/60 s, lays the interface out and tessellates it.
    pub fn pass(&mut self) {
        self.passes += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                vec2(1920.0, 1080.0) / self.context.zoom_factor(),
            )),
            time: Some(f64::from(self.passes) / 60.0),
            predicted_dt: 1.0 / 60.0,
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| {
            self.app.update(ui.ctx());
            self.app.show(ui);
        });
        output.textures_delta.clear();
        std::hint::black_box(
            self.context
                .tessellate(output.shapes, output.pixels_per_point),
        );
    }

    /// Goes to a share of the steps, as dragging their timeline does.
    pub fn scrub(&mut self, share: f64) {
        let steps = self.app.driver().position().steps;
        self.app
            .workspace
            .apply(Command::SeekStep(1 + (share * steps as f64) as u64));
    }

    /// The game's frame, or in a search the expansion.
    pub fn frame(&mut self) -> usize {
        self.app.driver().position().frame
    }
}
