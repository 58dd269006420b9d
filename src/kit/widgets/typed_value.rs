//! A number that turns into a text field when it is clicked.

use std::ops::RangeInclusive;

use egui::{Align2, CursorIcon, Key, Rect, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::button::focus_ring;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;
use crate::kit::words::rounded;
use crate::kit::{help, touch};
use crate::language::t;

/// Takes "1,500", "0,5" and "107 px/s" as people mean them.
pub(crate) fn read(text: &str) -> Option<f64> {
    let digits = text.trim().trim_end_matches(|c: char| !c.is_ascii_digit());
    let is_grouped = digits
        .rsplit_once(',')
        .is_some_and(|(before, after)| after.len() == 3 && before != "0");
    digits
        .replace(',', if is_grouped { "" } else { "." })
        .parse()
        .ok()
}

/// Shows `words` at the right of `area`. Returns the room taken, and a value that was typed.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    name: &str,
    (value, words): (f64, &str),
    range: &RangeInclusive<f64>,
) -> (Rect, Option<f64>) {
    let pen = Pen::new(ui);
    let id = ui.scope_id().with((name, "typed"));
    let name = t!("widget-type", name = name.to_lowercase());
    let Some(mut text) = ui.data_mut(|data| data.remove_temp::<String>(id)) else {
        let shown = pen.line_in(
            area,
            Align2::RIGHT_CENTER,
            words,
            plain(16.0),
            pen.colours.sought,
        );
        let response = ui
            .interact(
                if touch::is_phone(ui) {
                    area
                } else {
                    shown.expand2(vec2(4.0, 0.0))
                },
                id.with("button"),
                Sense::click(),
            )
            .on_hover_cursor(CursorIcon::Text);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        help::explain_control(&response, &name);
        focus_ring(ui, &response);
        if response.clicked() {
            ui.data_mut(|data| {
                data.insert_temp(id, value.to_string());
                data.insert_temp(id.with("is new"), true);
            });
            ui.ctx().request_repaint();
        }
        return (shown, None);
    };
    let field = area.with_min_x(area.right() - 70.0);
    let edit = TextEdit::singleline(&mut text)
        .id(id.with("field"))
        .align(Align2::RIGHT_CENTER)
        .char_limit(20)
        .margin(vec2(4.0, 1.0));
    let response = ui.place(field, edit);
    ui.ctx()
        .accesskit_node_builder(response.id, |node| node.set_label(name));
    // A phone's keyboard shrinks the panel as it comes up.
    if !ui.clip_rect().contains_rect(field)
        && !ui.input(|input| input.pointer.any_down() || input.is_scrolling())
    {
        response.scroll_to_me(None);
    }
    let typed = read(&text).filter(|typed| range.contains(typed));
    let [is_entered, is_dropped] =
        [Key::Enter, Key::Escape].map(|key| ui.input(|input| input.key_pressed(key)));
    let is_new = ui
        .data_mut(|data| data.remove_temp::<bool>(id.with("is new")))
        .is_some();
    if is_new || response.lost_focus() && is_entered && typed.is_none() {
        super::text_field::select_all(ui, response.id, &text);
        response.request_focus();
    } else if !response.has_focus() {
        ui.ctx().request_repaint();
        return (field, typed.filter(|_| !is_dropped));
    }
    if typed.is_none() {
        pen.outline(field, 4.0, 2.0, pen.colours.trouble);
        response.show_tooltip_text(t!(
            "widget-type-a-number",
            least = rounded(*range.start(), 2),
            most = rounded(*range.end(), 2)
        ));
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    (field, None)
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_read_as_people_type_them() {
        let texts = ["1,500", "0,5", "0,125", " 107 px/s", "2.", "fast", ""];
        assert_eq!(
            texts.map(super::read),
            [
                Some(1500.0),
                Some(0.5),
                Some(0.125),
                Some(107.0),
                Some(2.0),
                None,
                None
            ]
        );
    }
}
