//! The rows of the control panel.

use egui::{Align2, Color32, DragValue, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::button::{Button, Icon, focus_ring};
use crate::kit::help;
use crate::kit::layout::{cut_left, cut_right};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, bold, plain};
use crate::kit::touch::reach;
use crate::kit::words::{capitals, with_quotes};
use crate::language::t;

/// Whether controls stand side by side, as under a figure, each as wide as a slider.
pub(super) fn is_in_a_row(ui: &Ui) -> bool {
    ui.layout().main_wrap()
}

pub(super) fn control_width(ui: &Ui) -> f32 {
    let width = if is_in_a_row(ui) {
        ui.spacing().slider_width
    } else {
        ui.available_width()
    };
    // A window that has just shrunk can leave less than nothing, until its zoom follows.
    width.max(0.0)
}

pub(crate) fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(control_width(ui), height))
        .1
        .shrink2(vec2(6.0, 0.0))
}

/// A row for something to press, less a `margin` above and below.
pub(crate) fn control_row(ui: &mut Ui, height: f32, margin: f32) -> Rect {
    row(ui, reach(ui, height - 2.0 * margin) + 2.0 * margin).shrink2(vec2(0.0, margin))
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    let is_first = ui.min_rect().height() == 0.0;
    let area = row(ui, if is_first { 18.0 } else { 25.0 });
    let pen = Pen::new(ui);
    pen.line_in(
        area,
        Align2::LEFT_BOTTOM,
        &capitals(text),
        bold(13.0),
        pen.colours.dim,
    );
    ui.add_space(2.0);
}

pub(crate) fn hint(ui: &mut Ui, text: &str) {
    let pen = Pen::new(ui);
    let galley = pen.layout(
        with_quotes(text),
        plain(14.0),
        pen.colours.dim,
        ui.available_width() - 12.0,
    );
    let area = row(ui, galley.size().y + 8.0);
    pen.galley(area.min + vec2(0.0, 4.0), galley, pen.colours.dim);
}

/// A clickable row. Returns the place for its mark too.
fn option(ui: &mut Ui, name: &str, role: Role, is_on: bool) -> (Response, Rect) {
    let mut area = control_row(ui, 24.0, 0.0);
    let response = ui.interact(area, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::selected(role, true, is_on, name));
    help::explain_control(&response, name);
    focus_ring(ui, &response);
    let pen = Pen::new(ui);
    let slot = cut_left(&mut area, 25.0);
    let ink = if is_on || response.hovered() {
        pen.colours.text
    } else {
        pen.colours.dim
    };
    pen.line_in(area, Align2::LEFT_CENTER, name, plain(16.0), ink);
    (
        response,
        Rect::from_center_size(slot.left_center() + vec2(9.0, 0.0), vec2(17.0, 17.0)),
    )
}

/// One choice among several. Returns whether it changed.
pub(crate) fn radios<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: &[(T, &str)],
) -> bool {
    let (pen, old) = (Pen::new(ui), *chosen);
    for &(value, name) in options {
        let (response, mark) = option(ui, name, Role::RadioButton, value == old);
        let ink = if value == old {
            pen.colours.sought
        } else {
            pen.colours.dim
        };
        pen.circle_stroke(mark.center(), 7.5, Stroke::new(2.0, ink));
        if value == old {
            pen.circle_filled(mark.center(), 4.0, ink);
        }
        if response.clicked() {
            *chosen = value;
            ui.ctx().request_repaint();
        }
    }
    *chosen != old
}

/// The same under a heading.
pub(crate) fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    chosen: &mut T,
    options: &[(T, &str)],
) -> bool {
    if is_in_a_row(ui) && options.len() < 2 {
        return false;
    }
    if is_in_a_row(ui) {
        let old = *chosen;
        let area = row(ui, reach(ui, 34.0) + 10.0).shrink2(vec2(0.0, 5.0));
        let label = options
            .iter()
            .find(|(value, _)| value == chosen)
            .map_or("", |&(_, label)| label);
        super::menus::menu(ui, area, title, label, chosen, options);
        return *chosen != old;
    }
    heading(ui, title);
    let is_changed = radios(ui, chosen, options);
    ui.add_space(4.0);
    is_changed
}

