//! A Python editor: colours, indentation, undo, line numbers, and one line that is lit.

mod colours;
mod indentation;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Color32, Context, Event, Frame, Id, ImeEvent, Key, Modifiers, Rect, ScrollArea, Shape,
    TextBuffer, TextEdit, Ui, pos2, vec2,
};

use super::announcements::announce;
use crate::kit::layout::{child, cut_left};
use crate::kit::paint::Pen;
use crate::kit::theme::{CORNER, monospace};
use crate::language::t;
use crate::replay::Direction;
use indentation::Indenting;

/// The text is as large as leaves room for this many characters in a row.
const COLUMNS: f32 = 58.0;
const WIDTH_PER_POINT: f32 = 0.6;

pub(crate) struct CodeEditor {
    /// Each has its own cursor and history.
    pub id: Id,
    pub is_read_only: bool,
    /// Its text is then as large as its lines allow.
    pub is_for_a_room: bool,
    pub most_characters: usize,
    /// From 1, with its colour.
    pub lit: Option<(usize, Color32)>,
}

impl CodeEditor {
    pub fn forget_history(&self, context: &Context) {
        TextEdit::store_state(context, self.id, Default::default());
    }

    /// Call it before the text is replaced from outside, so that Undo brings this one back.
    pub fn remember(&self, context: &Context, text: &str) {
        let mut state = TextEdit::load_state(context, self.id).unwrap_or_default();
        let mut history = state.undoer();
        history.add_undo(&(state.cursor.char_range().unwrap_or_default(), text.into()));
        state.set_undoer(history);
        state.store(context, self.id);
    }

    /// Undoes or redoes, as the keys do while it has the focus.
    pub fn revise(&self, context: &Context, text: &mut String, direction: Direction) {
        let mut state = TextEdit::load_state(context, self.id).unwrap_or_default();
        let mut history = state.undoer();
        let mut now = (state.cursor.char_range().unwrap_or_default(), text.clone());
        // The history has an entry for a move of the cursor too.
        while now.1 == *text {
            let other = match direction {
                Direction::Back if history.has_undo(&now) => history.undo(&now),
                Direction::Back => None,
                Direction::Forward => history.redo(&now),
            };
            let Some(other) = other else { break };
            now = other.clone();
        }
        state.cursor.set_char_range(Some(now.0));
        *text = now.1;
        state.set_undoer(history);
        state.store(context, self.id);
    }

    pub fn show(&self, ui: &mut Ui, area: Rect, text: &mut String) {
        let pen = Pen::new(ui).within(area);
        pen.rect_filled(area, CORNER, pen.colours.stage);
        let across = |columns: f32| area.width() / (columns + 4.0) / WIDTH_PER_POINT;
        let longest = text
            .lines()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0);
        let filling = across(longest as f32 + 1.0)
            .min(area.height() / (1.4 * (text.lines().count() + 1) as f32));
        let size = across(COLUMNS)
            .max(if self.is_for_a_room { filling } else { 0.0 })
            .clamp(12.0, 20.0)
            .floor();
        let digits = text.split('\n').count().max(10).ilog10() + 1;
        let mut page = area.shrink2(vec2(4.0, 4.0));
        let gutter = cut_left(
            &mut page,
            (digits + 1) as f32 * size * WIDTH_PER_POINT + 4.0,
        );
        let under_the_text = pen.add(Shape::Noop);

