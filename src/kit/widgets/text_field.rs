//! A labelled field whose every valid keystroke takes effect. Text that is refused undoes them.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Id, TextEdit, Ui, vec2};

use super::form::control_row;
use crate::formats::Problem;
use crate::kit::help;
use crate::kit::layout::cut_left;
use crate::kit::paint::Pen;
use crate::kit::theme::plain;

pub(crate) struct TextField<'a> {
    pub name: &'a str,
    /// Shown unless something else is being typed.
    pub value: String,
    pub takes_focus: bool,
}

/// Selects all of a field's text, so that typing replaces it.
pub(super) fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let ends = [0, text.chars().count()].map(CCursor::new);
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(ends[0], ends[1])));
    state.store(ui.ctx(), id);
}

impl TextField<'_> {
    /// Returns what has just been typed, if `read` takes it, or else what was there before.
    pub fn show<T>(self, ui: &mut Ui, read: impl Fn(&str) -> Result<T, Problem>) -> Option<T> {
        let pen = Pen::new(ui);
        let id = ui.scope_id().with(("field", self.name));
        let mut area = control_row(ui, 32.0, 2.0);
        let label_width = (pen.measure(self.name, plain(16.0)).x + 8.0).max(54.0);
        pen.line_in(
            cut_left(&mut area, label_width),
            Align2::LEFT_CENTER,
            self.name,
            plain(16.0),
            pen.colours.text,
        );
        let draft = ui.data_mut(|data| data.remove_temp::<[String; 2]>(id));
        let [before, mut text] =
            (draft.filter(|_| !self.takes_focus)).unwrap_or([self.value.clone(), self.value]);
        let edit = TextEdit::singleline(&mut text)
            .id(id)
            .char_limit(200)
            .align(Align2::LEFT_CENTER)
            .margin(vec2(6.0, 1.0));
        let response = ui.place(area, edit);
        ui.ctx()
            .accesskit_node_builder(id, |node| node.set_label(self.name));
        // During typing, its tooltip would cover the next field, or the reason for a refusal.
        match help::of_control(self.name) {
            Some(words) if response.has_focus() => help::describe(&response, words),
            words => help::explain(&response, words, None),
        }
        let is_entered =
            response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if self.takes_focus || response.gained_focus() || is_entered && read(&text).is_err() {
            select_all(ui, id, &text);
            response.request_focus();
            ui.ctx().request_repaint();
        }
        if !response.has_focus() && !response.changed() {
            return None;
        }
        // A phone's keyboard shrinks the panel as it comes up.
        if !ui.clip_rect().contains_rect(area)
            && !ui.input(|input| input.pointer.any_down() || input.is_scrolling())
        {
            response.scroll_to_me(None);
        }
        let typed = read(&text);
        if let Err(problem) = &typed {
            pen.outline(area, 4.0, 2.0, pen.colours.trouble);
            super::form::hint(ui, &problem.to_string());
            super::announce(ui, area, "refusal", || problem.to_string());
        }
        let value = typed.or_else(|_| read(&before)).ok();
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, [before, text]));
        }
        value.filter(|_| response.changed())
    }
}
