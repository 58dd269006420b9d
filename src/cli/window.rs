//! `sweepstar [SOURCE]`

use std::path::Path;

use super::arguments::SceneFlags;
use super::{Failure, source};
use crate::files::Problem;
use crate::ui::{self, App, Part, Theme};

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
        Ok(Box::new(Window(app)))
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

struct Window(App);

impl eframe::App for Window {
    fn logic(&mut self, context: &egui::Context, _frame: &mut eframe::Frame) {
        for file in context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            take_dropped(&mut self.0, file.path());
        }
        self.0.update(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.0.show(ui, Part::Window);
    }
}

/// A picture joins the scene, and any other file opens as one. A bad file changes nothing.
pub(crate) fn take_dropped(app: &mut App, path: &Path) {
    let outcome = if path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        let added = source::read(path).and_then(|png| app.add_picture(&png));
        added.map_err(|problem| problem.at(path.display()))
    } else {
        source::load_to_show(path).map(|scene| app.open(&scene))
    };
    if let Err(problem) = outcome {
        app.report(problem);
    }
}

fn lacks_a_display() -> bool {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_one_named = cfg!(all(unix, not(target_os = "macos")));
    needs_one_named
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .iter()
            .any(is_set)
}