/// A tick box. Returns whether it changed.
pub(crate) fn switch(ui: &mut Ui, name: &str, is_on: &mut bool) -> bool {
    switch_in(ui, name, is_on, Pen::new(ui).colours.sought)
}

pub(crate) fn switch_in(ui: &mut Ui, name: &str, is_on: &mut bool, colour: Color32) -> bool {
    let (response, mark) = option(ui, name, Role::CheckBox, *is_on);
    let pen = Pen::new(ui);
    if *is_on {
        pen.rect_filled(mark, 4.0, colour);
        let tick = [vec2(-4.5, 0.0), vec2(-1.5, 3.5), vec2(4.5, -3.5)].map(|at| mark.center() + at);
        pen.line(tick.to_vec(), Stroke::new(2.2, pen.colours.stage));
    } else {
        pen.outline(mark, 4.0, 2.0, pen.colours.dim);
    }
    if response.clicked() {
        *is_on = !*is_on;
        ui.ctx().request_repaint();
    }
    response.clicked()
}

pub(crate) fn wide_button(ui: &mut Ui, name: &str) -> bool {
    let area = control_row(ui, 34.0, 3.0);
    Button::new(name).show(ui, area).clicked()
}

/// Returns whether the seed changed.
pub(crate) fn seed(ui: &mut Ui, seed: &mut u64) -> bool {
    let (pen, old) = (Pen::new(ui), *seed);
    let mut area = control_row(ui, 34.0, 3.0);
    let next = cut_right(&mut area, reach(ui, 30.0));
    let number = cut_right(&mut area, 76.0).shrink2(vec2(4.0, 0.0));
    let previous = cut_right(&mut area, reach(ui, 30.0));
    pen.line_in(
        area,
        Align2::LEFT_CENTER,
        t!("widget-seed"),
        plain(16.0),
        pen.colours.text,
    );

    if Button::new(t!("widget-previous-seed"))
        .labelled("")
        .icon(Icon::Back)
        .show(ui, previous)
        .clicked()
    {
        *seed = seed.saturating_sub(1);
    }
    let field = DragValue::new(seed)
        .range(0..=99_999)
        .clamp_existing_to_range(false)
        .speed(0.1);
    let field = ui.place(number, field.update_while_editing(false));
    ui.ctx()
        .accesskit_node_builder(field.id, |node| node.set_label(t!("widget-seed")));
    help::explain_control(&field, t!("widget-seed"));
    if Button::new(t!("widget-next-seed"))
        .labelled("")
        .icon(Icon::Forward)
        .show(ui, next)
        .clicked()
    {
        *seed += 1;
    }
    *seed != old
}

/// A row that stands for controls which are not shown yet. Returns whether it was pressed.
pub(crate) fn unfold(ui: &mut Ui, name: &str) -> bool {
    fold(ui, name, false)
}

fn fold(ui: &mut Ui, name: &str, is_open: bool) -> bool {
    let (response, mark) = option(ui, name, Role::Button, is_open);
    let pen = Pen::new(ui);
    let icon = if is_open { Icon::Unfold } else { Icon::Forward };
    icon.paint(&pen, mark.center(), pen.colours.dim);
    if response.clicked() {
        ui.ctx().request_repaint();
    }
    response.clicked()
}

/// Folds away the controls that few need.
pub(crate) fn more(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    folded(ui, t!("widget-more"), body);
}

pub(crate) fn folded(ui: &mut Ui, name: &str, body: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with("more is open");
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    if fold(ui, name, is_open) {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open {
        body(ui);
    }
}

/// A verdict in an outlined box.
pub(crate) fn card(ui: &mut Ui, title: &str, body: &str, colour: Color32) {
    let body = &with_quotes(body);
    let pen = Pen::new(ui);
    let width = ui.available_width() - 28.0;
    let heading = pen.layout(title.into(), bold(16.0), colour, width);
    let words = pen.layout(body.into(), plain(14.0), pen.colours.text, width);
    let area = row(ui, heading.size().y + words.size().y + 20.0);
    let response = ui.interact(area, ui.scope_id().with("card"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{title}. {body}")));

    pen.rect_filled(area, CORNER, pen.colours.card);
    pen.outline(area, CORNER, 1.5, colour);
    pen.galley(area.min + vec2(9.0, 11.0 + heading.size().y), words, colour);
    pen.galley(area.min + vec2(9.0, 8.0), heading, colour);
}