        self.shift_lines(ui, text);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _wrap: f32| {
            ui.painter()
                .layout_job(colours::job(text.as_str(), size, pen.colours))
        };
        let mut ui = child(ui, "editor", page);
        let scroll = ScrollArea::both()
            .id_salt(self.id)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let shown = scroll.show(&mut ui, |ui| {
            let (mut fixed, mut changing);
            let buffer: &mut dyn TextBuffer = if self.is_read_only {
                fixed = text.as_str();
                &mut fixed
            } else {
                changing = Indenting(text);
                &mut changing
            };
            let edit = TextEdit::multiline(buffer)
                .id(self.id)
                .font(monospace(size))
                .lock_focus(!self.is_read_only)
                .frame(Frame::NONE)
                .char_limit(self.most_characters)
                .desired_rows(1)
                .desired_width(f32::INFINITY)
                .min_size(page.size() - vec2(4.0, 4.0))
                .layouter(&mut layouter)
                .show(ui);
            let rows = edit
                .galley
                .rows
                .iter()
                .map(|row| row.rect().translate(edit.galley_pos.to_vec2()));
            let rows: Vec<Rect> = rows.collect();
            let was_lit = swap_with_last_pass(ui, self.id.with("lit"), self.lit);
            let lit = self
                .lit
                .and_then(|(line, _)| rows.get(line.checked_sub(1)?));
            if let Some(row) = lit.filter(|_| was_lit != self.lit) {
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(page.left()..=page.left(), row.y_range().expand(size)),
                    None,
                );
            }
            // A phone's keyboard comes up after the tap, and takes the lower lines' room.
            let old_height = swap_with_last_pass(ui, self.id.with("height"), page.height());
            if let Some(range) = edit.cursor_range.filter(|_| page.height() < old_height) {
                let caret = edit.galley.pos_from_cursor(range.primary);
                ui.scroll_to_rect(
                    caret.translate(edit.galley_pos.to_vec2()).expand(size),
                    None,
                );
            }
            rows
        });
        ui.ctx()
            .accesskit_node_builder(self.id, |node| node.set_label(t!("widget-python-code")));
        if ui.memory(|memory| memory.has_focus(self.id)) {
            pen.outline(area, CORNER, 1.0, pen.colours.sought);
        }

        let numbers = pen.within(gutter);
        for (line, row) in (1..)
            .zip(shown.inner)
            .filter(|(_, row)| row.y_range().intersects(page.y_range()))
        {
            let lit = self
                .lit
                .filter(|&(lit, _)| lit == line)
                .map(|(_, colour)| colour);
            if let Some(colour) = lit {
                let strip = Rect::from_x_y_ranges(area.x_range(), row.y_range())
                    .intersect(area.shrink(1.0));
                let bar = Shape::rect_filled(strip.with_max_x(strip.left() + 4.0), 0.0, colour);
                pen.set(
                    under_the_text,
                    vec![
                        Shape::rect_filled(strip, 0.0, pen.colours.wash(colour)),
                        bar,
                    ],
                );
                announce(&ui, strip.with_max_x(page.left()), "lit line", || {
                    t!("widget-current-line", line)
                });
            }
            let ink = if lit.is_some() {
                pen.colours.text
            } else {
                pen.colours.dim
            };
            let at = pos2(gutter.right() - size * WIDTH_PER_POINT, row.top());
            numbers.text(at, Align2::RIGHT_TOP, line, monospace(size), ink);
        }
    }

    /// egui's own Tab would delete what is selected.
    fn shift_lines(&self, ui: &Ui, text: &mut String) {
        let has_focus = ui.memory(|memory| memory.has_focus(self.id)) && !self.is_read_only;
        let Some(mut state) = TextEdit::load_state(ui.ctx(), self.id).filter(|_| has_focus) else {
            return;
        };
        let [from, to] = state
            .cursor
            .char_range()
            .unwrap_or_default()
            .sorted_cursors()
            .map(|cursor| cursor.index.0);
        let is_pressed =
            |modifiers: Modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
        // A syllable that an input method is about to hand over looks like a selection.
        let is_a_commit = |event: &Event| matches!(event, Event::Ime(ImeEvent::Commit(_)));
        let has_selection = from != to && !ui.input(|input| input.events.iter().any(is_a_commit));
        let direction = if is_pressed(Modifiers::SHIFT) {
            Direction::Back
        } else if has_selection && is_pressed(Modifiers::NONE) {
            Direction::Forward
        } else {
            return;
        };
        let [from, to] = indentation::shift(text, [from, to], direction).map(CCursor::new);
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(from, to)));
        state.store(ui.ctx(), self.id);
    }
}

fn swap_with_last_pass<T: Clone + Default + Send + Sync + 'static>(ui: &Ui, id: Id, now: T) -> T {
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), now))
}
