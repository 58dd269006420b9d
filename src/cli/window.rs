//! `sweepstar [SOURCE]`

use std::path::Path;

use super::Failure;
use super::arguments::SceneFlags;
use crate::files::Problem;
use crate::ui::{self, App, Theme};

const WITHOUT_A_WINDOW: &str =
    "The commands presets, sweep, path, chase and export need no display; see `sweepstar --help`.";

pub(super) fn open(source: Option<&Path>, flags: &SceneFlags) -> Result<(), Failure> {
    let scene = flags.load(source.unwrap_or(Path::new("meteor-game")))?;
    if lacks_a_display() {
        let cause =
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)";
        return Err(Problem::new(format!("{cause}.\n{WITHOUT_A_WINDOW}")).into());
    }

    let theme = Theme::default();
    let mut app = App::new(&scene, theme);
    if let Some(frame) = flags.chase.frame() {
        app.pause_at(Some(frame), None);
    }
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size(ui::SMALLEST_WINDOW / 2.0);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        ui::install(&creation.egui_ctx, theme);
        Ok(Box::new(app))
    });
    eframe::run_native("Sweepstar", options, create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "the display cannot be reached".to_owned(),
            other => format!("it needs OpenGL 2 or later ({other})"),
        };
        Problem::new(format!(
            "cannot open a window: {cause}.\n{WITHOUT_A_WINDOW}"
        ))
        .into()
    })
}

fn lacks_a_display() -> bool {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_one_named = cfg!(all(unix, not(target_os = "macos")));
    needs_one_named
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .iter()
            .any(is_set)
}
