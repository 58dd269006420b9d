//! What each counter and control says of itself, under the pointer or the keyboard's focus.

use egui::{Popup, PopupKind, Response, RichText, Ui};

use super::theme::Palette;
use super::touch::{self, Hand};
use crate::language::{Language, t};

/// The `.help` of the phrase that reads as `name`.
pub(crate) fn of_control(name: &str) -> Option<&'static str> {
    Language::current().help_for(name)
}

/// For a screen reader only.
pub(crate) fn describe(response: &Response, words: &str) {
    response
        .ctx
        .accesskit_node_builder(response.id, |node| node.set_description(words));
}

/// `key` is one that does the same as the control.
pub(crate) fn explain(response: &Response, words: Option<&str>, key: Option<&str>) {
    let Some(words) = words else { return };
    describe(response, words);
    let tip = |ui: &mut Ui| {
        ui.set_max_width(320.0);
        ui.label(words);
        if let Some(key) = key {
            ui.label(RichText::new(t!("widget-key", key)).color(Palette::of(ui).dim));
        }
    };
    // A finger that rests on a control is not asking about it.
    if touch::hand(&response.ctx) != Hand::Mouse && !response.has_focus() {
        return;
    }
    // A control used with the mouse gives the focus up again, so this is the keyboard's.
    let uses_mouse = response
        .ctx
        .input(|input| input.pointer.any_down() || input.pointer.any_released());
    if response.has_focus() && !uses_mouse {
        // Its usual id is that of the control's own menu.
        let tooltip = Popup::from_response(response)
            .id(response.id.with("help"))
            .kind(PopupKind::Tooltip);
        tooltip.open(!Popup::is_any_open(&response.ctx)).show(tip);
    } else {
        response.clone().on_hover_ui(tip);
    }
}

pub(crate) fn explain_control(response: &Response, name: &str) {
    explain(response, of_control(name), None);
}
