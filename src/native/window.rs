//! The window itself.

use egui::{Context, Ui, ViewportBuilder, ViewportCommand};

use super::Desktop;
use crate::desk::Desk;
use crate::files::Problem;
use crate::ui::{self, App};

const WITHOUT_A_WINDOW: &str = "The commands presets, lessons, sweep, path, chase and export need no display; see `sweepstar --help`.";

pub(crate) fn open_window(app: App, mut desktop: Desktop) -> Result<(), Problem> {
    if lacks_a_display() {
        let cause =
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)";
        return Err(Problem::new(format!("{cause}.\n{WITHOUT_A_WINDOW}")));
    }
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("sweepstar")
        .with_title("Sweepstar")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size(ui::SMALLEST_WINDOW / 2.0)
        .with_fullscreen(app.is_presenting());
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        ui::install(
            &creation.egui_ctx,
            app.preferences.theme,
            app.preferences.motion,
        );
        desktop.context = creation.egui_ctx.clone();
        Ok(Box::new(Window(Desk::new(app, desktop))))
    });
    eframe::run_native("Sweepstar", options, create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "the display cannot be reached".to_owned(),
            other => format!("it needs OpenGL 2 or later ({other})"),
        };
        Problem::new(format!(
            "cannot open a window: {cause}.\n{WITHOUT_A_WINDOW}"
        ))
    })
}

struct Window(Desk<Desktop>);

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        let desk = &mut self.0;
        let mut dropped = context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        dropped.sort_by_key(|file| {
            file.path()
                .extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("scen"))
        });
        for file in dropped {
            desk.host.read(file.path(), desk.app.takes_pictures());
        }
        let wants_to_close = context.input(|input| input.viewport().close_requested());
        if wants_to_close && !desk.may_close {
            desk.app.quit();
        }
        desk.update(context);
        match (wants_to_close, desk.may_close) {
            (true, false) => {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
            (false, true) => context.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.0.show(ui);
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
