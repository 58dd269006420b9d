//! The labs, the preset menu, restart, the theme and help.

use egui::{Align2, Popup, Rect, RichText, Stroke, Ui, vec2};

use super::app::{Action, LabKind};
use super::layout::{cut_left, cut_right};
use super::paint::Pen;
use super::theme::{Theme, bold, plain};
use super::widgets::{Button, Icon};

pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    shown: LabKind,
    title: &str,
    theme: Theme,
) -> Option<Action> {
    let pen = Pen::new(ui);
    pen.hline(
        area.x_range(),
        area.bottom(),
        Stroke::new(1.0, pen.colours.rule),
    );
    let mut rest = area.shrink2(vec2(8.0, 8.0));
    let mut action = None;

    let name = cut_left(&mut rest, 128.0).translate(vec2(6.0, 0.0));
    pen.line_in(
        name,
        Align2::LEFT_CENTER,
        "Sweepstar",
        bold(21.0),
        pen.colours.text,
    );
    for lab in LabKind::ALL {
        let tab = cut_left(&mut rest, pen.measure(lab.title(), plain(16.0)).x + 30.0);
        if Button::new(lab.title())
            .tab(lab == shown)
            .show(ui, tab)
            .clicked()
        {
            action = Some(Action::ShowLab(lab));
        }
    }

    let other_theme = match theme {
        Theme::Dark => "Light",
        Theme::Light => "Dark",
    };
    for (button, width, its_action) in [
        (
            Button::new("List the keys").labelled("?"),
            36.0,
            Action::ToggleHelp,
        ),
        (
            Button::new("Switch theme").labelled(other_theme),
            68.0,
            Action::SwitchTheme,
        ),
        (Button::new("Restart").key("R"), 78.0, Action::Restart),
        (Button::new("Open…").key("Ctrl + O"), 72.0, Action::OpenFile),
    ] {
        if button.show(ui, cut_right(&mut rest, width)).clicked() {
            action = Some(its_action);
        }
        cut_right(&mut rest, 6.0);
    }

    let width = (pen.measure(title, plain(16.0)).x + 56.0).min(rest.width() - 24.0);
    let menu = Rect::from_center_size(rest.center(), vec2(width.max(0.0), rest.height()));
    let button = Button::new("Presets")
        .labelled(title)
        .icon(Icon::Unfold)
        .show(ui, menu);
    Popup::menu(&button).width(460.0).show(|ui| {
        for scene in shown.presets() {
            let name = RichText::new(&scene.title).font(plain(17.0));
            let entry = ui.add(
                egui::Button::selectable(scene.title == title, name).min_size(vec2(0.0, 34.0)),
            );
            if entry.on_hover_text(&scene.note).clicked() {
                action = Some(Action::Open(scene));
            }
        }
    });
    action
}
