//! The window itself.

use std::path::PathBuf;

use egui::{Context, Event, Key, Modifiers, Ui, Vec2, ViewportBuilder, ViewportCommand};

use super::host::Desktop;
use crate::formats::Problem;
use crate::host::HostedApp;
use crate::kit::layout::SMALLEST_WINDOW;
use crate::kit::theme::install;
use crate::language::t;
use crate::shell::App;

/// The most of the screen that the first window takes, which leaves room for its frame and a task bar.
const SHARE_OF_THE_SCREEN: f32 = 0.86;

/// `source` is where the app's document came from.
pub(crate) fn open_window(mut app: App, mut desktop: Desktop, source: &str) -> Result<(), Problem> {
    if let Some(cause) = what_is_lacking() {
        return Err(no_window(cause));
    }
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("sweepstar")
        .with_title("Sweepstar")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size(SMALLEST_WINDOW / 2.0)
        .with_fullscreen(app.frame.is_presenting());
    let options = eframe::NativeOptions {
        viewport,
        // The usual menu's Quit ends the program without asking about edits.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        install(
            &creation.egui_ctx,
            app.preferences.theme,
            app.preferences.motion,
        );
        desktop.context = creation.egui_ctx.clone();
        desktop.blank_dialog = rfd::FileDialog::new().set_parent(creation);
        desktop.follow_if_python(source.as_ref());
        let title = app.workspace.title().to_owned();
        let mut hosted = HostedApp::new(app, desktop);
        hosted.remember_file(&title, source);
        Ok(Box::new(Window(hosted)))
    });
    eframe::run_native("Sweepstar", options, create).map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => no_window(t!("desktop-display-unreachable")),
        other => no_window(&t!("desktop-needs-opengl", error = other.to_string())),
    })
}

fn no_window(cause: &str) -> Problem {
    Problem::new([cause, t!("desktop-without-a-window")].join("\n"))
}

struct Window(HostedApp<Desktop>);

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        let hosted = &mut self.0;
        if context.cumulative_frame_nr() == 0 && !hosted.app.frame.is_presenting() {
            fit_to_the_screen(context);
        }
        for path in offered_files(context) {
            hosted
                .host
                .read(&path, hosted.app.workspace.takes_pictures());
        }
        let wants_to_close = context.input(|input| input.viewport().close_requested());
        let wants_to_quit =
            context.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Q));
        if (wants_to_close || wants_to_quit) && !hosted.may_close {
            hosted.app.quit();
        }
        hosted.update(context);
        match (wants_to_close, hosted.may_close) {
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

fn fit_to_the_screen(context: &Context) {
    let (screen, size) =
        context.input(|input| (input.viewport().monitor_size, input.viewport_rect().size()));
    let Some(screen) = screen.filter(|screen| screen.min_elem() > 1.0) else {
        return;
    };
    let fitted = size.min(screen * SHARE_OF_THE_SCREEN);
    if fitted != size {
        context.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
        context.send_viewport_cmd(ViewportCommand::OuterPosition(
            ((screen - fitted) * Vec2::new(0.5, 0.2)).to_pos2(),
        ));
    }
}

/// Those that were dropped, or whose paths were pasted. On Wayland no drop reaches the window.
fn offered_files(context: &Context) -> Vec<PathBuf> {
    let dropped = context.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    let mut paths: Vec<PathBuf> = dropped.iter().map(|file| file.path().into()).collect();
    for event in context.input(|input| input.events.clone()) {
        if let Event::Paste(text) = event
            && !context.text_edit_focused()
        {
            let pasted = text.lines().take(20).map(|line| {
                PathBuf::from(line.trim().trim_matches('"').trim_start_matches("file://"))
            });
            // Looking up a Windows share would send the user's name to its server.
            paths.extend(pasted.filter(|path| {
                path.is_absolute() && !path.to_string_lossy().starts_with(r"\\") && path.is_file()
            }));
        }
    }
    // A map must come before its queries.
    paths.sort_by_key(|path| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("scen"))
    });
    paths
}

#[cfg(target_os = "linux")]
fn what_is_lacking() -> Option<&'static str> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Some(t!("desktop-no-display"));
    }
    // Without these, winit panics.
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return Some(t!("desktop-needs-xkbcommon"));
    }
    (!is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none())
        .then_some(t!("desktop-needs-xkbcommon-x11"))
}

#[cfg(not(target_os = "linux"))]
fn what_is_lacking() -> Option<&'static str> {
    None
}
