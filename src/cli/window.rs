//! `sweepstar [SOURCE]`

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use super::arguments::SceneFlags;
use super::{Failure, source};
use crate::files::Problem;
use crate::ui::{self, App, Part, Theme};

const WITHOUT_A_WINDOW: &str =
    "The commands presets, sweep, path, chase and export need no display; see `sweepstar --help`.";

pub(super) fn open(source: Option<&Path>, flags: &SceneFlags) -> Result<(), Failure> {
    let theme = Theme::default();
    let mut app = flags.open(source.unwrap_or(Path::new("meteor-game")), theme)?;
    if lacks_a_display() {
        let cause =
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)";
        return Err(Problem::new(format!("{cause}.\n{WITHOUT_A_WINDOW}")).into());
    }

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
        Ok(Box::new(Window { app, dialog: None }))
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

struct Window {
    app: App,
    /// The system's file dialog runs on a thread of its own, so that the window goes on drawing.
    dialog: Option<Receiver<Option<PathBuf>>>,
}

fn ask_for_a_file(context: egui::Context) -> Receiver<Option<PathBuf>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        // If the window has closed, nobody is waiting for the answer.
        let _ = sender.send(
            rfd::FileDialog::new()
                .set_title("Open a scene, a map or a picture")
                .pick_file(),
        );
        context.request_repaint();
    });
    receiver
}

impl eframe::App for Window {
    fn logic(&mut self, context: &egui::Context, _frame: &mut eframe::Frame) {
        for file in context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            take_dropped(&mut self.app, file.path());
        }
        if self.app.take_wish_to_open() && self.dialog.is_none() {
            self.dialog = Some(ask_for_a_file(context.clone()));
        }
        if let Some(Ok(answer)) = self.dialog.as_ref().map(Receiver::try_recv) {
            self.dialog = None;
            answer
                .into_iter()
                .for_each(|path| take_dropped(&mut self.app, &path));
        }
        self.app.update(context);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.app.show(ui, Part::Window);
    }
}

/// In the Meteors lab a picture joins the scene, and queries join the open map. Any other file
/// opens as a scene. A bad file changes nothing.
pub(crate) fn take_dropped(app: &mut App, path: &Path) {
    let ends_in = |wanted: &str| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
    };
    let named = |problem: Problem| problem.at(path.display());
    let outcome = if ends_in("png") && app.takes_pictures() {
        source::read(path)
            .and_then(|png| app.add_picture(&png))
            .map_err(named)
    } else if ends_in("scen") {
        source::read(path)
            .and_then(|scen| app.add_queries(&scen))
            .map_err(named)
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
